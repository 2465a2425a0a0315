; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpEntryPoint Kernel (%\d+) "deep"[\s\S]*?OpExecutionMode \1 ContractionOff
; HAS: OpEntryPoint Kernel (%\d+) "linked"[\s\S]*?OpExecutionMode \1 ContractionOff
; COUNT 2: ContractionOff
;
; A kernel may fuse only if every sum that it can reach allows it.
declare spir_func void @elsewhere()
declare spir_func float @_Z4sqrtf(float)

define internal spir_func float @exact(float %x) {
  %y = fadd float %x, %x
  ret float %y
}

define internal spir_func float @between(float %x) {
  %y = call spir_func float @exact(float %x)
  ret float %y
}

define spir_kernel void @deep(float %x) {
  %y = call spir_func float @between(float %x)
  ret void
}

define spir_kernel void @linked() {
  call spir_func void @elsewhere()
  ret void
}

define spir_kernel void @loose(float %x) {
  %y = call spir_func float @_Z4sqrtf(float %x)
  %z = fadd contract float %x, %y
  ret void
}
