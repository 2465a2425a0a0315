//! Facts about a body's control flow. They are recomputed after a change, never patched.

mod cfg;
mod dominators;
mod graph;

pub use cfg::{Cfg, reverse_postorder};
pub use dominators::Dominators;
pub use graph::{Lists, components, postorder};
