; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: the kernel `main` returns a value
define i32 @main() "hlsl.shader"="compute" {
  ret i32 1
}
