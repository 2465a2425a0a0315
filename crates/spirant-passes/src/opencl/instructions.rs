//! `__spirv_NAME`: any instruction as a function, whose arguments are its operands.
//!
//! What follows an underscore in the name only keeps overloads apart, except `_sat`, a rounding
//! mode, and `_lane1of4`. The grammar tells the number and kinds of operands, and `forms` their types.

use smallvec::{SmallVec, smallvec};
use spirant_grammar::{Category, Class, Cursor, Entry, Kind, Quantifier};
use spirant_ir::{Error, Exit, Op, Result, Type, TypeKind, Value};
use spirv::{Decoration, Op as Spirv};

use super::conversions::Conversion;
use super::forms::{self, component};
use super::plan::Slot::{self, Any, Handle, Int, Is, Literal, Pointer};
use super::plan::{
    Call, Declaration, Found, Miss, Plan, ensure, first, ints, not_constant, numbers,
};
use super::{arithmetic, atomics, bits, enqueue, groups, images, math, memory, motion, variables};

const SCOPE: Slot = Int(Type::I32);

/// The arguments are the id and the default. Where the host cannot set it, it is the default.
fn spec_constant(d: &Declaration<'_>) -> Found {
    let (ty, is_physical) = (d.result(), d.target.is_physical());
    ensure(!ty.is_vector() && (1..=64).contains(&ty.bits()))?;
    // C++ has a `bool` in a byte.
    let default = if ty == Type::BOOL { Literal } else { Is(ty) };
    Plan::general(Is(ty), &[Literal, default], move |c, args| {
        let default = c.body.as_const(args[1]).ok_or_else(not_constant)?;
        let constant = match (ty, default) {
            _ if !is_physical => return Ok(smallvec![c.constant(ty, default)]),
            (Type::BOOL, 0) => c.spirv(Spirv::SpecConstantFalse, ty, &[]),
            (Type::BOOL, _) => c.spirv(Spirv::SpecConstantTrue, ty, &[]),
            _ => c.spirv(Spirv::SpecConstant, ty, &args[1..]),
        };
        let id = c.body.as_const(args[0]).map(|id| id as u32);
        c.decorate(constant, Decoration::SpecId, id);
        Ok(smallvec![constant])
    })
}

/// A vector of its lanes, or a struct or array, which in the IR is no more than its members.
fn composite(d: &Declaration<'_>) -> Found {
    let ty = d.result();
    if d.params == d.results {
        return Plan::general(Any, &vec![Any; d.params.len()], |_, args| Ok(args.into()));
    }
    if ty.is_vector() && d.params.len() == ty.lanes() as usize {
        return Plan::plain(Op::Vector, Is(ty), &vec![Is(ty.element()); d.params.len()]);
    }
    Err(Miss::Foreign)
}

/// The handle type that a name in a mangled symbol stands for.
fn handle_named(d: &mut Declaration<'_>, name: &str) -> Option<Type> {
    let op = match name {
        "ocl_sampler" | "__spirv_Sampler" => Spirv::TypeSampler,
        "ocl_event" | "__spirv_Event" => Spirv::TypeEvent,
        "ocl_clkevent" | "__spirv_DeviceEvent" => Spirv::TypeDeviceEvent,
        "ocl_queue" | "__spirv_Queue" => Spirv::TypeQueue,
        "ocl_reserveid" | "__spirv_ReserveId" => Spirv::TypeReserveId,
        _ => return images::image_named(d, name).or_else(|| motion::type_named(d, name)),
    };
    Some(d.declare(op, &[]))
}

/// The slot of an argument that an instruction takes as it is.
pub(super) fn passed(d: &mut Declaration<'_>, n: usize) -> Slot {
    let (ty, source) = (d.param(n), d.source.get(n).copied().unwrap_or_default());
    match ty.kind() {
        TypeKind::Opaque(_) => Handle(ty),
        TypeKind::Ptr(_) if !ty.is_vector() => match handle_named(d, source.name) {
            Some(handle) if source.is_pointer && source.name.starts_with("ocl_") => Pointer(handle),
            Some(handle) => Handle(handle),
            None => d.pointee(n).map_or(Any, Pointer),
        },
        _ => Any,
    }
}

