//! Finds the conditions that a dead invocation can work out for itself.
//!
//! They are made by harmless arithmetic from constants, push constants, the built-ins that a
//! workgroup shares, and parameters of points. So they are the same for the dead as for the living.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::{BinaryOp, Block, Body, Effect, Flags, Inst, Module, Op, Table, Value};

use crate::control::graph::is_shared_input;
use crate::control::skeleton::{Role, Skeleton};

/// A condition that needs more new values than this is published instead.
const MOST_VALUES: usize = 1024;

pub struct Uniform {
    /// The decisions that the dead must be told.
    pub is_undecided: Table<Block, bool>,
    /// The values that the other decisions need.
    pub is_needed: Table<Value, bool>,
    /// For each block of a segment, one block that stands for all that are connected with it.
    pub groups: Table<Block, Block>,
    places: Table<Value, Option<(Block, usize)>>,
}

/// Whether the instruction may run on any operands, to no effect.
pub fn is_harmless(body: &Body, inst: &Inst) -> bool {
    match inst.op {
        Op::Binary(op) if op.is_division() => {
            body.as_signed(inst.args[1]).is_some_and(|divisor| !matches!(divisor, 0 | -1))
        }
        _ => inst.effect() == Effect::Pure,
    }
}

fn is_unsigned_division(op: Op) -> bool {
    matches!(op, Op::Binary(BinaryOp::UDiv | BinaryOp::URem))
}

impl Uniform {
    pub fn new(
        module: &Module,
        body: &Body,
        skeleton: &Skeleton,
        is_haunted: &Table<Block, bool>,
    ) -> Self {
        let mut this = Self {
            is_undecided: Table::default(),
            is_needed: Table::filled(body.values.len(), false),
            groups: groups(body, skeleton),
            places: skeleton.graph.param_places(body),
        };
        for decision in skeleton.with_role(Role::Decision).filter(|&block| is_haunted[block]) {
            match this.slice(module, body, skeleton, body[decision].term.args[0]) {
                Some(slice) => slice.into_iter().for_each(|value| this.is_needed[value] = true),
                None => this.is_undecided[decision] = true,
            }
        }
        this
    }

    /// Whether invocations may go different ways at a decision, whether or not the dead come there.
    pub fn may_differ(&self, module: &Module, body: &Body, skeleton: &Skeleton, at: Block) -> bool {
        self.slice(module, body, skeleton, body[at].term.args[0]).is_none()
    }

    /// All that a value needs and that is not yet needed, if the dead can compute it.
    fn slice(
        &self,
        module: &Module,
        body: &Body,
        skeleton: &Skeleton,
        root: Value,
    ) -> Option<FxHashSet<Value>> {
        let (mut slice, mut work) = (FxHashSet::default(), vec![root]);
        let mut passed = FxHashMap::default();
        while let Some(value) = work.pop() {
            let inst = &body[value];
            if inst.op.is_constant() || self.is_needed[value] || !slice.insert(value) {
                continue;
            }
            let is_shared = match inst.op {
                Op::Param => {
                    let (block, n) = self.places[value]?;
                    passed.clear();
                    // The dead skip a segment, so it must not be the segment that picks the value.
                    let mut agrees = |&(from, edge): &(Block, u32)| {
                        let arg = body[from].term.edges[edge as usize].args[n];
                        work.push(arg);
                        *passed.entry(self.groups[from]).or_insert(arg) == arg
                    };
                    skeleton.roles[block] == Role::Start
                        && block != Block::ENTRY
                        && skeleton.graph.cfg.preds[block].iter().all(&mut agrees)
                }
                Op::Builtin(..) | Op::Load(_) => is_shared_input(module, body, inst),
                op => is_harmless(body, inst) || is_unsigned_division(op),
            };
            if !is_shared || slice.len() > MOST_VALUES {
                return None;
            }
            work.extend(&inst.args);
        }
        Some(slice)
    }

    /// Moves each needed instruction out of its segment, up to the last point that it depends on.
    pub fn hoist(&self, body: &mut Body, skeleton: &Skeleton) {
        let cfg = &skeleton.graph.cfg;
        let mut homes = Table::<Value, Block>::default();
        let mut moved = Table::<Block, Vec<Value>>::default();
        for &block in &cfg.order {
            body[block].params.iter().for_each(|&param| homes[param] = block);
            let mut insts = std::mem::take(&mut body[block].insts);
            for value in insts.extract_if(.., |value| self.is_needed[*value]) {
                let operands = body[value].args.iter().map(|&arg| homes[arg]);
                let home = operands.max_by_key(|&home| cfg.rank(home)).unwrap_or(Block::ENTRY);
                // The checks that made it safe, and that its promises came from, no longer precede it.
                body[value].flags &= Flags::CONTRACT | Flags::FAST;
                if is_unsigned_division(body[value].op) && !is_harmless(body, &body[value]) {
                    let ty = body.ty(value);
                    let args = [body[value].args[1], body.constant(ty, 1)];
                    let divisor =
                        body.values.push(Inst::new(Op::Binary(BinaryOp::UMax), ty, &args));
                    body[value].args[1] = divisor;
                    moved[home].push(divisor);
                }
                homes[value] = home;
                moved[home].push(value);
            }
            body[block].insts = insts;
        }
        for &block in &cfg.order {
            body[block].insts.splice(..0, moved[block].iter().copied());
        }
    }
}

fn groups(body: &Body, skeleton: &Skeleton) -> Table<Block, Block> {
    let (graph, mut groups) = (&skeleton.graph, Table::default());
    graph.cfg.order.iter().for_each(|&block| groups[block] = block);
    let (mut seen, mut work) = (Table::<Block, bool>::default(), Vec::new());
    for first in skeleton.with_role(Role::Segment) {
        work.push(first);
        while let Some(block) = work.pop() {
            if skeleton.roles[block] == Role::Segment && !std::mem::replace(&mut seen[block], true)
            {
                groups[block] = first;
                work.extend(body[block].term.successors().chain(graph.preds(block)));
            }
        }
    }
    groups
}
