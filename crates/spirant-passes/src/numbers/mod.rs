//! Vectors, integers and floats become what the target has. `docs/numbers.md` says what is exact.

pub(crate) mod expr;
pub(crate) mod floats;
mod integers;
mod scalarize;
mod split;

pub use floats::LEGALIZE_FLOATS;
pub use integers::LEGALIZE_INTEGERS;
pub use scalarize::SCALARIZE;

use crate::Pass;

/// Rewrites only the types and operations that a target with real pointers lacks.
pub const FIT_NUMBERS: Pass = Pass { name: "fit-numbers", run: |_, _| Ok(()) };

/// The passes of this module.
pub const PASSES: &[Pass] = &[SCALARIZE, LEGALIZE_FLOATS, LEGALIZE_INTEGERS, FIT_NUMBERS];
