; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_linkonce_odr
; HAS: LinkageAttributes "once" LinkOnceODR
; HAS: LinkageAttributes "state" Import
; HAS: LinkageAttributes "optional" Import
; HAS: LinkageAttributes "other_name" Export
; HAS: OpName %\d+ "kept"
; HAS: OpName %\d+ "copy"
; NOT: LinkageAttributes "(copy|kept|llvm|")
; NOT: "unused"
;
; A body that is only available is an internal copy, but a variable is the other module's.
@state = available_externally addrspace(1) global i32 1
@0 = addrspace(1) global i32 2
@llvm.used = appending global [1 x ptr] [ptr @kept], section "llvm.metadata"
@other_name = alias void (), ptr @once

declare extern_weak spir_func void @optional(ptr addrspace(1), ptr addrspace(1))

define available_externally spir_func void @copy() {
  call spir_func void @optional(ptr addrspace(1) @state, ptr addrspace(1) @0)
  ret void
}

define linkonce_odr spir_func void @once() {
  call spir_func void @copy()
  ret void
}

define internal spir_func void @kept() {
  ret void
}

define internal spir_func void @unused() {
  ret void
}
