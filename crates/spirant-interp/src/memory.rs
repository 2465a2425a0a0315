//! Objects, and how a pointer finds one.
//!
//! A pointer is `number << 32 | offset`. From [`FIRST_NUMBER`] up, a number is an index into the
//! table of objects and a generation, which changes when the object dies so that stale pointers
//! are recognised. Below it lie fixed addresses, which are looked up among the regions.

use std::cell::RefCell;
use std::ops::{Deref, Range};

use rustc_hash::FxHashMap;
use spirant_ir::{Global, Module, Space};
use spirv::MemorySemantics;

use crate::fault::{Fault, Mistake};
use crate::layout::Addresses;
use crate::narrow::Windows;
use crate::races::Shadow;

pub(crate) const FIRST_NUMBER: u32 = 0x1_0000;
/// An offset that is past every object, and is not taken for a negative one.
pub(crate) const FAR: u64 = 0x7fff_ffff;
/// The owner of objects that are not on a stack or heap.
pub(crate) const NOBODY: u32 = u32::MAX;
/// The owner of what a message's writer allocates.
pub(crate) const WRITER: u32 = u32::MAX - 1;

const GENERATION: u32 = 1 << 22;
/// Bytes that all objects together may have, the host's buffers aside.
const MAX_BYTES: u64 = 4 << 30;
/// What an object counts for besides its bytes.
const OVERHEAD: u64 = 128;
/// A dead object keeps an allocation up to this size for its successor.
const KEPT_BYTES: usize = 1024;
/// The unit in which a writer's changes are undone.
const CHUNK: usize = 64;

pub(crate) enum Bytes<'a> {
    Owned(Vec<u8>),
    Host(&'a mut [u8]),
    /// Copied when first written.
    Borrowed(&'a [u8]),
}

impl Deref for Bytes<'_> {
    type Target = [u8];
    #[inline(always)]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Owned(bytes) => bytes,
            Self::Host(bytes) => bytes,
            Self::Borrowed(bytes) => bytes,
        }
    }
}

impl Bytes<'_> {
    #[inline(always)]
    pub fn as_mut(&mut self) -> &mut [u8] {
        if let Self::Borrowed(bytes) = *self {
            *self = Self::Owned(bytes.to_vec());
        }
        match self {
            Self::Owned(bytes) => bytes,
            Self::Host(bytes) => bytes,
            Self::Borrowed(_) => &mut [],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Stack,
    Heap,
    ReadOnly,
    Buffer,
    Workgroup,
    /// The initial value of a global that each invocation has its own copy of.
    Static,
    /// Such a copy, or memory that came from a device.
    Private,
}

pub(crate) struct Object<'a> {
    pub bytes: Bytes<'a>,
    /// For each byte, the bits that are undefined; empty if that is not followed.
    pub undefined: Vec<u8>,
    pub number: u32,
    pub owner: u32,
    pub class: Class,
    /// The global that it is.
    pub global: Option<Global>,
    /// A global gets its bytes when it is first used.
    pub pending: bool,
    /// Its place in its owner's [`Holdings::heap`].
    position: u32,
    pub shadow: Shadow,
}

/// The memory of one invocation.
#[derive(Default)]
pub(crate) struct Holdings {
    pub owner: u32,
    pub stack: Vec<u32>,
    heap: Vec<u32>,
    pub heap_bytes: u64,
    /// For each static that was written: the copy, and the bytes that may differ. The next
    /// invocation inherits the copies, so that it pays only for what was changed.
    pub statics: FxHashMap<usize, (usize, Range<usize>)>,
}

/// Where an access falls.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub object: usize,
    pub offset: usize,
}

/// An object at a fixed address.
#[derive(Clone, Copy)]
pub(crate) struct Region {
    pub start: u64,
    pub object: usize,
}

pub(crate) struct Memory<'a> {
    pub module: &'a Module,
    pub addresses: Addresses,
    pub objects: Vec<Object<'a>>,
    /// By rising address.
    pub regions: Vec<Region>,
    /// Whether undefined bytes are followed.
    pub check: bool,
    /// Bytes that may yet be allocated.
    pub budget: u64,
    pub windows: RefCell<Windows>,
    /// Dead objects of the stack and of the heap, kept apart so that each can still say which.
    dead: [Vec<u32>; 2],
    /// What a writer has overwritten: bytes and their undefined bits, by object and chunk.
    journal: FxHashMap<(usize, usize), [[u8; CHUNK]; 2]>,
}

