//! The types that no signature gives: those of parts of composites, and those behind pointers.
//!
//! What is still open then is taken from the size of the memory that a pointer leads to.

use spirant_ir::{Body, Error, Loc, Op as Ir, Result, Type, Value};
use spirv::Op;

use super::Located;
use super::check::Assembly;
use super::parse::Statement;
use super::registers::Extent;
use crate::common::instructions;
use crate::signatures::types::{ANY, FLOAT, INT, Node, Ty};

/// The most bytes in a value.
const MAX_BYTES: u64 = 4096;

const DECLARE: &str = "name the type in place of `_`, or use `spirant_std::asm!`, which knows what \
    pointers point to";

fn is_chain(op: Op) -> bool {
    use Op::*;
    matches!(op, AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain)
}

/// Whether the first index of an access chain steps over whole pointees.
pub fn steps_first(op: Op) -> bool {
    matches!(op, Op::PtrAccessChain | Op::InBoundsPtrAccessChain)
}

pub fn unknown(statement: &Statement<'_>) -> Error {
    Error::invalid(format!("a type in {statement} cannot be inferred")).help(DECLARE)
}

/// The floats that the function stores in a variable or loads from it, if it does.
fn floats_in(body: &Body, variable: Value) -> Option<Type> {
    instructions(body).map(|value| &body[value]).find_map(|inst| {
        let ty = match inst.op {
            Ir::Load(_) => inst.ty,
            Ir::Store(_) => body.ty(inst.args[1]),
            _ => return None,
        };
        let at = &body[inst.args[0]];
        let is_inside = inst.args[0] == variable || at.op == Ir::PtrAdd && at.args[0] == variable;
        (is_inside && ty.is_float()).then(|| ty.element())
    })
}

impl<'a> Assembly<'a> {
    fn operand_types(&self, statement: &Statement<'a>) -> Result<Vec<Ty>> {
        self.values(statement).into_iter().map(|arg| self.type_of(arg)).collect()
    }

    /// The type of a part, unless that of the whole is not known yet. An index may be unknown.
    pub fn part(&mut self, whole: Ty, index: Option<u32>) -> Result<Option<Ty>> {
        let (part, count) = match *self.types.node(whole) {
            Node::Free => return Ok(None),
            Node::Numbers(lane, count) if self.types.count(count) != Some(1) => {
                let one = self.types.add(Node::Count(1));
                (Some(self.types.add(Node::Numbers(lane, one))), self.types.count(count))
            }
            Node::Matrix(column, count) => (Some(column), self.types.count(count)),
            Node::Array(element, len) => (Some(element), Some(len).filter(|&len| len > 0)),
            Node::Struct(ref members) => {
                let index = index
                    .ok_or_else(|| Error::invalid("a struct's index must be an OpConstant"))?;
                (members.get(index as usize).copied(), None)
            }
            _ => (None, None),
        };
        let part = part.filter(|_| index.zip(count).is_none_or(|(index, count)| index < count));
        part.map(Some).ok_or_else(|| {
            let which = index.map_or("parts".into(), |index| format!("part {index}"));
            Error::invalid(format!("the type {} has no {which}", self.types.describe(whole)))
        })
    }

    /// Ties a part to its whole, and gives whether enough was known to. With `must`, less will do.
    fn follow(&mut self, statement: &Statement<'a>, result: Ty, must: bool) -> Result<bool> {
        let types = self.operand_types(statement)?;
        let literals = || statement.words(0).into_iter().map(Some).collect::<Vec<_>>();
        let pointee = |ty| self.types.pointee(ty).unwrap_or(ty);
        let (mut whole, path, wanted) = match statement.op {
            Op::CompositeExtract => (types[0], literals(), result),
            Op::CompositeInsert => (result, literals(), types[0]),
            op => {
                let indices = &statement.args[1 + usize::from(steps_first(op))..];
                let path = indices.iter().map(|(_, index)| self.integer(index)).collect();
                (pointee(types[0]), path, pointee(result))
            }
        };
        for index in path {
            if index.is_none()
                && must
                && *self.types.node(whole) == Node::Free
                && statement.args.len() == 2
            {
                // Only an array or a vector can be indexed at run time, and both lie alike.
                let array = self.types.add(Node::Array(wanted, 0));
                return Ok(self.types.unify(whole, array));
            }
            let Some(part) = self.part(whole, index)? else { return Ok(false) };
            whole = part;
        }
        self.expect(wanted, whole, format_args!("the part in {statement}")).map(|()| true)
    }

