; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_global_variable_fpga_decorations
; VAL: skip spirv-val cannot parse InitMode
; WORDS: 262215 _ 6190 1
;
; `OpDecorate id InitMode 1`, which no tool can disassemble.
@flag = addrspace(1) global i32 7, !spirv.Decorations !0

!0 = !{!{i32 6190, i32 1}}
