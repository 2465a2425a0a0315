//! Integers of up to 64 bits cross a call in the next width that OpenCL has.
//!
//! That is the size in which a host sets a kernel's argument, and what other compilers expect. The
//! bits above the width are zero when passed, and ignored when received.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Args, Block, Body, Builder, CastOp, Exit, Func, Inst, Module, Op, Target, Type, Value,
};

/// The type in which a value is passed.
pub fn passed_as(target: &Target, ty: Type) -> Type {
    if !ty.is_int() || ty.bits() > 64 || target.has_type(ty.element()) {
        return ty;
    }
    Type::int(ty.bits().next_power_of_two().max(8)).with_lanes(ty.lanes())
}

pub fn widen(module: &mut Module, target: &Target, chosen: impl Fn(Func) -> bool) {
    for func in module.funcs.keys().filter(|&func| chosen(func)) {
        let function = &mut module[func];
        let signature = &mut function.signature;
        for ty in signature.params.iter_mut().chain(&mut signature.results) {
            *ty = passed_as(target, *ty);
        }
        let is_narrow = |inst: &Inst| passed_as(target, inst.ty) != inst.ty;
        if let Some(body) =
            function.body.as_mut().filter(|body| body.values.values().any(is_narrow))
        {
            reverse_postorder(body).into_iter().for_each(|block| widen_block(target, body, block));
        }
    }
}

fn widen_block(target: &Target, body: &mut Body, block: Block) {
    let insts = std::mem::take(&mut body[block].insts);
    let mut b = Builder::new(body, block);
    // Truncations wait until all the parameters or results are there.
    let mut waiting = Args::new();
    for n in 0..if block == Block::ENTRY { b.body[block].params.len() } else { 0 } {
        let param = b.body[block].params[n];
        b.body[block].params[n] = receive(target, b.body, param, &mut waiting);
    }
    for mut value in insts {
        let inst = &b.body[value];
        let is_call = |op| matches!(op, Op::Call(_) | Op::CallIndirect | Op::Report { .. });
        if matches!(inst.op, Op::Result(_)) {
            if is_call(b.body[inst.args[0]].op) {
                value = receive(target, b.body, value, &mut waiting);
            }
        } else {
            b.body[block].insts.extend(waiting.drain(..));
            if is_call(b.body[value].op) {
                b.loc = b.body[value].loc;
                let args = std::mem::take(&mut b.body[value].args);
                b.body[value].args = pass(target, &mut b, args);
                value = receive(target, b.body, value, &mut waiting);
            }
        }
        b.body[block].insts.push(value);
    }
    b.body[block].insts.extend(waiting);
    if b.body[block].term.exit == Exit::Return {
        b.loc = b.body[block].term.loc;
        let results = std::mem::take(&mut b.body[block].term.args);
        b.body[block].term.args = pass(target, &mut b, results);
    }
}

fn pass(target: &Target, b: &mut Builder<'_>, values: Args) -> Args {
    values
        .into_iter()
        .map(|value| b.cast(CastOp::ZExt, passed_as(target, b.ty(value)), value))
        .collect()
}

/// Gives the value that takes the place of `value`, which becomes its truncation if they differ.
fn receive(target: &Target, body: &mut Body, value: Value, truncations: &mut Args) -> Value {
    let Inst { ty, loc, .. } = body[value];
    if passed_as(target, ty) == ty {
        return value;
    }
    let wide = body.values.push(Inst { ty: passed_as(target, ty), ..body[value].clone() });
    body[value] = Inst { loc, ..Inst::new(Op::Cast(CastOp::Trunc), ty, &[wide]) };
    truncations.push(value);
    wide
}
