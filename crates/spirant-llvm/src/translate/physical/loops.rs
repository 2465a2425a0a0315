//! The hints on a loop. They become an `OpLoopControlINTEL` before the branch that closes it, and
//! the writer takes them from there to the loop's header.

use spirant_ir::{Args, Op, Result, Type};
use spirv::LoopControl;

use super::Describer;
use crate::ast::{self, Inst, Md, Node};
use crate::translate::function::Translator;

#[derive(Default)]
struct Hints {
    forbids_unrolling: bool,
    unrolls: bool,
    unroll_count: Option<u32>,
    is_independent: bool,
    /// How many iterations in a row do not depend on each other.
    safe_length: Option<u32>,
}

impl Describer<'_> {
    fn hints(&mut self, node: Md) -> Result<Hints> {
        let mut hints = Hints::default();
        // The first member is the node itself.
        for member in self.members(Some(node))?.into_iter().skip(1) {
            let [name, ref rest @ ..] = self.members(member)?[..] else { continue };
            let count = match self.node(rest.first().copied().flatten())? {
                Node::Int(count @ 1..) => u32::try_from(count).ok(),
                _ => None,
            };
            match (self.text(name)?.strip_prefix("llvm.loop."), count) {
                (Some("unroll.disable"), _) | (Some("unroll.count"), Some(1)) => {
                    hints.forbids_unrolling = true;
                }
                (Some("unroll.enable" | "unroll.full"), _) => hints.unrolls = true,
                (Some("unroll.count"), _) => hints.unroll_count = count,
                (Some("ivdep.enable"), _) => hints.is_independent = true,
                (Some("ivdep.safelen"), _) => hints.safe_length = count,
                _ => {}
            }
        }
        Ok(hints)
    }
}

impl Translator<'_> {
    pub(super) fn loop_hints(&mut self, inst: &Inst, node: Md) -> Result<()> {
        if inst.op != ast::Op::Br {
            return Ok(());
        }
        let (input, version) = (self.values.input, self.out.flavour.version);
        let hints = Describer { out: self.out, input, source: self.source }.hints(node)?;
        // No hint is worth a later version.
        let count = hints.unroll_count.filter(|_| version >= (1, 4) && !hints.forbids_unrolling);
        let length = hints.safe_length.filter(|_| version >= (1, 1));
        let unrolls = hints.unrolls || hints.unroll_count.is_some();
        let mut mask = LoopControl::empty();
        mask.set(LoopControl::DONT_UNROLL, hints.forbids_unrolling);
        mask.set(LoopControl::UNROLL, unrolls && count.is_none() && !hints.forbids_unrolling);
        mask.set(LoopControl::PARTIAL_COUNT, count.is_some());
        mask.set(LoopControl::DEPENDENCY_LENGTH, length.is_some());
        mask.set(
            LoopControl::DEPENDENCY_INFINITE,
            hints.is_independent && version >= (1, 1) && length.is_none(),
        );
        if !mask.is_empty() {
            let words = [Some(mask.bits()), length, count].into_iter().flatten();
            let args: Args = words.map(|word| self.b.word(word)).collect();
            self.b.emit(Op::Spirv(spirv::Op::LoopControlINTEL), Type::VOID, &args);
        }
        Ok(())
    }
}
