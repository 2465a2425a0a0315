; A 32-bit pointer gives back any integer that it was made from, and equals others made from it.
target datalayout = "e-m:e-p:32:32-i64:64-n32:64-S128"
target triple = "wasm32-unknown-unknown"

define void @k(ptr %words) {
entry:
  %slots = alloca [2 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds [2 x i32], ptr %words, i32 %i
  %flags_at = getelementptr inbounds i32, ptr %at, i32 1
  %word = load i32, ptr %at
  %is_first = icmp eq i32 %i, 0
  %integer = select i1 %is_first, i32 -1, i32 %word
  %long = sext i32 %integer to i64
  %made = inttoptr i64 %long to ptr
  %side = and i32 %i, 1
  %slot = getelementptr inbounds ptr, ptr %slots, i32 %side
  store volatile ptr %made, ptr %slot
  %kept = load volatile ptr, ptr %slot
  %back = ptrtoint ptr %kept to i32
  store i32 %back, ptr %at
  %from_null = getelementptr i8, ptr null, i32 %integer
  %is_same = icmp eq ptr %kept, %from_null
  %is_marker = icmp eq ptr %kept, inttoptr (i64 -1 to ptr)
  %same = select i1 %is_same, i32 2, i32 0
  %marker = zext i1 %is_marker to i32
  %flags = or i32 %same, %marker
  store i32 %flags, ptr %flags_at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 16
  br i1 %more, label %loop, label %done
done:
  ret void
}
