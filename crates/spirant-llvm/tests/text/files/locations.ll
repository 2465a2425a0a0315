; Locations keep their file, function and inlined-at chain. Variables are dropped.

define i32 @f(i32 %x) !dbg !2 {
    #dbg_value(!DIArgList(i32 %x, <2 x i8> <i8 1, i8 2>), !8, !DIExpression(DW_OP_LLVM_arg, 0), !5)
  call void @llvm.dbg.value(metadata i32 %x, metadata !8, metadata !DIExpression()), !dbg !5
  %a = add i32 %x, 1, !dbg !6
  %b = add i32 %a, 1, !dbg !DILocation(line: 21, column: 2, scope: !4, inlinedAt: !5)
  %c = add i32 %b, 1
  ret i32 %c, !dbg !7
}

!llvm.module.flags = !{!9}
!0 = !DIFile(filename: "src/caf\C3\A9 (1).rs", directory: "/home/me/", checksumkind: CSK_MD5, checksum: "00")
!1 = !DIFile(filename: "/lib/inner.rs", directory: "/home/me")
!2 = distinct !DISubprogram(name: "outer", linkageName: "f", scope: null, file: !0, line: 3, spFlags: DISPFlagDefinition | DISPFlagOptimized)
!3 = distinct !DISubprogram(name: "inner<u32>", file: !1, line: 20)
!4 = distinct !DILexicalBlock(scope: !3, file: !1, line: 21, column: 1)
!5 = distinct !DILocation(line: 4, column: 9, scope: !2)
!6 = !DILocation(line: 21, column: 2, scope: !4, inlinedAt: !5, atomGroup: 1, atomRank: 1)
!7 = !DILocation(line: 5, scope: !DILexicalBlockFile(scope: !2, file: !1, discriminator: 0))
!8 = !DILocalVariable(name: "x", arg: 1, scope: !2)
!9 = !{i32 2, !"Debug Info Version", i32 3}
