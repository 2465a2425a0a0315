; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_global_variable_host_access
; ERROR: already knows a variable as `flag`
;
; The host finds a variable by its name.
@other = addrspace(1) global i32 0, !spirv.Decorations !0
@flag = addrspace(1) global i32 0, !spirv.Decorations !0

!0 = !{!{i32 6188, i32 1, !"flag"}}
