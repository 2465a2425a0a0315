; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpVariable %\d+ CrossWorkgroup
; NOT: OpVariable %\d+ (Generic|Function %)
; NOT: DeviceOnly
; COUNT 2: = OpVariable %\d+ Function
;
; Variables are in real storage classes, and seen through generic pointers. Space 5 is space 1
; here, and an `alloca` that runs once needs no extension.
@count = internal addrspace(4) global i32 0

declare spir_func void @take(ptr addrspace(4), ptr addrspace(4), ptr addrspace(1), ptr)

define spir_kernel void @pass(ptr addrspace(5) %device) {
  %own = alloca i32, addrspace(4)
  br label %next
next:
  %late = alloca [3 x i32]
  %global = addrspacecast ptr addrspace(5) %device to ptr addrspace(1)
  call spir_func void @take(ptr addrspace(4) @count, ptr addrspace(4) %own, ptr addrspace(1) %global, ptr %late)
  ret void
}
