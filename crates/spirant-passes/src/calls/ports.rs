//! A driver's compile time grows with the square of a kernel's memory accesses: on lavapipe 400
//! take 3 s, and 2,000 take minutes.
//!
//! A body with that many becomes a state machine. A state ends by putting the indices and values
//! of a batch of accesses in private variables; the head of the loop has the only instructions that
//! make them, the ports, and then chooses the next state. Small loops, where a kernel spends its
//! time, keep their own accesses.

use rustc_hash::FxHashMap;
use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::{
    Args, BinaryOp, Block, Body, Builder, Edge, Effect, Exit, Global, GlobalFlags, IntCond, Module,
    Op, Replacements, Space, Table, Terminator, Type, Value,
};

use super::registers::{Bank, Registers, take};
use crate::common::Backing;

/// The most accesses that a body keeps as they are.
pub(crate) const BEARABLE_ACCESSES: usize = 400;
/// The most cases that a loop for calls keeps. Paths from different cases meet, and every edge
/// there passes the values of all, so the code grows with their square. States never meet.
const MOST_CASES: usize = 64;
/// The most that the loops of a larger body keep, and the most blocks in such a loop.
const KEPT_IN_LOOPS: usize = 64;
const SMALL_LOOP: usize = 12;
/// The fewest accesses to an array for which it gets a port.
const WORTH_A_PORT: usize = 48;
/// The most stores, and the most loads, in a batch.
const BATCH: u32 = 6;

// The word that the loop takes has the state, the numbers of stores and loads, and the port.
const STATE_BITS: u32 = 20;
const COUNT_BITS: u32 = 3;
const MAX_PORTS: usize = 1 << (32 - STATE_BITS - 2 * COUNT_BITS);

/// The array and the index that a pointer names.
fn element(body: &Body, pointer: Value) -> Option<(Global, Value)> {
    let (Op::Element(Type::I32), &[array, index]) = (body[pointer].op, &body[pointer].args[..])
    else {
        return None;
    };
    if let Op::Global(global) = body[array].op { Some((global, index)) } else { None }
}

/// Whether a pointer names a private word that drivers keep in a register.
pub(super) fn is_variable(module: &Module, body: &Body, pointer: Value) -> bool {
    element(body, pointer).is_some_and(|(global, index)| {
        [Space::PRIVATE, Space::PUSH_CONSTANT].contains(&module[global].space)
            && !module[global].flags.contains(GlobalFlags::SCRATCH)
            && body.as_const(index).is_some()
    })
}

/// The array of an access that a port could make.
fn costly(module: &Module, body: &Body, value: Value) -> Option<Global> {
    let inst = &body[value];
    let (Op::Load(_) | Op::Store(_)) = inst.op else { return None };
    let (global, _) = element(body, inst.args[0])?;
    // Nobody else can see when a volatile access to private memory is made.
    let plain = inst.flags.is_empty()
        || !module[global].flags.contains(GlobalFlags::COHERENT)
            && module[global].space != Space::WORKGROUP;
    (plain && !is_variable(module, body, inst.args[0])).then_some(global)
}

/// The blocks of the small loops that keep their accesses.
fn kept_blocks(body: &Body, cfg: &Cfg, cost: impl Fn(Block) -> usize) -> Table<Block, bool> {
    let dominators = Dominators::new(cfg);
    let mut loops = Vec::new();
    for &header in &cfg.order {
        let latches = cfg.preds[header].iter().filter(|pred| dominators.dominates(header, pred.0));
        let mut pending: Vec<Block> = latches.map(|pred| pred.0).collect();
        let mut blocks = Vec::from_iter((!pending.is_empty()).then_some(header));
        while let Some(block) = pending.pop().filter(|_| blocks.len() <= SMALL_LOOP) {
            if !blocks.contains(&block) {
                blocks.push(block);
                pending.extend(cfg.preds[block].iter().map(|pred| pred.0));
            }
        }
        if (1..=SMALL_LOOP).contains(&blocks.len()) {
            loops.push((blocks.iter().map(|&block| cost(block)).sum::<usize>(), blocks));
        }
    }
    loops.sort();
    let (mut kept, mut total) = (Table::filled(body.blocks.len(), false), 0);
    for (cost, blocks) in loops {
        total += cost;
        blocks.into_iter().for_each(|block| kept[block] |= total <= KEPT_IN_LOOPS);
    }
    kept
}

