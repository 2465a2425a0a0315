//! Vulkan forbids recursion, and drivers inline every call, however large the result.
//!
//! The calls that inlining left become jumps through one loop round a switch, whose cases are the
//! starts of functions and the places that they return to. Arguments, results and the values that
//! wait for a call to return are kept in private variables; a recursive function saves the ones
//! it uses on the stack. Needs legal, logical code, and leaves only the entry's function.

use rustc_hash::FxHashMap;
use spirant_ir::analysis::{postorder, reverse_postorder};
use spirant_ir::{
    BinaryOp, Block, Body, Builder, Edge, Error, Exit, Func, Function, IntCond, Module, Op,
    Replacements, Result, Table, Terminator, Type, Value,
};

use super::inline::inline_calls;
use super::is_collective;
use super::ports::share_accesses;
use super::registers::{Bank, Registers};
use crate::common::{CallGraph, instructions, splice};
use crate::{Context, Pass};

/// See the module.
pub const DISPATCH_CALLS: Pass = Pass { name: "dispatch-calls", run };

fn is_barrier(op: Op) -> bool {
    op == Op::Spirv(spirv::Op::ControlBarrier)
}

/// A body cut at each place where it gives up control.
struct Cut {
    body: Body,
    /// The block that ends there, the instruction, and the block that resumes.
    breaks: Vec<(Block, Value, Block)>,
    registers: Registers,
}

impl Cut {
    /// With `at_barriers`, barriers give up control as calls do.
    fn new(module: &Module, from: &Body, at_barriers: bool) -> Self {
        let mut body = Body::new(&[]);
        let blocks = splice(&mut body, from, true, |op, loc| (op, loc));
        repeat_at_uses(&mut body, &blocks);
        let (mut breaks, mut resumed) = (Vec::new(), Table::default());
        let mut replaced = Replacements::default();
        for mut block in blocks {
            let (insts, term) =
                (std::mem::take(&mut body[block].insts), std::mem::take(&mut body[block].term));
            for value in insts {
                let results = match body[value].op {
                    Op::Call(callee) => &module[callee].signature.results[..],
                    op if at_barriers && is_barrier(op) => &[],
                    Op::Result(n) if matches!(body[body[value].args[0]].op, Op::Call(_)) => {
                        replaced.insert(value, body[block].params[n as usize]);
                        continue;
                    }
                    _ => {
                        body[block].insts.push(value);
                        continue;
                    }
                };
                let after = body.add_block(results);
                if let [result] = body[after].params[..] {
                    replaced.insert(value, result);
                }
                // For now the arguments ride on the jump, where they count as uses.
                body[block].term =
                    Terminator::jump(Edge::new(after, &body[value].args), body[value].loc);
                breaks.push((block, value, after));
                resumed[after] = true;
                block = after;
            }
            body[block].term = term;
        }
        replaced.apply(&mut body);
        Self { registers: Registers::new(&mut body, &resumed), body, breaks }
    }
}

/// Gives each use of a pointer or built-in its own copy, so that none waits across a call.
fn repeat_at_uses(body: &mut Body, blocks: &[Block]) {
    for &block in blocks {
        for value in std::mem::take(&mut body[block].insts) {
            for n in 0..body[value].args.len() {
                let arg = body[value].args[n];
                if matches!(body[arg].op, Op::Builtin(..) | Op::SpecConstant(_) | Op::Element(_)) {
                    let copy = body.values.push(body[arg].clone());
                    body[block].insts.push(copy);
                    body[value].args[n] = copy;
                }
            }
            body[block].insts.push(value);
        }
    }
}

struct Merger<'a> {
    module: &'a mut Module,
    context: &'a mut Context,
    graph: &'a CallGraph,
    /// Arguments and results.
    passed: Bank,
    /// Return addresses, and values that wait.
    kept: Bank,
}

/// The function that all the others are merged into.
struct Merged {
    body: Body,
    /// Takes the number of the case to run.
    header: Block,
    cases: Vec<(u64, Edge)>,
    starts: FxHashMap<Func, u32>,
    next_case: u32,
    /// Where invocations gather for a barrier. Takes the number of the case that follows it.
    meeting: Option<Block>,
}

