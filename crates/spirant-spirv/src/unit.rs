//! One module of the IR on its way into a binary.

use rustc_hash::FxHashMap;
use spirant_ir::{Module, Type};

use crate::binary::{Binary, Id};

/// The state of a module's writing. Other files add the parts of their kind.
pub struct Unit<'a> {
    pub module: &'a Module,
    pub out: Binary,
    /// The ids of the types that mean something only in this module.
    pub types: FxHashMap<Type, Id>,
    pub writable: FxHashMap<Type, bool>,
    /// See [`crate::finite`].
    pub assumes_finite: bool,
    pub physical: crate::physical::State,
    pub debug: crate::debug::State,
}

impl<'a> Unit<'a> {
    pub fn new(module: &'a Module, out: Binary) -> Self {
        let (types, writable, assumes_finite, physical) = Default::default();
        Self {
            module,
            out,
            types,
            writable,
            assumes_finite,
            physical,
            debug: crate::debug::State::new(module),
        }
    }
}
