//! Vectors, integers and floats become what the target has. `docs/precision.md` says what is exact.

mod atomic;
pub(crate) mod expr;
mod fit;
pub(crate) mod floats;
mod integers;
mod pieces;
mod relax;
mod scalarize;
mod split;

pub(crate) use atomic::Atomic;
pub use fit::FIT_NUMBERS;
pub use floats::LEGALIZE_FLOATS;
pub use integers::LEGALIZE_INTEGERS;
pub use relax::RELAX_FLOATS;
pub use scalarize::SCALARIZE;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] =
    &[RELAX_FLOATS, SCALARIZE, LEGALIZE_FLOATS, LEGALIZE_INTEGERS, FIT_NUMBERS];