impl Merger<'_> {
    /// Pushes or pops the registers of a recursive function.
    fn save(
        &mut self,
        b: &mut Builder<'_>,
        func: Func,
        registers: std::ops::Range<u32>,
        push: bool,
    ) -> Result<()> {
        let stack = self.context.stack.ok_or_else(|| Error::bug("recursion has no stack"))?;
        let (top, bytes) = (stack.top.load(b), registers.len() as u64 * 4);
        let moved = b.binary_imm(if push { BinaryOp::Add } else { BinaryOp::Sub }, top, bytes);
        if push {
            let (full, loc) =
                (b.icmp_imm(IntCond::Ugt, moved, stack.limit.into()), self.module[func].loc);
            self.context.recorder.check(self.module, b, full, stack.overflow_message(), loc);
        }
        stack.top.store(b, moved);
        let first = b.binary_imm(BinaryOp::LShr, if push { top } else { moved }, 2);
        for (n, register) in (0..).zip(registers) {
            let (index, variable) =
                (b.binary_imm(BinaryOp::Add, first, n), self.kept.get(self.module, register));
            if push {
                let word = variable.load(b);
                stack.scratch.store(b, index, word);
            } else {
                let word = stack.scratch.load(b, index);
                variable.store(b, word);
            }
        }
        Ok(())
    }

    /// Adds a function whose registers start at `base`. The root returns for real.
    fn add(
        &mut self,
        merged: &mut Merged,
        func: Func,
        mut cut: Cut,
        base: u32,
        root: bool,
    ) -> Result<()> {
        // The first register has the return address.
        cut.registers.spill(self.module, &mut cut.body, &mut self.kept, base + 1);
        let order = reverse_postorder(&cut.body);
        let blocks = splice(&mut merged.body, &cut.body, root, |op, loc| (op, loc));
        let mut copies = Table::default();
        order.iter().zip(&blocks).for_each(|(&old, &new)| copies[old] = new);
        let mut b = Builder::new(&mut merged.body, blocks[0]);

        for &(block, value, after) in &cut.breaks {
            let (case, landing) = (b.word(merged.next_case), b.body.add_block(&[]));
            merged.cases.push((merged.next_case.into(), landing.into()));
            merged.next_case += 1;
            (b.block, b.loc) = (copies[block], cut.body[value].loc);
            let args = b.body[b.block].term.edges[0].args.clone();
            if let Op::Call(callee) = cut.body[value].op {
                self.passed.store(self.module, &mut b, 0, &[&[case], &args[..]].concat());
                let start = b.word(merged.starts[&callee]);
                b.jump(merged.header, &[start]);
            } else {
                b.jump(merged.meeting.expect("barriers are cut only for a meeting"), &[case]);
            }
            b.block = landing;
            let types: Vec<Type> =
                cut.body[after].params.iter().map(|&param| cut.body.ty(param)).collect();
            let results = self.passed.load(self.module, &mut b, 0, &types);
            b.jump(copies[after], &results);
        }
        if root {
            return Ok(());
        }

        let (registers, recursive) =
            (base..base + 1 + cut.registers.count, self.graph.recursive[func]);
        b.block = b.body.add_block(&[]);
        merged.cases.push((merged.starts[&func].into(), b.block.into()));
        if recursive {
            self.save(&mut b, func, registers.clone(), true)?;
        }
        let signature = self.module[func].signature.clone();
        let args = self.passed.load(
            self.module,
            &mut b,
            0,
            &[&[Type::I32], &signature.params[..]].concat(),
        );
        self.kept.store(self.module, &mut b, base, &args[..1]);
        b.jump(blocks[0], &args[1..]);

        let exit = b.body.add_block(&signature.results);
        for &block in &blocks {
            let term = &mut b.body[block].term;
            if term.exit == Exit::Return {
                *term = Terminator::jump(Edge::new(exit, &term.args), term.loc);
            }
        }
        let results = b.enter(exit);
        self.passed.store(self.module, &mut b, 0, &results);
        let caller = self.kept.load(self.module, &mut b, base, &[Type::I32]);
        if recursive {
            self.save(&mut b, func, registers, false)?;
        }
        b.jump(merged.header, &caller);
        Ok(())
    }

    /// A body that does what `root` does, and calls nothing.
    fn merge(&mut self, root: Func, at_barriers: bool) -> Result<Body> {
        let graph = self.graph;
        let funcs =
            postorder(self.module.funcs.len(), [root], |func| graph.callees[func].iter().copied());
        let mut body = Body::new(&[]);
        let header = body.add_block(&[Type::I32]);
        let starts = funcs.iter().copied().filter(|&func| func != root).zip(0..).collect();
        let mut merged = Merged {
            body,
            header,
            cases: Vec::new(),
            starts,
            next_case: funcs.len() as u32 - 1,
            meeting: None,
        };
        if at_barriers {
            // A second header, so that the barrier is outside the loop in which invocations diverge.
            let [meeting, outer] = [(); 2].map(|()| merged.body.add_block(&[Type::I32]));
            let mut b = Builder::new(&mut merged.body, meeting);
            let case = b.enter(meeting);
            full_barrier(&mut b);
            b.jump(outer, &case);
            let case = b.enter(outer);
            b.jump(header, &case);
            merged.meeting = Some(meeting);
        }

        let mut bases: Table<Func, u32> = Table::default();
        for group in graph.groups.iter().rev() {
            if group[0] != root && !merged.starts.contains_key(&group[0]) {
                continue;
            }
            let base = group.iter().map(|&func| bases[func]).max().unwrap_or(0);
            let mut end = base;
            for &func in group {
                let from = self.module[func]
                    .body
                    .as_ref()
                    .ok_or_else(|| Error::bug("a callee has no body"))?;
                let cut = Cut::new(self.module, from, at_barriers);
                end = end.max(base + 1 + cut.registers.count);
                self.add(&mut merged, func, cut, base, func == root)?;
            }
            for &callee in group.iter().flat_map(|&func| &graph.callees[func]) {
                bases[callee] = bases[callee].max(end);
            }
        }
        let mut b = Builder::new(&mut merged.body, header);
        let case = b.enter(header)[0];
        merged.cases.sort_by_key(|case| case.0);
        if let Some((_, last)) = merged.cases.pop() {
            b.switch(case, last, merged.cases);
        }
        Ok(merged.body)
    }
}

