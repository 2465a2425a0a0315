; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: (%\d+) = OpFunctionParameter %\d+\s+%\d+ = OpLabel\s+OpReturnValue \1$
; NOT: OpExtension|KHR|EXT
;
; Without their extensions, hints go.
define spir_func float @hinted(i32 %n, float %x) {
  %likely = call i32 @llvm.expect.i32(i32 %n, i32 7)
  %small = icmp ult i32 %likely, 9
  call void @llvm.assume(i1 %small)
  %fenced = call float @llvm.arithmetic.fence.f32(float %x)
  ret float %fenced
}
