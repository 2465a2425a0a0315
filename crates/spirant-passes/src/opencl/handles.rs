//! Older IR has no types for handles: an image or event is a pointer, and a sampler may be an `i32`.
//!
//! The built-ins that take or give one tell its type. That spreads through parameters, results,
//! branches and memory to every value that may be the same handle.

use spirant_ir::{
    Block, Body, Builder, CastOp, Compound, Entity, Error, Exit, Func, GlobalFlags, Loc, Module,
    Op, Operand, Result, Rewrite, Table, Type, Value, try_rewrite,
};

use super::plan::Slot;
use super::{Plans, images, place};
use crate::common::declaration;

/// Sets of things that have one type: each function's parameters and results, then each of its
/// values and what that points to.
struct Sets {
    parents: Vec<u32>,
    /// For the root of each set, its handle type or void.
    types: Vec<Type>,
    /// Each function's first parameter, first result and first value.
    starts: Table<Func, [usize; 3]>,
}

impl Sets {
    fn new(module: &Module) -> Self {
        let (mut starts, mut count) = (Table::default(), 0);
        for (func, function) in module.funcs.iter() {
            let results = count + function.signature.params.len();
            let values = results + function.signature.results.len();
            starts[func] = [count, results, values];
            count = values + 2 * function.body.as_ref().map_or(0, |body| body.values.len());
        }
        Self { parents: (0..count as u32).collect(), types: vec![Type::VOID; count], starts }
    }

    fn root(&mut self, mut node: usize) -> usize {
        while self.parents[node] as usize != node {
            self.parents[node] = self.parents[self.parents[node] as usize];
            node = self.parents[node] as usize;
        }
        node
    }

    fn handle(&mut self, node: usize) -> Option<Type> {
        let root = self.root(node);
        Some(self.types[root]).filter(|&ty| ty != Type::VOID)
    }

    fn value(&self, func: Func, value: Value) -> usize {
        self.starts[func][2] + 2 * value.index()
    }

    /// What the pointer points to.
    fn memory(&self, func: Func, body: &Body, mut pointer: Value) -> usize {
        if body[pointer].op == Op::Cast(CastOp::SpaceCast) {
            pointer = body[pointer].args[0];
        }
        self.value(func, pointer) + 1
    }

    /// Where the value of an instruction's `n`th operand goes, if it is only passed on.
    fn operand(
        &self,
        module: &Module,
        (func, body): (Func, &Body),
        user: Value,
        n: usize,
    ) -> Option<usize> {
        match (body[user].op, n) {
            (Op::Select, 1..) | (Op::Cast(CastOp::SpaceCast), _) => Some(self.value(func, user)),
            (Op::Store(_), 1) => Some(self.memory(func, body, body[user].args[0])),
            (Op::Call(callee), _) if n < module[callee].signature.params.len() => {
                Some(self.starts[callee][0] + n)
            }
            _ => None,
        }
    }

    /// Where each value that ends a block goes, in the order of `uses`.
    fn exits(&self, func: Func, body: &Body, block: Block) -> Vec<Option<usize>> {
        let term = &body[block].term;
        let returned = |n| (term.exit == Exit::Return).then_some(self.starts[func][1] + n);
        let params = term.edges.iter().flat_map(|edge| &body[edge.to].params);
        let params = params.map(|&param| Some(self.value(func, param)));
        (0..term.args.len()).map(returned).chain(params).collect()
    }

    fn connect(&mut self, module: &Module, func: Func, body: &Body) {
        let mut pairs: Vec<(Value, usize)> = Vec::new();
        pairs.extend(body[Block::ENTRY].params.iter().copied().zip(self.starts[func][0]..));
        for block in spirant_ir::analysis::reverse_postorder(body) {
            for &value in &body[block].insts {
                let inst = &body[value];
                pairs.extend(match inst.op {
                    Op::Load(_) => Some((value, self.memory(func, body, inst.args[0]))),
                    Op::Call(callee) => Some((value, self.starts[callee][1])),
                    _ => None,
                });
                for (n, &arg) in inst.args.iter().enumerate() {
                    pairs.extend(self.operand(module, (func, body), value, n).map(|to| (arg, to)));
                }
            }
            let exits = body[block].term.uses().zip(self.exits(func, body, block));
            pairs.extend(exits.filter_map(|(value, to)| Some((value, to?))));
        }
        for (value, to) in pairs {
            // Equal constants are one value, whatever they stand for.
            if is_stand_in(body.ty(value)) && !body[value].op.is_constant() {
                let (a, b) = (self.root(self.value(func, value)), self.root(to));
                self.parents[a] = b as u32;
            }
        }
    }
}

fn is_stand_in(ty: Type) -> bool {
    ty == Type::I32 || ty.is_ptr() && !ty.is_vector()
}

fn misuse() -> Error {
    Error::unsupported("an image, sampler or other handle is also used as something else")
}

fn is_sampler(module: &Module, ty: Type) -> bool {
    declaration(module, ty) == Some(spirv::Op::TypeSampler)
}

/// The value as a handle of this type, which it is already unless it is a constant.
fn as_handle(b: &mut Builder<'_>, module: &Module, value: Value, ty: Type) -> Result<Value> {
    match b.body[value].op {
        _ if b.ty(value) == ty => Ok(value),
        Op::Undef => Ok(b.body.undef(ty)),
        Op::Const(flags) if is_sampler(module, ty) => Ok(images::constant_sampler(b, ty, flags)),
        Op::Const(0) => Ok(b.emit(Op::Spirv(spirv::Op::ConstantNull), ty, &[])),
        _ => Err(misuse()),
    }
}