impl<'a> Memory<'a> {
    pub fn empty(module: &'a Module, check: bool) -> Self {
        Self {
            module,
            addresses: Addresses::default(),
            objects: Vec::new(),
            regions: Vec::new(),
            check,
            budget: MAX_BYTES,
            windows: RefCell::default(),
            dead: Default::default(),
            journal: FxHashMap::default(),
        }
    }

    pub fn add(&mut self, class: Class, bytes: Bytes<'a>) -> Result<usize, Fault> {
        let number = FIRST_NUMBER + self.objects.len() as u32;
        if number >= GENERATION {
            return Err(Fault::limit("the interpreter cannot hold so many allocations at once"));
        }
        self.objects.push(Object {
            bytes,
            undefined: Vec::new(),
            number,
            owner: NOBODY,
            class,
            global: None,
            pending: false,
            position: 0,
            shadow: Shadow::default(),
        });
        Ok(self.objects.len() - 1)
    }

    /// Takes an object of `size` bytes out of the budget.
    pub fn charge(&mut self, size: u64) -> Result<usize, Fault> {
        let left = self.budget.checked_sub(size.saturating_add(OVERHEAD)).filter(|_| size < FAR);
        self.budget = left.ok_or_else(|| {
            Fault::limit(format!("the interpreter has no room for {size} more bytes"))
        })?;
        Ok(size as usize)
    }

    pub fn refund(&mut self, size: usize) {
        self.budget += size as u64 + OVERHEAD;
    }

    /// Gives the address of a new, uninitialised object on the stack or heap.
    pub fn allocate(&mut self, held: &mut Holdings, class: Class, size: u64) -> Result<u64, Fault> {
        let len = self.charge(size)?;
        let index = match self.dead[usize::from(class == Class::Heap)].pop() {
            Some(index) => index as usize,
            None => self.add(class, Bytes::Owned(Vec::new()))?,
        };
        let object = &mut self.objects[index];
        if let Bytes::Owned(bytes) = &mut object.bytes {
            refill(bytes, len, 0);
        }
        if self.check {
            refill(&mut object.undefined, len, 0xff);
        }
        object.owner = held.owner;
        if class == Class::Heap {
            object.position = held.heap.len() as u32;
            held.heap.push(index as u32);
            held.heap_bytes += size;
        } else {
            held.stack.push(index as u32);
        }
        Ok(u64::from(object.number) << 32)
    }

    fn release(&mut self, index: u32) {
        self.refund(self.objects[index as usize].bytes.len());
        let object = &mut self.objects[index as usize];
        match &mut object.bytes {
            Bytes::Owned(bytes) if bytes.len() <= KEPT_BYTES => {
                bytes.clear();
                object.undefined.clear();
            }
            bytes => (*bytes, object.undefined) = (Bytes::Owned(Vec::new()), Vec::new()),
        }
        // The top bit stays clear, so that addresses are positive.
        object.number = (object.number + GENERATION) & u32::MAX >> 1;
        object.owner = NOBODY;
        self.dead[usize::from(object.class == Class::Heap)].push(index);
    }

    /// Ends the stack objects after the first `kept`.
    #[inline]
    pub fn unwind(&mut self, held: &mut Holdings, kept: usize) {
        held.stack.drain(kept..).rev().for_each(|index| self.release(index));
    }

    /// Frees the stack object at an address, and those that were made after it.
    pub fn unwind_to(&mut self, held: &mut Holdings, address: u64) {
        let is_it = |&index: &u32| self.objects[index as usize].number == (address >> 32) as u32;
        let kept = held.stack.iter().rposition(is_it).unwrap_or(held.stack.len());
        self.unwind(held, kept);
    }

    /// Ends an invocation's stack and heap, and gives its statics their initial values.
    pub fn clear(&mut self, held: &mut Holdings) {
        self.unwind(held, 0);
        held.heap.drain(..).for_each(|index| self.release(index));
        held.heap_bytes = 0;
        for (&initial, (copy, changed)) in &mut held.statics {
            let changed = std::mem::take(changed);
            let spot = |object| Spot { object, offset: changed.start };
            self.copy(spot(*copy), spot(initial), changed.len());
        }
    }

    /// The live heap object that starts at `address` and has `size` bytes.
    pub fn allocation(&self, held: &Holdings, address: u64, size: u64) -> Result<usize, Fault> {
        let number = (address >> 32) as u32;
        let problem = match self.objects.get(index_of(number)) {
            Some(object) if object.class == Class::Heap && address as u32 == 0 => {
                if object.number != number || object.owner == NOBODY {
                    "double free: this allocation was already freed".to_owned()
                } else if object.owner != held.owner && held.owner != WRITER {
                    "free of another invocation's allocation".to_owned()
                } else if object.bytes.len() as u64 != size {
                    format!("free of {size} bytes, but the allocation has {}", object.bytes.len())
                } else {
                    return Ok(index_of(number));
                }
            }
            _ => "free of a pointer that the allocator did not return".to_owned(),
        };
        Err(Fault::mistake(Mistake::Free, problem))
    }

