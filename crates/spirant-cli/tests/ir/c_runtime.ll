; What C and C++ ask of a loader and a stack, and values that are frozen while still undefined.
target triple = "x86_64-unknown-linux-gnu"

@seed = internal global i32 0
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 200, ptr @triple_seed, ptr null },
  { i32, ptr, ptr } { i32 101, ptr @set_seed, ptr null }
]
@absent = extern_weak global i32
@hook = internal global ptr @absent_function

declare extern_weak void @absent_function()
declare i32 @atexit(ptr)

define internal void @set_seed() {
  store i32 14, ptr @seed
  call i32 @atexit(ptr @triple_seed)
  ret void
}

define internal void @triple_seed() {
  %old = load i32, ptr @seed
  %new = mul i32 %old, 3
  store i32 %new, ptr @seed
  ret void
}

; Takes far more stack in all than there is.
define internal i32 @arrays(i32 %length) {
entry:
  %outer = call ptr @llvm.stacksave()
  %sum = alloca i32
  store i32 0, ptr %sum
  br label %loop
loop:
  %n = phi i32 [ 0, %entry ], [ %next, %loop ]
  %mark = call ptr @llvm.stacksave()
  %array = alloca [64 x i32], i32 %length
  %cell = getelementptr i32, ptr %array, i32 %length
  store volatile i32 %n, ptr %cell
  %kept = load volatile i32, ptr %cell
  %so_far = load i32, ptr %sum
  %more = add i32 %so_far, %kept
  store i32 %more, ptr %sum
  call void @llvm.stackrestore(ptr %mark)
  %next = add i32 %n, 1
  %again = icmp ult i32 %next, 500
  br i1 %again, label %loop, label %done
done:
  %total = load i32, ptr %sum
  call void @llvm.stackrestore(ptr %outer)
  ret i32 %total
}

; Zero whenever `%same` holds, if every use of the frozen value sees the same bits.
define internal i32 @difference(i32 %open, i1 %same, i32 %other) {
  %fixed = freeze i32 %open
  %chosen = select i1 %same, i32 %fixed, i32 %other
  %difference = sub i32 %chosen, %fixed
  ret i32 %difference
}

define internal i32 @identity(i32 %x) {
  ret i32 %x
}

define spir_kernel void @k(ptr addrspace(1) %words) {
  %unset = alloca <2 x i32>
  %word = load i32, ptr addrspace(1) %words
  %square = mul i32 %word, %word
  %residue = and i32 %square, 3
  %always = icmp ult i32 %residue, 2

  %seed = load i32, ptr @seed
  %length = add i32 %residue, 1
  %total = call i32 @arrays(i32 %length)
  %passed = call i32 @difference(i32 undef, i1 %always, i32 %word)
  %open = load <2 x i32>, ptr %unset
  %fixed = freeze <2 x i32> %open
  %lane = extractelement <2 x i32> %fixed, i32 1
  %chosen = select i1 %always, i32 %lane, i32 %word
  %loaded = sub i32 %chosen, %lane
  %surplus = call i32 @identity(i32 %word, i32 2)
  %hook = load volatile ptr, ptr @hook
  %no_hook = icmp eq ptr %hook, null
  %no_variable = icmp eq ptr @absent, null
  %neither = and i1 %no_hook, %no_variable
  %missing = zext i1 %neither to i32

  %with0 = insertvalue [6 x i32] poison, i32 %seed, 0
  %with1 = insertvalue [6 x i32] %with0, i32 %total, 1
  %with2 = insertvalue [6 x i32] %with1, i32 %passed, 2
  %with3 = insertvalue [6 x i32] %with2, i32 %loaded, 3
  %with4 = insertvalue [6 x i32] %with3, i32 %surplus, 4
  %with5 = insertvalue [6 x i32] %with4, i32 %missing, 5
  %results = getelementptr i32, ptr addrspace(1) %words, i32 1
  store [6 x i32] %with5, ptr addrspace(1) %results
  ret void
}
