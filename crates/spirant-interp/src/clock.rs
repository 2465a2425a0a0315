//! Which accesses happen before an invocation's next one.
//!
//! A vector clock over a million invocations would cost too much. But invocations run one at a
//! time, so one counter orders all events, and a clock can be a few facts of the form "all that
//! these invocations did before this time". When there are too many, the oldest is widened to all
//! invocations. That may hide a race, and never invents one.

use std::ops::Range;

const MAX_FACTS: usize = 16;

#[derive(Clone, Copy, Debug)]
struct Fact {
    first: u32,
    end: u32,
    before: u32,
}

impl Fact {
    fn implies(self, other: Self) -> bool {
        self.first <= other.first && other.end <= self.end && other.before <= self.before
    }
}

#[derive(Debug, Default)]
pub(crate) struct Clock {
    /// All that any invocation did before this time.
    floor: u32,
    facts: Vec<Fact>,
}

impl Clock {
    pub fn is_empty(&self) -> bool {
        self.floor == 0 && self.facts.is_empty()
    }

    pub fn clear(&mut self) {
        self.floor = 0;
        self.facts.clear();
    }

    pub fn set(&mut self, other: &Self) {
        self.floor = other.floor;
        self.facts.clone_from(&other.facts);
    }

    /// Whether what invocation `who` did at `time` is known to have happened.
    #[inline]
    pub fn knows(&self, who: u32, time: u32) -> bool {
        let covers = |fact: &Fact| time < fact.before && (fact.first..fact.end).contains(&who);
        time < self.floor || self.facts.iter().any(covers)
    }

    /// Learns of all that the invocations `who` did before a time.
    pub fn learn(&mut self, who: Range<u32>, before: u32) {
        let new = Fact { first: who.start, end: who.end, before };
        if before <= self.floor || self.facts.iter().any(|fact| fact.implies(new)) {
            return;
        }
        self.facts.retain(|&fact| !new.implies(fact));
        self.facts.push(new);
        if self.facts.len() > MAX_FACTS {
            self.raise_floor(self.facts.iter().map(|fact| fact.before).min().unwrap_or(0));
        }
    }

    pub fn join(&mut self, other: &Self) {
        if self.is_empty() {
            return self.set(other);
        }
        self.raise_floor(other.floor);
        other.facts.iter().for_each(|fact| self.learn(fact.first..fact.end, fact.before));
    }

    fn raise_floor(&mut self, floor: u32) {
        if floor > self.floor {
            self.floor = floor;
            self.facts.retain(|fact| fact.before > floor);
        }
    }
}

/// What one invocation knows.
#[derive(Debug, Default)]
pub(crate) struct View {
    pub known: Clock,
    /// What its last release fence passes on through later atomic writes.
    pub released: Clock,
    /// What its relaxed reads have seen, and an acquire fence will make known.
    pub observed: Clock,
}

impl View {
    pub fn clear(&mut self) {
        [&mut self.known, &mut self.released, &mut self.observed]
            .into_iter()
            .for_each(Clock::clear);
    }
}
