; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: ContractionOff
define spir_kernel void @k(ptr addrspace(1) %out, float %x) {
  %rounded = fmul float %x, %x
  %sum = fadd contract float %rounded, %x
  store float %sum, ptr addrspace(1) %out
  ret void
}
