; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpDecorate (%\d+) UserSemantic "on a variable"[\s\S]*?\1 = OpVariable %\d+ Function
; HAS: OpDecorate (%\d+) UserSemantic "sized: 3, -4, 1"[\s\S]*?OpStore \1 %
; HAS: OpDecorate (%\d+) UserSemantic "on a global"[\s\S]*?\1 = OpVariable %\d+ CrossWorkgroup
; HAS: OpDecorate (%\d+) UserSemantic "\{numbanks:4\}"
; COUNT 4: UserSemantic
; COUNT 1: OpVariable %\d+ CrossWorkgroup
;
; Other text stays text, and so do the words of FPGAs without their extension. The strings go.
@local = private addrspace(1) constant [14 x i8] c"on a variable\00", section "llvm.metadata"
@sized = private addrspace(1) constant [6 x i8] c"sized\00", section "llvm.metadata"
@global = private addrspace(1) constant [12 x i8] c"on a global\00", section "llvm.metadata"
@banks = private addrspace(1) constant [13 x i8] c"{numbanks:4}\00", section "llvm.metadata"
@extra = private addrspace(1) constant { i32, i8, i1 } { i32 3, i8 -4, i1 true }, section "llvm.metadata"
@total = addrspace(1) global i32 0
@llvm.global.annotations = appending global [1 x { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) }] [{ ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) } { ptr addrspace(1) @total, ptr addrspace(1) @global, ptr addrspace(1) null, i32 1, ptr addrspace(1) null }], section "llvm.metadata"

define spir_kernel void @mark(ptr addrspace(1) %out) {
  %slot = alloca i32
  call void @llvm.var.annotation.p0.p1(ptr %slot, ptr addrspace(1) @local, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  call void @llvm.var.annotation.p0.p1(ptr %slot, ptr addrspace(1) @banks, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %to = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %out, ptr addrspace(1) @sized, ptr addrspace(1) null, i32 0, ptr addrspace(1) @extra)
  store i32 1, ptr addrspace(1) %to
  ret void
}
