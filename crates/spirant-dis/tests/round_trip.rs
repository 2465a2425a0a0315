//! `spirv-as` must turn the text back into the same words.

use std::process::Command;

use spirant_dis::{Error, annotate, disassemble};
use spirant_grammar::{Category, Cursor, Entry, Kind, Set, instruction_named, instructions};

const HEADER: [u32; 5] = [0x0723_0203, 0x0001_0600, 0, 1 << 20, 0];

struct Module {
    words: Vec<u32>,
    last_id: u32,
    /// A 32-bit integer type, and a value of it.
    int: u32,
    value: u32,
}

fn string(bytes: &[u8]) -> Vec<u32> {
    let padded = [bytes, &[0; 4]].concat();
    padded.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

impl Module {
    fn new() -> Self {
        let mut module = Self { words: HEADER.to_vec(), last_id: 0, int: 0, value: 0 };
        module.int = module.define("TypeInt", &[32, 0]);
        module.value = module.constant(module.int, &[7]);
        module
    }

    fn id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn push(&mut self, opcode: u32, operands: &[u32]) {
        self.words.push((operands.len() as u32 + 1) << 16 | opcode);
        self.words.extend(operands);
    }

    fn add(&mut self, name: &str, operands: &[u32]) {
        self.push(instruction_named(name).unwrap().number(), operands);
    }

    fn define(&mut self, name: &str, operands: &[u32]) -> u32 {
        let id = self.id();
        self.add(name, &[&[id], operands].concat());
        id
    }

    fn constant(&mut self, ty: u32, words: &[u32]) -> u32 {
        let id = self.id();
        self.add("Constant", &[&[ty, id], words].concat());
        id
    }

    /// Operands for all of `entry`'s. The first of the kind in `chosen` has that value.
    fn operands(&mut self, entry: &Entry, mut chosen: Option<(Kind, u32)>) -> Vec<u32> {
        let (mut cursor, mut words) = (Cursor::new(entry.operands()), Vec::new());
        while let Some(kind) = cursor.peek().filter(|_| words.len() < 20 || !cursor.is_complete()) {
            let word = match (kind, chosen.take_if(|chosen| chosen.0 == kind)) {
                (_, Some((_, value))) => value,
                (Kind::IdResult, _) => self.id(),
                (Kind::IdResultType, _) => self.int,
                (Kind::LiteralSpecConstantOpInteger, _) => 81,
                _ if kind.category() == Category::Id => self.value,
                _ => kind.enumerants().entries().first().map_or(u32::from(b' '), Entry::number),
            };
            cursor.advance(word).unwrap();
            words.push(word);
        }
        words
    }

    /// Checks the round trip, and gives the text.
    #[track_caller]
    fn check(&self) -> String {
        let text = disassemble(&self.words).unwrap();
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("in"), &text).unwrap();
        let mut command = Command::new("spirv-as");
        command.args(["--preserve-numeric-ids", "in", "-o", "out"]).current_dir(&folder);
        let output = command.output().expect("spirv-as should be on PATH");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let bytes = std::fs::read(folder.path().join("out")).unwrap();
        let mut back: Vec<_> =
            bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        back[2..4].copy_from_slice(&self.words[2..4]);
        let again = disassemble(&back).unwrap();
        text.lines().zip(again.lines()).for_each(|(before, after)| assert_eq!(before, after));
        assert!(back == self.words);
        text
    }
}

#[test]
fn every_instruction_and_enumerant_comes_back() {
    let mut module = Module::new();
    let mut all: Vec<(&Entry, Vec<u32>)> =
        instructions().entries().iter().map(|it| (it, vec![])).collect();
    for set in Set::all() {
        let version = if set.name().ends_with('.') { "5" } else { "" };
        let import =
            module.define("ExtInstImport", &string([set.name(), version].concat().as_bytes()));
        all.extend(set.instructions().entries().iter().map(|it| (it, vec![import, it.number()])));
    }
    let mut seen = Vec::new();
    for (entry, extended) in all {
        let kinds = entry.operands().iter().map(|operand| operand.kind);
        let mut choices = vec![None];
        for kind in kinds {
            if !seen.contains(&kind) {
                seen.push(kind);
                choices
                    .extend(kind.enumerants().entries().iter().map(|it| Some((kind, it.number()))));
            }
        }
        for chosen in choices {
            let mut operands = module.operands(entry, chosen);
            // The assembler checks that a format has its own width.
            if let ("TypeFloat", [_, bits, format]) = (entry.name(), &mut operands[..]) {
                let name = Kind::FPEncoding.enumerant(*format).unwrap().name();
                let digits = name.split(|c: char| !c.is_ascii_digit()).find(|it| !it.is_empty());
                *bits = digits.unwrap().parse().unwrap();
            }
            let start = [module.int, module.id()];
            match extended.is_empty() {
                true => module.push(entry.number(), &operands),
                false => module.add("ExtInst", &[&start, &extended[..], &operands].concat()),
            }
        }
    }
    for builtin in Kind::BuiltIn.enumerants().entries() {
        module.add("Decorate", &[module.value, 11, builtin.number()]);
    }
    let text = module.check();
    // The two that need an import were given none.
    assert_eq!(text.matches("OpUnknown").count(), 2);
    assert!(text.contains(" BuiltIn GlobalInvocationId\n") && text.contains(" vloadn %"));
}

