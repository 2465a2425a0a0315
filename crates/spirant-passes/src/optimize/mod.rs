//! Passes that make code smaller and faster.

mod dead_code;

use spirant_ir::analysis::Cfg;
use spirant_ir::{Body, Module};

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[SIMPLIFY];

/// Simplifies every body.
pub const SIMPLIFY: Pass = Pass {
    name: "simplify",
    run: |module, _| {
        module.edit_bodies(|module, _, body| {
            simplify_body(module, body);
            Ok(())
        })
    },
};

/// Simplifies one body, which may have been taken out of the module.
pub fn simplify_body(_module: &Module, body: &mut Body) {
    dead_code::remove(body, &Cfg::new(body));
}
