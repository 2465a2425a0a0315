//! One instruction that is being replaced, and the ways to compute it from scalar formulas.

use std::convert::Infallible;

use smallvec::{SmallVec, smallvec};
use spirant_ir::{
    Args, BinaryOp, Builder, Edge, Error, Flags, Func, IntCond, Module, Op, Result, Type, Value,
};
use spirv::OpenclStd100Op as Std;

use crate::numbers::expr::{Expr, write};

/// The most lanes for which a routine is called with no loop. Drivers inline every call.
const UNROLLED_LANES: u32 = 4;

pub type Exprs<'a> = SmallVec<[Expr<'a>; 4]>;

/// Appends what `code` computes from scalars.
pub fn compute(
    b: &mut Builder<'_>,
    args: &[Value],
    code: impl for<'a> FnOnce(&[Expr<'a>]) -> Exprs<'a>,
) -> Args {
    let mut results = Args::new();
    let Ok(_) = write::<Infallible>(b, args, |x| {
        results.extend(code(x).into_iter().map(Expr::value));
        Ok(x[0])
    });
    results
}

pub fn lanes(b: &mut Builder<'_>, value: Value) -> Args {
    (0..b.ty(value).lanes()).map(|lane| b.extract(value, lane)).collect()
}

/// The vectors of what `each` gives for the matching lanes of `args`. A scalar serves every lane.
pub fn each_lane(
    b: &mut Builder<'_>,
    args: &[Value],
    mut each: impl FnMut(&mut Builder<'_>, &[Value]) -> Args,
) -> Args {
    let rows: SmallVec<[Args; 4]> = (0..b.ty(args[0]).lanes())
        .map(|lane| {
            let operands: Args = args.iter().map(|&arg| b.extract(arg, lane)).collect();
            each(b, &operands)
        })
        .collect();
    (0..rows[0].len()).map(|n| b.vector(&rows.iter().map(|row| row[n]).collect::<Args>())).collect()
}

/// Applies a formula with one result to each lane.
pub fn map(
    b: &mut Builder<'_>,
    args: &[Value],
    code: impl for<'a> Fn(&[Expr<'a>]) -> Expr<'a>,
) -> Value {
    each_lane(b, args, |b, args| compute(b, args, |x| smallvec![code(x)]))[0]
}

pub struct Site<'a, 'b> {
    pub module: &'a mut Module,
    pub b: &'a mut Builder<'b>,
    pub ty: Type,
    pub args: Args,
    pub flags: Flags,
}

impl<'a, 'b> Site<'a, 'b> {
    pub fn new(module: &'a mut Module, b: &'a mut Builder<'b>, value: Value) -> Self {
        let inst = &b.body[value];
        Self { ty: inst.ty, args: inst.args.clone(), flags: inst.flags, module, b }
    }

    /// Which of `OpenCL.std` an `OpExtInst` is, if any. Then only its own operands are left.
    pub fn standard_instruction(&mut self) -> Result<Option<Std>> {
        match self.args.first().map(|&set| self.b.body[set].op) {
            Some(Op::Text(set)) if &self.module[set] == "OpenCL.std" => {
                let op = self.literal(1).and_then(|number| Std::from_u32(number.try_into().ok()?));
                let op = op.ok_or_else(|| Error::invalid("OpenCL.std has no such instruction"))?;
                self.args.drain(..2);
                Ok(Some(op))
            }
            _ => Ok(None),
        }
    }

    /// An operand's type; void if there is none.
    pub fn operand_ty(&self, n: usize) -> Type {
        self.args.get(n).map_or(Type::VOID, |&arg| self.b.ty(arg))
    }

    pub fn literal(&self, n: usize) -> Option<u64> {
        self.b.body.as_const(*self.args.get(n)?)
    }

    /// Whether the result and the operands are as `letters` say, given a type `t`.
    ///
    /// `T` is that type and `e` its lane. With as many lanes: `b` Booleans, `n` words, `u` integers
    /// as wide, and `d` integers twice as wide. Scalars: `v`oid, `p`ointer, `w`ord, any `i`nteger.
    /// `?` is anything.
    pub fn fits(&self, letters: &str, t: Type) -> bool {
        let types = [self.ty].into_iter().chain(self.args.iter().map(|&arg| self.b.ty(arg)));
        let integers = |ty: Type, bits| ty.is_int() && ty.bits() == bits && ty.lanes() == t.lanes();
        letters.len() == self.args.len() + 1
            && letters.bytes().zip(types).all(|(letter, ty)| match letter {
                b'T' => ty == t,
                b'e' => ty == t.element(),
                b'b' => integers(ty, 1),
                b'n' => integers(ty, 32),
                b'u' => integers(ty, t.bits()),
                b'd' => integers(ty, 2 * t.bits()),
                b'v' => ty == Type::VOID,
                b'p' => ty.is_ptr() && !ty.is_vector(),
                b'w' => ty == Type::I32,
                b'i' => ty.is_int() && !ty.is_vector(),
                _ => true,
            })
    }

    /// The error for types that fit nothing.
    pub fn misuse(&self, what: &str) -> Error {
        let args: Vec<Type> = self.args.iter().map(|&arg| self.b.ty(arg)).collect();
        Error::invalid(format!("{what} cannot take {args:?} and give {:?}", self.ty))
            .help("declare it with the types and constants that its specification gives")
    }

    /// Calls a routine for each lane of `args`, and gives the vectors of its results.
    pub fn call_each(&mut self, func: Func, args: &[Value]) -> Args {
        let (b, results) = (&mut *self.b, &self.module[func].signature.results);
        let lanes = b.ty(args[0]).lanes();
        if lanes <= UNROLLED_LANES {
            return each_lane(b, args, |b, args| b.call(func, results, args));
        }
        let mut state: Args = smallvec![b.word(0)];
        state.extend(results.iter().map(|ty| b.body.undef(ty.with_lanes(lanes))));
        let (header, after) = (b.block_for(&state), b.body.add_block(&[]));
        b.jump(header, &state);
        let mut state = b.enter(header);
        let lane = state[0];
        let operands: Args = args
            .iter()
            .map(|&arg| b.emit(Op::Extract, b.ty(arg).element(), &[arg, lane]))
            .collect();
        for (vector, result) in state[1..].iter_mut().zip(b.call(func, results, &operands)) {
            *vector = b.emit(Op::Insert, b.ty(*vector), &[*vector, result, lane]);
        }
        state[0] = b.binary_imm(BinaryOp::Add, lane, 1);
        let more = b.icmp_imm(IntCond::Ult, state[0], lanes.into());
        b.branch(more, Edge::new(header, &state), after);
        b.enter(after);
        state[1..].into()
    }
}