#[test]
fn numbers_keep_their_bits() {
    let mut module = Module::new();
    let mut random = fastrand::Rng::with_seed(1);
    let half = module.define("TypeFloat", &[16]);
    for bits in (0..0x1_0000).step_by(31).chain([1, 0x7c00, 0x7c01, 0x8000, 0xffff, 0x1_0000]) {
        module.constant(half, &[bits]);
    }
    for (bits, fraction) in [(32, 23), (64, 52)] {
        let ty = module.define("TypeFloat", &[bits]);
        let top = (1u64 << (bits - 1 - fraction)) - 1;
        for round in 0..3000 {
            let exponent = [0, 1, top - 1, top, top / 2, random.u64(..top)][round % 6];
            let low = [0, 1, u64::MAX, 1 << (fraction - 1), random.u64(..)][round % 5];
            let sign = u64::from(random.bool()) << (bits - 1);
            let all = sign | exponent << fraction | low & ((1 << fraction) - 1);
            module.constant(ty, &[all as u32, (all >> 32) as u32][..bits as usize / 32]);
        }
    }
    // Formats that IEEE 754 does not have.
    for format in [[16, 0], [8, 4214], [8, 4215]] {
        let ty = module.define("TypeFloat", &format);
        module.constant(ty, &[0x7f]);
    }
    for (bits, signed) in
        [4, 8, 11, 32, 33, 64, 65, 128, 1000].into_iter().flat_map(|n| [(n, 0), (n, 1)])
    {
        let ty = module.define("TypeInt", &[bits, signed]);
        for fill in [0, 5, u32::MAX, 1 << 31] {
            let words = vec![fill; bits.div_ceil(32) as usize];
            let (value, label) = (module.constant(ty, &words), module.define("Label", &[]));
            module
                .add("Switch", &[&[value, label], &words[..], &[label], &words, &[label]].concat());
        }
    }
    let text = module.check();
    for spelling in [" 1.0\n", " -0.0\n", " 0x1.8p+128\n", " -0x1p+1024\n", " 0x1p-24\n", " -1\n"] {
        assert!(text.contains(spelling), "{spelling}");
    }
}

#[test]
fn odd_strings_and_unknown_words_come_back() {
    let mut module = Module::new();
    module.words[1] = 0x0001_0200;
    let plain = ["", "abcd", "a \"b\" \\n\\", "one;\r\n\t%2 = OpNop", "été 日本", "!1", "12"];
    for bytes in plain.map(str::as_bytes).into_iter().chain([&b"\xff\xfe"[..], b"\x1b[0m", b"a\0b"])
    {
        module.define("String", &string(bytes));
        module.add("Decorate", &[&[module.value, 41], &string(bytes)[..], &[1]].concat());
    }
    for name in ["NonSemantic.Ours", "Theirs"] {
        let (import, id) = (module.define("ExtInstImport", &string(name.as_bytes())), module.id());
        module.add("ExtInst", &[module.int, id, import, 900, module.value]);
    }
    module.add("Store", &[1, 2]);
    module.push(0xfff0, &[1, u32::MAX]);
    module.add("Decorate", &[1, 99_999, 3]);
    module.add("Store", &[1]);
    module.add("Return", &[1]);
    let text = module.check();
    assert!(text.contains("\"été 日本\"") && !text.contains('\x1b'));
}

#[test]
fn no_words_cause_a_panic() {
    assert_eq!(disassemble(&[]), Err(Error::Header));
    assert_eq!(disassemble(&[&HEADER[..], &[0]].concat()), Err(Error::Length(5)));
    assert_eq!(disassemble(&[&HEADER[..], &[3 << 16, 1]].concat()), Err(Error::Length(5)));
    let (mut module, mut random) = (Module::new(), fastrand::Rng::with_seed(2));
    for _ in 0..30_000 {
        let any = random.choice(instructions().entries()).unwrap().number();
        let opcode = random.choice([any, 12, 21, 22, 43, 52, 71, 251]).unwrap();
        let count = random.usize(..6);
        let mut word = || [random.u32(..4), random.u32(..70), random.u32(..)][random.usize(..3)];
        module.push(opcode, &std::iter::repeat_with(&mut word).take(count).collect::<Vec<_>>());
    }
    assert!(disassemble(&module.words).unwrap().lines().count() > 30_000);
}

#[test]
fn the_source_that_is_shown_is_bounded() {
    let mut module = Module::new();
    for name in ["a", "b", "c"] {
        let file = module.define("String", &string(name.as_bytes()));
        module.add("Line", &[file, 1, 1]);
    }
    let shown = annotate(&module.words, &|path| Some(path.repeat(32 << 20))).unwrap();
    let comments = Vec::from_iter(shown.lines().filter(|line| line.contains(":1")));
    let [a, b] = ["a", "b"].map(|name| format!("; {name}:1: {}", name.repeat(200)));
    assert_eq!(comments, [&a, &b, "; c:1"]);
}
