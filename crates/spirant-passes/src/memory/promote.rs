//! Private memory is slow on a device, and an object in memory hides the pointers that it holds.
//!
//! An alloca that is accessed only at constant offsets becomes SSA values, cut wherever an access
//! starts or ends. Being passed to a report does not stop that: the report takes the values, and
//! gets a writer that builds the object again on the host. Needs scalar loads and stores.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Access, Args, BinaryOp, Block, Body, Builder, CastOp, Flags, Func, Function, Inst, Module, Op,
    Result, Rewrite, Table, Type, Value, rewrite,
};

use super::access::{from_bits, splat, to_bits};
use crate::common::instructions;
use crate::common::ssa;
use crate::debug::Tenant;
use crate::optimize::simplify_body;
use crate::{Context, Pass};

/// See the module.
pub const PROMOTE_ALLOCAS: Pass = Pass { name: "promote-allocas", run };

/// Each round can free the objects whose addresses the last round's objects held.
const MAX_ROUNDS: usize = 8;
/// A longer copy stays a loop, unless the object is taken apart anyway.
const SHORT_COPY: u64 = 128;
const LONGEST_COPY: u64 = 2048;
const ANY: Access = Access::aligned(1);

/// A run of bytes that no access starts or ends inside.
struct Slice {
    start: u64,
    end: u64,
    /// Stands for its storage, and has the type of its contents.
    variable: Value,
    stored: bool,
}

struct Object {
    size: u64,
    access: Access,
    blocked: bool,
    longest_copy: u64,
    /// The offset, length and type of each access, and whether it writes.
    accesses: Vec<(u64, u64, Type, bool)>,
    slices: Vec<Slice>,
    tenants: smallvec::SmallVec<[Tenant; 1]>,
}

impl Object {
    fn cut(&mut self, body: &mut Body) {
        let ends = self.accesses.iter().flat_map(|&(start, len, ..)| [start, start + len]);
        let mut cuts: Vec<u64> = ends.collect();
        cuts.sort_unstable();
        cuts.dedup();
        let mut found = vec![(false, false, None::<Type>); cuts.len()];
        for &(start, len, ty, writes) in &self.accesses {
            let first = cuts.partition_point(|&cut| cut < start);
            for n in (first..).take_while(|&n| cuts[n] < start + len) {
                let (used, stored, kind) = &mut found[n];
                (*used, *stored) = (true, *stored | writes);
                // A pointer or float stays one, so that it need not pass through an integer.
                if (cuts[n], cuts[n + 1]) == (start, start + len) && (ty.is_ptr() || ty.is_float())
                {
                    *kind = kind.filter(|kind| kind.is_ptr()).or(Some(ty));
                }
            }
        }
        for (ends, (_, stored, kind)) in cuts.windows(2).zip(found).filter(|(_, found)| found.0) {
            let ty = kind.unwrap_or_else(|| Type::int((ends[1] - ends[0]) as u32 * 8));
            let variable = body.values.push(Inst::new(Op::Param, ty, &[]));
            self.slices.push(Slice { start: ends[0], end: ends[1], variable, stored });
        }
    }

    fn slices(&self, start: u64, len: u64) -> &[Slice] {
        let first = self.slices.partition_point(|slice| slice.start < start);
        let count = self.slices[first..].partition_point(|slice| slice.start < start + len);
        &self.slices[first..first + count]
    }
}

/// The pieces in which `len` bytes are copied: an offset and a length each.
fn chunks(len: u64, access: Access) -> impl Iterator<Item = (u64, u64)> {
    let grain = access.align().clamp(4, 8);
    (0..len).step_by(grain as usize).map(move |at| (at, grain.min(len - at)))
}

/// The length of a copy or fill, and the alignment that decides its pieces.
fn bulk_shape(body: &Body, inst: &Inst) -> Option<(u64, Access)> {
    let access = match inst.op {
        Op::Copy { to, from, .. } => to.min(from),
        Op::Fill(access) => access,
        _ => return None,
    };
    Some((body.as_const(inst.args[2]).filter(|&len| len <= LONGEST_COPY)?, access))
}

