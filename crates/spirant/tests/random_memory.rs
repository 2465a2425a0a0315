//! Random programs of loads, stores, copies and atomics through pointers that lead into several
//! objects. The interpreter gives the answer before any lowering; the lowered program must give the
//! same on the interpreter and on the device. `SEEDS=FIRST..END` runs other programs.

use std::fmt::Write;

use fastrand::Rng;
use spirant::Options;
use spirant_runtime::{Arg, Device, InterpreterOptions, Program, VulkanOptions};

/// Bytes of each object that the program uses, and of the input and output buffers.
const USED: u32 = 96;

struct Generator {
    rng: Rng,
    code: String,
    next: u32,
    writable: Vec<String>,
    readable: Vec<String>,
}

impl Generator {
    fn value(&mut self, text: &str) -> String {
        self.next += 1;
        writeln!(self.code, "  %v{} = {text}", self.next).unwrap();
        format!("%v{}", self.next)
    }

    fn line(&mut self, text: &str) {
        writeln!(self.code, "  {text}").unwrap();
    }

    /// A multiple of `step` up to `most`, which the compiler may or may not know.
    fn number(&mut self, most: u32, step: u32) -> String {
        if self.rng.bool() {
            return (self.rng.u32(0..=most / step) * step).to_string();
        }
        let index = self.rng.u32(0..USED);
        let at = self.value(&format!("getelementptr i8, ptr %in, i64 {index}"));
        let byte = self.value(&format!("load i8, ptr {at}"));
        let wide = self.value(&format!("zext i8 {byte} to i64"));
        let count = self.value(&format!("urem i64 {wide}, {}", most / step + 1));
        self.value(&format!("mul i64 {count}, {step}"))
    }

    fn pointer(&mut self, writes: bool, len: u32, align: u32) -> String {
        let objects = if writes { self.writable.clone() } else { self.readable.clone() };
        let mut pointer = self.rng.choice(&objects).unwrap().clone();
        while self.rng.u32(0..4) == 0 {
            let (bit, other) = (self.number(1, 1), self.rng.choice(&objects).unwrap());
            let which = self.value(&format!("trunc i64 {bit} to i1"));
            pointer = self.value(&format!("select i1 {which}, ptr {pointer}, ptr {other}"));
        }
        let offset = self.number(USED - len, align);
        match self.rng.u32(0..12) {
            0 => {
                let address = self.value(&format!("ptrtoint ptr {pointer} to i64"));
                let address = self.value(&format!("add i64 {address}, {offset}"));
                self.value(&format!("inttoptr i64 {address} to ptr"))
            }
            1 => {
                let depth = self.number(3, 1);
                self.value(&format!("call ptr @deep(ptr {pointer}, i64 {offset}, i64 {depth})"))
            }
            _ => self.value(&format!("getelementptr inbounds i8, ptr {pointer}, i64 {offset}")),
        }
    }

    fn step(&mut self) {
        let align = 1 << self.rng.u32(0..3);
        match self.rng.u32(0..7) {
            0..3 => {
                let len = self.rng.choice([1, 1, 2, 3, 4, 4, 5, 7, 8, 12, 16]).unwrap();
                let (from, to) = (self.pointer(false, len, align), self.pointer(true, len, align));
                let bits = len * 8;
                let value = self.value(&format!("load i{bits}, ptr {from}, align {align}"));
                let value = self.value(&format!("xor i{bits} {value}, 85"));
                self.line(&format!("store i{bits} {value}, ptr {to}, align {align}"));
            }
            3 | 4 => {
                let (from, to) = (self.pointer(false, 48, align), self.pointer(true, 48, align));
                let len = self.number(48, align);
                self.line(&format!("call void @llvm.memmove.p0.p0.i64(ptr align {align} {to}, ptr align {align} {from}, i64 {len}, i1 false)"));
            }
            5 => {
                let (to, len, byte) =
                    (self.pointer(true, 48, align), self.number(48, align), self.number(255, 1));
                let byte = self.value(&format!("trunc i64 {byte} to i8"));
                self.line(&format!("call void @llvm.memset.p0.i64(ptr align {align} {to}, i8 {byte}, i64 {len}, i1 false)"));
            }
            _ => {
                let op =
                    self.rng.choice(["add", "xchg", "nand", "umax", "min", "udec_wrap"]).unwrap();
                let (at, to, bits) =
                    (self.pointer(true, align, align), self.pointer(true, align, 1), align * 8);
                let old = self.value(&format!("atomicrmw {op} ptr {at}, i{bits} 77 monotonic"));
                self.line(&format!("store i{bits} {old}, ptr {to}, align 1"));
            }
        }
    }
}

