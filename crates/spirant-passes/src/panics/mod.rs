//! A device records that it panicked or printed; the host writes the message.

mod find;
mod print;
mod record;
mod sites;
mod trace;
mod unchecked;
mod writers;

pub use find::FIND_PANICS;
pub use record::RECORD_PANICS;
pub(crate) use record::{Bound, Piece, Recorder};
pub(crate) use sites::{Argument, Site, is_bounds_check};
pub use trace::TRACE_CALLS;
pub use unchecked::{FORGET_CHECKS, REMOVE_CHECKS};
pub use writers::SPLIT_WRITERS;
pub(crate) use writers::Writers;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] =
    &[FIND_PANICS, FORGET_CHECKS, RECORD_PANICS, REMOVE_CHECKS, SPLIT_WRITERS, TRACE_CALLS];
