//! Launchable kernels for OpenCL.
//!
//! A kernel whose pointers have address spaces stays as it is, and is called direct. Any other
//! goes through the passes for Vulkan, which find its objects, and is then made physical again.

mod buffers;
mod direct;
mod groups;
mod imports;
mod launch;
mod merge;

pub use buffers::PASS_BUFFERS;
pub use direct::Obstacles;
pub use groups::FIT_GROUPS;
pub use imports::CHECK_IMPORTS;
pub use launch::FIX_LAUNCH;
pub use merge::merge;
use spirant_ir::{Note, Operand};

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[CHECK_IMPORTS, FIX_LAUNCH, FIT_GROUPS, PASS_BUFFERS];

fn execution_mode(mode: spirv::ExecutionMode, words: &[u32]) -> Note {
    let words = [mode as u32].into_iter().chain(words.iter().copied()).map(Operand::Word);
    let operands = [Operand::This].into_iter().chain(words).collect();
    Note { op: spirv::Op::ExecutionMode, operands }
}