    /// Ties a composite to its constituents. With `must`, they decide what kind it is.
    fn construct(&mut self, statement: &Statement<'a>, result: Ty, must: bool) -> Result<bool> {
        let parts = self.operand_types(statement)?;
        let known: Option<Vec<Type>> = parts.iter().map(|&part| self.types.value(part)).collect();
        let lanes = known.as_ref().and_then(|known| {
            let lane = known.first()?.element();
            let count = known.iter().map(|ty| ty.lanes()).sum::<u32>();
            let is_vector = lane.bits() > 0 && known.iter().all(|ty| ty.element() == lane);
            (is_vector && (2..=4).contains(&count)).then(|| lane.with_lanes(count))
        });
        let wanted = match (self.types.node(result).clone(), lanes) {
            (Node::Free, _) if !must || known.is_none() => return Ok(false),
            (Node::Free | Node::Numbers(..), Some(vector)) => self.types.known(vector),
            (Node::Free | Node::Struct(_), _) => self.types.add(Node::Struct(parts)),
            (Node::Numbers(lane, count), _) => {
                // With a constituent for each lane, all are scalars.
                let all_scalars = self.types.count(count) == Some(parts.len() as u32);
                for &part in &parts {
                    let count =
                        self.types.add(if all_scalars { Node::Count(1) } else { Node::Free });
                    let wanted = self.types.add(Node::Numbers(lane, count));
                    self.expect(part, wanted, format_args!("a constituent of {statement}"))?;
                }
                if known.is_some() || parts.len() == 1 && all_scalars {
                    return Err(Error::invalid("a vector needs 2, 3 or 4 components"));
                }
                return Ok(all_scalars);
            }
            (node, _) => {
                let (element, len) = (self.types.add(Node::Free), parts.len() as u32);
                for &part in &parts {
                    self.expect(part, element, format_args!("a constituent of {statement}"))?;
                }
                let count = self.types.add(Node::Count(len));
                let is_matrix = matches!(node, Node::Matrix(..)) && (2..=4).contains(&len);
                self.types.add(if is_matrix {
                    Node::Matrix(element, count)
                } else {
                    Node::Array(element, len)
                })
            }
        };
        self.expect(result, wanted, format_args!("the result of {statement}")).map(|()| true)
    }

    /// Applies the instructions in `open` until none says more, and leaves those that wait.
    fn propagate(&mut self, open: &mut Vec<usize>, must: bool) -> Located<()> {
        loop {
            let mut waiting = Vec::new();
            for &n in open.iter() {
                let (statement, Some(result)) = (&self.statements[n], self.results[n]) else {
                    continue;
                };
                let done = match statement.op {
                    Op::CompositeConstruct | Op::ConstantComposite => {
                        self.construct(statement, result, must)
                    }
                    _ => self.follow(statement, result, must),
                };
                waiting.extend((!done.map_err(|error| (error, statement.loc))?).then_some(n));
            }
            if std::mem::replace(open, waiting).len() == open.len() {
                return Ok(());
            }
        }
    }

    /// Gives a lane that is still open 32 bits.
    fn settle_lane(&mut self, ty: Ty, preferred: u8) {
        if let Node::Numbers(lane, _) = *self.types.node(ty)
            && let Node::Lanes(kinds) = *self.types.node(lane)
        {
            let kind = if kinds & preferred != 0 { preferred } else { kinds };
            let word =
                self.types.add(Node::Lane(if kind == FLOAT { Type::F32 } else { Type::I32 }));
            self.types.unify(lane, word);
        }
    }

    /// Takes a type to be as large as the memory that it is in: a vector if it must be numbers, and
    /// else a struct of words.
    fn fill(&mut self, Extent { ty, size, .. }: Extent) {
        self.settle_lane(ty, FLOAT);
        let filled = match *self.types.node(ty) {
            Node::Numbers(lane, _) => {
                let Node::Lane(lane) = *self.types.node(lane) else { return };
                let count = size / u64::from(lane.store_size(64));
                let Ok(count @ 1..=4) = u32::try_from(count) else { return };
                self.types.known(lane.with_lanes(count))
            }
            Node::Free if size <= MAX_BYTES => {
                let (lane, count) = match size % 4 {
                    0 => (Node::Lanes(ANY), size / 4),
                    _ => (Node::Lane(Type::I8), size),
                };
                let words: Vec<_> =
                    (0..count).map(|_| self.types.numbers(lane.clone(), Some(1))).collect();
                if let [only] = words[..] { only } else { self.types.add(Node::Struct(words)) }
            }
            _ => return,
        };
        self.types.unify(ty, filled);
    }

