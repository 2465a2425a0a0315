; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: `__spirv_CopyMemorySized` has no form with the types \(i64, ptr, i64\)
define spir_func void @copy(ptr %from) {
  call void @__spirv_CopyMemorySized(i64 8, ptr %from, i64 4)
  ret void
}

declare void @__spirv_CopyMemorySized(i64, ptr, i64)
