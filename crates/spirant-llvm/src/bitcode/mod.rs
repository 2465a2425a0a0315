//! Parses LLVM bitcode.

use spirant_ir::{Error, Result};

use crate::ast::{Module, Source};

/// Parses all but the bodies and the metadata.
pub fn parse(_bytes: &[u8]) -> Result<(Module, Box<dyn Source + '_>)> {
    Err(Error::unsupported("LLVM bitcode cannot be read"))
}
