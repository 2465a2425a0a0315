//! What the host is told about each place that reports.
//!
//! A message that is the same every time is written now. The others travel as code.

use spirant_ir::{
    Args, BinaryOp, Block, Body, Builder, CastOp, Func, Function, Loc, Module, Op, Symbol, Type,
    Value,
};

use super::Writers;

/// One argument of a writer.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Argument {
    /// The device records it, in as many words as it needs.
    Recorded,
    /// A scalar constant.
    Bits(Vec<u64>),
    /// The address of a function or of constant data, plus some bytes.
    Address(Symbol, u64),
}

impl Argument {
    /// What the host can know of a value without asking the device.
    pub fn of(module: &Module, body: &Body, mut value: Value) -> Self {
        if body[value].op == Op::Undef {
            return Self::Bits(Vec::new());
        }
        if let Some(words) = body.const_words(value) {
            return Self::Bits(words.to_vec());
        }
        let mut offset = 0u64;
        loop {
            let args = &body[value].args;
            match body[value].op {
                Op::Cast(CastOp::SpaceCast) => {}
                Op::PtrAdd => match body.as_const(args[1]) {
                    Some(bytes) => offset = offset.wrapping_add(bytes),
                    None => return Self::Recorded,
                },
                Op::Func(func) => return Self::Address(Symbol::Func(func), offset),
                Op::Global(global) if crate::common::is_constant(&module[global]) => {
                    return Self::Address(Symbol::Global(global), offset);
                }
                _ => return Self::Recorded,
            }
            value = args[0];
        }
    }
}

/// A place that reports.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Site {
    /// The host runs a writer.
    Written {
        writer: Func,
        arguments: Vec<(Type, Argument)>,
        /// Whether the record has a copy of the invocation's memory.
        memory: bool,
    },
    /// The compiler has the words.
    Fixed { message: String, file: String, line: u32, column: u32 },
}

/// A site, and where it is.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Placed {
    pub site: Site,
    /// None for a print. The location is known only if the recorder tells places.
    pub panic: Option<Loc>,
}

/// The width of an integer that holds a value of this type on the device.
pub(super) fn recorded_bits(ty: Type) -> u32 {
    if ty.is_ptr() { 64 } else { ty.bits() }
}

impl Site {
    /// How many words of arguments its records have.
    pub(super) fn words(&self) -> u32 {
        let Self::Written { arguments, .. } = self else { return 0 };
        let recorded = arguments.iter().filter(|(_, argument)| *argument == Argument::Recorded);
        recorded.map(|&(ty, _)| recorded_bits(ty).div_ceil(32)).sum()
    }

    pub(super) fn has_memory(&self) -> bool {
        matches!(self, Self::Written { memory: true, .. })
    }
}

fn rebuild(
    b: &mut Builder<'_>,
    host: &Module,
    ty: Type,
    argument: &Argument,
    words: &mut impl Iterator<Item = Value>,
) -> Value {
    match argument {
        Argument::Bits(bits) if ty.is_ptr() => b.constant(ty, bits.first().copied().unwrap_or(0)),
        Argument::Bits(bits) => b.body.wide_constant(ty, bits),
        Argument::Address(symbol, offset) => {
            let start = match *symbol {
                Symbol::Func(func) => b.body.func(func),
                Symbol::Global(global) => b.body.global(global, host[global].space),
            };
            let start = b.cast(CastOp::SpaceCast, ty, start);
            let offset = b.constant(host.size_type(), *offset);
            b.emit(Op::PtrAdd, ty, &[start, offset])
        }
        Argument::Recorded => {
            let int = if ty.is_ptr() { host.size_type() } else { Type::int(ty.bits()) };
            let mut value = b.constant(int, 0);
            for (shift, word) in (0..recorded_bits(ty)).step_by(32).zip(words) {
                if shift < int.bits() {
                    let word = b.resize(int, word);
                    let word = b.binary_imm(BinaryOp::Shl, word, shift.into());
                    value = b.or(value, word);
                }
            }
            b.cast(if ty.is_ptr() { CastOp::IntToPtr } else { CastOp::Bitcast }, ty, value)
        }
    }
}

/// A function of a record's words that calls the writer.
fn site_function(
    host: &mut Module,
    name: String,
    words: u32,
    writer: Func,
    arguments: &[(Type, Argument)],
) -> Func {
    let mut function = Function::new(name, &vec![Type::I32; words as usize], &[]);
    let mut b = Builder::new(function.body.as_mut().expect("a new function"), Block::ENTRY);
    let mut words = b.enter(Block::ENTRY).into_iter();
    let mut args: Args = arguments.iter().map(|_| Value::default()).collect();
    for index in recording_order(&host[writer], arguments.len()) {
        let (ty, argument) = &arguments[index];
        args[index] = rebuild(&mut b, host, *ty, argument, &mut words);
    }
    b.call(writer, &host[writer].signature.results, &args);
    b.ret(&[]);
    host.funcs.push(function)
}