/// Makes words of the arguments that the grammar wants as literals.
fn operands(c: &mut Call<'_, '_>, entry: &Entry, args: &[Value]) -> Result<SmallVec<[Value; 12]>> {
    let fault = |why: String| Error::invalid(format!("a call of `__spirv_{}` {why}", entry.name()));
    let (mut cursor, mut args) = (Cursor::new(entry.inputs()), SmallVec::from_slice(args));
    for (n, arg) in (1..).zip(&mut args) {
        let kind = cursor.peek().ok_or_else(|| fault("has too many arguments".into()))?;
        let mut word = 0;
        if kind.category() != Category::Id {
            let bits = c.body.as_const(*arg).filter(|_| !c.ty(*arg).is_ptr());
            word = bits.ok_or_else(|| fault(format!("needs a constant as argument {n}")))? as u32;
            *arg = c.word(word);
        }
        cursor.advance(word).map_err(|why| fault(format!("is wrong at argument {n}: {why}")))?;
    }
    if cursor.is_complete() { Ok(args) } else { Err(fault("has too few arguments".into())) }
}

/// `AccessChain`, as SYCL reaches an element of a cooperative matrix. The reader has marked the
/// pointer with the matrix's type.
fn matrix_element(d: &Declaration<'_>) -> Found {
    let (pointer, index) = (d.result(), ints(d.param(1))?);
    ensure(pointer.is_ptr() && !pointer.is_vector() && !index.is_vector())?;
    Plan::general(Is(pointer), &[Is(pointer), Is(index)], |c, args| match c.body[args[0]].op {
        Op::Pointee(_) => Ok(smallvec![c.finish(Op::Spirv(Spirv::AccessChain), args)]),
        _ => Err(Error::unsupported("`__spirv_AccessChain` needs a local cooperative matrix")),
    })
}

/// Any instruction, as the grammar describes it.
fn general(d: &mut Declaration<'_>, entry: &'static Entry, op: Spirv, suffixes: &str) -> Found {
    let ty = d.result();
    let mut slots: Vec<Slot> = (0..d.params.len()).map(|n| passed(d, n)).collect();
    let needed = entry.inputs().iter().filter(|input| input.quantifier == Quantifier::One).count();
    ensure(slots.len() >= needed && ty != Type::TUPLE)?;
    ensure(entry.has_result() == (ty != Type::VOID) || op == Spirv::TaskSequenceGetALTERA)?;
    let result = forms::fit(d, entry, op, &mut slots)?;
    for (slot, input) in slots.iter_mut().zip(entry.inputs()) {
        if matches!(input.kind, Kind::IdScope | Kind::IdMemorySemantics) {
            *slot = SCOPE;
        }
    }
    let conversion = Conversion::from_suffixes(suffixes);
    Plan::general(result, &slots, move |c, args| {
        let mut args = operands(c, entry, args)?;
        if op == Spirv::CooperativeMatrixLengthKHR {
            let matrix = c.ty(args[0]);
            args[0] = c.body.undef(matrix);
        }
        Ok(smallvec![conversion.decorated(c, op, &args)])
    })
}

/// `lane1of4`: one lane of a vector result, for front ends whose C calls cannot return a vector.
fn lane(d: &Declaration<'_>, op: Spirv, suffix: &str) -> Found {
    let (lane, lanes) = suffix.split_once("of").ok_or(Miss::Unknown)?;
    let (Ok(lane), Ok(lanes @ 2..=4)) = (lane.parse(), lanes.parse()) else {
        return Err(Miss::Unknown);
    };
    let ty = d.result();
    ensure(lane < lanes && ty.bits() > 0 && !ty.is_vector())?;
    // Vulkan's writer checks the types of what it takes, and OpenCL's does not.
    ensure(!d.target.is_physical())?;
    Plan::new(Is(ty), &vec![Any; d.params.len()], move |c, args| {
        let vector = c.spirv(op, ty.with_lanes(lanes), args);
        c.extract(vector, lane)
    })
}

/// An instruction that the grammar has and [`Spirv`] does not.
fn recent(d: &Declaration<'_>, entry: &'static Entry) -> Found {
    let (opcode, ty) = (Slot::Word(entry.number()), d.result());
    match entry.name() {
        "PredicatedLoadINTEL" => memory::predicated(d, true),
        "PredicatedStoreINTEL" => memory::predicated(d, false),
        _ if !d.target.is_physical() => Err(Miss::NotCallable),
        "AbortKHR" => Plan::new(Slot::VOID, &[opcode, Is(numbers(d.param(0))?)], |c, args| {
            let message = c.ty(args[1]);
            let args = [args[0], c.body.undef(message), args[1]];
            let abort = c.spirv(Spirv::Nop, Type::VOID, &args);
            c.terminate(Exit::Unreachable, &[], SmallVec::new());
            c.block = c.body.add_block(&[]);
            abort
        }),
        "PoisonKHR" => Plan::core(Spirv::Nop, Is(numbers(ty)?), &[opcode]),
        "FreezeKHR" => Plan::core(Spirv::Nop, Is(numbers(ty)?), &[opcode, Is(ty)]),
        _ => Err(Miss::NotCallable),
    }
}

