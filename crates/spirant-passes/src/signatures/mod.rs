//! The types that instructions take and give, of which the grammar says nothing.
//!
//! A signature has a letter for the result, `v` if there is none, and one for each id that is no
//! scope or memory semantics. Within one instruction, capitals are tied to one scalar or vector:
//!
//! | Letter | Type |
//! |---|---|
//! | `T`, `F`, `I`, `L` | that type, whose lanes are anything, floats, integers or booleans |
//! | `E`, `P`, `R` | its lane, a pair of it, a pointer to it |
//! | `l`, `f`, `i`, `n` | as many booleans, floats, integers or words |
//! | `y`, `H` | as many `f32`s or 16-bit integers |
//! | `M`, `C`, `W` | a matrix with it as column, a row of that, and its transpose |
//! | `Q`, `X`, `Y` | a square matrix of it, a matrix to multiply `M` by, and the product |
//! | `A`, `p` | any one type, and a pointer to it |
//! | `b`, `w`, `k`, `x`, `h` | a boolean, a word, any integer, an `f32`, any scalar |
//! | `2`, `3`, `4`, `u`, `B` | vectors of 2, 3 or 4 `f32`s, and of 2 or 4 words |
//! | `c`, `j`, `t`, `q`, `z` | any floats, integers or numbers, four numbers, a sparse texel |
//! | `g`, `s`, `S`, `a` | an image, a sampler, both, an acceleration structure |
//! | `r`, `G`, `m`, `?` | any pointer, one to an image, a 4 by 3 matrix, anything |

pub mod types;
mod vendors;

use spirant_grammar::Entry;
use spirant_ir::{Compound, Module, Type};
use spirv::{ImageOperands, Op};

use self::types::{ANY, BOOL, FLOAT, INT, Node, Ty, Types};

fn arithmetic(op: Op) -> Option<&'static str> {
    use Op::*;
    Some(match op {
        SNegate | Not | BitReverse => "II",
        IAdd | ISub | IMul | UDiv | SDiv | UMod | SRem | SMod => "III",
        BitwiseAnd | BitwiseOr | BitwiseXor => "III",
        ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic => "IIi",
        IAddCarry | ISubBorrow | UMulExtended | SMulExtended => "PII",
        BitCount | UConvert | SConvert => "iI",
        BitFieldSExtract | BitFieldUExtract => "IIkk",
        BitFieldInsert => "IIIkk",
        SDot | UDot | SUDot => "kII",
        SDotAccSat | UDotAccSat | SUDotAccSat => "AIIA",
        FNegate | QuantizeToF16 => "FF",
        DPdx | DPdy | Fwidth | DPdxFine | DPdyFine | FwidthFine => "FF",
        DPdxCoarse | DPdyCoarse | FwidthCoarse => "FF",
        FAdd | FSub | FMul | FDiv | FRem | FMod => "FFF",
        VectorTimesScalar => "FFE",
        Dot => "EFF",
        MatrixTimesScalar => "MME",
        MatrixTimesVector => "FMC",
        VectorTimesMatrix => "CFM",
        MatrixTimesMatrix => "YMX",
        OuterProduct => "MFC",
        Transpose => "WM",
        ConvertFToU | ConvertFToS => "iF",
        ConvertUToF | ConvertSToF => "fI",
        FConvert => "fF",
        IsNan | IsInf => "lF",
        Any | All => "bL",
        LogicalNot => "LL",
        LogicalEqual | LogicalNotEqual | LogicalOr | LogicalAnd => "LLL",
        _ if (IEqual as u32..=SLessThanEqual as u32).contains(&(op as u32)) => "lII",
        _ if (FOrdEqual as u32..=FUnordGreaterThanEqual as u32).contains(&(op as u32)) => "lFF",
        _ => return None,
    })
}

