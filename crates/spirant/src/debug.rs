//! The options for debugging, and what follows from them.

use spirant_ir::Module;
use spirant_ir::debug::Level;

use crate::{Diagnostic, Options};

/// How much a module says about its source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DebugInfo {
    /// Nothing but the names of functions and variables.
    #[default]
    None,
    /// Files and lines, as `OpLine`. The code is the same as with none, but for backtraces.
    Lines,
    /// `NonSemantic.Shader.DebugInfo.100`: sources, functions, inlined calls, types and variables.
    /// WebGPU cannot take that, and gets lines.
    Full,
}

impl Options {
    pub(crate) fn debug_level(&self) -> Level {
        match self.debug_info {
            DebugInfo::None => Level::None,
            DebugInfo::Full if !self.target.0.wgsl_subset => Level::Full,
            DebugInfo::Lines | DebugInfo::Full => Level::Lines,
        }
    }

    pub(crate) fn check_debugging(&self) -> Result<(), Diagnostic> {
        if self.print_panics && (self.target.is_opencl() || self.target.0.wgsl_subset) {
            let message = format!("{} has no DebugPrintf to print panics with", self.target);
            return Err(Diagnostic::usage(message));
        }
        Ok(())
    }

    /// Gives a module that has been read the sources and paths that its output is to have.
    pub(crate) fn prepare_debug(&self, module: &mut Module) {
        module.debug.remap.clone_from(&self.remap_paths);
        if self.read_sources && self.debug_level() == Level::Full {
            spirant_passes::debug::embed_sources(module);
        }
    }
}

/// Gives locations the paths that the output is to have, where the output is the IR itself.
pub(crate) fn remap_locations(module: &mut Module) {
    for at in module.locations.values_mut().filter(|_| !module.debug.remap.is_empty()) {
        let path = module.debug.shown_path(&module.names[at.file]).into_owned();
        at.file = module.names.intern(&path);
    }
}
