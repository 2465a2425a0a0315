#version 450
struct Light { vec4 position, color; };
layout(binding = 0) uniform Lights { Light lights[16]; uint count; };
layout(binding = 1) uniform texture2D colors;
layout(binding = 2) uniform texture2D bumps;
layout(binding = 3) uniform sampler linear;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
  vec4 albedo = texture(sampler2D(colors, linear), uv), bump = texture(sampler2D(bumps, linear), uv);
  vec3 normal = normalize(vec3(bump.xy - 0.5, 1.0));
  float roughness = 0.3 + 0.5 * bump.z;
  vec3 at = vec3(uv, 0.0), view = normalize(vec3(0.5, 0.5, 2.0) - at), sum = albedo.rgb * 0.05;
  for (uint n = 0; n < count; n++) {
    vec3 to = lights[n].position.xyz - at, direction = normalize(to), middle = normalize(direction + view);
    float cosine = max(dot(normal, middle), 0.0), square = roughness * roughness;
    float spread = cosine * cosine * (square - 1.0) + 1.0;
    float fresnel = 0.04 + 0.96 * pow(1.0 - clamp(dot(middle, view), 0.0, 0.999), 5.0);
    vec3 surface = albedo.rgb * (1.0 - fresnel) + fresnel * square / (spread * spread);
    sum += surface * lights[n].color.rgb * (max(dot(normal, direction), 0.0) / dot(to, to));
  }
  color = vec4(pow(sum / (sum + 1.0), vec3(1.0 / 2.2)), 1.0);
}
