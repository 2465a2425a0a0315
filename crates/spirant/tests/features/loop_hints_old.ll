; FLAGS: -mtriple=spirv64v1.0-unknown-unknown
; HAS: OpLoopMerge %\d+ %\d+ Unroll$
; NOT: INTEL|PartialCount|Dependency
;
; A hint is no reason for an error.
define spir_func void @bottom(ptr %p) {
  br label %body
body:
  %more = load volatile i1, ptr %p
  br i1 %more, label %body, label %forever, !llvm.loop !0
forever:
  br label %forever, !llvm.loop !1
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}, !{!"llvm.loop.ivdep.safelen", i32 8}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.disable"}}
