export fn zig_gcd(a: u32, b: u32) u32 {
    return if (b == 0) a else zig_gcd(b, a % b);
}
