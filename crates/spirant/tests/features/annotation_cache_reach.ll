; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_cache_controls
; HAS: OpDecorate (%\d+) CacheControlLoadINTEL 0 StreamingINTEL\s+OpDecorate \1 CacheControlStoreINTEL 1 WriteBackINTEL|OpDecorate (%\d+) CacheControlStoreINTEL 1 WriteBackINTEL\s+OpDecorate \2 CacheControlLoadINTEL 0 StreamingINTEL
; HAS: OpDecorate (%\d+) CacheControlLoadINTEL 0 StreamingINTEL[\s\S]*?OpLoad %\d+ \1 Volatile\|Aligned 8
; HAS: OpDecorate (%\d+) CacheControlLoadINTEL 0 StreamingINTEL[\s\S]*?OpLoad %\d+ \1 Volatile\|Aligned 4
; HAS: OpDecorate (%\d+) CacheControlStoreINTEL 1 WriteBackINTEL[\s\S]*?OpStore \1 %\d+ Aligned 2
;
; A control survives a second annotation and a cast, and reaches each member of an aggregate.
@read = private addrspace(1) constant [13 x i8] c"{6442:\220,2\22}\00", section "llvm.metadata"
@write = private addrspace(1) constant [11 x i8] c"{6443:1,2}\00", section "llvm.metadata"

define spir_kernel void @reach(ptr addrspace(1) %data) {
  %inner = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %data, ptr addrspace(1) @read, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %both = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %inner, ptr addrspace(1) @write, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %pair = load volatile { i32, float }, ptr addrspace(1) %both, align 8
  %generic = addrspacecast ptr addrspace(1) %both to ptr addrspace(4)
  store i16 1, ptr addrspace(4) %generic, align 2
  ret void
}
