//! What stops an invocation, and the places that are blamed for it.

use rustc_hash::FxHashSet;
use spirant_ir::{Frame, Func, Loc, Module};

use crate::{Finding, MAX_FINDINGS};

/// The most calls that are shown for one place.
pub(crate) const MAX_CALLS_SHOWN: usize = 64;

/// The kinds of mistake in a program. Findings of one kind at one place are merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mistake {
    Bounds,
    Dangling,
    Foreign,
    Alignment,
    ReadOnly,
    Free,
    Uninitialised,
    /// A division, call or branch that must not happen.
    Operation,
    Race,
    Barrier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Mistake(Mistake),
    /// The interpreter cannot do it.
    Unsupported,
    /// It needs too much time or memory.
    Limit,
    /// The stack is full, which is a panic.
    Stack,
}

/// Boxed, so that results stay small where speed matters.
#[derive(Debug)]
pub(crate) struct Fault(pub Box<(Cause, String)>);

impl Fault {
    #[cold]
    pub fn new(cause: Cause, message: impl Into<String>) -> Self {
        Self(Box::new((cause, message.into())))
    }

    #[cold]
    pub fn mistake(mistake: Mistake, message: impl Into<String>) -> Self {
        Self::new(Cause::Mistake(mistake), message)
    }

    #[cold]
    pub fn uninitialised(decided: &str) -> Self {
        Self::mistake(Mistake::Uninitialised, format!("{decided} depends on uninitialised memory"))
    }

    #[cold]
    pub fn unsupported(what: impl std::fmt::Display) -> Self {
        Self::new(Cause::Unsupported, format!("the interpreter cannot run {what}"))
    }

    #[cold]
    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(Cause::Limit, message)
    }
}

/// An instruction's place. The function names it where there is no debug information.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Place(pub Func, pub Loc);

/// The frames of a place and of the calls that led there, innermost first.
pub(crate) fn frames(module: &Module, chain: impl IntoIterator<Item = Place>) -> Vec<Frame> {
    let mut frames = Vec::new();
    for Place(func, loc) in chain.into_iter().take(MAX_CALLS_SHOWN) {
        frames.extend(module.frames(loc));
        if loc == Loc::NONE {
            frames.push(Frame { function: module[func].name.clone(), ..Frame::default() });
        }
    }
    frames
}

/// The findings so far.
#[derive(Default)]
pub(crate) struct Findings {
    pub list: Vec<Finding>,
    seen: FxHashSet<(Mistake, [Place; 2])>,
    /// Unrolled code has several handles for one place in the source.
    seen_in_source: FxHashSet<(Mistake, [Vec<Frame>; 2])>,
}

impl Findings {
    /// Adds the finding, unless there is one of this kind between these places.
    pub fn add(
        &mut self,
        module: &Module,
        mistake: Mistake,
        mut places: [Place; 2],
        describe: impl FnOnce() -> Finding,
    ) {
        places.sort_unstable();
        if self.list.len() < MAX_FINDINGS && self.seen.insert((mistake, places)) {
            let mut source = places.map(|place| frames(module, [place]));
            source.sort_unstable();
            if self.seen_in_source.insert((mistake, source)) {
                self.list.push(describe());
            }
        }
    }
}
