; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpVariable %\d+ UniformConstant %\d+$
; NOT: Workgroup
;
; Workgroup memory has no initial values, so a constant that is only read moves.
@primes = internal addrspace(3) constant [2 x i32] [i32 2, i32 3]

define spir_func i32 @prime(i64 %n) {
  %at = getelementptr i32, ptr addrspace(3) @primes, i64 %n
  %prime = load i32, ptr addrspace(3) %at
  ret i32 %prime
}
