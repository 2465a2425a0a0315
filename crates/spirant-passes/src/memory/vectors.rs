//! A device moves four words as quickly as one, but a driver merges accesses only where it can see
//! their alignment, and never across a branch.
//!
//! Needs legal, logical code in one function. A parameter's buffer whose elements are whole vectors
//! of words is seen as those, if all its accesses can be: two views of one buffer would alias. Any
//! valid access lies in an element, so the rest of its vector is in the buffer too.

use rustc_hash::FxHashMap;
use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::{
    Access, BinaryOp, Block, Body, Builder, Effect, Flags, Global, Module, Op, Replacements,
    Result, Space, Table, Type, Value,
};
use spirant_reflect::ParamKind;

use crate::optimize::KnownBits;
use crate::{Context, Pass};

/// See the module.
pub const WIDEN_VIEWS: Pass = Pass { name: "widen-views", run };

/// A vector in a buffer: its first word is at `base + offset`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Chunk {
    global: Global,
    base: Option<Value>,
    offset: u32,
}

/// An access to one lane.
#[derive(Clone, Copy)]
struct Step {
    chunk: Chunk,
    lane: u32,
    /// The access that stands for its group: the first load, or the first store.
    leader: Value,
}

#[derive(Clone, Default)]
struct Buffer {
    /// 0 once some access does not fit.
    lanes: u32,
    is_written: bool,
    /// Whether any two accesses became one.
    gains: bool,
    /// The first load of each vector, with its block. Of a written buffer, only the fresh ones.
    loads: FxHashMap<Chunk, (Value, Block)>,
    /// The first store to each vector that is not yet whole, and a bit for each lane stored.
    stores: FxHashMap<Chunk, (Value, u32)>,
}

impl Buffer {
    /// Nothing may be merged across this point.
    fn settle(&mut self) {
        if self.is_written {
            self.loads = FxHashMap::default();
            self.lanes *= u32::from(self.stores.is_empty());
        }
    }
}

struct Planner<'a> {
    body: &'a Body,
    known: KnownBits,
    dominators: Dominators,
    buffers: FxHashMap<Global, Buffer>,
    steps: Table<Value, Option<Step>>,
}

impl Planner<'_> {
    fn buffer_of(&self, pointer: Value) -> Option<Global> {
        self.body.base(pointer).filter(|global| self.buffers.contains_key(global))
    }

    /// An index as a value plus a constant.
    fn split(&self, index: Value) -> (Option<Value>, u32) {
        let inst = &self.body[index];
        let constant = inst.args.get(1).and_then(|&arg| self.body.as_const(arg));
        match (inst.op, constant) {
            (Op::Const(index), _) => (None, index as u32),
            (Op::Binary(BinaryOp::Add), Some(offset)) => (Some(inst.args[0]), offset as u32),
            (Op::Binary(BinaryOp::Or), Some(offset))
                if offset >> self.known.trailing_zeros(inst.args[0]).min(32) == 0 =>
            {
                (Some(inst.args[0]), offset as u32)
            }
            _ => (Some(index), 0),
        }
    }

    fn access(&mut self, global: Global, value: Value, block: Block) -> Option<Step> {
        let (inst, lanes) = (&self.body[value], self.buffers[&global].lanes);
        let pointer = &self.body[inst.args[0]];
        if lanes == 0
            || !matches!(inst.op, Op::Load(_) | Op::Store(_))
            || pointer.op != Op::Element(Type::I32)
            || inst.flags.contains(Flags::VOLATILE)
        {
            return None;
        }
        let (base, offset) = self.split(pointer.args[1]);
        if base.is_some_and(|base| self.known.trailing_zeros(base) < lanes.ilog2()) {
            return None;
        }
        let (lane, buffer) = (offset % lanes, self.buffers.get_mut(&global)?);
        let chunk = Chunk { global, base, offset: offset - lane };
        let leader = if let Op::Load(_) = inst.op {
            buffer.stores.is_empty().then_some(())?;
            let first = buffer.loads.entry(chunk).or_insert((value, block));
            if !self.dominators.dominates(first.1, block) {
                *first = (value, block);
            }
            first.0
        } else {
            // Vectors at different bases may be one.
            buffer.stores.keys().next().is_none_or(|open| open.base == base).then_some(())?;
            buffer.loads = FxHashMap::default();
            let open = buffer.stores.entry(chunk).or_insert((value, 0));
            open.1 |= 1 << lane;
            let (leader, stored) = *open;
            if stored.count_ones() == lanes {
                buffer.stores.remove(&chunk);
            }
            leader
        };
        buffer.gains |= leader != value;
        Some(Step { chunk, lane, leader })
    }

    fn visit(&mut self, value: Value, block: Block) {
        let inst = &self.body[value];
        let used = inst.args.iter().find_map(|&arg| self.buffer_of(arg));
        match (used, inst.op) {
            (_, Op::Element(_)) => {}
            (Some(global), _) => {
                self.steps[value] = self.access(global, value, block);
                if self.steps[value].is_none() {
                    self.buffers.entry(global).or_default().lanes = 0;
                }
            }
            (None, Op::Store(_)) => {}
            _ if inst.effect() >= Effect::Writes => {
                self.buffers.values_mut().for_each(Buffer::settle)
            }
            _ => {}
        }
    }
}

