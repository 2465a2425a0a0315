//! Turns a body into [`Code`]: a register for each word of each value, vectors taken lane by lane,
//! and block parameters set by moves on the edges.

use spirant_ir::analysis::Cfg;
use spirant_ir::{
    Access, BinaryOp, Block, Body, CastOp, Edge, Entity, Exit, Flags, Func, Inst, IntCond, Loc, Op,
    Table, Terminator, TernaryOp, Type, Value,
};

use crate::code::{Call, Code, Ins, Kind, Loop, Other};
use crate::fault::Fault;
use crate::layout::Addresses;
use crate::loops::Nest;
use crate::word::{Operand, Word, lane_bits, words};

const MAX_FRAME_WORDS: usize = 1 << 22;
const UNSET: u32 = u32::MAX;

struct Decoder<'a> {
    body: &'a Body,
    cfg: Cfg,
    nest: Nest,
    code: Code,
    slots: Table<Value, u32>,
    /// By the rank of a loop's header, the register that counts its iterations.
    counters: Vec<u32>,
    /// Where each label is. The first are the blocks, by rank.
    labels: Vec<u32>,
    loc: Loc,
    /// Whether pointers have 32 bits in memory and as integers.
    is_narrow: bool,
}

/// `count_loops` makes [`Code::progress`] tell iterations apart.
pub(crate) fn decode(
    func: Func,
    body: &Body,
    addresses: &Addresses,
    count_loops: bool,
) -> Result<Code, Fault> {
    // Moves on edges and repacked vectors need a few times this, which still fits a `u32`.
    let edges = body.blocks.values().flat_map(|block| block.term.uses());
    let needed = body.values.keys().chain(edges).map(|value| words(body.ty(value)));
    if needed.sum::<usize>() > MAX_FRAME_WORDS {
        return Err(Fault::limit("a function has more values than the interpreter can hold"));
    }
    let cfg = Cfg::new(body);
    let mut decoder = Decoder {
        body,
        nest: if count_loops { Nest::new(&cfg) } else { Nest::flat(&cfg) },
        code: Code { func, stack_bytes: 16, ..Code::default() },
        slots: Table::filled(body.values.len(), UNSET),
        counters: vec![UNSET; cfg.order.len()],
        labels: vec![UNSET; cfg.order.len()],
        loc: Loc::NONE,
        is_narrow: addresses.are_narrow,
        cfg,
    };
    decoder.place_constants(addresses);
    decoder.place_params();
    for rank in 0..decoder.cfg.order.len() {
        decoder.block(rank);
    }
    Ok(decoder.finish())
}

