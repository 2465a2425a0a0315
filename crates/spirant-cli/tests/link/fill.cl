constant uint TURNS[8] = {9, 9, 0, 1, 2, 3, 4, 5};
constant uint *constant volatile FIRST_TURN = &TURNS[2];

void spirv_fill(uint *words, uint count, uint first) {
  for (uint n = 0; n < count; n++) words[n] = rotate(first, FIRST_TURN[n]);
}
