// Each work-item of each kernel checks itself, and leaves 1 or the line of its first failed check.
// `in` holds 0, 1, 2 and so on, which no compiler can fold.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define CHECK(condition) if (!(condition) && result == 1) result = __LINE__
#define KERNEL(name) kernel void name(global const int *in, global int *out) { int result = 1;
#define END out[get_global_linear_id()] = result; }

KERNEL(integers)
  int i = get_global_linear_id(), zero = in[0];
  char a = i * 37, b = i * i - 128, c = i * 91;
  uchar p = a, q = b, r = c;
  CHECK(abs_diff(a, b) == (a > b ? a - b : b - a) && abs_diff(p, q) == (p > q ? p - q : q - p));
  CHECK(hadd(a, b) == (a + b) >> 1 && hadd(p, q) == (p + q) >> 1);
  CHECK(rhadd(a, b) == (a + b + 1) >> 1 && rhadd(p, q) == (p + q + 1) >> 1);
  CHECK(mad_hi(a, b, c) == (char)((a * b >> 8) + c) && mad_hi(p, q, r) == (uchar)((p * q >> 8) + r));
  CHECK(mad_sat(a, (char)(b % 4), c) == max(-128, min(127, a * (b % 4) + c)));
  CHECK(mad_sat(p, (uchar)(q % 4), r) == min(255, p * (q % 4) + r));
  CHECK(clamp(a, (char)-9, (char)50) == (a < -9 ? -9 : a > 50 ? 50 : a));
  CHECK(rotate(p, q) == (uchar)(p * 257 << q % 8 >> 8) && upsample(a, q) == a * 256 + q);
  CHECK(mad24(a * 99, b * 7, i) == a * b * 693 + i && mul24((uint)p, (uint)q) == p * q);
  CHECK(mad_sat(LONG_MAX - zero, 2L, LONG_MIN) == LONG_MAX - 1 && mad_sat(LONG_MIN + zero, 2L, 5L) == LONG_MIN);
END

KERNEL(conversions)
  int i = get_global_linear_id(), n = (i - 35) * 9;
  float x = n / 4.0f, huge = (1 + in[0]) * 1e20f, missing = as_float(in[1] | 0x7fc00000);
  CHECK(convert_char_sat(n) == max(-128, min(127, n)) && convert_uchar_sat(n) == max(0, min(255, n)));
  CHECK(convert_int_sat((uint)n) == (n < 0 ? INT_MAX : n) && convert_ulong_sat(n) == max(n, 0));
  CHECK(convert_int_rtn(x) == n >> 2 && convert_int_rtp(x) == (n + 3) >> 2 && convert_int(x) == n / 4);
  CHECK(convert_long_rte(x) == (n + 1 + (n >> 2 & 1)) >> 2 && convert_ushort_sat_rtp(x) == max((n + 3) >> 2, 0));
  CHECK(all(convert_int3_sat((float3)(huge, -huge, missing)) == (int3)(INT_MAX, INT_MIN, 0)));
  CHECK(all(convert_ulong2_sat((float2)(huge, -huge)) == (ulong2)(ULONG_MAX, 0)));
  CHECK(isless(x, 1.0f) == (n < 4) && all(isgreaterequal((float2)(x, missing), 1) == (int2)(-(n >= 4), 0)));
  CHECK(isunordered(x, missing) && isordered(x, huge) && isnotequal(missing, missing) && !islessgreater(x, missing));
END

