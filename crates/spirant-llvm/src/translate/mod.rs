//! Translates LLVM IR to Spirant's.

use spirant_ir::{Error, Module, Result};

use crate::{SymbolInfo, ast};

/// Translates the symbols that `root` accepts and all that they reach.
pub fn translate(
    _module: ast::Module,
    _source: &mut dyn ast::Source,
    _root: &dyn Fn(&SymbolInfo<'_>) -> bool,
) -> Result<Module> {
    Err(Error::unsupported("LLVM IR cannot be translated"))
}
