//! WGSL cannot forbid a driver to fuse or reorder float arithmetic, and drivers do both.
//!
//! Needs legal, logical code that is not simplified afterwards. Each rounded result that more
//! arithmetic may use has its bits or'ed with a zero that only the launch block shows to be one, so
//! no driver sees through it. That is one more instruction, unless the source allows fusing.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Access, BinaryOp, Block, Body, Builder, CastOp, Flags, Global, Inst, IntCond, Module, Op,
    Result, Rewrite, Space, Table, Type, Value, rewrite,
};
use spirant_reflect::THREADS_OFFSET;

use crate::{Context, Pass};

/// See the module.
pub const PIN_ROUNDING: Pass = Pass { name: "pin-rounding", run };

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let launch = module.globals.iter().find(|(_, data)| data.space == Space::PUSH_CONSTANT);
    if let (Some((launch, _)), true) = (launch, context.settings.target.wgsl_subset) {
        module.bodies_mut().for_each(|body| pin(body, launch));
    }
    Ok(())
}

fn must_round(inst: &Inst) -> bool {
    use BinaryOp::{FAdd, FDiv, FMul, FSub};
    matches!(inst.op, Op::Binary(FAdd | FSub | FMul | FDiv))
        && !inst.flags.intersects(Flags::CONTRACT | Flags::FAST)
}

fn pin(body: &mut Body, launch: Global) {
    let (mut is_pinned, mut any) = (Table::<Value, bool>::default(), false);
    for block in reverse_postorder(body) {
        let insts = body[block].insts.iter().map(|&value| &body[value]);
        let users = insts.filter(|it| !matches!(it.op, Op::Store(_) | Op::Cast(CastOp::Bitcast)));
        for value in users.flat_map(|it| it.args.iter().copied()).chain(body[block].term.uses()) {
            if must_round(&body[value]) {
                (is_pinned[value], any) = (true, true);
            }
        }
    }
    if !any {
        return;
    }
    let rest = std::mem::take(&mut body[Block::ENTRY].insts);
    let zero = hidden_zero(&mut Builder::new(body, Block::ENTRY), launch);
    body[Block::ENTRY].insts.extend(rest);
    rewrite(body, |b, value| {
        if !is_pinned[value] {
            return Rewrite::Keep;
        }
        let Inst { op, ty, args, flags, .. } = b.body[value].clone();
        let result = b.emit_with(op, ty, &args, flags);
        let bits = b.cast(CastOp::Bitcast, Type::I32, result);
        let bits = b.or(bits, zero);
        Rewrite::Replace(b.cast(CastOp::Bitcast, ty, bits))
    });
}

/// Whether the launch has no invocations.
fn hidden_zero(b: &mut Builder<'_>, launch: Global) -> Value {
    let index = b.word(THREADS_OFFSET / 4);
    let at = b.element(launch, Space::PUSH_CONSTANT, Type::I32, index);
    let threads = b.load(Type::I32, at, Access::aligned(4));
    let is_empty = b.icmp_imm(IntCond::Eq, threads, 0);
    b.cast(CastOp::ZExt, Type::I32, is_empty)
}
