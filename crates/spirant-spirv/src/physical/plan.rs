//! One backward walk over a body, which finds the instructions worth writing and the type that
//! each pointer had best point to.

use spirant_ir::{BinaryOp, Block, Body, CastOp, Effect, Inst, Op, Table, Type, Value};

pub struct Plan {
    pub is_needed: Table<Value, bool>,
    /// The type of a pointer's first access; void if it has none.
    pub wishes: Table<Value, Type>,
}

/// An offset as a count of elements.
pub enum Count {
    Fixed(i64),
    Value(Value),
}

/// The lanes of a vector as `OpVectorShuffle` has them.
pub struct Shuffle {
    pub sources: [Value; 2],
    pub lanes: smallvec::SmallVec<[u32; 16]>,
}

impl Plan {
    /// `order` has each block after those that dominate it.
    pub fn new(body: &Body, order: &[Block]) -> Self {
        let len = body.values.len();
        let mut plan =
            Self { is_needed: Table::filled(len, false), wishes: Table::filled(len, Type::VOID) };
        // The walk meets a loop's back edge before the accesses through its parameters.
        if order[1..].iter().flat_map(|&block| &body[block].params).any(|&it| body.ty(it).is_ptr())
        {
            for inst in order.iter().flat_map(|&block| &body[block].insts).map(|&it| &body[it]) {
                if let Some(ty) = accessed(body, inst) {
                    plan.wishes[inst.args[0]] = ty;
                }
            }
        }
        for &block in order.iter().rev() {
            let data = &body[block];
            data.term.uses().for_each(|value| plan.is_needed[value] = true);
            for edge in &data.term.edges {
                for (&arg, &param) in edge.args.iter().zip(&body[edge.to].params) {
                    if plan.wishes[arg] == Type::VOID {
                        plan.wishes[arg] = plan.wishes[param];
                    }
                }
            }
            for &value in data.insts.iter().rev() {
                let inst = &body[value];
                plan.is_needed[value] |= inst.effect() != Effect::Pure;
                if plan.is_needed[value] {
                    plan.visit(body, value, inst);
                }
            }
        }
        plan
    }

    fn visit(&mut self, body: &Body, value: Value, inst: &Inst) {
        if let Some(ty) = accessed(body, inst) {
            self.wishes[inst.args[0]] = ty;
        }
        if inst.op == Op::Cast(CastOp::SpaceCast) && self.wishes[inst.args[0]] == Type::VOID {
            self.wishes[inst.args[0]] = self.wishes[value];
        }
        if inst.op == Op::PtrAdd
            && let Some(count) = count(body, inst.args[1], self.wishes[value])
        {
            (self.wishes[inst.args[0]], self.is_needed[inst.args[0]]) = (self.wishes[value], true);
            if let Count::Value(index) = count {
                self.is_needed[index] = true;
            }
        } else if inst.op == Op::Vector
            && let Some(shuffle) = shuffle(body, inst)
        {
            shuffle.sources.into_iter().for_each(|source| self.is_needed[source] = true);
        } else {
            inst.args.iter().for_each(|&arg| self.is_needed[arg] = true);
        }
    }
}

/// The type that an instruction sees behind its first operand.
fn accessed(body: &Body, inst: &Inst) -> Option<Type> {
    match inst.op {
        Op::Load(_) | Op::Store(_) | Op::Atomic(..) => {
            Some(inst.args.get(1).map_or(inst.ty, |&arg| body.ty(arg)))
        }
        Op::Pointee(ty) => Some(ty),
        _ => None,
    }
}

/// An offset in bytes as a count of elements, if it plainly is one.
pub fn count(body: &Body, offset: Value, element: Type) -> Option<Count> {
    let size = u64::from(element.bits() / 8) * u64::from(element.lanes().next_power_of_two());
    if !matches!(element.bits(), 8 | 16 | 32 | 64) || !matches!(element.lanes(), 1..=4 | 8 | 16) {
        return None;
    }
    if let Some(bytes) = body.as_signed(offset) {
        return (bytes % size as i64 == 0).then(|| Count::Fixed(bytes / size as i64));
    }
    let scale = |&[_, scale]: &[Value; 2]| body.as_const(scale);
    let pair = <&[Value; 2]>::try_from(&body[offset].args[..]).ok();
    match (body[offset].op, pair.and_then(scale)) {
        _ if size == 1 => Some(Count::Value(offset)),
        (Op::Binary(BinaryOp::Mul), Some(scale)) if scale == size => Some(Count::Value(pair?[0])),
        (Op::Binary(BinaryOp::Shl), Some(shift)) if shift == size.ilog2().into() => {
            Some(Count::Value(pair?[0]))
        }
        _ => None,
    }
}

/// A `vector` whose lanes all come from two others, or are undefined, as a shuffle of those.
pub fn shuffle(body: &Body, vector: &Inst) -> Option<Shuffle> {
    let (mut sources, mut lanes) = ([None; 2], smallvec::SmallVec::new());
    for &lane in &vector.args {
        let (source, index) = match (body[lane].op, &body[lane].args[..]) {
            (Op::Undef, _) => {
                lanes.push(u32::MAX);
                continue;
            }
            (Op::Extract, &[source, index]) => (source, body.as_const(index)?),
            _ => return None,
        };
        let first = *sources[0].get_or_insert(source);
        let skipped = match first == source {
            true => 0,
            false if *sources[1].get_or_insert(source) == source => body.ty(first).lanes(),
            false => return None,
        };
        lanes.push(skipped + index.min((body.ty(source).lanes() - 1).into()) as u32);
    }
    let first = sources[0]?;
    Some(Shuffle { sources: [first, sources[1].unwrap_or(first)], lanes })
}
