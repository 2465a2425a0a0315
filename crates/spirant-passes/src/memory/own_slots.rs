//! Workgroup memory is slower than a register, and no driver keeps a value from it across a barrier.
//!
//! Needs logical code. In a scan, a reduction or a tile, each invocation writes only the element of
//! an array that has its own index. Nobody else can change that element, so reading it becomes a
//! use of what was last written. The barrier after such arrays are zeroed goes too, unless someone
//! reads them before the next one.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::{
    BinaryOp, Block, Body, CastOp, Effect, Flags, Global, Inst, Module, Op, Result, Rewrite, Space,
    Table, Type, Value, rewrite,
};
use spirv::{BuiltIn, MemorySemantics};

use crate::common::{instructions, ssa};
use crate::{Context, Pass};

/// See the module.
pub const KEEP_OWN_SLOTS: Pass = Pass { name: "keep-own-slots", run };

/// How far an index is followed into the values that it is made of.
const DEEPEST: u32 = 8;

/// An index as so many times each local id. It is below 2³¹, so no operation on the way has wrapped.
fn multiples(body: &Body, size: [u32; 3], index: Value, depth: u32) -> Option<[u64; 3]> {
    let (inst, depth) = (&body[index], depth.checked_sub(1)?);
    let part = |value| multiples(body, size, value, depth);
    let shift = |by| body.as_const(by).filter(|&by| by < 32);
    let greatest = |of: [u64; 3]| (0..3).map(|n| of[n] * u64::from(size[n] - 1)).sum::<u64>();
    let found = match (inst.op, &inst.args[..]) {
        _ if inst.ty.bits() < 32 => return None,
        (Op::Const(0), _) => [0; 3],
        (Op::Builtin(BuiltIn::LocalInvocationIndex, _), _) => local_index(size),
        (Op::Builtin(BuiltIn::LocalInvocationId, axis), _) => {
            [0, 1, 2].map(|n| (n == axis && size[usize::from(n)] > 1).into())
        }
        (Op::Cast(CastOp::ZExt | CastOp::SExt | CastOp::Trunc), &[a]) => part(a)?,
        (Op::Binary(op @ (BinaryOp::Add | BinaryOp::Or)), &[a, b]) => {
            let (a, b) = (part(a)?, part(b)?);
            let is_below = |low, high: [u64; 3]| {
                high.iter().all(|&it| it == 0 || greatest(low) >> it.trailing_zeros() == 0)
            };
            let is_sum = op == BinaryOp::Add || is_below(a, b) || is_below(b, a);
            is_sum.then(|| [0, 1, 2].map(|n| a[n] + b[n]))?
        }
        (Op::Binary(BinaryOp::Mul), &[a, b]) => {
            let by = body.as_const(b).filter(|&by| by < 1 << 31)?;
            part(a)?.map(|it| it * by)
        }
        (Op::Binary(BinaryOp::Shl), &[a, b]) => {
            let by = shift(b)?;
            part(a)?.map(|it| it << by)
        }
        (Op::Binary(BinaryOp::LShr), &[a, b]) => {
            let (a, by) = (part(a)?, shift(b)?);
            a.iter().all(|it| it % (1 << by) == 0).then(|| a.map(|it| it >> by))?
        }
        _ => return None,
    };
    (greatest(found) < 1 << 31).then_some(found)
}

/// An invocation's place in its workgroup, as [`multiples`] gives it.
fn local_index([x, y, z]: [u32; 3]) -> [u64; 3] {
    [(x, 1), (y, x), (z, x * y)].map(|(side, step)| if side == 1 { 0 } else { step.into() })
}

struct Slots {
    size: [u32; 3],
    /// The arrays whose invocations write only their own elements.
    arrays: FxHashSet<Global>,
}

impl Slots {
    fn new(module: &Module, body: &Body, size: [u32; 3]) -> Self {
        let mut this = Self { size, arrays: FxHashSet::default() };
        // The one type of each array's elements, as long as it qualifies.
        let mut views = FxHashMap::<Global, Option<Type>>::default();
        let is_candidate = |&global: &Global| {
            module[global].space == Space::WORKGROUP && module[global].init.is_none()
        };
        for inst in instructions(body).map(|value| &body[value]) {
            for (n, &arg) in inst.args.iter().enumerate() {
                let Some(global) = body.base(arg).filter(is_candidate) else { continue };
                let view = match (inst.op, body[arg].op) {
                    (Op::Element(_), Op::Global(_)) => continue,
                    _ if n > 0 || inst.flags.contains(Flags::VOLATILE) => None,
                    (Op::Load(_), Op::Element(view)) => Some(view),
                    (Op::Store(_), Op::Element(view)) => this.is_own(body, arg).then_some(view),
                    _ => None,
                };
                let known = views.entry(global).or_insert(view);
                *known = known.filter(|&known| Some(known) == view);
            }
        }
        this.arrays.extend(views.into_iter().filter_map(|(global, view)| view.map(|_| global)));
        this
    }

