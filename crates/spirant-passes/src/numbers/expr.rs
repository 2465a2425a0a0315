//! Writes IR as Rust expressions, so that numerical routines read like their formulas.

use std::cell::RefCell;
use std::ops;

use rustc_hash::FxHashMap;
use spirant_ir::{
    Access, Args, BinaryOp, Block, Builder, CastOp, Edge, FloatCond, Func, Function, IntCond,
    Module, Op, Type, UnaryOp, Value, eval,
};

/// A scalar. Each operator appends an instruction: a float's if it is a float, and otherwise an
/// unsigned integer's.
#[derive(Clone, Copy)]
pub struct Expr<'a> {
    builder: &'a RefCell<Builder<'a>>,
    value: Value,
}

/// Appends what `code` computes from `args`.
pub fn write<E>(
    b: &mut Builder<'_>,
    args: &[Value],
    code: impl for<'a> FnOnce(&[Expr<'a>]) -> Result<Expr<'a>, E>,
) -> Result<Value, E> {
    let builder = RefCell::new(Builder { body: b.body, block: b.block, loc: b.loc });
    let args: smallvec::SmallVec<[_; 3]> =
        args.iter().map(|&value| Expr { builder: &builder, value }).collect();
    let result = code(&args)?.value;
    b.block = builder.borrow().block;
    Ok(result)
}

/// The functions that hold large expansions: one for each operation and type.
#[derive(Default)]
pub struct Routines(FxHashMap<(&'static str, Type, Type), Func>);

impl Routines {
    /// The routine with this name for these types, written by `code` if it is new.
    pub fn get<const A: usize, const R: usize>(
        &mut self,
        module: &mut Module,
        name: &'static str,
        params: [Type; A],
        results: [Type; R],
        code: impl for<'a> FnOnce([Expr<'a>; A]) -> [Expr<'a>; R],
    ) -> Func {
        self.get_for(module, name, results[0], params, results, code)
    }

    /// Like [`Self::get`], for a routine whose first result is the bits of a `ty`.
    pub fn get_for<const A: usize, const R: usize>(
        &mut self,
        module: &mut Module,
        name: &'static str,
        ty: Type,
        params: [Type; A],
        results: [Type; R],
        code: impl for<'a> FnOnce([Expr<'a>; A]) -> [Expr<'a>; R],
    ) -> Func {
        *self.0.entry((name, params[0], ty)).or_insert_with(|| {
            let name = match params[0] {
                from if from == results[0] => format!("spirant.{name}.{ty:?}"),
                from => format!("spirant.{name}.{from:?}.{ty:?}"),
            };
            let mut function = Function::new(name, &params, &results);
            if let Some(body) = &mut function.body {
                let builder = RefCell::new(Builder::new(body, Block::ENTRY));
                let params = builder.borrow_mut().enter(Block::ENTRY);
                let params = std::array::from_fn(|n| Expr { builder: &builder, value: params[n] });
                let results = values(code(params));
                builder.borrow_mut().ret(&results);
            }
            module.funcs.push(function)
        })
    }
}

fn values<const N: usize>(exprs: [Expr<'_>; N]) -> [Value; N] {
    exprs.map(|expr| expr.value)
}

fn natural(ty: Type) -> Access {
    Access::aligned((ty.bits() / 8).min(4).into())
}

/// An [`Expr`], or a number that takes the type of the other operand.
pub trait Operand<'a>: Copy {
    fn like(self, other: Expr<'a>) -> Expr<'a>;
}

impl<'a> Operand<'a> for Expr<'a> {
    fn like(self, _: Self) -> Self {
        self
    }
}

