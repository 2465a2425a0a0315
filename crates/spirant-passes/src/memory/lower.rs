//! Vulkan's logical addressing: a pointer is an element of one variable, and never a value.
//!
//! Needs one entry, scalar accesses and direct calls. Every pointer becomes a 64-bit integer, every
//! access becomes accesses to words, and reports become notes for `record-panics`. Establishes
//! [`Properties::LOGICAL`].

use rustc_hash::FxHashMap;
use smallvec::smallvec;
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Access, Args, AtomicOp, BinaryOp, Block, Body, Builder, CastOp, Error, Exit, Flags, Func,
    GlobalFlags, Inst, IntCond, Module, Op, Properties, Replacements, Result, Rewrite, Space,
    Symbol, Table, Type, Value, rewrite, try_rewrite,
};
use spirv::MemorySemantics;

use super::access::{Place, Skew, from_bits, splat, switch, to_bits};
use super::arena::ARENA_NUMBER;
use super::bulk::Bulk;
use super::layout::{Home, Kind, Layout};
use super::points_to::{PointsTo, Source, Targets};
use super::resources;
use super::snapshot::Snapshot;
use crate::common::{Element, instructions};
use crate::numbers::Atomic;
use crate::{Context, Pass};

/// See the module.
pub const LOWER_MEMORY: Pass = Pass { name: "lower-memory", run };

/// The most bytes that are copied or filled without a loop: when aligned to words, and when not.
const UNROLLED_BYTES: [u64; 2] = [32, 8];

const UNROLLED_FILL: u64 = 128;

/// More than any device lets one stage pass to the next for a patch.
const UNROLLED_VARYING: u64 = 16 << 10;

/// What analysis says of a pointer that an instruction accesses memory through.
#[derive(Clone, Copy)]
struct Operand {
    targets: Targets,
    skew: Option<u8>,
    /// Whether to believe the alignment that an access claims.
    trusted: bool,
}

impl Operand {
    fn skew(self, access: Access, len: u64) -> Skew {
        Skew::new(self.skew, if self.trusted { access.align() } else { 1 }, len)
    }
}

struct Lowering<'a> {
    context: &'a mut Context,
    points: PointsTo,
    layout: Layout,
    snapshot: Snapshot,
    places: FxHashMap<(Targets, bool), std::rc::Rc<[Place]>>,
    loops: FxHashMap<Bulk, Func>,
    /// The `pointee`s of the function at hand: what each can lead to, and its type.
    resources: FxHashMap<Value, (Targets, Type)>,
}

/// The invocation's stack pointer on entry to a function, and where its frame starts.
#[derive(Clone, Copy)]
struct Frame {
    old_top: Value,
    start: Value,
}

fn integer(ty: Type) -> Type {
    if ty.is_ptr() { Type::I64 } else { ty }
}

fn arena_address(b: &mut Builder<'_>, offset: Value) -> Value {
    let offset = b.resize(Type::I64, offset);
    b.binary_imm(BinaryOp::Or, offset, u64::from(ARENA_NUMBER) << 32)
}

/// Within an object there is no carry, so the number stays as it is.
fn move_within(b: &mut Builder<'_>, address: Value, bytes: Value) -> Value {
    let (offset, bytes) = (b.resize(Type::I32, address), b.resize(Type::I32, bytes));
    let offset = b.add(offset, bytes);
    let (number, offset) =
        (b.binary_imm(BinaryOp::And, address, !0 << 32), b.resize(Type::I64, offset));
    b.emit_with(Op::Binary(BinaryOp::Or), Type::I64, &[number, offset], Flags::DISJOINT)
}

fn step(b: &mut Builder<'_>, address: Value, bytes: u64) -> Value {
    let bytes = b.constant(Type::I32, bytes);
    move_within(b, address, bytes)
}

fn align_up(b: &mut Builder<'_>, offset: Value, align: u64) -> Value {
    if align <= 4 {
        return offset;
    }
    let past = b.binary_imm(BinaryOp::Add, offset, align - 1);
    b.binary_imm(BinaryOp::And, past, align.wrapping_neg())
}