    /// Frees an [`allocation`](Self::allocation). A writer leaves the invocation's own alone.
    pub fn free(&mut self, held: &mut Holdings, index: usize) {
        let Object { owner, position, ref bytes, .. } = self.objects[index];
        if owner == held.owner {
            held.heap_bytes -= bytes.len() as u64;
            held.heap.swap_remove(position as usize);
            if let Some(&moved) = held.heap.get(position as usize) {
                self.objects[moved as usize].position = position;
            }
            self.release(index as u32);
        }
    }

    /// Where an access falls, if that is within the invocation's own stack or heap.
    #[inline(always)]
    pub fn locate_own(&self, owner: u32, address: u64, len: u64) -> Option<Spot> {
        let (number, offset) = ((address >> 32) as u32, address as u32 as usize);
        let object = self.objects.get(index_of(number))?;
        let fits = (offset as u64).saturating_add(len) <= object.bytes.len() as u64;
        (object.number == number && object.owner == owner && fits)
            .then_some(Spot { object: index_of(number), offset })
    }

    /// Where any access falls. A write's object is made ready for it.
    pub fn locate(
        &mut self,
        held: &mut Holdings,
        address: u64,
        len: u64,
        write: bool,
    ) -> Result<Spot, Fault> {
        let access = if write { "write" } else { "read" };
        let (mut index, offset) = self.find(address, access)?;
        if self.objects[index].pending {
            self.initialise(index)?;
        }
        let object = &self.objects[index];
        let size = object.bytes.len();
        let end = u64::try_from(offset).ok().and_then(|offset| offset.checked_add(len));
        if end.is_none_or(|end| end > size as u64) {
            let place = match offset as u64 {
                FAR => "far outside".to_owned(),
                _ => format!("at offset {offset} of"),
            };
            let name = self.describe(index);
            let message =
                format!("out-of-bounds {access} of {len} bytes {place} {name} of {size} bytes");
            return Err(Fault::mistake(Mistake::Bounds, message));
        }
        let range = offset as usize..offset as usize + len as usize;
        match object.class {
            Class::Stack | Class::Heap if object.owner != held.owner && held.owner != WRITER => {
                let message = format!("{access} of another invocation's stack or heap");
                return Err(Fault::mistake(Mistake::Foreign, message));
            }
            Class::ReadOnly if write => {
                let message = format!("write to {}, which is read-only", self.describe(index));
                return Err(Fault::mistake(Mistake::ReadOnly, message));
            }
            Class::Static if write => index = self.own_static(held, index, &range)?,
            Class::Static => index = held.statics.get(&index).map_or(index, |copy| copy.0),
            _ => {}
        }
        if write && held.owner == WRITER && self.objects[index].owner != WRITER {
            self.record(index, &range)?;
        }
        Ok(Spot { object: index, offset: range.start })
    }

    /// The live object that an address is in or near, and the offset from its start.
    fn find(&self, address: u64, access: &str) -> Result<(usize, i64), Fault> {
        // A small negative offset has borrowed from the number.
        let number = (address.wrapping_add(1 << 31) >> 32) as u32;
        if number < FIRST_NUMBER {
            let after = self.regions.partition_point(|region| region.start <= address);
            let mut near = self.regions[after.saturating_sub(1)..].iter().take(2);
            if let Some(region) = near.find(|region| region.start >> 32 == number.into()) {
                return Ok((region.object, address.wrapping_sub(region.start) as i64));
            }
        } else if let Some(object) = self.objects.get(index_of(number)) {
            let is_dead = object.number != number || object.owner == NOBODY;
            let dangling = |message| Err(Fault::mistake(Mistake::Dangling, message));
            match object.class {
                Class::Stack if is_dead => {
                    return dangling(format!(
                        "use after return: {access} of a dead stack variable"
                    ));
                }
                Class::Heap if is_dead => {
                    return dangling(format!("use after free: {access} of a freed allocation"));
                }
                _ if object.number == number => {
                    return Ok((index_of(number), (address as i32).into()));
                }
                _ => {}
            }
        }
        let message = match address {
            0 => format!("{access} through a null pointer"),
            _ => format!("{access} at address {address:#x}, which is in no object"),
        };
        Err(Fault::mistake(Mistake::Bounds, message))
    }

    /// The bytes of the object that an address is in.
    pub fn size_at(&self, address: u64) -> Result<u64, Fault> {
        Ok(self.objects[self.find(address, "length")?.0].bytes.len() as u64)
    }

