; Aggregates are flattened to their leaves, or copied whole when they have many.
target triple = "spirv64"

%Pair = type { i8, [2 x <2 x float>], {}, <1 x ptr> }

define { i8, ptr } @leaves(%Pair %a, ptr %p, i1 %c) {
  %b = load volatile %Pair, ptr %p, align 16, !noundef !{}
  %inner = extractvalue %Pair %b, 1, 1
  %changed = insertvalue %Pair %a, <2 x float> %inner, 1, 0
  %either = select i1 %c, %Pair %changed, %Pair zeroinitializer
  store %Pair %either, ptr %p
  %r = call { i8, ptr } @leaves(%Pair poison, ptr null, i1 true)
  %frozen = freeze { i8, ptr } { i8 7, ptr undef }
  ret { i8, ptr } %frozen
}

define void @whole(ptr %to, ptr %from) {
  %a = load [100 x i32], ptr %from, align 4
  store [100 x i32] %a, ptr %to, align 8
  store [100 x i32] zeroinitializer, ptr %from
  store [33 x i8] c"a constant with many small leaves", ptr %to
  ret void
}

; Too many leaves to flatten: the value must not see the later store.
define i32 @large(ptr %p) {
  %a = load [5000 x i32], ptr %p
  store i32 1, ptr %p
  %b = insertvalue [5000 x i32] %a, i32 2, 9
  store [5000 x i32] %b, ptr %p
  %first = extractvalue [5000 x i32] %a, 1
  ret i32 %first
}

define void @by_value(ptr readonly byval(%Pair) align 8 %pair) {
  store i8 0, ptr %pair
  ret void
}