/// Moves code to the start of the entry block, by giving the old start a block of its own.
fn prepend<T>(body: &mut Body, emit: impl FnOnce(&mut Builder<'_>) -> T) -> T {
    let rest = body.add_block(&[]);
    body[rest].insts = std::mem::take(&mut body[Block::ENTRY].insts);
    body[rest].term = std::mem::take(&mut body[Block::ENTRY].term);
    let mut b = Builder::new(body, Block::ENTRY);
    let result = emit(&mut b);
    b.jump(rest, &[]);
    result
}

impl Lowering<'_> {
    fn home(&self, source: Source) -> Option<&Home> {
        Some(&self.layout.homes[self.points.object_of(source)? as usize])
    }

    /// The arrays that an access can touch. What is written and never read has none.
    fn places(&mut self, targets: Targets, writes: bool) -> std::rc::Rc<[Place]> {
        let find = || {
            let mut places: Vec<Place> = Vec::new();
            for index in self.points.objects_of(targets) {
                let (object, home) =
                    (&self.points.objects[index as usize], &self.layout.homes[index as usize]);
                let Some(backing) = home.backing.filter(|_| object.written || !writes) else {
                    continue;
                };
                let own = |element: &Element| {
                    element.global == backing.global && element.size.is_multiple_of(4)
                };
                let shared = object.written
                    && matches!(
                        backing.space,
                        Space::STORAGE_BUFFER | Space::WORKGROUP | Space::TASK_PAYLOAD
                    )
                    && !self.context.elements.iter().any(own);
                match places.iter_mut().find(|place| place.number == home.number) {
                    None => places.push(Place { number: home.number, backing, shared }),
                    Some(place) => place.shared |= shared,
                }
            }
            places.into()
        };
        self.places.entry((targets, writes)).or_insert_with(find).clone()
    }

    fn load(
        &mut self,
        b: &mut Builder<'_>,
        from: (Value, Operand),
        len: u32,
        access: Access,
        flags: Flags,
    ) -> Value {
        let skew = from.1.skew(access, len.into());
        let places = self.places(from.1.targets, false);
        switch(b, &places, from.0, &[Type::int(len * 8)], |b, place, offset| {
            smallvec![place.load(b, offset, len, skew, flags)]
        })[0]
    }

    fn store(
        &mut self,
        b: &mut Builder<'_>,
        to: (Value, Operand),
        bits: Value,
        access: Access,
        flags: Flags,
    ) {
        let skew = to.1.skew(access, (b.ty(bits).bits() / 8).into());
        switch(b, &self.places(to.1.targets, true), to.0, &[], |b, place, offset| {
            place.store(b, offset, bits, skew, flags);
            Args::new()
        });
    }

    fn bulk(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        inst: &Inst,
        operands: [Operand; 2],
        flags: Flags,
    ) {
        let (to, from, overlap) = match inst.op {
            Op::Copy { to, from, overlap } => (to, Some(from), overlap),
            Op::Fill(to) => (to, None, false),
            _ => unreachable!("the caller checked"),
        };
        let (target, source, len) = (inst.args[0], inst.args[1], inst.args[2]);
        let on_word =
            |operand: Operand, access: Access| operand.skew(access, u64::MAX) == Skew::Known(0);
        let aligned =
            on_word(operands[0], to) && from.is_none_or(|from| on_word(operands[1], from));
        let in_array = b.body.as_const(target).is_some()
            && self.places(operands[0].targets, true).iter().all(|place| {
                place.backing.space == Space::PRIVATE && Some(place.backing) != self.layout.scratch
            });
        let is_varying = operands.iter().any(|operand| {
            let places = self.places(operand.targets, false);
            places.iter().any(|place| matches!(place.backing.space, Space::INPUT | Space::OUTPUT))
        });
        match b.body.as_const(len) {
            Some(0) => return,
            // A shader's inputs and outputs have types, and a loop could not name their members.
            Some(len @ ..=UNROLLED_VARYING) if is_varying && aligned && len % 4 == 0 => {
                let (access, [to_word, from_word]) =
                    (Access::aligned(4), operands.map(|it| Operand { skew: Some(0), ..it }));
                let word = |at| match from {
                    Some(_) => {
                        let address = step(b, source, at);
                        self.load(b, (address, from_word), 4, access, flags)
                    }
                    None => splat(b, source, 4),
                };
                let words: Vec<Value> = (0..len).step_by(4).map(word).collect();
                for (at, word) in (0..).step_by(4).zip(words) {
                    let address = step(b, target, at);
                    self.store(b, (address, to_word), word, access, flags);
                }
                return;
            }
            // Drivers keep a small private array in registers as long as they can see each index.
            Some(len @ ..=UNROLLED_FILL)
                if from.is_none() && aligned && len % 4 == 0 && in_array =>
            {
                let (word, access) = (splat(b, source, 4), Access::aligned(4));
                for at in (0..len).step_by(4) {
                    let address = b.binary_imm(BinaryOp::Add, target, at);
                    self.store(
                        b,
                        (address, Operand { skew: Some(0), ..operands[0] }),
                        word,
                        access,
                        flags,
                    );
                }
                return;
            }
            Some(len) if len <= UNROLLED_BYTES[usize::from(!aligned)] => {
                let bits = match from {
                    Some(from) => self.load(b, (source, operands[1]), len as u32, from, flags),
                    None => splat(b, source, len as u32),
                };
                return self.store(b, (target, operands[0]), bits, to, flags);
            }
            _ => {}
        }
        let whole_words = aligned && super::points_to::is_multiple_of_4(b.body, len, 5);
        let len = b.resize(Type::I32, len);
        let (targets, sources) =
            (self.places(operands[0].targets, true), self.places(operands[1].targets, false));
        let mut call =
            |b: &mut Builder<'_>, target: Place, source: Option<Place>, args: [Value; 2]| {
                let overlap =
                    overlap && source.is_some_and(|source| source.number == target.number);
                let volatile = flags.contains(Flags::VOLATILE);
                let bulk = Bulk { target, source, whole_words, overlap, volatile };
                let func =
                    *self.loops.entry(bulk).or_insert_with(|| module.funcs.push(bulk.function()));
                b.call(func, &[], &[args[0], args[1], len])
            };
        switch(b, &targets, target, &[], |b, target, to| match from {
            None => call(b, target, None, [to, source]),
            Some(_) => switch(b, &sources, source, &[], |b, source, from| {
                call(b, target, Some(source), [to, from])
            }),
        });
    }

    fn atomic(&mut self, b: &mut Builder<'_>, inst: &Inst, operand: Operand) -> Result<Value> {
        let Op::Atomic(op, order, scope) = inst.op else { unreachable!("the caller checked") };
        let ty = inst.args.get(1).map_or(inst.ty, |&value| b.ty(value));
        let operands: Args = inst.args[1..].iter().map(|&value| to_bits(b, value, 64)).collect();
        let atomic = Atomic {
            op,
            order,
            scope,
            ty,
            bits: Type::int(ty.store_size(64) * 8),
            operands: &operands,
        };
        let mut places = self.places(operand.targets, op != AtomicOp::Load).to_vec();
        // Atomics in a buffer are atomic even where nothing but they write it.
        places
            .iter_mut()
            .for_each(|place| place.shared |= place.scope() == spirant_ir::Scope::Workgroup);
        if places.iter().any(|&place| !atomic.fits(place)) {
            let message = format!("a {}-bit atomic cannot be used in this memory", ty.bits());
            return Err(Error::unsupported(message)
                .help("buffers have atomics of up to 64 bits, and workgroup memory of up to 32"));
        }
        let old = switch(b, &places, inst.args[0], &[atomic.bits], |b, place, offset| {
            smallvec![atomic.emit(b, place, offset)]
        });
        Ok(from_bits(b, old[0], ty, 64))
    }

    fn alloca(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        inst: &Inst,
        home: Home,
        frame: Option<Frame>,
    ) -> Value {
        let (Kind::Stacked, Some(frame), Some(stack), Op::Alloca { size, .. }) =
            (home.kind, frame, self.context.stack, inst.op)
        else {
            return b.constant(Type::I64, home.address());
        };
        let Some(&count) = inst.args.first() else {
            let offset = b.binary_imm(BinaryOp::Add, frame.start, home.offset);
            return arena_address(b, offset);
        };
        let top = stack.top.load(b);
        let start = align_up(b, top, home.align);
        let count = b.resize(Type::I64, count);
        let too_many = b.icmp_imm(IntCond::Ugt, count, u64::from(stack.size) / size.max(1));
        let count = b.resize(Type::I32, count);
        let bytes = b.binary_imm(BinaryOp::Mul, count, size);
        let end = b.add(start, bytes);
        let end = b.binary_imm(BinaryOp::Add, end, 3);
        let end = b.binary_imm(BinaryOp::And, end, !3);
        let past = b.icmp_imm(IntCond::Ugt, end, stack.limit.into());
        let full = b.or(too_many, past);
        self.context.recorder.check(module, b, full, stack.overflow_message(), inst.loc);
        stack.top.store(b, end);
        arena_address(b, start)
    }

    /// The integer that a pointer is to the program.
    fn pack(&self, b: &mut Builder<'_>, address: Value) -> Value {
        self.layout.tags.as_ref().map_or(address, |tags| tags.emit_pack(b, address))
    }

    fn unpack(&mut self, b: &mut Builder<'_>, integer: Value) -> Value {
        let Some(tags) = &mut self.layout.tags else { return integer };
        self.context.warnings.extend(tags.take_warning());
        tags.emit_unpack(b, integer)
    }

    /// The kind of memory that an address is in.
    fn semantics(
        &self,
        module: &Module,
        b: &mut Builder<'_>,
        address: Value,
        of: Operand,
    ) -> Value {
        let mut found = b.word(0);
        for index in self.points.objects_of(of.targets) {
            let Source::Symbol(Symbol::Global(global)) = self.points.objects[index as usize].source
            else {
                continue;
            };
            let semantics = match module[global].space {
                Space::WORKGROUP => MemorySemantics::WORKGROUP_MEMORY,
                Space::CROSS_WORKGROUP | Space::STORAGE_BUFFER => {
                    MemorySemantics::CROSS_WORKGROUP_MEMORY
                }
                _ => continue,
            };
            let home = self.layout.homes[index as usize];
            let size = if home.kind == Kind::Given { u32::MAX.into() } else { home.size };
            let offset = b.binary_imm(BinaryOp::Sub, address, home.address());
            let (inside, semantics) =
                (b.icmp_imm(IntCond::Ult, offset, size), b.word(semantics.bits()));
            found = b.select(inside, semantics, found);
        }
        found
    }

    fn instruction(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        at: (Func, Value),
        operands: [Operand; 2],
        frame: Option<Frame>,
    ) -> Result<Rewrite> {
        let inst = b.body[at.1].clone();
        let (args, flags) = (&inst.args, inst.flags & (Flags::VOLATILE | Flags::NONTEMPORAL));
        let result = match inst.op {
            Op::Alloca { .. } => {
                let home =
                    *self.home(Source::Alloca(at.0, at.1)).expect("every alloca is an object");
                self.alloca(module, b, &inst, home, frame)
            }
            Op::PtrAdd if inst.flags.contains(Flags::INBOUNDS) => move_within(b, args[0], args[1]),
            Op::PtrAdd => {
                let step = b.resize_signed(Type::I64, args[1]);
                b.add(args[0], step)
            }
            Op::Cast(CastOp::SpaceCast) => args[0],
            Op::Cast(CastOp::PtrToInt) => self.pack(b, args[0]),
            Op::Cast(CastOp::IntToPtr) => self.unpack(b, args[0]),
            Op::Spirv(spirv::Op::GenericPtrMemSemantics) => {
                self.semantics(module, b, args[0], operands[0])
            }
            Op::Spirv(spirv::Op::RestoreMemoryINTEL) if args.len() == 1 => {
                let top = b.resize(Type::I32, args[0]);
                self.context.stack.into_iter().for_each(|stack| stack.top.store(b, top));
                return Ok(Rewrite::Remove);
            }
            Op::Pointee(ty) => {
                self.resources.insert(at.1, (operands[0].targets, ty));
                return Ok(Rewrite::Keep);
            }
            Op::Spirv(op) if args.iter().any(|arg| self.resources.contains_key(arg)) => {
                return self.with_resources(module, b, inst.clone()).ok_or_else(|| {
                    Error::invalid(format!(
                        "an operand of Op{op:?} is not one of the shader's resources"
                    ))
                    .at(module, inst.loc)
                });
            }
            Op::Load(access) => {
                let bits =
                    self.load(b, (args[0], operands[0]), inst.ty.store_size(64), access, flags);
                from_bits(b, bits, inst.ty, 64)
            }
            Op::Store(access) => {
                let bits = to_bits(b, args[1], 64);
                self.store(b, (args[0], operands[0]), bits, access, flags);
                return Ok(Rewrite::Remove);
            }
            Op::Copy { .. } | Op::Fill(_) => {
                self.bulk(module, b, &inst, operands, flags);
                return Ok(Rewrite::Remove);
            }
            Op::Atomic(..) => {
                let old = self
                    .atomic(b, &inst, operands[0])
                    .map_err(|error| error.at(module, inst.loc))?;
                return Ok(Rewrite::Results(smallvec![old]));
            }
            Op::Report { panic, .. } => {
                let site = self.snapshot.sites.remove(&at).expect("every report is a site");
                self.context.recorder.note(module, b, site, args, panic);
                return Ok(Rewrite::Remove);
            }
            _ => return Ok(Rewrite::Keep),
        };
        Ok(Rewrite::Replace(result))
    }

    /// Lowers a SPIR-V instruction that takes handles or variables, unless one can be none.
    fn with_resources(
        &mut self,
        module: &Module,
        b: &mut Builder<'_>,
        mut inst: Inst,
    ) -> Option<Rewrite> {
        let mut places = vec![Vec::new(); inst.args.len()];
        for (arg, places) in inst.args.iter_mut().zip(&mut places) {
            let Some(&(targets, ty)) = self.resources.get(arg) else { continue };
            let all = self.places(targets, false);
            places.extend(
                all.iter().filter(|place| resources::fits(module, place.backing.global, ty)),
            );
            places.first()?;
            *arg = b.body[*arg].args[0];
        }
        let results = resources::expand(b, &inst, &places, &Args::new());
        Some(results.first().map_or(Rewrite::Remove, |&result| Rewrite::Replace(result)))
    }

    /// Gives every pointer the type `i64`, and every constant one its address.
    fn retype(&self, body: &mut Body) {
        let mut replaced = Replacements::default();
        for value in body.values.keys() {
            // A symbol that is no object is named only by reports, which do not record it.
            let address = |symbol| self.home(Source::Symbol(symbol)).map_or(0, Home::address);
            let bits = match body[value].op {
                _ if !body.ty(value).is_ptr() => continue,
                Op::Global(global) => address(Symbol::Global(global)),
                Op::Func(func) => address(Symbol::Func(func)),
                Op::Const(bits) => bits,
                Op::Undef => {
                    replaced.insert(value, body.undef(Type::I64));
                    continue;
                }
                _ => {
                    body[value].ty = Type::I64;
                    continue;
                }
            };
            replaced.insert(value, body.constant(Type::I64, bits));
        }
        replaced.apply(body);
    }

    fn function(&mut self, module: &mut Module, func: Func, body: &mut Body) -> Result<()> {
        let mut operands = Table::filled(
            body.values.len(),
            [Operand { targets: Targets::Nothing, skew: None, trusted: true }; 2],
        );
        for value in instructions(body) {
            let inst = &body[value];
            check_width(module, body, inst)?;
            for (operand, &arg) in operands[value]
                .iter_mut()
                .zip(&inst.args)
                .filter(|(_, arg)| body.ty(**arg).is_ptr())
            {
                let targets = self.points.targets(func, body, arg, true);
                // C lets a plain pointer take a packed member's address, and CPUs forgive that.
                let is_rust = matches!(self.context.root, Some(Symbol::Global(_)));
                let trusted = is_rust || !self.points.may_be_packed(func, arg);
                *operand = Operand { targets, skew: self.points.skew(func, body, arg), trusted };
            }
        }
        self.retype(body);
        body.define_frozen();
        let stack = self.context.stack;
        let frame = self.layout.frames[func].zip(stack).map(|(extent, stack)| {
            let mut code = Vec::new();
            std::mem::swap(&mut code, &mut body[Block::ENTRY].insts);
            let mut b = Builder::new(body, Block::ENTRY);
            let old_top = stack.top.load(&mut b);
            let start = align_up(&mut b, old_top, extent.align);
            let end = b.binary_imm(BinaryOp::Add, start, extent.size);
            stack.top.store(&mut b, end);
            std::mem::swap(&mut code, &mut body[Block::ENTRY].insts);
            (Frame { old_top, start }, code)
        });
        let (frame, prologue) = frame.unzip();
        try_rewrite(body, |b, value| {
            self.instruction(module, b, (func, value), operands[value], frame)
        })?;
        if !std::mem::take(&mut self.resources).is_empty() {
            rewrite(body, |b, value| match b.body[value].op {
                Op::Pointee(_) => Rewrite::Replace(b.body[value].args[0]),
                _ => Rewrite::Keep,
            });
        }
        if let (Some(frame), Some(stack), Some(prologue)) = (frame, stack, prologue) {
            body[Block::ENTRY].insts.splice(..0, prologue);
            for block in reverse_postorder(body) {
                if body[block].term.exit == Exit::Return {
                    stack.top.store(&mut Builder::new(body, block), frame.old_top);
                }
            }
        }
        if module.entries[0].func == func {
            prepend(body, |b| self.layout.start.emit(b, stack));
        }
        Ok(())
    }
}

