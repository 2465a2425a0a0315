//! SPIR-V for OpenCL allows a cycle with several entries, but PoCL's compiler can crash on one.
//!
//! Each such cycle gets one header, which switches between the entries. Other bodies are left alone.

use spirant_ir::{Module, Result};

use super::graph::Graph;
use super::prepare::prepare;
use crate::{Context, Pass};

/// See the module.
pub const REDUCE_LOOPS: Pass = Pass { name: "reduce-loops", run };

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    module.edit_bodies(|module, func, body| {
        if !Graph::new(body).is_reducible() {
            prepare(body).map_err(|error| error.at(module, module[func].loc))?;
        }
        Ok(())
    })
}