/// Accesses to one array that the port makes together: first the stores, then the loads.
#[derive(Default)]
struct Batch {
    port: usize,
    stores: Vec<Value>,
    loads: Vec<Value>,
    /// The instructions that must wait for it.
    waiting: Vec<Value>,
}

/// Cuts blocks after each batch.
struct Cutter<'a> {
    module: &'a Module,
    ports: &'a [Global],
    batch: Batch,
    /// Counts batches. A value or variable that waits for the open one has its number.
    number: u32,
    waits: Table<Value, u32>,
    variable_waits: Table<Global, u32>,
    replaced: Replacements,
    /// For a block that ends in a batch, the bits that describe it.
    requests: Table<Block, u32>,
}

impl Cutter<'_> {
    fn close(&mut self, b: &mut Builder<'_>) {
        let Batch { port, stores, loads, waiting } = std::mem::take(&mut self.batch);
        if stores.is_empty() && loads.is_empty() {
            return;
        }
        let after = b.body.add_block(&vec![Type::I32; loads.len()]);
        let index = |access: Value| b.body[b.body[access].args[0]].args[1];
        // For now the operands ride on the jump, where they count as uses.
        let mut operands: Args = loads.iter().map(|&load| index(load)).collect();
        operands.extend(stores.iter().flat_map(|&store| [index(store), b.body[store].args[1]]));
        b.body[b.block].term = Terminator::jump(Edge::new(after, &operands), b.loc);
        self.requests[b.block] =
            ((port << COUNT_BITS | loads.len()) << COUNT_BITS | stores.len()) as u32;
        loads
            .into_iter()
            .zip(b.enter(after))
            .for_each(|(load, result)| self.replaced.insert(load, result));
        waiting.into_iter().for_each(|value| place(b, value));
        self.number += 1;
    }

    fn add(&mut self, b: &mut Builder<'_>, value: Value, keep: bool) {
        let inst = &b.body[value];
        let waits = inst.args.iter().any(|&arg| self.waits[arg] == self.number);
        let accessed = matches!(inst.op, Op::Load(_) | Op::Store(_))
            .then(|| element(b.body, inst.args[0]))
            .flatten();
        let port =
            accessed.and_then(|(global, _)| self.ports.iter().position(|&port| port == global));
        match (port, accessed) {
            (Some(port), _) if !keep => {
                let (loads, batch) = (matches!(inst.op, Op::Load(_)), &self.batch);
                let full =
                    if loads { batch.loads.len() } else { batch.stores.len() } == BATCH as usize;
                if waits || full || port != batch.port || !(loads || batch.loads.is_empty()) {
                    self.close(b);
                }
                (self.batch.port, self.waits[value]) = (port, self.number);
                return if loads { &mut self.batch.loads } else { &mut self.batch.stores }
                    .push(value);
            }
            (None, Some((global, _))) if self.module[global].space == Space::PRIVATE => {
                if !waits && self.variable_waits[global] != self.number {
                    return place(b, value);
                }
                (self.variable_waits[global], self.waits[value]) = (self.number, self.number);
                return self.batch.waiting.push(value);
            }
            _ if inst.effect() != Effect::Pure => self.close(b),
            _ if waits => {
                self.waits[value] = self.number;
                return self.batch.waiting.push(value);
            }
            _ => {}
        }
        place(b, value);
    }
}

/// Appends an instruction. A pointer is made anew for each access, since no variable can hold it.
fn place(b: &mut Builder<'_>, value: Value) {
    if matches!(b.body[value].op, Op::Element(_)) {
        return;
    }
    if let Some(&pointer) =
        b.body[value].args.first().filter(|&&arg| matches!(b.body[arg].op, Op::Element(_)))
    {
        let copy = b.body.values.push(b.body[pointer].clone());
        b.body[b.block].insts.push(copy);
        b.body[value].args[0] = copy;
    }
    b.body[b.block].insts.push(value);
}

