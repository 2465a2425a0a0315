// `judge ROWS` writes operands for maths.cl. `judge ROWS FLUSHES` reads its results, prints the worst
// error of each case, and fails if one is over its bound. With FLUSHES 1, subnormals may be zero.
#define _GNU_SOURCE
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef _Float16 half;
typedef long double Wide;
typedef struct { T x, y, z; int n; } Row;
_Static_assert(sizeof(Wide) > 8, "the reference needs more digits than a double");

#define DIGITS (sizeof(T) == 2 ? 11 : sizeof(T) == 4 ? 24 : 53)
#define RANGE(digits) ((digits) == 11 ? 16 : (digits) == 24 ? 128 : 1024)
#define LEAST ldexpl(1, 2 - RANGE(DIGITS))

static Wide unit_of(Wide x, int digits) {
  return ldexpl(1, fmaxl(logbl(x), 2 - RANGE(digits)) + 1 - digits);
}
static Wide sin_pi(Wide x) {
  Wide k = rintl(x), size = sinl((x - k) * M_PIl);
  return size == 0 ? copysignl(0, x) : fmodl(k, 2) ? -size : size;
}
static Wide cos_pi(Wide x) { return sin_pi(0.5L - fabsl(remainderl(x, 2))); }
static int gamma_sign(Wide x) { return x <= 0 && x == floorl(x) ? 0 : x < 0 && sin_pi(x) < 0 ? -1 : 1; }
static Wide pow_r(Wide x, Wide y) { return x < 0 ? NAN : isnan(y * logl(x)) ? NAN : powl(fabsl(x), y); }
static Wide root_n(Wide x, int n) {
  Wide size = powl(fabsl(x), 1.0L / n);
  return n == 0 || (x < 0 && n % 2 == 0) ? NAN : n % 2 ? copysignl(size, x) : size;
}
static Wide direction(Wide x, Wide y, Wide z) {
  if (isnan(x) || isnan(y) || isnan(z)) return NAN;
  if (isinf(x) || isinf(y) || isinf(z))
    return copysignl(!!isinf(x) / sqrtl(!!isinf(x) + !!isinf(y) + !!isinf(z)), x);
  return x == 0 ? x : x / hypotl(hypotl(x, y), z);
}
static int quotient_bits(Wide x, Wide y) {
  if (!isfinite(x) || !isfinite(y) || y == 0) return 0;
  Wide rest = fmodl(fabsl(x), 128 * fabsl(y));
  int bits = (int)rintl((rest - remainderl(rest, y)) / fabsl(y)) % 128;
  return !signbit(x) == !signbit(y) ? bits : -bits;
}
static Wide fraction(Wide x) {
  if (x == 0 || !isfinite(x)) return isnan(x) ? x : copysignl(0, x);
  return fminl((T)((T)x - (T)floorl(x)), 1 - ldexpl(1, -DIGITS));
}
static Wide directed(Wide x, int digits, Wide (*whole)(Wide)) {
  if (!isfinite(x)) return x;
  Wide near = whole(x / unit_of(x, digits)) * unit_of(x, digits);
  Wide most = ldexpl(1 - ldexpl(1, -digits), RANGE(digits));
  return fabsl(near) <= most ? near : copysignl(whole(copysignl(0.5L, x)) ? INFINITY : most, x);
}
static Wide next(Wide x, Wide y) {
  if (x == y || isnan(x) || isnan(y)) return x == y ? y : NAN;
  return directed(nextafterl(x, y), DIGITS, y > x ? ceill : floorl);
}
static Wide larger(Wide x, Wide y) { return fabsl(x) > fabsl(y) ? x : fabsl(y) > fabsl(x) ? y : fmaxl(x, y); }

static Wide between(Wide low, Wide high) {
  return low + (high - low) * (drand48() + drand48() * 0x1p-48L);
}
static Wide spread(Wide low, Wide high) { return (lrand48() % 2 ? -1 : 1) * exp2l(between(low, high)); }

