//! The machinery that formats a panic is large, and makes every object that it sees escape.
//!
//! `find-panics` takes it off the device before any analysis. A call of `__spirant_panic`, of a
//! trap, or of a function that does nothing but panic becomes a report and an abort, and that
//! function becomes the report's writer. `__spirant_print` becomes a report that goes on.

use rustc_hash::FxHashMap;
use spirant_ir::analysis::{Cfg, reverse_postorder};
use spirant_ir::{
    Block, Body, Builder, CastOp, Effect, Exit, Func, Function, GlobalData, GlobalFlags, Init,
    Inst, Linkage, Loc, Module, Op, Result, Signature, Space, Table, Terminator, Type, Value,
};

use crate::common::{CallGraph, instructions};
use crate::{Context, Pass};

/// See the module.
pub const FIND_PANICS: Pass = Pass { name: "find-panics", run };

fn trap_message(name: &str) -> Option<&'static str> {
    match name {
        "llvm.trap" | "llvm.ubsantrap" | "llvm.debugtrap" => Some("reached a trap"),
        "abort" | "__assert_fail" | "__assert_rtn" | "_wassert" => Some("aborted"),
        _ => None,
    }
}

/// What a failed safety check of Zig's means. Its own handler only traps, at a line of its library.
fn zig_message(name: &str) -> Option<&'static str> {
    Some(match name.strip_prefix("debug.FullPanic((function 'defaultPanic')).")? {
        "outOfBounds" => "index out of bounds",
        "startGreaterThanEnd" => "a slice starts after its end",
        "integerOverflow" | "shlOverflow" | "shrOverflow" => "integer overflow",
        "integerOutOfBounds" | "integerPartOutOfBounds" => "a number does not fit its new type",
        "divideByZero" => "division by zero",
        "unwrapNull" | "castToNull" => "a value is null",
        "reachedUnreachable" => "reached unreachable code",
        _ => "a safety check failed",
    })
}

fn declare(module: &mut Module, name: &str, params: &[Type]) -> Func {
    module.find_func(name).unwrap_or_else(|| {
        let signature = Signature { params: params.to_vec(), results: Vec::new() };
        let linkage = Linkage::External;
        module.funcs.push(Function { name: name.into(), signature, linkage, ..Function::default() })
    })
}

/// Makes the writers of fixed messages.
#[derive(Default)]
struct Traps {
    sinks: Option<[Func; 2]>,
    writers: FxHashMap<(&'static str, Loc), Func>,
}

impl Traps {
    fn writer(&mut self, module: &mut Module, message: &'static str, loc: Loc) -> Func {
        let (text, place) = ([Type::PTR, module.size_type()], [Type::I32; 2]);
        let [write, locate] = *self.sinks.get_or_insert_with(|| {
            let locate = declare(module, "__spirant_location", &[text, place].concat());
            [declare(module, "__spirant_message", &text), locate]
        });
        *self.writers.entry((message, loc)).or_insert_with(|| {
            let at = module[loc];
            let mut function = Function::new("trap", &[], &[]);
            let mut b = Builder::new(function.body.as_mut().expect("a new function"), Block::ENTRY);
            let file = module.debug.shown_path(&module[at.file]).into_owned();
            let [message, file] = [message.to_owned(), file].map(|string| {
                let len = string.len() as u64;
                let mut data = GlobalData::new("text", Space::FUNCTION, len, 1);
                data.init = Some(Init { bytes: string.into_bytes(), relocs: Vec::new() });
                data.flags = GlobalFlags::READ_ONLY;
                [
                    b.body.global(module.globals.push(data), Space::FUNCTION),
                    b.constant(text[1], len),
                ]
            });
            let place = [b.word(at.line), b.word(at.column)];
            b.call(write, &[], &message);
            b.call(locate, &[], &[file, place].concat());
            b.ret(&[]);
            module.funcs.push(function)
        })
    }
}

/// The memory that running some code may change.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Changes {
    OwnFrame,
    ThroughParams,
    /// Also: it needs the device.
    #[default]
    Anything,
}

fn changes_through(body: &Body, mut pointer: Value) -> Changes {
    while let Op::PtrAdd | Op::Cast(CastOp::SpaceCast) = body[pointer].op {
        pointer = body[pointer].args[0];
    }
    match body[pointer].op {
        Op::Alloca { .. } | Op::Const(_) | Op::Undef => Changes::OwnFrame,
        Op::Param if body[Block::ENTRY].params.contains(&pointer) => Changes::ThroughParams,
        _ => Changes::Anything,
    }
}