struct Promoter {
    objects: Vec<Object>,
    /// The object and offset of each pointer into one.
    pointers: Table<Value, Option<(u32, u64)>>,
    pointer_bits: u32,
}

impl Promoter {
    fn analyse(body: &Body, pointer_bits: u32) -> Self {
        let mut this = Self { objects: Vec::new(), pointers: Table::default(), pointer_bits };
        for value in instructions(body) {
            let inst = &body[value];
            if let (Op::Alloca { size, access }, true) = (inst.op, inst.args.is_empty()) {
                this.pointers[value] = Some((this.objects.len() as u32, 0));
                let (accesses, slices) = (Vec::new(), Vec::new());
                this.objects.push(Object {
                    size,
                    access,
                    blocked: false,
                    longest_copy: 0,
                    accesses,
                    slices,
                    tenants: Default::default(),
                });
            }
            for (position, &arg) in inst.args.iter().enumerate() {
                if let Some((object, offset)) = this.pointers[arg]
                    && this.note_use(body, value, position, object, offset).is_none()
                {
                    this.objects[object as usize].blocked = true;
                }
            }
        }
        for arg in reverse_postorder(body).into_iter().flat_map(|block| body[block].term.uses()) {
            if let Some((object, _)) = this.pointers[arg] {
                this.objects[object as usize].blocked = true;
            }
        }
        for object in &mut this.objects {
            let taken_apart =
                object.accesses.iter().filter(|access| access.2 != Type::VOID).count();
            object.blocked |= object.longest_copy > SHORT_COPY.max(taken_apart as u64 * 16);
        }
        this
    }

    /// Notes one use of a pointer into an object; none if the object must stay in memory.
    fn note_use(
        &mut self,
        body: &Body,
        user: Value,
        position: usize,
        index: u32,
        offset: u64,
    ) -> Option<()> {
        let (inst, object) = (&body[user], &mut self.objects[index as usize]);
        let inside = |len: u64| offset.checked_add(len).filter(|&end| end <= object.size);
        match (inst.op, position) {
            _ if inst.flags.contains(Flags::VOLATILE) => return None,
            (Op::PtrAdd, 0) => {
                let offset = offset.wrapping_add_signed(body.as_signed(inst.args[1])?);
                self.pointers[user] = Some((index, offset));
            }
            (Op::Cast(CastOp::SpaceCast), _) => self.pointers[user] = Some((index, offset)),
            (Op::Load(_) | Op::Store(_), 0) => {
                let ty = inst.args.get(1).map_or(inst.ty, |&stored| body.ty(stored));
                let len = u64::from(ty.store_size(self.pointer_bits));
                let plain = !ty.is_vector() && (ty.is_ptr() || ty.bits() > 0);
                inside(len).filter(|_| plain && len * 8 <= Type::MAX_BITS.into())?;
                object.accesses.push((offset, len, ty, inst.args.len() == 2));
            }
            (Op::Copy { .. } | Op::Fill(_), _) => {
                let (len, access) = bulk_shape(body, inst)?;
                inside(len)?;
                object.longest_copy = object.longest_copy.max(len);
                let pieces = chunks(len, access)
                    .map(|(at, len)| (offset + at, len, Type::VOID, position == 0));
                object.accesses.extend(pieces);
            }
            (Op::Report { .. }, _) => {}
            (Op::Watch { .. }, _) => Tenant::add(&mut object.tenants, inst, offset),
            _ => return None,
        }
        Some(())
    }

    fn promoted(&self, pointer: Value) -> Option<(&Object, u64)> {
        let (object, offset) = self.pointers[pointer]?;
        Some((&self.objects[object as usize], offset)).filter(|(object, _)| !object.blocked)
    }

