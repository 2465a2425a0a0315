//! What the writer gives for each target, judged by `spirv-val` and read back with `spirv-dis`.

mod files;

use std::fmt::Write as _;
use std::io::Write as _;
use std::process::{Command, Stdio};

use spirant_ir::text::parse;
use spirant_ir::{
    Api, BinaryOp, CastOp, Error, FloatCond, IntCond, Module, Op, Order, Scope, Target, TernaryOp,
    Type, UnaryOp, verify,
};
use spirant_spirv::write;

const GLOBALS: &str = "global @data space 11 align 4 bind 0 0
    global @shared space 3 size 64 align 4";

fn module(text: &str) -> Module {
    let text = format!("properties scalar logical legal no_panics structured\n{text}");
    let module = parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    verify(&module, &Target::DEFAULT).unwrap();
    module
}

/// An entry that runs `code`, in which `%x` is a word that is not constant.
fn kernel(code: &str) -> Module {
    module(&format!(
        "!1 = \"k.rs\":7:3
         {GLOBALS}
         entry \"main\" @main 64 1 1
         func @main() {{
           %x = builtin LocalInvocationIndex 0
           {code}
           ret
         }}"
    ))
}

fn tool(name: &str, args: &[&str], words: &[u32]) -> String {
    let mut command = Command::new(name);
    command.args(args).arg("-").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("SPIRV-Tools is on PATH");
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    child.stdin.take().unwrap().write_all(&bytes).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn listing_for(modules: &[Module], target: &Target, notes: &str) -> String {
    let words = write(modules, target, notes).unwrap();
    assert_eq!(words, write(modules, target, notes).unwrap());
    tool("spirv-val", &["--target-env", target.name], &words);
    tool("spirv-dis", &["--no-indent", "--no-header"], &words)
}

/// Validates the module for every target, and gives its listing for the default one.
fn listing(module: &Module) -> String {
    let modules = std::slice::from_ref(module);
    for target in Target::ALL
        .iter()
        .filter(|&&it| it != Target::DEFAULT && matches!(it.api, Api::Vulkan { .. }))
    {
        listing_for(modules, target, "");
    }
    listing_for(modules, &Target::DEFAULT, "")
}

/// What follows `start` on each line that has it.
fn operands<'a>(listing: &'a str, start: &str) -> Vec<&'a str> {
    listing.lines().filter_map(|line| Some(line.split_once(start)?.1.trim())).collect()
}

fn refusal(module: Module) -> Error {
    write(&[module], &Target::DEFAULT, "").unwrap_err()
}

#[test]
fn a_plain_kernel_declares_only_what_it_uses() {
    let text = listing(&kernel("%p = element i32 @data, %x\nstore %p, %x align 4"));
    assert_eq!(operands(&text, "OpCapability"), ["Shader"]);
    assert_eq!(operands(&text, "OpExecutionMode"), ["%main LocalSize 64 1 1"]);
    for unused in ["OpExtension", "OpExtInstImport", "shared", "Aliased", "OpTypeFloat"] {
        assert!(!text.contains(unused), "{unused}\n{text}");
    }
}

#[test]
fn all_legal_arithmetic_is_valid() {
    let types = [Type::BOOL, Type::I32, Type::F32, Type::F64, Type::I64, Type::I32.with_lanes(2)];
    let mut ops = vec![(Op::Select, "select true,".to_owned(), 2)];
    ops.extend(UnaryOp::ALL.iter().map(|&op| (Op::Unary(op), op.keyword().into(), 1)));
    ops.extend(BinaryOp::ALL.iter().map(|&op| (Op::Binary(op), op.keyword().into(), 2)));
    ops.extend(TernaryOp::ALL.iter().map(|&op| (Op::Ternary(op), op.keyword().into(), 3)));
    ops.extend(CastOp::ALL.iter().map(|&op| (Op::Cast(op), op.keyword().into(), 1)));
    ops.extend(IntCond::ALL.iter().map(|&c| (Op::ICmp(c), format!("icmp {}", c.keyword()), 2)));
    ops.extend(FloatCond::ALL.iter().map(|&c| (Op::FCmp(c), format!("fcmp {}", c.keyword()), 2)));
    let mut code = "%i1 = icmp eq %x, 0\n%i32 = add %x, 1\n%f32: f32 = bitcast %x
        %i32x2: i32x2 = vector %x, %x\n%f64: f64 = bitcast %i32x2\n%i64: i64 = bitcast %i32x2\n"
        .to_owned();
    let mut count = 0;
    for (op, keyword, arity) in &ops {
        for (to, from) in types.into_iter().flat_map(|to| types.map(|from| (to, from))) {
            let is_well_typed = match op {
                Op::ICmp(_) | Op::FCmp(_) => to == Type::BOOL,
                Op::Cast(CastOp::Trunc | CastOp::FpTrunc) => to.bits() < from.bits(),
                Op::Cast(CastOp::ZExt | CastOp::SExt | CastOp::FpExt) => to.bits() > from.bits(),
                Op::Cast(_) => true,
                _ => to == from,
            };
            if is_well_typed && Target::DEFAULT.has_op(*op, to, from) {
                let args = [format!("%{from:?}"), format!("undef:{from:?}"), format!("%{from:?}")];
                count += 1;
                writeln!(code, "%v{count}: {to:?} = {keyword} {}", args[..*arity].join(", "))
                    .unwrap();
            }
        }
    }
    assert!(count > 100, "only {count} operations were tried");
    let text = listing(&kernel(&code));
    assert!(!text.contains("OpUndef"));
}

