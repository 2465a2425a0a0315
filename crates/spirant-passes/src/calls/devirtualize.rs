//! SPIR-V for Vulkan cannot call through a pointer.
//!
//! Each indirect call becomes a call of a function that switches over the possible targets: those
//! of the same signature whose address the device's code or data can see. Needs panics' arguments
//! promoted, so that the code that formats them is no target. Afterwards every call is direct, and
//! only functions that an entry calls have a body.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::{
    Block, Body, Builder, CastOp, Edge, Entity, Exit, Func, Function, Module, Op, Result,
    Signature, Symbol, Type, Value,
};

use crate::common::{each_reference, instructions};
use crate::{Context, Pass};

/// See the module.
pub const DEVIRTUALIZE: Pass = Pass { name: "devirtualize", run };

/// The address that a function has on the device.
pub(crate) fn function_address(func: Func) -> u64 {
    (0xffff << 32) | ((func.index() as u64 + 1) * 16)
}

/// The indirect calls of a body, with their signatures.
fn indirect_calls(body: &Body) -> Vec<(Value, Signature)> {
    let mut calls: Vec<(Value, Signature)> = Vec::new();
    for value in instructions(body) {
        let inst = &body[value];
        match (inst.op, calls.last_mut()) {
            (Op::CallIndirect, _) => {
                let params = inst.args[1..].iter().map(|&arg| body.ty(arg)).collect();
                let single = ![Type::VOID, Type::TUPLE].contains(&inst.ty);
                calls.push((
                    value,
                    Signature { params, results: Vec::from_iter(single.then_some(inst.ty)) },
                ));
            }
            // Results that nothing uses may be gone; they stay void, and match any type.
            (Op::Result(n), Some((call, Signature { results, .. }))) if *call == inst.args[0] => {
                results.resize(results.len().max(n as usize + 1), Type::VOID);
                results[n as usize] = inst.ty;
            }
            _ => {}
        }
        if let Some((call, signature)) = calls.last_mut()
            && body.ty(*call) == Type::TUPLE
            && signature.results.len() < 2
        {
            signature.results.resize(2, Type::VOID);
        }
    }
    calls
}

fn fits(call: &Signature, target: &Signature) -> bool {
    let agree = |(&used, &given): (&Type, &Type)| used == Type::VOID || used == given;
    call.params == target.params
        && call.call_type() == target.call_type()
        && call.results.len() <= target.results.len()
        && call.results.iter().zip(&target.results).all(agree)
}

/// What the entries can reach, found by following calls and addresses in turn.
#[derive(Default)]
struct Reach {
    running: FxHashSet<Func>,
    visible: FxHashSet<Symbol>,
    /// By their parameters, the functions whose address is visible and the indirect calls.
    by_params: FxHashMap<Vec<Type>, (Vec<Func>, Vec<Signature>)>,
    to_run: Vec<Func>,
    to_see: Vec<Symbol>,
}

impl Reach {
    fn new(module: &Module) -> Self {
        let mut reach = Self::default();
        reach.to_run.extend(module.entries.iter().map(|entry| entry.func));
        loop {
            if let Some(symbol) = reach.to_see.pop() {
                reach.see(module, symbol);
            } else if let Some(func) = reach.to_run.pop() {
                reach.run(module, func);
            } else {
                return reach;
            }
        }
    }

    fn see(&mut self, module: &Module, symbol: Symbol) {
        match symbol {
            _ if !self.visible.insert(symbol) => {}
            Symbol::Global(global) => {
                let relocs = module[global].init.iter().flat_map(|init| &init.relocs);
                self.to_see.extend(relocs.map(|reloc| reloc.target));
            }
            Symbol::Func(func) => {
                let signature = &module[func].signature;
                let (targets, calls) = self.by_params.entry(signature.params.clone()).or_default();
                targets.push(func);
                self.to_run.extend(calls.iter().any(|call| fits(call, signature)).then_some(func));
            }
        }
    }

    fn run(&mut self, module: &Module, func: Func) {
        let (true, Some(body)) = (self.running.insert(func), &module[func].body) else { return };
        each_reference(body, |op, symbol, for_host| match op {
            Op::Call(callee) => self.to_run.push(callee),
            _ if for_host => {}
            _ => self.to_see.push(symbol),
        });
        for (_, call) in indirect_calls(body) {
            let (targets, calls) = self.by_params.entry(call.params.clone()).or_default();
            if !calls.contains(&call) {
                let fitting = targets.iter().filter(|&&func| fits(&call, &module[func].signature));
                self.to_run.extend(fitting);
                calls.push(call);
            }
        }
    }
}

/// A function that calls whichever of `targets` its first argument points to.
fn switch_function(module: &Module, pointer: Type, call: &Signature, targets: &[Func]) -> Function {
    let known = |&ty: &Type| if ty == Type::VOID { Type::I32 } else { ty };
    let results: Vec<Type> = call.results.iter().map(known).collect();
    let mut function =
        Function::new("indirect", &[&[pointer], &call.params[..]].concat(), &results);
    let mut b = Builder::new(function.body.as_mut().expect("a new function"), Block::ENTRY);
    let params = b.enter(Block::ENTRY);
    let address = b.cast(CastOp::PtrToInt, module.size_type(), params[0]);
    let selector = b.resize(Type::I32, address);
    let mut cases = Vec::new();
    for &target in targets {
        b.block = b.body.add_block(&[]);
        cases.push((function_address(target) & 0xffff_ffff, Edge::from(b.block)));
        let mut given = b.call(target, &module[target].signature.results, &params[1..]);
        given.truncate(results.len());
        for (value, _) in given.iter_mut().zip(&call.results).filter(|(_, ty)| **ty == Type::VOID) {
            *value = b.word(0);
        }
        b.ret(&given);
    }
    b.block = Block::ENTRY;
    match cases.pop() {
        Some((_, last)) => b.switch(selector, last, cases),
        None => b.terminate(Exit::Unreachable, &[], Default::default()),
    }
    function
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let reach = Reach::new(module);
    for func in module.funcs.keys().filter(|func| !reach.running.contains(func)) {
        module[func].body = None;
    }
    let mut switches = FxHashMap::default();
    module.edit_bodies(|module, _, body| {
        for (value, call) in indirect_calls(body) {
            let pointer = body.ty(body[value].args[0]);
            let switch = *switches.entry((pointer, call)).or_insert_with_key(|(_, call)| {
                let mut targets = reach.by_params[&call.params].0.clone();
                targets.retain(|&target| fits(call, &module[target].signature));
                // The interpreter must agree with the switch.
                targets
                    .iter()
                    .for_each(|&target| module[target].address = Some(function_address(target)));
                let function = switch_function(module, pointer, call, &targets);
                module.funcs.push(function)
            });
            body[value].op = Op::Call(switch);
        }
        Ok(())
    })
}