fn memory_and_control(op: Op) -> Option<&'static str> {
    use Op::*;
    Some(match op {
        Undef | ConstantNull => "A",
        Constant | SpecConstant => "h",
        ConstantTrue | ConstantFalse | SpecConstantTrue | SpecConstantFalse => "b",
        CopyObject | CopyLogical => "AA",
        Select => "A?AA",
        Bitcast => "??",
        VectorExtractDynamic => "ETk",
        VectorInsertDynamic => "TTEk",
        Variable => "pA",
        Load => "Ap",
        Store => "vpA",
        CopyMemory => "vpp",
        PtrEqual | PtrNotEqual => "bpp",
        AtomicLoad => "TR",
        AtomicStore => "vRT",
        AtomicExchange => "TRT",
        AtomicIIncrement | AtomicIDecrement => "IR",
        AtomicCompareExchange | AtomicCompareExchangeWeak => "IRII",
        AtomicIAdd | AtomicISub | AtomicSMin | AtomicUMin | AtomicSMax | AtomicUMax => "IRI",
        AtomicAnd | AtomicOr | AtomicXor => "IRI",
        AtomicFAddEXT | AtomicFMinEXT | AtomicFMaxEXT => "FRF",
        BranchConditional => "vb",
        Switch => "vk",
        _ => return None,
    })
}

fn groups(op: Op) -> Option<&'static str> {
    use Op::*;
    Some(match op {
        IsHelperInvocationEXT => "b",
        GroupNonUniformQuadAllKHR | GroupNonUniformQuadAnyKHR => "bb",
        SubgroupAllKHR | SubgroupAnyKHR | SubgroupAllEqualKHR => "bb",
        SubgroupFirstInvocationKHR => "TT",
        SubgroupBallotKHR => "Bb",
        SubgroupReadInvocationKHR => "TTw",
        ReadClockKHR => "j",
        _ => return spirant_spirv::subgroup_signature(op),
    })
}

fn images(op: Op) -> Option<&'static str> {
    use Op::*;
    Some(match op {
        SampledImage => "Sgs",
        Image => "gS",
        ImageSampleImplicitLod | ImageSampleExplicitLod => "qSc",
        ImageSampleProjImplicitLod | ImageSampleProjExplicitLod => "qSc",
        ImageSampleDrefImplicitLod | ImageSampleDrefExplicitLod => "xScx",
        ImageSampleProjDrefImplicitLod | ImageSampleProjDrefExplicitLod => "xScx",
        ImageFetch | ImageRead => "qgj",
        ImageGather => "qScw",
        ImageDrefGather => "qScx",
        ImageWrite => "vgjt",
        ImageQuerySizeLod => "jgw",
        ImageQuerySize => "jg",
        ImageQueryLod => "2Sc",
        ImageQueryLevels | ImageQuerySamples => "wg",
        ImageTexelPointer => "rGjw",
        ImageSparseSampleImplicitLod | ImageSparseSampleExplicitLod => "zSc",
        ImageSparseFetch | ImageSparseRead => "zgj",
        ImageSparseGather => "zScw",
        ImageSparseDrefGather
        | ImageSparseSampleDrefImplicitLod
        | ImageSparseSampleDrefExplicitLod => "?Scx",
        ImageSparseTexelsResident => "bw",
        _ => return None,
    })
}

fn stages(op: Op) -> Option<&'static str> {
    use Op::*;
    Some(match op {
        EmitStreamVertex | EndStreamPrimitive => "vw",
        SetMeshOutputsEXT => "vww",
        EmitMeshTasksEXT => "vwwwr",
        TraceRayKHR => "vawwwww3x3xr",
        ExecuteCallableKHR => "vwr",
        ReportIntersectionKHR => "bxw",
        RayQueryInitializeKHR => "vraww3x3x",
        RayQueryTerminateKHR | RayQueryConfirmIntersectionKHR => "vr",
        RayQueryGenerateIntersectionKHR => "vrx",
        RayQueryProceedKHR | RayQueryGetIntersectionCandidateAABBOpaqueKHR => "br",
        RayQueryGetIntersectionFrontFaceKHR => "brw",
        RayQueryGetRayTMinKHR | RayQueryGetIntersectionTKHR => "xrw",
        RayQueryGetRayFlagsKHR
        | RayQueryGetIntersectionTypeKHR
        | RayQueryGetIntersectionInstanceCustomIndexKHR
        | RayQueryGetIntersectionInstanceIdKHR
        | RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
        | RayQueryGetIntersectionGeometryIndexKHR
        | RayQueryGetIntersectionPrimitiveIndexKHR => "wrw",
        RayQueryGetIntersectionBarycentricsKHR => "2rw",
        RayQueryGetWorldRayDirectionKHR
        | RayQueryGetWorldRayOriginKHR
        | RayQueryGetIntersectionObjectRayDirectionKHR
        | RayQueryGetIntersectionObjectRayOriginKHR => "3rw",
        RayQueryGetIntersectionObjectToWorldKHR | RayQueryGetIntersectionWorldToObjectKHR => "mrw",
        _ => return None,
    })
}

