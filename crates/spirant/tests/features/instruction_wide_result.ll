; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_arbitrary_precision_integers,+SPV_INTEL_arbitrary_precision_fixed_point
; HAS: (%\d+) = OpTypeInt 72 0[\s\S]*?(%\d+) = OpLoad \1 [\s\S]*?(%\d+) = OpFixedSqrt\w+ \1 \2 [\s\S]*?OpStore %\d+ \3
;
; C++ passes and returns wide integers through memory.
define spir_func void @root(ptr %out, ptr %in) {
  call void @_Z22__spirv_FixedSqrtINTELDB72_biiii(ptr sret(i72) %out, ptr byval(i72) %in, i1 false, i32 2, i32 2, i32 0, i32 0)
  ret void
}

declare void @_Z22__spirv_FixedSqrtINTELDB72_biiii(ptr sret(i72), ptr byval(i72), i1, i32, i32, i32, i32)
