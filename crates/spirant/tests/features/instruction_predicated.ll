; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpBranchConditional [\s\S]*?OpLoad %\d+ %\d+ Volatile\|Aligned 4[\s\S]*?OpPhi
; NOT: INTEL"
;
; A branch needs no extension.
define spir_func i32 @guarded(ptr addrspace(1) %p, i1 %is_valid) {
  %x = call i32 @__spirv_PredicatedLoadINTEL(ptr addrspace(1) %p, i1 %is_valid, i32 7, i32 1)
  ret i32 %x
}

declare i32 @__spirv_PredicatedLoadINTEL(ptr addrspace(1), i1, i32, i32)