#[test]
fn floats_round_as_in_rust_unless_the_source_relaxes_that() {
    let module = kernel("%f: f32 = bitcast %x\n%a = fmul %f, %f\n%b = fadd contract %a, %f");
    let text = listing(&module);
    let product = text.lines().find_map(|line| line.split_once(" = OpFMul")).unwrap().0;
    assert_eq!(text.matches("NoContraction").count(), 1);
    assert!(text.contains(&format!("OpDecorate {product} NoContraction")));
    assert_eq!(operands(&text, "%main SignedZeroInfNanPreserve"), ["32"]);
    assert!(!text.contains("OpExtension"));
    let old = listing_for(&[module], &Target::ALL[0], "");
    assert_eq!(operands(&old, "OpExtension"), ["\"SPV_KHR_float_controls\""]);
}

#[test]
fn each_kind_of_global_has_its_variable() {
    let text = listing(&module(
        "global @input space 11 align 4 read_only bind 0 0
         global @output space 11 align 4 coherent bind 1 2
         global @push space 13 size 16 align 4
         global @tile space 3 size 64 align 16
         global @one space 10 size 4 align 4 = x\"07\"
         global @zeros space 10 size 400000 align 4 = \"\"
         global @table space 0 size 32 align 16 = x\"0000803f\"
         entry \"main\" @main 1 1 1
         func @main() {
           %p0 = element i32 @push, 3
           %i: i32 = load %p0 align 4
           %p1 = element f64 @push, 0
           %d: f64 = load %p1 align 8
           %p2 = element f32x4 @input, %i
           %v: f32x4 = load nontemporal %p2 align 16
           %p3 = element i32 @input, %i
           %j: i32 = load volatile %p3 align 4
           %p4 = element f32x4 @tile, %j
           store %p4, %v align 16
           %p5 = element f64 @output, %j
           store %p5, %d align 8
           %p6 = element i32x2 @output, 0
           %pair: i32x2 = load %p6 align 8
           %k = extract %pair, 1
           %p7 = element i32 @one, 0
           store %p7, %k align 4
           %p8 = element i32 @zeros, %k
           store volatile %p8, %k align 4
           %p9 = element f32x4 @table, %k
           ret
         }",
    ));
    let decorated = |what: &str| -> Vec<_> {
        operands(&text, "OpDecorate")
            .into_iter()
            .filter_map(|line| line.strip_suffix(what))
            .collect()
    };
    assert_eq!(decorated(" NonWritable"), ["%input", "%input_0"]);
    assert_eq!(decorated(" Aliased"), ["%output", "%output_0"]);
    assert_eq!(decorated(" Coherent"), ["%output", "%output_0"]);
    assert_eq!(decorated(" Binding 2"), ["%output", "%output_0"]);
    assert_eq!(operands(&text, "%one = OpVariable"), ["%_ptr_Private_uint Private %uint_7"]);
    assert_eq!(operands(&text, "OpConstantNull"), ["%_arr_uint_uint_100000"]);
    assert!(text.contains("OpConstantComposite %v4float %float_1 %float_0 %float_0 %float_0"));
    assert_eq!((text.matches("Volatile").count(), text.matches("Nontemporal").count()), (2, 1));
}

