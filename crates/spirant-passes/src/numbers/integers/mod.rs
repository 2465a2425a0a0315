//! Integers of every width become the ones that the target has.
//!
//! Vulkan promises only 32-bit integers, and SPIR-V's Booleans have no arithmetic. The pass needs
//! scalars, legal floats and lowered memory. Afterwards an `i1` is still a Boolean, a narrow integer
//! sits zero-extended in a word, a wide one is a list of words, and `Target::has_op` holds of every
//! operation. An `i64` is put together only for a memory access or a SPIR-V instruction.
//! For OpenCL the same walk takes only the widths that `fit-numbers` finds lacking.

mod access;
mod divide;
mod limbs;
mod operations;
mod words;

use smallvec::{SmallVec, smallvec};
use spirant_ir::limits::PRODUCT_BITS;
use spirant_ir::{
    BinaryOp, Body, Builder, CastOp, Entity, Error, Func, Inst, IntCond, Module, Op, OverflowOp,
    Properties, Result, Table, Target, Type, Value,
};

use self::divide::LastDivision;
use self::limbs::{Limbs, limb_count, spare};
use self::operations::Arithmetic;
use self::words::Words;
use super::expr::Routines;
use super::fit::has_short_form;
use super::split::{Operands, Parts, Scheme, Step, split};
use crate::Pass;

/// Rewrites integer arithmetic in the target's widths and operations.
pub const LEGALIZE_INTEGERS: Pass = Pass {
    name: "legalize-integers",
    run: |module, context| {
        split(module, &mut Integers::new(module, context.settings.target))?;
        module.properties |= Properties::LEGAL;
        Ok(())
    },
};

pub(super) struct Integers {
    target: Target,
    zeros: Table<Value, u32>,
    routines: Routines,
    last_division: Option<LastDivision>,
    first_routine: usize,
    in_routine: bool,
}

fn is_word(ty: Type) -> bool {
    matches!(ty, Type::I32 | Type::BOOL)
}

impl Scheme for Integers {
    fn shape(&self, ty: Type) -> Option<(Type, u32)> {
        let is_split = !is_word(ty) && ty.is_int() && !ty.is_vector() && !self.target.has_int(ty);
        is_split.then(|| (Type::I32, ty.bits().div_ceil(32)))
    }

    fn constant(&self, body: &mut Body, value: Value) -> Parts {
        let bits = body.ty(value).bits() as usize;
        let limb = |n: usize| match body.const_words(value) {
            Some(words) => {
                let word = words.get(n / 2).map_or(0, |word| word >> (n % 2 * 32));
                body.constant(Type::I32, word)
            }
            None if n < bits / 32 => body.undef(Type::I32),
            None => body.constant(Type::I32, 0),
        };
        (0..bits.div_ceil(32)).map(limb).collect()
    }

    fn enter(&mut self, func: Func) {
        self.zeros = Table::default();
        self.last_division = None;
        self.in_routine = func.index() >= self.first_routine;
    }

    fn step(&mut self, b: &mut Builder<'_>, value: Value) -> Step {
        use Op::*;
        let Inst { op, ty, ref args, .. } = b.body[value];
        let (Unary(_) | Binary(_) | Ternary(_) | Overflows(_) | ICmp(_) | Select | Cast(_)) = op
        else {
            return Step::Keep;
        };
        let operand_ty = b.ty(args[0]);
        if !self.target.has_op(op, ty, operand_ty) {
            let is_ours = op == Cast(CastOp::Bitcast) || ty.is_int() && operand_ty.is_int();
            // OpenCL's own widths have shorter expansions than limbs give.
            let is_ours =
                is_ours && !(self.target.is_physical() && has_short_form(op, ty, operand_ty));
            return if is_ours { Step::Lower } else { Step::Keep };
        }
        if !is_word(ty) || !is_word(operand_ty) {
            return Step::Keep;
        }
        let args = Parts::from_slice(args);
        let may_fold = !self.target.is_physical();
        let mut w = self.words(b);
        may_fold.then(|| w.fold(op, ty, &args)).flatten().map(Step::Replace).unwrap_or_else(|| {
            w.note(value);
            Step::Keep
        })
    }

