//! LLVM's arithmetic on Vulkan and OpenCL, against the interpreter running it before any lowering.

use std::fmt::Write;
use std::process::Command;

use spirant::Options;
use spirant_runtime::{Arg, Device, InterpreterOptions, OpenClOptions, Program, VulkanOptions};

/// The bytes that hold one operand or result.
const SLOT: usize = 32;
type Slot = [u8; SLOT];

/// Instructions that compute `%r` from `%a`, `%b` and `%c`, and the type of `%r`. `T` stands for
/// the operands' type, and `%%` starts a name of the case's own.
struct Case(String, String);

/// Set where the tests are to use OpenCL.
const ON_OPENCL: &str = "NUMBERS_ON_OPENCL";

fn on_opencl() -> bool {
    std::env::var_os(ON_OPENCL).is_some()
}

/// The short floats, of which the OpenCL device of the tests has only the one that is emulated.
fn short_floats() -> &'static [&'static str] {
    if on_opencl() { &["bfloat"] } else { &["half", "bfloat"] }
}

/// In a process of its own, since the two drivers bring versions of LLVM that clash.
#[test]
fn the_same_on_opencl() {
    let mut again = Command::new(std::env::current_exe().unwrap());
    // That driver takes over a second for each type.
    let is_sweep = std::env::var_os("SPIRANT_SWEEP").is_some_and(|value| value == "1");
    again.args(["--skip", "opencl"]).args((!is_sweep).then_some("exact_float_operations"));
    let done = again.env(ON_OPENCL, "1").output().unwrap();
    let said = String::from_utf8_lossy(&done.stdout);
    assert!(done.status.success() && said.contains("exact_float_operations ... ok"), "{said}");
}

fn instruction(result: &str, code: &str) -> Case {
    Case(result.into(), code.into())
}

fn intrinsic(name: &str, operands: usize) -> Case {
    let args = ["T %a", "T %b", "T %c"][..operands].join(", ");
    instruction("T", &format!("%%r = call T @llvm.{name}({args})"))
}

/// For each row of operands, each case's result on the device and on the interpreter.
fn run(ty: &str, cases: &[Case], rows: &[[Slot; 3]]) -> [Vec<Slot>; 2] {
    let mut text = String::from(
        "target triple = \"spirv64-unknown-unknown\"
        declare i32 @__spirv_BuiltInGlobalInvocationId(i32)
        define spir_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
          %row = call i32 @__spirv_BuiltInGlobalInvocationId(i32 0)\n",
    );
    let slot = |text: &mut String, name: &str, buffer: &str, count: usize, n: usize| {
        let array = format!("[{count} x [{SLOT} x i8]], ptr addrspace(1) {buffer}");
        writeln!(text, "{name} = getelementptr {array}, i32 %row, i32 {n}").unwrap();
    };
    for (n, name) in ["a", "b", "c"].into_iter().enumerate() {
        slot(&mut text, &format!("%{name}.at"), "%in", 3, n);
        writeln!(text, "%{name} = load {ty}, ptr addrspace(1) %{name}.at, align 8").unwrap();
    }
    for (n, Case(result, code)) in cases.iter().enumerate() {
        slot(&mut text, &format!("%at{n}"), "%out", cases.len(), n);
        let code = format!("{code}\nstore {result} %%r, ptr addrspace(1) %at{n}, align 8\n");
        text += &code.replace('T', ty).replace("%%", &format!("%v{n}."));
    }
    text += "ret void\n}\n";
    let mut declarations: Vec<_> = text.lines().filter_map(declaration).collect();
    declarations.sort();
    declarations.dedup();
    text += &declarations.concat();

    let mut options = Options::default();
    (options.entry, options.verify) = (Some("k".into()), true);
    let ir = spirant::compile_for_interpreter(text.as_bytes(), &options).unwrap();
    let device = if on_opencl() {
        options.target = "opencl64".parse().unwrap();
        Device::opencl(&OpenClOptions::default())
    } else {
        Device::vulkan(&VulkanOptions::default())
    };
    let words = spirant::compile(text.as_bytes(), &options).unwrap().words;
    #[allow(unsafe_code)]
    // SAFETY: the words are what the compiler wrote.
    let on_device = unsafe { Program::from_spirv(words) };
    let interpreted = Program::from_ir(&ir.code, ir.kernel, options.heap_size, options.stack_size);
    let interpreter = Device::interpreter(&InterpreterOptions::default());
    [(device, on_device), (interpreter, interpreted)].map(|(device, program)| {
        let device = device.unwrap();
        let input = device.buffer(rows.as_flattened().as_flattened()).unwrap();
        let output = device.zeroed_buffer(rows.len() * cases.len() * SLOT).unwrap();
        let pipeline = device.pipeline(&program.unwrap(), "k").unwrap();
        let args = [Arg::Buffer(&input), Arg::Buffer(&output)];
        pipeline.launch([rows.len() as u32, 1, 1], &args).unwrap().wait().unwrap();
        output.read().unwrap().as_chunks().0.to_vec()
    })
}

