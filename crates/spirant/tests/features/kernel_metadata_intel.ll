; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_kernel_attributes,+SPV_INTEL_fpga_buffer_location
; HAS: MaxWorkgroupSizeINTEL 64 4 1
; HAS: NumSIMDWorkitemsINTEL 2
; COUNT 1: OpDecorate %\d+ BufferLocation(ALTERA|INTEL) 3$
;
; With their extensions, the hints for FPGAs stay.
define spir_kernel void @tuned(ptr addrspace(1) %0, ptr addrspace(1) %1) !reqd_work_group_size !{i32 8, i32 4} !work_group_size_hint !{i32 2} !vec_type_hint !{<4 x float> poison, i32 0} !intel_reqd_sub_group_size !{i32 16} !max_work_group_size !{i32 64, i32 4, i32 1} !num_simd_work_items !{i32 2} !kernel_arg_base_type !{!"uint4*", !"float*"} !kernel_arg_type_qual !{!"restrict volatile", !"const"} !kernel_arg_buffer_location !{i32 -1, i32 3} {
  ret void
}
