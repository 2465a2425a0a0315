; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: unknown built-in `__spirv_Frobnicate`
define spir_func i32 @f() {
  %x = call i32 @_Z18__spirv_Frobnicatei(i32 1)
  ret i32 %x
}

declare i32 @_Z18__spirv_Frobnicatei(i32)
