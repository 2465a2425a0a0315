; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: unknown built-in `__spirv_FSigmoidINTEL`
define spir_func float @f() {
  %x = call float @_Z21__spirv_FSigmoidINTELf(float 1.0)
  ret float %x
}

declare float @_Z21__spirv_FSigmoidINTELf(float)
