; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: decoration 6147 is unknown[\s\S]*6188
;
; A number from the draft of the extension.
@flag = addrspace(1) global i32 0, !spirv.Decorations !0

!0 = !{!{i32 6147, i32 1, !"flag"}}
