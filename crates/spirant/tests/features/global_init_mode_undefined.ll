; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_global_variable_fpga_decorations
; ERROR: InitMode needs an initial value on `flag`
;
; There is nothing to set it to.
@flag = addrspace(1) global i32 undef, !spirv.Decorations !0

!0 = !{!{i32 6190, i32 1}}
