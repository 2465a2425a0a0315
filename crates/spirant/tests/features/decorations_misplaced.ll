; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpDecorate (%\d+) Restrict[\s\S]*?\1 = OpFunctionParameter %\d+\s+%\d+ = OpLabel
; COUNT 1: Restrict
; HAS: OpDecorate (%\d+) FPFastMathMode NotNaN$[\s\S]*?\1 = OpFMul
; COUNT 1: FPFastMathMode
; HAS: OpDecorate (%\d+) Alignment 64[\s\S]*?\1 = OpVariable %\d+ Function
; NOT: Binding|NoSignedWrap|Shader
;
; A decoration that would make the module invalid goes, and an explicit one wins.
@bound = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 33, i32 1}}

define spir_kernel void @stray(float %x, ptr addrspace(1) %out) !spirv.ParameterDecorations !{!0, !0} {
  %slot = alloca float, align 4, !spirv.Decorations !{!{i32 46, i32 64}}
  %y = fmul fast float %x, %x, !spirv.Decorations !{!{i32 40, i32 1}, !{i32 4469}}
  store float %y, ptr addrspace(1) %out
  ret void
}

!0 = !{!{i32 19}}
