//! Finds the values that are live across a trip round a dispatch loop.
//!
//! Many values may be live through many blocks, so one walk serves 64 of them. That is still
//! quadratic, so it gives up where the work is out of proportion to the body.

use std::collections::binary_heap::{BinaryHeap, PeekMut};

use spirant_ir::analysis::{Cfg, Lists};
use spirant_ir::{Block, Body, Table, Value};

/// The work that any body may take, and what each of its values adds. The unit is one waiting value
/// that is live in one block.
const BASE_WORK: usize = 1 << 20;
const WORK_PER_VALUE: usize = 16;
/// The work of one step of a walk.
const STEP: usize = 8;

/// Some of the 64 values that start at a place in [`Waiting::values`].
#[derive(Clone, Copy)]
struct Set {
    first: usize,
    bits: u64,
}

pub(super) struct Waiting {
    /// The values that are used outside their block, each with that block, definitions first.
    values: Vec<(Value, Block)>,
    waits: Table<Value, bool>,
    /// For a block that defines one of the values, those that wait and are live at its start.
    live: Table<Block, Vec<Set>>,
}

impl Waiting {
    /// `resumed` marks the blocks that will be reached only through the loop. None if too many
    /// values are live in too many blocks.
    pub fn new(
        body: &Body,
        cfg: &Cfg,
        users: &Lists<Value, Block>,
        resumed: &Table<Block, bool>,
    ) -> Option<Self> {
        let mut work_left = BASE_WORK + WORK_PER_VALUE * body.values.len();
        let (mut values, mut defines) = (Vec::new(), Table::default());
        for &block in &cfg.order {
            let defined = body[block].params.iter().chain(&body[block].insts);
            for &value in defined.filter(|&&value| !users[value].is_empty()) {
                values.push((value, block));
                defines[block] = true;
            }
        }

        let (mut waits, mut live) = (Table::default(), Table::<Block, Vec<Set>>::default());
        let [mut defined, mut live_in] = [(); 2].map(|()| Table::filled(body.blocks.len(), 0u64));
        let (mut pending, mut reached) = (BinaryHeap::new(), Vec::new());
        for (first, batch) in (0..).step_by(64).zip(values.chunks(64)) {
            for (n, &(value, home)) in batch.iter().enumerate() {
                defined[home] |= 1 << n;
                pending.extend(users[value].iter().map(|&user| (cfg.rank(user), 1 << n)));
            }
            // The latest block first, so that it has heard from all its successors.
            while let Some((rank, mut bits)) = pending.pop() {
                while let Some(more) = pending.peek_mut().filter(|more| more.0 == rank) {
                    bits |= PeekMut::pop(more).1;
                }
                let block = cfg.order[rank as usize];
                let new: u64 = bits & !(defined[block] | live_in[block]);
                if new != 0 {
                    work_left = work_left.checked_sub(STEP * cfg.preds[block].len())?;
                    reached.extend((live_in[block] == 0).then_some(block));
                    live_in[block] |= new;
                    pending.extend(cfg.preds[block].iter().map(|pred| (cfg.rank(pred.0), new)));
                }
            }
            let crossed = reached.iter().filter(|&&block| resumed[block]);
            let waiting = crossed.fold(0, |bits, &block| bits | live_in[block]);
            for block in reached.drain(..) {
                let bits = std::mem::take(&mut live_in[block]) & waiting;
                if defines[block] && bits != 0 {
                    work_left = work_left.checked_sub(bits.count_ones() as usize)?;
                    live[block].push(Set { first, bits });
                }
            }
            for (n, &(value, home)) in batch.iter().enumerate() {
                (defined[home], waits[value]) = (0, waiting >> n & 1 == 1);
            }
        }
        Some(Self { values, waits, live })
    }

    /// The waiting values and their blocks, definitions first.
    pub fn values(&self) -> impl Iterator<Item = (Value, Block)> {
        self.values.iter().copied().filter(|&(value, _)| self.waits[value])
    }

    /// The waiting values that are live at the start of a block which defines another.
    pub fn live_at(&self, block: Block) -> impl Iterator<Item = Value> {
        self.live[block].iter().flat_map(move |&Set { first, mut bits }| {
            std::iter::from_fn(move || {
                let n = bits.trailing_zeros() as usize;
                bits &= bits.checked_sub(1)?;
                Some(self.values[first + n].0)
            })
        })
    }
}

/// For each value, the blocks other than its own that use it.
pub(super) fn foreign_users(body: &Body, cfg: &Cfg) -> Lists<Value, Block> {
    let (mut homes, mut uses) = (Table::default(), Vec::new());
    for &block in &cfg.order {
        let data = &body[block];
        data.params.iter().chain(&data.insts).for_each(|&value| homes[value] = Some(block));
        let args = data.insts.iter().flat_map(|&value| &body[value].args).copied();
        let foreign =
            args.chain(data.term.uses()).filter(|&arg| homes[arg].is_some_and(|at| at != block));
        uses.extend(foreign.map(|arg| (arg, block)));
    }
    Lists::group(body.values.len(), &uses)
}
