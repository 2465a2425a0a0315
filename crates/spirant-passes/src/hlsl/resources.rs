//! What a shader does with a handle. That of a buffer is the buffer's address.

use rustc_hash::FxHashMap;
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    AtomicOp, BinaryOp, Body, Builder, CastOp, Compound, Error, Func, IntCond, Loc, Module, Op,
    Operand, Order, Result, Rewrite, Scope, Type, Value, rewrite,
};
use spirv::{ImageFormat, Op as Spirv};

/// A buffer of texels.
#[derive(Clone, Copy)]
struct Image {
    ty: Type,
    /// Four lanes, as instructions take and give them.
    texel: Type,
    is_writable: bool,
    has_one_channel: bool,
}

/// A pointer into a texel, which has no address.
#[derive(Clone, Copy)]
struct Texel {
    image: Image,
    handle: Value,
    index: Value,
    /// Bytes from its start, unless none.
    offset: Option<Value>,
}

/// The pointers into texels in one function.
#[derive(Default)]
pub struct Texels(FxHashMap<Value, Texel>);

/// The bytes in an element of the buffer whose handle an intrinsic takes or gives.
pub fn element_size(module: &Module, intrinsic: Func) -> Option<u64> {
    let Compound::Pointer(_, bytes) = module.compound(module[intrinsic].declared.ty)? else {
        return None;
    };
    module.repetition(*bytes).map(|(_, size)| size)
}

fn image(module: &Module, intrinsic: Func) -> Option<Image> {
    use {ImageFormat::*, Operand::Word};
    let ty = module[intrinsic].declared.ty;
    let Compound::Spirv(note) = module.compound(ty)? else { return None };
    let [Operand::Type(lane), Word(dim), .., Word(sampled), Word(format)] = note.operands[..]
    else {
        return None;
    };
    (dim == spirv::Dim::DimBuffer as u32).then(|| Image {
        ty,
        texel: if lane.is_float() { lane } else { Type::I32 }.with_lanes(4),
        is_writable: sampled == 2,
        has_one_channel: matches!(ImageFormat::from_u32(format), Some(R32f | R32i | R32ui)),
    })
}

/// Emits an instruction whose first operand is a handle or a buffer.
fn use_handle(b: &mut Builder<'_>, op: Spirv, ty: Type, held: Type, args: &[Value]) -> Value {
    let handle = b.emit(Op::Pointee(held), b.ty(args[0]), &args[..1]);
    b.emit(Op::Spirv(op), ty, &[&[handle], &args[1..]].concat())
}

fn unusable() -> Error {
    Error::unsupported("this use of an element of a typed buffer is not supported")
        .help("read it into a local variable, and write that back")
}

impl Texel {
    fn read(self, b: &mut Builder<'_>) -> Value {
        let op = if self.image.is_writable { Spirv::ImageRead } else { Spirv::ImageFetch };
        use_handle(b, op, self.image.texel, self.image.ty, &[self.handle, self.index])
    }

    /// The number of the `n`th lane from the pointer on.
    fn lane(self, b: &mut Builder<'_>, n: u32) -> Value {
        let Some(offset) = self.offset else { return b.word(n) };
        let first = b.binary_imm(BinaryOp::LShr, offset, 2);
        b.binary_imm(BinaryOp::Add, first, n.into())
    }

    fn load(self, b: &mut Builder<'_>, ty: Type) -> Value {
        let whole = self.read(b);
        let mut lanes = Vec::new();
        for n in 0..ty.store_size(64) / 4 {
            let lane = self.lane(b, n);
            lanes.push(b.emit(Op::Extract, self.image.texel.element(), &[whole, lane]));
        }
        let part = b.vector(&lanes);
        b.cast(CastOp::Bitcast, ty, part)
    }

    fn store(self, b: &mut Builder<'_>, value: Value) {
        let (ty, count) = (self.image.texel, b.ty(value).store_size(64) / 4);
        // Clang writes a swizzle lane by lane, so a vector is the whole element.
        let is_whole =
            self.offset.is_none() && (b.ty(value).is_vector() || self.image.has_one_channel);
        let zero = b.constant(ty.element(), 0);
        let mut whole = if is_whole { b.vector(&[zero; 4]) } else { self.read(b) };
        let value = b.cast(CastOp::Bitcast, ty.with_lanes(count), value);
        for n in 0..count {
            let (new, lane) = (b.extract(value, n), self.lane(b, n));
            whole = b.emit(Op::Insert, ty, &[whole, new, lane]);
        }
        use_handle(
            b,
            Spirv::ImageWrite,
            Type::VOID,
            self.image.ty,
            &[self.handle, self.index, whole],
        );
    }
}

