//! Stores to buffers are costly to compile, and a kernel may have hundreds of checks.
//!
//! So a site only notes its number and arguments in private variables. `record-panics` appends the
//! one piece of code that copies them to the report buffer, before the entry's only return; prints
//! share a function that does the same. `spirant_reflect::Reports` describes the buffer.

use rustc_hash::FxHashMap;
use smallvec::smallvec;
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    AtomicOp, BinaryOp, Block, Builder, CastOp, Error, Exit, Func, Function, Global, GlobalFlags,
    Init, IntCond, Loc, Module, Op, Order, Result, Scope, Space, Type, Value,
};
use spirant_reflect::{BASE_GROUP_OFFSET, Reports};
use spirv::BuiltIn;

use super::print::print_panic;
use super::sites::{Argument, Placed, Site, describe, frames, recorded_bits, recording_order};
use super::trace::Trace;
use crate::common::{Backing, Variable, buffer};
use crate::{Context, Pass};

/// See the module.
pub const RECORD_PANICS: Pass = Pass { name: "record-panics", run };

const BUFFER_HEADER: u32 = 4;
const RECORD_HEADER: u32 = 5;
const PIECE_HEADER: u32 = 3;
/// How many records of the largest size each part of the buffer holds, memory allowing.
const RECORDS: u64 = 256;
const LEAST_PANIC_WORDS: u64 = 1 << 13;
const LEAST_PRINT_WORDS: u64 = 1 << 20;
const MOST_WORDS: u64 = 15 << 20;
/// Set in a noted site whose record has a copy of memory.
const WITH_MEMORY: u32 = 1 << 31;

/// A byte offset: `base`, plus `scale` times a word of memory if there is one.
#[derive(Clone, Copy)]
pub(crate) struct Bound {
    pub base: u32,
    pub plus: Option<(Backing, u32, u32)>,
}

impl Bound {
    pub fn fixed(base: u32) -> Self {
        Self { base, plus: None }
    }

    /// The index of the word that holds the byte `bias` past it.
    fn word(self, b: &mut Builder<'_>, bias: u32) -> Value {
        let Some((backing, at, scale)) = self.plus else { return b.word((self.base + bias) / 4) };
        let index = b.word(at / 4);
        let count = backing.load(b, index);
        let bytes = b.binary_imm(BinaryOp::Mul, count, scale.into());
        let bytes = b.binary_imm(BinaryOp::Add, bytes, (self.base + bias).into());
        b.binary_imm(BinaryOp::LShr, bytes, 2)
    }
}

/// Memory that a writer may read, and that is gone or changed by the time it runs.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub backing: Backing,
    /// The high word of its addresses.
    pub number: u32,
    pub start: Bound,
    pub end: Bound,
    pub most_bytes: u32,
    /// The invocations that may be writing its words while they are copied.
    pub shared: Option<Scope>,
}

impl Piece {
    fn load(&self, b: &mut Builder<'_>, index: Value) -> Value {
        let Some(scope) = self.shared else { return self.backing.load(b, index) };
        let at = self.backing.element(b, index);
        b.emit(Op::Atomic(AtomicOp::Load, Order::Relaxed, scope), Type::I32, &[at])
    }
}

/// The sites of one entry, and the variables in which they note what happened.
#[derive(Default)]
pub(crate) struct Recorder {
    pub pieces: Vec<Piece>,
    /// Whether the host is told where each panic is, and what it was inlined through.
    pub tells_places: bool,
    pub(super) trace: Option<Trace>,
    sites: Vec<Placed>,
    numbers: FxHashMap<Placed, u32>,
    /// The site that panicked, from 1.
    panicked: Option<Variable>,
    arguments: Vec<Variable>,
    print: Option<Func>,
    buffer: Option<Global>,
}

