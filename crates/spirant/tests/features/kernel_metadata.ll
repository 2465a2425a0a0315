; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpEntryPoint Kernel (%\d+) "tuned"[\s\S]*?OpExecutionMode \1 LocalSize 8 4 1
; HAS: OpEntryPoint Kernel (%\d+) "listed"[\s\S]*?OpExecutionMode \1 LocalSize 5 6 7
; HAS: OpEntryPoint Kernel (%\d+) "old"[\s\S]*?OpExecutionMode \1 LocalSize 9 1 1
; HAS: LocalSizeHint 2 1 1
; HAS: VecTypeHint 262149
; HAS: SubgroupSize 16
; COUNT 2: OpExecutionMode %\d+ DenormPreserve
; HAS: OpSource OpenCL_C 200000
; HAS: OpSourceExtension "cl_khr_fp16"
; HAS: OpDecorate (%\d+) Volatile[\s\S]*?(%\d+) = OpTypeVector %\d+ 4[\s\S]*?(%\d+) = OpTypePointer CrossWorkgroup \2$[\s\S]*?\1 = OpFunctionParameter \3$
; COUNT 1: FuncParamAttr NoAlias
; NOT: INTEL|ALTERA|ContractionOff
;
; The three ways to give a kernel its modes. The hints for FPGAs go with their extensions.
define spir_kernel void @tuned(ptr addrspace(1) %0, ptr addrspace(1) %1) !reqd_work_group_size !{i32 8, i32 4} !work_group_size_hint !{i32 2} !vec_type_hint !{<4 x float> poison, i32 0} !intel_reqd_sub_group_size !{i32 16} !max_work_group_size !{i32 64, i32 4, i32 1} !num_simd_work_items !{i32 2} !kernel_arg_base_type !{!"uint4*", !"float*"} !kernel_arg_type_qual !{!"restrict volatile", !"const"} !kernel_arg_buffer_location !{i32 -1, i32 3} {
  ret void
}

define spir_kernel void @listed() {
  ret void
}

define spir_kernel void @old() {
  ret void
}

!spirv.ExecutionMode = !{!0, !1, !2}
!opencl.kernels = !{!3}
!opencl.ocl.version = !{!4}
!opencl.used.extensions = !{!5}

!0 = !{ptr @listed, i32 17, i32 5, i32 6, i32 7}
!1 = !{ptr @listed, i32 4459, i32 32}
!2 = !{ptr @listed, i32 4459, i32 64}
!3 = !{ptr @old, !{!"reqd_work_group_size", i32 9, i32 1, i32 1}}
!4 = !{i32 2, i32 0}
!5 = !{!"cl_khr_fp16"}