impl Decoder<'_> {
    fn place_constants(&mut self, addresses: &Addresses) {
        let body = self.body;
        for block in self.cfg.order.iter().map(|&block| &body[block]) {
            let operands = block.insts.iter().flat_map(|&value| &body[value].args).copied();
            for value in operands.chain(block.term.uses()) {
                if !body[value].op.is_constant() || self.slots[value] != UNSET {
                    continue;
                }
                let bits = match body[value].op {
                    Op::Global(global) => &[addresses.globals[global]],
                    Op::Func(func) => &[addresses.funcs[func]],
                    Op::Text(name) => &[name.index() as u64],
                    _ => body.const_words(value).unwrap_or_default(),
                };
                self.slots[value] = self.code.constants.len() as u32;
                let bits = bits.iter().copied().chain(std::iter::repeat(0));
                self.code.constants.extend(bits.take(words(body.ty(value))).map(Word::new));
            }
        }
        self.code.frame_words = self.code.constants.len();
    }

    fn place_params(&mut self) {
        let body = self.body;
        for rank in 0..self.cfg.order.len() {
            for &param in &body[self.cfg.order[rank]].params {
                self.define(param);
            }
            if self.nest.innermost[rank] == Some(rank as u32) {
                self.counters[rank] = self.fresh(Type::I64).slot;
            }
        }
    }

    fn fresh(&mut self, ty: Type) -> Operand {
        let slot = self.code.frame_words as u32;
        self.code.frame_words += words(ty);
        Operand { slot, ty }
    }

    fn define(&mut self, value: Value) -> Operand {
        let result = self.fresh(self.body.ty(value));
        self.slots[value] = result.slot;
        result
    }

    fn operand(&self, value: Value) -> Operand {
        Operand { slot: self.slots[value], ty: self.body.ty(value) }
    }

    fn operands<C: FromIterator<Operand>>(&self, values: &[Value]) -> C {
        values.iter().map(|&value| self.operand(value)).collect()
    }

    fn emit(&mut self, kind: Kind, width: u32, to: u32, [a, b, c]: [u32; 3]) {
        self.code.ins.push(Ins { kind, spare: (64 - width) as u8, to, a, b, c });
        self.code.locs.push(self.loc);
    }

    /// Emits an instruction whose only operand is an index or register.
    fn emit_plain(&mut self, kind: Kind, a: usize) {
        self.emit(kind, 64, 0, [a as u32, 0, 0]);
    }

    fn other(&mut self, op: Op, result: Operand, args: &[Operand]) {
        self.emit_plain(Kind::Other, self.code.others.len());
        self.code.others.push(Other { op, result, args: args.into() });
    }

    fn copy(&mut self, to: Operand, from: Operand) {
        for n in 0..words(to.ty) as u32 {
            self.emit(Kind::Move, 64, to.slot + n, [from.slot + n, 0, 0]);
        }
    }

    fn block(&mut self, rank: usize) {
        let body = self.body;
        let block = &body[self.cfg.order[rank]];
        self.labels[rank] = self.code.ins.len() as u32;
        for &value in &block.insts {
            self.loc = body[value].loc;
            self.inst(value, &body[value]);
        }
        self.loc = block.term.loc;
        self.terminator(rank as u32, &block.term);
    }

    fn inst(&mut self, value: Value, inst: &Inst) {
        let args: smallvec::SmallVec<[Operand; 4]> = self.operands(&inst.args);
        if let Some(slot) = self.alias(inst, &args) {
            self.slots[value] = slot;
            return;
        }
        let result = self.define(value);
        match inst.op {
            Op::Load(access) => {
                let defined = inst.flags.contains(Flags::NOUNDEF);
                let kind = if defined { Kind::LoadDefined } else { Kind::Load };
                self.transfer(kind, args[0], access, result);
            }
            Op::Store(access) => self.transfer(Kind::Store, args[0], access, args[1]),
            Op::Vector => (0..).zip(args).for_each(|(n, lane)| self.copy(result.lane(n), lane)),
            Op::Call(_) | Op::CallIndirect | Op::Report { .. } => {
                let results = (words(inst.ty) > 0).then_some((0, result)).into_iter().collect();
                self.emit_plain(Kind::Call, self.code.calls.len());
                self.code.calls.push(Call { op: inst.op, args: args.to_vec(), results });
            }
            // Any other source of a tuple stops the invocation.
            Op::Result(n) => {
                let is_call = matches!(self.body[inst.args[0]].op, Op::Call(_) | Op::CallIndirect);
                if let Some(call) = self.code.calls.last_mut().filter(|_| is_call) {
                    call.results.push((n, result));
                }
            }
            // This stands for LLVM's `freeze`, after which a branch on padding is legal.
            Op::Cast(CastOp::Bitcast) if inst.ty == args[0].ty => {
                for n in 0..words(inst.ty) as u32 {
                    self.emit(Kind::Freeze, 64, result.slot + n, [args[0].slot + n, 0, 0]);
                }
            }
            Op::Cast(CastOp::Bitcast) => self.other(inst.op, result, &args),
            Op::Unary(_)
            | Op::Binary(_)
            | Op::Ternary(_)
            | Op::Overflows(_)
            | Op::ICmp(_)
            | Op::FCmp(_)
            | Op::Select
            | Op::Cast(_)
            | Op::Ldexp
            | Op::PtrAdd
            | Op::Element(_) => {
                for lane in 0..inst.ty.lanes() {
                    let args: [_; 3] = std::array::from_fn(|n| args[n % args.len()].lane(lane));
                    self.lane(inst, result.lane(lane), &args[..inst.args.len()]);
                }
            }
            Op::Watch { .. } => {}
            op => {
                if let (Op::Alloca { size, .. }, []) = (op, &args[..]) {
                    self.code.stack_bytes = self.code.stack_bytes.saturating_add(size);
                }
                self.other(op, result, &args);
            }
        }
    }

    /// The registers that already hold the result, if it only renames its operand.
    fn alias(&self, inst: &Inst, args: &[Operand]) -> Option<u32> {
        use CastOp::{Bitcast, IntToPtr, PtrToInt, SpaceCast, ZExt};
        match inst.op {
            Op::Cast(Bitcast) if inst.ty == args[0].ty => None,
            Op::Cast(IntToPtr | PtrToInt) if self.is_narrow => None,
            Op::Cast(Bitcast | IntToPtr | PtrToInt | SpaceCast | ZExt) => {
                let from = args[0];
                let fits = from.ty.lanes() == inst.ty.lanes() && words(from.ty) == words(inst.ty);
                fits.then_some(from.slot)
            }
            Op::Extract => {
                let last = u64::from(args[0].ty.lanes() - 1);
                Some(args[0].lane(self.body.as_const(inst.args[1])?.min(last) as u32).slot)
            }
            _ => None,
        }
    }

    fn lane(&mut self, inst: &Inst, result: Operand, args: &[Operand]) {
        let [a, mut b, c] = std::array::from_fn(|n| args.get(n).map_or(0, |arg| arg.slot));
        if inst.op == Op::PtrAdd && self.is_narrow {
            if self.body.as_const(inst.args[0]) == Some(0) {
                return self.other(Op::Cast(CastOp::IntToPtr), result, &args[1..]);
            }
            let offset = self.fresh(Type::I64).slot;
            self.emit(Kind::SExt, 64, offset, [b, 0, 32]);
            b = offset;
        }
        let (to, from) = (lane_bits(result.ty), lane_bits(args[0].ty));
        let (kind, width, operands) = match inst.op {
            Op::Select => {
                for n in 0..words(result.ty) as u32 {
                    self.emit(Kind::Select, 64, result.slot + n, [a, b + n, c + n]);
                }
                return;
            }
            _ if to.max(from) > 64 => return self.other(inst.op, result, args),
            Op::PtrAdd if inst.flags.contains(Flags::INBOUNDS) => (Kind::Offset, 64, [a, b, 0]),
            Op::PtrAdd => (Kind::Add, 64, [a, b, 0]),
            Op::Element(ty) => (Kind::Element, 64, [a, b, ty.store_size(64)]),
            Op::Cast(CastOp::Trunc) => (Kind::Trunc, to, [a, 0, 0]),
            Op::Cast(CastOp::SExt) => (Kind::SExt, to, [a, 0, 64 - from]),
            Op::Ternary(TernaryOp::FShl) if to.is_power_of_two() => (Kind::FShl, to, [a, b, c]),
            Op::ICmp(cond) => match comparison(cond) {
                (kind, false) => (kind, from, [a, b, 0]),
                (kind, true) => (kind, from, [b, a, 0]),
            },
            Op::Binary(op) => match arithmetic(op, result.ty) {
                Some(kind) => (kind, to, [a, b, 0]),
                None => return self.other(inst.op, result, args),
            },
            op => return self.other(op, result, args),
        };
        self.emit(kind, width, result.slot, operands);
    }

    /// Loads or stores a value word by word.
    fn transfer(&mut self, kind: Kind, pointer: Operand, access: Access, value: Operand) {
        if value.ty.is_ptr() && self.is_narrow {
            let integers = self.fresh(Type::I32.with_lanes(value.ty.lanes()));
            let convert = |this: &mut Self, op, to: Operand, from: Operand| {
                for n in 0..value.ty.lanes() {
                    this.other(Op::Cast(op), to.lane(n), &[from.lane(n)]);
                }
            };
            if kind == Kind::Store {
                convert(self, CastOp::PtrToInt, integers, value);
            }
            self.transfer(kind, pointer, access, integers);
            if kind != Kind::Store {
                convert(self, CastOp::IntToPtr, value, integers);
            }
            return;
        }
        let width = lane_bits(value.ty);
        // Lanes that are not whole bytes go through a value whose lanes are whole words.
        if value.ty.is_vector() && !width.is_multiple_of(8) {
            let bits = width * value.ty.lanes();
            let unit = bits.div_ceil(Type::MAX_LANES).next_multiple_of(64);
            let packed = self.fresh(Type::int(unit).with_lanes(bits.div_ceil(unit)));
            let bitcast = Op::Cast(CastOp::Bitcast);
            if kind == Kind::Store {
                self.other(bitcast, packed, &[value]);
            }
            self.transfer_bits(kind, pointer, access, packed.slot, 0, bits);
            if kind != Kind::Store {
                self.other(bitcast, value, &[packed]);
            }
            return;
        }
        for lane in 0..value.ty.lanes() {
            self.transfer_bits(
                kind,
                pointer,
                access,
                value.lane(lane).slot,
                lane * width / 8,
                width,
            );
        }
    }

    fn transfer_bits(
        &mut self,
        kind: Kind,
        pointer: Operand,
        access: Access,
        slot: u32,
        offset: u32,
        bits: u32,
    ) {
        let low_bits = (access.align() - 1) as u32;
        for n in 0..bits.div_ceil(64) {
            let width = (bits - 64 * n).min(64);
            self.emit(kind, width, slot + n, [pointer.slot, offset + 8 * n, low_bits]);
        }
    }

    fn terminator(&mut self, rank: u32, term: &Terminator) {
        let selector = term.args.first().map_or(0, |&value| self.slots[value]);
        match &term.exit {
            Exit::Jump => self.edge(rank, &term.edges[0]),
            Exit::Branch | Exit::Switch(_) => {
                let at = self.code.ins.len();
                self.emit_plain(Kind::Branch, selector as usize);
                let labels: Vec<_> = term.edges.iter().map(|edge| self.label(rank, edge)).collect();
                let ins = &mut self.code.ins[at];
                if let Exit::Switch(values) = &term.exit {
                    let mut cases: Vec<_> =
                        values.iter().copied().zip(labels[1..].iter().copied()).collect();
                    cases.sort_unstable();
                    (ins.kind, ins.b, ins.c) =
                        (Kind::Switch, self.code.switches.len() as u32, labels[0]);
                    self.code.switches.push(cases);
                } else {
                    (ins.b, ins.c) = (labels[0], labels[1]);
                }
            }
            Exit::Return => {
                self.emit_plain(Kind::Return, self.code.returns.len());
                let results = self.operands(&term.args);
                self.code.returns.push(results);
            }
            Exit::Abort => self.emit_plain(Kind::Abort, 0),
            Exit::Unreachable => self.emit_plain(Kind::Unreachable, 0),
        }
    }

    /// Where a branch goes to take an edge: its target, or code that is emitted now.
    fn label(&mut self, rank: u32, edge: &Edge) -> u32 {
        let target = self.cfg.rank(edge.to);
        let innermost = self.nest.innermost[target as usize];
        if edge.args.is_empty() && innermost.is_none_or(|header| header != target && header <= rank)
        {
            return target;
        }
        self.labels.push(self.code.ins.len() as u32);
        self.edge(rank, edge);
        self.labels.len() as u32 - 1
    }

    fn edge(&mut self, rank: u32, edge: &Edge) {
        self.pass_arguments(edge.to, &edge.args);
        let target = self.cfg.rank(edge.to);
        let mut inside = self.nest.innermost[target as usize];
        if inside == Some(target) && target <= rank {
            self.emit(Kind::Count, 64, self.counters[target as usize], [0; 3]);
        }
        // The edge enters exactly those loops around its target whose headers come after its source.
        while let Some(header) = inside.filter(|&header| header > rank) {
            self.emit(Kind::Clear, 64, self.counters[header as usize], [0; 3]);
            inside = self.nest.parents[header as usize];
        }
        self.emit(Kind::Jump, 64, 0, [0, target, 0]);
    }

    fn pass_arguments(&mut self, to: Block, args: &[Value]) {
        let params: Vec<Operand> = self.operands(&self.body[to].params);
        let mut args: Vec<Operand> = self.operands(args);
        // Parameters are set in order, so an argument that lies in an earlier one is saved first.
        for (param, arg) in params.iter().zip(&mut args) {
            if (params[0].slot..param.slot).contains(&arg.slot) {
                let saved = self.fresh(arg.ty);
                self.copy(saved, *arg);
                *arg = saved;
            }
        }
        for (param, arg) in params.into_iter().zip(args) {
            if param.slot != arg.slot {
                self.copy(param, arg);
            }
        }
    }

    fn finish(self) -> Code {
        let Self { mut code, labels, nest, counters, .. } = self;
        let resolve = |label: &mut u32| *label = labels[*label as usize];
        for ins in &mut code.ins {
            if matches!(ins.kind, Kind::Jump | Kind::Branch) {
                resolve(&mut ins.b);
            }
            if matches!(ins.kind, Kind::Branch | Kind::Switch) {
                resolve(&mut ins.c);
            }
        }
        code.switches.iter_mut().flatten().for_each(|case| resolve(&mut case.1));
        for (rank, &start) in labels[..counters.len()].iter().enumerate() {
            code.blocks.push((start, nest.innermost[rank]));
            code.loops.push(Loop { start, counter: counters[rank], parent: nest.parents[rank] });
        }
        code
    }
}

