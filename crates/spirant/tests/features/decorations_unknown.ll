; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: decoration 999999 is unknown.*`flag`
@flag = addrspace(1) global i32 0, !spirv.Decorations !0

!0 = !{!{i32 999999}}
