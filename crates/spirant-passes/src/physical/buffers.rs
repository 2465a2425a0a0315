//! An OpenCL kernel has parameters in place of bindings, and no variable that an invocation owns.
//!
//! Needs a logical module in which only the entry's function is left. Buffers become parameters in
//! the order of their bindings, and then each word of the launch block does. Private globals become
//! allocas or constants, and elements become addresses. Leaves one kernel, no entry and no property.
//!
//! OpenCL drivers are built on LLVM, where a wide shift, a broken promise or an undefined value can
//! poison all that it touches. The IR has no poison, so none of these is left.

use spirant_ir::{
    Access, BinaryOp, Block, Body, Builder, CastOp, Error, Flags, FuncFlags, Global, GlobalData,
    GlobalFlags, Module, Op, Properties, Replacements, Result, Rewrite, Space, Symbol, Table, Type,
    Value, try_rewrite,
};
use spirv::{BuiltIn, ExecutionMode};

use crate::common::{WorkgroupSize, instructions};
use crate::{Context, Pass, subset};

/// See the module.
pub const PASS_BUFFERS: Pass = Pass { name: "pass-buffers", run };

const WORD: Access = Access::aligned(4);

struct Kernel {
    /// Where each global that is in use starts. The launch block has no address.
    starts: Table<Global, Option<Value>>,
    launch: Vec<Value>,
    size_type: Type,
    workgroup: WorkgroupSize,
}

impl Kernel {
    fn start(&self, b: &mut Builder<'_>, global: Global, data: &mut GlobalData) -> Value {
        if data.space == Space::WORKGROUP {
            return b.body.global(global, Space::WORKGROUP);
        }
        if data.flags.contains(GlobalFlags::READ_ONLY) && data.init.is_some() {
            data.space = Space::UNIFORM_CONSTANT;
            return b.body.global(global, data.space);
        }
        let (size, access) = (data.size.max(4), data.access.max(WORD));
        let start = b.emit(Op::Alloca { size, access }, Type::PTR, &[]);
        // A lone word becomes a register, which must not be undefined.
        if data.init.is_some() || size == 4 {
            let bytes = data.init.as_ref().map_or(&[][..], |init| &init.bytes);
            for offset in (0..size).step_by(4) {
                let word = bytes.iter().skip(offset as usize).take(4).rev();
                let word = b.word(word.fold(0, |high, &byte| high << 8 | u32::from(byte)));
                let offset = b.constant(self.size_type, offset);
                let at = b.ptr_add(start, offset);
                b.store(at, word, WORD);
            }
        }
        start
    }

    fn address(&self, b: &mut Builder<'_>, start: Value, view: Type, index: Value) -> Value {
        let stride = view.store_size(64).into();
        let offset = match b.body.as_const(index) {
            Some(0) => return start,
            Some(index) => b.constant(self.size_type, index * stride),
            None => {
                let index = b.resize(self.size_type, index);
                b.binary_imm(BinaryOp::Mul, index, stride)
            }
        };
        b.emit(Op::PtrAdd, b.ty(start), &[start, offset])
    }

    fn launch_value(&self, b: &mut Builder<'_>, ty: Type, index: Value) -> Result<Value> {
        let count = ty.store_size(64) as usize / 4;
        let words = (b.body.as_const(index))
            .and_then(|index| self.launch.chunks_exact(count.max(1)).nth(index as usize))
            .ok_or_else(|| Error::bug("the launch block is not read at a constant index"))?;
        let bits = b.vector(words);
        Ok(b.cast(CastOp::Bitcast, ty, bits))
    }

    fn instruction(&self, b: &mut Builder<'_>, value: Value) -> Result<Rewrite> {
        let inst = &mut b.body[value];
        inst.flags -= Flags::NUW | Flags::NSW | Flags::EXACT | Flags::DISJOINT;
        let (op, ty, args) = (inst.op, inst.ty, inst.args.clone());
        Ok(Rewrite::Replace(match op {
            Op::Element(view) => match b.body.base(value).and_then(|it| self.starts[it]) {
                Some(start) => self.address(b, start, view, args[1]),
                None => return Ok(Rewrite::Remove),
            },
            // Only the launch block's elements are left. A variable's first one is the variable.
            Op::Load(_) if matches!(b.body[args[0]].op, Op::Element(_)) => {
                self.launch_value(b, ty, b.body[args[0]].args[1])?
            }
            Op::Binary(op @ (BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr))
                if b.body.as_const(args[1]).is_none_or(|by| by >= ty.bits().into()) =>
            {
                let by = b.binary_imm(BinaryOp::And, args[1], (ty.bits() - 1).into());
                b.binary(op, args[0], by)
            }
            Op::Builtin(BuiltIn::WorkgroupSize, axis) => self.workgroup.side(b, axis),
            // OpenCL has it only from 2.0 on.
            Op::Builtin(BuiltIn::LocalInvocationIndex, _) => self.workgroup.local_index(b),
            _ => return Ok(Rewrite::Keep),
        }))
    }
}

fn define_the_undefined(body: &mut Body) {
    let mut replaced = Replacements::default();
    for value in body.values.keys() {
        let ty = body.ty(value);
        if body[value].op == Op::Undef && ty.bits() > 0 && !ty.is_vector() {
            replaced.insert(value, body.constant(ty, 0));
        }
    }
    replaced.apply(body);
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let entry = module.entries.pop().ok_or_else(|| Error::bug("there is no entry"))?;
    let mut body = module[entry.func].body.take().ok_or_else(|| Error::bug("it has no body"))?;
    let spirant_ir::Api::OpenCl { pointer_bits } = context.settings.target.api else {
        return Err(Error::bug("the target is not OpenCL"));
    };
    module.pointer_bits = pointer_bits.into();

    let used: Vec<_> = instructions(&body).filter_map(|value| body.base(value)).collect();
    let mut add = |count, ty| (0..count).map(|_| body.add_param(Block::ENTRY, ty)).collect();
    let buffers: Vec<_> = add(context.bindings, Type::ptr(Space::CROSS_WORKGROUP));
    let mut kernel = Kernel {
        starts: Table::default(),
        launch: add(context.kernel.push_constant_bytes / 4, Type::I32),
        size_type: module.size_type(),
        workgroup: WorkgroupSize::of(&entry),
    };
    let code = std::mem::take(&mut body[Block::ENTRY].insts);
    let mut b = Builder::new(&mut body, Block::ENTRY);
    for global in used {
        let data = &mut module[global];
        if kernel.starts[global].is_none() && data.space != Space::PUSH_CONSTANT {
            kernel.starts[global] = Some(match data.binding {
                Some(at) => buffers[at.binding as usize],
                None => kernel.start(&mut b, global, data),
            });
        }
    }
    body[Block::ENTRY].insts.extend(code);
    try_rewrite(&mut body, |b, value| kernel.instruction(b, value))?;
    define_the_undefined(&mut body);

    let function = &mut module[entry.func];
    function.signature.params = body[Block::ENTRY].params.iter().map(|&it| body.ty(it)).collect();
    (function.name, function.flags, function.body) = (entry.name, FuncFlags::KERNEL, Some(body));
    function.workgroup_size = kernel.workgroup.fixed;
    function.declared.notes = vec![super::execution_mode(ExecutionMode::ContractionOff, &[])];
    let (kept, roots) = subset(module, &[Symbol::Func(entry.func)], true);
    *module = Module { properties: Properties::empty(), ..kept };
    context.root = Some(roots[0]);
    // OpenCL takes the size with each launch.
    context.kernel.workgroup_size_ids = None;
    Ok(())
}
