//! Loads, stores, copies and atomics, as accesses to the arrays that their pointers can lead to.

use smallvec::smallvec;
use spirant_ir::{
    Access, Args, AtomicOp, BinaryOp, Body, Builder, Error, Flags, Inst, Module, Op, Result,
    Rewrite, Space, Type, Value,
};

use super::{Lowering, move_within};
use crate::common::Element;
use crate::memory::access::{Place, Skew, from_bits, splat, switch, to_bits};
use crate::memory::bulk::Bulk;
use crate::memory::points_to::{Targets, is_multiple_of_4};
use crate::memory::resources;
use crate::numbers::Atomic;

/// The most bytes that are copied or filled without a loop: when aligned to words, and when not.
const UNROLLED_BYTES: [u64; 2] = [32, 8];

const UNROLLED_FILL: u64 = 128;

/// More than any device lets one stage pass to the next for a patch.
const UNROLLED_VARYING: u64 = 16 << 10;

/// What analysis says of a pointer that an instruction accesses memory through.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    pub targets: Targets,
    pub skew: Option<u8>,
    /// Whether to believe the alignment that an access claims.
    pub trusted: bool,
}

impl Operand {
    fn skew(self, access: Access, len: u64) -> Skew {
        Skew::new(self.skew, if self.trusted { access.align() } else { 1 }, len)
    }
}

fn step(b: &mut Builder<'_>, address: Value, bytes: u64) -> Value {
    let bytes = b.constant(Type::I32, bytes);
    move_within(b, address, bytes)
}

