; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_bfloat16,+SPV_KHR_cooperative_matrix
; HAS: OpCapability BFloat16DotProductKHR
; HAS: OpCapability BFloat16CooperativeMatrixKHR
;
; Each use of the type has a capability of its own.
define spir_func target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2) @filled(<2 x bfloat> %v) {
  %square = call bfloat @_Z11__spirv_DotDv2_DF16bS_(<2 x bfloat> %v, <2 x bfloat> %v)
  %matrix = call target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2) @_Z26__spirv_CompositeConstructDF16b(bfloat %square)
  ret target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2) %matrix
}

declare bfloat @_Z11__spirv_DotDv2_DF16bS_(<2 x bfloat>, <2 x bfloat>)
declare target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2) @_Z26__spirv_CompositeConstructDF16b(bfloat)
