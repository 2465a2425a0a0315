//! Samplers.

use crate::shader::entry::{Descriptors, Resource};
use crate::shader::instruction::{Class, Code, Operand};

/// How an image is filtered and wrapped, as the host has set it up.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Sampler(*const ());

impl Sampler {
    #[inline(always)]
    pub(super) fn handle(self) -> Operand {
        Operand::at(Self::DESCRIPTORS.code, self.0)
    }
}

impl Resource for Sampler {
    const DESCRIPTORS: Descriptors = Descriptors::one(Class::Sampler as Code);
}
