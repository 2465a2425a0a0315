; Addresses, casts, vectors and atomics, with 32-bit pointers.
target triple = "spirv32"

define ptr @addresses(ptr %p, i64 %i, i8 %j, <2 x i32> %v) {
  %a = getelementptr inbounds { i8, [4 x i64] }, ptr %p, i64 %i, i32 1, i8 %j
  %b = getelementptr nusw [3 x i16], ptr %a, i32 -1, i8 %j
  %same = getelementptr [3 x i16], ptr %b, i32 0, i32 0
  %each = getelementptr nuw i16, ptr %same, <2 x i32> %v
  %wide = ptrtoint ptr %b to i64
  %back = inttoptr i8 %j to ptr
  ret ptr inttoptr (i32 4 to ptr)
}

define <3 x float> @vectors(<2 x float> %v, <1 x float> %one, i32 %n) {
  %x = extractelement <1 x float> %one, i32 0
  %w = insertelement <2 x float> %v, float %x, i32 %n
  %sum = fadd fast <2 x float> %w, <float 1.0, float undef>
  %product = fmul nnan contract <2 x float> %sum, %sum
  %never = fcmp false <2 x float> %v, %w
  %r = shufflevector <2 x float> %product, <2 x float> splat (float 2.0), <3 x i32> <i32 1, i32 poison, i32 2>
  ret <3 x float> %r
}

define i1 @memory(ptr addrspace(1) %p, i8 %n) {
  %fixed = alloca i16, i32 3
  %varying = alloca <3 x i32>, i8 %n, align 32
  br label %later
later:
  %each_time = alloca i8
  %a = load atomic i32, ptr addrspace(1) %p syncscope("workgroup") acquire, align 4
  store atomic volatile i32 %a, ptr addrspace(1) %p monotonic, align 4
  %b = atomicrmw max ptr addrspace(1) %p, i32 1 syncscope("device") seq_cst
  %c = cmpxchg weak ptr addrspace(1) %p, i32 %a, i32 %b release acquire, align 4
  fence syncscope("singlethread") acq_rel
  store i8 %n, ptr %fixed, !nontemporal !{i32 1}
  %done = extractvalue { i32, i1 } %c, 1
  ret i1 %done
}