    /// The first statement that has a value of this type, or a pointer to one.
    fn first_use(&self, ty: Ty) -> Option<&'a Statement<'a>> {
        let is_it = |found: Ty| self.types.is_same(found, ty);
        let uses = |&(statement, result): &(&Statement<'a>, &Option<Ty>)| {
            let follows = is_chain(statement.op) || statement.op == Op::CopyMemory;
            let pointees = self.operand_types(statement).unwrap_or_default().into_iter();
            result.is_some_and(is_it)
                || follows && pointees.filter_map(|it| self.types.pointee(it)).any(is_it)
        };
        self.statements.iter().zip(&self.results).find(uses).map(|(statement, _)| statement)
    }

    /// Fills the memory whose type is open. Gives each guess that could be wrong, and its place.
    fn guess(
        &mut self,
        body: &Body,
        open: &mut Vec<usize>,
    ) -> Located<Vec<(Ty, &'a Statement<'a>)>> {
        let extents: Vec<Extent> =
            self.registers.iter().filter_map(|register| register.extent).collect();
        for extent in &extents {
            if let (&Node::Numbers(lane, _), None) =
                (self.types.node(extent.ty), self.types.value(extent.ty))
                && let Some(float) = extent.variable.and_then(|variable| floats_in(body, variable))
            {
                let float = self.types.add(Node::Lane(float));
                self.types.unify(lane, float);
            }
        }
        let mut guesses = Vec::new();
        for extent in extents {
            let is_copied = *self.types.node(extent.ty) == Node::Free && open.is_empty();
            if self.types.is_complete(extent.ty) || is_copied && self.first_use(extent.ty).is_none()
            {
                continue;
            }
            let is_sure = extent.size <= 4 || extent.variable.is_none() && is_copied;
            self.fill(extent);
            self.propagate(open, true)?;
            if let Node::Struct(words) = self.types.node(extent.ty).clone() {
                words.into_iter().for_each(|word| self.settle_lane(word, INT));
            }
            self.settle_lane(extent.ty, INT);
            let place = self.first_use(extent.ty).filter(|_| !is_sure);
            guesses.extend(place.map(|statement| (extent.ty, statement)));
        }
        Ok(guesses)
    }

    fn check_complete(&self, statement: &Statement<'a>, result: Option<Ty>) -> Result<()> {
        let operands = self.operand_types(statement)?;
        let copied = operands.first().filter(|_| statement.op == Op::CopyMemory);
        let copied = copied.and_then(|&pointer| self.types.pointee(pointer));
        for ty in result.into_iter().chain(operands).chain(copied) {
            if !self.types.is_complete(ty) {
                return Err(unknown(statement));
            }
            let size = self.types.layout(ty).size;
            if size > MAX_BYTES {
                return Err(Error::unsupported(format!(
                    "a value cannot have over {MAX_BYTES} bytes"
                )));
            }
            let mut extents = self.registers.iter().filter_map(|register| register.extent);
            if let Some(extent) = extents.find(|it| self.types.is_same(it.ty, ty) && it.size < size)
            {
                let (ty, has) = (self.types.describe(ty), extent.size);
                return Err(Error::invalid(format!(
                    "the type {ty} needs {size} bytes, and its operand has {has}"
                )));
            }
        }
        Ok(())
    }

    /// Finds every type. Gives the warnings.
    pub fn infer(&mut self, body: &Body) -> Located<Vec<(Error, Loc)>> {
        use Op::*;
        let waits = |op| {
            is_chain(op)
                || matches!(
                    op,
                    CompositeExtract | CompositeInsert | CompositeConstruct | ConstantComposite
                )
        };
        let mut open =
            (0..self.statements.len()).filter(|&n| waits(self.statements[n].op)).collect();
        self.propagate(&mut open, false)?;
        self.propagate(&mut open, true)?;
        let guesses = self.guess(body, &mut open)?;
        // An index or a count that is written as `OpConstant _` may have any width.
        for (statement, result) in self.statements.iter().zip(self.results.clone()) {
            if let (Constant, Some(ty)) = (statement.op, result)
                && let Node::Numbers(lane, _) = *self.types.node(ty)
                && *self.types.node(lane) == Node::Lanes(INT)
            {
                self.settle_lane(ty, INT);
            }
        }
        self.propagate(&mut open, true)?;
        for (statement, &result) in self.statements.iter().zip(&self.results) {
            self.check_complete(statement, result).map_err(|error| (error, statement.loc))?;
        }
        if let Some(statement) = open.first().map(|&n| &self.statements[n]) {
            return Err((unknown(statement), statement.loc));
        }
        let warn = |(ty, statement): (Ty, &Statement<'_>)| {
            let ty = self.types.describe(ty);
            let message =
                format!("from its size alone, the type in {statement} is taken to be {ty}");
            (Error::unsupported(message).help(DECLARE), statement.loc)
        };
        Ok(guesses.into_iter().map(warn).chain(self.unchecked()).collect())
    }
}
