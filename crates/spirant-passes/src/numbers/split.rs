//! One value becomes several: a vector its lanes, an integer its limbs, a half float its bits.
//!
//! This walk deals with whatever only carries values: block parameters, edges, signatures, calls,
//! returns and reports. A [`Scheme`] says what the parts are and how to compute with them. An
//! indirect call must still have all its `result`s, in order.

use std::iter::repeat_n;
use std::ops::Range;

use smallvec::{SmallVec, smallvec};
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::limits;
use spirant_ir::{
    Args, Block, Body, Builder, Entity, Error, Exit, Func, Function, Inst, Loc, Module, Op, Result,
    Table, Terminator, Type, Value,
};

/// How many parts of values count as one new value against the limit.
const PARTS_PER_VALUE: usize = 8;

/// The parts of one value, lowest first.
pub type Parts = SmallVec<[Value; 4]>;

/// What becomes of an instruction none of whose types is split.
pub enum Step {
    Keep,
    Replace(Value),
    Lower,
}

/// A way to split values.
pub trait Scheme {
    /// The type and number of a type's parts, unless it stays as it is.
    fn shape(&self, ty: Type) -> Option<(Type, u32)>;

    /// The parts of a constant whose type is split.
    fn constant(&self, body: &mut Body, value: Value) -> Parts;

    /// Starts on a function.
    fn enter(&mut self, _func: Func) {}

    /// Looks at an instruction none of whose types is split.
    fn step(&mut self, _b: &mut Builder<'_>, _value: Value) -> Step {
        Step::Keep
    }

    /// Computes the parts of an instruction's result. Functions that it adds are split in turn.
    fn lower(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        inst: &Inst,
        operands: &Operands<'_>,
    ) -> Result<Parts>;

    /// The type in which a SPIR-V instruction or assembly sees a value of a split type.
    fn carrier(&self, ty: Type) -> Result<Type> {
        Err(Error::unsupported(format!(
            "a SPIR-V instruction on {ty:?} is not supported on this target"
        ))
        .help("use 32-bit integers, f32 or f64"))
    }

    /// Makes that one value from the parts, for `op`.
    fn join(&mut self, _b: &mut Builder<'_>, _op: Op, _ty: Type, parts: &[Value]) -> Value {
        parts[0]
    }

    /// The reverse of [`Self::join`].
    fn part(&mut self, _b: &mut Builder<'_>, _op: Op, _ty: Type, whole: Value) -> Parts {
        smallvec![whole]
    }

    /// The one selector for a switch, whose cases may be renumbered to suit it.
    fn selector(&mut self, _b: &mut Builder<'_>, parts: &[Value], _cases: &mut [u64]) -> Value {
        parts[0]
    }
}

/// The operands of an instruction, each as its former type and its parts.
pub struct Operands<'a> {
    pool: &'a [Value],
    spans: &'a [(Type, Range<usize>)],
}

impl<'a> Operands<'a> {
    pub fn new(pool: &'a [Value], spans: &'a [(Type, Range<usize>)]) -> Self {
        Self { pool, spans }
    }

    pub fn ty(&self, n: usize) -> Type {
        self.spans[n].0
    }

    pub fn parts(&self, n: usize) -> &[Value] {
        &self.pool[self.spans[n].1.clone()]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Type, &[Value])> {
        self.spans.iter().map(|(ty, span)| (*ty, &self.pool[span.clone()]))
    }
}

/// Splits every function.
pub fn split(module: &mut Module, scheme: &mut impl Scheme) -> Result<()> {
    split_some(module, scheme, |_| true)
}

/// Splits every signature, and the bodies that are `chosen`. The others must need no change.
pub fn split_some(
    module: &mut Module,
    scheme: &mut impl Scheme,
    chosen: impl Fn(Func) -> bool,
) -> Result<()> {
    let limit = limits::split_values(module.value_count());
    let (mut next, mut room) = (0, limit);
    while next < module.funcs.len() {
        let func = Func::new(next);
        next += 1;
        let Some(mut body) = module[func].body.take_if(|_| chosen(func)) else { continue };
        scheme.enter(func);
        let mut walk = Walk {
            places: Table::filled(body.values.len(), None),
            pool: Vec::new(),
            spans: Vec::new(),
            passed: 0,
            max_values: body.values.len() + room,
            limit,
            loc: module[func].loc,
            scheme,
            module,
        };
        let (result, loc) = (walk.body(&mut body), walk.loc);
        room = walk.max_values.saturating_sub(walk.size(&body));
        module[func].body = Some(body);
        result.map_err(|error| error.at(module, loc))?;
    }
    module.funcs.values_mut().for_each(|function| split_signature(function, scheme));
    Ok(())
}

fn part_types<S: Scheme>(scheme: &S, ty: Type) -> impl ExactSizeIterator<Item = Type> + use<S> {
    let (part, count) = scheme.shape(ty).unwrap_or((ty, 1));
    repeat_n(part, count as usize)
}