impl Lowering<'_> {
    /// The arrays that an access can touch. What is written and never read has none.
    fn places(&mut self, targets: Targets, writes: bool) -> std::rc::Rc<[Place]> {
        let find = || {
            let mut places: Vec<Place> = Vec::new();
            for index in self.points.objects_of(targets) {
                let (object, home) =
                    (&self.points.objects[index as usize], &self.layout.homes[index as usize]);
                let Some(backing) = home.backing.filter(|_| object.written || !writes) else {
                    continue;
                };
                let own = |element: &Element| {
                    element.global == backing.global && element.size.is_multiple_of(4)
                };
                let shared = object.written
                    && matches!(
                        backing.space,
                        Space::STORAGE_BUFFER | Space::WORKGROUP | Space::TASK_PAYLOAD
                    )
                    && !self.context.elements.iter().any(own);
                match places.iter_mut().find(|place| place.number == home.number) {
                    None => places.push(Place { number: home.number, backing, shared }),
                    Some(place) => place.shared |= shared,
                }
            }
            places.into()
        };
        self.places.entry((targets, writes)).or_insert_with(find).clone()
    }

    pub(super) fn load(
        &mut self,
        b: &mut Builder<'_>,
        from: (Value, Operand),
        len: u32,
        access: Access,
        flags: Flags,
    ) -> Value {
        let skew = from.1.skew(access, len.into());
        let places = self.places(from.1.targets, false);
        switch(b, &places, from.0, &[Type::int(len * 8)], |b, place, offset| {
            smallvec![place.load(b, offset, len, skew, flags)]
        })[0]
    }

    pub(super) fn store(
        &mut self,
        b: &mut Builder<'_>,
        to: (Value, Operand),
        bits: Value,
        access: Access,
        flags: Flags,
    ) {
        let skew = to.1.skew(access, (b.ty(bits).bits() / 8).into());
        switch(b, &self.places(to.1.targets, true), to.0, &[], |b, place, offset| {
            place.store(b, offset, bits, skew, flags);
            Args::new()
        });
    }

    pub(super) fn bulk(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        inst: &Inst,
        operands: [Operand; 2],
        flags: Flags,
    ) {
        let (to, from, overlap) = match inst.op {
            Op::Copy { to, from, overlap } => (to, Some(from), overlap),
            Op::Fill(to) => (to, None, false),
            _ => unreachable!("the caller checked"),
        };
        let (target, source, len) = (inst.args[0], inst.args[1], inst.args[2]);
        let on_word =
            |operand: Operand, access: Access| operand.skew(access, u64::MAX) == Skew::Known(0);
        let aligned =
            on_word(operands[0], to) && from.is_none_or(|from| on_word(operands[1], from));
        let in_array = b.body.as_const(target).is_some()
            && self.places(operands[0].targets, true).iter().all(|place| {
                place.backing.space == Space::PRIVATE && Some(place.backing) != self.layout.scratch
            });
        let is_varying = operands.iter().any(|operand| {
            let places = self.places(operand.targets, false);
            places.iter().any(|place| matches!(place.backing.space, Space::INPUT | Space::OUTPUT))
        });
        match b.body.as_const(len) {
            Some(0) => return,
            // A shader's inputs and outputs have types, and a loop could not name their members.
            Some(len @ ..=UNROLLED_VARYING) if is_varying && aligned && len % 4 == 0 => {
                let (access, [to_word, from_word]) =
                    (Access::aligned(4), operands.map(|it| Operand { skew: Some(0), ..it }));
                let word = |at| match from {
                    Some(_) => {
                        let address = step(b, source, at);
                        self.load(b, (address, from_word), 4, access, flags)
                    }
                    None => splat(b, source, 4),
                };
                let words: Vec<Value> = (0..len).step_by(4).map(word).collect();
                for (at, word) in (0..).step_by(4).zip(words) {
                    let address = step(b, target, at);
                    self.store(b, (address, to_word), word, access, flags);
                }
                return;
            }
            // Drivers keep a small private array in registers as long as they can see each index.
            Some(len @ ..=UNROLLED_FILL)
                if from.is_none() && aligned && len % 4 == 0 && in_array =>
            {
                let (word, access) = (splat(b, source, 4), Access::aligned(4));
                for at in (0..len).step_by(4) {
                    let address = b.binary_imm(BinaryOp::Add, target, at);
                    self.store(
                        b,
                        (address, Operand { skew: Some(0), ..operands[0] }),
                        word,
                        access,
                        flags,
                    );
                }
                return;
            }
            Some(len) if len <= UNROLLED_BYTES[usize::from(!aligned)] => {
                let bits = match from {
                    Some(from) => self.load(b, (source, operands[1]), len as u32, from, flags),
                    None => splat(b, source, len as u32),
                };
                return self.store(b, (target, operands[0]), bits, to, flags);
            }
            _ => {}
        }
        let whole_words = aligned && is_multiple_of_4(b.body, len, 5);
        let len = b.resize(Type::I32, len);
        let (targets, sources) =
            (self.places(operands[0].targets, true), self.places(operands[1].targets, false));
        let mut call =
            |b: &mut Builder<'_>, target: Place, source: Option<Place>, args: [Value; 2]| {
                let overlap =
                    overlap && source.is_some_and(|source| source.number == target.number);
                let volatile = flags.contains(Flags::VOLATILE);
                let bulk = Bulk { target, source, whole_words, overlap, volatile };
                let func =
                    *self.loops.entry(bulk).or_insert_with(|| module.funcs.push(bulk.function()));
                b.call(func, &[], &[args[0], args[1], len])
            };
        switch(b, &targets, target, &[], |b, target, to| match from {
            None => call(b, target, None, [to, source]),
            Some(_) => switch(b, &sources, source, &[], |b, source, from| {
                call(b, target, Some(source), [to, from])
            }),
        });
    }

    pub(super) fn atomic(
        &mut self,
        b: &mut Builder<'_>,
        inst: &Inst,
        operand: Operand,
    ) -> Result<Value> {
        let Op::Atomic(op, order, scope) = inst.op else { unreachable!("the caller checked") };
        let ty = inst.args.get(1).map_or(inst.ty, |&value| b.ty(value));
        let operands: Args = inst.args[1..].iter().map(|&value| to_bits(b, value, 64)).collect();
        let atomic = Atomic {
            op,
            order,
            scope,
            ty,
            bits: Type::int(ty.store_size(64) * 8),
            operands: &operands,
        };
        let mut places = self.places(operand.targets, op != AtomicOp::Load).to_vec();
        // Atomics in a buffer are atomic even where nothing but they write it.
        places
            .iter_mut()
            .for_each(|place| place.shared |= place.scope() == spirant_ir::Scope::Workgroup);
        if places.iter().any(|&place| !atomic.fits(place)) {
            let message = format!("a {}-bit atomic cannot be used in this memory", ty.bits());
            return Err(Error::unsupported(message)
                .help("buffers have atomics of up to 64 bits, and workgroup memory of up to 32"));
        }
        let old = switch(b, &places, inst.args[0], &[atomic.bits], |b, place, offset| {
            smallvec![atomic.emit(b, place, offset)]
        });
        Ok(from_bits(b, old[0], ty, 64))
    }

    /// Lowers a SPIR-V instruction that takes handles or variables, unless one can be none.
    pub(super) fn with_resources(
        &mut self,
        module: &Module,
        b: &mut Builder<'_>,
        mut inst: Inst,
    ) -> Option<Rewrite> {
        let mut places = vec![Vec::new(); inst.args.len()];
        for (arg, places) in inst.args.iter_mut().zip(&mut places) {
            let Some(&(targets, ty)) = self.resources.get(arg) else { continue };
            let all = self.places(targets, false);
            places.extend(
                all.iter().filter(|place| resources::fits(module, place.backing.global, ty)),
            );
            places.first()?;
            *arg = b.body[*arg].args[0];
        }
        let results = resources::expand(b, &inst, &places, &Args::new());
        Some(results.first().map_or(Rewrite::Remove, |&result| Rewrite::Replace(result)))
    }
}

/// Refuses an access too wide for one integer.
pub(super) fn check_width(module: &Module, body: &Body, inst: &Inst) -> Result<()> {
    let accessed = match inst.op {
        Op::Load(_) | Op::Store(_) | Op::Atomic(..) => {
            inst.args.get(1).map_or(inst.ty, |&value| body.ty(value))
        }
        _ => return Ok(()),
    };
    let error = match () {
        () if accessed.is_vector() => Error::bug("a vector access reached memory lowering"),
        () if !accessed.is_ptr() && !(1..=Type::MAX_BITS / 8 * 8).contains(&accessed.bits()) => {
            Error::unsupported(format!("a value of type {accessed:?} cannot be kept in memory"))
        }
        () => return Ok(()),
    };
    Err(error.at(module, inst.loc))
}
