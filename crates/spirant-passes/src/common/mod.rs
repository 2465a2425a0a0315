//! What several groups of passes use. It depends on none of them.

mod backing;
pub(crate) mod descriptor;
mod globals;
mod graph;
mod handles;
mod size;
mod splice;
pub(crate) mod ssa;
mod subset;

pub(crate) use backing::{Backing, Stack, Variable};
pub(crate) use descriptor::Fields;
pub use descriptor::kernel_name;
pub use globals::HEAP_PREFIX;
pub(crate) use globals::{Element, buffer, is_constant};
pub(crate) use graph::{CallGraph, instructions};
pub(crate) use handles::{Shape, declaration, is_opencl, is_sampler};
pub(crate) use size::WorkgroupSize;
pub(crate) use splice::splice;
pub use subset::subset;
pub(crate) use subset::{drop_unreached, each_reference, reachable};
