// A triangle that covers the picture, less its left column.
struct Varyings { float4 position : SV_Position; float2 at : TEXCOORD0; uint tag : TAG; };
cbuffer Tint : register(b0) { float gain; };

#if __SHADER_TARGET_STAGE == __SHADER_STAGE_VERTEX
Varyings main(float2 position : POSITION) {
  Varyings result;
  result.position = float4(position, 0, 1);
  result.at = position;
  result.tag = 3;
  return result;
}
#else
float4 main(Varyings given) : SV_Target {
  EACH(clip)(given.position.x - 1);
  return float4(given.at * gain, EACH(ddx_coarse)(given.at.x), given.tag);
}
#endif