#[test]
fn atomics_and_fences_are_valid_in_every_order_and_scope() {
    let mut code = "%data = element i32 @data, %x\n%shared = element i32 @shared, %x\n".to_owned();
    let mut count = 0;
    for (order, scope) in Order::ALL.iter().flat_map(|a| Scope::ALL.iter().map(move |b| (a, b))) {
        let how = format!("{} {}", order.keyword(), scope.keyword());
        writeln!(code, "fence {how}").unwrap();
        for at in ["%data", "%shared"] {
            writeln!(code, "atomic store {how} {at}, 1").unwrap();
            let plain =
                ["exchange", "add", "sub", "and", "or", "xor", "umin", "umax", "smin", "smax"];
            let plain = plain.map(|op| (op, ", 1"));
            for (op, args) in [("load", ""), ("cmpxchg", ", 11, 22")].into_iter().chain(plain) {
                count += 1;
                writeln!(code, "%v{count}: i32 = atomic {op} {how} {at}{args}").unwrap();
            }
        }
    }
    let text = listing(&kernel(&code));
    assert_eq!(operands(&text, "OpCapability"), ["Shader"]);
    assert!(
        operands(&text, "CompareExchange").iter().all(|ids| ids.ends_with("%uint_22 %uint_11"))
    );

    let wide = "%p = element i64 @data, %x\n%old: i64 = atomic add relaxed device %p, 1:i64";
    assert_eq!(
        operands(&listing(&kernel(wide)), "OpCapability"),
        ["Shader", "Int64", "Int64Atomics"]
    );
}

#[test]
fn sequentially_consistent_accesses_are_updates() {
    for (order, load, store, semantics) in [
        (Order::SeqCst, "OpAtomicOr %uint", "OpAtomicExchange %uint", [0x148, 0x148]),
        (Order::AcqRel, "OpAtomicLoad %uint", "OpAtomicStore", [0x142, 0x144]),
    ] {
        let how = format!("{} device", order.keyword());
        let text = listing(&kernel(&format!(
            "%at = element i32 @data, %x\natomic store {how} %at, 7\n%v: i32 = atomic load {how} %at"
        )));
        for (op, semantics) in [load, store].into_iter().zip(semantics) {
            assert!(operands(&text, op)[0].contains(&format!("%uint_{semantics}")), "{text}");
        }
    }
}

#[test]
fn a_barrier_for_a_kernels_images_covers_buffers() {
    let text = listing(&kernel("spirv ControlBarrier 2, 2, 0x808"));
    assert_eq!(operands(&text, "OpControlBarrier"), [format!("%uint_2 %uint_2 %uint_{}", 0x848)]);
}

#[test]
fn barriers_of_any_environment_get_semantics_that_vulkan_allows() {
    let mut code = String::new();
    for scope in 0..6 {
        for semantics in [0, 0x8, 0x100, 0x106, 0x110, 0x148, 0x210, 0xffff] {
            writeln!(code, "spirv ControlBarrier 2, {scope}, {semantics}").unwrap();
            writeln!(code, "spirv MemoryBarrier {scope}, {semantics}").unwrap();
        }
    }
    assert_eq!(operands(&listing(&kernel(&code)), "OpControlBarrier").len(), 48);
}

#[test]
fn named_instructions_and_builtins_bring_their_capabilities() {
    let cases = [
        ("%r: i1 = spirv GroupNonUniformElect 3", "GroupNonUniform"),
        ("%r: i1 = spirv GroupNonUniformAllEqual 3, %x", "GroupNonUniformVote"),
        ("%r: i32 = spirv GroupNonUniformIAdd 3, 1, %x", "GroupNonUniformArithmetic"),
        ("%r: i32 = spirv GroupNonUniformIAdd 3, 3, %x, 4", "GroupNonUniformClustered"),
        ("%r: i32 = spirv GroupNonUniformBroadcast 3, %x, 1", "GroupNonUniformBallot"),
        ("%r: i32x4 = spirv GroupNonUniformBallot 3, true", "GroupNonUniformBallot"),
        ("%r: i32 = spirv GroupNonUniformShuffleUp 3, %x, %x", "GroupNonUniformShuffleRelative"),
        ("%r: i32 = spirv GroupNonUniformQuadSwap 3, %x, 2", "GroupNonUniformQuad"),
        ("%r: i32 = spirv GroupNonUniformRotateKHR 3, %x, %x", "GroupNonUniformRotateKHR"),
        ("%r: i32x2 = spirv ReadClockKHR 3", "ShaderClockKHR"),
        ("%r = builtin SubgroupSize 0", "GroupNonUniform"),
        ("%r = builtin SubgroupLtMask 3", "GroupNonUniformBallot"),
    ];
    for (code, capability) in cases {
        let modules = [kernel(code)];
        let text = listing_for(&modules, &Target::ALL[0], "");
        assert_eq!(operands(&text, "OpCapability"), ["Shader", capability], "{code}");
    }
    let pair = "%t: tuple = spirv IAddCarry %x, %x\n%carry: i32 = result 1 %t";
    assert!(listing(&kernel(pair)).contains("OpIAddCarry"));
}

