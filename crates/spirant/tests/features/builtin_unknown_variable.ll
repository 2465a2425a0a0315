; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: unknown built-in `__spirv_BuiltInWeather`
@__spirv_BuiltInWeather = external addrspace(1) constant i32

define spir_func i32 @f() {
  %x = load i32, ptr addrspace(1) @__spirv_BuiltInWeather
  ret i32 %x
}
