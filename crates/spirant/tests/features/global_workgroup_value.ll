; FLAGS: -mtriple=spirv64-unknown-unknown
; ERROR: workgroup memory cannot have an initial value.*`prime`
;
; Its address leaves the function, so it cannot move.
@prime = internal addrspace(3) constant i32 2

define spir_func ptr addrspace(3) @address() {
  ret ptr addrspace(3) @prime
}
