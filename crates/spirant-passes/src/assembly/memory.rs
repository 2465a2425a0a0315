//! Variables, pointers and atomics. They become ordinary memory, whatever their storage class.

use smallvec::smallvec;
use spirant_grammar::Kind;
use spirant_ir::limits::VARIABLE_BYTES;
use spirant_ir::{
    Access, Args, AtomicOp, BinaryOp, CastOp, Error, Flags, GlobalData, Inst, IntCond, Op as Ir,
    Order, Result, Scope, Space, Type, Value,
};
use spirv::{BuiltIn, Decoration, MemoryAccess, MemorySemantics, Op, StorageClass};

use super::emit::{Emitter, Operation};
use super::infer::steps_first;
use super::parse::{Arg, Id, Statement};
use crate::shader;
use crate::signatures::types::{Layout, Node, Ty};

/// The words in a built-in that any kernel may read.
fn builtin_words(builtin: BuiltIn) -> Option<u32> {
    use BuiltIn::*;
    Some(match builtin {
        LocalInvocationIndex | SubgroupSize | NumSubgroups | SubgroupId => 1,
        SubgroupLocalInvocationId | DeviceIndex => 1,
        NumWorkgroups | WorkgroupSize | WorkgroupId | LocalInvocationId | GlobalInvocationId => 3,
        SubgroupEqMask | SubgroupGeMask | SubgroupGtMask | SubgroupLeMask | SubgroupLtMask => 4,
        _ => return None,
    })
}

fn atomic_operation(op: Op) -> Option<AtomicOp> {
    use AtomicOp::*;
    Some(match op {
        Op::AtomicLoad => Load,
        Op::AtomicStore => Store,
        Op::AtomicExchange => Exchange,
        Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak => CompareExchange,
        Op::AtomicIAdd | Op::AtomicIIncrement => Add,
        Op::AtomicISub | Op::AtomicIDecrement => Sub,
        Op::AtomicSMin => SMin,
        Op::AtomicUMin => UMin,
        Op::AtomicSMax => SMax,
        Op::AtomicUMax => UMax,
        Op::AtomicAnd => And,
        Op::AtomicOr => Or,
        Op::AtomicXor => Xor,
        Op::AtomicFAddEXT => FAdd,
        Op::AtomicFMinEXT => FMin,
        Op::AtomicFMaxEXT => FMax,
        _ => return None,
    })
}

/// The ordering for memory semantics; the strongest for those that are not constant.
fn order(op: AtomicOp, semantics: Option<u64>) -> Order {
    let asked = MemorySemantics::from_bits_truncate(semantics.unwrap_or(u64::MAX) as u32);
    let both = MemorySemantics::ACQUIRE_RELEASE | MemorySemantics::SEQUENTIALLY_CONSISTENT;
    let acquires = asked.intersects(both | MemorySemantics::ACQUIRE) && op != AtomicOp::Store;
    let releases = asked.intersects(both | MemorySemantics::RELEASE) && op != AtomicOp::Load;
    match (acquires, releases) {
        (true, true) => Order::AcqRel,
        (true, false) => Order::Acquire,
        (false, true) => Order::Release,
        (false, false) => Order::Relaxed,
    }
}

fn access_flags(statement: &Statement<'_>) -> Flags {
    let mask = |arg: &(Kind, Arg<'_>)| match arg {
        &(Kind::MemoryAccess, Arg::Word(mask)) => mask,
        _ => 0,
    };
    let all =
        MemoryAccess::from_bits_truncate(statement.args.iter().fold(0, |all, arg| all | mask(arg)));
    let is_volatile = MemoryAccess::VOLATILE
        | MemoryAccess::MAKE_POINTER_AVAILABLE
        | MemoryAccess::MAKE_POINTER_VISIBLE;
    let mut flags = Flags::empty();
    flags.set(Flags::VOLATILE, all.intersects(is_volatile));
    flags.set(Flags::NONTEMPORAL, all.contains(MemoryAccess::NONTEMPORAL));
    flags
}

impl Emitter<'_, '_> {
    pub fn alloca(&mut self, ty: Ty) -> Value {
        let Layout { size, align } = self.asm.types.layout(ty);
        let op = Ir::Alloca { size, access: Access::aligned(align) };
        let alloca = self.b.body.values.push(Inst::new(op, Type::PTR, &[]));
        self.shared.allocas.push(alloca);
        alloca
    }

    fn offset(&mut self, pointer: Value, bytes: u64) -> Value {
        let bytes = self.b.constant(self.module.size_type(), bytes);
        self.b.ptr_add(pointer, bytes)
    }

    /// Where a leaf is, its type there, and its alignment. A `bool` is a byte.
    fn cell(&mut self, address: Value, (ty, at): (Type, u64)) -> Result<(Value, Type, Access)> {
        if ty.bits() == 0 && !ty.is_ptr() {
            return Err(Error::unsupported("a value of an opaque type cannot be kept in memory"));
        }
        let held = if ty.bits() == 1 { Type::I8.with_lanes(ty.lanes()) } else { ty };
        let align = held.element().store_size(64).next_power_of_two();
        Ok((self.offset(address, at), held, Access::aligned(align.into())))
    }

