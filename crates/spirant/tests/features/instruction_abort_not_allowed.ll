; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: OpAbortKHR[\s\S]*--spirv-ext=\+SPV_KHR_abort
define spir_func void @fail() {
  call void @_Z16__spirv_AbortKHRIiEvT_(i32 1)
  unreachable
}

declare void @_Z16__spirv_AbortKHRIiEvT_(i32)
