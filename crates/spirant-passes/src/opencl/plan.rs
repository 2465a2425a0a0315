//! What a declaration resolves to: the types that it must have, and the code for a call of it.

use std::ops::{Deref, DerefMut};

use smallvec::{SmallVec, smallvec};
use spirant_ir::{
    Access, Args, Builder, CastOp, Compound, Error, Flags, Func, IntCond, Module, Note, Op,
    Operand, Result, Space, Target, Type, TypeKind, Value,
};
use spirv::{Decoration, FunctionParameterAttribute as Attribute};

use super::mangling::Params;

/// Why a declaration has no plan.
#[derive(Clone, Copy)]
pub(super) enum Miss {
    /// It is no built-in, or not of the family that was asked.
    Foreign,
    /// Its name is reserved for built-ins, but is not one.
    Unknown,
    /// It names an instruction that only a compiler can place.
    NotCallable,
    /// Its types fit no form of the built-in.
    Types,
}

pub(super) type Found<T = Plan> = Result<T, Miss>;

impl Miss {
    /// The reason, for a name that only a built-in may have.
    pub fn reserved(self) -> Self {
        if let Self::Foreign = self { Self::Unknown } else { self }
    }
}

/// The outcome of the first family that knows a name.
pub(super) fn first(outcomes: impl IntoIterator<Item = Found>) -> Found {
    let is_known = |found: &Found| !matches!(found, Err(Miss::Foreign));
    outcomes.into_iter().find(is_known).unwrap_or(Err(Miss::Foreign))
}

pub(super) fn ensure(fits: bool) -> Found<()> {
    if fits { Ok(()) } else { Err(Miss::Types) }
}

/// The type, if it is a scalar or vector of OpenCL's floats.
pub(super) fn floats(ty: Type) -> Found<Type> {
    ensure(ty.is_float() && ty.bits() <= 64).map(|()| ty)
}

/// The type, if it is a scalar or vector of OpenCL's integers.
pub(super) fn ints(ty: Type) -> Found<Type> {
    ensure(ty.is_int() && matches!(ty.bits(), 8 | 16 | 32 | 64)).map(|()| ty)
}

pub(super) fn numbers(ty: Type) -> Found<Type> {
    ints(ty).or(floats(ty))
}

/// The integers with the lanes and width of a number type.
pub(super) fn bits_of(ty: Type) -> Type {
    Type::int(ty.bits()).with_lanes(ty.lanes())
}

/// One operand or result: what the declaration must have there, and what is done with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Is(Type),
    /// This type, or its element, which is then put in every lane.
    Splat(Type),
    /// An integer of any width; the instruction has this one.
    Int(Type),
    /// This many integers; the instruction has Booleans. True is 1.
    Truth(u32),
    /// The same, but true is -1 in a vector.
    Mask(u32),
    /// A pointer, which the instruction sees as pointing to this type unless that is void.
    Pointer(Type),
    /// The same, and not to constant memory.
    Out(Type),
    /// The same, cast to the generic space.
    Generic(Type),
    /// This handle, or the pointer or `i32` that stands for it in older IR.
    Handle(Type),
    /// An integer constant, which becomes an `i32`.
    Literal,
    /// No argument: the instruction gets this constant.
    Word(u32),
    /// An argument that the instruction does not get.
    Unused,
    Any,
}

impl Slot {
    pub const VOID: Self = Self::Is(Type::VOID);
    pub const I32: Self = Self::Is(Type::I32);

    fn fits(self, ty: Type) -> bool {
        let space = match ty.kind() {
            TypeKind::Ptr(space) if !ty.is_vector() => Some(space),
            _ => None,
        };
        match self {
            Self::Is(wanted) => ty == wanted,
            Self::Splat(wanted) => ty == wanted || ty == wanted.element(),
            Self::Int(_) | Self::Literal => ty.is_int() && !ty.is_vector(),
            Self::Truth(lanes) | Self::Mask(lanes) => ty.is_int() && ty.lanes() == lanes,
            Self::Pointer(_) => space.is_some(),
            Self::Out(_) | Self::Generic(_) => space.is_some_and(|s| s != Space::UNIFORM_CONSTANT),
            Self::Handle(wanted) => ty == wanted || ty == Type::I32 || space.is_some(),
            Self::Word(_) | Self::Unused | Self::Any => true,
        }
    }
}