    fn convert(&self, b: &mut Builder<'_>, value: Value, ty: Type) -> Value {
        if b.ty(value) == ty || (b.ty(value).is_ptr() && ty.is_ptr()) {
            return b.cast(CastOp::SpaceCast, ty, value);
        }
        let bits = to_bits(b, value, self.pointer_bits);
        from_bits(b, bits, ty, self.pointer_bits)
    }

    fn load(&self, b: &mut Builder<'_>, object: &Object, offset: u64, ty: Type) -> Value {
        let len = ty.store_size(self.pointer_bits);
        let mut whole = None;
        for slice in object.slices(offset, len.into()) {
            let part = b.load(b.ty(slice.variable), slice.variable, ANY);
            if slice.end - slice.start == u64::from(len) {
                return self.convert(b, part, ty);
            }
            let part = to_bits(b, part, self.pointer_bits);
            let part = b.resize(Type::int(len * 8), part);
            let part = b.binary_imm(BinaryOp::Shl, part, (slice.start - offset) * 8);
            whole = Some(whole.map_or(part, |whole| b.or(whole, part)));
        }
        from_bits(b, whole.expect("every access has a slice"), ty, self.pointer_bits)
    }

    fn store(&self, b: &mut Builder<'_>, object: &Object, offset: u64, value: Value) {
        let len = u64::from(b.ty(value).store_size(self.pointer_bits));
        for slice in object.slices(offset, len) {
            let mut part = value;
            if slice.end - slice.start < len {
                part = to_bits(b, value, self.pointer_bits);
                part = b.binary_imm(BinaryOp::LShr, part, (slice.start - offset) * 8);
            }
            let part = self.convert(b, part, b.ty(slice.variable));
            b.store(slice.variable, part, ANY);
            object.tenants.iter().for_each(|tenant| tenant.show(b, slice.start, part));
        }
    }

    fn at(&self, b: &mut Builder<'_>, pointer: Value, offset: u64) -> Value {
        let offset = b.constant(Type::int(self.pointer_bits), offset);
        b.ptr_add(pointer, offset)
    }

    /// The type in which to move a piece of a copy: that of a slice which it is exactly.
    fn piece_type(&self, pointers: &[Value], at: u64, len: u64, body: &Body) -> Type {
        let exact = pointers.iter().filter_map(|&pointer| {
            let (object, offset) = self.promoted(pointer)?;
            let [slice] = object.slices(offset + at, len) else { return None };
            Some(body.ty(slice.variable))
        });
        exact.into_iter().find(|ty| !ty.is_int()).unwrap_or(Type::int(len as u32 * 8))
    }

    fn bulk(&self, b: &mut Builder<'_>, inst: &Inst) {
        let (len, access) = bulk_shape(b.body, inst).expect("a promoted object's copy is short");
        let (target, source) = (inst.args[0], inst.args[1]);
        // All is read before any is written, since the two may overlap.
        let mut pieces = Vec::new();
        for (at, len) in chunks(len, access) {
            let ty = self.piece_type(&[target, source], at, len, b.body);
            pieces.push(match (inst.op, self.promoted(source)) {
                (Op::Copy { .. }, Some((object, offset))) => self.load(b, object, offset + at, ty),
                (Op::Copy { from, .. }, None) => {
                    let pointer = self.at(b, source, at);
                    b.load(ty, pointer, from.at(at))
                }
                _ => splat(b, source, len as u32),
            });
        }
        let to = if let Op::Copy { to, .. } = inst.op { to } else { access };
        for ((at, _), piece) in chunks(len, access).zip(pieces) {
            match self.promoted(target) {
                Some((object, offset)) => self.store(b, object, offset + at, piece),
                None => {
                    let pointer = self.at(b, target, at);
                    b.store(pointer, piece, to.at(at));
                }
            }
        }
    }