fn declaration(line: &str) -> Option<String> {
    let call = line.split_once("= call ")?.1.strip_suffix(')').filter(|c| c.contains("@llvm."))?;
    let (head, args) = call.split_once('(')?;
    let types: Vec<_> = args.split(", ").filter_map(|arg| arg.split(' ').next()).collect();
    Some(format!("declare {head}({})\n", types.join(", ")))
}

/// Fails with the first few disagreements of each case.
fn compare(
    ty: &str,
    cases: &[Case],
    rows: &[[Slot; 3]],
    agree: impl Fn(&Case, &Slot, &Slot) -> bool,
) {
    let [found, expected] = run(ty, cases, rows);
    let hex = |slot: &Slot| {
        let digits: String = slot.iter().rev().map(|byte| format!("{byte:02x}")).collect();
        format!("0x0{}", digits.trim_start_matches('0'))
    };
    let mut faults = String::new();
    for (n, case) in cases.iter().enumerate() {
        let results = found.iter().zip(&expected).skip(n).step_by(cases.len());
        let wrong = rows.iter().zip(results).filter(|(_, (x, y))| x != y && !agree(case, x, y));
        for (row, (found, expected)) in wrong.take(3) {
            let (row, found, expected) = (row.each_ref().map(hex), hex(found), hex(expected));
            writeln!(faults, "{}: {row:?} gives {found}, not {expected}", case.1).unwrap();
        }
    }
    assert!(faults.is_empty(), "with {ty}:\n{faults}");
}

#[test]
fn integers() {
    let mut rng = fastrand::Rng::with_seed(1);
    for bits in [8, 32, 48, 64, 128] {
        let mut cases = Vec::new();
        for op in ["add", "sub", "mul"] {
            cases.push(instruction("T", &format!("%%r = {op} T %a, %b")));
            for sign in ["u", "s"] {
                let call =
                    format!("%%p = call {{T,i1}} @llvm.{sign}{op}.with.overflow.T(T %a, T %b)");
                let flag = "%%o = extractvalue {T,i1} %%p, 1\n%%r = zext i1 %%o to i32";
                cases.push(instruction("i32", &format!("{call}\n{flag}")));
            }
        }
        for op in ["shl", "lshr", "ashr"] {
            cases.push(instruction("T", &format!("%%n = urem T %b, {bits}\n%%r = {op} T %a, %%n")));
        }
        for op in ["udiv", "urem", "sdiv", "srem"] {
            let safe = "%%e = and T %b, -2\n%%d = call T @llvm.umax.T(T %%e, T 1)";
            cases.push(instruction("T", &format!("{safe}\n%%r = {op} T %a, %%d")));
            cases.push(instruction("T", &format!("%%r = {op} T %a, 100")));
        }
        for name in ["abs", "ctlz", "cttz"] {
            cases.push(instruction("T", &format!("%%r = call T @llvm.{name}.T(T %a, i1 false)")));
        }
        let swap = if bits > 8 { &["ctpop", "bitreverse", "bswap"][..] } else { &["ctpop"] };
        let binary = ["umin", "smax", "uadd.sat", "sadd.sat", "usub.sat", "ssub.sat"];
        for (names, count) in [(swap, 1), (&binary, 2), (&["fshl", "fshr"], 3)] {
            cases.extend(names.iter().map(|name| intrinsic(&format!("{name}.T"), count)));
        }
        for float in short_floats().iter().chain(&["float", "double"]) {
            for op in ["uitofp", "sitofp"] {
                cases.push(instruction(float, &format!("%%r = {op} T %a to {float}")));
            }
        }
        let rounded = "%%f = sitofp T %a to float\n%%r = fpext float %%f to double";
        cases.push(instruction("double", rounded));
        let back = "%%f = uitofp T %a to float\n%%r = call i32 @llvm.fptoui.sat.i32.f32(float %%f)";
        cases.push(instruction("i32", back));
        let mut operand = |()| {
            let (length, fill) = (rng.usize(0..=bits / 8), [0, 0xff][rng.usize(..2)]);
            let edgy = rng.bool();
            let byte = |n| match n < length {
                true if edgy => [0, 1, 0x7f, 0x80, 0xff][rng.usize(..5)],
                true => rng.u8(..),
                false => fill * u8::from(n < bits / 8),
            };
            std::array::from_fn(byte)
        };
        let rows: Vec<_> = (0..256).map(|_| [(); 3].map(&mut operand)).collect();
        compare(&format!("i{bits}"), &cases, &rows, |_, _, _| false);
    }
}

fn number(ty: &str, slot: &Slot) -> f64 {
    let bits = u64::from_le_bytes(slot.as_chunks().0[0]);
    match ty {
        "double" => f64::from_bits(bits),
        "float" => f32::from_bits(bits as u32).into(),
        "half" if bits & 0x7fff > 0x7c00 => f64::NAN,
        "bfloat" if bits & 0x7fff > 0x7f80 => f64::NAN,
        _ => bits as f64,
    }
}

