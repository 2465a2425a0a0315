//! Each function against the C library's on long doubles. `--nocapture` shows the worst errors.

use spirant_ir::{
    BinaryOp, Builder, CastOp, FloatCond, IntCond, Op, Rewrite, Type, UnaryOp, Value, rewrite, text,
};

use crate::{Runner, clang, is_sweep, options, tool};

/// Ends the invocation unless an `i32` can hold the float.
fn require_range(b: &mut Builder<'_>, x: Value) {
    let x = b.cast(CastOp::FpExt, Type::F64, x);
    let (size, limit) = (b.unary(UnaryOp::FAbs, x), b.constant(Type::F64, 2f64.powi(31).to_bits()));
    let fits = b.fcmp(FloatCond::Olt, size, limit);
    let (go_on, stop) = (b.body.add_block(&[]), b.body.add_block(&[]));
    b.branch(fits, go_on, stop);
    b.block = stop;
    b.abort();
    b.block = go_on;
}

/// Makes quotients and reciprocal roots as wrong as Vulkan allows: by 2 ULP of an `f32` either way,
/// in `f64` too. A huge divisor gives zero, and a conversion out of range no result at all.
fn loosen(code: &str) -> String {
    let mut module = text::parse(code).unwrap();
    // That function is the device's own, whose bound includes the rounding.
    let functions =
        module.funcs.values_mut().filter(|function| function.name != "opencl.rsqrt.f32");
    for body in functions.flat_map(|function| &mut function.body) {
        rewrite(body, |b, value| {
            let inst = b.body[value].clone();
            if inst.op == Op::Cast(CastOp::FpToSi) {
                require_range(b, inst.args[0]);
            }
            let (
                Op::Binary(BinaryOp::FDiv) | Op::Unary(UnaryOp::InverseSqrt),
                Type::F32 | Type::F64,
            ) = (inst.op, inst.ty)
            else {
                return Rewrite::Keep;
            };
            let int = Type::int(inst.ty.bits());
            let (fraction, ulp) = if inst.ty == Type::F32 { (23, 1) } else { (52, 1 << 29) };
            let (least, magnitude) = (1u64 << fraction, u64::MAX >> (65 - int.bits()));
            let exact = b.emit(inst.op, inst.ty, &inst.args);
            let [bits, last] =
                [exact, inst.args[inst.args.len() - 1]].map(|x| b.cast(CastOp::Bitcast, int, x));
            let dice = b.binary_imm(BinaryOp::URem, last, 7);
            // An ULP is twice as large past a power of two.
            let past = b.binary_imm(BinaryOp::Add, bits, 2 * ulp);
            let past = b.binary_imm(BinaryOp::And, past, least - 1);
            let (wants, may) =
                (b.icmp_imm(IntCond::Ult, dice, 3), b.icmp_imm(IntCond::Ugt, past, 2 * ulp));
            let is_up = b.and(wants, may);
            let [up, down] =
                [BinaryOp::Add, BinaryOp::Sub].map(|op| b.binary_imm(op, bits, 2 * ulp));
            let wrong = b.select(is_up, up, down);
            let [size, divisor] = [bits, last].map(|x| b.binary_imm(BinaryOp::And, x, magnitude));
            let size = b.binary_imm(BinaryOp::Sub, size, 2 * least);
            let is_ordinary = b.icmp_imm(IntCond::Ult, size, magnitude - 4 * least);
            let wrong = b.select(is_ordinary, wrong, bits);
            let excess = b.binary_imm(BinaryOp::Sub, divisor, magnitude + 2 - 3 * least);
            let is_huge = b.icmp_imm(IntCond::Ult, excess, 2 * least - 1);
            let zero = b.constant(int, 0);
            let wrong = if inst.args.len() == 2 { b.select(is_huge, zero, wrong) } else { wrong };
            Rewrite::Replace(b.cast(CastOp::Bitcast, inst.ty, wrong))
        });
    }
    text::print(&module)
}

fn check(ty: &str, bytes: usize, part: u32) {
    let defines = [format!("-DT={ty}"), format!("-DPART={part}")];
    let judge = format!("{}/judge-{ty}-{part}", env!("CARGO_TARGET_TMPDIR"));
    let build = [&defines[0], &defines[1], "-w", "judge.c", "-lm", "-o", &judge];
    assert!(tool("clang-22", &build, &[]).status.success());
    let bitcode = clang(&[&defines[0], &defines[1], "-O2", "maths.cl"], "");
    let options = options("check", "vulkan1.2");
    let judge = |runner: Runner, rows: u32, flushes: &str| {
        let input = tool(&judge, &[&rows.to_string()], &[]).stdout;
        let (results, _) = runner.run([rows, 1, 1], &input, rows as usize * 64 * bytes);
        let verdict = tool(&judge, &[&rows.to_string(), flushes], &results);
        #[allow(clippy::print_stdout, reason = "the figures are the evidence")]
        {
            println!(
                "{ty} on {}:\n{}",
                runner.0.info().name,
                String::from_utf8_lossy(&verdict.stdout)
            );
        }
        verdict.status.success()
    };
    let mut loose = spirant::compile_for_interpreter(&bitcode, &options).unwrap();
    loose.code = loosen(&loose.code);
    let (few, many) = if is_sweep() { (4_000, 200_000) } else { (160, 4_000) };
    let on_loose_device = judge(Runner::interpreter(loose, false), few, "0");
    assert!(judge(Runner::vulkan(&bitcode, &options), many, "1") && on_loose_device);
}

macro_rules! parts {
    ($($name:ident $ty:literal $bytes:literal $part:literal,)*) => {$(
        #[test]
        fn $name() {
            check($ty, $bytes, $part);
        }
    )*};
}

parts! {
    float_angles "float" 4 0, float_powers "float" 4 1, float_basics "float" 4 2,
    double_angles "double" 8 0, double_powers "double" 8 1, double_basics "double" 8 2,
    half_basics "half" 2 2,
}

/// These only round the results for `float`.
#[test]
fn half_transcendentals() {
    (0..=u32::from(is_sweep())).for_each(|part| check("half", 2, 1 - part));
}
