//! Spirant's SPIR-V disassembler. Internal: any version may change it.
//!
//! `spirv-as --preserve-numeric-ids` turns the text of a valid module back into the same
//! instructions, word for word. An operand that has no exact spelling is written as raw words, `!7`.
//! An instruction that the grammar does not describe is `OpUnknown(opcode, length)` and its words.

mod literal;

use std::fmt::Write;

use literal::Number;
use rustc_hash::FxHashMap;
use spirant_grammar::{Category, Entry, Kind, Set, instruction, walk};

const MAGIC: u32 = 0x0723_0203;
const HEADER_WORDS: usize = 5;

const OP_EXT_INST_IMPORT: u32 = 11;
const OP_TYPE_INT: u32 = 21;
const OP_TYPE_FLOAT: u32 = 22;
const OP_SWITCH: u32 = 251;

/// Where names of instructions start, as in `spirv-dis`.
const INDENT: &str = "               ";

/// Why words cannot be split into instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// There is no header.
    #[error("it does not start as SPIR-V does")]
    Header,
    /// The instruction at this index is empty, or runs past the end.
    #[error("the instruction at word {0} has an impossible length")]
    Length(usize),
}

/// The assembly text of a module, which need not be valid.
pub fn disassemble(words: &[u32]) -> Result<String, Error> {
    let Some(&[MAGIC, version, generator, bound, schema]) = words.first_chunk() else {
        return Err(Error::Header);
    };
    let [_, major, minor, _] = version.to_be_bytes();
    // spirv-as takes the version from these comments.
    let out = format!(
        "; SPIR-V\n; Version: {major}.{minor}\n; Generator: {}; {}\n; Bound: {bound}\n; Schema: {schema}\n",
        generator >> 16,
        generator & 0xffff
    );
    let mut printer = Printer { out, ..Printer::default() };
    let mut at = HEADER_WORDS;
    while let Some(first) = words.get(at) {
        let (opcode, length) = (first & 0xffff, (first >> 16) as usize);
        let operands = words.get(at + 1..at + length).ok_or(Error::Length(at))?;
        let start = printer.out.len();
        if instruction(opcode).and_then(|entry| printer.instruction(entry, operands)).is_none() {
            printer.out.truncate(start);
            _ = write!(printer.out, "{INDENT}OpUnknown({opcode}, {length})");
            operands.iter().for_each(|word| _ = write!(printer.out, " {word}"));
        }
        printer.out.push('\n');
        at += length;
    }
    Ok(printer.out)
}

#[derive(Clone, Copy)]
enum Import {
    Known(Set),
    /// The assembler takes a number for the instruction, and ids for all else.
    NonSemantic,
}

#[derive(Default)]
struct Printer {
    out: String,
    /// Scalar types, and the values that have them.
    numbers: FxHashMap<u32, Number>,
    imports: FxHashMap<u32, Import>,
}

/// What decides how the literals of one instruction are read.
#[derive(Clone, Copy)]
struct Context {
    opcode: u32,
    number: Option<Number>,
    import: Option<Import>,
}

impl Printer {
    /// Gives `None` if the words do not fit the grammar.
    fn instruction(&mut self, entry: &Entry, words: &[u32]) -> Option<()> {
        let opcode = entry.number();
        let result = entry.has_result().then_some(usize::from(entry.has_result_type()));
        let result = result.and_then(|n| words.get(n).copied());
        let is_typed = entry.has_result_type() || opcode == OP_SWITCH;
        let number =
            words.first().filter(|_| is_typed).and_then(|id| self.numbers.get(id)).copied();
        let is_extended =
            entry.operands().get(3).is_some_and(|it| it.kind == Kind::LiteralExtInstInteger);
        // The assembler refuses an instruction of a set that it does not know.
        let import = if is_extended { Some(*self.imports.get(words.get(2)?)?) } else { None };

        match result {
            Some(id) => {
                let digits = id.checked_ilog10().unwrap_or(0) as usize + 1;
                _ = write!(self.out, "{}%{id} = ", &INDENT[digits + "% = ".len()..]);
            }
            None => self.out.push_str(INDENT),
        }
        self.out.extend(["Op", name(entry)]);
        let mut operands =
            walk(entry.operands(), words).with_case_words(number.map_or(1, Number::words));
        if let Some(Import::Known(set)) = import {
            operands = operands.in_set(set);
        }
        // After one raw word, the assembler no longer knows what kind an operand is.
        let mut is_raw = false;
        for operand in operands {
            match operand.ok()? {
                (Kind::IdResult, _) => {}
                (kind, [id]) if kind.is_id() => _ = write!(self.out, " %{id}"),
                (kind, words) => {
                    let start = self.out.len();
                    let context = Context { opcode, number, import };
                    is_raw = is_raw || self.operand(kind, words, context).is_none();
                    if is_raw {
                        self.out.truncate(start);
                        words.iter().for_each(|word| _ = write!(self.out, " !{word}"));
                    }
                }
            }
        }

        let number = match (opcode, words) {
            (OP_TYPE_INT, &[_, bits, signed]) => Some(Number::Int { bits, signed: signed != 0 }),
            (OP_TYPE_FLOAT, &[_, bits]) => Some(Number::Float { bits }),
            (OP_EXT_INST_IMPORT, [id, name @ ..]) if !is_raw => {
                self.imports.extend(
                    literal::text(name).and_then(|it| import_named(&it)).map(|it| (*id, it)),
                );
                None
            }
            _ => number,
        };
        self.numbers.extend(result.zip(number));
        Some(())
    }

    /// Gives `None` if no spelling would be assembled to these words.
    fn operand(&mut self, kind: Kind, words: &[u32], context: Context) -> Option<()> {
        let (out, word) = (&mut self.out, *words.first()?);
        out.push(' ');
        match (kind, kind.category()) {
            (Kind::LiteralString, _) => {
                let text = literal::text(words)?;
                if context.opcode == OP_EXT_INST_IMPORT {
                    import_named(&text)?;
                }
                literal::quote(out, &text);
            }
            (Kind::LiteralContextDependentNumber, _) => context.number?.write(out, words)?,
            (Kind::LiteralFloat, _) => Number::Float { bits: 32 }.write(out, words)?,
            (Kind::LiteralSpecConstantOpInteger, _) => out.push_str(name(instruction(word)?)),
            (Kind::LiteralExtInstInteger, _) => match context.import? {
                Import::Known(set) => out.push_str(set.instructions().get(word)?.name()),
                Import::NonSemantic => _ = write!(out, "{word}"),
            },
            (_, Category::Mask) if word != 0 => {
                for bit in kind.enumerants_in(word) {
                    out.extend([name(bit?), "|"]);
                }
                out.pop();
            }
            (_, Category::Mask | Category::Value) => out.push_str(name(kind.enumerant(word)?)),
            _ => _ = write!(out, "{word}"),
        }
        Some(())
    }
}

/// Much that was Intel's has since been renamed, and older assemblers know only the first name.
fn name(entry: &Entry) -> &'static str {
    entry.names().find(|name| name.ends_with("INTEL")).unwrap_or_else(|| entry.name())
}

fn import_named(name: &str) -> Option<Import> {
    let unknown = name.starts_with("NonSemantic.").then_some(Import::NonSemantic);
    // The assembler has no names for the instructions of these.
    let set = Set::named(name).filter(|set| !matches!(set, Set::DebugPrintf | Set::DebugBreak));
    set.map(Import::Known).or(unknown)
}
