//! Replacing values and instructions in one walk over a body.

use std::convert::Infallible;

use crate::analysis::reverse_postorder;
use crate::{Args, Body, Builder, Op, Table, Type, Value};

/// Values that stand for others, applied to a body all at once.
#[derive(Default)]
pub struct Replacements {
    to: Table<Value, Option<Value>>,
    any: bool,
}

impl Replacements {
    /// Notes that uses of `old` become `new`, which may itself be replaced.
    pub fn insert(&mut self, old: Value, new: Value) {
        let new = self.resolve(new);
        if old != new {
            self.to[old] = Some(new);
            self.any = true;
        }
    }

    /// What stands for `value` in the end.
    #[inline]
    pub fn resolve(&mut self, value: Value) -> Value {
        let Some(mut end) = self.to[value] else { return value };
        while let Some(next) = self.to[end] {
            end = next;
        }
        let mut step = value;
        while let Some(next) = self.to[step].filter(|&next| next != end) {
            self.to[step] = Some(end);
            step = next;
        }
        end
    }

    /// Changes every use in the body.
    pub fn apply(&mut self, body: &mut Body) {
        if !self.any {
            return;
        }
        for inst in body.values.values_mut() {
            self.resolve_all(&mut inst.args);
        }
        for block in body.blocks.values_mut() {
            self.resolve_all(&mut block.term.args);
            block.term.edges.iter_mut().for_each(|edge| self.resolve_all(&mut edge.args));
        }
    }

    #[inline]
    fn resolve_all(&mut self, values: &mut [Value]) {
        for value in values {
            if self.to[*value].is_some() {
                *value = self.resolve(*value);
            }
        }
    }
}

/// What becomes of an instruction.
pub enum Rewrite {
    /// It stays, after whatever was appended.
    Keep,
    /// It goes, and nothing uses it.
    Remove,
    /// It goes, and this value takes its place.
    Replace(Value),
    /// It goes, and these take the place of its results, however many it has.
    Results(Args),
}

/// Visits each reachable instruction, definitions before uses.
///
/// The visitor gets a builder at the instruction's place and location, and sees operands already
/// replaced. It may add control flow: the rest of the block follows wherever the builder ends.
/// What it appends is not visited.
pub fn rewrite(body: &mut Body, mut visit: impl FnMut(&mut Builder<'_>, Value) -> Rewrite) {
    let Ok(()) = try_rewrite::<Infallible>(body, |b, value| Ok(visit(b, value)));
}

/// Like [`rewrite`], but stops at the first error and leaves the body unusable.
pub fn try_rewrite<E>(
    body: &mut Body,
    mut visit: impl FnMut(&mut Builder<'_>, Value) -> Result<Rewrite, E>,
) -> Result<(), E> {
    let mut replaced = Replacements::default();
    let mut last_tuple: Option<(Value, Args)> = None;
    let mut insts = Vec::new();
    for block in reverse_postorder(body) {
        insts.clear();
        insts.append(&mut body[block].insts);
        let term = std::mem::take(&mut body[block].term);
        let mut b = Builder::new(body, block);
        for &value in &insts {
            let inst = &mut b.body[value];
            if let (Op::Result(n), Some((tuple, results))) = (inst.op, &last_tuple)
                && inst.args[0] == *tuple
            {
                replaced.insert(value, results[n as usize]);
                continue;
            }
            replaced.resolve_all(&mut inst.args);
            b.loc = inst.loc;
            match visit(&mut b, value)? {
                Rewrite::Keep => b.body[b.block].insts.push(value),
                Rewrite::Remove => {}
                Rewrite::Replace(new) => replaced.insert(value, new),
                Rewrite::Results(results) => match b.ty(value) {
                    Type::VOID => {}
                    Type::TUPLE => last_tuple = Some((value, results)),
                    _ => replaced.insert(value, results[0]),
                },
            }
        }
        b.body[b.block].term = term;
    }
    replaced.apply(body);
    Ok(())
}
