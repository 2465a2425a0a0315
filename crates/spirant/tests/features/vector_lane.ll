; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: (%\d+) = OpBitwiseAnd .*\n.* OpVectorExtractDynamic %\d+ %\d+ \1$
; HAS: (%\d+) = OpSelect .*\n.* OpVectorInsertDynamic %\d+ %\d+ %\d+ \1$
define spir_func <3 x float> @move(<4 x float> %from, <3 x float> %to, i32 %n) {
  %lane = extractelement <4 x float> %from, i32 %n
  %result = insertelement <3 x float> %to, float %lane, i32 %n
  ret <3 x float> %result
}
