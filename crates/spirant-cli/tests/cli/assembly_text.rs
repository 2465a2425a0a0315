//! SPIR-V assembly in LLVM's text, which needs no rustc: the arithmetic, and each error.

use spirant::Options;

use crate::harness::{Folder, words_of};

const PRELUDE: &str = "%u = OpTypeInt 32 0
%f = OpTypeFloat 32
%b = OpTypeBool
%v = OpTypeVector %f 2
%glsl = OpExtInstImport \\22GLSL.std.450\\22
%one = OpConstant %u 1
%x = OpConstant %f 1.5
%xx = OpConstantComposite %v %x %x
%yes = OpConstantTrue %b";

/// The lines of a case, which are written with ` / ` between them.
fn template(case: &str) -> String {
    format!("{PRELUDE}\n{}", case.replace(" / ", "\n").replace('"', "\\22"))
}

/// Each gives `$0` from `$1`, which is -7, `$2`, 3, and the floats `$3`, -7.5, and `$4`, 2.
const INTEGERS: &[(&str, i32)] = &[
    ("$0 = OpSNegate _ $1", 7),
    ("$0 = OpISub _ $2 $1", 10),
    ("$0 = OpSDiv _ $1 $2", -2),
    ("$0 = OpUDiv _ $1 $2", 0x5555_5553),
    ("$0 = OpSRem _ $1 $2", -1),
    ("$0 = OpSMod _ $1 $2", 2),
    ("$0 = OpUMod _ $2 $1", 3),
    ("$0 = OpShiftLeftLogical _ $1 $2", -56),
    ("$0 = OpShiftRightLogical _ $1 $2", 0x1fff_ffff),
    ("$0 = OpShiftRightArithmetic _ $1 $2", -1),
    ("%a = OpBitwiseAnd _ $1 $2 / %o = OpBitwiseOr _ $1 $2 / $0 = OpBitwiseXor _ %a %o", -6),
    ("$0 = OpBitCount _ $1", 30),
    ("$0 = OpBitReverse _ $2", 3 << 30),
    ("$0 = OpBitFieldUExtract _ $1 %one $2", 4),
    ("$0 = OpBitFieldSExtract _ $1 %one $2", -4),
    ("$0 = OpBitFieldInsert _ $2 $1 $2 $2", 11),
    ("%none = OpConstantNull %u / $0 = OpBitFieldUExtract _ $1 $2 %none", 0),
    ("%s = OpIAddCarry _ $1 $1 / $0 = OpCompositeExtract _ %s 1", 1),
    ("%s = OpISubBorrow _ $1 $2 / $0 = OpCompositeExtract _ %s 1", 0),
    ("%s = OpSMulExtended _ $1 $2 / $0 = OpCompositeExtract _ %s 1", -1),
    ("%byte = OpTypeInt 8 1 / %n = OpUConvert %byte $1 / $0 = OpUConvert _ %n", 249),
    ("%byte = OpTypeInt 8 1 / %n = OpUConvert %byte $1 / $0 = OpSConvert _ %n", -7),
    ("$0 = OpConvertFToS _ $3", -7),
    ("$0 = OpBitcast _ $4", 0x4000_0000),
    ("%c = OpSLessThan _ $1 $2 / $0 = OpSelect _ %c $1 $2", -7),
    ("%c = OpULessThanEqual _ $1 $2 / %n = OpLogicalNot _ %c / $0 = OpSelect _ %n $1 $2", -7),
    ("%c = OpFUnordGreaterThan _ $3 $4 / $0 = OpSelect _ %c $1 $2", 3),
    (
        "%w = OpCompositeInsert _ $3 %xx 1 / %c = OpFOrdEqual _ %w %xx / %a = OpAny _ %c / $0 = OpSelect _ %a $1 $2",
        -7,
    ),
    (
        "%w = OpCompositeInsert _ $3 %xx 1 / %c = OpFOrdEqual _ %w %xx / %a = OpAll _ %c / $0 = OpSelect _ %a $1 $2",
        3,
    ),
    ("$0 = OpExtInst _ %glsl SClamp $1 %one $2", 1),
    ("$0 = OpExtInst _ %glsl UMin $1 $2", 3),
    ("$0 = OpExtInst _ %glsl SAbs $1", 7),
    ("%k = OpSpecConstant %u 9 / OpDecorate %k SpecId 40 / $0 = OpIAdd _ %k $2", 12),
    (
        "%p = OpTypePointer Private %u / %c = OpVariable %p Private / OpAtomicStore %c Device None $2 \
         / %old = OpAtomicCompareExchange _ %c Device None None $1 $2 \
         / %less = OpAtomicIDecrement _ %c Device None / $0 = OpAtomicLoad _ %c Device Acquire",
        -8,
    ),
];

