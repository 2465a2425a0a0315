; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpLoad %\d+ %\d+ Aligned 4
; NOT: OpAtomic
define spir_func i32 @read(ptr addrspace(2) %p) {
  %x = load atomic i32, ptr addrspace(2) %p acquire, align 4
  ret i32 %x
}
