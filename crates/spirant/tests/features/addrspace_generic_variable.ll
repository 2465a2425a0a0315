; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: generic address space
;
; Other modules would look for it in a storage class that holds no variable.
@shared = addrspace(4) global i32 0