const FLOATS: &[(&str, f32)] = &[
    ("$0 = OpFRem _ $3 $4", -1.5),
    ("$0 = OpFMod _ $3 $4", 0.5),
    ("%d = OpFSub _ $3 $4 / $0 = OpFDiv _ %d $4", -4.75),
    ("$0 = OpConvertSToF _ $1", -7.0),
    ("%half = OpTypeFloat 16 / %h = OpFConvert %half $3 / $0 = OpFConvert _ %h", -7.5),
    (
        "%w = OpVectorInsertDynamic _ %xx $3 %one / %s = OpVectorTimesScalar _ %w $4 / $0 = OpVectorExtractDynamic _ %s %one",
        -15.0,
    ),
    (
        "%w = OpCompositeConstruct _ $3 $4 / %m = OpOuterProduct _ %w %xx / %t = OpTranspose _ %m \
         / %p = OpMatrixTimesMatrix _ %m %t / %r = OpVectorTimesMatrix _ %xx %p / $0 = OpCompositeExtract _ %r 1",
        -74.25,
    ),
    ("$0 = OpExtInst _ %glsl Fract $3", 0.5),
    ("$0 = OpExtInst _ %glsl RoundEven $3", -8.0),
    ("$0 = OpExtInst _ %glsl FSign $3", -1.0),
    ("$0 = OpExtInst _ %glsl Fma $3 $4 %x", -13.5),
];

#[test]
fn arithmetic() {
    let integers = INTEGERS.iter().map(|&(case, value)| (case, "i32", value as u32));
    let floats = FLOATS.iter().map(|&(case, value)| (case, "float", value.to_bits()));
    let cases: Vec<_> = integers.chain(floats).collect();
    let mut source = String::from(
        "define spir_kernel void @k(i32 %a, i32 %b, float %c, float %d, ptr addrspace(1) %out) {\n",
    );
    for (n, (case, ty, _)) in cases.iter().enumerate() {
        source += &format!(
            "%r{n} = call {ty} asm \"{}\", \"=r,r,r,r,r\"(i32 %a, i32 %b, float %c, float %d)
            %at{n} = getelementptr i32, ptr addrspace(1) %out, i32 {n}
            store {ty} %r{n}, ptr addrspace(1) %at{n}\n",
            template(case)
        );
    }
    let (folder, out) =
        (Folder::with("k.ll", source + "ret void\n}"), format!("u32[{}]", cases.len()));
    let args = ["i32=-7", "i32=3", "f32=-7.5", "f32=2", &out].map(|arg| ["--arg", arg]).concat();
    let json = folder.run_everywhere(&[&["k.ll", "--threads=1"], &args[..]].concat());
    for ((case, _, wanted), found) in cases.into_iter().zip(words_of(&json, 4)) {
        assert_eq!(found, wanted, "{case}");
    }
}