/// Every pair of special values, and then ordinary ones with exponents up to `range` either way.
fn float_rows(ty: &str, range: i32) -> Vec<[Slot; 3]> {
    let mut rng = fastrand::Rng::with_seed(2);
    let sizes = [0.0, 0.5, 1.0, 2.0, 2.5, 3.0, 200.0, f64::INFINITY];
    let specials: Vec<_> = sizes.iter().flat_map(|&x| [x, -x]).chain([f64::NAN]).collect();
    let mut rows = Vec::new();
    for &a in &specials {
        rows.extend(specials.iter().map(|&b| [a, b, specials[rng.usize(..specials.len())]]));
    }
    for n in 0..400 {
        let range = if n % 2 == 0 { range } else { 3 };
        let [a, b, c] = [(); 3].map(|()| (rng.f64() - 0.5) * 2f64.powi(rng.i32(-range..=range)));
        rows.push([a, b, if n % 4 == 1 { -a * b } else { c }]);
    }
    let encode = |x: f64| {
        let bits = match ty {
            "double" => x.to_bits(),
            "float" => (x as f32).to_bits().into(),
            _ => rng.u16(..).into(),
        };
        std::array::from_fn(|n| bits.to_le_bytes().get(n).copied().unwrap_or(0))
    };
    rows.into_iter().flatten().map(encode).collect::<Vec<_>>().as_chunks().0.to_vec()
}

#[test]
fn exact_float_operations() {
    let short = if on_opencl() { ("bfloat", "bf16") } else { ("half", "f16") };
    for (ty, suffix) in [short, ("float", "f32"), ("double", "f64")] {
        let mut cases = Vec::new();
        for op in ["fadd", "fsub", "fmul", "frem"] {
            cases.push(instruction("T", &format!("%%r = {op} T %a, %b")));
        }
        cases.push(instruction("T", "%%p = fmul T %a, %b\n%%r = fadd T %%p, %c"));
        cases.push(instruction("T", "%%r = fneg T %a"));
        let unary = ["fabs", "floor", "ceil", "trunc", "round", "roundeven"];
        let binary = ["copysign", "minimum", "maximum"];
        for (names, count) in [(&unary[..], 1), (&binary, 2), (&["fma"], 3)] {
            cases.extend(names.iter().map(|name| intrinsic(&format!("{name}.{suffix}"), count)));
        }
        for cond in "oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une".split(' ') {
            let code = format!("%%c = fcmp {cond} T %a, %b\n%%r = zext i1 %%c to i32");
            cases.push(instruction("i32", &code));
        }
        for int in ["i8", "i32", "i64", "i128"] {
            for op in ["fptoui", "fptosi"] {
                let code = format!("%%r = call {int} @llvm.{op}.sat.{int}.{suffix}(T %a)");
                cases.push(instruction(int, &code));
            }
        }
        let (op, others) = match ty {
            "float" | "double" => ("fptrunc", short_floats()),
            _ => ("fpext", &["float", "double"][..]),
        };
        cases.extend(others.iter().map(|to| instruction(to, &format!("%%r = {op} T %a to {to}"))));
        if ty == "double" {
            // The sum keeps the `float` from being subnormal.
            let code =
                "%%s = fadd T %a, 1.25\n%%f = fptrunc T %%s to float\n%%r = fpext float %%f to T";
            cases.push(instruction("T", code));
        }
        // No product is subnormal, since a device may flush those.
        let rows = float_rows(ty, if ty == "double" { 130 } else { 50 });
        compare(ty, &cases, &rows, |Case(result, _), found, expected| {
            [found, expected].iter().all(|slot| number(&result.replace('T', ty), slot).is_nan())
        });
    }
}

/// Zeros, infinities and NaN must be C's. Other results are held to `error`, relative to the larger
/// of the result and `floor`.
fn transcendentals(ty: &str, suffix: &str, range: i32, error: f64, floor: f64) {
    let unary = "sqrt sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10";
    let names = unary.split(' ').map(|name| (name, 1)).chain([("pow", 2), ("atan2", 2)]);
    let cases: Vec<_> = names.map(|(name, n)| intrinsic(&format!("{name}.{suffix}"), n)).collect();
    compare(ty, &cases, &float_rows(ty, range), |_, found, expected| {
        let (found, expected) = (number(ty, found), number(ty, expected));
        let is_close = (found - expected).abs() <= error * expected.abs().max(floor);
        found.is_nan() && expected.is_nan() || is_close && expected.is_finite() && found != expected
    });
}

#[test]
fn single_transcendentals() {
    transcendentals("float", "f32", 3, 1e-3, 1.0);
}

#[test]
fn double_transcendentals() {
    transcendentals("double", "f64", 80, 4.0 * f64::EPSILON, f64::MIN_POSITIVE);
}
