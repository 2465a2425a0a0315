//! The values of variables, from debug records and from calls of `llvm.dbg.*`.
//!
//! A value that takes any computing to find is given as unknown.

use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::debug::Item;
use spirant_ir::{Block, Body, Op, Result, Table, Type, Value};

use crate::ast::{self, Def, Node, Watch, operation};
use crate::translate::function::Translator;
use crate::translate::shapes::Class;
use crate::translate::values::Val;

/// The offset and size of the part that an expression is about, and whether it does no more.
fn read_expression(operations: &[u64]) -> Option<(u32, u32, bool)> {
    use operation::*;
    let (rest, offset, bits) = match *operations {
        [ref rest @ .., FRAGMENT, offset, bits] => (rest, offset, bits),
        ref all => (all, 0, 0),
    };
    // Clang says which address space a variable is in.
    let is_plain = matches!(rest, [] | [STACK_VALUE] | [CONSTANT, _, SWAP, DEREFERENCE_IN_SPACE]);
    Some((offset.try_into().ok()?, bits.try_into().ok()?, is_plain))
}

impl<'a> Translator<'a> {
    /// The records from the instruction at this index on.
    pub fn watches_from(&self, index: usize) -> &'a [Watch] {
        let all = &self.body.watches;
        &all[all.partition_point(|watch| (watch.before as usize) < index)..]
    }

    /// Takes the records that come before the instruction at an index, and that one if it is a call
    /// which stands for a record.
    pub fn watch_up_to(&mut self, records: &mut &[Watch], index: usize) -> Result<()> {
        while let [first, rest @ ..] = *records
            && first.before as usize <= index
        {
            self.watch(first)?;
            *records = rest;
        }
        self.called_watch(index).map_or(Ok(()), |watch| self.watch(&watch))
    }

    fn called_watch(&self, index: usize) -> Option<Watch> {
        let inst = Some(&self.body.insts[index]).filter(|it| matches!(it.op, ast::Op::Call(..)))?;
        let &[callee, value, variable, expression, ..] = inst.operands.of(&self.body.pool.operands)
        else {
            return None;
        };
        let name = &self.values.input.symbols[self.values.symbol(callee)?.0 as usize].name;
        let in_memory = Watch::is_in_memory(name.strip_prefix("llvm.dbg.")?.as_bytes())?;
        let def = |operand| self.values.get(operand).ok().map(|found| found.1);
        let (Def::Metadata(variable), Def::Metadata(expression)) =
            (def(variable)?, def(expression)?)
        else {
            return None;
        };
        let value = if let Def::Same(value) = def(value)? { Some(value) } else { None };
        Some(Watch { before: index as u32, in_memory, value, variable, expression, loc: inst.loc })
    }

    fn watch(&mut self, watch: &Watch) -> Result<()> {
        let variable = self.debug().filled_item(watch.variable)?;
        if variable == Item::NONE {
            return Ok(());
        }
        let Node::Expression(operations) = self.node(watch.expression)? else { return Ok(()) };
        let Some((offset, bits, is_plain)) = read_expression(&operations) else { return Ok(()) };
        self.b.loc = self.debug().location(watch.loc)?;
        let value = watch.value.filter(|_| is_plain).and_then(|value| self.watched(value));
        let in_memory = watch.in_memory;
        if !in_memory || value.is_some_and(|address| self.b.ty(address).is_ptr()) {
            let op = Op::Watch { variable, offset, bits, in_memory };
            self.b.emit(op, Type::VOID, value.as_slice());
        }
        Ok(())
    }

    /// A scalar or vector that is there already, or is a number. A symbol that only a debugger wants
    /// is not brought in.
    fn watched(&mut self, value: ast::Value) -> Option<Value> {
        let (ty, def, _) = self.values.get(value).ok()?;
        let shape = self.shape(ty).ok().filter(|shape| !shape.foreign)?;
        let is_number = matches!(def, Def::Zero | Def::Bits(_) | Def::Wide(_) | Def::Data(_));
        let val = match def {
            Def::Local => self
                .locals
                .get(value.0.checked_sub(self.body.pool.first)? as usize)?
                .as_ref()
                .copied(),
            _ if is_number && matches!(shape.class, Class::Leaf(_)) => self.get(value).ok(),
            _ => None,
        };
        if let Val::One(value) = val? { Some(value) } else { None }
    }
}

/// LLVM lets a record name a value that is not defined on every way to it. That one is unknown.
pub fn forget_undefined(body: &mut Body) {
    let cfg = Cfg::new(body);
    let dominators = Dominators::new(&cfg);
    let mut homes = Table::<Value, Option<Block>>::filled(body.values.len(), None);
    for &block in &cfg.order {
        body[block].params.iter().for_each(|&param| homes[param] = Some(block));
        for &value in &body.blocks[block].insts {
            homes[value] = Some(block);
            let (Op::Watch { variable, offset, bits, .. }, &[operand]) =
                (body.values[value].op, &body.values[value].args[..])
            else {
                continue;
            };
            let is_defined = homes[operand].is_some_and(|home| dominators.dominates(home, block));
            if !is_defined && !body.values[operand].op.is_constant() {
                body.values[value].op = Op::Watch { variable, offset, bits, in_memory: false };
                body.values[value].args.clear();
            }
        }
    }
}