    /// The kind of memory that an address is in, as `OpGenericPtrMemSemantics` gives it.
    pub fn semantics(&self, address: u64) -> MemorySemantics {
        let global = self.find(address, "").ok().and_then(|found| self.objects[found.0].global);
        match global.map(|global| self.module[global].space) {
            Some(Space::WORKGROUP) => MemorySemantics::WORKGROUP_MEMORY,
            Some(Space::CROSS_WORKGROUP | Space::STORAGE_BUFFER) => {
                MemorySemantics::CROSS_WORKGROUP_MEMORY
            }
            _ => MemorySemantics::empty(),
        }
    }

    /// A noun phrase for an object.
    pub fn describe(&self, index: usize) -> String {
        let object = &self.objects[index];
        let name = object.global.map_or("", |global| &self.module[global].name);
        match object.class {
            Class::Stack => "a stack variable".to_owned(),
            Class::Heap => "a heap allocation".to_owned(),
            Class::Workgroup => format!("workgroup memory `{name}`"),
            _ if matches!(object.bytes, Bytes::Host(_)) => format!("buffer `{name}`"),
            _ if object.global.is_none() => "the memory that the device recorded".to_owned(),
            _ => format!("global `{name}`"),
        }
    }

    fn own_static(
        &mut self,
        held: &mut Holdings,
        initial: usize,
        range: &Range<usize>,
    ) -> Result<usize, Fault> {
        if let Some((copy, changed)) = held.statics.get_mut(&initial) {
            let start = if changed.end == 0 { range.start } else { changed.start.min(range.start) };
            *changed = start..changed.end.max(range.end);
            return Ok(*copy);
        }
        self.charge(self.objects[initial].bytes.len() as u64)?;
        let copy = self.add(Class::Private, Bytes::Owned(self.objects[initial].bytes.to_vec()))?;
        self.objects[copy].undefined = self.objects[initial].undefined.clone();
        self.objects[copy].global = self.objects[initial].global;
        held.statics.insert(initial, (copy, range.clone()));
        Ok(copy)
    }

    /// Copies between two located spots, which may overlap.
    pub fn copy(&mut self, to: Spot, from: Spot, len: usize) {
        let (source, target) = (from.offset..from.offset + len, to.offset..to.offset + len);
        match self.objects.get_disjoint_mut([to.object, from.object]) {
            Ok([to, from]) => {
                to.bytes.as_mut()[target.clone()].copy_from_slice(&from.bytes[source.clone()]);
                match (to.undefined.get_mut(target), from.undefined.get(source)) {
                    (Some(to), Some(from)) => to.copy_from_slice(from),
                    (Some(to), None) => to.fill(0),
                    (None, _) => {}
                }
            }
            Err(_) => {
                let object = &mut self.objects[to.object];
                object.bytes.as_mut().copy_within(source.clone(), to.offset);
                if !object.undefined.is_empty() {
                    object.undefined.copy_within(source, to.offset);
                }
            }
        }
    }

    /// Notes what a writer is about to overwrite.
    fn record(&mut self, index: usize, range: &Range<usize>) -> Result<(), Fault> {
        for chunk in range.start / CHUNK..range.end.div_ceil(CHUNK) {
            if !self.journal.contains_key(&(index, chunk)) {
                self.charge(0)?;
                let object = &self.objects[index];
                let saved = [&object.bytes[..], &object.undefined].map(|bytes| {
                    std::array::from_fn(|n| bytes.get(chunk * CHUNK + n).copied().unwrap_or(0))
                });
                self.journal.insert((index, chunk), saved);
            }
        }
        Ok(())
    }

    /// Undoes a writer's changes to memory that is not its own.
    pub fn roll_back(&mut self) {
        for ((index, chunk), saved) in std::mem::take(&mut self.journal) {
            self.refund(0);
            let object = &mut self.objects[index];
            for (bytes, saved) in
                [object.bytes.as_mut(), &mut object.undefined].into_iter().zip(saved)
            {
                bytes.iter_mut().skip(chunk * CHUNK).zip(saved).for_each(|(to, old)| *to = old);
            }
        }
    }
}

/// Gives a dead object's empty vector `len` bytes.
fn refill(bytes: &mut Vec<u8>, len: usize, value: u8) {
    if len <= bytes.capacity() { bytes.resize(len, value) } else { *bytes = vec![value; len] }
}

/// Out of range for the numbers of fixed addresses.
#[inline(always)]
pub(crate) fn index_of(number: u32) -> usize {
    (number % GENERATION).wrapping_sub(FIRST_NUMBER) as usize
}