impl<'a> Operand<'a> for u64 {
    fn like(self, other: Expr<'a>) -> Expr<'a> {
        other.words(other.ty(), &[self])
    }
}

impl<'a> Operand<'a> for u32 {
    fn like(self, other: Expr<'a>) -> Expr<'a> {
        u64::from(self).like(other)
    }
}

impl<'a> Operand<'a> for i32 {
    fn like(self, other: Expr<'a>) -> Expr<'a> {
        let ty = other.ty();
        other.with(|b| b.body.signed_constant(ty, self.into()))
    }
}

impl<'a> Operand<'a> for f64 {
    fn like(self, other: Expr<'a>) -> Expr<'a> {
        let (ty, bits) = (other.ty(), [self.to_bits()]);
        let is_narrower = ty.is_float() && ty.bits() < 64;
        let narrow = || eval::scalar(Op::Cast(CastOp::FpTrunc), ty, Type::F64, &[&bits]);
        other.words(ty, is_narrower.then(narrow).flatten().as_deref().unwrap_or(&bits))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $int:ident $float:ident,)*) => {$(
        impl<'a, T: Operand<'a>> ops::$trait<T> for Expr<'a> {
            type Output = Self;
            fn $method(self, other: T) -> Self {
                let op = if self.ty().is_float() { BinaryOp::$float } else { BinaryOp::$int };
                self.binary(op, other)
            }
        }
    )*};
}

operators! {
    Add add Add FAdd, Sub sub Sub FSub, Mul mul Mul FMul, Div div UDiv FDiv, Rem rem URem FRem,
    BitAnd bitand And And, BitOr bitor Or Or, BitXor bitxor Xor Xor,
}

/// The amount of a shift may have any integer type.
impl<'a, T: Operand<'a>> ops::Shl<T> for Expr<'a> {
    type Output = Self;
    fn shl(self, amount: T) -> Self {
        self.binary(BinaryOp::Shl, amount.like(self).resize(self.width()))
    }
}

impl<'a, T: Operand<'a>> ops::Shr<T> for Expr<'a> {
    type Output = Self;
    fn shr(self, amount: T) -> Self {
        self.binary(BinaryOp::LShr, amount.like(self).resize(self.width()))
    }
}

impl ops::Neg for Expr<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        if self.ty().is_float() { self.unary(UnaryOp::FNeg) } else { self.lit(0) - self }
    }
}

impl ops::Not for Expr<'_> {
    type Output = Self;
    fn not(self) -> Self {
        self.with(|b| b.not(self.value))
    }
}

macro_rules! comparisons {
    ($($method:ident $int:ident $float:ident,)*) => {$(
        pub fn $method(self, other: impl Operand<'a>) -> Self {
            if self.ty().is_float() {
                self.fcmp(FloatCond::$float, other)
            } else {
                self.icmp(IntCond::$int, other)
            }
        }
    )*};
}

