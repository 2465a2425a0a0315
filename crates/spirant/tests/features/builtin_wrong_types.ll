; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: `sqrt` has no form with the types \(i32\) -> \(i32\)
define spir_func i32 @f() {
  %x = call i32 @_Z4sqrti(i32 1)
  ret i32 %x
}

declare i32 @_Z4sqrti(i32)