fn program(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let mut bytes = || (0..USED).map(|_| format!("\\{:02x}", rng.u8(..))).collect::<String>();
    let (table, counter) = (bytes(), bytes());
    let mut g =
        Generator { rng, code: String::new(), next: 0, writable: Vec::new(), readable: Vec::new() };
    for _ in 0..g.rng.u32(1..4) {
        let size = g.rng.choice([USED, USED + 3, 3000]).unwrap();
        let local = g.value(&format!("alloca [{size} x i8], align 4"));
        g.writable.push(local);
    }
    g.writable.push("addrspacecast (ptr addrspace(3) @shared to ptr)".into());
    for object in g.writable.clone() {
        g.line(&format!(
            "call void @llvm.memcpy.p0.p0.i64(ptr {object}, ptr %in, i64 {USED}, i1 false)"
        ));
    }
    g.writable.extend(["@counter", "@zeros", "%out"].map(String::from));
    g.rng.shuffle(&mut g.writable);
    g.writable.truncate(g.rng.usize(1..=g.writable.len()));
    g.readable = [&g.writable[..], &["@table".into(), "%in".into()]].concat();
    (0..g.rng.u32(2..10)).for_each(|_| g.step());
    for (n, object) in (1..).zip(g.writable.clone()) {
        // Some objects are never read.
        if g.rng.u32(0..4) == 0 {
            continue;
        }
        let to = g.value(&format!("getelementptr i8, ptr %out, i64 {}", n * USED));
        g.line(&format!(
            "call void @llvm.memcpy.p0.p0.i64(ptr {to}, ptr {object}, i64 {USED}, i1 false)"
        ));
    }
    format!(
        r#"
@table = constant [{USED} x i8] c"{table}", align 4
@counter = global [{USED} x i8] c"{counter}", align 4
@zeros = global [{USED} x i8] zeroinitializer, align 4
@shared = addrspace(3) global [{USED} x i8] undef, align 4

define ptr @deep(ptr %p, i64 %offset, i64 %depth) {{
  %slot = alloca ptr
  store volatile ptr %p, ptr %slot
  %last = icmp eq i64 %depth, 0
  br i1 %last, label %end, label %more
more:
  %less = sub i64 %depth, 1
  %inner = call ptr @deep(ptr @table, i64 0, i64 %less)
  br label %end
end:
  %again = load volatile ptr, ptr %slot
  %moved = getelementptr i8, ptr %again, i64 %offset
  ret ptr %moved
}}

define spir_kernel void @k(ptr readonly %in, ptr %out) {{
{}  ret void
}}"#,
        g.code
    )
}

fn launch(device: &Device, program: &Program, input: &[u8]) -> Vec<u8> {
    let (input, output) =
        (device.buffer(input).unwrap(), device.zeroed_buffer(8 * USED as usize).unwrap());
    let pipeline = device.pipeline(program, "k").unwrap();
    let launch = pipeline.launch([1; 3], &[Arg::Buffer(&input), Arg::Buffer(&output)]).unwrap();
    let outcome = launch.wait().unwrap();
    assert!(outcome.panics.is_empty() && outcome.findings.is_empty(), "{outcome:?}");
    output.read().unwrap()
}

#[test]
#[allow(unsafe_code)]
fn lowering_keeps_the_result() {
    let seeds = std::env::var("SEEDS").unwrap_or("0..60".into());
    let (first, end) = seeds.split_once("..").unwrap();
    let interpreter = Device::interpreter(&InterpreterOptions::default()).unwrap();
    let vulkan = Device::vulkan(&VulkanOptions::default()).unwrap();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let (source, mut rng) = (program(seed), Rng::with_seed(!seed));
        let input: Vec<u8> = (0..USED).map(|_| rng.u8(..)).collect();
        let mut options = Options::default();
        (options.workgroup_size, options.verify) = (Some([2, 1, 1]), true);
        let mut interpret = |stage: Option<&str>| {
            options.stop_after = stage.map(str::to_owned);
            let compiled = spirant::compile_for_interpreter(source.as_bytes(), &options);
            let compiled =
                compiled.unwrap_or_else(|error| panic!("seed {seed}: {error}\n{source}"));
            launch(
                &interpreter,
                &Program::from_ir(&compiled.code, compiled.kernel, 0, options.stack_size).unwrap(),
                &input,
            )
        };
        let wanted = interpret(None);
        for stage in ["promote-allocas", "lower-memory", "structurize"] {
            assert_eq!(interpret(Some(stage)), wanted, "seed {seed}, after {stage}\n{source}");
        }
        if seed % 4 == 0 {
            let words = spirant::compile(source.as_bytes(), &options).unwrap().words;
            // SAFETY: the compiler wrote the module, and the program stays inside its objects.
            let program = unsafe { Program::from_spirv(words) }.unwrap();
            assert_eq!(
                launch(&vulkan, &program, &input),
                wanted,
                "seed {seed}, on the device\n{source}"
            );
        }
    }
}
