//! Addresses as 32-bit integers, for modules whose pointers are that wide.
//!
//! Registers always hold 64-bit addresses. An object gets a window among the 32-bit ones when a
//! pointer to it is first stored or made an integer.

use rustc_hash::FxHashMap;

use crate::fault::Fault;
use crate::memory::{FIRST_NUMBER, Memory, index_of};

/// Below this, and above the last window, an integer is its own address.
const FIRST_WINDOW: u64 = 1 << 16;
/// The room on each side of an object, and its alignment.
const MARGIN: u64 = 256;
/// The room for what shares a number: functions, and globals at fixed addresses.
const FIXED_BYTES: u64 = 1 << 24;

#[derive(Default)]
pub(crate) struct Windows {
    /// By a number's lasting part and the window's size, where its object starts.
    starts: FxHashMap<(u32, u64), u32>,
    /// Each object's start and number, in rising order.
    numbers: Vec<(u32, u32)>,
    used: u64,
}

impl Memory<'_> {
    pub fn narrow(&self, address: u64) -> Result<u64, Fault> {
        // A small negative offset has borrowed from the number.
        let number = (address.wrapping_add(1 << 31) >> 32) as u32;
        let (key, size) = match self.objects.get(index_of(number)) {
            _ if number == 0 || address >> 32 == 0 => return Ok(address & 0xffff_ffff),
            Some(object) if number >= FIRST_NUMBER => {
                let declared = object.global.map_or(0, |global| self.module[global].size);
                (FIRST_NUMBER + index_of(number) as u32, declared.max(object.bytes.len() as u64))
            }
            _ => (number, FIXED_BYTES),
        };
        let room = size.next_multiple_of(MARGIN) + 2 * MARGIN;
        let Windows { starts, numbers, used } = &mut *self.windows.borrow_mut();
        let start = match starts.get(&(key, room)) {
            Some(&start) => start,
            None if FIRST_WINDOW + *used + room > u32::MAX.into() => {
                return Err(Fault::limit("the objects do not fit among 32-bit addresses"));
            }
            None => {
                let start = (FIRST_WINDOW + *used + MARGIN) as u32;
                *used += room;
                numbers.push((start, key));
                *starts.entry((key, room)).or_insert(start)
            }
        };
        Ok(start.wrapping_add(address as u32).into())
    }

    pub fn widen(&self, address: u64) -> u64 {
        let Windows { numbers, used, .. } = &*self.windows.borrow();
        let after = numbers.partition_point(|&(start, _)| u64::from(start) - MARGIN <= address);
        let window = after.checked_sub(1).filter(|_| address < FIRST_WINDOW + used);
        let Some(&(start, number)) = window.map(|n| &numbers[n]) else {
            return address;
        };
        let object = self.objects.get(index_of(number)).filter(|_| number >= FIRST_NUMBER);
        let number = object.map_or(number, |object| object.number);
        (u64::from(number) << 32).wrapping_add(address).wrapping_sub(start.into())
    }
}
