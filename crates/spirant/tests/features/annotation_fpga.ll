; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_fpga_memory_attributes,+SPV_INTEL_fpga_memory_accesses
; HAS: OpDecorate (%\d+) Merge(?:ALTERA|INTEL) "key" "depth"[\s\S]*?\1 = OpVariable %\d+ Function
; HAS: Doublepump
; HAS: BankBits(ALTERA|INTEL) 2 3$
; HAS: Memory(ALTERA|INTEL) "41"
; HAS: OpDecorate (%\d+) CacheSize(?:ALTERA|INTEL) 127[\s\S]*?OpStore \1 %
; HAS: BurstCoalesce
; NOT: UserSemantic|Prefetch|Numbanks
;
; Both spellings. What describes a whole variable means nothing on another pointer.
@words = private addrspace(1) constant [26 x i8] c"{merge:key:depth}{pump:2}\00", section "llvm.metadata"
@numbers = private addrspace(1) constant [22 x i8] c"{5835:\222\22,3}{5826:41}\00", section "llvm.metadata"
@access = private addrspace(1) constant [39 x i8] c"{params:3}{cache-size:127}{numbanks:2}\00", section "llvm.metadata"

define spir_kernel void @build(ptr addrspace(1) %out) {
  %table = alloca [8 x i32]
  call void @llvm.var.annotation.p0.p1(ptr %table, ptr addrspace(1) @words, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  call void @llvm.var.annotation.p0.p1(ptr %table, ptr addrspace(1) @numbers, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %to = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %out, ptr addrspace(1) @access, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 1, ptr addrspace(1) %to
  ret void
}
