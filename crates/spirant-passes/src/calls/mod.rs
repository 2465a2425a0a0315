//! Vulkan has no function pointers and no recursion, and its drivers inline every call.

mod devirtualize;
mod dispatch;
mod inline;
mod ports;
mod reachable;
mod registers;
mod spans;
mod waiting;

pub use devirtualize::DEVIRTUALIZE;
pub(crate) use devirtualize::function_address;
pub use dispatch::DISPATCH_CALLS;
pub use inline::INLINE;
pub(crate) use ports::BEARABLE_ACCESSES;
pub use reachable::CHECK_REACHABLE;

use spirant_ir::Op;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[CHECK_REACHABLE, DEVIRTUALIZE, DISPATCH_CALLS, INLINE];

/// Whether it matters which invocations run the operation together.
fn is_collective(op: Op) -> bool {
    use spirv::Op::{ExtInst, GenericPtrMemSemantics, ReadClockKHR, RestoreMemoryINTEL};
    matches!(op, Op::Spirv(op) if !matches!(op, ExtInst | GenericPtrMemSemantics | ReadClockKHR | RestoreMemoryINTEL))
}
