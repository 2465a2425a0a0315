//! `fold-flags`: folds tests of a mutable global that can only ever hold a few constants.
//!
//! Crates keep the result of CPU feature detection in a static. Once `cpuid` has been folded, that
//! holds "not asked yet" or "no" and never "yes", but only this pass can tell that the vector code
//! behind "yes" is dead. It needs calls inlined and allocas promoted, and leaves the dead code for
//! `simplify` to remove.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    AtomicOp, Body, Effect, Exit, Flags, Func, Global, GlobalData, GlobalFlags, Inst, Linkage,
    Module, Op, Replacements, Result, Space, Symbol, Table, Type, Value, eval,
};

use crate::optimize::simplify_body;
use crate::{Context, Pass};

/// Folds tests of globals that hold only a few constants.
pub const FOLD_FLAGS: Pass = Pass { name: "fold-flags", run };

const MAX_VALUES: usize = 4;

/// Every value that something can have.
type Values = SmallVec<[u64; MAX_VALUES]>;

/// A global that is only loaded whole, and stored whole with constants.
#[derive(Clone)]
struct Flag {
    ty: Type,
    values: Values,
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let mut flags = Table::default();
    module.globals.iter().for_each(|(global, data)| flags[global] = candidate(data));
    if module.globals.keys().all(|global| flags[global].is_none()) {
        return Ok(());
    }
    // What is stored may be a constant that has yet to be folded.
    module.edit_bodies(|module, _, body| -> Result<()> {
        let is_flag =
            |place: Value| matches!(body[place].op, Op::Global(at) if flags[at].is_some());
        if body.values.values().any(|inst| is_store(inst) && is_flag(inst.args[0])) {
            simplify_body(module, body);
        }
        Ok(())
    })?;
    follow_uses(module, &mut flags);
    // The detection itself is often cold, and so is still a call.
    let mut answers = Table::<Func, Option<u64>>::default();
    module.bodies().for_each(|(func, body)| answers[func] = constant_result(body));
    module.bodies_mut().for_each(|body| fold(body, &flags, &answers));
    Ok(())
}

/// The flag that a global would be if it were never stored to.
fn candidate(global: &GlobalData) -> Option<Flag> {
    let is_ours = global.linkage == Linkage::Internal
        && global.binding.is_none()
        && matches!(global.space, Space::FUNCTION | Space::PRIVATE)
        && !global.flags.intersects(GlobalFlags::READ_ONLY | GlobalFlags::IMPORTED);
    let init = global.init.as_ref().filter(|init| is_ours && init.relocs.is_empty())?;
    let first = init.bytes.iter().rfold(0, |value, &byte| value << 8 | u64::from(byte));
    matches!(global.size, 1..=8)
        .then(|| Flag { ty: Type::int(8 * global.size as u32), values: smallvec![first] })
}

fn is_load(inst: &Inst) -> bool {
    matches!(inst.op, Op::Load(_) | Op::Atomic(AtomicOp::Load, ..))
        && !inst.flags.contains(Flags::VOLATILE)
}

fn is_store(inst: &Inst) -> bool {
    matches!(inst.op, Op::Store(_) | Op::Atomic(AtomicOp::Store, ..))
}

/// Adds the constants that are stored, and drops the flags that are used in any other way.
fn follow_uses(module: &Module, flags: &mut Table<Global, Option<Flag>>) {
    for reloc in
        module.globals.values().flat_map(|global| &global.init).flat_map(|init| &init.relocs)
    {
        if let Symbol::Global(global) = reloc.target {
            flags[global] = None;
        }
    }
    for (_, body) in module.bodies() {
        for block in reverse_postorder(body) {
            let in_insts = body[block].insts.iter().flat_map(|&value| {
                let inst = &body[value];
                inst.args.iter().map(move |&arg| (arg, Some(inst)))
            });
            for (arg, user) in in_insts.chain(body[block].term.uses().map(|arg| (arg, None))) {
                if let Op::Global(global) = body[arg].op {
                    flags[global] = flags[global].take().and_then(|flag| flag.after(body, user?));
                }
            }
        }
    }
}

impl Flag {
    /// What is still known after an instruction that uses the flag's address.
    fn after(mut self, body: &Body, user: &Inst) -> Option<Self> {
        if is_store(user) {
            let stored =
                body.as_const(user.args[1]).filter(|_| body.ty(user.args[1]) == self.ty)?;
            if !self.values.contains(&stored) {
                self.values.push(stored);
            }
            (self.values.len() <= MAX_VALUES).then_some(self)
        } else {
            (is_load(user) && user.ty == self.ty).then_some(self)
        }
    }
}

/// The one constant that a body returns, if there is one.
fn constant_result(body: &Body) -> Option<u64> {
    let ends = reverse_postorder(body).into_iter().map(|block| &body[block].term);
    let mut results = ends.filter(|term| term.exit == Exit::Return).map(|term| &term.args[..]);
    let first @ &[value] = results.next()? else { return None };
    body.as_const(value).filter(|_| results.all(|other| other == first))
}

fn fold(body: &mut Body, flags: &Table<Global, Option<Flag>>, answers: &Table<Func, Option<u64>>) {
    let mut known = FxHashMap::<Value, Values>::default();
    let mut replaced = Replacements::default();
    for block in reverse_postorder(body) {
        for index in 0..body[block].insts.len() {
            let value = body[block].insts[index];
            let inst = &body[value];
            let values = match (inst.op, inst.args.first().map(|&arg| body[arg].op)) {
                (Op::Call(callee), _) => answers[callee].map(|answer| smallvec![answer]),
                (_, Some(Op::Global(global))) if is_load(inst) => {
                    flags[global].as_ref().map(|flag| flag.values.clone())
                }
                _ if known.is_empty() => None,
                _ => evaluate(body, inst, &known),
            };
            let Some(values) = values else { continue };
            if values.iter().all(|&other| other == values[0]) {
                replaced.insert(value, body.constant(body.ty(value), values[0]));
            }
            known.insert(value, values);
        }
        let term = &mut body[block].term;
        if let Exit::Switch(cases) = &mut term.exit
            && let Some(values) = known.get(&term.args[0])
        {
            // Edge 0 is the default.
            let mut kept =
                std::iter::once(true).chain(cases.iter().map(|case| values.contains(case)));
            term.edges.retain(|_| kept.next() == Some(true));
            cases.retain(|case| values.contains(case));
        }
    }
    replaced.apply(body);
}

/// The results of a pure instruction whose operands are one known value and constants.
fn evaluate(body: &Body, inst: &Inst, known: &FxHashMap<Value, Values>) -> Option<Values> {
    if inst.effect() != Effect::Pure
        || !inst.ty.is_int()
        || inst.ty.is_vector()
        || inst.ty.bits() > 64
    {
        return None;
    }
    let (variable, values) = inst.args.iter().find_map(|arg| known.get_key_value(arg))?;
    let result = |value: &u64| {
        let value = [*value];
        let operand = |arg: &Value| {
            if arg == variable { Some(&value[..]) } else { body.const_words(*arg) }
        };
        let operands: SmallVec<[&[u64]; 3]> =
            inst.args.iter().map(operand).collect::<Option<_>>()?;
        eval::scalar(inst.op, inst.ty, body.ty(inst.args[0]), &operands)?.first().copied()
    };
    values.iter().map(result).collect()
}
