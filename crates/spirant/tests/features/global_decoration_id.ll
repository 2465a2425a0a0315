; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpDecorateId %\d+ UniformId
@value = addrspace(1) global i32 0, !spirv.Decorations !0

!0 = !{!1}
!1 = !{i32 27, i32 2}
