; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_expect_assume,+SPV_EXT_arithmetic_fence
; HAS: (%\d+) = OpExpectKHR [\s\S]*?(%\d+) = OpULessThan %\d+ \1 [\s\S]*?OpAssumeTrueKHR \2$
; HAS: OpLifetimeStart (%\d+) 0[\s\S]*?OpLifetimeStop \1 0
; HAS: OpDecorate (%\d+) FPRoundingMode RTN[\s\S]*?\1 = OpFConvert
; HAS: (%\d+) = OpArithmeticFenceEXT [\s\S]*?OpFAdd %\d+ \1
; HAS: (%\d+) = OpExtInst %\d+ %\d+ erf [\s\S]*? rsqrt \1$
; NOT: llvm\.
;
; Intrinsics that have an instruction.
define spir_func float @hinted(i32 %n, float %x, double %wide) {
  %slot = alloca [4 x i32]
  call void @llvm.lifetime.start.p0(ptr %slot)
  %likely = call i32 @llvm.expect.i32(i32 %n, i32 7)
  %small = icmp ult i32 %likely, 9
  call void @llvm.assume(i1 %small)
  %fenced = call float @llvm.arithmetic.fence.f32(float %x)
  %down = call float @llvm.fptrunc.round.f32.f64(double %wide, metadata !"round.downward")
  %sum = fadd float %fenced, %down
  %error = call float @llvm.fpbuiltin.erf.f32(float %sum)
  %root = call float @llvm.fpbuiltin.rsqrt.f32(float %error)
  call void @llvm.lifetime.end.p0(ptr %slot)
  call void @llvm.debugtrap()
  ret float %root
}

declare float @llvm.fpbuiltin.erf.f32(float)
declare float @llvm.fpbuiltin.rsqrt.f32(float)
