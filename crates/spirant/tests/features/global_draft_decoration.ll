; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_global_variable_host_access
; HAS: OpDecorate %\d+ HostAccessINTEL ReadINTEL "flag"
;
; A number from the draft of the extension.
@flag = addrspace(1) global i32 0, !spirv.Decorations !0

!0 = !{!{i32 6147, i32 1, !"flag"}}
