; FLAGS: -mtriple=spirv64
; COUNT 1: OpExtInst %\d+ %\d+ fma
; COUNT 1: OpExtInst %\d+ %\d+ mad
;
; An optional fusing is `fma`, as from llc. The source's own `mad` stays.
target triple = "spirv64"

declare spir_func float @_Z3madfff(float, float, float)

define spir_func float @f(float %a, float %b, float %c) {
  %x = call float @llvm.fmuladd.f32(float %a, float %b, float %c)
  %y = call spir_func float @_Z3madfff(float %x, float %b, float %c)
  ret float %y
}

declare float @llvm.fmuladd.f32(float, float, float)
