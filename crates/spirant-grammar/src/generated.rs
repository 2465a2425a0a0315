//! Made by `generate.py` from the Khronos grammars of SPIR-V 1.6 revision 7. Do not edit.
//!
//! The grammars: Copyright: 2014-2024 The Khronos Group Inc. License: MIT

use self::{Class as C, Kind as K};
use crate::table::Quantifier::{Any, One, Optional};
use crate::table::{Category, Entry, KindRow, Needs, Operand, Run as R, Table, operand as o};

/// A kind of operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Kind {
    ImageOperands, FPFastMathMode, SelectionControl, LoopControl, FunctionControl, MemorySemantics,
    MemoryAccess, KernelProfilingInfo, RayFlags, FragmentShadingRate, RawAccessChainOperands,
    SourceLanguage, ExecutionModel, AddressingModel, MemoryModel, ExecutionMode, StorageClass, Dim,
    SamplerAddressingMode, SamplerFilterMode, ImageFormat, ImageChannelOrder, ImageChannelDataType,
    FPRoundingMode, FPDenormMode, QuantizationModes, FPOperationMode, OverflowModes, LinkageType,
    AccessQualifier, HostAccessQualifier, FunctionParameterAttribute, Decoration, BuiltIn, Scope,
    GroupOperation, KernelEnqueueFlags, Capability, RayQueryIntersection,
    RayQueryCommittedIntersectionType, RayQueryCandidateIntersectionType, PackedVectorFormat,
    CooperativeMatrixOperands, CooperativeMatrixLayout, CooperativeMatrixUse,
    CooperativeMatrixReduce, TensorClampMode, TensorAddressingOperands, InitializationModeQualifier,
    LoadCacheControl, StoreCacheControl, NamedMaximumNumberOfRegisters,
    MatrixMultiplyAccumulateOperands, FPEncoding, CooperativeVectorMatrixLayout, ComponentType,
    GatherModes, IdResultType, IdResult, IdMemorySemantics, IdScope, IdRef, LiteralInteger,
    LiteralString, LiteralFloat, LiteralContextDependentNumber, LiteralExtInstInteger,
    LiteralSpecConstantOpInteger, PairLiteralIntegerIdRef, PairIdRefLiteralInteger, PairIdRefIdRef,
    TensorOperands, LegacyDebugInfoFlags, LegacyDebugBaseTypeAttributeEncoding,
    LegacyDebugCompositeType, LegacyDebugTypeQualifier, LegacyDebugOperation, OpenClDebugInfoFlags,
    OpenClDebugBaseTypeAttributeEncoding, OpenClDebugCompositeType, OpenClDebugTypeQualifier,
    OpenClDebugOperation, OpenClDebugImportedEntity, ShaderDebugInfoFlags,
    ShaderBuildIdentifierFlags, ShaderDebugBaseTypeAttributeEncoding, ShaderDebugCompositeType,
    ShaderDebugTypeQualifier, ShaderDebugOperation, ShaderDebugImportedEntity, KernelPropertyFlags,
}

/// The chapter of the specification that an instruction is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Class {
    Other, Miscellaneous, Debug, Annotation, Extension, ModeSetting, TypeDeclaration,
    ConstantCreation, Memory, Function, Image, Conversion, Composite, Arithmetic, Bit,
    RelationalAndLogical, Derivative, ControlFlow, Atomic, Primitive, Barrier, Group,
    DeviceSideEnqueue, Pipe, NonUniform, Tensor, Graph, Reserved,
}

/// An extended instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Set {
    OpenClStd, GlslStd450, DebugPrintf, DebugBreak, DebugInfo, OpenClDebugInfo100,
    ShaderDebugInfo100, ClspvReflection, VkspReflection, AmdGcnShader, AmdShaderBallot,
    AmdExplicitVertexParameter, AmdTrinaryMinMax, ArmMotionEngine100, Tosa,
}

pub(crate) const INSTRUCTIONS: Table = Table(R(0, 875), R(0, 930));

pub(crate) static KINDS: [KindRow; 91] = [
    KindRow(K::ImageOperands, R(21699, 13), Category::Mask, Table(R(875, 17), R(930, 21)), R(0, 0)),
    KindRow(K::FPFastMathMode, R(21821, 14), Category::Mask, Table(R(892, 9), R(951, 11)), R(0, 0)),
    KindRow(K::SelectionControl, R(21853, 16), Category::Mask, Table(R(901, 3), R(962, 3)), R(0, 0)),
    KindRow(K::LoopControl, R(22415, 11), Category::Mask, Table(R(904, 21), R(965, 31)), R(0, 0)),
    KindRow(K::FunctionControl, R(22474, 15), Category::Mask, Table(R(925, 6), R(996, 7)), R(0, 0)),
    KindRow(K::MemorySemantics, R(22735, 15), Category::Mask, Table(R(931, 15), R(1003, 19)), R(0, 0)),
    KindRow(K::MemoryAccess, R(22914, 12), Category::Mask, Table(R(946, 9), R(1022, 12)), R(0, 0)),
    KindRow(K::KernelProfilingInfo, R(22937, 19), Category::Mask, Table(R(955, 2), R(1034, 2)), R(0, 0)),
    KindRow(K::RayFlags, R(23220, 8), Category::Mask, Table(R(957, 12), R(1036, 14)), R(0, 0)),
    KindRow(K::FragmentShadingRate, R(23292, 19), Category::Mask, Table(R(969, 4), R(1050, 4)), R(0, 0)),
    KindRow(K::RawAccessChainOperands, R(23357, 22), Category::Mask, Table(R(973, 3), R(1054, 3)), R(0, 0)),
    KindRow(K::SourceLanguage, R(23472, 14), Category::Value, Table(R(976, 16), R(1057, 16)), R(0, 0)),
    KindRow(K::ExecutionModel, R(23732, 14), Category::Value, Table(R(992, 17), R(1073, 23)), R(0, 0)),
    KindRow(K::AddressingModel, R(23886, 15), Category::Value, Table(R(1009, 4), R(1096, 5)), R(0, 0)),
    KindRow(K::MemoryModel, R(97, 11), Category::Value, Table(R(1013, 4), R(1101, 5)), R(0, 0)),
    KindRow(K::ExecutionMode, R(118, 13), Category::Value, Table(R(1017, 99), R(1106, 104)), R(0, 0)),
    KindRow(K::StorageClass, R(26941, 12), Category::Value, Table(R(1116, 29), R(1210, 38)), R(0, 0)),
    KindRow(K::Dim, R(27000, 3), Category::Value, Table(R(1145, 8), R(1248, 8)), R(0, 0)),
    KindRow(K::SamplerAddressingMode, R(27039, 21), Category::Value, Table(R(1153, 5), R(1256, 5)), R(0, 0)),
    KindRow(K::SamplerFilterMode, R(27073, 17), Category::Value, Table(R(1158, 2), R(1261, 2)), R(0, 0)),
    KindRow(K::ImageFormat, R(27334, 11), Category::Value, Table(R(1160, 42), R(1263, 42)), R(0, 0)),
    KindRow(K::ImageChannelOrder, R(27433, 17), Category::Value, Table(R(1202, 20), R(1305, 20)), R(0, 0)),
    KindRow(K::ImageChannelDataType, R(27794, 20), Category::Value, Table(R(1222, 26), R(1325, 26)), R(0, 0)),
    KindRow(K::FPRoundingMode, R(27826, 14), Category::Value, Table(R(1248, 4), R(1351, 4)), R(0, 0)),
    KindRow(K::FPDenormMode, R(27859, 12), Category::Value, Table(R(1252, 2), R(1355, 2)), R(0, 0)),
    KindRow(K::QuantizationModes, R(27931, 17), Category::Value, Table(R(1254, 8), R(1357, 8)), R(0, 0)),
    KindRow(K::FPOperationMode, R(27955, 15), Category::Value, Table(R(1262, 2), R(1365, 2)), R(0, 0)),
    KindRow(K::OverflowModes, R(27992, 13), Category::Value, Table(R(1264, 4), R(1367, 4)), R(0, 0)),
    KindRow(K::LinkageType, R(28055, 11), Category::Value, Table(R(1268, 4), R(1371, 4)), R(0, 0)),
    KindRow(K::AccessQualifier, R(28092, 15), Category::Value, Table(R(1272, 3), R(1375, 3)), R(0, 0)),
    KindRow(K::HostAccessQualifier, R(28149, 19), Category::Value, Table(R(1275, 4), R(1378, 4)), R(0, 0)),
    KindRow(K::FunctionParameterAttribute, R(28259, 26), Category::Value, Table(R(1279, 9), R(1382, 10)), R(0, 0)),
    KindRow(K::Decoration, R(31929, 10), Category::Value, Table(R(1288, 151), R(1392, 199)), R(0, 0)),
    KindRow(K::BuiltIn, R(28389, 7), Category::Value, Table(R(1439, 128), R(1591, 150)), R(0, 0)),
    KindRow(K::Scope, R(34773, 5), Category::Value, Table(R(1567, 7), R(1741, 8)), R(0, 0)),
    KindRow(K::GroupOperation, R(34973, 14), Category::Value, Table(R(1574, 7), R(1749, 10)), R(0, 0)),
    KindRow(K::KernelEnqueueFlags, R(35016, 18), Category::Value, Table(R(1581, 3), R(1759, 3)), R(0, 0)),
    KindRow(K::Capability, R(131, 10), Category::Value, Table(R(1584, 301), R(1762, 353)), R(0, 0)),
    KindRow(K::RayQueryIntersection, R(46207, 20), Category::Value, Table(R(1885, 2), R(2115, 2)), R(0, 0)),
    KindRow(K::RayQueryCommittedIntersectionType, R(46344, 33), Category::Value, Table(R(1887, 3), R(2117, 3)), R(0, 0)),
    KindRow(K::RayQueryCandidateIntersectionType, R(46453, 33), Category::Value, Table(R(1890, 2), R(2120, 2)), R(0, 0)),
    KindRow(K::PackedVectorFormat, R(46538, 18), Category::Value, Table(R(1892, 1), R(2122, 2)), R(0, 0)),
    KindRow(K::CooperativeMatrixOperands, R(46690, 25), Category::Mask, Table(R(1893, 6), R(2124, 6)), R(0, 0)),
    KindRow(K::CooperativeMatrixLayout, R(46791, 23), Category::Value, Table(R(1899, 4), R(2130, 4)), R(0, 0)),
    KindRow(K::CooperativeMatrixUse, R(46854, 20), Category::Value, Table(R(1903, 3), R(2134, 3)), R(0, 0)),
    KindRow(K::CooperativeMatrixReduce, R(46886, 23), Category::Mask, Table(R(1906, 3), R(2137, 3)), R(0, 0)),
    KindRow(K::TensorClampMode, R(46918, 15), Category::Value, Table(R(1909, 5), R(2140, 5)), R(0, 0)),
    KindRow(K::TensorAddressingOperands, R(46969, 24), Category::Mask, Table(R(1914, 4), R(2145, 4)), R(0, 0)),
    KindRow(K::InitializationModeQualifier, R(47093, 27), Category::Value, Table(R(1918, 2), R(2149, 4)), R(0, 0)),
    KindRow(K::LoadCacheControl, R(47198, 16), Category::Value, Table(R(1920, 5), R(2153, 5)), R(0, 0)),
    KindRow(K::StoreCacheControl, R(47245, 17), Category::Value, Table(R(1925, 4), R(2158, 4)), R(0, 0)),
    KindRow(K::NamedMaximumNumberOfRegisters, R(47271, 29), Category::Value, Table(R(1929, 1), R(2162, 1)), R(0, 0)),
    KindRow(K::MatrixMultiplyAccumulateOperands, R(47623, 32), Category::Mask, Table(R(1930, 15), R(2163, 15)), R(0, 0)),
    KindRow(K::FPEncoding, R(47731, 10), Category::Value, Table(R(1945, 8), R(2178, 8)), R(0, 0)),
    KindRow(K::CooperativeVectorMatrixLayout, R(47801, 29), Category::Value, Table(R(1953, 4), R(2186, 4)), R(0, 0)),
    KindRow(K::ComponentType, R(48027, 13), Category::Value, Table(R(1957, 15), R(2190, 15)), R(0, 0)),
    KindRow(K::GatherModes, R(48088, 11), Category::Value, Table(R(1972, 4), R(2205, 4)), R(0, 0)),
    KindRow(K::IdResultType, R(48099, 12), Category::Id, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::IdResult, R(48111, 8), Category::Id, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::IdMemorySemantics, R(48119, 17), Category::Id, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::IdScope, R(48136, 7), Category::Id, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::IdRef, R(48143, 5), Category::Id, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::LiteralInteger, R(48148, 14), Category::Literal, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::LiteralString, R(48162, 13), Category::Literal, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::LiteralFloat, R(48175, 12), Category::Literal, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::LiteralContextDependentNumber, R(48187, 29), Category::Literal, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::LiteralExtInstInteger, R(48216, 21), Category::Literal, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::LiteralSpecConstantOpInteger, R(48237, 28), Category::Literal, Table(R(1976, 0), R(2209, 0)), R(0, 0)),
    KindRow(K::PairLiteralIntegerIdRef, R(48265, 23), Category::Pair, Table(R(1976, 0), R(2209, 0)), R(810, 2)),
    KindRow(K::PairIdRefLiteralInteger, R(48288, 23), Category::Pair, Table(R(1976, 0), R(2209, 0)), R(228, 2)),
    KindRow(K::PairIdRefIdRef, R(48311, 14), Category::Pair, Table(R(1976, 0), R(2209, 0)), R(299, 2)),
    KindRow(K::TensorOperands, R(48429, 14), Category::Mask, Table(R(1976, 6), R(2209, 6)), R(0, 0)),
    KindRow(K::LegacyDebugInfoFlags, R(50486, 20), Category::Mask, Table(R(2227, 16), R(2460, 16)), R(0, 0)),
    KindRow(K::LegacyDebugBaseTypeAttributeEncoding, R(50567, 36), Category::Value, Table(R(2243, 8), R(2476, 8)), R(0, 0)),
    KindRow(K::LegacyDebugCompositeType, R(50622, 24), Category::Value, Table(R(2251, 3), R(2484, 3)), R(0, 0)),
    KindRow(K::LegacyDebugTypeQualifier, R(50679, 24), Category::Value, Table(R(2254, 3), R(2487, 3)), R(0, 0)),
    KindRow(K::LegacyDebugOperation, R(50761, 20), Category::Value, Table(R(2257, 9), R(2490, 9)), R(0, 0)),
    KindRow(K::OpenClDebugInfoFlags, R(51435, 20), Category::Mask, Table(R(2300, 19), R(2533, 19)), R(0, 0)),
    KindRow(K::OpenClDebugBaseTypeAttributeEncoding, R(51455, 36), Category::Value, Table(R(2319, 8), R(2552, 8)), R(0, 0)),
    KindRow(K::OpenClDebugCompositeType, R(51491, 24), Category::Value, Table(R(2327, 3), R(2560, 3)), R(0, 0)),
    KindRow(K::OpenClDebugTypeQualifier, R(51525, 24), Category::Value, Table(R(2330, 4), R(2563, 4)), R(0, 0)),
    KindRow(K::OpenClDebugOperation, R(51549, 20), Category::Value, Table(R(2334, 10), R(2567, 10)), R(0, 0)),
    KindRow(K::OpenClDebugImportedEntity, R(51602, 25), Category::Value, Table(R(2344, 2), R(2577, 2)), R(0, 0)),
    KindRow(K::ShaderDebugInfoFlags, R(51718, 20), Category::Mask, Table(R(2383, 20), R(2616, 20)), R(0, 0)),
    KindRow(K::ShaderBuildIdentifierFlags, R(51766, 26), Category::Mask, Table(R(2403, 1), R(2636, 1)), R(0, 0)),
    KindRow(K::ShaderDebugBaseTypeAttributeEncoding, R(51792, 36), Category::Value, Table(R(2404, 8), R(2637, 8)), R(0, 0)),
    KindRow(K::ShaderDebugCompositeType, R(51828, 24), Category::Value, Table(R(2412, 3), R(2645, 3)), R(0, 0)),
    KindRow(K::ShaderDebugTypeQualifier, R(51852, 24), Category::Value, Table(R(2415, 4), R(2648, 4)), R(0, 0)),
    KindRow(K::ShaderDebugOperation, R(51876, 20), Category::Value, Table(R(2419, 10), R(2652, 10)), R(0, 0)),
    KindRow(K::ShaderDebugImportedEntity, R(51896, 25), Category::Value, Table(R(2429, 2), R(2662, 2)), R(0, 0)),
    KindRow(K::KernelPropertyFlags, R(52094, 19), Category::Mask, Table(R(2475, 2), R(2708, 2)), R(0, 0)),
];

pub(crate) static SETS: [(Set, R, Table); 15] = [
    (Set::OpenClStd, R(49584, 10), Table(R(1982, 162), R(2215, 162))),
    (Set::GlslStd450, R(50184, 12), Table(R(2144, 81), R(2377, 81))),
    (Set::DebugPrintf, R(50207, 23), Table(R(2225, 1), R(2458, 1))),
    (Set::DebugBreak, R(50240, 22), Table(R(2226, 1), R(2459, 1))),
    (Set::DebugInfo, R(51369, 9), Table(R(2266, 34), R(2499, 34))),
    (Set::OpenClDebugInfo100, R(51673, 20), Table(R(2346, 37), R(2579, 37))),
    (Set::ShaderDebugInfo100, R(52050, 32), Table(R(2431, 44), R(2664, 44))),
    (Set::ClspvReflection, R(53141, 28), Table(R(2477, 42), R(2710, 42))),
    (Set::VkspReflection, R(53297, 27), Table(R(2519, 8), R(2752, 8))),
    (Set::AmdGcnShader, R(53340, 18), Table(R(2527, 3), R(2760, 3))),
    (Set::AmdShaderBallot, R(6659, 21), Table(R(2530, 4), R(2763, 4))),
    (Set::AmdExplicitVertexParameter, R(28915, 40), Table(R(2534, 1), R(2767, 1))),
    (Set::AmdTrinaryMinMax, R(53485, 29), Table(R(2535, 9), R(2768, 9))),
    (Set::ArmMotionEngine100, R(53604, 20), Table(R(2544, 3), R(2777, 3))),
    (Set::Tosa, R(54126, 13), Table(R(2547, 66), R(2780, 66))),
];

pub(crate) static ENTRIES: [Entry; 2613] = [
    Entry(0, R(0, 3), R(0, 0), 0, C::Miscellaneous), // Nop
    Entry(1, R(3, 5), R(0, 2), 0, C::Miscellaneous), // Undef
    Entry(2, R(8, 15), R(2, 1), 0, C::Debug), // SourceContinued
    Entry(3, R(23, 6), R(3, 4), 0, C::Debug), // Source
    Entry(4, R(29, 15), R(2, 1), 0, C::Debug), // SourceExtension
    Entry(5, R(44, 4), R(7, 2), 0, C::Debug), // Name
    Entry(6, R(48, 10), R(9, 3), 0, C::Debug), // MemberName
    Entry(7, R(58, 6), R(12, 2), 0, C::Debug), // String
    Entry(8, R(64, 4), R(14, 3), 0, C::Debug), // Line
    Entry(10, R(68, 9), R(2, 1), 0, C::Extension), // Extension
    Entry(11, R(77, 13), R(12, 2), 0, C::Extension), // ExtInstImport
    Entry(12, R(90, 7), R(17, 5), 0, C::Extension), // ExtInst
    Entry(14, R(97, 11), R(22, 2), 0, C::ModeSetting), // MemoryModel
    Entry(15, R(108, 10), R(24, 4), 0, C::ModeSetting), // EntryPoint
    Entry(16, R(118, 13), R(28, 2), 0, C::ModeSetting), // ExecutionMode
    Entry(17, R(131, 10), R(30, 1), 0, C::ModeSetting), // Capability
    Entry(19, R(141, 8), R(31, 1), 0, C::TypeDeclaration), // TypeVoid
    Entry(20, R(149, 8), R(31, 1), 0, C::TypeDeclaration), // TypeBool
    Entry(21, R(157, 7), R(32, 3), 0, C::TypeDeclaration), // TypeInt
    Entry(22, R(164, 9), R(35, 3), 0, C::TypeDeclaration), // TypeFloat
    Entry(23, R(173, 10), R(38, 3), 0, C::TypeDeclaration), // TypeVector
    Entry(24, R(183, 10), R(38, 3), 1, C::TypeDeclaration), // TypeMatrix
    Entry(25, R(193, 9), R(41, 9), 0, C::TypeDeclaration), // TypeImage
    Entry(26, R(202, 11), R(31, 1), 0, C::TypeDeclaration), // TypeSampler
    Entry(27, R(213, 16), R(50, 2), 0, C::TypeDeclaration), // TypeSampledImage
    Entry(28, R(229, 9), R(52, 3), 0, C::TypeDeclaration), // TypeArray
    Entry(29, R(238, 16), R(50, 2), 2, C::TypeDeclaration), // TypeRuntimeArray
    Entry(30, R(254, 10), R(55, 2), 0, C::TypeDeclaration), // TypeStruct
    Entry(31, R(264, 10), R(12, 2), 3, C::TypeDeclaration), // TypeOpaque
    Entry(32, R(274, 11), R(57, 3), 0, C::TypeDeclaration), // TypePointer
    Entry(33, R(285, 12), R(60, 3), 0, C::TypeDeclaration), // TypeFunction
    Entry(34, R(297, 9), R(31, 1), 3, C::TypeDeclaration), // TypeEvent
    Entry(35, R(306, 15), R(31, 1), 4, C::TypeDeclaration), // TypeDeviceEvent
    Entry(36, R(321, 13), R(31, 1), 5, C::TypeDeclaration), // TypeReserveId
    Entry(37, R(334, 9), R(31, 1), 4, C::TypeDeclaration), // TypeQueue
    Entry(38, R(343, 8), R(63, 2), 5, C::TypeDeclaration), // TypePipe
    Entry(39, R(351, 18), R(65, 2), 6, C::TypeDeclaration), // TypeForwardPointer
    Entry(41, R(369, 12), R(0, 2), 0, C::ConstantCreation), // ConstantTrue
    Entry(42, R(381, 13), R(0, 2), 0, C::ConstantCreation), // ConstantFalse
    Entry(43, R(394, 8), R(67, 3), 0, C::ConstantCreation), // Constant
    Entry(44, R(402, 17), R(70, 3), 0, C::ConstantCreation), // ConstantComposite
    Entry(45, R(419, 15), R(73, 5), 7, C::ConstantCreation), // ConstantSampler
    Entry(46, R(434, 12), R(0, 2), 0, C::ConstantCreation), // ConstantNull
    Entry(48, R(446, 16), R(0, 2), 0, C::ConstantCreation), // SpecConstantTrue
    Entry(49, R(462, 17), R(0, 2), 0, C::ConstantCreation), // SpecConstantFalse
    Entry(50, R(479, 12), R(67, 3), 0, C::ConstantCreation), // SpecConstant
    Entry(51, R(491, 21), R(70, 3), 0, C::ConstantCreation), // SpecConstantComposite
    Entry(52, R(512, 14), R(78, 3), 0, C::ConstantCreation), // SpecConstantOp
    Entry(54, R(526, 8), R(81, 4), 0, C::Function), // Function
    Entry(55, R(534, 17), R(0, 2), 0, C::Function), // FunctionParameter
    Entry(56, R(551, 11), R(0, 0), 0, C::Function), // FunctionEnd
    Entry(57, R(562, 12), R(85, 4), 0, C::Function), // FunctionCall
    Entry(59, R(574, 8), R(89, 4), 0, C::Memory), // Variable
    Entry(60, R(582, 17), R(93, 5), 0, C::Memory), // ImageTexelPointer
    Entry(61, R(599, 4), R(98, 4), 0, C::Memory), // Load
    Entry(62, R(603, 5), R(102, 3), 0, C::Memory), // Store
    Entry(63, R(608, 10), R(105, 4), 0, C::Memory), // CopyMemory
    Entry(64, R(618, 15), R(109, 5), 8, C::Memory), // CopyMemorySized
    Entry(65, R(633, 11), R(85, 4), 0, C::Memory), // AccessChain
    Entry(66, R(644, 19), R(85, 4), 0, C::Memory), // InBoundsAccessChain
    Entry(67, R(663, 14), R(114, 5), 9, C::Memory), // PtrAccessChain
    Entry(68, R(677, 11), R(119, 4), 2, C::Memory), // ArrayLength
    Entry(69, R(688, 22), R(123, 3), 3, C::Memory), // GenericPtrMemSemantics
    Entry(70, R(710, 22), R(114, 5), 10, C::Memory), // InBoundsPtrAccessChain
    Entry(71, R(732, 8), R(126, 2), 0, C::Annotation), // Decorate
    Entry(72, R(740, 14), R(128, 3), 0, C::Annotation), // MemberDecorate
    Entry(73, R(754, 15), R(31, 1), 0, C::Annotation), // DecorationGroup
    Entry(74, R(769, 13), R(131, 2), 0, C::Annotation), // GroupDecorate
    Entry(75, R(782, 19), R(133, 2), 0, C::Annotation), // GroupMemberDecorate
    Entry(77, R(801, 20), R(135, 4), 0, C::Composite), // VectorExtractDynamic
    Entry(78, R(821, 19), R(93, 5), 0, C::Composite), // VectorInsertDynamic
    Entry(79, R(840, 13), R(139, 5), 0, C::Composite), // VectorShuffle
    Entry(80, R(853, 18), R(70, 3), 0, C::Composite), // CompositeConstruct
    Entry(81, R(871, 16), R(144, 4), 0, C::Composite), // CompositeExtract
    Entry(82, R(887, 15), R(139, 5), 0, C::Composite), // CompositeInsert
    Entry(83, R(902, 10), R(123, 3), 0, C::Composite), // CopyObject
    Entry(84, R(912, 9), R(123, 3), 1, C::Composite), // Transpose
    Entry(86, R(921, 12), R(135, 4), 0, C::Image), // SampledImage
    Entry(87, R(933, 22), R(148, 5), 2, C::Image), // ImageSampleImplicitLod
    Entry(88, R(955, 22), R(153, 5), 0, C::Image), // ImageSampleExplicitLod
    Entry(89, R(977, 26), R(158, 6), 2, C::Image), // ImageSampleDrefImplicitLod
    Entry(90, R(1003, 26), R(164, 6), 2, C::Image), // ImageSampleDrefExplicitLod
    Entry(91, R(1029, 26), R(148, 5), 2, C::Image), // ImageSampleProjImplicitLod
    Entry(92, R(1055, 26), R(153, 5), 2, C::Image), // ImageSampleProjExplicitLod
    Entry(93, R(1081, 30), R(158, 6), 2, C::Image), // ImageSampleProjDrefImplicitLod
    Entry(94, R(1111, 30), R(164, 6), 2, C::Image), // ImageSampleProjDrefExplicitLod
    Entry(95, R(1141, 10), R(148, 5), 0, C::Image), // ImageFetch
    Entry(96, R(1151, 11), R(158, 6), 2, C::Image), // ImageGather
    Entry(97, R(1162, 15), R(158, 6), 2, C::Image), // ImageDrefGather
    Entry(98, R(1177, 9), R(148, 5), 0, C::Image), // ImageRead
    Entry(99, R(1186, 10), R(170, 4), 0, C::Image), // ImageWrite
    Entry(100, R(1196, 5), R(123, 3), 0, C::Image), // Image
    Entry(101, R(1201, 16), R(123, 3), 3, C::Image), // ImageQueryFormat
    Entry(102, R(1217, 15), R(123, 3), 3, C::Image), // ImageQueryOrder
    Entry(103, R(1232, 17), R(135, 4), 11, C::Image), // ImageQuerySizeLod
    Entry(104, R(1249, 14), R(123, 3), 11, C::Image), // ImageQuerySize
    Entry(105, R(1263, 13), R(135, 4), 12, C::Image), // ImageQueryLod
    Entry(106, R(1276, 16), R(123, 3), 11, C::Image), // ImageQueryLevels
    Entry(107, R(1292, 17), R(123, 3), 11, C::Image), // ImageQuerySamples
    Entry(109, R(1309, 11), R(123, 3), 0, C::Conversion), // ConvertFToU
    Entry(110, R(1320, 11), R(123, 3), 0, C::Conversion), // ConvertFToS
    Entry(111, R(1331, 11), R(123, 3), 0, C::Conversion), // ConvertSToF
    Entry(112, R(1342, 11), R(123, 3), 0, C::Conversion), // ConvertUToF
    Entry(113, R(1353, 8), R(123, 3), 0, C::Conversion), // UConvert
    Entry(114, R(1361, 8), R(123, 3), 0, C::Conversion), // SConvert
    Entry(115, R(1369, 8), R(123, 3), 0, C::Conversion), // FConvert
    Entry(116, R(1377, 13), R(123, 3), 2, C::Conversion), // QuantizeToF16
    Entry(117, R(1390, 13), R(123, 3), 6, C::Conversion), // ConvertPtrToU
    Entry(118, R(1403, 14), R(123, 3), 3, C::Conversion), // SatConvertSToU
    Entry(119, R(1417, 14), R(123, 3), 3, C::Conversion), // SatConvertUToS
    Entry(120, R(1431, 13), R(123, 3), 6, C::Conversion), // ConvertUToPtr
    Entry(121, R(1444, 16), R(123, 3), 3, C::Conversion), // PtrCastToGeneric
    Entry(122, R(1460, 16), R(123, 3), 3, C::Conversion), // GenericCastToPtr
    Entry(123, R(1476, 24), R(174, 4), 3, C::Conversion), // GenericCastToPtrExplicit
    Entry(124, R(1500, 7), R(123, 3), 0, C::Conversion), // Bitcast
    Entry(126, R(1507, 7), R(123, 3), 0, C::Arithmetic), // SNegate
    Entry(127, R(1514, 7), R(123, 3), 0, C::Arithmetic), // FNegate
    Entry(128, R(1521, 4), R(135, 4), 0, C::Arithmetic), // IAdd
    Entry(129, R(1525, 4), R(135, 4), 0, C::Arithmetic), // FAdd
    Entry(130, R(1529, 4), R(135, 4), 0, C::Arithmetic), // ISub
    Entry(131, R(1533, 4), R(135, 4), 0, C::Arithmetic), // FSub
    Entry(132, R(1537, 4), R(135, 4), 0, C::Arithmetic), // IMul
    Entry(133, R(1541, 4), R(135, 4), 0, C::Arithmetic), // FMul
    Entry(134, R(1545, 4), R(135, 4), 0, C::Arithmetic), // UDiv
    Entry(135, R(1549, 4), R(135, 4), 0, C::Arithmetic), // SDiv
    Entry(136, R(1553, 4), R(135, 4), 0, C::Arithmetic), // FDiv
    Entry(137, R(1557, 4), R(135, 4), 0, C::Arithmetic), // UMod
    Entry(138, R(1561, 4), R(135, 4), 0, C::Arithmetic), // SRem
    Entry(139, R(1565, 4), R(135, 4), 0, C::Arithmetic), // SMod
    Entry(140, R(1569, 4), R(135, 4), 0, C::Arithmetic), // FRem
    Entry(141, R(1573, 4), R(135, 4), 0, C::Arithmetic), // FMod
    Entry(142, R(1577, 17), R(135, 4), 0, C::Arithmetic), // VectorTimesScalar
    Entry(143, R(1594, 17), R(135, 4), 1, C::Arithmetic), // MatrixTimesScalar
    Entry(144, R(1611, 17), R(135, 4), 1, C::Arithmetic), // VectorTimesMatrix
    Entry(145, R(1628, 17), R(135, 4), 1, C::Arithmetic), // MatrixTimesVector
    Entry(146, R(1645, 17), R(135, 4), 1, C::Arithmetic), // MatrixTimesMatrix
    Entry(147, R(1662, 12), R(135, 4), 1, C::Arithmetic), // OuterProduct
    Entry(148, R(1674, 3), R(135, 4), 0, C::Arithmetic), // Dot
    Entry(149, R(1677, 9), R(135, 4), 0, C::Arithmetic), // IAddCarry
    Entry(150, R(1686, 10), R(135, 4), 0, C::Arithmetic), // ISubBorrow
    Entry(151, R(1696, 12), R(135, 4), 0, C::Arithmetic), // UMulExtended
    Entry(152, R(1708, 12), R(135, 4), 0, C::Arithmetic), // SMulExtended
    Entry(154, R(1720, 3), R(123, 3), 0, C::RelationalAndLogical), // Any
    Entry(155, R(1723, 3), R(123, 3), 0, C::RelationalAndLogical), // All
    Entry(156, R(1726, 5), R(123, 3), 0, C::RelationalAndLogical), // IsNan
    Entry(157, R(1731, 5), R(123, 3), 0, C::RelationalAndLogical), // IsInf
    Entry(158, R(1736, 8), R(123, 3), 3, C::RelationalAndLogical), // IsFinite
    Entry(159, R(1744, 8), R(123, 3), 3, C::RelationalAndLogical), // IsNormal
    Entry(160, R(1752, 10), R(123, 3), 3, C::RelationalAndLogical), // SignBitSet
    Entry(161, R(1762, 13), R(135, 4), 13, C::RelationalAndLogical), // LessOrGreater
    Entry(162, R(1775, 7), R(135, 4), 3, C::RelationalAndLogical), // Ordered
    Entry(163, R(1782, 9), R(135, 4), 3, C::RelationalAndLogical), // Unordered
    Entry(164, R(1791, 12), R(135, 4), 0, C::RelationalAndLogical), // LogicalEqual
    Entry(165, R(1803, 15), R(135, 4), 0, C::RelationalAndLogical), // LogicalNotEqual
    Entry(166, R(1818, 9), R(135, 4), 0, C::RelationalAndLogical), // LogicalOr
    Entry(167, R(1827, 10), R(135, 4), 0, C::RelationalAndLogical), // LogicalAnd
    Entry(168, R(1837, 10), R(123, 3), 0, C::RelationalAndLogical), // LogicalNot
    Entry(169, R(1847, 6), R(93, 5), 0, C::RelationalAndLogical), // Select
    Entry(170, R(1853, 6), R(135, 4), 0, C::RelationalAndLogical), // IEqual
    Entry(171, R(1859, 9), R(135, 4), 0, C::RelationalAndLogical), // INotEqual
    Entry(172, R(1868, 12), R(135, 4), 0, C::RelationalAndLogical), // UGreaterThan
    Entry(173, R(1880, 12), R(135, 4), 0, C::RelationalAndLogical), // SGreaterThan
    Entry(174, R(1892, 17), R(135, 4), 0, C::RelationalAndLogical), // UGreaterThanEqual
    Entry(175, R(1909, 17), R(135, 4), 0, C::RelationalAndLogical), // SGreaterThanEqual
    Entry(176, R(1926, 9), R(135, 4), 0, C::RelationalAndLogical), // ULessThan
    Entry(177, R(1935, 9), R(135, 4), 0, C::RelationalAndLogical), // SLessThan
    Entry(178, R(1944, 14), R(135, 4), 0, C::RelationalAndLogical), // ULessThanEqual
    Entry(179, R(1958, 14), R(135, 4), 0, C::RelationalAndLogical), // SLessThanEqual
    Entry(180, R(1972, 9), R(135, 4), 0, C::RelationalAndLogical), // FOrdEqual
    Entry(181, R(1981, 11), R(135, 4), 0, C::RelationalAndLogical), // FUnordEqual
    Entry(182, R(1992, 12), R(135, 4), 0, C::RelationalAndLogical), // FOrdNotEqual
    Entry(183, R(2004, 14), R(135, 4), 0, C::RelationalAndLogical), // FUnordNotEqual
    Entry(184, R(2018, 12), R(135, 4), 0, C::RelationalAndLogical), // FOrdLessThan
    Entry(185, R(2030, 14), R(135, 4), 0, C::RelationalAndLogical), // FUnordLessThan
    Entry(186, R(2044, 15), R(135, 4), 0, C::RelationalAndLogical), // FOrdGreaterThan
    Entry(187, R(2059, 17), R(135, 4), 0, C::RelationalAndLogical), // FUnordGreaterThan
    Entry(188, R(2076, 17), R(135, 4), 0, C::RelationalAndLogical), // FOrdLessThanEqual
    Entry(189, R(2093, 19), R(135, 4), 0, C::RelationalAndLogical), // FUnordLessThanEqual
    Entry(190, R(2112, 20), R(135, 4), 0, C::RelationalAndLogical), // FOrdGreaterThanEqual
    Entry(191, R(2132, 22), R(135, 4), 0, C::RelationalAndLogical), // FUnordGreaterThanEqual
    Entry(194, R(2154, 17), R(135, 4), 0, C::Bit), // ShiftRightLogical
    Entry(195, R(2171, 20), R(135, 4), 0, C::Bit), // ShiftRightArithmetic
    Entry(196, R(2191, 16), R(135, 4), 0, C::Bit), // ShiftLeftLogical
    Entry(197, R(2207, 9), R(135, 4), 0, C::Bit), // BitwiseOr
    Entry(198, R(2216, 10), R(135, 4), 0, C::Bit), // BitwiseXor
    Entry(199, R(2226, 10), R(135, 4), 0, C::Bit), // BitwiseAnd
    Entry(200, R(2236, 3), R(123, 3), 0, C::Bit), // Not
    Entry(201, R(2239, 14), R(178, 6), 14, C::Bit), // BitFieldInsert
    Entry(202, R(2253, 16), R(93, 5), 14, C::Bit), // BitFieldSExtract
    Entry(203, R(2269, 16), R(93, 5), 14, C::Bit), // BitFieldUExtract
    Entry(204, R(2285, 10), R(123, 3), 14, C::Bit), // BitReverse
    Entry(205, R(2295, 8), R(123, 3), 0, C::Bit), // BitCount
    Entry(207, R(2303, 4), R(123, 3), 2, C::Derivative), // DPdx
    Entry(208, R(2307, 4), R(123, 3), 2, C::Derivative), // DPdy
    Entry(209, R(2311, 6), R(123, 3), 2, C::Derivative), // Fwidth
    Entry(210, R(2317, 8), R(123, 3), 15, C::Derivative), // DPdxFine
    Entry(211, R(2325, 8), R(123, 3), 15, C::Derivative), // DPdyFine
    Entry(212, R(2333, 10), R(123, 3), 15, C::Derivative), // FwidthFine
    Entry(213, R(2343, 10), R(123, 3), 15, C::Derivative), // DPdxCoarse
    Entry(214, R(2353, 10), R(123, 3), 15, C::Derivative), // DPdyCoarse
    Entry(215, R(2363, 12), R(123, 3), 15, C::Derivative), // FwidthCoarse
    Entry(218, R(2375, 10), R(0, 0), 16, C::Primitive), // EmitVertex
    Entry(219, R(2385, 12), R(0, 0), 16, C::Primitive), // EndPrimitive
    Entry(220, R(2397, 16), R(184, 1), 17, C::Primitive), // EmitStreamVertex
    Entry(221, R(2413, 18), R(184, 1), 17, C::Primitive), // EndStreamPrimitive
    Entry(224, R(2431, 14), R(185, 3), 0, C::Barrier), // ControlBarrier
    Entry(225, R(2445, 13), R(188, 2), 0, C::Barrier), // MemoryBarrier
    Entry(227, R(2458, 10), R(190, 5), 0, C::Atomic), // AtomicLoad
    Entry(228, R(2468, 11), R(195, 4), 0, C::Atomic), // AtomicStore
    Entry(229, R(2479, 14), R(199, 6), 0, C::Atomic), // AtomicExchange
    Entry(230, R(2493, 21), R(205, 8), 0, C::Atomic), // AtomicCompareExchange
    Entry(231, R(2514, 25), R(205, 8), 18, C::Atomic), // AtomicCompareExchangeWeak
    Entry(232, R(2539, 16), R(190, 5), 0, C::Atomic), // AtomicIIncrement
    Entry(233, R(2555, 16), R(190, 5), 0, C::Atomic), // AtomicIDecrement
    Entry(234, R(2571, 10), R(199, 6), 0, C::Atomic), // AtomicIAdd
    Entry(235, R(2581, 10), R(199, 6), 0, C::Atomic), // AtomicISub
    Entry(236, R(2591, 10), R(199, 6), 0, C::Atomic), // AtomicSMin
    Entry(237, R(2601, 10), R(199, 6), 0, C::Atomic), // AtomicUMin
    Entry(238, R(2611, 10), R(199, 6), 0, C::Atomic), // AtomicSMax
    Entry(239, R(2621, 10), R(199, 6), 0, C::Atomic), // AtomicUMax
    Entry(240, R(2631, 9), R(199, 6), 0, C::Atomic), // AtomicAnd
    Entry(241, R(2640, 8), R(199, 6), 0, C::Atomic), // AtomicOr
    Entry(242, R(2648, 9), R(199, 6), 0, C::Atomic), // AtomicXor
    Entry(245, R(2657, 3), R(213, 3), 0, C::ControlFlow), // Phi
    Entry(246, R(2660, 9), R(216, 3), 0, C::ControlFlow), // LoopMerge
    Entry(247, R(2669, 14), R(219, 2), 0, C::ControlFlow), // SelectionMerge
    Entry(248, R(2683, 5), R(31, 1), 0, C::ControlFlow), // Label
    Entry(249, R(2688, 6), R(184, 1), 0, C::ControlFlow), // Branch
    Entry(250, R(2694, 17), R(221, 4), 0, C::ControlFlow), // BranchConditional
    Entry(251, R(2711, 6), R(225, 3), 0, C::ControlFlow), // Switch
    Entry(252, R(2717, 4), R(0, 0), 2, C::ControlFlow), // Kill
    Entry(253, R(2721, 6), R(0, 0), 0, C::ControlFlow), // Return
    Entry(254, R(2727, 11), R(184, 1), 0, C::ControlFlow), // ReturnValue
    Entry(255, R(2738, 11), R(0, 0), 0, C::ControlFlow), // Unreachable
    Entry(256, R(2749, 13), R(228, 2), 3, C::ControlFlow), // LifetimeStart
    Entry(257, R(2762, 12), R(228, 2), 3, C::ControlFlow), // LifetimeStop
    Entry(259, R(2774, 14), R(230, 8), 3, C::Group), // GroupAsyncCopy
    Entry(260, R(2788, 15), R(238, 3), 3, C::Group), // GroupWaitEvents
    Entry(261, R(2803, 8), R(241, 4), 19, C::Group), // GroupAll
    Entry(262, R(2811, 8), R(241, 4), 19, C::Group), // GroupAny
    Entry(263, R(2819, 14), R(245, 5), 19, C::Group), // GroupBroadcast
    Entry(264, R(2833, 9), R(250, 5), 19, C::Group), // GroupIAdd
    Entry(265, R(2842, 9), R(250, 5), 19, C::Group), // GroupFAdd
    Entry(266, R(2851, 9), R(250, 5), 19, C::Group), // GroupFMin
    Entry(267, R(2860, 9), R(250, 5), 19, C::Group), // GroupUMin
    Entry(268, R(2869, 9), R(250, 5), 19, C::Group), // GroupSMin
    Entry(269, R(2878, 9), R(250, 5), 19, C::Group), // GroupFMax
    Entry(270, R(2887, 9), R(250, 5), 19, C::Group), // GroupUMax
    Entry(271, R(2896, 9), R(250, 5), 19, C::Group), // GroupSMax
    Entry(274, R(2905, 8), R(178, 6), 5, C::Pipe), // ReadPipe
    Entry(275, R(2913, 9), R(178, 6), 5, C::Pipe), // WritePipe
    Entry(276, R(2922, 16), R(255, 8), 5, C::Pipe), // ReservedReadPipe
    Entry(277, R(2938, 17), R(255, 8), 5, C::Pipe), // ReservedWritePipe
    Entry(278, R(2955, 22), R(178, 6), 5, C::Pipe), // ReserveReadPipePackets
    Entry(279, R(2977, 23), R(178, 6), 5, C::Pipe), // ReserveWritePipePackets
    Entry(280, R(3000, 14), R(263, 4), 5, C::Pipe), // CommitReadPipe
    Entry(281, R(3014, 15), R(263, 4), 5, C::Pipe), // CommitWritePipe
    Entry(282, R(3029, 16), R(123, 3), 5, C::Pipe), // IsValidReserveId
    Entry(283, R(3045, 17), R(93, 5), 5, C::Pipe), // GetNumPipePackets
    Entry(284, R(3062, 17), R(93, 5), 5, C::Pipe), // GetMaxPipePackets
    Entry(285, R(3079, 27), R(267, 7), 5, C::Pipe), // GroupReserveReadPipePackets
    Entry(286, R(3106, 28), R(267, 7), 5, C::Pipe), // GroupReserveWritePipePackets
    Entry(287, R(3134, 19), R(274, 5), 5, C::Pipe), // GroupCommitReadPipe
    Entry(288, R(3153, 20), R(274, 5), 5, C::Pipe), // GroupCommitWritePipe
    Entry(291, R(3173, 13), R(178, 6), 4, C::DeviceSideEnqueue), // EnqueueMarker
    Entry(292, R(3186, 13), R(279, 13), 4, C::DeviceSideEnqueue), // EnqueueKernel
    Entry(293, R(3199, 29), R(292, 7), 4, C::DeviceSideEnqueue), // GetKernelNDrangeSubGroupCount
    Entry(294, R(3228, 31), R(292, 7), 4, C::DeviceSideEnqueue), // GetKernelNDrangeMaxSubGroupSize
    Entry(295, R(3259, 22), R(178, 6), 4, C::DeviceSideEnqueue), // GetKernelWorkGroupSize
    Entry(296, R(3281, 39), R(178, 6), 4, C::DeviceSideEnqueue), // GetKernelPreferredWorkGroupSizeMultiple
    Entry(297, R(3320, 11), R(184, 1), 4, C::DeviceSideEnqueue), // RetainEvent
    Entry(298, R(3331, 12), R(184, 1), 4, C::DeviceSideEnqueue), // ReleaseEvent
    Entry(299, R(3343, 15), R(0, 2), 4, C::DeviceSideEnqueue), // CreateUserEvent
    Entry(300, R(3358, 12), R(123, 3), 4, C::DeviceSideEnqueue), // IsValidEvent
    Entry(301, R(3370, 18), R(299, 2), 4, C::DeviceSideEnqueue), // SetUserEventStatus
    Entry(302, R(3388, 25), R(301, 3), 4, C::DeviceSideEnqueue), // CaptureEventProfilingInfo
    Entry(303, R(3413, 15), R(0, 2), 4, C::DeviceSideEnqueue), // GetDefaultQueue
    Entry(304, R(3428, 12), R(93, 5), 4, C::DeviceSideEnqueue), // BuildNDRange
    Entry(305, R(3440, 28), R(148, 5), 20, C::Image), // ImageSparseSampleImplicitLod
    Entry(306, R(3468, 28), R(153, 5), 20, C::Image), // ImageSparseSampleExplicitLod
    Entry(307, R(3496, 32), R(158, 6), 20, C::Image), // ImageSparseSampleDrefImplicitLod
    Entry(308, R(3528, 32), R(164, 6), 20, C::Image), // ImageSparseSampleDrefExplicitLod
    Entry(309, R(3560, 32), R(148, 5), 21, C::Image), // ImageSparseSampleProjImplicitLod
    Entry(310, R(3592, 32), R(153, 5), 21, C::Image), // ImageSparseSampleProjExplicitLod
    Entry(311, R(3624, 36), R(158, 6), 21, C::Image), // ImageSparseSampleProjDrefImplicitLod
    Entry(312, R(3660, 36), R(164, 6), 21, C::Image), // ImageSparseSampleProjDrefExplicitLod
    Entry(313, R(3696, 16), R(148, 5), 20, C::Image), // ImageSparseFetch
    Entry(314, R(3712, 17), R(158, 6), 20, C::Image), // ImageSparseGather
    Entry(315, R(3729, 21), R(158, 6), 20, C::Image), // ImageSparseDrefGather
    Entry(316, R(3750, 25), R(123, 3), 20, C::Image), // ImageSparseTexelsResident
    Entry(317, R(3775, 6), R(0, 0), 0, C::Debug), // NoLine
    Entry(318, R(3781, 20), R(190, 5), 3, C::Atomic), // AtomicFlagTestAndSet
    Entry(319, R(3801, 15), R(304, 3), 3, C::Atomic), // AtomicFlagClear
    Entry(320, R(3816, 15), R(148, 5), 20, C::Image), // ImageSparseRead
    Entry(321, R(3831, 6), R(123, 3), 22, C::Miscellaneous), // SizeOf
    Entry(322, R(3837, 15), R(31, 1), 23, C::TypeDeclaration), // TypePipeStorage
    Entry(323, R(3852, 19), R(307, 5), 23, C::Pipe), // ConstantPipeStorage
    Entry(324, R(3871, 25), R(123, 3), 23, C::Pipe), // CreatePipeFromPipeStorage
    Entry(325, R(3896, 34), R(292, 7), 24, C::DeviceSideEnqueue), // GetKernelLocalSizeForSubgroupCount
    Entry(326, R(3930, 24), R(178, 6), 24, C::DeviceSideEnqueue), // GetKernelMaxNumSubgroups
    Entry(327, R(3954, 16), R(31, 1), 25, C::TypeDeclaration), // TypeNamedBarrier
    Entry(328, R(3970, 22), R(123, 3), 25, C::Barrier), // NamedBarrierInitialize
    Entry(329, R(3992, 18), R(304, 3), 25, C::Barrier), // MemoryNamedBarrier
    Entry(330, R(4010, 15), R(2, 1), 26, C::Debug), // ModuleProcessed
    Entry(331, R(4025, 15), R(28, 2), 27, C::ModeSetting), // ExecutionModeId
    Entry(332, R(4040, 10), R(126, 2), 28, C::Annotation), // DecorateId
    Entry(333, R(4080, 20), R(312, 3), 29, C::NonUniform), // GroupNonUniformElect
    Entry(334, R(4100, 18), R(241, 4), 30, C::NonUniform), // GroupNonUniformAll
    Entry(335, R(4118, 18), R(241, 4), 30, C::NonUniform), // GroupNonUniformAny
    Entry(336, R(4136, 23), R(241, 4), 30, C::NonUniform), // GroupNonUniformAllEqual
    Entry(337, R(4159, 24), R(245, 5), 31, C::NonUniform), // GroupNonUniformBroadcast
    Entry(338, R(4183, 29), R(241, 4), 31, C::NonUniform), // GroupNonUniformBroadcastFirst
    Entry(339, R(4212, 21), R(241, 4), 31, C::NonUniform), // GroupNonUniformBallot
    Entry(340, R(4233, 28), R(241, 4), 31, C::NonUniform), // GroupNonUniformInverseBallot
    Entry(341, R(4261, 31), R(245, 5), 31, C::NonUniform), // GroupNonUniformBallotBitExtract
    Entry(342, R(4292, 29), R(250, 5), 31, C::NonUniform), // GroupNonUniformBallotBitCount
    Entry(343, R(4321, 28), R(241, 4), 31, C::NonUniform), // GroupNonUniformBallotFindLSB
    Entry(344, R(4349, 28), R(241, 4), 31, C::NonUniform), // GroupNonUniformBallotFindMSB
    Entry(345, R(4377, 22), R(245, 5), 32, C::NonUniform), // GroupNonUniformShuffle
    Entry(346, R(4399, 25), R(245, 5), 32, C::NonUniform), // GroupNonUniformShuffleXor
    Entry(347, R(4424, 24), R(245, 5), 33, C::NonUniform), // GroupNonUniformShuffleUp
    Entry(348, R(4448, 26), R(245, 5), 33, C::NonUniform), // GroupNonUniformShuffleDown
    Entry(349, R(4474, 19), R(315, 6), 34, C::NonUniform), // GroupNonUniformIAdd
    Entry(350, R(4493, 19), R(315, 6), 34, C::NonUniform), // GroupNonUniformFAdd
    Entry(351, R(4512, 19), R(315, 6), 34, C::NonUniform), // GroupNonUniformIMul
    Entry(352, R(4531, 19), R(315, 6), 34, C::NonUniform), // GroupNonUniformFMul
    Entry(353, R(4550, 19), R(315, 6), 34, C::NonUniform), // GroupNonUniformSMin
    Entry(354, R(4569, 19), R(315, 6), 34, C::NonUniform), // GroupNonUniformUMin
    Entry(355, R(4588, 19), R(315, 6), 34, C::NonUniform), // GroupNonUniformFMin
    Entry(356, R(4607, 19), R(315, 6), 34, C::NonUniform), // GroupNonUniformSMax
    Entry(357, R(4626, 19), R(315, 6), 34, C::NonUniform), // GroupNonUniformUMax
    Entry(358, R(4645, 19), R(315, 6), 34, C::NonUniform), // GroupNonUniformFMax
    Entry(359, R(4664, 25), R(315, 6), 34, C::NonUniform), // GroupNonUniformBitwiseAnd
    Entry(360, R(4689, 24), R(315, 6), 34, C::NonUniform), // GroupNonUniformBitwiseOr
    Entry(361, R(4713, 25), R(315, 6), 34, C::NonUniform), // GroupNonUniformBitwiseXor
    Entry(362, R(4738, 25), R(315, 6), 34, C::NonUniform), // GroupNonUniformLogicalAnd
    Entry(363, R(4763, 24), R(315, 6), 34, C::NonUniform), // GroupNonUniformLogicalOr
    Entry(364, R(4787, 25), R(315, 6), 34, C::NonUniform), // GroupNonUniformLogicalXor
    Entry(365, R(4812, 28), R(245, 5), 35, C::NonUniform), // GroupNonUniformQuadBroadcast
    Entry(366, R(4840, 23), R(245, 5), 35, C::NonUniform), // GroupNonUniformQuadSwap
    Entry(400, R(4863, 11), R(123, 3), 36, C::Composite), // CopyLogical
    Entry(401, R(4874, 8), R(135, 4), 36, C::Memory), // PtrEqual
    Entry(402, R(4882, 11), R(135, 4), 36, C::Memory), // PtrNotEqual
    Entry(403, R(4893, 7), R(135, 4), 37, C::Memory), // PtrDiff
    Entry(4160, R(4900, 22), R(321, 4), 38, C::Image), // ColorAttachmentReadEXT
    Entry(4161, R(4922, 22), R(325, 3), 39, C::Image), // DepthAttachmentReadEXT
    Entry(4162, R(4944, 24), R(325, 3), 40, C::Image), // StencilAttachmentReadEXT
    Entry(4163, R(4968, 13), R(328, 4), 41, C::TypeDeclaration), // TypeTensorARM
    Entry(4164, R(4981, 13), R(332, 5), 41, C::Tensor), // TensorReadARM
    Entry(4165, R(4994, 14), R(337, 4), 41, C::Tensor), // TensorWriteARM
    Entry(4166, R(5008, 18), R(135, 4), 41, C::Tensor), // TensorQuerySizeARM
    Entry(4181, R(5026, 16), R(341, 3), 42, C::Graph), // GraphConstantARM
    Entry(4182, R(5042, 18), R(344, 3), 42, C::Graph), // GraphEntryPointARM
    Entry(4183, R(5060, 8), R(0, 2), 42, C::Graph), // GraphARM
    Entry(4184, R(5068, 13), R(85, 4), 42, C::Graph), // GraphInputARM
    Entry(4185, R(5081, 17), R(347, 3), 42, C::Graph), // GraphSetOutputARM
    Entry(4186, R(5098, 11), R(0, 0), 42, C::Graph), // GraphEndARM
    Entry(4190, R(5109, 12), R(350, 3), 42, C::TypeDeclaration), // TypeGraphARM
    Entry(4195, R(5121, 17), R(135, 4), 43, C::Conversion), // BitcastExtractEXT
    Entry(4416, R(5138, 19), R(0, 0), 44, C::ControlFlow), // TerminateInvocation
    Entry(4417, R(5185, 21), R(353, 2), 45, C::TypeDeclaration), // TypeUntypedPointerKHR
    Entry(4418, R(5206, 18), R(355, 5), 45, C::Memory), // UntypedVariableKHR
    Entry(4419, R(5224, 21), R(114, 5), 45, C::Memory), // UntypedAccessChainKHR
    Entry(4420, R(5245, 29), R(114, 5), 45, C::Memory), // UntypedInBoundsAccessChainKHR
    Entry(4421, R(5274, 17), R(123, 3), 46, C::Group), // SubgroupBallotKHR
    Entry(4422, R(5312, 26), R(123, 3), 46, C::Group), // SubgroupFirstInvocationKHR
    Entry(4423, R(5338, 24), R(360, 6), 45, C::Memory), // UntypedPtrAccessChainKHR
    Entry(4424, R(5362, 32), R(360, 6), 45, C::Memory), // UntypedInBoundsPtrAccessChainKHR
    Entry(4425, R(5394, 21), R(366, 5), 45, C::Memory), // UntypedArrayLengthKHR
    Entry(4426, R(5415, 18), R(371, 5), 45, C::Memory), // UntypedPrefetchKHR
    Entry(4427, R(5433, 6), R(93, 5), 47, C::Arithmetic), // FmaKHR
    Entry(4428, R(5439, 14), R(123, 3), 48, C::Group), // SubgroupAllKHR
    Entry(4429, R(5474, 14), R(123, 3), 48, C::Group), // SubgroupAnyKHR
    Entry(4430, R(5488, 19), R(123, 3), 48, C::Group), // SubgroupAllEqualKHR
    Entry(4431, R(5507, 24), R(376, 6), 49, C::Group), // GroupNonUniformRotateKHR
    Entry(4432, R(5531, 25), R(135, 4), 46, C::Group), // SubgroupReadInvocationKHR
    Entry(4433, R(5556, 25), R(17, 5), 50, C::Extension), // ExtInstWithForwardRefsKHR
    Entry(4434, R(5617, 24), R(382, 11), 45, C::Group), // UntypedGroupAsyncCopyKHR
    Entry(4445, R(5641, 11), R(393, 11), 51, C::Reserved), // TraceRayKHR
    Entry(4446, R(5671, 18), R(299, 2), 51, C::Reserved), // ExecuteCallableKHR
    Entry(4447, R(5689, 34), R(123, 3), 52, C::Reserved), // ConvertUToAccelerationStructureKHR
    Entry(4448, R(5760, 21), R(0, 0), 51, C::Reserved), // IgnoreIntersectionKHR
    Entry(4449, R(5781, 15), R(0, 0), 51, C::Reserved), // TerminateRayKHR
    Entry(4450, R(5796, 12), R(404, 5), 53, C::Arithmetic), // SDot
    Entry(4451, R(5835, 12), R(404, 5), 53, C::Arithmetic), // UDot
    Entry(4452, R(5847, 14), R(404, 5), 53, C::Arithmetic), // SUDot
    Entry(4453, R(5861, 24), R(409, 6), 53, C::Arithmetic), // SDotAccSat
    Entry(4454, R(5885, 24), R(409, 6), 53, C::Arithmetic), // UDotAccSat
    Entry(4455, R(5909, 26), R(409, 6), 53, C::Arithmetic), // SUDotAccSat
    Entry(4456, R(5935, 24), R(415, 6), 54, C::TypeDeclaration), // TypeCooperativeMatrixKHR
    Entry(4457, R(5959, 24), R(421, 6), 54, C::Memory), // CooperativeMatrixLoadKHR
    Entry(4458, R(5983, 25), R(427, 5), 54, C::Memory), // CooperativeMatrixStoreKHR
    Entry(4459, R(6008, 26), R(432, 6), 54, C::Arithmetic), // CooperativeMatrixMulAddKHR
    Entry(4460, R(6034, 26), R(123, 3), 54, C::Miscellaneous), // CooperativeMatrixLengthKHR
    Entry(4461, R(6060, 29), R(123, 3), 55, C::ConstantCreation), // ConstantCompositeReplicateEXT
    Entry(4462, R(6089, 33), R(123, 3), 55, C::ConstantCreation), // SpecConstantCompositeReplicateEXT
    Entry(4463, R(6122, 30), R(123, 3), 55, C::Composite), // CompositeConstructReplicateEXT
    Entry(4472, R(6152, 15), R(31, 1), 56, C::TypeDeclaration), // TypeRayQueryKHR
    Entry(4473, R(6184, 21), R(438, 8), 56, C::Reserved), // RayQueryInitializeKHR
    Entry(4474, R(6205, 20), R(184, 1), 56, C::Reserved), // RayQueryTerminateKHR
    Entry(4475, R(6225, 31), R(299, 2), 56, C::Reserved), // RayQueryGenerateIntersectionKHR
    Entry(4476, R(6256, 30), R(184, 1), 56, C::Reserved), // RayQueryConfirmIntersectionKHR
    Entry(4477, R(6286, 18), R(123, 3), 56, C::Reserved), // RayQueryProceedKHR
    Entry(4479, R(6304, 30), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionTypeKHR
    Entry(4480, R(6334, 23), R(93, 5), 57, C::Image), // ImageSampleWeightedQCOM
    Entry(4481, R(6357, 18), R(93, 5), 58, C::Image), // ImageBoxFilterQCOM
    Entry(4482, R(6375, 22), R(292, 7), 59, C::Image), // ImageBlockMatchSSDQCOM
    Entry(4483, R(6397, 22), R(292, 7), 59, C::Image), // ImageBlockMatchSADQCOM
    Entry(4497, R(6419, 16), R(123, 3), 60, C::Conversion), // BitCastArrayQCOM
    Entry(4500, R(6435, 28), R(292, 7), 61, C::Image), // ImageBlockMatchWindowSSDQCOM
    Entry(4501, R(6463, 28), R(292, 7), 61, C::Image), // ImageBlockMatchWindowSADQCOM
    Entry(4502, R(6491, 28), R(292, 7), 61, C::Image), // ImageBlockMatchGatherSSDQCOM
    Entry(4503, R(6519, 28), R(292, 7), 61, C::Image), // ImageBlockMatchGatherSADQCOM
    Entry(4540, R(6547, 29), R(123, 3), 60, C::Composite), // CompositeConstructCoopMatQCOM
    Entry(4541, R(6576, 27), R(123, 3), 60, C::Composite), // CompositeExtractCoopMatQCOM
    Entry(4542, R(6603, 19), R(135, 4), 60, C::Composite), // ExtractSubArrayQCOM
    Entry(4545, R(6622, 15), R(446, 7), 62, C::Image), // ImageGatherQCOM
    Entry(5000, R(6637, 22), R(250, 5), 63, C::Group), // GroupIAddNonUniformAMD
    Entry(5001, R(6680, 22), R(250, 5), 63, C::Group), // GroupFAddNonUniformAMD
    Entry(5002, R(6702, 22), R(250, 5), 63, C::Group), // GroupFMinNonUniformAMD
    Entry(5003, R(6724, 22), R(250, 5), 63, C::Group), // GroupUMinNonUniformAMD
    Entry(5004, R(6746, 22), R(250, 5), 63, C::Group), // GroupSMinNonUniformAMD
    Entry(5005, R(6768, 22), R(250, 5), 63, C::Group), // GroupFMaxNonUniformAMD
    Entry(5006, R(6790, 22), R(250, 5), 63, C::Group), // GroupUMaxNonUniformAMD
    Entry(5007, R(6812, 22), R(250, 5), 63, C::Group), // GroupSMaxNonUniformAMD
    Entry(5011, R(6834, 20), R(135, 4), 64, C::Reserved), // FragmentMaskFetchAMD
    Entry(5012, R(6882, 16), R(93, 5), 64, C::Reserved), // FragmentFetchAMD
    Entry(5056, R(6898, 12), R(312, 3), 65, C::Reserved), // ReadClockKHR
    Entry(5074, R(6910, 24), R(245, 5), 66, C::Reserved), // AllocateNodePayloadsAMDX
    Entry(5075, R(6934, 23), R(184, 1), 66, C::Reserved), // EnqueueNodePayloadsAMDX
    Entry(5076, R(6957, 24), R(50, 2), 66, C::Reserved), // TypeNodePayloadArrayAMDX
    Entry(5078, R(6981, 28), R(123, 3), 66, C::Reserved), // FinishWritingNodePayloadAMDX
    Entry(5090, R(7009, 26), R(123, 3), 66, C::Reserved), // NodePayloadArrayLengthAMDX
    Entry(5101, R(7035, 22), R(135, 4), 66, C::Reserved), // IsNodePayloadValidAMDX
    Entry(5103, R(7057, 18), R(12, 2), 66, C::Reserved), // ConstantStringAMDX
    Entry(5104, R(7075, 22), R(12, 2), 66, C::Reserved), // SpecConstantStringAMDX
    Entry(5110, R(7097, 25), R(123, 3), 67, C::NonUniform), // GroupNonUniformQuadAllKHR
    Entry(5111, R(7122, 25), R(123, 3), 67, C::NonUniform), // GroupNonUniformQuadAnyKHR
    Entry(5115, R(7147, 13), R(353, 2), 68, C::TypeDeclaration), // TypeBufferEXT
    Entry(5119, R(7160, 16), R(123, 3), 68, C::Memory), // BufferPointerEXT
    Entry(5121, R(7176, 8), R(299, 2), 69, C::ControlFlow), // AbortKHR
    Entry(5126, R(7184, 27), R(178, 6), 68, C::Memory), // UntypedImageTexelPointerEXT
    Entry(5127, R(7211, 19), R(128, 3), 68, C::Annotation), // MemberDecorateIdEXT
    Entry(5129, R(7230, 17), R(123, 3), 68, C::ConstantCreation), // ConstantSizeOfEXT
    Entry(5147, R(7247, 15), R(453, 3), 70, C::ConstantCreation), // ConstantDataKHR
    Entry(5148, R(7262, 19), R(453, 3), 70, C::ConstantCreation), // SpecConstantDataKHR
    Entry(5158, R(7281, 9), R(0, 2), 71, C::Miscellaneous), // PoisonKHR
    Entry(5159, R(7290, 9), R(123, 3), 71, C::Miscellaneous), // FreezeKHR
    Entry(5249, R(7299, 26), R(456, 14), 72, C::Reserved), // HitObjectRecordHitMotionNV
    Entry(5250, R(7325, 35), R(470, 13), 72, C::Reserved), // HitObjectRecordHitWithIndexMotionNV
    Entry(5251, R(7360, 27), R(483, 7), 72, C::Reserved), // HitObjectRecordMissMotionNV
    Entry(5252, R(7387, 27), R(123, 3), 73, C::Reserved), // HitObjectGetWorldToObjectNV
    Entry(5253, R(7414, 27), R(123, 3), 73, C::Reserved), // HitObjectGetObjectToWorldNV
    Entry(5254, R(7441, 32), R(123, 3), 73, C::Reserved), // HitObjectGetObjectRayDirectionNV
    Entry(5255, R(7473, 29), R(123, 3), 73, C::Reserved), // HitObjectGetObjectRayOriginNV
    Entry(5256, R(7502, 25), R(470, 13), 72, C::Reserved), // HitObjectTraceRayMotionNV
    Entry(5257, R(7527, 38), R(123, 3), 73, C::Reserved), // HitObjectGetShaderRecordBufferHandleNV
    Entry(5258, R(7565, 43), R(123, 3), 73, C::Reserved), // HitObjectGetShaderBindingTableRecordIndexNV
    Entry(5259, R(7608, 22), R(184, 1), 73, C::Reserved), // HitObjectRecordEmptyNV
    Entry(5260, R(7630, 19), R(490, 12), 73, C::Reserved), // HitObjectTraceRayNV
    Entry(5261, R(7649, 20), R(470, 13), 73, C::Reserved), // HitObjectRecordHitNV
    Entry(5262, R(7669, 29), R(490, 12), 73, C::Reserved), // HitObjectRecordHitWithIndexNV
    Entry(5263, R(7698, 21), R(502, 6), 73, C::Reserved), // HitObjectRecordMissNV
    Entry(5264, R(7719, 24), R(299, 2), 73, C::Reserved), // HitObjectExecuteShaderNV
    Entry(5265, R(7743, 25), R(123, 3), 73, C::Reserved), // HitObjectGetCurrentTimeNV
    Entry(5266, R(7768, 24), R(299, 2), 73, C::Reserved), // HitObjectGetAttributesNV
    Entry(5267, R(7792, 21), R(123, 3), 73, C::Reserved), // HitObjectGetHitKindNV
    Entry(5268, R(7813, 28), R(123, 3), 73, C::Reserved), // HitObjectGetPrimitiveIndexNV
    Entry(5269, R(7841, 27), R(123, 3), 73, C::Reserved), // HitObjectGetGeometryIndexNV
    Entry(5270, R(7868, 24), R(123, 3), 73, C::Reserved), // HitObjectGetInstanceIdNV
    Entry(5271, R(7892, 33), R(123, 3), 73, C::Reserved), // HitObjectGetInstanceCustomIndexNV
    Entry(5272, R(7925, 31), R(123, 3), 73, C::Reserved), // HitObjectGetWorldRayDirectionNV
    Entry(5273, R(7956, 28), R(123, 3), 73, C::Reserved), // HitObjectGetWorldRayOriginNV
    Entry(5274, R(7984, 21), R(123, 3), 73, C::Reserved), // HitObjectGetRayTMaxNV
    Entry(5275, R(8005, 21), R(123, 3), 73, C::Reserved), // HitObjectGetRayTMinNV
    Entry(5276, R(8026, 18), R(123, 3), 73, C::Reserved), // HitObjectIsEmptyNV
    Entry(5277, R(8044, 16), R(123, 3), 73, C::Reserved), // HitObjectIsHitNV
    Entry(5278, R(8060, 17), R(123, 3), 73, C::Reserved), // HitObjectIsMissNV
    Entry(5279, R(8077, 28), R(508, 3), 73, C::Reserved), // ReorderThreadWithHitObjectNV
    Entry(5280, R(8105, 23), R(299, 2), 73, C::Reserved), // ReorderThreadWithHintNV
    Entry(5281, R(8128, 15), R(31, 1), 73, C::TypeDeclaration), // TypeHitObjectNV
    Entry(5283, R(8143, 22), R(446, 7), 74, C::Image), // ImageSampleFootprintNV
    Entry(5288, R(8194, 39), R(52, 3), 75, C::TypeDeclaration), // TypeVectorIdEXT
    Entry(5289, R(8233, 28), R(511, 13), 76, C::Reserved), // CooperativeVectorMatrixMulNV
    Entry(5290, R(8261, 41), R(524, 7), 77, C::Reserved), // CooperativeVectorOuterProductAccumulateNV
    Entry(5291, R(8302, 38), R(301, 3), 77, C::Reserved), // CooperativeVectorReduceSumAccumulateNV
    Entry(5292, R(8340, 31), R(531, 16), 76, C::Reserved), // CooperativeVectorMatrixMulAddNV
    Entry(5293, R(8371, 26), R(123, 3), 78, C::Conversion), // CooperativeMatrixConvertNV
    Entry(5294, R(8397, 16), R(547, 4), 79, C::Reserved), // EmitMeshTasksEXT
    Entry(5295, R(8413, 17), R(299, 2), 79, C::Reserved), // SetMeshOutputsEXT
    Entry(5296, R(8430, 54), R(123, 3), 80, C::NonUniform), // GroupNonUniformPartitionEXT
    Entry(5299, R(8484, 32), R(299, 2), 81, C::Reserved), // WritePackedPrimitiveIndices4x8NV
    Entry(5300, R(8534, 34), R(292, 7), 82, C::Reserved), // FetchMicroTriangleVertexPositionNV
    Entry(5301, R(8568, 37), R(292, 7), 82, C::Reserved), // FetchMicroTriangleVertexBarycentricNV
    Entry(5302, R(8605, 23), R(551, 5), 76, C::Memory), // CooperativeVectorLoadNV
    Entry(5303, R(8628, 24), R(556, 4), 76, C::Memory), // CooperativeVectorStoreNV
    Entry(5304, R(8652, 27), R(560, 5), 83, C::Reserved), // HitObjectRecordFromQueryEXT
    Entry(5305, R(8679, 22), R(483, 7), 83, C::Reserved), // HitObjectRecordMissEXT
    Entry(5306, R(8701, 28), R(438, 8), 84, C::Reserved), // HitObjectRecordMissMotionEXT
    Entry(5307, R(8729, 50), R(123, 3), 83, C::Reserved), // HitObjectGetIntersectionTriangleVertexPositionsEXT
    Entry(5308, R(8779, 23), R(123, 3), 83, C::Reserved), // HitObjectGetRayFlagsEXT
    Entry(5309, R(8802, 44), R(299, 2), 83, C::Reserved), // HitObjectSetShaderBindingTableRecordIndexEXT
    Entry(5310, R(8846, 32), R(565, 4), 83, C::Reserved), // HitObjectReorderExecuteShaderEXT
    Entry(5311, R(8878, 31), R(569, 14), 83, C::Reserved), // HitObjectTraceReorderExecuteEXT
    Entry(5312, R(8909, 37), R(583, 15), 84, C::Reserved), // HitObjectTraceMotionReorderExecuteEXT
    Entry(5313, R(8946, 16), R(31, 1), 83, C::TypeDeclaration), // TypeHitObjectEXT
    Entry(5314, R(8962, 24), R(299, 2), 83, C::Reserved), // ReorderThreadWithHintEXT
    Entry(5315, R(8986, 29), R(508, 3), 83, C::Reserved), // ReorderThreadWithHitObjectEXT
    Entry(5316, R(9015, 20), R(490, 12), 83, C::Reserved), // HitObjectTraceRayEXT
    Entry(5317, R(9035, 26), R(470, 13), 84, C::Reserved), // HitObjectTraceRayMotionEXT
    Entry(5318, R(9061, 23), R(184, 1), 83, C::Reserved), // HitObjectRecordEmptyEXT
    Entry(5319, R(9084, 25), R(299, 2), 83, C::Reserved), // HitObjectExecuteShaderEXT
    Entry(5320, R(9109, 26), R(123, 3), 84, C::Reserved), // HitObjectGetCurrentTimeEXT
    Entry(5321, R(9135, 25), R(299, 2), 83, C::Reserved), // HitObjectGetAttributesEXT
    Entry(5322, R(9160, 22), R(123, 3), 83, C::Reserved), // HitObjectGetHitKindEXT
    Entry(5323, R(9182, 29), R(123, 3), 83, C::Reserved), // HitObjectGetPrimitiveIndexEXT
    Entry(5324, R(9211, 28), R(123, 3), 83, C::Reserved), // HitObjectGetGeometryIndexEXT
    Entry(5325, R(9239, 25), R(123, 3), 83, C::Reserved), // HitObjectGetInstanceIdEXT
    Entry(5326, R(9264, 34), R(123, 3), 83, C::Reserved), // HitObjectGetInstanceCustomIndexEXT
    Entry(5327, R(9298, 30), R(123, 3), 83, C::Reserved), // HitObjectGetObjectRayOriginEXT
    Entry(5328, R(9328, 33), R(123, 3), 83, C::Reserved), // HitObjectGetObjectRayDirectionEXT
    Entry(5329, R(9361, 32), R(123, 3), 83, C::Reserved), // HitObjectGetWorldRayDirectionEXT
    Entry(5330, R(9393, 29), R(123, 3), 83, C::Reserved), // HitObjectGetWorldRayOriginEXT
    Entry(5331, R(9422, 28), R(123, 3), 83, C::Reserved), // HitObjectGetObjectToWorldEXT
    Entry(5332, R(9450, 28), R(123, 3), 83, C::Reserved), // HitObjectGetWorldToObjectEXT
    Entry(5333, R(9478, 22), R(123, 3), 83, C::Reserved), // HitObjectGetRayTMaxEXT
    Entry(5334, R(9500, 42), R(135, 4), 85, C::Reserved), // ReportIntersectionKHR
    Entry(5335, R(9580, 20), R(0, 0), 86, C::Reserved), // IgnoreIntersectionNV
    Entry(5336, R(9618, 14), R(0, 0), 86, C::Reserved), // TerminateRayNV
    Entry(5337, R(9632, 7), R(393, 11), 86, C::Reserved), // TraceNV
    Entry(5338, R(9639, 13), R(490, 12), 87, C::Reserved), // TraceMotionNV
    Entry(5339, R(9682, 16), R(490, 12), 87, C::Reserved), // TraceRayMotionNV
    Entry(5340, R(9698, 49), R(135, 4), 88, C::Reserved), // RayQueryGetIntersectionTriangleVertexPositionsKHR
    Entry(5341, R(9747, 56), R(31, 1), 89, C::TypeDeclaration), // TypeAccelerationStructureKHR
    Entry(5344, R(9888, 17), R(299, 2), 86, C::Reserved), // ExecuteCallableNV
    Entry(5345, R(9905, 57), R(135, 4), 90, C::Reserved), // RayQueryGetIntersectionClusterIdNV
    Entry(5346, R(9962, 23), R(123, 3), 90, C::Reserved), // HitObjectGetClusterIdNV
    Entry(5347, R(9985, 22), R(123, 3), 83, C::Reserved), // HitObjectGetRayTMinEXT
    Entry(5348, R(10007, 44), R(123, 3), 83, C::Reserved), // HitObjectGetShaderBindingTableRecordIndexEXT
    Entry(5349, R(10051, 39), R(123, 3), 83, C::Reserved), // HitObjectGetShaderRecordBufferHandleEXT
    Entry(5350, R(10090, 19), R(123, 3), 83, C::Reserved), // HitObjectIsEmptyEXT
    Entry(5351, R(10109, 17), R(123, 3), 83, C::Reserved), // HitObjectIsHitEXT
    Entry(5352, R(10126, 18), R(123, 3), 83, C::Reserved), // HitObjectIsMissEXT
    Entry(5358, R(10144, 23), R(598, 5), 91, C::TypeDeclaration), // TypeCooperativeMatrixNV
    Entry(5359, R(10192, 23), R(603, 6), 91, C::Reserved), // CooperativeMatrixLoadNV
    Entry(5360, R(10215, 24), R(609, 5), 91, C::Reserved), // CooperativeMatrixStoreNV
    Entry(5361, R(10239, 25), R(93, 5), 91, C::Reserved), // CooperativeMatrixMulAddNV
    Entry(5362, R(10264, 25), R(123, 3), 91, C::Reserved), // CooperativeMatrixLengthNV
    Entry(5364, R(10289, 27), R(0, 0), 92, C::Reserved), // BeginInvocationInterlockEXT
    Entry(5365, R(10349, 25), R(0, 0), 92, C::Reserved), // EndInvocationInterlockEXT
    Entry(5366, R(10374, 25), R(614, 5), 93, C::Arithmetic), // CooperativeMatrixReduceNV
    Entry(5367, R(10399, 29), R(619, 7), 94, C::Memory), // CooperativeMatrixLoadTensorNV
    Entry(5368, R(10428, 30), R(626, 5), 94, C::Memory), // CooperativeMatrixStoreTensorNV
    Entry(5369, R(10458, 31), R(114, 5), 95, C::Function), // CooperativeMatrixPerElementOpNV
    Entry(5370, R(10489, 18), R(52, 3), 96, C::TypeDeclaration), // TypeTensorLayoutNV
    Entry(5371, R(10507, 16), R(631, 4), 96, C::TypeDeclaration), // TypeTensorViewNV
    Entry(5372, R(10523, 20), R(0, 2), 96, C::Reserved), // CreateTensorLayoutNV
    Entry(5373, R(10543, 26), R(85, 4), 96, C::Reserved), // TensorLayoutSetDimensionNV
    Entry(5374, R(10569, 23), R(85, 4), 96, C::Reserved), // TensorLayoutSetStrideNV
    Entry(5375, R(10592, 19), R(85, 4), 96, C::Reserved), // TensorLayoutSliceNV
    Entry(5376, R(10611, 27), R(135, 4), 96, C::Reserved), // TensorLayoutSetClampValueNV
    Entry(5377, R(10638, 18), R(0, 2), 96, C::Reserved), // CreateTensorViewNV
    Entry(5378, R(10656, 24), R(85, 4), 96, C::Reserved), // TensorViewSetDimensionNV
    Entry(5379, R(10680, 21), R(85, 4), 96, C::Reserved), // TensorViewSetStrideNV
    Entry(5380, R(10701, 52), R(0, 0), 97, C::ControlFlow), // DemoteToHelperInvocation
    Entry(5381, R(10753, 21), R(0, 2), 98, C::Reserved), // IsHelperInvocationEXT
    Entry(5382, R(10809, 19), R(292, 7), 96, C::Reserved), // TensorViewSetClipNV
    Entry(5384, R(10828, 26), R(85, 4), 96, C::Reserved), // TensorLayoutSetBlockSizeNV
    Entry(5390, R(10854, 28), R(123, 3), 78, C::Conversion), // CooperativeMatrixTransposeNV
    Entry(5391, R(10882, 17), R(123, 3), 99, C::Reserved), // ConvertUToImageNV
    Entry(5392, R(10899, 19), R(123, 3), 99, C::Reserved), // ConvertUToSamplerNV
    Entry(5393, R(10918, 17), R(123, 3), 99, C::Reserved), // ConvertImageToUNV
    Entry(5394, R(10935, 19), R(123, 3), 99, C::Reserved), // ConvertSamplerToUNV
    Entry(5395, R(10954, 24), R(123, 3), 99, C::Reserved), // ConvertUToSampledImageNV
    Entry(5396, R(10978, 24), R(123, 3), 99, C::Reserved), // ConvertSampledImageToUNV
    Entry(5397, R(11002, 28), R(635, 1), 99, C::Reserved), // SamplerImageAddressingModeNV
    Entry(5398, R(11030, 16), R(636, 7), 100, C::Memory), // RawAccessChainNV
    Entry(5427, R(11046, 39), R(135, 4), 101, C::Reserved), // RayQueryGetIntersectionSpherePositionNV
    Entry(5428, R(11085, 37), R(135, 4), 101, C::Reserved), // RayQueryGetIntersectionSphereRadiusNV
    Entry(5429, R(11122, 37), R(135, 4), 102, C::Reserved), // RayQueryGetIntersectionLSSPositionsNV
    Entry(5430, R(11159, 33), R(135, 4), 102, C::Reserved), // RayQueryGetIntersectionLSSRadiiNV
    Entry(5431, R(11192, 36), R(135, 4), 102, C::Reserved), // RayQueryGetIntersectionLSSHitValueNV
    Entry(5432, R(11228, 28), R(123, 3), 101, C::Reserved), // HitObjectGetSpherePositionNV
    Entry(5433, R(11256, 26), R(123, 3), 101, C::Reserved), // HitObjectGetSphereRadiusNV
    Entry(5434, R(11282, 26), R(123, 3), 102, C::Reserved), // HitObjectGetLSSPositionsNV
    Entry(5435, R(11308, 22), R(123, 3), 102, C::Reserved), // HitObjectGetLSSRadiiNV
    Entry(5436, R(11330, 22), R(123, 3), 101, C::Reserved), // HitObjectIsSphereHitNV
    Entry(5437, R(11352, 19), R(123, 3), 102, C::Reserved), // HitObjectIsLSSHitNV
    Entry(5438, R(11371, 21), R(135, 4), 101, C::Reserved), // RayQueryIsSphereHitNV
    Entry(5439, R(11392, 18), R(135, 4), 102, C::Reserved), // RayQueryIsLSSHitNV
    Entry(5571, R(11410, 20), R(135, 4), 103, C::Group), // SubgroupShuffleINTEL
    Entry(5572, R(11430, 24), R(93, 5), 103, C::Group), // SubgroupShuffleDownINTEL
    Entry(5573, R(11454, 22), R(93, 5), 103, C::Group), // SubgroupShuffleUpINTEL
    Entry(5574, R(11476, 23), R(135, 4), 103, C::Group), // SubgroupShuffleXorINTEL
    Entry(5575, R(11499, 22), R(123, 3), 104, C::Group), // SubgroupBlockReadINTEL
    Entry(5576, R(11521, 23), R(299, 2), 104, C::Group), // SubgroupBlockWriteINTEL
    Entry(5577, R(11544, 27), R(135, 4), 105, C::Group), // SubgroupImageBlockReadINTEL
    Entry(5578, R(11571, 28), R(301, 3), 105, C::Group), // SubgroupImageBlockWriteINTEL
    Entry(5580, R(11599, 32), R(178, 6), 106, C::Group), // SubgroupImageMediaBlockReadINTEL
    Entry(5581, R(11631, 33), R(643, 5), 106, C::Group), // SubgroupImageMediaBlockWriteINTEL
    Entry(5585, R(11664, 23), R(123, 3), 107, C::Reserved), // UCountLeadingZerosINTEL
    Entry(5586, R(11687, 24), R(123, 3), 107, C::Reserved), // UCountTrailingZerosINTEL
    Entry(5587, R(11711, 12), R(135, 4), 107, C::Reserved), // AbsISubINTEL
    Entry(5588, R(11723, 12), R(135, 4), 107, C::Reserved), // AbsUSubINTEL
    Entry(5589, R(11735, 12), R(135, 4), 107, C::Reserved), // IAddSatINTEL
    Entry(5590, R(11747, 12), R(135, 4), 107, C::Reserved), // UAddSatINTEL
    Entry(5591, R(11759, 13), R(135, 4), 107, C::Reserved), // IAverageINTEL
    Entry(5592, R(11772, 13), R(135, 4), 107, C::Reserved), // UAverageINTEL
    Entry(5593, R(11785, 20), R(135, 4), 107, C::Reserved), // IAverageRoundedINTEL
    Entry(5594, R(11805, 20), R(135, 4), 107, C::Reserved), // UAverageRoundedINTEL
    Entry(5595, R(11825, 12), R(135, 4), 107, C::Reserved), // ISubSatINTEL
    Entry(5596, R(11837, 12), R(135, 4), 107, C::Reserved), // USubSatINTEL
    Entry(5597, R(11849, 14), R(135, 4), 107, C::Reserved), // IMul32x16INTEL
    Entry(5598, R(11863, 14), R(135, 4), 107, C::Reserved), // UMul32x16INTEL
    Entry(5600, R(11877, 28), R(123, 3), 108, C::Other), // ConstantFunctionPointerINTEL
    Entry(5601, R(11932, 24), R(70, 3), 108, C::Other), // FunctionPointerCallINTEL
    Entry(5609, R(11956, 14), R(12, 2), 109, C::Other), // AsmTargetINTEL
    Entry(5610, R(11970, 8), R(648, 6), 109, C::Other), // AsmINTEL
    Entry(5611, R(11978, 12), R(85, 4), 109, C::Other), // AsmCallINTEL
    Entry(5614, R(11990, 13), R(199, 6), 110, C::Atomic), // AtomicFMinEXT
    Entry(5615, R(12003, 13), R(199, 6), 110, C::Atomic), // AtomicFMaxEXT
    Entry(5630, R(12016, 13), R(184, 1), 111, C::Miscellaneous), // AssumeTrueKHR
    Entry(5631, R(12050, 9), R(135, 4), 111, C::Miscellaneous), // ExpectKHR
    Entry(5632, R(12059, 35), R(126, 2), 112, C::Annotation), // DecorateString
    Entry(5633, R(12151, 47), R(128, 3), 112, C::Annotation), // MemberDecorateString
    Entry(5699, R(12198, 13), R(135, 4), 113, C::Other), // VmeImageINTEL
    Entry(5700, R(12211, 17), R(50, 2), 113, C::Other), // TypeVmeImageINTEL
    Entry(5701, R(12228, 22), R(31, 1), 113, C::Other), // TypeAvcImePayloadINTEL
    Entry(5702, R(12250, 22), R(31, 1), 113, C::Other), // TypeAvcRefPayloadINTEL
    Entry(5703, R(12272, 22), R(31, 1), 113, C::Other), // TypeAvcSicPayloadINTEL
    Entry(5704, R(12294, 22), R(31, 1), 113, C::Other), // TypeAvcMcePayloadINTEL
    Entry(5705, R(12316, 21), R(31, 1), 113, C::Other), // TypeAvcMceResultINTEL
    Entry(5706, R(12337, 21), R(31, 1), 113, C::Other), // TypeAvcImeResultINTEL
    Entry(5707, R(12358, 45), R(31, 1), 113, C::Other), // TypeAvcImeResultSingleReferenceStreamoutINTEL
    Entry(5708, R(12403, 43), R(31, 1), 113, C::Other), // TypeAvcImeResultDualReferenceStreamoutINTEL
    Entry(5709, R(12446, 38), R(31, 1), 113, C::Other), // TypeAvcImeSingleReferenceStreaminINTEL
    Entry(5710, R(12484, 36), R(31, 1), 113, C::Other), // TypeAvcImeDualReferenceStreaminINTEL
    Entry(5711, R(12520, 21), R(31, 1), 113, C::Other), // TypeAvcRefResultINTEL
    Entry(5712, R(12541, 21), R(31, 1), 113, C::Other), // TypeAvcSicResultINTEL
    Entry(5713, R(12562, 59), R(135, 4), 113, C::Other), // SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL
    Entry(5714, R(12621, 52), R(135, 4), 113, C::Other), // SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL
    Entry(5715, R(12673, 46), R(135, 4), 113, C::Other), // SubgroupAvcMceGetDefaultInterShapePenaltyINTEL
    Entry(5716, R(12719, 39), R(135, 4), 113, C::Other), // SubgroupAvcMceSetInterShapePenaltyINTEL
    Entry(5717, R(12758, 50), R(135, 4), 113, C::Other), // SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL
    Entry(5718, R(12808, 43), R(135, 4), 113, C::Other), // SubgroupAvcMceSetInterDirectionPenaltyINTEL
    Entry(5719, R(12851, 50), R(135, 4), 114, C::Other), // SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL
    Entry(5720, R(12901, 55), R(135, 4), 113, C::Other), // SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL
    Entry(5721, R(12956, 49), R(0, 2), 113, C::Other), // SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL
    Entry(5722, R(13005, 51), R(0, 2), 113, C::Other), // SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL
    Entry(5723, R(13056, 48), R(0, 2), 113, C::Other), // SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL
    Entry(5724, R(13104, 46), R(178, 6), 113, C::Other), // SubgroupAvcMceSetMotionVectorCostFunctionINTEL
    Entry(5725, R(13150, 49), R(135, 4), 114, C::Other), // SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL
    Entry(5726, R(13199, 50), R(0, 2), 114, C::Other), // SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL
    Entry(5727, R(13249, 55), R(0, 2), 115, C::Other), // SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL
    Entry(5728, R(13304, 32), R(123, 3), 113, C::Other), // SubgroupAvcMceSetAcOnlyHaarINTEL
    Entry(5729, R(13336, 51), R(135, 4), 113, C::Other), // SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL
    Entry(5730, R(13387, 60), R(135, 4), 113, C::Other), // SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL
    Entry(5731, R(13447, 60), R(93, 5), 113, C::Other), // SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL
    Entry(5732, R(13507, 38), R(123, 3), 113, C::Other), // SubgroupAvcMceConvertToImePayloadINTEL
    Entry(5733, R(13545, 37), R(123, 3), 113, C::Other), // SubgroupAvcMceConvertToImeResultINTEL
    Entry(5734, R(13582, 38), R(123, 3), 113, C::Other), // SubgroupAvcMceConvertToRefPayloadINTEL
    Entry(5735, R(13620, 37), R(123, 3), 113, C::Other), // SubgroupAvcMceConvertToRefResultINTEL
    Entry(5736, R(13657, 38), R(123, 3), 113, C::Other), // SubgroupAvcMceConvertToSicPayloadINTEL
    Entry(5737, R(13695, 37), R(123, 3), 113, C::Other), // SubgroupAvcMceConvertToSicResultINTEL
    Entry(5738, R(13732, 35), R(123, 3), 113, C::Other), // SubgroupAvcMceGetMotionVectorsINTEL
    Entry(5739, R(13767, 38), R(123, 3), 113, C::Other), // SubgroupAvcMceGetInterDistortionsINTEL
    Entry(5740, R(13805, 42), R(123, 3), 113, C::Other), // SubgroupAvcMceGetBestInterDistortionsINTEL
    Entry(5741, R(13847, 37), R(123, 3), 113, C::Other), // SubgroupAvcMceGetInterMajorShapeINTEL
    Entry(5742, R(13884, 37), R(123, 3), 113, C::Other), // SubgroupAvcMceGetInterMinorShapeINTEL
    Entry(5743, R(13921, 37), R(123, 3), 113, C::Other), // SubgroupAvcMceGetInterDirectionsINTEL
    Entry(5744, R(13958, 44), R(123, 3), 113, C::Other), // SubgroupAvcMceGetInterMotionVectorCountINTEL
    Entry(5745, R(14002, 39), R(123, 3), 113, C::Other), // SubgroupAvcMceGetInterReferenceIdsINTEL
    Entry(5746, R(14041, 61), R(93, 5), 113, C::Other), // SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL
    Entry(5747, R(14102, 29), R(93, 5), 113, C::Other), // SubgroupAvcImeInitializeINTEL
    Entry(5748, R(14131, 37), R(93, 5), 113, C::Other), // SubgroupAvcImeSetSingleReferenceINTEL
    Entry(5749, R(14168, 35), R(178, 6), 113, C::Other), // SubgroupAvcImeSetDualReferenceINTEL
    Entry(5750, R(14203, 32), R(135, 4), 113, C::Other), // SubgroupAvcImeRefWindowSizeINTEL
    Entry(5751, R(14235, 34), R(178, 6), 113, C::Other), // SubgroupAvcImeAdjustRefOffsetINTEL
    Entry(5752, R(14269, 38), R(123, 3), 113, C::Other), // SubgroupAvcImeConvertToMcePayloadINTEL
    Entry(5753, R(14307, 42), R(135, 4), 113, C::Other), // SubgroupAvcImeSetMaxMotionVectorCountINTEL
    Entry(5754, R(14349, 46), R(123, 3), 113, C::Other), // SubgroupAvcImeSetUnidirectionalMixDisableINTEL
    Entry(5755, R(14395, 53), R(135, 4), 113, C::Other), // SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL
    Entry(5756, R(14448, 33), R(135, 4), 113, C::Other), // SubgroupAvcImeSetWeightedSadINTEL
    Entry(5757, R(14481, 46), R(93, 5), 113, C::Other), // SubgroupAvcImeEvaluateWithSingleReferenceINTEL
    Entry(5758, R(14527, 44), R(178, 6), 113, C::Other), // SubgroupAvcImeEvaluateWithDualReferenceINTEL
    Entry(5759, R(14571, 54), R(178, 6), 113, C::Other), // SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL
    Entry(5760, R(14625, 52), R(292, 7), 113, C::Other), // SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL
    Entry(5761, R(14677, 55), R(93, 5), 113, C::Other), // SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL
    Entry(5762, R(14732, 53), R(178, 6), 113, C::Other), // SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL
    Entry(5763, R(14785, 57), R(178, 6), 113, C::Other), // SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL
    Entry(5764, R(14842, 55), R(292, 7), 113, C::Other), // SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL
    Entry(5765, R(14897, 37), R(123, 3), 113, C::Other), // SubgroupAvcImeConvertToMceResultINTEL
    Entry(5766, R(14934, 45), R(123, 3), 113, C::Other), // SubgroupAvcImeGetSingleReferenceStreaminINTEL
    Entry(5767, R(14979, 43), R(123, 3), 113, C::Other), // SubgroupAvcImeGetDualReferenceStreaminINTEL
    Entry(5768, R(15022, 48), R(123, 3), 113, C::Other), // SubgroupAvcImeStripSingleReferenceStreamoutINTEL
    Entry(5769, R(15070, 46), R(123, 3), 113, C::Other), // SubgroupAvcImeStripDualReferenceStreamoutINTEL
    Entry(5770, R(15116, 69), R(135, 4), 113, C::Other), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL
    Entry(5771, R(15185, 67), R(135, 4), 113, C::Other), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL
    Entry(5772, R(15252, 68), R(135, 4), 113, C::Other), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL
    Entry(5773, R(15320, 67), R(93, 5), 113, C::Other), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL
    Entry(5774, R(15387, 65), R(93, 5), 113, C::Other), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL
    Entry(5775, R(15452, 66), R(93, 5), 113, C::Other), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL
    Entry(5776, R(15518, 35), R(135, 4), 113, C::Other), // SubgroupAvcImeGetBorderReachedINTEL
    Entry(5777, R(15553, 47), R(123, 3), 113, C::Other), // SubgroupAvcImeGetTruncatedSearchIndicationINTEL
    Entry(5778, R(15600, 58), R(123, 3), 113, C::Other), // SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL
    Entry(5779, R(15658, 57), R(123, 3), 113, C::Other), // SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL
    Entry(5780, R(15715, 55), R(123, 3), 113, C::Other), // SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL
    Entry(5781, R(15770, 29), R(654, 9), 113, C::Other), // SubgroupAvcFmeInitializeINTEL
    Entry(5782, R(15799, 29), R(663, 10), 113, C::Other), // SubgroupAvcBmeInitializeINTEL
    Entry(5783, R(15828, 38), R(123, 3), 113, C::Other), // SubgroupAvcRefConvertToMcePayloadINTEL
    Entry(5784, R(15866, 45), R(123, 3), 113, C::Other), // SubgroupAvcRefSetBidirectionalMixDisableINTEL
    Entry(5785, R(15911, 42), R(123, 3), 113, C::Other), // SubgroupAvcRefSetBilinearFilterEnableINTEL
    Entry(5786, R(15953, 46), R(93, 5), 113, C::Other), // SubgroupAvcRefEvaluateWithSingleReferenceINTEL
    Entry(5787, R(15999, 44), R(178, 6), 113, C::Other), // SubgroupAvcRefEvaluateWithDualReferenceINTEL
    Entry(5788, R(16043, 45), R(93, 5), 113, C::Other), // SubgroupAvcRefEvaluateWithMultiReferenceINTEL
    Entry(5789, R(16088, 55), R(178, 6), 113, C::Other), // SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL
    Entry(5790, R(16143, 37), R(123, 3), 113, C::Other), // SubgroupAvcRefConvertToMceResultINTEL
    Entry(5791, R(16180, 29), R(123, 3), 113, C::Other), // SubgroupAvcSicInitializeINTEL
    Entry(5792, R(16209, 31), R(255, 8), 113, C::Other), // SubgroupAvcSicConfigureSkcINTEL
    Entry(5793, R(16240, 35), R(663, 10), 114, C::Other), // SubgroupAvcSicConfigureIpeLumaINTEL
    Entry(5794, R(16275, 41), R(673, 13), 115, C::Other), // SubgroupAvcSicConfigureIpeLumaChromaINTEL
    Entry(5795, R(16316, 38), R(135, 4), 113, C::Other), // SubgroupAvcSicGetMotionVectorMaskINTEL
    Entry(5796, R(16354, 38), R(123, 3), 113, C::Other), // SubgroupAvcSicConvertToMcePayloadINTEL
    Entry(5797, R(16392, 43), R(135, 4), 113, C::Other), // SubgroupAvcSicSetIntraLumaShapePenaltyINTEL
    Entry(5798, R(16435, 47), R(178, 6), 114, C::Other), // SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL
    Entry(5799, R(16482, 49), R(135, 4), 115, C::Other), // SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL
    Entry(5800, R(16531, 42), R(123, 3), 113, C::Other), // SubgroupAvcSicSetBilinearFilterEnableINTEL
    Entry(5801, R(16573, 47), R(135, 4), 113, C::Other), // SubgroupAvcSicSetSkcForwardTransformEnableINTEL
    Entry(5802, R(16620, 42), R(135, 4), 113, C::Other), // SubgroupAvcSicSetBlockBasedRawSkipSadINTEL
    Entry(5803, R(16662, 30), R(135, 4), 114, C::Other), // SubgroupAvcSicEvaluateIpeINTEL
    Entry(5804, R(16692, 46), R(93, 5), 113, C::Other), // SubgroupAvcSicEvaluateWithSingleReferenceINTEL
    Entry(5805, R(16738, 44), R(178, 6), 113, C::Other), // SubgroupAvcSicEvaluateWithDualReferenceINTEL
    Entry(5806, R(16782, 45), R(93, 5), 113, C::Other), // SubgroupAvcSicEvaluateWithMultiReferenceINTEL
    Entry(5807, R(16827, 55), R(178, 6), 113, C::Other), // SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL
    Entry(5808, R(16882, 37), R(123, 3), 113, C::Other), // SubgroupAvcSicConvertToMceResultINTEL
    Entry(5809, R(16919, 34), R(123, 3), 114, C::Other), // SubgroupAvcSicGetIpeLumaShapeINTEL
    Entry(5810, R(16953, 43), R(123, 3), 114, C::Other), // SubgroupAvcSicGetBestIpeLumaDistortionINTEL
    Entry(5811, R(16996, 45), R(123, 3), 113, C::Other), // SubgroupAvcSicGetBestIpeChromaDistortionINTEL
    Entry(5812, R(17041, 40), R(123, 3), 114, C::Other), // SubgroupAvcSicGetPackedIpeLumaModesINTEL
    Entry(5813, R(17081, 35), R(123, 3), 115, C::Other), // SubgroupAvcSicGetIpeChromaModeINTEL
    Entry(5814, R(17116, 49), R(123, 3), 114, C::Other), // SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL
    Entry(5815, R(17165, 47), R(123, 3), 114, C::Other), // SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL
    Entry(5816, R(17212, 34), R(123, 3), 113, C::Other), // SubgroupAvcSicGetInterRawSadsINTEL
    Entry(5818, R(17246, 24), R(123, 3), 116, C::Memory), // VariableLengthArrayINTEL
    Entry(5819, R(17270, 15), R(0, 2), 116, C::Memory), // SaveMemoryINTEL
    Entry(5820, R(17285, 18), R(184, 1), 116, C::Memory), // RestoreMemoryINTEL
    Entry(5840, R(17303, 56), R(686, 8), 117, C::Other), // ArbitraryFloatSinCosPiALTERA
    Entry(5841, R(17359, 48), R(686, 8), 117, C::Other), // ArbitraryFloatCastALTERA
    Entry(5842, R(17407, 62), R(686, 8), 117, C::Other), // ArbitraryFloatCastFromIntALTERA
    Entry(5843, R(17469, 58), R(686, 8), 117, C::Other), // ArbitraryFloatCastToIntALTERA
    Entry(5846, R(17527, 46), R(694, 10), 117, C::Other), // ArbitraryFloatAddALTERA
    Entry(5847, R(17573, 46), R(694, 10), 117, C::Other), // ArbitraryFloatSubALTERA
    Entry(5848, R(17619, 46), R(694, 10), 117, C::Other), // ArbitraryFloatMulALTERA
    Entry(5849, R(17665, 46), R(694, 10), 117, C::Other), // ArbitraryFloatDivALTERA
    Entry(5850, R(17711, 44), R(704, 6), 117, C::Other), // ArbitraryFloatGTALTERA
    Entry(5851, R(17755, 44), R(704, 6), 117, C::Other), // ArbitraryFloatGEALTERA
    Entry(5852, R(17799, 44), R(704, 6), 117, C::Other), // ArbitraryFloatLTALTERA
    Entry(5853, R(17843, 44), R(704, 6), 117, C::Other), // ArbitraryFloatLEALTERA
    Entry(5854, R(17887, 44), R(704, 6), 117, C::Other), // ArbitraryFloatEQALTERA
    Entry(5855, R(17931, 50), R(686, 8), 117, C::Other), // ArbitraryFloatRecipALTERA
    Entry(5856, R(17981, 50), R(686, 8), 117, C::Other), // ArbitraryFloatRSqrtALTERA
    Entry(5857, R(18031, 48), R(686, 8), 117, C::Other), // ArbitraryFloatCbrtALTERA
    Entry(5858, R(18079, 50), R(694, 10), 117, C::Other), // ArbitraryFloatHypotALTERA
    Entry(5859, R(18129, 48), R(686, 8), 117, C::Other), // ArbitraryFloatSqrtALTERA
    Entry(5860, R(18177, 22), R(686, 8), 117, C::Other), // ArbitraryFloatLogINTEL
    Entry(5861, R(18199, 23), R(686, 8), 117, C::Other), // ArbitraryFloatLog2INTEL
    Entry(5862, R(18222, 24), R(686, 8), 117, C::Other), // ArbitraryFloatLog10INTEL
    Entry(5863, R(18246, 24), R(686, 8), 117, C::Other), // ArbitraryFloatLog1pINTEL
    Entry(5864, R(18270, 22), R(686, 8), 117, C::Other), // ArbitraryFloatExpINTEL
    Entry(5865, R(18292, 23), R(686, 8), 117, C::Other), // ArbitraryFloatExp2INTEL
    Entry(5866, R(18315, 24), R(686, 8), 117, C::Other), // ArbitraryFloatExp10INTEL
    Entry(5867, R(18339, 24), R(686, 8), 117, C::Other), // ArbitraryFloatExpm1INTEL
    Entry(5868, R(18363, 22), R(686, 8), 117, C::Other), // ArbitraryFloatSinINTEL
    Entry(5869, R(18385, 22), R(686, 8), 117, C::Other), // ArbitraryFloatCosINTEL
    Entry(5870, R(18407, 25), R(686, 8), 117, C::Other), // ArbitraryFloatSinCosINTEL
    Entry(5871, R(18432, 24), R(686, 8), 117, C::Other), // ArbitraryFloatSinPiINTEL
    Entry(5872, R(18456, 24), R(686, 8), 117, C::Other), // ArbitraryFloatCosPiINTEL
    Entry(5873, R(18480, 23), R(686, 8), 117, C::Other), // ArbitraryFloatASinINTEL
    Entry(5874, R(18503, 25), R(686, 8), 117, C::Other), // ArbitraryFloatASinPiINTEL
    Entry(5875, R(18528, 23), R(686, 8), 117, C::Other), // ArbitraryFloatACosINTEL
    Entry(5876, R(18551, 25), R(686, 8), 117, C::Other), // ArbitraryFloatACosPiINTEL
    Entry(5877, R(18576, 23), R(686, 8), 117, C::Other), // ArbitraryFloatATanINTEL
    Entry(5878, R(18599, 25), R(686, 8), 117, C::Other), // ArbitraryFloatATanPiINTEL
    Entry(5879, R(18624, 24), R(694, 10), 117, C::Other), // ArbitraryFloatATan2INTEL
    Entry(5880, R(18648, 22), R(694, 10), 117, C::Other), // ArbitraryFloatPowINTEL
    Entry(5881, R(18670, 23), R(694, 10), 117, C::Other), // ArbitraryFloatPowRINTEL
    Entry(5882, R(18693, 23), R(694, 10), 117, C::Other), // ArbitraryFloatPowNINTEL
    Entry(5887, R(18716, 16), R(710, 1), 118, C::Reserved), // LoopControlINTEL
    Entry(5911, R(18768, 20), R(711, 2), 119, C::Other), // AliasDomainDeclINTEL
    Entry(5912, R(18820, 19), R(713, 3), 119, C::Other), // AliasScopeDeclINTEL
    Entry(5913, R(18839, 23), R(55, 2), 119, C::Other), // AliasScopeListDeclINTEL
    Entry(5923, R(18862, 30), R(686, 8), 120, C::Other), // FixedSqrtALTERA
    Entry(5924, R(18892, 32), R(686, 8), 120, C::Other), // FixedRecipALTERA
    Entry(5925, R(18924, 32), R(686, 8), 120, C::Other), // FixedRsqrtALTERA
    Entry(5926, R(18956, 28), R(686, 8), 120, C::Other), // FixedSinALTERA
    Entry(5927, R(18984, 28), R(686, 8), 120, C::Other), // FixedCosALTERA
    Entry(5928, R(19012, 34), R(686, 8), 120, C::Other), // FixedSinCosALTERA
    Entry(5929, R(19046, 32), R(686, 8), 120, C::Other), // FixedSinPiALTERA
    Entry(5930, R(19078, 32), R(686, 8), 120, C::Other), // FixedCosPiALTERA
    Entry(5931, R(19110, 38), R(686, 8), 120, C::Other), // FixedSinCosPiALTERA
    Entry(5932, R(19148, 28), R(686, 8), 120, C::Other), // FixedLogALTERA
    Entry(5933, R(19176, 28), R(686, 8), 120, C::Other), // FixedExpALTERA
    Entry(5934, R(19204, 58), R(123, 3), 121, C::Other), // PtrCastToCrossWorkgroupALTERA
    Entry(5938, R(19262, 58), R(123, 3), 121, C::Other), // CrossWorkgroupCastToPtrALTERA
    Entry(5946, R(19320, 44), R(263, 4), 122, C::Other), // ReadPipeBlockingALTERA
    Entry(5947, R(19364, 46), R(263, 4), 122, C::Other), // WritePipeBlockingALTERA
    Entry(5949, R(19410, 26), R(123, 3), 123, C::Other), // FPGARegALTERA
    Entry(6016, R(19436, 21), R(123, 3), 56, C::Reserved), // RayQueryGetRayTMinKHR
    Entry(6017, R(19457, 22), R(123, 3), 56, C::Reserved), // RayQueryGetRayFlagsKHR
    Entry(6018, R(19479, 27), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionTKHR
    Entry(6019, R(19506, 45), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionInstanceCustomIndexKHR
    Entry(6020, R(19551, 36), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionInstanceIdKHR
    Entry(6021, R(19587, 64), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
    Entry(6022, R(19651, 39), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionGeometryIndexKHR
    Entry(6023, R(19690, 40), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionPrimitiveIndexKHR
    Entry(6024, R(19730, 38), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionBarycentricsKHR
    Entry(6025, R(19768, 35), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionFrontFaceKHR
    Entry(6026, R(19803, 45), R(123, 3), 56, C::Reserved), // RayQueryGetIntersectionCandidateAABBOpaqueKHR
    Entry(6027, R(19848, 44), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionObjectRayDirectionKHR
    Entry(6028, R(19892, 41), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionObjectRayOriginKHR
    Entry(6029, R(19933, 31), R(123, 3), 56, C::Reserved), // RayQueryGetWorldRayDirectionKHR
    Entry(6030, R(19964, 28), R(123, 3), 56, C::Reserved), // RayQueryGetWorldRayOriginKHR
    Entry(6031, R(19992, 39), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionObjectToWorldKHR
    Entry(6032, R(20031, 39), R(135, 4), 56, C::Reserved), // RayQueryGetIntersectionWorldToObjectKHR
    Entry(6035, R(20070, 13), R(199, 6), 124, C::Atomic), // AtomicFAddEXT
    Entry(6086, R(20114, 22), R(63, 2), 125, C::TypeDeclaration), // TypeBufferSurfaceINTEL
    Entry(6090, R(20136, 24), R(716, 1), 126, C::TypeDeclaration), // TypeStructContinuedINTEL
    Entry(6091, R(20160, 31), R(716, 1), 126, C::ConstantCreation), // ConstantCompositeContinuedINTEL
    Entry(6092, R(20191, 35), R(716, 1), 126, C::ConstantCreation), // SpecConstantCompositeContinuedINTEL
    Entry(6096, R(20226, 32), R(716, 1), 126, C::Composite), // CompositeConstructContinuedINTEL
    Entry(6116, R(20258, 19), R(123, 3), 127, C::Conversion), // ConvertFToBF16INTEL
    Entry(6117, R(20277, 19), R(123, 3), 127, C::Conversion), // ConvertBF16ToFINTEL
    Entry(6142, R(20296, 49), R(185, 3), 128, C::Barrier), // ControlBarrierArriveEXT
    Entry(6143, R(20345, 45), R(185, 3), 128, C::Barrier), // ControlBarrierWaitEXT
    Entry(6145, R(20390, 18), R(123, 3), 129, C::Miscellaneous), // ArithmeticFenceEXT
    Entry(6163, R(20408, 48), R(717, 7), 130, C::Other), // TaskSequenceCreateALTERA
    Entry(6164, R(20456, 46), R(131, 2), 130, C::Other), // TaskSequenceAsyncALTERA
    Entry(6165, R(20502, 42), R(123, 3), 130, C::Other), // TaskSequenceGetALTERA
    Entry(6166, R(20544, 50), R(184, 1), 130, C::Other), // TaskSequenceReleaseALTERA
    Entry(6199, R(20594, 44), R(31, 1), 130, C::Other), // TypeTaskSequenceALTERA
    Entry(6221, R(20638, 26), R(102, 3), 131, C::Group), // SubgroupBlockPrefetchINTEL
    Entry(6231, R(20664, 24), R(724, 10), 132, C::Group), // Subgroup2DBlockLoadINTEL
    Entry(6232, R(20688, 33), R(724, 10), 133, C::Group), // Subgroup2DBlockLoadTransformINTEL
    Entry(6233, R(20721, 33), R(724, 10), 134, C::Group), // Subgroup2DBlockLoadTransposeINTEL
    Entry(6234, R(20754, 28), R(734, 9), 132, C::Group), // Subgroup2DBlockPrefetchINTEL
    Entry(6235, R(20782, 25), R(724, 10), 132, C::Group), // Subgroup2DBlockStoreINTEL
    Entry(6237, R(20807, 37), R(743, 7), 135, C::Group), // SubgroupMatrixMultiplyAccumulateINTEL
    Entry(6242, R(20844, 20), R(178, 6), 136, C::Bit), // BitwiseFunctionINTEL
    Entry(6244, R(20864, 31), R(135, 4), 137, C::Memory), // UntypedVariableLengthArrayINTEL
    Entry(6248, R(20895, 25), R(7, 2), 138, C::Extension), // ConditionalExtensionINTEL
    Entry(6249, R(20920, 26), R(750, 5), 138, C::ModeSetting), // ConditionalEntryPointINTEL
    Entry(6250, R(20946, 26), R(755, 2), 138, C::ModeSetting), // ConditionalCapabilityINTEL
    Entry(6251, R(20972, 23), R(757, 4), 139, C::ConstantCreation), // SpecConstantTargetINTEL
    Entry(6252, R(20995, 29), R(761, 6), 139, C::ConstantCreation), // SpecConstantArchitectureINTEL
    Entry(6253, R(21024, 29), R(767, 3), 139, C::ConstantCreation), // SpecConstantCapabilitiesINTEL
    Entry(6254, R(21053, 26), R(70, 3), 138, C::Composite), // ConditionalCopyObjectINTEL
    Entry(6258, R(21079, 19), R(603, 6), 140, C::Memory), // PredicatedLoadINTEL
    Entry(6259, R(21098, 20), R(556, 4), 140, C::Memory), // PredicatedStoreINTEL
    Entry(6401, R(21118, 12), R(250, 5), 141, C::Group), // GroupIMulKHR
    Entry(6402, R(21130, 12), R(250, 5), 141, C::Group), // GroupFMulKHR
    Entry(6403, R(21142, 18), R(250, 5), 141, C::Group), // GroupBitwiseAndKHR
    Entry(6404, R(21160, 17), R(250, 5), 141, C::Group), // GroupBitwiseOrKHR
    Entry(6405, R(21177, 18), R(250, 5), 141, C::Group), // GroupBitwiseXorKHR
    Entry(6406, R(21195, 18), R(250, 5), 141, C::Group), // GroupLogicalAndKHR
    Entry(6407, R(21213, 17), R(250, 5), 141, C::Group), // GroupLogicalOrKHR
    Entry(6408, R(21230, 18), R(250, 5), 141, C::Group), // GroupLogicalXorKHR
    Entry(6426, R(21248, 17), R(123, 3), 142, C::Conversion), // RoundFToTF32INTEL
    Entry(6428, R(21265, 17), R(770, 6), 143, C::Memory), // MaskedGatherINTEL
    Entry(6429, R(21282, 18), R(776, 4), 143, C::Memory), // MaskedScatterINTEL
    Entry(6529, R(21300, 25), R(123, 3), 144, C::Image), // ConvertHandleToImageINTEL
    Entry(6530, R(21325, 27), R(123, 3), 144, C::Image), // ConvertHandleToSamplerINTEL
    Entry(6531, R(21352, 32), R(123, 3), 144, C::Image), // ConvertHandleToSampledImageINTEL
    Entry(6916, R(21384, 18), R(93, 5), 145, C::Reserved), // FDot2MixAcc32VALVE
    Entry(6917, R(21402, 18), R(93, 5), 146, C::Reserved), // FDot2MixAcc16VALVE
    Entry(6918, R(21420, 18), R(93, 5), 147, C::Reserved), // FDot4MixAcc32VALVE
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(21442, 4), R(184, 1), 2, C::Other), // Bias
    Entry(2, R(21446, 3), R(184, 1), 0, C::Other), // Lod
    Entry(4, R(21449, 4), R(299, 2), 0, C::Other), // Grad
    Entry(8, R(21453, 11), R(184, 1), 0, C::Other), // ConstOffset
    Entry(16, R(21464, 6), R(184, 1), 148, C::Other), // Offset
    Entry(32, R(21470, 12), R(184, 1), 148, C::Other), // ConstOffsets
    Entry(64, R(21482, 6), R(184, 1), 0, C::Other), // Sample
    Entry(128, R(21488, 6), R(184, 1), 149, C::Other), // MinLod
    Entry(256, R(21494, 40), R(780, 1), 150, C::Other), // MakeTexelAvailable
    Entry(512, R(21561, 36), R(780, 1), 150, C::Other), // MakeTexelVisible
    Entry(1024, R(21597, 34), R(0, 0), 150, C::Other), // NonPrivateTexel
    Entry(2048, R(21631, 30), R(0, 0), 150, C::Other), // VolatileTexel
    Entry(4096, R(21661, 10), R(0, 0), 36, C::Other), // SignExtend
    Entry(8192, R(21671, 10), R(0, 0), 36, C::Other), // ZeroExtend
    Entry(16384, R(21681, 11), R(0, 0), 151, C::Other), // Nontemporal
    Entry(65536, R(21692, 7), R(184, 1), 0, C::Other), // Offsets
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(21712, 6), R(0, 0), 0, C::Other), // NotNaN
    Entry(2, R(21718, 6), R(0, 0), 0, C::Other), // NotInf
    Entry(4, R(21724, 3), R(0, 0), 0, C::Other), // NSZ
    Entry(8, R(21727, 10), R(0, 0), 0, C::Other), // AllowRecip
    Entry(16, R(21737, 4), R(0, 0), 0, C::Other), // Fast
    Entry(65536, R(21741, 36), R(0, 0), 152, C::Other), // AllowContract
    Entry(131072, R(21777, 30), R(0, 0), 152, C::Other), // AllowReassoc
    Entry(262144, R(21807, 14), R(0, 0), 153, C::Other), // AllowTransform
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(21835, 7), R(0, 0), 0, C::Other), // Flatten
    Entry(2, R(21842, 11), R(0, 0), 0, C::Other), // DontFlatten
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(21869, 6), R(0, 0), 0, C::Other), // Unroll
    Entry(2, R(21875, 10), R(0, 0), 0, C::Other), // DontUnroll
    Entry(4, R(21885, 18), R(0, 0), 26, C::Other), // DependencyInfinite
    Entry(8, R(21903, 16), R(635, 1), 26, C::Other), // DependencyLength
    Entry(16, R(21919, 13), R(635, 1), 36, C::Other), // MinIterations
    Entry(32, R(21932, 13), R(635, 1), 36, C::Other), // MaxIterations
    Entry(64, R(21945, 17), R(635, 1), 36, C::Other), // IterationMultiple
    Entry(128, R(21962, 9), R(635, 1), 36, C::Other), // PeelCount
    Entry(256, R(21971, 12), R(635, 1), 36, C::Other), // PartialCount
    Entry(65536, R(21983, 48), R(635, 1), 154, C::Other), // InitiationIntervalALTERA
    Entry(131072, R(22031, 40), R(635, 1), 154, C::Other), // MaxConcurrencyALTERA
    Entry(262144, R(22071, 42), R(635, 1), 154, C::Other), // DependencyArrayALTERA
    Entry(524288, R(22113, 40), R(635, 1), 154, C::Other), // PipelineEnableALTERA
    Entry(1048576, R(22153, 36), R(635, 1), 154, C::Other), // LoopCoalesceALTERA
    Entry(2097152, R(22189, 42), R(635, 1), 154, C::Other), // MaxInterleavingALTERA
    Entry(4194304, R(22231, 52), R(635, 1), 154, C::Other), // SpeculatedIterationsALTERA
    Entry(8388608, R(22283, 28), R(0, 0), 154, C::Other), // NoFusionALTERA
    Entry(16777216, R(22311, 30), R(635, 1), 154, C::Other), // LoopCountALTERA
    Entry(33554432, R(22341, 52), R(635, 1), 154, C::Other), // MaxReinvocationDelayALTERA
    Entry(268435456, R(22393, 22), R(635, 1), 0, C::Other), // MultipleWaitQueuesQCOM
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(22426, 6), R(0, 0), 0, C::Other), // Inline
    Entry(2, R(22432, 10), R(0, 0), 0, C::Other), // DontInline
    Entry(4, R(22442, 4), R(0, 0), 0, C::Other), // Pure
    Entry(8, R(22446, 5), R(0, 0), 0, C::Other), // Const
    Entry(65536, R(22451, 23), R(0, 0), 155, C::Other), // OptNoneEXT
    Entry(0, R(22489, 12), R(0, 0), 0, C::Other), // Relaxed
    Entry(2, R(22501, 7), R(0, 0), 0, C::Other), // Acquire
    Entry(4, R(22508, 7), R(0, 0), 0, C::Other), // Release
    Entry(8, R(22515, 14), R(0, 0), 0, C::Other), // AcquireRelease
    Entry(16, R(22529, 22), R(0, 0), 0, C::Other), // SequentiallyConsistent
    Entry(64, R(22551, 13), R(0, 0), 2, C::Other), // UniformMemory
    Entry(128, R(22564, 14), R(0, 0), 0, C::Other), // SubgroupMemory
    Entry(256, R(22578, 15), R(0, 0), 0, C::Other), // WorkgroupMemory
    Entry(512, R(22593, 20), R(0, 0), 0, C::Other), // CrossWorkgroupMemory
    Entry(1024, R(22613, 19), R(0, 0), 156, C::Other), // AtomicCounterMemory
    Entry(2048, R(22632, 11), R(0, 0), 0, C::Other), // ImageMemory
    Entry(4096, R(22643, 28), R(0, 0), 150, C::Other), // OutputMemory
    Entry(8192, R(22671, 30), R(0, 0), 150, C::Other), // MakeAvailable
    Entry(16384, R(22701, 26), R(0, 0), 150, C::Other), // MakeVisible
    Entry(32768, R(22727, 8), R(0, 0), 150, C::Other), // Volatile
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(22727, 8), R(0, 0), 0, C::Other), // Volatile
    Entry(2, R(22750, 7), R(635, 1), 0, C::Other), // Aligned
    Entry(4, R(21681, 11), R(0, 0), 0, C::Other), // Nontemporal
    Entry(8, R(22757, 44), R(780, 1), 150, C::Other), // MakePointerAvailable
    Entry(16, R(22801, 40), R(780, 1), 150, C::Other), // MakePointerVisible
    Entry(32, R(22841, 38), R(0, 0), 150, C::Other), // NonPrivatePointer
    Entry(65536, R(22879, 19), R(184, 1), 119, C::Other), // AliasScopeINTELMask
    Entry(131072, R(22898, 16), R(184, 1), 119, C::Other), // NoAliasINTELMask
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(22926, 11), R(0, 0), 3, C::Other), // CmdExecTime
    Entry(0, R(22956, 7), R(0, 0), 157, C::Other), // NoneKHR
    Entry(1, R(22963, 9), R(0, 0), 157, C::Other), // OpaqueKHR
    Entry(2, R(22972, 11), R(0, 0), 157, C::Other), // NoOpaqueKHR
    Entry(4, R(22983, 22), R(0, 0), 157, C::Other), // TerminateOnFirstHitKHR
    Entry(8, R(23005, 23), R(0, 0), 157, C::Other), // SkipClosestHitShaderKHR
    Entry(16, R(23028, 26), R(0, 0), 157, C::Other), // CullBackFacingTrianglesKHR
    Entry(32, R(23054, 27), R(0, 0), 157, C::Other), // CullFrontFacingTrianglesKHR
    Entry(64, R(23081, 13), R(0, 0), 157, C::Other), // CullOpaqueKHR
    Entry(128, R(23094, 15), R(0, 0), 157, C::Other), // CullNoOpaqueKHR
    Entry(256, R(23109, 40), R(0, 0), 158, C::Other), // SkipTrianglesKHR
    Entry(512, R(23149, 12), R(0, 0), 158, C::Other), // SkipAABBsKHR
    Entry(1024, R(23161, 59), R(0, 0), 159, C::Other), // ForceOpacityMicromap2StateKHR
    Entry(1, R(23228, 15), R(0, 0), 160, C::Other), // Vertical2Pixels
    Entry(2, R(23243, 15), R(0, 0), 160, C::Other), // Vertical4Pixels
    Entry(4, R(23258, 17), R(0, 0), 160, C::Other), // Horizontal2Pixels
    Entry(8, R(23275, 17), R(0, 0), 160, C::Other), // Horizontal4Pixels
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(23311, 24), R(0, 0), 100, C::Other), // RobustnessPerComponentNV
    Entry(2, R(23335, 22), R(0, 0), 100, C::Other), // RobustnessPerElementNV
    Entry(0, R(23379, 7), R(0, 0), 0, C::Other), // Unknown
    Entry(1, R(23386, 4), R(0, 0), 0, C::Other), // ESSL
    Entry(2, R(23390, 4), R(0, 0), 0, C::Other), // GLSL
    Entry(3, R(23394, 8), R(0, 0), 0, C::Other), // OpenCL_C
    Entry(4, R(23402, 10), R(0, 0), 0, C::Other), // OpenCL_CPP
    Entry(5, R(23412, 4), R(0, 0), 0, C::Other), // HLSL
    Entry(6, R(23416, 14), R(0, 0), 0, C::Other), // CPP_for_OpenCL
    Entry(7, R(23430, 4), R(0, 0), 0, C::Other), // SYCL
    Entry(8, R(23434, 6), R(0, 0), 0, C::Other), // HERO_C
    Entry(9, R(23440, 4), R(0, 0), 0, C::Other), // NZSL
    Entry(10, R(23444, 4), R(0, 0), 0, C::Other), // WGSL
    Entry(11, R(23448, 5), R(0, 0), 0, C::Other), // Slang
    Entry(12, R(23453, 3), R(0, 0), 0, C::Other), // Zig
    Entry(13, R(23456, 4), R(0, 0), 0, C::Other), // Rust
    Entry(14, R(23460, 4), R(0, 0), 0, C::Other), // Pred
    Entry(15, R(23464, 8), R(0, 0), 0, C::Other), // ApilaJai
    Entry(0, R(23486, 6), R(0, 0), 2, C::Other), // Vertex
    Entry(1, R(23492, 19), R(0, 0), 161, C::Other), // TessellationControl
    Entry(2, R(23511, 22), R(0, 0), 161, C::Other), // TessellationEvaluation
    Entry(3, R(23533, 8), R(0, 0), 16, C::Other), // Geometry
    Entry(4, R(23541, 8), R(0, 0), 2, C::Other), // Fragment
    Entry(5, R(23549, 9), R(0, 0), 2, C::Other), // GLCompute
    Entry(6, R(23558, 6), R(0, 0), 3, C::Other), // Kernel
    Entry(5267, R(23564, 6), R(0, 0), 162, C::Other), // TaskNV
    Entry(5268, R(23570, 6), R(0, 0), 162, C::Other), // MeshNV
    Entry(5313, R(23576, 32), R(0, 0), 163, C::Other), // RayGenerationKHR
    Entry(5314, R(23608, 30), R(0, 0), 163, C::Other), // IntersectionKHR
    Entry(5315, R(23638, 18), R(0, 0), 163, C::Other), // AnyHitKHR
    Entry(5316, R(23656, 26), R(0, 0), 163, C::Other), // ClosestHitKHR
    Entry(5317, R(23682, 14), R(0, 0), 163, C::Other), // MissKHR
    Entry(5318, R(23696, 22), R(0, 0), 163, C::Other), // CallableKHR
    Entry(5364, R(23718, 7), R(0, 0), 79, C::Other), // TaskEXT
    Entry(5365, R(23725, 7), R(0, 0), 79, C::Other), // MeshEXT
    Entry(0, R(23746, 7), R(0, 0), 0, C::Other), // Logical
    Entry(1, R(23753, 10), R(0, 0), 10, C::Other), // Physical32
    Entry(2, R(23763, 10), R(0, 0), 10, C::Other), // Physical64
    Entry(5348, R(23773, 50), R(0, 0), 164, C::Other), // PhysicalStorageBuffer64
    Entry(0, R(23901, 6), R(0, 0), 2, C::Other), // Simple
    Entry(1, R(23907, 7), R(0, 0), 2, C::Other), // GLSL450
    Entry(2, R(23914, 6), R(0, 0), 3, C::Other), // OpenCL
    Entry(3, R(23920, 16), R(0, 0), 150, C::Other), // Vulkan
    Entry(0, R(23936, 11), R(635, 1), 16, C::Other), // Invocations
    Entry(1, R(23947, 12), R(0, 0), 161, C::Other), // SpacingEqual
    Entry(2, R(23959, 21), R(0, 0), 161, C::Other), // SpacingFractionalEven
    Entry(3, R(23980, 20), R(0, 0), 161, C::Other), // SpacingFractionalOdd
    Entry(4, R(24000, 13), R(0, 0), 161, C::Other), // VertexOrderCw
    Entry(5, R(24013, 14), R(0, 0), 161, C::Other), // VertexOrderCcw
    Entry(6, R(24027, 18), R(0, 0), 2, C::Other), // PixelCenterInteger
    Entry(7, R(24045, 15), R(0, 0), 2, C::Other), // OriginUpperLeft
    Entry(8, R(24060, 15), R(0, 0), 2, C::Other), // OriginLowerLeft
    Entry(9, R(24075, 18), R(0, 0), 2, C::Other), // EarlyFragmentTests
    Entry(10, R(24093, 9), R(0, 0), 161, C::Other), // PointMode
    Entry(11, R(24102, 3), R(0, 0), 165, C::Other), // Xfb
    Entry(12, R(24105, 14), R(0, 0), 2, C::Other), // DepthReplacing
    Entry(14, R(24119, 12), R(0, 0), 2, C::Other), // DepthGreater
    Entry(15, R(24131, 9), R(0, 0), 2, C::Other), // DepthLess
    Entry(16, R(24140, 14), R(0, 0), 2, C::Other), // DepthUnchanged
    Entry(17, R(24154, 9), R(781, 3), 0, C::Other), // LocalSize
    Entry(18, R(24163, 13), R(781, 3), 3, C::Other), // LocalSizeHint
    Entry(19, R(24176, 11), R(0, 0), 16, C::Other), // InputPoints
    Entry(20, R(24187, 10), R(0, 0), 16, C::Other), // InputLines
    Entry(21, R(24197, 19), R(0, 0), 16, C::Other), // InputLinesAdjacency
    Entry(22, R(24216, 9), R(0, 0), 166, C::Other), // Triangles
    Entry(23, R(24225, 23), R(0, 0), 16, C::Other), // InputTrianglesAdjacency
    Entry(24, R(24248, 5), R(0, 0), 161, C::Other), // Quads
    Entry(25, R(24253, 8), R(0, 0), 161, C::Other), // Isolines
    Entry(26, R(24261, 14), R(635, 1), 167, C::Other), // OutputVertices
    Entry(27, R(24275, 12), R(0, 0), 168, C::Other), // OutputPoints
    Entry(28, R(24287, 15), R(0, 0), 16, C::Other), // OutputLineStrip
    Entry(29, R(24302, 19), R(0, 0), 16, C::Other), // OutputTriangleStrip
    Entry(30, R(24321, 11), R(635, 1), 3, C::Other), // VecTypeHint
    Entry(31, R(24332, 14), R(0, 0), 3, C::Other), // ContractionOff
    Entry(33, R(24346, 11), R(0, 0), 169, C::Other), // Initializer
    Entry(34, R(24357, 9), R(0, 0), 169, C::Other), // Finalizer
    Entry(35, R(24366, 12), R(635, 1), 24, C::Other), // SubgroupSize
    Entry(36, R(24378, 21), R(635, 1), 24, C::Other), // SubgroupsPerWorkgroup
    Entry(37, R(24399, 23), R(184, 1), 170, C::Other), // SubgroupsPerWorkgroupId
    Entry(38, R(24422, 11), R(301, 3), 27, C::Other), // LocalSizeId
    Entry(39, R(24433, 15), R(301, 3), 171, C::Other), // LocalSizeHintId
    Entry(4169, R(24448, 33), R(0, 0), 38, C::Other), // NonCoherentColorAttachmentReadEXT
    Entry(4170, R(24481, 33), R(0, 0), 39, C::Other), // NonCoherentDepthAttachmentReadEXT
    Entry(4171, R(24514, 35), R(0, 0), 40, C::Other), // NonCoherentStencilAttachmentReadEXT
    Entry(4421, R(24549, 29), R(0, 0), 172, C::Other), // SubgroupUniformControlFlowKHR
    Entry(4446, R(24615, 17), R(0, 0), 173, C::Other), // PostDepthCoverage
    Entry(4459, R(24659, 14), R(635, 1), 174, C::Other), // DenormPreserve
    Entry(4460, R(24695, 17), R(635, 1), 175, C::Other), // DenormFlushToZero
    Entry(4461, R(24712, 24), R(635, 1), 176, C::Other), // SignedZeroInfNanPreserve
    Entry(4462, R(24736, 15), R(635, 1), 177, C::Other), // RoundingModeRTE
    Entry(4463, R(24751, 15), R(635, 1), 178, C::Other), // RoundingModeRTZ
    Entry(4489, R(24766, 33), R(0, 0), 179, C::Other), // NonCoherentTileAttachmentReadQCOM
    Entry(4490, R(24799, 19), R(781, 3), 179, C::Other), // TileShadingRateQCOM
    Entry(5017, R(24818, 28), R(0, 0), 180, C::Other), // EarlyAndLateFragmentTestsAMD
    Entry(5027, R(24890, 22), R(0, 0), 181, C::Other), // StencilRefReplacingEXT
    Entry(5069, R(24941, 14), R(0, 0), 66, C::Other), // CoalescingAMDX
    Entry(5070, R(24955, 14), R(184, 1), 66, C::Other), // IsApiEntryAMDX
    Entry(5071, R(24969, 20), R(184, 1), 66, C::Other), // MaxNodeRecursionAMDX
    Entry(5072, R(24989, 23), R(301, 3), 66, C::Other), // StaticNumWorkgroupsAMDX
    Entry(5073, R(25012, 15), R(184, 1), 66, C::Other), // ShaderIndexAMDX
    Entry(5077, R(25027, 20), R(301, 3), 66, C::Other), // MaxNumWorkgroupsAMDX
    Entry(5079, R(25047, 27), R(0, 0), 182, C::Other), // StencilRefUnchangedFrontAMD
    Entry(5080, R(25148, 25), R(0, 0), 182, C::Other), // StencilRefGreaterFrontAMD
    Entry(5081, R(25173, 22), R(0, 0), 182, C::Other), // StencilRefLessFrontAMD
    Entry(5082, R(25195, 26), R(0, 0), 182, C::Other), // StencilRefUnchangedBackAMD
    Entry(5083, R(25221, 24), R(0, 0), 182, C::Other), // StencilRefGreaterBackAMD
    Entry(5084, R(25245, 21), R(0, 0), 182, C::Other), // StencilRefLessBackAMD
    Entry(5088, R(25266, 18), R(0, 0), 67, C::Other), // QuadDerivativesKHR
    Entry(5089, R(25284, 19), R(0, 0), 67, C::Other), // RequireFullQuadsKHR
    Entry(5102, R(25303, 19), R(299, 2), 66, C::Other), // SharesInputWithAMDX
    Entry(5157, R(25322, 19), R(0, 0), 71, C::Other), // ArithmeticPoisonKHR
    Entry(5269, R(25341, 28), R(0, 0), 183, C::Other), // OutputLinesEXT
    Entry(5270, R(25407, 38), R(635, 1), 183, C::Other), // OutputPrimitivesEXT
    Entry(5289, R(25445, 46), R(0, 0), 184, C::Other), // DerivativeGroupQuadsKHR
    Entry(5290, R(25559, 48), R(0, 0), 185, C::Other), // DerivativeGroupLinearKHR
    Entry(5298, R(25607, 36), R(0, 0), 183, C::Other), // OutputTrianglesEXT
    Entry(5366, R(25643, 24), R(0, 0), 186, C::Other), // PixelInterlockOrderedEXT
    Entry(5367, R(25667, 26), R(0, 0), 186, C::Other), // PixelInterlockUnorderedEXT
    Entry(5368, R(25693, 25), R(0, 0), 187, C::Other), // SampleInterlockOrderedEXT
    Entry(5369, R(25718, 27), R(0, 0), 187, C::Other), // SampleInterlockUnorderedEXT
    Entry(5370, R(25745, 30), R(0, 0), 188, C::Other), // ShadingRateInterlockOrderedEXT
    Entry(5371, R(25775, 32), R(0, 0), 188, C::Other), // ShadingRateInterlockUnorderedEXT
    Entry(5427, R(25807, 22), R(0, 0), 189, C::Other), // Shader64BitIndexingEXT
    Entry(5618, R(25829, 26), R(635, 1), 125, C::Other), // SharedLocalMemorySizeINTEL
    Entry(5620, R(25855, 20), R(635, 1), 190, C::Other), // RoundingModeRTPINTEL
    Entry(5621, R(25875, 20), R(635, 1), 190, C::Other), // RoundingModeRTNINTEL
    Entry(5622, R(25895, 25), R(635, 1), 190, C::Other), // FloatingPointModeALTINTEL
    Entry(5623, R(25920, 26), R(635, 1), 190, C::Other), // FloatingPointModeIEEEINTEL
    Entry(5893, R(25946, 21), R(781, 3), 191, C::Other), // MaxWorkgroupSizeINTEL
    Entry(5894, R(25994, 15), R(635, 1), 191, C::Other), // MaxWorkDimINTEL
    Entry(5895, R(26009, 19), R(0, 0), 191, C::Other), // NoGlobalOffsetINTEL
    Entry(5896, R(26028, 21), R(635, 1), 192, C::Other), // NumSIMDWorkitemsINTEL
    Entry(5903, R(26049, 27), R(635, 1), 193, C::Other), // SchedulerTargetFmaxMhzINTEL
    Entry(6023, R(26076, 23), R(0, 0), 194, C::Other), // MaximallyReconvergesKHR
    Entry(6028, R(26128, 17), R(299, 2), 153, C::Other), // FPFastMathDefault
    Entry(6031, R(26145, 20), R(184, 1), 195, C::Other), // OpacityMicromapIdKHR
    Entry(6154, R(26165, 23), R(635, 1), 193, C::Other), // StreamingInterfaceINTEL
    Entry(6160, R(26188, 25), R(635, 1), 196, C::Other), // RegisterMapInterfaceINTEL
    Entry(6417, R(26213, 22), R(635, 1), 125, C::Other), // NamedBarrierCountINTEL
    Entry(6461, R(26235, 21), R(635, 1), 197, C::Other), // MaximumRegistersINTEL
    Entry(6462, R(26256, 23), R(184, 1), 197, C::Other), // MaximumRegistersIdINTEL
    Entry(6463, R(26279, 26), R(784, 1), 197, C::Other), // NamedMaximumRegistersINTEL
    Entry(0, R(26305, 15), R(0, 0), 0, C::Other), // UniformConstant
    Entry(1, R(26320, 5), R(0, 0), 0, C::Other), // Input
    Entry(2, R(26325, 7), R(0, 0), 2, C::Other), // Uniform
    Entry(3, R(26332, 6), R(0, 0), 2, C::Other), // Output
    Entry(4, R(26338, 9), R(0, 0), 0, C::Other), // Workgroup
    Entry(5, R(26347, 14), R(0, 0), 0, C::Other), // CrossWorkgroup
    Entry(6, R(26361, 7), R(0, 0), 198, C::Other), // Private
    Entry(7, R(526, 8), R(0, 0), 0, C::Other), // Function
    Entry(8, R(26368, 7), R(0, 0), 199, C::Other), // Generic
    Entry(9, R(26375, 12), R(0, 0), 2, C::Other), // PushConstant
    Entry(10, R(26387, 13), R(0, 0), 156, C::Other), // AtomicCounter
    Entry(11, R(1196, 5), R(0, 0), 0, C::Other), // Image
    Entry(12, R(26400, 13), R(0, 0), 200, C::Other), // StorageBuffer
    Entry(4172, R(26475, 12), R(0, 0), 38, C::Other), // TileImageEXT
    Entry(4491, R(26487, 18), R(0, 0), 179, C::Other), // TileAttachmentQCOM
    Entry(5068, R(26505, 15), R(0, 0), 66, C::Other), // NodePayloadAMDX
    Entry(5328, R(26520, 30), R(0, 0), 85, C::Other), // CallableDataKHR
    Entry(5329, R(26550, 46), R(0, 0), 85, C::Other), // IncomingCallableDataKHR
    Entry(5338, R(26596, 26), R(0, 0), 85, C::Other), // RayPayloadKHR
    Entry(5339, R(26622, 30), R(0, 0), 85, C::Other), // HitAttributeKHR
    Entry(5342, R(26652, 42), R(0, 0), 85, C::Other), // IncomingRayPayloadKHR
    Entry(5343, R(26694, 42), R(0, 0), 85, C::Other), // ShaderRecordBufferKHR
    Entry(5349, R(26736, 46), R(0, 0), 164, C::Other), // PhysicalStorageBuffer
    Entry(5385, R(26782, 20), R(0, 0), 73, C::Other), // HitObjectAttributeNV
    Entry(5402, R(26802, 23), R(0, 0), 201, C::Other), // TaskPayloadWorkgroupEXT
    Entry(5411, R(26844, 21), R(0, 0), 83, C::Other), // HitObjectAttributeEXT
    Entry(5605, R(26865, 16), R(0, 0), 108, C::Other), // CodeSectionINTEL
    Entry(5936, R(26881, 32), R(0, 0), 121, C::Other), // DeviceOnlyALTERA
    Entry(5937, R(26913, 28), R(0, 0), 121, C::Other), // HostOnlyALTERA
    Entry(0, R(26953, 2), R(0, 0), 202, C::Other), // 1D
    Entry(1, R(26955, 2), R(0, 0), 0, C::Other), // 2D
    Entry(2, R(26957, 2), R(0, 0), 0, C::Other), // 3D
    Entry(3, R(26959, 4), R(0, 0), 2, C::Other), // Cube
    Entry(4, R(26963, 4), R(0, 0), 203, C::Other), // Rect
    Entry(5, R(26967, 6), R(0, 0), 204, C::Other), // Buffer
    Entry(6, R(26973, 11), R(0, 0), 205, C::Other), // SubpassData
    Entry(4173, R(26984, 16), R(0, 0), 38, C::Other), // TileImageDataEXT
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(27003, 11), R(0, 0), 0, C::Other), // ClampToEdge
    Entry(2, R(27014, 5), R(0, 0), 0, C::Other), // Clamp
    Entry(3, R(27019, 6), R(0, 0), 0, C::Other), // Repeat
    Entry(4, R(27025, 14), R(0, 0), 0, C::Other), // RepeatMirrored
    Entry(0, R(27060, 7), R(0, 0), 0, C::Other), // Nearest
    Entry(1, R(27067, 6), R(0, 0), 0, C::Other), // Linear
    Entry(0, R(23379, 7), R(0, 0), 0, C::Other), // Unknown
    Entry(1, R(27090, 7), R(0, 0), 2, C::Other), // Rgba32f
    Entry(2, R(27097, 7), R(0, 0), 2, C::Other), // Rgba16f
    Entry(3, R(27104, 4), R(0, 0), 2, C::Other), // R32f
    Entry(4, R(27108, 5), R(0, 0), 2, C::Other), // Rgba8
    Entry(5, R(27113, 10), R(0, 0), 2, C::Other), // Rgba8Snorm
    Entry(6, R(27123, 5), R(0, 0), 206, C::Other), // Rg32f
    Entry(7, R(27128, 5), R(0, 0), 206, C::Other), // Rg16f
    Entry(8, R(27133, 12), R(0, 0), 206, C::Other), // R11fG11fB10f
    Entry(9, R(27145, 4), R(0, 0), 206, C::Other), // R16f
    Entry(10, R(27149, 6), R(0, 0), 206, C::Other), // Rgba16
    Entry(11, R(27155, 7), R(0, 0), 206, C::Other), // Rgb10A2
    Entry(12, R(27162, 4), R(0, 0), 206, C::Other), // Rg16
    Entry(13, R(27166, 3), R(0, 0), 206, C::Other), // Rg8
    Entry(14, R(27169, 3), R(0, 0), 206, C::Other), // R16
    Entry(15, R(27172, 2), R(0, 0), 206, C::Other), // R8
    Entry(16, R(27174, 11), R(0, 0), 206, C::Other), // Rgba16Snorm
    Entry(17, R(27185, 9), R(0, 0), 206, C::Other), // Rg16Snorm
    Entry(18, R(27194, 8), R(0, 0), 206, C::Other), // Rg8Snorm
    Entry(19, R(27202, 8), R(0, 0), 206, C::Other), // R16Snorm
    Entry(20, R(27210, 7), R(0, 0), 206, C::Other), // R8Snorm
    Entry(21, R(27217, 7), R(0, 0), 2, C::Other), // Rgba32i
    Entry(22, R(27224, 7), R(0, 0), 2, C::Other), // Rgba16i
    Entry(23, R(27231, 6), R(0, 0), 2, C::Other), // Rgba8i
    Entry(24, R(27237, 4), R(0, 0), 2, C::Other), // R32i
    Entry(25, R(27241, 5), R(0, 0), 206, C::Other), // Rg32i
    Entry(26, R(27246, 5), R(0, 0), 206, C::Other), // Rg16i
    Entry(27, R(27251, 4), R(0, 0), 206, C::Other), // Rg8i
    Entry(28, R(27255, 4), R(0, 0), 206, C::Other), // R16i
    Entry(29, R(27259, 3), R(0, 0), 206, C::Other), // R8i
    Entry(30, R(27262, 8), R(0, 0), 2, C::Other), // Rgba32ui
    Entry(31, R(27270, 8), R(0, 0), 2, C::Other), // Rgba16ui
    Entry(32, R(27278, 7), R(0, 0), 2, C::Other), // Rgba8ui
    Entry(33, R(27285, 5), R(0, 0), 2, C::Other), // R32ui
    Entry(34, R(27290, 9), R(0, 0), 206, C::Other), // Rgb10a2ui
    Entry(35, R(27299, 6), R(0, 0), 206, C::Other), // Rg32ui
    Entry(36, R(27305, 6), R(0, 0), 206, C::Other), // Rg16ui
    Entry(37, R(27311, 5), R(0, 0), 206, C::Other), // Rg8ui
    Entry(38, R(27316, 5), R(0, 0), 206, C::Other), // R16ui
    Entry(39, R(27321, 4), R(0, 0), 206, C::Other), // R8ui
    Entry(40, R(27325, 5), R(0, 0), 207, C::Other), // R64ui
    Entry(41, R(27330, 4), R(0, 0), 207, C::Other), // R64i
    Entry(0, R(27345, 1), R(0, 0), 0, C::Other), // R
    Entry(1, R(27346, 1), R(0, 0), 0, C::Other), // A
    Entry(2, R(27347, 2), R(0, 0), 0, C::Other), // RG
    Entry(3, R(27349, 2), R(0, 0), 0, C::Other), // RA
    Entry(4, R(27351, 3), R(0, 0), 0, C::Other), // RGB
    Entry(5, R(27354, 4), R(0, 0), 0, C::Other), // RGBA
    Entry(6, R(27358, 4), R(0, 0), 0, C::Other), // BGRA
    Entry(7, R(27362, 4), R(0, 0), 0, C::Other), // ARGB
    Entry(8, R(27366, 9), R(0, 0), 0, C::Other), // Intensity
    Entry(9, R(27375, 9), R(0, 0), 0, C::Other), // Luminance
    Entry(10, R(27384, 2), R(0, 0), 0, C::Other), // Rx
    Entry(11, R(27386, 3), R(0, 0), 0, C::Other), // RGx
    Entry(12, R(27389, 4), R(0, 0), 0, C::Other), // RGBx
    Entry(13, R(27393, 5), R(0, 0), 0, C::Other), // Depth
    Entry(14, R(27398, 12), R(0, 0), 0, C::Other), // DepthStencil
    Entry(15, R(27410, 4), R(0, 0), 0, C::Other), // sRGB
    Entry(16, R(27414, 5), R(0, 0), 0, C::Other), // sRGBx
    Entry(17, R(27419, 5), R(0, 0), 0, C::Other), // sRGBA
    Entry(18, R(27424, 5), R(0, 0), 0, C::Other), // sBGRA
    Entry(19, R(27429, 4), R(0, 0), 0, C::Other), // ABGR
    Entry(0, R(27450, 9), R(0, 0), 0, C::Other), // SnormInt8
    Entry(1, R(27459, 10), R(0, 0), 0, C::Other), // SnormInt16
    Entry(2, R(27469, 9), R(0, 0), 0, C::Other), // UnormInt8
    Entry(3, R(27478, 10), R(0, 0), 0, C::Other), // UnormInt16
    Entry(4, R(27488, 13), R(0, 0), 0, C::Other), // UnormShort565
    Entry(5, R(27501, 13), R(0, 0), 0, C::Other), // UnormShort555
    Entry(6, R(27514, 14), R(0, 0), 0, C::Other), // UnormInt101010
    Entry(7, R(27528, 10), R(0, 0), 0, C::Other), // SignedInt8
    Entry(8, R(27538, 11), R(0, 0), 0, C::Other), // SignedInt16
    Entry(9, R(27549, 11), R(0, 0), 0, C::Other), // SignedInt32
    Entry(10, R(27560, 12), R(0, 0), 0, C::Other), // UnsignedInt8
    Entry(11, R(27572, 13), R(0, 0), 0, C::Other), // UnsignedInt16
    Entry(12, R(27585, 13), R(0, 0), 0, C::Other), // UnsignedInt32
    Entry(13, R(27598, 9), R(0, 0), 0, C::Other), // HalfFloat
    Entry(14, R(27607, 5), R(0, 0), 0, C::Other), // Float
    Entry(15, R(27612, 10), R(0, 0), 0, C::Other), // UnormInt24
    Entry(16, R(27622, 16), R(0, 0), 0, C::Other), // UnormInt101010_2
    Entry(17, R(27638, 15), R(0, 0), 0, C::Other), // UnormInt10X6EXT
    Entry(19, R(27653, 19), R(0, 0), 0, C::Other), // UnsignedIntRaw10EXT
    Entry(20, R(27672, 19), R(0, 0), 0, C::Other), // UnsignedIntRaw12EXT
    Entry(21, R(27691, 19), R(0, 0), 0, C::Other), // UnormInt2_101010EXT
    Entry(22, R(27710, 18), R(0, 0), 0, C::Other), // UnsignedInt10X6EXT
    Entry(23, R(27728, 18), R(0, 0), 0, C::Other), // UnsignedInt12X4EXT
    Entry(24, R(27746, 18), R(0, 0), 0, C::Other), // UnsignedInt14X2EXT
    Entry(25, R(27764, 15), R(0, 0), 0, C::Other), // UnormInt12X4EXT
    Entry(26, R(27779, 15), R(0, 0), 0, C::Other), // UnormInt14X2EXT
    Entry(0, R(27814, 3), R(0, 0), 0, C::Other), // RTE
    Entry(1, R(27817, 3), R(0, 0), 0, C::Other), // RTZ
    Entry(2, R(27820, 3), R(0, 0), 0, C::Other), // RTP
    Entry(3, R(27823, 3), R(0, 0), 0, C::Other), // RTN
    Entry(0, R(27840, 8), R(0, 0), 208, C::Other), // Preserve
    Entry(1, R(27848, 11), R(0, 0), 208, C::Other), // FlushToZero
    Entry(0, R(27871, 3), R(0, 0), 120, C::Other), // TRN
    Entry(1, R(27874, 8), R(0, 0), 120, C::Other), // TRN_ZERO
    Entry(2, R(27882, 3), R(0, 0), 120, C::Other), // RND
    Entry(3, R(27885, 8), R(0, 0), 120, C::Other), // RND_ZERO
    Entry(4, R(27893, 7), R(0, 0), 120, C::Other), // RND_INF
    Entry(5, R(27900, 11), R(0, 0), 120, C::Other), // RND_MIN_INF
    Entry(6, R(27911, 8), R(0, 0), 120, C::Other), // RND_CONV
    Entry(7, R(27919, 12), R(0, 0), 120, C::Other), // RND_CONV_ODD
    Entry(0, R(27948, 4), R(0, 0), 208, C::Other), // IEEE
    Entry(1, R(27952, 3), R(0, 0), 208, C::Other), // ALT
    Entry(0, R(27970, 4), R(0, 0), 120, C::Other), // WRAP
    Entry(1, R(27974, 3), R(0, 0), 120, C::Other), // SAT
    Entry(2, R(27977, 8), R(0, 0), 120, C::Other), // SAT_ZERO
    Entry(3, R(27985, 7), R(0, 0), 120, C::Other), // SAT_SYM
    Entry(0, R(28005, 6), R(0, 0), 209, C::Other), // Export
    Entry(1, R(28011, 6), R(0, 0), 209, C::Other), // Import
    Entry(2, R(28017, 11), R(0, 0), 210, C::Other), // LinkOnceODR
    Entry(3, R(28048, 7), R(0, 0), 211, C::Other), // WeakAMD
    Entry(0, R(28066, 8), R(0, 0), 3, C::Other), // ReadOnly
    Entry(1, R(28074, 9), R(0, 0), 3, C::Other), // WriteOnly
    Entry(2, R(28083, 9), R(0, 0), 3, C::Other), // ReadWrite
    Entry(0, R(28107, 9), R(0, 0), 212, C::Other), // NoneINTEL
    Entry(1, R(28116, 9), R(0, 0), 212, C::Other), // ReadINTEL
    Entry(2, R(28125, 10), R(0, 0), 212, C::Other), // WriteINTEL
    Entry(3, R(28135, 14), R(0, 0), 212, C::Other), // ReadWriteINTEL
    Entry(0, R(28168, 4), R(0, 0), 3, C::Other), // Zext
    Entry(1, R(28172, 4), R(0, 0), 3, C::Other), // Sext
    Entry(2, R(28176, 5), R(0, 0), 3, C::Other), // ByVal
    Entry(3, R(28181, 4), R(0, 0), 3, C::Other), // Sret
    Entry(4, R(28185, 7), R(0, 0), 3, C::Other), // NoAlias
    Entry(5, R(28192, 9), R(0, 0), 3, C::Other), // NoCapture
    Entry(6, R(28201, 7), R(0, 0), 3, C::Other), // NoWrite
    Entry(7, R(28208, 11), R(0, 0), 3, C::Other), // NoReadWrite
    Entry(5940, R(28219, 40), R(0, 0), 213, C::Other), // RuntimeAlignedALTERA
    Entry(0, R(28285, 16), R(0, 0), 2, C::Other), // RelaxedPrecision
    Entry(1, R(28301, 6), R(635, 1), 214, C::Other), // SpecId
    Entry(2, R(28307, 5), R(0, 0), 2, C::Other), // Block
    Entry(3, R(28312, 11), R(0, 0), 215, C::Other), // BufferBlock
    Entry(4, R(28323, 8), R(0, 0), 1, C::Other), // RowMajor
    Entry(5, R(28331, 8), R(0, 0), 1, C::Other), // ColMajor
    Entry(6, R(28339, 11), R(635, 1), 2, C::Other), // ArrayStride
    Entry(7, R(28350, 12), R(635, 1), 1, C::Other), // MatrixStride
    Entry(8, R(28362, 10), R(0, 0), 2, C::Other), // GLSLShared
    Entry(9, R(28372, 10), R(0, 0), 2, C::Other), // GLSLPacked
    Entry(10, R(28382, 7), R(0, 0), 3, C::Other), // CPacked
    Entry(11, R(28389, 7), R(785, 1), 0, C::Other), // BuiltIn
    Entry(13, R(28396, 13), R(0, 0), 2, C::Other), // NoPerspective
    Entry(14, R(28409, 4), R(0, 0), 2, C::Other), // Flat
    Entry(15, R(28413, 5), R(0, 0), 161, C::Other), // Patch
    Entry(16, R(28418, 8), R(0, 0), 2, C::Other), // Centroid
    Entry(17, R(21482, 6), R(0, 0), 216, C::Other), // Sample
    Entry(18, R(28426, 9), R(0, 0), 2, C::Other), // Invariant
    Entry(19, R(28435, 8), R(0, 0), 0, C::Other), // Restrict
    Entry(20, R(28443, 7), R(0, 0), 0, C::Other), // Aliased
    Entry(21, R(22727, 8), R(0, 0), 0, C::Other), // Volatile
    Entry(22, R(394, 8), R(0, 0), 3, C::Other), // Constant
    Entry(23, R(28450, 8), R(0, 0), 0, C::Other), // Coherent
    Entry(24, R(28458, 11), R(0, 0), 0, C::Other), // NonWritable
    Entry(25, R(28469, 11), R(0, 0), 0, C::Other), // NonReadable
    Entry(26, R(26325, 7), R(0, 0), 217, C::Other), // Uniform
    Entry(27, R(28480, 9), R(780, 1), 218, C::Other), // UniformId
    Entry(28, R(28489, 19), R(0, 0), 3, C::Other), // SaturatedConversion
    Entry(29, R(28508, 6), R(635, 1), 17, C::Other), // Stream
    Entry(30, R(28514, 8), R(635, 1), 2, C::Other), // Location
    Entry(31, R(28522, 9), R(635, 1), 2, C::Other), // Component
    Entry(32, R(28531, 5), R(635, 1), 2, C::Other), // Index
    Entry(33, R(28536, 7), R(635, 1), 2, C::Other), // Binding
    Entry(34, R(28543, 13), R(635, 1), 2, C::Other), // DescriptorSet
    Entry(35, R(21464, 6), R(635, 1), 2, C::Other), // Offset
    Entry(36, R(28556, 9), R(635, 1), 165, C::Other), // XfbBuffer
    Entry(37, R(28565, 9), R(635, 1), 165, C::Other), // XfbStride
    Entry(38, R(28574, 13), R(786, 1), 3, C::Other), // FuncParamAttr
    Entry(39, R(27826, 14), R(787, 1), 0, C::Other), // FPRoundingMode
    Entry(40, R(21821, 14), R(788, 1), 219, C::Other), // FPFastMathMode
    Entry(41, R(28587, 17), R(789, 2), 209, C::Other), // LinkageAttributes
    Entry(42, R(28604, 13), R(0, 0), 2, C::Other), // NoContraction
    Entry(43, R(28617, 20), R(635, 1), 205, C::Other), // InputAttachmentIndex
    Entry(44, R(28637, 9), R(635, 1), 3, C::Other), // Alignment
    Entry(45, R(28646, 13), R(635, 1), 22, C::Other), // MaxByteOffset
    Entry(46, R(28659, 11), R(184, 1), 171, C::Other), // AlignmentId
    Entry(47, R(28670, 15), R(184, 1), 220, C::Other), // MaxByteOffsetId
    Entry(4216, R(28685, 43), R(0, 0), 221, C::Other), // SaturatedToLargestFloat8NormalConversionEXT
    Entry(4469, R(28728, 12), R(0, 0), 222, C::Other), // NoSignedWrap
    Entry(4470, R(28774, 14), R(0, 0), 222, C::Other), // NoUnsignedWrap
    Entry(4487, R(28788, 17), R(0, 0), 223, C::Other), // WeightTextureQCOM
    Entry(4488, R(28830, 21), R(0, 0), 223, C::Other), // BlockMatchTextureQCOM
    Entry(4499, R(28851, 21), R(0, 0), 224, C::Other), // BlockMatchSamplerQCOM
    Entry(4999, R(28898, 17), R(0, 0), 225, C::Other), // ExplicitInterpAMD
    Entry(5019, R(28955, 31), R(184, 1), 66, C::Other), // NodeSharesPayloadLimitsWithAMDX
    Entry(5020, R(28986, 19), R(184, 1), 66, C::Other), // NodeMaxPayloadsAMDX
    Entry(5078, R(29005, 22), R(0, 0), 66, C::Other), // TrackFinishWritingAMDX
    Entry(5091, R(29027, 19), R(184, 1), 66, C::Other), // PayloadNodeNameAMDX
    Entry(5098, R(29046, 24), R(184, 1), 66, C::Other), // PayloadNodeBaseIndexAMDX
    Entry(5099, R(29070, 26), R(0, 0), 66, C::Other), // PayloadNodeSparseArrayAMDX
    Entry(5100, R(29096, 24), R(184, 1), 66, C::Other), // PayloadNodeArraySizeAMDX
    Entry(5105, R(29120, 27), R(0, 0), 66, C::Other), // PayloadDispatchIndirectAMDX
    Entry(5124, R(29147, 16), R(184, 1), 68, C::Other), // ArrayStrideIdEXT
    Entry(5125, R(29163, 11), R(184, 1), 68, C::Other), // OffsetIdEXT
    Entry(5145, R(29174, 13), R(0, 0), 70, C::Other), // UTFEncodedKHR
    Entry(5248, R(29187, 18), R(0, 0), 226, C::Other), // OverrideCoverageNV
    Entry(5250, R(29241, 13), R(0, 0), 227, C::Other), // PassthroughNV
    Entry(5252, R(29288, 18), R(0, 0), 228, C::Other), // ViewportRelativeNV
    Entry(5256, R(29306, 27), R(635, 1), 229, C::Other), // SecondaryViewportRelativeNV
    Entry(5271, R(29361, 30), R(0, 0), 183, C::Other), // PerPrimitiveEXT
    Entry(5272, R(29391, 9), R(0, 0), 81, C::Other), // PerViewNV
    Entry(5273, R(29400, 9), R(0, 0), 81, C::Other), // PerTaskNV
    Entry(5285, R(29409, 24), R(0, 0), 230, C::Other), // PerVertexKHR
    Entry(5300, R(29503, 24), R(0, 0), 231, C::Other), // NonUniform
    Entry(5355, R(29554, 34), R(0, 0), 164, C::Other), // RestrictPointer
    Entry(5356, R(29588, 32), R(0, 0), 164, C::Other), // AliasedPointer
    Entry(5358, R(29620, 14), R(635, 1), 232, C::Other), // MemberOffsetNV
    Entry(5386, R(29634, 29), R(0, 0), 73, C::Other), // HitObjectShaderRecordBufferNV
    Entry(5389, R(29663, 30), R(0, 0), 83, C::Other), // HitObjectShaderRecordBufferEXT
    Entry(5397, R(29693, 6), R(635, 1), 232, C::Other), // BankNV
    Entry(5398, R(29699, 17), R(0, 0), 99, C::Other), // BindlessSamplerNV
    Entry(5399, R(29716, 15), R(0, 0), 99, C::Other), // BindlessImageNV
    Entry(5400, R(29731, 14), R(0, 0), 99, C::Other), // BoundSamplerNV
    Entry(5401, R(29745, 12), R(0, 0), 99, C::Other), // BoundImageNV
    Entry(5599, R(29757, 13), R(635, 1), 125, C::Other), // SIMTCallINTEL
    Entry(5602, R(29770, 25), R(0, 0), 233, C::Other), // ReferencedIndirectlyINTEL
    Entry(5607, R(29795, 12), R(2, 1), 109, C::Other), // ClobberINTEL
    Entry(5608, R(29807, 16), R(0, 0), 109, C::Other), // SideEffectsINTEL
    Entry(5624, R(29823, 26), R(0, 0), 125, C::Other), // VectorComputeVariableINTEL
    Entry(5625, R(29849, 20), R(635, 1), 125, C::Other), // FuncParamIOKindINTEL
    Entry(5626, R(29869, 26), R(0, 0), 125, C::Other), // VectorComputeFunctionINTEL
    Entry(5627, R(29895, 14), R(0, 0), 125, C::Other), // StackCallINTEL
    Entry(5628, R(29909, 25), R(635, 1), 125, C::Other), // GlobalVariableOffsetINTEL
    Entry(5634, R(29934, 37), R(184, 1), 234, C::Other), // CounterBuffer
    Entry(5635, R(29971, 31), R(2, 1), 234, C::Other), // UserSemantic
    Entry(5636, R(30002, 14), R(2, 1), 235, C::Other), // UserTypeGOOGLE
    Entry(5822, R(30036, 25), R(791, 2), 208, C::Other), // FunctionRoundingModeINTEL
    Entry(5823, R(30061, 23), R(793, 2), 208, C::Other), // FunctionDenormModeINTEL
    Entry(5825, R(30084, 28), R(0, 0), 236, C::Other), // RegisterALTERA
    Entry(5826, R(30112, 24), R(2, 1), 236, C::Other), // MemoryALTERA
    Entry(5827, R(30136, 28), R(635, 1), 236, C::Other), // NumbanksALTERA
    Entry(5828, R(30164, 30), R(635, 1), 236, C::Other), // BankwidthALTERA
    Entry(5829, R(30194, 44), R(635, 1), 236, C::Other), // MaxPrivateCopiesALTERA
    Entry(5830, R(30238, 32), R(0, 0), 236, C::Other), // SinglepumpALTERA
    Entry(5831, R(30270, 32), R(0, 0), 236, C::Other), // DoublepumpALTERA
    Entry(5832, R(30302, 38), R(635, 1), 236, C::Other), // MaxReplicatesALTERA
    Entry(5833, R(30340, 40), R(0, 0), 236, C::Other), // SimpleDualPortALTERA
    Entry(5834, R(30380, 22), R(795, 2), 236, C::Other), // MergeALTERA
    Entry(5835, R(30402, 28), R(710, 1), 236, C::Other), // BankBitsALTERA
    Entry(5836, R(30430, 40), R(635, 1), 236, C::Other), // ForcePow2DepthALTERA
    Entry(5883, R(30470, 32), R(635, 1), 236, C::Other), // StridesizeALTERA
    Entry(5884, R(30502, 28), R(635, 1), 236, C::Other), // WordsizeALTERA
    Entry(5885, R(30530, 36), R(0, 0), 236, C::Other), // TrueDualPortALTERA
    Entry(5899, R(30566, 38), R(0, 0), 237, C::Other), // BurstCoalesceALTERA
    Entry(5900, R(30604, 30), R(635, 1), 237, C::Other), // CacheSizeALTERA
    Entry(5901, R(30634, 56), R(0, 0), 237, C::Other), // DontStaticallyCoalesceALTERA
    Entry(5902, R(30690, 28), R(635, 1), 237, C::Other), // PrefetchALTERA
    Entry(5905, R(30718, 34), R(0, 0), 238, C::Other), // StallEnableALTERA
    Entry(5907, R(30752, 50), R(0, 0), 239, C::Other), // FuseLoopsInFunctionALTERA
    Entry(5909, R(30802, 38), R(797, 2), 240, C::Other), // MathOpDSPModeALTERA
    Entry(5914, R(30840, 15), R(184, 1), 241, C::Other), // AliasScopeINTEL
    Entry(5915, R(30855, 12), R(184, 1), 241, C::Other), // NoAliasINTEL
    Entry(5917, R(21983, 48), R(635, 1), 242, C::Other), // InitiationIntervalALTERA
    Entry(5918, R(22031, 40), R(635, 1), 242, C::Other), // MaxConcurrencyALTERA
    Entry(5919, R(22113, 40), R(635, 1), 242, C::Other), // PipelineEnableALTERA
    Entry(5921, R(30867, 40), R(635, 1), 243, C::Other), // BufferLocationALTERA
    Entry(5944, R(30907, 38), R(635, 1), 244, C::Other), // IOPipeStorageALTERA
    Entry(6080, R(30945, 30), R(799, 2), 208, C::Other), // FunctionFloatingPointModeINTEL
    Entry(6085, R(30975, 24), R(0, 0), 125, C::Other), // SingleElementVectorINTEL
    Entry(6087, R(30999, 34), R(0, 0), 125, C::Other), // VectorComputeCallableFunctionINTEL
    Entry(6140, R(31033, 17), R(0, 0), 125, C::Other), // MediaBlockIOINTEL
    Entry(6151, R(31050, 30), R(0, 0), 245, C::Other), // StallFreeALTERA
    Entry(6170, R(31080, 25), R(801, 1), 246, C::Other), // FPMaxErrorDecorationINTEL
    Entry(6172, R(31105, 50), R(635, 1), 247, C::Other), // LatencyControlLabelALTERA
    Entry(6173, R(31155, 60), R(781, 3), 247, C::Other), // LatencyControlConstraintALTERA
    Entry(6175, R(31215, 54), R(0, 0), 248, C::Other), // ConduitKernelArgumentALTERA
    Entry(6176, R(31269, 62), R(0, 0), 248, C::Other), // RegisterMapKernelArgumentALTERA
    Entry(6177, R(31331, 66), R(635, 1), 248, C::Other), // MMHostInterfaceAddressWidthALTERA
    Entry(6178, R(31397, 60), R(635, 1), 248, C::Other), // MMHostInterfaceDataWidthALTERA
    Entry(6179, R(31457, 56), R(635, 1), 248, C::Other), // MMHostInterfaceLatencyALTERA
    Entry(6180, R(31513, 68), R(802, 1), 248, C::Other), // MMHostInterfaceReadWriteModeALTERA
    Entry(6181, R(31581, 58), R(635, 1), 248, C::Other), // MMHostInterfaceMaxBurstALTERA
    Entry(6182, R(31639, 64), R(635, 1), 248, C::Other), // MMHostInterfaceWaitRequestALTERA
    Entry(6183, R(31703, 52), R(0, 0), 248, C::Other), // StableKernelArgumentALTERA
    Entry(6188, R(31755, 15), R(803, 2), 212, C::Other), // HostAccessINTEL
    Entry(6190, R(31770, 28), R(805, 1), 249, C::Other), // InitModeALTERA
    Entry(6191, R(31798, 56), R(635, 1), 249, C::Other), // ImplementInRegisterMapALTERA
    Entry(6247, R(31854, 16), R(184, 1), 138, C::Other), // ConditionalINTEL
    Entry(6442, R(31870, 21), R(806, 2), 250, C::Other), // CacheControlLoadINTEL
    Entry(6443, R(31891, 22), R(808, 2), 250, C::Other), // CacheControlStoreINTEL
    Entry(7040, R(31913, 16), R(635, 1), 251, C::Other), // IntrinsicSAMSUNG
    Entry(0, R(31939, 8), R(0, 0), 2, C::Other), // Position
    Entry(1, R(31947, 9), R(0, 0), 2, C::Other), // PointSize
    Entry(3, R(31956, 12), R(0, 0), 252, C::Other), // ClipDistance
    Entry(4, R(31968, 12), R(0, 0), 253, C::Other), // CullDistance
    Entry(5, R(31980, 8), R(0, 0), 2, C::Other), // VertexId
    Entry(6, R(31988, 10), R(0, 0), 2, C::Other), // InstanceId
    Entry(7, R(31998, 11), R(0, 0), 254, C::Other), // PrimitiveId
    Entry(8, R(32009, 12), R(0, 0), 166, C::Other), // InvocationId
    Entry(9, R(32021, 5), R(0, 0), 255, C::Other), // Layer
    Entry(10, R(32026, 13), R(0, 0), 256, C::Other), // ViewportIndex
    Entry(11, R(32039, 14), R(0, 0), 161, C::Other), // TessLevelOuter
    Entry(12, R(32053, 14), R(0, 0), 161, C::Other), // TessLevelInner
    Entry(13, R(32067, 9), R(0, 0), 161, C::Other), // TessCoord
    Entry(14, R(32076, 13), R(0, 0), 161, C::Other), // PatchVertices
    Entry(15, R(32089, 9), R(0, 0), 2, C::Other), // FragCoord
    Entry(16, R(32098, 10), R(0, 0), 2, C::Other), // PointCoord
    Entry(17, R(32108, 11), R(0, 0), 2, C::Other), // FrontFacing
    Entry(18, R(32119, 8), R(0, 0), 216, C::Other), // SampleId
    Entry(19, R(32127, 14), R(0, 0), 216, C::Other), // SamplePosition
    Entry(20, R(32141, 10), R(0, 0), 2, C::Other), // SampleMask
    Entry(22, R(32151, 9), R(0, 0), 2, C::Other), // FragDepth
    Entry(23, R(32160, 16), R(0, 0), 2, C::Other), // HelperInvocation
    Entry(24, R(32176, 13), R(0, 0), 0, C::Other), // NumWorkgroups
    Entry(25, R(32189, 13), R(0, 0), 0, C::Other), // WorkgroupSize
    Entry(26, R(32202, 11), R(0, 0), 0, C::Other), // WorkgroupId
    Entry(27, R(32213, 17), R(0, 0), 0, C::Other), // LocalInvocationId
    Entry(28, R(32230, 18), R(0, 0), 0, C::Other), // GlobalInvocationId
    Entry(29, R(32248, 20), R(0, 0), 0, C::Other), // LocalInvocationIndex
    Entry(30, R(32268, 7), R(0, 0), 3, C::Other), // WorkDim
    Entry(31, R(32275, 10), R(0, 0), 3, C::Other), // GlobalSize
    Entry(32, R(32285, 21), R(0, 0), 3, C::Other), // EnqueuedWorkgroupSize
    Entry(33, R(32306, 12), R(0, 0), 3, C::Other), // GlobalOffset
    Entry(34, R(32318, 14), R(0, 0), 3, C::Other), // GlobalLinearId
    Entry(36, R(24366, 12), R(0, 0), 257, C::Other), // SubgroupSize
    Entry(37, R(32332, 15), R(0, 0), 3, C::Other), // SubgroupMaxSize
    Entry(38, R(32347, 12), R(0, 0), 258, C::Other), // NumSubgroups
    Entry(39, R(32359, 20), R(0, 0), 3, C::Other), // NumEnqueuedSubgroups
    Entry(40, R(32379, 10), R(0, 0), 258, C::Other), // SubgroupId
    Entry(41, R(32389, 25), R(0, 0), 257, C::Other), // SubgroupLocalInvocationId
    Entry(42, R(32414, 11), R(0, 0), 2, C::Other), // VertexIndex
    Entry(43, R(32425, 13), R(0, 0), 2, C::Other), // InstanceIndex
    Entry(4160, R(32438, 9), R(0, 0), 259, C::Other), // CoreIDARM
    Entry(4161, R(32447, 12), R(0, 0), 259, C::Other), // CoreCountARM
    Entry(4162, R(32459, 12), R(0, 0), 259, C::Other), // CoreMaxIDARM
    Entry(4163, R(32471, 9), R(0, 0), 259, C::Other), // WarpIDARM
    Entry(4164, R(32480, 12), R(0, 0), 259, C::Other), // WarpMaxIDARM
    Entry(4416, R(32492, 32), R(0, 0), 260, C::Other), // SubgroupEqMask
    Entry(4417, R(32524, 32), R(0, 0), 260, C::Other), // SubgroupGeMask
    Entry(4418, R(32556, 32), R(0, 0), 260, C::Other), // SubgroupGtMask
    Entry(4419, R(32588, 32), R(0, 0), 260, C::Other), // SubgroupLeMask
    Entry(4420, R(32620, 32), R(0, 0), 260, C::Other), // SubgroupLtMask
    Entry(4424, R(32652, 10), R(0, 0), 261, C::Other), // BaseVertex
    Entry(4425, R(32692, 12), R(0, 0), 261, C::Other), // BaseInstance
    Entry(4426, R(32704, 9), R(0, 0), 262, C::Other), // DrawIndex
    Entry(4432, R(32782, 23), R(0, 0), 263, C::Other), // PrimitiveShadingRateKHR
    Entry(4438, R(32834, 11), R(0, 0), 264, C::Other), // DeviceIndex
    Entry(4440, R(32865, 9), R(0, 0), 265, C::Other), // ViewIndex
    Entry(4444, R(32891, 14), R(0, 0), 263, C::Other), // ShadingRateKHR
    Entry(4492, R(32905, 14), R(0, 0), 179, C::Other), // TileOffsetQCOM
    Entry(4493, R(32919, 17), R(0, 0), 179, C::Other), // TileDimensionQCOM
    Entry(4494, R(32936, 17), R(0, 0), 179, C::Other), // TileApronSizeQCOM
    Entry(4992, R(32953, 19), R(0, 0), 225, C::Other), // BaryCoordNoPerspAMD
    Entry(4993, R(32972, 27), R(0, 0), 225, C::Other), // BaryCoordNoPerspCentroidAMD
    Entry(4994, R(32999, 25), R(0, 0), 225, C::Other), // BaryCoordNoPerspSampleAMD
    Entry(4995, R(33024, 18), R(0, 0), 225, C::Other), // BaryCoordSmoothAMD
    Entry(4996, R(33042, 26), R(0, 0), 225, C::Other), // BaryCoordSmoothCentroidAMD
    Entry(4997, R(33068, 24), R(0, 0), 225, C::Other), // BaryCoordSmoothSampleAMD
    Entry(4998, R(33092, 21), R(0, 0), 225, C::Other), // BaryCoordPullModelAMD
    Entry(5014, R(33113, 17), R(0, 0), 181, C::Other), // FragStencilRefEXT
    Entry(5021, R(33130, 28), R(0, 0), 66, C::Other), // RemainingRecursionLevelsAMDX
    Entry(5073, R(25012, 15), R(0, 0), 66, C::Other), // ShaderIndexAMDX
    Entry(5122, R(33158, 14), R(0, 0), 68, C::Other), // SamplerHeapEXT
    Entry(5123, R(33172, 15), R(0, 0), 68, C::Other), // ResourceHeapEXT
    Entry(5253, R(33187, 14), R(0, 0), 266, C::Other), // ViewportMaskNV
    Entry(5257, R(33242, 19), R(0, 0), 229, C::Other), // SecondaryPositionNV
    Entry(5258, R(33261, 23), R(0, 0), 229, C::Other), // SecondaryViewportMaskNV
    Entry(5261, R(33284, 17), R(0, 0), 267, C::Other), // PositionPerViewNV
    Entry(5262, R(33357, 21), R(0, 0), 267, C::Other), // ViewportMaskPerViewNV
    Entry(5264, R(33378, 15), R(0, 0), 268, C::Other), // FullyCoveredEXT
    Entry(5274, R(33423, 11), R(0, 0), 81, C::Other), // TaskCountNV
    Entry(5275, R(33434, 16), R(0, 0), 81, C::Other), // PrimitiveCountNV
    Entry(5276, R(33450, 18), R(0, 0), 81, C::Other), // PrimitiveIndicesNV
    Entry(5277, R(33468, 21), R(0, 0), 81, C::Other), // ClipDistancePerViewNV
    Entry(5278, R(33489, 21), R(0, 0), 81, C::Other), // CullDistancePerViewNV
    Entry(5279, R(33510, 14), R(0, 0), 81, C::Other), // LayerPerViewNV
    Entry(5280, R(33524, 15), R(0, 0), 81, C::Other), // MeshViewCountNV
    Entry(5281, R(33539, 17), R(0, 0), 81, C::Other), // MeshViewIndicesNV
    Entry(5286, R(33556, 24), R(0, 0), 230, C::Other), // BaryCoordKHR
    Entry(5287, R(33580, 38), R(0, 0), 230, C::Other), // BaryCoordNoPerspKHR
    Entry(5292, R(33618, 26), R(0, 0), 269, C::Other), // FragSizeEXT
    Entry(5293, R(33699, 44), R(0, 0), 269, C::Other), // FragInvocationCountEXT
    Entry(5294, R(33743, 24), R(0, 0), 270, C::Other), // PrimitivePointIndicesEXT
    Entry(5295, R(33767, 23), R(0, 0), 270, C::Other), // PrimitiveLineIndicesEXT
    Entry(5296, R(33790, 27), R(0, 0), 270, C::Other), // PrimitiveTriangleIndicesEXT
    Entry(5299, R(33817, 16), R(0, 0), 270, C::Other), // CullPrimitiveEXT
    Entry(5319, R(33833, 22), R(0, 0), 85, C::Other), // LaunchIdKHR
    Entry(5320, R(33855, 26), R(0, 0), 85, C::Other), // LaunchSizeKHR
    Entry(5321, R(33881, 34), R(0, 0), 85, C::Other), // WorldRayOriginKHR
    Entry(5322, R(33915, 40), R(0, 0), 85, C::Other), // WorldRayDirectionKHR
    Entry(5323, R(33955, 36), R(0, 0), 85, C::Other), // ObjectRayOriginKHR
    Entry(5324, R(33991, 42), R(0, 0), 85, C::Other), // ObjectRayDirectionKHR
    Entry(5325, R(34033, 20), R(0, 0), 85, C::Other), // RayTminKHR
    Entry(5326, R(34053, 20), R(0, 0), 85, C::Other), // RayTmaxKHR
    Entry(5327, R(34073, 44), R(0, 0), 85, C::Other), // InstanceCustomIndexKHR
    Entry(5330, R(34117, 32), R(0, 0), 85, C::Other), // ObjectToWorldKHR
    Entry(5331, R(34149, 32), R(0, 0), 85, C::Other), // WorldToObjectKHR
    Entry(5332, R(34181, 6), R(0, 0), 86, C::Other), // HitTNV
    Entry(5333, R(34187, 20), R(0, 0), 85, C::Other), // HitKindKHR
    Entry(5334, R(34207, 16), R(0, 0), 87, C::Other), // CurrentRayTimeNV
    Entry(5335, R(34223, 29), R(0, 0), 271, C::Other), // HitTriangleVertexPositionsKHR
    Entry(5337, R(34252, 33), R(0, 0), 272, C::Other), // HitMicroTriangleVertexPositionsNV
    Entry(5344, R(34285, 36), R(0, 0), 272, C::Other), // HitMicroTriangleVertexBarycentricsNV
    Entry(5351, R(34321, 38), R(0, 0), 85, C::Other), // IncomingRayFlagsKHR
    Entry(5352, R(34359, 19), R(0, 0), 51, C::Other), // RayGeometryIndexKHR
    Entry(5359, R(34378, 13), R(0, 0), 273, C::Other), // HitIsSphereNV
    Entry(5360, R(34418, 10), R(0, 0), 274, C::Other), // HitIsLSSNV
    Entry(5361, R(34428, 19), R(0, 0), 273, C::Other), // HitSpherePositionNV
    Entry(5374, R(34447, 12), R(0, 0), 275, C::Other), // WarpsPerSMNV
    Entry(5375, R(34484, 9), R(0, 0), 275, C::Other), // SMCountNV
    Entry(5376, R(34493, 8), R(0, 0), 275, C::Other), // WarpIDNV
    Entry(5377, R(34501, 6), R(0, 0), 275, C::Other), // SMIDNV
    Entry(5396, R(34507, 17), R(0, 0), 274, C::Other), // HitLSSPositionsNV
    Entry(5405, R(34524, 33), R(0, 0), 272, C::Other), // HitKindFrontFacingMicroTriangleNV
    Entry(5406, R(34557, 32), R(0, 0), 272, C::Other), // HitKindBackFacingMicroTriangleNV
    Entry(5420, R(34589, 17), R(0, 0), 273, C::Other), // HitSphereRadiusNV
    Entry(5421, R(34606, 13), R(0, 0), 274, C::Other), // HitLSSRadiiNV
    Entry(5436, R(34619, 11), R(0, 0), 276, C::Other), // ClusterIDNV
    Entry(6021, R(34667, 11), R(0, 0), 277, C::Other), // CullMaskKHR
    Entry(0, R(34699, 11), R(0, 0), 0, C::Other), // CrossDevice
    Entry(1, R(34710, 6), R(0, 0), 0, C::Other), // Device
    Entry(2, R(26338, 9), R(0, 0), 0, C::Other), // Workgroup
    Entry(3, R(34716, 8), R(0, 0), 0, C::Other), // Subgroup
    Entry(4, R(34724, 10), R(0, 0), 0, C::Other), // Invocation
    Entry(5, R(34734, 26), R(0, 0), 278, C::Other), // QueueFamily
    Entry(6, R(34760, 13), R(0, 0), 279, C::Other), // ShaderCallKHR
    Entry(0, R(34778, 6), R(0, 0), 280, C::Other), // Reduce
    Entry(1, R(34784, 13), R(0, 0), 280, C::Other), // InclusiveScan
    Entry(2, R(34797, 13), R(0, 0), 280, C::Other), // ExclusiveScan
    Entry(3, R(34810, 15), R(0, 0), 281, C::Other), // ClusteredReduce
    Entry(6, R(34825, 40), R(0, 0), 80, C::Other), // PartitionedReduceEXT
    Entry(7, R(34865, 54), R(0, 0), 80, C::Other), // PartitionedInclusiveScanEXT
    Entry(8, R(34919, 54), R(0, 0), 80, C::Other), // PartitionedExclusiveScanEXT
    Entry(0, R(34987, 6), R(0, 0), 3, C::Other), // NoWait
    Entry(1, R(34993, 10), R(0, 0), 3, C::Other), // WaitKernel
    Entry(2, R(35003, 13), R(0, 0), 3, C::Other), // WaitWorkGroup
    Entry(0, R(35034, 6), R(0, 0), 0, C::Other), // Matrix
    Entry(1, R(35040, 6), R(0, 0), 1, C::Other), // Shader
    Entry(2, R(23533, 8), R(0, 0), 2, C::Other), // Geometry
    Entry(3, R(35046, 12), R(0, 0), 2, C::Other), // Tessellation
    Entry(4, R(35058, 9), R(0, 0), 0, C::Other), // Addresses
    Entry(5, R(35067, 7), R(0, 0), 0, C::Other), // Linkage
    Entry(6, R(23558, 6), R(0, 0), 0, C::Other), // Kernel
    Entry(7, R(35074, 8), R(0, 0), 3, C::Other), // Vector16
    Entry(8, R(35082, 13), R(0, 0), 3, C::Other), // Float16Buffer
    Entry(9, R(35095, 7), R(0, 0), 0, C::Other), // Float16
    Entry(10, R(35102, 7), R(0, 0), 0, C::Other), // Float64
    Entry(11, R(35109, 5), R(0, 0), 0, C::Other), // Int64
    Entry(12, R(35114, 12), R(0, 0), 282, C::Other), // Int64Atomics
    Entry(13, R(35126, 10), R(0, 0), 3, C::Other), // ImageBasic
    Entry(14, R(35136, 14), R(0, 0), 283, C::Other), // ImageReadWrite
    Entry(15, R(35150, 11), R(0, 0), 283, C::Other), // ImageMipmap
    Entry(17, R(35161, 5), R(0, 0), 3, C::Other), // Pipes
    Entry(18, R(35166, 6), R(0, 0), 284, C::Other), // Groups
    Entry(19, R(35172, 13), R(0, 0), 3, C::Other), // DeviceEnqueue
    Entry(20, R(35185, 14), R(0, 0), 3, C::Other), // LiteralSampler
    Entry(21, R(35199, 13), R(0, 0), 2, C::Other), // AtomicStorage
    Entry(22, R(35212, 5), R(0, 0), 0, C::Other), // Int16
    Entry(23, R(35217, 21), R(0, 0), 161, C::Other), // TessellationPointSize
    Entry(24, R(35238, 17), R(0, 0), 16, C::Other), // GeometryPointSize
    Entry(25, R(35255, 19), R(0, 0), 2, C::Other), // ImageGatherExtended
    Entry(27, R(35274, 23), R(0, 0), 2, C::Other), // StorageImageMultisample
    Entry(28, R(35297, 33), R(0, 0), 2, C::Other), // UniformBufferArrayDynamicIndexing
    Entry(29, R(35330, 32), R(0, 0), 2, C::Other), // SampledImageArrayDynamicIndexing
    Entry(30, R(35362, 33), R(0, 0), 2, C::Other), // StorageBufferArrayDynamicIndexing
    Entry(31, R(35395, 32), R(0, 0), 2, C::Other), // StorageImageArrayDynamicIndexing
    Entry(32, R(31956, 12), R(0, 0), 2, C::Other), // ClipDistance
    Entry(33, R(31968, 12), R(0, 0), 2, C::Other), // CullDistance
    Entry(34, R(35427, 14), R(0, 0), 285, C::Other), // ImageCubeArray
    Entry(35, R(35441, 17), R(0, 0), 2, C::Other), // SampleRateShading
    Entry(36, R(35458, 9), R(0, 0), 203, C::Other), // ImageRect
    Entry(37, R(35467, 11), R(0, 0), 2, C::Other), // SampledRect
    Entry(38, R(35478, 14), R(0, 0), 10, C::Other), // GenericPointer
    Entry(39, R(35492, 4), R(0, 0), 0, C::Other), // Int8
    Entry(40, R(35496, 15), R(0, 0), 2, C::Other), // InputAttachment
    Entry(41, R(35511, 15), R(0, 0), 2, C::Other), // SparseResidency
    Entry(42, R(21488, 6), R(0, 0), 2, C::Other), // MinLod
    Entry(43, R(35526, 9), R(0, 0), 0, C::Other), // Sampled1D
    Entry(44, R(35535, 7), R(0, 0), 202, C::Other), // Image1D
    Entry(45, R(35542, 16), R(0, 0), 2, C::Other), // SampledCubeArray
    Entry(46, R(35558, 13), R(0, 0), 0, C::Other), // SampledBuffer
    Entry(47, R(35571, 11), R(0, 0), 204, C::Other), // ImageBuffer
    Entry(48, R(35582, 12), R(0, 0), 2, C::Other), // ImageMSArray
    Entry(49, R(35594, 27), R(0, 0), 2, C::Other), // StorageImageExtendedFormats
    Entry(50, R(35621, 10), R(0, 0), 2, C::Other), // ImageQuery
    Entry(51, R(35631, 17), R(0, 0), 2, C::Other), // DerivativeControl
    Entry(52, R(35648, 21), R(0, 0), 2, C::Other), // InterpolationFunction
    Entry(53, R(35669, 17), R(0, 0), 2, C::Other), // TransformFeedback
    Entry(54, R(35686, 15), R(0, 0), 16, C::Other), // GeometryStreams
    Entry(55, R(35701, 29), R(0, 0), 2, C::Other), // StorageImageReadWithoutFormat
    Entry(56, R(35730, 30), R(0, 0), 2, C::Other), // StorageImageWriteWithoutFormat
    Entry(57, R(35760, 13), R(0, 0), 16, C::Other), // MultiViewport
    Entry(58, R(35773, 16), R(0, 0), 286, C::Other), // SubgroupDispatch
    Entry(59, R(35789, 12), R(0, 0), 169, C::Other), // NamedBarrier
    Entry(60, R(35801, 11), R(0, 0), 287, C::Other), // PipeStorage
    Entry(61, R(35812, 15), R(0, 0), 288, C::Other), // GroupNonUniform
    Entry(62, R(35827, 19), R(0, 0), 29, C::Other), // GroupNonUniformVote
    Entry(63, R(35846, 25), R(0, 0), 29, C::Other), // GroupNonUniformArithmetic
    Entry(64, R(4212, 21), R(0, 0), 29, C::Other), // GroupNonUniformBallot
    Entry(65, R(4377, 22), R(0, 0), 29, C::Other), // GroupNonUniformShuffle
    Entry(66, R(35871, 30), R(0, 0), 29, C::Other), // GroupNonUniformShuffleRelative
    Entry(67, R(35901, 24), R(0, 0), 29, C::Other), // GroupNonUniformClustered
    Entry(68, R(35925, 19), R(0, 0), 29, C::Other), // GroupNonUniformQuad
    Entry(69, R(35944, 11), R(0, 0), 289, C::Other), // ShaderLayer
    Entry(70, R(35955, 19), R(0, 0), 289, C::Other), // ShaderViewportIndex
    Entry(71, R(35974, 17), R(0, 0), 151, C::Other), // UniformDecoration
    Entry(4165, R(35991, 15), R(0, 0), 290, C::Other), // CoreBuiltinsARM
    Entry(4166, R(36027, 27), R(0, 0), 291, C::Other), // TileImageColorReadAccessEXT
    Entry(4167, R(36079, 27), R(0, 0), 291, C::Other), // TileImageDepthReadAccessEXT
    Entry(4168, R(36106, 29), R(0, 0), 291, C::Other), // TileImageStencilReadAccessEXT
    Entry(4174, R(36135, 10), R(0, 0), 292, C::Other), // TensorsARM
    Entry(4175, R(36160, 36), R(0, 0), 292, C::Other), // StorageTensorArrayDynamicIndexingARM
    Entry(4176, R(36196, 39), R(0, 0), 292, C::Other), // StorageTensorArrayNonUniformIndexingARM
    Entry(4191, R(5060, 8), R(0, 0), 293, C::Other), // GraphARM
    Entry(4201, R(36248, 27), R(0, 0), 294, C::Other), // CooperativeMatrixLayoutsARM
    Entry(4212, R(36309, 9), R(0, 0), 295, C::Other), // Float8EXT
    Entry(4213, R(36332, 26), R(0, 0), 296, C::Other), // Float8CooperativeMatrixEXT
    Entry(4228, R(36358, 9), R(0, 0), 297, C::Other), // Float6EXT
    Entry(4229, R(36397, 9), R(0, 0), 297, C::Other), // Float4EXT
    Entry(4230, R(36406, 21), R(0, 0), 297, C::Other), // Float8UnsignedE8M0EXT
    Entry(4231, R(36427, 9), R(0, 0), 297, C::Other), // MXInt8EXT
    Entry(4232, R(5121, 17), R(0, 0), 297, C::Other), // BitcastExtractEXT
    Entry(4422, R(36436, 22), R(0, 0), 298, C::Other), // FragmentShadingRateKHR
    Entry(4423, R(5274, 17), R(0, 0), 299, C::Other), // SubgroupBallotKHR
    Entry(4427, R(36458, 14), R(0, 0), 300, C::Other), // DrawParameters
    Entry(4428, R(36472, 32), R(0, 0), 301, C::Other), // WorkgroupMemoryExplicitLayoutKHR
    Entry(4429, R(36544, 42), R(0, 0), 302, C::Other), // WorkgroupMemoryExplicitLayout8BitAccessKHR
    Entry(4430, R(36586, 43), R(0, 0), 302, C::Other), // WorkgroupMemoryExplicitLayout16BitAccessKHR
    Entry(4431, R(36629, 15), R(0, 0), 303, C::Other), // SubgroupVoteKHR
    Entry(4433, R(36644, 52), R(0, 0), 304, C::Other), // StorageBuffer16BitAccess
    Entry(4434, R(36717, 51), R(0, 0), 305, C::Other), // UniformAndStorageBuffer16BitAccess
    Entry(4435, R(36768, 21), R(0, 0), 304, C::Other), // StoragePushConstant16
    Entry(4436, R(36789, 20), R(0, 0), 304, C::Other), // StorageInputOutput16
    Entry(4437, R(36809, 11), R(0, 0), 306, C::Other), // DeviceGroup
    Entry(4439, R(36820, 9), R(0, 0), 307, C::Other), // MultiView
    Entry(4441, R(36829, 29), R(0, 0), 308, C::Other), // VariablePointersStorageBuffer
    Entry(4442, R(36883, 16), R(0, 0), 309, C::Other), // VariablePointers
    Entry(4445, R(36899, 16), R(0, 0), 310, C::Other), // AtomicStorageOps
    Entry(4447, R(36948, 27), R(0, 0), 311, C::Other), // SampleMaskPostDepthCoverage
    Entry(4448, R(36975, 23), R(0, 0), 312, C::Other), // StorageBuffer8BitAccess
    Entry(4449, R(37018, 33), R(0, 0), 313, C::Other), // UniformAndStorageBuffer8BitAccess
    Entry(4450, R(37051, 20), R(0, 0), 312, C::Other), // StoragePushConstant8
    Entry(4464, R(24659, 14), R(0, 0), 314, C::Other), // DenormPreserve
    Entry(4465, R(24695, 17), R(0, 0), 314, C::Other), // DenormFlushToZero
    Entry(4466, R(24712, 24), R(0, 0), 314, C::Other), // SignedZeroInfNanPreserve
    Entry(4467, R(24736, 15), R(0, 0), 314, C::Other), // RoundingModeRTE
    Entry(4468, R(24751, 15), R(0, 0), 314, C::Other), // RoundingModeRTZ
    Entry(4471, R(37071, 22), R(0, 0), 315, C::Other), // RayQueryProvisionalKHR
    Entry(4472, R(37093, 11), R(0, 0), 315, C::Other), // RayQueryKHR
    Entry(4473, R(37104, 18), R(0, 0), 316, C::Other), // UntypedPointersKHR
    Entry(4478, R(37146, 31), R(0, 0), 317, C::Other), // RayTraversalPrimitiveCullingKHR
    Entry(4479, R(37214, 13), R(0, 0), 318, C::Other), // RayTracingKHR
    Entry(4484, R(37227, 25), R(0, 0), 223, C::Other), // TextureSampleWeightedQCOM
    Entry(4485, R(37252, 20), R(0, 0), 223, C::Other), // TextureBoxFilterQCOM
    Entry(4486, R(37272, 21), R(0, 0), 223, C::Other), // TextureBlockMatchQCOM
    Entry(4495, R(37293, 15), R(0, 0), 319, C::Other), // TileShadingQCOM
    Entry(4496, R(37329, 31), R(0, 0), 320, C::Other), // CooperativeMatrixConversionQCOM
    Entry(4498, R(37398, 22), R(0, 0), 224, C::Other), // TextureBlockMatch2QCOM
    Entry(4539, R(22393, 22), R(0, 0), 321, C::Other), // MultipleWaitQueuesQCOM
    Entry(4543, R(37449, 21), R(0, 0), 322, C::Other), // ImageGatherLinearQCOM
    Entry(4544, R(37496, 28), R(0, 0), 322, C::Other), // ImageGatherExtendedModesQCOM
    Entry(5008, R(37524, 15), R(0, 0), 323, C::Other), // Float16ImageAMD
    Entry(5009, R(37574, 21), R(0, 0), 324, C::Other), // ImageGatherBiasLodAMD
    Entry(5010, R(37626, 15), R(0, 0), 325, C::Other), // FragmentMaskAMD
    Entry(5013, R(37641, 16), R(0, 0), 326, C::Other), // StencilExportEXT
    Entry(5015, R(37657, 20), R(0, 0), 327, C::Other), // ImageReadWriteLodAMD
    Entry(5016, R(37712, 13), R(0, 0), 328, C::Other), // Int64ImageEXT
    Entry(5055, R(37751, 14), R(0, 0), 329, C::Other), // ShaderClockKHR
    Entry(5067, R(37785, 17), R(0, 0), 330, C::Other), // ShaderEnqueueAMDX
    Entry(5087, R(37825, 14), R(0, 0), 331, C::Other), // QuadControlKHR
    Entry(5112, R(37859, 13), R(0, 0), 332, C::Other), // Int4TypeINTEL
    Entry(5114, R(37886, 26), R(0, 0), 333, C::Other), // Int4CooperativeMatrixINTEL
    Entry(5116, R(37912, 15), R(0, 0), 334, C::Other), // BFloat16TypeKHR
    Entry(5117, R(37943, 21), R(0, 0), 335, C::Other), // BFloat16DotProductKHR
    Entry(5118, R(37964, 28), R(0, 0), 336, C::Other), // BFloat16CooperativeMatrixKHR
    Entry(5120, R(7176, 8), R(0, 0), 337, C::Other), // AbortKHR
    Entry(5128, R(38005, 17), R(0, 0), 338, C::Other), // DescriptorHeapEXT
    Entry(5146, R(7247, 15), R(0, 0), 339, C::Other), // ConstantDataKHR
    Entry(5156, R(38066, 15), R(0, 0), 340, C::Other), // PoisonFreezeKHR
    Entry(5181, R(38102, 14), R(0, 0), 341, C::Other), // WeakLinkageAMD
    Entry(5249, R(38136, 28), R(0, 0), 342, C::Other), // SampleMaskOverrideCoverageNV
    Entry(5251, R(38164, 27), R(0, 0), 343, C::Other), // GeometryShaderPassthroughNV
    Entry(5254, R(38191, 54), R(0, 0), 344, C::Other), // ShaderViewportIndexLayerEXT
    Entry(5255, R(38303, 20), R(0, 0), 345, C::Other), // ShaderViewportMaskNV
    Entry(5259, R(38345, 18), R(0, 0), 346, C::Other), // ShaderStereoViewNV
    Entry(5260, R(38363, 19), R(0, 0), 347, C::Other), // PerViewAttributesNV
    Entry(5265, R(38419, 23), R(0, 0), 348, C::Other), // FragmentFullyCoveredEXT
    Entry(5266, R(38442, 13), R(0, 0), 349, C::Other), // MeshShadingNV
    Entry(5282, R(38455, 16), R(0, 0), 350, C::Other), // ImageFootprintNV
    Entry(5283, R(38471, 14), R(0, 0), 351, C::Other), // MeshShadingEXT
    Entry(5284, R(38485, 44), R(0, 0), 352, C::Other), // FragmentBarycentricKHR
    Entry(5288, R(38529, 60), R(0, 0), 353, C::Other), // ComputeDerivativeGroupQuadsKHR
    Entry(5291, R(38589, 32), R(0, 0), 354, C::Other), // FragmentDensityEXT
    Entry(5297, R(38621, 58), R(0, 0), 355, C::Other), // GroupNonUniformPartitionedEXT
    Entry(5301, R(38749, 36), R(0, 0), 356, C::Other), // ShaderNonUniform
    Entry(5302, R(38785, 48), R(0, 0), 356, C::Other), // RuntimeDescriptorArray
    Entry(5303, R(38833, 74), R(0, 0), 357, C::Other), // InputAttachmentArrayDynamicIndexing
    Entry(5304, R(38907, 80), R(0, 0), 358, C::Other), // UniformTexelBufferArrayDynamicIndexing
    Entry(5305, R(38987, 80), R(0, 0), 359, C::Other), // StorageTexelBufferArrayDynamicIndexing
    Entry(5306, R(39067, 76), R(0, 0), 231, C::Other), // UniformBufferArrayNonUniformIndexing
    Entry(5307, R(39143, 74), R(0, 0), 231, C::Other), // SampledImageArrayNonUniformIndexing
    Entry(5308, R(39217, 76), R(0, 0), 231, C::Other), // StorageBufferArrayNonUniformIndexing
    Entry(5309, R(39293, 74), R(0, 0), 231, C::Other), // StorageImageArrayNonUniformIndexing
    Entry(5310, R(39367, 80), R(0, 0), 360, C::Other), // InputAttachmentArrayNonUniformIndexing
    Entry(5311, R(39447, 86), R(0, 0), 361, C::Other), // UniformTexelBufferArrayNonUniformIndexing
    Entry(5312, R(39533, 86), R(0, 0), 362, C::Other), // StorageTexelBufferArrayNonUniformIndexing
    Entry(5336, R(39619, 26), R(0, 0), 363, C::Other), // RayTracingPositionFetchKHR
    Entry(5340, R(39679, 12), R(0, 0), 364, C::Other), // RayTracingNV
    Entry(5341, R(39691, 22), R(0, 0), 365, C::Other), // RayTracingMotionBlurNV
    Entry(5345, R(39713, 38), R(0, 0), 366, C::Other), // VulkanMemoryModel
    Entry(5346, R(39751, 60), R(0, 0), 366, C::Other), // VulkanMemoryModelDeviceScope
    Entry(5347, R(39811, 64), R(0, 0), 367, C::Other), // PhysicalStorageBufferAddresses
    Entry(5350, R(39875, 62), R(0, 0), 353, C::Other), // ComputeDerivativeGroupLinearKHR
    Entry(5353, R(39937, 24), R(0, 0), 318, C::Other), // RayTracingProvisionalKHR
    Entry(5357, R(39961, 19), R(0, 0), 368, C::Other), // CooperativeMatrixNV
    Entry(5363, R(39980, 32), R(0, 0), 369, C::Other), // FragmentShaderSampleInterlockEXT
    Entry(5372, R(40012, 37), R(0, 0), 369, C::Other), // FragmentShaderShadingRateInterlockEXT
    Entry(5373, R(40049, 18), R(0, 0), 370, C::Other), // ShaderSMBuiltinsNV
    Entry(5378, R(40067, 31), R(0, 0), 369, C::Other), // FragmentShaderPixelInterlockEXT
    Entry(5379, R(10701, 52), R(0, 0), 371, C::Other), // DemoteToHelperInvocation
    Entry(5380, R(40098, 22), R(0, 0), 372, C::Other), // DisplacementMicromapNV
    Entry(5381, R(40148, 57), R(0, 0), 373, C::Other), // RayTracingOpacityMicromapKHR
    Entry(5383, R(40254, 25), R(0, 0), 374, C::Other), // ShaderInvocationReorderNV
    Entry(5388, R(40311, 26), R(0, 0), 375, C::Other), // ShaderInvocationReorderEXT
    Entry(5390, R(40370, 17), R(0, 0), 376, C::Other), // BindlessTextureNV
    Entry(5391, R(40410, 24), R(0, 0), 363, C::Other), // RayQueryPositionFetchKHR
    Entry(5394, R(40434, 19), R(0, 0), 377, C::Other), // CooperativeVectorNV
    Entry(5404, R(40478, 21), R(0, 0), 378, C::Other), // AtomicFloat16VectorNV
    Entry(5409, R(40531, 32), R(0, 0), 379, C::Other), // RayTracingDisplacementMicromapNV
    Entry(5414, R(40563, 17), R(0, 0), 380, C::Other), // RawAccessChainsNV
    Entry(5418, R(40604, 27), R(0, 0), 381, C::Other), // RayTracingSpheresGeometryNV
    Entry(5419, R(40631, 38), R(0, 0), 381, C::Other), // RayTracingLinearSweptSpheresGeometryNV
    Entry(5423, R(40669, 19), R(0, 0), 382, C::Other), // PushConstantBanksNV
    Entry(5425, R(40713, 13), R(0, 0), 383, C::Other), // LongVectorEXT
    Entry(5426, R(25807, 22), R(0, 0), 384, C::Other), // Shader64BitIndexingEXT
    Entry(5430, R(40774, 29), R(0, 0), 385, C::Other), // CooperativeMatrixReductionsNV
    Entry(5431, R(40829, 30), R(0, 0), 385, C::Other), // CooperativeMatrixConversionsNV
    Entry(5432, R(40859, 39), R(0, 0), 385, C::Other), // CooperativeMatrixPerElementOperationsNV
    Entry(5433, R(40898, 35), R(0, 0), 385, C::Other), // CooperativeMatrixTensorAddressingNV
    Entry(5434, R(40933, 29), R(0, 0), 385, C::Other), // CooperativeMatrixBlockLoadsNV
    Entry(5435, R(40962, 27), R(0, 0), 377, C::Other), // CooperativeVectorTrainingNV
    Entry(5437, R(40989, 40), R(0, 0), 386, C::Other), // RayTracingClusterAccelerationStructureNV
    Entry(5439, R(41029, 18), R(0, 0), 387, C::Other), // TensorAddressingNV
    Entry(5447, R(41071, 31), R(0, 0), 388, C::Other), // CooperativeMatrixDecodeVectorNV
    Entry(5568, R(11410, 20), R(0, 0), 389, C::Other), // SubgroupShuffleINTEL
    Entry(5569, R(41160, 26), R(0, 0), 389, C::Other), // SubgroupBufferBlockIOINTEL
    Entry(5570, R(41186, 25), R(0, 0), 389, C::Other), // SubgroupImageBlockIOINTEL
    Entry(5579, R(41211, 30), R(0, 0), 390, C::Other), // SubgroupImageMediaBlockIOINTEL
    Entry(5582, R(41265, 20), R(0, 0), 391, C::Other), // RoundToInfinityINTEL
    Entry(5583, R(41310, 22), R(0, 0), 391, C::Other), // FloatingPointModeINTEL
    Entry(5584, R(41332, 22), R(0, 0), 392, C::Other), // IntegerFunctions2INTEL
    Entry(5603, R(41389, 21), R(0, 0), 393, C::Other), // FunctionPointersINTEL
    Entry(5604, R(41410, 23), R(0, 0), 393, C::Other), // IndirectReferencesINTEL
    Entry(5606, R(11970, 8), R(0, 0), 394, C::Other), // AsmINTEL
    Entry(5612, R(41458, 22), R(0, 0), 395, C::Other), // AtomicFloat32MinMaxEXT
    Entry(5613, R(41515, 22), R(0, 0), 395, C::Other), // AtomicFloat64MinMaxEXT
    Entry(5616, R(41537, 22), R(0, 0), 395, C::Other), // AtomicFloat16MinMaxEXT
    Entry(5617, R(41559, 18), R(0, 0), 396, C::Other), // VectorComputeINTEL
    Entry(5619, R(41601, 14), R(0, 0), 397, C::Other), // VectorAnyINTEL
    Entry(5629, R(41615, 15), R(0, 0), 398, C::Other), // ExpectAssumeKHR
    Entry(5696, R(41630, 32), R(0, 0), 399, C::Other), // SubgroupAvcMotionEstimationINTEL
    Entry(5697, R(41705, 37), R(0, 0), 399, C::Other), // SubgroupAvcMotionEstimationIntraINTEL
    Entry(5698, R(41742, 38), R(0, 0), 399, C::Other), // SubgroupAvcMotionEstimationChromaINTEL
    Entry(5817, R(17246, 24), R(0, 0), 400, C::Other), // VariableLengthArrayINTEL
    Entry(5821, R(41811, 25), R(0, 0), 391, C::Other), // FunctionFloatControlINTEL
    Entry(5824, R(41836, 52), R(0, 0), 401, C::Other), // FPGAMemoryAttributesALTERA
    Entry(5837, R(41954, 19), R(0, 0), 402, C::Other), // FPFastMathModeINTEL
    Entry(5844, R(42000, 64), R(0, 0), 403, C::Other), // ArbitraryPrecisionIntegersALTERA
    Entry(5845, R(42142, 74), R(0, 0), 404, C::Other), // ArbitraryPrecisionFloatingPointALTERA
    Entry(5886, R(42306, 29), R(0, 0), 405, C::Other), // UnstructuredLoopControlsINTEL
    Entry(5888, R(42335, 44), R(0, 0), 406, C::Other), // FPGALoopControlsALTERA
    Entry(5892, R(42437, 21), R(0, 0), 407, C::Other), // KernelAttributesINTEL
    Entry(5897, R(42458, 25), R(0, 0), 407, C::Other), // FPGAKernelAttributesINTEL
    Entry(5898, R(42483, 48), R(0, 0), 408, C::Other), // FPGAMemoryAccessesALTERA
    Entry(5904, R(42593, 54), R(0, 0), 409, C::Other), // FPGAClusterAttributesALTERA
    Entry(5906, R(42715, 28), R(0, 0), 410, C::Other), // LoopFuseALTERA
    Entry(5908, R(42783, 40), R(0, 0), 411, C::Other), // FPGADSPControlALTERA
    Entry(5910, R(42877, 25), R(0, 0), 412, C::Other), // MemoryAccessAliasingINTEL
    Entry(5916, R(42902, 80), R(0, 0), 413, C::Other), // FPGAInvocationPipeliningAttributesALTERA
    Entry(5920, R(43078, 48), R(0, 0), 414, C::Other), // FPGABufferLocationALTERA
    Entry(5922, R(43188, 68), R(0, 0), 415, C::Other), // ArbitraryPrecisionFixedPointALTERA
    Entry(5935, R(43340, 46), R(0, 0), 416, C::Other), // USMStorageClassesALTERA
    Entry(5939, R(43446, 58), R(0, 0), 417, C::Other), // RuntimeAlignedAttributeALTERA
    Entry(5943, R(43556, 26), R(0, 0), 418, C::Other), // IOPipesALTERA
    Entry(5945, R(43620, 38), R(0, 0), 419, C::Other), // BlockingPipesALTERA
    Entry(5948, R(19410, 26), R(0, 0), 420, C::Other), // FPGARegALTERA
    Entry(6016, R(43746, 40), R(0, 0), 421, C::Other), // DotProductInputAll
    Entry(6017, R(43786, 46), R(0, 0), 422, C::Other), // DotProductInput4x8Bit
    Entry(6018, R(43832, 58), R(0, 0), 421, C::Other), // DotProductInput4x8BitPacked
    Entry(6019, R(43890, 24), R(0, 0), 421, C::Other), // DotProduct
    Entry(6020, R(43914, 14), R(0, 0), 423, C::Other), // RayCullMaskKHR
    Entry(6022, R(43928, 20), R(0, 0), 424, C::Other), // CooperativeMatrixKHR
    Entry(6024, R(43974, 23), R(0, 0), 425, C::Other), // ReplicatedCompositesEXT
    Entry(6025, R(44026, 15), R(0, 0), 426, C::Other), // BitInstructions
    Entry(6026, R(5507, 24), R(0, 0), 427, C::Other), // GroupNonUniformRotateKHR
    Entry(6029, R(44088, 14), R(0, 0), 428, C::Other), // FloatControls2
    Entry(6030, R(44125, 6), R(0, 0), 429, C::Other), // FMAKHR
    Entry(6032, R(44142, 41), R(0, 0), 430, C::Other), // RayTracingOpacityMicromapExecutionModeKHR
    Entry(6033, R(44207, 19), R(0, 0), 431, C::Other), // AtomicFloat32AddEXT
    Entry(6034, R(44226, 19), R(0, 0), 431, C::Other), // AtomicFloat64AddEXT
    Entry(6089, R(44245, 19), R(0, 0), 432, C::Other), // LongCompositesINTEL
    Entry(6094, R(22451, 23), R(0, 0), 433, C::Other), // OptNoneEXT
    Entry(6095, R(44322, 19), R(0, 0), 434, C::Other), // AtomicFloat16AddEXT
    Entry(6114, R(44374, 20), R(0, 0), 435, C::Other), // DebugInfoModuleINTEL
    Entry(6115, R(44416, 23), R(0, 0), 436, C::Other), // BFloat16ConversionINTEL
    Entry(6141, R(44468, 33), R(0, 0), 437, C::Other), // SplitBarrierEXT
    Entry(6144, R(20390, 18), R(0, 0), 438, C::Other), // ArithmeticFenceEXT
    Entry(6150, R(44570, 58), R(0, 0), 439, C::Other), // FPGAClusterAttributesV2ALTERA
    Entry(6161, R(44628, 27), R(0, 0), 192, C::Other), // FPGAKernelAttributesv2INTEL
    Entry(6162, R(44655, 36), R(0, 0), 440, C::Other), // TaskSequenceALTERA
    Entry(6169, R(44739, 15), R(0, 0), 441, C::Other), // FPMaxErrorINTEL
    Entry(6171, R(44776, 48), R(0, 0), 442, C::Other), // FPGALatencyControlALTERA
    Entry(6174, R(44886, 56), R(0, 0), 443, C::Other), // FPGAArgumentInterfacesALTERA
    Entry(6187, R(45012, 29), R(0, 0), 444, C::Other), // GlobalVariableHostAccessINTEL
    Entry(6189, R(45078, 70), R(0, 0), 445, C::Other), // GlobalVariableFPGADecorationsALTERA
    Entry(6220, R(45234, 27), R(0, 0), 446, C::Other), // SubgroupBufferPrefetchINTEL
    Entry(6228, R(45295, 22), R(0, 0), 447, C::Other), // Subgroup2DBlockIOINTEL
    Entry(6229, R(45338, 29), R(0, 0), 448, C::Other), // Subgroup2DBlockTransformINTEL
    Entry(6230, R(45367, 29), R(0, 0), 448, C::Other), // Subgroup2DBlockTransposeINTEL
    Entry(6236, R(20807, 37), R(0, 0), 449, C::Other), // SubgroupMatrixMultiplyAccumulateINTEL
    Entry(6241, R(45441, 27), R(0, 0), 450, C::Other), // TernaryBitwiseFunctionINTEL
    Entry(6243, R(20864, 31), R(0, 0), 451, C::Other), // UntypedVariableLengthArrayINTEL
    Entry(6245, R(45502, 20), R(0, 0), 452, C::Other), // SpecConditionalINTEL
    Entry(6246, R(45549, 21), R(0, 0), 453, C::Other), // FunctionVariantsINTEL
    Entry(6257, R(45570, 17), R(0, 0), 454, C::Other), // PredicatedIOINTEL
    Entry(6265, R(45610, 22), R(0, 0), 455, C::Other), // RoundedDivideSqrtINTEL
    Entry(6400, R(45661, 25), R(0, 0), 456, C::Other), // GroupUniformArithmeticKHR
    Entry(6425, R(45720, 26), R(0, 0), 457, C::Other), // TensorFloat32RoundingINTEL
    Entry(6427, R(45781, 24), R(0, 0), 458, C::Other), // MaskedGatherScatterINTEL
    Entry(6441, R(45836, 18), R(0, 0), 459, C::Other), // CacheControlsINTEL
    Entry(6460, R(45878, 19), R(0, 0), 460, C::Other), // RegisterLimitsINTEL
    Entry(6528, R(45924, 19), R(0, 0), 461, C::Other), // BindlessImagesINTEL
    Entry(6912, R(45968, 32), R(0, 0), 462, C::Other), // DotProductFloat16AccFloat32VALVE
    Entry(6913, R(46033, 32), R(0, 0), 462, C::Other), // DotProductFloat16AccFloat16VALVE
    Entry(6914, R(46065, 26), R(0, 0), 463, C::Other), // DotProductBFloat16AccVALVE
    Entry(6915, R(46091, 31), R(0, 0), 464, C::Other), // DotProductFloat8AccFloat32VALVE
    Entry(7041, R(31913, 16), R(0, 0), 465, C::Other), // IntrinsicSAMSUNG
    Entry(0, R(46143, 32), R(0, 0), 466, C::Other), // RayQueryCandidateIntersectionKHR
    Entry(1, R(46175, 32), R(0, 0), 466, C::Other), // RayQueryCommittedIntersectionKHR
    Entry(0, R(46227, 36), R(0, 0), 466, C::Other), // RayQueryCommittedIntersectionNoneKHR
    Entry(1, R(46263, 40), R(0, 0), 466, C::Other), // RayQueryCommittedIntersectionTriangleKHR
    Entry(2, R(46303, 41), R(0, 0), 466, C::Other), // RayQueryCommittedIntersectionGeneratedKHR
    Entry(0, R(46377, 40), R(0, 0), 466, C::Other), // RayQueryCandidateIntersectionTriangleKHR
    Entry(1, R(46417, 36), R(0, 0), 466, C::Other), // RayQueryCandidateIntersectionAABBKHR
    Entry(0, R(46486, 52), R(0, 0), 421, C::Other), // PackedVectorFormat4x8Bit
    Entry(0, R(22956, 7), R(0, 0), 467, C::Other), // NoneKHR
    Entry(1, R(46556, 26), R(0, 0), 467, C::Other), // MatrixASignedComponentsKHR
    Entry(2, R(46582, 26), R(0, 0), 467, C::Other), // MatrixBSignedComponentsKHR
    Entry(4, R(46608, 26), R(0, 0), 467, C::Other), // MatrixCSignedComponentsKHR
    Entry(8, R(46634, 31), R(0, 0), 467, C::Other), // MatrixResultSignedComponentsKHR
    Entry(16, R(46665, 25), R(0, 0), 467, C::Other), // SaturatingAccumulationKHR
    Entry(0, R(46715, 11), R(0, 0), 467, C::Other), // RowMajorKHR
    Entry(1, R(46726, 14), R(0, 0), 467, C::Other), // ColumnMajorKHR
    Entry(4202, R(46740, 24), R(0, 0), 468, C::Other), // RowBlockedInterleavedARM
    Entry(4203, R(46764, 27), R(0, 0), 468, C::Other), // ColumnBlockedInterleavedARM
    Entry(0, R(46814, 10), R(0, 0), 467, C::Other), // MatrixAKHR
    Entry(1, R(46824, 10), R(0, 0), 467, C::Other), // MatrixBKHR
    Entry(2, R(46834, 20), R(0, 0), 467, C::Other), // MatrixAccumulatorKHR
    Entry(1, R(46874, 3), R(0, 0), 467, C::Other), // Row
    Entry(2, R(46877, 6), R(0, 0), 467, C::Other), // Column
    Entry(4, R(46883, 3), R(0, 0), 467, C::Other), // 2x2
    Entry(0, R(46909, 9), R(0, 0), 467, C::Other), // Undefined
    Entry(1, R(394, 8), R(0, 0), 467, C::Other), // Constant
    Entry(2, R(27003, 11), R(0, 0), 467, C::Other), // ClampToEdge
    Entry(3, R(27019, 6), R(0, 0), 467, C::Other), // Repeat
    Entry(4, R(27025, 14), R(0, 0), 467, C::Other), // RepeatMirrored
    Entry(0, R(21438, 4), R(0, 0), 467, C::Other), // None
    Entry(1, R(46933, 10), R(184, 1), 94, C::Other), // TensorView
    Entry(2, R(46943, 10), R(184, 1), 469, C::Other), // DecodeFunc
    Entry(4, R(46953, 16), R(184, 1), 470, C::Other), // DecodeVectorFunc
    Entry(0, R(46993, 54), R(0, 0), 249, C::Other), // InitOnDeviceReprogramALTERA
    Entry(1, R(47047, 46), R(0, 0), 249, C::Other), // InitOnDeviceResetALTERA
    Entry(0, R(47120, 13), R(0, 0), 250, C::Other), // UncachedINTEL
    Entry(1, R(47133, 11), R(0, 0), 250, C::Other), // CachedINTEL
    Entry(2, R(47144, 14), R(0, 0), 250, C::Other), // StreamingINTEL
    Entry(3, R(47158, 24), R(0, 0), 250, C::Other), // InvalidateAfterReadINTEL
    Entry(4, R(47182, 16), R(0, 0), 250, C::Other), // ConstCachedINTEL
    Entry(0, R(47120, 13), R(0, 0), 250, C::Other), // UncachedINTEL
    Entry(1, R(47214, 17), R(0, 0), 250, C::Other), // WriteThroughINTEL
    Entry(2, R(47231, 14), R(0, 0), 250, C::Other), // WriteBackINTEL
    Entry(3, R(47144, 14), R(0, 0), 250, C::Other), // StreamingINTEL
    Entry(0, R(47262, 9), R(0, 0), 197, C::Other), // AutoINTEL
    Entry(0, R(21438, 4), R(0, 0), 467, C::Other), // None
    Entry(1, R(47300, 28), R(0, 0), 467, C::Other), // MatrixASignedComponentsINTEL
    Entry(2, R(47328, 28), R(0, 0), 467, C::Other), // MatrixBSignedComponentsINTEL
    Entry(4, R(47356, 20), R(0, 0), 467, C::Other), // MatrixCBFloat16INTEL
    Entry(8, R(47376, 25), R(0, 0), 467, C::Other), // MatrixResultBFloat16INTEL
    Entry(16, R(47401, 22), R(0, 0), 467, C::Other), // MatrixAPackedInt8INTEL
    Entry(32, R(47423, 22), R(0, 0), 467, C::Other), // MatrixBPackedInt8INTEL
    Entry(64, R(47445, 22), R(0, 0), 467, C::Other), // MatrixAPackedInt4INTEL
    Entry(128, R(47467, 22), R(0, 0), 467, C::Other), // MatrixBPackedInt4INTEL
    Entry(256, R(47489, 16), R(0, 0), 467, C::Other), // MatrixATF32INTEL
    Entry(512, R(47505, 16), R(0, 0), 467, C::Other), // MatrixBTF32INTEL
    Entry(1024, R(47521, 25), R(0, 0), 467, C::Other), // MatrixAPackedFloat16INTEL
    Entry(2048, R(47546, 25), R(0, 0), 467, C::Other), // MatrixBPackedFloat16INTEL
    Entry(4096, R(47571, 26), R(0, 0), 467, C::Other), // MatrixAPackedBFloat16INTEL
    Entry(8192, R(47597, 26), R(0, 0), 467, C::Other), // MatrixBPackedBFloat16INTEL
    Entry(0, R(47655, 11), R(0, 0), 471, C::Other), // BFloat16KHR
    Entry(4214, R(47666, 13), R(0, 0), 221, C::Other), // Float8E4M3EXT
    Entry(4215, R(47679, 13), R(0, 0), 221, C::Other), // Float8E5M2EXT
    Entry(4223, R(47692, 13), R(0, 0), 472, C::Other), // Float6E2M3EXT
    Entry(4224, R(47705, 13), R(0, 0), 472, C::Other), // Float6E3M2EXT
    Entry(4225, R(47718, 13), R(0, 0), 473, C::Other), // Float4E2M1EXT
    Entry(4226, R(36406, 21), R(0, 0), 474, C::Other), // Float8UnsignedE8M0EXT
    Entry(4227, R(36427, 9), R(0, 0), 475, C::Other), // MXInt8EXT
    Entry(0, R(47741, 10), R(0, 0), 467, C::Other), // RowMajorNV
    Entry(1, R(47751, 13), R(0, 0), 467, C::Other), // ColumnMajorNV
    Entry(2, R(47764, 20), R(0, 0), 467, C::Other), // InferencingOptimalNV
    Entry(3, R(47784, 17), R(0, 0), 467, C::Other), // TrainingOptimalNV
    Entry(0, R(47830, 9), R(0, 0), 467, C::Other), // Float16NV
    Entry(1, R(47839, 9), R(0, 0), 467, C::Other), // Float32NV
    Entry(2, R(47848, 9), R(0, 0), 467, C::Other), // Float64NV
    Entry(3, R(47857, 12), R(0, 0), 467, C::Other), // SignedInt8NV
    Entry(4, R(47869, 13), R(0, 0), 467, C::Other), // SignedInt16NV
    Entry(5, R(47882, 13), R(0, 0), 467, C::Other), // SignedInt32NV
    Entry(6, R(47895, 13), R(0, 0), 467, C::Other), // SignedInt64NV
    Entry(7, R(47908, 14), R(0, 0), 467, C::Other), // UnsignedInt8NV
    Entry(8, R(47922, 15), R(0, 0), 467, C::Other), // UnsignedInt16NV
    Entry(9, R(47937, 15), R(0, 0), 467, C::Other), // UnsignedInt32NV
    Entry(10, R(47952, 15), R(0, 0), 467, C::Other), // UnsignedInt64NV
    Entry(1000491000, R(47967, 18), R(0, 0), 467, C::Other), // SignedInt8PackedNV
    Entry(1000491001, R(47985, 20), R(0, 0), 467, C::Other), // UnsignedInt8PackedNV
    Entry(1000491002, R(48005, 11), R(0, 0), 467, C::Other), // FloatE4M3NV
    Entry(1000491003, R(48016, 11), R(0, 0), 467, C::Other), // FloatE5M2NV
    Entry(0, R(48040, 13), R(0, 0), 467, C::Other), // Gather4x1QCOM
    Entry(1, R(48053, 11), R(0, 0), 467, C::Other), // GatherDQCOM
    Entry(2, R(48064, 12), R(0, 0), 467, C::Other), // GatherH2QCOM
    Entry(3, R(48076, 12), R(0, 0), 467, C::Other), // GatherV2QCOM
    Entry(0, R(48325, 7), R(0, 0), 41, C::Other), // NoneARM
    Entry(1, R(48332, 14), R(0, 0), 41, C::Other), // NontemporalARM
    Entry(2, R(48346, 19), R(184, 1), 41, C::Other), // OutOfBoundsValueARM
    Entry(4, R(48365, 23), R(184, 1), 41, C::Other), // MakeElementAvailableARM
    Entry(8, R(48388, 21), R(184, 1), 41, C::Other), // MakeElementVisibleARM
    Entry(16, R(48409, 20), R(0, 0), 41, C::Other), // NonPrivateElementARM
    Entry(0, R(48443, 4), R(184, 1), 0, C::Other), // acos
    Entry(1, R(48447, 5), R(184, 1), 0, C::Other), // acosh
    Entry(2, R(48452, 6), R(184, 1), 0, C::Other), // acospi
    Entry(3, R(48458, 4), R(184, 1), 0, C::Other), // asin
    Entry(4, R(48462, 5), R(184, 1), 0, C::Other), // asinh
    Entry(5, R(48467, 6), R(184, 1), 0, C::Other), // asinpi
    Entry(6, R(48473, 4), R(184, 1), 0, C::Other), // atan
    Entry(7, R(48477, 5), R(299, 2), 0, C::Other), // atan2
    Entry(8, R(48482, 5), R(184, 1), 0, C::Other), // atanh
    Entry(9, R(48487, 6), R(184, 1), 0, C::Other), // atanpi
    Entry(10, R(48493, 7), R(299, 2), 0, C::Other), // atan2pi
    Entry(11, R(48500, 4), R(184, 1), 0, C::Other), // cbrt
    Entry(12, R(48504, 4), R(184, 1), 0, C::Other), // ceil
    Entry(13, R(48508, 8), R(299, 2), 0, C::Other), // copysign
    Entry(14, R(48516, 3), R(184, 1), 0, C::Other), // cos
    Entry(15, R(48519, 4), R(184, 1), 0, C::Other), // cosh
    Entry(16, R(48523, 5), R(184, 1), 0, C::Other), // cospi
    Entry(17, R(48528, 4), R(184, 1), 0, C::Other), // erfc
    Entry(18, R(48532, 3), R(184, 1), 0, C::Other), // erf
    Entry(19, R(48535, 3), R(184, 1), 0, C::Other), // exp
    Entry(20, R(48538, 4), R(184, 1), 0, C::Other), // exp2
    Entry(21, R(48542, 5), R(184, 1), 0, C::Other), // exp10
    Entry(22, R(48547, 5), R(184, 1), 0, C::Other), // expm1
    Entry(23, R(48552, 4), R(184, 1), 0, C::Other), // fabs
    Entry(24, R(48556, 4), R(299, 2), 0, C::Other), // fdim
    Entry(25, R(48560, 5), R(184, 1), 0, C::Other), // floor
    Entry(26, R(48565, 3), R(301, 3), 0, C::Other), // fma
    Entry(27, R(48568, 4), R(299, 2), 0, C::Other), // fmax
    Entry(28, R(48572, 4), R(299, 2), 0, C::Other), // fmin
    Entry(29, R(48576, 4), R(299, 2), 0, C::Other), // fmod
    Entry(30, R(48580, 5), R(299, 2), 0, C::Other), // fract
    Entry(31, R(48585, 5), R(299, 2), 0, C::Other), // frexp
    Entry(32, R(48590, 5), R(299, 2), 0, C::Other), // hypot
    Entry(33, R(48595, 5), R(184, 1), 0, C::Other), // ilogb
    Entry(34, R(48600, 5), R(299, 2), 0, C::Other), // ldexp
    Entry(35, R(48605, 6), R(184, 1), 0, C::Other), // lgamma
    Entry(36, R(48611, 8), R(299, 2), 0, C::Other), // lgamma_r
    Entry(37, R(48619, 3), R(184, 1), 0, C::Other), // log
    Entry(38, R(48622, 4), R(184, 1), 0, C::Other), // log2
    Entry(39, R(48626, 5), R(184, 1), 0, C::Other), // log10
    Entry(40, R(48631, 5), R(184, 1), 0, C::Other), // log1p
    Entry(41, R(48636, 4), R(184, 1), 0, C::Other), // logb
    Entry(42, R(48640, 3), R(301, 3), 0, C::Other), // mad
    Entry(43, R(48643, 6), R(299, 2), 0, C::Other), // maxmag
    Entry(44, R(48649, 6), R(299, 2), 0, C::Other), // minmag
    Entry(45, R(48655, 4), R(299, 2), 0, C::Other), // modf
    Entry(46, R(48659, 3), R(184, 1), 0, C::Other), // nan
    Entry(47, R(48662, 9), R(299, 2), 0, C::Other), // nextafter
    Entry(48, R(48671, 3), R(299, 2), 0, C::Other), // pow
    Entry(49, R(48674, 4), R(299, 2), 0, C::Other), // pown
    Entry(50, R(48678, 4), R(299, 2), 0, C::Other), // powr
    Entry(51, R(48682, 9), R(299, 2), 0, C::Other), // remainder
    Entry(52, R(48691, 6), R(301, 3), 0, C::Other), // remquo
    Entry(53, R(48697, 4), R(184, 1), 0, C::Other), // rint
    Entry(54, R(48701, 5), R(299, 2), 0, C::Other), // rootn
    Entry(55, R(48706, 5), R(184, 1), 0, C::Other), // round
    Entry(56, R(48711, 5), R(184, 1), 0, C::Other), // rsqrt
    Entry(57, R(48716, 3), R(184, 1), 0, C::Other), // sin
    Entry(58, R(48719, 6), R(299, 2), 0, C::Other), // sincos
    Entry(59, R(48725, 4), R(184, 1), 0, C::Other), // sinh
    Entry(60, R(48729, 5), R(184, 1), 0, C::Other), // sinpi
    Entry(61, R(48734, 4), R(184, 1), 0, C::Other), // sqrt
    Entry(62, R(48738, 3), R(184, 1), 0, C::Other), // tan
    Entry(63, R(48741, 4), R(184, 1), 0, C::Other), // tanh
    Entry(64, R(48745, 5), R(184, 1), 0, C::Other), // tanpi
    Entry(65, R(48750, 6), R(184, 1), 0, C::Other), // tgamma
    Entry(66, R(48756, 5), R(184, 1), 0, C::Other), // trunc
    Entry(67, R(48761, 8), R(184, 1), 0, C::Other), // half_cos
    Entry(68, R(48769, 11), R(299, 2), 0, C::Other), // half_divide
    Entry(69, R(48780, 8), R(184, 1), 0, C::Other), // half_exp
    Entry(70, R(48788, 9), R(184, 1), 0, C::Other), // half_exp2
    Entry(71, R(48797, 10), R(184, 1), 0, C::Other), // half_exp10
    Entry(72, R(48807, 8), R(184, 1), 0, C::Other), // half_log
    Entry(73, R(48815, 9), R(184, 1), 0, C::Other), // half_log2
    Entry(74, R(48824, 10), R(184, 1), 0, C::Other), // half_log10
    Entry(75, R(48834, 9), R(299, 2), 0, C::Other), // half_powr
    Entry(76, R(48843, 10), R(184, 1), 0, C::Other), // half_recip
    Entry(77, R(48853, 10), R(184, 1), 0, C::Other), // half_rsqrt
    Entry(78, R(48863, 8), R(184, 1), 0, C::Other), // half_sin
    Entry(79, R(48871, 9), R(184, 1), 0, C::Other), // half_sqrt
    Entry(80, R(48880, 8), R(184, 1), 0, C::Other), // half_tan
    Entry(81, R(48888, 10), R(184, 1), 0, C::Other), // native_cos
    Entry(82, R(48898, 13), R(299, 2), 0, C::Other), // native_divide
    Entry(83, R(48911, 10), R(184, 1), 0, C::Other), // native_exp
    Entry(84, R(48921, 11), R(184, 1), 0, C::Other), // native_exp2
    Entry(85, R(48932, 12), R(184, 1), 0, C::Other), // native_exp10
    Entry(86, R(48944, 10), R(184, 1), 0, C::Other), // native_log
    Entry(87, R(48954, 11), R(184, 1), 0, C::Other), // native_log2
    Entry(88, R(48965, 12), R(184, 1), 0, C::Other), // native_log10
    Entry(89, R(48977, 11), R(299, 2), 0, C::Other), // native_powr
    Entry(90, R(48988, 12), R(184, 1), 0, C::Other), // native_recip
    Entry(91, R(49000, 12), R(184, 1), 0, C::Other), // native_rsqrt
    Entry(92, R(49012, 10), R(184, 1), 0, C::Other), // native_sin
    Entry(93, R(49022, 11), R(184, 1), 0, C::Other), // native_sqrt
    Entry(94, R(49033, 10), R(184, 1), 0, C::Other), // native_tan
    Entry(95, R(49043, 6), R(301, 3), 0, C::Other), // fclamp
    Entry(96, R(49049, 7), R(184, 1), 0, C::Other), // degrees
    Entry(97, R(49056, 11), R(299, 2), 0, C::Other), // fmax_common
    Entry(98, R(49067, 11), R(299, 2), 0, C::Other), // fmin_common
    Entry(99, R(49078, 3), R(301, 3), 0, C::Other), // mix
    Entry(100, R(49081, 7), R(184, 1), 0, C::Other), // radians
    Entry(101, R(49088, 4), R(299, 2), 0, C::Other), // step
    Entry(102, R(49092, 10), R(301, 3), 0, C::Other), // smoothstep
    Entry(103, R(49102, 4), R(184, 1), 0, C::Other), // sign
    Entry(104, R(49106, 5), R(299, 2), 0, C::Other), // cross
    Entry(105, R(49111, 8), R(299, 2), 0, C::Other), // distance
    Entry(106, R(49119, 6), R(184, 1), 0, C::Other), // length
    Entry(107, R(49125, 9), R(184, 1), 0, C::Other), // normalize
    Entry(108, R(49134, 13), R(299, 2), 0, C::Other), // fast_distance
    Entry(109, R(49147, 11), R(184, 1), 0, C::Other), // fast_length
    Entry(110, R(49158, 14), R(184, 1), 0, C::Other), // fast_normalize
    Entry(141, R(49172, 5), R(184, 1), 0, C::Other), // s_abs
    Entry(142, R(49177, 10), R(299, 2), 0, C::Other), // s_abs_diff
    Entry(143, R(49187, 9), R(299, 2), 0, C::Other), // s_add_sat
    Entry(144, R(49196, 9), R(299, 2), 0, C::Other), // u_add_sat
    Entry(145, R(49205, 6), R(299, 2), 0, C::Other), // s_hadd
    Entry(146, R(49211, 6), R(299, 2), 0, C::Other), // u_hadd
    Entry(147, R(49217, 7), R(299, 2), 0, C::Other), // s_rhadd
    Entry(148, R(49224, 7), R(299, 2), 0, C::Other), // u_rhadd
    Entry(149, R(49231, 7), R(301, 3), 0, C::Other), // s_clamp
    Entry(150, R(49238, 7), R(301, 3), 0, C::Other), // u_clamp
    Entry(151, R(49245, 3), R(184, 1), 0, C::Other), // clz
    Entry(152, R(49248, 3), R(184, 1), 0, C::Other), // ctz
    Entry(153, R(49251, 8), R(301, 3), 0, C::Other), // s_mad_hi
    Entry(154, R(49259, 9), R(301, 3), 0, C::Other), // u_mad_sat
    Entry(155, R(49268, 9), R(301, 3), 0, C::Other), // s_mad_sat
    Entry(156, R(49277, 5), R(299, 2), 0, C::Other), // s_max
    Entry(157, R(49282, 5), R(299, 2), 0, C::Other), // u_max
    Entry(158, R(49287, 5), R(299, 2), 0, C::Other), // s_min
    Entry(159, R(49292, 5), R(299, 2), 0, C::Other), // u_min
    Entry(160, R(49297, 8), R(299, 2), 0, C::Other), // s_mul_hi
    Entry(161, R(49305, 6), R(299, 2), 0, C::Other), // rotate
    Entry(162, R(49311, 9), R(299, 2), 0, C::Other), // s_sub_sat
    Entry(163, R(49320, 9), R(299, 2), 0, C::Other), // u_sub_sat
    Entry(164, R(49329, 10), R(299, 2), 0, C::Other), // u_upsample
    Entry(165, R(49339, 10), R(299, 2), 0, C::Other), // s_upsample
    Entry(166, R(49349, 8), R(184, 1), 0, C::Other), // popcount
    Entry(167, R(49357, 7), R(301, 3), 0, C::Other), // s_mad24
    Entry(168, R(49364, 7), R(301, 3), 0, C::Other), // u_mad24
    Entry(169, R(49371, 7), R(299, 2), 0, C::Other), // s_mul24
    Entry(170, R(49378, 7), R(299, 2), 0, C::Other), // u_mul24
    Entry(171, R(49385, 6), R(812, 3), 0, C::Other), // vloadn
    Entry(172, R(49391, 7), R(301, 3), 0, C::Other), // vstoren
    Entry(173, R(49398, 10), R(299, 2), 0, C::Other), // vload_half
    Entry(174, R(49408, 11), R(812, 3), 0, C::Other), // vload_halfn
    Entry(175, R(49419, 11), R(301, 3), 0, C::Other), // vstore_half
    Entry(176, R(49430, 13), R(815, 4), 0, C::Other), // vstore_half_r
    Entry(177, R(49443, 12), R(301, 3), 0, C::Other), // vstore_halfn
    Entry(178, R(49455, 14), R(815, 4), 0, C::Other), // vstore_halfn_r
    Entry(179, R(49469, 12), R(812, 3), 0, C::Other), // vloada_halfn
    Entry(180, R(49481, 13), R(301, 3), 0, C::Other), // vstorea_halfn
    Entry(181, R(49494, 15), R(815, 4), 0, C::Other), // vstorea_halfn_r
    Entry(182, R(49509, 7), R(299, 2), 0, C::Other), // shuffle
    Entry(183, R(49516, 8), R(301, 3), 0, C::Other), // shuffle2
    Entry(184, R(49524, 6), R(131, 2), 0, C::Other), // printf
    Entry(185, R(49530, 8), R(299, 2), 0, C::Other), // prefetch
    Entry(186, R(49538, 9), R(301, 3), 0, C::Other), // bitselect
    Entry(187, R(49547, 6), R(301, 3), 0, C::Other), // select
    Entry(201, R(49553, 5), R(184, 1), 0, C::Other), // u_abs
    Entry(202, R(49558, 10), R(299, 2), 0, C::Other), // u_abs_diff
    Entry(203, R(49568, 8), R(299, 2), 0, C::Other), // u_mul_hi
    Entry(204, R(49576, 8), R(301, 3), 0, C::Other), // u_mad_hi
    Entry(1, R(49594, 5), R(184, 1), 0, C::Other), // Round
    Entry(2, R(49599, 9), R(184, 1), 0, C::Other), // RoundEven
    Entry(3, R(49608, 5), R(184, 1), 0, C::Other), // Trunc
    Entry(4, R(49613, 4), R(184, 1), 0, C::Other), // FAbs
    Entry(5, R(49617, 4), R(184, 1), 0, C::Other), // SAbs
    Entry(6, R(49621, 5), R(184, 1), 0, C::Other), // FSign
    Entry(7, R(49626, 5), R(184, 1), 0, C::Other), // SSign
    Entry(8, R(49631, 5), R(184, 1), 0, C::Other), // Floor
    Entry(9, R(49636, 4), R(184, 1), 0, C::Other), // Ceil
    Entry(10, R(49640, 5), R(184, 1), 0, C::Other), // Fract
    Entry(11, R(49645, 7), R(184, 1), 0, C::Other), // Radians
    Entry(12, R(49652, 7), R(184, 1), 0, C::Other), // Degrees
    Entry(13, R(49659, 3), R(184, 1), 0, C::Other), // Sin
    Entry(14, R(49662, 3), R(184, 1), 0, C::Other), // Cos
    Entry(15, R(49665, 3), R(184, 1), 0, C::Other), // Tan
    Entry(16, R(49668, 4), R(184, 1), 0, C::Other), // Asin
    Entry(17, R(49672, 4), R(184, 1), 0, C::Other), // Acos
    Entry(18, R(49676, 4), R(184, 1), 0, C::Other), // Atan
    Entry(19, R(49680, 4), R(184, 1), 0, C::Other), // Sinh
    Entry(20, R(49684, 4), R(184, 1), 0, C::Other), // Cosh
    Entry(21, R(49688, 4), R(184, 1), 0, C::Other), // Tanh
    Entry(22, R(49692, 5), R(184, 1), 0, C::Other), // Asinh
    Entry(23, R(49697, 5), R(184, 1), 0, C::Other), // Acosh
    Entry(24, R(49702, 5), R(184, 1), 0, C::Other), // Atanh
    Entry(25, R(49707, 5), R(299, 2), 0, C::Other), // Atan2
    Entry(26, R(49712, 3), R(299, 2), 0, C::Other), // Pow
    Entry(27, R(49715, 3), R(184, 1), 0, C::Other), // Exp
    Entry(28, R(49718, 3), R(184, 1), 0, C::Other), // Log
    Entry(29, R(49721, 4), R(184, 1), 0, C::Other), // Exp2
    Entry(30, R(49725, 4), R(184, 1), 0, C::Other), // Log2
    Entry(31, R(49729, 4), R(184, 1), 0, C::Other), // Sqrt
    Entry(32, R(49733, 11), R(184, 1), 0, C::Other), // InverseSqrt
    Entry(33, R(49744, 11), R(184, 1), 0, C::Other), // Determinant
    Entry(34, R(49755, 13), R(184, 1), 0, C::Other), // MatrixInverse
    Entry(35, R(49768, 4), R(299, 2), 0, C::Other), // Modf
    Entry(36, R(49772, 10), R(184, 1), 0, C::Other), // ModfStruct
    Entry(37, R(49782, 4), R(299, 2), 0, C::Other), // FMin
    Entry(38, R(49786, 4), R(299, 2), 0, C::Other), // UMin
    Entry(39, R(49790, 4), R(299, 2), 0, C::Other), // SMin
    Entry(40, R(49794, 4), R(299, 2), 0, C::Other), // FMax
    Entry(41, R(49798, 4), R(299, 2), 0, C::Other), // UMax
    Entry(42, R(49802, 4), R(299, 2), 0, C::Other), // SMax
    Entry(43, R(49806, 6), R(301, 3), 0, C::Other), // FClamp
    Entry(44, R(49812, 6), R(301, 3), 0, C::Other), // UClamp
    Entry(45, R(49818, 6), R(301, 3), 0, C::Other), // SClamp
    Entry(46, R(49824, 4), R(301, 3), 0, C::Other), // FMix
    Entry(47, R(49828, 4), R(301, 3), 0, C::Other), // IMix
    Entry(48, R(49832, 4), R(299, 2), 0, C::Other), // Step
    Entry(49, R(49836, 10), R(301, 3), 0, C::Other), // SmoothStep
    Entry(50, R(49846, 3), R(301, 3), 0, C::Other), // Fma
    Entry(51, R(49849, 5), R(299, 2), 0, C::Other), // Frexp
    Entry(52, R(49854, 11), R(184, 1), 0, C::Other), // FrexpStruct
    Entry(53, R(49865, 5), R(299, 2), 0, C::Other), // Ldexp
    Entry(54, R(49870, 12), R(184, 1), 0, C::Other), // PackSnorm4x8
    Entry(55, R(49882, 12), R(184, 1), 0, C::Other), // PackUnorm4x8
    Entry(56, R(49894, 13), R(184, 1), 0, C::Other), // PackSnorm2x16
    Entry(57, R(49907, 13), R(184, 1), 0, C::Other), // PackUnorm2x16
    Entry(58, R(49920, 12), R(184, 1), 0, C::Other), // PackHalf2x16
    Entry(59, R(49932, 14), R(184, 1), 476, C::Other), // PackDouble2x32
    Entry(60, R(49946, 15), R(184, 1), 0, C::Other), // UnpackSnorm2x16
    Entry(61, R(49961, 15), R(184, 1), 0, C::Other), // UnpackUnorm2x16
    Entry(62, R(49976, 14), R(184, 1), 0, C::Other), // UnpackHalf2x16
    Entry(63, R(49990, 14), R(184, 1), 0, C::Other), // UnpackSnorm4x8
    Entry(64, R(50004, 14), R(184, 1), 0, C::Other), // UnpackUnorm4x8
    Entry(65, R(50018, 16), R(184, 1), 476, C::Other), // UnpackDouble2x32
    Entry(66, R(50034, 6), R(184, 1), 0, C::Other), // Length
    Entry(67, R(50040, 8), R(299, 2), 0, C::Other), // Distance
    Entry(68, R(50048, 5), R(299, 2), 0, C::Other), // Cross
    Entry(69, R(50053, 9), R(184, 1), 0, C::Other), // Normalize
    Entry(70, R(50062, 11), R(301, 3), 0, C::Other), // FaceForward
    Entry(71, R(50073, 7), R(299, 2), 0, C::Other), // Reflect
    Entry(72, R(50080, 7), R(301, 3), 0, C::Other), // Refract
    Entry(73, R(50087, 8), R(184, 1), 0, C::Other), // FindILsb
    Entry(74, R(50095, 8), R(184, 1), 0, C::Other), // FindSMsb
    Entry(75, R(50103, 8), R(184, 1), 0, C::Other), // FindUMsb
    Entry(76, R(50111, 21), R(184, 1), 477, C::Other), // InterpolateAtCentroid
    Entry(77, R(50132, 19), R(299, 2), 477, C::Other), // InterpolateAtSample
    Entry(78, R(50151, 19), R(299, 2), 477, C::Other), // InterpolateAtOffset
    Entry(79, R(50170, 4), R(299, 2), 0, C::Other), // NMin
    Entry(80, R(50174, 4), R(299, 2), 0, C::Other), // NMax
    Entry(81, R(50178, 6), R(301, 3), 0, C::Other), // NClamp
    Entry(1, R(50196, 11), R(131, 2), 0, C::Other), // DebugPrintf
    Entry(1, R(50230, 10), R(0, 0), 0, C::Other), // DebugBreak
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(50262, 15), R(0, 0), 0, C::Other), // FlagIsProtected
    Entry(2, R(50277, 13), R(0, 0), 0, C::Other), // FlagIsPrivate
    Entry(3, R(50290, 12), R(0, 0), 0, C::Other), // FlagIsPublic
    Entry(4, R(50302, 11), R(0, 0), 0, C::Other), // FlagIsLocal
    Entry(8, R(50313, 16), R(0, 0), 0, C::Other), // FlagIsDefinition
    Entry(16, R(50329, 11), R(0, 0), 0, C::Other), // FlagFwdDecl
    Entry(32, R(50340, 14), R(0, 0), 0, C::Other), // FlagArtificial
    Entry(64, R(50354, 12), R(0, 0), 0, C::Other), // FlagExplicit
    Entry(128, R(50366, 14), R(0, 0), 0, C::Other), // FlagPrototyped
    Entry(256, R(50380, 17), R(0, 0), 0, C::Other), // FlagObjectPointer
    Entry(512, R(50397, 16), R(0, 0), 0, C::Other), // FlagStaticMember
    Entry(1024, R(50413, 20), R(0, 0), 0, C::Other), // FlagIndirectVariable
    Entry(2048, R(50433, 19), R(0, 0), 0, C::Other), // FlagLValueReference
    Entry(4096, R(50452, 19), R(0, 0), 0, C::Other), // FlagRValueReference
    Entry(8192, R(50471, 15), R(0, 0), 0, C::Other), // FlagIsOptimized
    Entry(0, R(50506, 11), R(0, 0), 0, C::Other), // Unspecified
    Entry(1, R(50517, 7), R(0, 0), 0, C::Other), // Address
    Entry(2, R(50524, 7), R(0, 0), 0, C::Other), // Boolean
    Entry(4, R(27607, 5), R(0, 0), 0, C::Other), // Float
    Entry(5, R(50531, 6), R(0, 0), 0, C::Other), // Signed
    Entry(6, R(50537, 10), R(0, 0), 0, C::Other), // SignedChar
    Entry(7, R(50547, 8), R(0, 0), 0, C::Other), // Unsigned
    Entry(8, R(50555, 12), R(0, 0), 0, C::Other), // UnsignedChar
    Entry(0, R(50603, 5), R(0, 0), 0, C::Other), // Class
    Entry(1, R(50608, 9), R(0, 0), 0, C::Other), // Structure
    Entry(2, R(50617, 5), R(0, 0), 0, C::Other), // Union
    Entry(0, R(50646, 9), R(0, 0), 0, C::Other), // ConstType
    Entry(1, R(50655, 12), R(0, 0), 0, C::Other), // VolatileType
    Entry(2, R(50667, 12), R(0, 0), 0, C::Other), // RestrictType
    Entry(0, R(50703, 5), R(0, 0), 0, C::Other), // Deref
    Entry(1, R(50708, 4), R(0, 0), 0, C::Other), // Plus
    Entry(2, R(50712, 5), R(0, 0), 0, C::Other), // Minus
    Entry(3, R(50717, 10), R(635, 1), 0, C::Other), // PlusUconst
    Entry(4, R(50727, 8), R(797, 2), 0, C::Other), // BitPiece
    Entry(5, R(50735, 4), R(0, 0), 0, C::Other), // Swap
    Entry(6, R(50739, 6), R(0, 0), 0, C::Other), // Xderef
    Entry(7, R(50745, 10), R(0, 0), 0, C::Other), // StackValue
    Entry(8, R(50755, 6), R(635, 1), 0, C::Other), // Constu
    Entry(0, R(50781, 13), R(0, 0), 0, C::Other), // DebugInfoNone
    Entry(1, R(50794, 20), R(14, 3), 0, C::Other), // DebugCompilationUnit
    Entry(2, R(50814, 14), R(819, 3), 0, C::Other), // DebugTypeBasic
    Entry(3, R(50828, 16), R(822, 3), 0, C::Other), // DebugTypePointer
    Entry(4, R(50844, 18), R(825, 2), 0, C::Other), // DebugTypeQualifier
    Entry(5, R(50862, 14), R(131, 2), 0, C::Other), // DebugTypeArray
    Entry(6, R(50876, 15), R(228, 2), 0, C::Other), // DebugTypeVector
    Entry(7, R(50891, 12), R(827, 6), 0, C::Other), // DebugTypedef
    Entry(8, R(50903, 17), R(131, 2), 0, C::Other), // DebugTypeFunction
    Entry(9, R(50920, 13), R(833, 9), 0, C::Other), // DebugTypeEnum
    Entry(10, R(50933, 18), R(842, 9), 0, C::Other), // DebugTypeComposite
    Entry(11, R(50951, 15), R(851, 10), 0, C::Other), // DebugTypeMember
    Entry(12, R(50966, 20), R(861, 5), 0, C::Other), // DebugTypeInheritance
    Entry(13, R(50986, 20), R(299, 2), 0, C::Other), // DebugTypePtrToMember
    Entry(14, R(51006, 17), R(131, 2), 0, C::Other), // DebugTypeTemplate
    Entry(15, R(51023, 26), R(866, 6), 0, C::Other), // DebugTypeTemplateParameter
    Entry(16, R(51049, 34), R(872, 5), 0, C::Other), // DebugTypeTemplateTemplateParameter
    Entry(17, R(51083, 30), R(877, 5), 0, C::Other), // DebugTypeTemplateParameterPack
    Entry(18, R(51113, 19), R(851, 10), 0, C::Other), // DebugGlobalVariable
    Entry(19, R(51132, 24), R(882, 8), 0, C::Other), // DebugFunctionDeclaration
    Entry(20, R(51156, 13), R(890, 11), 0, C::Other), // DebugFunction
    Entry(21, R(51169, 17), R(901, 5), 0, C::Other), // DebugLexicalBlock
    Entry(22, R(51186, 30), R(906, 3), 0, C::Other), // DebugLexicalBlockDiscriminator
    Entry(23, R(51216, 10), R(909, 2), 0, C::Other), // DebugScope
    Entry(24, R(51226, 12), R(0, 0), 0, C::Other), // DebugNoScope
    Entry(25, R(51238, 14), R(911, 3), 0, C::Other), // DebugInlinedAt
    Entry(26, R(51252, 18), R(914, 7), 0, C::Other), // DebugLocalVariable
    Entry(27, R(51270, 20), R(299, 2), 0, C::Other), // DebugInlinedVariable
    Entry(28, R(51290, 12), R(301, 3), 0, C::Other), // DebugDeclare
    Entry(29, R(51302, 10), R(347, 3), 0, C::Other), // DebugValue
    Entry(30, R(51312, 14), R(921, 2), 0, C::Other), // DebugOperation
    Entry(31, R(51326, 15), R(716, 1), 0, C::Other), // DebugExpression
    Entry(32, R(51341, 13), R(923, 4), 0, C::Other), // DebugMacroDef
    Entry(33, R(51354, 15), R(906, 3), 0, C::Other), // DebugMacroUndef
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(50262, 15), R(0, 0), 0, C::Other), // FlagIsProtected
    Entry(2, R(50277, 13), R(0, 0), 0, C::Other), // FlagIsPrivate
    Entry(3, R(50290, 12), R(0, 0), 0, C::Other), // FlagIsPublic
    Entry(4, R(50302, 11), R(0, 0), 0, C::Other), // FlagIsLocal
    Entry(8, R(50313, 16), R(0, 0), 0, C::Other), // FlagIsDefinition
    Entry(16, R(50329, 11), R(0, 0), 0, C::Other), // FlagFwdDecl
    Entry(32, R(50340, 14), R(0, 0), 0, C::Other), // FlagArtificial
    Entry(64, R(50354, 12), R(0, 0), 0, C::Other), // FlagExplicit
    Entry(128, R(50366, 14), R(0, 0), 0, C::Other), // FlagPrototyped
    Entry(256, R(50380, 17), R(0, 0), 0, C::Other), // FlagObjectPointer
    Entry(512, R(50397, 16), R(0, 0), 0, C::Other), // FlagStaticMember
    Entry(1024, R(50413, 20), R(0, 0), 0, C::Other), // FlagIndirectVariable
    Entry(2048, R(50433, 19), R(0, 0), 0, C::Other), // FlagLValueReference
    Entry(4096, R(50452, 19), R(0, 0), 0, C::Other), // FlagRValueReference
    Entry(8192, R(50471, 15), R(0, 0), 0, C::Other), // FlagIsOptimized
    Entry(16384, R(51378, 15), R(0, 0), 0, C::Other), // FlagIsEnumClass
    Entry(32768, R(51393, 19), R(0, 0), 0, C::Other), // FlagTypePassByValue
    Entry(65536, R(51412, 23), R(0, 0), 0, C::Other), // FlagTypePassByReference
    Entry(0, R(50506, 11), R(0, 0), 0, C::Other), // Unspecified
    Entry(1, R(50517, 7), R(0, 0), 0, C::Other), // Address
    Entry(2, R(50524, 7), R(0, 0), 0, C::Other), // Boolean
    Entry(3, R(27607, 5), R(0, 0), 0, C::Other), // Float
    Entry(4, R(50531, 6), R(0, 0), 0, C::Other), // Signed
    Entry(5, R(50537, 10), R(0, 0), 0, C::Other), // SignedChar
    Entry(6, R(50547, 8), R(0, 0), 0, C::Other), // Unsigned
    Entry(7, R(50555, 12), R(0, 0), 0, C::Other), // UnsignedChar
    Entry(0, R(50603, 5), R(0, 0), 0, C::Other), // Class
    Entry(1, R(50608, 9), R(0, 0), 0, C::Other), // Structure
    Entry(2, R(50617, 5), R(0, 0), 0, C::Other), // Union
    Entry(0, R(50646, 9), R(0, 0), 0, C::Other), // ConstType
    Entry(1, R(50655, 12), R(0, 0), 0, C::Other), // VolatileType
    Entry(2, R(50667, 12), R(0, 0), 0, C::Other), // RestrictType
    Entry(3, R(51515, 10), R(0, 0), 0, C::Other), // AtomicType
    Entry(0, R(50703, 5), R(0, 0), 0, C::Other), // Deref
    Entry(1, R(50708, 4), R(0, 0), 0, C::Other), // Plus
    Entry(2, R(50712, 5), R(0, 0), 0, C::Other), // Minus
    Entry(3, R(50717, 10), R(635, 1), 0, C::Other), // PlusUconst
    Entry(4, R(50727, 8), R(797, 2), 0, C::Other), // BitPiece
    Entry(5, R(50735, 4), R(0, 0), 0, C::Other), // Swap
    Entry(6, R(50739, 6), R(0, 0), 0, C::Other), // Xderef
    Entry(7, R(50745, 10), R(0, 0), 0, C::Other), // StackValue
    Entry(8, R(50755, 6), R(635, 1), 0, C::Other), // Constu
    Entry(9, R(23541, 8), R(797, 2), 0, C::Other), // Fragment
    Entry(0, R(51569, 14), R(0, 0), 0, C::Other), // ImportedModule
    Entry(1, R(51583, 19), R(0, 0), 0, C::Other), // ImportedDeclaration
    Entry(0, R(50781, 13), R(0, 0), 0, C::Other), // DebugInfoNone
    Entry(1, R(50794, 20), R(927, 4), 0, C::Other), // DebugCompilationUnit
    Entry(2, R(50814, 14), R(931, 3), 0, C::Other), // DebugTypeBasic
    Entry(3, R(50828, 16), R(934, 3), 0, C::Other), // DebugTypePointer
    Entry(4, R(50844, 18), R(937, 2), 0, C::Other), // DebugTypeQualifier
    Entry(5, R(50862, 14), R(131, 2), 0, C::Other), // DebugTypeArray
    Entry(6, R(50876, 15), R(228, 2), 0, C::Other), // DebugTypeVector
    Entry(7, R(50891, 12), R(827, 6), 0, C::Other), // DebugTypedef
    Entry(8, R(50903, 17), R(939, 3), 0, C::Other), // DebugTypeFunction
    Entry(9, R(50920, 13), R(942, 9), 0, C::Other), // DebugTypeEnum
    Entry(10, R(50933, 18), R(951, 10), 0, C::Other), // DebugTypeComposite
    Entry(11, R(50951, 15), R(961, 10), 0, C::Other), // DebugTypeMember
    Entry(12, R(50966, 20), R(971, 5), 0, C::Other), // DebugTypeInheritance
    Entry(13, R(50986, 20), R(299, 2), 0, C::Other), // DebugTypePtrToMember
    Entry(14, R(51006, 17), R(131, 2), 0, C::Other), // DebugTypeTemplate
    Entry(15, R(51023, 26), R(866, 6), 0, C::Other), // DebugTypeTemplateParameter
    Entry(16, R(51049, 34), R(872, 5), 0, C::Other), // DebugTypeTemplateTemplateParameter
    Entry(17, R(51083, 30), R(877, 5), 0, C::Other), // DebugTypeTemplateParameterPack
    Entry(18, R(51113, 19), R(961, 10), 0, C::Other), // DebugGlobalVariable
    Entry(19, R(51132, 24), R(976, 8), 0, C::Other), // DebugFunctionDeclaration
    Entry(20, R(51156, 13), R(984, 11), 0, C::Other), // DebugFunction
    Entry(21, R(51169, 17), R(901, 5), 0, C::Other), // DebugLexicalBlock
    Entry(22, R(51186, 30), R(906, 3), 0, C::Other), // DebugLexicalBlockDiscriminator
    Entry(23, R(51216, 10), R(909, 2), 0, C::Other), // DebugScope
    Entry(24, R(51226, 12), R(0, 0), 0, C::Other), // DebugNoScope
    Entry(25, R(51238, 14), R(911, 3), 0, C::Other), // DebugInlinedAt
    Entry(26, R(51252, 18), R(995, 8), 0, C::Other), // DebugLocalVariable
    Entry(27, R(51270, 20), R(299, 2), 0, C::Other), // DebugInlinedVariable
    Entry(28, R(51290, 12), R(301, 3), 0, C::Other), // DebugDeclare
    Entry(29, R(51302, 10), R(1003, 4), 0, C::Other), // DebugValue
    Entry(30, R(51312, 14), R(1007, 2), 0, C::Other), // DebugOperation
    Entry(31, R(51326, 15), R(716, 1), 0, C::Other), // DebugExpression
    Entry(32, R(51341, 13), R(923, 4), 0, C::Other), // DebugMacroDef
    Entry(33, R(51354, 15), R(906, 3), 0, C::Other), // DebugMacroUndef
    Entry(34, R(51627, 19), R(1009, 7), 0, C::Other), // DebugImportedEntity
    Entry(35, R(51646, 11), R(909, 2), 0, C::Other), // DebugSource
    Entry(36, R(51657, 16), R(1016, 8), 478, C::Other), // DebugModuleINTEL
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(50262, 15), R(0, 0), 0, C::Other), // FlagIsProtected
    Entry(2, R(50277, 13), R(0, 0), 0, C::Other), // FlagIsPrivate
    Entry(3, R(50290, 12), R(0, 0), 0, C::Other), // FlagIsPublic
    Entry(4, R(50302, 11), R(0, 0), 0, C::Other), // FlagIsLocal
    Entry(8, R(50313, 16), R(0, 0), 0, C::Other), // FlagIsDefinition
    Entry(16, R(50329, 11), R(0, 0), 0, C::Other), // FlagFwdDecl
    Entry(32, R(50340, 14), R(0, 0), 0, C::Other), // FlagArtificial
    Entry(64, R(50354, 12), R(0, 0), 0, C::Other), // FlagExplicit
    Entry(128, R(50366, 14), R(0, 0), 0, C::Other), // FlagPrototyped
    Entry(256, R(50380, 17), R(0, 0), 0, C::Other), // FlagObjectPointer
    Entry(512, R(50397, 16), R(0, 0), 0, C::Other), // FlagStaticMember
    Entry(1024, R(50413, 20), R(0, 0), 0, C::Other), // FlagIndirectVariable
    Entry(2048, R(50433, 19), R(0, 0), 0, C::Other), // FlagLValueReference
    Entry(4096, R(50452, 19), R(0, 0), 0, C::Other), // FlagRValueReference
    Entry(8192, R(50471, 15), R(0, 0), 0, C::Other), // FlagIsOptimized
    Entry(16384, R(51378, 15), R(0, 0), 0, C::Other), // FlagIsEnumClass
    Entry(32768, R(51393, 19), R(0, 0), 0, C::Other), // FlagTypePassByValue
    Entry(65536, R(51412, 23), R(0, 0), 0, C::Other), // FlagTypePassByReference
    Entry(131072, R(51693, 25), R(0, 0), 0, C::Other), // FlagUnknownPhysicalLayout
    Entry(1, R(51738, 28), R(0, 0), 0, C::Other), // IdentifierPossibleDuplicates
    Entry(0, R(50506, 11), R(0, 0), 0, C::Other), // Unspecified
    Entry(1, R(50517, 7), R(0, 0), 0, C::Other), // Address
    Entry(2, R(50524, 7), R(0, 0), 0, C::Other), // Boolean
    Entry(3, R(27607, 5), R(0, 0), 0, C::Other), // Float
    Entry(4, R(50531, 6), R(0, 0), 0, C::Other), // Signed
    Entry(5, R(50537, 10), R(0, 0), 0, C::Other), // SignedChar
    Entry(6, R(50547, 8), R(0, 0), 0, C::Other), // Unsigned
    Entry(7, R(50555, 12), R(0, 0), 0, C::Other), // UnsignedChar
    Entry(0, R(50603, 5), R(0, 0), 0, C::Other), // Class
    Entry(1, R(50608, 9), R(0, 0), 0, C::Other), // Structure
    Entry(2, R(50617, 5), R(0, 0), 0, C::Other), // Union
    Entry(0, R(50646, 9), R(0, 0), 0, C::Other), // ConstType
    Entry(1, R(50655, 12), R(0, 0), 0, C::Other), // VolatileType
    Entry(2, R(50667, 12), R(0, 0), 0, C::Other), // RestrictType
    Entry(3, R(51515, 10), R(0, 0), 0, C::Other), // AtomicType
    Entry(0, R(50703, 5), R(0, 0), 0, C::Other), // Deref
    Entry(1, R(50708, 4), R(0, 0), 0, C::Other), // Plus
    Entry(2, R(50712, 5), R(0, 0), 0, C::Other), // Minus
    Entry(3, R(50717, 10), R(184, 1), 0, C::Other), // PlusUconst
    Entry(4, R(50727, 8), R(299, 2), 0, C::Other), // BitPiece
    Entry(5, R(50735, 4), R(0, 0), 0, C::Other), // Swap
    Entry(6, R(50739, 6), R(0, 0), 0, C::Other), // Xderef
    Entry(7, R(50745, 10), R(0, 0), 0, C::Other), // StackValue
    Entry(8, R(50755, 6), R(184, 1), 0, C::Other), // Constu
    Entry(9, R(23541, 8), R(299, 2), 0, C::Other), // Fragment
    Entry(0, R(51569, 14), R(0, 0), 0, C::Other), // ImportedModule
    Entry(1, R(51583, 19), R(0, 0), 0, C::Other), // ImportedDeclaration
    Entry(0, R(50781, 13), R(0, 0), 0, C::Other), // DebugInfoNone
    Entry(1, R(50794, 20), R(263, 4), 0, C::Other), // DebugCompilationUnit
    Entry(2, R(50814, 14), R(263, 4), 0, C::Other), // DebugTypeBasic
    Entry(3, R(50828, 16), R(301, 3), 0, C::Other), // DebugTypePointer
    Entry(4, R(50844, 18), R(299, 2), 0, C::Other), // DebugTypeQualifier
    Entry(5, R(50862, 14), R(131, 2), 0, C::Other), // DebugTypeArray
    Entry(6, R(50876, 15), R(299, 2), 0, C::Other), // DebugTypeVector
    Entry(7, R(50891, 12), R(502, 6), 0, C::Other), // DebugTypedef
    Entry(8, R(50903, 17), R(347, 3), 0, C::Other), // DebugTypeFunction
    Entry(9, R(50920, 13), R(1024, 9), 0, C::Other), // DebugTypeEnum
    Entry(10, R(50933, 18), R(1033, 10), 0, C::Other), // DebugTypeComposite
    Entry(11, R(50951, 15), R(1043, 9), 0, C::Other), // DebugTypeMember
    Entry(12, R(50966, 20), R(263, 4), 0, C::Other), // DebugTypeInheritance
    Entry(13, R(50986, 20), R(299, 2), 0, C::Other), // DebugTypePtrToMember
    Entry(14, R(51006, 17), R(131, 2), 0, C::Other), // DebugTypeTemplate
    Entry(15, R(51023, 26), R(502, 6), 0, C::Other), // DebugTypeTemplateParameter
    Entry(16, R(51049, 34), R(643, 5), 0, C::Other), // DebugTypeTemplateTemplateParameter
    Entry(17, R(51083, 30), R(1052, 5), 0, C::Other), // DebugTypeTemplateParameterPack
    Entry(18, R(51113, 19), R(1057, 10), 0, C::Other), // DebugGlobalVariable
    Entry(19, R(51132, 24), R(438, 8), 0, C::Other), // DebugFunctionDeclaration
    Entry(20, R(51156, 13), R(1057, 10), 0, C::Other), // DebugFunction
    Entry(21, R(51169, 17), R(560, 5), 0, C::Other), // DebugLexicalBlock
    Entry(22, R(51186, 30), R(301, 3), 0, C::Other), // DebugLexicalBlockDiscriminator
    Entry(23, R(51216, 10), R(909, 2), 0, C::Other), // DebugScope
    Entry(24, R(51226, 12), R(0, 0), 0, C::Other), // DebugNoScope
    Entry(25, R(51238, 14), R(1067, 3), 0, C::Other), // DebugInlinedAt
    Entry(26, R(51252, 18), R(1070, 8), 0, C::Other), // DebugLocalVariable
    Entry(27, R(51270, 20), R(299, 2), 0, C::Other), // DebugInlinedVariable
    Entry(28, R(51290, 12), R(1003, 4), 0, C::Other), // DebugDeclare
    Entry(29, R(51302, 10), R(1003, 4), 0, C::Other), // DebugValue
    Entry(30, R(51312, 14), R(131, 2), 0, C::Other), // DebugOperation
    Entry(31, R(51326, 15), R(716, 1), 0, C::Other), // DebugExpression
    Entry(32, R(51341, 13), R(547, 4), 0, C::Other), // DebugMacroDef
    Entry(33, R(51354, 15), R(301, 3), 0, C::Other), // DebugMacroUndef
    Entry(34, R(51627, 19), R(483, 7), 0, C::Other), // DebugImportedEntity
    Entry(35, R(51646, 11), R(909, 2), 0, C::Other), // DebugSource
    Entry(101, R(51921, 23), R(299, 2), 0, C::Other), // DebugFunctionDefinition
    Entry(102, R(51944, 20), R(184, 1), 0, C::Other), // DebugSourceContinued
    Entry(103, R(51964, 9), R(643, 5), 0, C::Other), // DebugLine
    Entry(104, R(51973, 11), R(0, 0), 0, C::Other), // DebugNoLine
    Entry(105, R(51984, 20), R(299, 2), 0, C::Other), // DebugBuildIdentifier
    Entry(106, R(52004, 16), R(184, 1), 0, C::Other), // DebugStoragePath
    Entry(107, R(52020, 15), R(263, 4), 0, C::Other), // DebugEntryPoint
    Entry(108, R(52035, 15), R(301, 3), 0, C::Other), // DebugTypeMatrix
    Entry(0, R(21438, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(52082, 12), R(0, 0), 0, C::Other), // MayUsePrintf
    Entry(1, R(23558, 6), R(371, 5), 0, C::Other), // Kernel
    Entry(2, R(52113, 12), R(1078, 5), 0, C::Other), // ArgumentInfo
    Entry(3, R(52125, 21), R(560, 5), 0, C::Other), // ArgumentStorageBuffer
    Entry(4, R(52146, 15), R(560, 5), 0, C::Other), // ArgumentUniform
    Entry(5, R(52161, 24), R(524, 7), 0, C::Other), // ArgumentPodStorageBuffer
    Entry(6, R(52185, 18), R(524, 7), 0, C::Other), // ArgumentPodUniform
    Entry(7, R(52203, 23), R(560, 5), 0, C::Other), // ArgumentPodPushConstant
    Entry(8, R(52226, 20), R(560, 5), 0, C::Other), // ArgumentSampledImage
    Entry(9, R(52246, 20), R(560, 5), 0, C::Other), // ArgumentStorageImage
    Entry(10, R(52266, 15), R(560, 5), 0, C::Other), // ArgumentSampler
    Entry(11, R(52281, 17), R(560, 5), 0, C::Other), // ArgumentWorkgroup
    Entry(12, R(52298, 25), R(301, 3), 0, C::Other), // SpecConstantWorkgroupSize
    Entry(13, R(52323, 24), R(301, 3), 0, C::Other), // SpecConstantGlobalOffset
    Entry(14, R(52347, 19), R(184, 1), 0, C::Other), // SpecConstantWorkDim
    Entry(15, R(52366, 24), R(299, 2), 0, C::Other), // PushConstantGlobalOffset
    Entry(16, R(52390, 29), R(299, 2), 0, C::Other), // PushConstantEnqueuedLocalSize
    Entry(17, R(52419, 22), R(299, 2), 0, C::Other), // PushConstantGlobalSize
    Entry(18, R(52441, 24), R(299, 2), 0, C::Other), // PushConstantRegionOffset
    Entry(19, R(52465, 25), R(299, 2), 0, C::Other), // PushConstantNumWorkgroups
    Entry(20, R(52490, 29), R(299, 2), 0, C::Other), // PushConstantRegionGroupOffset
    Entry(21, R(52519, 25), R(301, 3), 0, C::Other), // ConstantDataStorageBuffer
    Entry(22, R(52544, 19), R(301, 3), 0, C::Other), // ConstantDataUniform
    Entry(23, R(35185, 14), R(301, 3), 0, C::Other), // LiteralSampler
    Entry(24, R(52563, 29), R(263, 4), 0, C::Other), // PropertyRequiredWorkgroupSize
    Entry(25, R(52592, 27), R(184, 1), 0, C::Other), // SpecConstantSubgroupMaxSize
    Entry(26, R(52619, 27), R(560, 5), 0, C::Other), // ArgumentPointerPushConstant
    Entry(27, R(52646, 22), R(524, 7), 0, C::Other), // ArgumentPointerUniform
    Entry(28, R(52668, 34), R(301, 3), 0, C::Other), // ProgramScopeVariablesStorageBuffer
    Entry(29, R(52702, 37), R(301, 3), 0, C::Other), // ProgramScopeVariablePointerRelocation
    Entry(30, R(52739, 41), R(263, 4), 0, C::Other), // ImageArgumentInfoChannelOrderPushConstant
    Entry(31, R(52780, 44), R(263, 4), 0, C::Other), // ImageArgumentInfoChannelDataTypePushConstant
    Entry(32, R(52824, 36), R(502, 6), 0, C::Other), // ImageArgumentInfoChannelOrderUniform
    Entry(33, R(52860, 39), R(502, 6), 0, C::Other), // ImageArgumentInfoChannelDataTypeUniform
    Entry(34, R(52899, 26), R(560, 5), 0, C::Other), // ArgumentStorageTexelBuffer
    Entry(35, R(52925, 26), R(560, 5), 0, C::Other), // ArgumentUniformTexelBuffer
    Entry(36, R(52951, 31), R(301, 3), 0, C::Other), // ConstantDataPointerPushConstant
    Entry(37, R(52982, 39), R(301, 3), 0, C::Other), // ProgramScopeVariablePointerPushConstant
    Entry(38, R(53021, 10), R(347, 3), 0, C::Other), // PrintfInfo
    Entry(39, R(53031, 25), R(301, 3), 0, C::Other), // PrintfBufferStorageBuffer
    Entry(40, R(53056, 31), R(301, 3), 0, C::Other), // PrintfBufferPointerPushConstant
    Entry(41, R(53087, 33), R(263, 4), 0, C::Other), // NormalizedSamplerMaskPushConstant
    Entry(42, R(53120, 21), R(299, 2), 0, C::Other), // WorkgroupVariableSize
    Entry(1, R(53169, 13), R(734, 9), 0, C::Other), // Configuration
    Entry(2, R(53182, 12), R(184, 1), 0, C::Other), // StartCounter
    Entry(3, R(53194, 11), R(184, 1), 0, C::Other), // StopCounter
    Entry(4, R(53205, 13), R(263, 4), 0, C::Other), // PushConstants
    Entry(5, R(53218, 22), R(301, 3), 0, C::Other), // SpecializationMapEntry
    Entry(6, R(53240, 19), R(1083, 15), 0, C::Other), // DescriptorSetBuffer
    Entry(7, R(53259, 18), R(1098, 33), 0, C::Other), // DescriptorSetImage
    Entry(8, R(53277, 20), R(1131, 19), 0, C::Other), // DescriptorSetSampler
    Entry(1, R(53324, 16), R(184, 1), 479, C::Other), // CubeFaceIndexAMD
    Entry(2, R(53358, 16), R(184, 1), 479, C::Other), // CubeFaceCoordAMD
    Entry(3, R(53374, 7), R(0, 0), 479, C::Other), // TimeAMD
    Entry(1, R(53381, 21), R(299, 2), 284, C::Other), // SwizzleInvocationsAMD
    Entry(2, R(53402, 27), R(299, 2), 284, C::Other), // SwizzleInvocationsMaskedAMD
    Entry(3, R(53429, 18), R(301, 3), 284, C::Other), // WriteInvocationAMD
    Entry(4, R(53447, 8), R(184, 1), 284, C::Other), // MbcntAMD
    Entry(1, R(53455, 22), R(299, 2), 480, C::Other), // InterpolateAtVertexAMD
    Entry(1, R(53477, 8), R(301, 3), 481, C::Other), // FMin3AMD
    Entry(2, R(53514, 8), R(301, 3), 481, C::Other), // UMin3AMD
    Entry(3, R(53522, 8), R(301, 3), 481, C::Other), // SMin3AMD
    Entry(4, R(53530, 8), R(301, 3), 481, C::Other), // FMax3AMD
    Entry(5, R(53538, 8), R(301, 3), 481, C::Other), // UMax3AMD
    Entry(6, R(53546, 8), R(301, 3), 481, C::Other), // SMax3AMD
    Entry(7, R(53554, 8), R(301, 3), 481, C::Other), // FMid3AMD
    Entry(8, R(53562, 8), R(301, 3), 481, C::Other), // UMid3AMD
    Entry(9, R(53570, 8), R(301, 3), 481, C::Other), // SMid3AMD
    Entry(0, R(53578, 7), R(734, 9), 0, C::Other), // MIN_SAD
    Entry(1, R(53585, 12), R(734, 9), 0, C::Other), // MIN_SAD_COST
    Entry(2, R(53597, 7), R(438, 8), 0, C::Other), // RAW_SAD
    Entry(0, R(53624, 6), R(301, 3), 0, C::Other), // ARGMAX
    Entry(1, R(53630, 10), R(483, 7), 0, C::Other), // AVG_POOL2D
    Entry(2, R(53640, 6), R(724, 10), 0, C::Other), // CONV2D
    Entry(3, R(53646, 6), R(724, 10), 0, C::Other), // CONV3D
    Entry(4, R(53652, 16), R(724, 10), 0, C::Other), // DEPTHWISE_CONV2D
    Entry(5, R(53668, 5), R(263, 4), 0, C::Other), // FFT2D
    Entry(6, R(53673, 6), R(263, 4), 0, C::Other), // MATMUL
    Entry(7, R(53679, 10), R(643, 5), 0, C::Other), // MAX_POOL2D
    Entry(8, R(53689, 6), R(299, 2), 0, C::Other), // RFFT2D
    Entry(9, R(53695, 16), R(734, 9), 0, C::Other), // TRANSPOSE_CONV2D
    Entry(10, R(53711, 5), R(263, 4), 0, C::Other), // CLAMP
    Entry(11, R(53716, 3), R(184, 1), 0, C::Other), // ERF
    Entry(12, R(53719, 7), R(184, 1), 0, C::Other), // SIGMOID
    Entry(13, R(53726, 4), R(184, 1), 0, C::Other), // TANH
    Entry(14, R(53730, 3), R(299, 2), 0, C::Other), // ADD
    Entry(15, R(53733, 22), R(301, 3), 0, C::Other), // ARITHMETIC_RIGHT_SHIFT
    Entry(16, R(53755, 11), R(299, 2), 0, C::Other), // BITWISE_AND
    Entry(17, R(53766, 10), R(299, 2), 0, C::Other), // BITWISE_OR
    Entry(18, R(53776, 11), R(299, 2), 0, C::Other), // BITWISE_XOR
    Entry(19, R(53787, 6), R(299, 2), 0, C::Other), // INTDIV
    Entry(20, R(53793, 11), R(299, 2), 0, C::Other), // LOGICAL_AND
    Entry(21, R(53804, 18), R(299, 2), 0, C::Other), // LOGICAL_LEFT_SHIFT
    Entry(22, R(53822, 19), R(299, 2), 0, C::Other), // LOGICAL_RIGHT_SHIFT
    Entry(23, R(53841, 10), R(299, 2), 0, C::Other), // LOGICAL_OR
    Entry(24, R(53851, 11), R(299, 2), 0, C::Other), // LOGICAL_XOR
    Entry(25, R(53862, 7), R(301, 3), 0, C::Other), // MAXIMUM
    Entry(26, R(53869, 7), R(301, 3), 0, C::Other), // MINIMUM
    Entry(27, R(53876, 3), R(301, 3), 0, C::Other), // MUL
    Entry(28, R(53879, 3), R(299, 2), 0, C::Other), // POW
    Entry(29, R(53882, 3), R(299, 2), 0, C::Other), // SUB
    Entry(30, R(53885, 5), R(299, 2), 0, C::Other), // TABLE
    Entry(31, R(53890, 3), R(184, 1), 0, C::Other), // ABS
    Entry(32, R(53893, 11), R(184, 1), 0, C::Other), // BITWISE_NOT
    Entry(33, R(53904, 4), R(184, 1), 0, C::Other), // CEIL
    Entry(34, R(53908, 3), R(184, 1), 0, C::Other), // CLZ
    Entry(35, R(53911, 3), R(184, 1), 0, C::Other), // COS
    Entry(36, R(53914, 3), R(184, 1), 0, C::Other), // EXP
    Entry(37, R(53917, 5), R(184, 1), 0, C::Other), // FLOOR
    Entry(38, R(53922, 3), R(184, 1), 0, C::Other), // LOG
    Entry(39, R(53925, 11), R(184, 1), 0, C::Other), // LOGICAL_NOT
    Entry(40, R(53936, 6), R(301, 3), 0, C::Other), // NEGATE
    Entry(41, R(53942, 10), R(184, 1), 0, C::Other), // RECIPROCAL
    Entry(42, R(53952, 5), R(184, 1), 0, C::Other), // RSQRT
    Entry(43, R(53957, 3), R(184, 1), 0, C::Other), // SIN
    Entry(44, R(53960, 6), R(301, 3), 0, C::Other), // SELECT
    Entry(45, R(53966, 5), R(299, 2), 0, C::Other), // EQUAL
    Entry(46, R(53971, 7), R(299, 2), 0, C::Other), // GREATER
    Entry(47, R(53978, 13), R(299, 2), 0, C::Other), // GREATER_EQUAL
    Entry(48, R(53991, 10), R(299, 2), 0, C::Other), // REDUCE_ALL
    Entry(49, R(54001, 10), R(299, 2), 0, C::Other), // REDUCE_ANY
    Entry(50, R(54011, 10), R(301, 3), 0, C::Other), // REDUCE_MAX
    Entry(51, R(54021, 10), R(301, 3), 0, C::Other), // REDUCE_MIN
    Entry(52, R(54031, 14), R(299, 2), 0, C::Other), // REDUCE_PRODUCT
    Entry(53, R(54045, 10), R(299, 2), 0, C::Other), // REDUCE_SUM
    Entry(54, R(54055, 6), R(131, 2), 0, C::Other), // CONCAT
    Entry(55, R(54061, 3), R(301, 3), 0, C::Other), // PAD
    Entry(56, R(54064, 7), R(299, 2), 0, C::Other), // RESHAPE
    Entry(57, R(54071, 7), R(299, 2), 0, C::Other), // REVERSE
    Entry(58, R(54078, 5), R(301, 3), 0, C::Other), // SLICE
    Entry(59, R(54083, 4), R(299, 2), 0, C::Other), // TILE
    Entry(60, R(54087, 9), R(299, 2), 0, C::Other), // TRANSPOSE
    Entry(61, R(54096, 6), R(299, 2), 0, C::Other), // GATHER
    Entry(62, R(54102, 7), R(301, 3), 0, C::Other), // SCATTER
    Entry(63, R(54109, 6), R(643, 5), 0, C::Other), // RESIZE
    Entry(64, R(54115, 4), R(184, 1), 0, C::Other), // CAST
    Entry(65, R(54119, 7), R(724, 10), 0, C::Other), // RESCALE
];

pub(crate) static INDEX: [(R, u16); 2846] = [
    (R(7176, 8), 440), (R(11711, 12), 602), (R(11723, 12), 603), (R(633, 11), 58),
    (R(18768, 20), 788), (R(18820, 19), 789), (R(18839, 23), 790), (R(1723, 3), 143),
    (R(6910, 24), 428), (R(1720, 3), 142), (R(18528, 23), 779), (R(18551, 25), 780),
    (R(18480, 23), 777), (R(18503, 25), 778), (R(18624, 24), 783), (R(18576, 23), 781),
    (R(18599, 25), 782), (R(17527, 23), 750), (R(17551, 22), 750), (R(17359, 24), 747),
    (R(17407, 31), 748), (R(17439, 30), 748), (R(17384, 23), 747), (R(17469, 29), 749),
    (R(17499, 28), 749), (R(18031, 24), 761), (R(18056, 23), 761), (R(18385, 22), 773),
    (R(18456, 24), 776), (R(17665, 23), 753), (R(17689, 22), 753), (R(17887, 22), 758),
    (R(17910, 21), 758), (R(18315, 24), 770), (R(18292, 23), 769), (R(18270, 22), 768),
    (R(18339, 24), 771), (R(17755, 22), 755), (R(17778, 21), 755), (R(17711, 22), 754),
    (R(17734, 21), 754), (R(18079, 25), 762), (R(18105, 24), 762), (R(17843, 22), 757),
    (R(17866, 21), 757), (R(17799, 22), 756), (R(17822, 21), 756), (R(18222, 24), 766),
    (R(18246, 24), 767), (R(18199, 23), 765), (R(18177, 22), 764), (R(17619, 23), 752),
    (R(17643, 22), 752), (R(18648, 22), 784), (R(18693, 23), 786), (R(18670, 23), 785),
    (R(17981, 25), 760), (R(18007, 24), 760), (R(17931, 25), 759), (R(17957, 24), 759),
    (R(18407, 25), 774), (R(17303, 28), 746), (R(17332, 27), 746), (R(18363, 22), 772),
    (R(18432, 24), 775), (R(18129, 24), 763), (R(18154, 23), 763), (R(17573, 23), 751),
    (R(17597, 22), 751), (R(20390, 18), 834), (R(677, 11), 61), (R(11978, 12), 618),
    (R(11970, 8), 617), (R(11956, 14), 616), (R(12016, 13), 621), (R(2631, 9), 220),
    (R(2493, 21), 210), (R(2514, 25), 211), (R(2479, 14), 209), (R(20070, 13), 824),
    (R(12003, 13), 620), (R(11990, 13), 619), (R(3801, 15), 292), (R(3781, 20), 291),
    (R(2571, 10), 214), (R(2555, 16), 213), (R(2539, 16), 212), (R(2581, 10), 215),
    (R(2458, 10), 207), (R(2640, 8), 221), (R(2611, 10), 218), (R(2591, 10), 216),
    (R(2468, 11), 208), (R(2621, 10), 219), (R(2601, 10), 217), (R(2648, 9), 222),
    (R(10289, 27), 548), (R(6419, 16), 408), (R(2295, 8), 191), (R(2239, 14), 187),
    (R(2253, 16), 188), (R(2269, 16), 189), (R(2285, 10), 190), (R(1500, 7), 114),
    (R(5121, 17), 358), (R(2226, 10), 185), (R(20844, 20), 847), (R(2207, 9), 183),
    (R(2216, 10), 184), (R(2688, 6), 227), (R(2694, 17), 228), (R(7160, 16), 439),
    (R(3428, 12), 277), (R(131, 10), 15), (R(3388, 25), 275), (R(4900, 22), 344),
    (R(3000, 14), 255), (R(3014, 15), 256), (R(853, 18), 72), (R(20226, 32), 829),
    (R(6547, 29), 413), (R(6122, 30), 396), (R(871, 16), 73), (R(6576, 27), 414), (R(887, 15), 74),
    (R(20946, 26), 851), (R(21053, 26), 855), (R(20920, 26), 850), (R(20895, 25), 849),
    (R(394, 8), 39), (R(402, 17), 40), (R(20160, 31), 827), (R(6060, 29), 394), (R(7247, 15), 444),
    (R(381, 13), 38), (R(11877, 28), 614), (R(434, 12), 42), (R(3852, 19), 296), (R(419, 15), 41),
    (R(7230, 17), 443), (R(7057, 18), 434), (R(369, 12), 37), (R(2431, 14), 205),
    (R(20296, 23), 832), (R(20320, 25), 832), (R(20345, 21), 833), (R(20367, 23), 833),
    (R(20277, 19), 831), (R(20258, 19), 830), (R(1320, 11), 100), (R(1309, 11), 99),
    (R(21300, 25), 869), (R(21352, 32), 871), (R(21325, 27), 870), (R(10918, 17), 571),
    (R(1390, 13), 107), (R(1331, 11), 101), (R(10978, 24), 574), (R(10935, 19), 572),
    (R(5689, 34), 380), (R(1342, 11), 102), (R(10882, 17), 569), (R(1431, 13), 110),
    (R(10954, 24), 573), (R(10899, 19), 570), (R(8371, 26), 487), (R(6034, 26), 393),
    (R(10264, 25), 547), (R(5959, 24), 390), (R(10192, 23), 544), (R(10399, 29), 551),
    (R(6008, 26), 392), (R(10239, 25), 546), (R(10458, 31), 553), (R(10374, 25), 550),
    (R(5983, 25), 391), (R(10215, 24), 545), (R(10428, 30), 552), (R(10854, 28), 568),
    (R(8605, 23), 494), (R(8340, 31), 486), (R(8233, 28), 483), (R(8261, 41), 484),
    (R(8302, 38), 485), (R(8628, 24), 495), (R(4863, 11), 340), (R(608, 10), 56), (R(618, 15), 57),
    (R(902, 10), 75), (R(3871, 25), 297), (R(10523, 20), 556), (R(10638, 18), 561),
    (R(3343, 15), 272), (R(19262, 29), 803), (R(19292, 28), 803), (R(2303, 4), 192),
    (R(2343, 10), 198), (R(2317, 8), 195), (R(2307, 4), 193), (R(2353, 10), 199), (R(2325, 8), 196),
    (R(732, 8), 64), (R(4040, 10), 305), (R(12059, 14), 623), (R(12074, 20), 623), (R(754, 15), 66),
    (R(10701, 24), 564), (R(10726, 27), 564), (R(4922, 22), 345), (R(1674, 3), 137),
    (R(8397, 16), 488), (R(2397, 16), 203), (R(2375, 10), 201), (R(10349, 25), 549),
    (R(2385, 12), 202), (R(2413, 18), 204), (R(3186, 13), 265), (R(3173, 13), 264),
    (R(6934, 23), 429), (R(108, 10), 13), (R(5671, 18), 379), (R(9888, 17), 534), (R(118, 13), 14),
    (R(4025, 15), 304), (R(12050, 9), 622), (R(90, 7), 11), (R(77, 13), 10), (R(5556, 25), 376),
    (R(68, 9), 9), (R(6603, 19), 415), (R(1525, 4), 118), (R(1369, 8), 105), (R(1553, 4), 125),
    (R(21402, 18), 873), (R(21384, 18), 872), (R(21420, 18), 874), (R(1573, 4), 130),
    (R(1541, 4), 122), (R(1514, 7), 116), (R(1972, 9), 168), (R(2044, 15), 174), (R(2112, 20), 178),
    (R(2018, 12), 172), (R(2076, 17), 176), (R(1992, 12), 170), (R(19410, 13), 806),
    (R(19424, 12), 806), (R(1569, 4), 129), (R(1533, 4), 120), (R(1981, 11), 169),
    (R(2059, 17), 175), (R(2132, 22), 179), (R(2030, 14), 173), (R(2093, 19), 177),
    (R(2004, 14), 171), (R(8568, 37), 493), (R(8534, 34), 492), (R(6981, 28), 431),
    (R(18984, 14), 795), (R(18999, 13), 795), (R(19078, 16), 798), (R(19095, 15), 798),
    (R(19176, 14), 801), (R(19191, 13), 801), (R(19148, 14), 800), (R(19163, 13), 800),
    (R(18892, 16), 792), (R(18909, 15), 792), (R(18924, 16), 793), (R(18941, 15), 793),
    (R(18956, 14), 794), (R(19012, 17), 796), (R(19030, 16), 796), (R(19110, 19), 799),
    (R(19130, 18), 799), (R(18971, 13), 794), (R(19046, 16), 797), (R(19063, 15), 797),
    (R(18862, 15), 791), (R(18878, 14), 791), (R(5433, 6), 370), (R(6882, 16), 426),
    (R(6834, 20), 425), (R(7290, 9), 447), (R(526, 8), 48), (R(562, 12), 51), (R(551, 11), 50),
    (R(534, 17), 49), (R(11932, 24), 615), (R(2311, 6), 194), (R(2363, 12), 200),
    (R(2333, 10), 197), (R(1460, 16), 112), (R(1476, 24), 113), (R(688, 22), 62),
    (R(3413, 15), 276), (R(3896, 34), 298), (R(3930, 24), 299), (R(3228, 31), 267),
    (R(3199, 29), 266), (R(3281, 39), 269), (R(3259, 22), 268), (R(3062, 17), 259),
    (R(3045, 17), 258), (R(5060, 8), 353), (R(5026, 16), 351), (R(5098, 11), 356),
    (R(5042, 18), 352), (R(5068, 13), 354), (R(5081, 17), 355), (R(2803, 8), 238),
    (R(2811, 8), 239), (R(2774, 14), 236), (R(21142, 18), 860), (R(21160, 17), 861),
    (R(21177, 18), 862), (R(2819, 14), 240), (R(3134, 19), 262), (R(3153, 20), 263),
    (R(769, 13), 67), (R(2842, 9), 242), (R(6680, 22), 418), (R(2878, 9), 246), (R(6768, 22), 422),
    (R(2851, 9), 243), (R(6702, 22), 419), (R(21130, 12), 859), (R(2833, 9), 241),
    (R(6637, 22), 417), (R(21118, 12), 858), (R(21195, 18), 863), (R(21213, 17), 864),
    (R(21230, 18), 865), (R(782, 19), 68), (R(4100, 18), 307), (R(4136, 23), 309),
    (R(4118, 18), 308), (R(4212, 21), 312), (R(4292, 29), 315), (R(4261, 31), 314),
    (R(4321, 28), 316), (R(4349, 28), 317), (R(4664, 25), 332), (R(4689, 24), 333),
    (R(4713, 25), 334), (R(4159, 24), 310), (R(4183, 29), 311), (R(4080, 20), 306),
    (R(4493, 19), 323), (R(4645, 19), 331), (R(4588, 19), 328), (R(4531, 19), 325),
    (R(4474, 19), 322), (R(4512, 19), 324), (R(4233, 28), 313), (R(4738, 25), 335),
    (R(4763, 24), 336), (R(4787, 25), 337), (R(8430, 27), 490), (R(8458, 26), 490),
    (R(7097, 25), 436), (R(7122, 25), 437), (R(4812, 28), 338), (R(4840, 23), 339),
    (R(5507, 24), 374), (R(4607, 19), 329), (R(4550, 19), 326), (R(4377, 22), 318),
    (R(4448, 26), 321), (R(4424, 24), 320), (R(4399, 25), 319), (R(4626, 19), 330),
    (R(4569, 19), 327), (R(3079, 27), 260), (R(3106, 28), 261), (R(2896, 9), 248),
    (R(6812, 22), 424), (R(2869, 9), 245), (R(6746, 22), 421), (R(2887, 9), 247),
    (R(6790, 22), 423), (R(2860, 9), 244), (R(6724, 22), 420), (R(2788, 15), 237),
    (R(9084, 25), 511), (R(7719, 24), 463), (R(9135, 25), 513), (R(7768, 24), 465),
    (R(9962, 23), 536), (R(9109, 26), 512), (R(7743, 25), 464), (R(9211, 28), 516),
    (R(7841, 27), 468), (R(9160, 22), 514), (R(7792, 21), 466), (R(9264, 34), 518),
    (R(7892, 33), 470), (R(9239, 25), 517), (R(7868, 24), 469), (R(8729, 50), 499),
    (R(11282, 26), 584), (R(11308, 22), 585), (R(9328, 33), 520), (R(7441, 32), 453),
    (R(9298, 30), 519), (R(7473, 29), 454), (R(9422, 28), 523), (R(7414, 27), 452),
    (R(9182, 29), 515), (R(7813, 28), 467), (R(8779, 23), 500), (R(9478, 22), 525),
    (R(7984, 21), 473), (R(9985, 22), 537), (R(8005, 21), 474), (R(10007, 44), 538),
    (R(7565, 43), 457), (R(10051, 39), 539), (R(7527, 38), 456), (R(11228, 28), 582),
    (R(11256, 26), 583), (R(9361, 32), 521), (R(7925, 31), 471), (R(9393, 29), 522),
    (R(7956, 28), 472), (R(9450, 28), 524), (R(7387, 27), 451), (R(10090, 19), 540),
    (R(8026, 18), 475), (R(10109, 17), 541), (R(8044, 16), 476), (R(11352, 19), 587),
    (R(10126, 18), 542), (R(8060, 17), 477), (R(11330, 22), 586), (R(9061, 23), 510),
    (R(7608, 22), 458), (R(8652, 27), 496), (R(7299, 26), 448), (R(7649, 20), 460),
    (R(7325, 35), 449), (R(7669, 29), 461), (R(8679, 22), 497), (R(8701, 28), 498),
    (R(7360, 27), 450), (R(7698, 21), 462), (R(8846, 32), 502), (R(8802, 44), 501),
    (R(8909, 37), 504), (R(9015, 20), 508), (R(9035, 26), 509), (R(7502, 25), 455),
    (R(7630, 19), 459), (R(8878, 31), 503), (R(1521, 4), 117), (R(1677, 9), 138),
    (R(11735, 12), 604), (R(11759, 13), 606), (R(11785, 20), 608), (R(1853, 6), 158),
    (R(1537, 4), 121), (R(11849, 14), 612), (R(1859, 9), 159), (R(1529, 4), 119),
    (R(1686, 10), 139), (R(11825, 12), 610), (R(5760, 21), 381), (R(9580, 20), 527),
    (R(1196, 5), 91), (R(6519, 28), 412), (R(6491, 28), 411), (R(6397, 22), 407),
    (R(6375, 22), 406), (R(6463, 28), 410), (R(6435, 28), 409), (R(6357, 18), 405),
    (R(1162, 15), 88), (R(1141, 10), 86), (R(1151, 11), 87), (R(6622, 15), 416), (R(1201, 16), 92),
    (R(1276, 16), 97), (R(1263, 13), 96), (R(1217, 15), 93), (R(1292, 17), 98), (R(1249, 14), 95),
    (R(1232, 17), 94), (R(1177, 9), 89), (R(1003, 26), 81), (R(977, 26), 80), (R(955, 22), 79),
    (R(8143, 22), 481), (R(933, 22), 78), (R(1111, 30), 85), (R(1081, 30), 84), (R(1055, 26), 83),
    (R(1029, 26), 82), (R(6334, 23), 404), (R(3729, 21), 288), (R(3696, 16), 286),
    (R(3712, 17), 287), (R(3816, 15), 293), (R(3528, 32), 281), (R(3496, 32), 280),
    (R(3468, 28), 279), (R(3440, 28), 278), (R(3660, 36), 285), (R(3624, 36), 284),
    (R(3592, 32), 283), (R(3560, 32), 282), (R(3750, 25), 289), (R(582, 17), 53), (R(1186, 10), 90),
    (R(644, 19), 59), (R(710, 22), 63), (R(1736, 8), 146), (R(10753, 21), 565), (R(1731, 5), 145),
    (R(1726, 5), 144), (R(7035, 22), 433), (R(1744, 8), 147), (R(3358, 12), 273),
    (R(3029, 16), 257), (R(2717, 4), 230), (R(2683, 5), 226), (R(1762, 13), 149),
    (R(2749, 13), 234), (R(2762, 12), 235), (R(64, 4), 8), (R(599, 4), 54), (R(1827, 10), 155),
    (R(1791, 12), 152), (R(1837, 10), 156), (R(1803, 15), 153), (R(1818, 9), 154),
    (R(18716, 16), 787), (R(2660, 9), 224), (R(21265, 17), 867), (R(21282, 18), 868),
    (R(1645, 17), 135), (R(1594, 17), 132), (R(1628, 17), 134), (R(740, 14), 65),
    (R(7211, 19), 442), (R(12151, 20), 624), (R(12172, 26), 624), (R(48, 10), 6),
    (R(2445, 13), 206), (R(97, 11), 12), (R(3992, 18), 302), (R(4010, 15), 303), (R(44, 4), 5),
    (R(3970, 22), 301), (R(3775, 6), 290), (R(7009, 26), 432), (R(0, 3), 0), (R(2236, 3), 186),
    (R(1775, 7), 150), (R(1662, 12), 136), (R(2657, 3), 223), (R(7281, 9), 446),
    (R(21079, 19), 856), (R(21098, 20), 857), (R(663, 14), 60), (R(19204, 29), 802),
    (R(19234, 28), 802), (R(1444, 16), 111), (R(4893, 7), 343), (R(4874, 8), 341),
    (R(4882, 11), 342), (R(1377, 13), 106), (R(11030, 16), 576), (R(6256, 30), 401),
    (R(6225, 31), 400), (R(9940, 22), 535), (R(19730, 38), 815), (R(19803, 45), 817),
    (R(9905, 34), 535), (R(19768, 35), 816), (R(19651, 39), 813), (R(19506, 45), 810),
    (R(19551, 36), 811), (R(19587, 64), 812), (R(11192, 36), 581), (R(11122, 37), 579),
    (R(11159, 33), 580), (R(19848, 44), 818), (R(19892, 41), 819), (R(19992, 39), 822),
    (R(19690, 40), 814), (R(11046, 39), 577), (R(11085, 37), 578), (R(19479, 27), 809),
    (R(9698, 49), 532), (R(6304, 30), 403), (R(20031, 39), 823), (R(19457, 22), 808),
    (R(19436, 21), 807), (R(19933, 31), 820), (R(19964, 28), 821), (R(6184, 21), 398),
    (R(11392, 18), 589), (R(11371, 21), 588), (R(6286, 18), 402), (R(6205, 20), 399),
    (R(6898, 12), 427), (R(2905, 8), 249), (R(19320, 22), 804), (R(19343, 21), 804),
    (R(3331, 12), 271), (R(8962, 24), 506), (R(8105, 23), 479), (R(8986, 29), 507),
    (R(8077, 28), 478), (R(9500, 21), 526), (R(9522, 20), 526), (R(2955, 22), 253),
    (R(2977, 23), 254), (R(2922, 16), 251), (R(2938, 17), 252), (R(17285, 18), 745),
    (R(3320, 11), 270), (R(2721, 6), 231), (R(2727, 11), 232), (R(21248, 17), 866),
    (R(1361, 8), 104), (R(1549, 4), 124), (R(5796, 4), 383), (R(5861, 10), 386), (R(5872, 13), 386),
    (R(5801, 7), 383), (R(1880, 12), 161), (R(1909, 17), 163), (R(1935, 9), 165),
    (R(1958, 14), 167), (R(1565, 4), 128), (R(1708, 12), 141), (R(1507, 7), 115), (R(1561, 4), 127),
    (R(5847, 5), 385), (R(5909, 11), 388), (R(5921, 14), 388), (R(5853, 8), 385), (R(921, 12), 77),
    (R(11002, 28), 575), (R(1403, 14), 108), (R(1417, 14), 109), (R(17270, 15), 744),
    (R(1847, 6), 157), (R(2669, 14), 225), (R(8413, 17), 489), (R(3370, 18), 274),
    (R(2191, 16), 182), (R(2171, 20), 181), (R(2154, 17), 180), (R(1752, 10), 148),
    (R(3831, 6), 294), (R(23, 6), 3), (R(8, 15), 2), (R(29, 15), 4), (R(479, 12), 45),
    (R(20995, 29), 853), (R(21024, 29), 854), (R(491, 21), 46), (R(20191, 35), 828),
    (R(6089, 33), 395), (R(7262, 19), 445), (R(462, 17), 44), (R(512, 14), 47), (R(7075, 22), 435),
    (R(20972, 23), 852), (R(446, 16), 43), (R(4944, 24), 346), (R(603, 5), 55), (R(58, 6), 7),
    (R(20664, 24), 841), (R(20688, 33), 842), (R(20721, 33), 843), (R(20754, 28), 844),
    (R(20782, 25), 845), (R(5488, 19), 373), (R(5439, 14), 371), (R(5474, 14), 372),
    (R(15799, 29), 708), (R(15770, 29), 707), (R(14235, 34), 677), (R(14269, 38), 678),
    (R(14897, 37), 691), (R(14527, 44), 684), (R(14625, 52), 686), (R(14842, 55), 690),
    (R(14732, 53), 688), (R(14481, 46), 683), (R(14571, 54), 685), (R(14785, 57), 689),
    (R(14677, 55), 687), (R(15518, 35), 702), (R(14979, 43), 693), (R(14934, 45), 692),
    (R(15387, 65), 700), (R(15320, 67), 699), (R(15452, 66), 701), (R(15185, 67), 697),
    (R(15116, 69), 696), (R(15252, 68), 698), (R(15553, 47), 703), (R(15600, 58), 704),
    (R(15715, 55), 706), (R(15658, 57), 705), (R(14102, 29), 673), (R(14203, 32), 676),
    (R(14168, 35), 675), (R(14395, 53), 681), (R(14307, 42), 679), (R(14131, 37), 674),
    (R(14349, 46), 680), (R(14448, 33), 682), (R(15070, 46), 695), (R(15022, 48), 694),
    (R(13507, 38), 658), (R(13545, 37), 659), (R(13582, 38), 660), (R(13620, 37), 661),
    (R(13657, 38), 662), (R(13695, 37), 663), (R(13805, 42), 666), (R(12956, 49), 647),
    (R(12562, 59), 639), (R(12758, 50), 643), (R(12901, 55), 646), (R(12673, 46), 641),
    (R(13249, 55), 653), (R(13150, 49), 651), (R(12851, 50), 645), (R(13056, 48), 649),
    (R(13005, 51), 648), (R(13199, 50), 652), (R(13921, 37), 669), (R(13767, 38), 665),
    (R(13847, 37), 667), (R(13884, 37), 668), (R(13958, 44), 670), (R(14002, 39), 671),
    (R(14041, 61), 672), (R(13732, 35), 664), (R(13304, 32), 654), (R(13447, 60), 657),
    (R(12621, 52), 640), (R(12808, 43), 644), (R(12719, 39), 642), (R(13104, 46), 650),
    (R(13387, 60), 656), (R(13336, 51), 655), (R(15828, 38), 709), (R(16143, 37), 716),
    (R(15999, 44), 713), (R(16043, 45), 714), (R(16088, 55), 715), (R(15953, 46), 712),
    (R(15866, 45), 710), (R(15911, 42), 711), (R(16275, 41), 720), (R(16240, 35), 719),
    (R(16209, 31), 718), (R(16354, 38), 722), (R(16882, 37), 734), (R(16662, 30), 729),
    (R(16738, 44), 731), (R(16782, 45), 732), (R(16827, 55), 733), (R(16692, 46), 730),
    (R(16996, 45), 737), (R(16953, 43), 736), (R(17212, 34), 742), (R(17081, 35), 739),
    (R(16919, 34), 735), (R(16316, 38), 721), (R(17041, 40), 738), (R(17116, 49), 740),
    (R(17165, 47), 741), (R(16180, 29), 717), (R(16531, 42), 726), (R(16620, 42), 728),
    (R(16482, 49), 725), (R(16435, 47), 724), (R(16392, 43), 723), (R(16573, 47), 727),
    (R(5274, 17), 364), (R(20638, 26), 840), (R(11499, 22), 594), (R(11521, 23), 595),
    (R(5312, 26), 365), (R(11544, 27), 596), (R(11571, 28), 597), (R(11599, 32), 598),
    (R(11631, 33), 599), (R(20807, 37), 846), (R(5531, 25), 375), (R(11430, 24), 591),
    (R(11410, 20), 590), (R(11454, 22), 592), (R(11476, 23), 593), (R(2711, 6), 229),
    (R(20456, 23), 836), (R(20480, 22), 836), (R(20408, 24), 835), (R(20433, 23), 835),
    (R(20502, 21), 837), (R(20524, 20), 837), (R(20544, 25), 838), (R(20570, 24), 838),
    (R(10828, 26), 567), (R(10611, 27), 560), (R(10543, 26), 557), (R(10569, 23), 558),
    (R(10592, 19), 559), (R(5008, 18), 350), (R(4981, 13), 348), (R(10809, 19), 566),
    (R(10656, 24), 562), (R(10680, 21), 563), (R(4994, 14), 349), (R(5138, 19), 359),
    (R(5781, 15), 382), (R(9618, 14), 528), (R(9639, 13), 530), (R(9632, 7), 529),
    (R(5641, 11), 378), (R(9682, 16), 531), (R(912, 9), 76), (R(9747, 28), 533), (R(9776, 27), 533),
    (R(229, 9), 25), (R(12484, 36), 636), (R(12228, 22), 627), (R(12403, 43), 634),
    (R(12337, 21), 632), (R(12358, 45), 633), (R(12446, 38), 635), (R(12294, 22), 630),
    (R(12316, 21), 631), (R(12250, 22), 628), (R(12520, 21), 637), (R(12272, 22), 629),
    (R(12541, 21), 638), (R(149, 8), 17), (R(7147, 13), 438), (R(20114, 22), 825),
    (R(5935, 24), 389), (R(10144, 23), 543), (R(8210, 23), 482), (R(306, 15), 32), (R(297, 9), 31),
    (R(164, 9), 19), (R(351, 18), 36), (R(285, 12), 30), (R(5109, 12), 357), (R(8946, 16), 505),
    (R(8128, 15), 480), (R(193, 9), 22), (R(157, 7), 18), (R(183, 10), 21), (R(3954, 16), 300),
    (R(6957, 24), 430), (R(264, 10), 28), (R(343, 8), 35), (R(3837, 15), 295), (R(274, 11), 29),
    (R(334, 9), 34), (R(6152, 15), 397), (R(321, 13), 33), (R(238, 16), 26), (R(213, 16), 24),
    (R(202, 11), 23), (R(254, 10), 27), (R(20136, 24), 826), (R(20594, 22), 839),
    (R(20617, 21), 839), (R(4968, 13), 347), (R(10489, 18), 554), (R(10507, 16), 555),
    (R(5185, 21), 360), (R(173, 10), 20), (R(8194, 15), 482), (R(12211, 17), 626), (R(141, 8), 16),
    (R(11747, 12), 605), (R(11772, 13), 607), (R(11805, 20), 609), (R(1353, 8), 103),
    (R(11664, 23), 600), (R(11687, 24), 601), (R(1545, 4), 123), (R(5835, 4), 384),
    (R(5885, 10), 387), (R(5896, 13), 387), (R(5840, 7), 384), (R(1868, 12), 160),
    (R(1892, 17), 162), (R(1926, 9), 164), (R(1944, 14), 166), (R(1557, 4), 126),
    (R(11863, 14), 613), (R(1696, 12), 140), (R(11837, 12), 611), (R(3, 5), 1), (R(1782, 9), 151),
    (R(2738, 11), 233), (R(5224, 21), 362), (R(5394, 21), 368), (R(5617, 24), 377),
    (R(7184, 27), 441), (R(5245, 29), 363), (R(5362, 32), 367), (R(5415, 18), 369),
    (R(5338, 24), 366), (R(5206, 18), 361), (R(20864, 31), 848), (R(574, 8), 52),
    (R(17246, 24), 743), (R(801, 20), 69), (R(821, 19), 70), (R(840, 13), 71), (R(1611, 17), 133),
    (R(1577, 17), 131), (R(12198, 13), 625), (R(8484, 32), 491), (R(2913, 9), 250),
    (R(19364, 23), 805), (R(19388, 22), 805), (R(21442, 4), 876), (R(21453, 11), 879),
    (R(21470, 12), 881), (R(21449, 4), 878), (R(21446, 3), 877), (R(21494, 18), 884),
    (R(21513, 21), 884), (R(21561, 16), 885), (R(21578, 19), 885), (R(21488, 6), 883),
    (R(21597, 15), 886), (R(21613, 18), 886), (R(21438, 4), 875), (R(21681, 11), 890),
    (R(21464, 6), 880), (R(21692, 7), 891), (R(21482, 6), 882), (R(21661, 10), 888),
    (R(21631, 13), 887), (R(21645, 16), 887), (R(21671, 10), 889), (R(21741, 13), 898),
    (R(21755, 22), 898), (R(21777, 12), 899), (R(21790, 17), 899), (R(21727, 10), 896),
    (R(21807, 14), 900), (R(21737, 4), 897), (R(21724, 3), 895), (R(21438, 4), 892),
    (R(21718, 6), 894), (R(21712, 6), 893), (R(21842, 11), 903), (R(21835, 7), 902),
    (R(21438, 4), 901), (R(22071, 21), 916), (R(22093, 20), 916), (R(21885, 18), 907),
    (R(21903, 16), 908), (R(21875, 10), 906), (R(21983, 24), 914), (R(22008, 23), 914),
    (R(21945, 17), 911), (R(22153, 18), 918), (R(22172, 17), 918), (R(22311, 15), 922),
    (R(22327, 14), 922), (R(22031, 20), 915), (R(22052, 19), 915), (R(22189, 21), 919),
    (R(22211, 20), 919), (R(21932, 13), 910), (R(22341, 26), 923), (R(22368, 25), 923),
    (R(21919, 13), 909), (R(22393, 22), 924), (R(22283, 14), 921), (R(22298, 13), 921),
    (R(21438, 4), 904), (R(21971, 12), 913), (R(21962, 9), 912), (R(22113, 20), 917),
    (R(22134, 19), 917), (R(22231, 26), 920), (R(22258, 25), 920), (R(21869, 6), 905),
    (R(22446, 5), 929), (R(22432, 10), 927), (R(22426, 6), 926), (R(21438, 4), 925),
    (R(22451, 10), 930), (R(22462, 12), 930), (R(22442, 4), 928), (R(22501, 7), 932),
    (R(22515, 14), 934), (R(22613, 19), 940), (R(22593, 20), 939), (R(22632, 11), 941),
    (R(22671, 13), 943), (R(22685, 16), 943), (R(22701, 11), 944), (R(22713, 14), 944),
    (R(22497, 4), 931), (R(22643, 12), 942), (R(22656, 15), 942), (R(22489, 7), 931),
    (R(22508, 7), 933), (R(22529, 22), 935), (R(22564, 14), 937), (R(22551, 13), 936),
    (R(22727, 8), 945), (R(22578, 15), 938), (R(22879, 19), 953), (R(22750, 7), 948),
    (R(22757, 20), 950), (R(22778, 23), 950), (R(22801, 18), 951), (R(22820, 21), 951),
    (R(22898, 16), 954), (R(22841, 17), 952), (R(22859, 20), 952), (R(21438, 4), 946),
    (R(21681, 11), 949), (R(22727, 8), 947), (R(22926, 11), 956), (R(21438, 4), 955),
    (R(23028, 26), 962), (R(23054, 27), 963), (R(23094, 15), 965), (R(23081, 13), 964),
    (R(23191, 29), 968), (R(23161, 29), 968), (R(22972, 11), 959), (R(22956, 7), 957),
    (R(22963, 9), 958), (R(23149, 12), 967), (R(23126, 23), 966), (R(23005, 23), 961),
    (R(23109, 16), 966), (R(22983, 22), 960), (R(23258, 17), 971), (R(23275, 17), 972),
    (R(23228, 15), 969), (R(23243, 15), 970), (R(21438, 4), 973), (R(23311, 24), 974),
    (R(23335, 22), 975), (R(23464, 8), 991), (R(23416, 14), 982), (R(23386, 4), 977),
    (R(23390, 4), 978), (R(23434, 6), 984), (R(23412, 4), 981), (R(23440, 4), 985),
    (R(23394, 8), 979), (R(23402, 10), 980), (R(23460, 4), 990), (R(23456, 4), 989),
    (R(23430, 4), 983), (R(23448, 5), 987), (R(23379, 7), 976), (R(23444, 4), 986),
    (R(23453, 3), 988), (R(23638, 9), 1003), (R(23648, 8), 1003), (R(23696, 11), 1006),
    (R(23708, 10), 1006), (R(23656, 13), 1004), (R(23670, 12), 1004), (R(23541, 8), 996),
    (R(23549, 9), 997), (R(23533, 8), 995), (R(23608, 15), 1002), (R(23624, 14), 1002),
    (R(23558, 6), 998), (R(23725, 7), 1008), (R(23570, 6), 1000), (R(23682, 7), 1005),
    (R(23690, 6), 1005), (R(23576, 16), 1001), (R(23593, 15), 1001), (R(23718, 7), 1007),
    (R(23564, 6), 999), (R(23492, 19), 993), (R(23511, 22), 994), (R(23486, 6), 992),
    (R(23746, 7), 1009), (R(23753, 10), 1010), (R(23763, 10), 1011), (R(23773, 23), 1012),
    (R(23797, 26), 1012), (R(23907, 7), 1014), (R(23914, 6), 1015), (R(23901, 6), 1013),
    (R(23920, 6), 1016), (R(23927, 9), 1016), (R(25322, 19), 1084), (R(24941, 14), 1069),
    (R(24332, 14), 1047), (R(24695, 17), 1061), (R(24659, 14), 1060), (R(24119, 12), 1030),
    (R(24131, 9), 1031), (R(24105, 14), 1029), (R(24140, 14), 1032), (R(25559, 24), 1088),
    (R(25584, 23), 1088), (R(25445, 23), 1087), (R(25469, 22), 1087), (R(24818, 28), 1067),
    (R(24075, 18), 1026), (R(26128, 17), 1108), (R(24357, 9), 1049), (R(25895, 25), 1100),
    (R(25920, 26), 1101), (R(24346, 11), 1048), (R(24187, 10), 1036), (R(24197, 19), 1037),
    (R(24176, 11), 1035), (R(24225, 23), 1039), (R(23936, 11), 1017), (R(24955, 14), 1070),
    (R(24253, 8), 1041), (R(24154, 9), 1033), (R(24163, 13), 1034), (R(24433, 15), 1054),
    (R(24422, 11), 1053), (R(24969, 20), 1071), (R(25027, 20), 1074), (R(25994, 15), 1103),
    (R(25946, 21), 1102), (R(26076, 23), 1107), (R(26235, 21), 1113), (R(26256, 23), 1114),
    (R(26213, 22), 1112), (R(26279, 26), 1115), (R(26009, 19), 1104), (R(24448, 33), 1055),
    (R(24481, 33), 1056), (R(24514, 35), 1057), (R(24766, 33), 1065), (R(26028, 21), 1105),
    (R(26145, 20), 1109), (R(24060, 15), 1025), (R(24045, 15), 1024), (R(24287, 15), 1044),
    (R(25341, 14), 1085), (R(25356, 13), 1085), (R(24275, 12), 1043), (R(25407, 19), 1086),
    (R(25427, 18), 1086), (R(24302, 19), 1045), (R(25607, 18), 1089), (R(25626, 17), 1089),
    (R(24261, 14), 1042), (R(24027, 18), 1023), (R(25643, 24), 1090), (R(25667, 26), 1091),
    (R(24093, 9), 1027), (R(24615, 17), 1059), (R(25266, 18), 1081), (R(24248, 5), 1040),
    (R(26188, 25), 1111), (R(25284, 19), 1082), (R(24736, 15), 1063), (R(25875, 20), 1099),
    (R(25855, 20), 1098), (R(24751, 15), 1064), (R(25693, 25), 1092), (R(25718, 27), 1093),
    (R(26049, 27), 1106), (R(25807, 22), 1096), (R(25012, 15), 1073), (R(25745, 30), 1094),
    (R(25775, 32), 1095), (R(25829, 26), 1097), (R(25303, 19), 1083), (R(24712, 24), 1062),
    (R(23947, 12), 1018), (R(23959, 21), 1019), (R(23980, 20), 1020), (R(24989, 23), 1072),
    (R(25221, 24), 1079), (R(25148, 25), 1076), (R(25245, 21), 1080), (R(25173, 22), 1077),
    (R(24890, 22), 1068), (R(25195, 26), 1078), (R(25047, 27), 1075), (R(26165, 23), 1110),
    (R(24366, 12), 1050), (R(24549, 29), 1058), (R(24378, 21), 1051), (R(24399, 23), 1052),
    (R(24799, 19), 1066), (R(24216, 9), 1038), (R(24321, 11), 1046), (R(24013, 14), 1022),
    (R(24000, 13), 1021), (R(24102, 3), 1028), (R(26387, 13), 1126), (R(26520, 15), 1132),
    (R(26536, 14), 1132), (R(26865, 16), 1142), (R(26347, 14), 1121), (R(26881, 16), 1143),
    (R(26898, 15), 1143), (R(526, 8), 1123), (R(26368, 7), 1124), (R(26622, 15), 1135),
    (R(26638, 14), 1135), (R(26844, 21), 1141), (R(26782, 20), 1139), (R(26913, 14), 1144),
    (R(26928, 13), 1144), (R(1196, 5), 1127), (R(26550, 23), 1133), (R(26574, 22), 1133),
    (R(26652, 21), 1136), (R(26674, 20), 1136), (R(26320, 5), 1117), (R(26505, 15), 1131),
    (R(26332, 6), 1119), (R(26736, 21), 1138), (R(26758, 24), 1138), (R(26361, 7), 1122),
    (R(26375, 12), 1125), (R(26596, 13), 1134), (R(26610, 12), 1134), (R(26694, 21), 1137),
    (R(26716, 20), 1137), (R(26400, 13), 1128), (R(26802, 23), 1140), (R(26487, 18), 1130),
    (R(26475, 12), 1129), (R(26325, 7), 1118), (R(26305, 15), 1116), (R(26338, 9), 1120),
    (R(26953, 2), 1145), (R(26955, 2), 1146), (R(26957, 2), 1147), (R(26967, 6), 1150),
    (R(26959, 4), 1148), (R(26963, 4), 1149), (R(26973, 11), 1151), (R(26984, 16), 1152),
    (R(27014, 5), 1155), (R(27003, 11), 1154), (R(21438, 4), 1153), (R(27019, 6), 1156),
    (R(27025, 14), 1157), (R(27067, 6), 1159), (R(27060, 7), 1158), (R(27133, 12), 1168),
    (R(27169, 3), 1174), (R(27202, 8), 1179), (R(27145, 4), 1169), (R(27255, 4), 1188),
    (R(27316, 5), 1198), (R(27104, 4), 1163), (R(27237, 4), 1184), (R(27285, 5), 1193),
    (R(27330, 4), 1201), (R(27325, 5), 1200), (R(27172, 2), 1175), (R(27210, 7), 1180),
    (R(27259, 3), 1189), (R(27321, 4), 1199), (R(27162, 4), 1172), (R(27185, 9), 1177),
    (R(27128, 5), 1167), (R(27246, 5), 1186), (R(27305, 6), 1196), (R(27123, 5), 1166),
    (R(27241, 5), 1185), (R(27299, 6), 1195), (R(27166, 3), 1173), (R(27194, 8), 1178),
    (R(27251, 4), 1187), (R(27311, 5), 1197), (R(27155, 7), 1171), (R(27290, 9), 1194),
    (R(27149, 6), 1170), (R(27174, 11), 1176), (R(27097, 7), 1162), (R(27224, 7), 1182),
    (R(27270, 8), 1191), (R(27090, 7), 1161), (R(27217, 7), 1181), (R(27262, 8), 1190),
    (R(27108, 5), 1164), (R(27113, 10), 1165), (R(27231, 6), 1183), (R(27278, 7), 1192),
    (R(23379, 7), 1160), (R(27346, 1), 1203), (R(27429, 4), 1221), (R(27362, 4), 1209),
    (R(27358, 4), 1208), (R(27393, 5), 1215), (R(27398, 12), 1216), (R(27366, 9), 1210),
    (R(27375, 9), 1211), (R(27345, 1), 1202), (R(27349, 2), 1205), (R(27347, 2), 1204),
    (R(27351, 3), 1206), (R(27354, 4), 1207), (R(27389, 4), 1214), (R(27386, 3), 1213),
    (R(27384, 2), 1212), (R(27424, 5), 1220), (R(27410, 4), 1217), (R(27419, 5), 1219),
    (R(27414, 5), 1218), (R(27607, 5), 1236), (R(27598, 9), 1235), (R(27538, 11), 1230),
    (R(27549, 11), 1231), (R(27528, 10), 1229), (R(27459, 10), 1223), (R(27450, 9), 1222),
    (R(27514, 14), 1228), (R(27622, 16), 1238), (R(27638, 15), 1239), (R(27764, 15), 1246),
    (R(27779, 15), 1247), (R(27478, 10), 1225), (R(27612, 10), 1237), (R(27691, 19), 1242),
    (R(27469, 9), 1224), (R(27501, 13), 1227), (R(27488, 13), 1226), (R(27710, 18), 1243),
    (R(27728, 18), 1244), (R(27746, 18), 1245), (R(27572, 13), 1233), (R(27585, 13), 1234),
    (R(27560, 12), 1232), (R(27653, 19), 1240), (R(27672, 19), 1241), (R(27814, 3), 1248),
    (R(27823, 3), 1251), (R(27820, 3), 1250), (R(27817, 3), 1249), (R(27848, 11), 1253),
    (R(27840, 8), 1252), (R(27882, 3), 1256), (R(27911, 8), 1260), (R(27919, 12), 1261),
    (R(27893, 7), 1258), (R(27900, 11), 1259), (R(27885, 8), 1257), (R(27871, 3), 1254),
    (R(27874, 8), 1255), (R(27952, 3), 1263), (R(27948, 4), 1262), (R(27974, 3), 1265),
    (R(27985, 7), 1267), (R(27977, 8), 1266), (R(27970, 4), 1264), (R(28005, 6), 1268),
    (R(28011, 6), 1269), (R(28017, 11), 1270), (R(28048, 7), 1271), (R(28066, 8), 1272),
    (R(28083, 9), 1274), (R(28074, 9), 1273), (R(28107, 9), 1275), (R(28116, 9), 1276),
    (R(28135, 14), 1278), (R(28125, 10), 1277), (R(28176, 5), 1281), (R(28185, 7), 1283),
    (R(28192, 9), 1284), (R(28208, 11), 1286), (R(28201, 7), 1285), (R(28219, 20), 1287),
    (R(28240, 19), 1287), (R(28172, 4), 1280), (R(28181, 4), 1282), (R(28168, 4), 1279),
    (R(30840, 15), 1408), (R(28443, 7), 1307), (R(29588, 14), 1363), (R(29603, 17), 1363),
    (R(28637, 9), 1331), (R(28659, 11), 1333), (R(28339, 11), 1294), (R(29147, 16), 1350),
    (R(30402, 14), 1396), (R(30417, 13), 1396), (R(29693, 6), 1367), (R(30164, 15), 1389),
    (R(30180, 14), 1389), (R(28536, 7), 1320), (R(29716, 15), 1369), (R(29699, 17), 1368),
    (R(28307, 5), 1290), (R(28851, 21), 1340), (R(28830, 21), 1339), (R(29745, 12), 1371),
    (R(29731, 14), 1370), (R(28312, 11), 1291), (R(30867, 20), 1413), (R(30888, 19), 1413),
    (R(28389, 7), 1299), (R(30566, 19), 1401), (R(30586, 18), 1401), (R(28382, 7), 1298),
    (R(31870, 21), 1436), (R(31891, 22), 1437), (R(30604, 15), 1402), (R(30620, 14), 1402),
    (R(28418, 8), 1303), (R(29795, 12), 1374), (R(28450, 8), 1310), (R(28331, 8), 1293),
    (R(28522, 9), 1318), (R(31854, 16), 1435), (R(31215, 27), 1423), (R(31243, 26), 1423),
    (R(394, 8), 1309), (R(29934, 13), 1381), (R(28543, 13), 1321), (R(30634, 28), 1403),
    (R(30663, 27), 1403), (R(30270, 16), 1392), (R(30287, 15), 1392), (R(28898, 17), 1341),
    (R(21821, 14), 1327), (R(31080, 25), 1420), (R(27826, 14), 1326), (R(28409, 4), 1301),
    (R(30430, 20), 1397), (R(30451, 19), 1397), (R(28574, 13), 1325), (R(29849, 20), 1377),
    (R(30061, 23), 1385), (R(30945, 30), 1415), (R(30036, 25), 1384), (R(30752, 25), 1406),
    (R(30778, 24), 1406), (R(28372, 10), 1297), (R(28362, 10), 1296), (R(29909, 25), 1380),
    (R(29663, 30), 1366), (R(29634, 29), 1365), (R(29948, 23), 1381), (R(29984, 18), 1382),
    (R(31755, 15), 1432), (R(30907, 19), 1414), (R(30927, 18), 1414), (R(31798, 28), 1434),
    (R(31827, 27), 1434), (R(28531, 5), 1319), (R(31770, 14), 1433), (R(31785, 13), 1433),
    (R(21983, 24), 1410), (R(22008, 23), 1410), (R(28617, 20), 1330), (R(31913, 16), 1438),
    (R(28426, 9), 1305), (R(31155, 30), 1422), (R(31186, 29), 1422), (R(31105, 25), 1421),
    (R(31131, 24), 1421), (R(28587, 17), 1328), (R(28514, 8), 1317), (R(31331, 33), 1425),
    (R(31365, 32), 1425), (R(31397, 30), 1426), (R(31428, 29), 1426), (R(31457, 28), 1427),
    (R(31486, 27), 1427), (R(31581, 29), 1429), (R(31611, 28), 1429), (R(31513, 34), 1428),
    (R(31548, 33), 1428), (R(31639, 32), 1430), (R(31672, 31), 1430), (R(30802, 19), 1407),
    (R(30822, 18), 1407), (R(28350, 12), 1295), (R(28646, 13), 1332), (R(28670, 15), 1334),
    (R(22031, 20), 1411), (R(22052, 19), 1411), (R(30194, 22), 1390), (R(30217, 21), 1390),
    (R(30302, 19), 1393), (R(30322, 18), 1393), (R(31033, 17), 1418), (R(29620, 14), 1364),
    (R(30112, 12), 1387), (R(30125, 11), 1387), (R(30380, 11), 1395), (R(30392, 10), 1395),
    (R(30855, 12), 1409), (R(28604, 13), 1329), (R(28396, 13), 1300), (R(28728, 12), 1336),
    (R(28774, 14), 1337), (R(28986, 19), 1343), (R(28955, 31), 1342), (R(28469, 11), 1312),
    (R(29503, 10), 1361), (R(29514, 13), 1361), (R(28458, 11), 1311), (R(30136, 14), 1388),
    (R(30151, 13), 1388), (R(21464, 6), 1322), (R(29163, 11), 1351), (R(29187, 18), 1353),
    (R(29241, 13), 1354), (R(28413, 5), 1302), (R(29120, 27), 1349), (R(29096, 24), 1348),
    (R(29046, 24), 1346), (R(29027, 19), 1345), (R(29070, 26), 1347), (R(29361, 15), 1357),
    (R(29377, 14), 1357), (R(29400, 9), 1359), (R(29409, 12), 1360), (R(29422, 11), 1360),
    (R(29391, 9), 1358), (R(22113, 20), 1412), (R(22134, 19), 1412), (R(30690, 14), 1404),
    (R(30705, 13), 1404), (R(29770, 25), 1373), (R(30084, 14), 1386), (R(30099, 13), 1386),
    (R(31269, 31), 1424), (R(31301, 30), 1424), (R(28285, 16), 1288), (R(28435, 8), 1306),
    (R(29554, 15), 1362), (R(29570, 18), 1362), (R(28323, 8), 1292), (R(29757, 13), 1372),
    (R(21482, 6), 1304), (R(28489, 19), 1315), (R(28685, 43), 1335), (R(29306, 27), 1356),
    (R(29807, 16), 1375), (R(30340, 20), 1394), (R(30361, 19), 1394), (R(30975, 24), 1416),
    (R(30238, 16), 1391), (R(30255, 15), 1391), (R(28301, 6), 1289), (R(31703, 26), 1431),
    (R(31730, 25), 1431), (R(29895, 14), 1379), (R(30718, 17), 1405), (R(30736, 16), 1405),
    (R(31050, 15), 1419), (R(31066, 14), 1419), (R(28508, 6), 1316), (R(30470, 16), 1398),
    (R(30487, 15), 1398), (R(29005, 22), 1344), (R(30530, 18), 1400), (R(30549, 17), 1400),
    (R(29174, 13), 1352), (R(26325, 7), 1313), (R(28480, 9), 1314), (R(29971, 12), 1382),
    (R(30002, 14), 1383), (R(30999, 34), 1417), (R(29869, 26), 1378), (R(29823, 26), 1376),
    (R(29288, 18), 1355), (R(22727, 8), 1308), (R(28788, 17), 1338), (R(30502, 14), 1399),
    (R(30517, 13), 1399), (R(28556, 9), 1323), (R(28565, 9), 1324), (R(33556, 12), 1526),
    (R(33569, 11), 1526), (R(32953, 19), 1500), (R(32972, 27), 1501), (R(33580, 19), 1527),
    (R(33600, 18), 1527), (R(32999, 25), 1502), (R(33092, 21), 1506), (R(33024, 18), 1503),
    (R(33042, 26), 1504), (R(33068, 24), 1505), (R(32692, 12), 1491), (R(32652, 10), 1490),
    (R(31956, 12), 1441), (R(33468, 21), 1521), (R(34619, 11), 1565), (R(32447, 12), 1481),
    (R(32438, 9), 1480), (R(32459, 12), 1482), (R(31968, 12), 1442), (R(33489, 21), 1522),
    (R(34667, 11), 1566), (R(33817, 16), 1533), (R(34207, 16), 1547), (R(32834, 11), 1494),
    (R(32704, 9), 1492), (R(32285, 21), 1469), (R(32089, 9), 1453), (R(32151, 9), 1459),
    (R(33699, 22), 1529), (R(33618, 11), 1528), (R(33113, 17), 1507), (R(33630, 14), 1528),
    (R(32108, 11), 1455), (R(33378, 15), 1517), (R(32230, 18), 1465), (R(32318, 14), 1471),
    (R(32306, 12), 1470), (R(32275, 10), 1468), (R(32160, 16), 1460), (R(34418, 10), 1554),
    (R(34378, 13), 1553), (R(34557, 32), 1562), (R(34524, 33), 1561), (R(34187, 10), 1546),
    (R(34198, 9), 1546), (R(34507, 17), 1560), (R(34606, 13), 1564), (R(34285, 36), 1550),
    (R(34252, 33), 1549), (R(34428, 19), 1555), (R(34589, 17), 1563), (R(34181, 6), 1545),
    (R(34223, 29), 1548), (R(34321, 19), 1551), (R(34341, 18), 1551), (R(34073, 22), 1542),
    (R(34096, 21), 1542), (R(31988, 10), 1444), (R(32425, 13), 1479), (R(32009, 12), 1446),
    (R(33722, 21), 1529), (R(33833, 11), 1534), (R(33845, 10), 1534), (R(33855, 13), 1535),
    (R(33869, 12), 1535), (R(32021, 5), 1447), (R(33510, 14), 1523), (R(32213, 17), 1464),
    (R(32248, 20), 1466), (R(33524, 15), 1524), (R(33539, 17), 1525), (R(32359, 20), 1475),
    (R(32347, 12), 1474), (R(32176, 13), 1461), (R(33991, 21), 1539), (R(34013, 20), 1539),
    (R(33955, 18), 1538), (R(33974, 17), 1538), (R(34117, 16), 1543), (R(34134, 15), 1543),
    (R(32076, 13), 1452), (R(32098, 10), 1454), (R(31947, 9), 1440), (R(31939, 8), 1439),
    (R(33284, 17), 1515), (R(33434, 16), 1519), (R(31998, 11), 1445), (R(33450, 18), 1520),
    (R(33767, 23), 1531), (R(33743, 24), 1530), (R(32782, 23), 1493), (R(33790, 27), 1532),
    (R(34359, 19), 1552), (R(34053, 10), 1541), (R(34064, 9), 1541), (R(34033, 10), 1540),
    (R(34044, 9), 1540), (R(33130, 28), 1508), (R(33172, 15), 1511), (R(34484, 9), 1557),
    (R(34501, 6), 1559), (R(32119, 8), 1456), (R(32141, 10), 1458), (R(32127, 14), 1457),
    (R(33158, 14), 1510), (R(33242, 19), 1513), (R(33261, 23), 1514), (R(25012, 15), 1509),
    (R(32891, 14), 1496), (R(32492, 14), 1485), (R(32507, 17), 1485), (R(32524, 14), 1486),
    (R(32539, 17), 1486), (R(32556, 14), 1487), (R(32571, 17), 1487), (R(32379, 10), 1476),
    (R(32588, 14), 1488), (R(32603, 17), 1488), (R(32389, 25), 1477), (R(32620, 14), 1489),
    (R(32635, 17), 1489), (R(32332, 15), 1473), (R(24366, 12), 1472), (R(33423, 11), 1518),
    (R(32067, 9), 1451), (R(32053, 14), 1450), (R(32039, 14), 1449), (R(32936, 17), 1499),
    (R(32919, 17), 1498), (R(32905, 14), 1497), (R(31980, 8), 1443), (R(32414, 11), 1478),
    (R(32865, 9), 1495), (R(32026, 13), 1448), (R(33187, 14), 1512), (R(33357, 21), 1516),
    (R(32471, 9), 1483), (R(34493, 8), 1558), (R(32480, 12), 1484), (R(34447, 12), 1556),
    (R(32268, 7), 1467), (R(32202, 11), 1463), (R(32189, 13), 1462), (R(33915, 20), 1537),
    (R(33936, 19), 1537), (R(33881, 17), 1536), (R(33899, 16), 1536), (R(34149, 16), 1544),
    (R(34166, 15), 1544), (R(34699, 11), 1567), (R(34710, 6), 1568), (R(34724, 10), 1571),
    (R(34734, 11), 1572), (R(34746, 14), 1572), (R(34760, 13), 1573), (R(34716, 8), 1570),
    (R(26338, 9), 1569), (R(34810, 15), 1577), (R(34797, 13), 1576), (R(34784, 13), 1575),
    (R(34919, 27), 1580), (R(34947, 26), 1580), (R(34865, 27), 1579), (R(34893, 26), 1579),
    (R(34825, 20), 1578), (R(34846, 19), 1578), (R(34778, 6), 1574), (R(34987, 6), 1581),
    (R(34993, 10), 1582), (R(35003, 13), 1583), (R(7176, 8), 1723), (R(35058, 9), 1588),
    (R(43188, 34), 1828), (R(43223, 33), 1828), (R(42142, 37), 1816), (R(42180, 36), 1816),
    (R(42000, 32), 1815), (R(42033, 31), 1815), (R(20390, 18), 1854), (R(11970, 8), 1801),
    (R(44322, 19), 1850), (R(41537, 22), 1804), (R(40478, 21), 1775), (R(44207, 19), 1846),
    (R(41458, 22), 1802), (R(44226, 19), 1847), (R(41515, 22), 1803), (R(35199, 13), 1604),
    (R(36899, 16), 1685), (R(44416, 23), 1852), (R(37964, 28), 1722), (R(37943, 21), 1721),
    (R(37912, 15), 1720), (R(45924, 19), 1879), (R(40370, 17), 1772), (R(44026, 15), 1841),
    (R(5121, 17), 1669), (R(43620, 19), 1832), (R(43640, 18), 1832), (R(45836, 18), 1877),
    (R(31956, 12), 1614), (R(39875, 31), 1760), (R(39907, 30), 1760), (R(38529, 30), 1739),
    (R(38560, 29), 1739), (R(7247, 15), 1725), (R(40933, 29), 1787), (R(37329, 31), 1704),
    (R(40829, 30), 1784), (R(41071, 31), 1791), (R(43928, 20), 1839), (R(36248, 27), 1662),
    (R(39961, 19), 1762), (R(40859, 39), 1785), (R(40774, 29), 1783), (R(40898, 35), 1786),
    (R(40434, 19), 1774), (R(40962, 27), 1788), (R(35991, 15), 1654), (R(31968, 12), 1615),
    (R(44374, 20), 1851), (R(10701, 24), 1767), (R(10726, 27), 1767), (R(24695, 17), 1691),
    (R(24659, 14), 1690), (R(35631, 17), 1633), (R(38005, 17), 1724), (R(35172, 13), 1602),
    (R(36809, 11), 1681), (R(40098, 22), 1768), (R(43890, 10), 1837), (R(46065, 26), 1882),
    (R(46033, 32), 1881), (R(45968, 32), 1880), (R(46091, 31), 1883), (R(43786, 21), 1835),
    (R(43808, 24), 1835), (R(43832, 27), 1836), (R(43860, 30), 1836), (R(43746, 18), 1834),
    (R(43765, 21), 1834), (R(43901, 13), 1837), (R(36458, 14), 1672), (R(41615, 15), 1807),
    (R(44125, 6), 1844), (R(41954, 19), 1814), (R(44886, 28), 1860), (R(44915, 27), 1860),
    (R(43078, 24), 1827), (R(43103, 23), 1827), (R(42593, 27), 1822), (R(42621, 26), 1822),
    (R(44570, 29), 1855), (R(44600, 28), 1855), (R(42783, 20), 1824), (R(42804, 19), 1824),
    (R(42902, 40), 1826), (R(42943, 39), 1826), (R(42458, 25), 1820), (R(44628, 27), 1856),
    (R(44776, 24), 1859), (R(44801, 23), 1859), (R(42335, 22), 1818), (R(42358, 21), 1818),
    (R(42483, 24), 1821), (R(42508, 23), 1821), (R(41836, 26), 1813), (R(41863, 25), 1813),
    (R(19410, 13), 1833), (R(19424, 12), 1833), (R(44739, 15), 1858), (R(35095, 7), 1593),
    (R(35082, 13), 1592), (R(37524, 15), 1709), (R(36397, 9), 1666), (R(35102, 7), 1594),
    (R(36358, 9), 1665), (R(36332, 26), 1664), (R(36309, 9), 1663), (R(36406, 21), 1667),
    (R(44088, 14), 1843), (R(41310, 22), 1797), (R(38485, 22), 1738), (R(38508, 21), 1738),
    (R(38589, 18), 1740), (R(38419, 23), 1734), (R(37626, 15), 1711), (R(40067, 31), 1766),
    (R(39980, 32), 1763), (R(40012, 37), 1764), (R(36436, 22), 1670), (R(41811, 25), 1812),
    (R(41389, 21), 1799), (R(45549, 21), 1871), (R(35478, 14), 1620), (R(23533, 8), 1586),
    (R(35238, 17), 1607), (R(38164, 27), 1729), (R(35686, 15), 1636), (R(45078, 35), 1862),
    (R(45114, 34), 1862), (R(45012, 29), 1861), (R(5060, 8), 1661), (R(35812, 15), 1643),
    (R(35846, 25), 1645), (R(4212, 21), 1646), (R(35901, 24), 1649), (R(38621, 29), 1741),
    (R(38651, 28), 1741), (R(35925, 19), 1650), (R(5507, 24), 1842), (R(4377, 22), 1647),
    (R(35871, 30), 1648), (R(35827, 19), 1644), (R(45661, 25), 1874), (R(35166, 6), 1601),
    (R(43556, 13), 1831), (R(43570, 12), 1831), (R(35535, 7), 1626), (R(35126, 10), 1597),
    (R(35571, 11), 1629), (R(35427, 14), 1616), (R(38455, 16), 1736), (R(37574, 21), 1710),
    (R(35255, 19), 1608), (R(37496, 28), 1708), (R(37449, 21), 1707), (R(35582, 12), 1630),
    (R(35150, 11), 1599), (R(35621, 10), 1632), (R(35136, 14), 1598), (R(37657, 20), 1713),
    (R(35458, 9), 1618), (R(41410, 23), 1800), (R(35496, 15), 1622), (R(38833, 35), 1744),
    (R(38869, 38), 1744), (R(39367, 38), 1751), (R(39406, 41), 1751), (R(35212, 5), 1605),
    (R(37886, 26), 1719), (R(37859, 13), 1718), (R(35109, 5), 1595), (R(35114, 12), 1596),
    (R(37712, 13), 1714), (R(35492, 4), 1621), (R(41332, 22), 1798), (R(35648, 21), 1634),
    (R(31913, 16), 1884), (R(23558, 6), 1590), (R(42437, 21), 1819), (R(35067, 7), 1589),
    (R(35185, 14), 1603), (R(44245, 19), 1848), (R(40713, 13), 1781), (R(42715, 14), 1823),
    (R(42730, 13), 1823), (R(36427, 9), 1668), (R(45781, 24), 1876), (R(35034, 6), 1584),
    (R(42877, 25), 1825), (R(38471, 14), 1737), (R(38442, 13), 1735), (R(21488, 6), 1624),
    (R(36820, 9), 1682), (R(35760, 13), 1639), (R(22393, 22), 1706), (R(35789, 12), 1641),
    (R(22451, 10), 1849), (R(22462, 12), 1849), (R(38363, 19), 1733), (R(39811, 30), 1759),
    (R(39842, 33), 1759), (R(35801, 11), 1642), (R(35161, 5), 1600), (R(38066, 15), 1726),
    (R(45570, 17), 1872), (R(40669, 19), 1780), (R(37825, 14), 1717), (R(40563, 17), 1777),
    (R(43914, 14), 1838), (R(37093, 11), 1696), (R(40410, 24), 1773), (R(37071, 22), 1695),
    (R(40989, 40), 1789), (R(40531, 32), 1776), (R(37214, 13), 1699), (R(40631, 38), 1779),
    (R(39691, 22), 1756), (R(39679, 12), 1755), (R(40177, 28), 1769), (R(44142, 41), 1845),
    (R(40148, 28), 1769), (R(39619, 26), 1754), (R(39937, 24), 1761), (R(40604, 27), 1778),
    (R(37146, 31), 1698), (R(45878, 19), 1878), (R(43974, 23), 1840), (R(41265, 20), 1796),
    (R(45610, 22), 1873), (R(24736, 15), 1693), (R(24751, 15), 1694), (R(43446, 29), 1830),
    (R(43476, 28), 1830), (R(38785, 22), 1743), (R(38808, 25), 1743), (R(38136, 28), 1728),
    (R(36948, 27), 1686), (R(35441, 17), 1617), (R(35526, 9), 1625), (R(35558, 13), 1628),
    (R(35542, 16), 1627), (R(35330, 32), 1611), (R(39143, 35), 1748), (R(39179, 38), 1748),
    (R(35467, 11), 1619), (R(35040, 6), 1585), (R(25807, 22), 1782), (R(37751, 14), 1715),
    (R(37785, 17), 1716), (R(40311, 26), 1771), (R(40254, 25), 1770), (R(35944, 11), 1651),
    (R(38749, 16), 1742), (R(38766, 19), 1742), (R(40049, 18), 1765), (R(38345, 18), 1732),
    (R(35955, 19), 1652), (R(38191, 27), 1730), (R(38219, 26), 1730), (R(38303, 20), 1731),
    (R(38608, 13), 1740), (R(24712, 24), 1692), (R(35511, 15), 1623), (R(45502, 20), 1870),
    (R(44468, 15), 1853), (R(44484, 17), 1853), (R(37641, 16), 1712), (R(36644, 24), 1677),
    (R(36975, 23), 1687), (R(35362, 33), 1612), (R(39217, 36), 1749), (R(39254, 39), 1749),
    (R(35395, 32), 1613), (R(39293, 35), 1750), (R(39329, 38), 1750), (R(35594, 27), 1631),
    (R(35274, 23), 1609), (R(35701, 29), 1637), (R(35730, 30), 1638), (R(36789, 20), 1680),
    (R(36768, 21), 1679), (R(37051, 20), 1689), (R(36160, 36), 1659), (R(36196, 39), 1660),
    (R(38987, 38), 1746), (R(39026, 41), 1746), (R(39533, 41), 1753), (R(39575, 44), 1753),
    (R(36752, 16), 1678), (R(36669, 27), 1677), (R(45295, 22), 1864), (R(45338, 29), 1865),
    (R(45367, 29), 1866), (R(41742, 38), 1810), (R(41630, 32), 1808), (R(41705, 37), 1809),
    (R(5274, 17), 1671), (R(41160, 26), 1793), (R(45234, 27), 1863), (R(35773, 16), 1640),
    (R(41186, 25), 1794), (R(41211, 30), 1795), (R(20807, 37), 1867), (R(11410, 20), 1792),
    (R(36629, 15), 1676), (R(44655, 18), 1857), (R(44674, 17), 1857), (R(41029, 18), 1790),
    (R(45720, 26), 1875), (R(36135, 10), 1658), (R(45441, 27), 1868), (R(35046, 12), 1587),
    (R(35217, 21), 1606), (R(37398, 22), 1705), (R(37272, 21), 1702), (R(37252, 20), 1701),
    (R(37227, 25), 1700), (R(36027, 27), 1655), (R(36079, 27), 1656), (R(36106, 29), 1657),
    (R(37293, 15), 1703), (R(35669, 17), 1635), (R(43340, 23), 1829), (R(43364, 22), 1829),
    (R(36717, 34), 1678), (R(37018, 33), 1688), (R(35297, 33), 1610), (R(39067, 36), 1747),
    (R(39104, 39), 1747), (R(35974, 17), 1653), (R(38907, 38), 1745), (R(38946, 41), 1745),
    (R(39447, 41), 1752), (R(39489, 44), 1752), (R(42306, 29), 1817), (R(37104, 18), 1697),
    (R(20864, 31), 1869), (R(17246, 24), 1811), (R(36883, 16), 1684), (R(36829, 29), 1683),
    (R(35074, 8), 1591), (R(41601, 14), 1806), (R(41559, 18), 1805), (R(39713, 17), 1757),
    (R(39751, 28), 1758), (R(39780, 31), 1758), (R(39731, 20), 1757), (R(38102, 14), 1727),
    (R(36586, 43), 1675), (R(36544, 42), 1674), (R(36472, 32), 1673), (R(46143, 32), 1885),
    (R(46175, 32), 1886), (R(46303, 41), 1889), (R(46227, 36), 1887), (R(46263, 40), 1888),
    (R(46417, 36), 1891), (R(46377, 40), 1890), (R(46486, 24), 1892), (R(46511, 27), 1892),
    (R(46556, 26), 1894), (R(46582, 26), 1895), (R(46608, 26), 1896), (R(46634, 31), 1897),
    (R(22956, 7), 1893), (R(46665, 25), 1898), (R(46764, 27), 1902), (R(46726, 14), 1900),
    (R(46740, 24), 1901), (R(46715, 11), 1899), (R(46814, 10), 1903), (R(46834, 20), 1905),
    (R(46824, 10), 1904), (R(46883, 3), 1908), (R(46877, 6), 1907), (R(46874, 3), 1906),
    (R(27003, 11), 1911), (R(394, 8), 1910), (R(27019, 6), 1912), (R(27025, 14), 1913),
    (R(46909, 9), 1909), (R(46943, 10), 1916), (R(46953, 16), 1917), (R(21438, 4), 1914),
    (R(46933, 10), 1915), (R(46993, 27), 1918), (R(47021, 26), 1918), (R(47047, 23), 1919),
    (R(47071, 22), 1919), (R(47133, 11), 1921), (R(47182, 16), 1924), (R(47158, 24), 1923),
    (R(47144, 14), 1922), (R(47120, 13), 1920), (R(47144, 14), 1928), (R(47120, 13), 1925),
    (R(47231, 14), 1927), (R(47214, 17), 1926), (R(47262, 9), 1929), (R(47571, 26), 1943),
    (R(47521, 25), 1941), (R(47445, 22), 1937), (R(47401, 22), 1935), (R(47300, 28), 1931),
    (R(47489, 16), 1939), (R(47597, 26), 1944), (R(47546, 25), 1942), (R(47467, 22), 1938),
    (R(47423, 22), 1936), (R(47328, 28), 1932), (R(47505, 16), 1940), (R(47356, 20), 1933),
    (R(47376, 25), 1934), (R(21438, 4), 1930), (R(47655, 11), 1945), (R(47718, 13), 1950),
    (R(47692, 13), 1948), (R(47705, 13), 1949), (R(47666, 13), 1946), (R(47679, 13), 1947),
    (R(36406, 21), 1951), (R(36427, 9), 1952), (R(47751, 13), 1954), (R(47764, 20), 1955),
    (R(47741, 10), 1953), (R(47784, 17), 1956), (R(47830, 9), 1957), (R(47839, 9), 1958),
    (R(47848, 9), 1959), (R(48005, 11), 1970), (R(48016, 11), 1971), (R(47869, 13), 1961),
    (R(47882, 13), 1962), (R(47895, 13), 1963), (R(47857, 12), 1960), (R(47967, 18), 1968),
    (R(47922, 15), 1965), (R(47937, 15), 1966), (R(47952, 15), 1967), (R(47908, 14), 1964),
    (R(47985, 20), 1969), (R(48040, 13), 1972), (R(48053, 11), 1973), (R(48064, 12), 1974),
    (R(48076, 12), 1975), (R(48365, 23), 1979), (R(48388, 21), 1980), (R(48409, 20), 1981),
    (R(48325, 7), 1976), (R(48332, 14), 1977), (R(48346, 19), 1978), (R(48443, 4), 1982),
    (R(48447, 5), 1983), (R(48452, 6), 1984), (R(48458, 4), 1985), (R(48462, 5), 1986),
    (R(48467, 6), 1987), (R(48473, 4), 1988), (R(48477, 5), 1989), (R(48493, 7), 1992),
    (R(48482, 5), 1990), (R(48487, 6), 1991), (R(49538, 9), 2138), (R(48500, 4), 1993),
    (R(48504, 4), 1994), (R(49245, 3), 2103), (R(48508, 8), 1995), (R(48516, 3), 1996),
    (R(48519, 4), 1997), (R(48523, 5), 1998), (R(49106, 5), 2086), (R(49248, 3), 2104),
    (R(49049, 7), 2078), (R(49111, 8), 2087), (R(48532, 3), 2000), (R(48528, 4), 1999),
    (R(48535, 3), 2001), (R(48542, 5), 2003), (R(48538, 4), 2002), (R(48547, 5), 2004),
    (R(48552, 4), 2005), (R(49134, 13), 2090), (R(49147, 11), 2091), (R(49158, 14), 2092),
    (R(49043, 6), 2077), (R(48556, 4), 2006), (R(48560, 5), 2007), (R(48565, 3), 2008),
    (R(48568, 4), 2009), (R(49056, 11), 2079), (R(48572, 4), 2010), (R(49067, 11), 2080),
    (R(48576, 4), 2011), (R(48580, 5), 2012), (R(48585, 5), 2013), (R(48761, 8), 2049),
    (R(48769, 11), 2050), (R(48780, 8), 2051), (R(48797, 10), 2053), (R(48788, 9), 2052),
    (R(48807, 8), 2054), (R(48824, 10), 2056), (R(48815, 9), 2055), (R(48834, 9), 2057),
    (R(48843, 10), 2058), (R(48853, 10), 2059), (R(48863, 8), 2060), (R(48871, 9), 2061),
    (R(48880, 8), 2062), (R(48590, 5), 2014), (R(48595, 5), 2015), (R(48600, 5), 2016),
    (R(49119, 6), 2088), (R(48605, 6), 2017), (R(48611, 8), 2018), (R(48619, 3), 2019),
    (R(48626, 5), 2021), (R(48631, 5), 2022), (R(48622, 4), 2020), (R(48636, 4), 2023),
    (R(48640, 3), 2024), (R(48643, 6), 2025), (R(48649, 6), 2026), (R(49078, 3), 2081),
    (R(48655, 4), 2027), (R(48659, 3), 2028), (R(48888, 10), 2063), (R(48898, 13), 2064),
    (R(48911, 10), 2065), (R(48932, 12), 2067), (R(48921, 11), 2066), (R(48944, 10), 2068),
    (R(48965, 12), 2070), (R(48954, 11), 2069), (R(48977, 11), 2071), (R(48988, 12), 2072),
    (R(49000, 12), 2073), (R(49012, 10), 2074), (R(49022, 11), 2075), (R(49033, 10), 2076),
    (R(48662, 9), 2029), (R(49125, 9), 2089), (R(49349, 8), 2118), (R(48671, 3), 2030),
    (R(48674, 4), 2031), (R(48678, 4), 2032), (R(49530, 8), 2137), (R(49524, 6), 2136),
    (R(49081, 7), 2082), (R(48682, 9), 2033), (R(48691, 6), 2034), (R(48697, 4), 2035),
    (R(48701, 5), 2036), (R(49305, 6), 2113), (R(48706, 5), 2037), (R(48711, 5), 2038),
    (R(49172, 5), 2093), (R(49177, 10), 2094), (R(49187, 9), 2095), (R(49231, 7), 2101),
    (R(49205, 6), 2097), (R(49357, 7), 2119), (R(49251, 8), 2105), (R(49268, 9), 2107),
    (R(49277, 5), 2108), (R(49287, 5), 2110), (R(49371, 7), 2121), (R(49297, 8), 2112),
    (R(49217, 7), 2099), (R(49311, 9), 2114), (R(49339, 10), 2117), (R(49547, 6), 2139),
    (R(49509, 7), 2134), (R(49516, 8), 2135), (R(49102, 4), 2085), (R(48716, 3), 2039),
    (R(48719, 6), 2040), (R(48725, 4), 2041), (R(48729, 5), 2042), (R(49092, 10), 2084),
    (R(48734, 4), 2043), (R(49088, 4), 2083), (R(48738, 3), 2044), (R(48741, 4), 2045),
    (R(48745, 5), 2046), (R(48750, 6), 2047), (R(48756, 5), 2048), (R(49553, 5), 2140),
    (R(49558, 10), 2141), (R(49196, 9), 2096), (R(49238, 7), 2102), (R(49211, 6), 2098),
    (R(49364, 7), 2120), (R(49576, 8), 2143), (R(49259, 9), 2106), (R(49282, 5), 2109),
    (R(49292, 5), 2111), (R(49378, 7), 2122), (R(49568, 8), 2142), (R(49224, 7), 2100),
    (R(49320, 9), 2115), (R(49329, 10), 2116), (R(49398, 10), 2125), (R(49408, 11), 2126),
    (R(49469, 12), 2131), (R(49385, 6), 2123), (R(49419, 11), 2127), (R(49430, 13), 2128),
    (R(49443, 12), 2129), (R(49455, 14), 2130), (R(49481, 13), 2132), (R(49494, 15), 2133),
    (R(49391, 7), 2124), (R(49672, 4), 2160), (R(49697, 5), 2166), (R(49668, 4), 2159),
    (R(49692, 5), 2165), (R(49676, 4), 2161), (R(49707, 5), 2168), (R(49702, 5), 2167),
    (R(49636, 4), 2152), (R(49662, 3), 2157), (R(49684, 4), 2163), (R(50048, 5), 2211),
    (R(49652, 7), 2155), (R(49744, 11), 2176), (R(50040, 8), 2210), (R(49715, 3), 2170),
    (R(49721, 4), 2172), (R(49613, 4), 2147), (R(49806, 6), 2186), (R(49794, 4), 2183),
    (R(49782, 4), 2180), (R(49824, 4), 2189), (R(49621, 5), 2149), (R(50062, 11), 2213),
    (R(50087, 8), 2216), (R(50095, 8), 2217), (R(50103, 8), 2218), (R(49631, 5), 2151),
    (R(49846, 3), 2193), (R(49640, 5), 2153), (R(49849, 5), 2194), (R(49854, 11), 2195),
    (R(49828, 4), 2190), (R(50111, 21), 2219), (R(50151, 19), 2221), (R(50132, 19), 2220),
    (R(49733, 11), 2175), (R(49865, 5), 2196), (R(50034, 6), 2209), (R(49718, 3), 2171),
    (R(49725, 4), 2173), (R(49755, 13), 2177), (R(49768, 4), 2178), (R(49772, 10), 2179),
    (R(50178, 6), 2224), (R(50174, 4), 2223), (R(50170, 4), 2222), (R(50053, 9), 2212),
    (R(49932, 14), 2202), (R(49920, 12), 2201), (R(49894, 13), 2199), (R(49870, 12), 2197),
    (R(49907, 13), 2200), (R(49882, 12), 2198), (R(49712, 3), 2169), (R(49645, 7), 2154),
    (R(50073, 7), 2214), (R(50080, 7), 2215), (R(49594, 5), 2144), (R(49599, 9), 2145),
    (R(49617, 4), 2148), (R(49818, 6), 2188), (R(49802, 4), 2185), (R(49790, 4), 2182),
    (R(49626, 5), 2150), (R(49659, 3), 2156), (R(49680, 4), 2162), (R(49836, 10), 2192),
    (R(49729, 4), 2174), (R(49832, 4), 2191), (R(49665, 3), 2158), (R(49688, 4), 2164),
    (R(49608, 5), 2146), (R(49812, 6), 2187), (R(49798, 4), 2184), (R(49786, 4), 2181),
    (R(50018, 16), 2208), (R(49976, 14), 2205), (R(49946, 15), 2203), (R(49990, 14), 2206),
    (R(49961, 15), 2204), (R(50004, 14), 2207), (R(50196, 11), 2225), (R(50230, 10), 2226),
    (R(50340, 14), 2234), (R(50354, 12), 2235), (R(50329, 11), 2233), (R(50413, 20), 2239),
    (R(50313, 16), 2232), (R(50302, 11), 2231), (R(50471, 15), 2242), (R(50277, 13), 2229),
    (R(50262, 15), 2228), (R(50290, 12), 2230), (R(50433, 19), 2240), (R(50380, 17), 2237),
    (R(50366, 14), 2236), (R(50452, 19), 2241), (R(50397, 16), 2238), (R(21438, 4), 2227),
    (R(50517, 7), 2244), (R(50524, 7), 2245), (R(27607, 5), 2246), (R(50531, 6), 2247),
    (R(50537, 10), 2248), (R(50547, 8), 2249), (R(50555, 12), 2250), (R(50506, 11), 2243),
    (R(50603, 5), 2251), (R(50608, 9), 2252), (R(50617, 5), 2253), (R(50646, 9), 2254),
    (R(50667, 12), 2256), (R(50655, 12), 2255), (R(50727, 8), 2261), (R(50755, 6), 2265),
    (R(50703, 5), 2257), (R(50712, 5), 2259), (R(50708, 4), 2258), (R(50717, 10), 2260),
    (R(50745, 10), 2264), (R(50735, 4), 2262), (R(50739, 6), 2263), (R(50794, 20), 2267),
    (R(51290, 12), 2294), (R(51326, 15), 2297), (R(51156, 13), 2286), (R(51132, 24), 2285),
    (R(51113, 19), 2284), (R(50781, 13), 2266), (R(51238, 14), 2291), (R(51270, 20), 2293),
    (R(51169, 17), 2287), (R(51186, 30), 2288), (R(51252, 18), 2292), (R(51341, 13), 2298),
    (R(51354, 15), 2299), (R(51226, 12), 2290), (R(51312, 14), 2296), (R(51216, 10), 2289),
    (R(50862, 14), 2271), (R(50814, 14), 2268), (R(50933, 18), 2276), (R(50920, 13), 2275),
    (R(50903, 17), 2274), (R(50966, 20), 2278), (R(50951, 15), 2277), (R(50828, 16), 2269),
    (R(50986, 20), 2279), (R(50844, 18), 2270), (R(51006, 17), 2280), (R(51023, 26), 2281),
    (R(51083, 30), 2283), (R(51049, 34), 2282), (R(50876, 15), 2272), (R(50891, 12), 2273),
    (R(51302, 10), 2295), (R(50340, 14), 2307), (R(50354, 12), 2308), (R(50329, 11), 2306),
    (R(50413, 20), 2312), (R(50313, 16), 2305), (R(51378, 15), 2316), (R(50302, 11), 2304),
    (R(50471, 15), 2315), (R(50277, 13), 2302), (R(50262, 15), 2301), (R(50290, 12), 2303),
    (R(50433, 19), 2313), (R(50380, 17), 2310), (R(50366, 14), 2309), (R(50452, 19), 2314),
    (R(50397, 16), 2311), (R(51412, 23), 2318), (R(51393, 19), 2317), (R(21438, 4), 2300),
    (R(50517, 7), 2320), (R(50524, 7), 2321), (R(27607, 5), 2322), (R(50531, 6), 2323),
    (R(50537, 10), 2324), (R(50547, 8), 2325), (R(50555, 12), 2326), (R(50506, 11), 2319),
    (R(50603, 5), 2327), (R(50608, 9), 2328), (R(50617, 5), 2329), (R(51515, 10), 2333),
    (R(50646, 9), 2330), (R(50667, 12), 2332), (R(50655, 12), 2331), (R(50727, 8), 2338),
    (R(50755, 6), 2342), (R(50703, 5), 2334), (R(23541, 8), 2343), (R(50712, 5), 2336),
    (R(50708, 4), 2335), (R(50717, 10), 2337), (R(50745, 10), 2341), (R(50735, 4), 2339),
    (R(50739, 6), 2340), (R(51583, 19), 2345), (R(51569, 14), 2344), (R(50794, 20), 2347),
    (R(51290, 12), 2374), (R(51326, 15), 2377), (R(51156, 13), 2366), (R(51132, 24), 2365),
    (R(51113, 19), 2364), (R(51627, 19), 2380), (R(50781, 13), 2346), (R(51238, 14), 2371),
    (R(51270, 20), 2373), (R(51169, 17), 2367), (R(51186, 30), 2368), (R(51252, 18), 2372),
    (R(51341, 13), 2378), (R(51354, 15), 2379), (R(51657, 16), 2382), (R(51226, 12), 2370),
    (R(51312, 14), 2376), (R(51216, 10), 2369), (R(51646, 11), 2381), (R(50862, 14), 2351),
    (R(50814, 14), 2348), (R(50933, 18), 2356), (R(50920, 13), 2355), (R(50903, 17), 2354),
    (R(50966, 20), 2358), (R(50951, 15), 2357), (R(50828, 16), 2349), (R(50986, 20), 2359),
    (R(50844, 18), 2350), (R(51006, 17), 2360), (R(51023, 26), 2361), (R(51083, 30), 2363),
    (R(51049, 34), 2362), (R(50876, 15), 2352), (R(50891, 12), 2353), (R(51302, 10), 2375),
    (R(50340, 14), 2390), (R(50354, 12), 2391), (R(50329, 11), 2389), (R(50413, 20), 2395),
    (R(50313, 16), 2388), (R(51378, 15), 2399), (R(50302, 11), 2387), (R(50471, 15), 2398),
    (R(50277, 13), 2385), (R(50262, 15), 2384), (R(50290, 12), 2386), (R(50433, 19), 2396),
    (R(50380, 17), 2393), (R(50366, 14), 2392), (R(50452, 19), 2397), (R(50397, 16), 2394),
    (R(51412, 23), 2401), (R(51393, 19), 2400), (R(51693, 25), 2402), (R(21438, 4), 2383),
    (R(51738, 28), 2403), (R(50517, 7), 2405), (R(50524, 7), 2406), (R(27607, 5), 2407),
    (R(50531, 6), 2408), (R(50537, 10), 2409), (R(50547, 8), 2410), (R(50555, 12), 2411),
    (R(50506, 11), 2404), (R(50603, 5), 2412), (R(50608, 9), 2413), (R(50617, 5), 2414),
    (R(51515, 10), 2418), (R(50646, 9), 2415), (R(50667, 12), 2417), (R(50655, 12), 2416),
    (R(50727, 8), 2423), (R(50755, 6), 2427), (R(50703, 5), 2419), (R(23541, 8), 2428),
    (R(50712, 5), 2421), (R(50708, 4), 2420), (R(50717, 10), 2422), (R(50745, 10), 2426),
    (R(50735, 4), 2424), (R(50739, 6), 2425), (R(51583, 19), 2430), (R(51569, 14), 2429),
    (R(51984, 20), 2471), (R(50794, 20), 2432), (R(51290, 12), 2459), (R(52020, 15), 2473),
    (R(51326, 15), 2462), (R(51156, 13), 2451), (R(51132, 24), 2450), (R(51921, 23), 2467),
    (R(51113, 19), 2449), (R(51627, 19), 2465), (R(50781, 13), 2431), (R(51238, 14), 2456),
    (R(51270, 20), 2458), (R(51169, 17), 2452), (R(51186, 30), 2453), (R(51964, 9), 2469),
    (R(51252, 18), 2457), (R(51341, 13), 2463), (R(51354, 15), 2464), (R(51973, 11), 2470),
    (R(51226, 12), 2455), (R(51312, 14), 2461), (R(51216, 10), 2454), (R(51646, 11), 2466),
    (R(51944, 20), 2468), (R(52004, 16), 2472), (R(50862, 14), 2436), (R(50814, 14), 2433),
    (R(50933, 18), 2441), (R(50920, 13), 2440), (R(50903, 17), 2439), (R(50966, 20), 2443),
    (R(52035, 15), 2474), (R(50951, 15), 2442), (R(50828, 16), 2434), (R(50986, 20), 2444),
    (R(50844, 18), 2435), (R(51006, 17), 2445), (R(51023, 26), 2446), (R(51083, 30), 2448),
    (R(51049, 34), 2447), (R(50876, 15), 2437), (R(50891, 12), 2438), (R(51302, 10), 2460),
    (R(52082, 12), 2476), (R(21438, 4), 2475), (R(52113, 12), 2478), (R(52203, 23), 2483),
    (R(52161, 24), 2481), (R(52185, 18), 2482), (R(52619, 27), 2502), (R(52646, 22), 2503),
    (R(52226, 20), 2484), (R(52266, 15), 2486), (R(52125, 21), 2479), (R(52246, 20), 2485),
    (R(52899, 26), 2510), (R(52146, 15), 2480), (R(52925, 26), 2511), (R(52281, 17), 2487),
    (R(52951, 31), 2512), (R(52519, 25), 2497), (R(52544, 19), 2498), (R(52780, 44), 2507),
    (R(52860, 39), 2509), (R(52739, 41), 2506), (R(52824, 36), 2508), (R(23558, 6), 2477),
    (R(35185, 14), 2499), (R(53087, 33), 2517), (R(53056, 31), 2516), (R(53031, 25), 2515),
    (R(53021, 10), 2514), (R(52982, 39), 2513), (R(52702, 37), 2505), (R(52668, 34), 2504),
    (R(52563, 29), 2500), (R(52390, 29), 2492), (R(52366, 24), 2491), (R(52419, 22), 2493),
    (R(52465, 25), 2495), (R(52490, 29), 2496), (R(52441, 24), 2494), (R(52323, 24), 2489),
    (R(52592, 27), 2501), (R(52347, 19), 2490), (R(52298, 25), 2488), (R(53120, 21), 2518),
    (R(53169, 13), 2519), (R(53240, 19), 2524), (R(53259, 18), 2525), (R(53277, 20), 2526),
    (R(53205, 13), 2522), (R(53218, 22), 2523), (R(53182, 12), 2520), (R(53194, 11), 2521),
    (R(53358, 16), 2528), (R(53324, 16), 2527), (R(53374, 7), 2529), (R(53447, 8), 2533),
    (R(53381, 21), 2530), (R(53402, 27), 2531), (R(53429, 18), 2532), (R(53455, 22), 2534),
    (R(53530, 8), 2538), (R(53554, 8), 2541), (R(53477, 8), 2535), (R(53546, 8), 2540),
    (R(53570, 8), 2543), (R(53522, 8), 2537), (R(53538, 8), 2539), (R(53562, 8), 2542),
    (R(53514, 8), 2536), (R(53578, 7), 2544), (R(53585, 12), 2545), (R(53597, 7), 2546),
    (R(53890, 3), 2578), (R(53730, 3), 2561), (R(53624, 6), 2547), (R(53733, 22), 2562),
    (R(53630, 10), 2548), (R(53755, 11), 2563), (R(53893, 11), 2579), (R(53766, 10), 2564),
    (R(53776, 11), 2565), (R(54115, 4), 2611), (R(53904, 4), 2580), (R(53711, 5), 2557),
    (R(53908, 3), 2581), (R(54055, 6), 2601), (R(53640, 6), 2549), (R(53646, 6), 2550),
    (R(53911, 3), 2582), (R(53652, 16), 2551), (R(53966, 5), 2592), (R(53716, 3), 2558),
    (R(53914, 3), 2583), (R(53668, 5), 2552), (R(53917, 5), 2584), (R(54096, 6), 2608),
    (R(53971, 7), 2593), (R(53978, 13), 2594), (R(53787, 6), 2566), (R(53922, 3), 2585),
    (R(53793, 11), 2567), (R(53804, 18), 2568), (R(53925, 11), 2586), (R(53841, 10), 2570),
    (R(53822, 19), 2569), (R(53851, 11), 2571), (R(53673, 6), 2553), (R(53862, 7), 2572),
    (R(53679, 10), 2554), (R(53869, 7), 2573), (R(53876, 3), 2574), (R(53936, 6), 2587),
    (R(54061, 3), 2602), (R(53879, 3), 2575), (R(53942, 10), 2588), (R(53991, 10), 2595),
    (R(54001, 10), 2596), (R(54011, 10), 2597), (R(54021, 10), 2598), (R(54031, 14), 2599),
    (R(54045, 10), 2600), (R(54119, 7), 2612), (R(54064, 7), 2603), (R(54109, 6), 2610),
    (R(54071, 7), 2604), (R(53689, 6), 2555), (R(53952, 5), 2589), (R(54102, 7), 2609),
    (R(53960, 6), 2591), (R(53719, 7), 2559), (R(53957, 3), 2590), (R(54078, 5), 2605),
    (R(53882, 3), 2576), (R(53885, 5), 2577), (R(53726, 4), 2560), (R(54083, 4), 2606),
    (R(54087, 9), 2607), (R(53695, 16), 2556),
];

pub(crate) static OPERANDS: [Operand; 1150] = [
    o(K::IdResultType, One), o(K::IdResult, One), o(K::LiteralString, One),
    o(K::SourceLanguage, One), o(K::LiteralInteger, One), o(K::IdRef, Optional),
    o(K::LiteralString, Optional), o(K::IdRef, One), o(K::LiteralString, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::LiteralString, One), o(K::IdResult, One),
    o(K::LiteralString, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::LiteralExtInstInteger, One), o(K::IdRef, Any), o(K::AddressingModel, One),
    o(K::MemoryModel, One), o(K::ExecutionModel, One), o(K::IdRef, One), o(K::LiteralString, One),
    o(K::IdRef, Any), o(K::IdRef, One), o(K::ExecutionMode, One), o(K::Capability, One),
    o(K::IdResult, One), o(K::IdResult, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One),
    o(K::IdResult, One), o(K::LiteralInteger, One), o(K::FPEncoding, Optional), o(K::IdResult, One),
    o(K::IdRef, One), o(K::LiteralInteger, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::Dim, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::ImageFormat, One), o(K::AccessQualifier, Optional),
    o(K::IdResult, One), o(K::IdRef, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdResult, One), o(K::IdRef, Any), o(K::IdResult, One), o(K::StorageClass, One),
    o(K::IdRef, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, Any), o(K::IdResult, One),
    o(K::AccessQualifier, One), o(K::IdRef, One), o(K::StorageClass, One), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::LiteralContextDependentNumber, One), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, Any), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::SamplerAddressingMode, One), o(K::LiteralInteger, One), o(K::SamplerFilterMode, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::LiteralSpecConstantOpInteger, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::FunctionControl, One), o(K::IdRef, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, Any),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::StorageClass, One), o(K::IdRef, Optional),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::MemoryAccess, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::MemoryAccess, Optional),
    o(K::IdRef, One), o(K::IdRef, One), o(K::MemoryAccess, Optional), o(K::MemoryAccess, Optional),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::MemoryAccess, Optional),
    o(K::MemoryAccess, Optional), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, Any), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::IdRef, One), o(K::LiteralInteger, One), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::Decoration, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::Decoration, One), o(K::IdRef, One), o(K::IdRef, Any),
    o(K::IdRef, One), o(K::PairIdRefLiteralInteger, Any), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LiteralInteger, Any),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::LiteralInteger, Any),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::ImageOperands, Optional), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::ImageOperands, One), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::ImageOperands, Optional),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::ImageOperands, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::ImageOperands, Optional), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::IdRef, One), o(K::StorageClass, One), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdScope, One), o(K::IdScope, One), o(K::IdMemorySemantics, One), o(K::IdScope, One),
    o(K::IdMemorySemantics, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::IdScope, One), o(K::IdMemorySemantics, One), o(K::IdRef, One), o(K::IdScope, One),
    o(K::IdMemorySemantics, One), o(K::IdRef, One), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::IdRef, One), o(K::IdScope, One), o(K::IdMemorySemantics, One), o(K::IdRef, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdScope, One),
    o(K::IdMemorySemantics, One), o(K::IdMemorySemantics, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::PairIdRefIdRef, Any), o(K::IdRef, One),
    o(K::IdRef, One), o(K::LoopControl, One), o(K::IdRef, One), o(K::SelectionControl, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LiteralInteger, Any),
    o(K::IdRef, One), o(K::IdRef, One), o(K::PairLiteralIntegerIdRef, Any), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdScope, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdScope, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdScope, One), o(K::IdRef, One), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdScope, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdScope, One), o(K::GroupOperation, One),
    o(K::IdRef, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdScope, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdScope, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Any),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdScope, One),
    o(K::IdMemorySemantics, One), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdScope, One), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdScope, One), o(K::GroupOperation, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, Optional),
    o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, Optional), o(K::IdRef, Optional),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::TensorOperands, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::TensorOperands, Optional), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::LiteralString, One), o(K::IdRef, Any),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Any), o(K::IdResult, One),
    o(K::LiteralInteger, One), o(K::IdRef, Any), o(K::IdResult, One), o(K::StorageClass, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::StorageClass, One), o(K::IdRef, Optional),
    o(K::IdRef, Optional), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Any), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Optional), o(K::IdRef, Optional),
    o(K::IdRef, Optional), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdScope, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Optional), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::MemoryAccess, Optional),
    o(K::MemoryAccess, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One), o(K::PackedVectorFormat, Optional),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::PackedVectorFormat, Optional), o(K::IdResult, One), o(K::IdRef, One),
    o(K::IdScope, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::MemoryAccess, Optional), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, Optional), o(K::MemoryAccess, Optional), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::CooperativeMatrixOperands, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::ImageOperands, Optional), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::LiteralInteger, Any), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, Optional), o(K::IdRef, Optional), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::CooperativeMatrixOperands, Optional), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, Optional), o(K::CooperativeMatrixOperands, Optional),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Optional),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::MemoryAccess, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::MemoryAccess, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, Optional), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::IdRef, Optional), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::IdRef, Optional), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, Optional), o(K::IdRef, Optional), o(K::IdResult, One),
    o(K::IdRef, One), o(K::IdScope, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::MemoryAccess, Optional), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::MemoryAccess, Optional), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, One), o(K::CooperativeMatrixReduce, One), o(K::IdRef, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::MemoryAccess, One), o(K::TensorAddressingOperands, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::MemoryAccess, One),
    o(K::TensorAddressingOperands, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, Any), o(K::LiteralInteger, One), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::RawAccessChainOperands, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::LiteralString, One), o(K::LiteralString, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, Any), o(K::IdResult, One), o(K::IdRef, Optional), o(K::IdResult, One),
    o(K::IdRef, One), o(K::IdRef, Optional), o(K::IdRef, Any), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::MatrixMultiplyAccumulateOperands, Optional), o(K::IdRef, One), o(K::ExecutionModel, One),
    o(K::IdRef, One), o(K::LiteralString, One), o(K::IdRef, Any), o(K::IdRef, One),
    o(K::Capability, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, Any), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdResultType, One), o(K::IdResult, One), o(K::Capability, Any),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdScope, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::NamedMaximumNumberOfRegisters, One),
    o(K::BuiltIn, One), o(K::FunctionParameterAttribute, One), o(K::FPRoundingMode, One),
    o(K::FPFastMathMode, One), o(K::LiteralString, One), o(K::LinkageType, One),
    o(K::LiteralInteger, One), o(K::FPRoundingMode, One), o(K::LiteralInteger, One),
    o(K::FPDenormMode, One), o(K::LiteralString, One), o(K::LiteralString, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One),
    o(K::FPOperationMode, One), o(K::LiteralFloat, One), o(K::AccessQualifier, One),
    o(K::HostAccessQualifier, One), o(K::LiteralString, One),
    o(K::InitializationModeQualifier, One), o(K::LiteralInteger, One), o(K::LoadCacheControl, One),
    o(K::LiteralInteger, One), o(K::StoreCacheControl, One),
    o(K::LiteralContextDependentNumber, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::FPRoundingMode, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LegacyDebugBaseTypeAttributeEncoding, One), o(K::IdRef, One), o(K::StorageClass, One),
    o(K::LegacyDebugInfoFlags, One), o(K::IdRef, One), o(K::LegacyDebugTypeQualifier, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::LegacyDebugInfoFlags, One), o(K::PairIdRefIdRef, Any), o(K::IdRef, One),
    o(K::LegacyDebugCompositeType, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LegacyDebugInfoFlags, One),
    o(K::IdRef, Any), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::LegacyDebugInfoFlags, One), o(K::IdRef, Optional), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LegacyDebugInfoFlags, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, Any),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LegacyDebugInfoFlags, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LegacyDebugInfoFlags, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, Optional), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, Optional),
    o(K::IdRef, One), o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, Optional),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::LiteralInteger, Optional),
    o(K::LegacyDebugOperation, One), o(K::LiteralInteger, Any), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, Optional), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::SourceLanguage, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::OpenClDebugBaseTypeAttributeEncoding, One), o(K::IdRef, One),
    o(K::StorageClass, One), o(K::OpenClDebugInfoFlags, One), o(K::IdRef, One),
    o(K::OpenClDebugTypeQualifier, One), o(K::OpenClDebugInfoFlags, One), o(K::IdRef, One),
    o(K::IdRef, Any), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::OpenClDebugInfoFlags, One), o(K::PairIdRefIdRef, Any), o(K::IdRef, One),
    o(K::OpenClDebugCompositeType, One), o(K::IdRef, One), o(K::LiteralInteger, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::OpenClDebugInfoFlags, One), o(K::IdRef, Any), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::OpenClDebugInfoFlags, One), o(K::IdRef, Optional),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::OpenClDebugInfoFlags, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::OpenClDebugInfoFlags, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::OpenClDebugInfoFlags, One), o(K::LiteralInteger, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::LiteralInteger, One), o(K::IdRef, One),
    o(K::OpenClDebugInfoFlags, One), o(K::LiteralInteger, Optional), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Any), o(K::OpenClDebugOperation, One),
    o(K::LiteralInteger, Any), o(K::IdRef, One), o(K::OpenClDebugImportedEntity, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::LiteralInteger, One), o(K::LiteralInteger, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::LiteralInteger, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::PairIdRefIdRef, Any), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, Any), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, Any), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Optional),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Optional), o(K::IdRef, One),
    o(K::IdRef, Optional), o(K::IdRef, Optional), o(K::IdRef, Optional), o(K::IdRef, Optional),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One),
];

pub(crate) static NEEDS: [Needs; 482] = [
    Needs((1, 0), (0, 0), R(0, 0), R(3, 0)), Needs((1, 0), (0, 0), R(0, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(1, 1), R(3, 0)), Needs((1, 0), (0, 0), R(2, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(3, 1), R(3, 0)), Needs((1, 0), (0, 0), R(4, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(5, 2), R(3, 0)), Needs((1, 0), (0, 0), R(7, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(8, 2), R(3, 0)), Needs((1, 0), (0, 0), R(10, 4), R(3, 0)),
    Needs((1, 0), (0, 0), R(14, 1), R(3, 0)), Needs((1, 0), (0, 0), R(15, 2), R(3, 0)),
    Needs((1, 0), (0, 0), R(17, 1), R(3, 0)), Needs((1, 0), (1, 5), R(2, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(18, 2), R(3, 0)), Needs((1, 0), (0, 0), R(20, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(21, 1), R(3, 0)), Needs((1, 0), (0, 0), R(22, 1), R(3, 0)),
    Needs((1, 0), (1, 3), R(2, 1), R(3, 0)), Needs((1, 0), (0, 0), R(23, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(24, 1), R(3, 0)), Needs((0, 0), (0, 0), R(24, 1), R(3, 0)),
    Needs((1, 1), (0, 0), R(14, 1), R(3, 0)), Needs((1, 1), (0, 0), R(25, 1), R(3, 0)),
    Needs((1, 1), (0, 0), R(26, 1), R(3, 0)), Needs((1, 1), (0, 0), R(27, 1), R(3, 0)),
    Needs((1, 1), (0, 0), R(0, 0), R(3, 0)), Needs((1, 2), (0, 0), R(0, 0), R(3, 0)),
    Needs((1, 2), (0, 0), R(0, 0), R(4050, 30)), Needs((1, 3), (0, 0), R(28, 1), R(3, 0)),
    Needs((1, 3), (0, 0), R(29, 1), R(3, 0)), Needs((1, 3), (0, 0), R(30, 1), R(3, 0)),
    Needs((1, 3), (0, 0), R(31, 1), R(3, 0)), Needs((1, 3), (0, 0), R(32, 1), R(3, 0)),
    Needs((1, 3), (0, 0), R(33, 3), R(3, 0)), Needs((1, 3), (0, 0), R(36, 1), R(3, 0)),
    Needs((1, 4), (0, 0), R(0, 0), R(3, 0)), Needs((1, 4), (0, 0), R(37, 3), R(3, 0)),
    Needs((0, 0), (0, 0), R(40, 1), R(3, 0)), Needs((0, 0), (0, 0), R(41, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(42, 1), R(3, 0)), Needs((0, 0), (0, 0), R(43, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(44, 1), R(3, 0)), Needs((0, 0), (0, 0), R(45, 1), R(3, 0)),
    Needs((1, 6), (0, 0), R(1, 1), R(5157, 28)), Needs((0, 0), (0, 0), R(46, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(47, 1), R(5291, 21)), Needs((0, 0), (0, 0), R(48, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(49, 1), R(5453, 21)), Needs((0, 0), (0, 0), R(50, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(0, 0), R(5581, 36)), Needs((0, 0), (0, 0), R(51, 1), R(5652, 19)),
    Needs((0, 0), (0, 0), R(52, 2), R(5723, 37)), Needs((1, 6), (0, 0), R(54, 1), R(5808, 27)),
    Needs((0, 0), (0, 0), R(55, 1), R(3, 0)), Needs((0, 0), (0, 0), R(56, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(57, 1), R(6167, 17)), Needs((0, 0), (0, 0), R(58, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(59, 1), R(3, 0)), Needs((0, 0), (0, 0), R(60, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(61, 1), R(3, 0)), Needs((0, 0), (0, 0), R(62, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(63, 2), R(3, 0)), Needs((0, 0), (0, 0), R(23, 1), R(6659, 21)),
    Needs((0, 0), (0, 0), R(65, 1), R(6854, 28)), Needs((0, 0), (0, 0), R(66, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(67, 1), R(3, 0)), Needs((0, 0), (0, 0), R(68, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(69, 1), R(3, 0)), Needs((0, 0), (0, 0), R(70, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(71, 1), R(3, 0)), Needs((0, 0), (0, 0), R(72, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(73, 2), R(3, 0)), Needs((0, 0), (0, 0), R(75, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(76, 1), R(8165, 29)), Needs((0, 0), (0, 0), R(77, 2), R(3, 0)),
    Needs((0, 0), (0, 0), R(79, 1), R(3, 0)), Needs((0, 0), (0, 0), R(80, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(81, 1), R(3, 0)), Needs((0, 0), (0, 0), R(82, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(83, 1), R(3, 0)), Needs((0, 0), (0, 0), R(84, 1), R(8516, 18)),
    Needs((0, 0), (0, 0), R(85, 1), R(3, 0)), Needs((0, 0), (0, 0), R(86, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(87, 2), R(3, 0)), Needs((0, 0), (0, 0), R(89, 2), R(9542, 38)),
    Needs((0, 0), (0, 0), R(91, 1), R(9600, 18)), Needs((0, 0), (0, 0), R(92, 1), R(9652, 30)),
    Needs((0, 0), (0, 0), R(93, 1), R(3, 0)), Needs((0, 0), (0, 0), R(94, 4), R(9803, 85)),
    Needs((0, 0), (0, 0), R(98, 1), R(3, 0)), Needs((0, 0), (0, 0), R(99, 1), R(10167, 25)),
    Needs((0, 0), (0, 0), R(100, 3), R(10316, 33)), Needs((0, 0), (0, 0), R(103, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(104, 1), R(3, 0)), Needs((0, 0), (0, 0), R(105, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(106, 1), R(3, 0)), Needs((1, 6), (0, 0), R(107, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(107, 1), R(10774, 35)), Needs((0, 0), (0, 0), R(108, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(109, 1), R(3, 0)), Needs((0, 0), (0, 0), R(110, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(111, 1), R(3, 0)), Needs((0, 0), (0, 0), R(112, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(113, 1), R(3, 0)), Needs((0, 0), (0, 0), R(114, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(115, 1), R(3, 0)), Needs((0, 0), (0, 0), R(116, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(117, 1), R(11905, 27)), Needs((0, 0), (0, 0), R(118, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(119, 4), R(3, 0)), Needs((0, 0), (0, 0), R(123, 1), R(12029, 21)),
    Needs((1, 4), (0, 0), R(0, 0), R(12094, 57)), Needs((0, 0), (0, 0), R(124, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(125, 2), R(3, 0)), Needs((0, 0), (0, 0), R(127, 2), R(3, 0)),
    Needs((0, 0), (0, 0), R(129, 1), R(3, 0)), Needs((0, 0), (0, 0), R(130, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(131, 1), R(18732, 36)), Needs((0, 0), (0, 0), R(132, 1), R(18788, 32)),
    Needs((0, 0), (0, 0), R(133, 1), R(3, 0)), Needs((0, 0), (0, 0), R(134, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(135, 1), R(3, 0)), Needs((0, 0), (0, 0), R(136, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(137, 4), R(20083, 31)), Needs((0, 0), (0, 0), R(141, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(142, 1), R(3, 0)), Needs((0, 0), (0, 0), R(143, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(144, 1), R(3, 0)), Needs((0, 0), (0, 0), R(145, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(146, 1), R(3, 0)), Needs((0, 0), (0, 0), R(147, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(148, 1), R(3, 0)), Needs((0, 0), (0, 0), R(149, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(150, 1), R(3, 0)), Needs((0, 0), (0, 0), R(151, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(152, 1), R(3, 0)), Needs((0, 0), (0, 0), R(153, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(154, 1), R(3, 0)), Needs((0, 0), (0, 0), R(155, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(156, 1), R(3, 0)), Needs((0, 0), (0, 0), R(157, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(158, 1), R(3, 0)), Needs((0, 0), (0, 0), R(159, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(160, 1), R(3, 0)), Needs((0, 0), (0, 0), R(161, 2), R(3, 0)),
    Needs((0, 0), (0, 0), R(163, 2), R(3, 0)), Needs((0, 0), (0, 0), R(165, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(166, 1), R(3, 0)), Needs((1, 0), (0, 0), R(167, 1), R(3, 0)),
    Needs((1, 5), (0, 0), R(168, 1), R(21534, 27)), Needs((1, 6), (0, 0), R(0, 0), R(3, 0)),
    Needs((0, 0), (0, 0), R(169, 2), R(3, 0)), Needs((0, 0), (0, 0), R(171, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(172, 1), R(3, 0)), Needs((0, 0), (0, 0), R(173, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(174, 1), R(3, 0)), Needs((0, 0), (0, 0), R(175, 2), R(3, 0)),
    Needs((0, 0), (0, 0), R(177, 1), R(3, 0)), Needs((0, 0), (0, 0), R(178, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(179, 1), R(3, 0)), Needs((1, 0), (0, 0), R(180, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(84, 1), R(3, 0)), Needs((0, 0), (0, 0), R(89, 2), R(3, 0)),
    Needs((1, 5), (0, 0), R(181, 1), R(23823, 63)), Needs((1, 0), (0, 0), R(182, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(183, 2), R(3, 0)), Needs((1, 0), (0, 0), R(185, 4), R(3, 0)),
    Needs((1, 0), (0, 0), R(189, 3), R(3, 0)), Needs((1, 1), (0, 0), R(2, 1), R(3, 0)),
    Needs((1, 2), (0, 0), R(26, 1), R(3, 0)), Needs((1, 2), (0, 0), R(2, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(1, 1), R(24578, 37)), Needs((0, 0), (0, 0), R(192, 1), R(24632, 27)),
    Needs((1, 4), (0, 0), R(193, 1), R(24673, 22)), Needs((1, 4), (0, 0), R(194, 1), R(24673, 22)),
    Needs((1, 4), (0, 0), R(195, 1), R(24673, 22)), Needs((1, 4), (0, 0), R(196, 1), R(24673, 22)),
    Needs((1, 4), (0, 0), R(197, 1), R(24673, 22)), Needs((0, 0), (0, 0), R(198, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(1, 1), R(24846, 44)), Needs((0, 0), (0, 0), R(199, 1), R(24912, 29)),
    Needs((0, 0), (0, 0), R(199, 1), R(25074, 74)), Needs((0, 0), (0, 0), R(200, 2), R(25369, 38)),
    Needs((0, 0), (0, 0), R(202, 1), R(25491, 68)), Needs((0, 0), (0, 0), R(203, 1), R(25491, 68)),
    Needs((0, 0), (0, 0), R(204, 1), R(10316, 33)), Needs((0, 0), (0, 0), R(205, 1), R(10316, 33)),
    Needs((0, 0), (0, 0), R(206, 1), R(10316, 33)), Needs((0, 0), (0, 0), R(207, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(208, 1), R(3, 0)), Needs((0, 0), (0, 0), R(209, 1), R(25967, 27)),
    Needs((0, 0), (0, 0), R(210, 1), R(25967, 27)), Needs((0, 0), (0, 0), R(210, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(1, 1), R(26099, 29)), Needs((0, 0), (0, 0), R(211, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(212, 1), R(3, 0)), Needs((0, 0), (0, 0), R(213, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(214, 2), R(3, 0)), Needs((1, 0), (0, 0), R(216, 1), R(3, 0)),
    Needs((1, 3), (0, 0), R(1, 1), R(26413, 62)), Needs((1, 4), (0, 0), R(82, 1), R(26825, 19)),
    Needs((1, 0), (0, 0), R(217, 1), R(3, 0)), Needs((1, 0), (0, 0), R(218, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(219, 1), R(3, 0)), Needs((1, 0), (0, 0), R(220, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(221, 1), R(3, 0)), Needs((1, 0), (0, 0), R(222, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(223, 1), R(3, 0)), Needs((1, 0), (0, 0), R(224, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(224, 1), R(28028, 20)), Needs((0, 0), (0, 0), R(225, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(226, 1), R(3, 0)), Needs((1, 0), (0, 0), R(227, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(228, 2), R(3, 0)), Needs((1, 0), (1, 3), R(1, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(230, 1), R(3, 0)), Needs((1, 0), (0, 0), R(231, 2), R(3, 0)),
    Needs((1, 4), (0, 0), R(231, 2), R(3, 0)), Needs((1, 0), (0, 0), R(233, 2), R(3, 0)),
    Needs((1, 2), (0, 0), R(14, 1), R(3, 0)), Needs((0, 0), (0, 0), R(235, 1), R(3, 0)),
    Needs((1, 4), (0, 0), R(0, 0), R(28740, 34)), Needs((0, 0), (0, 0), R(0, 0), R(28805, 25)),
    Needs((0, 0), (0, 0), R(0, 0), R(28872, 26)), Needs((0, 0), (0, 0), R(0, 0), R(28915, 40)),
    Needs((0, 0), (0, 0), R(236, 1), R(29205, 36)), Needs((0, 0), (0, 0), R(237, 1), R(29254, 34)),
    Needs((0, 0), (0, 0), R(238, 1), R(3, 0)), Needs((0, 0), (0, 0), R(239, 1), R(29333, 28)),
    Needs((0, 0), (0, 0), R(240, 1), R(29433, 70)), Needs((1, 5), (0, 0), R(241, 1), R(29527, 27)),
    Needs((0, 0), (0, 0), R(242, 1), R(3, 0)), Needs((0, 0), (0, 0), R(243, 1), R(11905, 27)),
    Needs((1, 4), (0, 0), R(0, 0), R(4050, 30)), Needs((0, 0), (0, 0), R(0, 0), R(30016, 20)),
    Needs((0, 0), (0, 0), R(244, 1), R(3, 0)), Needs((0, 0), (0, 0), R(245, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(246, 1), R(3, 0)), Needs((0, 0), (0, 0), R(247, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(248, 1), R(3, 0)), Needs((0, 0), (0, 0), R(132, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(249, 1), R(3, 0)), Needs((0, 0), (0, 0), R(250, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(251, 1), R(3, 0)), Needs((0, 0), (0, 0), R(252, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(253, 1), R(3, 0)), Needs((0, 0), (0, 0), R(254, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(255, 1), R(3, 0)), Needs((0, 0), (0, 0), R(256, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(257, 1), R(3, 0)), Needs((0, 0), (0, 0), R(258, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(259, 1), R(3, 0)), Needs((1, 0), (0, 0), R(260, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(261, 6), R(3, 0)), Needs((1, 0), (0, 0), R(267, 5), R(3, 0)),
    Needs((1, 0), (0, 0), R(272, 5), R(3, 0)), Needs((1, 0), (0, 0), R(277, 3), R(3, 0)),
    Needs((1, 0), (0, 0), R(280, 2), R(3, 0)), Needs((1, 0), (0, 0), R(282, 1), R(3, 0)),
    Needs((1, 3), (0, 0), R(283, 2), R(5291, 21)), Needs((1, 3), (0, 0), R(285, 1), R(32662, 30)),
    Needs((1, 3), (0, 0), R(286, 3), R(32713, 69)), Needs((0, 0), (0, 0), R(179, 1), R(32805, 29)),
    Needs((1, 3), (0, 0), R(289, 1), R(32845, 20)), Needs((1, 3), (0, 0), R(290, 1), R(32874, 17)),
    Needs((0, 0), (0, 0), R(291, 2), R(33201, 41)), Needs((0, 0), (0, 0), R(293, 2), R(33301, 56)),
    Needs((0, 0), (0, 0), R(295, 1), R(33393, 30)), Needs((0, 0), (0, 0), R(296, 1), R(33644, 55)),
    Needs((0, 0), (0, 0), R(82, 1), R(26825, 19)), Needs((0, 0), (0, 0), R(297, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(298, 1), R(3, 0)), Needs((0, 0), (0, 0), R(110, 1), R(34391, 27)),
    Needs((0, 0), (0, 0), R(111, 1), R(34391, 27)), Needs((0, 0), (0, 0), R(299, 1), R(34459, 25)),
    Needs((0, 0), (0, 0), R(98, 1), R(34630, 37)), Needs((0, 0), (0, 0), R(300, 1), R(34678, 21)),
    Needs((1, 5), (0, 0), R(168, 1), R(3, 0)), Needs((0, 0), (0, 0), R(51, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(301, 3), R(3, 0)), Needs((1, 3), (0, 0), R(304, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(305, 1), R(3, 0)), Needs((1, 0), (0, 0), R(306, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(0, 0), R(6659, 21)), Needs((1, 0), (0, 0), R(307, 1), R(3, 0)),
    Needs((1, 1), (0, 0), R(3, 1), R(3, 0)), Needs((1, 1), (0, 0), R(4, 1), R(3, 0)),
    Needs((1, 3), (0, 0), R(0, 0), R(3, 0)), Needs((1, 5), (0, 0), R(0, 0), R(3, 0)),
    Needs((0, 0), (0, 0), R(0, 0), R(36006, 21)), Needs((0, 0), (0, 0), R(0, 0), R(36054, 25)),
    Needs((0, 0), (0, 0), R(0, 0), R(36145, 15)), Needs((0, 0), (0, 0), R(0, 0), R(36235, 13)),
    Needs((0, 0), (0, 0), R(0, 0), R(36275, 34)), Needs((0, 0), (0, 0), R(0, 0), R(36318, 14)),
    Needs((0, 0), (0, 0), R(308, 2), R(36318, 14)), Needs((0, 0), (0, 0), R(0, 0), R(36367, 30)),
    Needs((0, 0), (0, 0), R(1, 1), R(32805, 29)), Needs((0, 0), (0, 0), R(0, 0), R(5291, 21)),
    Needs((1, 3), (0, 0), R(1, 1), R(32662, 30)), Needs((0, 0), (0, 0), R(1, 1), R(36504, 40)),
    Needs((0, 0), (0, 0), R(310, 1), R(36504, 40)), Needs((0, 0), (0, 0), R(0, 0), R(5453, 21)),
    Needs((1, 3), (0, 0), R(0, 0), R(36696, 21)), Needs((1, 3), (0, 0), R(311, 1), R(36696, 21)),
    Needs((1, 3), (0, 0), R(0, 0), R(32845, 20)), Needs((1, 3), (0, 0), R(1, 1), R(32874, 17)),
    Needs((1, 3), (0, 0), R(1, 1), R(36858, 25)), Needs((1, 3), (0, 0), R(312, 1), R(36858, 25)),
    Needs((0, 0), (0, 0), R(174, 1), R(36915, 33)), Needs((0, 0), (0, 0), R(0, 0), R(24632, 27)),
    Needs((1, 5), (0, 0), R(0, 0), R(36998, 20)), Needs((1, 5), (0, 0), R(313, 1), R(36998, 20)),
    Needs((1, 4), (0, 0), R(0, 0), R(24673, 22)), Needs((0, 0), (0, 0), R(1, 1), R(6167, 17)),
    Needs((0, 0), (0, 0), R(0, 0), R(37122, 24)), Needs((0, 0), (0, 0), R(175, 2), R(37177, 37)),
    Needs((0, 0), (0, 0), R(1, 1), R(5652, 19)), Needs((0, 0), (0, 0), R(1, 1), R(37308, 21)),
    Needs((0, 0), (0, 0), R(55, 1), R(37360, 38)), Needs((0, 0), (0, 0), R(0, 0), R(37420, 29)),
    Needs((0, 0), (0, 0), R(0, 0), R(37470, 26)), Needs((0, 0), (0, 0), R(1, 1), R(37539, 35)),
    Needs((0, 0), (0, 0), R(1, 1), R(37595, 31)), Needs((0, 0), (0, 0), R(1, 1), R(6854, 28)),
    Needs((0, 0), (0, 0), R(1, 1), R(24912, 29)), Needs((0, 0), (0, 0), R(1, 1), R(37677, 35)),
    Needs((0, 0), (0, 0), R(305, 1), R(37725, 26)), Needs((0, 0), (0, 0), R(0, 0), R(37765, 20)),
    Needs((0, 0), (0, 0), R(1, 1), R(37802, 23)), Needs((0, 0), (0, 0), R(0, 0), R(37839, 20)),
    Needs((0, 0), (0, 0), R(0, 0), R(37872, 14)), Needs((0, 0), (0, 0), R(314, 2), R(37872, 14)),
    Needs((0, 0), (0, 0), R(0, 0), R(37927, 16)), Needs((0, 0), (0, 0), R(316, 1), R(37927, 16)),
    Needs((0, 0), (0, 0), R(317, 2), R(37927, 16)), Needs((0, 0), (0, 0), R(0, 0), R(37992, 13)),
    Needs((0, 0), (0, 0), R(46, 1), R(38022, 23)), Needs((0, 0), (0, 0), R(0, 0), R(38045, 21)),
    Needs((0, 0), (0, 0), R(0, 0), R(38081, 21)), Needs((0, 0), (0, 0), R(224, 1), R(38116, 20)),
    Needs((0, 0), (0, 0), R(230, 1), R(29205, 36)), Needs((0, 0), (0, 0), R(21, 1), R(29254, 34)),
    Needs((0, 0), (0, 0), R(319, 1), R(38245, 58)), Needs((0, 0), (0, 0), R(320, 1), R(38323, 22)),
    Needs((0, 0), (0, 0), R(238, 1), R(29333, 28)), Needs((0, 0), (0, 0), R(290, 1), R(38382, 37)),
    Needs((0, 0), (0, 0), R(1, 1), R(33393, 30)), Needs((0, 0), (0, 0), R(1, 1), R(8516, 18)),
    Needs((0, 0), (0, 0), R(0, 0), R(8165, 29)), Needs((0, 0), (0, 0), R(1, 1), R(26825, 19)),
    Needs((0, 0), (0, 0), R(0, 0), R(29433, 70)), Needs((0, 0), (0, 0), R(1, 1), R(25491, 68)),
    Needs((0, 0), (0, 0), R(1, 1), R(33644, 55)), Needs((0, 0), (0, 0), R(0, 0), R(38679, 70)),
    Needs((1, 5), (0, 0), R(1, 1), R(29527, 27)), Needs((1, 5), (0, 0), R(220, 1), R(29527, 27)),
    Needs((1, 5), (0, 0), R(219, 1), R(29527, 27)), Needs((1, 5), (0, 0), R(321, 1), R(29527, 27)),
    Needs((1, 5), (0, 0), R(322, 2), R(29527, 27)), Needs((1, 5), (0, 0), R(324, 2), R(29527, 27)),
    Needs((1, 5), (0, 0), R(326, 2), R(29527, 27)), Needs((0, 0), (0, 0), R(1, 1), R(39645, 34)),
    Needs((0, 0), (0, 0), R(1, 1), R(9600, 18)), Needs((0, 0), (0, 0), R(1, 1), R(9652, 30)),
    Needs((1, 5), (0, 0), R(0, 0), R(21534, 27)), Needs((1, 5), (0, 0), R(1, 1), R(23823, 63)),
    Needs((0, 0), (0, 0), R(1, 1), R(10167, 25)), Needs((0, 0), (0, 0), R(1, 1), R(10316, 33)),
    Needs((0, 0), (0, 0), R(1, 1), R(34459, 25)), Needs((1, 6), (0, 0), R(1, 1), R(10774, 35)),
    Needs((0, 0), (0, 0), R(1, 1), R(40120, 28)), Needs((0, 0), (0, 0), R(1, 1), R(40205, 49)),
    Needs((0, 0), (0, 0), R(51, 1), R(40279, 32)), Needs((0, 0), (0, 0), R(51, 1), R(40337, 33)),
    Needs((0, 0), (0, 0), R(0, 0), R(40387, 23)), Needs((0, 0), (0, 0), R(0, 0), R(40453, 25)),
    Needs((0, 0), (0, 0), R(0, 0), R(40499, 32)), Needs((0, 0), (0, 0), R(51, 1), R(40120, 28)),
    Needs((0, 0), (0, 0), R(0, 0), R(40580, 24)), Needs((0, 0), (0, 0), R(0, 0), R(34391, 27)),
    Needs((0, 0), (0, 0), R(1, 1), R(40688, 25)), Needs((0, 0), (0, 0), R(0, 0), R(40726, 19)),
    Needs((0, 0), (0, 0), R(0, 0), R(40745, 29)), Needs((0, 0), (0, 0), R(0, 0), R(40803, 26)),
    Needs((0, 0), (0, 0), R(51, 1), R(34630, 37)), Needs((0, 0), (0, 0), R(0, 0), R(41047, 24)),
    Needs((0, 0), (0, 0), R(328, 1), R(41102, 39)), Needs((0, 0), (0, 0), R(0, 0), R(41141, 19)),
    Needs((0, 0), (0, 0), R(0, 0), R(41241, 24)), Needs((0, 0), (0, 0), R(0, 0), R(41285, 25)),
    Needs((0, 0), (0, 0), R(0, 0), R(41354, 35)), Needs((0, 0), (0, 0), R(0, 0), R(11905, 27)),
    Needs((0, 0), (0, 0), R(0, 0), R(41433, 25)), Needs((0, 0), (0, 0), R(0, 0), R(41480, 35)),
    Needs((0, 0), (0, 0), R(329, 1), R(41577, 24)), Needs((0, 0), (0, 0), R(0, 0), R(41577, 24)),
    Needs((0, 0), (0, 0), R(0, 0), R(12029, 21)), Needs((0, 0), (0, 0), R(0, 0), R(41662, 43)),
    Needs((0, 0), (0, 0), R(0, 0), R(41780, 31)), Needs((0, 0), (0, 0), R(0, 0), R(41888, 66)),
    Needs((0, 0), (0, 0), R(2, 1), R(41973, 27)), Needs((0, 0), (0, 0), R(0, 0), R(42064, 78)),
    Needs((0, 0), (0, 0), R(0, 0), R(42216, 90)), Needs((0, 0), (0, 0), R(0, 0), R(18732, 36)),
    Needs((0, 0), (0, 0), R(0, 0), R(42379, 58)), Needs((0, 0), (0, 0), R(0, 0), R(25967, 27)),
    Needs((0, 0), (0, 0), R(0, 0), R(42531, 62)), Needs((0, 0), (0, 0), R(0, 0), R(42647, 68)),
    Needs((0, 0), (0, 0), R(0, 0), R(42743, 40)), Needs((0, 0), (0, 0), R(0, 0), R(42823, 54)),
    Needs((0, 0), (0, 0), R(0, 0), R(18788, 32)), Needs((0, 0), (0, 0), R(0, 0), R(42982, 96)),
    Needs((0, 0), (0, 0), R(0, 0), R(43126, 62)), Needs((0, 0), (0, 0), R(0, 0), R(43256, 84)),
    Needs((0, 0), (0, 0), R(0, 0), R(43386, 60)), Needs((0, 0), (0, 0), R(0, 0), R(43504, 52)),
    Needs((0, 0), (0, 0), R(0, 0), R(43582, 38)), Needs((0, 0), (0, 0), R(0, 0), R(43658, 50)),
    Needs((0, 0), (0, 0), R(0, 0), R(43708, 38)), Needs((1, 6), (0, 0), R(0, 0), R(5808, 27)),
    Needs((1, 6), (0, 0), R(330, 1), R(5808, 27)), Needs((0, 0), (0, 0), R(0, 0), R(34678, 21)),
    Needs((0, 0), (0, 0), R(0, 0), R(43948, 26)), Needs((0, 0), (0, 0), R(0, 0), R(43997, 29)),
    Needs((0, 0), (0, 0), R(0, 0), R(44041, 24)), Needs((0, 0), (0, 0), R(28, 1), R(44065, 23)),
    Needs((0, 0), (0, 0), R(0, 0), R(44102, 23)), Needs((0, 0), (0, 0), R(0, 0), R(44131, 11)),
    Needs((0, 0), (0, 0), R(1, 1), R(44183, 24)), Needs((0, 0), (0, 0), R(0, 0), R(20083, 31)),
    Needs((0, 0), (0, 0), R(0, 0), R(44264, 25)), Needs((0, 0), (0, 0), R(0, 0), R(44289, 33)),
    Needs((0, 0), (0, 0), R(0, 0), R(44341, 33)), Needs((0, 0), (0, 0), R(0, 0), R(44394, 22)),
    Needs((0, 0), (0, 0), R(0, 0), R(44439, 29)), Needs((0, 0), (0, 0), R(0, 0), R(44501, 45)),
    Needs((0, 0), (0, 0), R(0, 0), R(44546, 24)), Needs((0, 0), (0, 0), R(246, 1), R(42647, 68)),
    Needs((0, 0), (0, 0), R(0, 0), R(44691, 48)), Needs((0, 0), (0, 0), R(0, 0), R(44754, 22)),
    Needs((0, 0), (0, 0), R(0, 0), R(44824, 62)), Needs((0, 0), (0, 0), R(0, 0), R(44942, 70)),
    Needs((0, 0), (0, 0), R(0, 0), R(45041, 37)), Needs((0, 0), (0, 0), R(0, 0), R(45148, 86)),
    Needs((0, 0), (0, 0), R(0, 0), R(45261, 34)), Needs((0, 0), (0, 0), R(0, 0), R(45317, 21)),
    Needs((0, 0), (0, 0), R(148, 1), R(45317, 21)), Needs((0, 0), (0, 0), R(0, 0), R(45396, 45)),
    Needs((0, 0), (0, 0), R(0, 0), R(45468, 34)), Needs((0, 0), (0, 0), R(331, 2), R(41780, 31)),
    Needs((0, 0), (0, 0), R(0, 0), R(45522, 27)), Needs((0, 0), (0, 0), R(154, 1), R(45522, 27)),
    Needs((0, 0), (0, 0), R(0, 0), R(45587, 23)), Needs((0, 0), (0, 0), R(0, 0), R(45632, 29)),
    Needs((0, 0), (0, 0), R(0, 0), R(45686, 34)), Needs((0, 0), (0, 0), R(0, 0), R(45746, 35)),
    Needs((0, 0), (0, 0), R(0, 0), R(45805, 31)), Needs((0, 0), (0, 0), R(0, 0), R(45854, 24)),
    Needs((0, 0), (0, 0), R(0, 0), R(45897, 27)), Needs((0, 0), (0, 0), R(0, 0), R(45943, 25)),
    Needs((0, 0), (0, 0), R(333, 1), R(46000, 33)), Needs((0, 0), (0, 0), R(316, 1), R(46000, 33)),
    Needs((0, 0), (0, 0), R(235, 1), R(46000, 33)), Needs((0, 0), (0, 0), R(0, 0), R(46122, 21)),
    Needs((0, 0), (0, 0), R(57, 1), R(3, 0)), Needs((0, 0), (0, 0), R(0, 0), R(3, 0)),
    Needs((0, 0), (0, 0), R(334, 1), R(3, 0)), Needs((0, 0), (0, 0), R(328, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(335, 1), R(3, 0)), Needs((0, 0), (0, 0), R(316, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(336, 1), R(3, 0)), Needs((0, 0), (0, 0), R(337, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(338, 1), R(3, 0)), Needs((0, 0), (0, 0), R(339, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(340, 1), R(3, 0)), Needs((1, 0), (0, 0), R(341, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(342, 1), R(3, 0)), Needs((1, 0), (0, 0), R(0, 0), R(53340, 18)),
    Needs((1, 0), (0, 0), R(0, 0), R(28915, 40)), Needs((1, 0), (0, 0), R(0, 0), R(53485, 29)),
];

pub(crate) static CAPABILITIES: [u32; 343] = [
    0, 1, 6, 19, 17, 4, 5347, 20, 4, 4473, 4, 4442, 4441, 5347, 4, 6, 50, 50, 1, 6025, 51, 2, 54,
    18, 41, 60, 58, 59, 61, 62, 64, 65, 66, 63, 67, 5297, 68, 4, 4442, 4441, 4166, 4167, 4168, 4174,
    4191, 4232, 4473, 4423, 6030, 4431, 6026, 4479, 4479, 4472, 6019, 6022, 6024, 4472, 4484, 4485,
    4486, 4496, 4498, 4543, 4544, 5010, 5055, 5067, 5087, 5128, 5120, 5146, 5156, 5383, 5341, 5383,
    5282, 5394, 5425, 5394, 5435, 5431, 5283, 5297, 5266, 5380, 5388, 5388, 5341, 5340, 4479, 5340,
    5341, 5391, 5340, 4479, 4472, 5380, 5437, 5357, 5363, 5378, 5372, 5430, 5433, 5432, 5439, 5379,
    5390, 5414, 5418, 5419, 5568, 5569, 5570, 5579, 5584, 5603, 5606, 5616, 5612, 5613, 5404, 5629,
    5696, 5696, 5697, 5696, 5698, 5817, 5845, 5886, 5910, 5922, 5935, 5945, 5948, 6095, 6033, 6034,
    5404, 5617, 6089, 6115, 6141, 6144, 6162, 6220, 6228, 6229, 6230, 6236, 6241, 6243, 6245, 6246,
    6257, 6400, 6425, 6427, 6528, 6912, 6914, 6913, 6914, 6915, 25, 42, 5345, 6029, 5837, 6029,
    5888, 6094, 21, 4472, 4479, 4478, 5381, 4422, 3, 5347, 53, 2, 3, 2, 3, 5266, 5283, 2, 5266,
    5283, 4447, 4464, 4465, 4466, 4467, 4468, 4495, 5013, 5266, 5283, 5288, 5350, 5378, 5363, 5372,
    5426, 5582, 5892, 5897, 6032, 6161, 6460, 1, 5617, 38, 43, 37, 46, 40, 49, 5016, 5821, 5, 5181,
    6187, 5939, 1, 6, 35, 1, 71, 6, 6029, 4212, 5249, 5251, 5255, 5259, 5284, 5301, 5423, 5604,
    5824, 5898, 5904, 5906, 5908, 5916, 5920, 5943, 6150, 6169, 6171, 6174, 6189, 6441, 7041, 32,
    33, 2, 3, 5340, 4479, 5266, 5283, 2, 69, 5254, 5266, 5283, 57, 70, 5254, 5266, 5283, 6, 61,
    4423, 6, 61, 4165, 4423, 64, 4427, 4427, 5266, 5283, 4437, 4439, 5255, 5266, 5260, 5266, 5265,
    5291, 5336, 5409, 5373, 6020, 6, 63, 64, 67, 11, 13, 45, 4212, 6022, 4428, 4433, 4441, 4448,
    5112, 6022, 5116, 5116, 6022, 57, 5254, 47, 40, 5301, 46, 5301, 47, 5301, 5434, 5619, 39, 5817,
    4473, 9, 4201, 5447, 4228, 4229, 4230, 4231, 10, 52, 6114,
];

pub(crate) static TEXT: &str = "\
    NopUndefSourceContinuedSourceSourceExtensionNameMemberNameStringLineExtensionExtInstImportExtIns\
    tMemoryModelEntryPointExecutionModeCapabilityTypeVoidTypeBoolTypeIntTypeFloatTypeVectorTypeMatri\
    xTypeImageTypeSamplerTypeSampledImageTypeArrayTypeRuntimeArrayTypeStructTypeOpaqueTypePointerTyp\
    eFunctionTypeEventTypeDeviceEventTypeReserveIdTypeQueueTypePipeTypeForwardPointerConstantTrueCon\
    stantFalseConstantConstantCompositeConstantSamplerConstantNullSpecConstantTrueSpecConstantFalseS\
    pecConstantSpecConstantCompositeSpecConstantOpFunctionFunctionParameterFunctionEndFunctionCallVa\
    riableImageTexelPointerLoadStoreCopyMemoryCopyMemorySizedAccessChainInBoundsAccessChainPtrAccess\
    ChainArrayLengthGenericPtrMemSemanticsInBoundsPtrAccessChainDecorateMemberDecorateDecorationGrou\
    pGroupDecorateGroupMemberDecorateVectorExtractDynamicVectorInsertDynamicVectorShuffleCompositeCo\
    nstructCompositeExtractCompositeInsertCopyObjectTransposeSampledImageImageSampleImplicitLodImage\
    SampleExplicitLodImageSampleDrefImplicitLodImageSampleDrefExplicitLodImageSampleProjImplicitLodI\
    mageSampleProjExplicitLodImageSampleProjDrefImplicitLodImageSampleProjDrefExplicitLodImageFetchI\
    mageGatherImageDrefGatherImageReadImageWriteImageImageQueryFormatImageQueryOrderImageQuerySizeLo\
    dImageQuerySizeImageQueryLodImageQueryLevelsImageQuerySamplesConvertFToUConvertFToSConvertSToFCo\
    nvertUToFUConvertSConvertFConvertQuantizeToF16ConvertPtrToUSatConvertSToUSatConvertUToSConvertUT\
    oPtrPtrCastToGenericGenericCastToPtrGenericCastToPtrExplicitBitcastSNegateFNegateIAddFAddISubFSu\
    bIMulFMulUDivSDivFDivUModSRemSModFRemFModVectorTimesScalarMatrixTimesScalarVectorTimesMatrixMatr\
    ixTimesVectorMatrixTimesMatrixOuterProductDotIAddCarryISubBorrowUMulExtendedSMulExtendedAnyAllIs\
    NanIsInfIsFiniteIsNormalSignBitSetLessOrGreaterOrderedUnorderedLogicalEqualLogicalNotEqualLogica\
    lOrLogicalAndLogicalNotSelectIEqualINotEqualUGreaterThanSGreaterThanUGreaterThanEqualSGreaterTha\
    nEqualULessThanSLessThanULessThanEqualSLessThanEqualFOrdEqualFUnordEqualFOrdNotEqualFUnordNotEqu\
    alFOrdLessThanFUnordLessThanFOrdGreaterThanFUnordGreaterThanFOrdLessThanEqualFUnordLessThanEqual\
    FOrdGreaterThanEqualFUnordGreaterThanEqualShiftRightLogicalShiftRightArithmeticShiftLeftLogicalB\
    itwiseOrBitwiseXorBitwiseAndNotBitFieldInsertBitFieldSExtractBitFieldUExtractBitReverseBitCountD\
    PdxDPdyFwidthDPdxFineDPdyFineFwidthFineDPdxCoarseDPdyCoarseFwidthCoarseEmitVertexEndPrimitiveEmi\
    tStreamVertexEndStreamPrimitiveControlBarrierMemoryBarrierAtomicLoadAtomicStoreAtomicExchangeAto\
    micCompareExchangeAtomicCompareExchangeWeakAtomicIIncrementAtomicIDecrementAtomicIAddAtomicISubA\
    tomicSMinAtomicUMinAtomicSMaxAtomicUMaxAtomicAndAtomicOrAtomicXorPhiLoopMergeSelectionMergeLabel\
    BranchBranchConditionalSwitchKillReturnReturnValueUnreachableLifetimeStartLifetimeStopGroupAsync\
    CopyGroupWaitEventsGroupAllGroupAnyGroupBroadcastGroupIAddGroupFAddGroupFMinGroupUMinGroupSMinGr\
    oupFMaxGroupUMaxGroupSMaxReadPipeWritePipeReservedReadPipeReservedWritePipeReserveReadPipePacket\
    sReserveWritePipePacketsCommitReadPipeCommitWritePipeIsValidReserveIdGetNumPipePacketsGetMaxPipe\
    PacketsGroupReserveReadPipePacketsGroupReserveWritePipePacketsGroupCommitReadPipeGroupCommitWrit\
    ePipeEnqueueMarkerEnqueueKernelGetKernelNDrangeSubGroupCountGetKernelNDrangeMaxSubGroupSizeGetKe\
    rnelWorkGroupSizeGetKernelPreferredWorkGroupSizeMultipleRetainEventReleaseEventCreateUserEventIs\
    ValidEventSetUserEventStatusCaptureEventProfilingInfoGetDefaultQueueBuildNDRangeImageSparseSampl\
    eImplicitLodImageSparseSampleExplicitLodImageSparseSampleDrefImplicitLodImageSparseSampleDrefExp\
    licitLodImageSparseSampleProjImplicitLodImageSparseSampleProjExplicitLodImageSparseSampleProjDre\
    fImplicitLodImageSparseSampleProjDrefExplicitLodImageSparseFetchImageSparseGatherImageSparseDref\
    GatherImageSparseTexelsResidentNoLineAtomicFlagTestAndSetAtomicFlagClearImageSparseReadSizeOfTyp\
    ePipeStorageConstantPipeStorageCreatePipeFromPipeStorageGetKernelLocalSizeForSubgroupCountGetKer\
    nelMaxNumSubgroupsTypeNamedBarrierNamedBarrierInitializeMemoryNamedBarrierModuleProcessedExecuti\
    onModeIdDecorateIdSPV_GOOGLE_hlsl_functionality1GroupNonUniformElectGroupNonUniformAllGroupNonUn\
    iformAnyGroupNonUniformAllEqualGroupNonUniformBroadcastGroupNonUniformBroadcastFirstGroupNonUnif\
    ormBallotGroupNonUniformInverseBallotGroupNonUniformBallotBitExtractGroupNonUniformBallotBitCoun\
    tGroupNonUniformBallotFindLSBGroupNonUniformBallotFindMSBGroupNonUniformShuffleGroupNonUniformSh\
    uffleXorGroupNonUniformShuffleUpGroupNonUniformShuffleDownGroupNonUniformIAddGroupNonUniformFAdd\
    GroupNonUniformIMulGroupNonUniformFMulGroupNonUniformSMinGroupNonUniformUMinGroupNonUniformFMinG\
    roupNonUniformSMaxGroupNonUniformUMaxGroupNonUniformFMaxGroupNonUniformBitwiseAndGroupNonUniform\
    BitwiseOrGroupNonUniformBitwiseXorGroupNonUniformLogicalAndGroupNonUniformLogicalOrGroupNonUnifo\
    rmLogicalXorGroupNonUniformQuadBroadcastGroupNonUniformQuadSwapCopyLogicalPtrEqualPtrNotEqualPtr\
    DiffColorAttachmentReadEXTDepthAttachmentReadEXTStencilAttachmentReadEXTTypeTensorARMTensorReadA\
    RMTensorWriteARMTensorQuerySizeARMGraphConstantARMGraphEntryPointARMGraphARMGraphInputARMGraphSe\
    tOutputARMGraphEndARMTypeGraphARMBitcastExtractEXTTerminateInvocationSPV_KHR_terminate_invocatio\
    nTypeUntypedPointerKHRUntypedVariableKHRUntypedAccessChainKHRUntypedInBoundsAccessChainKHRSubgro\
    upBallotKHRSPV_KHR_shader_ballotSubgroupFirstInvocationKHRUntypedPtrAccessChainKHRUntypedInBound\
    sPtrAccessChainKHRUntypedArrayLengthKHRUntypedPrefetchKHRFmaKHRSubgroupAllKHRSPV_KHR_subgroup_vo\
    teSubgroupAnyKHRSubgroupAllEqualKHRGroupNonUniformRotateKHRSubgroupReadInvocationKHRExtInstWithF\
    orwardRefsKHRSPV_KHR_relaxed_extended_instructionUntypedGroupAsyncCopyKHRTraceRayKHRSPV_KHR_ray_\
    tracingExecuteCallableKHRConvertUToAccelerationStructureKHRSPV_KHR_ray_tracing SPV_KHR_ray_query\
    IgnoreIntersectionKHRTerminateRayKHRSDot SDotKHRSPV_KHR_integer_dot_productUDot UDotKHRSUDot SUD\
    otKHRSDotAccSat SDotAccSatKHRUDotAccSat UDotAccSatKHRSUDotAccSat SUDotAccSatKHRTypeCooperativeMa\
    trixKHRCooperativeMatrixLoadKHRCooperativeMatrixStoreKHRCooperativeMatrixMulAddKHRCooperativeMat\
    rixLengthKHRConstantCompositeReplicateEXTSpecConstantCompositeReplicateEXTCompositeConstructRepl\
    icateEXTTypeRayQueryKHRSPV_KHR_ray_queryRayQueryInitializeKHRRayQueryTerminateKHRRayQueryGenerat\
    eIntersectionKHRRayQueryConfirmIntersectionKHRRayQueryProceedKHRRayQueryGetIntersectionTypeKHRIm\
    ageSampleWeightedQCOMImageBoxFilterQCOMImageBlockMatchSSDQCOMImageBlockMatchSADQCOMBitCastArrayQ\
    COMImageBlockMatchWindowSSDQCOMImageBlockMatchWindowSADQCOMImageBlockMatchGatherSSDQCOMImageBloc\
    kMatchGatherSADQCOMCompositeConstructCoopMatQCOMCompositeExtractCoopMatQCOMExtractSubArrayQCOMIm\
    ageGatherQCOMGroupIAddNonUniformAMDSPV_AMD_shader_ballotGroupFAddNonUniformAMDGroupFMinNonUnifor\
    mAMDGroupUMinNonUniformAMDGroupSMinNonUniformAMDGroupFMaxNonUniformAMDGroupUMaxNonUniformAMDGrou\
    pSMaxNonUniformAMDFragmentMaskFetchAMDSPV_AMD_shader_fragment_maskFragmentFetchAMDReadClockKHRAl\
    locateNodePayloadsAMDXEnqueueNodePayloadsAMDXTypeNodePayloadArrayAMDXFinishWritingNodePayloadAMD\
    XNodePayloadArrayLengthAMDXIsNodePayloadValidAMDXConstantStringAMDXSpecConstantStringAMDXGroupNo\
    nUniformQuadAllKHRGroupNonUniformQuadAnyKHRTypeBufferEXTBufferPointerEXTAbortKHRUntypedImageTexe\
    lPointerEXTMemberDecorateIdEXTConstantSizeOfEXTConstantDataKHRSpecConstantDataKHRPoisonKHRFreeze\
    KHRHitObjectRecordHitMotionNVHitObjectRecordHitWithIndexMotionNVHitObjectRecordMissMotionNVHitOb\
    jectGetWorldToObjectNVHitObjectGetObjectToWorldNVHitObjectGetObjectRayDirectionNVHitObjectGetObj\
    ectRayOriginNVHitObjectTraceRayMotionNVHitObjectGetShaderRecordBufferHandleNVHitObjectGetShaderB\
    indingTableRecordIndexNVHitObjectRecordEmptyNVHitObjectTraceRayNVHitObjectRecordHitNVHitObjectRe\
    cordHitWithIndexNVHitObjectRecordMissNVHitObjectExecuteShaderNVHitObjectGetCurrentTimeNVHitObjec\
    tGetAttributesNVHitObjectGetHitKindNVHitObjectGetPrimitiveIndexNVHitObjectGetGeometryIndexNVHitO\
    bjectGetInstanceIdNVHitObjectGetInstanceCustomIndexNVHitObjectGetWorldRayDirectionNVHitObjectGet\
    WorldRayOriginNVHitObjectGetRayTMaxNVHitObjectGetRayTMinNVHitObjectIsEmptyNVHitObjectIsHitNVHitO\
    bjectIsMissNVReorderThreadWithHitObjectNVReorderThreadWithHintNVTypeHitObjectNVImageSampleFootpr\
    intNVSPV_NV_shader_image_footprintTypeVectorIdEXT TypeCooperativeVectorNVCooperativeVectorMatrix\
    MulNVCooperativeVectorOuterProductAccumulateNVCooperativeVectorReduceSumAccumulateNVCooperativeV\
    ectorMatrixMulAddNVCooperativeMatrixConvertNVEmitMeshTasksEXTSetMeshOutputsEXTGroupNonUniformPar\
    titionEXT GroupNonUniformPartitionNVWritePackedPrimitiveIndices4x8NVSPV_NV_mesh_shaderFetchMicro\
    TriangleVertexPositionNVFetchMicroTriangleVertexBarycentricNVCooperativeVectorLoadNVCooperativeV\
    ectorStoreNVHitObjectRecordFromQueryEXTHitObjectRecordMissEXTHitObjectRecordMissMotionEXTHitObje\
    ctGetIntersectionTriangleVertexPositionsEXTHitObjectGetRayFlagsEXTHitObjectSetShaderBindingTable\
    RecordIndexEXTHitObjectReorderExecuteShaderEXTHitObjectTraceReorderExecuteEXTHitObjectTraceMotio\
    nReorderExecuteEXTTypeHitObjectEXTReorderThreadWithHintEXTReorderThreadWithHitObjectEXTHitObject\
    TraceRayEXTHitObjectTraceRayMotionEXTHitObjectRecordEmptyEXTHitObjectExecuteShaderEXTHitObjectGe\
    tCurrentTimeEXTHitObjectGetAttributesEXTHitObjectGetHitKindEXTHitObjectGetPrimitiveIndexEXTHitOb\
    jectGetGeometryIndexEXTHitObjectGetInstanceIdEXTHitObjectGetInstanceCustomIndexEXTHitObjectGetOb\
    jectRayOriginEXTHitObjectGetObjectRayDirectionEXTHitObjectGetWorldRayDirectionEXTHitObjectGetWor\
    ldRayOriginEXTHitObjectGetObjectToWorldEXTHitObjectGetWorldToObjectEXTHitObjectGetRayTMaxEXTRepo\
    rtIntersectionKHR ReportIntersectionNVSPV_NV_ray_tracing SPV_KHR_ray_tracingIgnoreIntersectionNV\
    SPV_NV_ray_tracingTerminateRayNVTraceNVTraceMotionNVSPV_NV_ray_tracing_motion_blurTraceRayMotion\
    NVRayQueryGetIntersectionTriangleVertexPositionsKHRTypeAccelerationStructureKHR TypeAcceleration\
    StructureNVSPV_NV_ray_tracing SPV_KHR_ray_tracing SPV_KHR_ray_query SPV_NV_displacement_micromap\
    ExecuteCallableNVRayQueryGetIntersectionClusterIdNV RayQueryGetClusterIdNVHitObjectGetClusterIdN\
    VHitObjectGetRayTMinEXTHitObjectGetShaderBindingTableRecordIndexEXTHitObjectGetShaderRecordBuffe\
    rHandleEXTHitObjectIsEmptyEXTHitObjectIsHitEXTHitObjectIsMissEXTTypeCooperativeMatrixNVSPV_NV_co\
    operative_matrixCooperativeMatrixLoadNVCooperativeMatrixStoreNVCooperativeMatrixMulAddNVCooperat\
    iveMatrixLengthNVBeginInvocationInterlockEXTSPV_EXT_fragment_shader_interlockEndInvocationInterl\
    ockEXTCooperativeMatrixReduceNVCooperativeMatrixLoadTensorNVCooperativeMatrixStoreTensorNVCooper\
    ativeMatrixPerElementOpNVTypeTensorLayoutNVTypeTensorViewNVCreateTensorLayoutNVTensorLayoutSetDi\
    mensionNVTensorLayoutSetStrideNVTensorLayoutSliceNVTensorLayoutSetClampValueNVCreateTensorViewNV\
    TensorViewSetDimensionNVTensorViewSetStrideNVDemoteToHelperInvocation DemoteToHelperInvocationEX\
    TIsHelperInvocationEXTSPV_EXT_demote_to_helper_invocationTensorViewSetClipNVTensorLayoutSetBlock\
    SizeNVCooperativeMatrixTransposeNVConvertUToImageNVConvertUToSamplerNVConvertImageToUNVConvertSa\
    mplerToUNVConvertUToSampledImageNVConvertSampledImageToUNVSamplerImageAddressingModeNVRawAccessC\
    hainNVRayQueryGetIntersectionSpherePositionNVRayQueryGetIntersectionSphereRadiusNVRayQueryGetInt\
    ersectionLSSPositionsNVRayQueryGetIntersectionLSSRadiiNVRayQueryGetIntersectionLSSHitValueNVHitO\
    bjectGetSpherePositionNVHitObjectGetSphereRadiusNVHitObjectGetLSSPositionsNVHitObjectGetLSSRadii\
    NVHitObjectIsSphereHitNVHitObjectIsLSSHitNVRayQueryIsSphereHitNVRayQueryIsLSSHitNVSubgroupShuffl\
    eINTELSubgroupShuffleDownINTELSubgroupShuffleUpINTELSubgroupShuffleXorINTELSubgroupBlockReadINTE\
    LSubgroupBlockWriteINTELSubgroupImageBlockReadINTELSubgroupImageBlockWriteINTELSubgroupImageMedi\
    aBlockReadINTELSubgroupImageMediaBlockWriteINTELUCountLeadingZerosINTELUCountTrailingZerosINTELA\
    bsISubINTELAbsUSubINTELIAddSatINTELUAddSatINTELIAverageINTELUAverageINTELIAverageRoundedINTELUAv\
    erageRoundedINTELISubSatINTELUSubSatINTELIMul32x16INTELUMul32x16INTELConstantFunctionPointerINTE\
    LSPV_INTEL_function_pointersFunctionPointerCallINTELAsmTargetINTELAsmINTELAsmCallINTELAtomicFMin\
    EXTAtomicFMaxEXTAssumeTrueKHRSPV_KHR_expect_assumeExpectKHRDecorateString DecorateStringGOOGLESP\
    V_GOOGLE_decorate_string SPV_GOOGLE_hlsl_functionality1MemberDecorateString MemberDecorateString\
    GOOGLEVmeImageINTELTypeVmeImageINTELTypeAvcImePayloadINTELTypeAvcRefPayloadINTELTypeAvcSicPayloa\
    dINTELTypeAvcMcePayloadINTELTypeAvcMceResultINTELTypeAvcImeResultINTELTypeAvcImeResultSingleRefe\
    renceStreamoutINTELTypeAvcImeResultDualReferenceStreamoutINTELTypeAvcImeSingleReferenceStreaminI\
    NTELTypeAvcImeDualReferenceStreaminINTELTypeAvcRefResultINTELTypeAvcSicResultINTELSubgroupAvcMce\
    GetDefaultInterBaseMultiReferencePenaltyINTELSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTE\
    LSubgroupAvcMceGetDefaultInterShapePenaltyINTELSubgroupAvcMceSetInterShapePenaltyINTELSubgroupAv\
    cMceGetDefaultInterDirectionPenaltyINTELSubgroupAvcMceSetInterDirectionPenaltyINTELSubgroupAvcMc\
    eGetDefaultIntraLumaShapePenaltyINTELSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTELSubg\
    roupAvcMceGetDefaultHighPenaltyCostTableINTELSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL\
    SubgroupAvcMceGetDefaultLowPenaltyCostTableINTELSubgroupAvcMceSetMotionVectorCostFunctionINTELSu\
    bgroupAvcMceGetDefaultIntraLumaModePenaltyINTELSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTE\
    LSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTELSubgroupAvcMceSetAcOnlyHaarINTELSubgroup\
    AvcMceSetSourceInterlacedFieldPolarityINTELSubgroupAvcMceSetSingleReferenceInterlacedFieldPolari\
    tyINTELSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTELSubgroupAvcMceConvertToImePay\
    loadINTELSubgroupAvcMceConvertToImeResultINTELSubgroupAvcMceConvertToRefPayloadINTELSubgroupAvcM\
    ceConvertToRefResultINTELSubgroupAvcMceConvertToSicPayloadINTELSubgroupAvcMceConvertToSicResultI\
    NTELSubgroupAvcMceGetMotionVectorsINTELSubgroupAvcMceGetInterDistortionsINTELSubgroupAvcMceGetBe\
    stInterDistortionsINTELSubgroupAvcMceGetInterMajorShapeINTELSubgroupAvcMceGetInterMinorShapeINTE\
    LSubgroupAvcMceGetInterDirectionsINTELSubgroupAvcMceGetInterMotionVectorCountINTELSubgroupAvcMce\
    GetInterReferenceIdsINTELSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTELSubgroupAv\
    cImeInitializeINTELSubgroupAvcImeSetSingleReferenceINTELSubgroupAvcImeSetDualReferenceINTELSubgr\
    oupAvcImeRefWindowSizeINTELSubgroupAvcImeAdjustRefOffsetINTELSubgroupAvcImeConvertToMcePayloadIN\
    TELSubgroupAvcImeSetMaxMotionVectorCountINTELSubgroupAvcImeSetUnidirectionalMixDisableINTELSubgr\
    oupAvcImeSetEarlySearchTerminationThresholdINTELSubgroupAvcImeSetWeightedSadINTELSubgroupAvcImeE\
    valuateWithSingleReferenceINTELSubgroupAvcImeEvaluateWithDualReferenceINTELSubgroupAvcImeEvaluat\
    eWithSingleReferenceStreaminINTELSubgroupAvcImeEvaluateWithDualReferenceStreaminINTELSubgroupAvc\
    ImeEvaluateWithSingleReferenceStreamoutINTELSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTE\
    LSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTELSubgroupAvcImeEvaluateWithDualReferenc\
    eStreaminoutINTELSubgroupAvcImeConvertToMceResultINTELSubgroupAvcImeGetSingleReferenceStreaminIN\
    TELSubgroupAvcImeGetDualReferenceStreaminINTELSubgroupAvcImeStripSingleReferenceStreamoutINTELSu\
    bgroupAvcImeStripDualReferenceStreamoutINTELSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeM\
    otionVectorsINTELSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTELSubgroupAvcI\
    meGetStreamoutSingleReferenceMajorShapeReferenceIdsINTELSubgroupAvcImeGetStreamoutDualReferenceM\
    ajorShapeMotionVectorsINTELSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTELSubg\
    roupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTELSubgroupAvcImeGetBorderReachedINTE\
    LSubgroupAvcImeGetTruncatedSearchIndicationINTELSubgroupAvcImeGetUnidirectionalEarlySearchTermin\
    ationINTELSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTELSubgroupAvcImeGetWeightingPat\
    ternMinimumDistortionINTELSubgroupAvcFmeInitializeINTELSubgroupAvcBmeInitializeINTELSubgroupAvcR\
    efConvertToMcePayloadINTELSubgroupAvcRefSetBidirectionalMixDisableINTELSubgroupAvcRefSetBilinear\
    FilterEnableINTELSubgroupAvcRefEvaluateWithSingleReferenceINTELSubgroupAvcRefEvaluateWithDualRef\
    erenceINTELSubgroupAvcRefEvaluateWithMultiReferenceINTELSubgroupAvcRefEvaluateWithMultiReference\
    InterlacedINTELSubgroupAvcRefConvertToMceResultINTELSubgroupAvcSicInitializeINTELSubgroupAvcSicC\
    onfigureSkcINTELSubgroupAvcSicConfigureIpeLumaINTELSubgroupAvcSicConfigureIpeLumaChromaINTELSubg\
    roupAvcSicGetMotionVectorMaskINTELSubgroupAvcSicConvertToMcePayloadINTELSubgroupAvcSicSetIntraLu\
    maShapePenaltyINTELSubgroupAvcSicSetIntraLumaModeCostFunctionINTELSubgroupAvcSicSetIntraChromaMo\
    deCostFunctionINTELSubgroupAvcSicSetBilinearFilterEnableINTELSubgroupAvcSicSetSkcForwardTransfor\
    mEnableINTELSubgroupAvcSicSetBlockBasedRawSkipSadINTELSubgroupAvcSicEvaluateIpeINTELSubgroupAvcS\
    icEvaluateWithSingleReferenceINTELSubgroupAvcSicEvaluateWithDualReferenceINTELSubgroupAvcSicEval\
    uateWithMultiReferenceINTELSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTELSubgroupAvcSic\
    ConvertToMceResultINTELSubgroupAvcSicGetIpeLumaShapeINTELSubgroupAvcSicGetBestIpeLumaDistortionI\
    NTELSubgroupAvcSicGetBestIpeChromaDistortionINTELSubgroupAvcSicGetPackedIpeLumaModesINTELSubgrou\
    pAvcSicGetIpeChromaModeINTELSubgroupAvcSicGetPackedSkcLumaCountThresholdINTELSubgroupAvcSicGetPa\
    ckedSkcLumaSumThresholdINTELSubgroupAvcSicGetInterRawSadsINTELVariableLengthArrayINTELSaveMemory\
    INTELRestoreMemoryINTELArbitraryFloatSinCosPiALTERA ArbitraryFloatSinCosPiINTELArbitraryFloatCas\
    tALTERA ArbitraryFloatCastINTELArbitraryFloatCastFromIntALTERA ArbitraryFloatCastFromIntINTELArb\
    itraryFloatCastToIntALTERA ArbitraryFloatCastToIntINTELArbitraryFloatAddALTERA ArbitraryFloatAdd\
    INTELArbitraryFloatSubALTERA ArbitraryFloatSubINTELArbitraryFloatMulALTERA ArbitraryFloatMulINTE\
    LArbitraryFloatDivALTERA ArbitraryFloatDivINTELArbitraryFloatGTALTERA ArbitraryFloatGTINTELArbit\
    raryFloatGEALTERA ArbitraryFloatGEINTELArbitraryFloatLTALTERA ArbitraryFloatLTINTELArbitraryFloa\
    tLEALTERA ArbitraryFloatLEINTELArbitraryFloatEQALTERA ArbitraryFloatEQINTELArbitraryFloatRecipAL\
    TERA ArbitraryFloatRecipINTELArbitraryFloatRSqrtALTERA ArbitraryFloatRSqrtINTELArbitraryFloatCbr\
    tALTERA ArbitraryFloatCbrtINTELArbitraryFloatHypotALTERA ArbitraryFloatHypotINTELArbitraryFloatS\
    qrtALTERA ArbitraryFloatSqrtINTELArbitraryFloatLogINTELArbitraryFloatLog2INTELArbitraryFloatLog1\
    0INTELArbitraryFloatLog1pINTELArbitraryFloatExpINTELArbitraryFloatExp2INTELArbitraryFloatExp10IN\
    TELArbitraryFloatExpm1INTELArbitraryFloatSinINTELArbitraryFloatCosINTELArbitraryFloatSinCosINTEL\
    ArbitraryFloatSinPiINTELArbitraryFloatCosPiINTELArbitraryFloatASinINTELArbitraryFloatASinPiINTEL\
    ArbitraryFloatACosINTELArbitraryFloatACosPiINTELArbitraryFloatATanINTELArbitraryFloatATanPiINTEL\
    ArbitraryFloatATan2INTELArbitraryFloatPowINTELArbitraryFloatPowRINTELArbitraryFloatPowNINTELLoop\
    ControlINTELSPV_INTEL_unstructured_loop_controlsAliasDomainDeclINTELSPV_INTEL_memory_access_alia\
    singAliasScopeDeclINTELAliasScopeListDeclINTELFixedSqrtALTERA FixedSqrtINTELFixedRecipALTERA Fix\
    edRecipINTELFixedRsqrtALTERA FixedRsqrtINTELFixedSinALTERA FixedSinINTELFixedCosALTERA FixedCosI\
    NTELFixedSinCosALTERA FixedSinCosINTELFixedSinPiALTERA FixedSinPiINTELFixedCosPiALTERA FixedCosP\
    iINTELFixedSinCosPiALTERA FixedSinCosPiINTELFixedLogALTERA FixedLogINTELFixedExpALTERA FixedExpI\
    NTELPtrCastToCrossWorkgroupALTERA PtrCastToCrossWorkgroupINTELCrossWorkgroupCastToPtrALTERA Cros\
    sWorkgroupCastToPtrINTELReadPipeBlockingALTERA ReadPipeBlockingINTELWritePipeBlockingALTERA Writ\
    ePipeBlockingINTELFPGARegALTERA FPGARegINTELRayQueryGetRayTMinKHRRayQueryGetRayFlagsKHRRayQueryG\
    etIntersectionTKHRRayQueryGetIntersectionInstanceCustomIndexKHRRayQueryGetIntersectionInstanceId\
    KHRRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHRRayQueryGetIntersectionGeomet\
    ryIndexKHRRayQueryGetIntersectionPrimitiveIndexKHRRayQueryGetIntersectionBarycentricsKHRRayQuery\
    GetIntersectionFrontFaceKHRRayQueryGetIntersectionCandidateAABBOpaqueKHRRayQueryGetIntersectionO\
    bjectRayDirectionKHRRayQueryGetIntersectionObjectRayOriginKHRRayQueryGetWorldRayDirectionKHRRayQ\
    ueryGetWorldRayOriginKHRRayQueryGetIntersectionObjectToWorldKHRRayQueryGetIntersectionWorldToObj\
    ectKHRAtomicFAddEXTSPV_EXT_shader_atomic_float_addTypeBufferSurfaceINTELTypeStructContinuedINTEL\
    ConstantCompositeContinuedINTELSpecConstantCompositeContinuedINTELCompositeConstructContinuedINT\
    ELConvertFToBF16INTELConvertBF16ToFINTELControlBarrierArriveEXT ControlBarrierArriveINTELControl\
    BarrierWaitEXT ControlBarrierWaitINTELArithmeticFenceEXTTaskSequenceCreateALTERA TaskSequenceCre\
    ateINTELTaskSequenceAsyncALTERA TaskSequenceAsyncINTELTaskSequenceGetALTERA TaskSequenceGetINTEL\
    TaskSequenceReleaseALTERA TaskSequenceReleaseINTELTypeTaskSequenceALTERA TypeTaskSequenceINTELSu\
    bgroupBlockPrefetchINTELSubgroup2DBlockLoadINTELSubgroup2DBlockLoadTransformINTELSubgroup2DBlock\
    LoadTransposeINTELSubgroup2DBlockPrefetchINTELSubgroup2DBlockStoreINTELSubgroupMatrixMultiplyAcc\
    umulateINTELBitwiseFunctionINTELUntypedVariableLengthArrayINTELConditionalExtensionINTELConditio\
    nalEntryPointINTELConditionalCapabilityINTELSpecConstantTargetINTELSpecConstantArchitectureINTEL\
    SpecConstantCapabilitiesINTELConditionalCopyObjectINTELPredicatedLoadINTELPredicatedStoreINTELGr\
    oupIMulKHRGroupFMulKHRGroupBitwiseAndKHRGroupBitwiseOrKHRGroupBitwiseXorKHRGroupLogicalAndKHRGro\
    upLogicalOrKHRGroupLogicalXorKHRRoundFToTF32INTELMaskedGatherINTELMaskedScatterINTELConvertHandl\
    eToImageINTELConvertHandleToSamplerINTELConvertHandleToSampledImageINTELFDot2MixAcc32VALVEFDot2M\
    ixAcc16VALVEFDot4MixAcc32VALVENoneBiasLodGradConstOffsetOffsetConstOffsetsSampleMinLodMakeTexelA\
    vailable MakeTexelAvailableKHRSPV_KHR_vulkan_memory_modelMakeTexelVisible MakeTexelVisibleKHRNon\
    PrivateTexel NonPrivateTexelKHRVolatileTexel VolatileTexelKHRSignExtendZeroExtendNontemporalOffs\
    etsImageOperandsNotNaNNotInfNSZAllowRecipFastAllowContract AllowContractFastINTELAllowReassoc Al\
    lowReassocINTELAllowTransformFPFastMathModeFlattenDontFlattenSelectionControlUnrollDontUnrollDep\
    endencyInfiniteDependencyLengthMinIterationsMaxIterationsIterationMultiplePeelCountPartialCountI\
    nitiationIntervalALTERA InitiationIntervalINTELMaxConcurrencyALTERA MaxConcurrencyINTELDependenc\
    yArrayALTERA DependencyArrayINTELPipelineEnableALTERA PipelineEnableINTELLoopCoalesceALTERA Loop\
    CoalesceINTELMaxInterleavingALTERA MaxInterleavingINTELSpeculatedIterationsALTERA SpeculatedIter\
    ationsINTELNoFusionALTERA NoFusionINTELLoopCountALTERA LoopCountINTELMaxReinvocationDelayALTERA \
    MaxReinvocationDelayINTELMultipleWaitQueuesQCOMLoopControlInlineDontInlinePureConstOptNoneEXT Op\
    tNoneINTELFunctionControlRelaxed NoneAcquireReleaseAcquireReleaseSequentiallyConsistentUniformMe\
    morySubgroupMemoryWorkgroupMemoryCrossWorkgroupMemoryAtomicCounterMemoryImageMemoryOutputMemory \
    OutputMemoryKHRMakeAvailable MakeAvailableKHRMakeVisible MakeVisibleKHRVolatileMemorySemanticsAl\
    ignedMakePointerAvailable MakePointerAvailableKHRMakePointerVisible MakePointerVisibleKHRNonPriv\
    atePointer NonPrivatePointerKHRAliasScopeINTELMaskNoAliasINTELMaskMemoryAccessCmdExecTimeKernelP\
    rofilingInfoNoneKHROpaqueKHRNoOpaqueKHRTerminateOnFirstHitKHRSkipClosestHitShaderKHRCullBackFaci\
    ngTrianglesKHRCullFrontFacingTrianglesKHRCullOpaqueKHRCullNoOpaqueKHRSkipTrianglesKHR SkipBuilti\
    nPrimitivesNVSkipAABBsKHRForceOpacityMicromap2StateKHR ForceOpacityMicromap2StateEXTRayFlagsVert\
    ical2PixelsVertical4PixelsHorizontal2PixelsHorizontal4PixelsFragmentShadingRateRobustnessPerComp\
    onentNVRobustnessPerElementNVRawAccessChainOperandsUnknownESSLGLSLOpenCL_COpenCL_CPPHLSLCPP_for_\
    OpenCLSYCLHERO_CNZSLWGSLSlangZigRustPredApilaJaiSourceLanguageVertexTessellationControlTessellat\
    ionEvaluationGeometryFragmentGLComputeKernelTaskNVMeshNVRayGenerationKHR RayGenerationNVIntersec\
    tionKHR IntersectionNVAnyHitKHR AnyHitNVClosestHitKHR ClosestHitNVMissKHR MissNVCallableKHR Call\
    ableNVTaskEXTMeshEXTExecutionModelLogicalPhysical32Physical64PhysicalStorageBuffer64 PhysicalSto\
    rageBuffer64EXTSPV_EXT_physical_storage_buffer SPV_KHR_physical_storage_bufferAddressingModelSim\
    pleGLSL450OpenCLVulkan VulkanKHRInvocationsSpacingEqualSpacingFractionalEvenSpacingFractionalOdd\
    VertexOrderCwVertexOrderCcwPixelCenterIntegerOriginUpperLeftOriginLowerLeftEarlyFragmentTestsPoi\
    ntModeXfbDepthReplacingDepthGreaterDepthLessDepthUnchangedLocalSizeLocalSizeHintInputPointsInput\
    LinesInputLinesAdjacencyTrianglesInputTrianglesAdjacencyQuadsIsolinesOutputVerticesOutputPointsO\
    utputLineStripOutputTriangleStripVecTypeHintContractionOffInitializerFinalizerSubgroupSizeSubgro\
    upsPerWorkgroupSubgroupsPerWorkgroupIdLocalSizeIdLocalSizeHintIdNonCoherentColorAttachmentReadEX\
    TNonCoherentDepthAttachmentReadEXTNonCoherentStencilAttachmentReadEXTSubgroupUniformControlFlowK\
    HRSPV_KHR_subgroup_uniform_control_flowPostDepthCoverageSPV_KHR_post_depth_coverageDenormPreserv\
    eSPV_KHR_float_controlsDenormFlushToZeroSignedZeroInfNanPreserveRoundingModeRTERoundingModeRTZNo\
    nCoherentTileAttachmentReadQCOMTileShadingRateQCOMEarlyAndLateFragmentTestsAMDSPV_AMD_shader_ear\
    ly_and_late_fragment_testsStencilRefReplacingEXTSPV_EXT_shader_stencil_exportCoalescingAMDXIsApi\
    EntryAMDXMaxNodeRecursionAMDXStaticNumWorkgroupsAMDXShaderIndexAMDXMaxNumWorkgroupsAMDXStencilRe\
    fUnchangedFrontAMDSPV_AMD_shader_early_and_late_fragment_tests SPV_EXT_shader_stencil_exportSten\
    cilRefGreaterFrontAMDStencilRefLessFrontAMDStencilRefUnchangedBackAMDStencilRefGreaterBackAMDSte\
    ncilRefLessBackAMDQuadDerivativesKHRRequireFullQuadsKHRSharesInputWithAMDXArithmeticPoisonKHROut\
    putLinesEXT OutputLinesNVSPV_NV_mesh_shader SPV_EXT_mesh_shaderOutputPrimitivesEXT OutputPrimiti\
    vesNVDerivativeGroupQuadsKHR DerivativeGroupQuadsNVSPV_NV_compute_shader_derivatives SPV_KHR_com\
    pute_shader_derivativesDerivativeGroupLinearKHR DerivativeGroupLinearNVOutputTrianglesEXT Output\
    TrianglesNVPixelInterlockOrderedEXTPixelInterlockUnorderedEXTSampleInterlockOrderedEXTSampleInte\
    rlockUnorderedEXTShadingRateInterlockOrderedEXTShadingRateInterlockUnorderedEXTShader64BitIndexi\
    ngEXTSharedLocalMemorySizeINTELRoundingModeRTPINTELRoundingModeRTNINTELFloatingPointModeALTINTEL\
    FloatingPointModeIEEEINTELMaxWorkgroupSizeINTELSPV_INTEL_kernel_attributesMaxWorkDimINTELNoGloba\
    lOffsetINTELNumSIMDWorkitemsINTELSchedulerTargetFmaxMhzINTELMaximallyReconvergesKHRSPV_KHR_maxim\
    al_reconvergenceFPFastMathDefaultOpacityMicromapIdKHRStreamingInterfaceINTELRegisterMapInterface\
    INTELNamedBarrierCountINTELMaximumRegistersINTELMaximumRegistersIdINTELNamedMaximumRegistersINTE\
    LUniformConstantInputUniformOutputWorkgroupCrossWorkgroupPrivateGenericPushConstantAtomicCounter\
    StorageBufferSPV_KHR_storage_buffer_storage_class SPV_KHR_variable_pointersTileImageEXTTileAttac\
    hmentQCOMNodePayloadAMDXCallableDataKHR CallableDataNVIncomingCallableDataKHR IncomingCallableDa\
    taNVRayPayloadKHR RayPayloadNVHitAttributeKHR HitAttributeNVIncomingRayPayloadKHR IncomingRayPay\
    loadNVShaderRecordBufferKHR ShaderRecordBufferNVPhysicalStorageBuffer PhysicalStorageBufferEXTHi\
    tObjectAttributeNVTaskPayloadWorkgroupEXTSPV_EXT_mesh_shaderHitObjectAttributeEXTCodeSectionINTE\
    LDeviceOnlyALTERA DeviceOnlyINTELHostOnlyALTERA HostOnlyINTELStorageClass1D2D3DCubeRectBufferSub\
    passDataTileImageDataEXTDimClampToEdgeClampRepeatRepeatMirroredSamplerAddressingModeNearestLinea\
    rSamplerFilterModeRgba32fRgba16fR32fRgba8Rgba8SnormRg32fRg16fR11fG11fB10fR16fRgba16Rgb10A2Rg16Rg\
    8R16R8Rgba16SnormRg16SnormRg8SnormR16SnormR8SnormRgba32iRgba16iRgba8iR32iRg32iRg16iRg8iR16iR8iRg\
    ba32uiRgba16uiRgba8uiR32uiRgb10a2uiRg32uiRg16uiRg8uiR16uiR8uiR64uiR64iImageFormatRARGRARGBRGBABG\
    RAARGBIntensityLuminanceRxRGxRGBxDepthDepthStencilsRGBsRGBxsRGBAsBGRAABGRImageChannelOrderSnormI\
    nt8SnormInt16UnormInt8UnormInt16UnormShort565UnormShort555UnormInt101010SignedInt8SignedInt16Sig\
    nedInt32UnsignedInt8UnsignedInt16UnsignedInt32HalfFloatFloatUnormInt24UnormInt101010_2UnormInt10\
    X6EXTUnsignedIntRaw10EXTUnsignedIntRaw12EXTUnormInt2_101010EXTUnsignedInt10X6EXTUnsignedInt12X4E\
    XTUnsignedInt14X2EXTUnormInt12X4EXTUnormInt14X2EXTImageChannelDataTypeRTERTZRTPRTNFPRoundingMode\
    PreserveFlushToZeroFPDenormModeTRNTRN_ZERORNDRND_ZERORND_INFRND_MIN_INFRND_CONVRND_CONV_ODDQuant\
    izationModesIEEEALTFPOperationModeWRAPSATSAT_ZEROSAT_SYMOverflowModesExportImportLinkOnceODRSPV_\
    KHR_linkonce_odrWeakAMDLinkageTypeReadOnlyWriteOnlyReadWriteAccessQualifierNoneINTELReadINTELWri\
    teINTELReadWriteINTELHostAccessQualifierZextSextByValSretNoAliasNoCaptureNoWriteNoReadWriteRunti\
    meAlignedALTERA RuntimeAlignedINTELFunctionParameterAttributeRelaxedPrecisionSpecIdBlockBufferBl\
    ockRowMajorColMajorArrayStrideMatrixStrideGLSLSharedGLSLPackedCPackedBuiltInNoPerspectiveFlatPat\
    chCentroidInvariantRestrictAliasedCoherentNonWritableNonReadableUniformIdSaturatedConversionStre\
    amLocationComponentIndexBindingDescriptorSetXfbBufferXfbStrideFuncParamAttrLinkageAttributesNoCo\
    ntractionInputAttachmentIndexAlignmentMaxByteOffsetAlignmentIdMaxByteOffsetIdSaturatedToLargestF\
    loat8NormalConversionEXTNoSignedWrapSPV_KHR_no_integer_wrap_decorationNoUnsignedWrapWeightTextur\
    eQCOMSPV_QCOM_image_processingBlockMatchTextureQCOMBlockMatchSamplerQCOMSPV_QCOM_image_processin\
    g2ExplicitInterpAMDSPV_AMD_shader_explicit_vertex_parameterNodeSharesPayloadLimitsWithAMDXNodeMa\
    xPayloadsAMDXTrackFinishWritingAMDXPayloadNodeNameAMDXPayloadNodeBaseIndexAMDXPayloadNodeSparseA\
    rrayAMDXPayloadNodeArraySizeAMDXPayloadDispatchIndirectAMDXArrayStrideIdEXTOffsetIdEXTUTFEncoded\
    KHROverrideCoverageNVSPV_NV_sample_mask_override_coveragePassthroughNVSPV_NV_geometry_shader_pas\
    sthroughViewportRelativeNVSecondaryViewportRelativeNVSPV_NV_stereo_view_renderingPerPrimitiveEXT \
    PerPrimitiveNVPerViewNVPerTaskNVPerVertexKHR PerVertexNVSPV_NV_fragment_shader_barycentric SPV_K\
    HR_fragment_shader_barycentricNonUniform NonUniformEXTSPV_EXT_descriptor_indexingRestrictPointer \
    RestrictPointerEXTAliasedPointer AliasedPointerEXTMemberOffsetNVHitObjectShaderRecordBufferNVHit\
    ObjectShaderRecordBufferEXTBankNVBindlessSamplerNVBindlessImageNVBoundSamplerNVBoundImageNVSIMTC\
    allINTELReferencedIndirectlyINTELClobberINTELSideEffectsINTELVectorComputeVariableINTELFuncParam\
    IOKindINTELVectorComputeFunctionINTELStackCallINTELGlobalVariableOffsetINTELCounterBuffer HlslCo\
    unterBufferGOOGLEUserSemantic HlslSemanticGOOGLEUserTypeGOOGLESPV_GOOGLE_user_typeFunctionRoundi\
    ngModeINTELFunctionDenormModeINTELRegisterALTERA RegisterINTELMemoryALTERA MemoryINTELNumbanksAL\
    TERA NumbanksINTELBankwidthALTERA BankwidthINTELMaxPrivateCopiesALTERA MaxPrivateCopiesINTELSing\
    lepumpALTERA SinglepumpINTELDoublepumpALTERA DoublepumpINTELMaxReplicatesALTERA MaxReplicatesINT\
    ELSimpleDualPortALTERA SimpleDualPortINTELMergeALTERA MergeINTELBankBitsALTERA BankBitsINTELForc\
    ePow2DepthALTERA ForcePow2DepthINTELStridesizeALTERA StridesizeINTELWordsizeALTERA WordsizeINTEL\
    TrueDualPortALTERA TrueDualPortINTELBurstCoalesceALTERA BurstCoalesceINTELCacheSizeALTERA CacheS\
    izeINTELDontStaticallyCoalesceALTERA DontStaticallyCoalesceINTELPrefetchALTERA PrefetchINTELStal\
    lEnableALTERA StallEnableINTELFuseLoopsInFunctionALTERA FuseLoopsInFunctionINTELMathOpDSPModeALT\
    ERA MathOpDSPModeINTELAliasScopeINTELNoAliasINTELBufferLocationALTERA BufferLocationINTELIOPipeS\
    torageALTERA IOPipeStorageINTELFunctionFloatingPointModeINTELSingleElementVectorINTELVectorCompu\
    teCallableFunctionINTELMediaBlockIOINTELStallFreeALTERA StallFreeINTELFPMaxErrorDecorationINTELL\
    atencyControlLabelALTERA LatencyControlLabelINTELLatencyControlConstraintALTERA LatencyControlCo\
    nstraintINTELConduitKernelArgumentALTERA ConduitKernelArgumentINTELRegisterMapKernelArgumentALTE\
    RA RegisterMapKernelArgumentINTELMMHostInterfaceAddressWidthALTERA MMHostInterfaceAddressWidthIN\
    TELMMHostInterfaceDataWidthALTERA MMHostInterfaceDataWidthINTELMMHostInterfaceLatencyALTERA MMHo\
    stInterfaceLatencyINTELMMHostInterfaceReadWriteModeALTERA MMHostInterfaceReadWriteModeINTELMMHos\
    tInterfaceMaxBurstALTERA MMHostInterfaceMaxBurstINTELMMHostInterfaceWaitRequestALTERA MMHostInte\
    rfaceWaitRequestINTELStableKernelArgumentALTERA StableKernelArgumentINTELHostAccessINTELInitMode\
    ALTERA InitModeINTELImplementInRegisterMapALTERA ImplementInRegisterMapINTELConditionalINTELCach\
    eControlLoadINTELCacheControlStoreINTELIntrinsicSAMSUNGDecorationPositionPointSizeClipDistanceCu\
    llDistanceVertexIdInstanceIdPrimitiveIdInvocationIdLayerViewportIndexTessLevelOuterTessLevelInne\
    rTessCoordPatchVerticesFragCoordPointCoordFrontFacingSampleIdSamplePositionSampleMaskFragDepthHe\
    lperInvocationNumWorkgroupsWorkgroupSizeWorkgroupIdLocalInvocationIdGlobalInvocationIdLocalInvoc\
    ationIndexWorkDimGlobalSizeEnqueuedWorkgroupSizeGlobalOffsetGlobalLinearIdSubgroupMaxSizeNumSubg\
    roupsNumEnqueuedSubgroupsSubgroupIdSubgroupLocalInvocationIdVertexIndexInstanceIndexCoreIDARMCor\
    eCountARMCoreMaxIDARMWarpIDARMWarpMaxIDARMSubgroupEqMask SubgroupEqMaskKHRSubgroupGeMask Subgrou\
    pGeMaskKHRSubgroupGtMask SubgroupGtMaskKHRSubgroupLeMask SubgroupLeMaskKHRSubgroupLtMask Subgrou\
    pLtMaskKHRBaseVertexSPV_KHR_shader_draw_parametersBaseInstanceDrawIndexSPV_KHR_shader_draw_param\
    eters SPV_NV_mesh_shader SPV_EXT_mesh_shaderPrimitiveShadingRateKHRSPV_KHR_fragment_shading_rate\
    DeviceIndexSPV_KHR_device_groupViewIndexSPV_KHR_multiviewShadingRateKHRTileOffsetQCOMTileDimensi\
    onQCOMTileApronSizeQCOMBaryCoordNoPerspAMDBaryCoordNoPerspCentroidAMDBaryCoordNoPerspSampleAMDBa\
    ryCoordSmoothAMDBaryCoordSmoothCentroidAMDBaryCoordSmoothSampleAMDBaryCoordPullModelAMDFragStenc\
    ilRefEXTRemainingRecursionLevelsAMDXSamplerHeapEXTResourceHeapEXTViewportMaskNVSPV_NV_viewport_a\
    rray2 SPV_NV_mesh_shaderSecondaryPositionNVSecondaryViewportMaskNVPositionPerViewNVSPV_NVX_multi\
    view_per_view_attributes SPV_NV_mesh_shaderViewportMaskPerViewNVFullyCoveredEXTSPV_EXT_fragment_\
    fully_coveredTaskCountNVPrimitiveCountNVPrimitiveIndicesNVClipDistancePerViewNVCullDistancePerVi\
    ewNVLayerPerViewNVMeshViewCountNVMeshViewIndicesNVBaryCoordKHR BaryCoordNVBaryCoordNoPerspKHR Ba\
    ryCoordNoPerspNVFragSizeEXT FragmentSizeNVSPV_EXT_fragment_invocation_density SPV_NV_shading_rat\
    eFragInvocationCountEXT InvocationsPerPixelNVPrimitivePointIndicesEXTPrimitiveLineIndicesEXTPrim\
    itiveTriangleIndicesEXTCullPrimitiveEXTLaunchIdKHR LaunchIdNVLaunchSizeKHR LaunchSizeNVWorldRayO\
    riginKHR WorldRayOriginNVWorldRayDirectionKHR WorldRayDirectionNVObjectRayOriginKHR ObjectRayOri\
    ginNVObjectRayDirectionKHR ObjectRayDirectionNVRayTminKHR RayTminNVRayTmaxKHR RayTmaxNVInstanceC\
    ustomIndexKHR InstanceCustomIndexNVObjectToWorldKHR ObjectToWorldNVWorldToObjectKHR WorldToObjec\
    tNVHitTNVHitKindKHR HitKindNVCurrentRayTimeNVHitTriangleVertexPositionsKHRHitMicroTriangleVertex\
    PositionsNVHitMicroTriangleVertexBarycentricsNVIncomingRayFlagsKHR IncomingRayFlagsNVRayGeometry\
    IndexKHRHitIsSphereNVSPV_NV_linear_swept_spheresHitIsLSSNVHitSpherePositionNVWarpsPerSMNVSPV_NV_\
    shader_sm_builtinsSMCountNVWarpIDNVSMIDNVHitLSSPositionsNVHitKindFrontFacingMicroTriangleNVHitKi\
    ndBackFacingMicroTriangleNVHitSphereRadiusNVHitLSSRadiiNVClusterIDNVSPV_NV_cluster_acceleration_\
    structureCullMaskKHRSPV_KHR_ray_cull_maskCrossDeviceDeviceSubgroupInvocationQueueFamily QueueFam\
    ilyKHRShaderCallKHRScopeReduceInclusiveScanExclusiveScanClusteredReducePartitionedReduceEXT Part\
    itionedReduceNVPartitionedInclusiveScanEXT PartitionedInclusiveScanNVPartitionedExclusiveScanEXT \
    PartitionedExclusiveScanNVGroupOperationNoWaitWaitKernelWaitWorkGroupKernelEnqueueFlagsMatrixSha\
    derTessellationAddressesLinkageVector16Float16BufferFloat16Float64Int64Int64AtomicsImageBasicIma\
    geReadWriteImageMipmapPipesGroupsDeviceEnqueueLiteralSamplerAtomicStorageInt16TessellationPointS\
    izeGeometryPointSizeImageGatherExtendedStorageImageMultisampleUniformBufferArrayDynamicIndexingS\
    ampledImageArrayDynamicIndexingStorageBufferArrayDynamicIndexingStorageImageArrayDynamicIndexing\
    ImageCubeArraySampleRateShadingImageRectSampledRectGenericPointerInt8InputAttachmentSparseReside\
    ncySampled1DImage1DSampledCubeArraySampledBufferImageBufferImageMSArrayStorageImageExtendedForma\
    tsImageQueryDerivativeControlInterpolationFunctionTransformFeedbackGeometryStreamsStorageImageRe\
    adWithoutFormatStorageImageWriteWithoutFormatMultiViewportSubgroupDispatchNamedBarrierPipeStorag\
    eGroupNonUniformGroupNonUniformVoteGroupNonUniformArithmeticGroupNonUniformShuffleRelativeGroupN\
    onUniformClusteredGroupNonUniformQuadShaderLayerShaderViewportIndexUniformDecorationCoreBuiltins\
    ARMSPV_ARM_core_builtinsTileImageColorReadAccessEXTSPV_EXT_shader_tile_imageTileImageDepthReadAc\
    cessEXTTileImageStencilReadAccessEXTTensorsARMSPV_ARM_tensorsStorageTensorArrayDynamicIndexingAR\
    MStorageTensorArrayNonUniformIndexingARMSPV_ARM_graphCooperativeMatrixLayoutsARMSPV_ARM_cooperat\
    ive_matrix_layoutsFloat8EXTSPV_EXT_float8Float8CooperativeMatrixEXTFloat6EXTSPV_EXT_ocp_microsca\
    ling_typesFloat4EXTFloat8UnsignedE8M0EXTMXInt8EXTFragmentShadingRateKHRDrawParametersWorkgroupMe\
    moryExplicitLayoutKHRSPV_KHR_workgroup_memory_explicit_layoutWorkgroupMemoryExplicitLayout8BitAc\
    cessKHRWorkgroupMemoryExplicitLayout16BitAccessKHRSubgroupVoteKHRStorageBuffer16BitAccess Storag\
    eUniformBufferBlock16SPV_KHR_16bit_storageUniformAndStorageBuffer16BitAccess StorageUniform16Sto\
    ragePushConstant16StorageInputOutput16DeviceGroupMultiViewVariablePointersStorageBufferSPV_KHR_v\
    ariable_pointersVariablePointersAtomicStorageOpsSPV_KHR_shader_atomic_counter_opsSampleMaskPostD\
    epthCoverageStorageBuffer8BitAccessSPV_KHR_8bit_storageUniformAndStorageBuffer8BitAccessStorageP\
    ushConstant8RayQueryProvisionalKHRRayQueryKHRUntypedPointersKHRSPV_KHR_untyped_pointersRayTraver\
    salPrimitiveCullingKHRSPV_KHR_ray_query SPV_KHR_ray_tracingRayTracingKHRTextureSampleWeightedQCO\
    MTextureBoxFilterQCOMTextureBlockMatchQCOMTileShadingQCOMSPV_QCOM_tile_shadingCooperativeMatrixC\
    onversionQCOMSPV_QCOM_cooperative_matrix_conversionTextureBlockMatch2QCOMSPV_QCOM_multiple_wait_\
    queuesImageGatherLinearQCOMSPV_QCOM_image_processing3ImageGatherExtendedModesQCOMFloat16ImageAMD\
    SPV_AMD_gpu_shader_half_float_fetchImageGatherBiasLodAMDSPV_AMD_texture_gather_bias_lodFragmentM\
    askAMDStencilExportEXTImageReadWriteLodAMDSPV_AMD_shader_image_load_store_lodInt64ImageEXTSPV_EX\
    T_shader_image_int64ShaderClockKHRSPV_KHR_shader_clockShaderEnqueueAMDXSPV_AMDX_shader_enqueueQu\
    adControlKHRSPV_KHR_quad_controlInt4TypeINTELSPV_INTEL_int4Int4CooperativeMatrixINTELBFloat16Typ\
    eKHRSPV_KHR_bfloat16BFloat16DotProductKHRBFloat16CooperativeMatrixKHRSPV_KHR_abortDescriptorHeap\
    EXTSPV_EXT_descriptor_heapSPV_KHR_constant_dataPoisonFreezeKHRSPV_KHR_poison_freezeWeakLinkageAM\
    DSPV_AMD_weak_linkageSampleMaskOverrideCoverageNVGeometryShaderPassthroughNVShaderViewportIndexL\
    ayerEXT ShaderViewportIndexLayerNVSPV_EXT_shader_viewport_index_layer SPV_NV_viewport_array2Shad\
    erViewportMaskNVSPV_NV_viewport_array2ShaderStereoViewNVPerViewAttributesNVSPV_NVX_multiview_per\
    _view_attributesFragmentFullyCoveredEXTMeshShadingNVImageFootprintNVMeshShadingEXTFragmentBaryce\
    ntricKHR FragmentBarycentricNVComputeDerivativeGroupQuadsKHR ComputeDerivativeGroupQuadsNVFragme\
    ntDensityEXT ShadingRateNVGroupNonUniformPartitionedEXT GroupNonUniformPartitionedNVSPV_NV_shade\
    r_subgroup_partitioned SPV_EXT_shader_subgroup_partitionedShaderNonUniform ShaderNonUniformEXTRu\
    ntimeDescriptorArray RuntimeDescriptorArrayEXTInputAttachmentArrayDynamicIndexing InputAttachmen\
    tArrayDynamicIndexingEXTUniformTexelBufferArrayDynamicIndexing UniformTexelBufferArrayDynamicInd\
    exingEXTStorageTexelBufferArrayDynamicIndexing StorageTexelBufferArrayDynamicIndexingEXTUniformB\
    ufferArrayNonUniformIndexing UniformBufferArrayNonUniformIndexingEXTSampledImageArrayNonUniformI\
    ndexing SampledImageArrayNonUniformIndexingEXTStorageBufferArrayNonUniformIndexing StorageBuffer\
    ArrayNonUniformIndexingEXTStorageImageArrayNonUniformIndexing StorageImageArrayNonUniformIndexin\
    gEXTInputAttachmentArrayNonUniformIndexing InputAttachmentArrayNonUniformIndexingEXTUniformTexel\
    BufferArrayNonUniformIndexing UniformTexelBufferArrayNonUniformIndexingEXTStorageTexelBufferArra\
    yNonUniformIndexing StorageTexelBufferArrayNonUniformIndexingEXTRayTracingPositionFetchKHRSPV_KH\
    R_ray_tracing_position_fetchRayTracingNVRayTracingMotionBlurNVVulkanMemoryModel VulkanMemoryMode\
    lKHRVulkanMemoryModelDeviceScope VulkanMemoryModelDeviceScopeKHRPhysicalStorageBufferAddresses P\
    hysicalStorageBufferAddressesEXTComputeDerivativeGroupLinearKHR ComputeDerivativeGroupLinearNVRa\
    yTracingProvisionalKHRCooperativeMatrixNVFragmentShaderSampleInterlockEXTFragmentShaderShadingRa\
    teInterlockEXTShaderSMBuiltinsNVFragmentShaderPixelInterlockEXTDisplacementMicromapNVSPV_NV_disp\
    lacement_micromapRayTracingOpacityMicromapKHR RayTracingOpacityMicromapEXTSPV_KHR_opacity_microm\
    ap SPV_EXT_opacity_micromapShaderInvocationReorderNVSPV_NV_shader_invocation_reorderShaderInvoca\
    tionReorderEXTSPV_EXT_shader_invocation_reorderBindlessTextureNVSPV_NV_bindless_textureRayQueryP\
    ositionFetchKHRCooperativeVectorNVSPV_NV_cooperative_vectorAtomicFloat16VectorNVSPV_NV_shader_at\
    omic_fp16_vectorRayTracingDisplacementMicromapNVRawAccessChainsNVSPV_NV_raw_access_chainsRayTrac\
    ingSpheresGeometryNVRayTracingLinearSweptSpheresGeometryNVPushConstantBanksNVSPV_NV_push_constan\
    t_bankLongVectorEXTSPV_EXT_long_vectorSPV_EXT_shader_64bit_indexingCooperativeMatrixReductionsNV\
    SPV_NV_cooperative_matrix2CooperativeMatrixConversionsNVCooperativeMatrixPerElementOperationsNVC\
    ooperativeMatrixTensorAddressingNVCooperativeMatrixBlockLoadsNVCooperativeVectorTrainingNVRayTra\
    cingClusterAccelerationStructureNVTensorAddressingNVSPV_NV_tensor_addressingCooperativeMatrixDec\
    odeVectorNVSPV_NV_cooperative_matrix_decode_vectorSPV_INTEL_subgroupsSubgroupBufferBlockIOINTELS\
    ubgroupImageBlockIOINTELSubgroupImageMediaBlockIOINTELSPV_INTEL_media_block_ioRoundToInfinityINT\
    ELSPV_INTEL_float_controls2FloatingPointModeINTELIntegerFunctions2INTELSPV_INTEL_shader_integer_\
    functions2FunctionPointersINTELIndirectReferencesINTELSPV_INTEL_inline_assemblyAtomicFloat32MinM\
    axEXTSPV_EXT_shader_atomic_float_min_maxAtomicFloat64MinMaxEXTAtomicFloat16MinMaxEXTVectorComput\
    eINTELSPV_INTEL_vector_computeVectorAnyINTELExpectAssumeKHRSubgroupAvcMotionEstimationINTELSPV_I\
    NTEL_device_side_avc_motion_estimationSubgroupAvcMotionEstimationIntraINTELSubgroupAvcMotionEsti\
    mationChromaINTELSPV_INTEL_variable_length_arrayFunctionFloatControlINTELFPGAMemoryAttributesALT\
    ERA FPGAMemoryAttributesINTELSPV_ALTERA_fpga_memory_attributes SPV_INTEL_fpga_memory_attributesF\
    PFastMathModeINTELSPV_INTEL_fp_fast_math_modeArbitraryPrecisionIntegersALTERA ArbitraryPrecision\
    IntegersINTELSPV_ALTERA_arbitrary_precision_integers SPV_INTEL_arbitrary_precision_integersArbit\
    raryPrecisionFloatingPointALTERA ArbitraryPrecisionFloatingPointINTELSPV_ALTERA_arbitrary_precis\
    ion_floating_point SPV_INTEL_arbitrary_precision_floating_pointUnstructuredLoopControlsINTELFPGA\
    LoopControlsALTERA FPGALoopControlsINTELSPV_ALTERA_fpga_loop_controls SPV_INTEL_fpga_loop_contro\
    lsKernelAttributesINTELFPGAKernelAttributesINTELFPGAMemoryAccessesALTERA FPGAMemoryAccessesINTEL\
    SPV_ALTERA_fpga_memory_accesses SPV_INTEL_fpga_memory_accessesFPGAClusterAttributesALTERA FPGACl\
    usterAttributesINTELSPV_ALTERA_fpga_cluster_attributes SPV_INTEL_fpga_cluster_attributesLoopFuse\
    ALTERA LoopFuseINTELSPV_ALTERA_loop_fuse SPV_INTEL_loop_fuseFPGADSPControlALTERA FPGADSPControlI\
    NTELSPV_ALTERA_fpga_dsp_control SPV_INTEL_fpga_dsp_controlMemoryAccessAliasingINTELFPGAInvocatio\
    nPipeliningAttributesALTERA FPGAInvocationPipeliningAttributesINTELSPV_ALTERA_fpga_invocation_pi\
    pelining_attributes SPV_INTEL_fpga_invocation_pipelining_attributesFPGABufferLocationALTERA FPGA\
    BufferLocationINTELSPV_ALTERA_fpga_buffer_location SPV_INTEL_fpga_buffer_locationArbitraryPrecis\
    ionFixedPointALTERA ArbitraryPrecisionFixedPointINTELSPV_ALTERA_arbitrary_precision_fixed_point \
    SPV_INTEL_arbitrary_precision_fixed_pointUSMStorageClassesALTERA USMStorageClassesINTELSPV_ALTER\
    A_usm_storage_classes SPV_INTEL_usm_storage_classesRuntimeAlignedAttributeALTERA RuntimeAlignedA\
    ttributeINTELSPV_ALTERA_runtime_aligned SPV_INTEL_runtime_alignedIOPipesALTERA IOPipesINTELSPV_A\
    LTERA_io_pipes SPV_INTEL_io_pipesBlockingPipesALTERA BlockingPipesINTELSPV_ALTERA_blocking_pipes \
    SPV_INTEL_blocking_pipesSPV_ALTERA_fpga_reg SPV_INTEL_fpga_regDotProductInputAll DotProductInput\
    AllKHRDotProductInput4x8Bit DotProductInput4x8BitKHRDotProductInput4x8BitPacked DotProductInput4\
    x8BitPackedKHRDotProduct DotProductKHRRayCullMaskKHRCooperativeMatrixKHRSPV_KHR_cooperative_matr\
    ixReplicatedCompositesEXTSPV_EXT_replicated_compositesBitInstructionsSPV_KHR_bit_instructionsSPV\
    _KHR_subgroup_rotateFloatControls2SPV_KHR_float_controls2FMAKHRSPV_KHR_fmaRayTracingOpacityMicro\
    mapExecutionModeKHRSPV_KHR_opacity_micromapAtomicFloat32AddEXTAtomicFloat64AddEXTLongCompositesI\
    NTELSPV_INTEL_long_compositesSPV_EXT_optnone SPV_INTEL_optnoneAtomicFloat16AddEXTSPV_EXT_shader_\
    atomic_float16_addDebugInfoModuleINTELSPV_INTEL_debug_moduleBFloat16ConversionINTELSPV_INTEL_bfl\
    oat16_conversionSplitBarrierEXT SplitBarrierINTELSPV_EXT_split_barrier SPV_INTEL_split_barrierSP\
    V_EXT_arithmetic_fenceFPGAClusterAttributesV2ALTERA FPGAClusterAttributesV2INTELFPGAKernelAttrib\
    utesv2INTELTaskSequenceALTERA TaskSequenceINTELSPV_ALTERA_task_sequence SPV_INTEL_task_sequenceF\
    PMaxErrorINTELSPV_INTEL_fp_max_errorFPGALatencyControlALTERA FPGALatencyControlINTELSPV_ALTERA_f\
    pga_latency_control SPV_INTEL_fpga_latency_controlFPGAArgumentInterfacesALTERA FPGAArgumentInter\
    facesINTELSPV_ALTERA_fpga_argument_interfaces SPV_INTEL_fpga_argument_interfacesGlobalVariableHo\
    stAccessINTELSPV_INTEL_global_variable_host_accessGlobalVariableFPGADecorationsALTERA GlobalVari\
    ableFPGADecorationsINTELSPV_ALTERA_global_variable_fpga_decorations SPV_INTEL_global_variable_fp\
    ga_decorationsSubgroupBufferPrefetchINTELSPV_INTEL_subgroup_buffer_prefetchSubgroup2DBlockIOINTE\
    LSPV_INTEL_2d_block_ioSubgroup2DBlockTransformINTELSubgroup2DBlockTransposeINTELSPV_INTEL_subgro\
    up_matrix_multiply_accumulateTernaryBitwiseFunctionINTELSPV_INTEL_ternary_bitwise_functionSpecCo\
    nditionalINTELSPV_INTEL_function_variantsFunctionVariantsINTELPredicatedIOINTELSPV_INTEL_predica\
    ted_ioRoundedDivideSqrtINTELSPV_INTEL_rounded_divide_sqrtGroupUniformArithmeticKHRSPV_KHR_unifor\
    m_group_instructionsTensorFloat32RoundingINTELSPV_INTEL_tensor_float32_conversionMaskedGatherSca\
    tterINTELSPV_INTEL_masked_gather_scatterCacheControlsINTELSPV_INTEL_cache_controlsRegisterLimits\
    INTELSPV_INTEL_maximum_registersBindlessImagesINTELSPV_INTEL_bindless_imagesDotProductFloat16Acc\
    Float32VALVESPV_VALVE_mixed_float_dot_productDotProductFloat16AccFloat16VALVEDotProductBFloat16A\
    ccVALVEDotProductFloat8AccFloat32VALVESPV_SAMSUNG_intrinsicRayQueryCandidateIntersectionKHRRayQu\
    eryCommittedIntersectionKHRRayQueryIntersectionRayQueryCommittedIntersectionNoneKHRRayQueryCommi\
    ttedIntersectionTriangleKHRRayQueryCommittedIntersectionGeneratedKHRRayQueryCommittedIntersectio\
    nTypeRayQueryCandidateIntersectionTriangleKHRRayQueryCandidateIntersectionAABBKHRRayQueryCandida\
    teIntersectionTypePackedVectorFormat4x8Bit PackedVectorFormat4x8BitKHRPackedVectorFormatMatrixAS\
    ignedComponentsKHRMatrixBSignedComponentsKHRMatrixCSignedComponentsKHRMatrixResultSignedComponen\
    tsKHRSaturatingAccumulationKHRCooperativeMatrixOperandsRowMajorKHRColumnMajorKHRRowBlockedInterl\
    eavedARMColumnBlockedInterleavedARMCooperativeMatrixLayoutMatrixAKHRMatrixBKHRMatrixAccumulatorK\
    HRCooperativeMatrixUseRowColumn2x2CooperativeMatrixReduceUndefinedTensorClampModeTensorViewDecod\
    eFuncDecodeVectorFuncTensorAddressingOperandsInitOnDeviceReprogramALTERA InitOnDeviceReprogramIN\
    TELInitOnDeviceResetALTERA InitOnDeviceResetINTELInitializationModeQualifierUncachedINTELCachedI\
    NTELStreamingINTELInvalidateAfterReadINTELConstCachedINTELLoadCacheControlWriteThroughINTELWrite\
    BackINTELStoreCacheControlAutoINTELNamedMaximumNumberOfRegistersMatrixASignedComponentsINTELMatr\
    ixBSignedComponentsINTELMatrixCBFloat16INTELMatrixResultBFloat16INTELMatrixAPackedInt8INTELMatri\
    xBPackedInt8INTELMatrixAPackedInt4INTELMatrixBPackedInt4INTELMatrixATF32INTELMatrixBTF32INTELMat\
    rixAPackedFloat16INTELMatrixBPackedFloat16INTELMatrixAPackedBFloat16INTELMatrixBPackedBFloat16IN\
    TELMatrixMultiplyAccumulateOperandsBFloat16KHRFloat8E4M3EXTFloat8E5M2EXTFloat6E2M3EXTFloat6E3M2E\
    XTFloat4E2M1EXTFPEncodingRowMajorNVColumnMajorNVInferencingOptimalNVTrainingOptimalNVCooperative\
    VectorMatrixLayoutFloat16NVFloat32NVFloat64NVSignedInt8NVSignedInt16NVSignedInt32NVSignedInt64NV\
    UnsignedInt8NVUnsignedInt16NVUnsignedInt32NVUnsignedInt64NVSignedInt8PackedNVUnsignedInt8PackedN\
    VFloatE4M3NVFloatE5M2NVComponentTypeGather4x1QCOMGatherDQCOMGatherH2QCOMGatherV2QCOMGatherModesI\
    dResultTypeIdResultIdMemorySemanticsIdScopeIdRefLiteralIntegerLiteralStringLiteralFloatLiteralCo\
    ntextDependentNumberLiteralExtInstIntegerLiteralSpecConstantOpIntegerPairLiteralIntegerIdRefPair\
    IdRefLiteralIntegerPairIdRefIdRefNoneARMNontemporalARMOutOfBoundsValueARMMakeElementAvailableARM\
    MakeElementVisibleARMNonPrivateElementARMTensorOperandsacosacoshacospiasinasinhasinpiatanatan2at\
    anhatanpiatan2picbrtceilcopysigncoscoshcospierfcerfexpexp2exp10expm1fabsfdimfloorfmafmaxfminfmod\
    fractfrexphypotilogbldexplgammalgamma_rloglog2log10log1plogbmadmaxmagminmagmodfnannextafterpowpo\
    wnpowrremainderremquorintrootnroundrsqrtsinsincossinhsinpisqrttantanhtanpitgammatrunchalf_coshal\
    f_dividehalf_exphalf_exp2half_exp10half_loghalf_log2half_log10half_powrhalf_reciphalf_rsqrthalf_\
    sinhalf_sqrthalf_tannative_cosnative_dividenative_expnative_exp2native_exp10native_lognative_log\
    2native_log10native_powrnative_recipnative_rsqrtnative_sinnative_sqrtnative_tanfclampdegreesfmax\
    _commonfmin_commonmixradiansstepsmoothstepsigncrossdistancelengthnormalizefast_distancefast_leng\
    thfast_normalizes_abss_abs_diffs_add_satu_add_sats_haddu_hadds_rhaddu_rhadds_clampu_clampclzctzs\
    _mad_hiu_mad_sats_mad_sats_maxu_maxs_minu_mins_mul_hirotates_sub_satu_sub_satu_upsamples_upsampl\
    epopcounts_mad24u_mad24s_mul24u_mul24vloadnvstorenvload_halfvload_halfnvstore_halfvstore_half_rv\
    store_halfnvstore_halfn_rvloada_halfnvstorea_halfnvstorea_halfn_rshuffleshuffle2printfprefetchbi\
    tselectselectu_absu_abs_diffu_mul_hiu_mad_hiOpenCL.stdRoundRoundEvenTruncFAbsSAbsFSignSSignFloor\
    CeilFractRadiansDegreesSinCosTanAsinAcosAtanSinhCoshTanhAsinhAcoshAtanhAtan2PowExpLogExp2Log2Sqr\
    tInverseSqrtDeterminantMatrixInverseModfModfStructFMinUMinSMinFMaxUMaxSMaxFClampUClampSClampFMix\
    IMixStepSmoothStepFmaFrexpFrexpStructLdexpPackSnorm4x8PackUnorm4x8PackSnorm2x16PackUnorm2x16Pack\
    Half2x16PackDouble2x32UnpackSnorm2x16UnpackUnorm2x16UnpackHalf2x16UnpackSnorm4x8UnpackUnorm4x8Un\
    packDouble2x32LengthDistanceCrossNormalizeFaceForwardReflectRefractFindILsbFindSMsbFindUMsbInter\
    polateAtCentroidInterpolateAtSampleInterpolateAtOffsetNMinNMaxNClampGLSL.std.450DebugPrintfNonSe\
    mantic.DebugPrintfDebugBreakNonSemantic.DebugBreakFlagIsProtectedFlagIsPrivateFlagIsPublicFlagIs\
    LocalFlagIsDefinitionFlagFwdDeclFlagArtificialFlagExplicitFlagPrototypedFlagObjectPointerFlagSta\
    ticMemberFlagIndirectVariableFlagLValueReferenceFlagRValueReferenceFlagIsOptimizedLegacyDebugInf\
    oFlagsUnspecifiedAddressBooleanSignedSignedCharUnsignedUnsignedCharLegacyDebugBaseTypeAttributeE\
    ncodingClassStructureUnionLegacyDebugCompositeTypeConstTypeVolatileTypeRestrictTypeLegacyDebugTy\
    peQualifierDerefPlusMinusPlusUconstBitPieceSwapXderefStackValueConstuLegacyDebugOperationDebugIn\
    foNoneDebugCompilationUnitDebugTypeBasicDebugTypePointerDebugTypeQualifierDebugTypeArrayDebugTyp\
    eVectorDebugTypedefDebugTypeFunctionDebugTypeEnumDebugTypeCompositeDebugTypeMemberDebugTypeInher\
    itanceDebugTypePtrToMemberDebugTypeTemplateDebugTypeTemplateParameterDebugTypeTemplateTemplatePa\
    rameterDebugTypeTemplateParameterPackDebugGlobalVariableDebugFunctionDeclarationDebugFunctionDeb\
    ugLexicalBlockDebugLexicalBlockDiscriminatorDebugScopeDebugNoScopeDebugInlinedAtDebugLocalVariab\
    leDebugInlinedVariableDebugDeclareDebugValueDebugOperationDebugExpressionDebugMacroDefDebugMacro\
    UndefDebugInfoFlagIsEnumClassFlagTypePassByValueFlagTypePassByReferenceOpenClDebugInfoFlagsOpenC\
    lDebugBaseTypeAttributeEncodingOpenClDebugCompositeTypeAtomicTypeOpenClDebugTypeQualifierOpenClD\
    ebugOperationImportedModuleImportedDeclarationOpenClDebugImportedEntityDebugImportedEntityDebugS\
    ourceDebugModuleINTELOpenCL.DebugInfo.100FlagUnknownPhysicalLayoutShaderDebugInfoFlagsIdentifier\
    PossibleDuplicatesShaderBuildIdentifierFlagsShaderDebugBaseTypeAttributeEncodingShaderDebugCompo\
    siteTypeShaderDebugTypeQualifierShaderDebugOperationShaderDebugImportedEntityDebugFunctionDefini\
    tionDebugSourceContinuedDebugLineDebugNoLineDebugBuildIdentifierDebugStoragePathDebugEntryPointD\
    ebugTypeMatrixNonSemantic.Shader.DebugInfo.100MayUsePrintfKernelPropertyFlagsArgumentInfoArgumen\
    tStorageBufferArgumentUniformArgumentPodStorageBufferArgumentPodUniformArgumentPodPushConstantAr\
    gumentSampledImageArgumentStorageImageArgumentSamplerArgumentWorkgroupSpecConstantWorkgroupSizeS\
    pecConstantGlobalOffsetSpecConstantWorkDimPushConstantGlobalOffsetPushConstantEnqueuedLocalSizeP\
    ushConstantGlobalSizePushConstantRegionOffsetPushConstantNumWorkgroupsPushConstantRegionGroupOff\
    setConstantDataStorageBufferConstantDataUniformPropertyRequiredWorkgroupSizeSpecConstantSubgroup\
    MaxSizeArgumentPointerPushConstantArgumentPointerUniformProgramScopeVariablesStorageBufferProgra\
    mScopeVariablePointerRelocationImageArgumentInfoChannelOrderPushConstantImageArgumentInfoChannel\
    DataTypePushConstantImageArgumentInfoChannelOrderUniformImageArgumentInfoChannelDataTypeUniformA\
    rgumentStorageTexelBufferArgumentUniformTexelBufferConstantDataPointerPushConstantProgramScopeVa\
    riablePointerPushConstantPrintfInfoPrintfBufferStorageBufferPrintfBufferPointerPushConstantNorma\
    lizedSamplerMaskPushConstantWorkgroupVariableSizeNonSemantic.ClspvReflection.ConfigurationStartC\
    ounterStopCounterPushConstantsSpecializationMapEntryDescriptorSetBufferDescriptorSetImageDescrip\
    torSetSamplerNonSemantic.VkspReflection.CubeFaceIndexAMDSPV_AMD_gcn_shaderCubeFaceCoordAMDTimeAM\
    DSwizzleInvocationsAMDSwizzleInvocationsMaskedAMDWriteInvocationAMDMbcntAMDInterpolateAtVertexAM\
    DFMin3AMDSPV_AMD_shader_trinary_minmaxUMin3AMDSMin3AMDFMax3AMDUMax3AMDSMax3AMDFMid3AMDUMid3AMDSM\
    id3AMDMIN_SADMIN_SAD_COSTRAW_SADArm.MotionEngine.100ARGMAXAVG_POOL2DCONV2DCONV3DDEPTHWISE_CONV2D\
    FFT2DMATMULMAX_POOL2DRFFT2DTRANSPOSE_CONV2DCLAMPERFSIGMOIDTANHADDARITHMETIC_RIGHT_SHIFTBITWISE_A\
    NDBITWISE_ORBITWISE_XORINTDIVLOGICAL_ANDLOGICAL_LEFT_SHIFTLOGICAL_RIGHT_SHIFTLOGICAL_ORLOGICAL_X\
    ORMAXIMUMMINIMUMMULPOWSUBTABLEABSBITWISE_NOTCEILCLZCOSEXPFLOORLOGLOGICAL_NOTNEGATERECIPROCALRSQR\
    TSINSELECTEQUALGREATERGREATER_EQUALREDUCE_ALLREDUCE_ANYREDUCE_MAXREDUCE_MINREDUCE_PRODUCTREDUCE_\
    SUMCONCATPADRESHAPEREVERSESLICETILETRANSPOSEGATHERSCATTERRESIZECASTRESCALETOSA.001000.1";
