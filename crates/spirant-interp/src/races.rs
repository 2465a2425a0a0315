//! Finds data races: two accesses to a byte, of which one writes and one is not atomic, by
//! invocations that nothing orders.
//!
//! Each word of shared memory remembers four earlier accesses. Scopes and storage classes of
//! barriers and atomics are ignored, which can only hide a race.

use std::ops::Range;

use rustc_hash::FxHashMap;
use spirant_ir::Order;

use crate::clock::{Clock, View};
use crate::fault::Place;

const PAGE_WORDS: usize = 16;
/// Past this many sites, new ones lose their chain of calls.
const MAX_CHAINED_SITES: usize = 1 << 20;
const SITE_SHIFT: u32 = 6;
const WRITE: u32 = 1 << 4;
const ATOMIC: u32 = 1 << 5;
const BYTES: u32 = 0xf;

/// How memory is accessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Touch {
    pub write: bool,
    pub atomic: bool,
}

impl Touch {
    pub const READ: Self = Self { write: false, atomic: false };
    pub const WRITE: Self = Self { write: true, atomic: false };

    pub fn name(self) -> &'static str {
        match (self.atomic, self.write) {
            (false, false) => "read",
            (false, true) => "write",
            (true, false) => "atomic read",
            (true, true) => "atomic write",
        }
    }
}

/// A place together with the calls that led there. The default is the empty chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Site(u32);

/// One access to a word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Record {
    pub who: u32,
    time: u32,
    /// The site, the kind of access, and which bytes; no bytes if the record is free.
    packed: u32,
}

impl Record {
    pub fn site(self) -> Site {
        Site(self.packed >> SITE_SHIFT)
    }

    pub fn touch(self) -> Touch {
        Touch { write: self.packed & WRITE != 0, atomic: self.packed & ATOMIC != 0 }
    }
}

type Cell = [Record; 4];

/// The history of one object, made page by page as it is touched.
#[derive(Default)]
pub(crate) struct Shadow {
    pages: Vec<Option<Box<[Cell; PAGE_WORDS]>>>,
    /// By offset, what an acquiring read of the atomic there learns.
    published: FxHashMap<usize, Clock>,
}

impl Shadow {
    fn cell(&mut self, word: usize) -> &mut Cell {
        if self.pages.len() <= word / PAGE_WORDS {
            self.pages.resize_with(word / PAGE_WORDS + 1, || None);
        }
        &mut self.pages[word / PAGE_WORDS].get_or_insert_with(Box::default)[word % PAGE_WORDS]
    }

    /// The reading half of an atomic access.
    pub fn acquire(&self, offset: usize, order: Order, view: &mut View) {
        if let Some(published) = self.published.get(&offset) {
            if acquires(order) { &mut view.known } else { &mut view.observed }.join(published);
        }
    }
}

#[derive(Default)]
pub(crate) struct Races {
    /// Advances whenever an invocation passes on what it has done.
    now: u32,
    sites: Vec<(Site, Place)>,
    site_index: FxHashMap<(Site, Place), Site>,
}

impl Races {
    /// The site of `place` when it is reached through the call at `caller`.
    pub fn site(&mut self, caller: Site, place: Place) -> Site {
        if let Some(&site) = self.site_index.get(&(caller, place)) {
            return site;
        }
        if self.sites.len() >= MAX_CHAINED_SITES && caller != Site::default() {
            return self.site(Site::default(), place);
        }
        self.sites.push((caller, place));
        let site = Site(self.sites.len() as u32);
        self.site_index.insert((caller, place), site);
        site
    }

    /// A site's place and calls, innermost first.
    pub fn chain(&self, mut site: Site) -> impl Iterator<Item = Place> {
        std::iter::from_fn(move || {
            let place;
            (site, place) = *self.sites.get((site.0 as usize).checked_sub(1)?)?;
            Some(place)
        })
    }