    fn is_own(&self, body: &Body, element: Value) -> bool {
        multiples(body, self.size, body[element].args[1], DEEPEST) == Some(local_index(self.size))
    }

    /// The one of the arrays that the instruction loads from or stores to.
    fn array(&self, body: &Body, inst: &Inst) -> Option<Global> {
        let pointer = inst.args.first().filter(|_| matches!(inst.op, Op::Load(_) | Op::Store(_)));
        body.base(*pointer?).filter(|global| self.arrays.contains(global))
    }

    fn keep_in_registers(&self, body: &mut Body) {
        let mut variables = BTreeMap::new();
        rewrite(body, |b, value| {
            let inst = b.body[value].clone();
            let Some(array) = self.array(b.body, &inst) else { return Rewrite::Keep };
            if !self.is_own(b.body, inst.args[0]) {
                return Rewrite::Keep;
            }
            let ty = inst.args.get(1).map_or(inst.ty, |&stored| b.ty(stored));
            let new = || b.body.values.push(Inst::new(Op::Param, ty, &[]));
            let variable = *variables.entry(array).or_insert_with(new);
            match inst.args.get(1) {
                Some(&stored) => _ = b.emit(inst.op, Type::VOID, &[variable, stored]),
                None => b.body[value].args[0] = variable,
            }
            Rewrite::Keep
        });
        ssa::construct(body, &Vec::from_iter(variables.into_values()));
    }

    /// The place of the entry block's first barrier, if it orders nothing that another does not.
    fn idle_barrier(&self, module: &Module, body: &Body) -> Option<usize> {
        let is_local = |inst: &Inst| match (inst.op, inst.args.first()) {
            (Op::Store(_), _) if self.array(body, inst).is_some() => true,
            (Op::Load(_) | Op::Store(_), Some(&at)) => body.base(at).is_some_and(|global| {
                matches!(module[global].space, Space::PUSH_CONSTANT | Space::PRIVATE)
            }),
            _ => inst.effect() <= Effect::Shows && !matches!(inst.op, Op::Load(_)),
        };
        let first = &body[Block::ENTRY].insts;
        let at = first.iter().position(|&value| !is_local(&body[value]))?;
        if !orders_workgroup_memory(body, &body[first[at]]) {
            return None;
        }

        let mut seen = Table::filled(body.blocks.len(), false);
        let mut pending = vec![(Block::ENTRY, at + 1)];
        while let Some((block, start)) = pending.pop() {
            let reads =
                |inst: &Inst| matches!(inst.op, Op::Load(_)) && self.array(body, inst).is_some();
            let mut insts = body[block].insts[start..].iter().map(|&value| &body[value]);
            match insts.find(|inst| reads(inst) || orders_workgroup_memory(body, inst)) {
                Some(inst) if reads(inst) => return None,
                Some(_) => {}
                None => {
                    let next = body[block].term.successors();
                    let new = next.filter(|&next| !std::mem::replace(&mut seen[next], true));
                    pending.extend(new.map(|next| (next, 0)));
                }
            }
        }
        Some(at)
    }
}

fn orders_workgroup_memory(body: &Body, inst: &Inst) -> bool {
    let is_workgroup =
        |&scope: &Value| body.as_const(scope) == Some(spirv::Scope::Workgroup as u64);
    let covers = |bits: u64| bits as u32 & MemorySemantics::WORKGROUP_MEMORY.bits() != 0;
    inst.op == Op::Spirv(spirv::Op::ControlBarrier)
        && inst.args[..2].iter().all(is_workgroup)
        && body.as_const(inst.args[2]).is_some_and(covers)
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let [entry] = &module.entries[..] else { return Ok(()) };
    let has_arrays = module.globals.values().any(|data| data.space == Space::WORKGROUP);
    if !has_arrays || entry.is_explicit || entry.resizable || module.bodies().count() > 1 {
        return Ok(());
    }
    let size = entry.workgroup_size;
    module.edit_bodies(|module, _, body| {
        let slots = Slots::new(module, body, size);
        if !slots.arrays.is_empty() {
            slots.keep_in_registers(body);
            if let Some(at) = slots.idle_barrier(module, body) {
                body[Block::ENTRY].insts.remove(at);
            }
        }
        Ok(())
    })
}
