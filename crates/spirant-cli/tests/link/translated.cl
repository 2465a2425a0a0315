// As many kinds of instruction as clang and the Translator can be brought to write.

typedef struct { char tag; long wide; short parts[3]; float3 place; } Record;
typedef struct __attribute__((packed)) { char first; int second; } Packed;
typedef struct Node { const constant struct Node *next; int value; } Node;
typedef struct { short scale; int offsets[3]; } Settings;

constant Packed PACKED[2] = {{1, 0x01020304}, {-2, 77}};
constant int SQUARES[5] = {0, 1, 4, 9, 16};
constant Node LAST = {0, 5};
constant Node FIRST = {&LAST, 7};

__attribute__((noinline)) Record record(uint x) {
  Record made = {x, (long)x << 33 | 9, {1, -2, x}, (float3)(x & 15, 2, 3)};
  return made;
}

__attribute__((noinline)) long weigh(Record it, uint at) {
  it.parts[at % 3] += it.tag;
  return it.wide + it.parts[0] * it.parts[1] - it.parts[2] + (long)dot(it.place, it.place);
}

__attribute__((noinline)) uint choose(ulong x) {
  switch (x) {
  case 0: case 3: case 0x100000003: return 11;
  case 1: return 22;
  case 0xffffffffffffffff: return 33;
  default: return x >> 7;
  }
}

kernel __attribute__((reqd_work_group_size(4, 1, 1)))
void all(Settings settings, global const uint *in, global uint *out, global uint *total) {
  local uint shared[4];
  size_t id = get_global_id(0);
  uint x = in[id], n = 0;
  out += id * 16;

  Record it = record(x);
  constant int *middle = SQUARES;
  middle += 2;
  out[n++] = weigh(it, x) >> 20 ^ weigh(it, x + 1);
  out[n++] = choose(x) + choose((long)(int)x);
  out[n++] = PACKED[x & 1].first + PACKED[x & 1].second + middle[(int)(x % 5) - 2];
  uint sum = 0;
  for (const constant Node *node = x & 2 ? &FIRST : &LAST; node; node = node->next) sum += node->value;
  out[n++] = sum * settings.scale + settings.offsets[x % 3];

  uint4 lanes = (uint4)(x, ~x, -x, x / 3);
  lanes.yw = lanes.zx >> (uint2)(1, 5);
  int4 less = lanes < (uint4)(1000);
  out[n++] = select(lanes, lanes.wzyx, less).y + any(less) + lanes[x & 3];
  vstore2(as_uint2(as_ulong(lanes.lo) * 0x9e3779b97f4a7c15), 0, out + n);
  n += 2;
  out[n++] = as_uint(convert_uchar4_sat(lanes)) + convert_int_rtp((x & 255) * 0.25f);
  out[n++] = mul_hi(x, 77777u) + clz(x) + min((int)x, -3) + (int)x % 7 + (char)x / 3;
  float whole, real = (x & 1023) * -0.125f;
  out[n++] = as_uint(fract(real, &whole) + fabs(whole) + fmax(real, -9.0f)) + isnan(real);

  uint table[8] = {3, 1, 4, 1, 5, 9, 2, 6}, zeros[8] = {0};
  zeros[x & 7] = table[x >> 3 & 7];
  for (uint a = 1, b = 1, step = 0; step < (x & 7); step++) {
    uint next = a + b;
    a = b, b = next;
    zeros[step] += b;
  }
  out[n++] = zeros[0] + zeros[2] * 3 + zeros[7] * 5 + (&table[x & 7] - table);

  shared[get_local_id(0)] = x;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[n++] = shared[3 - get_local_id(0)] + get_group_id(0) + get_num_groups(0);
  atomic_add(total, x);
  atomic_max(total + 1, x);
}
