; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_cache_controls
; HAS: OpDecorate (%\d+) CacheControlLoadINTEL 0 CachedINTEL[\s\S]*?OpLoad %\d+ \1 Aligned
; HAS: OpDecorate (%\d+) CacheControlStoreINTEL 1 UncachedINTEL[\s\S]*?OpStore \1 %\d+ Aligned
; HAS: OpDecorate (%\d+) CacheControlLoadINTEL 2 StreamingINTEL[\s\S]*?OpFunctionCall %\d+ %\d+ %\d+ \1$
; HAS: OpDecorate (%\d+) CacheControlLoadINTEL 3 UncachedINTEL[\s\S]*?\1 = OpFunctionParameter
; NOT: OpDecorate (%\d+) CacheControl\w+ [0-2] [\s\S]*?OpLoad %\d+ \1 Volatile
; NOT: CacheControlStoreINTEL 2
;
; A control on an access is for that access alone. Workgroup memory has no cache.
declare spir_func void @fetch(i32, ptr addrspace(1))

define spir_kernel void @each(ptr addrspace(1) %p, ptr addrspace(3) %tile, ptr addrspace(1) %q) !spirv.ParameterDecorations !4 {
  %a = load i32, ptr addrspace(1) %p, align 4, !spirv.DecorationCacheControlINTEL !0
  %b = load volatile i32, ptr addrspace(1) %p, align 4
  store i32 %b, ptr addrspace(1) %p, align 4, !spirv.DecorationCacheControlINTEL !1
  store i32 %b, ptr addrspace(3) %tile, align 4, !spirv.DecorationCacheControlINTEL !3
  call spir_func void @fetch(i32 %a, ptr addrspace(1) %p), !spirv.DecorationCacheControlINTEL !2
  ret void
}

!0 = !{!{i32 6442, i32 0, i32 1, i32 0}}
!1 = !{!{i32 6443, i32 1, i32 0, i32 1}}
!2 = !{!{i32 6442, i32 2, i32 2, i32 1}}
!3 = !{!{i32 6443, i32 2, i32 0, i32 1}}
!4 = !{!{}, !{}, !{!{i32 6442, i32 3, i32 0}}}
