//! Front ends can name a device's operations only as external functions.
//!
//! Turns calls of `__spirv_*` and `__spirant_<operation>_<type>` into instructions. Calls whose
//! name or types fit nothing stay, and are reported later if an entry reaches them.

use spirant_ir::{
    BinaryOp, Func, Function, Module, Op, Result, Rewrite, Table, TernaryOp, Type, UnaryOp, rewrite,
};
use spirv::BuiltIn;

use crate::{Context, Pass};

/// See the module.
pub const LOWER_INTRINSICS: Pass = Pass { name: "lower-intrinsics", run };

#[derive(Clone, Copy)]
enum Intrinsic {
    Plain(Op),
    Builtin(BuiltIn),
    /// One lane of an instruction's vector result, since `extern "C"` cannot return a vector.
    Lane {
        op: Op,
        lane: u32,
        lanes: u32,
    },
}

fn arithmetic(name: &str, function: &Function) -> Option<Op> {
    let (word, ty) = match name.rsplit_once('_')? {
        (word, "f32") => (word, Type::F32),
        (word, "f64") => (word, Type::F64),
        _ => return None,
    };
    let signature = &function.signature;
    if signature.results != [ty] || signature.params.iter().any(|&param| param != ty) {
        return None;
    }
    match signature.params.len() {
        1 => UnaryOp::from_keyword(word).map(Op::Unary),
        2 => BinaryOp::from_keyword(word).map(Op::Binary),
        3 => TernaryOp::from_keyword(word).map(Op::Ternary),
        _ => None,
    }
}

fn classify(function: &Function) -> Option<Intrinsic> {
    let signature = &function.signature;
    let builtin = |builtin| {
        let fits =
            matches!(signature.params[..], [] | [Type::I32]) && signature.call_type().is_int();
        fits.then_some(Intrinsic::Builtin(builtin))
    };
    if let Some(name) = function.name.strip_prefix("__spirant_") {
        return match name {
            "launch_size" => builtin(BuiltIn::GlobalSize),
            _ => arithmetic(name, function).map(Intrinsic::Plain),
        };
    }
    let name = function.name.strip_prefix("__spirv_")?;
    if let Some(name) = name.strip_prefix("BuiltIn") {
        return builtin(spirant_spirv::builtin_named(name)?);
    }
    let (name, suffix) = name.split_once('_').unwrap_or((name, ""));
    let op = Op::Spirv(spirant_spirv::opcode_named(name)?);
    match suffix.strip_prefix("lane").and_then(|rest| rest.split_once("of")) {
        Some((lane, lanes)) => {
            let (lane, lanes) = (lane.parse().ok()?, lanes.parse().ok()?);
            let ty = signature.call_type();
            (lane < lanes && lanes <= 4 && (ty.is_int() || ty.is_float()))
                .then_some(Intrinsic::Lane { op, lane, lanes })
        }
        None => Some(Intrinsic::Plain(op)),
    }
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let mut intrinsics: Table<Func, Option<Intrinsic>> = Table::default();
    let mut any = false;
    for (func, function) in module.funcs.iter().filter(|(_, function)| function.body.is_none()) {
        intrinsics[func] = classify(function);
        any |= intrinsics[func].is_some();
    }
    for body in module.bodies_mut().filter(|_| any) {
        rewrite(body, |b, value| {
            let Op::Call(callee) = b.body[value].op else { return Rewrite::Keep };
            let (ty, args) = (b.ty(value), b.body[value].args.clone());
            match intrinsics[callee] {
                None => Rewrite::Keep,
                Some(Intrinsic::Plain(op)) => {
                    b.body[value].op = op;
                    Rewrite::Keep
                }
                Some(Intrinsic::Lane { op, lane, lanes }) => {
                    let vector = b.emit(op, ty.with_lanes(lanes), &args);
                    Rewrite::Replace(b.extract(vector, lane))
                }
                Some(Intrinsic::Builtin(builtin)) => {
                    let component = args.first().map_or(Some(0), |&arg| b.body.as_const(arg));
                    let mut read = |n: u8| b.emit(Op::Builtin(builtin, n), Type::I32, &[]);
                    let word = match component {
                        Some(n @ 0..4) => read(n as u8),
                        _ => {
                            let components = [0, 1, 2].map(read);
                            let vector = b.vector(&components);
                            b.emit(Op::Extract, Type::I32, &[vector, args[0]])
                        }
                    };
                    Rewrite::Replace(b.resize(ty, word))
                }
            }
        });
    }
    Ok(())
}
