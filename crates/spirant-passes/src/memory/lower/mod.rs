//! Vulkan's logical addressing: a pointer is an element of one variable, and never a value.
//!
//! Needs one entry, scalar accesses and direct calls. Every pointer becomes a 64-bit integer, every
//! access becomes accesses to words, and reports become notes for `record-panics`. Establishes
//! [`Properties::LOGICAL`].

mod accesses;
mod frames;

use rustc_hash::FxHashMap;
use smallvec::smallvec;
use spirant_ir::{
    BinaryOp, Block, Body, Builder, CastOp, Error, Flags, Func, GlobalFlags, IntCond, Module, Op,
    Properties, Replacements, Result, Rewrite, Space, Symbol, Table, Type, Value, rewrite,
    try_rewrite,
};
use spirv::MemorySemantics;

use self::accesses::{Operand, check_width};
use self::frames::Frame;
use super::access::{Place, from_bits, to_bits};
use super::bulk::Bulk;
use super::layout::{Home, Kind, Layout};
use super::points_to::{PointsTo, Source, Targets};
use super::snapshot::{Snapshot, make_stores_atomic};
use crate::common::instructions;
use crate::{Context, Pass};

/// See the module.
pub const LOWER_MEMORY: Pass = Pass { name: "lower-memory", run };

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

fn integer(ty: Type) -> Type {
    if ty.is_ptr() { Type::I64 } else { ty }
}

/// Within an object there is no carry, so the number stays as it is.
fn move_within(b: &mut Builder<'_>, address: Value, bytes: Value) -> Value {
    let (offset, bytes) = (b.resize(Type::I32, address), b.resize(Type::I32, bytes));
    let offset = b.add(offset, bytes);
    let (number, offset) =
        (b.binary_imm(BinaryOp::And, address, !0 << 32), b.resize(Type::I64, offset));
    b.emit_with(Op::Binary(BinaryOp::Or), Type::I64, &[number, offset], Flags::DISJOINT)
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
            // Rust makes a pointer of an integer by adding it to null.
            Op::PtrAdd if self.layout.tags.is_some() && operands[0].targets == Targets::Nothing => {
                let start = self.pack(b, args[0]);
                let sum = b.add(start, args[1]);
                self.layout.tags.as_ref().map_or(sum, |tags| tags.emit_unpack(b, sum))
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
                Op::Const(bits) => self.layout.tags.as_ref().map_or(bits, |tags| tags.unpack(bits)),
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
        let opened = self.open_frame(func, body);
        let frame = opened.as_ref().map(|opened| opened.0);
        try_rewrite(body, |b, value| {
            self.instruction(module, b, (func, value), operands[value], frame)
        })?;
        if !std::mem::take(&mut self.resources).is_empty() {
            rewrite(body, |b, value| match b.body[value].op {
                Op::Pointee(_) => Rewrite::Replace(b.body[value].args[0]),
                _ => Rewrite::Keep,
            });
        }
        if let Some((frame, prologue)) = opened {
            frame.finish(body, prologue);
        }
        if module.entries[0].func == func {
            prepend(body, |b| self.layout.start.emit(b, self.context.stack));
        }
        Ok(())
    }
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
    make_stores_atomic(module, &context.recorder.pieces);
    context.define_print(module);
    module.properties |= Properties::LOGICAL;
    Ok(())
}
