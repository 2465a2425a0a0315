//! The types of the instructions that are called by name and written as they stand. The grammar
//! says nothing of types, so one whose forms are not known cannot be called.

use spirant_grammar::{Class, Entry, Kind};
use spirant_ir::{Compound, Note, Operand, Type, TypeKind};
use spirv::Op as Spirv;

use super::images::Image;
use super::plan::Slot::{self, Any, Handle, Is, Literal, Out, Pointer, Truth};
use super::plan::{Declaration, Found, Miss, ensure, ints, numbers};
use crate::signatures::accepts;

fn declaration<'d>(d: &'d Declaration<'_>, ty: Type, op: Spirv) -> Found<&'d Note> {
    match d.module.compound(ty) {
        Some(Compound::Spirv(note)) if note.op == op => Ok(note),
        _ => Err(Miss::Types),
    }
}

/// The component of a cooperative matrix.
pub(super) fn component(d: &Declaration<'_>, matrix: Type) -> Found<Type> {
    match declaration(d, matrix, Spirv::TypeCooperativeMatrixKHR)?.operands.first() {
        Some(&Operand::Type(ty)) => Ok(ty),
        _ => Err(Miss::Types),
    }
}

/// The scope, rows and columns of a cooperative matrix.
fn shape(d: &Declaration<'_>, matrix: Type) -> Found<[Operand; 3]> {
    match declaration(d, matrix, Spirv::TypeCooperativeMatrixKHR)?.operands[..] {
        [_, scope, rows, columns, ..] => Ok([scope, rows, columns]),
        _ => Err(Miss::Types),
    }
}

fn is_index(ty: Type) -> bool {
    ints(ty).is_ok() && !ty.is_vector()
}

/// The type that the instruction sees in a slot.
fn seen(slot: Slot, ty: Type) -> Type {
    if let Handle(handle) = slot { handle } else { ty }
}

fn by_signature(d: &Declaration<'_>, entry: &Entry, op: Spirv, types: &[Type]) -> Found<()> {
    accepts(d.module, op, entry, types).map_or(Err(Miss::NotCallable), ensure)
}

/// An instruction that takes or gives a cooperative matrix.
fn matrices(d: &Declaration<'_>, entry: &Entry, op: Spirv, slots: &mut [Slot]) -> Found<Slot> {
    let (ty, first) = (d.result(), d.param(0));
    match op {
        Spirv::CooperativeMatrixLengthKHR => return component(d, first).map(|_| Slot::I32),
        Spirv::CooperativeMatrixLoadKHR | Spirv::CooperativeMatrixStoreKHR => {
            let layout = 1 + usize::from(op == Spirv::CooperativeMatrixStoreKHR);
            slots[0] = match layout {
                1 => Pointer(component(d, ty)?),
                _ => Out(component(d, d.param(1))?),
            };
            slots[layout] = Literal;
            ensure(d.params.get(layout + 1).is_none_or(|&stride| is_index(stride)))?;
        }
        Spirv::CooperativeMatrixMulAddKHR => {
            let ([scope, rows, columns], left) = (shape(d, ty)?, shape(d, first)?);
            ensure(
                left[..2] == [scope, rows] && shape(d, d.param(1))? == [scope, left[2], columns],
            )?;
            ensure(shape(d, d.param(2))? == [scope, rows, columns])?;
        }
        Spirv::CompositeConstruct | Spirv::CompositeConstructReplicateEXT => {
            ensure(d.params[..] == [component(d, ty)?])?;
        }
        Spirv::MatrixTimesScalar => ensure(d.params[..] == [ty, component(d, ty)?])?,
        Spirv::CompositeExtract | Spirv::VectorExtractDynamic => {
            ensure(d.params.len() == 2 && component(d, first)? == ty && is_index(d.param(1)))?;
        }
        Spirv::CompositeInsert => {
            ensure(d.params.len() == 3 && d.params[..2] == [component(d, ty)?, ty])?
        }
        Spirv::VectorInsertDynamic => {
            ensure(d.params[..2] == [ty, component(d, ty)?] && is_index(d.param(2)))?;
        }
        Spirv::CopyObject => slots[0] = Is(ty),
        Spirv::Bitcast => {
            ensure(shape(d, ty)? == shape(d, first)?)?;
            ensure(component(d, ty)?.bits() == component(d, first)?.bits())?;
        }
        // The others work on each component.
        _ => {
            let mut components = vec![component(d, ty)?];
            for &param in &d.params {
                ensure(param == ty || entry.class() != Class::Arithmetic)?;
                ensure(shape(d, param)? == shape(d, ty)?)?;
                components.push(component(d, param)?);
            }
            by_signature(d, entry, op, &components)?;
        }
    }
    Ok(Any)
}