KERNEL(atomics)
  int i = get_local_linear_id(), n = get_local_size(0) * get_local_size(1);
  local int cells[8];
  local atomic_flag flag;
  local atomic_float last;
  if (i == 0) {
    for (int k = 0; k < 8; k++) cells[k] = k == 4 ? -1 : 0;
    atomic_flag_clear(&flag);
    atomic_init(&last, 0.0f);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_inc(cells), atomic_sub(cells + 1, i), atomic_min(cells + 2, 1 - i);
  atomic_max((local uint *)cells + 3, 1 - i), atomic_and(cells + 4, ~(1 << i % 4)), atomic_xor(cells + 5, 1 << i % 2);
  int won = atomic_cmpxchg(cells + 6, 0, i + 1) == 0;
  atomic_add(cells + 7, !atomic_flag_test_and_set(&flag) + (int)atomic_exchange(&last, 2.0f));
  barrier(CLK_LOCAL_MEM_FENCE);
  CHECK(cells[0] == n && cells[1] == -n * (n - 1) / 2 && cells[2] == 2 - n && cells[3] == -1);
  CHECK(cells[4] == ~15 && cells[5] == n / 2 % 2 * 3 && won == (cells[6] == i + 1));
  CHECK(cells[7] == 2 * n - 1 && atomic_load(&last) == 2);
END

KERNEL(vectors)
  int i = get_global_linear_id();
  int3 three = vload3(i, in + 1);
  CHECK(all(three == 3 * i + (int3)(1, 2, 3)) && !any(three < 0) && any(three == 3 * i + 2));
  int memory[8] = {0};
  vstore3(three, 1, memory + i % 2);
  CHECK(memory[2 + i % 2] == 0 && memory[5 + i % 2] == three.z && memory[6 + i % 2] == 0);
  CHECK(all(shuffle2(vload4(0, in), vload4(2, in), (uint2)(i, 13)) == (int2)(i % 8 + (i & 4), 9)));
  CHECK(all(select((int2)(5), (int2)(6), (int2)(in[1], -in[1])) == (int2)(5, 6)) && select(5, 6, in[1]) == 6);
  CHECK(bitselect(2.0f, -8.0f * in[1], -0.0f) == -2.0f);
  ushort4 halves[2] = {0, 0};
  vstorea_half3_rtp(convert_float3(three) + 2048.5f, 1, (half *)halves);
  CHECK(vload_half(4, (half *)halves) == (three.x + 2050 & ~1) && halves[0].w == 0 && halves[1].w == 0);
  CHECK(vloada_half3(1, (half *)halves).z == vload_half2(3, (half *)halves).x);
  float8 roots = sqrt(convert_float8(vload8(0, in + i) * vload8(0, in + i)));
  int8 powers;
  CHECK(all(roots == convert_float8(vload8(0, in + i))));
  CHECK(frexp(roots, &powers).s7 * (1 << powers.s7) == i + 7 && powers.s7 == 32 - clz(i + 7));
  float3 u = convert_float3(vload3(0, in + 1)), v = (float3)(4, 5, 7);
  CHECK(dot(u, v) == 35 && all(cross(u, v) == (float3)(-1, 5, -3)) && cross(u.xyzz, v.xyzz).w == 0);
  CHECK(mix(u.y, 6.0f, 0.25f) == 3 && step(u.y, 2.0f) == 1 && step(u.z, 2.0f) == 0 && smoothstep(u.x, u.z, 2.0f) == 0.5f);
  CHECK(clamp(u.z, 0.0f, 2.5f) == 2.5f && mad(u.y, u.z, u.x) == 7 && isnan(nan((uint)i)) && signbit(-u.x));
  CHECK(fabs(fast_length(u.zy * (float2)(1, 2)) - 5) + fabs(native_exp2(u.z) - half_powr(u.y, u.z)) < 0.01f);
END

// It runs on 10 by 7 work-items in groups of 8 by 5, so three of the four groups are partial.
KERNEL(groups)
  int x = get_global_id(0), y = get_global_id(1), width = x < 8 ? 8 : 2, height = y < 5 ? 5 : 2;
  int i = y % 5 * width + x % 8, n = width * height;
  CHECK(get_local_size(0) == width && get_local_size(1) == height && get_local_linear_id() == i);
  CHECK(get_enqueued_local_size(0) == 8 && get_num_groups(1) == 2 && get_global_offset(0) == 0);
  CHECK(work_group_reduce_add(in[i]) == n * (n - 1) / 2);
  CHECK(work_group_scan_inclusive_add((long)i << 32) == (long)(i * (i + 1) / 2) << 32);
  CHECK(work_group_scan_exclusive_max((float)i) == (i ? i - 1 : -INFINITY));
  CHECK(work_group_broadcast(i, 1, 1) == width + 1);
  CHECK(work_group_any(i == 3) + 2 * work_group_all(i != 3) == 1);
  local int tile[50];
  event_t event = async_work_group_strided_copy(tile, in, 50, 3, 0);
  wait_group_events(1, &event);
  CHECK(tile[49 - i] == 3 * (49 - i));
END

#pragma OPENCL EXTENSION cl_khr_subgroups : enable
KERNEL(subgroups)
  int lane = get_sub_group_local_id(), size = get_sub_group_size();
  CHECK(sub_group_reduce_add(1) == size && sub_group_scan_exclusive_add(2.0f) == 2 * lane);
  CHECK(sub_group_broadcast(lane + 5, size - 1) == size + 4);
  CHECK(sub_group_any(lane == 0) + 2 * sub_group_all(lane > 0) == 1);
  CHECK(sub_group_non_uniform_all_equal((half)size) && sub_group_non_uniform_all_equal((half)lane) == (size == 1));
  CHECK(work_group_reduce_add(lane == 0 ? 1 : 0) == get_num_sub_groups());
END

global atomic_int arrivals = 100;
global uchar marks[70];
constant int primes[] = {2, 3, 5, 7};
constant int *constant ends[] = {primes, primes + 3};
typedef struct { char tag; const int *at; } Link;

__attribute__((noinline)) int kind(const int *p) {
  return (to_global(p) != 0) + 2 * (to_local(p) != 0) + 4 * (to_private(p) != 0);
}

KERNEL(pointers)
  int i = get_global_linear_id(), own[2] = {7, 8};
  local int tile[64];
  tile[get_local_linear_id()] = 50 + i;
  Link links[3] = {{1, in + 9}, {2, tile + get_local_linear_id()}, {4, own + in[1]}};
  Link link = links[in[i] % 3];
  CHECK(*link.at == (i % 3 == 0 ? 9 : i % 3 == 1 ? 50 + i : 8) && kind(link.at) == link.tag);
  CHECK((get_fence(link.at) & CLK_LOCAL_MEM_FENCE) == (i % 3 == 1 ? CLK_LOCAL_MEM_FENCE : 0));
  CHECK(*(global const int *)((uintptr_t)in + 4 * in[i]) == i && (uintptr_t)in != (uintptr_t)out);
  CHECK(ends[in[i] % 2][-in[i % 2]] == (i % 2 ? 5 : 2));
  // The variables are shared if everyone draws a ticket of their own.
  int ticket = atomic_fetch_add(&arrivals, 1) - 100;
  marks[i] = ticket;
  local int tickets[64];
  tickets[get_local_linear_id()] = ticket;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  CHECK(ticket >= 0 && ticket < 70 && marks[i ^ 1] != ticket && marks[i ^ 1] == tickets[get_local_linear_id() ^ 1]);
END

// Neighbours read and write the bytes of one word, with no barrier between them.
KERNEL(neighbours)
  int i = get_local_linear_id(), length = in[3];
  local uchar bytes[64], triples[64 * 3];
  uchar own[4] = {0};
  bytes[i] = i;
  bytes[in[i]] += 3;
  __builtin_memset(triples + 3 * i, i, length);
  __builtin_memcpy(own, triples + 3 * i, length);
  barrier(CLK_LOCAL_MEM_FENCE);
  CHECK(bytes[i ^ 1] == (i ^ 1) + 3 && own[0] == i && own[2] == i && own[3] == 0);
END
