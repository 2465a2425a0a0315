; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: LinkageAttributes "_Z6helperi" Import
;
; A mangled name that OpenCL C does not have is another module's.
define spir_func i32 @f() {
  %x = call i32 @_Z6helperi(i32 1)
  ret i32 %x
}

declare i32 @_Z6helperi(i32)
