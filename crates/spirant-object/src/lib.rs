//! Spirant's objects, its reader of SPIR-V, and its linker. Internal: any version may change it.
//!
//! An object holds the IR as the LLVM reader gives it. It is SPIR-V where SPIR-V can say the same,
//! and uses the instructions of [`set`] elsewhere, so one reader takes objects and ordinary
//! libraries alike. The format of objects is a promise, although this crate's interface is not.
//!
//! | Limit of the reader | Past it |
//! |---|---|
//! | Those of [`spirant_ir::limits`] on size, depth and expansion | An error. |
//! | 1,024 scalars and vectors in an aggregate value | `Op::Unsupported`. |

mod abort;
mod binary;
mod link;
mod plain;
mod read;
pub mod set;
mod write;

pub use binary::{Binary, is_object, words_of};
pub use link::{Definition, Program, Unit, has_address_spaces, linked_triple};
pub use set::Reading;
pub use write::write;
