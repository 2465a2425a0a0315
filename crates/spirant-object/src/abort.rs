//! The calls that an `Abort` instruction stands for.

use spirant_ir::{Block, Body, Exit, Inst, Module, Op, Value};

use crate::set::AbortKind;

pub const TRAP: &str = "llvm.trap";
pub const PRINT: &str = "printf";

/// How a block ends the invocation.
pub struct Abort<'a> {
    pub kind: AbortKind,
    /// A format and its arguments, or nothing.
    pub message: &'a [Value],
    /// How many of the block's last instructions it stands for.
    pub calls: usize,
}

impl<'a> Abort<'a> {
    pub fn of(module: &Module, body: &'a Body, block: Block) -> Option<Self> {
        let term = &body[block].term;
        // One instruction has one location, so calls at others stay calls.
        let calls = |inst: &&Inst, name: &str| {
            matches!(inst.op, Op::Call(callee) if module[callee].name == name)
                && inst.loc == term.loc
                && inst.flags.is_empty()
        };
        let mut last = body[block].insts.iter().rev().map(|&value| &body[value]);
        match term.exit {
            Exit::Abort => Some(Self { kind: AbortKind::Silent, message: &[], calls: 0 }),
            Exit::Unreachable => {
                last.next().filter(|inst| calls(inst, TRAP) && inst.args.is_empty())?;
                let prints =
                    |inst: &&Inst| calls(inst, PRINT) && inst.ty != spirant_ir::Type::TUPLE;
                let message = last.next().filter(prints).map_or(&[][..], |inst| &inst.args);
                let calls = 1 + usize::from(!message.is_empty());
                Some(Self { kind: AbortKind::Trap, message, calls })
            }
            _ => None,
        }
    }
}
