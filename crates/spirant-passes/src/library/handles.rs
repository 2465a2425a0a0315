//! Generic pointers, events, and the objects that only an OpenCL driver has.

use spirant_ir::{
    BinaryOp, CastOp, Error, IntCond, Module, Op, Replacements, Result, Rewrite, Symbol, Target,
    Type,
};
use spirv::{MemorySemantics as Semantics, StorageClass};

use super::site::Site;
use crate::Context;
use crate::common::declaration;

/// `OpGenericCastToPtrExplicit`; none if the operands are wrong.
pub fn cast(site: &mut Site<'_, '_>) -> Option<Rewrite> {
    site.fits("ppw", Type::VOID).then_some(())?;
    let wanted = match StorageClass::from_u32(site.literal(1)? as u32)? {
        StorageClass::Workgroup => Semantics::WORKGROUP_MEMORY,
        StorageClass::CrossWorkgroup => Semantics::CROSS_WORKGROUP_MEMORY,
        StorageClass::Function => Semantics::empty(),
        _ => return None,
    };
    let (b, pointer) = (&mut *site.b, site.args[0]);
    let found = b.emit(Op::Spirv(spirv::Op::GenericPtrMemSemantics), Type::I32, &[pointer]);
    let both = Semantics::WORKGROUP_MEMORY | Semantics::CROSS_WORKGROUP_MEMORY;
    let found = b.binary_imm(BinaryOp::And, found, both.bits().into());
    let is_there = b.icmp_imm(IntCond::Eq, found, wanted.bits().into());
    let (pointer, null) = (b.cast(CastOp::SpaceCast, site.ty, pointer), b.constant(site.ty, 0));
    Some(Rewrite::Replace(b.select(is_there, pointer, null)))
}

/// Gives all that has the first type of a pair the second. Its constants become zero.
pub fn retype(module: &mut Module, pairs: &[(Type, Type)]) {
    let changed = |ty: Type| pairs.iter().find(|pair| pair.0 == ty).map(|pair| pair.1);
    for function in module.funcs.values_mut().filter(|_| !pairs.is_empty()) {
        let signature = &mut function.signature;
        for ty in signature.params.iter_mut().chain(&mut signature.results) {
            *ty = changed(*ty).unwrap_or(*ty);
        }
        let Some(body) = &mut function.body else { continue };
        let mut replaced = Replacements::default();
        for value in body.values.keys() {
            match changed(body.ty(value)) {
                Some(ty) if body[value].op.is_constant() => {
                    replaced.insert(value, body.constant(ty, 0));
                }
                Some(ty) => body[value].ty = ty,
                None => {}
            }
        }
        replaced.apply(body);
    }
}

/// A copy is complete at the next barrier, so its event says nothing. Each becomes an integer.
pub fn number_events(module: &mut Module) {
    let types = module.compounds.keys().map(|&name| Type::opaque(name));
    let events = types.filter(|&ty| declaration(module, ty) == Some(spirv::Op::TypeEvent));
    let pairs: Vec<_> = events.map(|event| (event, module.size_type())).collect();
    retype(module, &pairs);
}

/// The feature of OpenCL that an instruction or a type belongs to, if it needs OpenCL's driver.
fn feature(op: spirv::Op) -> Option<&'static str> {
    let name = format!("{op:?}");
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    match () {
        () if has(&["Pipe", "ReserveId"]) => Some("pipes"),
        () if has(&["queue", "Queue", "Event", "GetKernel", "NDRange"]) => Some("device enqueue"),
        () if name.ends_with("INTEL") => Some("extensions of Intel's"),
        () => None,
    }
}

fn lack(feature: &str, target: &Target, what: &str) -> Error {
    Error::unsupported(format!("{} has no {feature} ({what})", target.name))
        .help("only an OpenCL driver has this; compile with --target opencl64")
}

pub fn refuse(op: spirv::Op, target: &Target) -> Result<Rewrite> {
    feature(op)
        .map_or(Ok(Rewrite::Keep), |feature| Err(lack(feature, target, &format!("Op{op:?}"))))
}

pub fn check_parameters(module: &Module, context: &Context) -> Result<()> {
    let Some(Symbol::Func(kernel)) = context.root else { return Ok(()) };
    let function = &module[kernel];
    for (n, &ty) in (1..).zip(&function.signature.params) {
        if let Some(feature) = declaration(module, ty).and_then(feature) {
            let what = format!("parameter {n} of `{}`", function.name);
            return Err(lack(feature, &context.settings.target, &what).at(module, function.loc));
        }
    }
    Ok(())
}
