; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: a global constructor, which uses `value`, is not supported
@value = addrspace(1) global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @init, ptr null }]

define internal spir_func void @init() {
  store i32 1, ptr addrspace(1) @value
  ret void
}

define spir_func i32 @get() {
  %value = load i32, ptr addrspace(1) @value
  ret i32 %value
}
