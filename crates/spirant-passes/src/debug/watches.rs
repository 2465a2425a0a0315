//! A source variable may have any type, and most types do not reach the writer.
//!
//! `split-watches` cuts each watched number into `i32`s and `f32`s, which no pass changes. A pointer
//! means nothing to a debugger once memory is lowered, and is unknown. With real pointers, what
//! OpenCL has a type for stays whole. Watches go if full debug information is not wanted.

use rustc_hash::FxHashSet;
use spirant_ir::debug::{Item, Level};
use spirant_ir::{
    BinaryOp, Body, Builder, CastOp, Module, Op, Result, Rewrite, Type, Value, rewrite,
};

use crate::{Context, Pass};

/// See the module.
pub const SPLIT_WATCHES: Pass = Pass { name: "split-watches", run };

/// The largest value that is cut into words.
const MAX_BITS: u32 = 1024;

/// Whether a value of this type can be shown as words.
pub(super) fn is_number(ty: Type) -> bool {
    let lane = ty.element();
    let is_packed = ty.is_vector() && !lane.bits().is_multiple_of(8);
    (lane.is_int() || lane.is_float()) && !is_packed && lane.bits() * ty.lanes() <= MAX_BITS
}

/// Appends watches which say that a variable has a number from the bit `offset`, for at most `limit`
/// bits. The lowest word comes last, for the debuggers that take any word for the whole.
pub(super) fn show(b: &mut Builder<'_>, variable: Item, offset: u32, limit: u32, value: Value) {
    let lane_ty = b.ty(value).element();
    let lane_bits = lane_ty.bits().next_multiple_of(8);
    for index in 0..b.ty(value).lanes() {
        let mut lane = b.extract(value, index);
        if lane_ty != Type::F32 && !b.body[lane].op.is_constant() {
            lane = b.cast(CastOp::Bitcast, Type::int(lane_ty.bits()), lane);
        }
        for shift in (0..lane_bits).step_by(32).rev() {
            let start = index * lane_bits + shift;
            let Some(room @ 1..) = limit.checked_sub(start) else { continue };
            let (offset, bits) =
                (offset.saturating_add(start), room.min(lane_bits - shift).min(32));
            let word = word_at(b, lane, shift);
            b.emit(Op::Watch { variable, offset, bits, in_memory: false }, Type::VOID, &[word]);
        }
    }
}

fn word_at(b: &mut Builder<'_>, number: Value, shift: u32) -> Value {
    if b.ty(number) == Type::F32 {
        return number;
    }
    if b.body[number].op == Op::Undef {
        return b.body.undef(Type::I32);
    }
    if let Some(words) = b.body.const_words(number) {
        let word = words.get(shift as usize / 64).map_or(0, |word| word >> (shift % 64));
        return b.word(word as u32);
    }
    let rest = if shift == 0 { number } else { b.binary_imm(BinaryOp::LShr, number, shift.into()) };
    b.resize(Type::I32, rest)
}

/// Whether OpenCL's writer takes this operand as it is. A constant is cut, since its type might ask
/// more of the device than the code does.
fn stays_whole(body: &Body, value: Value) -> bool {
    let ty = body.ty(value);
    let is_plain =
        [Type::I8, Type::I16, Type::I32, Type::I64, Type::F32, Type::F64].contains(&ty.element());
    let is_usual = is_plain && matches!(ty.lanes(), 1..=4 | 8 | 16);
    !body[value].op.is_constant() && (is_usual || ty.is_ptr() && !ty.is_vector())
}

fn split(body: &mut Body, is_physical: bool) {
    let is_shown = |body: &Body, value: Value, in_memory: bool| match () {
        () if in_memory => !body[value].op.is_constant(),
        () => is_number(body.ty(value)) || is_physical && stays_whole(body, value),
    };
    // That a variable is unknown is worth saying only if it is known elsewhere.
    let mut known = FxHashSet::default();
    for inst in body.values.values() {
        if let (Op::Watch { variable, in_memory, .. }, &[value]) = (inst.op, &inst.args[..])
            && is_shown(body, value, in_memory)
        {
            known.insert(variable);
        }
    }
    rewrite(body, |b, watch| {
        let Op::Watch { variable, offset, bits, in_memory } = b.body[watch].op else {
            return Rewrite::Keep;
        };
        match b.body[watch].args.first().copied().filter(|&it| is_shown(b.body, it, in_memory)) {
            Some(value) if in_memory || is_physical && stays_whole(b.body, value) => {
                return Rewrite::Keep;
            }
            Some(value) => {
                show(b, variable, offset, if bits == 0 { u32::MAX } else { bits }, value)
            }
            None if known.contains(&variable) => {
                b.emit(Op::Watch { variable, offset, bits, in_memory: false }, Type::VOID, &[]);
            }
            None => {}
        }
        Rewrite::Remove
    });
}

pub(crate) fn remove_watches(body: &mut Body) {
    for block in body.blocks.values_mut() {
        block.insts.retain(|&value| !matches!(body.values[value].op, Op::Watch { .. }));
    }
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let (wanted, is_physical) = (context.settings.debug, context.settings.target.is_physical());
    match std::mem::replace(&mut module.debug.level, wanted) {
        Level::Full if wanted == Level::Full => {
            module.bodies_mut().for_each(|body| split(body, is_physical));
        }
        Level::Full => {
            module.bodies_mut().for_each(remove_watches);
            module.debug.clear();
        }
        _ => {}
    }
    Ok(())
}