/// Refuses an access too wide for one integer.
fn check_width(module: &Module, body: &Body, inst: &Inst) -> Result<()> {
    let accessed = match inst.op {
        Op::Load(_) | Op::Store(_) | Op::Atomic(..) => {
            inst.args.get(1).map_or(inst.ty, |&value| body.ty(value))
        }
        _ => return Ok(()),
    };
    let error = match () {
        () if accessed.is_vector() => Error::bug("a vector access reached memory lowering"),
        () if !accessed.is_ptr() && !(1..=Type::MAX_BITS / 8 * 8).contains(&accessed.bits()) => {
            Error::unsupported(format!("a value of type {accessed:?} cannot be kept in memory"))
        }
        () => return Ok(()),
    };
    Err(error.at(module, inst.loc))
}

/// Tells the driver and the host how each buffer is used.
fn describe_buffers(module: &mut Module, context: &mut Context, points: &PointsTo) {
    let synchronises = module.bodies().any(|(_, body)| {
        instructions(body).any(|value| match body[value].op {
            Op::Atomic(_, order, _) | Op::Fence(order, _) => order != spirant_ir::Order::Relaxed,
            op => matches!(op, Op::Spirv(spirv::Op::ControlBarrier | spirv::Op::MemoryBarrier)),
        })
    });
    for global in module.globals.keys() {
        let (Space::STORAGE_BUFFER, Some(at)) = (module[global].space, module[global].binding)
        else {
            continue;
        };
        let object = points
            .object_of(Source::Symbol(Symbol::Global(global)))
            .map(|n| &points.objects[n as usize]);
        let written = object.is_some_and(|object| object.written);
        let exchanged =
            object.is_some_and(|object| object.synchronised || (object.read && synchronises));
        let own = context.elements.iter().any(|element| element.global == global);
        // An explicit shader's host lays out its bindings by the source.
        if !module[global].is_interface() {
            module[global].flags.set(GlobalFlags::READ_ONLY, !written);
        }
        module[global].flags.set(GlobalFlags::COHERENT, written && exchanged && !own);
        let params = context.kernel.params.iter_mut();
        params
            .filter(|param| param.binding == Some(at.binding))
            .for_each(|param| param.writable = written);
    }
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    if module.entries.len() != 1 {
        return Err(Error::bug("memory is lowered for one entry at a time"));
    }
    if module.pointer_bits < 64 {
        module.bodies_mut().for_each(super::narrow::access_as_integers);
    }
    let mut exposed = context.writers.globals.clone();
    exposed.retain(|&global| !module[global].flags.contains(GlobalFlags::READ_ONLY));
    let mut points = PointsTo::new(module, &exposed);
    let snapshot = Snapshot::new(module, context, &mut points);
    describe_buffers(module, context, &points);
    let layout = Layout::new(module, context, &points)?;
    context.recorder.pieces = snapshot.pieces(module, context, &points, &layout);
    let (places, loops, resources) = Default::default();
    let mut lowering = Lowering { context, points, layout, snapshot, places, loops, resources };
    module.edit_bodies(|module, func, body| {
        let signature = &mut module[func].signature;
        signature.params.iter_mut().chain(&mut signature.results).for_each(|ty| *ty = integer(*ty));
        lowering.function(module, func, body)
    })?;
    context.define_print(module);
    module.properties |= Properties::LOGICAL;
    Ok(())
}
