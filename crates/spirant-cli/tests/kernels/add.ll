; Adds a number to the first word of a buffer.
target triple = "spirv64-unknown-unknown"

define spir_kernel void @add(i32 %amount, ptr addrspace(1) %words) {
  %old = load i32, ptr addrspace(1) %words
  %new = add i32 %old, %amount
  store i32 %new, ptr addrspace(1) %words
  ret void
}
