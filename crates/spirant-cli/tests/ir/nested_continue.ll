; A `continue` from within two switches whose cases have a `break`. Mesa would still run %after.
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out) {
start:
  %seed = load i32, ptr addrspace(1) %out
  %n = and i32 %seed, 63
  %limit = add i32 %n, 120
  %total = getelementptr i32, ptr addrspace(1) %out, i32 1
  br label %head
head:
  %i = phi i32 [0, %start], [%next, %again], [%next, %end]
  %h = phi i32 [%seed, %start], [%h.again, %again], [%h.end, %end]
  %next = add i32 %i, 1
  %bit0 = trunc i32 %i to i1
  %low = urem i32 %i, 7
  %early = icmp ult i32 %low, 2
  %late = icmp ugt i32 %i, 100
  %more = icmp ult i32 %i, %limit
  br i1 %more, label %outer, label %done
outer:
  %third = urem i32 %i, 3
  switch i32 %third, label %end [i32 0, label %case i32 1, label %other]
other:
  %h.other = mul i32 %h, 3
  br label %end
case:
  br i1 %late, label %may.break, label %inner
may.break:
  %h.may = xor i32 %h, %i
  br i1 %early, label %end, label %inner
inner:
  %g = phi i32 [%h, %case], [%h.may, %may.break]
  %fifth = urem i32 %i, 5
  switch i32 %fifth, label %after [i32 0, label %inner.case i32 1, label %inner.other]
inner.other:
  %g.other = mul i32 %g, 5
  br label %after
inner.case:
  br i1 %bit0, label %inner.may.break, label %join
inner.may.break:
  %g.may = mul i32 %g, 9
  br i1 %early, label %after, label %join
join:
  %f = phi i32 [%g, %inner.case], [%g.may, %inner.may.break]
  br i1 %late, label %after, label %again
again:
  %h.again = mul i32 %f, 7
  br label %head
after:
  %e = phi i32 [%g, %inner], [%g.other, %inner.other], [%g.may, %inner.may.break], [%f, %join]
  %before = load i32, ptr addrspace(1) %total
  %sum = add i32 %e, %before
  store i32 %sum, ptr addrspace(1) %total
  br label %end
end:
  %d = phi i32 [%h, %outer], [%h.other, %other], [%h.may, %may.break], [%sum, %after]
  %turned = call i32 @llvm.fshl.i32(i32 %d, i32 %d, i32 5)
  %h.end = add i32 %turned, %i
  br label %head
done:
  store i32 %h, ptr addrspace(1) %out
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
