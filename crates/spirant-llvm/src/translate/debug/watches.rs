//! The values of variables, from debug records and from calls of `llvm.dbg.*`.

use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::debug::Item;
use spirant_ir::{Args, Block, Body, Loc, Op, Result, Table, Type, Value};

use super::State;
use super::expressions::Expression;
use crate::ast::{self, Def, Node, Watch, Watched};
use crate::translate::function::Translator;
use crate::translate::shapes::Class;
use crate::translate::values::Val;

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
        let values = match def(value)? {
            Def::Same(value) => Watched::from_elem(value, 1),
            _ => Watched::new(),
        };
        Some(Watch { before: index as u32, in_memory, values, variable, expression, loc: inst.loc })
    }

    fn watch(&mut self, watch: &Watch) -> Result<()> {
        let variable = self.debug().filled_item(watch.variable)?;
        if variable == Item::NONE {
            return Ok(());
        }
        let Node::Expression(operations) = self.node(watch.expression)? else { return Ok(()) };
        let Some(expression) = Expression::new(&operations) else { return Ok(()) };
        self.b.loc = self.debug().location(watch.loc)?;
        let ((offset, bits), in_memory) = (expression.part, watch.in_memory);
        let operands: Option<Args> = watch.values.iter().map(|&it| self.watched(it)).collect();
        let value = match operands.as_deref() {
            Some(&[value]) if expression.is_plain() => Some(value),
            Some(operands) if !in_memory => self.compute(&expression, operands),
            _ => None,
        };
        if !in_memory || value.is_some_and(|address| self.b.ty(address).is_ptr()) {
            let op = Op::Watch { variable, offset, bits, in_memory };
            self.b.emit(op, Type::VOID, value.as_slice());
        }
        Ok(())
    }

    /// The instructions have no location, so that a debugger does not stop at them.
    fn compute(&mut self, expression: &Expression<'_>, operands: &[Value]) -> Option<Value> {
        let (block, loc) = (self.b.block, std::mem::replace(&mut self.b.loc, Loc::NONE));
        let start = self.b.body[block].insts.len();
        let result = expression.compute(&mut self.b, operands);
        self.b.loc = loc;
        if result.is_none() {
            self.b.body[block].insts.truncate(start);
        }
        self.out.debug.computed.extend(&self.b.body[block].insts[start..]);
        result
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

impl State {
    /// LLVM lets a record name a value that is not defined on every way to it. That one is unknown.
    pub fn forget_undefined(&self, body: &mut Body) {
        let cfg = Cfg::new(body);
        let dominators = Dominators::new(&cfg);
        let mut homes = Table::<Value, Option<Block>>::filled(body.values.len(), None);
        for &block in &cfg.order {
            body[block].params.iter().for_each(|&param| homes[param] = Some(block));
            let values = &mut body.values;
            body.blocks[block].insts.retain(|&value| {
                let is_defined = |&arg: &Value| {
                    values[arg].op.is_constant()
                        || homes[arg].is_some_and(|home| dominators.dominates(home, block))
                };
                if !values[value].args.iter().all(is_defined) {
                    if let Op::Watch { in_memory, .. } = &mut values[value].op {
                        *in_memory = false;
                        values[value].args.clear();
                    } else if self.computed.contains(&value) {
                        return false;
                    }
                }
                homes[value] = Some(block);
                true
            });
        }
    }
}
