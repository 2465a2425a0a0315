#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
float scene(vec3 p) {
  float ring = length(vec2(length(p.xz) - 1.2, p.y)) - 0.3;
  float block = length(max(abs(p) - vec3(0.5, 0.7, 0.5), 0.0)) - 0.1;
  float blend = clamp(0.5 + (block - ring), 0.0, 1.0);
  return min(block + (ring - block) * blend - 0.5 * blend * (1.0 - blend), p.y + 1.0);
}
float slope(vec3 at, vec3 along) { return scene(at + along * 0.01) - scene(at - along * 0.01); }
void main() {
  vec3 eye = vec3(0.0, 1.2, -3.5), ray = normalize(vec3(uv.x - 0.5, 0.15 - uv.y, 1.0));
  float t = 0.0;
  for (int n = 0; n < 64; n++) {
    float step = scene(eye + ray * t);
    t += step;
    if (step < 0.001 || t > 20.0) break;
  }
  vec3 at = eye + ray * t, sun = vec3(0.6, 0.64, -0.48);
  vec3 normal = normalize(vec3(slope(at, vec3(1, 0, 0)), slope(at, vec3(0, 1, 0)), slope(at, vec3(0, 0, 1))));
  float lit = 1.0, reach = 0.05;
  for (int n = 0; n < 24; n++) {
    float step = scene(at + sun * reach);
    lit = min(lit, 8.0 * step / reach);
    reach += clamp(step, 0.02, 0.3);
  }
  float light = 0.05 + max(dot(normal, sun), 0.0) * max(lit, 0.0);
  color = vec4(vec3(1.0, 0.9, 0.7) * light * exp(-0.1 * t), 1.0);
}