impl Recorder {
    /// Notes a report. `args` are the writer's, with pointers as 64-bit integers.
    pub fn note(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        site: Site,
        args: &[Value],
        panic: bool,
    ) {
        let mut words = Vec::new();
        if let Site::Written { writer, arguments, .. } = &site {
            for index in recording_order(&module[*writer], args.len()) {
                let (ty, Argument::Recorded) = arguments[index] else { continue };
                let bits = b.cast(CastOp::Bitcast, Type::int(recorded_bits(ty)), args[index]);
                words.extend((0..recorded_bits(ty)).step_by(32).map(|shift| {
                    let rest = b.binary_imm(BinaryOp::LShr, bits, shift.into());
                    b.resize(Type::I32, rest)
                }));
            }
        }
        while self.arguments.len() < words.len() {
            self.arguments.push(Variable::new(module, "report.argument"));
        }
        self.arguments.iter().zip(words).for_each(|(variable, word)| variable.store(b, word));
        let flag = if site.has_memory() { WITH_MEMORY } else { 0 };
        // Panics with one message are one site, unless each is to tell its place.
        let loc = if self.tells_places { b.loc } else { Loc::NONE };
        let site = Placed { site, panic: panic.then_some(loc) };
        let number = *self.numbers.entry(site).or_insert_with_key(|site| {
            self.sites.push(site.clone());
            self.sites.len() as u32
        });
        let noted = b.word(number | flag);
        if panic {
            let variable = self.panicked.get_or_insert_with(|| {
                let variable = Variable::new(module, "panic.site");
                module[variable.global].init = Some(Init::default());
                variable
            });
            variable.store(b, noted);
        } else {
            let new = || module.funcs.push(Function::new("print", &[Type::I32], &[]));
            b.call(*self.print.get_or_insert_with(new), &[], &[noted]);
        }
    }

    /// Panics with a fixed message when `failed` holds.
    pub fn check(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        failed: Value,
        message: String,
        loc: Loc,
    ) {
        let at = module[loc];
        let site = Site::Fixed {
            message,
            file: module.debug.shown_path(&module[at.file]).into_owned(),
            line: at.line,
            column: at.column,
        };
        let (stop, go_on) = (b.body.add_block(&[]), b.body.add_block(&[]));
        b.branch(failed, stop, go_on);
        b.block = stop;
        self.note(module, &mut Builder { body: b.body, block: stop, loc }, site, &[], true);
        b.abort();
        b.block = go_on;
    }

    /// The words for panics and for prints.
    fn capacities(&self) -> [u32; 2] {
        let pieces =
            self.pieces.iter().map(|piece| u64::from(PIECE_HEADER + piece.most_bytes / 4 + 2));
        let record = u64::from(RECORD_HEADER) + self.arguments.len() as u64 + pieces.sum::<u64>();
        let words = |record: u64, least: u64| (record * RECORDS).clamp(least, MOST_WORDS) as u32;
        let prints = if self.print.is_some() { words(record, LEAST_PRINT_WORDS) } else { 0 };
        [words(record + u64::from(self.trace_words()), LEAST_PANIC_WORDS), prints]
    }

    /// The words that end the arguments of a panic's record.
    fn trace_words(&self) -> u32 {
        if self.trace.is_some() { Trace::WORDS } else { 0 }
    }

