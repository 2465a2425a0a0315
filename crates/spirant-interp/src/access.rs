//! Loads, stores, copies and atomics, with the checks on each.

use spirant_ir::{Access, AtomicOp, BinaryOp, Op, Order, Type, eval};

use crate::Finding;
use crate::code::Other;
use crate::fault::{Fault, Mistake, frames};
use crate::machine::{Machine, Thread, show};
use crate::memory::{Class, Spot};
use crate::races::{Site, Touch};
use crate::word::{Word, lane_bits};

/// What an atomic that changes nothing costs of a time slice: it may be waiting for another.
const SPIN_FUEL: i64 = 1 << 12;

impl Machine<'_> {
    /// Reads up to 8 bytes, `offset` past a pointer that must have the bits of `low_bits` clear.
    #[inline(always)]
    pub fn load(
        &mut self,
        thread: &mut Thread,
        pointer: Word,
        offset: u32,
        low_bits: u32,
        len: usize,
    ) -> Result<Word, Fault> {
        let address = self.address(pointer, low_bits.into())?.wrapping_add(offset.into());
        let spot = self.reach(thread, address, len as u64, Touch::READ)?;
        Ok(self.read(spot, len))
    }

    #[inline(always)]
    pub fn store(
        &mut self,
        thread: &mut Thread,
        pointer: Word,
        offset: u32,
        low_bits: u32,
        len: usize,
        value: Word,
    ) -> Result<(), Fault> {
        let address = self.address(pointer, low_bits.into())?.wrapping_add(offset.into());
        let spot = self.reach(thread, address, len as u64, Touch::WRITE)?;
        self.write(spot, len, value)
    }

    pub fn copy(
        &mut self,
        thread: &mut Thread,
        to: (Word, Access),
        from: (Word, Access),
        len: Word,
        may_overlap: bool,
    ) -> Result<(), Fault> {
        let Some(source) = self.reach_block(thread, from, len, Touch::READ)? else { return Ok(()) };
        let Some(target) = self.reach_block(thread, to, len, Touch::WRITE)? else { return Ok(()) };
        if self.check && !may_overlap && (1..len.bits).contains(&to.0.bits.abs_diff(from.0.bits)) {
            let message = "the source and target of a non-overlapping copy overlap";
            return Err(Fault::mistake(Mistake::Operation, message));
        }
        let len = len.bits as usize;
        if self.is_plain(target) {
            let undefined = self.memory.objects[source.object].undefined.get(source.offset..);
            if undefined.unwrap_or_default().iter().take(len).any(|&bits| bits != 0) {
                return Err(self.leak(target));
            }
        }
        self.memory.copy(target, source, len);
        Ok(())
    }

    pub fn fill(
        &mut self,
        thread: &mut Thread,
        to: (Word, Access),
        value: Word,
        len: Word,
    ) -> Result<(), Fault> {
        let Some(spot) = self.reach_block(thread, to, len, Touch::WRITE)? else { return Ok(()) };
        if value.undefined != 0 && self.is_plain(spot) {
            return Err(self.leak(spot));
        }
        let object = &mut self.memory.objects[spot.object];
        let range = spot.offset..spot.offset + len.bits as usize;
        object.bytes.as_mut()[range.clone()].fill(value.bits as u8);
        object.undefined.get_mut(range).unwrap_or_default().fill(value.undefined as u8);
        Ok(())
    }

    pub fn atomic(
        &mut self,
        thread: &mut Thread,
        regs: &mut [Word],
        op: AtomicOp,
        order: Order,
        Other { result, args, .. }: &Other,
    ) -> Result<(), Fault> {
        let ty = args.get(1).unwrap_or(result).ty;
        if ty.is_vector() || lane_bits(ty) > 64 || ty.is_ptr() && self.memory.addresses.are_narrow {
            return Err(Fault::unsupported(format_args!("an atomic operation on {ty:?}")));
        }
        let len = ty.store_size(64) as usize;
        let [pointer, first, second] =
            std::array::from_fn(|n| args.get(n).map_or(Word::default(), |arg| arg.get(regs)));
        let address = self.address(pointer, len.next_power_of_two() as u64 - 1)?;
        let spot =
            self.memory.locate(&mut thread.held, address, len as u64, op != AtomicOp::Load)?;
        let old = self.read(spot, len).map(|bits| bits & u64::MAX >> (64 - lane_bits(ty)));
        let new = match op {
            AtomicOp::Load => None,
            AtomicOp::CompareExchange => (old.bits == first.bits).then_some(second),
            _ => Some(old.combine(first, |old, value| update(op, ty, old, value))),
        };
        if self.is_watched(spot) {
            let reads = op != AtomicOp::Store;
            if reads {
                self.memory.objects[spot.object].shadow.acquire(
                    spot.offset,
                    order,
                    &mut thread.view,
                );
            }
            self.watch(thread, spot, len, Touch { write: new.is_some(), atomic: true });
            if new.is_some() {
                let shadow = &mut self.memory.objects[spot.object].shadow;
                self.races.release((shadow, spot.offset), order, reads, (thread.who, &thread.view));
            }
        }
        if let Some(new) = new {
            self.write(spot, len, new)?;
        }
        if op != AtomicOp::Store {
            regs[result.slot as usize] = old;
            if new.is_none_or(|new| new == old) && self.draft.is_none() {
                self.fuel -= SPIN_FUEL;
            }
        }
        Ok(())
    }

    pub fn fence(&mut self, thread: &mut Thread, order: Order) {
        if self.check {
            self.races.fence(order, thread.who, &mut thread.view);
        }
    }

    /// Counts work on many bytes against the time slice.
    pub fn spend(&mut self, bytes: u64) {
        self.fuel = self.fuel.saturating_sub_unsigned(bytes / 64);
    }

    #[inline(always)]
    fn address(&self, pointer: Word, low_bits: u64) -> Result<u64, Fault> {
        if pointer.undefined | pointer.bits & low_bits != 0 && self.check {
            return Err(bad_address(pointer, low_bits + 1));
        }
        Ok(pointer.bits)
    }

    /// None if the block is empty, in which case the pointer does not matter.
    fn reach_block(
        &mut self,
        thread: &mut Thread,
        (pointer, access): (Word, Access),
        len: Word,
        touch: Touch,
    ) -> Result<Option<Spot>, Fault> {
        if len.undefined != 0 && self.check {
            return Err(Fault::uninitialised("a length"));
        }
        if len.bits == 0 {
            return Ok(None);
        }
        self.spend(len.bits);
        let address = self.address(pointer, access.align() - 1)?;
        self.reach(thread, address, len.bits, touch).map(Some)
    }

    #[inline(always)]
    fn reach(
        &mut self,
        thread: &mut Thread,
        address: u64,
        len: u64,
        touch: Touch,
    ) -> Result<Spot, Fault> {
        if let Some(spot) = self.memory.locate_own(thread.held.owner, address, len) {
            return Ok(spot);
        }
        let spot = self.memory.locate(&mut thread.held, address, len, touch.write)?;
        if self.is_watched(spot) {
            self.watch(thread, spot, len as usize, touch);
        }
        Ok(spot)
    }

    #[inline(always)]
    fn read(&self, spot: Spot, len: usize) -> Word {
        let object = &self.memory.objects[spot.object];
        let range = spot.offset..spot.offset + len;
        let undefined = object.undefined.get(range.clone()).map_or(0, get);
        Word { bits: get(&object.bytes[range]), undefined }
    }

    #[inline(always)]
    fn write(&mut self, spot: Spot, len: usize, value: Word) -> Result<(), Fault> {
        if value.undefined != 0 && self.is_plain(spot) {
            return Err(self.leak(spot));
        }
        let object = &mut self.memory.objects[spot.object];
        let range = spot.offset..spot.offset + len;
        put(&mut object.bytes.as_mut()[range.clone()], value.bits);
        if let Some(undefined) = object.undefined.get_mut(range) {
            put(undefined, value.undefined);
        }
        Ok(())
    }

    /// Whether undefined bytes must not be written there.
    fn is_plain(&self, spot: Spot) -> bool {
        let is_buffer = self.memory.objects[spot.object].class == Class::Buffer;
        self.check && self.settings.plain_buffers && is_buffer
    }

    #[cold]
    fn leak(&self, spot: Spot) -> Fault {
        Fault::uninitialised(&format!("a value written to {}", self.memory.describe(spot.object)))
    }

    #[inline(always)]
    fn is_watched(&self, spot: Spot) -> bool {
        self.check
            && matches!(self.memory.objects[spot.object].class, Class::Buffer | Class::Workgroup)
    }

    /// Shows an access to shared memory to the race detector.
    fn watch(&mut self, thread: &mut Thread, spot: Spot, len: usize, touch: Touch) {
        let site = self.site(thread);
        let shadow = &mut self.memory.objects[spot.object].shadow;
        let (bytes, who) = (spot.offset..spot.offset + len, (thread.who, &thread.view.known));
        let Some((earlier, byte)) = self.races.access(shadow, bytes, touch, site, who) else {
            return;
        };
        let (module, races, memory) = (self.module, &self.races, &self.memory);
        let places = [thread.place(), races.chain(earlier.site()).next().unwrap_or_default()];
        let [own, other] = [thread.who, earlier.who].map(|who| self.global_id(who));
        self.findings.add(module, Mistake::Race, places, || Finding {
            invocation: own,
            message: format!("data race on byte {byte} of {}", memory.describe(spot.object)),
            places: vec![
                (format!("{} by {}", touch.name(), show(own)), frames(module, thread.chain())),
                (
                    format!("{} by {}", earlier.touch().name(), show(other)),
                    frames(module, races.chain(earlier.site())),
                ),
            ],
        });
    }

    fn site(&mut self, thread: &mut Thread) -> Site {
        let known = thread.calls.iter().rposition(|call| call.caller.is_some()).unwrap_or(0);
        let mut site = thread.calls[known].caller.unwrap_or_default();
        for call in &mut thread.calls[known..] {
            call.caller = Some(site);
            site = self.races.site(site, call.place());
        }
        site
    }
}

