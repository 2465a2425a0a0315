// Computes each case of maths.h in the type T, for one row of operands.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define PASTE(a, b, c) a##b##c
#define JOIN(a, b, c) PASTE(a, b, c)
#define T3 JOIN(T, 3, )
#define CONVERT(mode) JOIN(convert_, T, mode)
#define THROUGH_HALF(mode) convert_half##mode(x)

typedef struct { T x, y, z; int n; } Row;

kernel void check(global const Row *rows, global T *out) {
  Row row = rows[get_global_id(0)];
  T x = row.x, y = row.y, z = row.z, t;
  int n = row.n, k;
  out += 64 * get_global_id(0);
#define CASE(ulp, half_ulp, code, reference) *out++ = code;
#include "maths.h"
}
