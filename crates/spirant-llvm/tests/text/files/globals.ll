; Initial values become bytes and relocations.
target datalayout = "e-m:e-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128"

$group = comdat any

@record = dso_local unnamed_addr constant %Record { i8 -1, ptr getelementptr inbounds nuw (i8, ptr @text, i64 3), <{ i8, i16 }> <{ i8 1, i16 258 }>, ptr @f }, section "a", comdat($group), align 32, !note !{}
%Record = type { i8, ptr, <{ i8, i16 }>, ptr }
@text = private constant [6 x i8] c"a\\b\22\00\00"
@"\01exact name" = weak thread_local(initialexec) addrspace(3) global i32 undef
@outside = external global [0 x i8]
@numbers = global { half, bfloat, float, float, double, fp128, x86_fp80 } { half 1.5, bfloat 0xR3F80, float 0x3FB99999A0000000, float 0x7FF0000020000000, double -2.0e+00, fp128 0xL00000000000000013FFF000000000000, x86_fp80 0xK3FFF8000000000000000 }
@integers = global { i65, i24, i128 } { i65 -2, i24 u0xABCDEF, i128 340282366920938463463374607431768211454 }
@lanes = global { <3 x i5>, <2 x i16>, <2 x ptr> } { <3 x i5> <i5 1, i5 -1, i5 3>, <2 x i16> splat (i16 9), <2 x ptr> <ptr inttoptr (i32 -1 to ptr), ptr @outside> }
@relative = constant [2 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @text to i64), i64 ptrtoint (ptr @relative to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @f to i64), i64 ptrtoint (ptr getelementptr ([2 x i32], ptr @relative, i32 0, i32 1) to i64)) to i32)]
@inside = internal alias i8, getelementptr (i8, ptr @text, i64 1)
@other_name = alias i64 (), ptr @f
@llvm.used = appending global [1 x ptr] [ptr @f], section "llvm.metadata"

define internal i64 @f() {
  br label %later
later:
  %n = call i64 @other_name()
  store ptr @inside, ptr addrspacecast (ptr addrspace(3) @"\01exact name" to ptr)
  ret i64 add (i64 ptrtoint (ptr @inside to i64), i64 8)
}
