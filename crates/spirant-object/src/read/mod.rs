//! Translates an object or an ordinary module to the IR.
//!
//! What the IR has no operation for becomes a call of `__spirv_NAME`, as a front end would write
//! it, so that the same pass checks its types. A function that cannot be translated becomes
//! `Op::Unsupported`, which is an error only if an entry reaches it. The rules of dominance and of
//! operand types are left to the verifier.

mod body;
mod builtins;
mod constants;
mod lines;
mod memory;
mod operations;
mod own;
mod remarks;
mod symbols;
mod types;

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_grammar::{Class, Set};
use spirant_ir::limits::Budget;
use spirant_ir::{
    Error, Func, Function, Global, Module, Name, Note, Operand, Result, Signature, Symbol,
};
use spirv::Op;

use self::constants::Constant;
use self::lines::Lines;
use self::remarks::Remarks;
use self::types::Ty;
use crate::binary::{Instruction, malformed, text};
use crate::set::{self, Own, Reading};

/// What an id stands for, outside functions.
enum Def {
    Type(Ty),
    String(Name),
    Import(Import),
    /// A constant or an address, and the id of its type.
    Constant(u32, Constant),
}

#[derive(Clone, Copy)]
enum Import {
    Own,
    Known(Set),
    /// Its instructions change nothing.
    Ignored,
    Unknown(Name),
}

/// A function whose body is yet to be read.
struct Pending<'a> {
    func: Func,
    instructions: &'a [Instruction<'a>],
}

struct Reader<'a> {
    module: Module,
    reading: Reading,
    is_object: bool,
    remarks: Remarks<'a>,
    defs: FxHashMap<u32, Def>,
    lines: Lines,
    /// The names that opaque types have been declared with.
    opaques: FxHashSet<Name>,
    builtins: FxHashMap<(String, Signature), Func>,
    /// The functions that have been looked for by name.
    named: FxHashMap<&'static str, Option<Func>>,
    /// Variables, with the ids of their initial values.
    initializers: Vec<(Global, u32)>,
    initial_bytes: u64,
    budget: Budget,
}

/// The first of the `parts` is what the readings of an object share, and is empty in any other.
pub(crate) fn read<'a>(
    module: Module,
    parts: [&'a [Instruction<'a>]; 2],
    reading: Reading,
) -> Result<Module> {
    let words = parts.into_iter().flatten().map(|found| 1 + found.operands.len());
    let mut reader = Reader {
        module,
        reading,
        is_object: !parts[0].is_empty(),
        remarks: Remarks::gather(parts.into_iter().flatten())?,
        defs: FxHashMap::default(),
        lines: Lines::default(),
        opaques: FxHashSet::default(),
        builtins: FxHashMap::default(),
        named: FxHashMap::default(),
        initializers: Vec::new(),
        initial_bytes: 0,
        budget: Budget::new(words.sum::<usize>() * size_of::<u32>()),
    };
    // Anything may refer to a function before it stands.
    for found in parts.into_iter().flatten().filter(|found| found.opcode == Op::Function as u32) {
        let &[_, id, _, ty] = &found.operands[..] else { return Err(misfit(Op::Function)) };
        let func = reader.module.funcs.push(Function::default());
        reader.define(id, Def::Constant(ty, Constant::Symbol(Symbol::Func(func))))?;
    }
    let mut pending = Vec::new();
    for part in parts {
        reader.declarations(part, &mut pending)?;
    }
    for (global, value) in std::mem::take(&mut reader.initializers) {
        reader.initialize(global, value)?;
    }
    for Pending { func, instructions } in pending {
        reader.body(func, instructions).map_err(|mut error| {
            error.message += &format!(" in function `{}`", reader.module[func].name);
            error
        })?;
    }
    Ok(reader.module)
}

fn misfit(op: Op) -> Error {
    malformed(format_args!("an Op{op:?} has the wrong operands"))
}

/// `what` is a noun phrase.
fn not_a(id: u32, what: &str) -> Error {
    malformed(format_args!("%{id} is not {what}"))
}

