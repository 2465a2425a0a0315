//! LLVM's generic intrinsics, as IR operations or short expansions with the same results.
//!
//! Those that are not listed stay calls, for later passes to take or to report.

mod float;
mod integer;
mod memory;
mod names;
mod vector;

pub use names::{find, stem};
use smallvec::{SmallVec, smallvec};
use spirant_ir::{
    Access, Args, BinaryOp, Builder, Error, Flags, Op, OverflowOp, Result, Type, Value,
};

use super::function::mismatch;
use super::values::{Lanes, lane, splat, vector};

/// A call whose operands and results fit the intrinsic's pattern.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub args: &'a [Value],
    pub results: &'a [Type],
    pub flags: Flags,
    /// The alignments of the first two operands.
    pub aligns: [Access; 2],
    pub size_type: Type,
}

type Expansion = fn(&mut Builder<'_>, &Call<'_>) -> Result<Args>;

#[derive(Clone, Copy)]
pub enum Intrinsic {
    /// Has no effect here.
    Nothing,
    /// Gives its first operand.
    First,
    /// Gives this number in every lane.
    Number(i64),
    Unsupported(&'static str),
    /// One operation on the operands that are not mere promises.
    Op(Op),
    /// A comparison whose condition is a metadata string.
    StrictCompare,
    WithOverflow(BinaryOp, OverflowOp),
    Reduce(BinaryOp),
    /// Is expanded once for each lane.
    Lanewise(Expansion),
    Whole(Expansion),
}

/// Whether the types fit a pattern. It has a letter for each operand, a colon, and one for each
/// result: `i` for integers, `f` floats, `p` pointers, `b` booleans, `n` a constant scalar integer,
/// `=` the first operand's type and `?` any of those. A `*` stands for all that remain.
fn fits(b: &Builder<'_>, pattern: &str, call: &Call<'_>) -> bool {
    let (operands, results) = pattern.split_once(':').unwrap_or_default();
    let first = call.args.first().map(|&arg| b.ty(arg));
    let side = |letters: &str, found: &mut dyn Iterator<Item = (Type, bool)>| {
        let fits = |letter, (ty, constant): (Type, bool)| match letter {
            'i' => ty.is_int(),
            'f' => ty.is_float(),
            'p' => ty.is_ptr(),
            'b' => ty.element() == Type::BOOL,
            'n' => ty.is_int() && constant,
            '=' => Some(ty) == first,
            _ => ty.is_int() || ty.is_float() || ty.is_ptr(),
        };
        let mut fixed = letters.trim_end_matches('*').chars();
        fixed.all(|letter| found.next().is_some_and(|next| fits(letter, next)))
            && (letters.ends_with('*') || found.next().is_none())
    };
    side(operands, &mut call.args.iter().map(|&arg| (b.ty(arg), b.body.as_const(arg).is_some())))
        && side(results, &mut call.results.iter().map(|&ty| (ty, false)))
}

pub fn expand(
    b: &mut Builder<'_>,
    pattern: &str,
    intrinsic: Intrinsic,
    call: &Call<'_>,
) -> Result<Args> {
    if !fits(b, pattern, call) {
        return Err(Error::invalid("an intrinsic is called with the wrong operands or type"));
    }
    Ok(match intrinsic {
        Intrinsic::Number(number) => smallvec![splat(b, call.results[0], number)],
        Intrinsic::Op(op) => {
            let args = if let Op::Unary(_) = op { &call.args[..1] } else { call.args };
            smallvec![b.emit_with(op, call.results[0], args, call.flags)]
        }
        Intrinsic::WithOverflow(op, overflow) => {
            let result = b.binary(op, call.args[0], call.args[1]);
            smallvec![result, b.emit(Op::Overflows(overflow), call.results[1], call.args)]
        }
        Intrinsic::Reduce(op) => vector::reduce(b, op, call)?,
        Intrinsic::Lanewise(expansion) => lanewise(b, expansion, call)?,
        Intrinsic::Whole(expansion) => expansion(b, call)?,
        _ => return Err(Error::bug("an intrinsic has no expansion")),
    })
}

/// Expands a call once for each lane of its results. A scalar operand serves every lane.
fn lanewise(b: &mut Builder<'_>, expansion: Expansion, call: &Call<'_>) -> Result<Args> {
    let count = call.results[0].lanes();
    if call.args.iter().any(|&arg| b.ty(arg).is_vector() && b.ty(arg).lanes() != count) {
        return Err(mismatch());
    }
    let results: SmallVec<[Type; 2]> = call.results.iter().map(|ty| ty.element()).collect();
    let mut lanes: SmallVec<[Lanes; 2]> = smallvec![Lanes::new(); results.len()];
    for n in 0..count {
        let args: Args = call.args.iter().map(|&arg| lane(b, arg, n)).collect();
        let values = expansion(b, &Call { args: &args, results: &results, ..*call })?;
        lanes.iter_mut().zip(values).for_each(|(lanes, value)| lanes.push(value));
    }
    call.results.iter().zip(&lanes).map(|(&ty, lanes)| vector(b, ty, lanes)).collect()
}

impl Call<'_> {
    /// An operand whose letter is `n`.
    fn number(&self, b: &Builder<'_>, index: usize) -> u64 {
        b.body.as_const(self.args[index]).unwrap_or(0)
    }
}

fn one(value: Value) -> Result<Args> {
    Ok(smallvec![value])
}
