//! Kernels for `cli/front_ends.rs`. Each also builds for the host, where it gives the reference.

const std = @import("std");
const gpu = @import("builtin").cpu.arch.isNvptx();
const space: std.builtin.AddressSpace = if (gpu) .global else .generic;
const convention: std.builtin.CallingConvention = if (gpu) .kernel else .c;

const Header = packed struct { kind: u7, length: u24, last: bool };
const Long = packed struct { a: u3, b: i45, c: u70, d: i10 };
const Point = struct { x: f32, y: f32, weight: u8 };
const Shape = union(enum) { circle: u16, box: [2]u16, none };

fn area(shape: Shape) u32 {
    return switch (shape) {
        .circle => |r| 3 *% @as(u32, r) *% r,
        .box => |sides| @as(u32, sides[0]) * sides[1],
        .none => 0,
    };
}

fn halve(n: u32) error{Odd}!u32 {
    return if (n % 2 == 0) n / 2 else error.Odd;
}

fn sum(items: []const u32) u64 {
    var total: u64 = 0;
    for (items) |item| total += item;
    return total;
}

export fn k(words: *addrspace(space) volatile [32]u32) callconv(convention) void {
    var in: [32]u32 = undefined;
    for (&in, 0..) |*word, n| word.* = words[n];

    const small: u7 = @truncate(in[0]);
    const signed: i24 = @bitCast(@as(u24, @truncate(in[1])));
    words[0] = small *% small +| 3;
    words[1] = @bitCast(@as(i32, @divFloor(signed, @as(i24, small) + 1)));

    var header: Header = @bitCast(in[2]);
    header.length +%= header.kind;
    header.last = !header.last;
    words[2] = @bitCast(header);

    var long: Long = @bitCast(in[3..7].*);
    long.b = long.b *| long.d;
    long.c = std.math.rotl(u70, long.c, long.a) / (@as(u70, in[7]) + 1);
    for (@as([4]u32, @bitCast(long)), 3..) |word, n| words[n] = word;

    const huge: u256 = @bitCast(in[8..16].*);
    words[7] = @truncate((huge *% huge +% huge) >> 160);
    words[8] = @truncate(huge % (@as(u256, in[0]) << 70 | 1) >> 60);
    words[9] = @as(u32, @popCount(huge)) + @clz(huge >> small);
    words[10] = @intCast(std.math.sqrt(@as(u64, in[16]) * in[17]));
    words[11] = std.math.gcd(in[18] | 1, in[19]) + std.math.log2_int(u32, in[20] | 1);
    words[12] = std.math.mul(u32, in[21] >> 14, in[22] >> 16) catch 7;
    words[13] = halve(in[23]) catch |why| @intCast(@errorName(why).len);
    words[14] = @truncate(sum(in[in[24] % 8 .. 8 + in[25] % 24]) >> 3);

    const shapes = [_]Shape{ .{ .circle = @truncate(in[26]) }, .{ .box = @bitCast(in[27]) }, .none };
    words[15] = area(shapes[in[28] % 3]);

    const point = Point{
        .x = @floatFromInt(in[29] % 4096),
        .y = @floatFromInt(signed),
        .weight = @truncate(in[30]),
    };
    words[16] = @bitCast(std.math.clamp(point.x * 0.25 - point.y, -1e6, 1e6));
    words[17] = @bitCast(@round(@abs(point.y) * 0.125) + @as(f32, @floatFromInt(point.weight)));
    words[18] = @intFromFloat(@round(100 * std.math.hypot(point.x, 3) / (point.x + 3)));

    const lanes: @Vector(5, u32) = in[0..5].*;
    const odd = lanes & @as(@TypeOf(lanes), @splat(1)) == @as(@TypeOf(lanes), @splat(1));
    words[19] = @reduce(.Xor, @select(u32, odd, lanes, lanes *% lanes)) ^ @as(u5, @bitCast(odd));

    std.sort.insertion(u32, in[20..], {}, std.sort.asc(u32));
    std.mem.reverse(u32, in[24..]);
    words[20] = std.hash.Crc32.hash(std.mem.sliceAsBytes(in[20..]));
    words[21] = std.mem.readInt(u24, std.mem.asBytes(&in)[5..8], .big);
}

comptime {
    if (gpu) @export(&gather, .{ .name = "gather" });
}

/// Each invocation reads the entry of `table` that its word names.
fn gather(words: [*]addrspace(space) u32, table: *addrspace(space) const [4]u32) callconv(convention) void {
    const n = @workGroupId(0) * @workGroupSize(0) + @workItemId(0);
    words[n] = table[words[n]];
}
