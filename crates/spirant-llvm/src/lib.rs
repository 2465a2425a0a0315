//! Spirant's readers of LLVM text and bitcode. Internal: any version may change it.
//!
//! Both parsers give the form in `ast`, and one translator makes IR of it, so the text and the
//! bitcode of a module give the same IR. Bodies and metadata are parsed only when they are reached.
//!
//! | Limit | Past it |
//! |---|---|
//! | Those of [`limits`] on size, depth and expansion | An error. |
//! | Little-endian, with 32-bit or 64-bit pointers | An error. |
//! | An initial value holds numbers, and addresses plus numbers | An error. |
//! | Integers of 65,535 bits; vectors of 8,192 lanes or 128 KiB | `Op::Unsupported`. |
//! | 1,024 scalars and vectors in an aggregate that is passed or chosen | `Op::Unsupported`. |

mod ast;
mod bitcode;
mod text;
mod translate;

use spirant_ir::debug::Level;
use spirant_ir::{Module, Result, Target, limits};

use crate::translate::Roots;

/// What is known of a symbol before it is translated.
#[derive(Clone, Copy, Debug)]
pub struct SymbolInfo<'a> {
    /// Its name; empty if it has only a number.
    pub name: &'a str,
    /// Whether it is a function, and not a variable.
    pub is_function: bool,
    /// Whether the module has its body or initial value.
    pub is_defined: bool,
    /// Whether it has a kernel's calling convention, or is a compute shader.
    pub is_kernel: bool,
    /// Whether it is defined here and other modules can see it.
    pub is_exported: bool,
}

/// A module whose symbols are known, and whose bodies and metadata are yet to be read.
///
/// The rules of dominance and of operand types are left to the verifier, whose complaint about what
/// is read means that the input was invalid.
pub struct Input<'a> {
    module: ast::Module,
    source: Box<dyn ast::Source + 'a>,
    debug: Level,
}

/// Parses the top level of LLVM text or bitcode.
pub fn parse(bytes: &[u8]) -> Result<Input<'_>> {
    limits::check_input(bytes.len() as u64)?;
    let is_bitcode = bytes.starts_with(b"BC\xc0\xde") || bytes.starts_with(b"\xde\xc0\x17\x0b");
    let (module, source) = if is_bitcode { bitcode::parse(bytes) } else { text::parse(bytes) }?;
    Ok(Input { module, source, debug: Level::None })
}

impl Input<'_> {
    /// The target triple, or the empty string.
    pub fn triple(&self) -> &str {
        &self.module.triple
    }

    /// Replaces the triple. One for SPIR or SPIR-V fixes the width of pointers, and supplies what
    /// the module's data layout leaves out.
    pub fn set_triple(&mut self, triple: &str) {
        triple.clone_into(&mut self.module.triple);
    }

    /// Chooses how much debug information is read. Locations always are.
    pub fn set_debug(&mut self, level: Level) {
        self.debug = level;
    }

    /// Translates the symbols that `root` accepts and all that they reach. For a target with real
    /// pointers the result is meant to be written unoptimised: it alone has declared types,
    /// decorations, execution modes and hints.
    pub fn read(
        mut self,
        target: &Target,
        root: &dyn Fn(&SymbolInfo<'_>) -> bool,
    ) -> Result<Module> {
        translate::translate(
            self.module,
            &mut *self.source,
            target,
            Roots::Chosen(root),
            self.debug,
        )
    }

    /// Translates all that is exported, a kernel, decorated or in `llvm.used`, and all that those
    /// reach.
    pub fn read_whole(mut self, target: &Target) -> Result<Module> {
        translate::translate(self.module, &mut *self.source, target, Roots::All, self.debug)
    }
}

/// Parses a module and [reads](Input::read) it for the default target.
pub fn read(bytes: &[u8], root: &dyn Fn(&SymbolInfo<'_>) -> bool) -> Result<Module> {
    parse(bytes)?.read(&Target::DEFAULT, root)
}