fn images(d: &mut Declaration<'_>, op: Spirv, slots: &mut [Slot]) -> Found<Slot> {
    let ty = d.result();
    match op {
        Spirv::SampledImage => {
            let image = Image::param(d, 0)?;
            slots[..2].copy_from_slice(&[image.slot(), d.handle(Spirv::TypeSampler)]);
            return Ok(Handle(d.declare(Spirv::TypeSampledImage, &[Operand::Type(image.ty)])));
        }
        Spirv::ImageRead | Spirv::ImageWrite | Spirv::ImageFetch => {
            let image = Image::param(d, 0)?;
            slots[0] = image.slot();
            ensure(numbers(if op == Spirv::ImageWrite { d.param(2) } else { ty })?.lanes() <= 4)?;
            ensure(d.param(1).element() == Type::I32 && d.param(1).lanes() >= image.indices())?;
        }
        Spirv::Image => {
            ensure(d.param(0) == d.declare(Spirv::TypeSampledImage, &[Operand::Type(ty)]))?;
        }
        Spirv::ImageSampleExplicitLod => {
            declaration(d, seen(slots[0], d.param(0)), Spirv::TypeSampledImage)?;
            ensure(numbers(ty)?.lanes() == 4 && numbers(d.param(1))?.bits() == 32)?;
        }
        Spirv::ImageQuerySize | Spirv::ImageQuerySizeLod => {
            let image = Image::param(d, 0)?;
            slots[0] = image.slot();
            ensure(
                ints(ty)?.lanes() == image.indices()
                    && d.params[1..].iter().all(|&it| is_index(it)),
            )?;
        }
        Spirv::ImageQueryFormat
        | Spirv::ImageQueryOrder
        | Spirv::ImageQueryLevels
        | Spirv::ImageQuerySamples => {
            slots[0] = Image::param(d, 0)?.slot();
            ensure(is_index(ty))?;
        }
        _ => return Err(Miss::NotCallable),
    }
    Ok(Any)
}

fn pointers(d: &mut Declaration<'_>, op: Spirv, slots: &mut [Slot]) -> Found<Slot> {
    let (ty, first) = (d.result(), d.param(0));
    let space = |ty: Type| match ty.kind() {
        TypeKind::Ptr(space) if !ty.is_vector() => Some(space.0),
        _ => None,
    };
    match op {
        Spirv::Load => slots[0] = Pointer(numbers(ty)?),
        Spirv::Store => slots[0] = Out(numbers(d.param(1))?),
        Spirv::PtrEqual | Spirv::PtrNotEqual | Spirv::PtrDiff => {
            ensure(first == d.param(1))?;
            slots.fill(Pointer(d.pointee(0).unwrap_or(Type::I8)));
            ensure(op != Spirv::PtrDiff || is_index(ty))?;
            return Ok(if op == Spirv::PtrDiff { Any } else { Truth(1) });
        }
        Spirv::CopyMemorySized => {
            slots[..3].copy_from_slice(&[Out(Type::I8), Pointer(Type::I8), d.size()]);
        }
        Spirv::Bitcast => {
            let is_address = |ty| space(ty).is_some() || ty == d.module.size_type();
            ensure(
                is_address(ty)
                    && is_address(first)
                    && (ty == first || ty.is_ptr() != first.is_ptr()),
            )?;
        }
        Spirv::GenericPtrMemSemantics => ensure(ty == Type::I32 && space(first) == Some(4))?,
        Spirv::PtrCastToCrossWorkgroupALTERA => {
            ensure(matches!((space(first), space(ty)), (Some(5 | 6), Some(1))))?;
        }
        Spirv::CrossWorkgroupCastToPtrALTERA => {
            ensure(matches!((space(first), space(ty)), (Some(1), Some(5 | 6))))?;
        }
        _ => return Err(Miss::Foreign),
    }
    Ok(Any)
}

