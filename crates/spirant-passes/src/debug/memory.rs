//! A debugger cannot look into lowered memory, so it is told of each write to a variable there.
//!
//! `promote-allocas` does that for the objects that it frees. `watch-memory` does it for the rest,
//! as long as every write to them can be seen; a variable whose address escapes has no value.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::debug::{Item, Level};
use spirant_ir::{
    Access, Body, Builder, CastOp, Inst, Loc, Module, Op, Result, Rewrite, Table, Type, Value,
    rewrite,
};

use super::watches::{is_number, show};
use crate::common::instructions;
use crate::{Context, Pass};

/// See the module.
pub const WATCH_MEMORY: Pass = Pass { name: "watch-memory", run };

/// The largest object that is read again in full after a write to an unknown part of it.
const MAX_REREAD_BYTES: u64 = 128;

/// A source variable, or part of one, that lives in an object.
#[derive(Clone, Copy)]
pub(crate) struct Tenant {
    variable: Item,
    offset: u32,
    bits: u32,
    loc: Loc,
    /// The byte of the object where it starts.
    start: u64,
}

impl Tenant {
    /// Notes a watch whose address is `start` bytes into the object that has these tenants. A few
    /// are kept, since each of them costs at every write.
    pub fn add(tenants: &mut SmallVec<[Self; 1]>, watch: &Inst, start: u64) {
        if let (Op::Watch { variable, offset, bits, in_memory: true }, ..4) =
            (watch.op, tenants.len())
        {
            tenants.push(Self { variable, offset, bits, loc: watch.loc, start });
        }
    }

    /// Says that the object now holds `value` from the byte `at`.
    pub fn show(self, b: &mut Builder<'_>, at: u64, value: Value) {
        let distance = at.checked_sub(self.start).and_then(|bytes| bytes.checked_mul(8));
        let Some(Ok(distance)) = distance.map(u32::try_from) else { return };
        let limit = if self.bits == 0 { u32::MAX } else { self.bits.saturating_sub(distance) };
        if is_number(b.ty(value)) {
            let mut b = Builder { body: b.body, block: b.block, loc: self.loc };
            show(&mut b, self.variable, self.offset.saturating_add(distance), limit, value);
        }
    }

    fn forget(self, b: &mut Builder<'_>) {
        let Self { variable, offset, bits, loc, .. } = self;
        let op = Op::Watch { variable, offset, bits, in_memory: false };
        Builder { body: b.body, block: b.block, loc }.emit(op, Type::VOID, &[]);
    }
}

/// The alloca that each pointer is into, and its offset if that is constant.
type Pointers = Table<Value, Option<(Value, Option<u64>)>>;
type Tenants = FxHashMap<Value, SmallVec<[Tenant; 1]>>;

/// Finds the tenants of the allocas that are written only where that can be seen.
fn analyse(body: &Body) -> (Pointers, Tenants) {
    let (mut pointers, mut tenants) = (Pointers::default(), Tenants::default());
    let mut escaped = Vec::new();
    for value in instructions(body) {
        let inst = &body[value];
        if matches!(inst.op, Op::Alloca { .. }) && inst.args.is_empty() {
            pointers[value] = Some((value, Some(0)));
        }
        for (position, &arg) in inst.args.iter().enumerate() {
            let Some((object, offset)) = pointers[arg] else { continue };
            match (inst.op, position, offset) {
                (Op::PtrAdd, 0, _) => {
                    let both = offset.zip(body.as_signed(inst.args[1]));
                    let moved = both.and_then(|(offset, step)| offset.checked_add_signed(step));
                    pointers[value] = Some((object, moved));
                }
                (Op::Cast(CastOp::SpaceCast), ..) => pointers[value] = pointers[arg],
                (Op::Watch { .. }, _, Some(start)) => {
                    Tenant::add(tenants.entry(object).or_default(), inst, start);
                }
                (Op::Load(_) | Op::Store(_) | Op::Fill(_), 0, _) => {}
                (Op::Copy { .. } | Op::ICmp(_) | Op::Report { .. } | Op::Watch { .. }, ..) => {}
                _ => escaped.push(object),
            }
        }
    }
    let on_edges = reverse_postorder(body).into_iter().flat_map(|block| body[block].term.uses());
    escaped.extend(on_edges.filter_map(|value| Some(pointers[value]?.0)));
    escaped.iter().for_each(|object| _ = tenants.remove(object));
    (pointers, tenants)
}

fn reread(b: &mut Builder<'_>, size_type: Type, object: Value, tenants: &[Tenant]) {
    let Op::Alloca { size: size @ ..=MAX_REREAD_BYTES, access } = b.body[object].op else {
        return tenants.iter().for_each(|tenant| tenant.forget(b));
    };
    for at in (0..size).step_by(4) {
        let distance = b.constant(size_type, at);
        let (address, ty) = (b.ptr_add(object, distance), Type::int((size - at).min(4) as u32 * 8));
        let word = b.load(ty, address, Access::at(access, at));
        tenants.iter().for_each(|tenant| tenant.show(b, at, word));
    }
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let (size_type, is_wanted) = (module.size_type(), module.debug.level == Level::Full);
    let is_address = |inst: &Inst| matches!(inst.op, Op::Watch { in_memory: true, .. });
    for body in module.bodies_mut().filter(|it| is_wanted && it.values.values().any(is_address)) {
        let (pointers, tenants) = analyse(body);
        rewrite(body, |b, value| {
            let inst = &b.body[value];
            if is_address(inst) {
                return Rewrite::Remove;
            }
            let writes = matches!(inst.op, Op::Store(_) | Op::Copy { .. } | Op::Fill(_));
            let target = if writes { pointers[inst.args[0]] } else { None };
            let Some((object, offset)) = target else { return Rewrite::Keep };
            let Some(tenants) = tenants.get(&object) else { return Rewrite::Keep };
            let stored = matches!(inst.op, Op::Store(_)).then(|| inst.args[1]);
            b.body[b.block].insts.push(value);
            match offset.zip(stored) {
                Some((at, stored)) => tenants.iter().for_each(|it| it.show(b, at, stored)),
                None => reread(b, size_type, object, tenants),
            }
            // It has been put back, ahead of what follows from it.
            Rewrite::Remove
        });
    }
    Ok(())
}
