// Zig has a bitcode writer of its own.
const Packed = packed struct { low: u7, middle: u24, high: u1 };
const table = [_]f32{ 1.0, 2.5, -3.0, 0.125 };
var total: u32 = 0;

inline fn scale(x: f32, n: u32) f32 {
    return x * table[n & 3];
}

export fn mix(items: [*]const u32, len: usize) f32 {
    var sum: f32 = 0;
    for (items[0..len]) |item| {
        const fields: Packed = @bitCast(item);
        sum += switch (fields.low) {
            0 => scale(sum, fields.middle),
            1, 2 => @floatFromInt((@as(u100, fields.middle) << 70) / 1000003 >> 60),
            else => @floatFromInt(@atomicRmw(u32, &total, .Add, item, .seq_cst)),
        };
    }
    return sum;
}
