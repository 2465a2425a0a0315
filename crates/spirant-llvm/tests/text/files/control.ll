; Blocks come in reverse postorder, and those that cannot be reached are dropped.
target triple = "x86_64-unknown-linux-gnu"

@targets = constant [2 x ptr] [ptr blockaddress(@computed, %two), ptr blockaddress(@computed, %one)]

declare i32 @personality(...)
declare i32 @may_throw()

define i32 @phis(i32) {
  switch i32 %0, label %loop [ i32 -1, label %"the end"
                               i32 2, label %"the end" ]
"the end":
  %r = phi i32 [ 5, %1 ], [ 5, %1 ], [ %next, %loop ], [ %self, %dead ]
  ret i32 %r
dead:
  %self = add i32 %self, 1
  br label %"the end"
loop:
  %i = phi i32 [ %next, %loop ], [ 0, %1 ]
  %next = add nuw nsw i32 %i, 1
  %more = icmp samesign ult i32 %next, %0
  br i1 %more, label %loop, label %"the end", !llvm.loop !0
  uselistorder i32 %next, { 1, 0, 2 }
}

define i8 @wide(i128 %x) {
  switch i128 %x, label %other [ i128 -1, label %end
                                 i128 18446744073709551616, label %other ]
other:
  unreachable
end:
  ret i8 1
}

define i32 @unwinds() personality ptr @personality {
  %r = invoke i32 @may_throw() to label %ok unwind label %pad
ok:
  ret i32 %r
pad:
  %e = landingpad { ptr, i32 } cleanup catch ptr null
  resume { ptr, i32 } %e
}

define ptr @computed(ptr %to) {
  indirectbr ptr %to, [label %two, label %one, label %two]
one:
  ret ptr blockaddress(@computed, %two)
two:
  ret ptr null
}

!0 = distinct !{!0}
