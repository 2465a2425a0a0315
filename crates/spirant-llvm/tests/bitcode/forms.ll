; One of each form that bitcode encodes in a way of its own.
target datalayout = "e-p:64:64-i64:64-i128:128-f80:128-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, %inner }
%inner = type <{ i8, [2 x i16] }>

@bytes = private constant [4 x i8] c"a\00b\FF"
@text = internal constant [3 x i8] c"hi\00", align 16
@words = constant [3 x i16] [i16 1, i16 -2, i16 3]
@floats = constant { half, bfloat, float, double, x86_fp80, fp128 } { half 1.5, bfloat -2.0, float 0.25, double -0.0, x86_fp80 0xKC000A123456789ABCDEF, fp128 0xL0123456789ABCDEF4001020304050607 }
@lanes = weak global <2 x double> <double 1.0, double 2.0>
@limits = global { i1, i64, i128, i200 } { i1 true, i64 -9223372036854775808, i128 18446744073709551616, i200 -5 }
@nested = global %pair { i32 7, %inner <{ i8 undef, [2 x i16] zeroinitializer }> }
@local = internal addrspace(3) global [8 x i32] poison, align 4
@outside = external global i32
@addresses = global [4 x ptr] [ptr getelementptr inbounds (%pair, ptr @nested, i64 0, i32 1, i32 1), ptr getelementptr inrange(-1, 2) (i8, ptr @bytes, i64 1), ptr @renamed, ptr no_cfi @arithmetic]
@relative = constant [1 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @text to i64), i64 ptrtoint (ptr @relative to i64)) to i32)]
@renamed = alias i16, getelementptr (i8, ptr @words, i64 2)

declare i32 @variadic(i32, ...)
declare i32 @personality(...)
declare void @stop() cold noreturn "a"="b" "c" memory(none)

define i32 @arithmetic(i32 range(i32 0, 9) %a, i128 range(i128 1, 36893488147419103232) %wide, float %x) alwaysinline {
  %add = add nuw i32 %a, -1
  %sub = sub nsw i32 %add, 2
  %mul = mul i32 %sub, %a
  %udiv = udiv exact i32 %mul, 3
  %sdiv = sdiv i32 %udiv, 4
  %urem = urem i32 %sdiv, 5
  %srem = srem i32 %urem, 6
  %shl = shl nuw nsw i32 %srem, 1
  %lshr = lshr exact i32 %shl, 1
  %ashr = ashr i32 %lshr, 2
  %or = or disjoint i32 %ashr, 8
  %cut = trunc nuw i128 %wide to i32
  %xor = xor i32 %or, %cut
  %fadd = fadd fast float %x, 1.0
  %fsub = fsub contract float %fadd, %x
  %fmul = fmul nnan float %fsub, %x
  %fdiv = fdiv float %fmul, %x
  %frem = frem float %fdiv, %x
  %neg = fneg fast float %frem
  %long = fpext fast float %neg to double
  %less = fcmp fast ult double %long, 0.0
  %always = fcmp true double %long, 0.0
  %above = icmp samesign sgt i32 %xor, 3
  %both = and i1 %less, %above
  %chosen = select i1 %both, i1 %always, i1 %less
  %frozen = freeze i1 %chosen
  %result = zext nneg i1 %frozen to i32
  ret i32 %result
}

define spir_kernel void @memory(ptr readonly %p, ptr initializes((0, 4), (8, 12)) %q, ptr byval(%pair) align 16 %copy, i32 %n) !reqd_work_group_size !0 {
  %fixed = alloca %pair, align 64
  %sized = alloca i16, i32 %n
  %member = getelementptr nuw %pair, ptr %copy, i32 %n, i32 1
  %a = load volatile i32, ptr %member, align 2, !noundef !1, !unknown.kind !0
  store i32 %a, ptr %fixed, align 8, !nontemporal !2
  %b = load atomic i32, ptr %p syncscope("workgroup") acquire, align 4
  store atomic i32 %b, ptr addrspace(3) @local syncscope("singlethread") release, align 4
  %c = atomicrmw volatile umax ptr %q, i32 %b monotonic
  %d = atomicrmw fmin ptr %q, float 1.0 syncscope("device") acq_rel
  %e = cmpxchg weak ptr %q, i32 %a, i32 %c seq_cst acquire
  %won = extractvalue { i32, i1 } %e, 1
  store i1 %won, ptr %sized
  fence syncscope("subgroup") seq_cst
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %fixed, ptr align 2 %p, i64 8, i1 false)
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 4) ]
  store ptr addrspacecast (ptr addrspace(3) @local to ptr), ptr %q
  ret void
}

define %pair @vectors(<4 x i32> %v, ptr %p, %pair %whole) {
  %wider = shufflevector <4 x i32> %v, <4 x i32> splat (i32 3), <6 x i32> <i32 0, i32 7, i32 poison, i32 1, i32 2, i32 3>
  %mask = icmp eq <6 x i32> %wider, zeroinitializer
  %mixed = select <6 x i1> %mask, <6 x i32> %wider, <6 x i32> splat (i32 -1)
  %changed = insertelement <6 x i32> %mixed, i32 1, i8 2
  %places = getelementptr i16, ptr %p, <6 x i32> %changed
  %place = extractelement <6 x ptr> %places, i64 5
  %item = load i16, ptr %place
  %result = insertvalue %pair %whole, i16 %item, 1, 1, 0
  ret %pair %result
}

; The blocks are out of order, so operands point ahead and are followed by their types.
define i32 @control(i32 %n, ptr %callee) noinline personality ptr @personality {
entry:
  br label %define
use:
  %sum = add i32 %later, %later
  %called = call i32 (i32, ...) @variadic(i32 %later, i32 %later, double 1.0)
  store i32 %called, ptr %address
  switch i32 %sum, label %define [ i32 -1, label %invoke  i32 5, label %stop ]
define:
  %round = phi i32 [ %n, %entry ], [ %sum, %use ], [ %got, %invoke ]
  %later = call i32 asm sideeffect "nop", "=r,0"(i32 %round)
  %address = getelementptr i8, ptr @bytes, i32 %later
  %zero = icmp eq i32 %later, 0
  br i1 %zero, label %done, label %use
invoke:
  %got = invoke i32 %callee(i32 %sum) [ "deopt"(i32 1) ] to label %define unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup catch ptr null
  resume { ptr, i32 } %exception
stop:
  tail call void @stop()
  unreachable
done:
  ret i32 %later
}

define i32 @jumps(ptr %list, i1 %which) {
  %argument = va_arg ptr %list, i32
  %target = select i1 %which, ptr blockaddress(@jumps, %left), ptr blockaddress(@jumps, %right)
  indirectbr ptr %target, [label %left, label %right]
left:
  %out = callbr i32 asm "", "=r,!i"() to label %last [label %right]
right:
  ret i32 %argument
last:
  ret i32 %out
}

define i32 @funclets() personality ptr @personality {
  invoke void @stop() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %catch] unwind label %cleanup
catch:
  %caught = catchpad within %switch [ptr null]
  catchret from %caught to label %done
cleanup:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
done:
  %x = load i32, ptr @outside
  %y = add i32 %x, %x
  ret i32 %y
}

define i1 @strict(double %x) strictfp {
  %less = call i1 @llvm.experimental.constrained.fcmp.f64(double %x, double 1.0, metadata !"ole", metadata !"fpexcept.strict") strictfp
  ret i1 %less
}

!0 = !{i32 8, i32 4, i32 1}
!1 = !{}
!2 = !{i32 1}
