; FLAGS: -mtriple=spirv64-unknown-unknown
; COUNT 1: NoSignedWrap
; NOT: OpUndef
define spir_func i32 @frozen(i1 %is_set, i32 %x) {
entry:
  br i1 %is_set, label %set, label %join
set:
  %may_wrap = add nsw i32 %x, 1
  br label %join
join:
  %open = phi i32 [ undef, %entry ], [ %may_wrap, %set ]
  %fixed = freeze i32 %open
  %result = mul nsw i32 %fixed, %fixed
  ret i32 %result
}
