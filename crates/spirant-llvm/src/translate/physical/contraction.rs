//! OpenCL may fuse any product into a sum, and LLVM only where both say so. So a kernel gets
//! `ContractionOff` if it may reach a pair that does not, or code that cannot be seen.

use spirant_ir::analysis::Lists;
use spirant_ir::{BinaryOp, Flags, FuncFlags, Function, Module, Op, Operand, Table};
use spirv::ExecutionMode;

use super::symbols::mode;

/// Whether a declaration may be another module's, and no built-in function.
fn is_import(function: &Function) -> bool {
    let is_builtin = match function.name.as_bytes() {
        [b'_', b'Z', b'0'..=b'9', ..] | [b'_', b'_', ..] | b"printf" => true,
        name => name.starts_with(b"llvm."),
    };
    function.body.is_none() && !is_builtin
}

fn is_rounded_product(inst: &spirant_ir::Inst) -> bool {
    inst.op == Op::Binary(BinaryOp::FMul) && !inst.flags.contains(Flags::CONTRACT)
}

pub fn forbid_contraction(module: &mut Module) {
    let is_kernel =
        |function: &Function| function.flags.contains(FuncFlags::KERNEL) && function.body.is_some();
    if !module.funcs.values().any(is_kernel) {
        return;
    }
    let (mut calls, mut pending) = (Vec::new(), Vec::new());
    for (func, function) in module.funcs.iter() {
        let mut insts = function.body.iter().flat_map(|body| body.values.values());
        let is_exact = insts.any(|inst| match inst.op {
            Op::Binary(BinaryOp::FAdd | BinaryOp::FSub) => {
                let mut terms =
                    function.body.iter().flat_map(|body| inst.args.iter().map(|&arg| &body[arg]));
                !inst.flags.contains(Flags::CONTRACT) || terms.any(is_rounded_product)
            }
            Op::Call(callee) => {
                calls.push((callee, func));
                false
            }
            op => op == Op::CallIndirect,
        });
        pending.extend((is_exact || is_import(function)).then_some(func));
    }
    let callers = Lists::group(module.funcs.len(), &calls);
    let mut seen = Table::filled(module.funcs.len(), false);
    // The other mode says all there is to say, and may not stand beside this one.
    let deciding = [ExecutionMode::ContractionOff, ExecutionMode::FPFastMathDefault];
    let deciding = deciding.map(|mode| Operand::Word(mode as u32));
    while let Some(func) = pending.pop() {
        if std::mem::replace(&mut seen[func], true) {
            continue;
        }
        pending.extend_from_slice(&callers[func]);
        let mut modes =
            module[func].declared.notes.iter().filter(|note| note.op == spirv::Op::ExecutionMode);
        if is_kernel(&module[func])
            && !modes.any(|note| note.operands.get(1).is_some_and(|mode| deciding.contains(mode)))
        {
            module[func].declared.notes.push(mode(ExecutionMode::ContractionOff, &[]));
        }
    }
}
