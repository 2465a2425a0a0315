; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpName (%\d+) "yes"[\s\S]*?OpSpecConstantOp %\d+ Bitcast \1$
; HAS: OpName %\d+ "table.absolute"
; NOT: Import|"table"
;
; What LLVM makes of a switch in code for a host.
@no = private constant [3 x i8] c"no\00"
@yes = private constant [4 x i8] c"yes\00"
@table = private constant [2 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @no to i64), i64 ptrtoint (ptr @table to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @yes to i64), i64 ptrtoint (ptr @table to i64)) to i32)]

define spir_func i8 @initial(i32 %offset) {
  %word = call ptr @llvm.load.relative.i32(ptr @table, i32 %offset)
  %letter = load i8, ptr %word
  ret i8 %letter
}