/// The instruction for a comparison, and whether it takes the operands swapped.
fn comparison(cond: IntCond) -> (Kind, bool) {
    match cond {
        IntCond::Eq => (Kind::Eq, false),
        IntCond::Ne => (Kind::Ne, false),
        IntCond::Ult | IntCond::Ugt => (Kind::Ult, cond == IntCond::Ugt),
        IntCond::Ule | IntCond::Uge => (Kind::Ule, cond == IntCond::Uge),
        IntCond::Slt | IntCond::Sgt => (Kind::Slt, cond == IntCond::Sgt),
        IntCond::Sle | IntCond::Sge => (Kind::Sle, cond == IntCond::Sge),
    }
}

fn arithmetic(op: BinaryOp, ty: Type) -> Option<Kind> {
    Some(match (op, ty) {
        (BinaryOp::Add, _) => Kind::Add,
        (BinaryOp::Sub, _) => Kind::Sub,
        (BinaryOp::Mul, _) => Kind::Mul,
        (BinaryOp::UDiv, _) => Kind::UDiv,
        (BinaryOp::URem, _) => Kind::URem,
        (BinaryOp::And, _) => Kind::And,
        (BinaryOp::Or, _) => Kind::Or,
        (BinaryOp::Xor, _) => Kind::Xor,
        (BinaryOp::Shl, _) => Kind::Shl,
        (BinaryOp::LShr, _) => Kind::LShr,
        (BinaryOp::AShr, _) => Kind::AShr,
        (BinaryOp::UMin, _) => Kind::UMin,
        (BinaryOp::UMax, _) => Kind::UMax,
        (BinaryOp::FAdd, Type::F32) => Kind::AddF32,
        (BinaryOp::FSub, Type::F32) => Kind::SubF32,
        (BinaryOp::FMul, Type::F32) => Kind::MulF32,
        (BinaryOp::FDiv, Type::F32) => Kind::DivF32,
        (BinaryOp::FAdd, Type::F64) => Kind::AddF64,
        (BinaryOp::FSub, Type::F64) => Kind::SubF64,
        (BinaryOp::FMul, Type::F64) => Kind::MulF64,
        (BinaryOp::FDiv, Type::F64) => Kind::DivF64,
        _ => return None,
    })
}