/// Each has its mistake in the line that starts with `!`. `$0` is an `i32` output that is assigned
/// at the end, `$1` an `i32`, `$2` a pointer to something unknown, and `$3` one to 8 bytes.
const MISTAKES: &[(&str, &str)] = &[
    ("!%a = OpFoo _ $1", "unknown opcode `OpFoo`"),
    ("!%a = OpIAdd _ $1", "OpIAdd has too few operands: an id is missing"),
    ("!%a = OpIAdd _ $1 $1 $1", "OpIAdd has too many operands"),
    ("!OpIAdd _ $1 $1", "OpIAdd needs a result"),
    ("!%a = OpStore $2 $1", "OpStore has no result"),
    ("!%a = OpIAdd _ $1 5", "OpIAdd needs an id here, not `5`"),
    ("!%a = OpCompositeExtract _ %xx $1", "needs a number here, not an operand in a register"),
    ("!%a = OpLoad %u $2 Volatile|Fast", "`Fast` is no MemoryAccess"),
    ("!%a = OpLoad %u $2 Aligned", "a number is missing"),
    ("!%s = OpString \"open", "not a string with no end"),
    ("!%a = OpExtInst _ %glsl Sine %x", "GLSL.std.450 has no instruction `Sine`"),
    ("!%a = OpExtInst _ %x Sin %x", "`%x` is not an instruction set"),
    (
        "%s = OpExtInstImport \"Mine\" / !%a = OpExtInst _ %s 1",
        "the instruction set `Mine` is not known",
    ),
    ("!%a = OpNot _ %nothing", "`%nothing` is not defined"),
    ("!%a = OpNot %nothing $1", "`%nothing` is not defined"),
    ("!OpBranch %nowhere", "`%nowhere` is not defined"),
    ("!%a = OpNot _ $9", "the assembly has no operand 9"),
    ("!%one = OpNot _ $1", "`%one` is defined twice"),
    ("!%a = OpNot %one $1", "`%one` is not a type"),
    ("!%a = OpNot _ %u", "`%u` is not a value"),
    ("!%a = OpNot _ %later / %later = OpNot _ $1", "`%later` is not defined on every way here"),
    (
        "OpBranchConditional %yes %l %m / %l = OpLabel / %a = OpNot _ $1 / %m = OpLabel / !%c = OpCopyObject _ %a",
        "`%a` is not defined on every way here",
    ),
    ("!$1 = OpNot _ $1", "an input cannot be given a value"),
    ("!%a = OpNot _ $0", "an output is read before it is given a value"),
    ("!%a = OpFAdd _ %x $1", "operand 2 of OpFAdd has the wrong type: expected f32, found i32"),
    ("!%a = OpFAdd _ %xx %x", "expected vector of 2 f32s, found f32"),
    ("!$0 = OpFNegate _ %x", "the result of OpFNegate has the wrong type: expected f32, found i32"),
    ("!%a = OpLoad typeof*$1 $2", "the operand of `typeof*` has the wrong type"),
    ("!%a = OpExtInst _ %glsl Sqrt $1", "operand 1 of Sqrt has the wrong type"),
    ("!%a = OpIAddSatINTEL _ $1 %x", "operand 2 of OpIAddSatINTEL has the wrong type"),
    (
        "!OpReorderThreadWithHintNV %x $1",
        "operand 1 of OpReorderThreadWithHintNV has the wrong type",
    ),
    ("!%a = OpSelect _ $1 $1 $1", "the condition of OpSelect must be a bool"),
    ("!%a = OpBitcast %u %xx", "OpBitcast cannot make i32 of vector of 2 f32s"),
    ("!%a = OpCompositeExtract _ %xx 2", "the type vector of 2 f32s has no part 2"),
    ("!%a = OpCompositeConstruct %v %x %x %x", "expected vector of 3 f32s, found vector of 2 f32s"),
    ("!%a = OpVectorShuffle _ %xx %xx 0 4", "have no component 4"),
    ("!%a = OpLoad _ $2", "a type in OpLoad cannot be inferred"),
    ("!%a = OpConvertFToU _ %x", "a type in OpConvertFToU cannot be inferred"),
    ("%w = OpTypeVector %f 4 / !%a = OpLoad %w $3", "needs 16 bytes, and its operand has 8"),
    ("!%a = OpConstant %u 1.5", "`1.5` is not a number of the type i32"),
    ("!%a = OpConstant %u 4294967296", "is not a number of the type i32"),
    ("!%t = OpTypeInt 7 0", "OpTypeInt has no such form"),
    ("!%t = OpTypeArray %u $1", "an array's length must be a positive OpConstant"),
    (
        "%n = OpConstant %u 5000 / %t = OpTypeArray %u %n / !%a = OpUndef %t",
        "cannot have over 4096 bytes",
    ),
    ("!OpBranch %one", "names something that is no label"),
    ("OpBranch %l / !%a = OpNot _ $1 / %l = OpLabel", "OpNot follows the end of a block"),
    ("!%a = OpPhi %u", "OpPhi must follow a label"),
    ("!OpBranch %l / %l = OpLabel / %a = OpPhi _ $1 %l", "has no value for this one"),
    ("!OpSwitch $1 %l 3 %l 3 %l / %l = OpLabel", "OpSwitch has the case 3 twice"),
    ("!OpReturn", "OpReturn cannot be used in `asm!`"),
    ("!OpDecorate %x Location 0", "the decoration Location cannot be applied"),
    ("%p = OpTypePointer Input %u / !%a = OpVariable %p Input", "must be a built-in"),
    (
        "%p = OpTypePointer Uniform %u / !%a = OpVariable %p Uniform",
        "this variable cannot be declared",
    ),
    ("!OpKill", "the stage `compute` cannot have discarding"),
    ("!OpCapability Kernel", "is not available on vulkan"),
    ("!OpExtension \"SPV_none\"", "there is no extension SPV_none"),
    ("!%a = OpGroupNonUniformElect _ Workgroup", "must be the Subgroup scope"),
    ("%i = OpLoad _ $2 / !%a = OpImageQueryLevels _ %i", "is not one of the shader's resources"),
];

