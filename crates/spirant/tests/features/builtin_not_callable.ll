; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: `__spirv_Label` names an instruction that cannot be called
define spir_func i32 @f() {
  %x = call i32 @_Z13__spirv_Labelv()
  ret i32 %x
}

declare i32 @_Z13__spirv_Labelv()
