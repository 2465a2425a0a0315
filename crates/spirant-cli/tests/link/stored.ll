; The source of the stored objects. Their results are the same in every release.
target triple = "spirv64-unknown-unknown"

%pair = type { i8, i32 }

@table = internal addrspace(2) constant [2 x %pair] [%pair { i8 1, i32 10 }, %pair { i8 2, i32 20 }]
@last = internal addrspace(2) constant ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @table, i64 12)

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func i32 @outside(i32)

define linkonce_odr spir_func { i32, i1 } @checked(i32 %x) {
  %both = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 1000000000)
  ret { i32, i1 } %both
}

define spir_kernel void @stored(ptr addrspace(1) %out, ptr addrspace(1) %total) !dbg !3 !reqd_work_group_size !6 {
start:
  %copy = alloca [2 x %pair]
  %id = call spir_func i64 @_Z13get_global_idj(i32 0), !dbg !4
  %at = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %id
  %x = load i32, ptr addrspace(1) %at
  call void @llvm.memcpy.p0.p2.i64(ptr align 4 %copy, ptr addrspace(2) align 4 @table, i64 16, i1 false)
  switch i32 %x, label %large [ i32 0, label %small
                                i32 1, label %small ]
small:
  %field = getelementptr [2 x %pair], ptr %copy, i32 0, i32 %x, i32 1
  %small.value = load i32, ptr %field
  br label %done
large:
  %both = call spir_func { i32, i1 } @checked(i32 %x), !dbg !5
  %over = extractvalue { i32, i1 } %both, 1
  %place = load ptr addrspace(2), ptr addrspace(2) @last
  %twenty = load i32, ptr addrspace(2) %place
  %real = uitofp i32 %x to float
  %down = call float @llvm.floor.f32(float %real)
  %lanes = insertelement <2 x float> <float 0.5, float 2.0>, float %down, i32 0
  %square = fmul <2 x float> %lanes, %lanes
  %first = extractelement <2 x float> %square, i32 0
  %whole = fptoui float %first to i32
  %large.value = select i1 %over, i32 %whole, i32 %twenty
  br label %done
done:
  %value = phi i32 [ %small.value, %small ], [ %large.value, %large ]
  %other = call spir_func i32 @outside(i32 %value)
  %turned = call i32 @llvm.fshl.i32(i32 %other, i32 %other, i32 1)
  store i32 %turned, ptr addrspace(1) %at
  %old = atomicrmw add ptr addrspace(1) %total, i32 %x monotonic
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "stored.cl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "stored", file: !1, line: 1, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 2, column: 3, scope: !3)
!5 = !DILocation(line: 4, column: 1, scope: !7, inlinedAt: !4)
!6 = !{i32 2, i32 1, i32 1}
!7 = distinct !DISubprogram(name: "inner", file: !1, line: 4, unit: !0, spFlags: DISPFlagDefinition)