    /// A writer that builds the promoted objects among `args` and calls `writer`, and its arguments.
    fn rebuilder(
        &self,
        b: &mut Builder<'_>,
        module: &Module,
        writer: Func,
        args: &[Value],
    ) -> (Function, Args) {
        let mut function = Function::new("rebuild", &[], &[]);
        let mut host = Builder::new(function.body.as_mut().expect("a new function"), Block::ENTRY);
        let (mut passed, mut built) = (Args::new(), Vec::<(u32, Value)>::new());
        let mut pass = |host: &mut Builder<'_>, b: &Builder<'_>, value: Value| {
            passed.push(value);
            function.signature.params.push(b.ty(value));
            host.body.add_param(Block::ENTRY, b.ty(value))
        };
        let mut inner = Args::new();
        for &arg in args {
            let (Some((object, offset)), Some((index, _))) =
                (self.promoted(arg), self.pointers[arg])
            else {
                inner.push(pass(&mut host, b, arg));
                continue;
            };
            let start =
                built.iter().find(|known| known.0 == index).map(|known| known.1).unwrap_or_else(
                    || {
                        let start = host.emit(
                            Op::Alloca { size: object.size, access: object.access },
                            Type::PTR,
                            &[],
                        );
                        for slice in object.slices.iter().filter(|slice| slice.stored) {
                            let value = b.load(b.ty(slice.variable), slice.variable, ANY);
                            let (value, at) =
                                (pass(&mut host, b, value), self.at(&mut host, start, slice.start));
                            host.store(at, value, object.access.at(slice.start));
                        }
                        built.push((index, start));
                        start
                    },
                );
            let pointer = self.at(&mut host, start, offset);
            inner.push(host.cast(CastOp::SpaceCast, b.ty(arg), pointer));
        }
        host.call(writer, &module[writer].signature.results, &inner);
        host.ret(&[]);
        (function, passed)
    }

    fn apply(&self, module: &mut Module, context: &mut Context, body: &mut Body) {
        rewrite(body, |b, value| {
            if self.promoted(value).is_some() {
                return Rewrite::Remove;
            }
            if b.body[value].args.iter().all(|&arg| self.promoted(arg).is_none()) {
                return Rewrite::Keep;
            }
            let inst = b.body[value].clone();
            match (inst.op, self.promoted(inst.args[0])) {
                (Op::Load(_), Some((object, offset))) => {
                    return Rewrite::Replace(self.load(b, object, offset, inst.ty));
                }
                (Op::Store(_), Some((object, offset))) => {
                    self.store(b, object, offset, inst.args[1])
                }
                (Op::Report { writer, panic }, _) => {
                    let (function, args) = self.rebuilder(b, module, writer, &inst.args);
                    let writer = context.writers.add(module, function);
                    b.emit(Op::Report { writer, panic }, Type::VOID, &args);
                }
                (Op::Watch { .. }, _) => {}
                _ => self.bulk(b, &inst),
            }
            Rewrite::Remove
        });
    }
}

/// Promotes what can be promoted now, and says whether there was any.
fn round(module: &mut Module, context: &mut Context, body: &mut Body) -> bool {
    let entry = &body[Block::ENTRY].insts;
    if !entry.iter().any(|&value| matches!(body[value].op, Op::Alloca { .. })) {
        return false;
    }
    let mut promoter = Promoter::analyse(body, module.pointer_bits);
    if promoter.objects.iter().all(|object| object.blocked) {
        return false;
    }
    let mut variables = Vec::new();
    for object in promoter.objects.iter_mut().filter(|object| !object.blocked) {
        object.cut(body);
        variables.extend(object.slices.iter().map(|slice| slice.variable));
    }
    promoter.apply(module, context, body);
    ssa::construct(body, &variables);
    true
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    module.edit_bodies(|module, _, body| {
        // Most need no help, and then there is less to simplify.
        round(module, context, body);
        simplify_body(module, body);
        for _ in 0..MAX_ROUNDS {
            if !round(module, context, body) {
                break;
            }
            simplify_body(module, body);
        }
        Ok(())
    })
}
