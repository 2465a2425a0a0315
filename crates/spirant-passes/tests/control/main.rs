//! The control-flow passes on generated programs, judged by the interpreter and by `spirv-val`.

mod aborts;
mod calls;
mod device;
mod graphs;
mod shapes;
mod wgsl;

use std::io::Write;
use std::process::{Command, Stdio};

use spirant_ir::text::print;
use spirant_ir::{Module, Note, Operand, Target, verify};
use spirant_passes::{Context, Pass};

/// Choices that follow from a seed, which therefore names a program.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        let mut generator = fastrand::Rng::with_seed(self.0);
        let chosen = generator.usize(..bound);
        self.0 = generator.get_seed();
        chosen
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

/// The seeds to try: `count` of them, or as many times more as `SPIRANT_SEEDS` says.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("SPIRANT_SEEDS").map_or(1, |times| times.parse().unwrap())
}

fn apply(pass: Pass, before: &Module) -> Module {
    apply_for(Target::DEFAULT, pass, before)
}

fn apply_for(target: Target, pass: Pass, before: &Module) -> Module {
    verify(before, &target).unwrap();
    let (mut module, mut context) = (before.clone(), Context::default());
    context.settings.target = target;
    (pass.run)(&mut module, &mut context).unwrap();
    if let Err(error) = verify(&module, &target) {
        panic!("{error}\n{}\nafter {}:\n{}", print(before), pass.name, print(&module));
    }
    module
}

/// Writes the modules as one binary, and has `spirv-val` check it. That includes the rules of maximal
/// reconvergence, which the runtime asks for where it can.
fn validate(modules: &[Module]) {
    let mode = Operand::Word(spirv::ExecutionMode::MaximallyReconvergesKHR as u32);
    let mut modules = modules.to_vec();
    for module in &mut modules {
        let (func, operands) = (module.entries[0].func, vec![Operand::This, mode]);
        module[func].declared.notes.push(Note { op: spirv::Op::ExecutionMode, operands });
    }
    let words = spirant_spirv::write(&modules, &Target::DEFAULT, "").unwrap();
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    let mut validator = Command::new("spirv-val")
        .args(["--target-env", Target::DEFAULT.name, "-"])
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("spirv-val is on PATH");
    validator.stdin.take().unwrap().write_all(&bytes).unwrap();
    let output = validator.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn buffer_words(bytes: &[u8]) -> Vec<u32> {
    bytes.chunks(4).map(|word| u32::from_le_bytes(word.try_into().unwrap())).collect()
}

/// Runs the only entry on one workgroup, under the checker, and gives the buffer at binding 0.
fn dispatch(module: &Module, argument: u32) -> Vec<u32> {
    let mut buffer = vec![0; 256];
    let launch = spirant_interp::Launch {
        entry: &module.entries[0].name,
        groups: [1; 3],
        push_constants: &argument.to_le_bytes(),
        buffers: vec![(spirant_ir::Binding { set: 0, binding: 0 }, &mut buffer)],
        settings: spirant_interp::Settings { check: true, ..Default::default() },
    };
    let outcome = spirant_interp::dispatch(module, launch).unwrap();
    assert!(outcome.findings.is_empty(), "{:#?}\n{}", outcome.findings, print(module));
    buffer_words(&buffer)
}