#[cold]
fn bad_address(pointer: Word, align: u64) -> Fault {
    if pointer.undefined != 0 {
        return Fault::uninitialised("an address");
    }
    let past = pointer.bits % align;
    let message = format!("misaligned access: the address is {past} past a multiple of {align}");
    Fault::mistake(Mistake::Alignment, message)
}

#[inline(always)]
fn get(bytes: &[u8]) -> u64 {
    match *bytes {
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        _ => bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)),
    }
}

#[inline(always)]
fn put(bytes: &mut [u8], bits: u64) {
    match bytes.len() {
        1 => bytes[0] = bits as u8,
        4 => bytes.copy_from_slice(&(bits as u32).to_le_bytes()),
        8 => bytes.copy_from_slice(&bits.to_le_bytes()),
        len => bytes.copy_from_slice(&bits.to_le_bytes()[..len]),
    }
}

/// What an atomic operation leaves in memory.
fn update(op: AtomicOp, ty: Type, old: u64, value: u64) -> u64 {
    let mask = u64::MAX >> (64 - lane_bits(ty));
    let op = match op {
        AtomicOp::Load => return old,
        AtomicOp::Store | AtomicOp::Exchange | AtomicOp::CompareExchange => return value,
        AtomicOp::Nand => return !(old & value) & mask,
        AtomicOp::UIncWrap => return if old >= value { 0 } else { old + 1 },
        AtomicOp::UDecWrap => return if old == 0 || old > value { value } else { old - 1 },
        AtomicOp::USubCond => return old.checked_sub(value).unwrap_or(old),
        AtomicOp::Add => BinaryOp::Add,
        AtomicOp::Sub => BinaryOp::Sub,
        AtomicOp::And => BinaryOp::And,
        AtomicOp::Or => BinaryOp::Or,
        AtomicOp::Xor => BinaryOp::Xor,
        AtomicOp::UMin => BinaryOp::UMin,
        AtomicOp::UMax => BinaryOp::UMax,
        AtomicOp::SMin => BinaryOp::SMin,
        AtomicOp::SMax => BinaryOp::SMax,
        AtomicOp::FAdd => BinaryOp::FAdd,
        AtomicOp::FSub => BinaryOp::FSub,
        AtomicOp::FMin => BinaryOp::MinNum,
        AtomicOp::FMax => BinaryOp::MaxNum,
        AtomicOp::FMinimum => BinaryOp::Minimum,
        AtomicOp::FMaximum => BinaryOp::Maximum,
        AtomicOp::USubSat => BinaryOp::USubSat,
    };
    eval::scalar(Op::Binary(op), ty, ty, &[&[old], &[value]]).map_or(old, |bits| bits[0])
}
