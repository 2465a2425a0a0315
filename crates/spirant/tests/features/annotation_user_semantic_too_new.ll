; FLAGS: -mtriple=spirv64v1.2-unknown-unknown
; ERROR: UserSemantic
;
; It needs SPIR-V 1.4 or an extension.
@text = private addrspace(1) constant [5 x i8] c"note\00", section "llvm.metadata"

define spir_kernel void @mark(ptr addrspace(1) %out) {
  %to = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %out, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 1, ptr addrspace(1) %to
  ret void
}
