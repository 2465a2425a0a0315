//! The operations that have no effect, and so can also be constant expressions.

use spirant_ir::{
    Args, BinaryOp, CastOp, Error, Flags, Op, Result, Type, TypeKind, UnaryOp, Value,
};

use super::Output;
use super::function::{Translator, mismatch};
use super::shapes::Class;
use super::values::{Lanes, Val, lane, splat, vector};
use crate::ast::{self, Def, Ty, Types};

pub const WRAP: Flags = Flags::NUW.union(Flags::NSW);
pub const MATH: Flags = Flags::CONTRACT.union(Flags::FAST);

/// What one index of a `getelementptr` adds to the address.
#[derive(Clone, Copy)]
pub enum Step {
    /// This many bytes.
    Offset(u64),
    /// This many bytes, times the index.
    Stride(u64),
}

impl Step {
    pub fn bytes(self, index: i64) -> i64 {
        match self {
            Self::Offset(bytes) => bytes as i64,
            Self::Stride(bytes) => index.wrapping_mul(bytes as i64),
        }
    }
}

impl Output {
    /// Follows one index of a `getelementptr` into `ty`. The first steps over whole values.
    pub(super) fn step(
        &mut self,
        types: &Types,
        ty: &mut Ty,
        first: bool,
        index: Option<i64>,
    ) -> Result<Step> {
        let mut packed = false;
        match (&types[*ty], index) {
            _ if first => {}
            (ast::Type::Struct { .. }, Some(index)) => {
                let member = self.member(types, *ty, index as u64)?;
                *ty = member.ty;
                return Ok(Step::Offset(member.offset));
            }
            (&ast::Type::Array(_, element), _) => *ty = element,
            (&(ast::Type::Vector(_, element) | ast::Type::Scalable(_, element)), _) => {
                (*ty, packed) = (element, true);
            }
            _ => return Err(Error::invalid("a `getelementptr` has an index that does not fit")),
        }
        if matches!(types[*ty], ast::Type::Scalable(..)) {
            return Err(Error::unsupported(format!("the type `{}`", types.spell(*ty))));
        }
        let shape = self.shape(types, *ty)?;
        let lane_size = shape.leaf().map(|leaf| leaf.store_size(self.module.pointer_bits).into());
        Ok(Step::Stride(lane_size.filter(|_| packed).unwrap_or(shape.size)))
    }
}

