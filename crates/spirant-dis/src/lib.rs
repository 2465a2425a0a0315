//! Spirant's SPIR-V disassembler. Internal: any version may change it.
//!
//! `spirv-as --preserve-numeric-ids` turns what [`disassemble`] gives for a valid module back into
//! the same instructions, word for word.
//! An operand that has no exact spelling is written as raw words, `!7`.
//! An instruction that the grammar does not describe is `OpUnknown(opcode, length)` and its words.

mod literal;
mod names;
mod source;

use std::fmt::Write;

use literal::Number;
use names::Names;
use rustc_hash::FxHashMap;
use source::Sources;
use spirant_grammar::{Category, Entry, Kind, Set, instruction, walk};
use spirant_object::set::{self, Own, Shown};

const MAGIC: u32 = 0x0723_0203;
const HEADER_WORDS: usize = 5;

const OP_EXT_INST_IMPORT: u32 = 11;
const OP_EXT_INST: u32 = 12;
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

struct Instruction<'a> {
    opcode: u32,
    operands: &'a [u32],
}

/// The assembly text of a module, which need not be valid.
pub fn disassemble(words: &[u32]) -> Result<String, Error> {
    let (out, instructions) = split(words)?;
    let mut printer = Printer { out, ..Printer::default() };
    instructions.iter().for_each(|found| printer.line(found, None));
    Ok(printer.out)
}

/// Text for a person: ids have names, Spirant's own instructions are decoded, and lines of source
/// stand between instructions. `read_file` gives the source that the module does not hold.
pub fn annotate(
    words: &[u32],
    read_file: &dyn Fn(&str) -> Option<String>,
) -> Result<String, Error> {
    let (out, instructions) = split(words)?;
    let own_set = instructions.iter().find_map(|found| match (found.opcode, found.operands) {
        (OP_EXT_INST_IMPORT, [id, name @ ..]) => {
            set::is_known(&literal::text(name)?).then_some(*id)
        }
        _ => None,
    });
    let own = |found: &Instruction<'_>| match (found.opcode, found.operands) {
        (OP_EXT_INST, [_, _, set, number, rest @ ..]) if Some(*set) == own_set => {
            Own::decode(*number, rest)
        }
        _ => None,
    };
    let mut printer = Printer { out, takes_any_set: true, ..Printer::default() };
    instructions.iter().for_each(|found| printer.names.learn(found, own(found).as_ref()));
    let mut sources = Sources::new(read_file);
    for found in &instructions {
        let set = match found.operands.get(2).and_then(|id| printer.imports.get(id)) {
            Some(&Import::Known(set)) => Some(set),
            _ => None,
        };
        let own = own(found);
        if found.opcode == spirv::Op::Function as u32 {
            printer.out.push('\n');
        }
        sources.show(&mut printer.out, found, set, own.as_ref());
        printer.line(found, own.as_ref());
    }
    Ok(printer.out)
}

/// The header as comments, and the instructions.
fn split(words: &[u32]) -> Result<(String, Vec<Instruction<'_>>), Error> {
    let Some(&[MAGIC, version, generator, bound, schema]) = words.first_chunk() else {
        return Err(Error::Header);
    };
    let [_, major, minor, _] = version.to_be_bytes();
    // spirv-as takes the version from these comments.
    let header = format!(
        "; SPIR-V\n; Version: {major}.{minor}\n; Generator: {}; {}\n; Bound: {bound}\n; Schema: {schema}\n",
        generator >> 16,
        generator & 0xffff
    );
    let (mut at, mut instructions) = (HEADER_WORDS, Vec::new());
    while let Some(first) = words.get(at) {
        let (opcode, length) = (first & 0xffff, (first >> 16) as usize);
        let operands = words.get(at + 1..at + length).ok_or(Error::Length(at))?;
        instructions.push(Instruction { opcode, operands });
        at += length;
    }
    Ok((header, instructions))
}

#[derive(Clone, Copy)]
enum Import {
    Known(Set),
    /// The assembler takes a number for the instruction, and ids for all else.
    Numbered,
}