    fn lower(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        inst: &Inst,
        operands: &Operands<'_>,
    ) -> Result<Parts> {
        match inst.op {
            Op::Load(_) | Op::Store(_) if self.target.is_physical() => {
                return Ok(access::by_bytes(module, &mut self.words(b), inst, operands));
            }
            Op::Load(_) | Op::Store(_) | Op::Atomic(..) => return access::whole(b, inst, operands),
            Op::Select => {
                let cond = operands.parts(0)[0];
                return Ok(self.words(b).choose(cond, operands.parts(1), operands.parts(2)));
            }
            Op::Binary(op @ (BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul))
                if inst.ty == Type::BOOL =>
            {
                let op = if op == BinaryOp::Mul { BinaryOp::And } else { BinaryOp::Xor };
                return Ok(self.words(b).bitwise(op, operands.parts(0), operands.parts(1)));
            }
            _ => {}
        }
        let bits = operands.ty(0).bits();
        if bits > PRODUCT_BITS && multiplies(inst.op) && !self.in_routine {
            return Err(Error::unsupported(format!(
                "{bits}-bit integers are too wide to multiply or divide"
            ))
            .help(format!("the limit is {PRODUCT_BITS} bits; use an array of words and a loop")));
        }
        let is_bitcast = inst.op == Op::Cast(CastOp::Bitcast);
        let converts = |ty: Type| ty.is_int() && !ty.is_vector() || is_bitcast && is_words(ty);
        if !converts(inst.ty) || !operands.iter().all(|(ty, _)| converts(ty)) {
            let ty = operands.iter().map(|(ty, _)| ty).find(|&ty| self.shape(ty).is_some());
            return Err(unusable(ty.unwrap_or(inst.ty), "this operation"));
        }
        let x: SmallVec<[Limbs; 3]> =
            operands.iter().map(|(ty, parts)| self.limbs(b, ty, parts)).collect();
        let mut math = Arithmetic {
            w: Words { b, zeros: &mut self.zeros },
            bits,
            target: self.target,
            module,
            routines: &mut self.routines,
            last_division: &mut self.last_division,
        };
        let out = match inst.op {
            Op::Unary(op) => math.unary(op, &x[0]),
            Op::Binary(op) => math.binary(op, &x[0], &x[1]),
            Op::Ternary(op) => math.funnel(op, &x[0], &x[1], &x[2]),
            Op::Overflows(op) => return Ok(smallvec![math.overflows(op, &x[0], &x[1])]),
            Op::ICmp(cond) => return Ok(smallvec![math.w.compare(cond, &x[0], &x[1], bits)]),
            Op::Cast(CastOp::Bitcast) => x[0].clone(),
            Op::Cast(CastOp::Trunc | CastOp::ZExt) => math.w.wrapped(&x[0], inst.ty.bits()),
            Op::Cast(CastOp::SExt) => {
                let (mut out, sign) = math.w.sign_extended(&x[0], bits);
                out.resize(limb_count(inst.ty.bits()), sign);
                math.w.wrapped(&out, inst.ty.bits())
            }
            _ => return Err(unusable(inst.ty, "this operation")),
        };
        Ok(if self.shape(inst.ty).is_some() { out } else { smallvec![self.pack(b, inst.ty, &out)] })
    }

    fn carrier(&self, ty: Type) -> Result<Type> {
        match ty.bits() {
            ..32 => Ok(Type::I32),
            64 => Ok(ty),
            _ => Err(unusable(ty, "a SPIR-V instruction")),
        }
    }

    fn join(&mut self, b: &mut Builder<'_>, op: Op, ty: Type, limbs: &[Value]) -> Value {
        match limbs {
            &[word] => self.words(b).imm(BinaryOp::Shl, word, headroom(op, ty)),
            _ => pack_pair(b, ty, limbs),
        }
    }

    fn part(&mut self, b: &mut Builder<'_>, op: Op, ty: Type, whole: Value) -> Parts {
        if ty == Type::I64 {
            return unpack_pair(b, whole);
        }
        let mut w = self.words(b);
        let word = w.imm(BinaryOp::LShr, whole, headroom(op, ty));
        w.wrapped(&[word], ty.bits())
    }

    fn selector(&mut self, b: &mut Builder<'_>, parts: &[Value], cases: &mut [u64]) -> Value {
        let mut w = self.words(b);
        match *parts {
            [flag] if w.b.ty(flag) == Type::BOOL => w.widen(flag),
            [_, _] => narrow_switch(&mut w, parts, cases),
            _ => parts[0],
        }
    }
}

impl Integers {
    pub(super) fn new(module: &Module, target: Target) -> Self {
        Self {
            target,
            zeros: Table::default(),
            routines: Routines::default(),
            last_division: None,
            first_routine: module.funcs.len(),
            in_routine: false,
        }
    }

    fn words<'a, 'b>(&'a mut self, b: &'a mut Builder<'b>) -> Words<'a, 'b> {
        Words { b, zeros: &mut self.zeros }
    }

