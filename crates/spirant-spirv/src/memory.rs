//! Loads, stores, atomics, fences and built-ins, under Vulkan's `GLSL450` memory model.

use spirant_ir::{
    AtomicOp, Entry, Error, Flags, Global, GlobalFlags, Inst, Op as Ir, Order, Result, Scope,
    Space, Type, Value,
};
use spirv::{BuiltIn, Capability, MemoryAccess, MemorySemantics as Semantics, Op, StorageClass};

use crate::binary::{Id, Words};
use crate::function::Writer;
use crate::variables::{Shape, Variable, stride};

/// The memory that invocations share. Rust's orderings cover all of it.
pub const SHARED: Semantics = Semantics::UNIFORM_MEMORY.union(Semantics::WORKGROUP_MEMORY);

/// An ordering over some kinds of memory. Vulkan wants either both parts or neither.
pub fn semantics(acquire: bool, release: bool, memory: Semantics) -> u32 {
    let order = match (acquire, release) {
        (false, false) => return 0,
        (true, false) => Semantics::ACQUIRE,
        (false, true) => Semantics::RELEASE,
        (true, true) => Semantics::ACQUIRE_RELEASE,
    };
    if memory.is_empty() { 0 } else { (order | memory).bits() }
}

/// Whether it acquires, and whether it releases. Vulkan has nothing stronger than both.
fn directions(order: Order, scope: Scope) -> (bool, bool) {
    match order {
        _ if scope == Scope::Invocation => (false, false),
        Order::Relaxed => (false, false),
        Order::Acquire => (true, false),
        Order::Release => (false, true),
        Order::AcqRel | Order::SeqCst => (true, true),
    }
}

fn memory_scope(scope: Scope) -> u32 {
    match scope {
        Scope::Invocation => spirv::Scope::Invocation as u32,
        Scope::Subgroup => spirv::Scope::Subgroup as u32,
        Scope::Workgroup => spirv::Scope::Workgroup as u32,
        Scope::Device | Scope::System => spirv::Scope::Device as u32,
    }
}

/// The instruction for an atomic access to an integer.
pub fn integer_atomic(op: AtomicOp) -> Option<Op> {
    Some(match op {
        AtomicOp::Load => Op::AtomicLoad,
        AtomicOp::Store => Op::AtomicStore,
        AtomicOp::Exchange => Op::AtomicExchange,
        AtomicOp::CompareExchange => Op::AtomicCompareExchange,
        AtomicOp::Add => Op::AtomicIAdd,
        AtomicOp::Sub => Op::AtomicISub,
        AtomicOp::And => Op::AtomicAnd,
        AtomicOp::Or => Op::AtomicOr,
        AtomicOp::Xor => Op::AtomicXor,
        AtomicOp::UMin => Op::AtomicUMin,
        AtomicOp::UMax => Op::AtomicUMax,
        AtomicOp::SMin => Op::AtomicSMin,
        AtomicOp::SMax => Op::AtomicSMax,
        _ => return None,
    })
}

fn access_operand(flags: Flags) -> Option<u32> {
    let mut access = MemoryAccess::empty();
    access.set(MemoryAccess::VOLATILE, flags.contains(Flags::VOLATILE));
    access.set(MemoryAccess::NONTEMPORAL, flags.contains(Flags::NONTEMPORAL));
    (!access.is_empty()).then_some(access.bits())
}

impl Writer<'_, '_> {
    /// The global and the variable that an `element` points into.
    fn base(&mut self, element: &Inst, view: Type) -> Result<(Global, Variable)> {
        if element.op == Ir::Element(view)
            && let Ir::Global(global) = self.body[element.args[0]].op
        {
            let variable = self.variables.view(&mut self.unit.out, self.module, global, view)?;
            self.uses(variable);
            return Ok((global, variable));
        }
        Err(Error::bug(format!("an access of {view:?} is not to such an element of a global")))
    }

    fn chain(&mut self, class: StorageClass, ty: Type, operands: &[Id]) -> Result<Id> {
        let pointee = self.unit.out.ty(ty)?;
        let pointer = self.unit.out.pointer_type(class, pointee);
        Ok(self.emit_typed(Op::AccessChain, pointer, operands))
    }