fn pointer(b: &mut Builder<'_>, chunk: Chunk, lanes: u32) -> Value {
    let offset = b.word(chunk.offset);
    let word = chunk.base.map_or(offset, |base| b.add(base, offset));
    let index = b.binary_imm(BinaryOp::LShr, word, lanes.ilog2().into());
    b.element(chunk.global, Space::STORAGE_BUFFER, Type::I32.with_lanes(lanes), index)
}

fn widen(module: &Module, body: &mut Body, buffers: FxHashMap<Global, Buffer>) {
    let cfg = Cfg::new(body);
    let (known, dominators) = (KnownBits::new(module, body), Dominators::new(&cfg));
    let mut planner = Planner { body, known, dominators, buffers, steps: Table::default() };
    for &block in &cfg.order {
        body[block].insts.iter().for_each(|&value| planner.visit(value, block));
        planner.buffers.values_mut().for_each(Buffer::settle);
    }
    let Planner { mut buffers, steps, .. } = planner;
    buffers.retain(|_, buffer| buffer.lanes > 0 && buffer.gains);

    let mut groups = FxHashMap::<Value, [Option<Value>; 4]>::default();
    let mut replaced = Replacements::default();
    for &block in &cfg.order {
        let insts = std::mem::take(&mut body[block].insts);
        let mut b = Builder::new(body, block);
        for value in insts {
            let step = steps[value].and_then(|step| Some((step, buffers.get(&step.chunk.global)?)));
            let Some((Step { chunk, lane, leader }, &Buffer { lanes, .. })) = step else {
                b.body[block].insts.push(value);
                continue;
            };
            let (group, access) = (groups.entry(leader).or_default(), Access::aligned(4));
            b.loc = b.body[value].loc;
            if let Some(&stored) = b.body[value].args.get(1) {
                group[lane as usize] = Some(stored);
                let words: Option<Vec<Value>> = group[..lanes as usize].iter().copied().collect();
                if let Some(words) = words {
                    let (vector, at) = (b.vector(&words), pointer(&mut b, chunk, lanes));
                    b.store(at, vector, access);
                }
                continue;
            }
            if leader == value {
                let at = pointer(&mut b, chunk, lanes);
                let vector = b.load(Type::I32.with_lanes(lanes), at, access);
                (0..lanes).for_each(|n| group[n as usize] = Some(b.extract(vector, n)));
            }
            replaced.insert(value, group[lane as usize].expect("the first load has every lane"));
        }
    }
    replaced.apply(body);
    // The words' addresses are now unused, and would declare the second view.
    for &block in &cfg.order {
        let mut insts = std::mem::take(&mut body[block].insts);
        insts.retain(|&value| {
            body[value].op != Op::Element(Type::I32)
                || !matches!(body[body[value].args[0]].op, Op::Global(it) if buffers.contains_key(&it))
        });
        body[block].insts = insts;
    }
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let mut buffers = FxHashMap::default();
    for (global, data) in module.globals.iter().filter(|it| it.1.space == Space::STORAGE_BUFFER) {
        let mut params = context.kernel.params.iter();
        let binding = data.binding.filter(|_| !data.is_interface()).map(|at| at.binding);
        let Some(param) = params.find(|param| binding.is_some() && param.binding == binding) else {
            continue;
        };
        // Other invocations may write the rest of a shared vector.
        let is_own = match param.kind {
            ParamKind::Element => true,
            ParamKind::Slice | ParamKind::Single | ParamKind::Value => !param.writable,
            _ => false,
        };
        let lanes = [4, 2].into_iter().find(|lanes| param.size % (4 * lanes) == 0);
        if let Some(lanes) = lanes.filter(|_| is_own && param.size > 0) {
            buffers
                .insert(global, Buffer { lanes, is_written: param.writable, ..Buffer::default() });
        }
    }
    if buffers.is_empty() || context.settings.target.wgsl_subset || module.bodies().count() > 1 {
        return Ok(());
    }
    module.edit_bodies(|module, _, body| {
        widen(module, body, std::mem::take(&mut buffers));
        Ok(())
    })
}