impl Texels {
    /// What stands for a call of `llvm.spv.resource.<name>`, if that uses a handle and fits.
    pub fn call(
        &mut self,
        module: &Module,
        b: &mut Builder<'_>,
        call: Value,
        name: &str,
    ) -> Option<Rewrite> {
        let inst = b.body[call].clone();
        let Op::Call(callee) = inst.op else { return None };
        let (size, image) = (element_size(module, callee), image(module, callee));
        let types: Vec<Type> = inst.args.iter().map(|&arg| b.ty(arg)).collect();
        let (ty, args) = (inst.ty, &inst.args[..]);
        let texel = |image| Texel { image, handle: args[0], index: args[1], offset: None };
        let is_texel = |ty: Type| ty.bits() == 32 && ty.lanes() <= 4;
        Some(Rewrite::Replace(match (name, &types[..], image) {
            // Every index is taken to vary.
            ("nonuniformindex", &[index], _) if index == ty => args[0],
            ("getpointer", [Type::PTR, Type::I32], Some(image)) => {
                self.0.insert(call, texel(image));
                return Some(Rewrite::Keep);
            }
            ("load.typedbuffer", [Type::PTR, Type::I32], Some(image)) if is_texel(ty) => {
                texel(image).load(b, ty)
            }
            ("store.typedbuffer", &[Type::PTR, Type::I32, value], Some(image))
                if is_texel(value) && ty == Type::VOID =>
            {
                texel(Image { has_one_channel: true, ..image }).store(b, args[2]);
                return Some(Rewrite::Remove);
            }
            ("getpointer", [Type::PTR, Type::I32], None) if ty.is_ptr() && !ty.is_vector() => {
                let (size, index) = (size?, b.resize(module.size_type(), args[1]));
                let offset = b.binary_imm(BinaryOp::Mul, index, size);
                let element = b.ptr_add(args[0], offset);
                b.cast(CastOp::SpaceCast, ty, element)
            }
            _ if ty != Type::I32 => return None,
            ("getdimensions.x", [Type::PTR], Some(image)) => {
                use_handle(b, Spirv::ImageQuerySize, ty, image.ty, args)
            }
            ("getdimensions.x", [Type::PTR], None) => {
                let size = size.filter(|&size| size > 0)?;
                let words = use_handle(b, Spirv::ArrayLength, ty, Type::VOID, args);
                let bytes = b.binary_imm(BinaryOp::Shl, words, 2);
                b.binary_imm(BinaryOp::UDiv, bytes, size)
            }
            ("updatecounter", [Type::PTR, Type::I8], None) => {
                let (add, step) = (
                    Op::Atomic(AtomicOp::Add, Order::Relaxed, Scope::Device),
                    b.resize_signed(ty, args[1]),
                );
                let old = b.emit(add, ty, &[args[0], step]);
                // Either way, the result is the index of the element that was added or taken.
                let (new, falls) = (b.add(old, step), b.icmp_imm(IntCond::Slt, step, 0));
                b.select(falls, new, old)
            }
            _ => return None,
        }))
    }

    /// What stands for an instruction, if its address is in a texel.
    pub fn access(&mut self, b: &mut Builder<'_>, value: Value) -> Result<Option<Rewrite>> {
        let inst = b.body[value].clone();
        let Some(&texel) = inst.args.first().and_then(|arg| self.0.get(arg)) else {
            return Ok(None);
        };
        let fits = |ty: Type| matches!(ty.bits() * ty.lanes(), 32 | 64 | 96 | 128);
        Ok(Some(match inst.op {
            Op::PtrAdd if !inst.ty.is_vector() => {
                let step = b.resize(Type::I32, inst.args[1]);
                let offset = Some(texel.offset.map_or(step, |offset| b.add(offset, step)));
                self.0.insert(value, Texel { offset, ..texel });
                Rewrite::Keep
            }
            Op::Load(_) if fits(inst.ty) => Rewrite::Replace(texel.load(b, inst.ty)),
            Op::Store(_) if fits(b.ty(inst.args[1])) && texel.image.is_writable => {
                texel.store(b, inst.args[1]);
                Rewrite::Remove
            }
            _ => return Err(unusable()),
        }))
    }

    /// Removes the pointers, which nothing may use any more.
    pub fn finish(self, body: &mut Body) -> Result<(), (Error, Loc)> {
        if self.0.is_empty() {
            return Ok(());
        }
        let is_texel = |value: Value| self.0.contains_key(&value);
        rewrite(body, |_, value| if is_texel(value) { Rewrite::Remove } else { Rewrite::Keep });
        for block in reverse_postorder(body).into_iter().map(|block| &body[block]) {
            let mut insts = block.insts.iter().map(|&value| &body[value]);
            let user = insts.find(|inst| inst.args.iter().copied().any(is_texel));
            let at_end = block.term.uses().any(is_texel).then_some(block.term.loc);
            if let Some(loc) = user.map(|inst| inst.loc).or(at_end) {
                return Err((unusable(), loc));
            }
        }
        Ok(())
    }
}
