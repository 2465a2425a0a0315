; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_shader_clock
; HAS: (%\d+) = OpConstant %\d+ 3$[\s\S]*?(%\d+) = OpConstant %\d+ 1$[\s\S]*?OpReadClockKHR %\d+ \1\s+%\d+ = OpReadClockKHR %\d+ \2$
define spir_func i64 @drift() {
  %cycles = call i64 @llvm.readcyclecounter()
  %steady = call i64 @llvm.readsteadycounter()
  %drift = sub i64 %cycles, %steady
  ret i64 %drift
}
