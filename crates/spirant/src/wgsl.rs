//! WGSL, for browsers and for hosts that do not read SPIR-V.

use crate::reflect::Reflection;
use crate::{Compiled, Diagnostic};

/// A module as WGSL.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Wgsl {
    /// Its source. The first line is a comment that holds the reflection, which
    /// [`Reflection::from_wgsl`] reads.
    pub text: String,
    /// What a host needs to know. A kernel whose name WGSL cannot have, such as `loop`, has
    /// `kernel_` in front of it here; the kernels keep their order.
    pub reflection: Reflection,
}

impl Compiled {
    /// Translates a module that was compiled for the target `webgpu`. Needs the feature `wgsl`.
    ///
    /// # Errors
    ///
    /// If it was compiled for another target, or its loops nest deeper than WGSL allows.
    pub fn to_wgsl(&self) -> Result<Wgsl, Diagnostic> {
        let mut reflection = self.reflection.clone();
        let target = &reflection.target;
        if !spirant_ir::Target::named(target).is_some_and(|target| target.wgsl_subset) {
            return Err(Diagnostic::usage(format!("WGSL needs the target webgpu, not {target}")));
        }
        let kernels = reflection.kernels.iter_mut().map(|kernel| &mut kernel.name);
        let own: Vec<_> =
            kernels.chain(reflection.shaders.iter_mut().map(|it| &mut it.name)).collect();
        let names: Vec<&str> = own.iter().map(|name| &name[..]).collect();
        let uniform = spirant_passes::control::UNIFORM_FUNCTION;
        let (code, names) =
            spirant_wgsl::write(&self.words, &names, uniform).map_err(Diagnostic::of)?;
        own.into_iter().zip(names).for_each(|(own, name)| *own = name);
        Ok(Wgsl { text: reflection.to_wgsl_comment() + &code, reflection })
    }
}
