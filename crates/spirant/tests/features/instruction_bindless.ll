; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_bindless_images
; HAS: (%\d+) = OpConvertHandleToImageINTEL .*\s+%\d+ = OpImageRead %\d+ \1 %
define spir_func <4 x float> @texel(i64 %handle, <2 x i32> %at) {
  %image = call target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_ConvertHandleToImageINTEL(i64 %handle)
  %texel = call <4 x float> @__spirv_ImageRead(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, <2 x i32> %at)
  ret <4 x float> %texel
}

declare target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_ConvertHandleToImageINTEL(i64)
declare <4 x float> @__spirv_ImageRead(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), <2 x i32>)
