; FLAGS: -mtriple=spirv1.6-unknown-vulkan1.3-compute
; VAL: --target-env vulkan1.3
; HAS: OpStore
; NOT: UserSemantic|CacheControl|OpCopyObject
;
; Vulkan has no use for any of them.
@hint = private addrspace(1) constant [13 x i8] c"{6443:\220,1\22}\00", section "llvm.metadata"
@cell = internal addrspace(3) global i32 undef, !spirv.Decorations !0

define void @main() "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" {
  %to = call ptr addrspace(3) @llvm.ptr.annotation.p3.p1(ptr addrspace(3) @cell, ptr addrspace(1) @hint, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store volatile i32 1, ptr addrspace(3) %to
  ret void
}

!0 = !{!{i32 5635, !"cell"}}