    /// The bits of an operand as limbs, whatever its type.
    fn limbs(&mut self, b: &mut Builder<'_>, ty: Type, parts: &[Value]) -> Limbs {
        let value = parts[0];
        if self.shape(ty).is_some() {
            self.zeros[parts[parts.len() - 1]] |= !(u32::MAX >> spare(ty.bits()));
            return parts.into();
        }
        match ty {
            _ if ty.is_vector() => (0..ty.lanes())
                .flat_map(|n| {
                    let lane = b.extract(value, n);
                    self.limbs(b, ty.element(), &[lane])
                })
                .collect(),
            _ if b.body[value].op.is_constant() => self.constant(b.body, value),
            Type::BOOL => smallvec![self.words(b).widen(value)],
            Type::F32 => smallvec![bitcast(b, Type::I32, value)],
            Type::F64 => unpack_pair(b, value),
            _ => self.words(b).taken_apart(value),
        }
    }

    /// The value of a type that is not split, from its limbs.
    fn pack(&mut self, b: &mut Builder<'_>, ty: Type, limbs: &[Value]) -> Value {
        match ty {
            _ if ty.is_vector() => {
                let lanes = limbs.chunks(limb_count(ty.bits()));
                let lanes: Parts = lanes.map(|lane| self.pack(b, ty.element(), lane)).collect();
                b.vector(&lanes)
            }
            Type::BOOL => self.words(b).icmp_imm(IntCond::Ne, limbs[0], 0),
            Type::F32 => bitcast(b, ty, limbs[0]),
            Type::F64 => pack_pair(b, ty, limbs),
            _ => self.words(b).put_together(ty, limbs),
        }
    }
}

fn unusable(ty: Type, what: &str) -> Error {
    Error::unsupported(format!("{what} cannot have the type {ty:?} on this target"))
        .help("use 32-bit integers here")
}

fn multiplies(op: Op) -> bool {
    use BinaryOp::{Mul, SMulHi, UMulHi};
    matches!(op, Op::Binary(op) if op.is_division() || matches!(op, Mul | UMulHi | SMulHi))
        || matches!(op, Op::Overflows(OverflowOp::UMul | OverflowOp::SMul))
}

/// Whether a type that is not a scalar integer can be made from whole limbs.
fn is_words(ty: Type) -> bool {
    matches!(ty.element(), Type::I32 | Type::F32 | Type::F64)
}

/// How far up its word a narrow integer sits for a SPIR-V instruction that reads its sign.
fn headroom(op: Op, ty: Type) -> u32 {
    use spirv::Op::{GroupNonUniformSMax, GroupNonUniformSMin};
    if let Op::Spirv(GroupNonUniformSMin | GroupNonUniformSMax) = op { spare(ty.bits()) } else { 0 }
}

fn bitcast(b: &mut Builder<'_>, ty: Type, value: Value) -> Value {
    match b.body[value] {
        Inst { op: Op::Const(bits), .. } if !ty.is_vector() => b.constant(ty, bits),
        Inst { op: Op::Cast(CastOp::Bitcast), ref args, .. } if b.ty(args[0]) == ty => args[0],
        _ => b.cast(CastOp::Bitcast, ty, value),
    }
}

fn pack_pair(b: &mut Builder<'_>, ty: Type, limbs: &[Value]) -> Value {
    let pair = b.vector(limbs);
    bitcast(b, ty, pair)
}

fn unpack_pair(b: &mut Builder<'_>, value: Value) -> Limbs {
    let pair = bitcast(b, Type::I32.with_lanes(2), value);
    match &b.body[pair] {
        Inst { op: Op::Vector, args, .. } => args.clone(),
        _ => smallvec![b.extract(pair, 0), b.extract(pair, 1)],
    }
}

/// A word that selects the same edge as two limbs do, once the cases are renumbered.
fn narrow_switch(w: &mut Words<'_, '_>, selector: &[Value], cases: &mut [u64]) -> Value {
    let limbs = |w: &mut Words<'_, '_>, bits: u64| w.number(2, |n| (bits >> (32 * n)) as u32);
    // Cases nearly always lie close together, as unsigned numbers or as signed ones.
    let lowest = cases.iter().copied().min().unwrap_or(0);
    let lowest_signed = cases.iter().copied().min_by_key(|&case| case as i64).unwrap_or(0);
    let covers = |base: &u64| cases.iter().all(|case| case.wrapping_sub(*base) < u32::MAX.into());
    let mut chosen = w.word(u32::MAX);
    if let Some(base) = [lowest >> 32 << 32, lowest, lowest_signed].into_iter().find(covers) {
        cases.iter_mut().for_each(|case| *case = case.wrapping_sub(base));
        let base = limbs(w, base);
        let offset = w.difference(selector, &base);
        let near = w.icmp_imm(IntCond::Eq, offset[1], 0);
        return w.select(near, offset[0], chosen);
    }
    for (n, case) in (0..).zip(cases) {
        let (value, number) = (limbs(w, *case), w.word(n));
        let matches = w.compare(IntCond::Eq, selector, &value, 64);
        chosen = w.select(matches, number, chosen);
        *case = n.into();
    }
    chosen
}
