typedef struct {
  int count;
  float weight;
} Sample;

int blend(int a, int b) {
  int sum = a * 3 + b;
  return sum ^ 5;
}

kernel void stepping(int n, global int *out) {
  Sample sample = {n + 1, 0.5f};
  int table[4] = {1, 2, 3, 4};
  table[n & 3] = 9;
  long wide = (long)n << 33;
  *out = blend(sample.count, table[out[0] & 3]) + (wide >> 32);
}
