//! Loads, stores, copies, atomics, fences and built-ins, under OpenCL's memory model.

use spirant_ir::{Access, AtomicOp, Error, Flags, Inst, Order, Result, Scope, Type, Value};
use spirv::{
    BuiltIn, Capability, Decoration, MemoryAccess, MemorySemantics as Semantics, Op, StorageClass,
};

use super::function::Writer;
use crate::binary::{Id, Words};

/// The longest fill that is written as a copy of a constant.
const LONGEST_FILL: u64 = 4096;
const SHARED: Semantics = Semantics::WORKGROUP_MEMORY.union(Semantics::CROSS_WORKGROUP_MEMORY);

/// The mask of a memory operand, and its alignment.
fn memory_operand(flags: Flags, access: Access) -> [u32; 2] {
    let mut mask = MemoryAccess::ALIGNED;
    mask.set(MemoryAccess::VOLATILE, flags.contains(Flags::VOLATILE));
    mask.set(MemoryAccess::NONTEMPORAL, flags.contains(Flags::NONTEMPORAL));
    [mask.bits(), access.align().min(1 << 31) as u32]
}

/// LLVM's orderings cover all memory, not only that of the access.
fn semantics(order: Order) -> u32 {
    let order = match order {
        Order::Relaxed => return 0,
        Order::Acquire => Semantics::ACQUIRE,
        Order::Release => Semantics::RELEASE,
        Order::AcqRel => Semantics::ACQUIRE_RELEASE,
        Order::SeqCst => Semantics::SEQUENTIALLY_CONSISTENT,
    };
    (order | SHARED).bits()
}

/// What is left of an ordering for an access that only reads.
fn for_reading(order: Order) -> Order {
    match order {
        Order::Release => Order::Relaxed,
        Order::AcqRel => Order::Acquire,
        order => order,
    }
}

fn for_writing(order: Order) -> Order {
    match order {
        Order::Acquire => Order::Relaxed,
        Order::AcqRel => Order::Release,
        order => order,
    }
}

fn scope_number(scope: Scope) -> u32 {
    (match scope {
        Scope::Invocation => spirv::Scope::Invocation,
        Scope::Subgroup => spirv::Scope::Subgroup,
        Scope::Workgroup => spirv::Scope::Workgroup,
        Scope::Device => spirv::Scope::Device,
        Scope::System => spirv::Scope::CrossDevice,
    }) as u32
}

impl Writer<'_, '_> {
    /// The address of an access to a `ty`, and that type.
    fn place(&mut self, pointer: Value, ty: Type, writes: bool) -> Result<(Id, Id)> {
        if ty.element() == Type::BOOL {
            return Err(Error::bug("an access to Booleans was not lowered"));
        }
        let pointee = self.unit.value_type(ty)?;
        let place = self.view(pointer, pointee)?;
        check_writable(place.class, writes).map(|()| (place.id, pointee))
    }

    pub fn load(&mut self, inst: &Inst, access: Access) -> Result<Id> {
        let ((place, ty), [mask, align]) =
            (self.place(inst.args[0], inst.ty, false)?, memory_operand(inst.flags, access));
        Ok(self.emit_typed(Op::Load, ty, &[place, mask, align]))
    }

    pub fn store(&mut self, inst: &Inst, access: Access) -> Result<Id> {
        let (place, _) = self.place(inst.args[0], self.body.ty(inst.args[1]), true)?;
        let (value, [mask, align]) =
            (self.value(inst.args[1])?, memory_operand(inst.flags, access));
        Ok(self.emit_void(Op::Store, &[place, value, mask, align]))
    }

    pub fn copy(&mut self, inst: &Inst, to: Access, from: Access) -> Result<Id> {
        let byte = self.unit.ty(Type::I8)?;
        let source = self.view(inst.args[1], byte)?.id;
        self.copy_from(inst, to, (source, from))
    }

    fn copy_from(&mut self, inst: &Inst, to: Access, (source, from): (Id, Access)) -> Result<Id> {
        // SPIR-V refuses a constant length of zero.
        if self.body.as_const(inst.args[2]) == Some(0) {
            return Ok(0);
        }
        let (target, _) = self.place(inst.args[0], Type::I8, true)?;
        let mut operands = Words::from_slice(&[target, source, self.value(inst.args[2])?]);
        if to == from || self.unit.out.target.spirv_version < (1, 4) {
            operands.extend(memory_operand(inst.flags, to.min(from)));
        } else {
            operands.extend([to, from].into_iter().flat_map(|it| memory_operand(inst.flags, it)));
        }
        Ok(self.emit_void(Op::CopyMemorySized, &operands))
    }

    /// SPIR-V has no fill. Drivers know a copy of a constant for one.
    pub fn fill(&mut self, inst: &Inst, access: Access) -> Result<Id> {
        let (Some(byte), Some(len @ ..=LONGEST_FILL)) =
            (self.body.as_const(inst.args[1]), self.body.as_const(inst.args[2]))
        else {
            return Err(Error::bug("a fill was not lowered"));
        };
        let (unit, class) = (&mut *self.unit, StorageClass::UniformConstant);
        let (element, align) = (unit.ty(Type::I8)?, Access::aligned(16));
        let key = (byte as u8, len as u32);
        let variable = match unit.physical.fills.get(&key) {
            Some(&variable) => variable,
            None => {
                let ty = unit.array_of(element, len)?;
                let init = match byte {
                    0 => unit.out.declare_constant(Op::ConstantNull, ty, &[]),
                    _ => {
                        let bytes = vec![unit.constant(Type::I8, byte)?; len.max(1) as usize];
                        unit.out.declare_constant(Op::ConstantComposite, ty, &bytes)
                    }
                };
                let variable = unit.out.variable(class, ty, Some(init));
                unit.out.decorate(variable, Decoration::Constant, &[]);
                unit.out.decorate(variable, Decoration::Alignment, &[align.align() as u32]);
                unit.physical.variable_classes.insert(variable, class);
                unit.physical.fills.insert(key, variable);
                variable
            }
        };
        self.used.push(variable);
        let ty = self.unit.out.pointer_type(class, element);
        let source = self.emit_typed(Op::Bitcast, ty, &[variable]);
        self.copy_from(inst, access, (source, align.min(access)))
    }

