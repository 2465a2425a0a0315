; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_unstructured_loop_controls
; HAS: OpLoopMerge (%\d+) (%\d+) DontUnroll\s+OpBranchConditional %\d+ \2 \1$
; HAS: OpLoopMerge (%\d+) (%\d+) DependencyLength\|PartialCount 8 4\s+OpBranchConditional %\d+ \2 \1$
; HAS: OpLoopControlINTEL (Unroll|1)\s+OpBranch %
;
; A loop with its test in the middle needs the extension.
define spir_func void @top(ptr %p) {
  br label %test
test:
  %more = load volatile i1, ptr %p
  br i1 %more, label %body, label %done
body:
  br label %test, !llvm.loop !0
done:
  ret void
}

define spir_func void @bottom(ptr %p) {
  br label %body
body:
  %more = load volatile i1, ptr %p
  br i1 %more, label %body, label %done, !llvm.loop !1
done:
  ret void
}

define spir_func void @middle(ptr %p) {
  br label %start
start:
  br label %test
test:
  %more = load volatile i1, ptr %p
  br i1 %more, label %again, label %done
again:
  br label %start, !llvm.loop !2
done:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.disable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.count", i32 4}, !{!"llvm.loop.ivdep.safelen", i32 8}}
!2 = distinct !{!2, !{!"llvm.loop.unroll.full"}}