/// Checks a declaration's types, fits the `slots` of its parameters to the instruction, and gives
/// the slot of its result. It has a parameter for each operand that the instruction needs.
pub(super) fn fit(
    d: &mut Declaration<'_>,
    entry: &Entry,
    op: Spirv,
    slots: &mut [Slot],
) -> Found<Slot> {
    let (ty, first) = (d.result(), d.param(0));
    if d.params.iter().chain([&ty]).any(|&ty| component(d, ty).is_ok()) {
        return matrices(d, entry, op, slots);
    } else if entry.class() == Class::Image && entry.first_version().is_some() {
        return images(d, op, slots);
    }
    match pointers(d, op, slots) {
        Err(Miss::Foreign) => {}
        found => return found,
    }
    let sequence = |ty| declaration(d, ty, Spirv::TypeTaskSequenceALTERA).map(drop);
    match op {
        Spirv::CompositeConstructReplicateEXT => {
            ensure(numbers(ty)?.is_vector() && first == ty.element())?;
        }
        Spirv::ConstantSampler => return Ok(d.handle(Spirv::TypeSampler)),
        Spirv::ConstantPipeStorage => return Ok(Is(d.declare(Spirv::TypePipeStorage, &[]))),
        Spirv::CreatePipeFromPipeStorage => {
            declaration(d, ty, Spirv::TypePipe)?;
            slots[0] = Is(d.declare(Spirv::TypePipeStorage, &[]));
        }
        Spirv::NamedBarrierInitialize => {
            slots[0] = Slot::I32;
            return Ok(d.handle(Spirv::TypeNamedBarrier));
        }
        Spirv::MemoryNamedBarrier => slots[0] = d.handle(Spirv::TypeNamedBarrier),
        Spirv::TaskSequenceCreateALTERA => sequence(ty).and(ensure(first.is_ptr()))?,
        Spirv::TaskSequenceAsyncALTERA
        | Spirv::TaskSequenceGetALTERA
        | Spirv::TaskSequenceReleaseALTERA => sequence(first)?,
        Spirv::ExpectKHR => ensure(ty.is_int() && d.params[..] == [ty; 2])?,
        Spirv::VmeImageINTEL => {
            declaration(d, ty, Spirv::TypeVmeImageINTEL)?;
            slots[..2].copy_from_slice(&[Image::param(d, 0)?.slot(), d.handle(Spirv::TypeSampler)]);
        }
        _ if entry.name().starts_with("SubgroupAvc") => super::motion::check(d, slots)?,
        _ => {
            if op == Spirv::SubgroupBlockPrefetchINTEL && slots[0] == Any {
                slots[0] = Pointer(Type::I8);
            }
            let operands = entry.inputs().iter().zip(slots.iter().zip(&d.params));
            let ids = operands.filter(|(input, _)| input.kind == Kind::IdRef);
            let types = [ty].into_iter().chain(ids.map(|(_, (&slot, &ty))| seen(slot, ty)));
            match &types.collect::<Vec<_>>()[..] {
                [Type::VOID] => {}
                types => by_signature(d, entry, op, types)?,
            }
        }
    }
    Ok(Any)
}