fn split_signature(function: &mut Function, scheme: &impl Scheme) {
    let signature = &mut function.signature;
    if signature.params.iter().chain(&signature.results).all(|&ty| scheme.shape(ty).is_none()) {
        return;
    }
    let attrs = function.param_attrs.drain(..).zip(&signature.params);
    function.param_attrs =
        attrs.flat_map(|(attrs, &ty)| repeat_n(attrs, part_types(scheme, ty).len())).collect();
    for types in [&mut signature.params, &mut signature.results] {
        *types = types.iter().flat_map(|&ty| part_types(scheme, ty)).collect();
    }
}

struct Walk<'a, S> {
    scheme: &'a mut S,
    module: &'a mut Module,
    /// Where in `pool` the parts of each replaced value are, and how many.
    places: Table<Value, Option<(u32, u32)>>,
    pool: Vec<Value>,
    spans: Vec<(Type, Range<usize>)>,
    /// The operands that calls and edges have gained. Each may become a store, so it counts as a value.
    passed: usize,
    max_values: usize,
    /// What the whole module may grow by.
    limit: usize,
    /// Where an error is reported.
    loc: Loc,
}

impl<S: Scheme> Walk<'_, S> {
    fn body(&mut self, body: &mut Body) -> Result<()> {
        let order = reverse_postorder(body);
        for &block in &order {
            self.params(body, block)?;
        }
        let mut insts = Vec::new();
        for block in order {
            insts.clear();
            insts.append(&mut body[block].insts);
            let mut term = std::mem::take(&mut body[block].term);
            let mut b = Builder::new(body, block);
            let mut rest = &insts[..];
            while let [value, after @ ..] = rest {
                let is_result = |&&next: &&Value| matches!(b.body[next].op, Op::Result(_));
                let results;
                (results, rest) = after.split_at(after.iter().take_while(is_result).count());
                self.inst(&mut b, *value, results)?;
            }
            b.loc = term.loc;
            self.terminator(&mut b, &mut term)?;
            b.body[b.block].term = term;
        }
        Ok(())
    }

    fn params(&mut self, body: &mut Body, block: Block) -> Result<()> {
        if !body[block].params.iter().any(|&param| self.is_split(body, param)) {
            return Ok(());
        }
        for param in std::mem::take(&mut body[block].params) {
            if self.is_split(body, param) {
                let types = part_types(self.scheme, body.ty(param));
                let parts: Parts = types.map(|ty| body.add_param(block, ty)).collect();
                self.define(body, param, &parts)?;
            } else {
                body[block].params.push(param);
            }
        }
        Ok(())
    }

    fn is_split(&self, body: &Body, value: Value) -> bool {
        self.scheme.shape(body.ty(value)).is_some()
    }

    fn size(&self, body: &Body) -> usize {
        body.values.len() + self.passed + self.pool.len() / PARTS_PER_VALUE
    }

    fn check_size(&self, body: &Body) -> Result<()> {
        if self.size(body) > self.max_values {
            return Err(Error::unsupported(format!("the kernel grows by more than {} values when its vectors and wide integers are taken apart", self.limit))
            .help("keep long vectors and wide integers in arrays, and loop over them"));
        }
        Ok(())
    }

    fn define(&mut self, body: &Body, value: Value, parts: &[Value]) -> Result<()> {
        self.check_size(body)?;
        self.places[value] = Some((self.pool.len() as u32, parts.len() as u32));
        self.pool.extend_from_slice(parts);
        Ok(())
    }

    /// Where a value's parts are, unless it stands for itself.
    fn place(&mut self, body: &mut Body, value: Value) -> Result<Option<Range<usize>>> {
        if self.places[value].is_none() && self.is_split(body, value) {
            if !body[value].op.is_constant() {
                return Err(Error::bug(format!("{value:?} is used before it is defined")));
            }
            let parts = self.scheme.constant(body, value);
            self.define(body, value, &parts)?;
        }
        Ok(self.places[value].map(|(start, len)| start as usize..(start + len) as usize))
    }

    fn flatten(&mut self, body: &mut Body, values: &[Value]) -> Result<Args> {
        let mut flat = Args::new();
        for &value in values {
            match self.place(body, value)? {
                Some(span) => {
                    self.passed += span.len().saturating_sub(1);
                    self.check_size(body)?;
                    flat.extend_from_slice(&self.pool[span]);
                }
                None => flat.push(value),
            }
        }
        Ok(flat)
    }

    /// Replaces an instruction and the `result`s that follow it.
    fn inst(&mut self, b: &mut Builder<'_>, value: Value, results: &[Value]) -> Result<()> {
        b.loc = b.body[value].loc;
        if b.loc != Loc::NONE {
            self.loc = b.loc;
        }
        let mut any_split = self.is_split(b.body, value) || b.ty(value) == Type::TUPLE;
        for n in 0..b.body[value].args.len() {
            let arg = b.body[value].args[n];
            if self.is_split(b.body, arg) {
                any_split = true;
            } else if let Some((start, _)) = self.places[arg] {
                b.body[value].args[n] = self.pool[start as usize];
            }
        }
        match if any_split { Step::Lower } else { self.scheme.step(b, value) } {
            Step::Keep => {
                b.body[b.block].insts.push(value);
                return Ok(());
            }
            Step::Replace(new) => return self.define(b.body, value, &[new]),
            Step::Lower => {}
        }
        let inst = b.body[value].clone();
        let results = match inst.ty {
            Type::VOID | Type::TUPLE => results,
            _ => std::slice::from_ref(&value),
        };
        match inst.op {
            Op::Call(_) | Op::CallIndirect | Op::Report { .. } => self.call(b, &inst, results),
            Op::Spirv(_) | Op::Asm { .. } => self.foreign(b, &inst, results),
            Op::Unsupported(_) => {
                b.emit(inst.op, Type::VOID, &[]);
                results.iter().try_for_each(|&result| {
                    let undef = b.body.undef(b.ty(result));
                    let parts = self.flatten(b.body, &[undef])?;
                    self.define(b.body, result, &parts)
                })
            }
            _ => {
                let parts = self.lower(b, &inst)?;
                self.define(b.body, value, &parts)
            }
        }
    }

    fn lower(&mut self, b: &mut Builder<'_>, inst: &Inst) -> Result<Parts> {
        self.spans.clear();
        for &arg in &inst.args {
            let span = self.place(b.body, arg)?.unwrap_or_else(|| {
                self.pool.push(arg);
                self.pool.len() - 1..self.pool.len()
            });
            self.spans.push((b.ty(arg), span));
        }
        let operands = Operands { pool: &self.pool, spans: &self.spans };
        self.scheme.lower(self.module, b, inst, &operands)
    }

    fn call(&mut self, b: &mut Builder<'_>, inst: &Inst, results: &[Value]) -> Result<()> {
        let args = self.flatten(b.body, &inst.args)?;
        let index = |op| if let Op::Result(n) = op { n as usize } else { 0 };
        let former: SmallVec<[Type; 4]> = match (inst.op, inst.ty) {
            (_, Type::VOID) => SmallVec::new(),
            (Op::Call(func), Type::TUPLE) => self.module[func].signature.results[..].into(),
            // Nothing else says how many parts come before a given result.
            (_, Type::TUPLE) => {
                let numbers = results.iter().map(|&result| index(b.body[result].op));
                if !numbers.eq(0..results.len().max(2)) {
                    return Err(Error::bug("an indirect call has lost some of its results"));
                }
                results.iter().map(|&result| b.ty(result)).collect()
            }
            (_, ty) => smallvec![ty],
        };
        let mut starts: SmallVec<[usize; 4]> = smallvec![0];
        let mut types: SmallVec<[Type; 4]> = SmallVec::new();
        for ty in former {
            types.extend(part_types(self.scheme, ty));
            starts.push(types.len());
        }
        let parts = b.emit_results(inst.op, &types, &args);
        results.iter().try_for_each(|&result| {
            let n = index(b.body[result].op);
            self.define(b.body, result, &parts[starts[n]..starts[n + 1]])
        })
    }

    /// Keeps an instruction whose meaning is not known, and gives it whole values.
    fn foreign(&mut self, b: &mut Builder<'_>, inst: &Inst, results: &[Value]) -> Result<()> {
        let mut args = inst.args.clone();
        for arg in &mut args {
            if let Some(span) = self.place(b.body, *arg)? {
                let ty = b.ty(*arg);
                self.scheme.carrier(ty)?;
                *arg = self.scheme.join(b, inst.op, ty, &self.pool[span]);
            }
        }
        let carrier = |ty| self.scheme.shape(ty).map_or(Ok(ty), |_| self.scheme.carrier(ty));
        let new = b.emit_with(inst.op, carrier(inst.ty)?, &args, inst.flags);
        let mut wholes = Args::new();
        for &result in results {
            wholes.push(match b.body[result].op {
                op @ Op::Result(_) => b.emit(op, carrier(b.ty(result))?, &[new]),
                _ => new,
            });
        }
        results.iter().zip(wholes).try_for_each(|(&result, whole)| {
            let parts = if self.is_split(b.body, result) {
                self.scheme.part(b, inst.op, b.ty(result), whole)
            } else {
                smallvec![whole]
            };
            self.define(b.body, result, &parts)
        })
    }

    fn terminator(&mut self, b: &mut Builder<'_>, term: &mut Terminator) -> Result<()> {
        term.args = self.flatten(b.body, &term.args)?;
        if let Exit::Switch(cases) = &mut term.exit {
            term.args = smallvec![self.scheme.selector(b, &term.args, cases)];
        }
        for edge in &mut term.edges {
            edge.args = self.flatten(b.body, &edge.args)?;
        }
        Ok(())
    }
}
