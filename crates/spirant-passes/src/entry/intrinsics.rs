//! Stable Rust has no way to ask for a device's own arithmetic but an external function.
//!
//! Turns calls of `__spirant_<operation>_<type>` into instructions. Calls whose name or types fit
//! nothing stay, and are reported later if an entry reaches them.

use spirant_ir::{BinaryOp, Func, Function, Module, Op, Result, Table, TernaryOp, Type, UnaryOp};

use crate::{Context, Pass};

/// See the module.
pub const LOWER_INTRINSICS: Pass = Pass { name: "lower-intrinsics", run };

fn arithmetic(function: &Function) -> Option<Op> {
    let (word, ty) = match function.name.strip_prefix("__spirant_")?.rsplit_once('_')? {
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

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let mut operations: Table<Func, Option<Op>> = Table::default();
    let mut any = false;
    for (func, function) in module.funcs.iter().filter(|(_, function)| function.body.is_none()) {
        operations[func] = arithmetic(function);
        any |= operations[func].is_some();
    }
    let bodies = module.bodies_mut().filter(|_| any);
    for inst in bodies.flat_map(|body| body.values.values_mut()) {
        if let Op::Call(callee) = inst.op {
            inst.op = operations[callee].unwrap_or(inst.op);
        }
    }
    Ok(())
}