#[test]
fn misused_instructions_are_errors_at_their_line() {
    let cases = [
        ("spirv ControlBarrier %x, 2, 264", "operand 1 of OpControlBarrier is not a constant"),
        ("spirv ControlBarrier 1, 2, 264", "must be the Workgroup or Subgroup scope"),
        ("spirv ControlBarrier 2, 2", "takes 3 operands, not 2"),
        (
            "%r: i32 = spirv GroupNonUniformIAdd 3, %x, %x",
            "operand 2 of OpGroupNonUniformIAdd is not",
        ),
        ("%r: i32 = spirv GroupNonUniformIAdd 2, 0, %x", "must be the Subgroup scope"),
        ("%r: i32 = spirv GroupNonUniformIAdd 3, 3, %x, 3", "must be a power of two"),
        ("%r: i32 = spirv GroupNonUniformIAdd 3, 3, %x", "must be a reduction or scan"),
        ("%r: i32 = spirv GroupNonUniformFAdd 3, 0, %x", "cannot take"),
        ("spirv Kill", "OpKill is not supported on vulkan1.2"),
        ("%r = builtin FragCoord 0", "have no built-in FragCoord"),
        ("%r = builtin WorkgroupId 3", "has no component 3"),
        ("unsupported \"a system call\"", "a system call cannot run"),
    ];
    for (code, message) in cases {
        let error = refusal(kernel(&format!("{code} !1")));
        assert!(error.message.contains(message), "{code}: {error}");
        assert_eq!(error.frames[0].line, 7, "{code}");
    }
    let dynamic = [kernel("%r: i32 = spirv GroupNonUniformBroadcast 3, %x, %x")];
    assert!(write(&dynamic, &Target::ALL[0], "").is_err());
    assert!(write(&dynamic, &Target::ALL[1], "").is_ok());
}

#[test]
fn calls_pass_several_results_and_interfaces_follow_them() {
    let modules = [
        module(&format!(
            "{GLOBALS}
             entry \"first\" @first 1 1 1
             func @both(%a: i32) -> i32, f32 {{
               %id = builtin WorkgroupId 1
               %p = element f32 @data, %id
               %f: f32 = load %p align 4
               ret %a, %f
             }}
             func @first() {{
               %t: tuple = call @both(1)
               %f: f32 = result 1 %t
               ret
             }}"
        )),
        kernel("%size = builtin WorkgroupSize 0"),
    ];
    let new = listing_for(&modules, &Target::DEFAULT, "");
    let main = "%main \"main\" %LocalInvocationIndex";
    assert_eq!(operands(&new, "GLCompute"), ["%first \"first\" %WorkgroupId %data", main]);
    assert!(!new.contains("%main SignedZero"));
    let old = listing_for(&modules, &Target::ALL[0], "");
    assert_eq!(operands(&old, "GLCompute"), ["%first \"first\" %WorkgroupId", main]);
}

#[test]
fn ends_of_constructs_need_not_be_reachable() {
    let text = listing(&kernel(
        "jump head(%x)
         head(%i: i32):
           loop_merge done, latch
           jump test
         test:
           %c = icmp eq %i, 0
           selection_merge never
           br %c, yes, no
         yes:
           jump done
         no:
           jump done
         never:
           unreachable
         latch:
           jump head(0)
         done:",
    ));
    assert_eq!(text.matches("OpUnreachable").count(), 1);
}

#[test]
fn notes_are_cut_between_characters() {
    let notes = format!("x{}", "é".repeat(70_000));
    let text = listing_for(&[kernel("")], &Target::DEFAULT, &notes);
    let pieces = operands(&text, "OpString \"spirant.reflection:");
    assert_eq!(pieces.len(), 3);
    assert_eq!(pieces.iter().map(|piece| piece.trim_end_matches('"')).collect::<String>(), notes);
}

#[test]
fn limits_and_bad_entries_are_refused() {
    let cases: String = (0..16_384).map(|n| format!(", {n} -> done")).collect();
    let error = refusal(kernel(&format!("selection_merge done\nswitch %x, done{cases}\ndone:")));
    assert!(error.message.contains("16384 cases in one switch"), "{error}");

    let error = refusal(module(
        "global @big space 10 size 400000 align 4 = x\"01\"
         entry \"main\" @main 1 1 1
         func @main() {
           %p = element i32 @big, 0
           ret
         }",
    ));
    assert!(error.message.contains("100000 elements in the initial value of `big`"), "{error}");

    let twice = write(&[kernel(""), kernel("")], &Target::DEFAULT, "").unwrap_err();
    assert_eq!(twice.message, "two entry points are named `main`");
    assert!(write(&[], &Target::DEFAULT, "").unwrap_err().message.contains("needs an entry point"));
}