    /// Appends a record for the `noted` site to one part of the buffer.
    fn write(
        &self,
        module: &Module,
        b: &mut Builder<'_>,
        buffer: Global,
        noted: Value,
        panic: bool,
    ) {
        let [panic_words, print_words] = self.capacities();
        let (counter, first, capacity) = match panic {
            true => (0, BUFFER_HEADER, panic_words),
            false => (2, BUFFER_HEADER + panic_words, print_words),
        };
        let atomic = |b: &mut Builder<'_>, op, index: u32, operand: &[Value]| {
            let index = b.word(index);
            let at = b.element(buffer, Space::STORAGE_BUFFER, Type::I32, index);
            b.emit(
                Op::Atomic(op, Order::Relaxed, Scope::Device),
                Type::I32,
                &[&[at], operand].concat(),
            )
        };
        let out = Backing { global: buffer, space: Space::STORAGE_BUFFER };
        let put = |b: &mut Builder<'_>, at: Value, words: &[Value]| {
            for (n, &word) in (0..).zip(words) {
                let index = b.binary_imm(BinaryOp::Add, at, n);
                out.store(b, index, word);
            }
            b.binary_imm(BinaryOp::Add, at, words.len() as u64)
        };

        let with_memory = b.icmp_imm(IntCond::Uge, noted, WITH_MEMORY.into());
        let (zero, one) = (b.word(0), b.word(1));
        let mut memory_words = zero;
        let mut extents = Vec::new();
        for piece in &self.pieces {
            let (start, end) = (piece.start.word(b, 0), piece.end.word(b, 3));
            let words = b.sub(end, start);
            let with_header = b.binary_imm(BinaryOp::Add, words, PIECE_HEADER.into());
            memory_words = b.add(memory_words, with_header);
            extents.push((start, words));
        }
        let memory_words = b.select(with_memory, memory_words, zero);
        let trace_words = if panic { self.trace_words() } else { 0 };
        let fixed_words = u64::from(RECORD_HEADER + trace_words) + self.arguments.len() as u64;
        let length = b.binary_imm(BinaryOp::Add, memory_words, fixed_words);

        atomic(b, AtomicOp::Add, counter, &[one]);
        // Once the part is full nothing more is asked for, so the count of words cannot wrap.
        let asked = atomic(b, AtomicOp::Load, counter + 1, &[]);
        let open = b.icmp_imm(IntCond::Ult, asked, capacity.into());
        let wanted = b.select(open, length, zero);
        let start = atomic(b, AtomicOp::Add, counter + 1, &[wanted]);
        let starts_inside = b.icmp_imm(IntCond::Ult, start, capacity.into());
        let starts_inside = b.and(starts_inside, open);
        b.when(starts_inside, |b| {
            let end = b.add(start, length);
            let fits = b.icmp_imm(IntCond::Ule, end, capacity.into());
            let at = b.binary_imm(BinaryOp::Add, start, first.into());
            let length = b.select(fits, length, zero);
            let at = put(b, at, &[length]);
            b.when(fits, |b| {
                let site = b.binary_imm(BinaryOp::And, noted, (!WITH_MEMORY).into());
                let mut words = vec![b.sub(site, one)];
                words.extend([0, 1, 2].map(|axis| invocation(module, b, axis)));
                words.extend(self.arguments.iter().map(|variable| variable.load(b)));
                words.extend(self.trace.iter().filter(|_| panic).flat_map(|trace| trace.load(b)));
                let mut at = put(b, at, &words);
                b.when(with_memory, |b| {
                    for (piece, &(start, words)) in self.pieces.iter().zip(&extents) {
                        let header =
                            [b.binary_imm(BinaryOp::Shl, start, 2), b.word(piece.number), words];
                        at = put(b, at, &header);
                        let test = |b: &mut Builder<'_>, done: &[Value]| {
                            b.icmp(IntCond::Ult, done[0], words)
                        };
                        b.repeat(&[zero], test, |b, done| {
                            let (from, to) = (b.add(start, done[0]), b.add(at, done[0]));
                            let word = piece.load(b, from);
                            out.store(b, to, word);
                            smallvec![b.add(done[0], one)]
                        });
                        at = b.add(at, words);
                    }
                });
            });
        });
    }
}

/// One coordinate of the invocation within the whole launch.
fn invocation(module: &Module, b: &mut Builder<'_>, axis: u8) -> Value {
    let within = b.emit(Op::Builtin(BuiltIn::GlobalInvocationId, axis), Type::I32, &[]);
    let launch = module.globals.iter().find(|(_, data)| data.space == Space::PUSH_CONSTANT);
    let Some((global, _)) = launch else { return within };
    let index = b.word(BASE_GROUP_OFFSET / 4 + u32::from(axis));
    let base = Backing { global, space: Space::PUSH_CONSTANT }.load(b, index);
    let side = crate::common::WorkgroupSize::of(&module.entries[0]).side(b, axis);
    let base = b.mul(base, side);
    b.add(base, within)
}