    pub fn load(&mut self, ty: Ty, address: Value, flags: Flags) -> Result<Args> {
        let leaves = self.asm.types.leaves(ty).into_iter().map(|leaf| {
            let (at, held, access) = self.cell(address, leaf)?;
            let value = self.b.emit_with(Ir::Load(access), held, &[at], flags);
            Ok(self.b.cast(CastOp::Trunc, leaf.0, value))
        });
        leaves.collect()
    }

    pub fn store(&mut self, ty: Ty, address: Value, values: &[Value], flags: Flags) -> Result<()> {
        let leaves = self.asm.types.leaves(ty);
        if leaves.len() != values.len() {
            return Err(Error::invalid(
                "the result of OpSampledImage or OpImageTexelPointer cannot be stored",
            ));
        }
        for (leaf, &value) in leaves.into_iter().zip(values) {
            let (at, held, access) = self.cell(address, leaf)?;
            let value = if held == leaf.0 { value } else { self.b.cast(CastOp::ZExt, held, value) };
            self.b.emit_with(Ir::Store(access), Type::VOID, &[at, value], flags);
        }
        Ok(())
    }

    /// The type that a pointer leads to, which must be known.
    fn pointee(&self, pointer: Option<Ty>, statement: &Statement<'_>) -> Result<Ty> {
        let pointee = pointer.and_then(|ty| self.asm.types.pointee(ty));
        pointee
            .filter(|&ty| self.asm.types.is_complete(ty))
            .ok_or_else(|| super::infer::unknown(statement))
    }

    /// A private copy of a built-in.
    fn builtin(&mut self, statement: &Statement<'_>, ty: Ty) -> Result<Value> {
        let builtin = self.decoration(statement, Decoration::BuiltIn).and_then(BuiltIn::from_u32);
        let Some((builtin, count)) = builtin.and_then(|it| Some((it, builtin_words(it)?))) else {
            return Err(Error::unsupported(
                "an input in `asm!` must be a built-in of workgroups or subgroups",
            )
            .help("make it a parameter of the entry point"));
        };
        let wanted = self.asm.types.known(Type::I32.with_lanes(count));
        self.asm.expect(ty, wanted, format_args!("the built-in {builtin:?}"))?;
        let lanes: Args = (0..count as u8)
            .map(|n| self.b.emit(Ir::Builtin(builtin, n), Type::I32, &[]))
            .collect();
        let (copy, value) = (self.alloca(ty), self.b.vector(&lanes));
        self.store(ty, copy, &[value], Flags::empty()).map(|()| copy)
    }

    fn variable(&mut self, operation: &Operation<'_>) -> Result<Value> {
        let statement = operation.statement;
        let class = StorageClass::from_u32(statement.words(0)[0]);
        if let (Some(StorageClass::Input), Some(ty)) =
            (class, operation.result.and_then(|ty| self.asm.types.pointee(ty)))
        {
            return self.builtin(statement, ty);
        }
        let (ty, first) = (self.pointee(operation.result, statement)?, operation.operands.first());
        let Layout { size, align } = self.asm.types.layout(ty);
        let opaque = if let Node::Opaque(ty) = *self.asm.types.node(ty) { Some(ty) } else { None };
        let space = match (class, first) {
            _ if size > VARIABLE_BYTES || opaque == Some(Type::VOID) => {
                return Err(Error::unsupported(format!(
                    "a variable must have from 1 byte to {} GiB",
                    VARIABLE_BYTES >> 30
                )));
            }
            (Some(StorageClass::Function), _) if opaque.is_none() => {
                let local = self.alloca(ty);
                first
                    .into_iter()
                    .try_for_each(|first| self.store(ty, local, &first.0, Flags::empty()))?;
                return Ok(local);
            }
            (Some(StorageClass::Function | StorageClass::Private), None) => Space::PRIVATE,
            (Some(StorageClass::Workgroup), None) if opaque.is_none() => Space::WORKGROUP,
            _ => {
                return Err(Error::unsupported("this variable cannot be declared in `asm!`")
                    .help("use `Function`, or `Private` or `Workgroup` with no initializer"));
            }
        };
        let name = match statement.result {
            Some(Id::Local(name)) => name[1..].to_owned(),
            _ => format!("variable{}", self.flow.position),
        };
        let module = &mut *self.module;
        // Copies of a generic function may differ in the type.
        let key = (self.template, format!("{name} {size}"));
        let global = *self.shared.globals.entry(key).or_insert_with(|| match opaque {
            Some(ty) => shader::variable(module, &name, StorageClass::Private, ty, Vec::new()),
            None => module.globals.push(GlobalData::new(name, space, size, align)),
        });
        let address = self.b.body.global(global, space);
        Ok(self.b.cast(CastOp::SpaceCast, Type::PTR, address))
    }

