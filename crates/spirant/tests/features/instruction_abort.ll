; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_abort,+SPV_KHR_poison_freeze
; HAS: (%\d+) = OpTypeInt 32[\s\S]*?(%\d+) = OpFreezeKHR \1 [\s\S]*?OpAbortKHR \1 \2$
; HAS: OpExtension "SPV_KHR_abort"
; COUNT 1: OpReturnValue
;
; Instructions that only the grammar knows. What follows an abort is never reached.
define spir_func i32 @check(i1 %ok, i32 %code) {
  br i1 %ok, label %done, label %fail
fail:
  %frozen = call i32 @_Z17__spirv_FreezeKHRi(i32 %code)
  call void @_Z16__spirv_AbortKHRIiEvT_(i32 %frozen)
  br label %done
done:
  %result = phi i32 [ 1, %0 ], [ 2, %fail ]
  ret i32 %result
}

declare i32 @_Z17__spirv_FreezeKHRi(i32)
declare void @_Z16__spirv_AbortKHRIiEvT_(i32)
