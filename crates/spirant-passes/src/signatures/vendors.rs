//! The [signatures](super) of the instructions that extensions add, by name.

fn numbers(name: &str) -> Option<&'static str> {
    Some(match name {
        "GroupAll" | "GroupAny" => "bb",
        "GroupBroadcast" => "TTj",
        "GroupIAdd" | "GroupUMin" | "GroupSMin" | "GroupUMax" | "GroupSMax" | "GroupIMul" => "II",
        "GroupBitwiseAnd" | "GroupBitwiseOr" | "GroupBitwiseXor" => "II",
        "GroupFAdd" | "GroupFMin" | "GroupFMax" | "GroupFMul" => "FF",
        "GroupLogicalAnd" | "GroupLogicalOr" | "GroupLogicalXor" => "LL",
        "GroupNonUniformPartition" => "BT",
        "SubgroupShuffle" | "SubgroupShuffleXor" => "TTw",
        "SubgroupShuffleUp" | "SubgroupShuffleDown" | "WriteInvocation" => "TTTw",
        "SwizzleInvocations" => "TTB",
        "SwizzleInvocationsMasked" => "TTj",
        "Mbcnt" => "wk",
        "Time" => "k",
        "CubeFaceIndex" => "x3",
        "CubeFaceCoord" => "23",
        "Fma" | "FMin3" | "FMax3" | "FMid3" => "FFFF",
        "UMin3" | "UMax3" | "UMid3" | "SMin3" | "SMax3" | "SMid3" => "IIII",
        "UCountLeadingZeros" | "UCountTrailingZeros" => "II",
        "AbsISub" | "AbsUSub" | "IAddSat" | "UAddSat" | "ISubSat" | "USubSat" => "III",
        "IAverage" | "UAverage" | "IAverageRounded" | "UAverageRounded" => "III",
        "IMul32x16" | "UMul32x16" => "nnn",
        "BitwiseFunction" => "IIIIw",
        "ArithmeticFence" => "FF",
        "RoundFToTF32" => "yy",
        "ConvertFToBF16" => "Hy",
        "ConvertBF16ToF" => "yH",
        "AssumeTrue" => "vb",
        "Expect" => "TTT",
        "FPGAReg" => "AA",
        "SubgroupMatrixMultiplyAccumulate" => "TwttT",
        "ArbitraryFloatGT" | "ArbitraryFloatGE" | "ArbitraryFloatEQ" => "bkk",
        "ArbitraryFloatLT" | "ArbitraryFloatLE" => "bkk",
        _ if name.starts_with("ArbitraryFloat") || name.starts_with("Fixed") => "kkk",
        _ => return None,
    })
}

fn memory(name: &str) -> Option<&'static str> {
    Some(match name {
        "SizeOf" | "GenericPtrMemSemantics" => "wr",
        "VariableLengthArray" => "rk",
        "SaveMemory" => "r",
        "RestoreMemory" => "vr",
        "SubgroupBlockRead" => "tr",
        "SubgroupBlockWrite" => "vrt",
        "SubgroupBlockPrefetch" | "UntypedPrefetch" => "vrkwww",
        "Subgroup2DBlockLoad" | "Subgroup2DBlockLoadTransform" => "vwwwwrkkkur",
        "Subgroup2DBlockLoadTranspose" => "vwwwwrkkkur",
        "Subgroup2DBlockPrefetch" => "vwwwwrkkku",
        "Subgroup2DBlockStore" => "vwwwwrrkkku",
        "SubgroupImageBlockRead" | "SubgroupImageMediaBlockRead" => "tguww",
        "SubgroupImageBlockWrite" => "vgut",
        "SubgroupImageMediaBlockWrite" => "vguwwt",
        "ConvertHandleToImage" => "gk",
        "ConvertHandleToSampler" => "sk",
        "ConvertHandleToSampledImage" => "Sk",
        "FragmentMaskFetch" => "wgj",
        "FragmentFetch" => "qgjw",
        "DepthAttachmentRead" => "xw",
        "StencilAttachmentRead" => "ww",
        _ => return None,
    })
}

fn rays(name: &str) -> Option<&'static str> {
    Some(match name {
        "Trace" => "vawwwww3x3xw",
        "TraceMotion" => "vawwwww3x3xxw",
        "TraceRayMotion" => "vawwwww3x3xxr",
        "ExecuteCallable" | "ReorderThreadWithHint" | "WritePackedPrimitiveIndices4x8" => "vww",
        "ReorderThreadWithHitObject" => "vrww",
        "FetchMicroTriangleVertexPosition" => "3awwwu",
        "FetchMicroTriangleVertexBarycentric" => "2awwwu",
        "RayQueryIsSphereHit" | "RayQueryIsLSSHit" => "brw",
        "RayQueryGetIntersectionClusterId" => "wrw",
        "RayQueryGetIntersectionSpherePosition" => "3rw",
        "RayQueryGetIntersectionSphereRadius" | "RayQueryGetIntersectionLSSHitValue" => "xrw",
        _ => return None,
    })
}

/// Both extensions have these, but the later one records a miss with its ray's flags.
fn hit_objects(name: &str, has_flags: bool) -> Option<&'static str> {
    Some(match name.strip_prefix("HitObject")? {
        "RecordEmpty" => "vr",
        "RecordMiss" if has_flags => "vrww3x3x",
        "RecordMiss" => "vrw3x3x",
        "RecordMissMotion" if has_flags => "vrww3x3xx",
        "RecordMissMotion" => "vrw3x3xx",
        "RecordHit" => "vrawwwwww3x3xr",
        "RecordHitMotion" => "vrawwwwww3x3xxr",
        "RecordHitWithIndex" => "vrawwwww3x3xr",
        "RecordHitWithIndexMotion" => "vrawwwww3x3xxr",
        "TraceRay" | "TraceReorderExecute" => "vrawwwww3x3xrww",
        "TraceRayMotion" | "TraceMotionReorderExecute" => "vrawwwww3x3xxrww",
        "ExecuteShader" | "ReorderExecuteShader" | "GetAttributes" => "vrrww",
        "SetShaderBindingTableRecordIndex" => "vrw",
        "IsEmpty" | "IsHit" | "IsMiss" | "IsSphereHit" | "IsLSSHit" => "br",
        "GetRayTMin" | "GetRayTMax" | "GetCurrentTime" | "GetSphereRadius" => "xr",
        "GetWorldRayOrigin" | "GetWorldRayDirection" | "GetSpherePosition" => "3r",
        "GetObjectRayOrigin" | "GetObjectRayDirection" => "3r",
        "GetObjectToWorld" | "GetWorldToObject" => "mr",
        "GetInstanceId" | "GetInstanceCustomIndex" | "GetGeometryIndex" | "GetClusterId" => "wr",
        "GetPrimitiveIndex" | "GetHitKind" | "GetRayFlags" => "wr",
        "GetShaderBindingTableRecordIndex" => "wr",
        "GetShaderRecordBufferHandle" => "ur",
        _ => return None,
    })
}

/// A signature may have letters to spare, for its like that take more operands.
pub fn find(name: &str) -> Option<&'static str> {
    let vendors = ["NonUniformAMD", "AMD", "ALTERA", "EXT", "INTEL", "KHR", "NV"];
    let stem = vendors.iter().find_map(|vendor| name.strip_suffix(vendor)).unwrap_or(name);
    let found = [numbers, memory, rays].iter().find_map(|table| table(stem));
    found.or_else(|| hit_objects(stem, name.ends_with("EXT")))
}
