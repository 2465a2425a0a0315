; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: SPV_INTEL_variable_length_array
;
; Each round has a variable of its own.
declare spir_func i1 @keep(ptr)

define spir_kernel void @grow() {
  br label %head
head:
  %node = alloca i32
  br label %latch
latch:
  %more = call spir_func i1 @keep(ptr %node)
  br i1 %more, label %head, label %done
done:
  ret void
}
