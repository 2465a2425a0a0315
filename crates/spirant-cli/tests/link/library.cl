uint rust_triple(uint x);

constant uint C_PRIMES[4] = {2, 3, 5, 7};

uint c_scaled(uint x) { return rust_triple(x) + popcount(x) + get_global_id(0); }

uint c_sum(const uint *words, uint count) {
  uint sum = 0;
  for (uint n = 0; n < count; n++) sum += words[n];
  return sum;
}
