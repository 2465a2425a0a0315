; FLAGS: -mtriple=spirv32-unknown-unknown
; HAS: OpMemoryModel Physical32
; HAS: OpConstant %\d+ 24$
; HAS: OpConstant %\d+ 4$
;
; The triple sets the width of pointers, and an `i64` has its alignment where the layout is silent.
target datalayout = "G1"
target triple = "spir64"

define spir_func [2 x i32] @sizes() {
  %pair = insertvalue [2 x i32] poison, i32 ptrtoint (ptr getelementptr ({ i8, i64, i8 }, ptr null, i32 1) to i32), 0
  %both = insertvalue [2 x i32] %pair, i32 ptrtoint (ptr getelementptr (ptr, ptr null, i32 1) to i32), 1
  ret [2 x i32] %both
}
