//! Made by `generate.py` from the Khronos grammars of SPIR-V 1.6 revision 4. Do not edit.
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
    IdResultType, IdResult, IdMemorySemantics, IdScope, IdRef, LiteralInteger, LiteralString,
    LiteralFloat, LiteralContextDependentNumber, LiteralExtInstInteger,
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

pub(crate) const INSTRUCTIONS: Table = Table(R(0, 871), R(0, 924));

pub(crate) static KINDS: [KindRow; 90] = [
    KindRow(K::ImageOperands, R(21582, 13), Category::Mask, Table(R(871, 17), R(924, 21)), R(0, 0)),
    KindRow(K::FPFastMathMode, R(21704, 14), Category::Mask, Table(R(888, 9), R(945, 11)), R(0, 0)),
    KindRow(K::SelectionControl, R(21736, 16), Category::Mask, Table(R(897, 3), R(956, 3)), R(0, 0)),
    KindRow(K::LoopControl, R(22276, 11), Category::Mask, Table(R(900, 20), R(959, 30)), R(0, 0)),
    KindRow(K::FunctionControl, R(22335, 15), Category::Mask, Table(R(920, 6), R(989, 7)), R(0, 0)),
    KindRow(K::MemorySemantics, R(22596, 15), Category::Mask, Table(R(926, 15), R(996, 19)), R(0, 0)),
    KindRow(K::MemoryAccess, R(22775, 12), Category::Mask, Table(R(941, 9), R(1015, 12)), R(0, 0)),
    KindRow(K::KernelProfilingInfo, R(22798, 19), Category::Mask, Table(R(950, 2), R(1027, 2)), R(0, 0)),
    KindRow(K::RayFlags, R(23051, 8), Category::Mask, Table(R(952, 12), R(1029, 13)), R(0, 0)),
    KindRow(K::FragmentShadingRate, R(23123, 19), Category::Mask, Table(R(964, 4), R(1042, 4)), R(0, 0)),
    KindRow(K::RawAccessChainOperands, R(23188, 22), Category::Mask, Table(R(968, 3), R(1046, 3)), R(0, 0)),
    KindRow(K::SourceLanguage, R(23291, 14), Category::Value, Table(R(971, 14), R(1049, 14)), R(0, 0)),
    KindRow(K::ExecutionModel, R(23551, 14), Category::Value, Table(R(985, 17), R(1063, 23)), R(0, 0)),
    KindRow(K::AddressingModel, R(23705, 15), Category::Value, Table(R(1002, 4), R(1086, 5)), R(0, 0)),
    KindRow(K::MemoryModel, R(97, 11), Category::Value, Table(R(1006, 4), R(1091, 5)), R(0, 0)),
    KindRow(K::ExecutionMode, R(118, 13), Category::Value, Table(R(1010, 98), R(1096, 103)), R(0, 0)),
    KindRow(K::StorageClass, R(26740, 12), Category::Value, Table(R(1108, 29), R(1199, 38)), R(0, 0)),
    KindRow(K::Dim, R(26799, 3), Category::Value, Table(R(1137, 8), R(1237, 8)), R(0, 0)),
    KindRow(K::SamplerAddressingMode, R(26838, 21), Category::Value, Table(R(1145, 5), R(1245, 5)), R(0, 0)),
    KindRow(K::SamplerFilterMode, R(26872, 17), Category::Value, Table(R(1150, 2), R(1250, 2)), R(0, 0)),
    KindRow(K::ImageFormat, R(27133, 11), Category::Value, Table(R(1152, 42), R(1252, 42)), R(0, 0)),
    KindRow(K::ImageChannelOrder, R(27232, 17), Category::Value, Table(R(1194, 20), R(1294, 20)), R(0, 0)),
    KindRow(K::ImageChannelDataType, R(27593, 20), Category::Value, Table(R(1214, 26), R(1314, 26)), R(0, 0)),
    KindRow(K::FPRoundingMode, R(27625, 14), Category::Value, Table(R(1240, 4), R(1340, 4)), R(0, 0)),
    KindRow(K::FPDenormMode, R(27658, 12), Category::Value, Table(R(1244, 2), R(1344, 2)), R(0, 0)),
    KindRow(K::QuantizationModes, R(27730, 17), Category::Value, Table(R(1246, 8), R(1346, 8)), R(0, 0)),
    KindRow(K::FPOperationMode, R(27754, 15), Category::Value, Table(R(1254, 2), R(1354, 2)), R(0, 0)),
    KindRow(K::OverflowModes, R(27791, 13), Category::Value, Table(R(1256, 4), R(1356, 4)), R(0, 0)),
    KindRow(K::LinkageType, R(27847, 11), Category::Value, Table(R(1260, 3), R(1360, 3)), R(0, 0)),
    KindRow(K::AccessQualifier, R(27884, 15), Category::Value, Table(R(1263, 3), R(1363, 3)), R(0, 0)),
    KindRow(K::HostAccessQualifier, R(27941, 19), Category::Value, Table(R(1266, 4), R(1366, 4)), R(0, 0)),
    KindRow(K::FunctionParameterAttribute, R(28051, 26), Category::Value, Table(R(1270, 9), R(1370, 10)), R(0, 0)),
    KindRow(K::Decoration, R(31705, 10), Category::Value, Table(R(1279, 150), R(1380, 198)), R(0, 0)),
    KindRow(K::BuiltIn, R(28181, 7), Category::Value, Table(R(1429, 128), R(1578, 150)), R(0, 0)),
    KindRow(K::Scope, R(34549, 5), Category::Value, Table(R(1557, 7), R(1728, 8)), R(0, 0)),
    KindRow(K::GroupOperation, R(34749, 14), Category::Value, Table(R(1564, 7), R(1736, 10)), R(0, 0)),
    KindRow(K::KernelEnqueueFlags, R(34792, 18), Category::Value, Table(R(1571, 3), R(1746, 3)), R(0, 0)),
    KindRow(K::Capability, R(131, 10), Category::Value, Table(R(1574, 287), R(1749, 337)), R(0, 0)),
    KindRow(K::RayQueryIntersection, R(45428, 20), Category::Value, Table(R(1861, 2), R(2086, 2)), R(0, 0)),
    KindRow(K::RayQueryCommittedIntersectionType, R(45565, 33), Category::Value, Table(R(1863, 3), R(2088, 3)), R(0, 0)),
    KindRow(K::RayQueryCandidateIntersectionType, R(45674, 33), Category::Value, Table(R(1866, 2), R(2091, 2)), R(0, 0)),
    KindRow(K::PackedVectorFormat, R(45759, 18), Category::Value, Table(R(1868, 1), R(2093, 2)), R(0, 0)),
    KindRow(K::CooperativeMatrixOperands, R(45911, 25), Category::Mask, Table(R(1869, 6), R(2095, 6)), R(0, 0)),
    KindRow(K::CooperativeMatrixLayout, R(46012, 23), Category::Value, Table(R(1875, 4), R(2101, 4)), R(0, 0)),
    KindRow(K::CooperativeMatrixUse, R(46075, 20), Category::Value, Table(R(1879, 3), R(2105, 3)), R(0, 0)),
    KindRow(K::CooperativeMatrixReduce, R(46107, 23), Category::Mask, Table(R(1882, 3), R(2108, 3)), R(0, 0)),
    KindRow(K::TensorClampMode, R(46139, 15), Category::Value, Table(R(1885, 5), R(2111, 5)), R(0, 0)),
    KindRow(K::TensorAddressingOperands, R(46174, 24), Category::Mask, Table(R(1890, 3), R(2116, 3)), R(0, 0)),
    KindRow(K::InitializationModeQualifier, R(46298, 27), Category::Value, Table(R(1893, 2), R(2119, 4)), R(0, 0)),
    KindRow(K::LoadCacheControl, R(46403, 16), Category::Value, Table(R(1895, 5), R(2123, 5)), R(0, 0)),
    KindRow(K::StoreCacheControl, R(46450, 17), Category::Value, Table(R(1900, 4), R(2128, 4)), R(0, 0)),
    KindRow(K::NamedMaximumNumberOfRegisters, R(46476, 29), Category::Value, Table(R(1904, 1), R(2132, 1)), R(0, 0)),
    KindRow(K::MatrixMultiplyAccumulateOperands, R(46828, 32), Category::Mask, Table(R(1905, 15), R(2133, 15)), R(0, 0)),
    KindRow(K::FPEncoding, R(46897, 10), Category::Value, Table(R(1920, 3), R(2148, 3)), R(0, 0)),
    KindRow(K::CooperativeVectorMatrixLayout, R(46967, 29), Category::Value, Table(R(1923, 4), R(2151, 4)), R(0, 0)),
    KindRow(K::ComponentType, R(47193, 13), Category::Value, Table(R(1927, 15), R(2155, 15)), R(0, 0)),
    KindRow(K::IdResultType, R(47206, 12), Category::Id, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::IdResult, R(47218, 8), Category::Id, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::IdMemorySemantics, R(47226, 17), Category::Id, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::IdScope, R(47243, 7), Category::Id, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::IdRef, R(47250, 5), Category::Id, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::LiteralInteger, R(47255, 14), Category::Literal, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::LiteralString, R(47269, 13), Category::Literal, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::LiteralFloat, R(47282, 12), Category::Literal, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::LiteralContextDependentNumber, R(47294, 29), Category::Literal, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::LiteralExtInstInteger, R(47323, 21), Category::Literal, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::LiteralSpecConstantOpInteger, R(47344, 28), Category::Literal, Table(R(1942, 0), R(2170, 0)), R(0, 0)),
    KindRow(K::PairLiteralIntegerIdRef, R(47372, 23), Category::Pair, Table(R(1942, 0), R(2170, 0)), R(805, 2)),
    KindRow(K::PairIdRefLiteralInteger, R(47395, 23), Category::Pair, Table(R(1942, 0), R(2170, 0)), R(228, 2)),
    KindRow(K::PairIdRefIdRef, R(47418, 14), Category::Pair, Table(R(1942, 0), R(2170, 0)), R(299, 2)),
    KindRow(K::TensorOperands, R(47536, 14), Category::Mask, Table(R(1942, 6), R(2170, 6)), R(0, 0)),
    KindRow(K::LegacyDebugInfoFlags, R(49593, 20), Category::Mask, Table(R(2193, 16), R(2421, 16)), R(0, 0)),
    KindRow(K::LegacyDebugBaseTypeAttributeEncoding, R(49674, 36), Category::Value, Table(R(2209, 8), R(2437, 8)), R(0, 0)),
    KindRow(K::LegacyDebugCompositeType, R(49729, 24), Category::Value, Table(R(2217, 3), R(2445, 3)), R(0, 0)),
    KindRow(K::LegacyDebugTypeQualifier, R(49786, 24), Category::Value, Table(R(2220, 3), R(2448, 3)), R(0, 0)),
    KindRow(K::LegacyDebugOperation, R(49868, 20), Category::Value, Table(R(2223, 9), R(2451, 9)), R(0, 0)),
    KindRow(K::OpenClDebugInfoFlags, R(50542, 20), Category::Mask, Table(R(2266, 19), R(2494, 19)), R(0, 0)),
    KindRow(K::OpenClDebugBaseTypeAttributeEncoding, R(50562, 36), Category::Value, Table(R(2285, 8), R(2513, 8)), R(0, 0)),
    KindRow(K::OpenClDebugCompositeType, R(50598, 24), Category::Value, Table(R(2293, 3), R(2521, 3)), R(0, 0)),
    KindRow(K::OpenClDebugTypeQualifier, R(50632, 24), Category::Value, Table(R(2296, 4), R(2524, 4)), R(0, 0)),
    KindRow(K::OpenClDebugOperation, R(50656, 20), Category::Value, Table(R(2300, 10), R(2528, 10)), R(0, 0)),
    KindRow(K::OpenClDebugImportedEntity, R(50709, 25), Category::Value, Table(R(2310, 2), R(2538, 2)), R(0, 0)),
    KindRow(K::ShaderDebugInfoFlags, R(50825, 20), Category::Mask, Table(R(2349, 20), R(2577, 20)), R(0, 0)),
    KindRow(K::ShaderBuildIdentifierFlags, R(50873, 26), Category::Mask, Table(R(2369, 1), R(2597, 1)), R(0, 0)),
    KindRow(K::ShaderDebugBaseTypeAttributeEncoding, R(50899, 36), Category::Value, Table(R(2370, 8), R(2598, 8)), R(0, 0)),
    KindRow(K::ShaderDebugCompositeType, R(50935, 24), Category::Value, Table(R(2378, 3), R(2606, 3)), R(0, 0)),
    KindRow(K::ShaderDebugTypeQualifier, R(50959, 24), Category::Value, Table(R(2381, 4), R(2609, 4)), R(0, 0)),
    KindRow(K::ShaderDebugOperation, R(50983, 20), Category::Value, Table(R(2385, 10), R(2613, 10)), R(0, 0)),
    KindRow(K::ShaderDebugImportedEntity, R(51003, 25), Category::Value, Table(R(2395, 2), R(2623, 2)), R(0, 0)),
    KindRow(K::KernelPropertyFlags, R(51201, 19), Category::Mask, Table(R(2441, 2), R(2669, 2)), R(0, 0)),
];

pub(crate) static SETS: [(Set, R, Table); 15] = [
    (Set::OpenClStd, R(48691, 10), Table(R(1948, 162), R(2176, 162))),
    (Set::GlslStd450, R(49291, 12), Table(R(2110, 81), R(2338, 81))),
    (Set::DebugPrintf, R(49314, 23), Table(R(2191, 1), R(2419, 1))),
    (Set::DebugBreak, R(49347, 22), Table(R(2192, 1), R(2420, 1))),
    (Set::DebugInfo, R(50476, 9), Table(R(2232, 34), R(2460, 34))),
    (Set::OpenClDebugInfo100, R(50780, 20), Table(R(2312, 37), R(2540, 37))),
    (Set::ShaderDebugInfo100, R(51157, 32), Table(R(2397, 44), R(2625, 44))),
    (Set::ClspvReflection, R(52248, 28), Table(R(2443, 42), R(2671, 42))),
    (Set::VkspReflection, R(52404, 27), Table(R(2485, 8), R(2713, 8))),
    (Set::AmdGcnShader, R(52447, 18), Table(R(2493, 3), R(2721, 3))),
    (Set::AmdShaderBallot, R(6627, 21), Table(R(2496, 4), R(2724, 4))),
    (Set::AmdExplicitVertexParameter, R(28707, 40), Table(R(2500, 1), R(2728, 1))),
    (Set::AmdTrinaryMinMax, R(52592, 29), Table(R(2501, 9), R(2729, 9))),
    (Set::ArmMotionEngine100, R(52711, 20), Table(R(2510, 3), R(2738, 3))),
    (Set::Tosa, R(53233, 13), Table(R(2513, 66), R(2741, 66))),
];

pub(crate) static ENTRIES: [Entry; 2579] = [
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
    Entry(4416, R(5121, 19), R(0, 0), 43, C::ControlFlow), // TerminateInvocation
    Entry(4417, R(5168, 21), R(353, 2), 44, C::TypeDeclaration), // TypeUntypedPointerKHR
    Entry(4418, R(5189, 18), R(355, 5), 44, C::Memory), // UntypedVariableKHR
    Entry(4419, R(5207, 21), R(114, 5), 44, C::Memory), // UntypedAccessChainKHR
    Entry(4420, R(5228, 29), R(114, 5), 44, C::Memory), // UntypedInBoundsAccessChainKHR
    Entry(4421, R(5257, 17), R(123, 3), 45, C::Group), // SubgroupBallotKHR
    Entry(4422, R(5295, 26), R(123, 3), 45, C::Group), // SubgroupFirstInvocationKHR
    Entry(4423, R(5321, 24), R(360, 6), 44, C::Memory), // UntypedPtrAccessChainKHR
    Entry(4424, R(5345, 32), R(360, 6), 44, C::Memory), // UntypedInBoundsPtrAccessChainKHR
    Entry(4425, R(5377, 21), R(366, 5), 44, C::Memory), // UntypedArrayLengthKHR
    Entry(4426, R(5398, 18), R(371, 5), 44, C::Memory), // UntypedPrefetchKHR
    Entry(4427, R(5416, 6), R(93, 5), 46, C::Arithmetic), // FmaKHR
    Entry(4428, R(5422, 14), R(123, 3), 47, C::Group), // SubgroupAllKHR
    Entry(4429, R(5457, 14), R(123, 3), 47, C::Group), // SubgroupAnyKHR
    Entry(4430, R(5471, 19), R(123, 3), 47, C::Group), // SubgroupAllEqualKHR
    Entry(4431, R(5490, 24), R(376, 6), 48, C::Group), // GroupNonUniformRotateKHR
    Entry(4432, R(5514, 25), R(135, 4), 45, C::Group), // SubgroupReadInvocationKHR
    Entry(4433, R(5539, 25), R(17, 5), 49, C::Extension), // ExtInstWithForwardRefsKHR
    Entry(4434, R(5600, 24), R(382, 11), 44, C::Group), // UntypedGroupAsyncCopyKHR
    Entry(4445, R(5624, 11), R(393, 11), 50, C::Reserved), // TraceRayKHR
    Entry(4446, R(5654, 18), R(299, 2), 50, C::Reserved), // ExecuteCallableKHR
    Entry(4447, R(5672, 34), R(123, 3), 51, C::Reserved), // ConvertUToAccelerationStructureKHR
    Entry(4448, R(5743, 21), R(0, 0), 50, C::Reserved), // IgnoreIntersectionKHR
    Entry(4449, R(5764, 15), R(0, 0), 50, C::Reserved), // TerminateRayKHR
    Entry(4450, R(5779, 12), R(404, 5), 52, C::Arithmetic), // SDot
    Entry(4451, R(5818, 12), R(404, 5), 52, C::Arithmetic), // UDot
    Entry(4452, R(5830, 14), R(404, 5), 52, C::Arithmetic), // SUDot
    Entry(4453, R(5844, 24), R(409, 6), 52, C::Arithmetic), // SDotAccSat
    Entry(4454, R(5868, 24), R(409, 6), 52, C::Arithmetic), // UDotAccSat
    Entry(4455, R(5892, 26), R(409, 6), 52, C::Arithmetic), // SUDotAccSat
    Entry(4456, R(5918, 24), R(415, 6), 53, C::TypeDeclaration), // TypeCooperativeMatrixKHR
    Entry(4457, R(5942, 24), R(421, 6), 53, C::Memory), // CooperativeMatrixLoadKHR
    Entry(4458, R(5966, 25), R(427, 5), 53, C::Memory), // CooperativeMatrixStoreKHR
    Entry(4459, R(5991, 26), R(432, 6), 53, C::Arithmetic), // CooperativeMatrixMulAddKHR
    Entry(4460, R(6017, 26), R(123, 3), 53, C::Miscellaneous), // CooperativeMatrixLengthKHR
    Entry(4461, R(6043, 29), R(123, 3), 54, C::ConstantCreation), // ConstantCompositeReplicateEXT
    Entry(4462, R(6072, 33), R(123, 3), 54, C::ConstantCreation), // SpecConstantCompositeReplicateEXT
    Entry(4463, R(6105, 30), R(123, 3), 54, C::Composite), // CompositeConstructReplicateEXT
    Entry(4472, R(6135, 15), R(31, 1), 55, C::TypeDeclaration), // TypeRayQueryKHR
    Entry(4473, R(6167, 21), R(438, 8), 55, C::Reserved), // RayQueryInitializeKHR
    Entry(4474, R(6188, 20), R(184, 1), 55, C::Reserved), // RayQueryTerminateKHR
    Entry(4475, R(6208, 31), R(299, 2), 55, C::Reserved), // RayQueryGenerateIntersectionKHR
    Entry(4476, R(6239, 30), R(184, 1), 55, C::Reserved), // RayQueryConfirmIntersectionKHR
    Entry(4477, R(6269, 18), R(123, 3), 55, C::Reserved), // RayQueryProceedKHR
    Entry(4479, R(6287, 30), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionTypeKHR
    Entry(4480, R(6317, 23), R(93, 5), 56, C::Image), // ImageSampleWeightedQCOM
    Entry(4481, R(6340, 18), R(93, 5), 57, C::Image), // ImageBoxFilterQCOM
    Entry(4482, R(6358, 22), R(292, 7), 58, C::Image), // ImageBlockMatchSSDQCOM
    Entry(4483, R(6380, 22), R(292, 7), 58, C::Image), // ImageBlockMatchSADQCOM
    Entry(4497, R(6402, 16), R(123, 3), 59, C::Conversion), // BitCastArrayQCOM
    Entry(4500, R(6418, 28), R(292, 7), 60, C::Image), // ImageBlockMatchWindowSSDQCOM
    Entry(4501, R(6446, 28), R(292, 7), 60, C::Image), // ImageBlockMatchWindowSADQCOM
    Entry(4502, R(6474, 28), R(292, 7), 60, C::Image), // ImageBlockMatchGatherSSDQCOM
    Entry(4503, R(6502, 28), R(292, 7), 60, C::Image), // ImageBlockMatchGatherSADQCOM
    Entry(4540, R(6530, 29), R(123, 3), 59, C::Composite), // CompositeConstructCoopMatQCOM
    Entry(4541, R(6559, 27), R(123, 3), 59, C::Composite), // CompositeExtractCoopMatQCOM
    Entry(4542, R(6586, 19), R(135, 4), 59, C::Composite), // ExtractSubArrayQCOM
    Entry(5000, R(6605, 22), R(250, 5), 61, C::Group), // GroupIAddNonUniformAMD
    Entry(5001, R(6648, 22), R(250, 5), 61, C::Group), // GroupFAddNonUniformAMD
    Entry(5002, R(6670, 22), R(250, 5), 61, C::Group), // GroupFMinNonUniformAMD
    Entry(5003, R(6692, 22), R(250, 5), 61, C::Group), // GroupUMinNonUniformAMD
    Entry(5004, R(6714, 22), R(250, 5), 61, C::Group), // GroupSMinNonUniformAMD
    Entry(5005, R(6736, 22), R(250, 5), 61, C::Group), // GroupFMaxNonUniformAMD
    Entry(5006, R(6758, 22), R(250, 5), 61, C::Group), // GroupUMaxNonUniformAMD
    Entry(5007, R(6780, 22), R(250, 5), 61, C::Group), // GroupSMaxNonUniformAMD
    Entry(5011, R(6802, 20), R(135, 4), 62, C::Reserved), // FragmentMaskFetchAMD
    Entry(5012, R(6850, 16), R(93, 5), 62, C::Reserved), // FragmentFetchAMD
    Entry(5056, R(6866, 12), R(312, 3), 63, C::Reserved), // ReadClockKHR
    Entry(5074, R(6878, 24), R(245, 5), 64, C::Reserved), // AllocateNodePayloadsAMDX
    Entry(5075, R(6902, 23), R(184, 1), 64, C::Reserved), // EnqueueNodePayloadsAMDX
    Entry(5076, R(6925, 24), R(50, 2), 64, C::Reserved), // TypeNodePayloadArrayAMDX
    Entry(5078, R(6949, 28), R(123, 3), 64, C::Reserved), // FinishWritingNodePayloadAMDX
    Entry(5090, R(6977, 26), R(123, 3), 64, C::Reserved), // NodePayloadArrayLengthAMDX
    Entry(5101, R(7003, 22), R(135, 4), 64, C::Reserved), // IsNodePayloadValidAMDX
    Entry(5103, R(7025, 18), R(12, 2), 64, C::Reserved), // ConstantStringAMDX
    Entry(5104, R(7043, 22), R(12, 2), 64, C::Reserved), // SpecConstantStringAMDX
    Entry(5110, R(7065, 25), R(123, 3), 65, C::NonUniform), // GroupNonUniformQuadAllKHR
    Entry(5111, R(7090, 25), R(123, 3), 65, C::NonUniform), // GroupNonUniformQuadAnyKHR
    Entry(5115, R(7115, 13), R(353, 2), 66, C::TypeDeclaration), // TypeBufferEXT
    Entry(5119, R(7128, 16), R(123, 3), 66, C::Memory), // BufferPointerEXT
    Entry(5121, R(7144, 8), R(299, 2), 67, C::ControlFlow), // AbortKHR
    Entry(5126, R(7152, 27), R(178, 6), 66, C::Memory), // UntypedImageTexelPointerEXT
    Entry(5127, R(7179, 19), R(128, 3), 66, C::Annotation), // MemberDecorateIdEXT
    Entry(5129, R(7198, 17), R(123, 3), 66, C::ConstantCreation), // ConstantSizeOfEXT
    Entry(5147, R(7215, 15), R(446, 3), 68, C::ConstantCreation), // ConstantDataKHR
    Entry(5148, R(7230, 19), R(446, 3), 68, C::ConstantCreation), // SpecConstantDataKHR
    Entry(5158, R(7249, 9), R(0, 2), 69, C::Miscellaneous), // PoisonKHR
    Entry(5159, R(7258, 9), R(123, 3), 69, C::Miscellaneous), // FreezeKHR
    Entry(5249, R(7267, 26), R(449, 14), 70, C::Reserved), // HitObjectRecordHitMotionNV
    Entry(5250, R(7293, 35), R(463, 13), 70, C::Reserved), // HitObjectRecordHitWithIndexMotionNV
    Entry(5251, R(7328, 27), R(476, 7), 70, C::Reserved), // HitObjectRecordMissMotionNV
    Entry(5252, R(7355, 27), R(123, 3), 71, C::Reserved), // HitObjectGetWorldToObjectNV
    Entry(5253, R(7382, 27), R(123, 3), 71, C::Reserved), // HitObjectGetObjectToWorldNV
    Entry(5254, R(7409, 32), R(123, 3), 71, C::Reserved), // HitObjectGetObjectRayDirectionNV
    Entry(5255, R(7441, 29), R(123, 3), 71, C::Reserved), // HitObjectGetObjectRayOriginNV
    Entry(5256, R(7470, 25), R(463, 13), 70, C::Reserved), // HitObjectTraceRayMotionNV
    Entry(5257, R(7495, 38), R(123, 3), 71, C::Reserved), // HitObjectGetShaderRecordBufferHandleNV
    Entry(5258, R(7533, 43), R(123, 3), 71, C::Reserved), // HitObjectGetShaderBindingTableRecordIndexNV
    Entry(5259, R(7576, 22), R(184, 1), 71, C::Reserved), // HitObjectRecordEmptyNV
    Entry(5260, R(7598, 19), R(483, 12), 71, C::Reserved), // HitObjectTraceRayNV
    Entry(5261, R(7617, 20), R(463, 13), 71, C::Reserved), // HitObjectRecordHitNV
    Entry(5262, R(7637, 29), R(483, 12), 71, C::Reserved), // HitObjectRecordHitWithIndexNV
    Entry(5263, R(7666, 21), R(495, 6), 71, C::Reserved), // HitObjectRecordMissNV
    Entry(5264, R(7687, 24), R(299, 2), 71, C::Reserved), // HitObjectExecuteShaderNV
    Entry(5265, R(7711, 25), R(123, 3), 71, C::Reserved), // HitObjectGetCurrentTimeNV
    Entry(5266, R(7736, 24), R(299, 2), 71, C::Reserved), // HitObjectGetAttributesNV
    Entry(5267, R(7760, 21), R(123, 3), 71, C::Reserved), // HitObjectGetHitKindNV
    Entry(5268, R(7781, 28), R(123, 3), 71, C::Reserved), // HitObjectGetPrimitiveIndexNV
    Entry(5269, R(7809, 27), R(123, 3), 71, C::Reserved), // HitObjectGetGeometryIndexNV
    Entry(5270, R(7836, 24), R(123, 3), 71, C::Reserved), // HitObjectGetInstanceIdNV
    Entry(5271, R(7860, 33), R(123, 3), 71, C::Reserved), // HitObjectGetInstanceCustomIndexNV
    Entry(5272, R(7893, 31), R(123, 3), 71, C::Reserved), // HitObjectGetWorldRayDirectionNV
    Entry(5273, R(7924, 28), R(123, 3), 71, C::Reserved), // HitObjectGetWorldRayOriginNV
    Entry(5274, R(7952, 21), R(123, 3), 71, C::Reserved), // HitObjectGetRayTMaxNV
    Entry(5275, R(7973, 21), R(123, 3), 71, C::Reserved), // HitObjectGetRayTMinNV
    Entry(5276, R(7994, 18), R(123, 3), 71, C::Reserved), // HitObjectIsEmptyNV
    Entry(5277, R(8012, 16), R(123, 3), 71, C::Reserved), // HitObjectIsHitNV
    Entry(5278, R(8028, 17), R(123, 3), 71, C::Reserved), // HitObjectIsMissNV
    Entry(5279, R(8045, 28), R(501, 3), 71, C::Reserved), // ReorderThreadWithHitObjectNV
    Entry(5280, R(8073, 23), R(299, 2), 71, C::Reserved), // ReorderThreadWithHintNV
    Entry(5281, R(8096, 15), R(31, 1), 71, C::TypeDeclaration), // TypeHitObjectNV
    Entry(5283, R(8111, 22), R(504, 7), 72, C::Image), // ImageSampleFootprintNV
    Entry(5288, R(8162, 39), R(52, 3), 73, C::TypeDeclaration), // TypeVectorIdEXT
    Entry(5289, R(8201, 28), R(511, 13), 74, C::Reserved), // CooperativeVectorMatrixMulNV
    Entry(5290, R(8229, 41), R(524, 7), 75, C::Reserved), // CooperativeVectorOuterProductAccumulateNV
    Entry(5291, R(8270, 38), R(301, 3), 75, C::Reserved), // CooperativeVectorReduceSumAccumulateNV
    Entry(5292, R(8308, 31), R(531, 16), 74, C::Reserved), // CooperativeVectorMatrixMulAddNV
    Entry(5293, R(8339, 26), R(123, 3), 76, C::Conversion), // CooperativeMatrixConvertNV
    Entry(5294, R(8365, 16), R(547, 4), 77, C::Reserved), // EmitMeshTasksEXT
    Entry(5295, R(8381, 17), R(299, 2), 77, C::Reserved), // SetMeshOutputsEXT
    Entry(5296, R(8398, 54), R(123, 3), 78, C::NonUniform), // GroupNonUniformPartitionEXT
    Entry(5299, R(8452, 32), R(299, 2), 79, C::Reserved), // WritePackedPrimitiveIndices4x8NV
    Entry(5300, R(8502, 34), R(292, 7), 80, C::Reserved), // FetchMicroTriangleVertexPositionNV
    Entry(5301, R(8536, 37), R(292, 7), 80, C::Reserved), // FetchMicroTriangleVertexBarycentricNV
    Entry(5302, R(8573, 23), R(551, 5), 74, C::Memory), // CooperativeVectorLoadNV
    Entry(5303, R(8596, 24), R(556, 4), 74, C::Memory), // CooperativeVectorStoreNV
    Entry(5304, R(8620, 27), R(263, 4), 81, C::Reserved), // HitObjectRecordFromQueryEXT
    Entry(5305, R(8647, 22), R(476, 7), 81, C::Reserved), // HitObjectRecordMissEXT
    Entry(5306, R(8669, 28), R(438, 8), 82, C::Reserved), // HitObjectRecordMissMotionEXT
    Entry(5307, R(8697, 50), R(123, 3), 81, C::Reserved), // HitObjectGetIntersectionTriangleVertexPositionsEXT
    Entry(5308, R(8747, 23), R(123, 3), 81, C::Reserved), // HitObjectGetRayFlagsEXT
    Entry(5309, R(8770, 44), R(299, 2), 81, C::Reserved), // HitObjectSetShaderBindingTableRecordIndexEXT
    Entry(5310, R(8814, 32), R(560, 4), 81, C::Reserved), // HitObjectReorderExecuteShaderEXT
    Entry(5311, R(8846, 31), R(564, 14), 81, C::Reserved), // HitObjectTraceReorderExecuteEXT
    Entry(5312, R(8877, 37), R(578, 15), 82, C::Reserved), // HitObjectTraceMotionReorderExecuteEXT
    Entry(5313, R(8914, 16), R(31, 1), 81, C::TypeDeclaration), // TypeHitObjectEXT
    Entry(5314, R(8930, 24), R(299, 2), 81, C::Reserved), // ReorderThreadWithHintEXT
    Entry(5315, R(8954, 29), R(501, 3), 81, C::Reserved), // ReorderThreadWithHitObjectEXT
    Entry(5316, R(8983, 20), R(483, 12), 81, C::Reserved), // HitObjectTraceRayEXT
    Entry(5317, R(9003, 26), R(463, 13), 82, C::Reserved), // HitObjectTraceRayMotionEXT
    Entry(5318, R(9029, 23), R(184, 1), 81, C::Reserved), // HitObjectRecordEmptyEXT
    Entry(5319, R(9052, 25), R(299, 2), 81, C::Reserved), // HitObjectExecuteShaderEXT
    Entry(5320, R(9077, 26), R(123, 3), 82, C::Reserved), // HitObjectGetCurrentTimeEXT
    Entry(5321, R(9103, 25), R(299, 2), 81, C::Reserved), // HitObjectGetAttributesEXT
    Entry(5322, R(9128, 22), R(123, 3), 81, C::Reserved), // HitObjectGetHitKindEXT
    Entry(5323, R(9150, 29), R(123, 3), 81, C::Reserved), // HitObjectGetPrimitiveIndexEXT
    Entry(5324, R(9179, 28), R(123, 3), 81, C::Reserved), // HitObjectGetGeometryIndexEXT
    Entry(5325, R(9207, 25), R(123, 3), 81, C::Reserved), // HitObjectGetInstanceIdEXT
    Entry(5326, R(9232, 34), R(123, 3), 81, C::Reserved), // HitObjectGetInstanceCustomIndexEXT
    Entry(5327, R(9266, 30), R(123, 3), 81, C::Reserved), // HitObjectGetObjectRayOriginEXT
    Entry(5328, R(9296, 33), R(123, 3), 81, C::Reserved), // HitObjectGetObjectRayDirectionEXT
    Entry(5329, R(9329, 32), R(123, 3), 81, C::Reserved), // HitObjectGetWorldRayDirectionEXT
    Entry(5330, R(9361, 29), R(123, 3), 81, C::Reserved), // HitObjectGetWorldRayOriginEXT
    Entry(5331, R(9390, 28), R(123, 3), 81, C::Reserved), // HitObjectGetObjectToWorldEXT
    Entry(5332, R(9418, 28), R(123, 3), 81, C::Reserved), // HitObjectGetWorldToObjectEXT
    Entry(5333, R(9446, 22), R(123, 3), 81, C::Reserved), // HitObjectGetRayTMaxEXT
    Entry(5334, R(9468, 42), R(135, 4), 83, C::Reserved), // ReportIntersectionKHR
    Entry(5335, R(9548, 20), R(0, 0), 84, C::Reserved), // IgnoreIntersectionNV
    Entry(5336, R(9586, 14), R(0, 0), 84, C::Reserved), // TerminateRayNV
    Entry(5337, R(9600, 7), R(393, 11), 84, C::Reserved), // TraceNV
    Entry(5338, R(9607, 13), R(483, 12), 85, C::Reserved), // TraceMotionNV
    Entry(5339, R(9650, 16), R(483, 12), 85, C::Reserved), // TraceRayMotionNV
    Entry(5340, R(9666, 49), R(135, 4), 86, C::Reserved), // RayQueryGetIntersectionTriangleVertexPositionsKHR
    Entry(5341, R(9715, 56), R(31, 1), 87, C::TypeDeclaration), // TypeAccelerationStructureKHR
    Entry(5344, R(9856, 17), R(299, 2), 84, C::Reserved), // ExecuteCallableNV
    Entry(5345, R(9873, 57), R(135, 4), 88, C::Reserved), // RayQueryGetIntersectionClusterIdNV
    Entry(5346, R(9930, 23), R(123, 3), 88, C::Reserved), // HitObjectGetClusterIdNV
    Entry(5347, R(9953, 22), R(123, 3), 81, C::Reserved), // HitObjectGetRayTMinEXT
    Entry(5348, R(9975, 44), R(123, 3), 81, C::Reserved), // HitObjectGetShaderBindingTableRecordIndexEXT
    Entry(5349, R(10019, 39), R(123, 3), 81, C::Reserved), // HitObjectGetShaderRecordBufferHandleEXT
    Entry(5350, R(10058, 19), R(123, 3), 81, C::Reserved), // HitObjectIsEmptyEXT
    Entry(5351, R(10077, 17), R(123, 3), 81, C::Reserved), // HitObjectIsHitEXT
    Entry(5352, R(10094, 18), R(123, 3), 81, C::Reserved), // HitObjectIsMissEXT
    Entry(5358, R(10112, 23), R(593, 5), 89, C::TypeDeclaration), // TypeCooperativeMatrixNV
    Entry(5359, R(10160, 23), R(598, 6), 89, C::Reserved), // CooperativeMatrixLoadNV
    Entry(5360, R(10183, 24), R(604, 5), 89, C::Reserved), // CooperativeMatrixStoreNV
    Entry(5361, R(10207, 25), R(93, 5), 89, C::Reserved), // CooperativeMatrixMulAddNV
    Entry(5362, R(10232, 25), R(123, 3), 89, C::Reserved), // CooperativeMatrixLengthNV
    Entry(5364, R(10257, 27), R(0, 0), 90, C::Reserved), // BeginInvocationInterlockEXT
    Entry(5365, R(10317, 25), R(0, 0), 90, C::Reserved), // EndInvocationInterlockEXT
    Entry(5366, R(10342, 25), R(609, 5), 91, C::Arithmetic), // CooperativeMatrixReduceNV
    Entry(5367, R(10367, 29), R(614, 7), 92, C::Memory), // CooperativeMatrixLoadTensorNV
    Entry(5368, R(10396, 30), R(621, 5), 92, C::Memory), // CooperativeMatrixStoreTensorNV
    Entry(5369, R(10426, 31), R(114, 5), 93, C::Function), // CooperativeMatrixPerElementOpNV
    Entry(5370, R(10457, 18), R(52, 3), 94, C::TypeDeclaration), // TypeTensorLayoutNV
    Entry(5371, R(10475, 16), R(626, 4), 94, C::TypeDeclaration), // TypeTensorViewNV
    Entry(5372, R(10491, 20), R(0, 2), 94, C::Reserved), // CreateTensorLayoutNV
    Entry(5373, R(10511, 26), R(85, 4), 94, C::Reserved), // TensorLayoutSetDimensionNV
    Entry(5374, R(10537, 23), R(85, 4), 94, C::Reserved), // TensorLayoutSetStrideNV
    Entry(5375, R(10560, 19), R(85, 4), 94, C::Reserved), // TensorLayoutSliceNV
    Entry(5376, R(10579, 27), R(135, 4), 94, C::Reserved), // TensorLayoutSetClampValueNV
    Entry(5377, R(10606, 18), R(0, 2), 94, C::Reserved), // CreateTensorViewNV
    Entry(5378, R(10624, 24), R(85, 4), 94, C::Reserved), // TensorViewSetDimensionNV
    Entry(5379, R(10648, 21), R(85, 4), 94, C::Reserved), // TensorViewSetStrideNV
    Entry(5380, R(10669, 52), R(0, 0), 95, C::ControlFlow), // DemoteToHelperInvocation
    Entry(5381, R(10721, 21), R(0, 2), 96, C::Reserved), // IsHelperInvocationEXT
    Entry(5382, R(10777, 19), R(292, 7), 94, C::Reserved), // TensorViewSetClipNV
    Entry(5384, R(10796, 26), R(85, 4), 94, C::Reserved), // TensorLayoutSetBlockSizeNV
    Entry(5390, R(10822, 28), R(123, 3), 76, C::Conversion), // CooperativeMatrixTransposeNV
    Entry(5391, R(10850, 17), R(123, 3), 97, C::Reserved), // ConvertUToImageNV
    Entry(5392, R(10867, 19), R(123, 3), 97, C::Reserved), // ConvertUToSamplerNV
    Entry(5393, R(10886, 17), R(123, 3), 97, C::Reserved), // ConvertImageToUNV
    Entry(5394, R(10903, 19), R(123, 3), 97, C::Reserved), // ConvertSamplerToUNV
    Entry(5395, R(10922, 24), R(123, 3), 97, C::Reserved), // ConvertUToSampledImageNV
    Entry(5396, R(10946, 24), R(123, 3), 97, C::Reserved), // ConvertSampledImageToUNV
    Entry(5397, R(10970, 28), R(630, 1), 97, C::Reserved), // SamplerImageAddressingModeNV
    Entry(5398, R(10998, 16), R(631, 7), 98, C::Memory), // RawAccessChainNV
    Entry(5427, R(11014, 39), R(135, 4), 99, C::Reserved), // RayQueryGetIntersectionSpherePositionNV
    Entry(5428, R(11053, 37), R(135, 4), 99, C::Reserved), // RayQueryGetIntersectionSphereRadiusNV
    Entry(5429, R(11090, 37), R(135, 4), 100, C::Reserved), // RayQueryGetIntersectionLSSPositionsNV
    Entry(5430, R(11127, 33), R(135, 4), 100, C::Reserved), // RayQueryGetIntersectionLSSRadiiNV
    Entry(5431, R(11160, 36), R(135, 4), 100, C::Reserved), // RayQueryGetIntersectionLSSHitValueNV
    Entry(5432, R(11196, 28), R(123, 3), 99, C::Reserved), // HitObjectGetSpherePositionNV
    Entry(5433, R(11224, 26), R(123, 3), 99, C::Reserved), // HitObjectGetSphereRadiusNV
    Entry(5434, R(11250, 26), R(123, 3), 100, C::Reserved), // HitObjectGetLSSPositionsNV
    Entry(5435, R(11276, 22), R(123, 3), 100, C::Reserved), // HitObjectGetLSSRadiiNV
    Entry(5436, R(11298, 22), R(123, 3), 99, C::Reserved), // HitObjectIsSphereHitNV
    Entry(5437, R(11320, 19), R(123, 3), 100, C::Reserved), // HitObjectIsLSSHitNV
    Entry(5438, R(11339, 21), R(135, 4), 99, C::Reserved), // RayQueryIsSphereHitNV
    Entry(5439, R(11360, 18), R(135, 4), 100, C::Reserved), // RayQueryIsLSSHitNV
    Entry(5571, R(11378, 20), R(135, 4), 101, C::Group), // SubgroupShuffleINTEL
    Entry(5572, R(11398, 24), R(93, 5), 101, C::Group), // SubgroupShuffleDownINTEL
    Entry(5573, R(11422, 22), R(93, 5), 101, C::Group), // SubgroupShuffleUpINTEL
    Entry(5574, R(11444, 23), R(135, 4), 101, C::Group), // SubgroupShuffleXorINTEL
    Entry(5575, R(11467, 22), R(123, 3), 102, C::Group), // SubgroupBlockReadINTEL
    Entry(5576, R(11489, 23), R(299, 2), 102, C::Group), // SubgroupBlockWriteINTEL
    Entry(5577, R(11512, 27), R(135, 4), 103, C::Group), // SubgroupImageBlockReadINTEL
    Entry(5578, R(11539, 28), R(301, 3), 103, C::Group), // SubgroupImageBlockWriteINTEL
    Entry(5580, R(11567, 32), R(178, 6), 104, C::Group), // SubgroupImageMediaBlockReadINTEL
    Entry(5581, R(11599, 33), R(638, 5), 104, C::Group), // SubgroupImageMediaBlockWriteINTEL
    Entry(5585, R(11632, 23), R(123, 3), 105, C::Reserved), // UCountLeadingZerosINTEL
    Entry(5586, R(11655, 24), R(123, 3), 105, C::Reserved), // UCountTrailingZerosINTEL
    Entry(5587, R(11679, 12), R(135, 4), 105, C::Reserved), // AbsISubINTEL
    Entry(5588, R(11691, 12), R(135, 4), 105, C::Reserved), // AbsUSubINTEL
    Entry(5589, R(11703, 12), R(135, 4), 105, C::Reserved), // IAddSatINTEL
    Entry(5590, R(11715, 12), R(135, 4), 105, C::Reserved), // UAddSatINTEL
    Entry(5591, R(11727, 13), R(135, 4), 105, C::Reserved), // IAverageINTEL
    Entry(5592, R(11740, 13), R(135, 4), 105, C::Reserved), // UAverageINTEL
    Entry(5593, R(11753, 20), R(135, 4), 105, C::Reserved), // IAverageRoundedINTEL
    Entry(5594, R(11773, 20), R(135, 4), 105, C::Reserved), // UAverageRoundedINTEL
    Entry(5595, R(11793, 12), R(135, 4), 105, C::Reserved), // ISubSatINTEL
    Entry(5596, R(11805, 12), R(135, 4), 105, C::Reserved), // USubSatINTEL
    Entry(5597, R(11817, 14), R(135, 4), 105, C::Reserved), // IMul32x16INTEL
    Entry(5598, R(11831, 14), R(135, 4), 105, C::Reserved), // UMul32x16INTEL
    Entry(5600, R(11845, 28), R(123, 3), 106, C::Other), // ConstantFunctionPointerINTEL
    Entry(5601, R(11900, 24), R(70, 3), 106, C::Other), // FunctionPointerCallINTEL
    Entry(5609, R(11924, 14), R(12, 2), 107, C::Other), // AsmTargetINTEL
    Entry(5610, R(11938, 8), R(643, 6), 107, C::Other), // AsmINTEL
    Entry(5611, R(11946, 12), R(85, 4), 107, C::Other), // AsmCallINTEL
    Entry(5614, R(11958, 13), R(199, 6), 108, C::Atomic), // AtomicFMinEXT
    Entry(5615, R(11971, 13), R(199, 6), 108, C::Atomic), // AtomicFMaxEXT
    Entry(5630, R(11984, 13), R(184, 1), 109, C::Miscellaneous), // AssumeTrueKHR
    Entry(5631, R(12018, 9), R(135, 4), 109, C::Miscellaneous), // ExpectKHR
    Entry(5632, R(12027, 35), R(126, 2), 110, C::Annotation), // DecorateString
    Entry(5633, R(12119, 47), R(128, 3), 110, C::Annotation), // MemberDecorateString
    Entry(5699, R(12166, 13), R(135, 4), 111, C::Other), // VmeImageINTEL
    Entry(5700, R(12179, 17), R(50, 2), 111, C::Other), // TypeVmeImageINTEL
    Entry(5701, R(12196, 22), R(31, 1), 111, C::Other), // TypeAvcImePayloadINTEL
    Entry(5702, R(12218, 22), R(31, 1), 111, C::Other), // TypeAvcRefPayloadINTEL
    Entry(5703, R(12240, 22), R(31, 1), 111, C::Other), // TypeAvcSicPayloadINTEL
    Entry(5704, R(12262, 22), R(31, 1), 111, C::Other), // TypeAvcMcePayloadINTEL
    Entry(5705, R(12284, 21), R(31, 1), 111, C::Other), // TypeAvcMceResultINTEL
    Entry(5706, R(12305, 21), R(31, 1), 111, C::Other), // TypeAvcImeResultINTEL
    Entry(5707, R(12326, 45), R(31, 1), 111, C::Other), // TypeAvcImeResultSingleReferenceStreamoutINTEL
    Entry(5708, R(12371, 43), R(31, 1), 111, C::Other), // TypeAvcImeResultDualReferenceStreamoutINTEL
    Entry(5709, R(12414, 38), R(31, 1), 111, C::Other), // TypeAvcImeSingleReferenceStreaminINTEL
    Entry(5710, R(12452, 36), R(31, 1), 111, C::Other), // TypeAvcImeDualReferenceStreaminINTEL
    Entry(5711, R(12488, 21), R(31, 1), 111, C::Other), // TypeAvcRefResultINTEL
    Entry(5712, R(12509, 21), R(31, 1), 111, C::Other), // TypeAvcSicResultINTEL
    Entry(5713, R(12530, 59), R(135, 4), 111, C::Other), // SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL
    Entry(5714, R(12589, 52), R(135, 4), 111, C::Other), // SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL
    Entry(5715, R(12641, 46), R(135, 4), 111, C::Other), // SubgroupAvcMceGetDefaultInterShapePenaltyINTEL
    Entry(5716, R(12687, 39), R(135, 4), 111, C::Other), // SubgroupAvcMceSetInterShapePenaltyINTEL
    Entry(5717, R(12726, 50), R(135, 4), 111, C::Other), // SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL
    Entry(5718, R(12776, 43), R(135, 4), 111, C::Other), // SubgroupAvcMceSetInterDirectionPenaltyINTEL
    Entry(5719, R(12819, 50), R(135, 4), 112, C::Other), // SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL
    Entry(5720, R(12869, 55), R(135, 4), 111, C::Other), // SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL
    Entry(5721, R(12924, 49), R(0, 2), 111, C::Other), // SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL
    Entry(5722, R(12973, 51), R(0, 2), 111, C::Other), // SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL
    Entry(5723, R(13024, 48), R(0, 2), 111, C::Other), // SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL
    Entry(5724, R(13072, 46), R(178, 6), 111, C::Other), // SubgroupAvcMceSetMotionVectorCostFunctionINTEL
    Entry(5725, R(13118, 49), R(135, 4), 112, C::Other), // SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL
    Entry(5726, R(13167, 50), R(0, 2), 112, C::Other), // SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL
    Entry(5727, R(13217, 55), R(0, 2), 113, C::Other), // SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL
    Entry(5728, R(13272, 32), R(123, 3), 111, C::Other), // SubgroupAvcMceSetAcOnlyHaarINTEL
    Entry(5729, R(13304, 51), R(135, 4), 111, C::Other), // SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL
    Entry(5730, R(13355, 60), R(135, 4), 111, C::Other), // SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL
    Entry(5731, R(13415, 60), R(93, 5), 111, C::Other), // SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL
    Entry(5732, R(13475, 38), R(123, 3), 111, C::Other), // SubgroupAvcMceConvertToImePayloadINTEL
    Entry(5733, R(13513, 37), R(123, 3), 111, C::Other), // SubgroupAvcMceConvertToImeResultINTEL
    Entry(5734, R(13550, 38), R(123, 3), 111, C::Other), // SubgroupAvcMceConvertToRefPayloadINTEL
    Entry(5735, R(13588, 37), R(123, 3), 111, C::Other), // SubgroupAvcMceConvertToRefResultINTEL
    Entry(5736, R(13625, 38), R(123, 3), 111, C::Other), // SubgroupAvcMceConvertToSicPayloadINTEL
    Entry(5737, R(13663, 37), R(123, 3), 111, C::Other), // SubgroupAvcMceConvertToSicResultINTEL
    Entry(5738, R(13700, 35), R(123, 3), 111, C::Other), // SubgroupAvcMceGetMotionVectorsINTEL
    Entry(5739, R(13735, 38), R(123, 3), 111, C::Other), // SubgroupAvcMceGetInterDistortionsINTEL
    Entry(5740, R(13773, 42), R(123, 3), 111, C::Other), // SubgroupAvcMceGetBestInterDistortionsINTEL
    Entry(5741, R(13815, 37), R(123, 3), 111, C::Other), // SubgroupAvcMceGetInterMajorShapeINTEL
    Entry(5742, R(13852, 37), R(123, 3), 111, C::Other), // SubgroupAvcMceGetInterMinorShapeINTEL
    Entry(5743, R(13889, 37), R(123, 3), 111, C::Other), // SubgroupAvcMceGetInterDirectionsINTEL
    Entry(5744, R(13926, 44), R(123, 3), 111, C::Other), // SubgroupAvcMceGetInterMotionVectorCountINTEL
    Entry(5745, R(13970, 39), R(123, 3), 111, C::Other), // SubgroupAvcMceGetInterReferenceIdsINTEL
    Entry(5746, R(14009, 61), R(93, 5), 111, C::Other), // SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL
    Entry(5747, R(14070, 29), R(93, 5), 111, C::Other), // SubgroupAvcImeInitializeINTEL
    Entry(5748, R(14099, 37), R(93, 5), 111, C::Other), // SubgroupAvcImeSetSingleReferenceINTEL
    Entry(5749, R(14136, 35), R(178, 6), 111, C::Other), // SubgroupAvcImeSetDualReferenceINTEL
    Entry(5750, R(14171, 32), R(135, 4), 111, C::Other), // SubgroupAvcImeRefWindowSizeINTEL
    Entry(5751, R(14203, 34), R(178, 6), 111, C::Other), // SubgroupAvcImeAdjustRefOffsetINTEL
    Entry(5752, R(14237, 38), R(123, 3), 111, C::Other), // SubgroupAvcImeConvertToMcePayloadINTEL
    Entry(5753, R(14275, 42), R(135, 4), 111, C::Other), // SubgroupAvcImeSetMaxMotionVectorCountINTEL
    Entry(5754, R(14317, 46), R(123, 3), 111, C::Other), // SubgroupAvcImeSetUnidirectionalMixDisableINTEL
    Entry(5755, R(14363, 53), R(135, 4), 111, C::Other), // SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL
    Entry(5756, R(14416, 33), R(135, 4), 111, C::Other), // SubgroupAvcImeSetWeightedSadINTEL
    Entry(5757, R(14449, 46), R(93, 5), 111, C::Other), // SubgroupAvcImeEvaluateWithSingleReferenceINTEL
    Entry(5758, R(14495, 44), R(178, 6), 111, C::Other), // SubgroupAvcImeEvaluateWithDualReferenceINTEL
    Entry(5759, R(14539, 54), R(178, 6), 111, C::Other), // SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL
    Entry(5760, R(14593, 52), R(292, 7), 111, C::Other), // SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL
    Entry(5761, R(14645, 55), R(93, 5), 111, C::Other), // SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL
    Entry(5762, R(14700, 53), R(178, 6), 111, C::Other), // SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL
    Entry(5763, R(14753, 57), R(178, 6), 111, C::Other), // SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL
    Entry(5764, R(14810, 55), R(292, 7), 111, C::Other), // SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL
    Entry(5765, R(14865, 37), R(123, 3), 111, C::Other), // SubgroupAvcImeConvertToMceResultINTEL
    Entry(5766, R(14902, 45), R(123, 3), 111, C::Other), // SubgroupAvcImeGetSingleReferenceStreaminINTEL
    Entry(5767, R(14947, 43), R(123, 3), 111, C::Other), // SubgroupAvcImeGetDualReferenceStreaminINTEL
    Entry(5768, R(14990, 48), R(123, 3), 111, C::Other), // SubgroupAvcImeStripSingleReferenceStreamoutINTEL
    Entry(5769, R(15038, 46), R(123, 3), 111, C::Other), // SubgroupAvcImeStripDualReferenceStreamoutINTEL
    Entry(5770, R(15084, 69), R(135, 4), 111, C::Other), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL
    Entry(5771, R(15153, 67), R(135, 4), 111, C::Other), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL
    Entry(5772, R(15220, 68), R(135, 4), 111, C::Other), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL
    Entry(5773, R(15288, 67), R(93, 5), 111, C::Other), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL
    Entry(5774, R(15355, 65), R(93, 5), 111, C::Other), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL
    Entry(5775, R(15420, 66), R(93, 5), 111, C::Other), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL
    Entry(5776, R(15486, 35), R(135, 4), 111, C::Other), // SubgroupAvcImeGetBorderReachedINTEL
    Entry(5777, R(15521, 47), R(123, 3), 111, C::Other), // SubgroupAvcImeGetTruncatedSearchIndicationINTEL
    Entry(5778, R(15568, 58), R(123, 3), 111, C::Other), // SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL
    Entry(5779, R(15626, 57), R(123, 3), 111, C::Other), // SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL
    Entry(5780, R(15683, 55), R(123, 3), 111, C::Other), // SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL
    Entry(5781, R(15738, 29), R(649, 9), 111, C::Other), // SubgroupAvcFmeInitializeINTEL
    Entry(5782, R(15767, 29), R(658, 10), 111, C::Other), // SubgroupAvcBmeInitializeINTEL
    Entry(5783, R(15796, 38), R(123, 3), 111, C::Other), // SubgroupAvcRefConvertToMcePayloadINTEL
    Entry(5784, R(15834, 45), R(123, 3), 111, C::Other), // SubgroupAvcRefSetBidirectionalMixDisableINTEL
    Entry(5785, R(15879, 42), R(123, 3), 111, C::Other), // SubgroupAvcRefSetBilinearFilterEnableINTEL
    Entry(5786, R(15921, 46), R(93, 5), 111, C::Other), // SubgroupAvcRefEvaluateWithSingleReferenceINTEL
    Entry(5787, R(15967, 44), R(178, 6), 111, C::Other), // SubgroupAvcRefEvaluateWithDualReferenceINTEL
    Entry(5788, R(16011, 45), R(93, 5), 111, C::Other), // SubgroupAvcRefEvaluateWithMultiReferenceINTEL
    Entry(5789, R(16056, 55), R(178, 6), 111, C::Other), // SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL
    Entry(5790, R(16111, 37), R(123, 3), 111, C::Other), // SubgroupAvcRefConvertToMceResultINTEL
    Entry(5791, R(16148, 29), R(123, 3), 111, C::Other), // SubgroupAvcSicInitializeINTEL
    Entry(5792, R(16177, 31), R(255, 8), 111, C::Other), // SubgroupAvcSicConfigureSkcINTEL
    Entry(5793, R(16208, 35), R(658, 10), 112, C::Other), // SubgroupAvcSicConfigureIpeLumaINTEL
    Entry(5794, R(16243, 41), R(668, 13), 113, C::Other), // SubgroupAvcSicConfigureIpeLumaChromaINTEL
    Entry(5795, R(16284, 38), R(135, 4), 111, C::Other), // SubgroupAvcSicGetMotionVectorMaskINTEL
    Entry(5796, R(16322, 38), R(123, 3), 111, C::Other), // SubgroupAvcSicConvertToMcePayloadINTEL
    Entry(5797, R(16360, 43), R(135, 4), 111, C::Other), // SubgroupAvcSicSetIntraLumaShapePenaltyINTEL
    Entry(5798, R(16403, 47), R(178, 6), 112, C::Other), // SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL
    Entry(5799, R(16450, 49), R(135, 4), 113, C::Other), // SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL
    Entry(5800, R(16499, 42), R(123, 3), 111, C::Other), // SubgroupAvcSicSetBilinearFilterEnableINTEL
    Entry(5801, R(16541, 47), R(135, 4), 111, C::Other), // SubgroupAvcSicSetSkcForwardTransformEnableINTEL
    Entry(5802, R(16588, 42), R(135, 4), 111, C::Other), // SubgroupAvcSicSetBlockBasedRawSkipSadINTEL
    Entry(5803, R(16630, 30), R(135, 4), 112, C::Other), // SubgroupAvcSicEvaluateIpeINTEL
    Entry(5804, R(16660, 46), R(93, 5), 111, C::Other), // SubgroupAvcSicEvaluateWithSingleReferenceINTEL
    Entry(5805, R(16706, 44), R(178, 6), 111, C::Other), // SubgroupAvcSicEvaluateWithDualReferenceINTEL
    Entry(5806, R(16750, 45), R(93, 5), 111, C::Other), // SubgroupAvcSicEvaluateWithMultiReferenceINTEL
    Entry(5807, R(16795, 55), R(178, 6), 111, C::Other), // SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL
    Entry(5808, R(16850, 37), R(123, 3), 111, C::Other), // SubgroupAvcSicConvertToMceResultINTEL
    Entry(5809, R(16887, 34), R(123, 3), 112, C::Other), // SubgroupAvcSicGetIpeLumaShapeINTEL
    Entry(5810, R(16921, 43), R(123, 3), 112, C::Other), // SubgroupAvcSicGetBestIpeLumaDistortionINTEL
    Entry(5811, R(16964, 45), R(123, 3), 111, C::Other), // SubgroupAvcSicGetBestIpeChromaDistortionINTEL
    Entry(5812, R(17009, 40), R(123, 3), 112, C::Other), // SubgroupAvcSicGetPackedIpeLumaModesINTEL
    Entry(5813, R(17049, 35), R(123, 3), 113, C::Other), // SubgroupAvcSicGetIpeChromaModeINTEL
    Entry(5814, R(17084, 49), R(123, 3), 112, C::Other), // SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL
    Entry(5815, R(17133, 47), R(123, 3), 112, C::Other), // SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL
    Entry(5816, R(17180, 34), R(123, 3), 111, C::Other), // SubgroupAvcSicGetInterRawSadsINTEL
    Entry(5818, R(17214, 24), R(123, 3), 114, C::Memory), // VariableLengthArrayINTEL
    Entry(5819, R(17238, 15), R(0, 2), 114, C::Memory), // SaveMemoryINTEL
    Entry(5820, R(17253, 18), R(184, 1), 114, C::Memory), // RestoreMemoryINTEL
    Entry(5840, R(17271, 56), R(681, 8), 115, C::Other), // ArbitraryFloatSinCosPiALTERA
    Entry(5841, R(17327, 48), R(681, 8), 115, C::Other), // ArbitraryFloatCastALTERA
    Entry(5842, R(17375, 62), R(681, 8), 115, C::Other), // ArbitraryFloatCastFromIntALTERA
    Entry(5843, R(17437, 58), R(681, 8), 115, C::Other), // ArbitraryFloatCastToIntALTERA
    Entry(5846, R(17495, 46), R(689, 10), 115, C::Other), // ArbitraryFloatAddALTERA
    Entry(5847, R(17541, 46), R(689, 10), 115, C::Other), // ArbitraryFloatSubALTERA
    Entry(5848, R(17587, 46), R(689, 10), 115, C::Other), // ArbitraryFloatMulALTERA
    Entry(5849, R(17633, 46), R(689, 10), 115, C::Other), // ArbitraryFloatDivALTERA
    Entry(5850, R(17679, 44), R(699, 6), 115, C::Other), // ArbitraryFloatGTALTERA
    Entry(5851, R(17723, 44), R(699, 6), 115, C::Other), // ArbitraryFloatGEALTERA
    Entry(5852, R(17767, 44), R(699, 6), 115, C::Other), // ArbitraryFloatLTALTERA
    Entry(5853, R(17811, 44), R(699, 6), 115, C::Other), // ArbitraryFloatLEALTERA
    Entry(5854, R(17855, 44), R(699, 6), 115, C::Other), // ArbitraryFloatEQALTERA
    Entry(5855, R(17899, 50), R(681, 8), 115, C::Other), // ArbitraryFloatRecipALTERA
    Entry(5856, R(17949, 50), R(681, 8), 115, C::Other), // ArbitraryFloatRSqrtALTERA
    Entry(5857, R(17999, 48), R(681, 8), 115, C::Other), // ArbitraryFloatCbrtALTERA
    Entry(5858, R(18047, 50), R(689, 10), 115, C::Other), // ArbitraryFloatHypotALTERA
    Entry(5859, R(18097, 48), R(681, 8), 115, C::Other), // ArbitraryFloatSqrtALTERA
    Entry(5860, R(18145, 22), R(681, 8), 115, C::Other), // ArbitraryFloatLogINTEL
    Entry(5861, R(18167, 23), R(681, 8), 115, C::Other), // ArbitraryFloatLog2INTEL
    Entry(5862, R(18190, 24), R(681, 8), 115, C::Other), // ArbitraryFloatLog10INTEL
    Entry(5863, R(18214, 24), R(681, 8), 115, C::Other), // ArbitraryFloatLog1pINTEL
    Entry(5864, R(18238, 22), R(681, 8), 115, C::Other), // ArbitraryFloatExpINTEL
    Entry(5865, R(18260, 23), R(681, 8), 115, C::Other), // ArbitraryFloatExp2INTEL
    Entry(5866, R(18283, 24), R(681, 8), 115, C::Other), // ArbitraryFloatExp10INTEL
    Entry(5867, R(18307, 24), R(681, 8), 115, C::Other), // ArbitraryFloatExpm1INTEL
    Entry(5868, R(18331, 22), R(681, 8), 115, C::Other), // ArbitraryFloatSinINTEL
    Entry(5869, R(18353, 22), R(681, 8), 115, C::Other), // ArbitraryFloatCosINTEL
    Entry(5870, R(18375, 25), R(681, 8), 115, C::Other), // ArbitraryFloatSinCosINTEL
    Entry(5871, R(18400, 24), R(681, 8), 115, C::Other), // ArbitraryFloatSinPiINTEL
    Entry(5872, R(18424, 24), R(681, 8), 115, C::Other), // ArbitraryFloatCosPiINTEL
    Entry(5873, R(18448, 23), R(681, 8), 115, C::Other), // ArbitraryFloatASinINTEL
    Entry(5874, R(18471, 25), R(681, 8), 115, C::Other), // ArbitraryFloatASinPiINTEL
    Entry(5875, R(18496, 23), R(681, 8), 115, C::Other), // ArbitraryFloatACosINTEL
    Entry(5876, R(18519, 25), R(681, 8), 115, C::Other), // ArbitraryFloatACosPiINTEL
    Entry(5877, R(18544, 23), R(681, 8), 115, C::Other), // ArbitraryFloatATanINTEL
    Entry(5878, R(18567, 25), R(681, 8), 115, C::Other), // ArbitraryFloatATanPiINTEL
    Entry(5879, R(18592, 24), R(689, 10), 115, C::Other), // ArbitraryFloatATan2INTEL
    Entry(5880, R(18616, 22), R(689, 10), 115, C::Other), // ArbitraryFloatPowINTEL
    Entry(5881, R(18638, 23), R(689, 10), 115, C::Other), // ArbitraryFloatPowRINTEL
    Entry(5882, R(18661, 23), R(689, 10), 115, C::Other), // ArbitraryFloatPowNINTEL
    Entry(5887, R(18684, 16), R(705, 1), 116, C::Reserved), // LoopControlINTEL
    Entry(5911, R(18736, 20), R(706, 2), 117, C::Other), // AliasDomainDeclINTEL
    Entry(5912, R(18788, 19), R(708, 3), 117, C::Other), // AliasScopeDeclINTEL
    Entry(5913, R(18807, 23), R(55, 2), 117, C::Other), // AliasScopeListDeclINTEL
    Entry(5923, R(18830, 30), R(681, 8), 118, C::Other), // FixedSqrtALTERA
    Entry(5924, R(18860, 32), R(681, 8), 118, C::Other), // FixedRecipALTERA
    Entry(5925, R(18892, 32), R(681, 8), 118, C::Other), // FixedRsqrtALTERA
    Entry(5926, R(18924, 28), R(681, 8), 118, C::Other), // FixedSinALTERA
    Entry(5927, R(18952, 28), R(681, 8), 118, C::Other), // FixedCosALTERA
    Entry(5928, R(18980, 34), R(681, 8), 118, C::Other), // FixedSinCosALTERA
    Entry(5929, R(19014, 32), R(681, 8), 118, C::Other), // FixedSinPiALTERA
    Entry(5930, R(19046, 32), R(681, 8), 118, C::Other), // FixedCosPiALTERA
    Entry(5931, R(19078, 38), R(681, 8), 118, C::Other), // FixedSinCosPiALTERA
    Entry(5932, R(19116, 28), R(681, 8), 118, C::Other), // FixedLogALTERA
    Entry(5933, R(19144, 28), R(681, 8), 118, C::Other), // FixedExpALTERA
    Entry(5934, R(19172, 58), R(123, 3), 119, C::Other), // PtrCastToCrossWorkgroupALTERA
    Entry(5938, R(19230, 58), R(123, 3), 119, C::Other), // CrossWorkgroupCastToPtrALTERA
    Entry(5946, R(19288, 44), R(135, 4), 120, C::Other), // ReadPipeBlockingALTERA
    Entry(5947, R(19332, 46), R(135, 4), 120, C::Other), // WritePipeBlockingALTERA
    Entry(5949, R(19378, 26), R(123, 3), 121, C::Other), // FPGARegALTERA
    Entry(6016, R(19404, 21), R(123, 3), 55, C::Reserved), // RayQueryGetRayTMinKHR
    Entry(6017, R(19425, 22), R(123, 3), 55, C::Reserved), // RayQueryGetRayFlagsKHR
    Entry(6018, R(19447, 27), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionTKHR
    Entry(6019, R(19474, 45), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionInstanceCustomIndexKHR
    Entry(6020, R(19519, 36), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionInstanceIdKHR
    Entry(6021, R(19555, 64), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
    Entry(6022, R(19619, 39), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionGeometryIndexKHR
    Entry(6023, R(19658, 40), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionPrimitiveIndexKHR
    Entry(6024, R(19698, 38), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionBarycentricsKHR
    Entry(6025, R(19736, 35), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionFrontFaceKHR
    Entry(6026, R(19771, 45), R(123, 3), 55, C::Reserved), // RayQueryGetIntersectionCandidateAABBOpaqueKHR
    Entry(6027, R(19816, 44), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionObjectRayDirectionKHR
    Entry(6028, R(19860, 41), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionObjectRayOriginKHR
    Entry(6029, R(19901, 31), R(123, 3), 55, C::Reserved), // RayQueryGetWorldRayDirectionKHR
    Entry(6030, R(19932, 28), R(123, 3), 55, C::Reserved), // RayQueryGetWorldRayOriginKHR
    Entry(6031, R(19960, 39), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionObjectToWorldKHR
    Entry(6032, R(19999, 39), R(135, 4), 55, C::Reserved), // RayQueryGetIntersectionWorldToObjectKHR
    Entry(6035, R(20038, 13), R(199, 6), 122, C::Atomic), // AtomicFAddEXT
    Entry(6086, R(20082, 22), R(63, 2), 123, C::TypeDeclaration), // TypeBufferSurfaceINTEL
    Entry(6090, R(20104, 24), R(711, 1), 124, C::TypeDeclaration), // TypeStructContinuedINTEL
    Entry(6091, R(20128, 31), R(711, 1), 124, C::ConstantCreation), // ConstantCompositeContinuedINTEL
    Entry(6092, R(20159, 35), R(711, 1), 124, C::ConstantCreation), // SpecConstantCompositeContinuedINTEL
    Entry(6096, R(20194, 32), R(70, 3), 124, C::Composite), // CompositeConstructContinuedINTEL
    Entry(6116, R(20226, 19), R(123, 3), 125, C::Conversion), // ConvertFToBF16INTEL
    Entry(6117, R(20245, 19), R(123, 3), 125, C::Conversion), // ConvertBF16ToFINTEL
    Entry(6142, R(20264, 25), R(185, 3), 126, C::Barrier), // ControlBarrierArriveINTEL
    Entry(6143, R(20289, 23), R(185, 3), 126, C::Barrier), // ControlBarrierWaitINTEL
    Entry(6145, R(20312, 18), R(123, 3), 127, C::Miscellaneous), // ArithmeticFenceEXT
    Entry(6163, R(20330, 48), R(712, 7), 128, C::Other), // TaskSequenceCreateALTERA
    Entry(6164, R(20378, 46), R(131, 2), 128, C::Other), // TaskSequenceAsyncALTERA
    Entry(6165, R(20424, 42), R(123, 3), 128, C::Other), // TaskSequenceGetALTERA
    Entry(6166, R(20466, 50), R(184, 1), 128, C::Other), // TaskSequenceReleaseALTERA
    Entry(6199, R(20516, 44), R(31, 1), 128, C::Other), // TypeTaskSequenceALTERA
    Entry(6221, R(20560, 26), R(102, 3), 129, C::Group), // SubgroupBlockPrefetchINTEL
    Entry(6231, R(20586, 24), R(719, 10), 130, C::Group), // Subgroup2DBlockLoadINTEL
    Entry(6232, R(20610, 33), R(719, 10), 131, C::Group), // Subgroup2DBlockLoadTransformINTEL
    Entry(6233, R(20643, 33), R(719, 10), 132, C::Group), // Subgroup2DBlockLoadTransposeINTEL
    Entry(6234, R(20676, 28), R(729, 9), 130, C::Group), // Subgroup2DBlockPrefetchINTEL
    Entry(6235, R(20704, 25), R(719, 10), 130, C::Group), // Subgroup2DBlockStoreINTEL
    Entry(6237, R(20729, 37), R(738, 7), 133, C::Group), // SubgroupMatrixMultiplyAccumulateINTEL
    Entry(6242, R(20766, 20), R(178, 6), 134, C::Bit), // BitwiseFunctionINTEL
    Entry(6244, R(20786, 31), R(135, 4), 135, C::Memory), // UntypedVariableLengthArrayINTEL
    Entry(6248, R(20817, 25), R(7, 2), 136, C::Extension), // ConditionalExtensionINTEL
    Entry(6249, R(20842, 26), R(745, 5), 136, C::ModeSetting), // ConditionalEntryPointINTEL
    Entry(6250, R(20868, 26), R(750, 2), 136, C::ModeSetting), // ConditionalCapabilityINTEL
    Entry(6251, R(20894, 23), R(752, 4), 137, C::ConstantCreation), // SpecConstantTargetINTEL
    Entry(6252, R(20917, 29), R(756, 6), 137, C::ConstantCreation), // SpecConstantArchitectureINTEL
    Entry(6253, R(20946, 29), R(762, 3), 137, C::ConstantCreation), // SpecConstantCapabilitiesINTEL
    Entry(6254, R(20975, 26), R(70, 3), 136, C::Composite), // ConditionalCopyObjectINTEL
    Entry(6401, R(21001, 12), R(250, 5), 138, C::Group), // GroupIMulKHR
    Entry(6402, R(21013, 12), R(250, 5), 138, C::Group), // GroupFMulKHR
    Entry(6403, R(21025, 18), R(250, 5), 138, C::Group), // GroupBitwiseAndKHR
    Entry(6404, R(21043, 17), R(250, 5), 138, C::Group), // GroupBitwiseOrKHR
    Entry(6405, R(21060, 18), R(250, 5), 138, C::Group), // GroupBitwiseXorKHR
    Entry(6406, R(21078, 18), R(250, 5), 138, C::Group), // GroupLogicalAndKHR
    Entry(6407, R(21096, 17), R(250, 5), 138, C::Group), // GroupLogicalOrKHR
    Entry(6408, R(21113, 18), R(250, 5), 138, C::Group), // GroupLogicalXorKHR
    Entry(6426, R(21131, 17), R(123, 3), 139, C::Conversion), // RoundFToTF32INTEL
    Entry(6428, R(21148, 17), R(765, 6), 140, C::Memory), // MaskedGatherINTEL
    Entry(6429, R(21165, 18), R(771, 4), 140, C::Memory), // MaskedScatterINTEL
    Entry(6529, R(21183, 25), R(123, 3), 141, C::Image), // ConvertHandleToImageINTEL
    Entry(6530, R(21208, 27), R(123, 3), 141, C::Image), // ConvertHandleToSamplerINTEL
    Entry(6531, R(21235, 32), R(123, 3), 141, C::Image), // ConvertHandleToSampledImageINTEL
    Entry(6916, R(21267, 18), R(93, 5), 142, C::Reserved), // FDot2MixAcc32VALVE
    Entry(6917, R(21285, 18), R(93, 5), 143, C::Reserved), // FDot2MixAcc16VALVE
    Entry(6918, R(21303, 18), R(93, 5), 144, C::Reserved), // FDot4MixAcc32VALVE
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(21325, 4), R(184, 1), 2, C::Other), // Bias
    Entry(2, R(21329, 3), R(184, 1), 0, C::Other), // Lod
    Entry(4, R(21332, 4), R(299, 2), 0, C::Other), // Grad
    Entry(8, R(21336, 11), R(184, 1), 0, C::Other), // ConstOffset
    Entry(16, R(21347, 6), R(184, 1), 145, C::Other), // Offset
    Entry(32, R(21353, 12), R(184, 1), 145, C::Other), // ConstOffsets
    Entry(64, R(21365, 6), R(184, 1), 0, C::Other), // Sample
    Entry(128, R(21371, 6), R(184, 1), 146, C::Other), // MinLod
    Entry(256, R(21377, 40), R(775, 1), 147, C::Other), // MakeTexelAvailable
    Entry(512, R(21444, 36), R(775, 1), 147, C::Other), // MakeTexelVisible
    Entry(1024, R(21480, 34), R(0, 0), 147, C::Other), // NonPrivateTexel
    Entry(2048, R(21514, 30), R(0, 0), 147, C::Other), // VolatileTexel
    Entry(4096, R(21544, 10), R(0, 0), 36, C::Other), // SignExtend
    Entry(8192, R(21554, 10), R(0, 0), 36, C::Other), // ZeroExtend
    Entry(16384, R(21564, 11), R(0, 0), 148, C::Other), // Nontemporal
    Entry(65536, R(21575, 7), R(184, 1), 0, C::Other), // Offsets
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(21595, 6), R(0, 0), 0, C::Other), // NotNaN
    Entry(2, R(21601, 6), R(0, 0), 0, C::Other), // NotInf
    Entry(4, R(21607, 3), R(0, 0), 0, C::Other), // NSZ
    Entry(8, R(21610, 10), R(0, 0), 0, C::Other), // AllowRecip
    Entry(16, R(21620, 4), R(0, 0), 0, C::Other), // Fast
    Entry(65536, R(21624, 36), R(0, 0), 149, C::Other), // AllowContract
    Entry(131072, R(21660, 30), R(0, 0), 149, C::Other), // AllowReassoc
    Entry(262144, R(21690, 14), R(0, 0), 150, C::Other), // AllowTransform
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(21718, 7), R(0, 0), 0, C::Other), // Flatten
    Entry(2, R(21725, 11), R(0, 0), 0, C::Other), // DontFlatten
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(21752, 6), R(0, 0), 0, C::Other), // Unroll
    Entry(2, R(21758, 10), R(0, 0), 0, C::Other), // DontUnroll
    Entry(4, R(21768, 18), R(0, 0), 26, C::Other), // DependencyInfinite
    Entry(8, R(21786, 16), R(630, 1), 26, C::Other), // DependencyLength
    Entry(16, R(21802, 13), R(630, 1), 36, C::Other), // MinIterations
    Entry(32, R(21815, 13), R(630, 1), 36, C::Other), // MaxIterations
    Entry(64, R(21828, 17), R(630, 1), 36, C::Other), // IterationMultiple
    Entry(128, R(21845, 9), R(630, 1), 36, C::Other), // PeelCount
    Entry(256, R(21854, 12), R(630, 1), 36, C::Other), // PartialCount
    Entry(65536, R(21866, 48), R(630, 1), 151, C::Other), // InitiationIntervalALTERA
    Entry(131072, R(21914, 40), R(630, 1), 151, C::Other), // MaxConcurrencyALTERA
    Entry(262144, R(21954, 42), R(630, 1), 151, C::Other), // DependencyArrayALTERA
    Entry(524288, R(21996, 40), R(630, 1), 151, C::Other), // PipelineEnableALTERA
    Entry(1048576, R(22036, 36), R(630, 1), 151, C::Other), // LoopCoalesceALTERA
    Entry(2097152, R(22072, 42), R(630, 1), 151, C::Other), // MaxInterleavingALTERA
    Entry(4194304, R(22114, 52), R(630, 1), 151, C::Other), // SpeculatedIterationsALTERA
    Entry(8388608, R(22166, 28), R(0, 0), 151, C::Other), // NoFusionALTERA
    Entry(16777216, R(22194, 30), R(630, 1), 151, C::Other), // LoopCountALTERA
    Entry(33554432, R(22224, 52), R(630, 1), 151, C::Other), // MaxReinvocationDelayALTERA
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(22287, 6), R(0, 0), 0, C::Other), // Inline
    Entry(2, R(22293, 10), R(0, 0), 0, C::Other), // DontInline
    Entry(4, R(22303, 4), R(0, 0), 0, C::Other), // Pure
    Entry(8, R(22307, 5), R(0, 0), 0, C::Other), // Const
    Entry(65536, R(22312, 23), R(0, 0), 152, C::Other), // OptNoneEXT
    Entry(0, R(22350, 12), R(0, 0), 0, C::Other), // Relaxed
    Entry(2, R(22362, 7), R(0, 0), 0, C::Other), // Acquire
    Entry(4, R(22369, 7), R(0, 0), 0, C::Other), // Release
    Entry(8, R(22376, 14), R(0, 0), 0, C::Other), // AcquireRelease
    Entry(16, R(22390, 22), R(0, 0), 0, C::Other), // SequentiallyConsistent
    Entry(64, R(22412, 13), R(0, 0), 2, C::Other), // UniformMemory
    Entry(128, R(22425, 14), R(0, 0), 0, C::Other), // SubgroupMemory
    Entry(256, R(22439, 15), R(0, 0), 0, C::Other), // WorkgroupMemory
    Entry(512, R(22454, 20), R(0, 0), 0, C::Other), // CrossWorkgroupMemory
    Entry(1024, R(22474, 19), R(0, 0), 153, C::Other), // AtomicCounterMemory
    Entry(2048, R(22493, 11), R(0, 0), 0, C::Other), // ImageMemory
    Entry(4096, R(22504, 28), R(0, 0), 147, C::Other), // OutputMemory
    Entry(8192, R(22532, 30), R(0, 0), 147, C::Other), // MakeAvailable
    Entry(16384, R(22562, 26), R(0, 0), 147, C::Other), // MakeVisible
    Entry(32768, R(22588, 8), R(0, 0), 147, C::Other), // Volatile
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(22588, 8), R(0, 0), 0, C::Other), // Volatile
    Entry(2, R(22611, 7), R(630, 1), 0, C::Other), // Aligned
    Entry(4, R(21564, 11), R(0, 0), 0, C::Other), // Nontemporal
    Entry(8, R(22618, 44), R(775, 1), 147, C::Other), // MakePointerAvailable
    Entry(16, R(22662, 40), R(775, 1), 147, C::Other), // MakePointerVisible
    Entry(32, R(22702, 38), R(0, 0), 147, C::Other), // NonPrivatePointer
    Entry(65536, R(22740, 19), R(184, 1), 117, C::Other), // AliasScopeINTELMask
    Entry(131072, R(22759, 16), R(184, 1), 117, C::Other), // NoAliasINTELMask
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(22787, 11), R(0, 0), 3, C::Other), // CmdExecTime
    Entry(0, R(22817, 7), R(0, 0), 154, C::Other), // NoneKHR
    Entry(1, R(22824, 9), R(0, 0), 154, C::Other), // OpaqueKHR
    Entry(2, R(22833, 11), R(0, 0), 154, C::Other), // NoOpaqueKHR
    Entry(4, R(22844, 22), R(0, 0), 154, C::Other), // TerminateOnFirstHitKHR
    Entry(8, R(22866, 23), R(0, 0), 154, C::Other), // SkipClosestHitShaderKHR
    Entry(16, R(22889, 26), R(0, 0), 154, C::Other), // CullBackFacingTrianglesKHR
    Entry(32, R(22915, 27), R(0, 0), 154, C::Other), // CullFrontFacingTrianglesKHR
    Entry(64, R(22942, 13), R(0, 0), 154, C::Other), // CullOpaqueKHR
    Entry(128, R(22955, 15), R(0, 0), 154, C::Other), // CullNoOpaqueKHR
    Entry(256, R(22970, 40), R(0, 0), 155, C::Other), // SkipTrianglesKHR
    Entry(512, R(23010, 12), R(0, 0), 155, C::Other), // SkipAABBsKHR
    Entry(1024, R(23022, 29), R(0, 0), 156, C::Other), // ForceOpacityMicromap2StateEXT
    Entry(1, R(23059, 15), R(0, 0), 157, C::Other), // Vertical2Pixels
    Entry(2, R(23074, 15), R(0, 0), 157, C::Other), // Vertical4Pixels
    Entry(4, R(23089, 17), R(0, 0), 157, C::Other), // Horizontal2Pixels
    Entry(8, R(23106, 17), R(0, 0), 157, C::Other), // Horizontal4Pixels
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(23142, 24), R(0, 0), 98, C::Other), // RobustnessPerComponentNV
    Entry(2, R(23166, 22), R(0, 0), 98, C::Other), // RobustnessPerElementNV
    Entry(0, R(23210, 7), R(0, 0), 0, C::Other), // Unknown
    Entry(1, R(23217, 4), R(0, 0), 0, C::Other), // ESSL
    Entry(2, R(23221, 4), R(0, 0), 0, C::Other), // GLSL
    Entry(3, R(23225, 8), R(0, 0), 0, C::Other), // OpenCL_C
    Entry(4, R(23233, 10), R(0, 0), 0, C::Other), // OpenCL_CPP
    Entry(5, R(23243, 4), R(0, 0), 0, C::Other), // HLSL
    Entry(6, R(23247, 14), R(0, 0), 0, C::Other), // CPP_for_OpenCL
    Entry(7, R(23261, 4), R(0, 0), 0, C::Other), // SYCL
    Entry(8, R(23265, 6), R(0, 0), 0, C::Other), // HERO_C
    Entry(9, R(23271, 4), R(0, 0), 0, C::Other), // NZSL
    Entry(10, R(23275, 4), R(0, 0), 0, C::Other), // WGSL
    Entry(11, R(23279, 5), R(0, 0), 0, C::Other), // Slang
    Entry(12, R(23284, 3), R(0, 0), 0, C::Other), // Zig
    Entry(13, R(23287, 4), R(0, 0), 0, C::Other), // Rust
    Entry(0, R(23305, 6), R(0, 0), 2, C::Other), // Vertex
    Entry(1, R(23311, 19), R(0, 0), 158, C::Other), // TessellationControl
    Entry(2, R(23330, 22), R(0, 0), 158, C::Other), // TessellationEvaluation
    Entry(3, R(23352, 8), R(0, 0), 16, C::Other), // Geometry
    Entry(4, R(23360, 8), R(0, 0), 2, C::Other), // Fragment
    Entry(5, R(23368, 9), R(0, 0), 2, C::Other), // GLCompute
    Entry(6, R(23377, 6), R(0, 0), 3, C::Other), // Kernel
    Entry(5267, R(23383, 6), R(0, 0), 159, C::Other), // TaskNV
    Entry(5268, R(23389, 6), R(0, 0), 159, C::Other), // MeshNV
    Entry(5313, R(23395, 32), R(0, 0), 160, C::Other), // RayGenerationKHR
    Entry(5314, R(23427, 30), R(0, 0), 160, C::Other), // IntersectionKHR
    Entry(5315, R(23457, 18), R(0, 0), 160, C::Other), // AnyHitKHR
    Entry(5316, R(23475, 26), R(0, 0), 160, C::Other), // ClosestHitKHR
    Entry(5317, R(23501, 14), R(0, 0), 160, C::Other), // MissKHR
    Entry(5318, R(23515, 22), R(0, 0), 160, C::Other), // CallableKHR
    Entry(5364, R(23537, 7), R(0, 0), 77, C::Other), // TaskEXT
    Entry(5365, R(23544, 7), R(0, 0), 77, C::Other), // MeshEXT
    Entry(0, R(23565, 7), R(0, 0), 0, C::Other), // Logical
    Entry(1, R(23572, 10), R(0, 0), 10, C::Other), // Physical32
    Entry(2, R(23582, 10), R(0, 0), 10, C::Other), // Physical64
    Entry(5348, R(23592, 50), R(0, 0), 161, C::Other), // PhysicalStorageBuffer64
    Entry(0, R(23720, 6), R(0, 0), 2, C::Other), // Simple
    Entry(1, R(23726, 7), R(0, 0), 2, C::Other), // GLSL450
    Entry(2, R(23733, 6), R(0, 0), 3, C::Other), // OpenCL
    Entry(3, R(23739, 16), R(0, 0), 147, C::Other), // Vulkan
    Entry(0, R(23755, 11), R(630, 1), 16, C::Other), // Invocations
    Entry(1, R(23766, 12), R(0, 0), 158, C::Other), // SpacingEqual
    Entry(2, R(23778, 21), R(0, 0), 158, C::Other), // SpacingFractionalEven
    Entry(3, R(23799, 20), R(0, 0), 158, C::Other), // SpacingFractionalOdd
    Entry(4, R(23819, 13), R(0, 0), 158, C::Other), // VertexOrderCw
    Entry(5, R(23832, 14), R(0, 0), 158, C::Other), // VertexOrderCcw
    Entry(6, R(23846, 18), R(0, 0), 2, C::Other), // PixelCenterInteger
    Entry(7, R(23864, 15), R(0, 0), 2, C::Other), // OriginUpperLeft
    Entry(8, R(23879, 15), R(0, 0), 2, C::Other), // OriginLowerLeft
    Entry(9, R(23894, 18), R(0, 0), 2, C::Other), // EarlyFragmentTests
    Entry(10, R(23912, 9), R(0, 0), 158, C::Other), // PointMode
    Entry(11, R(23921, 3), R(0, 0), 162, C::Other), // Xfb
    Entry(12, R(23924, 14), R(0, 0), 2, C::Other), // DepthReplacing
    Entry(14, R(23938, 12), R(0, 0), 2, C::Other), // DepthGreater
    Entry(15, R(23950, 9), R(0, 0), 2, C::Other), // DepthLess
    Entry(16, R(23959, 14), R(0, 0), 2, C::Other), // DepthUnchanged
    Entry(17, R(23973, 9), R(776, 3), 0, C::Other), // LocalSize
    Entry(18, R(23982, 13), R(776, 3), 3, C::Other), // LocalSizeHint
    Entry(19, R(23995, 11), R(0, 0), 16, C::Other), // InputPoints
    Entry(20, R(24006, 10), R(0, 0), 16, C::Other), // InputLines
    Entry(21, R(24016, 19), R(0, 0), 16, C::Other), // InputLinesAdjacency
    Entry(22, R(24035, 9), R(0, 0), 163, C::Other), // Triangles
    Entry(23, R(24044, 23), R(0, 0), 16, C::Other), // InputTrianglesAdjacency
    Entry(24, R(24067, 5), R(0, 0), 158, C::Other), // Quads
    Entry(25, R(24072, 8), R(0, 0), 158, C::Other), // Isolines
    Entry(26, R(24080, 14), R(630, 1), 164, C::Other), // OutputVertices
    Entry(27, R(24094, 12), R(0, 0), 165, C::Other), // OutputPoints
    Entry(28, R(24106, 15), R(0, 0), 16, C::Other), // OutputLineStrip
    Entry(29, R(24121, 19), R(0, 0), 16, C::Other), // OutputTriangleStrip
    Entry(30, R(24140, 11), R(630, 1), 3, C::Other), // VecTypeHint
    Entry(31, R(24151, 14), R(0, 0), 3, C::Other), // ContractionOff
    Entry(33, R(24165, 11), R(0, 0), 166, C::Other), // Initializer
    Entry(34, R(24176, 9), R(0, 0), 166, C::Other), // Finalizer
    Entry(35, R(24185, 12), R(630, 1), 24, C::Other), // SubgroupSize
    Entry(36, R(24197, 21), R(630, 1), 24, C::Other), // SubgroupsPerWorkgroup
    Entry(37, R(24218, 23), R(184, 1), 167, C::Other), // SubgroupsPerWorkgroupId
    Entry(38, R(24241, 11), R(301, 3), 27, C::Other), // LocalSizeId
    Entry(39, R(24252, 15), R(301, 3), 168, C::Other), // LocalSizeHintId
    Entry(4169, R(24267, 33), R(0, 0), 38, C::Other), // NonCoherentColorAttachmentReadEXT
    Entry(4170, R(24300, 33), R(0, 0), 39, C::Other), // NonCoherentDepthAttachmentReadEXT
    Entry(4171, R(24333, 35), R(0, 0), 40, C::Other), // NonCoherentStencilAttachmentReadEXT
    Entry(4421, R(24368, 29), R(0, 0), 169, C::Other), // SubgroupUniformControlFlowKHR
    Entry(4446, R(24434, 17), R(0, 0), 170, C::Other), // PostDepthCoverage
    Entry(4459, R(24478, 14), R(630, 1), 171, C::Other), // DenormPreserve
    Entry(4460, R(24514, 17), R(630, 1), 172, C::Other), // DenormFlushToZero
    Entry(4461, R(24531, 24), R(630, 1), 173, C::Other), // SignedZeroInfNanPreserve
    Entry(4462, R(24555, 15), R(630, 1), 174, C::Other), // RoundingModeRTE
    Entry(4463, R(24570, 15), R(630, 1), 175, C::Other), // RoundingModeRTZ
    Entry(4489, R(24585, 33), R(0, 0), 176, C::Other), // NonCoherentTileAttachmentReadQCOM
    Entry(4490, R(24618, 19), R(776, 3), 176, C::Other), // TileShadingRateQCOM
    Entry(5017, R(24637, 28), R(0, 0), 177, C::Other), // EarlyAndLateFragmentTestsAMD
    Entry(5027, R(24709, 22), R(0, 0), 178, C::Other), // StencilRefReplacingEXT
    Entry(5069, R(24760, 14), R(0, 0), 64, C::Other), // CoalescingAMDX
    Entry(5070, R(24774, 14), R(184, 1), 64, C::Other), // IsApiEntryAMDX
    Entry(5071, R(24788, 20), R(184, 1), 64, C::Other), // MaxNodeRecursionAMDX
    Entry(5072, R(24808, 23), R(301, 3), 64, C::Other), // StaticNumWorkgroupsAMDX
    Entry(5073, R(24831, 15), R(184, 1), 64, C::Other), // ShaderIndexAMDX
    Entry(5077, R(24846, 20), R(301, 3), 64, C::Other), // MaxNumWorkgroupsAMDX
    Entry(5079, R(24866, 27), R(0, 0), 179, C::Other), // StencilRefUnchangedFrontAMD
    Entry(5080, R(24967, 25), R(0, 0), 179, C::Other), // StencilRefGreaterFrontAMD
    Entry(5081, R(24992, 22), R(0, 0), 179, C::Other), // StencilRefLessFrontAMD
    Entry(5082, R(25014, 26), R(0, 0), 179, C::Other), // StencilRefUnchangedBackAMD
    Entry(5083, R(25040, 24), R(0, 0), 179, C::Other), // StencilRefGreaterBackAMD
    Entry(5084, R(25064, 21), R(0, 0), 179, C::Other), // StencilRefLessBackAMD
    Entry(5088, R(25085, 18), R(0, 0), 65, C::Other), // QuadDerivativesKHR
    Entry(5089, R(25103, 19), R(0, 0), 65, C::Other), // RequireFullQuadsKHR
    Entry(5102, R(25122, 19), R(299, 2), 64, C::Other), // SharesInputWithAMDX
    Entry(5157, R(25141, 19), R(0, 0), 69, C::Other), // ArithmeticPoisonKHR
    Entry(5269, R(25160, 28), R(0, 0), 180, C::Other), // OutputLinesEXT
    Entry(5270, R(25226, 38), R(630, 1), 180, C::Other), // OutputPrimitivesEXT
    Entry(5289, R(25264, 46), R(0, 0), 181, C::Other), // DerivativeGroupQuadsKHR
    Entry(5290, R(25378, 48), R(0, 0), 182, C::Other), // DerivativeGroupLinearKHR
    Entry(5298, R(25426, 36), R(0, 0), 180, C::Other), // OutputTrianglesEXT
    Entry(5366, R(25462, 24), R(0, 0), 183, C::Other), // PixelInterlockOrderedEXT
    Entry(5367, R(25486, 26), R(0, 0), 183, C::Other), // PixelInterlockUnorderedEXT
    Entry(5368, R(25512, 25), R(0, 0), 184, C::Other), // SampleInterlockOrderedEXT
    Entry(5369, R(25537, 27), R(0, 0), 184, C::Other), // SampleInterlockUnorderedEXT
    Entry(5370, R(25564, 30), R(0, 0), 185, C::Other), // ShadingRateInterlockOrderedEXT
    Entry(5371, R(25594, 32), R(0, 0), 185, C::Other), // ShadingRateInterlockUnorderedEXT
    Entry(5427, R(25626, 22), R(0, 0), 186, C::Other), // Shader64BitIndexingEXT
    Entry(5618, R(25648, 26), R(630, 1), 123, C::Other), // SharedLocalMemorySizeINTEL
    Entry(5620, R(25674, 20), R(630, 1), 187, C::Other), // RoundingModeRTPINTEL
    Entry(5621, R(25694, 20), R(630, 1), 187, C::Other), // RoundingModeRTNINTEL
    Entry(5622, R(25714, 25), R(630, 1), 187, C::Other), // FloatingPointModeALTINTEL
    Entry(5623, R(25739, 26), R(630, 1), 187, C::Other), // FloatingPointModeIEEEINTEL
    Entry(5893, R(25765, 21), R(776, 3), 188, C::Other), // MaxWorkgroupSizeINTEL
    Entry(5894, R(25813, 15), R(630, 1), 188, C::Other), // MaxWorkDimINTEL
    Entry(5895, R(25828, 19), R(0, 0), 188, C::Other), // NoGlobalOffsetINTEL
    Entry(5896, R(25847, 21), R(630, 1), 189, C::Other), // NumSIMDWorkitemsINTEL
    Entry(5903, R(25868, 27), R(630, 1), 190, C::Other), // SchedulerTargetFmaxMhzINTEL
    Entry(6023, R(25895, 23), R(0, 0), 191, C::Other), // MaximallyReconvergesKHR
    Entry(6028, R(25947, 17), R(299, 2), 150, C::Other), // FPFastMathDefault
    Entry(6154, R(25964, 23), R(630, 1), 190, C::Other), // StreamingInterfaceINTEL
    Entry(6160, R(25987, 25), R(630, 1), 192, C::Other), // RegisterMapInterfaceINTEL
    Entry(6417, R(26012, 22), R(630, 1), 123, C::Other), // NamedBarrierCountINTEL
    Entry(6461, R(26034, 21), R(630, 1), 193, C::Other), // MaximumRegistersINTEL
    Entry(6462, R(26055, 23), R(184, 1), 193, C::Other), // MaximumRegistersIdINTEL
    Entry(6463, R(26078, 26), R(779, 1), 193, C::Other), // NamedMaximumRegistersINTEL
    Entry(0, R(26104, 15), R(0, 0), 0, C::Other), // UniformConstant
    Entry(1, R(26119, 5), R(0, 0), 0, C::Other), // Input
    Entry(2, R(26124, 7), R(0, 0), 2, C::Other), // Uniform
    Entry(3, R(26131, 6), R(0, 0), 2, C::Other), // Output
    Entry(4, R(26137, 9), R(0, 0), 0, C::Other), // Workgroup
    Entry(5, R(26146, 14), R(0, 0), 0, C::Other), // CrossWorkgroup
    Entry(6, R(26160, 7), R(0, 0), 194, C::Other), // Private
    Entry(7, R(526, 8), R(0, 0), 0, C::Other), // Function
    Entry(8, R(26167, 7), R(0, 0), 195, C::Other), // Generic
    Entry(9, R(26174, 12), R(0, 0), 2, C::Other), // PushConstant
    Entry(10, R(26186, 13), R(0, 0), 153, C::Other), // AtomicCounter
    Entry(11, R(1196, 5), R(0, 0), 0, C::Other), // Image
    Entry(12, R(26199, 13), R(0, 0), 196, C::Other), // StorageBuffer
    Entry(4172, R(26274, 12), R(0, 0), 38, C::Other), // TileImageEXT
    Entry(4491, R(26286, 18), R(0, 0), 176, C::Other), // TileAttachmentQCOM
    Entry(5068, R(26304, 15), R(0, 0), 64, C::Other), // NodePayloadAMDX
    Entry(5328, R(26319, 30), R(0, 0), 83, C::Other), // CallableDataKHR
    Entry(5329, R(26349, 46), R(0, 0), 83, C::Other), // IncomingCallableDataKHR
    Entry(5338, R(26395, 26), R(0, 0), 83, C::Other), // RayPayloadKHR
    Entry(5339, R(26421, 30), R(0, 0), 83, C::Other), // HitAttributeKHR
    Entry(5342, R(26451, 42), R(0, 0), 83, C::Other), // IncomingRayPayloadKHR
    Entry(5343, R(26493, 42), R(0, 0), 83, C::Other), // ShaderRecordBufferKHR
    Entry(5349, R(26535, 46), R(0, 0), 161, C::Other), // PhysicalStorageBuffer
    Entry(5385, R(26581, 20), R(0, 0), 71, C::Other), // HitObjectAttributeNV
    Entry(5402, R(26601, 23), R(0, 0), 197, C::Other), // TaskPayloadWorkgroupEXT
    Entry(5411, R(26643, 21), R(0, 0), 81, C::Other), // HitObjectAttributeEXT
    Entry(5605, R(26664, 16), R(0, 0), 106, C::Other), // CodeSectionINTEL
    Entry(5936, R(26680, 32), R(0, 0), 119, C::Other), // DeviceOnlyALTERA
    Entry(5937, R(26712, 28), R(0, 0), 119, C::Other), // HostOnlyALTERA
    Entry(0, R(26752, 2), R(0, 0), 198, C::Other), // 1D
    Entry(1, R(26754, 2), R(0, 0), 0, C::Other), // 2D
    Entry(2, R(26756, 2), R(0, 0), 0, C::Other), // 3D
    Entry(3, R(26758, 4), R(0, 0), 2, C::Other), // Cube
    Entry(4, R(26762, 4), R(0, 0), 199, C::Other), // Rect
    Entry(5, R(26766, 6), R(0, 0), 200, C::Other), // Buffer
    Entry(6, R(26772, 11), R(0, 0), 201, C::Other), // SubpassData
    Entry(4173, R(26783, 16), R(0, 0), 38, C::Other), // TileImageDataEXT
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(26802, 11), R(0, 0), 0, C::Other), // ClampToEdge
    Entry(2, R(26813, 5), R(0, 0), 0, C::Other), // Clamp
    Entry(3, R(26818, 6), R(0, 0), 0, C::Other), // Repeat
    Entry(4, R(26824, 14), R(0, 0), 0, C::Other), // RepeatMirrored
    Entry(0, R(26859, 7), R(0, 0), 0, C::Other), // Nearest
    Entry(1, R(26866, 6), R(0, 0), 0, C::Other), // Linear
    Entry(0, R(23210, 7), R(0, 0), 0, C::Other), // Unknown
    Entry(1, R(26889, 7), R(0, 0), 2, C::Other), // Rgba32f
    Entry(2, R(26896, 7), R(0, 0), 2, C::Other), // Rgba16f
    Entry(3, R(26903, 4), R(0, 0), 2, C::Other), // R32f
    Entry(4, R(26907, 5), R(0, 0), 2, C::Other), // Rgba8
    Entry(5, R(26912, 10), R(0, 0), 2, C::Other), // Rgba8Snorm
    Entry(6, R(26922, 5), R(0, 0), 202, C::Other), // Rg32f
    Entry(7, R(26927, 5), R(0, 0), 202, C::Other), // Rg16f
    Entry(8, R(26932, 12), R(0, 0), 202, C::Other), // R11fG11fB10f
    Entry(9, R(26944, 4), R(0, 0), 202, C::Other), // R16f
    Entry(10, R(26948, 6), R(0, 0), 202, C::Other), // Rgba16
    Entry(11, R(26954, 7), R(0, 0), 202, C::Other), // Rgb10A2
    Entry(12, R(26961, 4), R(0, 0), 202, C::Other), // Rg16
    Entry(13, R(26965, 3), R(0, 0), 202, C::Other), // Rg8
    Entry(14, R(26968, 3), R(0, 0), 202, C::Other), // R16
    Entry(15, R(26971, 2), R(0, 0), 202, C::Other), // R8
    Entry(16, R(26973, 11), R(0, 0), 202, C::Other), // Rgba16Snorm
    Entry(17, R(26984, 9), R(0, 0), 202, C::Other), // Rg16Snorm
    Entry(18, R(26993, 8), R(0, 0), 202, C::Other), // Rg8Snorm
    Entry(19, R(27001, 8), R(0, 0), 202, C::Other), // R16Snorm
    Entry(20, R(27009, 7), R(0, 0), 202, C::Other), // R8Snorm
    Entry(21, R(27016, 7), R(0, 0), 2, C::Other), // Rgba32i
    Entry(22, R(27023, 7), R(0, 0), 2, C::Other), // Rgba16i
    Entry(23, R(27030, 6), R(0, 0), 2, C::Other), // Rgba8i
    Entry(24, R(27036, 4), R(0, 0), 2, C::Other), // R32i
    Entry(25, R(27040, 5), R(0, 0), 202, C::Other), // Rg32i
    Entry(26, R(27045, 5), R(0, 0), 202, C::Other), // Rg16i
    Entry(27, R(27050, 4), R(0, 0), 202, C::Other), // Rg8i
    Entry(28, R(27054, 4), R(0, 0), 202, C::Other), // R16i
    Entry(29, R(27058, 3), R(0, 0), 202, C::Other), // R8i
    Entry(30, R(27061, 8), R(0, 0), 2, C::Other), // Rgba32ui
    Entry(31, R(27069, 8), R(0, 0), 2, C::Other), // Rgba16ui
    Entry(32, R(27077, 7), R(0, 0), 2, C::Other), // Rgba8ui
    Entry(33, R(27084, 5), R(0, 0), 2, C::Other), // R32ui
    Entry(34, R(27089, 9), R(0, 0), 202, C::Other), // Rgb10a2ui
    Entry(35, R(27098, 6), R(0, 0), 202, C::Other), // Rg32ui
    Entry(36, R(27104, 6), R(0, 0), 202, C::Other), // Rg16ui
    Entry(37, R(27110, 5), R(0, 0), 202, C::Other), // Rg8ui
    Entry(38, R(27115, 5), R(0, 0), 202, C::Other), // R16ui
    Entry(39, R(27120, 4), R(0, 0), 202, C::Other), // R8ui
    Entry(40, R(27124, 5), R(0, 0), 203, C::Other), // R64ui
    Entry(41, R(27129, 4), R(0, 0), 203, C::Other), // R64i
    Entry(0, R(27144, 1), R(0, 0), 0, C::Other), // R
    Entry(1, R(27145, 1), R(0, 0), 0, C::Other), // A
    Entry(2, R(27146, 2), R(0, 0), 0, C::Other), // RG
    Entry(3, R(27148, 2), R(0, 0), 0, C::Other), // RA
    Entry(4, R(27150, 3), R(0, 0), 0, C::Other), // RGB
    Entry(5, R(27153, 4), R(0, 0), 0, C::Other), // RGBA
    Entry(6, R(27157, 4), R(0, 0), 0, C::Other), // BGRA
    Entry(7, R(27161, 4), R(0, 0), 0, C::Other), // ARGB
    Entry(8, R(27165, 9), R(0, 0), 0, C::Other), // Intensity
    Entry(9, R(27174, 9), R(0, 0), 0, C::Other), // Luminance
    Entry(10, R(27183, 2), R(0, 0), 0, C::Other), // Rx
    Entry(11, R(27185, 3), R(0, 0), 0, C::Other), // RGx
    Entry(12, R(27188, 4), R(0, 0), 0, C::Other), // RGBx
    Entry(13, R(27192, 5), R(0, 0), 0, C::Other), // Depth
    Entry(14, R(27197, 12), R(0, 0), 0, C::Other), // DepthStencil
    Entry(15, R(27209, 4), R(0, 0), 0, C::Other), // sRGB
    Entry(16, R(27213, 5), R(0, 0), 0, C::Other), // sRGBx
    Entry(17, R(27218, 5), R(0, 0), 0, C::Other), // sRGBA
    Entry(18, R(27223, 5), R(0, 0), 0, C::Other), // sBGRA
    Entry(19, R(27228, 4), R(0, 0), 0, C::Other), // ABGR
    Entry(0, R(27249, 9), R(0, 0), 0, C::Other), // SnormInt8
    Entry(1, R(27258, 10), R(0, 0), 0, C::Other), // SnormInt16
    Entry(2, R(27268, 9), R(0, 0), 0, C::Other), // UnormInt8
    Entry(3, R(27277, 10), R(0, 0), 0, C::Other), // UnormInt16
    Entry(4, R(27287, 13), R(0, 0), 0, C::Other), // UnormShort565
    Entry(5, R(27300, 13), R(0, 0), 0, C::Other), // UnormShort555
    Entry(6, R(27313, 14), R(0, 0), 0, C::Other), // UnormInt101010
    Entry(7, R(27327, 10), R(0, 0), 0, C::Other), // SignedInt8
    Entry(8, R(27337, 11), R(0, 0), 0, C::Other), // SignedInt16
    Entry(9, R(27348, 11), R(0, 0), 0, C::Other), // SignedInt32
    Entry(10, R(27359, 12), R(0, 0), 0, C::Other), // UnsignedInt8
    Entry(11, R(27371, 13), R(0, 0), 0, C::Other), // UnsignedInt16
    Entry(12, R(27384, 13), R(0, 0), 0, C::Other), // UnsignedInt32
    Entry(13, R(27397, 9), R(0, 0), 0, C::Other), // HalfFloat
    Entry(14, R(27406, 5), R(0, 0), 0, C::Other), // Float
    Entry(15, R(27411, 10), R(0, 0), 0, C::Other), // UnormInt24
    Entry(16, R(27421, 16), R(0, 0), 0, C::Other), // UnormInt101010_2
    Entry(17, R(27437, 15), R(0, 0), 0, C::Other), // UnormInt10X6EXT
    Entry(19, R(27452, 19), R(0, 0), 0, C::Other), // UnsignedIntRaw10EXT
    Entry(20, R(27471, 19), R(0, 0), 0, C::Other), // UnsignedIntRaw12EXT
    Entry(21, R(27490, 19), R(0, 0), 0, C::Other), // UnormInt2_101010EXT
    Entry(22, R(27509, 18), R(0, 0), 0, C::Other), // UnsignedInt10X6EXT
    Entry(23, R(27527, 18), R(0, 0), 0, C::Other), // UnsignedInt12X4EXT
    Entry(24, R(27545, 18), R(0, 0), 0, C::Other), // UnsignedInt14X2EXT
    Entry(25, R(27563, 15), R(0, 0), 0, C::Other), // UnormInt12X4EXT
    Entry(26, R(27578, 15), R(0, 0), 0, C::Other), // UnormInt14X2EXT
    Entry(0, R(27613, 3), R(0, 0), 0, C::Other), // RTE
    Entry(1, R(27616, 3), R(0, 0), 0, C::Other), // RTZ
    Entry(2, R(27619, 3), R(0, 0), 0, C::Other), // RTP
    Entry(3, R(27622, 3), R(0, 0), 0, C::Other), // RTN
    Entry(0, R(27639, 8), R(0, 0), 204, C::Other), // Preserve
    Entry(1, R(27647, 11), R(0, 0), 204, C::Other), // FlushToZero
    Entry(0, R(27670, 3), R(0, 0), 118, C::Other), // TRN
    Entry(1, R(27673, 8), R(0, 0), 118, C::Other), // TRN_ZERO
    Entry(2, R(27681, 3), R(0, 0), 118, C::Other), // RND
    Entry(3, R(27684, 8), R(0, 0), 118, C::Other), // RND_ZERO
    Entry(4, R(27692, 7), R(0, 0), 118, C::Other), // RND_INF
    Entry(5, R(27699, 11), R(0, 0), 118, C::Other), // RND_MIN_INF
    Entry(6, R(27710, 8), R(0, 0), 118, C::Other), // RND_CONV
    Entry(7, R(27718, 12), R(0, 0), 118, C::Other), // RND_CONV_ODD
    Entry(0, R(27747, 4), R(0, 0), 204, C::Other), // IEEE
    Entry(1, R(27751, 3), R(0, 0), 204, C::Other), // ALT
    Entry(0, R(27769, 4), R(0, 0), 118, C::Other), // WRAP
    Entry(1, R(27773, 3), R(0, 0), 118, C::Other), // SAT
    Entry(2, R(27776, 8), R(0, 0), 118, C::Other), // SAT_ZERO
    Entry(3, R(27784, 7), R(0, 0), 118, C::Other), // SAT_SYM
    Entry(0, R(27804, 6), R(0, 0), 205, C::Other), // Export
    Entry(1, R(27810, 6), R(0, 0), 205, C::Other), // Import
    Entry(2, R(27816, 11), R(0, 0), 206, C::Other), // LinkOnceODR
    Entry(0, R(27858, 8), R(0, 0), 3, C::Other), // ReadOnly
    Entry(1, R(27866, 9), R(0, 0), 3, C::Other), // WriteOnly
    Entry(2, R(27875, 9), R(0, 0), 3, C::Other), // ReadWrite
    Entry(0, R(27899, 9), R(0, 0), 207, C::Other), // NoneINTEL
    Entry(1, R(27908, 9), R(0, 0), 207, C::Other), // ReadINTEL
    Entry(2, R(27917, 10), R(0, 0), 207, C::Other), // WriteINTEL
    Entry(3, R(27927, 14), R(0, 0), 207, C::Other), // ReadWriteINTEL
    Entry(0, R(27960, 4), R(0, 0), 3, C::Other), // Zext
    Entry(1, R(27964, 4), R(0, 0), 3, C::Other), // Sext
    Entry(2, R(27968, 5), R(0, 0), 3, C::Other), // ByVal
    Entry(3, R(27973, 4), R(0, 0), 3, C::Other), // Sret
    Entry(4, R(27977, 7), R(0, 0), 3, C::Other), // NoAlias
    Entry(5, R(27984, 9), R(0, 0), 3, C::Other), // NoCapture
    Entry(6, R(27993, 7), R(0, 0), 3, C::Other), // NoWrite
    Entry(7, R(28000, 11), R(0, 0), 3, C::Other), // NoReadWrite
    Entry(5940, R(28011, 40), R(0, 0), 208, C::Other), // RuntimeAlignedALTERA
    Entry(0, R(28077, 16), R(0, 0), 2, C::Other), // RelaxedPrecision
    Entry(1, R(28093, 6), R(630, 1), 209, C::Other), // SpecId
    Entry(2, R(28099, 5), R(0, 0), 2, C::Other), // Block
    Entry(3, R(28104, 11), R(0, 0), 210, C::Other), // BufferBlock
    Entry(4, R(28115, 8), R(0, 0), 1, C::Other), // RowMajor
    Entry(5, R(28123, 8), R(0, 0), 1, C::Other), // ColMajor
    Entry(6, R(28131, 11), R(630, 1), 2, C::Other), // ArrayStride
    Entry(7, R(28142, 12), R(630, 1), 1, C::Other), // MatrixStride
    Entry(8, R(28154, 10), R(0, 0), 2, C::Other), // GLSLShared
    Entry(9, R(28164, 10), R(0, 0), 2, C::Other), // GLSLPacked
    Entry(10, R(28174, 7), R(0, 0), 3, C::Other), // CPacked
    Entry(11, R(28181, 7), R(780, 1), 0, C::Other), // BuiltIn
    Entry(13, R(28188, 13), R(0, 0), 2, C::Other), // NoPerspective
    Entry(14, R(28201, 4), R(0, 0), 2, C::Other), // Flat
    Entry(15, R(28205, 5), R(0, 0), 158, C::Other), // Patch
    Entry(16, R(28210, 8), R(0, 0), 2, C::Other), // Centroid
    Entry(17, R(21365, 6), R(0, 0), 211, C::Other), // Sample
    Entry(18, R(28218, 9), R(0, 0), 2, C::Other), // Invariant
    Entry(19, R(28227, 8), R(0, 0), 0, C::Other), // Restrict
    Entry(20, R(28235, 7), R(0, 0), 0, C::Other), // Aliased
    Entry(21, R(22588, 8), R(0, 0), 0, C::Other), // Volatile
    Entry(22, R(394, 8), R(0, 0), 3, C::Other), // Constant
    Entry(23, R(28242, 8), R(0, 0), 0, C::Other), // Coherent
    Entry(24, R(28250, 11), R(0, 0), 0, C::Other), // NonWritable
    Entry(25, R(28261, 11), R(0, 0), 0, C::Other), // NonReadable
    Entry(26, R(26124, 7), R(0, 0), 212, C::Other), // Uniform
    Entry(27, R(28272, 9), R(775, 1), 213, C::Other), // UniformId
    Entry(28, R(28281, 19), R(0, 0), 3, C::Other), // SaturatedConversion
    Entry(29, R(28300, 6), R(630, 1), 17, C::Other), // Stream
    Entry(30, R(28306, 8), R(630, 1), 2, C::Other), // Location
    Entry(31, R(28314, 9), R(630, 1), 2, C::Other), // Component
    Entry(32, R(28323, 5), R(630, 1), 2, C::Other), // Index
    Entry(33, R(28328, 7), R(630, 1), 2, C::Other), // Binding
    Entry(34, R(28335, 13), R(630, 1), 2, C::Other), // DescriptorSet
    Entry(35, R(21347, 6), R(630, 1), 2, C::Other), // Offset
    Entry(36, R(28348, 9), R(630, 1), 162, C::Other), // XfbBuffer
    Entry(37, R(28357, 9), R(630, 1), 162, C::Other), // XfbStride
    Entry(38, R(28366, 13), R(781, 1), 3, C::Other), // FuncParamAttr
    Entry(39, R(27625, 14), R(782, 1), 0, C::Other), // FPRoundingMode
    Entry(40, R(21704, 14), R(783, 1), 214, C::Other), // FPFastMathMode
    Entry(41, R(28379, 17), R(784, 2), 205, C::Other), // LinkageAttributes
    Entry(42, R(28396, 13), R(0, 0), 2, C::Other), // NoContraction
    Entry(43, R(28409, 20), R(630, 1), 201, C::Other), // InputAttachmentIndex
    Entry(44, R(28429, 9), R(630, 1), 3, C::Other), // Alignment
    Entry(45, R(28438, 13), R(630, 1), 22, C::Other), // MaxByteOffset
    Entry(46, R(28451, 11), R(184, 1), 168, C::Other), // AlignmentId
    Entry(47, R(28462, 15), R(184, 1), 215, C::Other), // MaxByteOffsetId
    Entry(4216, R(28477, 43), R(0, 0), 216, C::Other), // SaturatedToLargestFloat8NormalConversionEXT
    Entry(4469, R(28520, 12), R(0, 0), 217, C::Other), // NoSignedWrap
    Entry(4470, R(28566, 14), R(0, 0), 217, C::Other), // NoUnsignedWrap
    Entry(4487, R(28580, 17), R(0, 0), 218, C::Other), // WeightTextureQCOM
    Entry(4488, R(28622, 21), R(0, 0), 218, C::Other), // BlockMatchTextureQCOM
    Entry(4499, R(28643, 21), R(0, 0), 219, C::Other), // BlockMatchSamplerQCOM
    Entry(4999, R(28690, 17), R(0, 0), 220, C::Other), // ExplicitInterpAMD
    Entry(5019, R(28747, 31), R(184, 1), 64, C::Other), // NodeSharesPayloadLimitsWithAMDX
    Entry(5020, R(28778, 19), R(184, 1), 64, C::Other), // NodeMaxPayloadsAMDX
    Entry(5078, R(28797, 22), R(0, 0), 64, C::Other), // TrackFinishWritingAMDX
    Entry(5091, R(28819, 19), R(184, 1), 64, C::Other), // PayloadNodeNameAMDX
    Entry(5098, R(28838, 24), R(184, 1), 64, C::Other), // PayloadNodeBaseIndexAMDX
    Entry(5099, R(28862, 26), R(0, 0), 64, C::Other), // PayloadNodeSparseArrayAMDX
    Entry(5100, R(28888, 24), R(184, 1), 64, C::Other), // PayloadNodeArraySizeAMDX
    Entry(5105, R(28912, 27), R(0, 0), 64, C::Other), // PayloadDispatchIndirectAMDX
    Entry(5124, R(28939, 16), R(184, 1), 66, C::Other), // ArrayStrideIdEXT
    Entry(5125, R(28955, 11), R(184, 1), 66, C::Other), // OffsetIdEXT
    Entry(5145, R(28966, 13), R(0, 0), 68, C::Other), // UTFEncodedKHR
    Entry(5248, R(28979, 18), R(0, 0), 221, C::Other), // OverrideCoverageNV
    Entry(5250, R(29033, 13), R(0, 0), 222, C::Other), // PassthroughNV
    Entry(5252, R(29080, 18), R(0, 0), 223, C::Other), // ViewportRelativeNV
    Entry(5256, R(29098, 27), R(630, 1), 224, C::Other), // SecondaryViewportRelativeNV
    Entry(5271, R(29153, 30), R(0, 0), 180, C::Other), // PerPrimitiveEXT
    Entry(5272, R(29183, 9), R(0, 0), 79, C::Other), // PerViewNV
    Entry(5273, R(29192, 9), R(0, 0), 79, C::Other), // PerTaskNV
    Entry(5285, R(29201, 24), R(0, 0), 225, C::Other), // PerVertexKHR
    Entry(5300, R(29295, 24), R(0, 0), 226, C::Other), // NonUniform
    Entry(5355, R(29346, 34), R(0, 0), 161, C::Other), // RestrictPointer
    Entry(5356, R(29380, 32), R(0, 0), 161, C::Other), // AliasedPointer
    Entry(5358, R(29412, 14), R(630, 1), 227, C::Other), // MemberOffsetNV
    Entry(5386, R(29426, 29), R(0, 0), 71, C::Other), // HitObjectShaderRecordBufferNV
    Entry(5389, R(29455, 30), R(0, 0), 81, C::Other), // HitObjectShaderRecordBufferEXT
    Entry(5397, R(29485, 6), R(630, 1), 227, C::Other), // BankNV
    Entry(5398, R(29491, 17), R(0, 0), 97, C::Other), // BindlessSamplerNV
    Entry(5399, R(29508, 15), R(0, 0), 97, C::Other), // BindlessImageNV
    Entry(5400, R(29523, 14), R(0, 0), 97, C::Other), // BoundSamplerNV
    Entry(5401, R(29537, 12), R(0, 0), 97, C::Other), // BoundImageNV
    Entry(5599, R(29549, 13), R(630, 1), 123, C::Other), // SIMTCallINTEL
    Entry(5602, R(29562, 25), R(0, 0), 228, C::Other), // ReferencedIndirectlyINTEL
    Entry(5607, R(29587, 12), R(2, 1), 107, C::Other), // ClobberINTEL
    Entry(5608, R(29599, 16), R(0, 0), 107, C::Other), // SideEffectsINTEL
    Entry(5624, R(29615, 26), R(0, 0), 123, C::Other), // VectorComputeVariableINTEL
    Entry(5625, R(29641, 20), R(630, 1), 123, C::Other), // FuncParamIOKindINTEL
    Entry(5626, R(29661, 26), R(0, 0), 123, C::Other), // VectorComputeFunctionINTEL
    Entry(5627, R(29687, 14), R(0, 0), 123, C::Other), // StackCallINTEL
    Entry(5628, R(29701, 25), R(630, 1), 123, C::Other), // GlobalVariableOffsetINTEL
    Entry(5634, R(29726, 37), R(184, 1), 229, C::Other), // CounterBuffer
    Entry(5635, R(29763, 31), R(2, 1), 229, C::Other), // UserSemantic
    Entry(5636, R(29794, 14), R(2, 1), 230, C::Other), // UserTypeGOOGLE
    Entry(5822, R(29828, 25), R(786, 2), 204, C::Other), // FunctionRoundingModeINTEL
    Entry(5823, R(29853, 23), R(788, 2), 204, C::Other), // FunctionDenormModeINTEL
    Entry(5825, R(29876, 28), R(0, 0), 231, C::Other), // RegisterALTERA
    Entry(5826, R(29904, 24), R(2, 1), 231, C::Other), // MemoryALTERA
    Entry(5827, R(29928, 28), R(630, 1), 231, C::Other), // NumbanksALTERA
    Entry(5828, R(29956, 30), R(630, 1), 231, C::Other), // BankwidthALTERA
    Entry(5829, R(29986, 44), R(630, 1), 231, C::Other), // MaxPrivateCopiesALTERA
    Entry(5830, R(30030, 32), R(0, 0), 231, C::Other), // SinglepumpALTERA
    Entry(5831, R(30062, 32), R(0, 0), 231, C::Other), // DoublepumpALTERA
    Entry(5832, R(30094, 38), R(630, 1), 231, C::Other), // MaxReplicatesALTERA
    Entry(5833, R(30132, 40), R(0, 0), 231, C::Other), // SimpleDualPortALTERA
    Entry(5834, R(30172, 22), R(790, 2), 231, C::Other), // MergeALTERA
    Entry(5835, R(30194, 28), R(705, 1), 231, C::Other), // BankBitsALTERA
    Entry(5836, R(30222, 40), R(630, 1), 231, C::Other), // ForcePow2DepthALTERA
    Entry(5883, R(30262, 32), R(630, 1), 231, C::Other), // StridesizeALTERA
    Entry(5884, R(30294, 28), R(630, 1), 231, C::Other), // WordsizeALTERA
    Entry(5885, R(30322, 36), R(0, 0), 231, C::Other), // TrueDualPortALTERA
    Entry(5899, R(30358, 38), R(0, 0), 232, C::Other), // BurstCoalesceALTERA
    Entry(5900, R(30396, 30), R(630, 1), 232, C::Other), // CacheSizeALTERA
    Entry(5901, R(30426, 56), R(0, 0), 232, C::Other), // DontStaticallyCoalesceALTERA
    Entry(5902, R(30482, 28), R(630, 1), 232, C::Other), // PrefetchALTERA
    Entry(5905, R(30510, 34), R(0, 0), 233, C::Other), // StallEnableALTERA
    Entry(5907, R(30544, 50), R(0, 0), 234, C::Other), // FuseLoopsInFunctionALTERA
    Entry(5909, R(30594, 38), R(792, 2), 235, C::Other), // MathOpDSPModeALTERA
    Entry(5914, R(30632, 15), R(184, 1), 236, C::Other), // AliasScopeINTEL
    Entry(5915, R(30647, 12), R(184, 1), 236, C::Other), // NoAliasINTEL
    Entry(5917, R(21866, 48), R(630, 1), 237, C::Other), // InitiationIntervalALTERA
    Entry(5918, R(21914, 40), R(630, 1), 237, C::Other), // MaxConcurrencyALTERA
    Entry(5919, R(21996, 40), R(630, 1), 237, C::Other), // PipelineEnableALTERA
    Entry(5921, R(30659, 40), R(630, 1), 238, C::Other), // BufferLocationALTERA
    Entry(5944, R(30699, 38), R(630, 1), 239, C::Other), // IOPipeStorageALTERA
    Entry(6080, R(30737, 30), R(794, 2), 204, C::Other), // FunctionFloatingPointModeINTEL
    Entry(6085, R(30767, 24), R(0, 0), 123, C::Other), // SingleElementVectorINTEL
    Entry(6087, R(30791, 34), R(0, 0), 123, C::Other), // VectorComputeCallableFunctionINTEL
    Entry(6140, R(30825, 17), R(0, 0), 123, C::Other), // MediaBlockIOINTEL
    Entry(6151, R(30842, 30), R(0, 0), 240, C::Other), // StallFreeALTERA
    Entry(6170, R(30872, 25), R(796, 1), 241, C::Other), // FPMaxErrorDecorationINTEL
    Entry(6172, R(30897, 50), R(630, 1), 242, C::Other), // LatencyControlLabelALTERA
    Entry(6173, R(30947, 60), R(776, 3), 242, C::Other), // LatencyControlConstraintALTERA
    Entry(6175, R(31007, 54), R(0, 0), 243, C::Other), // ConduitKernelArgumentALTERA
    Entry(6176, R(31061, 62), R(0, 0), 243, C::Other), // RegisterMapKernelArgumentALTERA
    Entry(6177, R(31123, 66), R(630, 1), 243, C::Other), // MMHostInterfaceAddressWidthALTERA
    Entry(6178, R(31189, 60), R(630, 1), 243, C::Other), // MMHostInterfaceDataWidthALTERA
    Entry(6179, R(31249, 56), R(630, 1), 243, C::Other), // MMHostInterfaceLatencyALTERA
    Entry(6180, R(31305, 68), R(797, 1), 243, C::Other), // MMHostInterfaceReadWriteModeALTERA
    Entry(6181, R(31373, 58), R(630, 1), 243, C::Other), // MMHostInterfaceMaxBurstALTERA
    Entry(6182, R(31431, 64), R(630, 1), 243, C::Other), // MMHostInterfaceWaitRequestALTERA
    Entry(6183, R(31495, 52), R(0, 0), 243, C::Other), // StableKernelArgumentALTERA
    Entry(6188, R(31547, 15), R(798, 2), 207, C::Other), // HostAccessINTEL
    Entry(6190, R(31562, 28), R(800, 1), 244, C::Other), // InitModeALTERA
    Entry(6191, R(31590, 56), R(630, 1), 244, C::Other), // ImplementInRegisterMapALTERA
    Entry(6247, R(31646, 16), R(184, 1), 136, C::Other), // ConditionalINTEL
    Entry(6442, R(31662, 21), R(801, 2), 245, C::Other), // CacheControlLoadINTEL
    Entry(6443, R(31683, 22), R(803, 2), 245, C::Other), // CacheControlStoreINTEL
    Entry(0, R(31715, 8), R(0, 0), 2, C::Other), // Position
    Entry(1, R(31723, 9), R(0, 0), 2, C::Other), // PointSize
    Entry(3, R(31732, 12), R(0, 0), 246, C::Other), // ClipDistance
    Entry(4, R(31744, 12), R(0, 0), 247, C::Other), // CullDistance
    Entry(5, R(31756, 8), R(0, 0), 2, C::Other), // VertexId
    Entry(6, R(31764, 10), R(0, 0), 2, C::Other), // InstanceId
    Entry(7, R(31774, 11), R(0, 0), 248, C::Other), // PrimitiveId
    Entry(8, R(31785, 12), R(0, 0), 163, C::Other), // InvocationId
    Entry(9, R(31797, 5), R(0, 0), 249, C::Other), // Layer
    Entry(10, R(31802, 13), R(0, 0), 250, C::Other), // ViewportIndex
    Entry(11, R(31815, 14), R(0, 0), 158, C::Other), // TessLevelOuter
    Entry(12, R(31829, 14), R(0, 0), 158, C::Other), // TessLevelInner
    Entry(13, R(31843, 9), R(0, 0), 158, C::Other), // TessCoord
    Entry(14, R(31852, 13), R(0, 0), 158, C::Other), // PatchVertices
    Entry(15, R(31865, 9), R(0, 0), 2, C::Other), // FragCoord
    Entry(16, R(31874, 10), R(0, 0), 2, C::Other), // PointCoord
    Entry(17, R(31884, 11), R(0, 0), 2, C::Other), // FrontFacing
    Entry(18, R(31895, 8), R(0, 0), 211, C::Other), // SampleId
    Entry(19, R(31903, 14), R(0, 0), 211, C::Other), // SamplePosition
    Entry(20, R(31917, 10), R(0, 0), 2, C::Other), // SampleMask
    Entry(22, R(31927, 9), R(0, 0), 2, C::Other), // FragDepth
    Entry(23, R(31936, 16), R(0, 0), 2, C::Other), // HelperInvocation
    Entry(24, R(31952, 13), R(0, 0), 0, C::Other), // NumWorkgroups
    Entry(25, R(31965, 13), R(0, 0), 0, C::Other), // WorkgroupSize
    Entry(26, R(31978, 11), R(0, 0), 0, C::Other), // WorkgroupId
    Entry(27, R(31989, 17), R(0, 0), 0, C::Other), // LocalInvocationId
    Entry(28, R(32006, 18), R(0, 0), 0, C::Other), // GlobalInvocationId
    Entry(29, R(32024, 20), R(0, 0), 0, C::Other), // LocalInvocationIndex
    Entry(30, R(32044, 7), R(0, 0), 3, C::Other), // WorkDim
    Entry(31, R(32051, 10), R(0, 0), 3, C::Other), // GlobalSize
    Entry(32, R(32061, 21), R(0, 0), 3, C::Other), // EnqueuedWorkgroupSize
    Entry(33, R(32082, 12), R(0, 0), 3, C::Other), // GlobalOffset
    Entry(34, R(32094, 14), R(0, 0), 3, C::Other), // GlobalLinearId
    Entry(36, R(24185, 12), R(0, 0), 251, C::Other), // SubgroupSize
    Entry(37, R(32108, 15), R(0, 0), 3, C::Other), // SubgroupMaxSize
    Entry(38, R(32123, 12), R(0, 0), 252, C::Other), // NumSubgroups
    Entry(39, R(32135, 20), R(0, 0), 3, C::Other), // NumEnqueuedSubgroups
    Entry(40, R(32155, 10), R(0, 0), 252, C::Other), // SubgroupId
    Entry(41, R(32165, 25), R(0, 0), 251, C::Other), // SubgroupLocalInvocationId
    Entry(42, R(32190, 11), R(0, 0), 2, C::Other), // VertexIndex
    Entry(43, R(32201, 13), R(0, 0), 2, C::Other), // InstanceIndex
    Entry(4160, R(32214, 9), R(0, 0), 253, C::Other), // CoreIDARM
    Entry(4161, R(32223, 12), R(0, 0), 253, C::Other), // CoreCountARM
    Entry(4162, R(32235, 12), R(0, 0), 253, C::Other), // CoreMaxIDARM
    Entry(4163, R(32247, 9), R(0, 0), 253, C::Other), // WarpIDARM
    Entry(4164, R(32256, 12), R(0, 0), 253, C::Other), // WarpMaxIDARM
    Entry(4416, R(32268, 32), R(0, 0), 254, C::Other), // SubgroupEqMask
    Entry(4417, R(32300, 32), R(0, 0), 254, C::Other), // SubgroupGeMask
    Entry(4418, R(32332, 32), R(0, 0), 254, C::Other), // SubgroupGtMask
    Entry(4419, R(32364, 32), R(0, 0), 254, C::Other), // SubgroupLeMask
    Entry(4420, R(32396, 32), R(0, 0), 254, C::Other), // SubgroupLtMask
    Entry(4424, R(32428, 10), R(0, 0), 255, C::Other), // BaseVertex
    Entry(4425, R(32468, 12), R(0, 0), 255, C::Other), // BaseInstance
    Entry(4426, R(32480, 9), R(0, 0), 256, C::Other), // DrawIndex
    Entry(4432, R(32558, 23), R(0, 0), 257, C::Other), // PrimitiveShadingRateKHR
    Entry(4438, R(32610, 11), R(0, 0), 258, C::Other), // DeviceIndex
    Entry(4440, R(32641, 9), R(0, 0), 259, C::Other), // ViewIndex
    Entry(4444, R(32667, 14), R(0, 0), 257, C::Other), // ShadingRateKHR
    Entry(4492, R(32681, 14), R(0, 0), 176, C::Other), // TileOffsetQCOM
    Entry(4493, R(32695, 17), R(0, 0), 176, C::Other), // TileDimensionQCOM
    Entry(4494, R(32712, 17), R(0, 0), 176, C::Other), // TileApronSizeQCOM
    Entry(4992, R(32729, 19), R(0, 0), 220, C::Other), // BaryCoordNoPerspAMD
    Entry(4993, R(32748, 27), R(0, 0), 220, C::Other), // BaryCoordNoPerspCentroidAMD
    Entry(4994, R(32775, 25), R(0, 0), 220, C::Other), // BaryCoordNoPerspSampleAMD
    Entry(4995, R(32800, 18), R(0, 0), 220, C::Other), // BaryCoordSmoothAMD
    Entry(4996, R(32818, 26), R(0, 0), 220, C::Other), // BaryCoordSmoothCentroidAMD
    Entry(4997, R(32844, 24), R(0, 0), 220, C::Other), // BaryCoordSmoothSampleAMD
    Entry(4998, R(32868, 21), R(0, 0), 220, C::Other), // BaryCoordPullModelAMD
    Entry(5014, R(32889, 17), R(0, 0), 178, C::Other), // FragStencilRefEXT
    Entry(5021, R(32906, 28), R(0, 0), 64, C::Other), // RemainingRecursionLevelsAMDX
    Entry(5073, R(24831, 15), R(0, 0), 64, C::Other), // ShaderIndexAMDX
    Entry(5122, R(32934, 14), R(0, 0), 66, C::Other), // SamplerHeapEXT
    Entry(5123, R(32948, 15), R(0, 0), 66, C::Other), // ResourceHeapEXT
    Entry(5253, R(32963, 14), R(0, 0), 260, C::Other), // ViewportMaskNV
    Entry(5257, R(33018, 19), R(0, 0), 224, C::Other), // SecondaryPositionNV
    Entry(5258, R(33037, 23), R(0, 0), 224, C::Other), // SecondaryViewportMaskNV
    Entry(5261, R(33060, 17), R(0, 0), 261, C::Other), // PositionPerViewNV
    Entry(5262, R(33133, 21), R(0, 0), 261, C::Other), // ViewportMaskPerViewNV
    Entry(5264, R(33154, 15), R(0, 0), 262, C::Other), // FullyCoveredEXT
    Entry(5274, R(33199, 11), R(0, 0), 79, C::Other), // TaskCountNV
    Entry(5275, R(33210, 16), R(0, 0), 79, C::Other), // PrimitiveCountNV
    Entry(5276, R(33226, 18), R(0, 0), 79, C::Other), // PrimitiveIndicesNV
    Entry(5277, R(33244, 21), R(0, 0), 79, C::Other), // ClipDistancePerViewNV
    Entry(5278, R(33265, 21), R(0, 0), 79, C::Other), // CullDistancePerViewNV
    Entry(5279, R(33286, 14), R(0, 0), 79, C::Other), // LayerPerViewNV
    Entry(5280, R(33300, 15), R(0, 0), 79, C::Other), // MeshViewCountNV
    Entry(5281, R(33315, 17), R(0, 0), 79, C::Other), // MeshViewIndicesNV
    Entry(5286, R(33332, 24), R(0, 0), 225, C::Other), // BaryCoordKHR
    Entry(5287, R(33356, 38), R(0, 0), 225, C::Other), // BaryCoordNoPerspKHR
    Entry(5292, R(33394, 26), R(0, 0), 263, C::Other), // FragSizeEXT
    Entry(5293, R(33475, 44), R(0, 0), 263, C::Other), // FragInvocationCountEXT
    Entry(5294, R(33519, 24), R(0, 0), 264, C::Other), // PrimitivePointIndicesEXT
    Entry(5295, R(33543, 23), R(0, 0), 264, C::Other), // PrimitiveLineIndicesEXT
    Entry(5296, R(33566, 27), R(0, 0), 264, C::Other), // PrimitiveTriangleIndicesEXT
    Entry(5299, R(33593, 16), R(0, 0), 264, C::Other), // CullPrimitiveEXT
    Entry(5319, R(33609, 22), R(0, 0), 83, C::Other), // LaunchIdKHR
    Entry(5320, R(33631, 26), R(0, 0), 83, C::Other), // LaunchSizeKHR
    Entry(5321, R(33657, 34), R(0, 0), 83, C::Other), // WorldRayOriginKHR
    Entry(5322, R(33691, 40), R(0, 0), 83, C::Other), // WorldRayDirectionKHR
    Entry(5323, R(33731, 36), R(0, 0), 83, C::Other), // ObjectRayOriginKHR
    Entry(5324, R(33767, 42), R(0, 0), 83, C::Other), // ObjectRayDirectionKHR
    Entry(5325, R(33809, 20), R(0, 0), 83, C::Other), // RayTminKHR
    Entry(5326, R(33829, 20), R(0, 0), 83, C::Other), // RayTmaxKHR
    Entry(5327, R(33849, 44), R(0, 0), 83, C::Other), // InstanceCustomIndexKHR
    Entry(5330, R(33893, 32), R(0, 0), 83, C::Other), // ObjectToWorldKHR
    Entry(5331, R(33925, 32), R(0, 0), 83, C::Other), // WorldToObjectKHR
    Entry(5332, R(33957, 6), R(0, 0), 84, C::Other), // HitTNV
    Entry(5333, R(33963, 20), R(0, 0), 83, C::Other), // HitKindKHR
    Entry(5334, R(33983, 16), R(0, 0), 85, C::Other), // CurrentRayTimeNV
    Entry(5335, R(33999, 29), R(0, 0), 265, C::Other), // HitTriangleVertexPositionsKHR
    Entry(5337, R(34028, 33), R(0, 0), 266, C::Other), // HitMicroTriangleVertexPositionsNV
    Entry(5344, R(34061, 36), R(0, 0), 266, C::Other), // HitMicroTriangleVertexBarycentricsNV
    Entry(5351, R(34097, 38), R(0, 0), 83, C::Other), // IncomingRayFlagsKHR
    Entry(5352, R(34135, 19), R(0, 0), 50, C::Other), // RayGeometryIndexKHR
    Entry(5359, R(34154, 13), R(0, 0), 267, C::Other), // HitIsSphereNV
    Entry(5360, R(34194, 10), R(0, 0), 268, C::Other), // HitIsLSSNV
    Entry(5361, R(34204, 19), R(0, 0), 267, C::Other), // HitSpherePositionNV
    Entry(5374, R(34223, 12), R(0, 0), 269, C::Other), // WarpsPerSMNV
    Entry(5375, R(34260, 9), R(0, 0), 269, C::Other), // SMCountNV
    Entry(5376, R(34269, 8), R(0, 0), 269, C::Other), // WarpIDNV
    Entry(5377, R(34277, 6), R(0, 0), 269, C::Other), // SMIDNV
    Entry(5396, R(34283, 17), R(0, 0), 268, C::Other), // HitLSSPositionsNV
    Entry(5405, R(34300, 33), R(0, 0), 266, C::Other), // HitKindFrontFacingMicroTriangleNV
    Entry(5406, R(34333, 32), R(0, 0), 266, C::Other), // HitKindBackFacingMicroTriangleNV
    Entry(5420, R(34365, 17), R(0, 0), 267, C::Other), // HitSphereRadiusNV
    Entry(5421, R(34382, 13), R(0, 0), 268, C::Other), // HitLSSRadiiNV
    Entry(5436, R(34395, 11), R(0, 0), 270, C::Other), // ClusterIDNV
    Entry(6021, R(34443, 11), R(0, 0), 271, C::Other), // CullMaskKHR
    Entry(0, R(34475, 11), R(0, 0), 0, C::Other), // CrossDevice
    Entry(1, R(34486, 6), R(0, 0), 0, C::Other), // Device
    Entry(2, R(26137, 9), R(0, 0), 0, C::Other), // Workgroup
    Entry(3, R(34492, 8), R(0, 0), 0, C::Other), // Subgroup
    Entry(4, R(34500, 10), R(0, 0), 0, C::Other), // Invocation
    Entry(5, R(34510, 26), R(0, 0), 272, C::Other), // QueueFamily
    Entry(6, R(34536, 13), R(0, 0), 273, C::Other), // ShaderCallKHR
    Entry(0, R(34554, 6), R(0, 0), 274, C::Other), // Reduce
    Entry(1, R(34560, 13), R(0, 0), 274, C::Other), // InclusiveScan
    Entry(2, R(34573, 13), R(0, 0), 274, C::Other), // ExclusiveScan
    Entry(3, R(34586, 15), R(0, 0), 275, C::Other), // ClusteredReduce
    Entry(6, R(34601, 40), R(0, 0), 78, C::Other), // PartitionedReduceEXT
    Entry(7, R(34641, 54), R(0, 0), 78, C::Other), // PartitionedInclusiveScanEXT
    Entry(8, R(34695, 54), R(0, 0), 78, C::Other), // PartitionedExclusiveScanEXT
    Entry(0, R(34763, 6), R(0, 0), 3, C::Other), // NoWait
    Entry(1, R(34769, 10), R(0, 0), 3, C::Other), // WaitKernel
    Entry(2, R(34779, 13), R(0, 0), 3, C::Other), // WaitWorkGroup
    Entry(0, R(34810, 6), R(0, 0), 0, C::Other), // Matrix
    Entry(1, R(34816, 6), R(0, 0), 1, C::Other), // Shader
    Entry(2, R(23352, 8), R(0, 0), 2, C::Other), // Geometry
    Entry(3, R(34822, 12), R(0, 0), 2, C::Other), // Tessellation
    Entry(4, R(34834, 9), R(0, 0), 0, C::Other), // Addresses
    Entry(5, R(34843, 7), R(0, 0), 0, C::Other), // Linkage
    Entry(6, R(23377, 6), R(0, 0), 0, C::Other), // Kernel
    Entry(7, R(34850, 8), R(0, 0), 3, C::Other), // Vector16
    Entry(8, R(34858, 13), R(0, 0), 3, C::Other), // Float16Buffer
    Entry(9, R(34871, 7), R(0, 0), 0, C::Other), // Float16
    Entry(10, R(34878, 7), R(0, 0), 0, C::Other), // Float64
    Entry(11, R(34885, 5), R(0, 0), 0, C::Other), // Int64
    Entry(12, R(34890, 12), R(0, 0), 276, C::Other), // Int64Atomics
    Entry(13, R(34902, 10), R(0, 0), 3, C::Other), // ImageBasic
    Entry(14, R(34912, 14), R(0, 0), 277, C::Other), // ImageReadWrite
    Entry(15, R(34926, 11), R(0, 0), 277, C::Other), // ImageMipmap
    Entry(17, R(34937, 5), R(0, 0), 3, C::Other), // Pipes
    Entry(18, R(34942, 6), R(0, 0), 278, C::Other), // Groups
    Entry(19, R(34948, 13), R(0, 0), 3, C::Other), // DeviceEnqueue
    Entry(20, R(34961, 14), R(0, 0), 3, C::Other), // LiteralSampler
    Entry(21, R(34975, 13), R(0, 0), 2, C::Other), // AtomicStorage
    Entry(22, R(34988, 5), R(0, 0), 0, C::Other), // Int16
    Entry(23, R(34993, 21), R(0, 0), 158, C::Other), // TessellationPointSize
    Entry(24, R(35014, 17), R(0, 0), 16, C::Other), // GeometryPointSize
    Entry(25, R(35031, 19), R(0, 0), 2, C::Other), // ImageGatherExtended
    Entry(27, R(35050, 23), R(0, 0), 2, C::Other), // StorageImageMultisample
    Entry(28, R(35073, 33), R(0, 0), 2, C::Other), // UniformBufferArrayDynamicIndexing
    Entry(29, R(35106, 32), R(0, 0), 2, C::Other), // SampledImageArrayDynamicIndexing
    Entry(30, R(35138, 33), R(0, 0), 2, C::Other), // StorageBufferArrayDynamicIndexing
    Entry(31, R(35171, 32), R(0, 0), 2, C::Other), // StorageImageArrayDynamicIndexing
    Entry(32, R(31732, 12), R(0, 0), 2, C::Other), // ClipDistance
    Entry(33, R(31744, 12), R(0, 0), 2, C::Other), // CullDistance
    Entry(34, R(35203, 14), R(0, 0), 279, C::Other), // ImageCubeArray
    Entry(35, R(35217, 17), R(0, 0), 2, C::Other), // SampleRateShading
    Entry(36, R(35234, 9), R(0, 0), 199, C::Other), // ImageRect
    Entry(37, R(35243, 11), R(0, 0), 2, C::Other), // SampledRect
    Entry(38, R(35254, 14), R(0, 0), 10, C::Other), // GenericPointer
    Entry(39, R(35268, 4), R(0, 0), 0, C::Other), // Int8
    Entry(40, R(35272, 15), R(0, 0), 2, C::Other), // InputAttachment
    Entry(41, R(35287, 15), R(0, 0), 2, C::Other), // SparseResidency
    Entry(42, R(21371, 6), R(0, 0), 2, C::Other), // MinLod
    Entry(43, R(35302, 9), R(0, 0), 0, C::Other), // Sampled1D
    Entry(44, R(35311, 7), R(0, 0), 198, C::Other), // Image1D
    Entry(45, R(35318, 16), R(0, 0), 2, C::Other), // SampledCubeArray
    Entry(46, R(35334, 13), R(0, 0), 0, C::Other), // SampledBuffer
    Entry(47, R(35347, 11), R(0, 0), 200, C::Other), // ImageBuffer
    Entry(48, R(35358, 12), R(0, 0), 2, C::Other), // ImageMSArray
    Entry(49, R(35370, 27), R(0, 0), 2, C::Other), // StorageImageExtendedFormats
    Entry(50, R(35397, 10), R(0, 0), 2, C::Other), // ImageQuery
    Entry(51, R(35407, 17), R(0, 0), 2, C::Other), // DerivativeControl
    Entry(52, R(35424, 21), R(0, 0), 2, C::Other), // InterpolationFunction
    Entry(53, R(35445, 17), R(0, 0), 2, C::Other), // TransformFeedback
    Entry(54, R(35462, 15), R(0, 0), 16, C::Other), // GeometryStreams
    Entry(55, R(35477, 29), R(0, 0), 2, C::Other), // StorageImageReadWithoutFormat
    Entry(56, R(35506, 30), R(0, 0), 2, C::Other), // StorageImageWriteWithoutFormat
    Entry(57, R(35536, 13), R(0, 0), 16, C::Other), // MultiViewport
    Entry(58, R(35549, 16), R(0, 0), 280, C::Other), // SubgroupDispatch
    Entry(59, R(35565, 12), R(0, 0), 166, C::Other), // NamedBarrier
    Entry(60, R(35577, 11), R(0, 0), 281, C::Other), // PipeStorage
    Entry(61, R(35588, 15), R(0, 0), 282, C::Other), // GroupNonUniform
    Entry(62, R(35603, 19), R(0, 0), 29, C::Other), // GroupNonUniformVote
    Entry(63, R(35622, 25), R(0, 0), 29, C::Other), // GroupNonUniformArithmetic
    Entry(64, R(4212, 21), R(0, 0), 29, C::Other), // GroupNonUniformBallot
    Entry(65, R(4377, 22), R(0, 0), 29, C::Other), // GroupNonUniformShuffle
    Entry(66, R(35647, 30), R(0, 0), 29, C::Other), // GroupNonUniformShuffleRelative
    Entry(67, R(35677, 24), R(0, 0), 29, C::Other), // GroupNonUniformClustered
    Entry(68, R(35701, 19), R(0, 0), 29, C::Other), // GroupNonUniformQuad
    Entry(69, R(35720, 11), R(0, 0), 283, C::Other), // ShaderLayer
    Entry(70, R(35731, 19), R(0, 0), 283, C::Other), // ShaderViewportIndex
    Entry(71, R(35750, 17), R(0, 0), 148, C::Other), // UniformDecoration
    Entry(4165, R(35767, 15), R(0, 0), 284, C::Other), // CoreBuiltinsARM
    Entry(4166, R(35803, 27), R(0, 0), 285, C::Other), // TileImageColorReadAccessEXT
    Entry(4167, R(35855, 27), R(0, 0), 285, C::Other), // TileImageDepthReadAccessEXT
    Entry(4168, R(35882, 29), R(0, 0), 285, C::Other), // TileImageStencilReadAccessEXT
    Entry(4174, R(35911, 10), R(0, 0), 286, C::Other), // TensorsARM
    Entry(4175, R(35936, 36), R(0, 0), 286, C::Other), // StorageTensorArrayDynamicIndexingARM
    Entry(4176, R(35972, 39), R(0, 0), 286, C::Other), // StorageTensorArrayNonUniformIndexingARM
    Entry(4191, R(5060, 8), R(0, 0), 287, C::Other), // GraphARM
    Entry(4201, R(36024, 27), R(0, 0), 288, C::Other), // CooperativeMatrixLayoutsARM
    Entry(4212, R(36085, 9), R(0, 0), 289, C::Other), // Float8EXT
    Entry(4213, R(36108, 26), R(0, 0), 290, C::Other), // Float8CooperativeMatrixEXT
    Entry(4422, R(36134, 22), R(0, 0), 291, C::Other), // FragmentShadingRateKHR
    Entry(4423, R(5257, 17), R(0, 0), 292, C::Other), // SubgroupBallotKHR
    Entry(4427, R(36156, 14), R(0, 0), 293, C::Other), // DrawParameters
    Entry(4428, R(36170, 32), R(0, 0), 294, C::Other), // WorkgroupMemoryExplicitLayoutKHR
    Entry(4429, R(36242, 42), R(0, 0), 295, C::Other), // WorkgroupMemoryExplicitLayout8BitAccessKHR
    Entry(4430, R(36284, 43), R(0, 0), 295, C::Other), // WorkgroupMemoryExplicitLayout16BitAccessKHR
    Entry(4431, R(36327, 15), R(0, 0), 296, C::Other), // SubgroupVoteKHR
    Entry(4433, R(36342, 52), R(0, 0), 297, C::Other), // StorageBuffer16BitAccess
    Entry(4434, R(36415, 51), R(0, 0), 298, C::Other), // UniformAndStorageBuffer16BitAccess
    Entry(4435, R(36466, 21), R(0, 0), 297, C::Other), // StoragePushConstant16
    Entry(4436, R(36487, 20), R(0, 0), 297, C::Other), // StorageInputOutput16
    Entry(4437, R(36507, 11), R(0, 0), 299, C::Other), // DeviceGroup
    Entry(4439, R(36518, 9), R(0, 0), 300, C::Other), // MultiView
    Entry(4441, R(36527, 29), R(0, 0), 301, C::Other), // VariablePointersStorageBuffer
    Entry(4442, R(36581, 16), R(0, 0), 302, C::Other), // VariablePointers
    Entry(4445, R(36597, 16), R(0, 0), 303, C::Other), // AtomicStorageOps
    Entry(4447, R(36646, 27), R(0, 0), 304, C::Other), // SampleMaskPostDepthCoverage
    Entry(4448, R(36673, 23), R(0, 0), 305, C::Other), // StorageBuffer8BitAccess
    Entry(4449, R(36716, 33), R(0, 0), 306, C::Other), // UniformAndStorageBuffer8BitAccess
    Entry(4450, R(36749, 20), R(0, 0), 305, C::Other), // StoragePushConstant8
    Entry(4464, R(24478, 14), R(0, 0), 307, C::Other), // DenormPreserve
    Entry(4465, R(24514, 17), R(0, 0), 307, C::Other), // DenormFlushToZero
    Entry(4466, R(24531, 24), R(0, 0), 307, C::Other), // SignedZeroInfNanPreserve
    Entry(4467, R(24555, 15), R(0, 0), 307, C::Other), // RoundingModeRTE
    Entry(4468, R(24570, 15), R(0, 0), 307, C::Other), // RoundingModeRTZ
    Entry(4471, R(36769, 22), R(0, 0), 308, C::Other), // RayQueryProvisionalKHR
    Entry(4472, R(36791, 11), R(0, 0), 308, C::Other), // RayQueryKHR
    Entry(4473, R(36802, 18), R(0, 0), 309, C::Other), // UntypedPointersKHR
    Entry(4478, R(36844, 31), R(0, 0), 310, C::Other), // RayTraversalPrimitiveCullingKHR
    Entry(4479, R(36912, 13), R(0, 0), 311, C::Other), // RayTracingKHR
    Entry(4484, R(36925, 25), R(0, 0), 218, C::Other), // TextureSampleWeightedQCOM
    Entry(4485, R(36950, 20), R(0, 0), 218, C::Other), // TextureBoxFilterQCOM
    Entry(4486, R(36970, 21), R(0, 0), 218, C::Other), // TextureBlockMatchQCOM
    Entry(4495, R(36991, 15), R(0, 0), 312, C::Other), // TileShadingQCOM
    Entry(4496, R(37027, 31), R(0, 0), 313, C::Other), // CooperativeMatrixConversionQCOM
    Entry(4498, R(37096, 22), R(0, 0), 219, C::Other), // TextureBlockMatch2QCOM
    Entry(5008, R(37118, 15), R(0, 0), 314, C::Other), // Float16ImageAMD
    Entry(5009, R(37168, 21), R(0, 0), 315, C::Other), // ImageGatherBiasLodAMD
    Entry(5010, R(37220, 15), R(0, 0), 316, C::Other), // FragmentMaskAMD
    Entry(5013, R(37235, 16), R(0, 0), 317, C::Other), // StencilExportEXT
    Entry(5015, R(37251, 20), R(0, 0), 318, C::Other), // ImageReadWriteLodAMD
    Entry(5016, R(37306, 13), R(0, 0), 319, C::Other), // Int64ImageEXT
    Entry(5055, R(37345, 14), R(0, 0), 320, C::Other), // ShaderClockKHR
    Entry(5067, R(37379, 17), R(0, 0), 321, C::Other), // ShaderEnqueueAMDX
    Entry(5087, R(37419, 14), R(0, 0), 322, C::Other), // QuadControlKHR
    Entry(5112, R(37453, 13), R(0, 0), 323, C::Other), // Int4TypeINTEL
    Entry(5114, R(37480, 26), R(0, 0), 324, C::Other), // Int4CooperativeMatrixINTEL
    Entry(5116, R(37506, 15), R(0, 0), 325, C::Other), // BFloat16TypeKHR
    Entry(5117, R(37537, 21), R(0, 0), 326, C::Other), // BFloat16DotProductKHR
    Entry(5118, R(37558, 28), R(0, 0), 327, C::Other), // BFloat16CooperativeMatrixKHR
    Entry(5120, R(7144, 8), R(0, 0), 328, C::Other), // AbortKHR
    Entry(5128, R(37599, 17), R(0, 0), 329, C::Other), // DescriptorHeapEXT
    Entry(5146, R(7215, 15), R(0, 0), 330, C::Other), // ConstantDataKHR
    Entry(5156, R(37660, 15), R(0, 0), 331, C::Other), // PoisonFreezeKHR
    Entry(5249, R(37696, 28), R(0, 0), 332, C::Other), // SampleMaskOverrideCoverageNV
    Entry(5251, R(37724, 27), R(0, 0), 333, C::Other), // GeometryShaderPassthroughNV
    Entry(5254, R(37751, 54), R(0, 0), 334, C::Other), // ShaderViewportIndexLayerEXT
    Entry(5255, R(37863, 20), R(0, 0), 335, C::Other), // ShaderViewportMaskNV
    Entry(5259, R(37905, 18), R(0, 0), 336, C::Other), // ShaderStereoViewNV
    Entry(5260, R(37923, 19), R(0, 0), 337, C::Other), // PerViewAttributesNV
    Entry(5265, R(37979, 23), R(0, 0), 338, C::Other), // FragmentFullyCoveredEXT
    Entry(5266, R(38002, 13), R(0, 0), 339, C::Other), // MeshShadingNV
    Entry(5282, R(38015, 16), R(0, 0), 340, C::Other), // ImageFootprintNV
    Entry(5283, R(38031, 14), R(0, 0), 341, C::Other), // MeshShadingEXT
    Entry(5284, R(38045, 44), R(0, 0), 342, C::Other), // FragmentBarycentricKHR
    Entry(5288, R(38089, 60), R(0, 0), 343, C::Other), // ComputeDerivativeGroupQuadsKHR
    Entry(5291, R(38149, 32), R(0, 0), 344, C::Other), // FragmentDensityEXT
    Entry(5297, R(38181, 58), R(0, 0), 345, C::Other), // GroupNonUniformPartitionedEXT
    Entry(5301, R(38309, 36), R(0, 0), 346, C::Other), // ShaderNonUniform
    Entry(5302, R(38345, 48), R(0, 0), 346, C::Other), // RuntimeDescriptorArray
    Entry(5303, R(38393, 74), R(0, 0), 347, C::Other), // InputAttachmentArrayDynamicIndexing
    Entry(5304, R(38467, 80), R(0, 0), 348, C::Other), // UniformTexelBufferArrayDynamicIndexing
    Entry(5305, R(38547, 80), R(0, 0), 349, C::Other), // StorageTexelBufferArrayDynamicIndexing
    Entry(5306, R(38627, 76), R(0, 0), 226, C::Other), // UniformBufferArrayNonUniformIndexing
    Entry(5307, R(38703, 74), R(0, 0), 226, C::Other), // SampledImageArrayNonUniformIndexing
    Entry(5308, R(38777, 76), R(0, 0), 226, C::Other), // StorageBufferArrayNonUniformIndexing
    Entry(5309, R(38853, 74), R(0, 0), 226, C::Other), // StorageImageArrayNonUniformIndexing
    Entry(5310, R(38927, 80), R(0, 0), 350, C::Other), // InputAttachmentArrayNonUniformIndexing
    Entry(5311, R(39007, 86), R(0, 0), 351, C::Other), // UniformTexelBufferArrayNonUniformIndexing
    Entry(5312, R(39093, 86), R(0, 0), 352, C::Other), // StorageTexelBufferArrayNonUniformIndexing
    Entry(5336, R(39179, 26), R(0, 0), 353, C::Other), // RayTracingPositionFetchKHR
    Entry(5340, R(39239, 12), R(0, 0), 354, C::Other), // RayTracingNV
    Entry(5341, R(39251, 22), R(0, 0), 355, C::Other), // RayTracingMotionBlurNV
    Entry(5345, R(39273, 38), R(0, 0), 356, C::Other), // VulkanMemoryModel
    Entry(5346, R(39311, 60), R(0, 0), 356, C::Other), // VulkanMemoryModelDeviceScope
    Entry(5347, R(39371, 64), R(0, 0), 357, C::Other), // PhysicalStorageBufferAddresses
    Entry(5350, R(39435, 62), R(0, 0), 343, C::Other), // ComputeDerivativeGroupLinearKHR
    Entry(5353, R(39497, 24), R(0, 0), 311, C::Other), // RayTracingProvisionalKHR
    Entry(5357, R(39521, 19), R(0, 0), 358, C::Other), // CooperativeMatrixNV
    Entry(5363, R(39540, 32), R(0, 0), 359, C::Other), // FragmentShaderSampleInterlockEXT
    Entry(5372, R(39572, 37), R(0, 0), 359, C::Other), // FragmentShaderShadingRateInterlockEXT
    Entry(5373, R(39609, 18), R(0, 0), 360, C::Other), // ShaderSMBuiltinsNV
    Entry(5378, R(39627, 31), R(0, 0), 359, C::Other), // FragmentShaderPixelInterlockEXT
    Entry(5379, R(10669, 52), R(0, 0), 361, C::Other), // DemoteToHelperInvocation
    Entry(5380, R(39658, 22), R(0, 0), 362, C::Other), // DisplacementMicromapNV
    Entry(5381, R(39708, 28), R(0, 0), 363, C::Other), // RayTracingOpacityMicromapEXT
    Entry(5383, R(39760, 25), R(0, 0), 364, C::Other), // ShaderInvocationReorderNV
    Entry(5388, R(39817, 26), R(0, 0), 365, C::Other), // ShaderInvocationReorderEXT
    Entry(5390, R(39876, 17), R(0, 0), 366, C::Other), // BindlessTextureNV
    Entry(5391, R(39916, 24), R(0, 0), 353, C::Other), // RayQueryPositionFetchKHR
    Entry(5394, R(39940, 19), R(0, 0), 367, C::Other), // CooperativeVectorNV
    Entry(5404, R(39984, 21), R(0, 0), 368, C::Other), // AtomicFloat16VectorNV
    Entry(5409, R(40037, 32), R(0, 0), 369, C::Other), // RayTracingDisplacementMicromapNV
    Entry(5414, R(40069, 17), R(0, 0), 370, C::Other), // RawAccessChainsNV
    Entry(5418, R(40110, 27), R(0, 0), 371, C::Other), // RayTracingSpheresGeometryNV
    Entry(5419, R(40137, 38), R(0, 0), 371, C::Other), // RayTracingLinearSweptSpheresGeometryNV
    Entry(5423, R(40175, 19), R(0, 0), 372, C::Other), // PushConstantBanksNV
    Entry(5425, R(40219, 13), R(0, 0), 373, C::Other), // LongVectorEXT
    Entry(5426, R(25626, 22), R(0, 0), 374, C::Other), // Shader64BitIndexingEXT
    Entry(5430, R(40280, 29), R(0, 0), 375, C::Other), // CooperativeMatrixReductionsNV
    Entry(5431, R(40335, 30), R(0, 0), 375, C::Other), // CooperativeMatrixConversionsNV
    Entry(5432, R(40365, 39), R(0, 0), 375, C::Other), // CooperativeMatrixPerElementOperationsNV
    Entry(5433, R(40404, 35), R(0, 0), 375, C::Other), // CooperativeMatrixTensorAddressingNV
    Entry(5434, R(40439, 29), R(0, 0), 375, C::Other), // CooperativeMatrixBlockLoadsNV
    Entry(5435, R(40468, 27), R(0, 0), 367, C::Other), // CooperativeVectorTrainingNV
    Entry(5437, R(40495, 40), R(0, 0), 376, C::Other), // RayTracingClusterAccelerationStructureNV
    Entry(5439, R(40535, 18), R(0, 0), 377, C::Other), // TensorAddressingNV
    Entry(5568, R(11378, 20), R(0, 0), 378, C::Other), // SubgroupShuffleINTEL
    Entry(5569, R(40596, 26), R(0, 0), 378, C::Other), // SubgroupBufferBlockIOINTEL
    Entry(5570, R(40622, 25), R(0, 0), 378, C::Other), // SubgroupImageBlockIOINTEL
    Entry(5579, R(40647, 30), R(0, 0), 379, C::Other), // SubgroupImageMediaBlockIOINTEL
    Entry(5582, R(40701, 20), R(0, 0), 380, C::Other), // RoundToInfinityINTEL
    Entry(5583, R(40746, 22), R(0, 0), 380, C::Other), // FloatingPointModeINTEL
    Entry(5584, R(40768, 22), R(0, 0), 381, C::Other), // IntegerFunctions2INTEL
    Entry(5603, R(40825, 21), R(0, 0), 382, C::Other), // FunctionPointersINTEL
    Entry(5604, R(40846, 23), R(0, 0), 382, C::Other), // IndirectReferencesINTEL
    Entry(5606, R(11938, 8), R(0, 0), 383, C::Other), // AsmINTEL
    Entry(5612, R(40894, 22), R(0, 0), 384, C::Other), // AtomicFloat32MinMaxEXT
    Entry(5613, R(40951, 22), R(0, 0), 384, C::Other), // AtomicFloat64MinMaxEXT
    Entry(5616, R(40973, 22), R(0, 0), 384, C::Other), // AtomicFloat16MinMaxEXT
    Entry(5617, R(40995, 18), R(0, 0), 385, C::Other), // VectorComputeINTEL
    Entry(5619, R(41037, 14), R(0, 0), 386, C::Other), // VectorAnyINTEL
    Entry(5629, R(41051, 15), R(0, 0), 387, C::Other), // ExpectAssumeKHR
    Entry(5696, R(41066, 32), R(0, 0), 388, C::Other), // SubgroupAvcMotionEstimationINTEL
    Entry(5697, R(41141, 37), R(0, 0), 388, C::Other), // SubgroupAvcMotionEstimationIntraINTEL
    Entry(5698, R(41178, 38), R(0, 0), 388, C::Other), // SubgroupAvcMotionEstimationChromaINTEL
    Entry(5817, R(17214, 24), R(0, 0), 389, C::Other), // VariableLengthArrayINTEL
    Entry(5821, R(41247, 25), R(0, 0), 380, C::Other), // FunctionFloatControlINTEL
    Entry(5824, R(41272, 52), R(0, 0), 390, C::Other), // FPGAMemoryAttributesALTERA
    Entry(5837, R(41390, 19), R(0, 0), 391, C::Other), // FPFastMathModeINTEL
    Entry(5844, R(41436, 64), R(0, 0), 392, C::Other), // ArbitraryPrecisionIntegersALTERA
    Entry(5845, R(41578, 74), R(0, 0), 393, C::Other), // ArbitraryPrecisionFloatingPointALTERA
    Entry(5886, R(41742, 29), R(0, 0), 394, C::Other), // UnstructuredLoopControlsINTEL
    Entry(5888, R(41771, 44), R(0, 0), 395, C::Other), // FPGALoopControlsALTERA
    Entry(5892, R(41873, 21), R(0, 0), 396, C::Other), // KernelAttributesINTEL
    Entry(5897, R(41894, 25), R(0, 0), 396, C::Other), // FPGAKernelAttributesINTEL
    Entry(5898, R(41919, 48), R(0, 0), 397, C::Other), // FPGAMemoryAccessesALTERA
    Entry(5904, R(42029, 54), R(0, 0), 398, C::Other), // FPGAClusterAttributesALTERA
    Entry(5906, R(42151, 28), R(0, 0), 399, C::Other), // LoopFuseALTERA
    Entry(5908, R(42219, 40), R(0, 0), 400, C::Other), // FPGADSPControlALTERA
    Entry(5910, R(42313, 25), R(0, 0), 401, C::Other), // MemoryAccessAliasingINTEL
    Entry(5916, R(42338, 80), R(0, 0), 402, C::Other), // FPGAInvocationPipeliningAttributesALTERA
    Entry(5920, R(42514, 48), R(0, 0), 403, C::Other), // FPGABufferLocationALTERA
    Entry(5922, R(42624, 68), R(0, 0), 404, C::Other), // ArbitraryPrecisionFixedPointALTERA
    Entry(5935, R(42776, 46), R(0, 0), 405, C::Other), // USMStorageClassesALTERA
    Entry(5939, R(42882, 58), R(0, 0), 406, C::Other), // RuntimeAlignedAttributeALTERA
    Entry(5943, R(42992, 26), R(0, 0), 407, C::Other), // IOPipesALTERA
    Entry(5945, R(43056, 38), R(0, 0), 408, C::Other), // BlockingPipesALTERA
    Entry(5948, R(19378, 26), R(0, 0), 409, C::Other), // FPGARegALTERA
    Entry(6016, R(43182, 40), R(0, 0), 410, C::Other), // DotProductInputAll
    Entry(6017, R(43222, 46), R(0, 0), 411, C::Other), // DotProductInput4x8Bit
    Entry(6018, R(43268, 58), R(0, 0), 410, C::Other), // DotProductInput4x8BitPacked
    Entry(6019, R(43326, 24), R(0, 0), 410, C::Other), // DotProduct
    Entry(6020, R(43350, 14), R(0, 0), 412, C::Other), // RayCullMaskKHR
    Entry(6022, R(43364, 20), R(0, 0), 413, C::Other), // CooperativeMatrixKHR
    Entry(6024, R(43410, 23), R(0, 0), 414, C::Other), // ReplicatedCompositesEXT
    Entry(6025, R(43462, 15), R(0, 0), 415, C::Other), // BitInstructions
    Entry(6026, R(5490, 24), R(0, 0), 416, C::Other), // GroupNonUniformRotateKHR
    Entry(6029, R(43524, 14), R(0, 0), 417, C::Other), // FloatControls2
    Entry(6030, R(43561, 6), R(0, 0), 418, C::Other), // FMAKHR
    Entry(6033, R(43578, 19), R(0, 0), 419, C::Other), // AtomicFloat32AddEXT
    Entry(6034, R(43597, 19), R(0, 0), 419, C::Other), // AtomicFloat64AddEXT
    Entry(6089, R(43616, 19), R(0, 0), 420, C::Other), // LongCompositesINTEL
    Entry(6094, R(22312, 23), R(0, 0), 421, C::Other), // OptNoneEXT
    Entry(6095, R(43693, 19), R(0, 0), 422, C::Other), // AtomicFloat16AddEXT
    Entry(6114, R(43745, 20), R(0, 0), 423, C::Other), // DebugInfoModuleINTEL
    Entry(6115, R(43787, 23), R(0, 0), 424, C::Other), // BFloat16ConversionINTEL
    Entry(6141, R(43839, 17), R(0, 0), 425, C::Other), // SplitBarrierINTEL
    Entry(6144, R(20312, 18), R(0, 0), 426, C::Other), // ArithmeticFenceEXT
    Entry(6150, R(43903, 58), R(0, 0), 427, C::Other), // FPGAClusterAttributesV2ALTERA
    Entry(6161, R(43961, 27), R(0, 0), 189, C::Other), // FPGAKernelAttributesv2INTEL
    Entry(6162, R(43988, 36), R(0, 0), 428, C::Other), // TaskSequenceALTERA
    Entry(6169, R(44072, 15), R(0, 0), 429, C::Other), // FPMaxErrorINTEL
    Entry(6171, R(44109, 48), R(0, 0), 430, C::Other), // FPGALatencyControlALTERA
    Entry(6174, R(44219, 56), R(0, 0), 431, C::Other), // FPGAArgumentInterfacesALTERA
    Entry(6187, R(44345, 29), R(0, 0), 432, C::Other), // GlobalVariableHostAccessINTEL
    Entry(6189, R(44411, 70), R(0, 0), 433, C::Other), // GlobalVariableFPGADecorationsALTERA
    Entry(6220, R(44567, 27), R(0, 0), 434, C::Other), // SubgroupBufferPrefetchINTEL
    Entry(6228, R(44628, 22), R(0, 0), 435, C::Other), // Subgroup2DBlockIOINTEL
    Entry(6229, R(44671, 29), R(0, 0), 436, C::Other), // Subgroup2DBlockTransformINTEL
    Entry(6230, R(44700, 29), R(0, 0), 436, C::Other), // Subgroup2DBlockTransposeINTEL
    Entry(6236, R(20729, 37), R(0, 0), 437, C::Other), // SubgroupMatrixMultiplyAccumulateINTEL
    Entry(6241, R(44774, 27), R(0, 0), 438, C::Other), // TernaryBitwiseFunctionINTEL
    Entry(6243, R(20786, 31), R(0, 0), 439, C::Other), // UntypedVariableLengthArrayINTEL
    Entry(6245, R(44835, 20), R(0, 0), 440, C::Other), // SpecConditionalINTEL
    Entry(6246, R(44882, 21), R(0, 0), 441, C::Other), // FunctionVariantsINTEL
    Entry(6400, R(44903, 25), R(0, 0), 442, C::Other), // GroupUniformArithmeticKHR
    Entry(6425, R(44962, 26), R(0, 0), 443, C::Other), // TensorFloat32RoundingINTEL
    Entry(6427, R(45023, 24), R(0, 0), 444, C::Other), // MaskedGatherScatterINTEL
    Entry(6441, R(45078, 18), R(0, 0), 445, C::Other), // CacheControlsINTEL
    Entry(6460, R(45120, 19), R(0, 0), 446, C::Other), // RegisterLimitsINTEL
    Entry(6528, R(45166, 19), R(0, 0), 447, C::Other), // BindlessImagesINTEL
    Entry(6912, R(45210, 32), R(0, 0), 448, C::Other), // DotProductFloat16AccFloat32VALVE
    Entry(6913, R(45275, 32), R(0, 0), 448, C::Other), // DotProductFloat16AccFloat16VALVE
    Entry(6914, R(45307, 26), R(0, 0), 449, C::Other), // DotProductBFloat16AccVALVE
    Entry(6915, R(45333, 31), R(0, 0), 450, C::Other), // DotProductFloat8AccFloat32VALVE
    Entry(0, R(45364, 32), R(0, 0), 451, C::Other), // RayQueryCandidateIntersectionKHR
    Entry(1, R(45396, 32), R(0, 0), 451, C::Other), // RayQueryCommittedIntersectionKHR
    Entry(0, R(45448, 36), R(0, 0), 451, C::Other), // RayQueryCommittedIntersectionNoneKHR
    Entry(1, R(45484, 40), R(0, 0), 451, C::Other), // RayQueryCommittedIntersectionTriangleKHR
    Entry(2, R(45524, 41), R(0, 0), 451, C::Other), // RayQueryCommittedIntersectionGeneratedKHR
    Entry(0, R(45598, 40), R(0, 0), 451, C::Other), // RayQueryCandidateIntersectionTriangleKHR
    Entry(1, R(45638, 36), R(0, 0), 451, C::Other), // RayQueryCandidateIntersectionAABBKHR
    Entry(0, R(45707, 52), R(0, 0), 410, C::Other), // PackedVectorFormat4x8Bit
    Entry(0, R(22817, 7), R(0, 0), 452, C::Other), // NoneKHR
    Entry(1, R(45777, 26), R(0, 0), 452, C::Other), // MatrixASignedComponentsKHR
    Entry(2, R(45803, 26), R(0, 0), 452, C::Other), // MatrixBSignedComponentsKHR
    Entry(4, R(45829, 26), R(0, 0), 452, C::Other), // MatrixCSignedComponentsKHR
    Entry(8, R(45855, 31), R(0, 0), 452, C::Other), // MatrixResultSignedComponentsKHR
    Entry(16, R(45886, 25), R(0, 0), 452, C::Other), // SaturatingAccumulationKHR
    Entry(0, R(45936, 11), R(0, 0), 452, C::Other), // RowMajorKHR
    Entry(1, R(45947, 14), R(0, 0), 452, C::Other), // ColumnMajorKHR
    Entry(4202, R(45961, 24), R(0, 0), 453, C::Other), // RowBlockedInterleavedARM
    Entry(4203, R(45985, 27), R(0, 0), 453, C::Other), // ColumnBlockedInterleavedARM
    Entry(0, R(46035, 10), R(0, 0), 452, C::Other), // MatrixAKHR
    Entry(1, R(46045, 10), R(0, 0), 452, C::Other), // MatrixBKHR
    Entry(2, R(46055, 20), R(0, 0), 452, C::Other), // MatrixAccumulatorKHR
    Entry(1, R(46095, 3), R(0, 0), 452, C::Other), // Row
    Entry(2, R(46098, 6), R(0, 0), 452, C::Other), // Column
    Entry(4, R(46104, 3), R(0, 0), 452, C::Other), // 2x2
    Entry(0, R(46130, 9), R(0, 0), 452, C::Other), // Undefined
    Entry(1, R(394, 8), R(0, 0), 452, C::Other), // Constant
    Entry(2, R(26802, 11), R(0, 0), 452, C::Other), // ClampToEdge
    Entry(3, R(26818, 6), R(0, 0), 452, C::Other), // Repeat
    Entry(4, R(26824, 14), R(0, 0), 452, C::Other), // RepeatMirrored
    Entry(0, R(21321, 4), R(0, 0), 452, C::Other), // None
    Entry(1, R(46154, 10), R(184, 1), 92, C::Other), // TensorView
    Entry(2, R(46164, 10), R(184, 1), 454, C::Other), // DecodeFunc
    Entry(0, R(46198, 54), R(0, 0), 244, C::Other), // InitOnDeviceReprogramALTERA
    Entry(1, R(46252, 46), R(0, 0), 244, C::Other), // InitOnDeviceResetALTERA
    Entry(0, R(46325, 13), R(0, 0), 245, C::Other), // UncachedINTEL
    Entry(1, R(46338, 11), R(0, 0), 245, C::Other), // CachedINTEL
    Entry(2, R(46349, 14), R(0, 0), 245, C::Other), // StreamingINTEL
    Entry(3, R(46363, 24), R(0, 0), 245, C::Other), // InvalidateAfterReadINTEL
    Entry(4, R(46387, 16), R(0, 0), 245, C::Other), // ConstCachedINTEL
    Entry(0, R(46325, 13), R(0, 0), 245, C::Other), // UncachedINTEL
    Entry(1, R(46419, 17), R(0, 0), 245, C::Other), // WriteThroughINTEL
    Entry(2, R(46436, 14), R(0, 0), 245, C::Other), // WriteBackINTEL
    Entry(3, R(46349, 14), R(0, 0), 245, C::Other), // StreamingINTEL
    Entry(0, R(46467, 9), R(0, 0), 193, C::Other), // AutoINTEL
    Entry(0, R(21321, 4), R(0, 0), 452, C::Other), // None
    Entry(1, R(46505, 28), R(0, 0), 452, C::Other), // MatrixASignedComponentsINTEL
    Entry(2, R(46533, 28), R(0, 0), 452, C::Other), // MatrixBSignedComponentsINTEL
    Entry(4, R(46561, 20), R(0, 0), 452, C::Other), // MatrixCBFloat16INTEL
    Entry(8, R(46581, 25), R(0, 0), 452, C::Other), // MatrixResultBFloat16INTEL
    Entry(16, R(46606, 22), R(0, 0), 452, C::Other), // MatrixAPackedInt8INTEL
    Entry(32, R(46628, 22), R(0, 0), 452, C::Other), // MatrixBPackedInt8INTEL
    Entry(64, R(46650, 22), R(0, 0), 452, C::Other), // MatrixAPackedInt4INTEL
    Entry(128, R(46672, 22), R(0, 0), 452, C::Other), // MatrixBPackedInt4INTEL
    Entry(256, R(46694, 16), R(0, 0), 452, C::Other), // MatrixATF32INTEL
    Entry(512, R(46710, 16), R(0, 0), 452, C::Other), // MatrixBTF32INTEL
    Entry(1024, R(46726, 25), R(0, 0), 452, C::Other), // MatrixAPackedFloat16INTEL
    Entry(2048, R(46751, 25), R(0, 0), 452, C::Other), // MatrixBPackedFloat16INTEL
    Entry(4096, R(46776, 26), R(0, 0), 452, C::Other), // MatrixAPackedBFloat16INTEL
    Entry(8192, R(46802, 26), R(0, 0), 452, C::Other), // MatrixBPackedBFloat16INTEL
    Entry(0, R(46860, 11), R(0, 0), 455, C::Other), // BFloat16KHR
    Entry(4214, R(46871, 13), R(0, 0), 216, C::Other), // Float8E4M3EXT
    Entry(4215, R(46884, 13), R(0, 0), 216, C::Other), // Float8E5M2EXT
    Entry(0, R(46907, 10), R(0, 0), 452, C::Other), // RowMajorNV
    Entry(1, R(46917, 13), R(0, 0), 452, C::Other), // ColumnMajorNV
    Entry(2, R(46930, 20), R(0, 0), 452, C::Other), // InferencingOptimalNV
    Entry(3, R(46950, 17), R(0, 0), 452, C::Other), // TrainingOptimalNV
    Entry(0, R(46996, 9), R(0, 0), 452, C::Other), // Float16NV
    Entry(1, R(47005, 9), R(0, 0), 452, C::Other), // Float32NV
    Entry(2, R(47014, 9), R(0, 0), 452, C::Other), // Float64NV
    Entry(3, R(47023, 12), R(0, 0), 452, C::Other), // SignedInt8NV
    Entry(4, R(47035, 13), R(0, 0), 452, C::Other), // SignedInt16NV
    Entry(5, R(47048, 13), R(0, 0), 452, C::Other), // SignedInt32NV
    Entry(6, R(47061, 13), R(0, 0), 452, C::Other), // SignedInt64NV
    Entry(7, R(47074, 14), R(0, 0), 452, C::Other), // UnsignedInt8NV
    Entry(8, R(47088, 15), R(0, 0), 452, C::Other), // UnsignedInt16NV
    Entry(9, R(47103, 15), R(0, 0), 452, C::Other), // UnsignedInt32NV
    Entry(10, R(47118, 15), R(0, 0), 452, C::Other), // UnsignedInt64NV
    Entry(1000491000, R(47133, 18), R(0, 0), 452, C::Other), // SignedInt8PackedNV
    Entry(1000491001, R(47151, 20), R(0, 0), 452, C::Other), // UnsignedInt8PackedNV
    Entry(1000491002, R(47171, 11), R(0, 0), 452, C::Other), // FloatE4M3NV
    Entry(1000491003, R(47182, 11), R(0, 0), 452, C::Other), // FloatE5M2NV
    Entry(0, R(47432, 7), R(0, 0), 41, C::Other), // NoneARM
    Entry(1, R(47439, 14), R(0, 0), 41, C::Other), // NontemporalARM
    Entry(2, R(47453, 19), R(184, 1), 41, C::Other), // OutOfBoundsValueARM
    Entry(4, R(47472, 23), R(184, 1), 41, C::Other), // MakeElementAvailableARM
    Entry(8, R(47495, 21), R(184, 1), 41, C::Other), // MakeElementVisibleARM
    Entry(16, R(47516, 20), R(0, 0), 41, C::Other), // NonPrivateElementARM
    Entry(0, R(47550, 4), R(184, 1), 0, C::Other), // acos
    Entry(1, R(47554, 5), R(184, 1), 0, C::Other), // acosh
    Entry(2, R(47559, 6), R(184, 1), 0, C::Other), // acospi
    Entry(3, R(47565, 4), R(184, 1), 0, C::Other), // asin
    Entry(4, R(47569, 5), R(184, 1), 0, C::Other), // asinh
    Entry(5, R(47574, 6), R(184, 1), 0, C::Other), // asinpi
    Entry(6, R(47580, 4), R(184, 1), 0, C::Other), // atan
    Entry(7, R(47584, 5), R(299, 2), 0, C::Other), // atan2
    Entry(8, R(47589, 5), R(184, 1), 0, C::Other), // atanh
    Entry(9, R(47594, 6), R(184, 1), 0, C::Other), // atanpi
    Entry(10, R(47600, 7), R(299, 2), 0, C::Other), // atan2pi
    Entry(11, R(47607, 4), R(184, 1), 0, C::Other), // cbrt
    Entry(12, R(47611, 4), R(184, 1), 0, C::Other), // ceil
    Entry(13, R(47615, 8), R(299, 2), 0, C::Other), // copysign
    Entry(14, R(47623, 3), R(184, 1), 0, C::Other), // cos
    Entry(15, R(47626, 4), R(184, 1), 0, C::Other), // cosh
    Entry(16, R(47630, 5), R(184, 1), 0, C::Other), // cospi
    Entry(17, R(47635, 4), R(184, 1), 0, C::Other), // erfc
    Entry(18, R(47639, 3), R(184, 1), 0, C::Other), // erf
    Entry(19, R(47642, 3), R(184, 1), 0, C::Other), // exp
    Entry(20, R(47645, 4), R(184, 1), 0, C::Other), // exp2
    Entry(21, R(47649, 5), R(184, 1), 0, C::Other), // exp10
    Entry(22, R(47654, 5), R(184, 1), 0, C::Other), // expm1
    Entry(23, R(47659, 4), R(184, 1), 0, C::Other), // fabs
    Entry(24, R(47663, 4), R(299, 2), 0, C::Other), // fdim
    Entry(25, R(47667, 5), R(184, 1), 0, C::Other), // floor
    Entry(26, R(47672, 3), R(301, 3), 0, C::Other), // fma
    Entry(27, R(47675, 4), R(299, 2), 0, C::Other), // fmax
    Entry(28, R(47679, 4), R(299, 2), 0, C::Other), // fmin
    Entry(29, R(47683, 4), R(299, 2), 0, C::Other), // fmod
    Entry(30, R(47687, 5), R(299, 2), 0, C::Other), // fract
    Entry(31, R(47692, 5), R(299, 2), 0, C::Other), // frexp
    Entry(32, R(47697, 5), R(299, 2), 0, C::Other), // hypot
    Entry(33, R(47702, 5), R(184, 1), 0, C::Other), // ilogb
    Entry(34, R(47707, 5), R(299, 2), 0, C::Other), // ldexp
    Entry(35, R(47712, 6), R(184, 1), 0, C::Other), // lgamma
    Entry(36, R(47718, 8), R(299, 2), 0, C::Other), // lgamma_r
    Entry(37, R(47726, 3), R(184, 1), 0, C::Other), // log
    Entry(38, R(47729, 4), R(184, 1), 0, C::Other), // log2
    Entry(39, R(47733, 5), R(184, 1), 0, C::Other), // log10
    Entry(40, R(47738, 5), R(184, 1), 0, C::Other), // log1p
    Entry(41, R(47743, 4), R(184, 1), 0, C::Other), // logb
    Entry(42, R(47747, 3), R(301, 3), 0, C::Other), // mad
    Entry(43, R(47750, 6), R(299, 2), 0, C::Other), // maxmag
    Entry(44, R(47756, 6), R(299, 2), 0, C::Other), // minmag
    Entry(45, R(47762, 4), R(299, 2), 0, C::Other), // modf
    Entry(46, R(47766, 3), R(184, 1), 0, C::Other), // nan
    Entry(47, R(47769, 9), R(299, 2), 0, C::Other), // nextafter
    Entry(48, R(47778, 3), R(299, 2), 0, C::Other), // pow
    Entry(49, R(47781, 4), R(299, 2), 0, C::Other), // pown
    Entry(50, R(47785, 4), R(299, 2), 0, C::Other), // powr
    Entry(51, R(47789, 9), R(299, 2), 0, C::Other), // remainder
    Entry(52, R(47798, 6), R(301, 3), 0, C::Other), // remquo
    Entry(53, R(47804, 4), R(184, 1), 0, C::Other), // rint
    Entry(54, R(47808, 5), R(299, 2), 0, C::Other), // rootn
    Entry(55, R(47813, 5), R(184, 1), 0, C::Other), // round
    Entry(56, R(47818, 5), R(184, 1), 0, C::Other), // rsqrt
    Entry(57, R(47823, 3), R(184, 1), 0, C::Other), // sin
    Entry(58, R(47826, 6), R(299, 2), 0, C::Other), // sincos
    Entry(59, R(47832, 4), R(184, 1), 0, C::Other), // sinh
    Entry(60, R(47836, 5), R(184, 1), 0, C::Other), // sinpi
    Entry(61, R(47841, 4), R(184, 1), 0, C::Other), // sqrt
    Entry(62, R(47845, 3), R(184, 1), 0, C::Other), // tan
    Entry(63, R(47848, 4), R(184, 1), 0, C::Other), // tanh
    Entry(64, R(47852, 5), R(184, 1), 0, C::Other), // tanpi
    Entry(65, R(47857, 6), R(184, 1), 0, C::Other), // tgamma
    Entry(66, R(47863, 5), R(184, 1), 0, C::Other), // trunc
    Entry(67, R(47868, 8), R(184, 1), 0, C::Other), // half_cos
    Entry(68, R(47876, 11), R(299, 2), 0, C::Other), // half_divide
    Entry(69, R(47887, 8), R(184, 1), 0, C::Other), // half_exp
    Entry(70, R(47895, 9), R(184, 1), 0, C::Other), // half_exp2
    Entry(71, R(47904, 10), R(184, 1), 0, C::Other), // half_exp10
    Entry(72, R(47914, 8), R(184, 1), 0, C::Other), // half_log
    Entry(73, R(47922, 9), R(184, 1), 0, C::Other), // half_log2
    Entry(74, R(47931, 10), R(184, 1), 0, C::Other), // half_log10
    Entry(75, R(47941, 9), R(299, 2), 0, C::Other), // half_powr
    Entry(76, R(47950, 10), R(184, 1), 0, C::Other), // half_recip
    Entry(77, R(47960, 10), R(184, 1), 0, C::Other), // half_rsqrt
    Entry(78, R(47970, 8), R(184, 1), 0, C::Other), // half_sin
    Entry(79, R(47978, 9), R(184, 1), 0, C::Other), // half_sqrt
    Entry(80, R(47987, 8), R(184, 1), 0, C::Other), // half_tan
    Entry(81, R(47995, 10), R(184, 1), 0, C::Other), // native_cos
    Entry(82, R(48005, 13), R(299, 2), 0, C::Other), // native_divide
    Entry(83, R(48018, 10), R(184, 1), 0, C::Other), // native_exp
    Entry(84, R(48028, 11), R(184, 1), 0, C::Other), // native_exp2
    Entry(85, R(48039, 12), R(184, 1), 0, C::Other), // native_exp10
    Entry(86, R(48051, 10), R(184, 1), 0, C::Other), // native_log
    Entry(87, R(48061, 11), R(184, 1), 0, C::Other), // native_log2
    Entry(88, R(48072, 12), R(184, 1), 0, C::Other), // native_log10
    Entry(89, R(48084, 11), R(299, 2), 0, C::Other), // native_powr
    Entry(90, R(48095, 12), R(184, 1), 0, C::Other), // native_recip
    Entry(91, R(48107, 12), R(184, 1), 0, C::Other), // native_rsqrt
    Entry(92, R(48119, 10), R(184, 1), 0, C::Other), // native_sin
    Entry(93, R(48129, 11), R(184, 1), 0, C::Other), // native_sqrt
    Entry(94, R(48140, 10), R(184, 1), 0, C::Other), // native_tan
    Entry(95, R(48150, 6), R(301, 3), 0, C::Other), // fclamp
    Entry(96, R(48156, 7), R(184, 1), 0, C::Other), // degrees
    Entry(97, R(48163, 11), R(299, 2), 0, C::Other), // fmax_common
    Entry(98, R(48174, 11), R(299, 2), 0, C::Other), // fmin_common
    Entry(99, R(48185, 3), R(301, 3), 0, C::Other), // mix
    Entry(100, R(48188, 7), R(184, 1), 0, C::Other), // radians
    Entry(101, R(48195, 4), R(299, 2), 0, C::Other), // step
    Entry(102, R(48199, 10), R(301, 3), 0, C::Other), // smoothstep
    Entry(103, R(48209, 4), R(184, 1), 0, C::Other), // sign
    Entry(104, R(48213, 5), R(299, 2), 0, C::Other), // cross
    Entry(105, R(48218, 8), R(299, 2), 0, C::Other), // distance
    Entry(106, R(48226, 6), R(184, 1), 0, C::Other), // length
    Entry(107, R(48232, 9), R(184, 1), 0, C::Other), // normalize
    Entry(108, R(48241, 13), R(299, 2), 0, C::Other), // fast_distance
    Entry(109, R(48254, 11), R(184, 1), 0, C::Other), // fast_length
    Entry(110, R(48265, 14), R(184, 1), 0, C::Other), // fast_normalize
    Entry(141, R(48279, 5), R(184, 1), 0, C::Other), // s_abs
    Entry(142, R(48284, 10), R(299, 2), 0, C::Other), // s_abs_diff
    Entry(143, R(48294, 9), R(299, 2), 0, C::Other), // s_add_sat
    Entry(144, R(48303, 9), R(299, 2), 0, C::Other), // u_add_sat
    Entry(145, R(48312, 6), R(299, 2), 0, C::Other), // s_hadd
    Entry(146, R(48318, 6), R(299, 2), 0, C::Other), // u_hadd
    Entry(147, R(48324, 7), R(299, 2), 0, C::Other), // s_rhadd
    Entry(148, R(48331, 7), R(299, 2), 0, C::Other), // u_rhadd
    Entry(149, R(48338, 7), R(301, 3), 0, C::Other), // s_clamp
    Entry(150, R(48345, 7), R(301, 3), 0, C::Other), // u_clamp
    Entry(151, R(48352, 3), R(184, 1), 0, C::Other), // clz
    Entry(152, R(48355, 3), R(184, 1), 0, C::Other), // ctz
    Entry(153, R(48358, 8), R(301, 3), 0, C::Other), // s_mad_hi
    Entry(154, R(48366, 9), R(301, 3), 0, C::Other), // u_mad_sat
    Entry(155, R(48375, 9), R(301, 3), 0, C::Other), // s_mad_sat
    Entry(156, R(48384, 5), R(299, 2), 0, C::Other), // s_max
    Entry(157, R(48389, 5), R(299, 2), 0, C::Other), // u_max
    Entry(158, R(48394, 5), R(299, 2), 0, C::Other), // s_min
    Entry(159, R(48399, 5), R(299, 2), 0, C::Other), // u_min
    Entry(160, R(48404, 8), R(299, 2), 0, C::Other), // s_mul_hi
    Entry(161, R(48412, 6), R(299, 2), 0, C::Other), // rotate
    Entry(162, R(48418, 9), R(299, 2), 0, C::Other), // s_sub_sat
    Entry(163, R(48427, 9), R(299, 2), 0, C::Other), // u_sub_sat
    Entry(164, R(48436, 10), R(299, 2), 0, C::Other), // u_upsample
    Entry(165, R(48446, 10), R(299, 2), 0, C::Other), // s_upsample
    Entry(166, R(48456, 8), R(184, 1), 0, C::Other), // popcount
    Entry(167, R(48464, 7), R(301, 3), 0, C::Other), // s_mad24
    Entry(168, R(48471, 7), R(301, 3), 0, C::Other), // u_mad24
    Entry(169, R(48478, 7), R(299, 2), 0, C::Other), // s_mul24
    Entry(170, R(48485, 7), R(299, 2), 0, C::Other), // u_mul24
    Entry(171, R(48492, 6), R(807, 3), 0, C::Other), // vloadn
    Entry(172, R(48498, 7), R(301, 3), 0, C::Other), // vstoren
    Entry(173, R(48505, 10), R(299, 2), 0, C::Other), // vload_half
    Entry(174, R(48515, 11), R(807, 3), 0, C::Other), // vload_halfn
    Entry(175, R(48526, 11), R(301, 3), 0, C::Other), // vstore_half
    Entry(176, R(48537, 13), R(810, 4), 0, C::Other), // vstore_half_r
    Entry(177, R(48550, 12), R(301, 3), 0, C::Other), // vstore_halfn
    Entry(178, R(48562, 14), R(810, 4), 0, C::Other), // vstore_halfn_r
    Entry(179, R(48576, 12), R(807, 3), 0, C::Other), // vloada_halfn
    Entry(180, R(48588, 13), R(301, 3), 0, C::Other), // vstorea_halfn
    Entry(181, R(48601, 15), R(810, 4), 0, C::Other), // vstorea_halfn_r
    Entry(182, R(48616, 7), R(299, 2), 0, C::Other), // shuffle
    Entry(183, R(48623, 8), R(301, 3), 0, C::Other), // shuffle2
    Entry(184, R(48631, 6), R(131, 2), 0, C::Other), // printf
    Entry(185, R(48637, 8), R(299, 2), 0, C::Other), // prefetch
    Entry(186, R(48645, 9), R(301, 3), 0, C::Other), // bitselect
    Entry(187, R(48654, 6), R(301, 3), 0, C::Other), // select
    Entry(201, R(48660, 5), R(184, 1), 0, C::Other), // u_abs
    Entry(202, R(48665, 10), R(299, 2), 0, C::Other), // u_abs_diff
    Entry(203, R(48675, 8), R(299, 2), 0, C::Other), // u_mul_hi
    Entry(204, R(48683, 8), R(301, 3), 0, C::Other), // u_mad_hi
    Entry(1, R(48701, 5), R(184, 1), 0, C::Other), // Round
    Entry(2, R(48706, 9), R(184, 1), 0, C::Other), // RoundEven
    Entry(3, R(48715, 5), R(184, 1), 0, C::Other), // Trunc
    Entry(4, R(48720, 4), R(184, 1), 0, C::Other), // FAbs
    Entry(5, R(48724, 4), R(184, 1), 0, C::Other), // SAbs
    Entry(6, R(48728, 5), R(184, 1), 0, C::Other), // FSign
    Entry(7, R(48733, 5), R(184, 1), 0, C::Other), // SSign
    Entry(8, R(48738, 5), R(184, 1), 0, C::Other), // Floor
    Entry(9, R(48743, 4), R(184, 1), 0, C::Other), // Ceil
    Entry(10, R(48747, 5), R(184, 1), 0, C::Other), // Fract
    Entry(11, R(48752, 7), R(184, 1), 0, C::Other), // Radians
    Entry(12, R(48759, 7), R(184, 1), 0, C::Other), // Degrees
    Entry(13, R(48766, 3), R(184, 1), 0, C::Other), // Sin
    Entry(14, R(48769, 3), R(184, 1), 0, C::Other), // Cos
    Entry(15, R(48772, 3), R(184, 1), 0, C::Other), // Tan
    Entry(16, R(48775, 4), R(184, 1), 0, C::Other), // Asin
    Entry(17, R(48779, 4), R(184, 1), 0, C::Other), // Acos
    Entry(18, R(48783, 4), R(184, 1), 0, C::Other), // Atan
    Entry(19, R(48787, 4), R(184, 1), 0, C::Other), // Sinh
    Entry(20, R(48791, 4), R(184, 1), 0, C::Other), // Cosh
    Entry(21, R(48795, 4), R(184, 1), 0, C::Other), // Tanh
    Entry(22, R(48799, 5), R(184, 1), 0, C::Other), // Asinh
    Entry(23, R(48804, 5), R(184, 1), 0, C::Other), // Acosh
    Entry(24, R(48809, 5), R(184, 1), 0, C::Other), // Atanh
    Entry(25, R(48814, 5), R(299, 2), 0, C::Other), // Atan2
    Entry(26, R(48819, 3), R(299, 2), 0, C::Other), // Pow
    Entry(27, R(48822, 3), R(184, 1), 0, C::Other), // Exp
    Entry(28, R(48825, 3), R(184, 1), 0, C::Other), // Log
    Entry(29, R(48828, 4), R(184, 1), 0, C::Other), // Exp2
    Entry(30, R(48832, 4), R(184, 1), 0, C::Other), // Log2
    Entry(31, R(48836, 4), R(184, 1), 0, C::Other), // Sqrt
    Entry(32, R(48840, 11), R(184, 1), 0, C::Other), // InverseSqrt
    Entry(33, R(48851, 11), R(184, 1), 0, C::Other), // Determinant
    Entry(34, R(48862, 13), R(184, 1), 0, C::Other), // MatrixInverse
    Entry(35, R(48875, 4), R(299, 2), 0, C::Other), // Modf
    Entry(36, R(48879, 10), R(184, 1), 0, C::Other), // ModfStruct
    Entry(37, R(48889, 4), R(299, 2), 0, C::Other), // FMin
    Entry(38, R(48893, 4), R(299, 2), 0, C::Other), // UMin
    Entry(39, R(48897, 4), R(299, 2), 0, C::Other), // SMin
    Entry(40, R(48901, 4), R(299, 2), 0, C::Other), // FMax
    Entry(41, R(48905, 4), R(299, 2), 0, C::Other), // UMax
    Entry(42, R(48909, 4), R(299, 2), 0, C::Other), // SMax
    Entry(43, R(48913, 6), R(301, 3), 0, C::Other), // FClamp
    Entry(44, R(48919, 6), R(301, 3), 0, C::Other), // UClamp
    Entry(45, R(48925, 6), R(301, 3), 0, C::Other), // SClamp
    Entry(46, R(48931, 4), R(301, 3), 0, C::Other), // FMix
    Entry(47, R(48935, 4), R(301, 3), 0, C::Other), // IMix
    Entry(48, R(48939, 4), R(299, 2), 0, C::Other), // Step
    Entry(49, R(48943, 10), R(301, 3), 0, C::Other), // SmoothStep
    Entry(50, R(48953, 3), R(301, 3), 0, C::Other), // Fma
    Entry(51, R(48956, 5), R(299, 2), 0, C::Other), // Frexp
    Entry(52, R(48961, 11), R(184, 1), 0, C::Other), // FrexpStruct
    Entry(53, R(48972, 5), R(299, 2), 0, C::Other), // Ldexp
    Entry(54, R(48977, 12), R(184, 1), 0, C::Other), // PackSnorm4x8
    Entry(55, R(48989, 12), R(184, 1), 0, C::Other), // PackUnorm4x8
    Entry(56, R(49001, 13), R(184, 1), 0, C::Other), // PackSnorm2x16
    Entry(57, R(49014, 13), R(184, 1), 0, C::Other), // PackUnorm2x16
    Entry(58, R(49027, 12), R(184, 1), 0, C::Other), // PackHalf2x16
    Entry(59, R(49039, 14), R(184, 1), 456, C::Other), // PackDouble2x32
    Entry(60, R(49053, 15), R(184, 1), 0, C::Other), // UnpackSnorm2x16
    Entry(61, R(49068, 15), R(184, 1), 0, C::Other), // UnpackUnorm2x16
    Entry(62, R(49083, 14), R(184, 1), 0, C::Other), // UnpackHalf2x16
    Entry(63, R(49097, 14), R(184, 1), 0, C::Other), // UnpackSnorm4x8
    Entry(64, R(49111, 14), R(184, 1), 0, C::Other), // UnpackUnorm4x8
    Entry(65, R(49125, 16), R(184, 1), 456, C::Other), // UnpackDouble2x32
    Entry(66, R(49141, 6), R(184, 1), 0, C::Other), // Length
    Entry(67, R(49147, 8), R(299, 2), 0, C::Other), // Distance
    Entry(68, R(49155, 5), R(299, 2), 0, C::Other), // Cross
    Entry(69, R(49160, 9), R(184, 1), 0, C::Other), // Normalize
    Entry(70, R(49169, 11), R(301, 3), 0, C::Other), // FaceForward
    Entry(71, R(49180, 7), R(299, 2), 0, C::Other), // Reflect
    Entry(72, R(49187, 7), R(301, 3), 0, C::Other), // Refract
    Entry(73, R(49194, 8), R(184, 1), 0, C::Other), // FindILsb
    Entry(74, R(49202, 8), R(184, 1), 0, C::Other), // FindSMsb
    Entry(75, R(49210, 8), R(184, 1), 0, C::Other), // FindUMsb
    Entry(76, R(49218, 21), R(184, 1), 457, C::Other), // InterpolateAtCentroid
    Entry(77, R(49239, 19), R(299, 2), 457, C::Other), // InterpolateAtSample
    Entry(78, R(49258, 19), R(299, 2), 457, C::Other), // InterpolateAtOffset
    Entry(79, R(49277, 4), R(299, 2), 0, C::Other), // NMin
    Entry(80, R(49281, 4), R(299, 2), 0, C::Other), // NMax
    Entry(81, R(49285, 6), R(301, 3), 0, C::Other), // NClamp
    Entry(1, R(49303, 11), R(131, 2), 0, C::Other), // DebugPrintf
    Entry(1, R(49337, 10), R(0, 0), 0, C::Other), // DebugBreak
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(49369, 15), R(0, 0), 0, C::Other), // FlagIsProtected
    Entry(2, R(49384, 13), R(0, 0), 0, C::Other), // FlagIsPrivate
    Entry(3, R(49397, 12), R(0, 0), 0, C::Other), // FlagIsPublic
    Entry(4, R(49409, 11), R(0, 0), 0, C::Other), // FlagIsLocal
    Entry(8, R(49420, 16), R(0, 0), 0, C::Other), // FlagIsDefinition
    Entry(16, R(49436, 11), R(0, 0), 0, C::Other), // FlagFwdDecl
    Entry(32, R(49447, 14), R(0, 0), 0, C::Other), // FlagArtificial
    Entry(64, R(49461, 12), R(0, 0), 0, C::Other), // FlagExplicit
    Entry(128, R(49473, 14), R(0, 0), 0, C::Other), // FlagPrototyped
    Entry(256, R(49487, 17), R(0, 0), 0, C::Other), // FlagObjectPointer
    Entry(512, R(49504, 16), R(0, 0), 0, C::Other), // FlagStaticMember
    Entry(1024, R(49520, 20), R(0, 0), 0, C::Other), // FlagIndirectVariable
    Entry(2048, R(49540, 19), R(0, 0), 0, C::Other), // FlagLValueReference
    Entry(4096, R(49559, 19), R(0, 0), 0, C::Other), // FlagRValueReference
    Entry(8192, R(49578, 15), R(0, 0), 0, C::Other), // FlagIsOptimized
    Entry(0, R(49613, 11), R(0, 0), 0, C::Other), // Unspecified
    Entry(1, R(49624, 7), R(0, 0), 0, C::Other), // Address
    Entry(2, R(49631, 7), R(0, 0), 0, C::Other), // Boolean
    Entry(4, R(27406, 5), R(0, 0), 0, C::Other), // Float
    Entry(5, R(49638, 6), R(0, 0), 0, C::Other), // Signed
    Entry(6, R(49644, 10), R(0, 0), 0, C::Other), // SignedChar
    Entry(7, R(49654, 8), R(0, 0), 0, C::Other), // Unsigned
    Entry(8, R(49662, 12), R(0, 0), 0, C::Other), // UnsignedChar
    Entry(0, R(49710, 5), R(0, 0), 0, C::Other), // Class
    Entry(1, R(49715, 9), R(0, 0), 0, C::Other), // Structure
    Entry(2, R(49724, 5), R(0, 0), 0, C::Other), // Union
    Entry(0, R(49753, 9), R(0, 0), 0, C::Other), // ConstType
    Entry(1, R(49762, 12), R(0, 0), 0, C::Other), // VolatileType
    Entry(2, R(49774, 12), R(0, 0), 0, C::Other), // RestrictType
    Entry(0, R(49810, 5), R(0, 0), 0, C::Other), // Deref
    Entry(1, R(49815, 4), R(0, 0), 0, C::Other), // Plus
    Entry(2, R(49819, 5), R(0, 0), 0, C::Other), // Minus
    Entry(3, R(49824, 10), R(630, 1), 0, C::Other), // PlusUconst
    Entry(4, R(49834, 8), R(792, 2), 0, C::Other), // BitPiece
    Entry(5, R(49842, 4), R(0, 0), 0, C::Other), // Swap
    Entry(6, R(49846, 6), R(0, 0), 0, C::Other), // Xderef
    Entry(7, R(49852, 10), R(0, 0), 0, C::Other), // StackValue
    Entry(8, R(49862, 6), R(630, 1), 0, C::Other), // Constu
    Entry(0, R(49888, 13), R(0, 0), 0, C::Other), // DebugInfoNone
    Entry(1, R(49901, 20), R(14, 3), 0, C::Other), // DebugCompilationUnit
    Entry(2, R(49921, 14), R(814, 3), 0, C::Other), // DebugTypeBasic
    Entry(3, R(49935, 16), R(817, 3), 0, C::Other), // DebugTypePointer
    Entry(4, R(49951, 18), R(820, 2), 0, C::Other), // DebugTypeQualifier
    Entry(5, R(49969, 14), R(131, 2), 0, C::Other), // DebugTypeArray
    Entry(6, R(49983, 15), R(228, 2), 0, C::Other), // DebugTypeVector
    Entry(7, R(49998, 12), R(822, 6), 0, C::Other), // DebugTypedef
    Entry(8, R(50010, 17), R(131, 2), 0, C::Other), // DebugTypeFunction
    Entry(9, R(50027, 13), R(828, 9), 0, C::Other), // DebugTypeEnum
    Entry(10, R(50040, 18), R(837, 9), 0, C::Other), // DebugTypeComposite
    Entry(11, R(50058, 15), R(846, 10), 0, C::Other), // DebugTypeMember
    Entry(12, R(50073, 20), R(856, 5), 0, C::Other), // DebugTypeInheritance
    Entry(13, R(50093, 20), R(299, 2), 0, C::Other), // DebugTypePtrToMember
    Entry(14, R(50113, 17), R(131, 2), 0, C::Other), // DebugTypeTemplate
    Entry(15, R(50130, 26), R(861, 6), 0, C::Other), // DebugTypeTemplateParameter
    Entry(16, R(50156, 34), R(867, 5), 0, C::Other), // DebugTypeTemplateTemplateParameter
    Entry(17, R(50190, 30), R(872, 5), 0, C::Other), // DebugTypeTemplateParameterPack
    Entry(18, R(50220, 19), R(846, 10), 0, C::Other), // DebugGlobalVariable
    Entry(19, R(50239, 24), R(877, 8), 0, C::Other), // DebugFunctionDeclaration
    Entry(20, R(50263, 13), R(885, 11), 0, C::Other), // DebugFunction
    Entry(21, R(50276, 17), R(896, 5), 0, C::Other), // DebugLexicalBlock
    Entry(22, R(50293, 30), R(901, 3), 0, C::Other), // DebugLexicalBlockDiscriminator
    Entry(23, R(50323, 10), R(904, 2), 0, C::Other), // DebugScope
    Entry(24, R(50333, 12), R(0, 0), 0, C::Other), // DebugNoScope
    Entry(25, R(50345, 14), R(906, 3), 0, C::Other), // DebugInlinedAt
    Entry(26, R(50359, 18), R(909, 7), 0, C::Other), // DebugLocalVariable
    Entry(27, R(50377, 20), R(299, 2), 0, C::Other), // DebugInlinedVariable
    Entry(28, R(50397, 12), R(301, 3), 0, C::Other), // DebugDeclare
    Entry(29, R(50409, 10), R(347, 3), 0, C::Other), // DebugValue
    Entry(30, R(50419, 14), R(916, 2), 0, C::Other), // DebugOperation
    Entry(31, R(50433, 15), R(711, 1), 0, C::Other), // DebugExpression
    Entry(32, R(50448, 13), R(918, 4), 0, C::Other), // DebugMacroDef
    Entry(33, R(50461, 15), R(901, 3), 0, C::Other), // DebugMacroUndef
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(49369, 15), R(0, 0), 0, C::Other), // FlagIsProtected
    Entry(2, R(49384, 13), R(0, 0), 0, C::Other), // FlagIsPrivate
    Entry(3, R(49397, 12), R(0, 0), 0, C::Other), // FlagIsPublic
    Entry(4, R(49409, 11), R(0, 0), 0, C::Other), // FlagIsLocal
    Entry(8, R(49420, 16), R(0, 0), 0, C::Other), // FlagIsDefinition
    Entry(16, R(49436, 11), R(0, 0), 0, C::Other), // FlagFwdDecl
    Entry(32, R(49447, 14), R(0, 0), 0, C::Other), // FlagArtificial
    Entry(64, R(49461, 12), R(0, 0), 0, C::Other), // FlagExplicit
    Entry(128, R(49473, 14), R(0, 0), 0, C::Other), // FlagPrototyped
    Entry(256, R(49487, 17), R(0, 0), 0, C::Other), // FlagObjectPointer
    Entry(512, R(49504, 16), R(0, 0), 0, C::Other), // FlagStaticMember
    Entry(1024, R(49520, 20), R(0, 0), 0, C::Other), // FlagIndirectVariable
    Entry(2048, R(49540, 19), R(0, 0), 0, C::Other), // FlagLValueReference
    Entry(4096, R(49559, 19), R(0, 0), 0, C::Other), // FlagRValueReference
    Entry(8192, R(49578, 15), R(0, 0), 0, C::Other), // FlagIsOptimized
    Entry(16384, R(50485, 15), R(0, 0), 0, C::Other), // FlagIsEnumClass
    Entry(32768, R(50500, 19), R(0, 0), 0, C::Other), // FlagTypePassByValue
    Entry(65536, R(50519, 23), R(0, 0), 0, C::Other), // FlagTypePassByReference
    Entry(0, R(49613, 11), R(0, 0), 0, C::Other), // Unspecified
    Entry(1, R(49624, 7), R(0, 0), 0, C::Other), // Address
    Entry(2, R(49631, 7), R(0, 0), 0, C::Other), // Boolean
    Entry(3, R(27406, 5), R(0, 0), 0, C::Other), // Float
    Entry(4, R(49638, 6), R(0, 0), 0, C::Other), // Signed
    Entry(5, R(49644, 10), R(0, 0), 0, C::Other), // SignedChar
    Entry(6, R(49654, 8), R(0, 0), 0, C::Other), // Unsigned
    Entry(7, R(49662, 12), R(0, 0), 0, C::Other), // UnsignedChar
    Entry(0, R(49710, 5), R(0, 0), 0, C::Other), // Class
    Entry(1, R(49715, 9), R(0, 0), 0, C::Other), // Structure
    Entry(2, R(49724, 5), R(0, 0), 0, C::Other), // Union
    Entry(0, R(49753, 9), R(0, 0), 0, C::Other), // ConstType
    Entry(1, R(49762, 12), R(0, 0), 0, C::Other), // VolatileType
    Entry(2, R(49774, 12), R(0, 0), 0, C::Other), // RestrictType
    Entry(3, R(50622, 10), R(0, 0), 0, C::Other), // AtomicType
    Entry(0, R(49810, 5), R(0, 0), 0, C::Other), // Deref
    Entry(1, R(49815, 4), R(0, 0), 0, C::Other), // Plus
    Entry(2, R(49819, 5), R(0, 0), 0, C::Other), // Minus
    Entry(3, R(49824, 10), R(630, 1), 0, C::Other), // PlusUconst
    Entry(4, R(49834, 8), R(792, 2), 0, C::Other), // BitPiece
    Entry(5, R(49842, 4), R(0, 0), 0, C::Other), // Swap
    Entry(6, R(49846, 6), R(0, 0), 0, C::Other), // Xderef
    Entry(7, R(49852, 10), R(0, 0), 0, C::Other), // StackValue
    Entry(8, R(49862, 6), R(630, 1), 0, C::Other), // Constu
    Entry(9, R(23360, 8), R(792, 2), 0, C::Other), // Fragment
    Entry(0, R(50676, 14), R(0, 0), 0, C::Other), // ImportedModule
    Entry(1, R(50690, 19), R(0, 0), 0, C::Other), // ImportedDeclaration
    Entry(0, R(49888, 13), R(0, 0), 0, C::Other), // DebugInfoNone
    Entry(1, R(49901, 20), R(922, 4), 0, C::Other), // DebugCompilationUnit
    Entry(2, R(49921, 14), R(926, 3), 0, C::Other), // DebugTypeBasic
    Entry(3, R(49935, 16), R(929, 3), 0, C::Other), // DebugTypePointer
    Entry(4, R(49951, 18), R(932, 2), 0, C::Other), // DebugTypeQualifier
    Entry(5, R(49969, 14), R(131, 2), 0, C::Other), // DebugTypeArray
    Entry(6, R(49983, 15), R(228, 2), 0, C::Other), // DebugTypeVector
    Entry(7, R(49998, 12), R(822, 6), 0, C::Other), // DebugTypedef
    Entry(8, R(50010, 17), R(934, 3), 0, C::Other), // DebugTypeFunction
    Entry(9, R(50027, 13), R(937, 9), 0, C::Other), // DebugTypeEnum
    Entry(10, R(50040, 18), R(946, 10), 0, C::Other), // DebugTypeComposite
    Entry(11, R(50058, 15), R(956, 10), 0, C::Other), // DebugTypeMember
    Entry(12, R(50073, 20), R(966, 5), 0, C::Other), // DebugTypeInheritance
    Entry(13, R(50093, 20), R(299, 2), 0, C::Other), // DebugTypePtrToMember
    Entry(14, R(50113, 17), R(131, 2), 0, C::Other), // DebugTypeTemplate
    Entry(15, R(50130, 26), R(861, 6), 0, C::Other), // DebugTypeTemplateParameter
    Entry(16, R(50156, 34), R(867, 5), 0, C::Other), // DebugTypeTemplateTemplateParameter
    Entry(17, R(50190, 30), R(872, 5), 0, C::Other), // DebugTypeTemplateParameterPack
    Entry(18, R(50220, 19), R(956, 10), 0, C::Other), // DebugGlobalVariable
    Entry(19, R(50239, 24), R(971, 8), 0, C::Other), // DebugFunctionDeclaration
    Entry(20, R(50263, 13), R(979, 11), 0, C::Other), // DebugFunction
    Entry(21, R(50276, 17), R(896, 5), 0, C::Other), // DebugLexicalBlock
    Entry(22, R(50293, 30), R(901, 3), 0, C::Other), // DebugLexicalBlockDiscriminator
    Entry(23, R(50323, 10), R(904, 2), 0, C::Other), // DebugScope
    Entry(24, R(50333, 12), R(0, 0), 0, C::Other), // DebugNoScope
    Entry(25, R(50345, 14), R(906, 3), 0, C::Other), // DebugInlinedAt
    Entry(26, R(50359, 18), R(990, 8), 0, C::Other), // DebugLocalVariable
    Entry(27, R(50377, 20), R(299, 2), 0, C::Other), // DebugInlinedVariable
    Entry(28, R(50397, 12), R(301, 3), 0, C::Other), // DebugDeclare
    Entry(29, R(50409, 10), R(998, 4), 0, C::Other), // DebugValue
    Entry(30, R(50419, 14), R(1002, 2), 0, C::Other), // DebugOperation
    Entry(31, R(50433, 15), R(711, 1), 0, C::Other), // DebugExpression
    Entry(32, R(50448, 13), R(918, 4), 0, C::Other), // DebugMacroDef
    Entry(33, R(50461, 15), R(901, 3), 0, C::Other), // DebugMacroUndef
    Entry(34, R(50734, 19), R(1004, 7), 0, C::Other), // DebugImportedEntity
    Entry(35, R(50753, 11), R(904, 2), 0, C::Other), // DebugSource
    Entry(36, R(50764, 16), R(1011, 8), 458, C::Other), // DebugModuleINTEL
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(49369, 15), R(0, 0), 0, C::Other), // FlagIsProtected
    Entry(2, R(49384, 13), R(0, 0), 0, C::Other), // FlagIsPrivate
    Entry(3, R(49397, 12), R(0, 0), 0, C::Other), // FlagIsPublic
    Entry(4, R(49409, 11), R(0, 0), 0, C::Other), // FlagIsLocal
    Entry(8, R(49420, 16), R(0, 0), 0, C::Other), // FlagIsDefinition
    Entry(16, R(49436, 11), R(0, 0), 0, C::Other), // FlagFwdDecl
    Entry(32, R(49447, 14), R(0, 0), 0, C::Other), // FlagArtificial
    Entry(64, R(49461, 12), R(0, 0), 0, C::Other), // FlagExplicit
    Entry(128, R(49473, 14), R(0, 0), 0, C::Other), // FlagPrototyped
    Entry(256, R(49487, 17), R(0, 0), 0, C::Other), // FlagObjectPointer
    Entry(512, R(49504, 16), R(0, 0), 0, C::Other), // FlagStaticMember
    Entry(1024, R(49520, 20), R(0, 0), 0, C::Other), // FlagIndirectVariable
    Entry(2048, R(49540, 19), R(0, 0), 0, C::Other), // FlagLValueReference
    Entry(4096, R(49559, 19), R(0, 0), 0, C::Other), // FlagRValueReference
    Entry(8192, R(49578, 15), R(0, 0), 0, C::Other), // FlagIsOptimized
    Entry(16384, R(50485, 15), R(0, 0), 0, C::Other), // FlagIsEnumClass
    Entry(32768, R(50500, 19), R(0, 0), 0, C::Other), // FlagTypePassByValue
    Entry(65536, R(50519, 23), R(0, 0), 0, C::Other), // FlagTypePassByReference
    Entry(131072, R(50800, 25), R(0, 0), 0, C::Other), // FlagUnknownPhysicalLayout
    Entry(1, R(50845, 28), R(0, 0), 0, C::Other), // IdentifierPossibleDuplicates
    Entry(0, R(49613, 11), R(0, 0), 0, C::Other), // Unspecified
    Entry(1, R(49624, 7), R(0, 0), 0, C::Other), // Address
    Entry(2, R(49631, 7), R(0, 0), 0, C::Other), // Boolean
    Entry(3, R(27406, 5), R(0, 0), 0, C::Other), // Float
    Entry(4, R(49638, 6), R(0, 0), 0, C::Other), // Signed
    Entry(5, R(49644, 10), R(0, 0), 0, C::Other), // SignedChar
    Entry(6, R(49654, 8), R(0, 0), 0, C::Other), // Unsigned
    Entry(7, R(49662, 12), R(0, 0), 0, C::Other), // UnsignedChar
    Entry(0, R(49710, 5), R(0, 0), 0, C::Other), // Class
    Entry(1, R(49715, 9), R(0, 0), 0, C::Other), // Structure
    Entry(2, R(49724, 5), R(0, 0), 0, C::Other), // Union
    Entry(0, R(49753, 9), R(0, 0), 0, C::Other), // ConstType
    Entry(1, R(49762, 12), R(0, 0), 0, C::Other), // VolatileType
    Entry(2, R(49774, 12), R(0, 0), 0, C::Other), // RestrictType
    Entry(3, R(50622, 10), R(0, 0), 0, C::Other), // AtomicType
    Entry(0, R(49810, 5), R(0, 0), 0, C::Other), // Deref
    Entry(1, R(49815, 4), R(0, 0), 0, C::Other), // Plus
    Entry(2, R(49819, 5), R(0, 0), 0, C::Other), // Minus
    Entry(3, R(49824, 10), R(184, 1), 0, C::Other), // PlusUconst
    Entry(4, R(49834, 8), R(299, 2), 0, C::Other), // BitPiece
    Entry(5, R(49842, 4), R(0, 0), 0, C::Other), // Swap
    Entry(6, R(49846, 6), R(0, 0), 0, C::Other), // Xderef
    Entry(7, R(49852, 10), R(0, 0), 0, C::Other), // StackValue
    Entry(8, R(49862, 6), R(184, 1), 0, C::Other), // Constu
    Entry(9, R(23360, 8), R(299, 2), 0, C::Other), // Fragment
    Entry(0, R(50676, 14), R(0, 0), 0, C::Other), // ImportedModule
    Entry(1, R(50690, 19), R(0, 0), 0, C::Other), // ImportedDeclaration
    Entry(0, R(49888, 13), R(0, 0), 0, C::Other), // DebugInfoNone
    Entry(1, R(49901, 20), R(263, 4), 0, C::Other), // DebugCompilationUnit
    Entry(2, R(49921, 14), R(263, 4), 0, C::Other), // DebugTypeBasic
    Entry(3, R(49935, 16), R(301, 3), 0, C::Other), // DebugTypePointer
    Entry(4, R(49951, 18), R(299, 2), 0, C::Other), // DebugTypeQualifier
    Entry(5, R(49969, 14), R(131, 2), 0, C::Other), // DebugTypeArray
    Entry(6, R(49983, 15), R(299, 2), 0, C::Other), // DebugTypeVector
    Entry(7, R(49998, 12), R(495, 6), 0, C::Other), // DebugTypedef
    Entry(8, R(50010, 17), R(347, 3), 0, C::Other), // DebugTypeFunction
    Entry(9, R(50027, 13), R(1019, 9), 0, C::Other), // DebugTypeEnum
    Entry(10, R(50040, 18), R(1028, 10), 0, C::Other), // DebugTypeComposite
    Entry(11, R(50058, 15), R(1038, 9), 0, C::Other), // DebugTypeMember
    Entry(12, R(50073, 20), R(263, 4), 0, C::Other), // DebugTypeInheritance
    Entry(13, R(50093, 20), R(299, 2), 0, C::Other), // DebugTypePtrToMember
    Entry(14, R(50113, 17), R(131, 2), 0, C::Other), // DebugTypeTemplate
    Entry(15, R(50130, 26), R(495, 6), 0, C::Other), // DebugTypeTemplateParameter
    Entry(16, R(50156, 34), R(638, 5), 0, C::Other), // DebugTypeTemplateTemplateParameter
    Entry(17, R(50190, 30), R(1047, 5), 0, C::Other), // DebugTypeTemplateParameterPack
    Entry(18, R(50220, 19), R(1052, 10), 0, C::Other), // DebugGlobalVariable
    Entry(19, R(50239, 24), R(438, 8), 0, C::Other), // DebugFunctionDeclaration
    Entry(20, R(50263, 13), R(1052, 10), 0, C::Other), // DebugFunction
    Entry(21, R(50276, 17), R(1062, 5), 0, C::Other), // DebugLexicalBlock
    Entry(22, R(50293, 30), R(301, 3), 0, C::Other), // DebugLexicalBlockDiscriminator
    Entry(23, R(50323, 10), R(904, 2), 0, C::Other), // DebugScope
    Entry(24, R(50333, 12), R(0, 0), 0, C::Other), // DebugNoScope
    Entry(25, R(50345, 14), R(1067, 3), 0, C::Other), // DebugInlinedAt
    Entry(26, R(50359, 18), R(1070, 8), 0, C::Other), // DebugLocalVariable
    Entry(27, R(50377, 20), R(299, 2), 0, C::Other), // DebugInlinedVariable
    Entry(28, R(50397, 12), R(998, 4), 0, C::Other), // DebugDeclare
    Entry(29, R(50409, 10), R(998, 4), 0, C::Other), // DebugValue
    Entry(30, R(50419, 14), R(131, 2), 0, C::Other), // DebugOperation
    Entry(31, R(50433, 15), R(711, 1), 0, C::Other), // DebugExpression
    Entry(32, R(50448, 13), R(547, 4), 0, C::Other), // DebugMacroDef
    Entry(33, R(50461, 15), R(301, 3), 0, C::Other), // DebugMacroUndef
    Entry(34, R(50734, 19), R(476, 7), 0, C::Other), // DebugImportedEntity
    Entry(35, R(50753, 11), R(904, 2), 0, C::Other), // DebugSource
    Entry(101, R(51028, 23), R(299, 2), 0, C::Other), // DebugFunctionDefinition
    Entry(102, R(51051, 20), R(184, 1), 0, C::Other), // DebugSourceContinued
    Entry(103, R(51071, 9), R(638, 5), 0, C::Other), // DebugLine
    Entry(104, R(51080, 11), R(0, 0), 0, C::Other), // DebugNoLine
    Entry(105, R(51091, 20), R(299, 2), 0, C::Other), // DebugBuildIdentifier
    Entry(106, R(51111, 16), R(184, 1), 0, C::Other), // DebugStoragePath
    Entry(107, R(51127, 15), R(263, 4), 0, C::Other), // DebugEntryPoint
    Entry(108, R(51142, 15), R(301, 3), 0, C::Other), // DebugTypeMatrix
    Entry(0, R(21321, 4), R(0, 0), 0, C::Other), // None
    Entry(1, R(51189, 12), R(0, 0), 0, C::Other), // MayUsePrintf
    Entry(1, R(23377, 6), R(371, 5), 0, C::Other), // Kernel
    Entry(2, R(51220, 12), R(1078, 5), 0, C::Other), // ArgumentInfo
    Entry(3, R(51232, 21), R(1062, 5), 0, C::Other), // ArgumentStorageBuffer
    Entry(4, R(51253, 15), R(1062, 5), 0, C::Other), // ArgumentUniform
    Entry(5, R(51268, 24), R(524, 7), 0, C::Other), // ArgumentPodStorageBuffer
    Entry(6, R(51292, 18), R(524, 7), 0, C::Other), // ArgumentPodUniform
    Entry(7, R(51310, 23), R(1062, 5), 0, C::Other), // ArgumentPodPushConstant
    Entry(8, R(51333, 20), R(1062, 5), 0, C::Other), // ArgumentSampledImage
    Entry(9, R(51353, 20), R(1062, 5), 0, C::Other), // ArgumentStorageImage
    Entry(10, R(51373, 15), R(1062, 5), 0, C::Other), // ArgumentSampler
    Entry(11, R(51388, 17), R(1062, 5), 0, C::Other), // ArgumentWorkgroup
    Entry(12, R(51405, 25), R(301, 3), 0, C::Other), // SpecConstantWorkgroupSize
    Entry(13, R(51430, 24), R(301, 3), 0, C::Other), // SpecConstantGlobalOffset
    Entry(14, R(51454, 19), R(184, 1), 0, C::Other), // SpecConstantWorkDim
    Entry(15, R(51473, 24), R(299, 2), 0, C::Other), // PushConstantGlobalOffset
    Entry(16, R(51497, 29), R(299, 2), 0, C::Other), // PushConstantEnqueuedLocalSize
    Entry(17, R(51526, 22), R(299, 2), 0, C::Other), // PushConstantGlobalSize
    Entry(18, R(51548, 24), R(299, 2), 0, C::Other), // PushConstantRegionOffset
    Entry(19, R(51572, 25), R(299, 2), 0, C::Other), // PushConstantNumWorkgroups
    Entry(20, R(51597, 29), R(299, 2), 0, C::Other), // PushConstantRegionGroupOffset
    Entry(21, R(51626, 25), R(301, 3), 0, C::Other), // ConstantDataStorageBuffer
    Entry(22, R(51651, 19), R(301, 3), 0, C::Other), // ConstantDataUniform
    Entry(23, R(34961, 14), R(301, 3), 0, C::Other), // LiteralSampler
    Entry(24, R(51670, 29), R(263, 4), 0, C::Other), // PropertyRequiredWorkgroupSize
    Entry(25, R(51699, 27), R(184, 1), 0, C::Other), // SpecConstantSubgroupMaxSize
    Entry(26, R(51726, 27), R(1062, 5), 0, C::Other), // ArgumentPointerPushConstant
    Entry(27, R(51753, 22), R(524, 7), 0, C::Other), // ArgumentPointerUniform
    Entry(28, R(51775, 34), R(301, 3), 0, C::Other), // ProgramScopeVariablesStorageBuffer
    Entry(29, R(51809, 37), R(301, 3), 0, C::Other), // ProgramScopeVariablePointerRelocation
    Entry(30, R(51846, 41), R(263, 4), 0, C::Other), // ImageArgumentInfoChannelOrderPushConstant
    Entry(31, R(51887, 44), R(263, 4), 0, C::Other), // ImageArgumentInfoChannelDataTypePushConstant
    Entry(32, R(51931, 36), R(495, 6), 0, C::Other), // ImageArgumentInfoChannelOrderUniform
    Entry(33, R(51967, 39), R(495, 6), 0, C::Other), // ImageArgumentInfoChannelDataTypeUniform
    Entry(34, R(52006, 26), R(1062, 5), 0, C::Other), // ArgumentStorageTexelBuffer
    Entry(35, R(52032, 26), R(1062, 5), 0, C::Other), // ArgumentUniformTexelBuffer
    Entry(36, R(52058, 31), R(301, 3), 0, C::Other), // ConstantDataPointerPushConstant
    Entry(37, R(52089, 39), R(301, 3), 0, C::Other), // ProgramScopeVariablePointerPushConstant
    Entry(38, R(52128, 10), R(347, 3), 0, C::Other), // PrintfInfo
    Entry(39, R(52138, 25), R(301, 3), 0, C::Other), // PrintfBufferStorageBuffer
    Entry(40, R(52163, 31), R(301, 3), 0, C::Other), // PrintfBufferPointerPushConstant
    Entry(41, R(52194, 33), R(263, 4), 0, C::Other), // NormalizedSamplerMaskPushConstant
    Entry(42, R(52227, 21), R(299, 2), 0, C::Other), // WorkgroupVariableSize
    Entry(1, R(52276, 13), R(729, 9), 0, C::Other), // Configuration
    Entry(2, R(52289, 12), R(184, 1), 0, C::Other), // StartCounter
    Entry(3, R(52301, 11), R(184, 1), 0, C::Other), // StopCounter
    Entry(4, R(52312, 13), R(263, 4), 0, C::Other), // PushConstants
    Entry(5, R(52325, 22), R(301, 3), 0, C::Other), // SpecializationMapEntry
    Entry(6, R(52347, 19), R(1083, 15), 0, C::Other), // DescriptorSetBuffer
    Entry(7, R(52366, 18), R(1098, 33), 0, C::Other), // DescriptorSetImage
    Entry(8, R(52384, 20), R(1131, 19), 0, C::Other), // DescriptorSetSampler
    Entry(1, R(52431, 16), R(184, 1), 459, C::Other), // CubeFaceIndexAMD
    Entry(2, R(52465, 16), R(184, 1), 459, C::Other), // CubeFaceCoordAMD
    Entry(3, R(52481, 7), R(0, 0), 459, C::Other), // TimeAMD
    Entry(1, R(52488, 21), R(299, 2), 278, C::Other), // SwizzleInvocationsAMD
    Entry(2, R(52509, 27), R(299, 2), 278, C::Other), // SwizzleInvocationsMaskedAMD
    Entry(3, R(52536, 18), R(301, 3), 278, C::Other), // WriteInvocationAMD
    Entry(4, R(52554, 8), R(184, 1), 278, C::Other), // MbcntAMD
    Entry(1, R(52562, 22), R(299, 2), 460, C::Other), // InterpolateAtVertexAMD
    Entry(1, R(52584, 8), R(301, 3), 461, C::Other), // FMin3AMD
    Entry(2, R(52621, 8), R(301, 3), 461, C::Other), // UMin3AMD
    Entry(3, R(52629, 8), R(301, 3), 461, C::Other), // SMin3AMD
    Entry(4, R(52637, 8), R(301, 3), 461, C::Other), // FMax3AMD
    Entry(5, R(52645, 8), R(301, 3), 461, C::Other), // UMax3AMD
    Entry(6, R(52653, 8), R(301, 3), 461, C::Other), // SMax3AMD
    Entry(7, R(52661, 8), R(301, 3), 461, C::Other), // FMid3AMD
    Entry(8, R(52669, 8), R(301, 3), 461, C::Other), // UMid3AMD
    Entry(9, R(52677, 8), R(301, 3), 461, C::Other), // SMid3AMD
    Entry(0, R(52685, 7), R(729, 9), 0, C::Other), // MIN_SAD
    Entry(1, R(52692, 12), R(729, 9), 0, C::Other), // MIN_SAD_COST
    Entry(2, R(52704, 7), R(438, 8), 0, C::Other), // RAW_SAD
    Entry(0, R(52731, 6), R(301, 3), 0, C::Other), // ARGMAX
    Entry(1, R(52737, 10), R(476, 7), 0, C::Other), // AVG_POOL2D
    Entry(2, R(52747, 6), R(719, 10), 0, C::Other), // CONV2D
    Entry(3, R(52753, 6), R(719, 10), 0, C::Other), // CONV3D
    Entry(4, R(52759, 16), R(719, 10), 0, C::Other), // DEPTHWISE_CONV2D
    Entry(5, R(52775, 5), R(263, 4), 0, C::Other), // FFT2D
    Entry(6, R(52780, 6), R(263, 4), 0, C::Other), // MATMUL
    Entry(7, R(52786, 10), R(638, 5), 0, C::Other), // MAX_POOL2D
    Entry(8, R(52796, 6), R(299, 2), 0, C::Other), // RFFT2D
    Entry(9, R(52802, 16), R(729, 9), 0, C::Other), // TRANSPOSE_CONV2D
    Entry(10, R(52818, 5), R(263, 4), 0, C::Other), // CLAMP
    Entry(11, R(52823, 3), R(184, 1), 0, C::Other), // ERF
    Entry(12, R(52826, 7), R(184, 1), 0, C::Other), // SIGMOID
    Entry(13, R(52833, 4), R(184, 1), 0, C::Other), // TANH
    Entry(14, R(52837, 3), R(299, 2), 0, C::Other), // ADD
    Entry(15, R(52840, 22), R(301, 3), 0, C::Other), // ARITHMETIC_RIGHT_SHIFT
    Entry(16, R(52862, 11), R(299, 2), 0, C::Other), // BITWISE_AND
    Entry(17, R(52873, 10), R(299, 2), 0, C::Other), // BITWISE_OR
    Entry(18, R(52883, 11), R(299, 2), 0, C::Other), // BITWISE_XOR
    Entry(19, R(52894, 6), R(299, 2), 0, C::Other), // INTDIV
    Entry(20, R(52900, 11), R(299, 2), 0, C::Other), // LOGICAL_AND
    Entry(21, R(52911, 18), R(299, 2), 0, C::Other), // LOGICAL_LEFT_SHIFT
    Entry(22, R(52929, 19), R(299, 2), 0, C::Other), // LOGICAL_RIGHT_SHIFT
    Entry(23, R(52948, 10), R(299, 2), 0, C::Other), // LOGICAL_OR
    Entry(24, R(52958, 11), R(299, 2), 0, C::Other), // LOGICAL_XOR
    Entry(25, R(52969, 7), R(301, 3), 0, C::Other), // MAXIMUM
    Entry(26, R(52976, 7), R(301, 3), 0, C::Other), // MINIMUM
    Entry(27, R(52983, 3), R(301, 3), 0, C::Other), // MUL
    Entry(28, R(52986, 3), R(299, 2), 0, C::Other), // POW
    Entry(29, R(52989, 3), R(299, 2), 0, C::Other), // SUB
    Entry(30, R(52992, 5), R(299, 2), 0, C::Other), // TABLE
    Entry(31, R(52997, 3), R(184, 1), 0, C::Other), // ABS
    Entry(32, R(53000, 11), R(184, 1), 0, C::Other), // BITWISE_NOT
    Entry(33, R(53011, 4), R(184, 1), 0, C::Other), // CEIL
    Entry(34, R(53015, 3), R(184, 1), 0, C::Other), // CLZ
    Entry(35, R(53018, 3), R(184, 1), 0, C::Other), // COS
    Entry(36, R(53021, 3), R(184, 1), 0, C::Other), // EXP
    Entry(37, R(53024, 5), R(184, 1), 0, C::Other), // FLOOR
    Entry(38, R(53029, 3), R(184, 1), 0, C::Other), // LOG
    Entry(39, R(53032, 11), R(184, 1), 0, C::Other), // LOGICAL_NOT
    Entry(40, R(53043, 6), R(301, 3), 0, C::Other), // NEGATE
    Entry(41, R(53049, 10), R(184, 1), 0, C::Other), // RECIPROCAL
    Entry(42, R(53059, 5), R(184, 1), 0, C::Other), // RSQRT
    Entry(43, R(53064, 3), R(184, 1), 0, C::Other), // SIN
    Entry(44, R(53067, 6), R(301, 3), 0, C::Other), // SELECT
    Entry(45, R(53073, 5), R(299, 2), 0, C::Other), // EQUAL
    Entry(46, R(53078, 7), R(299, 2), 0, C::Other), // GREATER
    Entry(47, R(53085, 13), R(299, 2), 0, C::Other), // GREATER_EQUAL
    Entry(48, R(53098, 10), R(299, 2), 0, C::Other), // REDUCE_ALL
    Entry(49, R(53108, 10), R(299, 2), 0, C::Other), // REDUCE_ANY
    Entry(50, R(53118, 10), R(301, 3), 0, C::Other), // REDUCE_MAX
    Entry(51, R(53128, 10), R(301, 3), 0, C::Other), // REDUCE_MIN
    Entry(52, R(53138, 14), R(299, 2), 0, C::Other), // REDUCE_PRODUCT
    Entry(53, R(53152, 10), R(299, 2), 0, C::Other), // REDUCE_SUM
    Entry(54, R(53162, 6), R(131, 2), 0, C::Other), // CONCAT
    Entry(55, R(53168, 3), R(301, 3), 0, C::Other), // PAD
    Entry(56, R(53171, 7), R(299, 2), 0, C::Other), // RESHAPE
    Entry(57, R(53178, 7), R(299, 2), 0, C::Other), // REVERSE
    Entry(58, R(53185, 5), R(301, 3), 0, C::Other), // SLICE
    Entry(59, R(53190, 4), R(299, 2), 0, C::Other), // TILE
    Entry(60, R(53194, 9), R(299, 2), 0, C::Other), // TRANSPOSE
    Entry(61, R(53203, 6), R(299, 2), 0, C::Other), // GATHER
    Entry(62, R(53209, 7), R(301, 3), 0, C::Other), // SCATTER
    Entry(63, R(53216, 6), R(638, 5), 0, C::Other), // RESIZE
    Entry(64, R(53222, 4), R(184, 1), 0, C::Other), // CAST
    Entry(65, R(53226, 7), R(719, 10), 0, C::Other), // RESCALE
];

pub(crate) static INDEX: [(R, u16); 2807] = [
    (R(7144, 8), 438), (R(11679, 12), 600), (R(11691, 12), 601), (R(633, 11), 58),
    (R(18736, 20), 786), (R(18788, 19), 787), (R(18807, 23), 788), (R(1723, 3), 143),
    (R(6878, 24), 426), (R(1720, 3), 142), (R(18496, 23), 777), (R(18519, 25), 778),
    (R(18448, 23), 775), (R(18471, 25), 776), (R(18592, 24), 781), (R(18544, 23), 779),
    (R(18567, 25), 780), (R(17495, 23), 748), (R(17519, 22), 748), (R(17327, 24), 745),
    (R(17375, 31), 746), (R(17407, 30), 746), (R(17352, 23), 745), (R(17437, 29), 747),
    (R(17467, 28), 747), (R(17999, 24), 759), (R(18024, 23), 759), (R(18353, 22), 771),
    (R(18424, 24), 774), (R(17633, 23), 751), (R(17657, 22), 751), (R(17855, 22), 756),
    (R(17878, 21), 756), (R(18283, 24), 768), (R(18260, 23), 767), (R(18238, 22), 766),
    (R(18307, 24), 769), (R(17723, 22), 753), (R(17746, 21), 753), (R(17679, 22), 752),
    (R(17702, 21), 752), (R(18047, 25), 760), (R(18073, 24), 760), (R(17811, 22), 755),
    (R(17834, 21), 755), (R(17767, 22), 754), (R(17790, 21), 754), (R(18190, 24), 764),
    (R(18214, 24), 765), (R(18167, 23), 763), (R(18145, 22), 762), (R(17587, 23), 750),
    (R(17611, 22), 750), (R(18616, 22), 782), (R(18661, 23), 784), (R(18638, 23), 783),
    (R(17949, 25), 758), (R(17975, 24), 758), (R(17899, 25), 757), (R(17925, 24), 757),
    (R(18375, 25), 772), (R(17271, 28), 744), (R(17300, 27), 744), (R(18331, 22), 770),
    (R(18400, 24), 773), (R(18097, 24), 761), (R(18122, 23), 761), (R(17541, 23), 749),
    (R(17565, 22), 749), (R(20312, 18), 832), (R(677, 11), 61), (R(11946, 12), 616),
    (R(11938, 8), 615), (R(11924, 14), 614), (R(11984, 13), 619), (R(2631, 9), 220),
    (R(2493, 21), 210), (R(2514, 25), 211), (R(2479, 14), 209), (R(20038, 13), 822),
    (R(11971, 13), 618), (R(11958, 13), 617), (R(3801, 15), 292), (R(3781, 20), 291),
    (R(2571, 10), 214), (R(2555, 16), 213), (R(2539, 16), 212), (R(2581, 10), 215),
    (R(2458, 10), 207), (R(2640, 8), 221), (R(2611, 10), 218), (R(2591, 10), 216),
    (R(2468, 11), 208), (R(2621, 10), 219), (R(2601, 10), 217), (R(2648, 9), 222),
    (R(10257, 27), 546), (R(6402, 16), 407), (R(2295, 8), 191), (R(2239, 14), 187),
    (R(2253, 16), 188), (R(2269, 16), 189), (R(2285, 10), 190), (R(1500, 7), 114),
    (R(2226, 10), 185), (R(20766, 20), 845), (R(2207, 9), 183), (R(2216, 10), 184),
    (R(2688, 6), 227), (R(2694, 17), 228), (R(7128, 16), 437), (R(3428, 12), 277), (R(131, 10), 15),
    (R(3388, 25), 275), (R(4900, 22), 344), (R(3000, 14), 255), (R(3014, 15), 256),
    (R(853, 18), 72), (R(20194, 32), 827), (R(6530, 29), 412), (R(6105, 30), 395), (R(871, 16), 73),
    (R(6559, 27), 413), (R(887, 15), 74), (R(20868, 26), 849), (R(20975, 26), 853),
    (R(20842, 26), 848), (R(20817, 25), 847), (R(394, 8), 39), (R(402, 17), 40),
    (R(20128, 31), 825), (R(6043, 29), 393), (R(7215, 15), 442), (R(381, 13), 38),
    (R(11845, 28), 612), (R(434, 12), 42), (R(3852, 19), 296), (R(419, 15), 41), (R(7198, 17), 441),
    (R(7025, 18), 432), (R(369, 12), 37), (R(2431, 14), 205), (R(20264, 25), 830),
    (R(20289, 23), 831), (R(20245, 19), 829), (R(20226, 19), 828), (R(1320, 11), 100),
    (R(1309, 11), 99), (R(21183, 25), 865), (R(21235, 32), 867), (R(21208, 27), 866),
    (R(10886, 17), 569), (R(1390, 13), 107), (R(1331, 11), 101), (R(10946, 24), 572),
    (R(10903, 19), 570), (R(5672, 34), 379), (R(1342, 11), 102), (R(10850, 17), 567),
    (R(1431, 13), 110), (R(10922, 24), 571), (R(10867, 19), 568), (R(8339, 26), 485),
    (R(6017, 26), 392), (R(10232, 25), 545), (R(5942, 24), 389), (R(10160, 23), 542),
    (R(10367, 29), 549), (R(5991, 26), 391), (R(10207, 25), 544), (R(10426, 31), 551),
    (R(10342, 25), 548), (R(5966, 25), 390), (R(10183, 24), 543), (R(10396, 30), 550),
    (R(10822, 28), 566), (R(8573, 23), 492), (R(8308, 31), 484), (R(8201, 28), 481),
    (R(8229, 41), 482), (R(8270, 38), 483), (R(8596, 24), 493), (R(4863, 11), 340),
    (R(608, 10), 56), (R(618, 15), 57), (R(902, 10), 75), (R(3871, 25), 297), (R(10491, 20), 554),
    (R(10606, 18), 559), (R(3343, 15), 272), (R(19230, 29), 801), (R(19260, 28), 801),
    (R(2303, 4), 192), (R(2343, 10), 198), (R(2317, 8), 195), (R(2307, 4), 193), (R(2353, 10), 199),
    (R(2325, 8), 196), (R(732, 8), 64), (R(4040, 10), 305), (R(12027, 14), 621),
    (R(12042, 20), 621), (R(754, 15), 66), (R(10669, 24), 562), (R(10694, 27), 562),
    (R(4922, 22), 345), (R(1674, 3), 137), (R(8365, 16), 486), (R(2397, 16), 203),
    (R(2375, 10), 201), (R(10317, 25), 547), (R(2385, 12), 202), (R(2413, 18), 204),
    (R(3186, 13), 265), (R(3173, 13), 264), (R(6902, 23), 427), (R(108, 10), 13),
    (R(5654, 18), 378), (R(9856, 17), 532), (R(118, 13), 14), (R(4025, 15), 304),
    (R(12018, 9), 620), (R(90, 7), 11), (R(77, 13), 10), (R(5539, 25), 375), (R(68, 9), 9),
    (R(6586, 19), 414), (R(1525, 4), 118), (R(1369, 8), 105), (R(1553, 4), 125),
    (R(21285, 18), 869), (R(21267, 18), 868), (R(21303, 18), 870), (R(1573, 4), 130),
    (R(1541, 4), 122), (R(1514, 7), 116), (R(1972, 9), 168), (R(2044, 15), 174), (R(2112, 20), 178),
    (R(2018, 12), 172), (R(2076, 17), 176), (R(1992, 12), 170), (R(19378, 13), 804),
    (R(19392, 12), 804), (R(1569, 4), 129), (R(1533, 4), 120), (R(1981, 11), 169),
    (R(2059, 17), 175), (R(2132, 22), 179), (R(2030, 14), 173), (R(2093, 19), 177),
    (R(2004, 14), 171), (R(8536, 37), 491), (R(8502, 34), 490), (R(6949, 28), 429),
    (R(18952, 14), 793), (R(18967, 13), 793), (R(19046, 16), 796), (R(19063, 15), 796),
    (R(19144, 14), 799), (R(19159, 13), 799), (R(19116, 14), 798), (R(19131, 13), 798),
    (R(18860, 16), 790), (R(18877, 15), 790), (R(18892, 16), 791), (R(18909, 15), 791),
    (R(18924, 14), 792), (R(18980, 17), 794), (R(18998, 16), 794), (R(19078, 19), 797),
    (R(19098, 18), 797), (R(18939, 13), 792), (R(19014, 16), 795), (R(19031, 15), 795),
    (R(18830, 15), 789), (R(18846, 14), 789), (R(5416, 6), 369), (R(6850, 16), 424),
    (R(6802, 20), 423), (R(7258, 9), 445), (R(526, 8), 48), (R(562, 12), 51), (R(551, 11), 50),
    (R(534, 17), 49), (R(11900, 24), 613), (R(2311, 6), 194), (R(2363, 12), 200),
    (R(2333, 10), 197), (R(1460, 16), 112), (R(1476, 24), 113), (R(688, 22), 62),
    (R(3413, 15), 276), (R(3896, 34), 298), (R(3930, 24), 299), (R(3228, 31), 267),
    (R(3199, 29), 266), (R(3281, 39), 269), (R(3259, 22), 268), (R(3062, 17), 259),
    (R(3045, 17), 258), (R(5060, 8), 353), (R(5026, 16), 351), (R(5098, 11), 356),
    (R(5042, 18), 352), (R(5068, 13), 354), (R(5081, 17), 355), (R(2803, 8), 238),
    (R(2811, 8), 239), (R(2774, 14), 236), (R(21025, 18), 856), (R(21043, 17), 857),
    (R(21060, 18), 858), (R(2819, 14), 240), (R(3134, 19), 262), (R(3153, 20), 263),
    (R(769, 13), 67), (R(2842, 9), 242), (R(6648, 22), 416), (R(2878, 9), 246), (R(6736, 22), 420),
    (R(2851, 9), 243), (R(6670, 22), 417), (R(21013, 12), 855), (R(2833, 9), 241),
    (R(6605, 22), 415), (R(21001, 12), 854), (R(21078, 18), 859), (R(21096, 17), 860),
    (R(21113, 18), 861), (R(782, 19), 68), (R(4100, 18), 307), (R(4136, 23), 309),
    (R(4118, 18), 308), (R(4212, 21), 312), (R(4292, 29), 315), (R(4261, 31), 314),
    (R(4321, 28), 316), (R(4349, 28), 317), (R(4664, 25), 332), (R(4689, 24), 333),
    (R(4713, 25), 334), (R(4159, 24), 310), (R(4183, 29), 311), (R(4080, 20), 306),
    (R(4493, 19), 323), (R(4645, 19), 331), (R(4588, 19), 328), (R(4531, 19), 325),
    (R(4474, 19), 322), (R(4512, 19), 324), (R(4233, 28), 313), (R(4738, 25), 335),
    (R(4763, 24), 336), (R(4787, 25), 337), (R(8398, 27), 488), (R(8426, 26), 488),
    (R(7065, 25), 434), (R(7090, 25), 435), (R(4812, 28), 338), (R(4840, 23), 339),
    (R(5490, 24), 373), (R(4607, 19), 329), (R(4550, 19), 326), (R(4377, 22), 318),
    (R(4448, 26), 321), (R(4424, 24), 320), (R(4399, 25), 319), (R(4626, 19), 330),
    (R(4569, 19), 327), (R(3079, 27), 260), (R(3106, 28), 261), (R(2896, 9), 248),
    (R(6780, 22), 422), (R(2869, 9), 245), (R(6714, 22), 419), (R(2887, 9), 247),
    (R(6758, 22), 421), (R(2860, 9), 244), (R(6692, 22), 418), (R(2788, 15), 237),
    (R(9052, 25), 509), (R(7687, 24), 461), (R(9103, 25), 511), (R(7736, 24), 463),
    (R(9930, 23), 534), (R(9077, 26), 510), (R(7711, 25), 462), (R(9179, 28), 514),
    (R(7809, 27), 466), (R(9128, 22), 512), (R(7760, 21), 464), (R(9232, 34), 516),
    (R(7860, 33), 468), (R(9207, 25), 515), (R(7836, 24), 467), (R(8697, 50), 497),
    (R(11250, 26), 582), (R(11276, 22), 583), (R(9296, 33), 518), (R(7409, 32), 451),
    (R(9266, 30), 517), (R(7441, 29), 452), (R(9390, 28), 521), (R(7382, 27), 450),
    (R(9150, 29), 513), (R(7781, 28), 465), (R(8747, 23), 498), (R(9446, 22), 523),
    (R(7952, 21), 471), (R(9953, 22), 535), (R(7973, 21), 472), (R(9975, 44), 536),
    (R(7533, 43), 455), (R(10019, 39), 537), (R(7495, 38), 454), (R(11196, 28), 580),
    (R(11224, 26), 581), (R(9329, 32), 519), (R(7893, 31), 469), (R(9361, 29), 520),
    (R(7924, 28), 470), (R(9418, 28), 522), (R(7355, 27), 449), (R(10058, 19), 538),
    (R(7994, 18), 473), (R(10077, 17), 539), (R(8012, 16), 474), (R(11320, 19), 585),
    (R(10094, 18), 540), (R(8028, 17), 475), (R(11298, 22), 584), (R(9029, 23), 508),
    (R(7576, 22), 456), (R(8620, 27), 494), (R(7267, 26), 446), (R(7617, 20), 458),
    (R(7293, 35), 447), (R(7637, 29), 459), (R(8647, 22), 495), (R(8669, 28), 496),
    (R(7328, 27), 448), (R(7666, 21), 460), (R(8814, 32), 500), (R(8770, 44), 499),
    (R(8877, 37), 502), (R(8983, 20), 506), (R(9003, 26), 507), (R(7470, 25), 453),
    (R(7598, 19), 457), (R(8846, 31), 501), (R(1521, 4), 117), (R(1677, 9), 138),
    (R(11703, 12), 602), (R(11727, 13), 604), (R(11753, 20), 606), (R(1853, 6), 158),
    (R(1537, 4), 121), (R(11817, 14), 610), (R(1859, 9), 159), (R(1529, 4), 119),
    (R(1686, 10), 139), (R(11793, 12), 608), (R(5743, 21), 380), (R(9548, 20), 525),
    (R(1196, 5), 91), (R(6502, 28), 411), (R(6474, 28), 410), (R(6380, 22), 406),
    (R(6358, 22), 405), (R(6446, 28), 409), (R(6418, 28), 408), (R(6340, 18), 404),
    (R(1162, 15), 88), (R(1141, 10), 86), (R(1151, 11), 87), (R(1201, 16), 92), (R(1276, 16), 97),
    (R(1263, 13), 96), (R(1217, 15), 93), (R(1292, 17), 98), (R(1249, 14), 95), (R(1232, 17), 94),
    (R(1177, 9), 89), (R(1003, 26), 81), (R(977, 26), 80), (R(955, 22), 79), (R(8111, 22), 479),
    (R(933, 22), 78), (R(1111, 30), 85), (R(1081, 30), 84), (R(1055, 26), 83), (R(1029, 26), 82),
    (R(6317, 23), 403), (R(3729, 21), 288), (R(3696, 16), 286), (R(3712, 17), 287),
    (R(3816, 15), 293), (R(3528, 32), 281), (R(3496, 32), 280), (R(3468, 28), 279),
    (R(3440, 28), 278), (R(3660, 36), 285), (R(3624, 36), 284), (R(3592, 32), 283),
    (R(3560, 32), 282), (R(3750, 25), 289), (R(582, 17), 53), (R(1186, 10), 90), (R(644, 19), 59),
    (R(710, 22), 63), (R(1736, 8), 146), (R(10721, 21), 563), (R(1731, 5), 145), (R(1726, 5), 144),
    (R(7003, 22), 431), (R(1744, 8), 147), (R(3358, 12), 273), (R(3029, 16), 257),
    (R(2717, 4), 230), (R(2683, 5), 226), (R(1762, 13), 149), (R(2749, 13), 234),
    (R(2762, 12), 235), (R(64, 4), 8), (R(599, 4), 54), (R(1827, 10), 155), (R(1791, 12), 152),
    (R(1837, 10), 156), (R(1803, 15), 153), (R(1818, 9), 154), (R(18684, 16), 785),
    (R(2660, 9), 224), (R(21148, 17), 863), (R(21165, 18), 864), (R(1645, 17), 135),
    (R(1594, 17), 132), (R(1628, 17), 134), (R(740, 14), 65), (R(7179, 19), 440),
    (R(12119, 20), 622), (R(12140, 26), 622), (R(48, 10), 6), (R(2445, 13), 206), (R(97, 11), 12),
    (R(3992, 18), 302), (R(4010, 15), 303), (R(44, 4), 5), (R(3970, 22), 301), (R(3775, 6), 290),
    (R(6977, 26), 430), (R(0, 3), 0), (R(2236, 3), 186), (R(1775, 7), 150), (R(1662, 12), 136),
    (R(2657, 3), 223), (R(7249, 9), 444), (R(663, 14), 60), (R(19172, 29), 800),
    (R(19202, 28), 800), (R(1444, 16), 111), (R(4893, 7), 343), (R(4874, 8), 341),
    (R(4882, 11), 342), (R(1377, 13), 106), (R(10998, 16), 574), (R(6239, 30), 400),
    (R(6208, 31), 399), (R(9908, 22), 533), (R(19698, 38), 813), (R(19771, 45), 815),
    (R(9873, 34), 533), (R(19736, 35), 814), (R(19619, 39), 811), (R(19474, 45), 808),
    (R(19519, 36), 809), (R(19555, 64), 810), (R(11160, 36), 579), (R(11090, 37), 577),
    (R(11127, 33), 578), (R(19816, 44), 816), (R(19860, 41), 817), (R(19960, 39), 820),
    (R(19658, 40), 812), (R(11014, 39), 575), (R(11053, 37), 576), (R(19447, 27), 807),
    (R(9666, 49), 530), (R(6287, 30), 402), (R(19999, 39), 821), (R(19425, 22), 806),
    (R(19404, 21), 805), (R(19901, 31), 818), (R(19932, 28), 819), (R(6167, 21), 397),
    (R(11360, 18), 587), (R(11339, 21), 586), (R(6269, 18), 401), (R(6188, 20), 398),
    (R(6866, 12), 425), (R(2905, 8), 249), (R(19288, 22), 802), (R(19311, 21), 802),
    (R(3331, 12), 271), (R(8930, 24), 504), (R(8073, 23), 477), (R(8954, 29), 505),
    (R(8045, 28), 476), (R(9468, 21), 524), (R(9490, 20), 524), (R(2955, 22), 253),
    (R(2977, 23), 254), (R(2922, 16), 251), (R(2938, 17), 252), (R(17253, 18), 743),
    (R(3320, 11), 270), (R(2721, 6), 231), (R(2727, 11), 232), (R(21131, 17), 862),
    (R(1361, 8), 104), (R(1549, 4), 124), (R(5779, 4), 382), (R(5844, 10), 385), (R(5855, 13), 385),
    (R(5784, 7), 382), (R(1880, 12), 161), (R(1909, 17), 163), (R(1935, 9), 165),
    (R(1958, 14), 167), (R(1565, 4), 128), (R(1708, 12), 141), (R(1507, 7), 115), (R(1561, 4), 127),
    (R(5830, 5), 384), (R(5892, 11), 387), (R(5904, 14), 387), (R(5836, 8), 384), (R(921, 12), 77),
    (R(10970, 28), 573), (R(1403, 14), 108), (R(1417, 14), 109), (R(17238, 15), 742),
    (R(1847, 6), 157), (R(2669, 14), 225), (R(8381, 17), 487), (R(3370, 18), 274),
    (R(2191, 16), 182), (R(2171, 20), 181), (R(2154, 17), 180), (R(1752, 10), 148),
    (R(3831, 6), 294), (R(23, 6), 3), (R(8, 15), 2), (R(29, 15), 4), (R(479, 12), 45),
    (R(20917, 29), 851), (R(20946, 29), 852), (R(491, 21), 46), (R(20159, 35), 826),
    (R(6072, 33), 394), (R(7230, 19), 443), (R(462, 17), 44), (R(512, 14), 47), (R(7043, 22), 433),
    (R(20894, 23), 850), (R(446, 16), 43), (R(4944, 24), 346), (R(603, 5), 55), (R(58, 6), 7),
    (R(20586, 24), 839), (R(20610, 33), 840), (R(20643, 33), 841), (R(20676, 28), 842),
    (R(20704, 25), 843), (R(5471, 19), 372), (R(5422, 14), 370), (R(5457, 14), 371),
    (R(15767, 29), 706), (R(15738, 29), 705), (R(14203, 34), 675), (R(14237, 38), 676),
    (R(14865, 37), 689), (R(14495, 44), 682), (R(14593, 52), 684), (R(14810, 55), 688),
    (R(14700, 53), 686), (R(14449, 46), 681), (R(14539, 54), 683), (R(14753, 57), 687),
    (R(14645, 55), 685), (R(15486, 35), 700), (R(14947, 43), 691), (R(14902, 45), 690),
    (R(15355, 65), 698), (R(15288, 67), 697), (R(15420, 66), 699), (R(15153, 67), 695),
    (R(15084, 69), 694), (R(15220, 68), 696), (R(15521, 47), 701), (R(15568, 58), 702),
    (R(15683, 55), 704), (R(15626, 57), 703), (R(14070, 29), 671), (R(14171, 32), 674),
    (R(14136, 35), 673), (R(14363, 53), 679), (R(14275, 42), 677), (R(14099, 37), 672),
    (R(14317, 46), 678), (R(14416, 33), 680), (R(15038, 46), 693), (R(14990, 48), 692),
    (R(13475, 38), 656), (R(13513, 37), 657), (R(13550, 38), 658), (R(13588, 37), 659),
    (R(13625, 38), 660), (R(13663, 37), 661), (R(13773, 42), 664), (R(12924, 49), 645),
    (R(12530, 59), 637), (R(12726, 50), 641), (R(12869, 55), 644), (R(12641, 46), 639),
    (R(13217, 55), 651), (R(13118, 49), 649), (R(12819, 50), 643), (R(13024, 48), 647),
    (R(12973, 51), 646), (R(13167, 50), 650), (R(13889, 37), 667), (R(13735, 38), 663),
    (R(13815, 37), 665), (R(13852, 37), 666), (R(13926, 44), 668), (R(13970, 39), 669),
    (R(14009, 61), 670), (R(13700, 35), 662), (R(13272, 32), 652), (R(13415, 60), 655),
    (R(12589, 52), 638), (R(12776, 43), 642), (R(12687, 39), 640), (R(13072, 46), 648),
    (R(13355, 60), 654), (R(13304, 51), 653), (R(15796, 38), 707), (R(16111, 37), 714),
    (R(15967, 44), 711), (R(16011, 45), 712), (R(16056, 55), 713), (R(15921, 46), 710),
    (R(15834, 45), 708), (R(15879, 42), 709), (R(16243, 41), 718), (R(16208, 35), 717),
    (R(16177, 31), 716), (R(16322, 38), 720), (R(16850, 37), 732), (R(16630, 30), 727),
    (R(16706, 44), 729), (R(16750, 45), 730), (R(16795, 55), 731), (R(16660, 46), 728),
    (R(16964, 45), 735), (R(16921, 43), 734), (R(17180, 34), 740), (R(17049, 35), 737),
    (R(16887, 34), 733), (R(16284, 38), 719), (R(17009, 40), 736), (R(17084, 49), 738),
    (R(17133, 47), 739), (R(16148, 29), 715), (R(16499, 42), 724), (R(16588, 42), 726),
    (R(16450, 49), 723), (R(16403, 47), 722), (R(16360, 43), 721), (R(16541, 47), 725),
    (R(5257, 17), 363), (R(20560, 26), 838), (R(11467, 22), 592), (R(11489, 23), 593),
    (R(5295, 26), 364), (R(11512, 27), 594), (R(11539, 28), 595), (R(11567, 32), 596),
    (R(11599, 33), 597), (R(20729, 37), 844), (R(5514, 25), 374), (R(11398, 24), 589),
    (R(11378, 20), 588), (R(11422, 22), 590), (R(11444, 23), 591), (R(2711, 6), 229),
    (R(20378, 23), 834), (R(20402, 22), 834), (R(20330, 24), 833), (R(20355, 23), 833),
    (R(20424, 21), 835), (R(20446, 20), 835), (R(20466, 25), 836), (R(20492, 24), 836),
    (R(10796, 26), 565), (R(10579, 27), 558), (R(10511, 26), 555), (R(10537, 23), 556),
    (R(10560, 19), 557), (R(5008, 18), 350), (R(4981, 13), 348), (R(10777, 19), 564),
    (R(10624, 24), 560), (R(10648, 21), 561), (R(4994, 14), 349), (R(5121, 19), 358),
    (R(5764, 15), 381), (R(9586, 14), 526), (R(9607, 13), 528), (R(9600, 7), 527),
    (R(5624, 11), 377), (R(9650, 16), 529), (R(912, 9), 76), (R(9715, 28), 531), (R(9744, 27), 531),
    (R(229, 9), 25), (R(12452, 36), 634), (R(12196, 22), 625), (R(12371, 43), 632),
    (R(12305, 21), 630), (R(12326, 45), 631), (R(12414, 38), 633), (R(12262, 22), 628),
    (R(12284, 21), 629), (R(12218, 22), 626), (R(12488, 21), 635), (R(12240, 22), 627),
    (R(12509, 21), 636), (R(149, 8), 17), (R(7115, 13), 436), (R(20082, 22), 823),
    (R(5918, 24), 388), (R(10112, 23), 541), (R(8178, 23), 480), (R(306, 15), 32), (R(297, 9), 31),
    (R(164, 9), 19), (R(351, 18), 36), (R(285, 12), 30), (R(5109, 12), 357), (R(8914, 16), 503),
    (R(8096, 15), 478), (R(193, 9), 22), (R(157, 7), 18), (R(183, 10), 21), (R(3954, 16), 300),
    (R(6925, 24), 428), (R(264, 10), 28), (R(343, 8), 35), (R(3837, 15), 295), (R(274, 11), 29),
    (R(334, 9), 34), (R(6135, 15), 396), (R(321, 13), 33), (R(238, 16), 26), (R(213, 16), 24),
    (R(202, 11), 23), (R(254, 10), 27), (R(20104, 24), 824), (R(20516, 22), 837),
    (R(20539, 21), 837), (R(4968, 13), 347), (R(10457, 18), 552), (R(10475, 16), 553),
    (R(5168, 21), 359), (R(173, 10), 20), (R(8162, 15), 480), (R(12179, 17), 624), (R(141, 8), 16),
    (R(11715, 12), 603), (R(11740, 13), 605), (R(11773, 20), 607), (R(1353, 8), 103),
    (R(11632, 23), 598), (R(11655, 24), 599), (R(1545, 4), 123), (R(5818, 4), 383),
    (R(5868, 10), 386), (R(5879, 13), 386), (R(5823, 7), 383), (R(1868, 12), 160),
    (R(1892, 17), 162), (R(1926, 9), 164), (R(1944, 14), 166), (R(1557, 4), 126),
    (R(11831, 14), 611), (R(1696, 12), 140), (R(11805, 12), 609), (R(3, 5), 1), (R(1782, 9), 151),
    (R(2738, 11), 233), (R(5207, 21), 361), (R(5377, 21), 367), (R(5600, 24), 376),
    (R(7152, 27), 439), (R(5228, 29), 362), (R(5345, 32), 366), (R(5398, 18), 368),
    (R(5321, 24), 365), (R(5189, 18), 360), (R(20786, 31), 846), (R(574, 8), 52),
    (R(17214, 24), 741), (R(801, 20), 69), (R(821, 19), 70), (R(840, 13), 71), (R(1611, 17), 133),
    (R(1577, 17), 131), (R(12166, 13), 623), (R(8452, 32), 489), (R(2913, 9), 250),
    (R(19332, 23), 803), (R(19356, 22), 803), (R(21325, 4), 872), (R(21336, 11), 875),
    (R(21353, 12), 877), (R(21332, 4), 874), (R(21329, 3), 873), (R(21377, 18), 880),
    (R(21396, 21), 880), (R(21444, 16), 881), (R(21461, 19), 881), (R(21371, 6), 879),
    (R(21480, 15), 882), (R(21496, 18), 882), (R(21321, 4), 871), (R(21564, 11), 886),
    (R(21347, 6), 876), (R(21575, 7), 887), (R(21365, 6), 878), (R(21544, 10), 884),
    (R(21514, 13), 883), (R(21528, 16), 883), (R(21554, 10), 885), (R(21624, 13), 894),
    (R(21638, 22), 894), (R(21660, 12), 895), (R(21673, 17), 895), (R(21610, 10), 892),
    (R(21690, 14), 896), (R(21620, 4), 893), (R(21607, 3), 891), (R(21321, 4), 888),
    (R(21601, 6), 890), (R(21595, 6), 889), (R(21725, 11), 899), (R(21718, 7), 898),
    (R(21321, 4), 897), (R(21954, 21), 912), (R(21976, 20), 912), (R(21768, 18), 903),
    (R(21786, 16), 904), (R(21758, 10), 902), (R(21866, 24), 910), (R(21891, 23), 910),
    (R(21828, 17), 907), (R(22036, 18), 914), (R(22055, 17), 914), (R(22194, 15), 918),
    (R(22210, 14), 918), (R(21914, 20), 911), (R(21935, 19), 911), (R(22072, 21), 915),
    (R(22094, 20), 915), (R(21815, 13), 906), (R(22224, 26), 919), (R(22251, 25), 919),
    (R(21802, 13), 905), (R(22166, 14), 917), (R(22181, 13), 917), (R(21321, 4), 900),
    (R(21854, 12), 909), (R(21845, 9), 908), (R(21996, 20), 913), (R(22017, 19), 913),
    (R(22114, 26), 916), (R(22141, 25), 916), (R(21752, 6), 901), (R(22307, 5), 924),
    (R(22293, 10), 922), (R(22287, 6), 921), (R(21321, 4), 920), (R(22312, 10), 925),
    (R(22323, 12), 925), (R(22303, 4), 923), (R(22362, 7), 927), (R(22376, 14), 929),
    (R(22474, 19), 935), (R(22454, 20), 934), (R(22493, 11), 936), (R(22532, 13), 938),
    (R(22546, 16), 938), (R(22562, 11), 939), (R(22574, 14), 939), (R(22358, 4), 926),
    (R(22504, 12), 937), (R(22517, 15), 937), (R(22350, 7), 926), (R(22369, 7), 928),
    (R(22390, 22), 930), (R(22425, 14), 932), (R(22412, 13), 931), (R(22588, 8), 940),
    (R(22439, 15), 933), (R(22740, 19), 948), (R(22611, 7), 943), (R(22618, 20), 945),
    (R(22639, 23), 945), (R(22662, 18), 946), (R(22681, 21), 946), (R(22759, 16), 949),
    (R(22702, 17), 947), (R(22720, 20), 947), (R(21321, 4), 941), (R(21564, 11), 944),
    (R(22588, 8), 942), (R(22787, 11), 951), (R(21321, 4), 950), (R(22889, 26), 957),
    (R(22915, 27), 958), (R(22955, 15), 960), (R(22942, 13), 959), (R(23022, 29), 963),
    (R(22833, 11), 954), (R(22817, 7), 952), (R(22824, 9), 953), (R(23010, 12), 962),
    (R(22987, 23), 961), (R(22866, 23), 956), (R(22970, 16), 961), (R(22844, 22), 955),
    (R(23089, 17), 966), (R(23106, 17), 967), (R(23059, 15), 964), (R(23074, 15), 965),
    (R(21321, 4), 968), (R(23142, 24), 969), (R(23166, 22), 970), (R(23247, 14), 977),
    (R(23217, 4), 972), (R(23221, 4), 973), (R(23265, 6), 979), (R(23243, 4), 976),
    (R(23271, 4), 980), (R(23225, 8), 974), (R(23233, 10), 975), (R(23287, 4), 984),
    (R(23261, 4), 978), (R(23279, 5), 982), (R(23210, 7), 971), (R(23275, 4), 981),
    (R(23284, 3), 983), (R(23457, 9), 996), (R(23467, 8), 996), (R(23515, 11), 999),
    (R(23527, 10), 999), (R(23475, 13), 997), (R(23489, 12), 997), (R(23360, 8), 989),
    (R(23368, 9), 990), (R(23352, 8), 988), (R(23427, 15), 995), (R(23443, 14), 995),
    (R(23377, 6), 991), (R(23544, 7), 1001), (R(23389, 6), 993), (R(23501, 7), 998),
    (R(23509, 6), 998), (R(23395, 16), 994), (R(23412, 15), 994), (R(23537, 7), 1000),
    (R(23383, 6), 992), (R(23311, 19), 986), (R(23330, 22), 987), (R(23305, 6), 985),
    (R(23565, 7), 1002), (R(23572, 10), 1003), (R(23582, 10), 1004), (R(23592, 23), 1005),
    (R(23616, 26), 1005), (R(23726, 7), 1007), (R(23733, 6), 1008), (R(23720, 6), 1006),
    (R(23739, 6), 1009), (R(23746, 9), 1009), (R(25141, 19), 1077), (R(24760, 14), 1062),
    (R(24151, 14), 1040), (R(24514, 17), 1054), (R(24478, 14), 1053), (R(23938, 12), 1023),
    (R(23950, 9), 1024), (R(23924, 14), 1022), (R(23959, 14), 1025), (R(25378, 24), 1081),
    (R(25403, 23), 1081), (R(25264, 23), 1080), (R(25288, 22), 1080), (R(24637, 28), 1060),
    (R(23894, 18), 1019), (R(25947, 17), 1101), (R(24176, 9), 1042), (R(25714, 25), 1093),
    (R(25739, 26), 1094), (R(24165, 11), 1041), (R(24006, 10), 1029), (R(24016, 19), 1030),
    (R(23995, 11), 1028), (R(24044, 23), 1032), (R(23755, 11), 1010), (R(24774, 14), 1063),
    (R(24072, 8), 1034), (R(23973, 9), 1026), (R(23982, 13), 1027), (R(24252, 15), 1047),
    (R(24241, 11), 1046), (R(24788, 20), 1064), (R(24846, 20), 1067), (R(25813, 15), 1096),
    (R(25765, 21), 1095), (R(25895, 23), 1100), (R(26034, 21), 1105), (R(26055, 23), 1106),
    (R(26012, 22), 1104), (R(26078, 26), 1107), (R(25828, 19), 1097), (R(24267, 33), 1048),
    (R(24300, 33), 1049), (R(24333, 35), 1050), (R(24585, 33), 1058), (R(25847, 21), 1098),
    (R(23879, 15), 1018), (R(23864, 15), 1017), (R(24106, 15), 1037), (R(25160, 14), 1078),
    (R(25175, 13), 1078), (R(24094, 12), 1036), (R(25226, 19), 1079), (R(25246, 18), 1079),
    (R(24121, 19), 1038), (R(25426, 18), 1082), (R(25445, 17), 1082), (R(24080, 14), 1035),
    (R(23846, 18), 1016), (R(25462, 24), 1083), (R(25486, 26), 1084), (R(23912, 9), 1020),
    (R(24434, 17), 1052), (R(25085, 18), 1074), (R(24067, 5), 1033), (R(25987, 25), 1103),
    (R(25103, 19), 1075), (R(24555, 15), 1056), (R(25694, 20), 1092), (R(25674, 20), 1091),
    (R(24570, 15), 1057), (R(25512, 25), 1085), (R(25537, 27), 1086), (R(25868, 27), 1099),
    (R(25626, 22), 1089), (R(24831, 15), 1066), (R(25564, 30), 1087), (R(25594, 32), 1088),
    (R(25648, 26), 1090), (R(25122, 19), 1076), (R(24531, 24), 1055), (R(23766, 12), 1011),
    (R(23778, 21), 1012), (R(23799, 20), 1013), (R(24808, 23), 1065), (R(25040, 24), 1072),
    (R(24967, 25), 1069), (R(25064, 21), 1073), (R(24992, 22), 1070), (R(24709, 22), 1061),
    (R(25014, 26), 1071), (R(24866, 27), 1068), (R(25964, 23), 1102), (R(24185, 12), 1043),
    (R(24368, 29), 1051), (R(24197, 21), 1044), (R(24218, 23), 1045), (R(24618, 19), 1059),
    (R(24035, 9), 1031), (R(24140, 11), 1039), (R(23832, 14), 1015), (R(23819, 13), 1014),
    (R(23921, 3), 1021), (R(26186, 13), 1118), (R(26319, 15), 1124), (R(26335, 14), 1124),
    (R(26664, 16), 1134), (R(26146, 14), 1113), (R(26680, 16), 1135), (R(26697, 15), 1135),
    (R(526, 8), 1115), (R(26167, 7), 1116), (R(26421, 15), 1127), (R(26437, 14), 1127),
    (R(26643, 21), 1133), (R(26581, 20), 1131), (R(26712, 14), 1136), (R(26727, 13), 1136),
    (R(1196, 5), 1119), (R(26349, 23), 1125), (R(26373, 22), 1125), (R(26451, 21), 1128),
    (R(26473, 20), 1128), (R(26119, 5), 1109), (R(26304, 15), 1123), (R(26131, 6), 1111),
    (R(26535, 21), 1130), (R(26557, 24), 1130), (R(26160, 7), 1114), (R(26174, 12), 1117),
    (R(26395, 13), 1126), (R(26409, 12), 1126), (R(26493, 21), 1129), (R(26515, 20), 1129),
    (R(26199, 13), 1120), (R(26601, 23), 1132), (R(26286, 18), 1122), (R(26274, 12), 1121),
    (R(26124, 7), 1110), (R(26104, 15), 1108), (R(26137, 9), 1112), (R(26752, 2), 1137),
    (R(26754, 2), 1138), (R(26756, 2), 1139), (R(26766, 6), 1142), (R(26758, 4), 1140),
    (R(26762, 4), 1141), (R(26772, 11), 1143), (R(26783, 16), 1144), (R(26813, 5), 1147),
    (R(26802, 11), 1146), (R(21321, 4), 1145), (R(26818, 6), 1148), (R(26824, 14), 1149),
    (R(26866, 6), 1151), (R(26859, 7), 1150), (R(26932, 12), 1160), (R(26968, 3), 1166),
    (R(27001, 8), 1171), (R(26944, 4), 1161), (R(27054, 4), 1180), (R(27115, 5), 1190),
    (R(26903, 4), 1155), (R(27036, 4), 1176), (R(27084, 5), 1185), (R(27129, 4), 1193),
    (R(27124, 5), 1192), (R(26971, 2), 1167), (R(27009, 7), 1172), (R(27058, 3), 1181),
    (R(27120, 4), 1191), (R(26961, 4), 1164), (R(26984, 9), 1169), (R(26927, 5), 1159),
    (R(27045, 5), 1178), (R(27104, 6), 1188), (R(26922, 5), 1158), (R(27040, 5), 1177),
    (R(27098, 6), 1187), (R(26965, 3), 1165), (R(26993, 8), 1170), (R(27050, 4), 1179),
    (R(27110, 5), 1189), (R(26954, 7), 1163), (R(27089, 9), 1186), (R(26948, 6), 1162),
    (R(26973, 11), 1168), (R(26896, 7), 1154), (R(27023, 7), 1174), (R(27069, 8), 1183),
    (R(26889, 7), 1153), (R(27016, 7), 1173), (R(27061, 8), 1182), (R(26907, 5), 1156),
    (R(26912, 10), 1157), (R(27030, 6), 1175), (R(27077, 7), 1184), (R(23210, 7), 1152),
    (R(27145, 1), 1195), (R(27228, 4), 1213), (R(27161, 4), 1201), (R(27157, 4), 1200),
    (R(27192, 5), 1207), (R(27197, 12), 1208), (R(27165, 9), 1202), (R(27174, 9), 1203),
    (R(27144, 1), 1194), (R(27148, 2), 1197), (R(27146, 2), 1196), (R(27150, 3), 1198),
    (R(27153, 4), 1199), (R(27188, 4), 1206), (R(27185, 3), 1205), (R(27183, 2), 1204),
    (R(27223, 5), 1212), (R(27209, 4), 1209), (R(27218, 5), 1211), (R(27213, 5), 1210),
    (R(27406, 5), 1228), (R(27397, 9), 1227), (R(27337, 11), 1222), (R(27348, 11), 1223),
    (R(27327, 10), 1221), (R(27258, 10), 1215), (R(27249, 9), 1214), (R(27313, 14), 1220),
    (R(27421, 16), 1230), (R(27437, 15), 1231), (R(27563, 15), 1238), (R(27578, 15), 1239),
    (R(27277, 10), 1217), (R(27411, 10), 1229), (R(27490, 19), 1234), (R(27268, 9), 1216),
    (R(27300, 13), 1219), (R(27287, 13), 1218), (R(27509, 18), 1235), (R(27527, 18), 1236),
    (R(27545, 18), 1237), (R(27371, 13), 1225), (R(27384, 13), 1226), (R(27359, 12), 1224),
    (R(27452, 19), 1232), (R(27471, 19), 1233), (R(27613, 3), 1240), (R(27622, 3), 1243),
    (R(27619, 3), 1242), (R(27616, 3), 1241), (R(27647, 11), 1245), (R(27639, 8), 1244),
    (R(27681, 3), 1248), (R(27710, 8), 1252), (R(27718, 12), 1253), (R(27692, 7), 1250),
    (R(27699, 11), 1251), (R(27684, 8), 1249), (R(27670, 3), 1246), (R(27673, 8), 1247),
    (R(27751, 3), 1255), (R(27747, 4), 1254), (R(27773, 3), 1257), (R(27784, 7), 1259),
    (R(27776, 8), 1258), (R(27769, 4), 1256), (R(27804, 6), 1260), (R(27810, 6), 1261),
    (R(27816, 11), 1262), (R(27858, 8), 1263), (R(27875, 9), 1265), (R(27866, 9), 1264),
    (R(27899, 9), 1266), (R(27908, 9), 1267), (R(27927, 14), 1269), (R(27917, 10), 1268),
    (R(27968, 5), 1272), (R(27977, 7), 1274), (R(27984, 9), 1275), (R(28000, 11), 1277),
    (R(27993, 7), 1276), (R(28011, 20), 1278), (R(28032, 19), 1278), (R(27964, 4), 1271),
    (R(27973, 4), 1273), (R(27960, 4), 1270), (R(30632, 15), 1399), (R(28235, 7), 1298),
    (R(29380, 14), 1354), (R(29395, 17), 1354), (R(28429, 9), 1322), (R(28451, 11), 1324),
    (R(28131, 11), 1285), (R(28939, 16), 1341), (R(30194, 14), 1387), (R(30209, 13), 1387),
    (R(29485, 6), 1358), (R(29956, 15), 1380), (R(29972, 14), 1380), (R(28328, 7), 1311),
    (R(29508, 15), 1360), (R(29491, 17), 1359), (R(28099, 5), 1281), (R(28643, 21), 1331),
    (R(28622, 21), 1330), (R(29537, 12), 1362), (R(29523, 14), 1361), (R(28104, 11), 1282),
    (R(30659, 20), 1404), (R(30680, 19), 1404), (R(28181, 7), 1290), (R(30358, 19), 1392),
    (R(30378, 18), 1392), (R(28174, 7), 1289), (R(31662, 21), 1427), (R(31683, 22), 1428),
    (R(30396, 15), 1393), (R(30412, 14), 1393), (R(28210, 8), 1294), (R(29587, 12), 1365),
    (R(28242, 8), 1301), (R(28123, 8), 1284), (R(28314, 9), 1309), (R(31646, 16), 1426),
    (R(31007, 27), 1414), (R(31035, 26), 1414), (R(394, 8), 1300), (R(29726, 13), 1372),
    (R(28335, 13), 1312), (R(30426, 28), 1394), (R(30455, 27), 1394), (R(30062, 16), 1383),
    (R(30079, 15), 1383), (R(28690, 17), 1332), (R(21704, 14), 1318), (R(30872, 25), 1411),
    (R(27625, 14), 1317), (R(28201, 4), 1292), (R(30222, 20), 1388), (R(30243, 19), 1388),
    (R(28366, 13), 1316), (R(29641, 20), 1368), (R(29853, 23), 1376), (R(30737, 30), 1406),
    (R(29828, 25), 1375), (R(30544, 25), 1397), (R(30570, 24), 1397), (R(28164, 10), 1288),
    (R(28154, 10), 1287), (R(29701, 25), 1371), (R(29455, 30), 1357), (R(29426, 29), 1356),
    (R(29740, 23), 1372), (R(29776, 18), 1373), (R(31547, 15), 1423), (R(30699, 19), 1405),
    (R(30719, 18), 1405), (R(31590, 28), 1425), (R(31619, 27), 1425), (R(28323, 5), 1310),
    (R(31562, 14), 1424), (R(31577, 13), 1424), (R(21866, 24), 1401), (R(21891, 23), 1401),
    (R(28409, 20), 1321), (R(28218, 9), 1296), (R(30947, 30), 1413), (R(30978, 29), 1413),
    (R(30897, 25), 1412), (R(30923, 24), 1412), (R(28379, 17), 1319), (R(28306, 8), 1308),
    (R(31123, 33), 1416), (R(31157, 32), 1416), (R(31189, 30), 1417), (R(31220, 29), 1417),
    (R(31249, 28), 1418), (R(31278, 27), 1418), (R(31373, 29), 1420), (R(31403, 28), 1420),
    (R(31305, 34), 1419), (R(31340, 33), 1419), (R(31431, 32), 1421), (R(31464, 31), 1421),
    (R(30594, 19), 1398), (R(30614, 18), 1398), (R(28142, 12), 1286), (R(28438, 13), 1323),
    (R(28462, 15), 1325), (R(21914, 20), 1402), (R(21935, 19), 1402), (R(29986, 22), 1381),
    (R(30009, 21), 1381), (R(30094, 19), 1384), (R(30114, 18), 1384), (R(30825, 17), 1409),
    (R(29412, 14), 1355), (R(29904, 12), 1378), (R(29917, 11), 1378), (R(30172, 11), 1386),
    (R(30184, 10), 1386), (R(30647, 12), 1400), (R(28396, 13), 1320), (R(28188, 13), 1291),
    (R(28520, 12), 1327), (R(28566, 14), 1328), (R(28778, 19), 1334), (R(28747, 31), 1333),
    (R(28261, 11), 1303), (R(29295, 10), 1352), (R(29306, 13), 1352), (R(28250, 11), 1302),
    (R(29928, 14), 1379), (R(29943, 13), 1379), (R(21347, 6), 1313), (R(28955, 11), 1342),
    (R(28979, 18), 1344), (R(29033, 13), 1345), (R(28205, 5), 1293), (R(28912, 27), 1340),
    (R(28888, 24), 1339), (R(28838, 24), 1337), (R(28819, 19), 1336), (R(28862, 26), 1338),
    (R(29153, 15), 1348), (R(29169, 14), 1348), (R(29192, 9), 1350), (R(29201, 12), 1351),
    (R(29214, 11), 1351), (R(29183, 9), 1349), (R(21996, 20), 1403), (R(22017, 19), 1403),
    (R(30482, 14), 1395), (R(30497, 13), 1395), (R(29562, 25), 1364), (R(29876, 14), 1377),
    (R(29891, 13), 1377), (R(31061, 31), 1415), (R(31093, 30), 1415), (R(28077, 16), 1279),
    (R(28227, 8), 1297), (R(29346, 15), 1353), (R(29362, 18), 1353), (R(28115, 8), 1283),
    (R(29549, 13), 1363), (R(21365, 6), 1295), (R(28281, 19), 1306), (R(28477, 43), 1326),
    (R(29098, 27), 1347), (R(29599, 16), 1366), (R(30132, 20), 1385), (R(30153, 19), 1385),
    (R(30767, 24), 1407), (R(30030, 16), 1382), (R(30047, 15), 1382), (R(28093, 6), 1280),
    (R(31495, 26), 1422), (R(31522, 25), 1422), (R(29687, 14), 1370), (R(30510, 17), 1396),
    (R(30528, 16), 1396), (R(30842, 15), 1410), (R(30858, 14), 1410), (R(28300, 6), 1307),
    (R(30262, 16), 1389), (R(30279, 15), 1389), (R(28797, 22), 1335), (R(30322, 18), 1391),
    (R(30341, 17), 1391), (R(28966, 13), 1343), (R(26124, 7), 1304), (R(28272, 9), 1305),
    (R(29763, 12), 1373), (R(29794, 14), 1374), (R(30791, 34), 1408), (R(29661, 26), 1369),
    (R(29615, 26), 1367), (R(29080, 18), 1346), (R(22588, 8), 1299), (R(28580, 17), 1329),
    (R(30294, 14), 1390), (R(30309, 13), 1390), (R(28348, 9), 1314), (R(28357, 9), 1315),
    (R(33332, 12), 1516), (R(33345, 11), 1516), (R(32729, 19), 1490), (R(32748, 27), 1491),
    (R(33356, 19), 1517), (R(33376, 18), 1517), (R(32775, 25), 1492), (R(32868, 21), 1496),
    (R(32800, 18), 1493), (R(32818, 26), 1494), (R(32844, 24), 1495), (R(32468, 12), 1481),
    (R(32428, 10), 1480), (R(31732, 12), 1431), (R(33244, 21), 1511), (R(34395, 11), 1555),
    (R(32223, 12), 1471), (R(32214, 9), 1470), (R(32235, 12), 1472), (R(31744, 12), 1432),
    (R(33265, 21), 1512), (R(34443, 11), 1556), (R(33593, 16), 1523), (R(33983, 16), 1537),
    (R(32610, 11), 1484), (R(32480, 9), 1482), (R(32061, 21), 1459), (R(31865, 9), 1443),
    (R(31927, 9), 1449), (R(33475, 22), 1519), (R(33394, 11), 1518), (R(32889, 17), 1497),
    (R(33406, 14), 1518), (R(31884, 11), 1445), (R(33154, 15), 1507), (R(32006, 18), 1455),
    (R(32094, 14), 1461), (R(32082, 12), 1460), (R(32051, 10), 1458), (R(31936, 16), 1450),
    (R(34194, 10), 1544), (R(34154, 13), 1543), (R(34333, 32), 1552), (R(34300, 33), 1551),
    (R(33963, 10), 1536), (R(33974, 9), 1536), (R(34283, 17), 1550), (R(34382, 13), 1554),
    (R(34061, 36), 1540), (R(34028, 33), 1539), (R(34204, 19), 1545), (R(34365, 17), 1553),
    (R(33957, 6), 1535), (R(33999, 29), 1538), (R(34097, 19), 1541), (R(34117, 18), 1541),
    (R(33849, 22), 1532), (R(33872, 21), 1532), (R(31764, 10), 1434), (R(32201, 13), 1469),
    (R(31785, 12), 1436), (R(33498, 21), 1519), (R(33609, 11), 1524), (R(33621, 10), 1524),
    (R(33631, 13), 1525), (R(33645, 12), 1525), (R(31797, 5), 1437), (R(33286, 14), 1513),
    (R(31989, 17), 1454), (R(32024, 20), 1456), (R(33300, 15), 1514), (R(33315, 17), 1515),
    (R(32135, 20), 1465), (R(32123, 12), 1464), (R(31952, 13), 1451), (R(33767, 21), 1529),
    (R(33789, 20), 1529), (R(33731, 18), 1528), (R(33750, 17), 1528), (R(33893, 16), 1533),
    (R(33910, 15), 1533), (R(31852, 13), 1442), (R(31874, 10), 1444), (R(31723, 9), 1430),
    (R(31715, 8), 1429), (R(33060, 17), 1505), (R(33210, 16), 1509), (R(31774, 11), 1435),
    (R(33226, 18), 1510), (R(33543, 23), 1521), (R(33519, 24), 1520), (R(32558, 23), 1483),
    (R(33566, 27), 1522), (R(34135, 19), 1542), (R(33829, 10), 1531), (R(33840, 9), 1531),
    (R(33809, 10), 1530), (R(33820, 9), 1530), (R(32906, 28), 1498), (R(32948, 15), 1501),
    (R(34260, 9), 1547), (R(34277, 6), 1549), (R(31895, 8), 1446), (R(31917, 10), 1448),
    (R(31903, 14), 1447), (R(32934, 14), 1500), (R(33018, 19), 1503), (R(33037, 23), 1504),
    (R(24831, 15), 1499), (R(32667, 14), 1486), (R(32268, 14), 1475), (R(32283, 17), 1475),
    (R(32300, 14), 1476), (R(32315, 17), 1476), (R(32332, 14), 1477), (R(32347, 17), 1477),
    (R(32155, 10), 1466), (R(32364, 14), 1478), (R(32379, 17), 1478), (R(32165, 25), 1467),
    (R(32396, 14), 1479), (R(32411, 17), 1479), (R(32108, 15), 1463), (R(24185, 12), 1462),
    (R(33199, 11), 1508), (R(31843, 9), 1441), (R(31829, 14), 1440), (R(31815, 14), 1439),
    (R(32712, 17), 1489), (R(32695, 17), 1488), (R(32681, 14), 1487), (R(31756, 8), 1433),
    (R(32190, 11), 1468), (R(32641, 9), 1485), (R(31802, 13), 1438), (R(32963, 14), 1502),
    (R(33133, 21), 1506), (R(32247, 9), 1473), (R(34269, 8), 1548), (R(32256, 12), 1474),
    (R(34223, 12), 1546), (R(32044, 7), 1457), (R(31978, 11), 1453), (R(31965, 13), 1452),
    (R(33691, 20), 1527), (R(33712, 19), 1527), (R(33657, 17), 1526), (R(33675, 16), 1526),
    (R(33925, 16), 1534), (R(33942, 15), 1534), (R(34475, 11), 1557), (R(34486, 6), 1558),
    (R(34500, 10), 1561), (R(34510, 11), 1562), (R(34522, 14), 1562), (R(34536, 13), 1563),
    (R(34492, 8), 1560), (R(26137, 9), 1559), (R(34586, 15), 1567), (R(34573, 13), 1566),
    (R(34560, 13), 1565), (R(34695, 27), 1570), (R(34723, 26), 1570), (R(34641, 27), 1569),
    (R(34669, 26), 1569), (R(34601, 20), 1568), (R(34622, 19), 1568), (R(34554, 6), 1564),
    (R(34763, 6), 1571), (R(34769, 10), 1572), (R(34779, 13), 1573), (R(7144, 8), 1705),
    (R(34834, 9), 1578), (R(42624, 34), 1808), (R(42659, 33), 1808), (R(41578, 37), 1796),
    (R(41616, 36), 1796), (R(41436, 32), 1795), (R(41469, 31), 1795), (R(20312, 18), 1833),
    (R(11938, 8), 1781), (R(43693, 19), 1829), (R(40973, 22), 1784), (R(39984, 21), 1756),
    (R(43578, 19), 1825), (R(40894, 22), 1782), (R(43597, 19), 1826), (R(40951, 22), 1783),
    (R(34975, 13), 1594), (R(36597, 16), 1670), (R(43787, 23), 1831), (R(37558, 28), 1704),
    (R(37537, 21), 1703), (R(37506, 15), 1702), (R(45166, 19), 1856), (R(39876, 17), 1753),
    (R(43462, 15), 1821), (R(43056, 19), 1812), (R(43076, 18), 1812), (R(45078, 18), 1854),
    (R(31732, 12), 1604), (R(39435, 31), 1741), (R(39467, 30), 1741), (R(38089, 30), 1720),
    (R(38120, 29), 1720), (R(7215, 15), 1707), (R(40439, 29), 1768), (R(37027, 31), 1689),
    (R(40335, 30), 1765), (R(43364, 20), 1819), (R(36024, 27), 1652), (R(39521, 19), 1743),
    (R(40365, 39), 1766), (R(40280, 29), 1764), (R(40404, 35), 1767), (R(39940, 19), 1755),
    (R(40468, 27), 1769), (R(35767, 15), 1644), (R(31744, 12), 1605), (R(43745, 20), 1830),
    (R(10669, 24), 1748), (R(10694, 27), 1748), (R(24514, 17), 1676), (R(24478, 14), 1675),
    (R(35407, 17), 1623), (R(37599, 17), 1706), (R(34948, 13), 1592), (R(36507, 11), 1666),
    (R(39658, 22), 1749), (R(43326, 10), 1817), (R(45307, 26), 1859), (R(45275, 32), 1858),
    (R(45210, 32), 1857), (R(45333, 31), 1860), (R(43222, 21), 1815), (R(43244, 24), 1815),
    (R(43268, 27), 1816), (R(43296, 30), 1816), (R(43182, 18), 1814), (R(43201, 21), 1814),
    (R(43337, 13), 1817), (R(36156, 14), 1657), (R(41051, 15), 1787), (R(43561, 6), 1824),
    (R(41390, 19), 1794), (R(44219, 28), 1839), (R(44248, 27), 1839), (R(42514, 24), 1807),
    (R(42539, 23), 1807), (R(42029, 27), 1802), (R(42057, 26), 1802), (R(43903, 29), 1834),
    (R(43933, 28), 1834), (R(42219, 20), 1804), (R(42240, 19), 1804), (R(42338, 40), 1806),
    (R(42379, 39), 1806), (R(41894, 25), 1800), (R(43961, 27), 1835), (R(44109, 24), 1838),
    (R(44134, 23), 1838), (R(41771, 22), 1798), (R(41794, 21), 1798), (R(41919, 24), 1801),
    (R(41944, 23), 1801), (R(41272, 26), 1793), (R(41299, 25), 1793), (R(19378, 13), 1813),
    (R(19392, 12), 1813), (R(44072, 15), 1837), (R(34871, 7), 1583), (R(34858, 13), 1582),
    (R(37118, 15), 1691), (R(34878, 7), 1584), (R(36108, 26), 1654), (R(36085, 9), 1653),
    (R(43524, 14), 1823), (R(40746, 22), 1777), (R(38045, 22), 1719), (R(38068, 21), 1719),
    (R(38149, 18), 1721), (R(37979, 23), 1715), (R(37220, 15), 1693), (R(39627, 31), 1747),
    (R(39540, 32), 1744), (R(39572, 37), 1745), (R(36134, 22), 1655), (R(41247, 25), 1792),
    (R(40825, 21), 1779), (R(44882, 21), 1850), (R(35254, 14), 1610), (R(23352, 8), 1576),
    (R(35014, 17), 1597), (R(37724, 27), 1710), (R(35462, 15), 1626), (R(44411, 35), 1841),
    (R(44447, 34), 1841), (R(44345, 29), 1840), (R(5060, 8), 1651), (R(35588, 15), 1633),
    (R(35622, 25), 1635), (R(4212, 21), 1636), (R(35677, 24), 1639), (R(38181, 29), 1722),
    (R(38211, 28), 1722), (R(35701, 19), 1640), (R(5490, 24), 1822), (R(4377, 22), 1637),
    (R(35647, 30), 1638), (R(35603, 19), 1634), (R(44903, 25), 1851), (R(34942, 6), 1591),
    (R(42992, 13), 1811), (R(43006, 12), 1811), (R(35311, 7), 1616), (R(34902, 10), 1587),
    (R(35347, 11), 1619), (R(35203, 14), 1606), (R(38015, 16), 1717), (R(37168, 21), 1692),
    (R(35031, 19), 1598), (R(35358, 12), 1620), (R(34926, 11), 1589), (R(35397, 10), 1622),
    (R(34912, 14), 1588), (R(37251, 20), 1695), (R(35234, 9), 1608), (R(40846, 23), 1780),
    (R(35272, 15), 1612), (R(38393, 35), 1725), (R(38429, 38), 1725), (R(38927, 38), 1732),
    (R(38966, 41), 1732), (R(34988, 5), 1595), (R(37480, 26), 1701), (R(37453, 13), 1700),
    (R(34885, 5), 1585), (R(34890, 12), 1586), (R(37306, 13), 1696), (R(35268, 4), 1611),
    (R(40768, 22), 1778), (R(35424, 21), 1624), (R(23377, 6), 1580), (R(41873, 21), 1799),
    (R(34843, 7), 1579), (R(34961, 14), 1593), (R(43616, 19), 1827), (R(40219, 13), 1762),
    (R(42151, 14), 1803), (R(42166, 13), 1803), (R(45023, 24), 1853), (R(34810, 6), 1574),
    (R(42313, 25), 1805), (R(38031, 14), 1718), (R(38002, 13), 1716), (R(21371, 6), 1614),
    (R(36518, 9), 1667), (R(35536, 13), 1629), (R(35565, 12), 1631), (R(22312, 10), 1828),
    (R(22323, 12), 1828), (R(37923, 19), 1714), (R(39371, 30), 1740), (R(39402, 33), 1740),
    (R(35577, 11), 1632), (R(34937, 5), 1590), (R(37660, 15), 1708), (R(40175, 19), 1761),
    (R(37419, 14), 1699), (R(40069, 17), 1758), (R(43350, 14), 1818), (R(36791, 11), 1681),
    (R(39916, 24), 1754), (R(36769, 22), 1680), (R(40495, 40), 1770), (R(40037, 32), 1757),
    (R(36912, 13), 1684), (R(40137, 38), 1760), (R(39251, 22), 1737), (R(39239, 12), 1736),
    (R(39708, 28), 1750), (R(39179, 26), 1735), (R(39497, 24), 1742), (R(40110, 27), 1759),
    (R(36844, 31), 1683), (R(45120, 19), 1855), (R(43410, 23), 1820), (R(40701, 20), 1776),
    (R(24555, 15), 1678), (R(24570, 15), 1679), (R(42882, 29), 1810), (R(42912, 28), 1810),
    (R(38345, 22), 1724), (R(38368, 25), 1724), (R(37696, 28), 1709), (R(36646, 27), 1671),
    (R(35217, 17), 1607), (R(35302, 9), 1615), (R(35334, 13), 1618), (R(35318, 16), 1617),
    (R(35106, 32), 1601), (R(38703, 35), 1729), (R(38739, 38), 1729), (R(35243, 11), 1609),
    (R(34816, 6), 1575), (R(25626, 22), 1763), (R(37345, 14), 1697), (R(37379, 17), 1698),
    (R(39817, 26), 1752), (R(39760, 25), 1751), (R(35720, 11), 1641), (R(38309, 16), 1723),
    (R(38326, 19), 1723), (R(39609, 18), 1746), (R(37905, 18), 1713), (R(35731, 19), 1642),
    (R(37751, 27), 1711), (R(37779, 26), 1711), (R(37863, 20), 1712), (R(38168, 13), 1721),
    (R(24531, 24), 1677), (R(35287, 15), 1613), (R(44835, 20), 1849), (R(43839, 17), 1832),
    (R(37235, 16), 1694), (R(36342, 24), 1662), (R(36673, 23), 1672), (R(35138, 33), 1602),
    (R(38777, 36), 1730), (R(38814, 39), 1730), (R(35171, 32), 1603), (R(38853, 35), 1731),
    (R(38889, 38), 1731), (R(35370, 27), 1621), (R(35050, 23), 1599), (R(35477, 29), 1627),
    (R(35506, 30), 1628), (R(36487, 20), 1665), (R(36466, 21), 1664), (R(36749, 20), 1674),
    (R(35936, 36), 1649), (R(35972, 39), 1650), (R(38547, 38), 1727), (R(38586, 41), 1727),
    (R(39093, 41), 1734), (R(39135, 44), 1734), (R(36450, 16), 1663), (R(36367, 27), 1662),
    (R(44628, 22), 1843), (R(44671, 29), 1844), (R(44700, 29), 1845), (R(41178, 38), 1790),
    (R(41066, 32), 1788), (R(41141, 37), 1789), (R(5257, 17), 1656), (R(40596, 26), 1773),
    (R(44567, 27), 1842), (R(35549, 16), 1630), (R(40622, 25), 1774), (R(40647, 30), 1775),
    (R(20729, 37), 1846), (R(11378, 20), 1772), (R(36327, 15), 1661), (R(43988, 18), 1836),
    (R(44007, 17), 1836), (R(40535, 18), 1771), (R(44962, 26), 1852), (R(35911, 10), 1648),
    (R(44774, 27), 1847), (R(34822, 12), 1577), (R(34993, 21), 1596), (R(37096, 22), 1690),
    (R(36970, 21), 1687), (R(36950, 20), 1686), (R(36925, 25), 1685), (R(35803, 27), 1645),
    (R(35855, 27), 1646), (R(35882, 29), 1647), (R(36991, 15), 1688), (R(35445, 17), 1625),
    (R(42776, 23), 1809), (R(42800, 22), 1809), (R(36415, 34), 1663), (R(36716, 33), 1673),
    (R(35073, 33), 1600), (R(38627, 36), 1728), (R(38664, 39), 1728), (R(35750, 17), 1643),
    (R(38467, 38), 1726), (R(38506, 41), 1726), (R(39007, 41), 1733), (R(39049, 44), 1733),
    (R(41742, 29), 1797), (R(36802, 18), 1682), (R(20786, 31), 1848), (R(17214, 24), 1791),
    (R(36581, 16), 1669), (R(36527, 29), 1668), (R(34850, 8), 1581), (R(41037, 14), 1786),
    (R(40995, 18), 1785), (R(39273, 17), 1738), (R(39311, 28), 1739), (R(39340, 31), 1739),
    (R(39291, 20), 1738), (R(36284, 43), 1660), (R(36242, 42), 1659), (R(36170, 32), 1658),
    (R(45364, 32), 1861), (R(45396, 32), 1862), (R(45524, 41), 1865), (R(45448, 36), 1863),
    (R(45484, 40), 1864), (R(45638, 36), 1867), (R(45598, 40), 1866), (R(45707, 24), 1868),
    (R(45732, 27), 1868), (R(45777, 26), 1870), (R(45803, 26), 1871), (R(45829, 26), 1872),
    (R(45855, 31), 1873), (R(22817, 7), 1869), (R(45886, 25), 1874), (R(45985, 27), 1878),
    (R(45947, 14), 1876), (R(45961, 24), 1877), (R(45936, 11), 1875), (R(46035, 10), 1879),
    (R(46055, 20), 1881), (R(46045, 10), 1880), (R(46104, 3), 1884), (R(46098, 6), 1883),
    (R(46095, 3), 1882), (R(26802, 11), 1887), (R(394, 8), 1886), (R(26818, 6), 1888),
    (R(26824, 14), 1889), (R(46130, 9), 1885), (R(46164, 10), 1892), (R(21321, 4), 1890),
    (R(46154, 10), 1891), (R(46198, 27), 1893), (R(46226, 26), 1893), (R(46252, 23), 1894),
    (R(46276, 22), 1894), (R(46338, 11), 1896), (R(46387, 16), 1899), (R(46363, 24), 1898),
    (R(46349, 14), 1897), (R(46325, 13), 1895), (R(46349, 14), 1903), (R(46325, 13), 1900),
    (R(46436, 14), 1902), (R(46419, 17), 1901), (R(46467, 9), 1904), (R(46776, 26), 1918),
    (R(46726, 25), 1916), (R(46650, 22), 1912), (R(46606, 22), 1910), (R(46505, 28), 1906),
    (R(46694, 16), 1914), (R(46802, 26), 1919), (R(46751, 25), 1917), (R(46672, 22), 1913),
    (R(46628, 22), 1911), (R(46533, 28), 1907), (R(46710, 16), 1915), (R(46561, 20), 1908),
    (R(46581, 25), 1909), (R(21321, 4), 1905), (R(46860, 11), 1920), (R(46871, 13), 1921),
    (R(46884, 13), 1922), (R(46917, 13), 1924), (R(46930, 20), 1925), (R(46907, 10), 1923),
    (R(46950, 17), 1926), (R(46996, 9), 1927), (R(47005, 9), 1928), (R(47014, 9), 1929),
    (R(47171, 11), 1940), (R(47182, 11), 1941), (R(47035, 13), 1931), (R(47048, 13), 1932),
    (R(47061, 13), 1933), (R(47023, 12), 1930), (R(47133, 18), 1938), (R(47088, 15), 1935),
    (R(47103, 15), 1936), (R(47118, 15), 1937), (R(47074, 14), 1934), (R(47151, 20), 1939),
    (R(47472, 23), 1945), (R(47495, 21), 1946), (R(47516, 20), 1947), (R(47432, 7), 1942),
    (R(47439, 14), 1943), (R(47453, 19), 1944), (R(47550, 4), 1948), (R(47554, 5), 1949),
    (R(47559, 6), 1950), (R(47565, 4), 1951), (R(47569, 5), 1952), (R(47574, 6), 1953),
    (R(47580, 4), 1954), (R(47584, 5), 1955), (R(47600, 7), 1958), (R(47589, 5), 1956),
    (R(47594, 6), 1957), (R(48645, 9), 2104), (R(47607, 4), 1959), (R(47611, 4), 1960),
    (R(48352, 3), 2069), (R(47615, 8), 1961), (R(47623, 3), 1962), (R(47626, 4), 1963),
    (R(47630, 5), 1964), (R(48213, 5), 2052), (R(48355, 3), 2070), (R(48156, 7), 2044),
    (R(48218, 8), 2053), (R(47639, 3), 1966), (R(47635, 4), 1965), (R(47642, 3), 1967),
    (R(47649, 5), 1969), (R(47645, 4), 1968), (R(47654, 5), 1970), (R(47659, 4), 1971),
    (R(48241, 13), 2056), (R(48254, 11), 2057), (R(48265, 14), 2058), (R(48150, 6), 2043),
    (R(47663, 4), 1972), (R(47667, 5), 1973), (R(47672, 3), 1974), (R(47675, 4), 1975),
    (R(48163, 11), 2045), (R(47679, 4), 1976), (R(48174, 11), 2046), (R(47683, 4), 1977),
    (R(47687, 5), 1978), (R(47692, 5), 1979), (R(47868, 8), 2015), (R(47876, 11), 2016),
    (R(47887, 8), 2017), (R(47904, 10), 2019), (R(47895, 9), 2018), (R(47914, 8), 2020),
    (R(47931, 10), 2022), (R(47922, 9), 2021), (R(47941, 9), 2023), (R(47950, 10), 2024),
    (R(47960, 10), 2025), (R(47970, 8), 2026), (R(47978, 9), 2027), (R(47987, 8), 2028),
    (R(47697, 5), 1980), (R(47702, 5), 1981), (R(47707, 5), 1982), (R(48226, 6), 2054),
    (R(47712, 6), 1983), (R(47718, 8), 1984), (R(47726, 3), 1985), (R(47733, 5), 1987),
    (R(47738, 5), 1988), (R(47729, 4), 1986), (R(47743, 4), 1989), (R(47747, 3), 1990),
    (R(47750, 6), 1991), (R(47756, 6), 1992), (R(48185, 3), 2047), (R(47762, 4), 1993),
    (R(47766, 3), 1994), (R(47995, 10), 2029), (R(48005, 13), 2030), (R(48018, 10), 2031),
    (R(48039, 12), 2033), (R(48028, 11), 2032), (R(48051, 10), 2034), (R(48072, 12), 2036),
    (R(48061, 11), 2035), (R(48084, 11), 2037), (R(48095, 12), 2038), (R(48107, 12), 2039),
    (R(48119, 10), 2040), (R(48129, 11), 2041), (R(48140, 10), 2042), (R(47769, 9), 1995),
    (R(48232, 9), 2055), (R(48456, 8), 2084), (R(47778, 3), 1996), (R(47781, 4), 1997),
    (R(47785, 4), 1998), (R(48637, 8), 2103), (R(48631, 6), 2102), (R(48188, 7), 2048),
    (R(47789, 9), 1999), (R(47798, 6), 2000), (R(47804, 4), 2001), (R(47808, 5), 2002),
    (R(48412, 6), 2079), (R(47813, 5), 2003), (R(47818, 5), 2004), (R(48279, 5), 2059),
    (R(48284, 10), 2060), (R(48294, 9), 2061), (R(48338, 7), 2067), (R(48312, 6), 2063),
    (R(48464, 7), 2085), (R(48358, 8), 2071), (R(48375, 9), 2073), (R(48384, 5), 2074),
    (R(48394, 5), 2076), (R(48478, 7), 2087), (R(48404, 8), 2078), (R(48324, 7), 2065),
    (R(48418, 9), 2080), (R(48446, 10), 2083), (R(48654, 6), 2105), (R(48616, 7), 2100),
    (R(48623, 8), 2101), (R(48209, 4), 2051), (R(47823, 3), 2005), (R(47826, 6), 2006),
    (R(47832, 4), 2007), (R(47836, 5), 2008), (R(48199, 10), 2050), (R(47841, 4), 2009),
    (R(48195, 4), 2049), (R(47845, 3), 2010), (R(47848, 4), 2011), (R(47852, 5), 2012),
    (R(47857, 6), 2013), (R(47863, 5), 2014), (R(48660, 5), 2106), (R(48665, 10), 2107),
    (R(48303, 9), 2062), (R(48345, 7), 2068), (R(48318, 6), 2064), (R(48471, 7), 2086),
    (R(48683, 8), 2109), (R(48366, 9), 2072), (R(48389, 5), 2075), (R(48399, 5), 2077),
    (R(48485, 7), 2088), (R(48675, 8), 2108), (R(48331, 7), 2066), (R(48427, 9), 2081),
    (R(48436, 10), 2082), (R(48505, 10), 2091), (R(48515, 11), 2092), (R(48576, 12), 2097),
    (R(48492, 6), 2089), (R(48526, 11), 2093), (R(48537, 13), 2094), (R(48550, 12), 2095),
    (R(48562, 14), 2096), (R(48588, 13), 2098), (R(48601, 15), 2099), (R(48498, 7), 2090),
    (R(48779, 4), 2126), (R(48804, 5), 2132), (R(48775, 4), 2125), (R(48799, 5), 2131),
    (R(48783, 4), 2127), (R(48814, 5), 2134), (R(48809, 5), 2133), (R(48743, 4), 2118),
    (R(48769, 3), 2123), (R(48791, 4), 2129), (R(49155, 5), 2177), (R(48759, 7), 2121),
    (R(48851, 11), 2142), (R(49147, 8), 2176), (R(48822, 3), 2136), (R(48828, 4), 2138),
    (R(48720, 4), 2113), (R(48913, 6), 2152), (R(48901, 4), 2149), (R(48889, 4), 2146),
    (R(48931, 4), 2155), (R(48728, 5), 2115), (R(49169, 11), 2179), (R(49194, 8), 2182),
    (R(49202, 8), 2183), (R(49210, 8), 2184), (R(48738, 5), 2117), (R(48953, 3), 2159),
    (R(48747, 5), 2119), (R(48956, 5), 2160), (R(48961, 11), 2161), (R(48935, 4), 2156),
    (R(49218, 21), 2185), (R(49258, 19), 2187), (R(49239, 19), 2186), (R(48840, 11), 2141),
    (R(48972, 5), 2162), (R(49141, 6), 2175), (R(48825, 3), 2137), (R(48832, 4), 2139),
    (R(48862, 13), 2143), (R(48875, 4), 2144), (R(48879, 10), 2145), (R(49285, 6), 2190),
    (R(49281, 4), 2189), (R(49277, 4), 2188), (R(49160, 9), 2178), (R(49039, 14), 2168),
    (R(49027, 12), 2167), (R(49001, 13), 2165), (R(48977, 12), 2163), (R(49014, 13), 2166),
    (R(48989, 12), 2164), (R(48819, 3), 2135), (R(48752, 7), 2120), (R(49180, 7), 2180),
    (R(49187, 7), 2181), (R(48701, 5), 2110), (R(48706, 9), 2111), (R(48724, 4), 2114),
    (R(48925, 6), 2154), (R(48909, 4), 2151), (R(48897, 4), 2148), (R(48733, 5), 2116),
    (R(48766, 3), 2122), (R(48787, 4), 2128), (R(48943, 10), 2158), (R(48836, 4), 2140),
    (R(48939, 4), 2157), (R(48772, 3), 2124), (R(48795, 4), 2130), (R(48715, 5), 2112),
    (R(48919, 6), 2153), (R(48905, 4), 2150), (R(48893, 4), 2147), (R(49125, 16), 2174),
    (R(49083, 14), 2171), (R(49053, 15), 2169), (R(49097, 14), 2172), (R(49068, 15), 2170),
    (R(49111, 14), 2173), (R(49303, 11), 2191), (R(49337, 10), 2192), (R(49447, 14), 2200),
    (R(49461, 12), 2201), (R(49436, 11), 2199), (R(49520, 20), 2205), (R(49420, 16), 2198),
    (R(49409, 11), 2197), (R(49578, 15), 2208), (R(49384, 13), 2195), (R(49369, 15), 2194),
    (R(49397, 12), 2196), (R(49540, 19), 2206), (R(49487, 17), 2203), (R(49473, 14), 2202),
    (R(49559, 19), 2207), (R(49504, 16), 2204), (R(21321, 4), 2193), (R(49624, 7), 2210),
    (R(49631, 7), 2211), (R(27406, 5), 2212), (R(49638, 6), 2213), (R(49644, 10), 2214),
    (R(49654, 8), 2215), (R(49662, 12), 2216), (R(49613, 11), 2209), (R(49710, 5), 2217),
    (R(49715, 9), 2218), (R(49724, 5), 2219), (R(49753, 9), 2220), (R(49774, 12), 2222),
    (R(49762, 12), 2221), (R(49834, 8), 2227), (R(49862, 6), 2231), (R(49810, 5), 2223),
    (R(49819, 5), 2225), (R(49815, 4), 2224), (R(49824, 10), 2226), (R(49852, 10), 2230),
    (R(49842, 4), 2228), (R(49846, 6), 2229), (R(49901, 20), 2233), (R(50397, 12), 2260),
    (R(50433, 15), 2263), (R(50263, 13), 2252), (R(50239, 24), 2251), (R(50220, 19), 2250),
    (R(49888, 13), 2232), (R(50345, 14), 2257), (R(50377, 20), 2259), (R(50276, 17), 2253),
    (R(50293, 30), 2254), (R(50359, 18), 2258), (R(50448, 13), 2264), (R(50461, 15), 2265),
    (R(50333, 12), 2256), (R(50419, 14), 2262), (R(50323, 10), 2255), (R(49969, 14), 2237),
    (R(49921, 14), 2234), (R(50040, 18), 2242), (R(50027, 13), 2241), (R(50010, 17), 2240),
    (R(50073, 20), 2244), (R(50058, 15), 2243), (R(49935, 16), 2235), (R(50093, 20), 2245),
    (R(49951, 18), 2236), (R(50113, 17), 2246), (R(50130, 26), 2247), (R(50190, 30), 2249),
    (R(50156, 34), 2248), (R(49983, 15), 2238), (R(49998, 12), 2239), (R(50409, 10), 2261),
    (R(49447, 14), 2273), (R(49461, 12), 2274), (R(49436, 11), 2272), (R(49520, 20), 2278),
    (R(49420, 16), 2271), (R(50485, 15), 2282), (R(49409, 11), 2270), (R(49578, 15), 2281),
    (R(49384, 13), 2268), (R(49369, 15), 2267), (R(49397, 12), 2269), (R(49540, 19), 2279),
    (R(49487, 17), 2276), (R(49473, 14), 2275), (R(49559, 19), 2280), (R(49504, 16), 2277),
    (R(50519, 23), 2284), (R(50500, 19), 2283), (R(21321, 4), 2266), (R(49624, 7), 2286),
    (R(49631, 7), 2287), (R(27406, 5), 2288), (R(49638, 6), 2289), (R(49644, 10), 2290),
    (R(49654, 8), 2291), (R(49662, 12), 2292), (R(49613, 11), 2285), (R(49710, 5), 2293),
    (R(49715, 9), 2294), (R(49724, 5), 2295), (R(50622, 10), 2299), (R(49753, 9), 2296),
    (R(49774, 12), 2298), (R(49762, 12), 2297), (R(49834, 8), 2304), (R(49862, 6), 2308),
    (R(49810, 5), 2300), (R(23360, 8), 2309), (R(49819, 5), 2302), (R(49815, 4), 2301),
    (R(49824, 10), 2303), (R(49852, 10), 2307), (R(49842, 4), 2305), (R(49846, 6), 2306),
    (R(50690, 19), 2311), (R(50676, 14), 2310), (R(49901, 20), 2313), (R(50397, 12), 2340),
    (R(50433, 15), 2343), (R(50263, 13), 2332), (R(50239, 24), 2331), (R(50220, 19), 2330),
    (R(50734, 19), 2346), (R(49888, 13), 2312), (R(50345, 14), 2337), (R(50377, 20), 2339),
    (R(50276, 17), 2333), (R(50293, 30), 2334), (R(50359, 18), 2338), (R(50448, 13), 2344),
    (R(50461, 15), 2345), (R(50764, 16), 2348), (R(50333, 12), 2336), (R(50419, 14), 2342),
    (R(50323, 10), 2335), (R(50753, 11), 2347), (R(49969, 14), 2317), (R(49921, 14), 2314),
    (R(50040, 18), 2322), (R(50027, 13), 2321), (R(50010, 17), 2320), (R(50073, 20), 2324),
    (R(50058, 15), 2323), (R(49935, 16), 2315), (R(50093, 20), 2325), (R(49951, 18), 2316),
    (R(50113, 17), 2326), (R(50130, 26), 2327), (R(50190, 30), 2329), (R(50156, 34), 2328),
    (R(49983, 15), 2318), (R(49998, 12), 2319), (R(50409, 10), 2341), (R(49447, 14), 2356),
    (R(49461, 12), 2357), (R(49436, 11), 2355), (R(49520, 20), 2361), (R(49420, 16), 2354),
    (R(50485, 15), 2365), (R(49409, 11), 2353), (R(49578, 15), 2364), (R(49384, 13), 2351),
    (R(49369, 15), 2350), (R(49397, 12), 2352), (R(49540, 19), 2362), (R(49487, 17), 2359),
    (R(49473, 14), 2358), (R(49559, 19), 2363), (R(49504, 16), 2360), (R(50519, 23), 2367),
    (R(50500, 19), 2366), (R(50800, 25), 2368), (R(21321, 4), 2349), (R(50845, 28), 2369),
    (R(49624, 7), 2371), (R(49631, 7), 2372), (R(27406, 5), 2373), (R(49638, 6), 2374),
    (R(49644, 10), 2375), (R(49654, 8), 2376), (R(49662, 12), 2377), (R(49613, 11), 2370),
    (R(49710, 5), 2378), (R(49715, 9), 2379), (R(49724, 5), 2380), (R(50622, 10), 2384),
    (R(49753, 9), 2381), (R(49774, 12), 2383), (R(49762, 12), 2382), (R(49834, 8), 2389),
    (R(49862, 6), 2393), (R(49810, 5), 2385), (R(23360, 8), 2394), (R(49819, 5), 2387),
    (R(49815, 4), 2386), (R(49824, 10), 2388), (R(49852, 10), 2392), (R(49842, 4), 2390),
    (R(49846, 6), 2391), (R(50690, 19), 2396), (R(50676, 14), 2395), (R(51091, 20), 2437),
    (R(49901, 20), 2398), (R(50397, 12), 2425), (R(51127, 15), 2439), (R(50433, 15), 2428),
    (R(50263, 13), 2417), (R(50239, 24), 2416), (R(51028, 23), 2433), (R(50220, 19), 2415),
    (R(50734, 19), 2431), (R(49888, 13), 2397), (R(50345, 14), 2422), (R(50377, 20), 2424),
    (R(50276, 17), 2418), (R(50293, 30), 2419), (R(51071, 9), 2435), (R(50359, 18), 2423),
    (R(50448, 13), 2429), (R(50461, 15), 2430), (R(51080, 11), 2436), (R(50333, 12), 2421),
    (R(50419, 14), 2427), (R(50323, 10), 2420), (R(50753, 11), 2432), (R(51051, 20), 2434),
    (R(51111, 16), 2438), (R(49969, 14), 2402), (R(49921, 14), 2399), (R(50040, 18), 2407),
    (R(50027, 13), 2406), (R(50010, 17), 2405), (R(50073, 20), 2409), (R(51142, 15), 2440),
    (R(50058, 15), 2408), (R(49935, 16), 2400), (R(50093, 20), 2410), (R(49951, 18), 2401),
    (R(50113, 17), 2411), (R(50130, 26), 2412), (R(50190, 30), 2414), (R(50156, 34), 2413),
    (R(49983, 15), 2403), (R(49998, 12), 2404), (R(50409, 10), 2426), (R(51189, 12), 2442),
    (R(21321, 4), 2441), (R(51220, 12), 2444), (R(51310, 23), 2449), (R(51268, 24), 2447),
    (R(51292, 18), 2448), (R(51726, 27), 2468), (R(51753, 22), 2469), (R(51333, 20), 2450),
    (R(51373, 15), 2452), (R(51232, 21), 2445), (R(51353, 20), 2451), (R(52006, 26), 2476),
    (R(51253, 15), 2446), (R(52032, 26), 2477), (R(51388, 17), 2453), (R(52058, 31), 2478),
    (R(51626, 25), 2463), (R(51651, 19), 2464), (R(51887, 44), 2473), (R(51967, 39), 2475),
    (R(51846, 41), 2472), (R(51931, 36), 2474), (R(23377, 6), 2443), (R(34961, 14), 2465),
    (R(52194, 33), 2483), (R(52163, 31), 2482), (R(52138, 25), 2481), (R(52128, 10), 2480),
    (R(52089, 39), 2479), (R(51809, 37), 2471), (R(51775, 34), 2470), (R(51670, 29), 2466),
    (R(51497, 29), 2458), (R(51473, 24), 2457), (R(51526, 22), 2459), (R(51572, 25), 2461),
    (R(51597, 29), 2462), (R(51548, 24), 2460), (R(51430, 24), 2455), (R(51699, 27), 2467),
    (R(51454, 19), 2456), (R(51405, 25), 2454), (R(52227, 21), 2484), (R(52276, 13), 2485),
    (R(52347, 19), 2490), (R(52366, 18), 2491), (R(52384, 20), 2492), (R(52312, 13), 2488),
    (R(52325, 22), 2489), (R(52289, 12), 2486), (R(52301, 11), 2487), (R(52465, 16), 2494),
    (R(52431, 16), 2493), (R(52481, 7), 2495), (R(52554, 8), 2499), (R(52488, 21), 2496),
    (R(52509, 27), 2497), (R(52536, 18), 2498), (R(52562, 22), 2500), (R(52637, 8), 2504),
    (R(52661, 8), 2507), (R(52584, 8), 2501), (R(52653, 8), 2506), (R(52677, 8), 2509),
    (R(52629, 8), 2503), (R(52645, 8), 2505), (R(52669, 8), 2508), (R(52621, 8), 2502),
    (R(52685, 7), 2510), (R(52692, 12), 2511), (R(52704, 7), 2512), (R(52997, 3), 2544),
    (R(52837, 3), 2527), (R(52731, 6), 2513), (R(52840, 22), 2528), (R(52737, 10), 2514),
    (R(52862, 11), 2529), (R(53000, 11), 2545), (R(52873, 10), 2530), (R(52883, 11), 2531),
    (R(53222, 4), 2577), (R(53011, 4), 2546), (R(52818, 5), 2523), (R(53015, 3), 2547),
    (R(53162, 6), 2567), (R(52747, 6), 2515), (R(52753, 6), 2516), (R(53018, 3), 2548),
    (R(52759, 16), 2517), (R(53073, 5), 2558), (R(52823, 3), 2524), (R(53021, 3), 2549),
    (R(52775, 5), 2518), (R(53024, 5), 2550), (R(53203, 6), 2574), (R(53078, 7), 2559),
    (R(53085, 13), 2560), (R(52894, 6), 2532), (R(53029, 3), 2551), (R(52900, 11), 2533),
    (R(52911, 18), 2534), (R(53032, 11), 2552), (R(52948, 10), 2536), (R(52929, 19), 2535),
    (R(52958, 11), 2537), (R(52780, 6), 2519), (R(52969, 7), 2538), (R(52786, 10), 2520),
    (R(52976, 7), 2539), (R(52983, 3), 2540), (R(53043, 6), 2553), (R(53168, 3), 2568),
    (R(52986, 3), 2541), (R(53049, 10), 2554), (R(53098, 10), 2561), (R(53108, 10), 2562),
    (R(53118, 10), 2563), (R(53128, 10), 2564), (R(53138, 14), 2565), (R(53152, 10), 2566),
    (R(53226, 7), 2578), (R(53171, 7), 2569), (R(53216, 6), 2576), (R(53178, 7), 2570),
    (R(52796, 6), 2521), (R(53059, 5), 2555), (R(53209, 7), 2575), (R(53067, 6), 2557),
    (R(52826, 7), 2525), (R(53064, 3), 2556), (R(53185, 5), 2571), (R(52989, 3), 2542),
    (R(52992, 5), 2543), (R(52833, 4), 2526), (R(53190, 4), 2572), (R(53194, 9), 2573),
    (R(52802, 16), 2522),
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
    o(K::IdResultType, One), o(K::IdResult, One), o(K::LiteralInteger, Any), o(K::IdRef, One),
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
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Optional), o(K::IdRef, Optional),
    o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::ImageOperands, Optional), o(K::IdResultType, One),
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
    o(K::MemoryAccess, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Optional),
    o(K::IdRef, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Optional),
    o(K::IdRef, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, Optional),
    o(K::IdRef, Optional), o(K::IdResult, One), o(K::IdRef, One), o(K::IdScope, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdResultType, One), o(K::IdResult, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::MemoryAccess, Optional),
    o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::MemoryAccess, Optional), o(K::IdResultType, One), o(K::IdResult, One), o(K::IdRef, One),
    o(K::CooperativeMatrixReduce, One), o(K::IdRef, One), o(K::IdResultType, One),
    o(K::IdResult, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
    o(K::MemoryAccess, One), o(K::TensorAddressingOperands, One), o(K::IdRef, One),
    o(K::IdRef, One), o(K::IdRef, One), o(K::MemoryAccess, One),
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
    o(K::IdRef, Optional), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One), o(K::IdRef, One),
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

pub(crate) static NEEDS: [Needs; 462] = [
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
    Needs((0, 0), (0, 0), R(44, 1), R(3, 0)), Needs((1, 6), (0, 0), R(1, 1), R(5140, 28)),
    Needs((0, 0), (0, 0), R(45, 1), R(3, 0)), Needs((0, 0), (0, 0), R(46, 1), R(5274, 21)),
    Needs((0, 0), (0, 0), R(47, 1), R(3, 0)), Needs((0, 0), (0, 0), R(48, 1), R(5436, 21)),
    Needs((0, 0), (0, 0), R(49, 1), R(3, 0)), Needs((0, 0), (0, 0), R(0, 0), R(5564, 36)),
    Needs((0, 0), (0, 0), R(50, 1), R(5635, 19)), Needs((0, 0), (0, 0), R(51, 2), R(5706, 37)),
    Needs((1, 6), (0, 0), R(53, 1), R(5791, 27)), Needs((0, 0), (0, 0), R(54, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(55, 1), R(3, 0)), Needs((0, 0), (0, 0), R(56, 1), R(6150, 17)),
    Needs((0, 0), (0, 0), R(57, 1), R(3, 0)), Needs((0, 0), (0, 0), R(58, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(59, 1), R(3, 0)), Needs((0, 0), (0, 0), R(60, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(61, 1), R(3, 0)), Needs((0, 0), (0, 0), R(23, 1), R(6627, 21)),
    Needs((0, 0), (0, 0), R(62, 1), R(6822, 28)), Needs((0, 0), (0, 0), R(63, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(64, 1), R(3, 0)), Needs((0, 0), (0, 0), R(65, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(66, 1), R(3, 0)), Needs((0, 0), (0, 0), R(67, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(68, 1), R(3, 0)), Needs((0, 0), (0, 0), R(69, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(70, 2), R(3, 0)), Needs((0, 0), (0, 0), R(72, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(73, 1), R(8133, 29)), Needs((0, 0), (0, 0), R(74, 2), R(3, 0)),
    Needs((0, 0), (0, 0), R(76, 1), R(3, 0)), Needs((0, 0), (0, 0), R(77, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(78, 1), R(3, 0)), Needs((0, 0), (0, 0), R(79, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(80, 1), R(3, 0)), Needs((0, 0), (0, 0), R(81, 1), R(8484, 18)),
    Needs((0, 0), (0, 0), R(82, 1), R(3, 0)), Needs((0, 0), (0, 0), R(83, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(84, 2), R(3, 0)), Needs((0, 0), (0, 0), R(86, 2), R(9510, 38)),
    Needs((0, 0), (0, 0), R(88, 1), R(9568, 18)), Needs((0, 0), (0, 0), R(89, 1), R(9620, 30)),
    Needs((0, 0), (0, 0), R(90, 1), R(3, 0)), Needs((0, 0), (0, 0), R(91, 4), R(9771, 85)),
    Needs((0, 0), (0, 0), R(95, 1), R(3, 0)), Needs((0, 0), (0, 0), R(96, 1), R(10135, 25)),
    Needs((0, 0), (0, 0), R(97, 3), R(10284, 33)), Needs((0, 0), (0, 0), R(100, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(101, 1), R(3, 0)), Needs((0, 0), (0, 0), R(102, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(103, 1), R(3, 0)), Needs((1, 6), (0, 0), R(104, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(104, 1), R(10742, 35)), Needs((0, 0), (0, 0), R(105, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(106, 1), R(3, 0)), Needs((0, 0), (0, 0), R(107, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(108, 1), R(3, 0)), Needs((0, 0), (0, 0), R(109, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(110, 1), R(3, 0)), Needs((0, 0), (0, 0), R(111, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(112, 1), R(3, 0)), Needs((0, 0), (0, 0), R(113, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(114, 1), R(11873, 27)), Needs((0, 0), (0, 0), R(115, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(116, 4), R(3, 0)), Needs((0, 0), (0, 0), R(120, 1), R(11997, 21)),
    Needs((1, 4), (0, 0), R(0, 0), R(12062, 57)), Needs((0, 0), (0, 0), R(121, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(122, 2), R(3, 0)), Needs((0, 0), (0, 0), R(124, 2), R(3, 0)),
    Needs((0, 0), (0, 0), R(126, 1), R(3, 0)), Needs((0, 0), (0, 0), R(127, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(128, 1), R(18700, 36)), Needs((0, 0), (0, 0), R(129, 1), R(18756, 32)),
    Needs((0, 0), (0, 0), R(130, 1), R(3, 0)), Needs((0, 0), (0, 0), R(131, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(132, 1), R(3, 0)), Needs((0, 0), (0, 0), R(133, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(134, 4), R(20051, 31)), Needs((0, 0), (0, 0), R(138, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(139, 1), R(3, 0)), Needs((0, 0), (0, 0), R(140, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(141, 1), R(3, 0)), Needs((0, 0), (0, 0), R(142, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(143, 1), R(3, 0)), Needs((0, 0), (0, 0), R(144, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(145, 1), R(3, 0)), Needs((0, 0), (0, 0), R(146, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(147, 1), R(3, 0)), Needs((0, 0), (0, 0), R(148, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(149, 1), R(3, 0)), Needs((0, 0), (0, 0), R(150, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(151, 1), R(3, 0)), Needs((0, 0), (0, 0), R(152, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(153, 1), R(3, 0)), Needs((0, 0), (0, 0), R(154, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(155, 1), R(3, 0)), Needs((0, 0), (0, 0), R(156, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(157, 2), R(3, 0)), Needs((0, 0), (0, 0), R(159, 2), R(3, 0)),
    Needs((0, 0), (0, 0), R(161, 1), R(3, 0)), Needs((1, 0), (0, 0), R(162, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(163, 1), R(3, 0)), Needs((1, 5), (0, 0), R(164, 1), R(21417, 27)),
    Needs((1, 6), (0, 0), R(0, 0), R(3, 0)), Needs((0, 0), (0, 0), R(165, 2), R(3, 0)),
    Needs((0, 0), (0, 0), R(167, 1), R(3, 0)), Needs((0, 0), (0, 0), R(168, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(169, 1), R(3, 0)), Needs((1, 0), (0, 0), R(170, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(171, 2), R(3, 0)), Needs((0, 0), (0, 0), R(173, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(174, 1), R(3, 0)), Needs((0, 0), (0, 0), R(175, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(176, 1), R(3, 0)), Needs((0, 0), (0, 0), R(81, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(86, 2), R(3, 0)), Needs((1, 5), (0, 0), R(177, 1), R(23642, 63)),
    Needs((1, 0), (0, 0), R(178, 1), R(3, 0)), Needs((1, 0), (0, 0), R(179, 2), R(3, 0)),
    Needs((1, 0), (0, 0), R(181, 4), R(3, 0)), Needs((1, 0), (0, 0), R(185, 3), R(3, 0)),
    Needs((1, 1), (0, 0), R(2, 1), R(3, 0)), Needs((1, 2), (0, 0), R(26, 1), R(3, 0)),
    Needs((1, 2), (0, 0), R(2, 1), R(3, 0)), Needs((0, 0), (0, 0), R(1, 1), R(24397, 37)),
    Needs((0, 0), (0, 0), R(188, 1), R(24451, 27)), Needs((1, 4), (0, 0), R(189, 1), R(24492, 22)),
    Needs((1, 4), (0, 0), R(190, 1), R(24492, 22)), Needs((1, 4), (0, 0), R(191, 1), R(24492, 22)),
    Needs((1, 4), (0, 0), R(192, 1), R(24492, 22)), Needs((1, 4), (0, 0), R(193, 1), R(24492, 22)),
    Needs((0, 0), (0, 0), R(194, 1), R(3, 0)), Needs((0, 0), (0, 0), R(1, 1), R(24665, 44)),
    Needs((0, 0), (0, 0), R(195, 1), R(24731, 29)), Needs((0, 0), (0, 0), R(195, 1), R(24893, 74)),
    Needs((0, 0), (0, 0), R(196, 2), R(25188, 38)), Needs((0, 0), (0, 0), R(198, 1), R(25310, 68)),
    Needs((0, 0), (0, 0), R(199, 1), R(25310, 68)), Needs((0, 0), (0, 0), R(200, 1), R(10284, 33)),
    Needs((0, 0), (0, 0), R(201, 1), R(10284, 33)), Needs((0, 0), (0, 0), R(202, 1), R(10284, 33)),
    Needs((0, 0), (0, 0), R(203, 1), R(3, 0)), Needs((0, 0), (0, 0), R(204, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(205, 1), R(25786, 27)), Needs((0, 0), (0, 0), R(206, 1), R(25786, 27)),
    Needs((0, 0), (0, 0), R(206, 1), R(3, 0)), Needs((0, 0), (0, 0), R(1, 1), R(25918, 29)),
    Needs((0, 0), (0, 0), R(207, 1), R(3, 0)), Needs((0, 0), (0, 0), R(208, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(209, 2), R(3, 0)), Needs((1, 0), (0, 0), R(211, 1), R(3, 0)),
    Needs((1, 3), (0, 0), R(1, 1), R(26212, 62)), Needs((1, 4), (0, 0), R(79, 1), R(26624, 19)),
    Needs((1, 0), (0, 0), R(212, 1), R(3, 0)), Needs((1, 0), (0, 0), R(213, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(214, 1), R(3, 0)), Needs((1, 0), (0, 0), R(215, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(216, 1), R(3, 0)), Needs((1, 0), (0, 0), R(217, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(218, 1), R(3, 0)), Needs((1, 0), (0, 0), R(219, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(219, 1), R(27827, 20)), Needs((0, 0), (0, 0), R(220, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(221, 1), R(3, 0)), Needs((1, 0), (0, 0), R(222, 2), R(3, 0)),
    Needs((1, 0), (1, 3), R(1, 1), R(3, 0)), Needs((1, 0), (0, 0), R(224, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(225, 2), R(3, 0)), Needs((1, 4), (0, 0), R(225, 2), R(3, 0)),
    Needs((1, 0), (0, 0), R(227, 2), R(3, 0)), Needs((1, 2), (0, 0), R(14, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(229, 1), R(3, 0)), Needs((1, 4), (0, 0), R(0, 0), R(28532, 34)),
    Needs((0, 0), (0, 0), R(0, 0), R(28597, 25)), Needs((0, 0), (0, 0), R(0, 0), R(28664, 26)),
    Needs((0, 0), (0, 0), R(0, 0), R(28707, 40)), Needs((0, 0), (0, 0), R(230, 1), R(28997, 36)),
    Needs((0, 0), (0, 0), R(231, 1), R(29046, 34)), Needs((0, 0), (0, 0), R(232, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(233, 1), R(29125, 28)), Needs((0, 0), (0, 0), R(234, 1), R(29225, 70)),
    Needs((1, 5), (0, 0), R(235, 1), R(29319, 27)), Needs((0, 0), (0, 0), R(236, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(237, 1), R(11873, 27)), Needs((1, 4), (0, 0), R(0, 0), R(4050, 30)),
    Needs((0, 0), (0, 0), R(0, 0), R(29808, 20)), Needs((0, 0), (0, 0), R(238, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(239, 1), R(3, 0)), Needs((0, 0), (0, 0), R(240, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(241, 1), R(3, 0)), Needs((0, 0), (0, 0), R(242, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(129, 1), R(3, 0)), Needs((0, 0), (0, 0), R(243, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(244, 1), R(3, 0)), Needs((0, 0), (0, 0), R(245, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(246, 1), R(3, 0)), Needs((0, 0), (0, 0), R(247, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(248, 1), R(3, 0)), Needs((0, 0), (0, 0), R(249, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(250, 1), R(3, 0)), Needs((0, 0), (0, 0), R(251, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(252, 1), R(3, 0)), Needs((1, 0), (0, 0), R(253, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(254, 6), R(3, 0)), Needs((1, 0), (0, 0), R(260, 5), R(3, 0)),
    Needs((1, 0), (0, 0), R(265, 5), R(3, 0)), Needs((1, 0), (0, 0), R(270, 3), R(3, 0)),
    Needs((1, 0), (0, 0), R(273, 2), R(3, 0)), Needs((1, 0), (0, 0), R(275, 1), R(3, 0)),
    Needs((1, 3), (0, 0), R(276, 2), R(5274, 21)), Needs((1, 3), (0, 0), R(278, 1), R(32438, 30)),
    Needs((1, 3), (0, 0), R(279, 3), R(32489, 69)), Needs((0, 0), (0, 0), R(175, 1), R(32581, 29)),
    Needs((1, 3), (0, 0), R(282, 1), R(32621, 20)), Needs((1, 3), (0, 0), R(283, 1), R(32650, 17)),
    Needs((0, 0), (0, 0), R(284, 2), R(32977, 41)), Needs((0, 0), (0, 0), R(286, 2), R(33077, 56)),
    Needs((0, 0), (0, 0), R(288, 1), R(33169, 30)), Needs((0, 0), (0, 0), R(289, 1), R(33420, 55)),
    Needs((0, 0), (0, 0), R(79, 1), R(26624, 19)), Needs((0, 0), (0, 0), R(290, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(291, 1), R(3, 0)), Needs((0, 0), (0, 0), R(107, 1), R(34167, 27)),
    Needs((0, 0), (0, 0), R(108, 1), R(34167, 27)), Needs((0, 0), (0, 0), R(292, 1), R(34235, 25)),
    Needs((0, 0), (0, 0), R(95, 1), R(34406, 37)), Needs((0, 0), (0, 0), R(293, 1), R(34454, 21)),
    Needs((1, 5), (0, 0), R(164, 1), R(3, 0)), Needs((0, 0), (0, 0), R(50, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(294, 3), R(3, 0)), Needs((1, 3), (0, 0), R(297, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(298, 1), R(3, 0)), Needs((1, 0), (0, 0), R(299, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(0, 0), R(6627, 21)), Needs((1, 0), (0, 0), R(300, 1), R(3, 0)),
    Needs((1, 1), (0, 0), R(3, 1), R(3, 0)), Needs((1, 1), (0, 0), R(4, 1), R(3, 0)),
    Needs((1, 3), (0, 0), R(0, 0), R(3, 0)), Needs((1, 5), (0, 0), R(0, 0), R(3, 0)),
    Needs((0, 0), (0, 0), R(0, 0), R(35782, 21)), Needs((0, 0), (0, 0), R(0, 0), R(35830, 25)),
    Needs((0, 0), (0, 0), R(0, 0), R(35921, 15)), Needs((0, 0), (0, 0), R(0, 0), R(36011, 13)),
    Needs((0, 0), (0, 0), R(0, 0), R(36051, 34)), Needs((0, 0), (0, 0), R(0, 0), R(36094, 14)),
    Needs((0, 0), (0, 0), R(301, 2), R(36094, 14)), Needs((0, 0), (0, 0), R(1, 1), R(32581, 29)),
    Needs((0, 0), (0, 0), R(0, 0), R(5274, 21)), Needs((1, 3), (0, 0), R(1, 1), R(32438, 30)),
    Needs((0, 0), (0, 0), R(1, 1), R(36202, 40)), Needs((0, 0), (0, 0), R(303, 1), R(36202, 40)),
    Needs((0, 0), (0, 0), R(0, 0), R(5436, 21)), Needs((1, 3), (0, 0), R(0, 0), R(36394, 21)),
    Needs((1, 3), (0, 0), R(304, 1), R(36394, 21)), Needs((1, 3), (0, 0), R(0, 0), R(32621, 20)),
    Needs((1, 3), (0, 0), R(1, 1), R(32650, 17)), Needs((1, 3), (0, 0), R(1, 1), R(36556, 25)),
    Needs((1, 3), (0, 0), R(305, 1), R(36556, 25)), Needs((0, 0), (0, 0), R(170, 1), R(36613, 33)),
    Needs((0, 0), (0, 0), R(0, 0), R(24451, 27)), Needs((1, 5), (0, 0), R(0, 0), R(36696, 20)),
    Needs((1, 5), (0, 0), R(306, 1), R(36696, 20)), Needs((1, 4), (0, 0), R(0, 0), R(24492, 22)),
    Needs((0, 0), (0, 0), R(1, 1), R(6150, 17)), Needs((0, 0), (0, 0), R(0, 0), R(36820, 24)),
    Needs((0, 0), (0, 0), R(171, 2), R(36875, 37)), Needs((0, 0), (0, 0), R(1, 1), R(5635, 19)),
    Needs((0, 0), (0, 0), R(1, 1), R(37006, 21)), Needs((0, 0), (0, 0), R(54, 1), R(37058, 38)),
    Needs((0, 0), (0, 0), R(1, 1), R(37133, 35)), Needs((0, 0), (0, 0), R(1, 1), R(37189, 31)),
    Needs((0, 0), (0, 0), R(1, 1), R(6822, 28)), Needs((0, 0), (0, 0), R(1, 1), R(24731, 29)),
    Needs((0, 0), (0, 0), R(1, 1), R(37271, 35)), Needs((0, 0), (0, 0), R(1, 1), R(37319, 26)),
    Needs((0, 0), (0, 0), R(0, 0), R(37359, 20)), Needs((0, 0), (0, 0), R(1, 1), R(37396, 23)),
    Needs((0, 0), (0, 0), R(0, 0), R(37433, 20)), Needs((0, 0), (0, 0), R(0, 0), R(37466, 14)),
    Needs((0, 0), (0, 0), R(307, 2), R(37466, 14)), Needs((0, 0), (0, 0), R(0, 0), R(37521, 16)),
    Needs((0, 0), (0, 0), R(309, 1), R(37521, 16)), Needs((0, 0), (0, 0), R(310, 2), R(37521, 16)),
    Needs((0, 0), (0, 0), R(0, 0), R(37586, 13)), Needs((0, 0), (0, 0), R(45, 1), R(37616, 23)),
    Needs((0, 0), (0, 0), R(0, 0), R(37639, 21)), Needs((0, 0), (0, 0), R(0, 0), R(37675, 21)),
    Needs((0, 0), (0, 0), R(224, 1), R(28997, 36)), Needs((0, 0), (0, 0), R(21, 1), R(29046, 34)),
    Needs((0, 0), (0, 0), R(312, 1), R(37805, 58)), Needs((0, 0), (0, 0), R(313, 1), R(37883, 22)),
    Needs((0, 0), (0, 0), R(232, 1), R(29125, 28)), Needs((0, 0), (0, 0), R(283, 1), R(37942, 37)),
    Needs((0, 0), (0, 0), R(1, 1), R(33169, 30)), Needs((0, 0), (0, 0), R(1, 1), R(8484, 18)),
    Needs((0, 0), (0, 0), R(0, 0), R(8133, 29)), Needs((0, 0), (0, 0), R(1, 1), R(26624, 19)),
    Needs((0, 0), (0, 0), R(0, 0), R(29225, 70)), Needs((0, 0), (0, 0), R(1, 1), R(25310, 68)),
    Needs((0, 0), (0, 0), R(1, 1), R(33420, 55)), Needs((0, 0), (0, 0), R(0, 0), R(38239, 70)),
    Needs((1, 5), (0, 0), R(1, 1), R(29319, 27)), Needs((1, 5), (0, 0), R(215, 1), R(29319, 27)),
    Needs((1, 5), (0, 0), R(214, 1), R(29319, 27)), Needs((1, 5), (0, 0), R(314, 1), R(29319, 27)),
    Needs((1, 5), (0, 0), R(315, 2), R(29319, 27)), Needs((1, 5), (0, 0), R(317, 2), R(29319, 27)),
    Needs((1, 5), (0, 0), R(319, 2), R(29319, 27)), Needs((0, 0), (0, 0), R(1, 1), R(39205, 34)),
    Needs((0, 0), (0, 0), R(1, 1), R(9568, 18)), Needs((0, 0), (0, 0), R(1, 1), R(9620, 30)),
    Needs((1, 5), (0, 0), R(0, 0), R(21417, 27)), Needs((1, 5), (0, 0), R(1, 1), R(23642, 63)),
    Needs((0, 0), (0, 0), R(1, 1), R(10135, 25)), Needs((0, 0), (0, 0), R(1, 1), R(10284, 33)),
    Needs((0, 0), (0, 0), R(1, 1), R(34235, 25)), Needs((1, 6), (0, 0), R(1, 1), R(10742, 35)),
    Needs((0, 0), (0, 0), R(1, 1), R(39680, 28)), Needs((0, 0), (0, 0), R(1, 1), R(39736, 24)),
    Needs((0, 0), (0, 0), R(50, 1), R(39785, 32)), Needs((0, 0), (0, 0), R(50, 1), R(39843, 33)),
    Needs((0, 0), (0, 0), R(0, 0), R(39893, 23)), Needs((0, 0), (0, 0), R(0, 0), R(39959, 25)),
    Needs((0, 0), (0, 0), R(0, 0), R(40005, 32)), Needs((0, 0), (0, 0), R(50, 1), R(39680, 28)),
    Needs((0, 0), (0, 0), R(0, 0), R(40086, 24)), Needs((0, 0), (0, 0), R(0, 0), R(34167, 27)),
    Needs((0, 0), (0, 0), R(1, 1), R(40194, 25)), Needs((0, 0), (0, 0), R(0, 0), R(40232, 19)),
    Needs((0, 0), (0, 0), R(0, 0), R(40251, 29)), Needs((0, 0), (0, 0), R(0, 0), R(40309, 26)),
    Needs((0, 0), (0, 0), R(50, 1), R(34406, 37)), Needs((0, 0), (0, 0), R(0, 0), R(40553, 24)),
    Needs((0, 0), (0, 0), R(0, 0), R(40577, 19)), Needs((0, 0), (0, 0), R(0, 0), R(40677, 24)),
    Needs((0, 0), (0, 0), R(0, 0), R(40721, 25)), Needs((0, 0), (0, 0), R(0, 0), R(40790, 35)),
    Needs((0, 0), (0, 0), R(0, 0), R(11873, 27)), Needs((0, 0), (0, 0), R(0, 0), R(40869, 25)),
    Needs((0, 0), (0, 0), R(0, 0), R(40916, 35)), Needs((0, 0), (0, 0), R(321, 1), R(41013, 24)),
    Needs((0, 0), (0, 0), R(0, 0), R(41013, 24)), Needs((0, 0), (0, 0), R(0, 0), R(11997, 21)),
    Needs((0, 0), (0, 0), R(0, 0), R(41098, 43)), Needs((0, 0), (0, 0), R(0, 0), R(41216, 31)),
    Needs((0, 0), (0, 0), R(0, 0), R(41324, 66)), Needs((0, 0), (0, 0), R(2, 1), R(41409, 27)),
    Needs((0, 0), (0, 0), R(0, 0), R(41500, 78)), Needs((0, 0), (0, 0), R(0, 0), R(41652, 90)),
    Needs((0, 0), (0, 0), R(0, 0), R(18700, 36)), Needs((0, 0), (0, 0), R(0, 0), R(41815, 58)),
    Needs((0, 0), (0, 0), R(0, 0), R(25786, 27)), Needs((0, 0), (0, 0), R(0, 0), R(41967, 62)),
    Needs((0, 0), (0, 0), R(0, 0), R(42083, 68)), Needs((0, 0), (0, 0), R(0, 0), R(42179, 40)),
    Needs((0, 0), (0, 0), R(0, 0), R(42259, 54)), Needs((0, 0), (0, 0), R(0, 0), R(18756, 32)),
    Needs((0, 0), (0, 0), R(0, 0), R(42418, 96)), Needs((0, 0), (0, 0), R(0, 0), R(42562, 62)),
    Needs((0, 0), (0, 0), R(0, 0), R(42692, 84)), Needs((0, 0), (0, 0), R(0, 0), R(42822, 60)),
    Needs((0, 0), (0, 0), R(0, 0), R(42940, 52)), Needs((0, 0), (0, 0), R(0, 0), R(43018, 38)),
    Needs((0, 0), (0, 0), R(0, 0), R(43094, 50)), Needs((0, 0), (0, 0), R(0, 0), R(43144, 38)),
    Needs((1, 6), (0, 0), R(0, 0), R(5791, 27)), Needs((1, 6), (0, 0), R(322, 1), R(5791, 27)),
    Needs((0, 0), (0, 0), R(0, 0), R(34454, 21)), Needs((0, 0), (0, 0), R(0, 0), R(43384, 26)),
    Needs((0, 0), (0, 0), R(0, 0), R(43433, 29)), Needs((0, 0), (0, 0), R(0, 0), R(43477, 24)),
    Needs((0, 0), (0, 0), R(28, 1), R(43501, 23)), Needs((0, 0), (0, 0), R(0, 0), R(43538, 23)),
    Needs((0, 0), (0, 0), R(0, 0), R(43567, 11)), Needs((0, 0), (0, 0), R(0, 0), R(20051, 31)),
    Needs((0, 0), (0, 0), R(0, 0), R(43635, 25)), Needs((0, 0), (0, 0), R(0, 0), R(43660, 33)),
    Needs((0, 0), (0, 0), R(0, 0), R(43712, 33)), Needs((0, 0), (0, 0), R(0, 0), R(43765, 22)),
    Needs((0, 0), (0, 0), R(0, 0), R(43810, 29)), Needs((0, 0), (0, 0), R(0, 0), R(43856, 23)),
    Needs((0, 0), (0, 0), R(0, 0), R(43879, 24)), Needs((0, 0), (0, 0), R(240, 1), R(42083, 68)),
    Needs((0, 0), (0, 0), R(0, 0), R(44024, 48)), Needs((0, 0), (0, 0), R(0, 0), R(44087, 22)),
    Needs((0, 0), (0, 0), R(0, 0), R(44157, 62)), Needs((0, 0), (0, 0), R(0, 0), R(44275, 70)),
    Needs((0, 0), (0, 0), R(0, 0), R(44374, 37)), Needs((0, 0), (0, 0), R(0, 0), R(44481, 86)),
    Needs((0, 0), (0, 0), R(0, 0), R(44594, 34)), Needs((0, 0), (0, 0), R(0, 0), R(44650, 21)),
    Needs((0, 0), (0, 0), R(145, 1), R(44650, 21)), Needs((0, 0), (0, 0), R(0, 0), R(44729, 45)),
    Needs((0, 0), (0, 0), R(0, 0), R(44801, 34)), Needs((0, 0), (0, 0), R(323, 2), R(41216, 31)),
    Needs((0, 0), (0, 0), R(0, 0), R(44855, 27)), Needs((0, 0), (0, 0), R(151, 1), R(44855, 27)),
    Needs((0, 0), (0, 0), R(0, 0), R(44928, 34)), Needs((0, 0), (0, 0), R(0, 0), R(44988, 35)),
    Needs((0, 0), (0, 0), R(0, 0), R(45047, 31)), Needs((0, 0), (0, 0), R(0, 0), R(45096, 24)),
    Needs((0, 0), (0, 0), R(0, 0), R(45139, 27)), Needs((0, 0), (0, 0), R(0, 0), R(45185, 25)),
    Needs((0, 0), (0, 0), R(325, 1), R(45242, 33)), Needs((0, 0), (0, 0), R(309, 1), R(45242, 33)),
    Needs((0, 0), (0, 0), R(229, 1), R(45242, 33)), Needs((0, 0), (0, 0), R(56, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(0, 0), R(3, 0)), Needs((0, 0), (0, 0), R(326, 1), R(3, 0)),
    Needs((0, 0), (0, 0), R(327, 1), R(3, 0)), Needs((0, 0), (0, 0), R(309, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(328, 1), R(3, 0)), Needs((1, 0), (0, 0), R(329, 1), R(3, 0)),
    Needs((1, 0), (0, 0), R(330, 1), R(3, 0)), Needs((1, 0), (0, 0), R(0, 0), R(52447, 18)),
    Needs((1, 0), (0, 0), R(0, 0), R(28707, 40)), Needs((1, 0), (0, 0), R(0, 0), R(52592, 29)),
];

pub(crate) static CAPABILITIES: [u32; 331] = [
    0, 1, 6, 19, 17, 4, 5347, 20, 4, 4473, 4, 4442, 4441, 5347, 4, 6, 50, 50, 1, 6025, 51, 2, 54,
    18, 41, 60, 58, 59, 61, 62, 64, 65, 66, 63, 67, 5297, 68, 4, 4442, 4441, 4166, 4167, 4168, 4174,
    4191, 4473, 4423, 6030, 4431, 6026, 4479, 4479, 4472, 6019, 6022, 6024, 4472, 4484, 4485, 4486,
    4496, 4498, 5010, 5055, 5067, 5087, 5128, 5120, 5146, 5156, 5383, 5341, 5383, 5282, 5394, 5425,
    5394, 5435, 5431, 5283, 5297, 5266, 5380, 5388, 5388, 5341, 5340, 4479, 5340, 5341, 5391, 5340,
    4479, 4472, 5380, 5437, 5357, 5363, 5378, 5372, 5430, 5433, 5432, 5439, 5379, 5390, 5414, 5418,
    5419, 5568, 5569, 5570, 5579, 5584, 5603, 5606, 5616, 5612, 5613, 5404, 5629, 5696, 5696, 5697,
    5696, 5698, 5817, 5845, 5886, 5910, 5922, 5935, 5945, 5948, 6095, 6033, 6034, 5404, 5617, 6089,
    6115, 6141, 6144, 6162, 6220, 6228, 6229, 6230, 6236, 6241, 6243, 6245, 6246, 6400, 6425, 6427,
    6528, 6912, 6914, 6913, 6914, 6915, 25, 42, 5345, 6029, 5837, 6029, 5888, 6094, 21, 4472, 4479,
    4478, 5381, 4422, 3, 5347, 53, 2, 3, 2, 3, 5266, 5283, 2, 5266, 5283, 4447, 4464, 4465, 4466,
    4467, 4468, 4495, 5013, 5266, 5283, 5288, 5350, 5378, 5363, 5372, 5426, 5582, 5892, 5897, 6161,
    6460, 1, 5617, 38, 43, 37, 46, 40, 49, 5016, 5821, 5, 6187, 5939, 1, 6, 35, 1, 71, 6, 6029,
    4212, 5249, 5251, 5255, 5259, 5284, 5301, 5423, 5604, 5824, 5898, 5904, 5906, 5908, 5916, 5920,
    5943, 6150, 6169, 6171, 6174, 6189, 6441, 32, 33, 2, 3, 5340, 4479, 5266, 5283, 2, 69, 5254,
    5266, 5283, 57, 70, 5254, 5266, 5283, 6, 61, 4423, 6, 61, 4165, 4423, 64, 4427, 4427, 5266,
    5283, 4437, 4439, 5255, 5266, 5260, 5266, 5265, 5291, 5336, 5409, 5373, 6020, 6, 63, 64, 67, 11,
    13, 45, 4212, 6022, 4428, 4433, 4441, 4448, 5112, 6022, 5116, 5116, 6022, 57, 5254, 47, 40,
    5301, 46, 5301, 47, 5301, 5619, 39, 5817, 4473, 9, 4201, 5434, 10, 52, 6114,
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
    tOutputARMGraphEndARMTypeGraphARMTerminateInvocationSPV_KHR_terminate_invocationTypeUntypedPoint\
    erKHRUntypedVariableKHRUntypedAccessChainKHRUntypedInBoundsAccessChainKHRSubgroupBallotKHRSPV_KH\
    R_shader_ballotSubgroupFirstInvocationKHRUntypedPtrAccessChainKHRUntypedInBoundsPtrAccessChainKH\
    RUntypedArrayLengthKHRUntypedPrefetchKHRFmaKHRSubgroupAllKHRSPV_KHR_subgroup_voteSubgroupAnyKHRS\
    ubgroupAllEqualKHRGroupNonUniformRotateKHRSubgroupReadInvocationKHRExtInstWithForwardRefsKHRSPV_\
    KHR_relaxed_extended_instructionUntypedGroupAsyncCopyKHRTraceRayKHRSPV_KHR_ray_tracingExecuteCal\
    lableKHRConvertUToAccelerationStructureKHRSPV_KHR_ray_tracing SPV_KHR_ray_queryIgnoreIntersectio\
    nKHRTerminateRayKHRSDot SDotKHRSPV_KHR_integer_dot_productUDot UDotKHRSUDot SUDotKHRSDotAccSat S\
    DotAccSatKHRUDotAccSat UDotAccSatKHRSUDotAccSat SUDotAccSatKHRTypeCooperativeMatrixKHRCooperativ\
    eMatrixLoadKHRCooperativeMatrixStoreKHRCooperativeMatrixMulAddKHRCooperativeMatrixLengthKHRConst\
    antCompositeReplicateEXTSpecConstantCompositeReplicateEXTCompositeConstructReplicateEXTTypeRayQu\
    eryKHRSPV_KHR_ray_queryRayQueryInitializeKHRRayQueryTerminateKHRRayQueryGenerateIntersectionKHRR\
    ayQueryConfirmIntersectionKHRRayQueryProceedKHRRayQueryGetIntersectionTypeKHRImageSampleWeighted\
    QCOMImageBoxFilterQCOMImageBlockMatchSSDQCOMImageBlockMatchSADQCOMBitCastArrayQCOMImageBlockMatc\
    hWindowSSDQCOMImageBlockMatchWindowSADQCOMImageBlockMatchGatherSSDQCOMImageBlockMatchGatherSADQC\
    OMCompositeConstructCoopMatQCOMCompositeExtractCoopMatQCOMExtractSubArrayQCOMGroupIAddNonUniform\
    AMDSPV_AMD_shader_ballotGroupFAddNonUniformAMDGroupFMinNonUniformAMDGroupUMinNonUniformAMDGroupS\
    MinNonUniformAMDGroupFMaxNonUniformAMDGroupUMaxNonUniformAMDGroupSMaxNonUniformAMDFragmentMaskFe\
    tchAMDSPV_AMD_shader_fragment_maskFragmentFetchAMDReadClockKHRAllocateNodePayloadsAMDXEnqueueNod\
    ePayloadsAMDXTypeNodePayloadArrayAMDXFinishWritingNodePayloadAMDXNodePayloadArrayLengthAMDXIsNod\
    ePayloadValidAMDXConstantStringAMDXSpecConstantStringAMDXGroupNonUniformQuadAllKHRGroupNonUnifor\
    mQuadAnyKHRTypeBufferEXTBufferPointerEXTAbortKHRUntypedImageTexelPointerEXTMemberDecorateIdEXTCo\
    nstantSizeOfEXTConstantDataKHRSpecConstantDataKHRPoisonKHRFreezeKHRHitObjectRecordHitMotionNVHit\
    ObjectRecordHitWithIndexMotionNVHitObjectRecordMissMotionNVHitObjectGetWorldToObjectNVHitObjectG\
    etObjectToWorldNVHitObjectGetObjectRayDirectionNVHitObjectGetObjectRayOriginNVHitObjectTraceRayM\
    otionNVHitObjectGetShaderRecordBufferHandleNVHitObjectGetShaderBindingTableRecordIndexNVHitObjec\
    tRecordEmptyNVHitObjectTraceRayNVHitObjectRecordHitNVHitObjectRecordHitWithIndexNVHitObjectRecor\
    dMissNVHitObjectExecuteShaderNVHitObjectGetCurrentTimeNVHitObjectGetAttributesNVHitObjectGetHitK\
    indNVHitObjectGetPrimitiveIndexNVHitObjectGetGeometryIndexNVHitObjectGetInstanceIdNVHitObjectGet\
    InstanceCustomIndexNVHitObjectGetWorldRayDirectionNVHitObjectGetWorldRayOriginNVHitObjectGetRayT\
    MaxNVHitObjectGetRayTMinNVHitObjectIsEmptyNVHitObjectIsHitNVHitObjectIsMissNVReorderThreadWithHi\
    tObjectNVReorderThreadWithHintNVTypeHitObjectNVImageSampleFootprintNVSPV_NV_shader_image_footpri\
    ntTypeVectorIdEXT TypeCooperativeVectorNVCooperativeVectorMatrixMulNVCooperativeVectorOuterProdu\
    ctAccumulateNVCooperativeVectorReduceSumAccumulateNVCooperativeVectorMatrixMulAddNVCooperativeMa\
    trixConvertNVEmitMeshTasksEXTSetMeshOutputsEXTGroupNonUniformPartitionEXT GroupNonUniformPartiti\
    onNVWritePackedPrimitiveIndices4x8NVSPV_NV_mesh_shaderFetchMicroTriangleVertexPositionNVFetchMic\
    roTriangleVertexBarycentricNVCooperativeVectorLoadNVCooperativeVectorStoreNVHitObjectRecordFromQ\
    ueryEXTHitObjectRecordMissEXTHitObjectRecordMissMotionEXTHitObjectGetIntersectionTriangleVertexP\
    ositionsEXTHitObjectGetRayFlagsEXTHitObjectSetShaderBindingTableRecordIndexEXTHitObjectReorderEx\
    ecuteShaderEXTHitObjectTraceReorderExecuteEXTHitObjectTraceMotionReorderExecuteEXTTypeHitObjectE\
    XTReorderThreadWithHintEXTReorderThreadWithHitObjectEXTHitObjectTraceRayEXTHitObjectTraceRayMoti\
    onEXTHitObjectRecordEmptyEXTHitObjectExecuteShaderEXTHitObjectGetCurrentTimeEXTHitObjectGetAttri\
    butesEXTHitObjectGetHitKindEXTHitObjectGetPrimitiveIndexEXTHitObjectGetGeometryIndexEXTHitObject\
    GetInstanceIdEXTHitObjectGetInstanceCustomIndexEXTHitObjectGetObjectRayOriginEXTHitObjectGetObje\
    ctRayDirectionEXTHitObjectGetWorldRayDirectionEXTHitObjectGetWorldRayOriginEXTHitObjectGetObject\
    ToWorldEXTHitObjectGetWorldToObjectEXTHitObjectGetRayTMaxEXTReportIntersectionKHR ReportIntersec\
    tionNVSPV_NV_ray_tracing SPV_KHR_ray_tracingIgnoreIntersectionNVSPV_NV_ray_tracingTerminateRayNV\
    TraceNVTraceMotionNVSPV_NV_ray_tracing_motion_blurTraceRayMotionNVRayQueryGetIntersectionTriangl\
    eVertexPositionsKHRTypeAccelerationStructureKHR TypeAccelerationStructureNVSPV_NV_ray_tracing SP\
    V_KHR_ray_tracing SPV_KHR_ray_query SPV_NV_displacement_micromapExecuteCallableNVRayQueryGetInte\
    rsectionClusterIdNV RayQueryGetClusterIdNVHitObjectGetClusterIdNVHitObjectGetRayTMinEXTHitObject\
    GetShaderBindingTableRecordIndexEXTHitObjectGetShaderRecordBufferHandleEXTHitObjectIsEmptyEXTHit\
    ObjectIsHitEXTHitObjectIsMissEXTTypeCooperativeMatrixNVSPV_NV_cooperative_matrixCooperativeMatri\
    xLoadNVCooperativeMatrixStoreNVCooperativeMatrixMulAddNVCooperativeMatrixLengthNVBeginInvocation\
    InterlockEXTSPV_EXT_fragment_shader_interlockEndInvocationInterlockEXTCooperativeMatrixReduceNVC\
    ooperativeMatrixLoadTensorNVCooperativeMatrixStoreTensorNVCooperativeMatrixPerElementOpNVTypeTen\
    sorLayoutNVTypeTensorViewNVCreateTensorLayoutNVTensorLayoutSetDimensionNVTensorLayoutSetStrideNV\
    TensorLayoutSliceNVTensorLayoutSetClampValueNVCreateTensorViewNVTensorViewSetDimensionNVTensorVi\
    ewSetStrideNVDemoteToHelperInvocation DemoteToHelperInvocationEXTIsHelperInvocationEXTSPV_EXT_de\
    mote_to_helper_invocationTensorViewSetClipNVTensorLayoutSetBlockSizeNVCooperativeMatrixTranspose\
    NVConvertUToImageNVConvertUToSamplerNVConvertImageToUNVConvertSamplerToUNVConvertUToSampledImage\
    NVConvertSampledImageToUNVSamplerImageAddressingModeNVRawAccessChainNVRayQueryGetIntersectionSph\
    erePositionNVRayQueryGetIntersectionSphereRadiusNVRayQueryGetIntersectionLSSPositionsNVRayQueryG\
    etIntersectionLSSRadiiNVRayQueryGetIntersectionLSSHitValueNVHitObjectGetSpherePositionNVHitObjec\
    tGetSphereRadiusNVHitObjectGetLSSPositionsNVHitObjectGetLSSRadiiNVHitObjectIsSphereHitNVHitObjec\
    tIsLSSHitNVRayQueryIsSphereHitNVRayQueryIsLSSHitNVSubgroupShuffleINTELSubgroupShuffleDownINTELSu\
    bgroupShuffleUpINTELSubgroupShuffleXorINTELSubgroupBlockReadINTELSubgroupBlockWriteINTELSubgroup\
    ImageBlockReadINTELSubgroupImageBlockWriteINTELSubgroupImageMediaBlockReadINTELSubgroupImageMedi\
    aBlockWriteINTELUCountLeadingZerosINTELUCountTrailingZerosINTELAbsISubINTELAbsUSubINTELIAddSatIN\
    TELUAddSatINTELIAverageINTELUAverageINTELIAverageRoundedINTELUAverageRoundedINTELISubSatINTELUSu\
    bSatINTELIMul32x16INTELUMul32x16INTELConstantFunctionPointerINTELSPV_INTEL_function_pointersFunc\
    tionPointerCallINTELAsmTargetINTELAsmINTELAsmCallINTELAtomicFMinEXTAtomicFMaxEXTAssumeTrueKHRSPV\
    _KHR_expect_assumeExpectKHRDecorateString DecorateStringGOOGLESPV_GOOGLE_decorate_string SPV_GOO\
    GLE_hlsl_functionality1MemberDecorateString MemberDecorateStringGOOGLEVmeImageINTELTypeVmeImageI\
    NTELTypeAvcImePayloadINTELTypeAvcRefPayloadINTELTypeAvcSicPayloadINTELTypeAvcMcePayloadINTELType\
    AvcMceResultINTELTypeAvcImeResultINTELTypeAvcImeResultSingleReferenceStreamoutINTELTypeAvcImeRes\
    ultDualReferenceStreamoutINTELTypeAvcImeSingleReferenceStreaminINTELTypeAvcImeDualReferenceStrea\
    minINTELTypeAvcRefResultINTELTypeAvcSicResultINTELSubgroupAvcMceGetDefaultInterBaseMultiReferenc\
    ePenaltyINTELSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTELSubgroupAvcMceGetDefaultInterSh\
    apePenaltyINTELSubgroupAvcMceSetInterShapePenaltyINTELSubgroupAvcMceGetDefaultInterDirectionPena\
    ltyINTELSubgroupAvcMceSetInterDirectionPenaltyINTELSubgroupAvcMceGetDefaultIntraLumaShapePenalty\
    INTELSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTELSubgroupAvcMceGetDefaultHighPenaltyC\
    ostTableINTELSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTELSubgroupAvcMceGetDefaultLowPenal\
    tyCostTableINTELSubgroupAvcMceSetMotionVectorCostFunctionINTELSubgroupAvcMceGetDefaultIntraLumaM\
    odePenaltyINTELSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTELSubgroupAvcMceGetDefaultIntraCh\
    romaModeBasePenaltyINTELSubgroupAvcMceSetAcOnlyHaarINTELSubgroupAvcMceSetSourceInterlacedFieldPo\
    larityINTELSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTELSubgroupAvcMceSetDualRefe\
    renceInterlacedFieldPolaritiesINTELSubgroupAvcMceConvertToImePayloadINTELSubgroupAvcMceConvertTo\
    ImeResultINTELSubgroupAvcMceConvertToRefPayloadINTELSubgroupAvcMceConvertToRefResultINTELSubgrou\
    pAvcMceConvertToSicPayloadINTELSubgroupAvcMceConvertToSicResultINTELSubgroupAvcMceGetMotionVecto\
    rsINTELSubgroupAvcMceGetInterDistortionsINTELSubgroupAvcMceGetBestInterDistortionsINTELSubgroupA\
    vcMceGetInterMajorShapeINTELSubgroupAvcMceGetInterMinorShapeINTELSubgroupAvcMceGetInterDirection\
    sINTELSubgroupAvcMceGetInterMotionVectorCountINTELSubgroupAvcMceGetInterReferenceIdsINTELSubgrou\
    pAvcMceGetInterReferenceInterlacedFieldPolaritiesINTELSubgroupAvcImeInitializeINTELSubgroupAvcIm\
    eSetSingleReferenceINTELSubgroupAvcImeSetDualReferenceINTELSubgroupAvcImeRefWindowSizeINTELSubgr\
    oupAvcImeAdjustRefOffsetINTELSubgroupAvcImeConvertToMcePayloadINTELSubgroupAvcImeSetMaxMotionVec\
    torCountINTELSubgroupAvcImeSetUnidirectionalMixDisableINTELSubgroupAvcImeSetEarlySearchTerminati\
    onThresholdINTELSubgroupAvcImeSetWeightedSadINTELSubgroupAvcImeEvaluateWithSingleReferenceINTELS\
    ubgroupAvcImeEvaluateWithDualReferenceINTELSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTE\
    LSubgroupAvcImeEvaluateWithDualReferenceStreaminINTELSubgroupAvcImeEvaluateWithSingleReferenceSt\
    reamoutINTELSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTELSubgroupAvcImeEvaluateWithSingl\
    eReferenceStreaminoutINTELSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTELSubgroupAvcImeC\
    onvertToMceResultINTELSubgroupAvcImeGetSingleReferenceStreaminINTELSubgroupAvcImeGetDualReferenc\
    eStreaminINTELSubgroupAvcImeStripSingleReferenceStreamoutINTELSubgroupAvcImeStripDualReferenceSt\
    reamoutINTELSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTELSubgroupAvcImeG\
    etStreamoutSingleReferenceMajorShapeDistortionsINTELSubgroupAvcImeGetStreamoutSingleReferenceMaj\
    orShapeReferenceIdsINTELSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTELSubgr\
    oupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTELSubgroupAvcImeGetStreamoutDualRefere\
    nceMajorShapeReferenceIdsINTELSubgroupAvcImeGetBorderReachedINTELSubgroupAvcImeGetTruncatedSearc\
    hIndicationINTELSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTELSubgroupAvcImeGetWeigh\
    tingPatternMinimumMotionVectorINTELSubgroupAvcImeGetWeightingPatternMinimumDistortionINTELSubgro\
    upAvcFmeInitializeINTELSubgroupAvcBmeInitializeINTELSubgroupAvcRefConvertToMcePayloadINTELSubgro\
    upAvcRefSetBidirectionalMixDisableINTELSubgroupAvcRefSetBilinearFilterEnableINTELSubgroupAvcRefE\
    valuateWithSingleReferenceINTELSubgroupAvcRefEvaluateWithDualReferenceINTELSubgroupAvcRefEvaluat\
    eWithMultiReferenceINTELSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTELSubgroupAvcRefCon\
    vertToMceResultINTELSubgroupAvcSicInitializeINTELSubgroupAvcSicConfigureSkcINTELSubgroupAvcSicCo\
    nfigureIpeLumaINTELSubgroupAvcSicConfigureIpeLumaChromaINTELSubgroupAvcSicGetMotionVectorMaskINT\
    ELSubgroupAvcSicConvertToMcePayloadINTELSubgroupAvcSicSetIntraLumaShapePenaltyINTELSubgroupAvcSi\
    cSetIntraLumaModeCostFunctionINTELSubgroupAvcSicSetIntraChromaModeCostFunctionINTELSubgroupAvcSi\
    cSetBilinearFilterEnableINTELSubgroupAvcSicSetSkcForwardTransformEnableINTELSubgroupAvcSicSetBlo\
    ckBasedRawSkipSadINTELSubgroupAvcSicEvaluateIpeINTELSubgroupAvcSicEvaluateWithSingleReferenceINT\
    ELSubgroupAvcSicEvaluateWithDualReferenceINTELSubgroupAvcSicEvaluateWithMultiReferenceINTELSubgr\
    oupAvcSicEvaluateWithMultiReferenceInterlacedINTELSubgroupAvcSicConvertToMceResultINTELSubgroupA\
    vcSicGetIpeLumaShapeINTELSubgroupAvcSicGetBestIpeLumaDistortionINTELSubgroupAvcSicGetBestIpeChro\
    maDistortionINTELSubgroupAvcSicGetPackedIpeLumaModesINTELSubgroupAvcSicGetIpeChromaModeINTELSubg\
    roupAvcSicGetPackedSkcLumaCountThresholdINTELSubgroupAvcSicGetPackedSkcLumaSumThresholdINTELSubg\
    roupAvcSicGetInterRawSadsINTELVariableLengthArrayINTELSaveMemoryINTELRestoreMemoryINTELArbitrary\
    FloatSinCosPiALTERA ArbitraryFloatSinCosPiINTELArbitraryFloatCastALTERA ArbitraryFloatCastINTELA\
    rbitraryFloatCastFromIntALTERA ArbitraryFloatCastFromIntINTELArbitraryFloatCastToIntALTERA Arbit\
    raryFloatCastToIntINTELArbitraryFloatAddALTERA ArbitraryFloatAddINTELArbitraryFloatSubALTERA Arb\
    itraryFloatSubINTELArbitraryFloatMulALTERA ArbitraryFloatMulINTELArbitraryFloatDivALTERA Arbitra\
    ryFloatDivINTELArbitraryFloatGTALTERA ArbitraryFloatGTINTELArbitraryFloatGEALTERA ArbitraryFloat\
    GEINTELArbitraryFloatLTALTERA ArbitraryFloatLTINTELArbitraryFloatLEALTERA ArbitraryFloatLEINTELA\
    rbitraryFloatEQALTERA ArbitraryFloatEQINTELArbitraryFloatRecipALTERA ArbitraryFloatRecipINTELArb\
    itraryFloatRSqrtALTERA ArbitraryFloatRSqrtINTELArbitraryFloatCbrtALTERA ArbitraryFloatCbrtINTELA\
    rbitraryFloatHypotALTERA ArbitraryFloatHypotINTELArbitraryFloatSqrtALTERA ArbitraryFloatSqrtINTE\
    LArbitraryFloatLogINTELArbitraryFloatLog2INTELArbitraryFloatLog10INTELArbitraryFloatLog1pINTELAr\
    bitraryFloatExpINTELArbitraryFloatExp2INTELArbitraryFloatExp10INTELArbitraryFloatExpm1INTELArbit\
    raryFloatSinINTELArbitraryFloatCosINTELArbitraryFloatSinCosINTELArbitraryFloatSinPiINTELArbitrar\
    yFloatCosPiINTELArbitraryFloatASinINTELArbitraryFloatASinPiINTELArbitraryFloatACosINTELArbitrary\
    FloatACosPiINTELArbitraryFloatATanINTELArbitraryFloatATanPiINTELArbitraryFloatATan2INTELArbitrar\
    yFloatPowINTELArbitraryFloatPowRINTELArbitraryFloatPowNINTELLoopControlINTELSPV_INTEL_unstructur\
    ed_loop_controlsAliasDomainDeclINTELSPV_INTEL_memory_access_aliasingAliasScopeDeclINTELAliasScop\
    eListDeclINTELFixedSqrtALTERA FixedSqrtINTELFixedRecipALTERA FixedRecipINTELFixedRsqrtALTERA Fix\
    edRsqrtINTELFixedSinALTERA FixedSinINTELFixedCosALTERA FixedCosINTELFixedSinCosALTERA FixedSinCo\
    sINTELFixedSinPiALTERA FixedSinPiINTELFixedCosPiALTERA FixedCosPiINTELFixedSinCosPiALTERA FixedS\
    inCosPiINTELFixedLogALTERA FixedLogINTELFixedExpALTERA FixedExpINTELPtrCastToCrossWorkgroupALTER\
    A PtrCastToCrossWorkgroupINTELCrossWorkgroupCastToPtrALTERA CrossWorkgroupCastToPtrINTELReadPipe\
    BlockingALTERA ReadPipeBlockingINTELWritePipeBlockingALTERA WritePipeBlockingINTELFPGARegALTERA \
    FPGARegINTELRayQueryGetRayTMinKHRRayQueryGetRayFlagsKHRRayQueryGetIntersectionTKHRRayQueryGetInt\
    ersectionInstanceCustomIndexKHRRayQueryGetIntersectionInstanceIdKHRRayQueryGetIntersectionInstan\
    ceShaderBindingTableRecordOffsetKHRRayQueryGetIntersectionGeometryIndexKHRRayQueryGetIntersectio\
    nPrimitiveIndexKHRRayQueryGetIntersectionBarycentricsKHRRayQueryGetIntersectionFrontFaceKHRRayQu\
    eryGetIntersectionCandidateAABBOpaqueKHRRayQueryGetIntersectionObjectRayDirectionKHRRayQueryGetI\
    ntersectionObjectRayOriginKHRRayQueryGetWorldRayDirectionKHRRayQueryGetWorldRayOriginKHRRayQuery\
    GetIntersectionObjectToWorldKHRRayQueryGetIntersectionWorldToObjectKHRAtomicFAddEXTSPV_EXT_shade\
    r_atomic_float_addTypeBufferSurfaceINTELTypeStructContinuedINTELConstantCompositeContinuedINTELS\
    pecConstantCompositeContinuedINTELCompositeConstructContinuedINTELConvertFToBF16INTELConvertBF16\
    ToFINTELControlBarrierArriveINTELControlBarrierWaitINTELArithmeticFenceEXTTaskSequenceCreateALTE\
    RA TaskSequenceCreateINTELTaskSequenceAsyncALTERA TaskSequenceAsyncINTELTaskSequenceGetALTERA Ta\
    skSequenceGetINTELTaskSequenceReleaseALTERA TaskSequenceReleaseINTELTypeTaskSequenceALTERA TypeT\
    askSequenceINTELSubgroupBlockPrefetchINTELSubgroup2DBlockLoadINTELSubgroup2DBlockLoadTransformIN\
    TELSubgroup2DBlockLoadTransposeINTELSubgroup2DBlockPrefetchINTELSubgroup2DBlockStoreINTELSubgrou\
    pMatrixMultiplyAccumulateINTELBitwiseFunctionINTELUntypedVariableLengthArrayINTELConditionalExte\
    nsionINTELConditionalEntryPointINTELConditionalCapabilityINTELSpecConstantTargetINTELSpecConstan\
    tArchitectureINTELSpecConstantCapabilitiesINTELConditionalCopyObjectINTELGroupIMulKHRGroupFMulKH\
    RGroupBitwiseAndKHRGroupBitwiseOrKHRGroupBitwiseXorKHRGroupLogicalAndKHRGroupLogicalOrKHRGroupLo\
    gicalXorKHRRoundFToTF32INTELMaskedGatherINTELMaskedScatterINTELConvertHandleToImageINTELConvertH\
    andleToSamplerINTELConvertHandleToSampledImageINTELFDot2MixAcc32VALVEFDot2MixAcc16VALVEFDot4MixA\
    cc32VALVENoneBiasLodGradConstOffsetOffsetConstOffsetsSampleMinLodMakeTexelAvailable MakeTexelAva\
    ilableKHRSPV_KHR_vulkan_memory_modelMakeTexelVisible MakeTexelVisibleKHRNonPrivateTexel NonPriva\
    teTexelKHRVolatileTexel VolatileTexelKHRSignExtendZeroExtendNontemporalOffsetsImageOperandsNotNa\
    NNotInfNSZAllowRecipFastAllowContract AllowContractFastINTELAllowReassoc AllowReassocINTELAllowT\
    ransformFPFastMathModeFlattenDontFlattenSelectionControlUnrollDontUnrollDependencyInfiniteDepend\
    encyLengthMinIterationsMaxIterationsIterationMultiplePeelCountPartialCountInitiationIntervalALTE\
    RA InitiationIntervalINTELMaxConcurrencyALTERA MaxConcurrencyINTELDependencyArrayALTERA Dependen\
    cyArrayINTELPipelineEnableALTERA PipelineEnableINTELLoopCoalesceALTERA LoopCoalesceINTELMaxInter\
    leavingALTERA MaxInterleavingINTELSpeculatedIterationsALTERA SpeculatedIterationsINTELNoFusionAL\
    TERA NoFusionINTELLoopCountALTERA LoopCountINTELMaxReinvocationDelayALTERA MaxReinvocationDelayI\
    NTELLoopControlInlineDontInlinePureConstOptNoneEXT OptNoneINTELFunctionControlRelaxed NoneAcquir\
    eReleaseAcquireReleaseSequentiallyConsistentUniformMemorySubgroupMemoryWorkgroupMemoryCrossWorkg\
    roupMemoryAtomicCounterMemoryImageMemoryOutputMemory OutputMemoryKHRMakeAvailable MakeAvailableK\
    HRMakeVisible MakeVisibleKHRVolatileMemorySemanticsAlignedMakePointerAvailable MakePointerAvaila\
    bleKHRMakePointerVisible MakePointerVisibleKHRNonPrivatePointer NonPrivatePointerKHRAliasScopeIN\
    TELMaskNoAliasINTELMaskMemoryAccessCmdExecTimeKernelProfilingInfoNoneKHROpaqueKHRNoOpaqueKHRTerm\
    inateOnFirstHitKHRSkipClosestHitShaderKHRCullBackFacingTrianglesKHRCullFrontFacingTrianglesKHRCu\
    llOpaqueKHRCullNoOpaqueKHRSkipTrianglesKHR SkipBuiltinPrimitivesNVSkipAABBsKHRForceOpacityMicrom\
    ap2StateEXTRayFlagsVertical2PixelsVertical4PixelsHorizontal2PixelsHorizontal4PixelsFragmentShadi\
    ngRateRobustnessPerComponentNVRobustnessPerElementNVRawAccessChainOperandsUnknownESSLGLSLOpenCL_\
    COpenCL_CPPHLSLCPP_for_OpenCLSYCLHERO_CNZSLWGSLSlangZigRustSourceLanguageVertexTessellationContr\
    olTessellationEvaluationGeometryFragmentGLComputeKernelTaskNVMeshNVRayGenerationKHR RayGeneratio\
    nNVIntersectionKHR IntersectionNVAnyHitKHR AnyHitNVClosestHitKHR ClosestHitNVMissKHR MissNVCalla\
    bleKHR CallableNVTaskEXTMeshEXTExecutionModelLogicalPhysical32Physical64PhysicalStorageBuffer64 \
    PhysicalStorageBuffer64EXTSPV_EXT_physical_storage_buffer SPV_KHR_physical_storage_bufferAddress\
    ingModelSimpleGLSL450OpenCLVulkan VulkanKHRInvocationsSpacingEqualSpacingFractionalEvenSpacingFr\
    actionalOddVertexOrderCwVertexOrderCcwPixelCenterIntegerOriginUpperLeftOriginLowerLeftEarlyFragm\
    entTestsPointModeXfbDepthReplacingDepthGreaterDepthLessDepthUnchangedLocalSizeLocalSizeHintInput\
    PointsInputLinesInputLinesAdjacencyTrianglesInputTrianglesAdjacencyQuadsIsolinesOutputVerticesOu\
    tputPointsOutputLineStripOutputTriangleStripVecTypeHintContractionOffInitializerFinalizerSubgrou\
    pSizeSubgroupsPerWorkgroupSubgroupsPerWorkgroupIdLocalSizeIdLocalSizeHintIdNonCoherentColorAttac\
    hmentReadEXTNonCoherentDepthAttachmentReadEXTNonCoherentStencilAttachmentReadEXTSubgroupUniformC\
    ontrolFlowKHRSPV_KHR_subgroup_uniform_control_flowPostDepthCoverageSPV_KHR_post_depth_coverageDe\
    normPreserveSPV_KHR_float_controlsDenormFlushToZeroSignedZeroInfNanPreserveRoundingModeRTERoundi\
    ngModeRTZNonCoherentTileAttachmentReadQCOMTileShadingRateQCOMEarlyAndLateFragmentTestsAMDSPV_AMD\
    _shader_early_and_late_fragment_testsStencilRefReplacingEXTSPV_EXT_shader_stencil_exportCoalesci\
    ngAMDXIsApiEntryAMDXMaxNodeRecursionAMDXStaticNumWorkgroupsAMDXShaderIndexAMDXMaxNumWorkgroupsAM\
    DXStencilRefUnchangedFrontAMDSPV_AMD_shader_early_and_late_fragment_tests SPV_EXT_shader_stencil\
    _exportStencilRefGreaterFrontAMDStencilRefLessFrontAMDStencilRefUnchangedBackAMDStencilRefGreate\
    rBackAMDStencilRefLessBackAMDQuadDerivativesKHRRequireFullQuadsKHRSharesInputWithAMDXArithmeticP\
    oisonKHROutputLinesEXT OutputLinesNVSPV_NV_mesh_shader SPV_EXT_mesh_shaderOutputPrimitivesEXT Ou\
    tputPrimitivesNVDerivativeGroupQuadsKHR DerivativeGroupQuadsNVSPV_NV_compute_shader_derivatives \
    SPV_KHR_compute_shader_derivativesDerivativeGroupLinearKHR DerivativeGroupLinearNVOutputTriangle\
    sEXT OutputTrianglesNVPixelInterlockOrderedEXTPixelInterlockUnorderedEXTSampleInterlockOrderedEX\
    TSampleInterlockUnorderedEXTShadingRateInterlockOrderedEXTShadingRateInterlockUnorderedEXTShader\
    64BitIndexingEXTSharedLocalMemorySizeINTELRoundingModeRTPINTELRoundingModeRTNINTELFloatingPointM\
    odeALTINTELFloatingPointModeIEEEINTELMaxWorkgroupSizeINTELSPV_INTEL_kernel_attributesMaxWorkDimI\
    NTELNoGlobalOffsetINTELNumSIMDWorkitemsINTELSchedulerTargetFmaxMhzINTELMaximallyReconvergesKHRSP\
    V_KHR_maximal_reconvergenceFPFastMathDefaultStreamingInterfaceINTELRegisterMapInterfaceINTELName\
    dBarrierCountINTELMaximumRegistersINTELMaximumRegistersIdINTELNamedMaximumRegistersINTELUniformC\
    onstantInputUniformOutputWorkgroupCrossWorkgroupPrivateGenericPushConstantAtomicCounterStorageBu\
    fferSPV_KHR_storage_buffer_storage_class SPV_KHR_variable_pointersTileImageEXTTileAttachmentQCOM\
    NodePayloadAMDXCallableDataKHR CallableDataNVIncomingCallableDataKHR IncomingCallableDataNVRayPa\
    yloadKHR RayPayloadNVHitAttributeKHR HitAttributeNVIncomingRayPayloadKHR IncomingRayPayloadNVSha\
    derRecordBufferKHR ShaderRecordBufferNVPhysicalStorageBuffer PhysicalStorageBufferEXTHitObjectAt\
    tributeNVTaskPayloadWorkgroupEXTSPV_EXT_mesh_shaderHitObjectAttributeEXTCodeSectionINTELDeviceOn\
    lyALTERA DeviceOnlyINTELHostOnlyALTERA HostOnlyINTELStorageClass1D2D3DCubeRectBufferSubpassDataT\
    ileImageDataEXTDimClampToEdgeClampRepeatRepeatMirroredSamplerAddressingModeNearestLinearSamplerF\
    ilterModeRgba32fRgba16fR32fRgba8Rgba8SnormRg32fRg16fR11fG11fB10fR16fRgba16Rgb10A2Rg16Rg8R16R8Rgb\
    a16SnormRg16SnormRg8SnormR16SnormR8SnormRgba32iRgba16iRgba8iR32iRg32iRg16iRg8iR16iR8iRgba32uiRgb\
    a16uiRgba8uiR32uiRgb10a2uiRg32uiRg16uiRg8uiR16uiR8uiR64uiR64iImageFormatRARGRARGBRGBABGRAARGBInt\
    ensityLuminanceRxRGxRGBxDepthDepthStencilsRGBsRGBxsRGBAsBGRAABGRImageChannelOrderSnormInt8SnormI\
    nt16UnormInt8UnormInt16UnormShort565UnormShort555UnormInt101010SignedInt8SignedInt16SignedInt32U\
    nsignedInt8UnsignedInt16UnsignedInt32HalfFloatFloatUnormInt24UnormInt101010_2UnormInt10X6EXTUnsi\
    gnedIntRaw10EXTUnsignedIntRaw12EXTUnormInt2_101010EXTUnsignedInt10X6EXTUnsignedInt12X4EXTUnsigne\
    dInt14X2EXTUnormInt12X4EXTUnormInt14X2EXTImageChannelDataTypeRTERTZRTPRTNFPRoundingModePreserveF\
    lushToZeroFPDenormModeTRNTRN_ZERORNDRND_ZERORND_INFRND_MIN_INFRND_CONVRND_CONV_ODDQuantizationMo\
    desIEEEALTFPOperationModeWRAPSATSAT_ZEROSAT_SYMOverflowModesExportImportLinkOnceODRSPV_KHR_linko\
    nce_odrLinkageTypeReadOnlyWriteOnlyReadWriteAccessQualifierNoneINTELReadINTELWriteINTELReadWrite\
    INTELHostAccessQualifierZextSextByValSretNoAliasNoCaptureNoWriteNoReadWriteRuntimeAlignedALTERA \
    RuntimeAlignedINTELFunctionParameterAttributeRelaxedPrecisionSpecIdBlockBufferBlockRowMajorColMa\
    jorArrayStrideMatrixStrideGLSLSharedGLSLPackedCPackedBuiltInNoPerspectiveFlatPatchCentroidInvari\
    antRestrictAliasedCoherentNonWritableNonReadableUniformIdSaturatedConversionStreamLocationCompon\
    entIndexBindingDescriptorSetXfbBufferXfbStrideFuncParamAttrLinkageAttributesNoContractionInputAt\
    tachmentIndexAlignmentMaxByteOffsetAlignmentIdMaxByteOffsetIdSaturatedToLargestFloat8NormalConve\
    rsionEXTNoSignedWrapSPV_KHR_no_integer_wrap_decorationNoUnsignedWrapWeightTextureQCOMSPV_QCOM_im\
    age_processingBlockMatchTextureQCOMBlockMatchSamplerQCOMSPV_QCOM_image_processing2ExplicitInterp\
    AMDSPV_AMD_shader_explicit_vertex_parameterNodeSharesPayloadLimitsWithAMDXNodeMaxPayloadsAMDXTra\
    ckFinishWritingAMDXPayloadNodeNameAMDXPayloadNodeBaseIndexAMDXPayloadNodeSparseArrayAMDXPayloadN\
    odeArraySizeAMDXPayloadDispatchIndirectAMDXArrayStrideIdEXTOffsetIdEXTUTFEncodedKHROverrideCover\
    ageNVSPV_NV_sample_mask_override_coveragePassthroughNVSPV_NV_geometry_shader_passthroughViewport\
    RelativeNVSecondaryViewportRelativeNVSPV_NV_stereo_view_renderingPerPrimitiveEXT PerPrimitiveNVP\
    erViewNVPerTaskNVPerVertexKHR PerVertexNVSPV_NV_fragment_shader_barycentric SPV_KHR_fragment_sha\
    der_barycentricNonUniform NonUniformEXTSPV_EXT_descriptor_indexingRestrictPointer RestrictPointe\
    rEXTAliasedPointer AliasedPointerEXTMemberOffsetNVHitObjectShaderRecordBufferNVHitObjectShaderRe\
    cordBufferEXTBankNVBindlessSamplerNVBindlessImageNVBoundSamplerNVBoundImageNVSIMTCallINTELRefere\
    ncedIndirectlyINTELClobberINTELSideEffectsINTELVectorComputeVariableINTELFuncParamIOKindINTELVec\
    torComputeFunctionINTELStackCallINTELGlobalVariableOffsetINTELCounterBuffer HlslCounterBufferGOO\
    GLEUserSemantic HlslSemanticGOOGLEUserTypeGOOGLESPV_GOOGLE_user_typeFunctionRoundingModeINTELFun\
    ctionDenormModeINTELRegisterALTERA RegisterINTELMemoryALTERA MemoryINTELNumbanksALTERA NumbanksI\
    NTELBankwidthALTERA BankwidthINTELMaxPrivateCopiesALTERA MaxPrivateCopiesINTELSinglepumpALTERA S\
    inglepumpINTELDoublepumpALTERA DoublepumpINTELMaxReplicatesALTERA MaxReplicatesINTELSimpleDualPo\
    rtALTERA SimpleDualPortINTELMergeALTERA MergeINTELBankBitsALTERA BankBitsINTELForcePow2DepthALTE\
    RA ForcePow2DepthINTELStridesizeALTERA StridesizeINTELWordsizeALTERA WordsizeINTELTrueDualPortAL\
    TERA TrueDualPortINTELBurstCoalesceALTERA BurstCoalesceINTELCacheSizeALTERA CacheSizeINTELDontSt\
    aticallyCoalesceALTERA DontStaticallyCoalesceINTELPrefetchALTERA PrefetchINTELStallEnableALTERA \
    StallEnableINTELFuseLoopsInFunctionALTERA FuseLoopsInFunctionINTELMathOpDSPModeALTERA MathOpDSPM\
    odeINTELAliasScopeINTELNoAliasINTELBufferLocationALTERA BufferLocationINTELIOPipeStorageALTERA I\
    OPipeStorageINTELFunctionFloatingPointModeINTELSingleElementVectorINTELVectorComputeCallableFunc\
    tionINTELMediaBlockIOINTELStallFreeALTERA StallFreeINTELFPMaxErrorDecorationINTELLatencyControlL\
    abelALTERA LatencyControlLabelINTELLatencyControlConstraintALTERA LatencyControlConstraintINTELC\
    onduitKernelArgumentALTERA ConduitKernelArgumentINTELRegisterMapKernelArgumentALTERA RegisterMap\
    KernelArgumentINTELMMHostInterfaceAddressWidthALTERA MMHostInterfaceAddressWidthINTELMMHostInter\
    faceDataWidthALTERA MMHostInterfaceDataWidthINTELMMHostInterfaceLatencyALTERA MMHostInterfaceLat\
    encyINTELMMHostInterfaceReadWriteModeALTERA MMHostInterfaceReadWriteModeINTELMMHostInterfaceMaxB\
    urstALTERA MMHostInterfaceMaxBurstINTELMMHostInterfaceWaitRequestALTERA MMHostInterfaceWaitReque\
    stINTELStableKernelArgumentALTERA StableKernelArgumentINTELHostAccessINTELInitModeALTERA InitMod\
    eINTELImplementInRegisterMapALTERA ImplementInRegisterMapINTELConditionalINTELCacheControlLoadIN\
    TELCacheControlStoreINTELDecorationPositionPointSizeClipDistanceCullDistanceVertexIdInstanceIdPr\
    imitiveIdInvocationIdLayerViewportIndexTessLevelOuterTessLevelInnerTessCoordPatchVerticesFragCoo\
    rdPointCoordFrontFacingSampleIdSamplePositionSampleMaskFragDepthHelperInvocationNumWorkgroupsWor\
    kgroupSizeWorkgroupIdLocalInvocationIdGlobalInvocationIdLocalInvocationIndexWorkDimGlobalSizeEnq\
    ueuedWorkgroupSizeGlobalOffsetGlobalLinearIdSubgroupMaxSizeNumSubgroupsNumEnqueuedSubgroupsSubgr\
    oupIdSubgroupLocalInvocationIdVertexIndexInstanceIndexCoreIDARMCoreCountARMCoreMaxIDARMWarpIDARM\
    WarpMaxIDARMSubgroupEqMask SubgroupEqMaskKHRSubgroupGeMask SubgroupGeMaskKHRSubgroupGtMask Subgr\
    oupGtMaskKHRSubgroupLeMask SubgroupLeMaskKHRSubgroupLtMask SubgroupLtMaskKHRBaseVertexSPV_KHR_sh\
    ader_draw_parametersBaseInstanceDrawIndexSPV_KHR_shader_draw_parameters SPV_NV_mesh_shader SPV_E\
    XT_mesh_shaderPrimitiveShadingRateKHRSPV_KHR_fragment_shading_rateDeviceIndexSPV_KHR_device_grou\
    pViewIndexSPV_KHR_multiviewShadingRateKHRTileOffsetQCOMTileDimensionQCOMTileApronSizeQCOMBaryCoo\
    rdNoPerspAMDBaryCoordNoPerspCentroidAMDBaryCoordNoPerspSampleAMDBaryCoordSmoothAMDBaryCoordSmoot\
    hCentroidAMDBaryCoordSmoothSampleAMDBaryCoordPullModelAMDFragStencilRefEXTRemainingRecursionLeve\
    lsAMDXSamplerHeapEXTResourceHeapEXTViewportMaskNVSPV_NV_viewport_array2 SPV_NV_mesh_shaderSecond\
    aryPositionNVSecondaryViewportMaskNVPositionPerViewNVSPV_NVX_multiview_per_view_attributes SPV_N\
    V_mesh_shaderViewportMaskPerViewNVFullyCoveredEXTSPV_EXT_fragment_fully_coveredTaskCountNVPrimit\
    iveCountNVPrimitiveIndicesNVClipDistancePerViewNVCullDistancePerViewNVLayerPerViewNVMeshViewCoun\
    tNVMeshViewIndicesNVBaryCoordKHR BaryCoordNVBaryCoordNoPerspKHR BaryCoordNoPerspNVFragSizeEXT Fr\
    agmentSizeNVSPV_EXT_fragment_invocation_density SPV_NV_shading_rateFragInvocationCountEXT Invoca\
    tionsPerPixelNVPrimitivePointIndicesEXTPrimitiveLineIndicesEXTPrimitiveTriangleIndicesEXTCullPri\
    mitiveEXTLaunchIdKHR LaunchIdNVLaunchSizeKHR LaunchSizeNVWorldRayOriginKHR WorldRayOriginNVWorld\
    RayDirectionKHR WorldRayDirectionNVObjectRayOriginKHR ObjectRayOriginNVObjectRayDirectionKHR Obj\
    ectRayDirectionNVRayTminKHR RayTminNVRayTmaxKHR RayTmaxNVInstanceCustomIndexKHR InstanceCustomIn\
    dexNVObjectToWorldKHR ObjectToWorldNVWorldToObjectKHR WorldToObjectNVHitTNVHitKindKHR HitKindNVC\
    urrentRayTimeNVHitTriangleVertexPositionsKHRHitMicroTriangleVertexPositionsNVHitMicroTriangleVer\
    texBarycentricsNVIncomingRayFlagsKHR IncomingRayFlagsNVRayGeometryIndexKHRHitIsSphereNVSPV_NV_li\
    near_swept_spheresHitIsLSSNVHitSpherePositionNVWarpsPerSMNVSPV_NV_shader_sm_builtinsSMCountNVWar\
    pIDNVSMIDNVHitLSSPositionsNVHitKindFrontFacingMicroTriangleNVHitKindBackFacingMicroTriangleNVHit\
    SphereRadiusNVHitLSSRadiiNVClusterIDNVSPV_NV_cluster_acceleration_structureCullMaskKHRSPV_KHR_ra\
    y_cull_maskCrossDeviceDeviceSubgroupInvocationQueueFamily QueueFamilyKHRShaderCallKHRScopeReduce\
    InclusiveScanExclusiveScanClusteredReducePartitionedReduceEXT PartitionedReduceNVPartitionedIncl\
    usiveScanEXT PartitionedInclusiveScanNVPartitionedExclusiveScanEXT PartitionedExclusiveScanNVGro\
    upOperationNoWaitWaitKernelWaitWorkGroupKernelEnqueueFlagsMatrixShaderTessellationAddressesLinka\
    geVector16Float16BufferFloat16Float64Int64Int64AtomicsImageBasicImageReadWriteImageMipmapPipesGr\
    oupsDeviceEnqueueLiteralSamplerAtomicStorageInt16TessellationPointSizeGeometryPointSizeImageGath\
    erExtendedStorageImageMultisampleUniformBufferArrayDynamicIndexingSampledImageArrayDynamicIndexi\
    ngStorageBufferArrayDynamicIndexingStorageImageArrayDynamicIndexingImageCubeArraySampleRateShadi\
    ngImageRectSampledRectGenericPointerInt8InputAttachmentSparseResidencySampled1DImage1DSampledCub\
    eArraySampledBufferImageBufferImageMSArrayStorageImageExtendedFormatsImageQueryDerivativeControl\
    InterpolationFunctionTransformFeedbackGeometryStreamsStorageImageReadWithoutFormatStorageImageWr\
    iteWithoutFormatMultiViewportSubgroupDispatchNamedBarrierPipeStorageGroupNonUniformGroupNonUnifo\
    rmVoteGroupNonUniformArithmeticGroupNonUniformShuffleRelativeGroupNonUniformClusteredGroupNonUni\
    formQuadShaderLayerShaderViewportIndexUniformDecorationCoreBuiltinsARMSPV_ARM_core_builtinsTileI\
    mageColorReadAccessEXTSPV_EXT_shader_tile_imageTileImageDepthReadAccessEXTTileImageStencilReadAc\
    cessEXTTensorsARMSPV_ARM_tensorsStorageTensorArrayDynamicIndexingARMStorageTensorArrayNonUniform\
    IndexingARMSPV_ARM_graphCooperativeMatrixLayoutsARMSPV_ARM_cooperative_matrix_layoutsFloat8EXTSP\
    V_EXT_float8Float8CooperativeMatrixEXTFragmentShadingRateKHRDrawParametersWorkgroupMemoryExplici\
    tLayoutKHRSPV_KHR_workgroup_memory_explicit_layoutWorkgroupMemoryExplicitLayout8BitAccessKHRWork\
    groupMemoryExplicitLayout16BitAccessKHRSubgroupVoteKHRStorageBuffer16BitAccess StorageUniformBuf\
    ferBlock16SPV_KHR_16bit_storageUniformAndStorageBuffer16BitAccess StorageUniform16StoragePushCon\
    stant16StorageInputOutput16DeviceGroupMultiViewVariablePointersStorageBufferSPV_KHR_variable_poi\
    ntersVariablePointersAtomicStorageOpsSPV_KHR_shader_atomic_counter_opsSampleMaskPostDepthCoverag\
    eStorageBuffer8BitAccessSPV_KHR_8bit_storageUniformAndStorageBuffer8BitAccessStoragePushConstant\
    8RayQueryProvisionalKHRRayQueryKHRUntypedPointersKHRSPV_KHR_untyped_pointersRayTraversalPrimitiv\
    eCullingKHRSPV_KHR_ray_query SPV_KHR_ray_tracingRayTracingKHRTextureSampleWeightedQCOMTextureBox\
    FilterQCOMTextureBlockMatchQCOMTileShadingQCOMSPV_QCOM_tile_shadingCooperativeMatrixConversionQC\
    OMSPV_QCOM_cooperative_matrix_conversionTextureBlockMatch2QCOMFloat16ImageAMDSPV_AMD_gpu_shader_\
    half_float_fetchImageGatherBiasLodAMDSPV_AMD_texture_gather_bias_lodFragmentMaskAMDStencilExport\
    EXTImageReadWriteLodAMDSPV_AMD_shader_image_load_store_lodInt64ImageEXTSPV_EXT_shader_image_int6\
    4ShaderClockKHRSPV_KHR_shader_clockShaderEnqueueAMDXSPV_AMDX_shader_enqueueQuadControlKHRSPV_KHR\
    _quad_controlInt4TypeINTELSPV_INTEL_int4Int4CooperativeMatrixINTELBFloat16TypeKHRSPV_KHR_bfloat1\
    6BFloat16DotProductKHRBFloat16CooperativeMatrixKHRSPV_KHR_abortDescriptorHeapEXTSPV_EXT_descript\
    or_heapSPV_KHR_constant_dataPoisonFreezeKHRSPV_KHR_poison_freezeSampleMaskOverrideCoverageNVGeom\
    etryShaderPassthroughNVShaderViewportIndexLayerEXT ShaderViewportIndexLayerNVSPV_EXT_shader_view\
    port_index_layer SPV_NV_viewport_array2ShaderViewportMaskNVSPV_NV_viewport_array2ShaderStereoVie\
    wNVPerViewAttributesNVSPV_NVX_multiview_per_view_attributesFragmentFullyCoveredEXTMeshShadingNVI\
    mageFootprintNVMeshShadingEXTFragmentBarycentricKHR FragmentBarycentricNVComputeDerivativeGroupQ\
    uadsKHR ComputeDerivativeGroupQuadsNVFragmentDensityEXT ShadingRateNVGroupNonUniformPartitionedE\
    XT GroupNonUniformPartitionedNVSPV_NV_shader_subgroup_partitioned SPV_EXT_shader_subgroup_partit\
    ionedShaderNonUniform ShaderNonUniformEXTRuntimeDescriptorArray RuntimeDescriptorArrayEXTInputAt\
    tachmentArrayDynamicIndexing InputAttachmentArrayDynamicIndexingEXTUniformTexelBufferArrayDynami\
    cIndexing UniformTexelBufferArrayDynamicIndexingEXTStorageTexelBufferArrayDynamicIndexing Storag\
    eTexelBufferArrayDynamicIndexingEXTUniformBufferArrayNonUniformIndexing UniformBufferArrayNonUni\
    formIndexingEXTSampledImageArrayNonUniformIndexing SampledImageArrayNonUniformIndexingEXTStorage\
    BufferArrayNonUniformIndexing StorageBufferArrayNonUniformIndexingEXTStorageImageArrayNonUniform\
    Indexing StorageImageArrayNonUniformIndexingEXTInputAttachmentArrayNonUniformIndexing InputAttac\
    hmentArrayNonUniformIndexingEXTUniformTexelBufferArrayNonUniformIndexing UniformTexelBufferArray\
    NonUniformIndexingEXTStorageTexelBufferArrayNonUniformIndexing StorageTexelBufferArrayNonUniform\
    IndexingEXTRayTracingPositionFetchKHRSPV_KHR_ray_tracing_position_fetchRayTracingNVRayTracingMot\
    ionBlurNVVulkanMemoryModel VulkanMemoryModelKHRVulkanMemoryModelDeviceScope VulkanMemoryModelDev\
    iceScopeKHRPhysicalStorageBufferAddresses PhysicalStorageBufferAddressesEXTComputeDerivativeGrou\
    pLinearKHR ComputeDerivativeGroupLinearNVRayTracingProvisionalKHRCooperativeMatrixNVFragmentShad\
    erSampleInterlockEXTFragmentShaderShadingRateInterlockEXTShaderSMBuiltinsNVFragmentShaderPixelIn\
    terlockEXTDisplacementMicromapNVSPV_NV_displacement_micromapRayTracingOpacityMicromapEXTSPV_EXT_\
    opacity_micromapShaderInvocationReorderNVSPV_NV_shader_invocation_reorderShaderInvocationReorder\
    EXTSPV_EXT_shader_invocation_reorderBindlessTextureNVSPV_NV_bindless_textureRayQueryPositionFetc\
    hKHRCooperativeVectorNVSPV_NV_cooperative_vectorAtomicFloat16VectorNVSPV_NV_shader_atomic_fp16_v\
    ectorRayTracingDisplacementMicromapNVRawAccessChainsNVSPV_NV_raw_access_chainsRayTracingSpheresG\
    eometryNVRayTracingLinearSweptSpheresGeometryNVPushConstantBanksNVSPV_NV_push_constant_bankLongV\
    ectorEXTSPV_EXT_long_vectorSPV_EXT_shader_64bit_indexingCooperativeMatrixReductionsNVSPV_NV_coop\
    erative_matrix2CooperativeMatrixConversionsNVCooperativeMatrixPerElementOperationsNVCooperativeM\
    atrixTensorAddressingNVCooperativeMatrixBlockLoadsNVCooperativeVectorTrainingNVRayTracingCluster\
    AccelerationStructureNVTensorAddressingNVSPV_NV_tensor_addressingSPV_INTEL_subgroupsSubgroupBuff\
    erBlockIOINTELSubgroupImageBlockIOINTELSubgroupImageMediaBlockIOINTELSPV_INTEL_media_block_ioRou\
    ndToInfinityINTELSPV_INTEL_float_controls2FloatingPointModeINTELIntegerFunctions2INTELSPV_INTEL_\
    shader_integer_functions2FunctionPointersINTELIndirectReferencesINTELSPV_INTEL_inline_assemblyAt\
    omicFloat32MinMaxEXTSPV_EXT_shader_atomic_float_min_maxAtomicFloat64MinMaxEXTAtomicFloat16MinMax\
    EXTVectorComputeINTELSPV_INTEL_vector_computeVectorAnyINTELExpectAssumeKHRSubgroupAvcMotionEstim\
    ationINTELSPV_INTEL_device_side_avc_motion_estimationSubgroupAvcMotionEstimationIntraINTELSubgro\
    upAvcMotionEstimationChromaINTELSPV_INTEL_variable_length_arrayFunctionFloatControlINTELFPGAMemo\
    ryAttributesALTERA FPGAMemoryAttributesINTELSPV_ALTERA_fpga_memory_attributes SPV_INTEL_fpga_mem\
    ory_attributesFPFastMathModeINTELSPV_INTEL_fp_fast_math_modeArbitraryPrecisionIntegersALTERA Arb\
    itraryPrecisionIntegersINTELSPV_ALTERA_arbitrary_precision_integers SPV_INTEL_arbitrary_precisio\
    n_integersArbitraryPrecisionFloatingPointALTERA ArbitraryPrecisionFloatingPointINTELSPV_ALTERA_a\
    rbitrary_precision_floating_point SPV_INTEL_arbitrary_precision_floating_pointUnstructuredLoopCo\
    ntrolsINTELFPGALoopControlsALTERA FPGALoopControlsINTELSPV_ALTERA_fpga_loop_controls SPV_INTEL_f\
    pga_loop_controlsKernelAttributesINTELFPGAKernelAttributesINTELFPGAMemoryAccessesALTERA FPGAMemo\
    ryAccessesINTELSPV_ALTERA_fpga_memory_accesses SPV_INTEL_fpga_memory_accessesFPGAClusterAttribut\
    esALTERA FPGAClusterAttributesINTELSPV_ALTERA_fpga_cluster_attributes SPV_INTEL_fpga_cluster_att\
    ributesLoopFuseALTERA LoopFuseINTELSPV_ALTERA_loop_fuse SPV_INTEL_loop_fuseFPGADSPControlALTERA \
    FPGADSPControlINTELSPV_ALTERA_fpga_dsp_control SPV_INTEL_fpga_dsp_controlMemoryAccessAliasingINT\
    ELFPGAInvocationPipeliningAttributesALTERA FPGAInvocationPipeliningAttributesINTELSPV_ALTERA_fpg\
    a_invocation_pipelining_attributes SPV_INTEL_fpga_invocation_pipelining_attributesFPGABufferLoca\
    tionALTERA FPGABufferLocationINTELSPV_ALTERA_fpga_buffer_location SPV_INTEL_fpga_buffer_location\
    ArbitraryPrecisionFixedPointALTERA ArbitraryPrecisionFixedPointINTELSPV_ALTERA_arbitrary_precisi\
    on_fixed_point SPV_INTEL_arbitrary_precision_fixed_pointUSMStorageClassesALTERA USMStorageClasse\
    sINTELSPV_ALTERA_usm_storage_classes SPV_INTEL_usm_storage_classesRuntimeAlignedAttributeALTERA \
    RuntimeAlignedAttributeINTELSPV_ALTERA_runtime_aligned SPV_INTEL_runtime_alignedIOPipesALTERA IO\
    PipesINTELSPV_ALTERA_io_pipes SPV_INTEL_io_pipesBlockingPipesALTERA BlockingPipesINTELSPV_ALTERA\
    _blocking_pipes SPV_INTEL_blocking_pipesSPV_ALTERA_fpga_reg SPV_INTEL_fpga_regDotProductInputAll \
    DotProductInputAllKHRDotProductInput4x8Bit DotProductInput4x8BitKHRDotProductInput4x8BitPacked D\
    otProductInput4x8BitPackedKHRDotProduct DotProductKHRRayCullMaskKHRCooperativeMatrixKHRSPV_KHR_c\
    ooperative_matrixReplicatedCompositesEXTSPV_EXT_replicated_compositesBitInstructionsSPV_KHR_bit_\
    instructionsSPV_KHR_subgroup_rotateFloatControls2SPV_KHR_float_controls2FMAKHRSPV_KHR_fmaAtomicF\
    loat32AddEXTAtomicFloat64AddEXTLongCompositesINTELSPV_INTEL_long_compositesSPV_EXT_optnone SPV_I\
    NTEL_optnoneAtomicFloat16AddEXTSPV_EXT_shader_atomic_float16_addDebugInfoModuleINTELSPV_INTEL_de\
    bug_moduleBFloat16ConversionINTELSPV_INTEL_bfloat16_conversionSplitBarrierINTELSPV_INTEL_split_b\
    arrierSPV_EXT_arithmetic_fenceFPGAClusterAttributesV2ALTERA FPGAClusterAttributesV2INTELFPGAKern\
    elAttributesv2INTELTaskSequenceALTERA TaskSequenceINTELSPV_ALTERA_task_sequence SPV_INTEL_task_s\
    equenceFPMaxErrorINTELSPV_INTEL_fp_max_errorFPGALatencyControlALTERA FPGALatencyControlINTELSPV_\
    ALTERA_fpga_latency_control SPV_INTEL_fpga_latency_controlFPGAArgumentInterfacesALTERA FPGAArgum\
    entInterfacesINTELSPV_ALTERA_fpga_argument_interfaces SPV_INTEL_fpga_argument_interfacesGlobalVa\
    riableHostAccessINTELSPV_INTEL_global_variable_host_accessGlobalVariableFPGADecorationsALTERA Gl\
    obalVariableFPGADecorationsINTELSPV_ALTERA_global_variable_fpga_decorations SPV_INTEL_global_var\
    iable_fpga_decorationsSubgroupBufferPrefetchINTELSPV_INTEL_subgroup_buffer_prefetchSubgroup2DBlo\
    ckIOINTELSPV_INTEL_2d_block_ioSubgroup2DBlockTransformINTELSubgroup2DBlockTransposeINTELSPV_INTE\
    L_subgroup_matrix_multiply_accumulateTernaryBitwiseFunctionINTELSPV_INTEL_ternary_bitwise_functi\
    onSpecConditionalINTELSPV_INTEL_function_variantsFunctionVariantsINTELGroupUniformArithmeticKHRS\
    PV_KHR_uniform_group_instructionsTensorFloat32RoundingINTELSPV_INTEL_tensor_float32_conversionMa\
    skedGatherScatterINTELSPV_INTEL_masked_gather_scatterCacheControlsINTELSPV_INTEL_cache_controlsR\
    egisterLimitsINTELSPV_INTEL_maximum_registersBindlessImagesINTELSPV_INTEL_bindless_imagesDotProd\
    uctFloat16AccFloat32VALVESPV_VALVE_mixed_float_dot_productDotProductFloat16AccFloat16VALVEDotPro\
    ductBFloat16AccVALVEDotProductFloat8AccFloat32VALVERayQueryCandidateIntersectionKHRRayQueryCommi\
    ttedIntersectionKHRRayQueryIntersectionRayQueryCommittedIntersectionNoneKHRRayQueryCommittedInte\
    rsectionTriangleKHRRayQueryCommittedIntersectionGeneratedKHRRayQueryCommittedIntersectionTypeRay\
    QueryCandidateIntersectionTriangleKHRRayQueryCandidateIntersectionAABBKHRRayQueryCandidateInters\
    ectionTypePackedVectorFormat4x8Bit PackedVectorFormat4x8BitKHRPackedVectorFormatMatrixASignedCom\
    ponentsKHRMatrixBSignedComponentsKHRMatrixCSignedComponentsKHRMatrixResultSignedComponentsKHRSat\
    uratingAccumulationKHRCooperativeMatrixOperandsRowMajorKHRColumnMajorKHRRowBlockedInterleavedARM\
    ColumnBlockedInterleavedARMCooperativeMatrixLayoutMatrixAKHRMatrixBKHRMatrixAccumulatorKHRCooper\
    ativeMatrixUseRowColumn2x2CooperativeMatrixReduceUndefinedTensorClampModeTensorViewDecodeFuncTen\
    sorAddressingOperandsInitOnDeviceReprogramALTERA InitOnDeviceReprogramINTELInitOnDeviceResetALTE\
    RA InitOnDeviceResetINTELInitializationModeQualifierUncachedINTELCachedINTELStreamingINTELInvali\
    dateAfterReadINTELConstCachedINTELLoadCacheControlWriteThroughINTELWriteBackINTELStoreCacheContr\
    olAutoINTELNamedMaximumNumberOfRegistersMatrixASignedComponentsINTELMatrixBSignedComponentsINTEL\
    MatrixCBFloat16INTELMatrixResultBFloat16INTELMatrixAPackedInt8INTELMatrixBPackedInt8INTELMatrixA\
    PackedInt4INTELMatrixBPackedInt4INTELMatrixATF32INTELMatrixBTF32INTELMatrixAPackedFloat16INTELMa\
    trixBPackedFloat16INTELMatrixAPackedBFloat16INTELMatrixBPackedBFloat16INTELMatrixMultiplyAccumul\
    ateOperandsBFloat16KHRFloat8E4M3EXTFloat8E5M2EXTFPEncodingRowMajorNVColumnMajorNVInferencingOpti\
    malNVTrainingOptimalNVCooperativeVectorMatrixLayoutFloat16NVFloat32NVFloat64NVSignedInt8NVSigned\
    Int16NVSignedInt32NVSignedInt64NVUnsignedInt8NVUnsignedInt16NVUnsignedInt32NVUnsignedInt64NVSign\
    edInt8PackedNVUnsignedInt8PackedNVFloatE4M3NVFloatE5M2NVComponentTypeIdResultTypeIdResultIdMemor\
    ySemanticsIdScopeIdRefLiteralIntegerLiteralStringLiteralFloatLiteralContextDependentNumberLitera\
    lExtInstIntegerLiteralSpecConstantOpIntegerPairLiteralIntegerIdRefPairIdRefLiteralIntegerPairIdR\
    efIdRefNoneARMNontemporalARMOutOfBoundsValueARMMakeElementAvailableARMMakeElementVisibleARMNonPr\
    ivateElementARMTensorOperandsacosacoshacospiasinasinhasinpiatanatan2atanhatanpiatan2picbrtceilco\
    pysigncoscoshcospierfcerfexpexp2exp10expm1fabsfdimfloorfmafmaxfminfmodfractfrexphypotilogbldexpl\
    gammalgamma_rloglog2log10log1plogbmadmaxmagminmagmodfnannextafterpowpownpowrremainderremquorintr\
    ootnroundrsqrtsinsincossinhsinpisqrttantanhtanpitgammatrunchalf_coshalf_dividehalf_exphalf_exp2h\
    alf_exp10half_loghalf_log2half_log10half_powrhalf_reciphalf_rsqrthalf_sinhalf_sqrthalf_tannative\
    _cosnative_dividenative_expnative_exp2native_exp10native_lognative_log2native_log10native_powrna\
    tive_recipnative_rsqrtnative_sinnative_sqrtnative_tanfclampdegreesfmax_commonfmin_commonmixradia\
    nsstepsmoothstepsigncrossdistancelengthnormalizefast_distancefast_lengthfast_normalizes_abss_abs\
    _diffs_add_satu_add_sats_haddu_hadds_rhaddu_rhadds_clampu_clampclzctzs_mad_hiu_mad_sats_mad_sats\
    _maxu_maxs_minu_mins_mul_hirotates_sub_satu_sub_satu_upsamples_upsamplepopcounts_mad24u_mad24s_m\
    ul24u_mul24vloadnvstorenvload_halfvload_halfnvstore_halfvstore_half_rvstore_halfnvstore_halfn_rv\
    loada_halfnvstorea_halfnvstorea_halfn_rshuffleshuffle2printfprefetchbitselectselectu_absu_abs_di\
    ffu_mul_hiu_mad_hiOpenCL.stdRoundRoundEvenTruncFAbsSAbsFSignSSignFloorCeilFractRadiansDegreesSin\
    CosTanAsinAcosAtanSinhCoshTanhAsinhAcoshAtanhAtan2PowExpLogExp2Log2SqrtInverseSqrtDeterminantMat\
    rixInverseModfModfStructFMinUMinSMinFMaxUMaxSMaxFClampUClampSClampFMixIMixStepSmoothStepFmaFrexp\
    FrexpStructLdexpPackSnorm4x8PackUnorm4x8PackSnorm2x16PackUnorm2x16PackHalf2x16PackDouble2x32Unpa\
    ckSnorm2x16UnpackUnorm2x16UnpackHalf2x16UnpackSnorm4x8UnpackUnorm4x8UnpackDouble2x32LengthDistan\
    ceCrossNormalizeFaceForwardReflectRefractFindILsbFindSMsbFindUMsbInterpolateAtCentroidInterpolat\
    eAtSampleInterpolateAtOffsetNMinNMaxNClampGLSL.std.450DebugPrintfNonSemantic.DebugPrintfDebugBre\
    akNonSemantic.DebugBreakFlagIsProtectedFlagIsPrivateFlagIsPublicFlagIsLocalFlagIsDefinitionFlagF\
    wdDeclFlagArtificialFlagExplicitFlagPrototypedFlagObjectPointerFlagStaticMemberFlagIndirectVaria\
    bleFlagLValueReferenceFlagRValueReferenceFlagIsOptimizedLegacyDebugInfoFlagsUnspecifiedAddressBo\
    oleanSignedSignedCharUnsignedUnsignedCharLegacyDebugBaseTypeAttributeEncodingClassStructureUnion\
    LegacyDebugCompositeTypeConstTypeVolatileTypeRestrictTypeLegacyDebugTypeQualifierDerefPlusMinusP\
    lusUconstBitPieceSwapXderefStackValueConstuLegacyDebugOperationDebugInfoNoneDebugCompilationUnit\
    DebugTypeBasicDebugTypePointerDebugTypeQualifierDebugTypeArrayDebugTypeVectorDebugTypedefDebugTy\
    peFunctionDebugTypeEnumDebugTypeCompositeDebugTypeMemberDebugTypeInheritanceDebugTypePtrToMember\
    DebugTypeTemplateDebugTypeTemplateParameterDebugTypeTemplateTemplateParameterDebugTypeTemplatePa\
    rameterPackDebugGlobalVariableDebugFunctionDeclarationDebugFunctionDebugLexicalBlockDebugLexical\
    BlockDiscriminatorDebugScopeDebugNoScopeDebugInlinedAtDebugLocalVariableDebugInlinedVariableDebu\
    gDeclareDebugValueDebugOperationDebugExpressionDebugMacroDefDebugMacroUndefDebugInfoFlagIsEnumCl\
    assFlagTypePassByValueFlagTypePassByReferenceOpenClDebugInfoFlagsOpenClDebugBaseTypeAttributeEnc\
    odingOpenClDebugCompositeTypeAtomicTypeOpenClDebugTypeQualifierOpenClDebugOperationImportedModul\
    eImportedDeclarationOpenClDebugImportedEntityDebugImportedEntityDebugSourceDebugModuleINTELOpenC\
    L.DebugInfo.100FlagUnknownPhysicalLayoutShaderDebugInfoFlagsIdentifierPossibleDuplicatesShaderBu\
    ildIdentifierFlagsShaderDebugBaseTypeAttributeEncodingShaderDebugCompositeTypeShaderDebugTypeQua\
    lifierShaderDebugOperationShaderDebugImportedEntityDebugFunctionDefinitionDebugSourceContinuedDe\
    bugLineDebugNoLineDebugBuildIdentifierDebugStoragePathDebugEntryPointDebugTypeMatrixNonSemantic.\
    Shader.DebugInfo.100MayUsePrintfKernelPropertyFlagsArgumentInfoArgumentStorageBufferArgumentUnif\
    ormArgumentPodStorageBufferArgumentPodUniformArgumentPodPushConstantArgumentSampledImageArgument\
    StorageImageArgumentSamplerArgumentWorkgroupSpecConstantWorkgroupSizeSpecConstantGlobalOffsetSpe\
    cConstantWorkDimPushConstantGlobalOffsetPushConstantEnqueuedLocalSizePushConstantGlobalSizePushC\
    onstantRegionOffsetPushConstantNumWorkgroupsPushConstantRegionGroupOffsetConstantDataStorageBuff\
    erConstantDataUniformPropertyRequiredWorkgroupSizeSpecConstantSubgroupMaxSizeArgumentPointerPush\
    ConstantArgumentPointerUniformProgramScopeVariablesStorageBufferProgramScopeVariablePointerReloc\
    ationImageArgumentInfoChannelOrderPushConstantImageArgumentInfoChannelDataTypePushConstantImageA\
    rgumentInfoChannelOrderUniformImageArgumentInfoChannelDataTypeUniformArgumentStorageTexelBufferA\
    rgumentUniformTexelBufferConstantDataPointerPushConstantProgramScopeVariablePointerPushConstantP\
    rintfInfoPrintfBufferStorageBufferPrintfBufferPointerPushConstantNormalizedSamplerMaskPushConsta\
    ntWorkgroupVariableSizeNonSemantic.ClspvReflection.ConfigurationStartCounterStopCounterPushConst\
    antsSpecializationMapEntryDescriptorSetBufferDescriptorSetImageDescriptorSetSamplerNonSemantic.V\
    kspReflection.CubeFaceIndexAMDSPV_AMD_gcn_shaderCubeFaceCoordAMDTimeAMDSwizzleInvocationsAMDSwiz\
    zleInvocationsMaskedAMDWriteInvocationAMDMbcntAMDInterpolateAtVertexAMDFMin3AMDSPV_AMD_shader_tr\
    inary_minmaxUMin3AMDSMin3AMDFMax3AMDUMax3AMDSMax3AMDFMid3AMDUMid3AMDSMid3AMDMIN_SADMIN_SAD_COSTR\
    AW_SADArm.MotionEngine.100ARGMAXAVG_POOL2DCONV2DCONV3DDEPTHWISE_CONV2DFFT2DMATMULMAX_POOL2DRFFT2\
    DTRANSPOSE_CONV2DCLAMPERFSIGMOIDTANHADDARITHMETIC_RIGHT_SHIFTBITWISE_ANDBITWISE_ORBITWISE_XORINT\
    DIVLOGICAL_ANDLOGICAL_LEFT_SHIFTLOGICAL_RIGHT_SHIFTLOGICAL_ORLOGICAL_XORMAXIMUMMINIMUMMULPOWSUBT\
    ABLEABSBITWISE_NOTCEILCLZCOSEXPFLOORLOGLOGICAL_NOTNEGATERECIPROCALRSQRTSINSELECTEQUALGREATERGREA\
    TER_EQUALREDUCE_ALLREDUCE_ANYREDUCE_MAXREDUCE_MINREDUCE_PRODUCTREDUCE_SUMCONCATPADRESHAPEREVERSE\
    SLICETILETRANSPOSEGATHERSCATTERRESIZECASTRESCALETOSA.001000.1";