#[derive(Default)]
struct Printer {
    out: String,
    /// Scalar types, and the values that have them.
    numbers: FxHashMap<u32, Number>,
    imports: FxHashMap<u32, Import>,
    names: Names,
    /// Whether to spell the sets that the assembler would refuse.
    takes_any_set: bool,
}

/// What decides how the literals of one instruction are read.
#[derive(Clone, Copy)]
struct Context {
    opcode: u32,
    number: Option<Number>,
    import: Option<Import>,
}

impl Printer {
    /// `own` is its decoding, if it is one of Spirant's.
    fn line(&mut self, &Instruction { opcode, operands }: &Instruction<'_>, own: Option<&Own>) {
        let start = self.out.len();
        if let (Some(own), &[ty, id, set, ..]) = (own, operands) {
            self.result(Some(id));
            self.out.push_str("OpExtInst");
            for operand in [ty, set].map(Shown::Id).into_iter().chain(own.show()) {
                match operand {
                    Shown::Id(id) => self.id(id),
                    Shown::Text(text) => self.out.extend([" ", &text]),
                }
            }
        } else if instruction(opcode).and_then(|entry| self.instruction(entry, operands)).is_none()
        {
            self.out.truncate(start);
            _ = write!(self.out, "{INDENT}OpUnknown({opcode}, {})", operands.len() + 1);
            operands.iter().for_each(|word| _ = write!(self.out, " {word}"));
        }
        self.out.push('\n');
    }

    fn id(&mut self, id: u32) {
        match self.names.get(id) {
            Some(name) => self.out.extend([" %", name]),
            None => _ = write!(self.out, " %{id}"),
        }
    }

    /// What stands before the name of an instruction.
    fn result(&mut self, result: Option<u32>) {
        let Some(id) = result else { return self.out.push_str(INDENT) };
        let name = self.names.get(id).map_or_else(|| id.to_string(), str::to_owned);
        let indent = INDENT.get(name.len() + "% = ".len()..).unwrap_or_default();
        _ = write!(self.out, "{indent}%{name} = ");
    }

    fn import_named(&self, name: &str) -> Option<Import> {
        let unknown =
            (self.takes_any_set || name.starts_with("NonSemantic.")).then_some(Import::Numbered);
        // The assembler has no names for the instructions of these.
        let has_names =
            |set: &Set| self.takes_any_set || !matches!(set, Set::DebugPrintf | Set::DebugBreak);
        // Each revision of this set extends the first.
        let is_revision = self.takes_any_set && name.starts_with("NonSemantic.Shader.DebugInfo.");
        let set = Set::named(name).or(is_revision.then_some(Set::ShaderDebugInfo100));
        set.filter(has_names).map(Import::Known).or(unknown)
    }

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

        self.result(result);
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
                (kind, [id]) if kind.is_id() => self.id(*id),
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
                let import = literal::text(name).and_then(|it| self.import_named(&it));
                self.imports.extend(import.map(|it| (*id, it)));
                None
            }
            _ => number,
        };
        self.numbers.extend(result.zip(number));
        Some(())
    }

    /// Gives `None` if no spelling would be assembled to these words.
    fn operand(&mut self, kind: Kind, words: &[u32], context: Context) -> Option<()> {
        if context.opcode == OP_EXT_INST_IMPORT {
            self.import_named(&literal::text(words)?)?;
        }
        let (out, word) = (&mut self.out, *words.first()?);
        out.push(' ');
        match (kind, kind.category()) {
            (Kind::LiteralString, _) => {
                literal::quote(out, &literal::text(words)?);
            }
            (Kind::LiteralContextDependentNumber, _) => context.number?.write(out, words)?,
            (Kind::LiteralFloat, _) => Number::Float { bits: 32 }.write(out, words)?,
            (Kind::LiteralSpecConstantOpInteger, _) => out.push_str(name(instruction(word)?)),
            (Kind::LiteralExtInstInteger, _) => match context.import? {
                Import::Known(set) => out.push_str(set.instructions().get(word)?.name()),
                Import::Numbered => _ = write!(out, "{word}"),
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
