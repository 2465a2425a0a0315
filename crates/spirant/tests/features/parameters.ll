; FLAGS: -mtriple=spirv64-unknown-unknown
; HAS: OpName (%\d+) "struct.Pair"[\s\S]*?\1 = OpTypeStruct %\d+ %\d+$[\s\S]*?OpFunctionParameter \1$
; HAS: OpName (%\d+) "struct.Pair"[\s\S]*?OpDecorate (%\d+) FuncParamAttr Sret[\s\S]*?(%\d+) = OpTypePointer Function \1$[\s\S]*?\2 = OpFunctionParameter \3$
; HAS: OpDecorate (%\d+) FuncParamAttr ByVal[\s\S]*?OpConstant %\d+ 3$[\s\S]*?\1 = OpFunctionParameter %\d+\s+%\d+ = OpLabel
; HAS: OpDecorate (%\d+) FuncParamAttr Sext[\s\S]*?(%\d+) = OpTypeInt 16[\s\S]*?\1 = OpFunctionParameter \2$
; HAS: OpDecorate (%\d+) FuncParamAttr Zext[\s\S]*?\1 = OpFunction %
; HAS: OpDecorate (%\d+) FuncParamAttr NoAlias\s+OpDecorate \1 FuncParamAttr NoCapture\s+OpDecorate \1 FuncParamAttr NoWrite\s+OpDecorate \1 Alignment 64\s+OpDecorate \1 MaxByteOffset 24
; COUNT 1: NoCapture
; NOT: OpDecorate %\d+ Alignment 32
;
; Decorations count parameters as the source does. A pointee that OpenCL would lay out otherwise
; keeps its size, and an explicit decoration replaces an attribute's.
target datalayout = "e-i64:32"

%struct.Pair = type { i32, float }
%struct.Tight = type { i32, i64 }

define spir_func zeroext i8 @mixed(%struct.Pair %pair, i16 signext %small, ptr addrspace(1) noalias captures(none) readonly align 32 dereferenceable(24) %from, ptr captures(address) %seen, ptr byval(%struct.Tight) %bytes) !spirv.ParameterDecorations !0 {
  ret i8 1
}

define spir_func void @give(ptr sret(%struct.Pair) %result) {
  ret void
}

!0 = !{!{}, !{}, !{!{i32 44, i32 64}}, !{}, !{}}