// Pairs of special values come first, and then numbers from where the functions are hardest.
static Row row_number(int i) {
  const Wide most = ldexpl(1 - ldexpl(1, -DIGITS), RANGE(DIGITS));
  const Wide special[] = {0, -0.0, 1, -1, INFINITY, -INFINITY, NAN, 0.5, -2.5, 2, -3, most, LEAST, -LEAST / 8};
  const int count = sizeof special / sizeof *special, range = RANGE(DIGITS);
  if (i < count * 7) return (Row){special[i % count], special[i / count], special[i * 5 % count], i / count - 3};
  Wide x, y = spread(-4, 4);
  int n = between(-12, 12);
  switch (i % 9) {
  case 0: x = spread(-range - DIGITS, range), y = spread(-range, range), n = mrand48(); break;
  case 1: x = between(-1, 1); break;
  case 2: x = between(-12, 12); break;
  case 3: x = spread(-DIGITS - 8, DIGITS + 8); break;
  case 4: x = between(-range, range) * (i % 2 ? 0.75 : 0.2); break;
  case 5: x = (T)(lrand48() % (i % 2 ? 400 : 4000000) * M_PIl / 2); break;
  case 6: x = (int)between(-6, 6) * 0.5L + spread(-DIGITS, -2); break;
  default:
    x = (T)(i % 9 == 7 ? 1 + spread(-DIGITS, -1) : between(0.5, 2));
    y = between(-range, range) / log2l(x), n = fabsl(y) < 0x1p31 ? y : 0;
  }
  return (Row){x, y, i % 4 ? spread(-4, 4) : -x * y, n};
}

static int is_subnormal(Wide x) { return x != 0 && fabsl(x) < LEAST; }

static Wide error_of(Wide found, Wide wanted) {
  if (isnan(wanted) || isnan(found)) return isnan(wanted) && isnan(found) ? 0 : INFINITY;
  if (wanted == 0 || isinf(wanted)) return found == wanted && !signbit(found) == !signbit(wanted) ? 0 : INFINITY;
  // Infinity counts as the number after the largest.
  Wide end = ldexpl(1, RANGE(DIGITS));
  found = fminl(fmaxl(found, -end), end), wanted = fminl(fmaxl(wanted, -end), end);
  return fabsl(found - wanted) / unit_of(fminl(fabsl(wanted), end * 0.75L), DIGITS);
}

static struct Case { const char *code; Wide bound, error, found, wanted; Row row; } cases[64];

int main(int argc, char **argv) {
  int rows = atoi(argv[1]), flushes = argc > 2 && atoi(argv[2]) && sizeof(T) > 2, failed = 0;
  for (int i = 0; i < rows; i++) {
    Row row = row_number(i);
    if (argc == 2) {
      fwrite(&row, sizeof row, 1, stdout);
      continue;
    }
    T results[64];
    if (fread(results, sizeof results, 1, stdin) != 1) return 2;
    Wide x = row.x, y = row.y, z = row.z, t;
    int n = row.n, k, at = 0;
    if (flushes && (is_subnormal(x) || is_subnormal(y) || is_subnormal(z))) continue;
#define CASE(ulp, half_ulp, code, reference) { \
    Wide found = results[at], wanted = reference, error = error_of(found, wanted); \
    if (flushes && found == 0 && fabsl(wanted) <= LEAST * 1.000001L && wanted != 0) error = 0; \
    if (error >= cases[at].error) \
      cases[at] = (struct Case){#code, sizeof(T) == 2 ? half_ulp : ulp, error, found, wanted, row}; \
    at++; }
#include "maths.h"
  }
  for (struct Case *it = cases; it->code; it++) {
    int is_wrong = it->error > it->bound;
    printf("%s%s: %.2Lf ULP", is_wrong ? "WRONG " : "", it->code, it->error);
    if (is_wrong)
      printf(", %La for %La at x %a y %a z %a n %d", it->found, it->wanted, (double)it->row.x,
             (double)it->row.y, (double)it->row.z, it->row.n);
    printf("\n");
    failed |= is_wrong;
  }
  return failed;
}
