; FLAGS: -mtriple=spirv64-unknown-unknown
; NOT: ContractionOff
; HAS: OpFAdd
;
; The module allows it everywhere.
define spir_kernel void @sum(float %x, ptr addrspace(1) %out) {
  %y = fadd float %x, %x
  store float %y, ptr addrspace(1) %out
  ret void
}

!opencl.enable.FP_CONTRACT = !{}
