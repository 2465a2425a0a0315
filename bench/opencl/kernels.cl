// Five of the GLSL kernels in OpenCL C, with the same buffers and workgroups.
#define KERNEL(x, y) kernel __attribute__((reqd_work_group_size(x, y, 1))) void

KERNEL(256, 1) saxpy(global const float4 *x, global float4 *y) {
  size_t i = get_global_id(0);
  y[i] += 2.5f * x[i];
}

KERNEL(8, 8) mandelbrot(global uint *counts) {
  uint2 at = (uint2)(get_global_id(0), get_global_id(1));
  float2 c = convert_float2(at) * (3.0f / 1024.0f) - (float2)(2.0f, 1.5f), z = 0.0f;
  uint n = 0;
  for (; n < 256 && dot(z, z) <= 4.0f; n++) z = (float2)(z.x * z.x - z.y * z.y, 2.0f * z.x * z.y) + c;
  counts[at.y * 1024 + at.x] = n;
}

KERNEL(16, 16) matmul(global const float *a, global const float *b, global float *c) {
  local float tile_a[16][16], tile_b[16][16];
  uint column = get_global_id(0), row = get_global_id(1), x = get_local_id(0), y = get_local_id(1);
  float sum = 0;
  for (uint t = 0; t < 512; t += 16) {
    tile_a[y][x] = a[row * 512 + t + x];
    tile_b[y][x] = b[(t + y) * 512 + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint k = 0; k < 16; k++) sum += tile_a[y][k] * tile_b[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * 512 + column] = sum;
}

KERNEL(64, 1) nbody(global const float4 *bodies, global float4 *forces) {
  float3 me = bodies[get_global_id(0)].xyz, force = 0.0f;
  for (uint j = 0; j < 4096; j++) {
    float3 d = bodies[j].xyz - me;
    float inverse = rsqrt(dot(d, d) + 0.01f);
    force += d * (bodies[j].w * inverse * inverse * inverse);
  }
  forces[get_global_id(0)] = (float4)(force, 0.0f);
}

KERNEL(256, 1) scan(global uint *words) {
  local uint sums[256];
  uint lane = get_local_id(0);
  sums[lane] = words[get_global_id(0)];
  for (uint stride = 1; stride < 256; stride *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    uint left = lane >= stride ? sums[lane - stride] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[lane] += left;
  }
  words[get_global_id(0)] = sums[lane];
}