/// A declared function, as the families of built-ins see it.
pub(super) struct Declaration<'a> {
    pub module: &'a mut Module,
    pub target: &'a Target,
    pub params: SmallVec<[Type; 8]>,
    pub results: SmallVec<[Type; 8]>,
    /// The parameters according to the mangled name.
    pub source: Params<'a>,
    func: Func,
}

impl<'a> Declaration<'a> {
    pub fn new(module: &'a mut Module, target: &'a Target, func: Func, source: Params<'a>) -> Self {
        let signature = &module[func].signature;
        let (params, results) = (signature.params[..].into(), signature.results[..].into());
        Self { module, target, params, results, source, func }
    }

    /// A parameter's type, or void if there are not so many.
    pub fn param(&self, n: usize) -> Type {
        self.params.get(n).copied().unwrap_or_default()
    }

    pub fn result(&self) -> Type {
        match self.results[..] {
            [] => Type::VOID,
            [ty] => ty,
            _ => Type::TUPLE,
        }
    }

    pub fn size(&self) -> Slot {
        Slot::Int(self.module.size_type())
    }

    /// Whether a parameter, or what it points to, is a signed integer.
    pub fn is_signed(&self, n: usize) -> Found<bool> {
        self.source.get(n).map(|param| param.is_signed).ok_or(Miss::Types)
    }

    /// The number or vector that a parameter points to, if the name tells.
    pub fn pointee(&self, n: usize) -> Option<Type> {
        self.source.get(n).filter(|param| param.is_pointer).and_then(|param| numbers(param.ty).ok())
    }

    /// The type that an instruction declares.
    pub fn declare(&mut self, op: spirv::Op, operands: &[Operand]) -> Type {
        self.module.define_unnamed(Compound::Spirv(Note { op, operands: operands.to_vec() }))
    }

    /// The slot for a handle whose type has no operands.
    pub fn handle(&mut self, op: spirv::Op) -> Slot {
        Slot::Handle(self.declare(op, &[]))
    }

    /// Whether the target is OpenCL and may use the extension.
    pub fn has_extension(&self, name: &str) -> bool {
        self.target.is_physical() && self.target.extensions.contains(name)
    }

    /// The values in memory behind a parameter with this attribute.
    fn behind(&self, n: usize, attribute: Attribute) -> Option<SmallVec<[Type; 8]>> {
        let declared = &self.module[self.func].declared;
        let param = Operand::Param(n as u32);
        let note = Note::decorate(param, Decoration::FuncParamAttr, &[attribute as u32]);
        let Compound::Function(_, params) = self.module.compound(declared.ty)? else { return None };
        let &Compound::Pointer(_, pointee) = self.module.compound(*params.get(n)?)? else {
            return None;
        };
        let mut leaves = SmallVec::new();
        let is_flat = params.len() == self.module[self.func].signature.params.len();
        (is_flat && declared.notes.contains(&note) && self.module.flatten(pointee, 16, &mut leaves))
            .then_some(leaves)
    }

    /// Resolves as if what C++ passes and returns through memory were passed as values.
    pub fn by_value(&mut self, resolve: impl FnOnce(&mut Self) -> Found) -> Found {
        let mut loads = Vec::new();
        for n in (0..self.params.len()).filter(|&n| self.params[n].is_ptr()) {
            if let Some(leaves) = self.behind(n, Attribute::ByVal) {
                ensure(leaves.len() == 1)?;
                loads.push((n, leaves[0]));
            }
        }
        loads.iter().for_each(|&(n, ty)| self.params[n] = ty);
        let stored = self.behind(0, Attribute::Sret).filter(|_| self.results.is_empty());
        if let Some(leaves) = &stored {
            ensure(leaves.iter().all(|&leaf| leaf == leaves[0]))?;
            self.params.remove(0);
            self.results = leaves.clone();
        }
        let stored = stored.map(|_| self.result());
        resolve(self).map(|plan| Plan { loads, stored, ..plan })
    }
}

