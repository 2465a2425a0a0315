; FLAGS: -mtriple=spirv64-unknown-unknown
; VAL:
; NOT: ColMajor|Patch|Stream|OpCapability (Matrix|Tessellation|GeometryStreams)
; WARNING: ColMajor
;
; Decorations that need one of the capabilities of shaders are left out.
target triple = "spirv64-unknown-unknown"

@flag = addrspace(1) global i32 0, !spirv.Decorations !0

!0 = !{!1, !2, !3}
!1 = !{i32 5}
!2 = !{i32 15}
!3 = !{i32 29, i32 1}