/// Whether the instruction can stand in a block, with nothing but values as its operands.
fn is_callable(entry: &Entry, op: Spirv) -> bool {
    use Class::*;
    let is_structure = matches!(
        entry.class(),
        Debug | Annotation | Extension | ModeSetting | TypeDeclaration | Function | ControlFlow
    );
    let is_constant = (entry.class() == ConstantCreation
        || op == Spirv::ConstantFunctionPointerINTEL)
        && !matches!(op, Spirv::ConstantNull | Spirv::ConstantSampler);
    let declares =
        entry.name().starts_with("Type") || entry.has_result() != entry.has_result_type();
    // These need pointees, which the IR's pointers do not have.
    let is_typed = op == Spirv::CopyMemory
        || ["AccessChain", "Variable", "TexelPointer", "ArrayLength"]
            .iter()
            .any(|end| entry.name().contains(end));
    !(is_structure || is_constant || declares || is_typed)
}

/// Whether all that is left for a core instruction, once scalars and vectors are dealt with, is a
/// matrix, an array or a struct.
fn is_for_aggregates(entry: &Entry, op: Spirv) -> bool {
    let is_core = entry.first_version().is_some();
    is_core
        && matches!(entry.class(), Class::Composite | Class::Arithmetic)
        && op != Spirv::CopyObject
}

fn core(d: &mut Declaration<'_>, entry: &'static Entry, op: Spirv, suffixes: &str) -> Found {
    let on_matrices = d.params.iter().chain(&d.results).any(|&ty| component(d, ty).is_ok());
    let found = match (op, entry.class()) {
        (Spirv::SpecConstant, _) => spec_constant(d),
        (Spirv::SpecConstantComposite | Spirv::CompositeConstruct, _) => composite(d),
        (Spirv::AccessChain, _) => matrix_element(d),
        (Spirv::GenericCastToPtr, _) => memory::generic_cast(d, false),
        (Spirv::GenericCastToPtrExplicit, _) => memory::generic_cast(d, true),
        (Spirv::GroupAsyncCopy, _) => memory::group_copy(d, SCOPE, d.size()),
        (Spirv::GroupWaitEvents, _) => memory::wait_for_events(d, SCOPE),
        (Spirv::IsValidReserveId, _) | (_, Class::DeviceSideEnqueue) => enqueue::instruction(d, op),
        (Spirv::ReadPipeBlockingALTERA | Spirv::WritePipeBlockingALTERA, _) | (_, Class::Pipe) => {
            enqueue::pipe(d, op, SCOPE, entry.name().contains("Write"))
        }
        _ if on_matrices => Err(Miss::Foreign),
        _ => {
            let families: [&dyn Fn(&mut Declaration<'_>) -> Found; 5] = [
                &|d| arithmetic::instruction(d, op, suffixes),
                &|d| atomics::instruction(d, op),
                &|d| groups::instruction(d, op, SCOPE),
                &|d| groups::intel_instruction(d, op),
                &|d| bits::instruction(d, op),
            ];
            first(families.iter().map(|family| family(d)))
        }
    };
    match found {
        Err(Miss::Foreign) if !is_callable(entry, op) => Err(Miss::NotCallable),
        Err(Miss::Foreign) if is_for_aggregates(entry, op) && !on_matrices => Err(Miss::Types),
        Err(Miss::Foreign) => general(d, entry, op, suffixes),
        found => found,
    }
}

/// What follows `__spirv_`.
pub(super) fn instruction(d: &mut Declaration<'_>, name: &str) -> Found {
    if let Some(name) = name.strip_prefix("ocl_") {
        let name = name.split_once("_R").map_or(name, |(name, _)| name).trim_end_matches('_');
        let families = [math::extended, memory::extended];
        return first(families.iter().map(|family| family(d, name))).map_err(Miss::reserved);
    }
    // No instruction starts in lower case: the name is some library's.
    if !name.starts_with(|c: char| c.is_ascii_uppercase()) {
        return Err(Miss::Foreign);
    }
    let (stem, suffixes) = name.split_once('_').unwrap_or((name, ""));
    let Some(entry) = spirant_grammar::instruction_named(stem) else {
        return variables::spirv_function(d, name).map_err(Miss::reserved);
    };
    let Some(op) = Spirv::from_u32(entry.number()) else { return d.by_value(|d| recent(d, entry)) };
    match (op, suffixes.strip_prefix("lane")) {
        (Spirv::BuildNDRange, _) => {
            let axes = ["1D", "2D", "3D"].iter().position(|&axes| axes == suffixes).unwrap_or(0);
            enqueue::build_range(d, axes as u64 + 1, &[0, 1, 2])
        }
        (_, Some(suffix)) if is_callable(entry, op) => lane(d, op, suffix),
        _ => d.by_value(|d| core(d, entry, op, suffixes)),
    }
}
