//! Pointer arithmetic, pointer comparisons, and calls through known addresses.

use spirant_ir::{BinaryOp, Flags, IntCond, Linkage, Op, Type, Value};

use super::Folder;

/// How many `ptradd`s are followed to find a pointer's object.
const MAX_STEPS: usize = 8;

impl Folder<'_> {
    fn as_ptr_add(&self, pointer: Value) -> Option<(Value, Value)> {
        let inst = &self.body[pointer];
        (inst.op == Op::PtrAdd).then(|| (inst.args[0], inst.args[1]))
    }

    /// A pointer as another plus a constant, which may be 0.
    pub(super) fn split_pointer(&self, pointer: Value) -> (Value, u64) {
        let parts = self.as_ptr_add(pointer);
        parts
            .and_then(|(base, n)| Some((base, self.body.as_signed(n)? as u64)))
            .unwrap_or((pointer, 0))
    }

    /// The pointer that this one is computed from, through steps that all have these flags.
    pub(super) fn origin(&self, mut pointer: Value, flags: Flags) -> Value {
        for _ in 0..MAX_STEPS {
            match self.as_ptr_add(pointer) {
                Some((base, _)) if self.body[pointer].flags.contains(flags) => pointer = base,
                _ => break,
            }
        }
        pointer
    }

    pub(super) fn offset_pointer(
        &mut self,
        base: Value,
        offset: Value,
        flags: Flags,
    ) -> Option<Value> {
        if self.body.as_const(offset)? == 0 {
            return Some(base);
        }
        let (start, first) = self.as_ptr_add(base)?;
        self.body.as_const(first)?;
        let both = self.binary(BinaryOp::Add, first, offset);
        let flags = flags & self.body[base].flags & Flags::INBOUNDS;
        Some(self.make_with(Op::PtrAdd, self.ty(base), &[start, both], flags))
    }

    /// The offsets of two pointers from one base, if each is at most a step from it.
    pub(super) fn offsets_from_one_base(&mut self, p: Value, q: Value) -> Option<(Value, Value)> {
        let zero = self.body.constant(self.module.size_type(), 0);
        let readings = |pointer| self.as_ptr_add(pointer).into_iter().chain([(pointer, zero)]);
        readings(p).find_map(|(base, x)| Some((x, readings(q).find(|other| other.0 == base)?.1)))
    }

    /// The size of the object that starts at a pointer, if it surely exists. A buffer's is 0.
    fn object_size(&self, base: Value) -> Option<u64> {
        let inst = &self.body[base];
        match inst.op {
            Op::Alloca { size, .. } => Some(if inst.args.is_empty() { size } else { 0 }),
            Op::Global(global) => {
                let data = &self.module[global];
                (data.linkage != Linkage::Weak || data.init.is_some()).then_some(data.size)
            }
            Op::Func(func) => {
                let data = &self.module[func];
                (data.linkage != Linkage::Weak || data.body.is_some()).then_some(1)
            }
            _ => None,
        }
    }

    pub(super) fn compare_pointers(&mut self, cond: IntCond, p: Value, q: Value) -> Option<Value> {
        let is_equality = matches!(cond, IntCond::Eq | IntCond::Ne);
        let ((p_base, p_offset), (q_base, q_offset)) =
            (self.split_pointer(p), self.split_pointer(q));
        // One object may start where another ends, so both must be strictly inside.
        let is_inside = |base, offset| self.object_size(base).is_some_and(|size| offset < size);
        let (p_is_inside, q_is_inside) = (is_inside(p_base, p_offset), is_inside(q_base, q_offset));
        let differ = match self.body.as_const(q) {
            Some(0) => p_is_inside || self.object_size(self.origin(p, Flags::INBOUNDS)).is_some(),
            _ => p_base != q_base && p_is_inside && q_is_inside,
        };
        if is_equality && differ {
            return Some(self.body.constant(Type::BOOL, (cond == IntCond::Ne).into()));
        }
        let keeps_order = p_base == q_base && p_is_inside && q_is_inside && !cond.is_signed();
        let (x, y) = (is_equality || keeps_order).then(|| self.offsets_from_one_base(p, q))??;
        Some(self.icmp(cond, x, y))
    }

    /// Makes an indirect call of a function's address a direct one. `rest` follows it.
    pub(super) fn make_direct(&mut self, call: Value, rest: &[Value]) {
        let (body, inst) = (&*self.body, &self.body[call]);
        let (Op::CallIndirect, [callee, args @ ..]) = (inst.op, &inst.args[..]) else { return };
        let Op::Func(func) = body[*callee].op else { return };
        let signature = &self.module[func].signature;
        let mut results = rest.iter().map_while(|&value| match body[value].op {
            Op::Result(n) => Some((n as usize, body.ty(value))),
            _ => None,
        });
        if args.iter().map(|&arg| body.ty(arg)).eq(signature.params.iter().copied())
            && inst.ty == signature.call_type()
            && results.all(|(n, ty)| signature.results.get(n) == Some(&ty))
            && self.module.entries.iter().all(|entry| entry.func != func)
        {
            self.body[call].op = Op::Call(func);
            self.body[call].args.remove(0);
            self.changes.minor += 1;
        }
    }
}
