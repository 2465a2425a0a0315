; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_sigmoid
; HAS: LinkageAttributes "_Z21__spirv_FSigmoidINTELf" Import
; WARNING: `__spirv_FSigmoidINTEL` is left as an import
;
; No grammar has the instructions of this extension.
define spir_func float @f() {
  %x = call float @_Z21__spirv_FSigmoidINTELf(float 1.0)
  ret float %x
}

declare float @_Z21__spirv_FSigmoidINTELf(float)