    pub fn element(&mut self, inst: &Inst, view: Type) -> Result<Id> {
        let (global, Variable { id, class, shape }) = self.base(inst, view)?;
        match shape {
            // The load picks the words of push constants.
            Shape::Single | Shape::Words(_) => Ok(id),
            Shape::Array => {
                let index = self.index(global, view, inst.args[1])?;
                self.chain(class, view, &[id, index])
            }
            Shape::Buffer => {
                let operands = [id, self.unit.out.word(0), self.index(global, view, inst.args[1])?];
                self.chain(class, view, &operands)
            }
        }
    }

    /// WGSL refuses a constant index that is out of range, even where it is never reached.
    fn index(&mut self, global: Global, view: Type, index: Value) -> Result<Id> {
        let data = &self.module[global];
        let bytes = if data.binding.is_some() { 1 << 31 } else { data.size };
        match self.literal_bits(index).filter(|_| self.unit.out.target.wgsl_subset) {
            Some(n) if n * u64::from(stride(view)) >= bytes => self.opaque(Type::I32, n),
            _ => self.value(index),
        }
    }

    /// The address of an access to a `view`, and then its other operands.
    fn access(&mut self, inst: &Inst, view: Type) -> Result<Words> {
        let mut operands = self.values(&inst.args[1..])?;
        let address = match self.unit.out.target.wgsl_subset {
            true => self.element(&self.body[inst.args[0]], view)?,
            false => self.value(inst.args[0])?,
        };
        operands.insert(0, address);
        Ok(operands)
    }

    pub fn load(&mut self, inst: &Inst) -> Result<Id> {
        let element = &self.body[inst.args[0]];
        if let Some(global) = self.typed_variable(element) {
            return self.load_word(global, element, access_operand(inst.flags));
        }
        let (_, variable) = self.base(element, inst.ty)?;
        if let Shape::Words(len) = variable.shape {
            return self.push_constant(variable, len, inst.ty, element.args[1]);
        }
        let mut operands = self.access(inst, inst.ty)?;
        operands.extend(access_operand(inst.flags));
        self.emit(Op::Load, inst.ty, &operands)
    }

    fn push_constant(&mut self, block: Variable, len: u32, ty: Type, index: Value) -> Result<Id> {
        let count = stride(ty) / 4;
        let index = self.body.as_const(index).filter(|&index| index < u64::from(len / count));
        let (Some(index), 1..=4) = (index, count) else {
            return Err(Error::bug("a push constant is not read at a constant index in range"));
        };
        let mut words = Words::new();
        for n in 0..count {
            let member = self.unit.out.word(index as u32 * count + n);
            let pointer = self.chain(block.class, Type::I32, &[block.id, member])?;
            words.push(self.emit(Op::Load, Type::I32, &[pointer])?);
        }
        let raw = Type::I32.with_lanes(count);
        let bits =
            if count > 1 { self.emit(Op::CompositeConstruct, raw, &words)? } else { words[0] };
        if ty == raw { Ok(bits) } else { self.emit(Op::Bitcast, ty, &[bits]) }
    }

    pub fn store(&mut self, inst: &Inst) -> Result<Id> {
        let element = &self.body[inst.args[0]];
        if let Some(global) = self.typed_variable(element) {
            return self.store_word(global, element, inst.args[1], access_operand(inst.flags));
        }
        let (global, _) = self.base(&self.body[inst.args[0]], self.body.ty(inst.args[1]))?;
        if self.module[global].space == Space::PUSH_CONSTANT {
            return Err(Error::invalid("push constants cannot be written"));
        }
        self.variables.written[global] = true;
        let mut operands = self.access(inst, self.body.ty(inst.args[1]))?;
        operands.extend(access_operand(inst.flags));
        Ok(self.emit_void(Op::Store, &operands))
    }