/// The error for assembly whose lines stand in a file from the second on.
fn error(template: &str, then: &str) -> spirant::Diagnostic {
    let folder = Folder::with("k.rs", format!("asm!(\n{template}\n)"));
    let directory = folder.path("").to_str().unwrap().replace('\\', "/");
    let source = format!(
        r#"define spir_kernel void @k(i32 %n, ptr addrspace(1) %out) !dbg !2 {{
          %local = alloca i64
          %r = call i32 asm "{template}", "=r,r,r,r"(i32 %n, ptr addrspace(1) %out, ptr %local), !dbg !3
          {then}
        }}
        !1 = !DIFile(filename: "k.rs", directory: "{directory}")
        !2 = distinct !DISubprogram(name: "k", file: !1, line: 1)
        !3 = !DILocation(line: 1, column: 1, scope: !2)"#
    );
    let mut options = Options::default();
    options.read_sources = true;
    spirant::compile(source.as_bytes(), &options).expect_err(template)
}

#[test]
fn each_mistake_is_an_error_at_its_line() {
    const THEN: &str = "store i32 %r, ptr addrspace(1) %out\nret void";
    for (case, message) in MISTAKES {
        let text = template(&format!("{case} / %end = OpLabel / $0 = OpCopyObject _ $1"));
        let line = text.lines().position(|line| line.starts_with('!')).unwrap() + 2;
        let error = error(&text.replace('!', ""), THEN);
        assert!(error.message.contains(message), "{case}: {}", error.message);
        assert_eq!(error.frames[0].line as usize, line, "{case}");
    }
    assert_eq!(error("OpNop", THEN).message, "an output of the assembly is never given a value");
    assert!(error("OpNop", "unreachable").message.contains("`noreturn` runs past its end"));
}

#[test]
fn an_instruction_with_no_signature_has_a_warning() {
    let text = template("$0 = OpConvertImageToUNV %u $1");
    let source = format!(
        r#"define spir_kernel void @k(i32 %n) {{
          call i32 asm sideeffect "{text}", "=r,r"(i32 %n)
          ret void
        }}"#
    );
    let log = spirant::compile_for_interpreter(source.as_bytes(), &Options::default()).unwrap().log;
    assert_eq!(log.warnings[0].message, "the types in OpConvertImageToUNV are not checked");
}
