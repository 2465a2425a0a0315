//! Finds the earlier instruction that computes the same value.
//!
//! Each is listed under one of its operands. Most values have few users, which stand close by, so
//! this stays in the cache where one table for the whole body would not.

use rustc_hash::FxHashMap;
use spirant_ir::{Body, Inst, Op, Table, Type, Value};

/// The most instructions that are listed under one value. The rest go to a hash table.
const LONGEST_LIST: u32 = 6;

/// What an instruction computes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    /// Padded with the first.
    pub args: [Value; 3],
    pub ty: Type,
    pub op: Op,
}

impl Key {
    /// An `element` has no key: each stays beside its access, since no parameter may hold one.
    pub fn of(inst: &Inst) -> Option<Self> {
        let (op, args) = match (inst.op, &inst.args[..]) {
            (Op::Element(_), _) => return None,
            (op, []) => (op, [Value::default(); 3]),
            (op, &[a]) => (op, [a, a, a]),
            (Op::Binary(op), &[a, b]) if op.is_commutative() && b < a => (inst.op, [b, a, b]),
            (Op::ICmp(cond), &[a, b]) if b < a => (Op::ICmp(cond.swapped()), [b, a, b]),
            (op, &[a, b]) => (op, [a, b, a]),
            (op, &[a, b, c]) => (op, [a, b, c]),
            _ => return None,
        };
        Some(Self { args, ty: inst.ty, op })
    }

    /// The operand to list it under. Constants and old values have the most users.
    fn owner(&self, body: &Body) -> Value {
        let [a, b, _] = self.args;
        let (older, newer) = (a.min(b), a.max(b));
        if body[newer].op.is_constant() { older } else { newer }
    }
}

#[derive(Clone, Copy, Default)]
struct List {
    len: u32,
    newest: u32,
}

struct Entry {
    key: Key,
    value: Value,
    older: u32,
}

pub(super) struct Numbers {
    lists: Table<Value, List>,
    entries: Vec<Entry>,
    rest: FxHashMap<Key, Value>,
}

impl Numbers {
    /// With room for this many values and instructions.
    pub fn new(values: usize, insts: usize) -> Self {
        let lists = Table::filled(values, List::default());
        Self { lists, entries: Vec::with_capacity(insts), rest: FxHashMap::default() }
    }

    /// The value that was last inserted with this key.
    pub fn get(&self, body: &Body, key: &Key) -> Option<Value> {
        let List { len, newest: mut next } = self.lists[key.owner(body)];
        if len == LONGEST_LIST
            && let Some(&value) = self.rest.get(key)
        {
            return Some(value);
        }
        (0..len).find_map(|_| {
            let entry = &self.entries[next as usize];
            next = entry.older;
            (entry.key == *key).then_some(entry.value)
        })
    }

    pub fn insert(&mut self, body: &Body, key: Key, value: Value) {
        let list = &mut self.lists[key.owner(body)];
        if list.len == LONGEST_LIST {
            self.rest.insert(key, value);
            return;
        }
        self.entries.push(Entry { key, value, older: list.newest });
        *list = List { len: list.len + 1, newest: self.entries.len() as u32 - 1 };
    }
}
