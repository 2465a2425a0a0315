; FLAGS: -mtriple=spirv64-unknown-unknown
; NOT: ContractionOff
; HAS: OpFAdd
;
; The module allows it everywhere.
define spir_kernel void @sum(float %x) {
  %y = fadd float %x, %x
  ret void
}

!opencl.enable.FP_CONTRACT = !{}
