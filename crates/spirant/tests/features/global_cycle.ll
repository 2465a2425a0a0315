; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: `(first|second)` leads back to itself[\s\S]*set the pointer in a kernel
;
; SPIR-V declares each variable after all that its value names.
@first = addrspace(1) global ptr addrspace(1) @second
@second = addrspace(1) global ptr addrspace(1) @first