fn operation(found: &Instruction<'_>) -> Result<Op> {
    let unknown = || Error::unsupported(format!("the instruction with opcode {}", found.opcode));
    Op::from_u32(found.opcode).ok_or_else(unknown)
}

fn decode(number: u32, operands: &[u32]) -> Result<Own> {
    let bad = || malformed(format_args!("Spirant's instruction {number} is unknown or misused"));
    Own::decode(number, operands).ok_or_else(bad)
}

impl<'a> Reader<'a> {
    fn define(&mut self, id: u32, def: Def) -> Result<()> {
        match self.defs.insert(id, def) {
            None => Ok(()),
            Some(_) => Err(malformed(format_args!("%{id} is defined twice"))),
        }
    }

    fn string(&self, id: u32) -> Result<Name> {
        match self.defs.get(&id) {
            Some(&Def::String(name)) => Ok(name),
            _ => Err(not_a(id, "a string")),
        }
    }

    fn import(&self, id: u32) -> Result<Import> {
        match self.defs.get(&id) {
            Some(&Def::Import(import)) => Ok(import),
            _ => Err(not_a(id, "an instruction set")),
        }
    }

    /// Reads all but the bodies of functions.
    fn declarations(
        &mut self,
        mut rest: &'a [Instruction<'a>],
        pending: &mut Vec<Pending<'a>>,
    ) -> Result<()> {
        while let Some(found) = rest.split_off_first() {
            let op = operation(found).map_err(|mut error| {
                error.message += " is not known";
                error
            })?;
            if op != Op::Function {
                self.declaration(op, &found.operands)?;
                continue;
            }
            let end = rest.iter().position(|it| it.opcode == Op::FunctionEnd as u32);
            let instructions = end.and_then(|end| rest.split_off(..end));
            let instructions = instructions.ok_or_else(|| malformed("a function has no end"))?;
            let is_defined = instructions.iter().any(|it| it.opcode == Op::Label as u32);
            let func = self.function(&found.operands, is_defined)?;
            pending.extend(is_defined.then_some(Pending { func, instructions }));
        }
        Ok(())
    }

    fn declaration(&mut self, op: Op, operands: &[u32]) -> Result<()> {
        let entry = spirant_grammar::instruction(op as u32);
        let class = entry.map_or(Class::Other, |entry| entry.class());
        match (op, operands) {
            (Op::String, [id, words @ ..]) => {
                let name = self.module.names.intern(&text(words));
                self.define(*id, Def::String(name))
            }
            (Op::ExtInstImport, [id, words @ ..]) => {
                let import = self.import_named(&text(words));
                self.define(*id, Def::Import(import))
            }
            (Op::Source, &[language, version, ..]) => {
                let operands = vec![Operand::Word(language), Operand::Word(version)];
                self.module.notes.push(Note { op, operands });
                Ok(())
            }
            (Op::Line | Op::NoLine, _) => self.line(op, operands, Name::default()),
            (Op::ExtInst, &[ty, id, set, number, ref rest @ ..]) => match self.import(set)? {
                Import::Own => self.own_declaration(ty, id, decode(number, rest)?),
                _ => Ok(()),
            },
            (Op::Variable, _) => self.variable(operands),
            (Op::TypeForwardPointer, _) => self.forward_pointer(operands),
            (_, [id, rest @ ..]) if class == Class::TypeDeclaration => {
                self.declare_type(op, *id, rest)
            }
            (_, &[ty, id, ref rest @ ..]) if entry.is_some_and(|it| it.has_result_type()) => {
                let constant = self.constant(op, ty, rest)?;
                self.define(id, Def::Constant(ty, constant))
            }
            _ => Ok(()),
        }
    }

    fn import_named(&mut self, name: &str) -> Import {
        match Set::named(name) {
            _ if name.starts_with(set::PREFIX) => Import::Own,
            Some(set @ (Set::OpenClStd | Set::GlslStd450 | Set::DebugPrintf)) => Import::Known(set),
            Some(Set::DebugInfo | Set::OpenClDebugInfo100) => Import::Ignored,
            _ if name.starts_with("NonSemantic.") || name == "SPIRV.debug" => Import::Ignored,
            _ => Import::Unknown(self.module.names.intern(name)),
        }
    }
}
