//! Tests of the interpreter, on programs in the IR's text.

mod arithmetic;
mod calls;
mod groups;
mod memory;
mod mistakes;
mod races;
mod reports;

use spirant_interp::{Called, Launch, Outcome, Settings};
use spirant_ir::eval::Bits;
use spirant_ir::{Binding, Module, Result, Target};

/// What every test program may use. Location `!N` is line N of `k.rs`.
const PRELUDE: &str = r#"
!1 = "k.rs":1:1 in "k"
!2 = "k.rs":2:1 in "k"
!3 = "k.rs":3:1 in "k"
global @out space 11 align 4 bind 0 0
global @shared space 3 size 256 align 4 = ""
func @__spirant_alloc(i64, i64) -> ptr external
func @__spirant_free(ptr, i64, i64) external
func @__spirant_realloc(ptr, i64, i64, i64) -> ptr external
func @__spirant_message(ptr, i64) external
func @__spirant_location(ptr, i64, i32, i32) external
"#;

fn parse(text: &str) -> Module {
    let module = spirant_ir::text::parse(&format!("{PRELUDE}{text}")).unwrap();
    spirant_ir::verify(&module, &Target::DEFAULT).unwrap();
    module
}

/// Calls `@f`, with one word for each lane of its arguments, and gives the words of its results.
fn call(module: &Module, args: &[u64]) -> Result<Vec<u64>> {
    let args: Vec<_> = args.iter().map(|&arg| Bits::from_elem(arg, 1)).collect();
    match spirant_interp::call(module, module.find_func("f").unwrap(), &args)? {
        Called::Returned(results) => Ok(results.concat()),
        Called::Aborted(messages) => panic!("aborted with {messages:?}"),
    }
}

/// A kernel whose body starts with `%id`, `%local`, and `%own`: its own word of `@out`.
#[derive(Clone, Copy)]
struct Kernel<'a> {
    items: &'a str,
    body: &'a str,
    groups: u32,
    size: u32,
    settings: Settings,
}

fn kernel(body: &str) -> Kernel<'_> {
    Kernel {
        items: "",
        body,
        groups: 1,
        size: 1,
        settings: Settings { check: true, ..Settings::default() },
    }
}

impl<'a> Kernel<'a> {
    fn with(self, items: &'a str) -> Self {
        Self { items, ..self }
    }

    fn grid(self, groups: u32, size: u32) -> Self {
        Self { groups, size, ..self }
    }

    fn set(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.settings);
        self
    }

    /// `@out` has a word for each invocation, and at least four.
    fn try_run(self) -> Result<(Vec<u32>, Outcome)> {
        let Self { items, body, groups, size, settings } = self;
        let module = parse(&format!(
            "{items}
            func @k() {{
              %id = builtin GlobalInvocationId 0
              %local = builtin LocalInvocationIndex 0
              %own = element i32 @out, %id
              {body}
            }}
            entry \"k\" @k {size} 1 1"
        ));
        let mut bytes = vec![0; (groups * size).max(4) as usize * 4];
        let buffers = vec![(Binding { set: 0, binding: 0 }, &mut bytes[..])];
        let launch =
            Launch { entry: "k", groups: [groups, 1, 1], push_constants: &[], buffers, settings };
        let outcome = spirant_interp::dispatch(&module, launch)?;
        Ok((words(&bytes), outcome))
    }

    fn run(self) -> (Vec<u32>, Outcome) {
        self.try_run().unwrap()
    }

    /// The buffer after a run with no finding or message.
    #[track_caller]
    fn output(self) -> Vec<u32> {
        let (words, outcome) = self.run();
        assert_eq!(outcome, Outcome::default());
        words
    }

    /// Asserts that there is one finding, which says `text` and has places on these lines.
    #[track_caller]
    fn finds(self, text: &str, lines: &[&[u32]]) {
        let findings = self.run().1.findings;
        let [finding] = &findings[..] else { panic!("{findings:#?}") };
        assert!(finding.message.contains(text), "{finding:#?}");
        let found = finding.places.iter().map(|place| place.1.iter().map(|at| at.line).collect());
        assert_eq!(found.collect::<Vec<Vec<_>>>(), lines, "{finding:#?}");
    }
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.chunks(4).map(|word| u32::from_le_bytes(word.try_into().unwrap())).collect()
}