/// The signature of an instruction of `GLSL.std.450`.
pub fn glsl(name: &str) -> &'static str {
    match name {
        "SAbs" | "SSign" | "FindILsb" | "FindSMsb" | "FindUMsb" => "II",
        "UMin" | "SMin" | "UMax" | "SMax" => "III",
        "UClamp" | "SClamp" | "IMix" => "IIII",
        "Atan2" | "Pow" | "FMin" | "FMax" | "NMin" | "NMax" | "Step" | "Reflect" | "Cross" => "FFF",
        "FClamp" | "NClamp" | "FMix" | "SmoothStep" | "Fma" | "FaceForward" => "FFFF",
        "Refract" => "FFFE",
        "Length" => "EF",
        "Distance" => "EFF",
        "Determinant" => "EQ",
        "MatrixInverse" => "QQ",
        "Modf" => "FFR",
        "ModfStruct" => "PF",
        "Frexp" => "FFN",
        "FrexpStruct" => "ZF",
        "Ldexp" => "FFn",
        "PackSnorm4x8" | "PackUnorm4x8" => "w4",
        "PackSnorm2x16" | "PackUnorm2x16" | "PackHalf2x16" => "w2",
        "UnpackSnorm4x8" | "UnpackUnorm4x8" => "4w",
        "UnpackSnorm2x16" | "UnpackUnorm2x16" | "UnpackHalf2x16" => "2w",
        "PackDouble2x32" => "du",
        "UnpackDouble2x32" => "ud",
        "InterpolateAtCentroid" => "FR",
        "InterpolateAtSample" => "FRw",
        "InterpolateAtOffset" => "FR2",
        _ => "FF",
    }
}

/// The letters for the ids that follow a mask of image operands.
pub fn image_operands(op: Op, mask: u32) -> impl Iterator<Item = char> {
    let level = if images(op).is_some_and(|it| it.contains('S')) { "x" } else { "w" };
    let all = [
        (ImageOperands::BIAS, "x"),
        (ImageOperands::LOD, level),
        (ImageOperands::GRAD, "cc"),
        (ImageOperands::CONST_OFFSET, "j"),
        (ImageOperands::OFFSET, "j"),
        (ImageOperands::CONST_OFFSETS, "?"),
        (ImageOperands::SAMPLE, "w"),
        (ImageOperands::MIN_LOD, "x"),
    ];
    all.into_iter().filter(move |it| it.0.bits() & mask != 0).flat_map(|it| it.1.chars())
}

/// An instruction's signature, if it has one.
pub fn of(op: Op, entry: &Entry) -> Option<&'static str> {
    let tables = [arithmetic, memory_and_control, groups, images, stages];
    tables.iter().find_map(|table| table(op)).or_else(|| vendors::find(entry.name()))
}

/// Whether an instruction has a form with these types: that of its result, then those of its ids
/// that are no scope or semantics. There is no answer if it has no signature.
pub fn accepts(module: &Module, op: Op, entry: &Entry, given: &[Type]) -> Option<bool> {
    let (signature, mut types) = (of(op, entry)?, Types::default());
    let instance = Instance::new(&mut types, signature);
    Some(signature.chars().zip(given).all(|(letter, &ty)| {
        let found = match module.compound(ty) {
            Some(Compound::Spirv(note)) if "gsS".contains(letter) => {
                types.add(Node::Handle(note.op))
            }
            _ => types.known(ty),
        };
        let wanted = instance.ty(&mut types, letter);
        types.unify(found, wanted)
    }))
}

/// The types that the letters of one instruction share.
pub struct Instance {
    lane: Ty,
    count: Ty,
    columns: Ty,
    other_columns: Ty,
    any: Ty,
}

impl Instance {
    pub fn new(types: &mut Types, signature: &str) -> Self {
        let kinds = match () {
            () if signature.contains(['F', 'M', 'Q']) => FLOAT,
            () if signature.contains('I') => INT,
            () if signature.contains('L') => BOOL,
            () => ANY,
        };
        let [count, columns, other_columns, any] = [(); 4].map(|()| types.add(Node::Free));
        Self { lane: types.add(Node::Lanes(kinds)), count, columns, other_columns, any }
    }