/// Writes the message now, if it is fixed text round `numbers` numbers.
fn template(host: &Module, func: Func, numbers: u32) -> Option<spirant_reflect::Site> {
    // Numbers that no fixed text contains mark the gaps.
    let marks: Vec<u64> = (0..numbers).map(|n| 0x5ee1_e55a_11c0_ffee + u64::from(n)).collect();
    let mut words: Vec<u64> =
        marks.iter().flat_map(|mark| [mark & 0xffff_ffff, mark >> 32]).collect();
    words.resize(host[func].signature.params.len(), 0);
    let message = spirant_interp::write_message(host, func, &words, &[]).ok()?;
    let mut site = spirant_reflect::Site::default();
    let mut rest = &message.text[..];
    for mark in marks {
        let (before, after) = rest.split_once(&mark.to_string())?;
        site.text.push(before.to_owned());
        rest = after;
    }
    site.text.push(rest.to_owned());
    (site.file, site.line, site.column) = (message.file, message.line, message.column);
    Some(site)
}

/// Whether the writer is the one for a bad index. Its message has the same form for all numbers,
/// so the many kernels that have no other check need carry no formatting code.
pub(crate) fn is_bounds_check(writer: &Function) -> bool {
    writer.name.contains("4core9panicking18panic_bounds_check")
}

/// The order in which a report's arguments are recorded: that of the numbers in its message.
pub(super) fn recording_order(writer: &Function, count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    if is_bounds_check(writer) {
        order.reverse();
    }
    order
}

/// The frames of some locations, each called from the next, for a backtrace.
pub(super) fn frames(
    module: &Module,
    locs: impl IntoIterator<Item = Loc>,
) -> Vec<spirant_reflect::Frame> {
    let describe = |spirant_ir::Frame { function, file, line, column }| {
        spirant_reflect::Frame::new(function, module.debug.shown_path(&file), line, column)
    };
    locs.into_iter().flat_map(|loc| module.frames(loc)).map(describe).collect()
}

/// Describes the sites for the host, and gives the text of the code that they need. Every record has
/// `argument_words`, and a panic's then has `trace_words`.
pub(super) fn describe(
    device: &Module,
    writers: &mut Writers,
    sites: &[Placed],
    [argument_words, trace_words]: [u32; 2],
) -> (Vec<spirant_reflect::Site>, String) {
    let mut host = writers.take_module(device);
    let mut roots = Vec::new();
    let mut describe = |(index, Placed { site, panic }): (usize, &Placed)| {
        let trace_words = if panic.is_some() { trace_words } else { 0 };
        let words = argument_words + trace_words;
        let mut out = spirant_reflect::Site::default();
        match site {
            Site::Fixed { message, file, line, column } => {
                (out.text, out.file) = (vec![message.clone()], file.clone());
                (out.line, out.column) = (*line, *column);
            }
            Site::Written { writer, arguments, memory } => {
                let name = format!("spirant.site.{index}");
                let func = site_function(&mut host, name.clone(), words, *writer, arguments);
                let numbers_only = is_bounds_check(&host[*writer])
                    && arguments
                        .iter()
                        .all(|(ty, argument)| *ty == Type::I64 || *argument != Argument::Recorded);
                let fixed = !memory && (site.words() == 0 || numbers_only);
                match fixed.then(|| template(&host, func, site.words() / 2)).flatten() {
                    Some(written) => out = written,
                    None => {
                        out.writer = Some(name);
                        roots.push(Symbol::Func(func));
                    }
                }
            }
        }
        if let Some(loc) = panic.filter(|&loc| loc != Loc::NONE) {
            let way = match site {
                Site::Written { writer, .. } => host.way_to_panic(*writer, device),
                Site::Fixed { .. } => Vec::new(),
            };
            out.frames = frames(device, way.into_iter().rev().chain([loc]));
        }
        // What a writer says counts for more, but not every host can run it.
        if let (Some(_), Some(at)) = (&out.writer, out.frames.first()) {
            (out.file, out.line, out.column) = (at.file.clone(), at.line, at.column);
        }
        (out.arguments, out.trace_words) = (words, trace_words);
        out
    };
    let sites = sites.iter().enumerate().map(&mut describe).collect();
    if roots.is_empty() {
        return (sites, String::new());
    }
    // Recorded pointers may lead to anything that has an address on the device.
    let funcs = host.funcs.iter().filter(|(_, function)| function.address.is_some());
    roots.extend(funcs.map(|(func, _)| Symbol::Func(func)));
    let globals = host.globals.iter().filter(|(_, global)| global.address.is_some());
    roots.extend(globals.map(|(global, _)| Symbol::Global(global)));
    let code = spirant_ir::text::print(&crate::subset(&host, &roots, false).0);
    (sites, format!("{}{code}", spirant_reflect::WRITERS_HEADER))
}
