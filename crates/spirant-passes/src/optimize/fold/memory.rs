//! Loads whose value is known, and stores that make no difference.
//!
//! Memory that nothing writes is known anywhere below a load. Any other `element` is known from an
//! access until a join, a store that may overlap it, or anything else that writes or synchronises.

use rustc_hash::FxHashMap;
use spirant_ir::{
    Access, Block, Effect, Entity, Flags, Global, GlobalFlags, Op, Space, Table, Type, Value,
};

use super::{Folder, Key};
use crate::optimize::facts::Fact;

/// Globals in different groups never overlap. Buffers may, so they are all in the first.
const GROUPS: usize = 6;

/// Elements at constant distances from one index. Two of them overlap only if they are the same.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Family {
    global: Global,
    view: Type,
    base: Option<Value>,
}

/// When a group was last accessed in one way, and when last by another family than then.
#[derive(Clone, Copy, Default)]
struct Latest {
    family: Family,
    time: u32,
    other_time: u32,
}

impl Latest {
    fn note(&mut self, family: Family, time: u32) {
        *self = Self { family, time, other_time: self.outside(family) };
    }

    /// The time of the last access from outside a family.
    fn outside(&self, family: Family) -> u32 {
        if family == self.family { self.other_time } else { self.time }
    }
}

/// The writes on the way to a point.
#[derive(Clone, Copy, Default)]
struct Writes {
    /// When anything may last have been written, or read.
    barrier: u32,
    stores: [Latest; GROUPS],
}

/// The last access to an element.
#[derive(Clone, Copy)]
struct Cell {
    value: Value,
    time: u32,
    block: Block,
    store: Option<Value>,
}

#[derive(Default)]
pub(super) struct Memory {
    time: u32,
    now: Writes,
    /// The state at the end of each block above this one in the dominator tree.
    above: Vec<Writes>,
    loads: [Latest; GROUPS],
    cells: FxHashMap<(Family, u64), Cell>,
    overwritten: Table<Value, bool>,
    /// Whether the current block has such a store.
    has_overwritten: bool,
}

impl Memory {
    fn tick(&mut self) -> u32 {
        self.time += 1;
        self.time
    }

    pub fn enter(&mut self, depth: usize, follows_parent: bool) {
        self.above.truncate(depth);
        match self.above.last() {
            Some(&parent) if follows_parent => self.now = parent,
            _ => self.now.barrier = self.tick(),
        }
    }

    pub fn leave(&mut self, insts: &mut Vec<Value>) {
        self.above.push(self.now);
        if std::mem::take(&mut self.has_overwritten) {
            insts.retain(|&value| !self.overwritten[value]);
        }
    }
}

impl Folder<'_> {
    /// The value of an instruction that is not pure. It is appended unless another value is given.
    pub(super) fn access(&mut self, value: Value) -> Value {
        let inst = &self.body[value];
        let fact = Fact::any(inst.ty.bits());
        let found = match inst.op {
            Op::Load(_) | Op::Store(_) if !inst.flags.contains(Flags::VOLATILE) => {
                self.load_or_store(value)
            }
            _ => {
                if inst.effect() >= Effect::Writes {
                    self.memory.now.barrier = self.memory.tick();
                }
                None
            }
        };
        found.unwrap_or_else(|| self.keep(value, fact))
    }

    fn is_read_only(&self, global: Global) -> bool {
        let data = &self.module[global];
        data.flags.contains(GlobalFlags::READ_ONLY) || data.space == Space::PUSH_CONSTANT
    }

    fn load_or_store(&mut self, value: Value) -> Option<Value> {
        let inst = &self.body[value];
        let (pointer, stored) = (inst.args[0], inst.args.get(1).copied());
        let ty = stored.map_or(inst.ty, |stored| self.ty(stored));
        if let (Op::Element(view), &[base, index]) =
            (self.body[pointer].op, &self.body[pointer].args[..])
            && let Op::Global(global) = self.body[base].op
            && view == ty
        {
            let (base, offset) = match self.body.as_const(index) {
                Some(offset) => (None, offset),
                None => (Some(self.as_offset(index).0), self.as_offset(index).1),
            };
            return self.element(value, Family { global, view, base }, offset, stored);
        }
        match self.body[self.origin(pointer, Flags::empty())].op {
            Op::Global(global) if stored.is_none() && self.is_read_only(global) => {
                self.load_read_only(value, global, pointer)
            }
            _ => {
                self.memory.now.barrier = self.memory.tick();
                None
            }
        }
    }

    fn load_read_only(&mut self, load: Value, global: Global, pointer: Value) -> Option<Value> {
        let (ty, (base, offset)) = (self.ty(load), self.split_pointer(pointer));
        let is_fixed = self.body[base].op == Op::Global(global);
        let key = Key { op: Op::Load(Access::aligned(1)), ty, args: [pointer; 3] };
        let constant = if is_fixed { self.load_constant(global, offset, ty) } else { None };
        constant.or_else(|| self.lookup(&key, self.body[load].flags)).or_else(|| {
            self.numbers.insert(self.body, key, load);
            None
        })
    }

    fn element(
        &mut self,
        access: Value,
        family: Family,
        offset: u64,
        stored: Option<Value>,
    ) -> Option<Value> {
        let Family { global, view, base } = family;
        if stored.is_none() && base.is_none() {
            let size = u64::from(view.store_size(self.module.pointer_bits));
            if let Some(constant) = self.load_constant(global, offset * size, view) {
                return Some(constant);
            }
        }
        let group = if self.module[global].binding.is_some() {
            0
        } else {
            1 + global.index() % (GROUPS - 1)
        };
        let is_read_only = self.is_read_only(global);
        let Writes { barrier, ref stores } = self.memory.now;
        let last = self.memory.cells.get(&(family, offset)).copied();
        let known = last.filter(|cell| {
            let is_fresh = is_read_only || cell.time > barrier.max(stores[group].outside(family));
            is_fresh && self.dominates_here(cell.block) && self.is_in_reach(cell.value)
        });
        if let Some(cell) = known.filter(|cell| stored.is_none_or(|stored| stored == cell.value)) {
            return Some(cell.value);
        }

        let (memory, block) = (&mut self.memory, self.here.block);
        let time = memory.tick();
        if stored.is_some() {
            let last_read = barrier.max(memory.loads[group].outside(family));
            if let Some(unread) = last.filter(|cell| cell.block == block && cell.time > last_read)
                && let Some(store) = unread.store
            {
                (memory.overwritten[store], memory.has_overwritten) = (true, true);
            }
            memory.now.stores[group].note(family, time);
        } else if !is_read_only {
            memory.loads[group].note(family, time);
        }
        let cell =
            Cell { value: stored.unwrap_or(access), time, block, store: stored.map(|_| access) };
        memory.cells.insert((family, offset), cell);
        None
    }
}
