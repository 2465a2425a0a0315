; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: OpGroupNonUniformElect cannot have the scope 2
define spir_func i1 @first() {
  %is_first = call i1 @__spirv_GroupNonUniformElect(i32 2)
  ret i1 %is_first
}

declare i1 @__spirv_GroupNonUniformElect(i32)
