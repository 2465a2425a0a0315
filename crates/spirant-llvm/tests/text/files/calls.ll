; Calls, attributes that are not known, and what cannot be compiled.
source_filename = "calls.c"
target triple = "spirv64"
module asm ".text"

declare !note !0 noundef i32 @printf(ptr captures(none), ...) local_unnamed_addr
declare void @stop() cold #0

define spir_kernel void @kernel(ptr noalias future(a: [1]) readonly %p, i32 range(i32 0, 9) %n) novel "a"="}" !reqd_work_group_size !0 {
  %a = tail call i32 (ptr, ...) @printf(ptr nonnull align 1 dereferenceable(1) %p, double 1.0) #1 [ "bundle"(i32 0) ]
  %b = call fastcc i8 @printf(i8 signext 1) /* another type */ nounwind
  call void %p()
  %c = call { i32, i64 } asm sideeffect inteldialect "cpuid", "={ax},={bx}"()
  call void @llvm.lifetime.start.p0(ptr %p)
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %p, ptr align 2 %p, i32 %n, i1 true)
  call void @llvm.memset.inline.p0.i64(ptr %p, i8 0, i64 16, i1 false)
  %d = call i32 @llvm.expect.i32(i32 %n, i32 0)
  %e = call i32 @llvm.ctlz.i32(i32 %d, i1 true)
  %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 false)
  %known = call i1 @llvm.is.constant.i64(i64 %size)
  %token = call token @llvm.experimental.convergence.entry()
  %f = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 8, <2 x i1> <i1 false, i1 true>, <2 x i32> zeroinitializer)
  %g = call i32 @llvm.spv.thread.id.i32(i32 %e)
  call void @llvm.trap()
  call void @stop()
  unreachable
}

define i32* @typed(i32 addrspace(1)* %p, void (i8*)* %f) alwaysinline {
  %q = addrspacecast i32 addrspace(1)* %p to i8*
  call void %f(i8* %q)
  %r = bitcast i8* %q to i32*
  ret i32* %r
}

define i32 @variable(i32 %fixed, ...) {
  %list = alloca ptr
  call void @llvm.va_start(ptr %list)
  %a = va_arg ptr %list, i32
  %b = call i32 (i32, ...) @variable(i32 %a, i8 1, double 2.0)
  ret i32 %b
}

define ppc_fp128 @unsupported(ptr %list, <vscale x 4 x i32> %v, [2000 x i8] %big) {
  %b = add <vscale x 4 x i32> %v, %v
  store [2000 x i8] %big, ptr %list
  callbr void asm "", "!i"() to label %end [label %end]
end:
  ret ppc_fp128 0xM3FF00000000000000000000000000000
}

attributes #0 = { noinline noreturn memory(read, argmem: none) alignstack=8 "key"="value" }
attributes #1 = { nounwind }
!0 = !{i32 8, i32 4, i32 1}
^0 = module: (path: "calls.o", hash: (0, 0, 0, 0, 0))
