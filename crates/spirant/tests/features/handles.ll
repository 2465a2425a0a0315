; FLAGS: -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_cooperative_matrix
; COUNT 1: OpTypeImage %\d+ 2D 0 1 0 0 Unknown ReadOnly
; HAS: (%\d+) = OpTypeImage [\s\S]*?OpTypeSampledImage \1$
; HAS: OpTypePipe WriteOnly
; HAS: OpTypeQueue
; HAS: (%\d+) = OpTypeEvent[\s\S]*?OpConstantNull \1$[\s\S]*?OpPhi \1 [\s\S]*?OpLoad \1
;
; Handles are values like any other, and two spellings of one type are one type.
%Job = type { i32, target("spirv.Event") }

declare spir_func void @use(target("spirv.SampledImage", void, 1, 0, 1, 0, 0, 0, 0), target("spirv.Pipe", 1), target("spirv.Type", 37, 8, 8), target("spirv.Queue"), %Job)

define spir_func target("spirv.Event") @carry(target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 0) %image, target("spirv.Event") %given, i1 %first) {
entry:
  %slot = alloca %Job
  br i1 %first, label %join, label %other
other:
  br label %join
join:
  %event = phi target("spirv.Event") [ zeroinitializer, %entry ], [ %given, %other ]
  %job = insertvalue %Job zeroinitializer, target("spirv.Event") %event, 1
  store %Job %job, ptr %slot
  %again = load %Job, ptr %slot
  call spir_func void @use(target("spirv.SampledImage", void, 1, 0, 1, 0, 0, 0, 0) poison, target("spirv.Pipe", 1) poison, target("spirv.Type", 37, 8, 8) poison, target("spirv.Queue") poison, %Job %again)
  ret target("spirv.Event") %event
}