    fn step(&mut self, pointer: Value, index: Value, element: Ty) -> Value {
        let index = self.b.resize_signed(self.module.size_type(), index);
        let bytes = self.b.binary_imm(BinaryOp::Mul, index, self.asm.types.layout(element).size);
        self.b.ptr_add(pointer, bytes)
    }

    fn chain(&mut self, operation: &Operation<'_>) -> Result<Value> {
        let (statement, values) = (operation.statement, operation.all()?);
        let base = Some(operation.operands[0].1);
        let (mut pointer, mut ty) = (values[0], self.pointee(base, statement)?);
        for (n, &index) in values.iter().enumerate().skip(1) {
            let (whole, literal) = (ty, self.asm.integer(&statement.args[n].1));
            let is_first_step = n == 1 && steps_first(statement.op);
            if !is_first_step {
                ty = self.asm.part(whole, literal)?.unwrap_or(whole);
            }
            pointer = match (self.asm.types.node(whole), literal) {
                (Node::Struct(_), Some(member)) if !is_first_step => {
                    self.offset(pointer, self.asm.types.parts(whole)[member as usize].1)
                }
                _ => self.step(pointer, index, ty),
            };
        }
        Ok(pointer)
    }

    /// Orders all memory round an atomic on a texel, which is itself relaxed.
    fn image_fence(&mut self, is_needed: bool) {
        use MemorySemantics as S;
        if is_needed {
            let all = S::ACQUIRE_RELEASE | S::IMAGE_MEMORY | S::UNIFORM_MEMORY;
            let args = [spirv::Scope::Device as u32, all.bits()].map(|word| self.b.word(word));
            self.trusted(Op::MemoryBarrier, Type::VOID, &args);
        }
    }

    fn atomic(&mut self, operation: &Operation<'_>, op: AtomicOp) -> Result<Args> {
        let (statement, ty) = (operation.statement, self.result_type(operation));
        let held = self.asm.types.value(self.pointee(Some(operation.operands[0].1), statement)?);
        if !held.is_some_and(|held| held.bits() > 1 && !held.is_vector()) {
            return Err(Error::invalid(format!("{statement} needs a pointer to one number")));
        }
        let (scope, semantics) =
            (self.value(&statement.args[1].1)?[0], self.value(&statement.args[2].1)?[0]);
        let order = order(op, self.b.body.as_const(semantics));
        if operation.operands[0].0.len() > 1 {
            self.image_fence(matches!(order, Order::Release | Order::AcqRel));
            let results = self.instruction(operation)?;
            self.image_fence(matches!(order, Order::Acquire | Order::AcqRel));
            return Ok(results);
        }
        let mut args = operation.all()?;
        match op {
            AtomicOp::Add | AtomicOp::Sub if args.len() == 1 => args.push(self.b.constant(ty, 1)),
            AtomicOp::CompareExchange => args.swap(1, 2),
            _ => {}
        }
        let scope =
            match self.b.body.as_const(scope).and_then(|it| spirv::Scope::from_u32(it as u32)) {
                Some(spirv::Scope::Workgroup | spirv::Scope::Subgroup) => Scope::Workgroup,
                _ => Scope::Device,
            };
        Ok(smallvec![self.b.emit(Ir::Atomic(op, order, scope), ty, &args)])
    }

    pub fn memory(&mut self, operation: &Operation<'_>) -> Result<Option<Args>> {
        use Op::*;
        let (statement, flags) = (operation.statement, access_flags(operation.statement));
        let pointee = || self.pointee(operation.operands.first().map(|it| it.1), statement);
        Ok(Some(match statement.op {
            Variable => smallvec![self.variable(operation)?],
            Load => self.load(pointee()?, operation.one(0)?, flags)?,
            Store | CopyMemory => {
                let ty = pointee()?;
                let values = match statement.op {
                    Store => operation.operands[1].0.clone(),
                    _ => self.load(ty, operation.one(1)?, flags)?,
                };
                self.store(ty, operation.one(0)?, &values, flags).map(|()| Args::new())?
            }
            AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain => {
                smallvec![self.chain(operation)?]
            }
            PtrEqual | PtrNotEqual => {
                let other =
                    self.b.cast(CastOp::SpaceCast, self.b.ty(operation.one(0)?), operation.one(1)?);
                let cond = if statement.op == PtrEqual { IntCond::Eq } else { IntCond::Ne };
                smallvec![self.b.icmp(cond, operation.one(0)?, other)]
            }
            // A texel has no address, so its atomics take the image, the coordinate and the sample.
            ImageTexelPointer => {
                let image = self.load(pointee()?, operation.one(0)?, flags)?;
                smallvec![image[0], operation.one(1)?, operation.one(2)?]
            }
            op => match atomic_operation(op) {
                Some(op) => self.atomic(operation, op)?,
                None => return Ok(None),
            },
        }))
    }
}