fn changes(body: &Body, inst: &Inst, of_callees: &Table<Func, Changes>) -> Changes {
    match inst.op {
        Op::Store(_) | Op::Copy { .. } | Op::Fill(_) => changes_through(body, inst.args[0]),
        Op::Call(callee) if of_callees[callee] == Changes::ThroughParams => {
            let pointers = inst.args.iter().filter(|&&arg| body.ty(arg).is_ptr());
            pointers.map(|&arg| changes_through(body, arg)).max().unwrap_or(Changes::OwnFrame)
        }
        Op::Call(callee) => of_callees[callee],
        Op::Report { panic: true, .. } => Changes::OwnFrame,
        Op::Builtin(..) => Changes::Anything,
        _ if inst.effect() < Effect::Writes => Changes::OwnFrame,
        _ => Changes::Anything,
    }
}

/// Turns the calls that report into reports.
fn mark_reports(
    module: &mut Module,
    body: &mut Body,
    only_panics: &Table<Func, bool>,
    traps: &mut Traps,
) {
    for block in reverse_postorder(body) {
        for at in 0..body[block].insts.len() {
            let value = body[block].insts[at];
            let Inst { op: Op::Call(callee), loc, .. } = body[value] else { continue };
            let name = if module[callee].body.is_none() { &module[callee].name[..] } else { "" };
            let panic = name != "__spirant_print";
            let first = body[value].args.first().map(|&arg| body[arg].op);
            let message = trap_message(name).or_else(|| zig_message(&module[callee].name));
            let writer = match (name, first, message) {
                ("__spirant_panic" | "__spirant_print", Some(Op::Func(writer)), _) => {
                    body[value].args.remove(0);
                    writer
                }
                (_, _, Some(message)) => {
                    body[value].args.clear();
                    traps.writer(module, message, loc)
                }
                _ if only_panics[callee] => callee,
                _ => continue,
            };
            (body[value].op, body[value].ty) = (Op::Report { writer, panic }, Type::VOID);
            if panic {
                body[block].insts.truncate(at + 1);
                body[block].term = Terminator { exit: Exit::Abort, loc, ..Terminator::default() };
                break;
            }
        }
    }
}

/// LLVM merges panics and passes their source place as a pointer. Apart, each is a constant.
fn unmerge_reports(body: &mut Body) {
    let cfg = Cfg::new(body);
    for &block in &cfg.order[1..] {
        let [report] = body[block].insts[..] else { continue };
        let params = body[block].params.clone();
        if body[block].term.exit != Exit::Abort
            || !params.iter().any(|&param| body.ty(param).is_ptr())
        {
            continue;
        }
        for &(pred, edge) in &cfg.preds[block] {
            let own = body.add_block(&[]);
            let passed =
                std::mem::replace(&mut body[pred].term.edges[edge as usize], own.into()).args;
            let mut inst = body[report].clone();
            for arg in &mut inst.args {
                *arg = params.iter().position(|param| param == arg).map_or(*arg, |n| passed[n]);
            }
            let copy = body.values.push(inst);
            body[own].insts.push(copy);
            body[own].term = body[block].term.clone();
        }
    }
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let (mut effects, mut only_panics) = (Table::default(), Table::default());
    let mut traps = Traps::default();
    for func in CallGraph::new(module).bottom_up() {
        let Some(mut body) = module[func].body.take() else { continue };
        mark_reports(module, &mut body, &only_panics, &mut traps);
        unmerge_reports(&mut body);
        let all = instructions(&body).map(|value| changes(&body, &body[value], &effects));
        effects[func] = all.max().unwrap_or(Changes::OwnFrame);
        let blocks = reverse_postorder(&body);
        let ends = |exit| blocks.iter().any(|&block| body[block].term.exit == exit);
        only_panics[func] = effects[func] == Changes::OwnFrame
            && ends(Exit::Abort)
            && !ends(Exit::Return)
            && module.entries.iter().all(|entry| entry.func != func)
            && module[func].signature.params.iter().all(|ty| !ty.is_vector());
        module[func].body = Some(body);
    }
    Ok(())
}