/// The blocks that start a state: those after a batch, and those where states' paths meet.
fn state_starts(body: &Body, cfg: &Cfg, requests: &Table<Block, u32>) -> Table<Block, bool> {
    let mut starts = Table::filled(body.blocks.len(), false);
    for &block in cfg.order.iter().filter(|&&block| requests[block] != 0) {
        starts[body[block].term.edges[0].to] = true;
    }
    let (mut owners, mut changed) = (Table::filled(body.blocks.len(), Block::ENTRY), true);
    while std::mem::take(&mut changed) {
        for &block in &cfg.order[1..] {
            let earlier = cfg.preds[block].iter().filter(|pred| cfg.rank(pred.0) < cfg.rank(block));
            let mut earlier = earlier.map(|pred| owners[pred.0]);
            let owner = earlier.next().unwrap_or(block);
            starts[block] |= earlier.any(|other| other != owner);
            owners[block] = if starts[block] { block } else { owner };
        }
        for &block in &cfg.order {
            for next in body[block].term.successors().filter(|&next| owners[next] != owners[block])
            {
                changed |= !std::mem::replace(&mut starts[next], true);
            }
        }
    }
    starts
}

/// Makes the accesses that `request` asks of each port.
fn serve(
    module: &mut Module,
    b: &mut Builder<'_>,
    ports: &[Global],
    operands: &mut Bank,
    request: Value,
) {
    let field = |b: &mut Builder<'_>, n: u32| {
        let rest = b.binary_imm(BinaryOp::LShr, request, (STATE_BITS + n * COUNT_BITS).into());
        if n == 2 { rest } else { b.binary_imm(BinaryOp::And, rest, (1 << COUNT_BITS) - 1) }
    };
    let ([stores, loads, chosen], zero) = ([0, 1, 2].map(|n| field(b, n)), b.word(0));
    for (port, &global) in (0..).zip(ports) {
        let array = Backing { global, space: module[global].space };
        let mine =
            if ports.len() == 1 { b.bool(true) } else { b.icmp_imm(IntCond::Eq, chosen, port) };
        let read_only = module[global].flags.contains(GlobalFlags::READ_ONLY);
        for (count, storing) in [(stores, true), (loads, false)].into_iter().skip(read_only.into())
        {
            let (count, done) = (b.select(mine, count, zero), b.body.add_block(&[]));
            for n in 0..BATCH {
                let (more, next) =
                    (b.icmp_imm(IntCond::Ugt, count, n.into()), b.body.add_block(&[]));
                b.branch(more, next, done);
                b.block = next;
                if storing {
                    let pair = operands.load(module, b, BATCH + 2 * n, &[Type::I32; 2]);
                    array.store(b, pair[0], pair[1]);
                } else {
                    let index = operands.load(module, b, n, &[Type::I32]);
                    let word = array.load(b, index[0]);
                    operands.store(module, b, n, &[word]);
                }
            }
            b.jump(done, &[]);
            b.block = done;
        }
    }
}

