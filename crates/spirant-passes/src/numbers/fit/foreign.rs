//! SPIR-V instructions and assembly mean what their types say, so those types cannot be changed.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Allow, Body, Error, Float, Func, Inst, Module, Op, Result, Target, Type, TypeKind,
};
use spirv::Decoration;

use super::at;

/// Whether it is a decoration of an instruction that is about to be replaced.
pub fn loses_target(target: &Target, body: &Body, inst: &Inst) -> bool {
    use spirv::Op::{Decorate, DecorateId, DecorateString};
    matches!(inst.op, Op::Spirv(Decorate | DecorateId | DecorateString))
        && inst.args.first().is_some_and(|&value| !target.has_inst(body, &body[value]))
}

/// Refuses the types that the target lacks, and drops the hints about what is to be replaced.
pub fn check(module: &Module, target: &Target, func: Func, body: &mut Body) -> Result<()> {
    let is_foreign =
        |inst: &Inst| matches!(inst.op, Op::Spirv(_) | Op::Asm { .. } | Op::Pointee(_));
    if !body.values.values().any(is_foreign) {
        return Ok(());
    }
    for block in reverse_postorder(body) {
        let mut insts = std::mem::take(&mut body[block].insts);
        insts.retain(|&value| {
            !loses_target(target, body, &body[value]) || changes_result(body, &body[value])
        });
        for inst in insts.iter().map(|&value| &body[value]) {
            let lacking = match inst.op {
                Op::Pointee(ty) => Some(ty).filter(|&ty| !target.has_type(ty)),
                Op::Result(_) if is_foreign(&body[inst.args[0]]) => {
                    Some(inst.ty).filter(|&ty| !target.has_type(ty))
                }
                _ if loses_target(target, body, inst) => {
                    let converted = &body[inst.args[0]];
                    Some(first_lacking(target, body, converted).unwrap_or(converted.ty))
                }
                _ if is_foreign(inst) => first_lacking(target, body, inst),
                _ => None,
            };
            if let Some(ty) = lacking {
                return Err(at(refusal(target, ty), module, func, inst));
            }
        }
        body[block].insts = insts;
    }
    Ok(())
}

fn changes_result(body: &Body, decorate: &Inst) -> bool {
    let number = decorate.args.get(1).and_then(|&number| body.as_const(number));
    let decoration = number.and_then(|number| Decoration::from_u32(number as u32));
    matches!(decoration, Some(Decoration::FPRoundingMode | Decoration::SaturatedConversion))
}

fn first_lacking(target: &Target, body: &Body, inst: &Inst) -> Option<Type> {
    inst.args.iter().map(|&arg| body.ty(arg)).chain([inst.ty]).find(|&ty| !target.has_type(ty))
}

fn refusal(target: &Target, ty: Type) -> Error {
    let what = format!("a built-in function, SPIR-V instruction or assembly on {ty:?}");
    let extension = match ty.kind() {
        _ if target.has_type(ty) => None,
        TypeKind::Ptr(_) => None,
        _ if target.has_type(ty.element()) => Some("SPV_INTEL_vector_compute"),
        TypeKind::Int(4) => Some("SPV_INTEL_int4"),
        TypeKind::Int(_) => Some("SPV_ALTERA_arbitrary_precision_integers"),
        TypeKind::Float(Float::BF16) => Some("SPV_KHR_bfloat16"),
        _ => None,
    };
    match extension {
        Some(name) => Error::forbidden(what, Allow::Extension(name)),
        None => Error::unsupported(format!("{what} is not supported"))
            .help("use one of OpenCL C's scalar or vector types"),
    }
}
