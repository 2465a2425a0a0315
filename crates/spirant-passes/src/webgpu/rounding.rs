//! WGSL cannot forbid a driver to fuse or reorder float arithmetic, and drivers do both. Nor can
//! Vulkan forbid it to make one conversion of two, and Mesa then skips the rounding of the first.
//!
//! Needs legal, logical code that is not simplified afterwards. Each rounded result that a driver
//! might fuse with its use has its bits or'ed with a zero that only the launch block shows to be one,
//! so no driver sees through it. That is one more instruction, unless the source allows fusing.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Access, BinaryOp, Block, Body, Builder, CastOp, Flags, Global, Inst, IntCond, Module, Op,
    Result, Rewrite, Space, Table, Type, Value, rewrite,
};
use spirant_reflect::THREADS_OFFSET;

use crate::{Context, Pass, Settings};

/// See the module.
pub const PIN_ROUNDING: Pass = Pass { name: "pin-rounding", run };

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let launch = module.globals.iter().find(|(_, data)| data.space == Space::PUSH_CONSTANT);
    // A shader's push constants are its own.
    if let Some((launch, _)) = launch.filter(|_| !module.is_explicit()) {
        module.bodies_mut().for_each(|body| pin(body, launch, &context.settings));
    }
    Ok(())
}

fn must_round(inst: &Inst) -> bool {
    use BinaryOp::{FAdd, FDiv, FMul, FSub};
    matches!(inst.op, Op::Binary(FAdd | FSub | FMul | FDiv))
        && !inst.flags.intersects(Flags::CONTRACT | Flags::FAST)
}

/// Whether `user` converts what `inst` has rounded to `f32`.
fn converts_again(inst: &Inst, user: &Inst) -> bool {
    use CastOp::{FpExt, FpToSi, FpToUi, FpTrunc, SiToFp, UiToFp};
    matches!(
        (inst.op, user.op),
        (Op::Cast(FpTrunc | SiToFp | UiToFp), Op::Cast(FpExt | FpToSi | FpToUi))
    ) && inst.ty == Type::F32
}

fn pin(body: &mut Body, launch: Global, settings: &Settings) {
    let (mut is_pinned, mut any) = (Table::<Value, bool>::default(), false);
    for block in reverse_postorder(body) {
        let insts = body[block].insts.iter().map(|&value| &body[value]);
        let users = insts.filter(|it| !matches!(it.op, Op::Store(_) | Op::Cast(CastOp::Bitcast)));
        let uses = users.flat_map(|user| user.args.iter().map(move |&arg| (arg, Some(user))));
        for (value, user) in uses.chain(body[block].term.uses().map(|arg| (arg, None))) {
            let inst = &body[value];
            if settings.target.wgsl_subset && must_round(inst)
                || !settings.fast_math && user.is_some_and(|user| converts_again(inst, user))
            {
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
