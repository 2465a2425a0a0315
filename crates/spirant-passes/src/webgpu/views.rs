//! In WGSL a binding is one variable of one type, and a float's initial value must be finite.
//!
//! Needs logical code. Afterwards a global that had several element types, or an initial value, is
//! only ever seen as words.

use smallvec::SmallVec;
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Access, BinaryOp, Builder, CastOp, Global, Module, Op, Result, Rewrite, Table, Type, Value,
    rewrite,
};

use crate::{Context, Pass};

/// See the module.
pub const UNIFY_VIEWS: Pass = Pass { name: "unify-views", run };

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    if !context.settings.target.wgsl_subset {
        return Ok(());
    }
    let mut first = Table::<Global, Option<Type>>::default();
    let mut in_words = Table::<Global, bool>::default();
    let mut any = false;
    for (_, body) in module.bodies() {
        for &value in reverse_postorder(body).into_iter().flat_map(|block| &body[block].insts) {
            if let (Op::Element(view), Some(global)) = (body[value].op, body.base(value)) {
                let usual = if module[global].init.is_some() { Type::I32 } else { view };
                let differs = *first[global].get_or_insert(usual) != view;
                in_words[global] |= differs;
                any |= differs;
            }
        }
    }
    for body in module.bodies_mut().filter(|_| any) {
        rewrite(body, |b, value| {
            let is_access = matches!(b.body[value].op, Op::Load(_) | Op::Store(_));
            let at = if is_access { b.body[value].args[0] } else { value };
            match (b.body[at].op, b.body.base(at)) {
                (Op::Element(view), Some(global)) if view != Type::I32 && in_words[global] => {
                    if is_access {
                        access(b, value, view)
                    } else {
                        Rewrite::Remove
                    }
                }
                _ => Rewrite::Keep,
            }
        });
    }
    Ok(())
}

/// Makes a load or store of 32-bit lanes one word at a time.
fn access(b: &mut Builder<'_>, value: Value, view: Type) -> Rewrite {
    const WORD: Access = Access::aligned(4);
    let inst = b.body[value].clone();
    let element = b.body[inst.args[0]].clone();
    let first = b.binary_imm(BinaryOp::Mul, element.args[1], view.lanes().into());
    let mut loaded = SmallVec::<[Value; 4]>::new();
    for lane in 0..view.lanes() {
        let index = b.binary_imm(BinaryOp::Add, first, lane.into());
        let at = b.emit(Op::Element(Type::I32), element.ty, &[element.args[0], index]);
        if let Some(&stored) = inst.args.get(1) {
            let stored = b.extract(stored, lane);
            let word = b.cast(CastOp::Bitcast, Type::I32, stored);
            b.emit_with(Op::Store(WORD), Type::VOID, &[at, word], inst.flags);
        } else {
            let word = b.emit_with(Op::Load(WORD), Type::I32, &[at], inst.flags);
            loaded.push(b.cast(CastOp::Bitcast, view.element(), word));
        }
    }
    if loaded.is_empty() { Rewrite::Remove } else { Rewrite::Replace(b.vector(&loaded)) }
}