/// Makes a state machine of a body with too many accesses or calls. It must be legal and call nothing. One
/// whose invocations must stay together is left alone.
pub(super) fn share_accesses(module: &mut Module, body: &mut Body, has_calls: bool) {
    let cfg = Cfg::new(body);
    let insts = || cfg.order.iter().flat_map(|&block| &body[block].insts).copied();
    let mut counts = FxHashMap::<Global, usize>::default();
    insts()
        .filter_map(|value| costly(module, body, value))
        .for_each(|global| *counts.entry(global).or_default() += 1);
    let mut ports: Vec<Global> =
        counts.keys().copied().filter(|global| counts[global] >= WORTH_A_PORT).collect();
    ports.sort();
    ports.truncate(MAX_PORTS);
    let total: usize = ports.iter().map(|port| counts[port]).sum();
    let many_calls =
        has_calls && cfg.order.iter().any(|&block| body[block].term.edges.len() > MOST_CASES);
    if (total <= BEARABLE_ACCESSES && !many_calls)
        || total + cfg.order.len() >= 1 << STATE_BITS
        || insts().any(|value| super::is_collective(body[value].op))
    {
        return;
    }
    let cost = |block: Block| {
        body[block].insts.iter().filter(|&&value| costly(module, body, value).is_some()).count()
    };
    let kept = kept_blocks(body, &cfg, cost);

    let (batch, waits, variable_waits, replaced, requests) = Default::default();
    let mut cutter = Cutter {
        module,
        ports: &ports,
        batch,
        number: 1,
        waits,
        variable_waits,
        replaced,
        requests,
    };
    for &block in &cfg.order {
        let (insts, term) =
            (std::mem::take(&mut body[block].insts), std::mem::take(&mut body[block].term));
        let mut b = Builder::new(body, block);
        for value in insts {
            let keep = kept[block] || costly(module, b.body, value).is_none();
            cutter.add(&mut b, value, keep);
        }
        cutter.close(&mut b);
        b.body[b.block].term = term;
    }
    let Cutter { mut replaced, requests, .. } = cutter;
    replaced.apply(body);

    // One state aborts, so that the loop has few exits.
    let abort = body.add_block(&[]);
    for block in body.blocks.values_mut().filter(|block| block.term.exit == Exit::Abort) {
        block.term = Terminator::jump(abort, block.term.loc);
    }
    body[abort].term.exit = Exit::Abort;

    let cfg = Cfg::new(body);
    let starts = state_starts(body, &cfg, &requests);
    let [mut operands, mut waiting] = ["port.operand", "port.register"].map(Bank::new);
    let registers = Registers::new(body, &starts);
    registers.spill(module, body, &mut waiting, 0);
    let mut is_result = Table::<Block, bool>::default();
    for &block in cfg.order.iter().filter(|&&block| requests[block] != 0) {
        is_result[body[block].term.edges[0].to] = true;
    }
    // A parameter that has a register is passed in it, which saves a load and a store, and often a
    // variable. A port's results come in its operands.
    let own_register = |to: Block, param: Value| registers.of(param).filter(|_| !is_result[to]);

    let header = body.add_block(&[Type::I32]);
    let mut b = Builder::new(body, header);
    let (mut states, mut landings) = (Table::<Block, u32>::default(), Vec::new());
    for &block in cfg.order.iter().filter(|&&block| starts[block]) {
        states[block] = landings.len() as u32;
        b.block = b.body.add_block(&[]);
        landings.push(b.block);
        let (mut args, mut next) = (Args::new(), 0);
        for param in b.body[block].params.clone() {
            let ty = b.ty(param);
            args.extend(match own_register(block, param) {
                Some(register) => waiting.load(module, &mut b, register, &[ty]),
                None => operands.load(module, &mut b, take(&mut next, ty), &[ty]),
            });
        }
        b.jump(block, &args);
    }
    for &block in &cfg.order {
        for n in 0..b.body[block].term.edges.len() {
            if !starts[b.body[block].term.edges[n].to] {
                continue;
            }
            b.block = b.body.add_block(&[]);
            let Edge { to, args } =
                std::mem::replace(&mut b.body[block].term.edges[n], b.block.into());
            let (passed, stored) = args.split_at(b.body[to].params.len());
            let mut next = 0;
            for (param, &arg) in b.body[to].params.clone().into_iter().zip(passed) {
                let ty = b.ty(param);
                match own_register(to, param) {
                    Some(register) => waiting.store(module, &mut b, register, &[arg]),
                    None => operands.store(module, &mut b, take(&mut next, ty), &[arg]),
                }
            }
            operands.store(module, &mut b, BATCH, stored);
            let request = b.word(requests[block] << STATE_BITS | states[to]);
            b.jump(header, &[request]);
        }
    }
    let request = b.enter(header)[0];
    serve(module, &mut b, &ports, &mut operands, request);
    let state = b.binary_imm(BinaryOp::And, request, (1 << STATE_BITS) - 1);
    if let Some(last) = landings.pop() {
        b.switch(state, last, (0..).zip(landings.into_iter().map(Edge::from)));
    }
}