/// The flags of a sampler that is a constant at program scope.
fn stored_flags(module: &Module, body: &Body, load: Value) -> Option<u64> {
    let Op::Global(global) = body[body[load].args[0]].op else { return None };
    let init = module[global].init.as_ref()?;
    let is_fixed =
        module[global].flags.contains(GlobalFlags::READ_ONLY) && module[global].size == 4;
    is_fixed.then(|| init.bytes.first().copied().unwrap_or(0).into())
}

fn retype_instruction(
    b: &mut Builder<'_>,
    module: &Module,
    sets: &mut Sets,
    (func, value): (Func, Value),
    was_retyped: &Table<Value, bool>,
) -> Result<Rewrite> {
    for n in 0..b.body[value].args.len() {
        let arg = b.body[value].args[n];
        match sets.operand(module, (func, b.body), value, n).and_then(|to| sets.handle(to)) {
            Some(ty) => b.body[value].args[n] = as_handle(b, module, arg, ty)?,
            None if was_retyped[arg] => return Err(misuse()),
            None => {}
        }
    }
    let ty = b.ty(value);
    match b.body[value].op {
        _ if !was_retyped[value] => Ok(Rewrite::Keep),
        Op::Cast(CastOp::SpaceCast) => Ok(Rewrite::Replace(b.body[value].args[0])),
        Op::Load(_) => match stored_flags(module, b.body, value).filter(|_| is_sampler(module, ty))
        {
            Some(flags) => Ok(Rewrite::Replace(images::constant_sampler(b, ty, flags))),
            None => Ok(Rewrite::Keep),
        },
        Op::Call(_) | Op::Select => Ok(Rewrite::Keep),
        _ => Err(misuse()),
    }
}

fn retype_body(module: &Module, sets: &mut Sets, func: Func, body: &mut Body) -> Result<()> {
    let mut was_retyped: Table<Value, bool> = Table::default();
    for value in body.values.keys() {
        if let Some(ty) = sets.handle(sets.value(func, value)) {
            (body[value].ty, was_retyped[value]) = (ty, true);
        }
    }
    for block in spirant_ir::analysis::reverse_postorder(body) {
        let exits = sets.exits(func, body, block);
        let mut term = std::mem::take(&mut body[block].term);
        let (mut b, loc) = (Builder::new(body, block), term.loc);
        for (arg, to) in term.uses_mut().zip(exits) {
            match to.and_then(|to| sets.handle(to)) {
                Some(ty) => as_handle(&mut b, module, *arg, ty).map(|handle| *arg = handle),
                None if was_retyped[*arg] => Err(misuse()),
                None => Ok(()),
            }
            .map_err(|error| place(error, module, func, loc))?;
        }
        body[block].term = term;
    }
    try_rewrite(body, |b, value| {
        retype_instruction(b, module, sets, (func, value), &was_retyped)
            .map_err(|error| place(error, module, func, b.loc))
    })
}

fn retype_signature(module: &mut Module, sets: &mut Sets, func: Func) {
    let old = module[func].signature.clone();
    let signature = &mut module[func].signature;
    for (ty, node) in
        signature.params.iter_mut().chain(&mut signature.results).zip(sets.starts[func][0]..)
    {
        *ty = sets.handle(node).unwrap_or(*ty);
    }
    let new = signature.clone();
    let declared = module.compound(module[func].declared.ty).filter(|_| new != old).cloned();
    let Some(Compound::Function(mut result, mut params)) = declared else { return };
    let mut first = 0;
    for (n, param) in (0..).zip(&mut params) {
        let mut leaves = Default::default();
        module.flatten(*param, new.params.len(), &mut leaves);
        if leaves.len() == 1 && new.params.get(first) != old.params.get(first) {
            *param = new.params[first];
            // They were about a pointer.
            let notes = &mut module[func].declared.notes;
            notes.retain(|note| note.operands.first() != Some(&Operand::Param(n)));
        }
        first += leaves.len();
    }
    if new.results != old.results {
        result = new.call_type();
    }
    module[func].declared.ty = module.define_unnamed(Compound::Function(result, params));
}

/// Gives the handles their types, wherever a built-in was declared with a stand-in.
pub(super) fn retype(module: &mut Module, plans: &Plans) -> Result<()> {
    let mut wanted = Vec::new();
    for (func, function) in module.funcs.iter() {
        let Some(plan) = plans.plan(func) else { continue };
        let types = function.signature.params.iter().chain(&function.signature.results);
        for (n, (slot, &ty)) in plan.arguments().chain([plan.result]).zip(types).enumerate() {
            match slot {
                Slot::Handle(handle) if handle != ty && is_stand_in(ty) => {
                    wanted.push((func, n, handle))
                }
                _ => {}
            }
        }
    }
    if wanted.is_empty() {
        return Ok(());
    }
    let mut sets = Sets::new(module);
    for (func, body) in module.bodies() {
        sets.connect(module, func, body);
    }
    for (func, n, handle) in wanted {
        let root = sets.root(sets.starts[func][0] + n);
        if ![Type::VOID, handle].contains(&std::mem::replace(&mut sets.types[root], handle)) {
            return Err(place(misuse(), module, func, Loc::NONE));
        }
    }
    // A handle must not reach a built-in where that expects a number or a pointer.
    for func in module.funcs.keys() {
        let slots =
            plans.plan(func).into_iter().flat_map(|plan| plan.arguments().chain([plan.result]));
        let [first, _, end] = sets.starts[func];
        for (slot, node) in slots.zip(first..end) {
            if !matches!(slot, Slot::Handle(_) | Slot::Any) && sets.handle(node).is_some() {
                return Err(place(misuse(), module, func, Loc::NONE));
            }
        }
    }
    module.edit_bodies(|module, func, body| retype_body(module, &mut sets, func, body))?;
    module.funcs.keys().for_each(|func| retype_signature(module, &mut sets, func));
    Ok(())
}
