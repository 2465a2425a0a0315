//! What the tables of known functions are written with.

use smallvec::{SmallVec, smallvec};
use spirant_ir::{Args, BinaryOp, Builder, CastOp, FuncFlags, Function, Type, Value};

/// Emits the code for a call with these operands, and gives its results. If it gives none, it has
/// emitted nothing and the call stays.
pub type Expansion = Box<dyn Fn(&mut Builder<'_>, &[Value]) -> Option<Args>>;

/// A function that is declared and not defined.
pub struct Declared<'a> {
    pub name: &'a str,
    pub params: &'a [Type],
    pub results: &'a [Type],
    /// The integer that is as wide as a pointer.
    pub size: Type,
}

impl<'a> Declared<'a> {
    pub fn new(function: &'a Function, size: Type) -> Option<Self> {
        let Function { name, signature, .. } = function;
        (function.body.is_none() && !function.flags.contains(FuncFlags::VARIADIC)).then(|| Self {
            name,
            params: &signature.params,
            results: &signature.results,
            size,
        })
    }

    pub fn has_type(&self, params: &[Type], results: &[Type]) -> bool {
        self.params == params && self.results == results
    }

    /// The expansion with one result, if the function has this type. Any other function of that
    /// name is not the one that is known.
    pub fn value(
        &self,
        params: &[Type],
        result: Type,
        emit: impl Fn(&mut Builder<'_>, &[Value]) -> Value + 'static,
    ) -> Option<Expansion> {
        self.values(params, &[result], move |b, args| Some(smallvec![emit(b, args)]))
    }

    /// Like [`Self::value`], with no result.
    pub fn effect(
        &self,
        params: &[Type],
        emit: impl Fn(&mut Builder<'_>, &[Value]) + 'static,
    ) -> Option<Expansion> {
        self.values(params, &[], move |b, args| {
            emit(b, args);
            Some(Args::new())
        })
    }

    /// Like [`Self::value`], with any number of results.
    pub fn values(
        &self,
        params: &[Type],
        results: &[Type],
        emit: impl Fn(&mut Builder<'_>, &[Value]) -> Option<Args> + 'static,
    ) -> Option<Expansion> {
        self.has_type(params, results).then(|| Box::new(emit) as Expansion)
    }
}

pub type Lanes = SmallVec<[Value; 16]>;

/// Every lane of a value.
pub fn lanes(b: &mut Builder<'_>, value: Value) -> Lanes {
    (0..b.ty(value).lanes()).map(|lane| b.extract(value, lane)).collect()
}

/// The vector of what `each` gives for the numbers below `count`.
pub fn build_vector(
    b: &mut Builder<'_>,
    count: u32,
    mut each: impl FnMut(&mut Builder<'_>, usize) -> Value,
) -> Value {
    let lanes: Lanes = (0..count as usize).map(|lane| each(b, lane)).collect();
    b.vector(&lanes)
}

/// Applies `each` to the matching lanes of some vectors.
pub fn map_lanes(
    b: &mut Builder<'_>,
    vectors: &[Value],
    mut each: impl FnMut(&mut Builder<'_>, &[Value]) -> Value,
) -> Value {
    build_vector(b, b.ty(vectors[0]).lanes(), |b, lane| {
        let operands: Args = vectors.iter().map(|&vector| b.extract(vector, lane as u32)).collect();
        each(b, &operands)
    })
}

/// Combines neighbours, then their results, and so on. There is at least one value.
pub fn reduce(b: &mut Builder<'_>, op: BinaryOp, mut values: Lanes) -> Value {
    while values.len() > 1 {
        let combine = |pair: &[Value]| pair[1..].iter().fold(pair[0], |x, &y| b.binary(op, x, y));
        values = values.chunks(2).map(combine).collect();
    }
    values[0]
}

/// Sign-extends or zero-extends an integer.
pub fn extend(b: &mut Builder<'_>, signed: bool, ty: Type, value: Value) -> Value {
    b.cast(if signed { CastOp::SExt } else { CastOp::ZExt }, ty, value)
}

/// An `f32` or `f64` constant.
pub fn float(b: &mut Builder<'_>, ty: Type, value: f64) -> Value {
    b.constant(ty, if ty == Type::F32 { (value as f32).to_bits().into() } else { value.to_bits() })
}
