; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_cache_controls
; ERROR: CacheControlStoreINTEL has the wrong operands
;
; There is no control 9.
@text = private addrspace(1) constant [13 x i8] c"{6443:\221,9\22}\00", section "llvm.metadata"

define spir_kernel void @mark(ptr addrspace(1) %out) {
  %to = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %out, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 1, ptr addrspace(1) %to
  ret void
}