    pub fn atomic(&mut self, inst: &Inst, op: AtomicOp, order: Order, scope: Scope) -> Result<Id> {
        let ty = if op == AtomicOp::Store { self.body.ty(inst.args[1]) } else { inst.ty };
        let element = &self.body[inst.args[0]];
        let typed = self.typed_variable(element);
        let (global, variable) = match typed {
            Some(global) => (global, self.interface_variable(global)?),
            None => self.base(element, ty)?,
        };
        let not_lowered = || {
            let (op, class) = (op.keyword(), variable.class);
            Error::bug(format!("an atomic {op} of {ty:?} in {class:?} memory was not lowered"))
        };
        let scope = match variable.class {
            _ if ty != Type::I32 && ty != Type::I64 => return Err(not_lowered()),
            StorageClass::Workgroup if order == Order::Relaxed => scope.min(Scope::Workgroup),
            StorageClass::Workgroup | StorageClass::StorageBuffer => scope,
            StorageClass::TaskPayloadWorkgroupEXT => scope.min(Scope::Workgroup),
            _ => return Err(not_lowered()),
        };
        let opcode = integer_atomic(op).ok_or_else(not_lowered)?;
        if ty == Type::I64 {
            self.unit.out.require(Capability::Int64Atomics)?;
        }
        self.variables.written[global] |= op != AtomicOp::Load;

        // Vulkan has no sequential consistency, but accesses that all both read and write, and
        // acquire and release, have one order too.
        let is_updating = order == Order::SeqCst
            && !self.unit.out.target.wgsl_subset
            && !self.module[global].flags.contains(GlobalFlags::READ_ONLY);
        let (acquire, release) = directions(order, scope);
        let acquire = acquire && (is_updating || op != AtomicOp::Store);
        let release = release && (is_updating || op != AtomicOp::Load);
        let args = match typed {
            Some(global) => {
                let mut args = self.values(&inst.args[1..])?;
                args.insert(0, self.word_pointer(global, element)?);
                args
            }
            None => self.access(inst, ty)?,
        };
        let mut operands = Words::from_slice(&[args[0], self.unit.out.word(memory_scope(scope))]);
        operands.push(self.unit.out.word(semantics(acquire, release, SHARED)));
        if op == AtomicOp::CompareExchange {
            operands.push(self.unit.out.word(semantics(acquire, false, SHARED)));
        }
        // SPIR-V has the new value before the expected one.
        operands.extend(args[1..].iter().rev().copied());
        match op {
            AtomicOp::Load if is_updating => {
                operands.push(self.unit.out.constant(ty, 0)?);
                self.emit(Op::AtomicOr, ty, &operands)
            }
            AtomicOp::Store if is_updating => {
                self.emit(Op::AtomicExchange, ty, &operands).map(|_| 0)
            }
            AtomicOp::Store => Ok(self.emit_void(opcode, &operands)),
            _ => self.emit(opcode, ty, &operands),
        }
    }

    pub fn fence(&mut self, order: Order, scope: Scope) -> Id {
        let (acquire, release) = directions(order, scope);
        self.memory_barrier(memory_scope(scope), semantics(acquire, release, SHARED))
    }

    /// Vulkan forbids a barrier that orders nothing, so that one is left out.
    pub fn memory_barrier(&mut self, scope: u32, semantics: u32) -> Id {
        if semantics == 0 {
            return 0;
        }
        let operands = [self.unit.out.word(scope), self.unit.out.word(semantics)];
        self.emit_void(Op::MemoryBarrier, &operands)
    }

    pub fn builtin(&mut self, builtin: BuiltIn, lane: u32) -> Result<Id> {
        let no_lane =
            || Error::invalid(format!("the built-in {builtin:?} has no component {lane}"));
        if builtin == BuiltIn::WorkgroupSize {
            if let ([entry @ Entry { resizable: true, .. }], 0..3) =
                (&self.module.entries[..], lane)
            {
                return self.unit.out.side(entry, lane as usize);
            }
            let mut sizes = self.module.entries.iter().map(|entry| entry.workgroup_size);
            let size = sizes.next().filter(|&first| sizes.all(|size| size == first));
            let size = size.ok_or_else(|| Error::bug("one module has two workgroup sizes"))?;
            return Ok(self.unit.out.word(*size.get(lane as usize).ok_or_else(no_lane)?));
        }
        let (variable, ty) = self.variables.builtin(self.unit, builtin)?;
        if lane >= ty.lanes() {
            return Err(no_lane());
        }
        self.uses(variable);
        let all = self.emit(Op::Load, ty, &[variable.id])?;
        if ty.is_vector() {
            self.emit(Op::CompositeExtract, Type::I32, &[all, lane])
        } else {
            Ok(all)
        }
    }
}
