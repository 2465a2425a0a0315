//! Calls of functions, inline assembly and intrinsics.

use spirant_ir::{
    Access, Args, Error, Flags, Func, FuncFlags, Op, Result, Signature, Symbol, Value,
};

use super::function::{Translator, mismatch};
use super::intrinsics::{self, Call, Intrinsic};
use super::operations::MATH;
use super::values::Val;
use crate::ast::{self, Def, Inst, List, Node, Ty};

impl Translator<'_> {
    pub fn call(
        &mut self,
        inst: &Inst,
        ty: Ty,
        aligns: [Option<Access>; 2],
        operands: &[ast::Value],
    ) -> Result<Val> {
        let (&callee, operands) = operands.split_first().ok_or_else(mismatch)?;
        self.check_arguments(ty, operands)?;
        let (input, symbol) = (self.values.input, self.values.symbol(callee));
        if let Some(name) =
            symbol.and_then(|id| intrinsics::stem(&input.symbols[id.0 as usize].name))
        {
            if self.out.flavour.physical
                && let Some(val) = self.physical_intrinsic(name, inst, operands)?
            {
                // The call may be declared with another result than the intrinsic has.
                let mut leaves = Args::new();
                self.append(val, &mut leaves)?;
                return self.pack(inst.ty, &leaves);
            }
            match (name, intrinsics::find(name)) {
                (_, Some(found)) => return self.intrinsic(inst, found, aligns, operands),
                ("stacksave" | "stackrestore", _) => return self.stack_mark(inst, operands),
                ("va_start", _) => return self.start_list(operands),
                ("va_copy", _) => return self.copy_list(operands),
                _ => {}
            }
        }
        let (mut args, results) = (Args::new(), self.leaf_types(inst.ty)?);
        let fixed = self.fixed_arguments(ty, symbol, operands.len());
        for &operand in &operands[..fixed.unwrap_or(operands.len())] {
            self.flatten(operand, &mut args)?;
        }
        args.extend(fixed.map(|fixed| self.spill_arguments(operands, fixed)).transpose()?);
        if let Some(id) = symbol.filter(|_| !self.matrices.is_empty()) {
            self.mark_matrix(&input.symbols[id.0 as usize].name, &mut args);
        }
        let mut flags = Flags::empty();
        let direct = match symbol.map(|id| self.out.symbol(input, id)).transpose()? {
            Some(Symbol::Func(func)) => Some(func).filter(|&func| {
                let function = &self.out.module[func];
                let (params, variadic) =
                    (&function.signature.params, function.flags.contains(FuncFlags::VARIADIC));
                let count = if variadic { params.len() } else { args.len() };
                let types = args.iter().take(count).map(|&arg| self.b.ty(arg));
                types.eq(params.iter().copied()) && function.signature.results[..] == results[..]
            }),
            _ => None,
        };
        if let Some(id) = symbol.filter(|id| input.symbols[id.0 as usize].is_defined())
            && direct.is_none()
            && !self.out.flavour.physical
            && let Symbol::Func(func) = self.out.symbol(input, id)?
        {
            return self.mismatched_call(inst, func, &args);
        }
        let op = match (direct, self.values.get(callee)?) {
            (Some(func), _) => {
                // A built-in function may take its liberties from the call.
                if symbol.is_some_and(|id| !input.symbols[id.0 as usize].is_defined()) {
                    flags = inst.flags & MATH;
                }
                Op::Call(func)
            }
            (_, (_, Def::Asm { text, constraints, side_effect }, pool)) => {
                flags.set(Flags::SIDE_EFFECT, side_effect);
                let mut intern = |list: List| {
                    self.out.module.names.intern(&String::from_utf8_lossy(list.of(&pool.bytes)))
                };
                Op::Asm { text: intern(text), constraints: intern(constraints) }
            }
            _ => {
                args.insert(0, self.one(callee)?);
                Op::CallIndirect
            }
        };
        let position = self.b.body[self.b.block].insts.len();
        let results = self.b.emit_results(op, &results, &args);
        let call = self.b.body[self.b.block].insts[position];
        self.b.body[call].flags = flags;
        self.pack(inst.ty, &results)
    }

    /// A call whose type is not its callee's, as old C has. A CPU ignores arguments that are not
    /// taken and a result that is not wanted.
    fn mismatched_call(&mut self, inst: &Inst, func: Func, args: &[Value]) -> Result<Val> {
        let Signature { params, results } = self.out.module[func].signature.clone();
        let (args, wanted) = (&args[..args.len().min(params.len())], self.leaf_types(inst.ty)?);
        if !args.iter().map(|&arg| self.b.ty(arg)).eq(params) || !results.starts_with(&wanted) {
            let name = &self.out.module[func].name;
            return Err(Error::unsupported(format!("a call of `{name}` with the wrong types")));
        }
        let results = self.b.call(func, &results, args);
        self.pack(inst.ty, &results[..wanted.len()])
    }

    fn check_arguments(&self, ty: Ty, operands: &[ast::Value]) -> Result<()> {
        let ast::Type::Function { params, variadic, .. } = &self.types[ty] else {
            return Err(mismatch());
        };
        let count = if *variadic { params.len() } else { operands.len() };
        let found = operands.iter().take(count).map(|&operand| self.type_of(operand).ok());
        if found.eq(params.iter().copied().map(Some)) {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "the arguments do not fit a call of `{}`",
            self.types.spell(ty)
        )))
    }

    fn intrinsic(
        &mut self,
        inst: &Inst,
        (pattern, mut intrinsic): (&str, Intrinsic),
        aligns: [Option<Access>; 2],
        operands: &[ast::Value],
    ) -> Result<Val> {
        let mut args = Args::new();
        match intrinsic {
            Intrinsic::Nothing => return self.pack(inst.ty, &[]),
            Intrinsic::Unsupported(what) => return Err(Error::unsupported(what)),
            Intrinsic::First => {
                let first = *operands.first().ok_or_else(mismatch)?;
                return if self.type_of(first)? == inst.ty {
                    self.get(first)
                } else {
                    Err(mismatch())
                };
            }
            Intrinsic::Number(_) => self.check_known(inst.ty, &[])?,
            _ => {
                self.check_known(inst.ty, operands)?;
                operands.iter().try_for_each(|&operand| self.flatten(operand, &mut args))?;
            }
        }
        if let Intrinsic::StrictCompare = intrinsic {
            let predicate = match operands.get(2).map(|&operand| self.values.get(operand)) {
                Some(Ok((_, Def::Metadata(node), _))) => self.node(node)?,
                _ => Node::Other,
            };
            let Node::String(predicate) = predicate else { return Err(mismatch()) };
            let cond = spirant_ir::FloatCond::from_keyword(&predicate).ok_or_else(mismatch)?;
            intrinsic = Intrinsic::Op(Op::FCmp(cond));
        }
        let call = Call {
            args: &args,
            results: &self.leaf_types(inst.ty)?,
            flags: inst.flags & MATH,
            aligns: aligns.map(|align| align.unwrap_or(Access::aligned(1))),
            size_type: self.size_type,
        };
        let results = intrinsics::expand(&mut self.b, pattern, intrinsic, &call)?;
        self.pack(inst.ty, &results)
    }
}