impl<'a> Expr<'a> {
    fn with(self, emit: impl FnOnce(&mut Builder<'a>) -> Value) -> Self {
        Self { value: emit(&mut self.builder.borrow_mut()), ..self }
    }

    pub fn ty(self) -> Type {
        self.builder.borrow().ty(self.value)
    }

    pub fn width(self) -> u32 {
        self.ty().bits()
    }

    /// A number of this one's type.
    pub fn lit(self, number: impl Operand<'a>) -> Self {
        number.like(self)
    }

    /// A constant of any type, from its bits.
    pub fn words(self, ty: Type, words: &[u64]) -> Self {
        self.with(|b| b.body.wide_constant(ty, words))
    }

    pub fn unary(self, op: UnaryOp) -> Self {
        self.with(|b| b.unary(op, self.value))
    }

    pub fn binary(self, op: BinaryOp, other: impl Operand<'a>) -> Self {
        let other = other.like(self);
        self.with(|b| b.binary(op, self.value, other.value))
    }

    /// Any operation whose result has the first operand's type.
    pub fn apply(op: Op, args: &[Self]) -> Self {
        let values: Args = args.iter().map(|arg| arg.value).collect();
        args[0].with(|b| b.emit(op, b.ty(values[0]), &values))
    }

    pub fn value(self) -> Value {
        self.value
    }

    /// Its bits, if it is a constant.
    pub fn as_const(self) -> Option<u64> {
        self.builder.borrow().body.as_const(self.value)
    }

    pub fn abs(self) -> Self {
        self.unary(if self.ty().is_float() { UnaryOp::FAbs } else { UnaryOp::Abs })
    }

    /// The number of leading zeros, as an `i32`.
    pub fn leading_zeros(self) -> Self {
        self.unary(UnaryOp::Ctlz).resize(32)
    }

    /// The nearest signed integer in a range.
    pub fn clamp(self, low: i32, high: i32) -> Self {
        self.binary(BinaryOp::SMax, low).binary(BinaryOp::SMin, high)
    }

    pub fn icmp(self, cond: IntCond, other: impl Operand<'a>) -> Self {
        let other = other.like(self);
        self.with(|b| b.icmp(cond, self.value, other.value))
    }

    pub fn fcmp(self, cond: FloatCond, other: impl Operand<'a>) -> Self {
        let other = other.like(self);
        self.with(|b| b.fcmp(cond, self.value, other.value))
    }

    comparisons! { eq Eq Oeq, ne Ne Une, lt Ult Olt, le Ule Ole, gt Ugt Ogt, ge Uge Oge, }

    /// Whether the top bit is set.
    pub fn is_negative(self) -> Self {
        self.bits().icmp(IntCond::Slt, 0)
    }

    pub fn select(self, yes: Self, no: impl Operand<'a>) -> Self {
        let no = no.like(yes);
        self.with(|b| b.select(self.value, yes.value, no.value))
    }

    /// This, or `other` when `cond` holds.
    pub fn unless(self, cond: Self, other: impl Operand<'a>) -> Self {
        cond.select(other.like(self), self)
    }

    pub fn cast(self, op: CastOp, ty: Type) -> Self {
        self.with(|b| b.cast(op, ty, self.value))
    }

    /// Truncates or zero-extends.
    pub fn resize(self, bits: u32) -> Self {
        self.with(|b| b.resize(Type::int(bits), self.value))
    }

    /// Truncates or sign-extends.
    pub fn resize_signed(self, bits: u32) -> Self {
        self.with(|b| b.resize_signed(Type::int(bits), self.value))
    }

    /// The integer with the same bits.
    pub fn bits(self) -> Self {
        self.cast(CastOp::Bitcast, Type::int(self.width()))
    }

    /// Moves a pointer.
    pub fn offset(self, bytes: Self) -> Self {
        self.with(|b| b.ptr_add(self.value, bytes.value))
    }

    /// Loads through a pointer that is aligned to a word, or to `ty` if that is smaller.
    pub fn load(self, ty: Type) -> Self {
        self.with(|b| b.load(ty, self.value, natural(ty)))
    }

    /// Stores through a pointer that is aligned as for [`Self::load`].
    pub fn store(self, x: Self) {
        let access = natural(x.ty());
        self.builder.borrow_mut().store(self.value, x.value, access);
    }

    /// Calls a routine.
    pub fn call<const A: usize, const R: usize>(
        func: Func,
        args: [Self; A],
        results: [Type; R],
    ) -> [Self; R] {
        let results = args[0].builder.borrow_mut().call(func, &results, &values(args));
        args[0].wrap(&results)
    }

    fn wrap<const N: usize>(self, values: &[Value]) -> [Self; N] {
        std::array::from_fn(|n| Self { value: values[n], ..self })
    }

    /// Runs one of two arms.
    pub fn branch<const N: usize>(
        self,
        yes: impl FnOnce() -> [Self; N],
        no: impl FnOnce() -> [Self; N],
    ) -> [Self; N] {
        let b = || self.builder.borrow_mut();
        let [first, second] = [(); 2].map(|()| b().body.add_block(&[]));
        b().branch(self.value, first, second);
        b().enter(first);
        let results = values(yes());
        let join = b().block_for(&results);
        b().jump(join, &results);
        b().enter(second);
        let results = values(no());
        b().jump(join, &results);
        let results = b().enter(join);
        self.wrap(&results)
    }

    /// Steps at least once, and again for as long as the step's condition holds.
    pub fn repeat<const N: usize>(
        state: [Self; N],
        step: impl FnOnce([Self; N]) -> ([Self; N], Self),
    ) -> [Self; N] {
        let b = || state[0].builder.borrow_mut();
        let header = b().block_for(&values(state));
        b().jump(header, &values(state));
        let params = b().enter(header);
        let (next, again) = step(state[0].wrap(&params));
        let after = b().body.add_block(&[]);
        b().branch(again.value, Edge::new(header, &values(next)), after);
        b().enter(after);
        next
    }
}
