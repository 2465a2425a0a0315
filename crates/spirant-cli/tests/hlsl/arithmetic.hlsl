// Each intrinsic of arithmetic and of waves, on operands that the optimiser cannot see.
StructuredBuffer<float4> In : register(t0);
RWStructuredBuffer<float4> Floats : register(u1);
RWStructuredBuffer<uint4> Words : register(u2);

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint index = HLSL(wave_get_lane_index)();
  Words[4 + lane] = uint4(HLSL(wave_active_sum)(lane + 1) + HLSL(wave_active_max)(lane) * 100,
                          HLSL(wave_active_count_bits)(lane > 0) + HLSL(wave_is_first_lane)() * 10,
                          HLSL(wave_read_lane_at)(lane * lane, 3 - index),
                          HLSL(wave_active_any_true)(lane == 2) + HLSL(wave_active_all_true)(lane < 3) * 2 +
                              (uint)(HLSL(wave_active_min)((float)lane - 8) * -10));
  if (lane != 0) return;
  float4 a = In[0], b = In[1], zero = In[2], axis = In[3];
  Floats[0] = HLSL(lerp)(a, b, zero + 0.25) + EACH(frac)(a);
  Floats[1] = EACH(saturate)(a) + HLSL(step)(a, b) * 10 + EACH(clamp)(a, zero - 1, b) * 100;
  Floats[2] = float4(HLSL(crossf32)(a.xyz, b.xyz), HLSL(dot)(a, b));
  Floats[3] = HLSL(normalize)(b) + EACH(rsqrt)(b * b);
  Floats[4] = float4(__builtin_spirv_length(b), __builtin_spirv_distance(b, axis),
                     EACH(degrees)(a.x), EACH(radians)(a.x));
  Floats[5] = __builtin_spirv_reflect(a, axis) + __builtin_spirv_smoothstep(zero, b, a);
  Floats[6] = __builtin_spirv_refract(-axis, axis, a.x) + __builtin_spirv_faceforward(b, axis, b);
  uint4 u = (uint4)(b * 3) - 3;
  int4 i = (int4)(a * 2);
  Words[0] = EACH(firstbithigh)(u) + EACH(firstbitlow)(u) * 100;
  Words[1] = EACH(firstbithigh)(i) + EACH(sign)(i) * 100 + EACH(sign)(a) * 1000;
  Words[2] = uint4(HLSL(all)(u), HLSL(any)(u), HLSL(dot)(i, i), (uint)EACH(f16tof32)(u.x + 0x4500));
  Words[3] = uint4(HLSL(dot4add_u8packed)(u.y + 0xff00, 0x0202u, u.w),
                   HLSL(dot4add_i8packed)(u.y + 0xff00, 0x0202u, i.x), EACH(clamp)(u.zw, u.yy + 1, u.yy + 2));
}
