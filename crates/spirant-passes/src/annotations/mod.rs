//! Front ends write decorations as the text of annotations and as lists of numbers, with no regard
//! for the target. SPIR-V wants each to fit the grammar, to stand at most once on an id of the right
//! kind, and to have its extension.
//!
//! Needs: each annotation as a `UserSemantic` on a variable or on an `OpCopyObject` of its own.
//! Guarantees: decorations and execution modes fit the grammar and are not repeated, and the hints
//! that the target lacks are gone. Any other that it lacks is left for the writer to report.
//! The readers leave all of them out for a target without real pointers.

mod rules;
mod sites;
mod text;

use rustc_hash::FxHashMap;
use spirant_grammar::Kind;
use spirant_ir::{
    Access, Args, Body, Builder, Error, Flags, Module, Note, Op, Operand, Result, Rewrite, Symbol,
    Type, Value, rewrite,
};
use spirv::Decoration;

use self::rules::{Item, Rules};
use self::sites::Site;
use crate::{Context, Pass};

/// Makes decorations of annotations.
pub const LOWER_ANNOTATIONS: Pass = Pass { name: "lower-annotations", run };

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_ANNOTATIONS];

const DECORATE: Op = Op::Spirv(spirv::Op::Decorate);
const COPY: Op = Op::Spirv(spirv::Op::CopyObject);

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    if !context.settings.target.is_physical() {
        return Ok(());
    }
    let mut rules = Rules::new(context.settings.target);
    let globals = module.globals.keys().map(Symbol::Global);
    for symbol in globals.chain(module.funcs.keys().map(Symbol::Func)) {
        lower_notes(module, &mut rules, symbol).map_err(|error| within(error, module, symbol))?;
    }
    module.edit_bodies(|module, func, body| {
        lower_body(module, &mut rules, body)
            .map_err(|error| within(error, module, Symbol::Func(func)))
    })?;
    context.warnings.extend(rules.warnings());
    Ok(())
}

fn within(mut error: Error, module: &Module, symbol: Symbol) -> Error {
    error.message += &match symbol {
        Symbol::Func(func) => format!(" in function `{}`", module[func].name),
        Symbol::Global(global) => format!(" on `{}`", module[global].name),
    };
    error
}

/// A variable holds its own alignment, which the writer declares.
fn take_alignment(items: &mut Vec<Item>, access: &mut Access) {
    for item in items.extract_if(.., |item| item.is(Decoration::Alignment)) {
        if let [Operand::Word(bytes)] = item.operands[..] {
            *access = Access::aligned(bytes.into()).max(*access);
        }
    }
}

fn lower_notes(module: &mut Module, rules: &mut Rules, symbol: Symbol) -> Result<()> {
    let mut notes = std::mem::take(&mut module.declared_mut(symbol).notes);
    let group = |note: &Note| match (note.op, &note.operands[..]) {
        (spirv::Op::Decorate, [Operand::This, Operand::Word(_), ..]) => {
            Some((Kind::Decoration, None))
        }
        (spirv::Op::Decorate, &[Operand::Param(n), Operand::Word(_), ..]) => {
            Some((Kind::Decoration, Some(n)))
        }
        (spirv::Op::ExecutionMode, [Operand::This, Operand::Word(_), ..]) => {
            Some((Kind::ExecutionMode, None))
        }
        _ => None,
    };
    notes.sort_by_key(|note| group(note).map(|(kind, param)| (kind == Kind::Decoration, param)));
    let mut lowered = Vec::with_capacity(notes.len());
    for run in notes.chunk_by(|a, b| group(a) == group(b)) {
        let Some((kind, _)) = group(&run[0]) else {
            lowered.extend_from_slice(run);
            continue;
        };
        let (target, items) =
            (run[0].operands[0], run.iter().filter_map(|note| Item::of(&note.operands[1..])));
        if kind == Kind::ExecutionMode {
            let items = rules.modes(items)?;
            lowered.extend(items.iter().map(|item| item.note(spirv::Op::ExecutionMode, target)));
            continue;
        }
        let site = Site::of_note(module, symbol, target);
        let mut items = rules.decorations(&mut module.names, site, items)?;
        if let Symbol::Global(global) = symbol {
            take_alignment(&mut items, &mut module[global].access);
        }
        lowered.extend(items.iter().map(|item| item.note(spirv::Op::Decorate, target)));
    }
    module.declared_mut(symbol).notes = lowered;
    Ok(())
}

fn item_of(body: &Body, args: &[Value]) -> Option<Item> {
    let operand = |&arg: &Value| match body[arg].op {
        Op::Const(word) => Some(Operand::Word(word as u32)),
        Op::Text(text) => Some(Operand::Text(text)),
        _ => None,
    };
    Item::of(&args.iter().map(operand).collect::<Option<Vec<_>>>()?)
}

fn lower_body(module: &mut Module, rules: &mut Rules, body: &mut Body) -> Result<()> {
    let insts = body.values.iter().filter(|(_, inst)| inst.op == DECORATE && inst.args.len() > 1);
    let mut found: Vec<(Value, Value)> = insts.map(|(value, inst)| (inst.args[0], value)).collect();
    if found.is_empty() {
        return Ok(());
    }
    found.sort_unstable();
    let mut lowered: FxHashMap<Value, Vec<Item>> = FxHashMap::default();
    for run in found.chunk_by(|a, b| a.0 == b.0) {
        let (target, loc) = (run[0].0, body[run[0].1].loc);
        let site = Site::of_result(&body[target]);
        let items = run.iter().filter_map(|&(_, inst)| item_of(body, &body[inst].args[1..]));
        let items = rules.decorations(&mut module.names, site, items);
        let mut items = items.map_err(|error| error.at(module, loc))?;
        let inst = &mut body[target];
        if items.iter().any(|item| item.is(Decoration::FPFastMathMode)) {
            // The writer would make a second of these.
            inst.flags -= Flags::CONTRACT | Flags::FAST;
        }
        if let Op::Alloca { access, .. } = &mut inst.op {
            take_alignment(&mut items, access);
        } else if let (COPY | Op::PtrAdd, &[base, ..]) = (inst.op, &inst.args[..])
            && let Some(inner) = lowered.get(&base)
        {
            rules::inherit(&mut items, inner);
        }
        lowered.insert(target, items);
    }
    // A copy that goes has no decorations left, so at worst the original's are written earlier.
    rewrite(body, |b, value| match (b.body[value].op, &b.body[value].args[..]) {
        (COPY, &[original]) if lowered.get(&value).is_some_and(Vec::is_empty) => {
            Rewrite::Replace(original)
        }
        (DECORATE, &[target, _, ..]) => {
            lowered.remove(&target).iter().flatten().for_each(|item| decorate(b, target, item));
            Rewrite::Remove
        }
        _ => Rewrite::Keep,
    });
    Ok(())
}

fn decorate(b: &mut Builder<'_>, target: Value, item: &Item) {
    let mut args = Args::from_slice(&[target, b.word(item.number)]);
    args.extend(item.operands.iter().filter_map(|operand| match *operand {
        Operand::Word(word) => Some(b.word(word)),
        Operand::Text(text) => Some(b.body.intern(Op::Text(text), Type::TEXT)),
        _ => None,
    }));
    b.emit(DECORATE, Type::VOID, &args);
}
