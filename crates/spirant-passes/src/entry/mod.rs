//! A function or a `#[kernel]` becomes an entry point that a host can launch.

mod descriptor;
mod intrinsics;
mod launch;
mod size;
mod whole;
mod wrap;

pub(crate) use descriptor::Fields;
pub use descriptor::{KERNEL_PREFIX, kernel_name};
pub use intrinsics::LOWER_INTRINSICS;
pub(crate) use size::WorkgroupSize;
pub use whole::LIMIT_VARIANTS;
pub use wrap::{WRAP_ENTRY, workgroup_size};

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[LIMIT_VARIANTS, LOWER_INTRINSICS, WRAP_ENTRY];