impl Context {
    fn report_buffer(&mut self, module: &mut Module) -> Global {
        self.recorder.buffer.unwrap_or_else(|| {
            let mut data = buffer("reports", self.next_binding());
            data.flags = GlobalFlags::empty();
            *self.recorder.buffer.insert(module.globals.push(data))
        })
    }

    /// Fills in the function that prints share, once every site that has arguments is known.
    pub(crate) fn define_print(&mut self, module: &mut Module) {
        let Some(func) = self.recorder.print else { return };
        let buffer = self.report_buffer(module);
        let mut body = module[func].body.take().expect("an empty body");
        let mut b = Builder::new(&mut body, Block::ENTRY);
        let noted = b.enter(Block::ENTRY)[0];
        self.recorder.write(module, &mut b, buffer, noted, false);
        b.ret(&[]);
        module[func].body = Some(body);
    }
}

/// Appends code to the entry, for when a site has panicked. `then` gets what that noted.
fn on_panic(
    module: &mut Module,
    panicked: Variable,
    then: impl FnOnce(&mut Module, &mut Builder<'_>, Value),
) -> Result<()> {
    let entry = module.entries[0].func;
    let mut body = module[entry].body.take().ok_or_else(|| Error::bug("the entry has no body"))?;
    let mut blocks = reverse_postorder(&body).into_iter();
    if let Some(last) = blocks.find(|&block| body[block].term.exit == Exit::Return) {
        let mut b = Builder::new(&mut body, last);
        let noted = panicked.load(&mut b);
        let any = b.icmp_imm(IntCond::Ne, noted, 0);
        b.when(any, |b| then(module, b, noted));
        b.ret(&[]);
    }
    module[entry].body = Some(body);
    Ok(())
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let prints_panics = context.settings.print_panics;
    if context.recorder.sites.is_empty() || module.is_explicit() && !prints_panics {
        return Ok(());
    }
    let has_buffer = !prints_panics || context.recorder.print.is_some();
    let buffer = has_buffer.then(|| context.report_buffer(module));
    let (recorder, mut reports) = (&context.recorder, Reports::default());
    let words = [recorder.arguments.len() as u32, recorder.trace_words()];
    (reports.sites, reports.writers) =
        describe(module, &mut context.writers, &recorder.sites, words);
    match (recorder.panicked, buffer.filter(|_| !prints_panics)) {
        (None, _) => {}
        (Some(panicked), Some(buffer)) => {
            on_panic(module, panicked, |module, b, at| recorder.write(module, b, buffer, at, true))?
        }
        (Some(panicked), None) => on_panic(module, panicked, |module, b, noted| {
            let axes = (0..3).filter(|_| !module.is_explicit());
            let who: Vec<_> = axes.map(|axis| invocation(module, b, axis)).collect();
            let args: Vec<_> = recorder.arguments.iter().map(|it| it.load(b)).collect();
            let number = b.binary_imm(BinaryOp::And, noted, (!WITH_MEMORY).into());
            let sites = (1..).zip(&reports.sites).zip(&recorder.sites);
            let sites = sites.filter_map(|(numbered, placed)| placed.panic.map(|_| numbered));
            print_panic(module, b, number, sites, (&who, &args));
        })?,
    }
    if let Some(buffer) = buffer {
        reports.binding = module[buffer].binding.map_or(0, |at| at.binding);
        [reports.panic_words, reports.print_words] = recorder.capacities();
        let calls = recorder.trace.iter().flat_map(|trace| &trace.calls);
        reports.calls = calls.map(|&call| frames(module, [call])).collect();
        context.kernel.reports = Some(reports);
    }
    Ok(())
}
