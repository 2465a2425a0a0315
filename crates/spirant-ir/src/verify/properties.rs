//! What each of a module's properties promises.

use super::body::{Fault, at};
use super::{Check, ensure};
use crate::analysis::{Cfg, Dominators};
use crate::{
    AtomicOp, Block, Body, CastOp, Exit, Inst, Merge, Module, Op, Properties, Table, Target,
    Terminator, Type, Value,
};

fn is_legal(target: &Target, ty: Type) -> bool {
    let lane = ty.element();
    lane.bits() == 0 || lane == Type::BOOL || target.has_int(lane) || target.has_float(lane)
}

/// Checks the type of a parameter, or of an operand of a terminator.
pub(super) fn plain_type(module: &Module, target: &Target, ty: Type) -> Check {
    let has = |property| module.properties.contains(property);
    ensure(!has(Properties::SCALAR) || !ty.is_vector(), "SCALAR forbids passing a vector")?;
    ensure(!has(Properties::LOGICAL) || !ty.is_ptr(), "LOGICAL forbids passing a pointer")?;
    ensure(!has(Properties::LEGAL) || is_legal(target, ty), "LEGAL forbids this type")
}

pub(super) fn terminator(
    module: &Module,
    target: &Target,
    body: &Body,
    term: &Terminator,
) -> Check {
    let no_panics = module.properties.contains(Properties::NO_PANICS);
    ensure(!no_panics || term.exit != Exit::Abort, "NO_PANICS forbids an abort")?;
    term.args.iter().try_for_each(|&arg| plain_type(module, target, body.ty(arg)))
}

/// The instruction is well typed.
pub(super) fn instruction(module: &Module, target: &Target, body: &Body, inst: &Inst) -> Check {
    // These never reach the writer: if they stay, they end in an error for the user.
    if matches!(inst.op, Op::Unsupported(_) | Op::Asm { .. }) {
        return Ok(());
    }
    let has = |property| module.properties.contains(property);
    if has(Properties::SCALAR) {
        scalar(body, inst)?;
    }
    if has(Properties::LOGICAL) {
        logical(body, inst)?;
    }
    if has(Properties::LEGAL) {
        legal(target, body, inst)?;
    }
    let reports = matches!(inst.op, Op::Report { .. });
    ensure(!reports || !has(Properties::NO_PANICS), "NO_PANICS forbids a report")
}

fn scalar(body: &Body, inst: &Inst) -> Check {
    let allowed = match inst.op {
        Op::Vector | Op::Cast(CastOp::Bitcast) | Op::Load(_) | Op::Store(_) | Op::Spirv(_) => true,
        Op::Extract => body.as_const(inst.args[1]).is_some(),
        _ => !inst.ty.is_vector() && inst.args.iter().all(|&arg| !body.ty(arg).is_vector()),
    };
    ensure(allowed, "SCALAR forbids this use of a vector")
}

fn logical(body: &Body, inst: &Inst) -> Check {
    let view = |arg: Value| if let Op::Element(view) = body[arg].op { Some(view) } else { None };
    let others = match inst.op {
        Op::Element(_) => return Ok(()),
        Op::Load(_) | Op::Store(_) | Op::Atomic(..) => {
            let stores = matches!(inst.op, Op::Store(_) | Op::Atomic(AtomicOp::Store, ..));
            let ty = if stores { body.ty(inst.args[1]) } else { inst.ty };
            ensure(
                view(inst.args[0]) == Some(ty),
                "LOGICAL needs an element of the accessed type",
            )?;
            &inst.args[1..]
        }
        _ => &inst.args[..],
    };
    let takes_elements = matches!(inst.op, Op::Spirv(_));
    let allowed = |&arg| !body.ty(arg).is_ptr() || takes_elements && view(arg).is_some();
    ensure(!inst.ty.is_ptr() && others.iter().all(allowed), "LOGICAL forbids this pointer")
}

fn legal(target: &Target, body: &Body, inst: &Inst) -> Check {
    let operand_ty = inst.args.first().map_or(Type::VOID, |&arg| body.ty(arg));
    ensure(target.has_op(inst.op, inst.ty, operand_ty), "LEGAL forbids this operation")?;
    let moves_bits = matches!(
        inst.op,
        Op::Cast(CastOp::Bitcast) | Op::Atomic(..) | Op::Load(_) | Op::Store(_) | Op::Spirv(_)
    );
    let mut types = super::operands::types(body, &inst.args).chain([inst.ty]);
    let allowed = types.all(|ty| is_legal(target, ty) || moves_bits && ty == Type::I64);
    ensure(allowed, "LEGAL forbids this type")
}

/// The blocks that constructs have claimed.
#[derive(Default)]
struct Claims {
    merges: Table<Block, bool>,
    latches: Table<Block, bool>,
    closed_loops: Table<Block, bool>,
}

pub(super) fn structure(body: &Body, cfg: &Cfg, dominators: &Dominators) -> Result<(), Fault> {
    let mut claims = Claims::default();
    for &block in &cfg.order {
        header(body, cfg, dominators, &mut claims, block)
            .and_then(|()| edges(body, cfg, dominators, &mut claims, block))
            .map_err(at(block, None))?;
    }
    Ok(())
}

fn header(body: &Body, cfg: &Cfg, dom: &Dominators, claims: &mut Claims, block: Block) -> Check {
    let (merge, latch) = match (body[block].merge, &body[block].term.exit) {
        (Merge::None, _) => return Ok(()),
        (Merge::Selection(merge), Exit::Branch | Exit::Switch(_)) => (merge, None),
        (Merge::Loop { merge, latch }, Exit::Jump | Exit::Branch) => (merge, Some(latch)),
        _ => return Err("the merge does not fit the terminator"),
    };
    ensure(merge != block && latch != Some(merge), "a merge block is also the header or latch")?;
    for (target, claimed) in [(Some(merge), &mut claims.merges), (latch, &mut claims.latches)] {
        let Some(target) = target else { continue };
        ensure(body.blocks.get(target).is_some(), "a merge or latch does not exist")?;
        let dominated = !cfg.is_reachable(target) || dom.dominates(block, target);
        ensure(dominated, "a header must dominate its merge and latch")?;
        let taken = std::mem::replace(&mut claimed[target], true);
        ensure(!taken, "two headers share a merge or latch")?;
    }
    Ok(())
}

fn edges(body: &Body, cfg: &Cfg, dom: &Dominators, claims: &mut Claims, block: Block) -> Check {
    let data = &body[block];
    let goes_back = |to| cfg.rank(to) <= cfg.rank(block);
    for to in data.term.successors().filter(|&to| goes_back(to)) {
        let from_latch =
            matches!(body[to].merge, Merge::Loop { latch, .. } if dom.dominates(latch, block));
        ensure(from_latch, "a back edge must go from a latch to its loop's header")?;
        ensure(
            !std::mem::replace(&mut claims.closed_loops[to], true),
            "a loop has two back edges",
        )?;
    }
    let leaves = |to| claims.merges[to] || claims.latches[to] || goes_back(to);
    let needs_merge = match data.term.exit {
        Exit::Branch => !data.term.successors().any(leaves),
        Exit::Switch(_) => true,
        _ => false,
    };
    ensure(!needs_merge || data.merge != Merge::None, "STRUCTURED needs a merge here")
}