    /// Notes an access, and gives an earlier one that it races with, and at which byte.
    pub fn access(
        &self,
        shadow: &mut Shadow,
        bytes: Range<usize>,
        touch: Touch,
        site: Site,
        (who, known): (u32, &Clock),
    ) -> Option<(Record, usize)> {
        // Once time has stopped, nothing can be ordered any more.
        if self.now == u32::MAX {
            return None;
        }
        let kind = u32::from(touch.write) * WRITE + u32::from(touch.atomic) * ATOMIC;
        let mut race = None;
        for word in bytes.start / 4..bytes.end.div_ceil(4) {
            let (skipped, end) =
                (bytes.start.saturating_sub(word * 4), (bytes.end - word * 4).min(4));
            let mask = (1 << end) - (1 << skipped);
            let cell = shadow.cell(word);
            for old in cell.iter_mut().filter(|old| old.packed & mask != 0) {
                let was = old.touch();
                if old.who == who || known.knows(old.who, old.time) {
                    // Whatever would race with the old access races with this one.
                    if touch.write >= was.write && touch.atomic <= was.atomic {
                        old.packed &= !mask;
                    }
                } else if (touch.write || was.write) && !(touch.atomic && was.atomic) {
                    let byte = (old.packed & mask).trailing_zeros() as usize;
                    race = race.or(Some((*old, word * 4 + byte)));
                }
            }
            // With no room, a record like this one loses least, and then a read.
            let worth = |old: &&mut Record| match old.packed & BYTES {
                0 => 0,
                bytes if bytes == mask && old.touch() == touch => 1,
                _ => 2 + u8::from(old.touch().write),
            };
            if let Some(record) = cell.iter_mut().rev().min_by_key(worth) {
                *record =
                    Record { who, time: self.now, packed: site.0 << SITE_SHIFT | kind | mask };
            }
        }
        race
    }

    /// Makes all that the invocations `who` have done so far known to `clock`.
    pub fn stamp(&mut self, clock: &mut Clock, who: Range<u32>) {
        self.now = self.now.saturating_add(1);
        clock.learn(who, self.now);
    }

    /// The writing half of an atomic access. One that also reads continues a release sequence.
    pub fn release(
        &mut self,
        (shadow, offset): (&mut Shadow, usize),
        order: Order,
        also_reads: bool,
        (who, view): (u32, &View),
    ) {
        if !also_reads {
            shadow.published.remove(&offset);
        }
        if releases(order) {
            let published = shadow.published.entry(offset).or_default();
            published.join(&view.known);
            self.stamp(published, who..who + 1);
        } else if !view.released.is_empty() {
            shadow.published.entry(offset).or_default().join(&view.released);
        }
    }

    pub fn fence(&mut self, order: Order, who: u32, view: &mut View) {
        if acquires(order) {
            view.known.join(&view.observed);
            view.observed.clear();
        }
        if releases(order) {
            view.released.set(&view.known);
            self.stamp(&mut view.released, who..who + 1);
        }
    }
}

fn acquires(order: Order) -> bool {
    matches!(order, Order::Acquire | Order::AcqRel | Order::SeqCst)
}

fn releases(order: Order) -> bool {
    matches!(order, Order::Release | Order::AcqRel | Order::SeqCst)
}

/// The ordering in SPIR-V's memory semantics.
pub(crate) fn order_of(semantics: u64) -> Order {
    use spirv::MemorySemantics as Semantics;
    let has = |any| Semantics::from_bits_truncate(semantics as u32).intersects(any);
    let both = Semantics::ACQUIRE_RELEASE | Semantics::SEQUENTIALLY_CONSISTENT;
    match (has(Semantics::ACQUIRE | both), has(Semantics::RELEASE | both)) {
        (true, true) => Order::AcqRel,
        (true, false) => Order::Acquire,
        (false, true) => Order::Release,
        (false, false) => Order::Relaxed,
    }
}
