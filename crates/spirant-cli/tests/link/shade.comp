#version 450

struct Pair { uvec2 lanes; uint list[2]; };

uint glsl_shade(uint x) {
  Pair pair = Pair(uvec2(x, 3), uint[](5, 7));
  for (int n = 0; n < 2; n++) pair.list[n] *= pair.lanes.yx[n];
  vec2 halves = vec2(pair.lanes) * 0.5;
  return min(pair.list[0], pair.list[1]) + uint(floor(halves.x) + 4.0 * fract(halves.y));
}
