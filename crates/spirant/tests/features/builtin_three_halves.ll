; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: vstore_halfn
; HAS: OpInBoundsPtrAccessChain
; NOT: vstorea_halfn
define spir_kernel void @k(ptr addrspace(1) %out, <3 x float> %x, i64 %n) {
  call void @_Z13vstorea_half3Dv3_fmPU3AS1Dh(<3 x float> %x, i64 %n, ptr addrspace(1) %out)
  ret void
}

declare void @_Z13vstorea_half3Dv3_fmPU3AS1Dh(<3 x float>, i64, ptr addrspace(1))