    pub fn atomic(
        &mut self,
        value: Value,
        inst: &Inst,
        op: AtomicOp,
        (order, scope): (Order, Scope),
    ) -> Result<Id> {
        let accessed = inst.args.get(1).map_or(inst.ty, |&arg| self.body.ty(arg));
        let ty = if accessed.is_ptr() { self.unit.module.size_type() } else { accessed };
        let (opcode, order) = match op {
            AtomicOp::Load => (Op::AtomicLoad, for_reading(order)),
            AtomicOp::Store => (Op::AtomicStore, for_writing(order)),
            AtomicOp::FAdd => (Op::AtomicFAddEXT, order),
            AtomicOp::FMin => (Op::AtomicFMinEXT, order),
            AtomicOp::FMax => (Op::AtomicFMaxEXT, order),
            _ => {
                let not_lowered =
                    || Error::bug(format!("an atomic {} was not lowered", op.keyword()));
                (crate::memory::integer_atomic(op).ok_or_else(not_lowered)?, order)
            }
        };
        // No atomic may name constant memory, and nothing can race with a read of it.
        if op == AtomicOp::Load
            && self.pointer(inst.args[0])?.class == StorageClass::UniformConstant
        {
            return self.load(inst, Access::aligned((ty.bits() / 8).into()));
        }
        self.require_atomic(opcode, ty)?;
        let (place, _) = self.place(inst.args[0], ty, op != AtomicOp::Load)?;
        let out = &mut self.unit.out;
        let mut operands =
            Words::from_slice(&[place, out.word(scope_number(scope)), out.word(semantics(order))]);
        if op == AtomicOp::CompareExchange {
            operands.push(out.word(semantics(for_reading(order))));
        }
        // SPIR-V has the new value before the expected one.
        for &arg in inst.args[1..].iter().rev() {
            operands.push(if accessed.is_ptr() { self.address(arg)? } else { self.value(arg)? });
        }
        if op == AtomicOp::Store {
            return Ok(self.emit_void(opcode, &operands));
        }
        let old = self.emit(opcode, ty, &operands)?;
        if !accessed.is_ptr() {
            return Ok(old);
        }
        let like = (self.class_of(accessed)?, self.wish(value)?);
        Ok(self.emit_pointer(value, Op::ConvertUToPtr, like, &[old]))
    }

    /// Declares the capability for an atomic access to this type.
    pub fn require_atomic(&mut self, op: Op, ty: Type) -> Result<()> {
        let (needs, what) = (&mut self.unit.out.needs, &format_args!("Op{op:?} of {ty:?}"));
        let (bits, is_brain) = (ty.bits(), ty.element() == Type::float(spirant_ir::Float::BF16));
        let kind = match op {
            Op::AtomicFAddEXT => Some("Add"),
            Op::AtomicFMinEXT | Op::AtomicFMaxEXT => Some("MinMax"),
            _ => None,
        };
        let name = match kind {
            _ if ty.is_vector() => "AtomicFloat16VectorNV",
            Some(kind) if is_brain => &format!("AtomicBFloat16{kind}INTEL"),
            Some(kind) => &format!("AtomicFloat{bits}{kind}EXT"),
            None if is_brain => "AtomicBFloat16LoadStoreINTEL",
            None if ty == Type::I64 => return needs.capability(Capability::Int64Atomics, what),
            None if ty == Type::I16 => match op {
                Op::AtomicLoad
                | Op::AtomicStore
                | Op::AtomicExchange
                | Op::AtomicCompareExchange => "AtomicInt16CompareExchangeINTEL",
                _ => "Int16AtomicsINTEL",
            },
            None => return Ok(()),
        };
        needs.named(name, what)?;
        match name {
            // Its extension builds on that of the instruction.
            "AtomicFloat16AddEXT" => needs.extension("SPV_EXT_shader_atomic_float_add", what),
            _ => Ok(()),
        }
    }

    pub fn fence(&mut self, order: Order, scope: Scope) -> Id {
        let operands = [scope_number(scope), semantics(order)].map(|bits| self.unit.out.word(bits));
        self.emit_void(Op::MemoryBarrier, &operands)
    }

    pub fn builtin(&mut self, ty: Type, builtin: BuiltIn, lane: u32) -> Result<Id> {
        let (variable, whole) = self.unit.builtin(builtin)?;
        if lane >= whole.lanes() {
            return Err(Error::invalid(format!(
                "the built-in {builtin:?} has no component {lane}"
            )));
        }
        self.used.push(variable);
        let mut id = self.emit(Op::Load, whole, &[variable])?;
        if whole.is_vector() {
            id = self.emit(Op::CompositeExtract, whole.element(), &[id, lane])?;
        }
        if ty == whole.element() { Ok(id) } else { self.emit(Op::UConvert, ty, &[id]) }
    }
}

fn check_writable(class: StorageClass, writes: bool) -> Result<()> {
    if writes && matches!(class, StorageClass::UniformConstant | StorageClass::Input) {
        return Err(Error::invalid("constant memory cannot be written"));
    }
    Ok(())
}