    /// The type for a letter. Besides those in the table, `d` is an `f64`, `N` a pointer to `n`,
    /// and `Z` a struct of `F` and `n`.
    pub fn ty(&self, types: &mut Types, letter: char) -> Ty {
        let Self { lane, count, columns, other_columns, any } = *self;
        let mut of = |letter| self.ty(types, letter);
        let node = match letter {
            'T' | 'F' | 'I' | 'L' => Node::Numbers(lane, count),
            'C' => Node::Numbers(lane, columns),
            'E' => Node::Numbers(lane, types.add(Node::Count(1))),
            'l' => Node::Numbers(types.add(Node::Lane(Type::BOOL)), count),
            'n' => Node::Numbers(types.add(Node::Lane(Type::I32)), count),
            'y' => Node::Numbers(types.add(Node::Lane(Type::F32)), count),
            'H' => Node::Numbers(types.add(Node::Lane(Type::I16)), count),
            'f' => Node::Numbers(types.add(Node::Lanes(FLOAT)), count),
            'i' => Node::Numbers(types.add(Node::Lanes(INT)), count),
            'P' => Node::Struct(vec![of('T'); 2]),
            'Z' => Node::Struct(vec![of('T'), of('n')]),
            'z' => Node::Struct(vec![of('w'), of('q')]),
            'M' => Node::Matrix(of('T'), columns),
            'Q' => Node::Matrix(of('T'), count),
            'W' => Node::Matrix(of('C'), count),
            'X' => Node::Matrix(of('C'), other_columns),
            'Y' => Node::Matrix(of('T'), other_columns),
            'm' => Node::Matrix(of('3'), types.add(Node::Count(4))),
            'R' => Node::Pointer(of('T')),
            'N' => Node::Pointer(of('n')),
            'G' => Node::Pointer(of('g')),
            'r' => Node::Pointer(of('?')),
            'p' => Node::Pointer(any),
            'A' => return any,
            'g' => Node::Handle(Op::TypeImage),
            's' => Node::Handle(Op::TypeSampler),
            'S' => Node::Handle(Op::TypeSampledImage),
            'a' => Node::Handle(Op::TypeAccelerationStructureKHR),
            'v' => Node::Opaque(Type::VOID),
            '?' => Node::Free,
            _ => return plain(types, letter),
        };
        types.add(node)
    }
}

/// A scalar or vector that is tied to no other.
fn plain(types: &mut Types, letter: char) -> Ty {
    let (lane, count) = match letter {
        'b' => (Node::Lane(Type::BOOL), Some(1)),
        'w' => (Node::Lane(Type::I32), Some(1)),
        'u' => (Node::Lane(Type::I32), Some(2)),
        'B' => (Node::Lane(Type::I32), Some(4)),
        'x' => (Node::Lane(Type::F32), Some(1)),
        'd' => (Node::Lane(Type::F64), Some(1)),
        '2'..='4' => (Node::Lane(Type::F32), letter.to_digit(10)),
        'k' => (Node::Lanes(INT), Some(1)),
        'h' => (Node::Lanes(INT | FLOAT), Some(1)),
        'q' => (Node::Lanes(INT | FLOAT), Some(4)),
        'c' => (Node::Lane(Type::F32), None),
        'j' => (Node::Lanes(INT), None),
        _ => (Node::Lanes(INT | FLOAT), None),
    };
    types.numbers(lane, count)
}

#[cfg(test)]
mod tests {
    use spirant_grammar::Kind;

    use super::*;

    #[test]
    fn a_signature_has_a_letter_for_the_result_and_for_each_id() {
        let mut checked = 0;
        for entry in spirant_grammar::instructions().entries() {
            let Some(signature) = vendors::find(entry.name()) else { continue };
            let ids = entry.inputs().iter().filter(|input| input.kind == Kind::IdRef).count();
            assert!(signature.len() > ids, "{entry:?} has {ids} ids");
            assert_eq!(signature.starts_with('v'), !entry.has_result(), "{entry:?}");
            checked += 1;
        }
        assert!(checked > 150);
    }
}
