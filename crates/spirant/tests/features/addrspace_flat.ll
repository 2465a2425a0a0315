; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: (%\d+) = OpVariable %\d+ Function[\s\S]*?OpLifetimeStart \1 0[\s\S]*?OpPtrCastToGeneric
; HAS: OpVariable %\d+ CrossWorkgroup
;
; A pointer in space 0 may lead to a global or to the stack, so all are generic.
@shared = internal global i32 1

define spir_func i32 @either(i1 %is_own) {
  %own = alloca i32
  call void @llvm.lifetime.start.p0(ptr %own)
  store i32 2, ptr %own
  %chosen = select i1 %is_own, ptr %own, ptr @shared
  %x = load i32, ptr %chosen
  call void @llvm.lifetime.end.p0(ptr %own)
  ret i32 %x
}