impl Translator<'_> {
    pub fn operation(
        &mut self,
        op: ast::Op,
        ty: Ty,
        flags: Flags,
        operands: &[ast::Value],
    ) -> Result<Val> {
        self.check_known(ty, operands)?;
        match (op, operands) {
            (ast::Op::Select, &[cond, yes, no]) => self.select(ty, flags, cond, [yes, no]),
            (ast::Op::Freeze, &[value]) => self.freeze(ty, value),
            _ => {
                let leaf = self.leaf_type(ty)?;
                let result = self.leaf_operation(op, leaf, flags, operands)?;
                if self.b.ty(result) == leaf { Ok(Val::One(result)) } else { Err(mismatch()) }
            }
        }
    }

    fn leaf_operation(
        &mut self,
        op: ast::Op,
        ty: Type,
        flags: Flags,
        operands: &[ast::Value],
    ) -> Result<Value> {
        match (op, operands) {
            (ast::Op::Shuffle, &[a, b, mask]) => return self.shuffle(ty, [a, b], mask),
            (ast::Op::FCmpAlways(always), _) => return Ok(splat(&mut self.b, ty, always.into())),
            _ => {}
        }
        let mut args = Args::new();
        for &operand in operands {
            args.push(self.one(operand)?);
        }
        let (op, kept) = match (op, &args[..]) {
            (ast::Op::Cast(_), &[value]) if self.b.ty(value) == ty && is_handle(ty) => {
                return Ok(value);
            }
            (ast::Op::Cast(_) | ast::Op::ICmp(_), &[value, ..])
                if is_handle(ty) || is_handle(self.b.ty(value)) =>
            {
                return Err(Error::unsupported(
                    "the use of a handle, such as an image, as an address",
                ));
            }
            (ast::Op::Binary(op), _) => (Op::Binary(op), flags_of(op)),
            (ast::Op::FNeg, _) => (Op::Unary(UnaryOp::FNeg), MATH),
            (ast::Op::ICmp(cond), _) => (Op::ICmp(cond), Flags::empty()),
            (ast::Op::FCmp(cond), _) => (Op::FCmp(cond), MATH),
            (ast::Op::Cast(CastOp::Trunc), _) => (Op::Cast(CastOp::Trunc), WRAP),
            (ast::Op::Cast(op), &[value]) => return Ok(self.cast(op, ty, value)),
            (ast::Op::Gep(source), [base, indices @ ..]) => {
                return self.gep(source, ty, flags, *base, indices);
            }
            (ast::Op::ExtractElement, &[whole, _]) if !self.b.ty(whole).is_vector() => {
                return Ok(whole);
            }
            (ast::Op::InsertElement, &[_, only, _]) if !ty.is_vector() => return Ok(only),
            (ast::Op::ExtractElement, _) => (Op::Extract, Flags::empty()),
            (ast::Op::InsertElement, _) => (Op::Insert, Flags::empty()),
            _ => return Err(mismatch()),
        };
        Ok(self.b.emit_with(op, ty, &args, flags & kept))
    }

    fn cast(&mut self, op: CastOp, ty: Type, value: Value) -> Value {
        let size_type = self.size_type.with_lanes(ty.lanes());
        match op {
            // Only a byte type can be the other side.
            CastOp::Bitcast if ty.is_ptr() && self.b.ty(value) == size_type => {
                self.cast(CastOp::IntToPtr, ty, value)
            }
            CastOp::Bitcast if ty == size_type && self.b.ty(value).is_ptr() => {
                self.cast(CastOp::PtrToInt, ty, value)
            }
            CastOp::PtrToInt => {
                let address = self.b.emit(Op::Cast(op), size_type, &[value]);
                self.b.resize(ty, address)
            }
            CastOp::IntToPtr => match self.b.body.as_const(value) {
                // Rust writes its dangling pointers so.
                Some(bits) if self.b.ty(value) == size_type => self.b.constant(ty, bits),
                _ => {
                    let address = self.b.resize(size_type, value);
                    self.b.emit(Op::Cast(op), ty, &[address])
                }
            },
            CastOp::Bitcast | CastOp::SpaceCast => self.b.cast(op, ty, value),
            _ => self.b.emit(Op::Cast(op), ty, &[value]),
        }
    }

    fn select(
        &mut self,
        ty: Ty,
        flags: Flags,
        cond: ast::Value,
        arms: [ast::Value; 2],
    ) -> Result<Val> {
        let (cond, mut yes, mut no) = (self.one(cond)?, Args::new(), Args::new());
        self.flatten(arms[0], &mut yes)?;
        self.flatten(arms[1], &mut no)?;
        for (yes, no) in yes.iter_mut().zip(no) {
            *yes = self.b.emit_with(Op::Select, self.b.ty(*yes), &[cond, *yes, no], flags & MATH);
        }
        self.pack(ty, &yes)
    }

    /// The IR has no poison, so only `undef` needs fixing. A number gets a bitcast to its own type,
    /// in case it turns out to be that. It also tells the checker that its bits may now be used.
    fn freeze(&mut self, ty: Ty, value: ast::Value) -> Result<Val> {
        if self.shape(ty)?.class == Class::Large {
            return self.get(value);
        }
        self.freezes = true;
        let mut leaves = Args::new();
        self.flatten(value, &mut leaves)?;
        for leaf in &mut leaves {
            let inst = &self.b.body[*leaf];
            let is_undef = |&value: &Value| self.b.body[value].op == Op::Undef;
            if inst.op == Op::Undef {
                *leaf = self.zero(inst.ty);
            } else if inst.op == Op::Vector && inst.args.iter().any(is_undef) {
                let (lanes, zero) = (inst.args.clone(), inst.ty.element());
                let zero = self.zero(zero);
                let fixed =
                    |lane: Value| if self.b.body[lane].op == Op::Undef { zero } else { lane };
                let lanes: Lanes = lanes.into_iter().map(fixed).collect();
                *leaf = self.b.vector(&lanes);
            }
            let ty = self.b.ty(*leaf);
            let is_number = ty.element().is_int() || ty.element().is_float();
            if is_number && !self.b.body[*leaf].op.is_constant() {
                *leaf = self.b.emit(Op::Cast(CastOp::Bitcast), ty, &[*leaf]);
            }
        }
        self.pack(ty, &leaves)
    }

    fn shuffle(&mut self, ty: Type, sources: [ast::Value; 2], mask: ast::Value) -> Result<Value> {
        let mut lanes = self.constant_lanes(mask)?;
        let width = self.type_of(sources[0]).and_then(|ty| self.leaf_type(ty))?.lanes();
        let mut last = None;
        for slot in &mut lanes {
            let index = self.b.body.as_const(*slot).filter(|&index| index < 2 * u64::from(width));
            *slot = match (index, last) {
                (Some(index), Some((before, value))) if index == before => value,
                (Some(index), _) => {
                    let source = sources[(index / u64::from(width)) as usize];
                    let value = if self.values.get(source)?.1 == Def::Undef {
                        self.b.body.undef(ty.element())
                    } else {
                        let source = self.one(source)?;
                        lane(&mut self.b, source, index as u32 % width)
                    };
                    last = Some((index, value));
                    value
                }
                (None, _) => self.b.body.undef(ty.element()),
            };
        }
        vector(&mut self.b, ty, &lanes)
    }

    fn gep(
        &mut self,
        source: Ty,
        ty: Type,
        flags: Flags,
        base: Value,
        indices: &[Value],
    ) -> Result<Value> {
        let mut lanes = Lanes::new();
        for n in 0..ty.lanes() {
            let base = lane(&mut self.b, base, n);
            let indices: Args = indices.iter().map(|&index| lane(&mut self.b, index, n)).collect();
            lanes.push(self.address(source, flags, base, &indices)?);
        }
        vector(&mut self.b, ty, &lanes)
    }

    /// A scalar `getelementptr`.
    fn address(
        &mut self,
        mut ty: Ty,
        mut flags: Flags,
        base: Value,
        indices: &[Value],
    ) -> Result<Value> {
        flags &= WRAP | Flags::INBOUNDS;
        let inbounds = flags.contains(Flags::INBOUNDS);
        flags.set(Flags::NSW, inbounds || flags.contains(Flags::NSW));
        // The terms are added in another order, in which only those of one object cannot wrap.
        let sum_flags = flags & if inbounds { WRAP } else { Flags::NUW };
        let size_type = self.size_type;
        let (mut terms, mut fixed) = (Args::new(), 0i64);
        for (n, &index) in indices.iter().enumerate() {
            let constant = self.b.body.as_signed(index);
            match (self.out.step(self.types, &mut ty, n == 0, constant)?, constant) {
                (step, Some(index)) => fixed = fixed.wrapping_add(step.bytes(index)),
                (Step::Stride(stride @ 1..), None) => {
                    let mut term = self.b.resize_signed(size_type, index);
                    if stride > 1 {
                        let args = [term, self.b.constant(size_type, stride)];
                        let multiply = Op::Binary(BinaryOp::Mul);
                        term = self.b.emit_with(multiply, size_type, &args, flags & WRAP);
                    }
                    terms.push(term);
                }
                _ => {}
            }
        }
        if fixed != 0 {
            terms.push(self.b.body.signed_constant(size_type, fixed));
        }
        let add = |a, b| self.b.emit_with(Op::Binary(BinaryOp::Add), size_type, &[a, b], sum_flags);
        Ok(match terms.into_iter().reduce(add) {
            Some(offset) => self.b.emit_with(Op::PtrAdd, self.b.ty(base), &[base, offset], flags),
            None => base,
        })
    }
}

fn is_handle(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Opaque(_))
}

/// The flags that mean something on an operation.
pub fn flags_of(op: BinaryOp) -> Flags {
    use BinaryOp::*;
    match op {
        Add | Sub | Mul | Shl => WRAP,
        UDiv | SDiv | LShr | AShr => Flags::EXACT,
        Or => Flags::DISJOINT,
        _ if op >= FAdd => MATH,
        _ => Flags::empty(),
    }
}