type Emit = dyn Fn(&mut Call<'_, '_>, &[Value]) -> Result<Args>;

/// How to lower the calls of one declaration.
pub(super) struct Plan {
    pub result: Slot,
    pub operands: SmallVec<[Slot; 8]>,
    emit: Box<Emit>,
    /// The arguments that point to their values, which have these types.
    loads: Vec<(usize, Type)>,
    /// The type of the result, if that goes where the first argument points.
    stored: Option<Type>,
}

impl Plan {
    /// A plan that may refuse a call, and may have any number of results.
    pub fn general(
        result: Slot,
        operands: &[Slot],
        emit: impl Fn(&mut Call<'_, '_>, &[Value]) -> Result<Args> + 'static,
    ) -> Found {
        let emit = Box::new(emit);
        Ok(Self { result, operands: operands.into(), emit, loads: Vec::new(), stored: None })
    }

    pub fn new(
        result: Slot,
        operands: &[Slot],
        emit: impl Fn(&mut Call<'_, '_>, &[Value]) -> Value + 'static,
    ) -> Found {
        Self::general(result, operands, move |c, args| Ok(smallvec![emit(c, args)]))
    }

    /// One operation of the IR.
    pub fn plain(op: Op, result: Slot, operands: &[Slot]) -> Found {
        Self::new(result, operands, move |c, args| c.finish(op, args))
    }

    /// One SPIR-V instruction.
    pub fn core(op: spirv::Op, result: Slot, operands: &[Slot]) -> Found {
        Self::plain(Op::Spirv(op), result, operands)
    }

    /// The slot of each argument.
    pub fn arguments(&self) -> impl Iterator<Item = Slot> {
        let slots = self.operands.iter().copied().filter(|slot| !matches!(slot, Slot::Word(_)));
        self.stored.map(|_| Slot::Unused).into_iter().chain(slots)
    }

    pub fn fits(&self, d: &Declaration<'_>) -> bool {
        let slots = || self.arguments().skip(self.stored.is_some().into());
        self.result.fits(d.result())
            && slots().count() == d.params.len()
            && slots().zip(&d.params).all(|(slot, &ty)| slot.fits(ty))
    }

    /// Emits the code for a call, and gives its results.
    pub fn apply(&self, module: &mut Module, b: &mut Builder<'_>, call: Value) -> Result<Args> {
        let mut args = std::mem::take(&mut b.body[call].args);
        for &(n, ty) in &self.loads {
            args[n] = b.load(ty, args[n], Access::aligned(1));
        }
        let wanted = self.stored.unwrap_or(b.ty(call));
        let ty = match self.result {
            Slot::Int(ty) => ty,
            Slot::Truth(lanes) | Slot::Mask(lanes) => Type::BOOL.with_lanes(lanes),
            _ => wanted,
        };
        let mut c = Call { flags: b.body[call].flags, b, module, ty };
        let mut rest = args.iter().copied().skip(self.stored.is_some().into());
        let mut operands = SmallVec::<[Value; 12]>::new();
        for &slot in &self.operands {
            if let Slot::Word(word) = slot {
                operands.push(c.word(word));
            } else if let Some(arg) = rest.next().filter(|_| slot != Slot::Unused) {
                operands.push(c.adapt(slot, arg)?);
            }
        }
        operands.extend(rest);
        let mut results = (self.emit)(&mut c, &operands)?;
        match self.result {
            Slot::Mask(2..) => results[0] = c.resize_signed(wanted, results[0]),
            Slot::Int(_) | Slot::Truth(_) | Slot::Mask(_) => {
                results[0] = c.resize(wanted, results[0]);
            }
            _ => {}
        }
        if self.stored.is_some_and(|ty| ty != Type::VOID) {
            let stride = c.module.natural_layout(c.b.ty(results[0])).map_or(0, |(size, _)| size);
            for (n, &result) in (0..).zip(&results) {
                let at = c.offset(args[0], n * stride);
                c.store(at, result, Access::aligned(1));
            }
        }
        Ok(results)
    }
}

