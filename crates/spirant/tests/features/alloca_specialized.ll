; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpDecorate (%\d+) SpecId 7[\s\S]*?(%\d+) = OpTypeArray %\d+ \1$[\s\S]*?(%\d+) = OpTypePointer Function \2$[\s\S]*?OpVariable \3 Function
; COUNT 1: OpSpecConstant %
; NOT: OpExtension
;
; The length is fixed by the time that a driver compiles it.
define spir_func void @scratch(i64 %n) {
  %length = call i16 @_Z20__spirv_SpecConstantis(i32 7, i16 4)
  %array = alloca double, i16 %length
  %at = getelementptr double, ptr %array, i64 %n
  store volatile double 1.0, ptr %at
  ret void
}

declare i16 @_Z20__spirv_SpecConstantis(i32, i16)
