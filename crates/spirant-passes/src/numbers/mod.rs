//! Vectors, integers and floats become what the target has. `docs/numbers.md` says what is exact.

mod expr;
mod floats;
mod integers;
mod scalarize;
mod split;

pub use floats::LEGALIZE_FLOATS;
pub use integers::LEGALIZE_INTEGERS;
pub use scalarize::SCALARIZE;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[SCALARIZE, LEGALIZE_FLOATS, LEGALIZE_INTEGERS];
