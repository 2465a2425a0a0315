; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_cooperative_matrix
; HAS: (%\d+) = OpTypeCooperativeMatrixKHR [\s\S]*?(%\d+) = OpTypePointer Function \1$[\s\S]*?OpVariable \2 Function
; HAS: (%\d+) = OpAccessChain .*\s+%\d+ = OpLoad %\d+ \1 Aligned
; NOT: OpBitcast
;
; The variable has the matrix's type, though it is only reached through a cast.
%wrapper = type { target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) }

define spir_func float @element(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %matrix, i64 %n) {
  %slot = alloca %wrapper
  %this = addrspacecast ptr %slot to ptr addrspace(4)
  store target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %matrix, ptr addrspace(4) %this
  %at = call ptr addrspace(4) @__spirv_AccessChain(ptr addrspace(4) %this, i64 %n)
  %element = load float, ptr addrspace(4) %at
  ret float %element
}

declare ptr addrspace(4) @__spirv_AccessChain(ptr addrspace(4), i64)