fn full_barrier(b: &mut Builder<'_>) {
    use spirv::MemorySemantics as M;
    let scope = b.word(spirv::Scope::Workgroup as u32);
    let semantics = b.word((M::ACQUIRE_RELEASE | M::WORKGROUP_MEMORY | M::UNIFORM_MEMORY).bits());
    b.emit(Op::Spirv(spirv::Op::ControlBarrier), Type::VOID, &[scope, scope, semantics]);
}

/// A function that only calls `callee`.
fn thunk(module: &mut Module, callee: Func) -> Func {
    let signature = module[callee].signature.clone();
    let mut function = Function::new("call", &signature.params, &signature.results);
    let mut b = Builder::new(function.body.as_mut().expect("a new function"), Block::ENTRY);
    let args = b.enter(Block::ENTRY);
    let results = b.call(callee, &signature.results, &args);
    b.ret(&results);
    module.funcs.push(function)
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let entry = module.entries[0].func;
    let graph = CallGraph::new(module);
    if graph.callees[entry].is_empty() {
        return module.edit_bodies(|module, _, body| {
            share_accesses(module, body, false);
            Ok(())
        });
    }
    for (_, body) in module.bodies().filter(|&(func, _)| func != entry) {
        let together =
            |&value: &Value| is_collective(body[value].op) && !is_barrier(body[value].op);
        if let Some(value) = instructions(body).find(together) {
            return Err(Error::unsupported("a subgroup operation cannot be part of a recursion")
                .at(module, body[value].loc)
                .help("invocations at different depths would take part together; use a loop"));
        }
    }
    // Invocations do not stay together inside the loop, so where the entry needs them to, each of
    // its calls gets a loop of its own.
    let barriers = graph.leads_to(module, is_barrier);
    let mut body = module[entry].body.take().ok_or_else(|| Error::bug("the entry has no body"))?;
    let mut roots = Vec::new();
    if instructions(&body).any(|value| is_collective(body[value].op)) {
        let mut thunks = FxHashMap::default();
        for value in instructions(&body).collect::<Vec<_>>() {
            let Op::Call(callee) = body[value].op else { continue };
            body[value].op = Op::Call(*thunks.entry(callee).or_insert_with(|| {
                let func = thunk(module, callee);
                roots.push((func, barriers[callee]));
                func
            }));
        }
    } else {
        roots.push((entry, barriers[entry]));
    }
    module[entry].body = Some(body);

    let graph = &CallGraph::new(module);
    let [passed, kept] = ["call.argument", "call.register"].map(Bank::new);
    let mut merger = Merger { module, context, graph, passed, kept };
    for (root, at_barriers) in roots {
        let mut body = merger.merge(root, at_barriers)?;
        share_accesses(merger.module, &mut body, true);
        merger.module[root].body = Some(body);
    }
    let mut body = module[entry].body.take().expect("it was put back");
    inline_calls(module, &mut body, |_| true);
    module.funcs.values_mut().for_each(|function| function.body = None);
    module[entry].body = Some(body);
    Ok(())
}