/// A builder at the place of a call.
pub(super) struct Call<'a, 'b> {
    b: &'a mut Builder<'b>,
    pub module: &'a mut Module,
    /// The type that the plan is to give.
    pub ty: Type,
    flags: Flags,
}

impl<'b> Deref for Call<'_, 'b> {
    type Target = Builder<'b>;
    fn deref(&self) -> &Builder<'b> {
        self.b
    }
}

impl DerefMut for Call<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.b
    }
}

impl Call<'_, '_> {
    fn adapt(&mut self, slot: Slot, arg: Value) -> Result<Value> {
        let (ty, constant) = (self.b.ty(arg), self.body.as_const(arg));
        Ok(match (slot, constant) {
            (Slot::Splat(wanted), _) if wanted != ty => self.splat(wanted, arg),
            (Slot::Int(wanted), Some(bits)) => self.constant(wanted, bits),
            (Slot::Int(wanted), None) => self.resize(wanted, arg),
            (Slot::Truth(_), _) if ty.bits() > 1 => {
                let zero = self.filled(ty, 0);
                self.icmp(IntCond::Ne, arg, zero)
            }
            (Slot::Pointer(pointee) | Slot::Out(pointee), _) => self.pointee(pointee, arg),
            (Slot::Generic(pointee), _) => {
                let generic = self.cast(CastOp::SpaceCast, Type::ptr(Space::GENERIC), arg);
                self.pointee(pointee, generic)
            }
            (Slot::Literal, Some(bits)) => self.word(bits as u32),
            (Slot::Literal, None) => return Err(not_constant()),
            _ => arg,
        })
    }

    /// Appends the operation that gives the result, with the call's flags.
    pub fn finish(&mut self, op: Op, args: &[Value]) -> Value {
        let flags = if self.ty.is_float() { self.flags } else { Flags::empty() };
        self.b.emit_with(op, self.ty, args, flags)
    }

    pub fn spirv(&mut self, op: spirv::Op, ty: Type, args: &[Value]) -> Value {
        self.emit(Op::Spirv(op), ty, args)
    }

    pub fn decorate(&mut self, target: Value, decoration: Decoration, operand: Option<u32>) {
        let words = [decoration as u32].into_iter().chain(operand).map(|word| self.b.word(word));
        let args: Args = [target].into_iter().chain(words).collect();
        self.spirv(spirv::Op::Decorate, Type::VOID, &args);
    }

    pub fn splat(&mut self, ty: Type, lane: Value) -> Value {
        let lanes: SmallVec<[Value; 16]> = smallvec![lane; ty.lanes() as usize];
        self.vector(&lanes)
    }

    /// The constant with these bits in every lane.
    pub fn filled(&mut self, ty: Type, bits: u64) -> Value {
        let lane = self.constant(ty.element(), bits);
        self.splat(ty, lane)
    }

    pub fn pointee(&mut self, pointee: Type, pointer: Value) -> Value {
        let ty = self.b.ty(pointer);
        if pointee == Type::VOID {
            pointer
        } else {
            self.emit(Op::Pointee(pointee), ty, &[pointer])
        }
    }

    pub fn offset(&mut self, pointer: Value, bytes: u64) -> Value {
        let offset = self.b.constant(self.module.size_type(), bytes);
        if bytes == 0 { pointer } else { self.ptr_add(pointer, offset) }
    }

    /// The pointer that another is a cast of.
    pub fn uncast(&self, pointer: Value) -> Value {
        let source = |&value: &Value| match self.body[value].op {
            Op::Cast(CastOp::SpaceCast) | Op::Pointee(_) => Some(self.body[value].args[0]),
            _ => None,
        };
        std::iter::successors(Some(pointer), source).take(8).last().unwrap_or(pointer)
    }
}

pub(super) fn not_constant() -> Error {
    Error::invalid("an argument of this built-in function must be a constant")
}
