//! The extensions that a module may use, and the two syntaxes of `--spirv-ext`.

use spirant_ir::Error;

use super::Dialect;
use crate::Diagnostic;

/// A set of SPIR-V extensions, empty by default. A module declares only those that it uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extensions(pub(super) spirant_ir::Extensions);

/// The other name of an extension that passed from Intel to Altera.
fn twin(name: &str) -> Option<String> {
    let rename = |from, to| name.strip_prefix(from).map(|rest| format!("{to}{rest}"));
    rename("SPV_INTEL_", "SPV_ALTERA_").or_else(|| rename("SPV_ALTERA_", "SPV_INTEL_"))
}

impl Extensions {
    /// Every extension.
    pub const ALL: Self = Self(spirant_ir::Extensions::ALL);

    /// Every name that can be given.
    pub fn registered() -> impl Iterator<Item = &'static str> {
        spirant_ir::Extensions::registered()
    }

    /// Whether the set has this one.
    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(name)
    }

    /// Adds one, such as `SPV_KHR_shader_clock`.
    ///
    /// # Errors
    ///
    /// If no extension has that name.
    pub fn allow(&mut self, name: &str) -> Result<(), Diagnostic> {
        self.set(name, true)
    }

    /// Removes one. If it has both an INTEL and an ALTERA name, removes both.
    ///
    /// # Errors
    ///
    /// If no extension has that name.
    pub fn forbid(&mut self, name: &str) -> Result<(), Diagnostic> {
        self.set(name, false)?;
        _ = twin(name).map(|twin| self.0.set(&twin, false));
        Ok(())
    }

    fn set(&mut self, name: &str, allowed: bool) -> Result<(), Diagnostic> {
        if self.0.set(name, allowed) {
            return Ok(());
        }
        // Not wrong usage: a newer front end may well know a newer extension.
        let mut error = Error::unsupported(format!("the extension `{name}` is not known"));
        error.help = super::flags::nearest(name, Self::registered());
        Err(Diagnostic::of(error))
    }

    /// Applies the value of `--spirv-ext`.
    pub(super) fn apply_list(&mut self, list: &str, dialect: Dialect) -> Result<(), Diagnostic> {
        let items = || list.split(',').filter(|item| !item.is_empty());
        let malformed = |item: &str, forms: &str| Diagnostic {
            help: Some(format!("its items, with commas between, are {forms}")),
            ..Diagnostic::usage(format!("`--spirv-ext` cannot have the item `{item}`"))
        };
        // The last list is llc's only one, and the Translator adds them up.
        if dialect == Dialect::Llc {
            *self = Self::default();
        }
        for item in items() {
            match (dialect, item.split_at_checked(1).unwrap_or_default()) {
                (Dialect::Llc, _) if item == "all" => *self = Self::ALL,
                (Dialect::Llc, _) if item.eq_ignore_ascii_case("khr") => Self::registered()
                    .filter(|name| name.starts_with("SPV_KHR_"))
                    .try_for_each(|name| self.allow(name))?,
                (Dialect::LlvmSpirv, ("+", "all")) => *self = Self::ALL,
                (Dialect::LlvmSpirv, ("-", "all")) => *self = Self::default(),
                (_, ("+", name)) if name != "all" => self.allow(name)?,
                (_, ("-", name)) if name != "all" => self.forbid(name)?,
                (Dialect::Llc, _) => {
                    return Err(malformed(item, "`all`, `khr`, `+NAME` or `-NAME`"));
                }
                _ => return Err(malformed(item, "`+all`, `-all`, `+NAME` or `-NAME`")),
            }
        }
        // For llc the order of the items means nothing.
        if dialect == Dialect::Llc {
            for name in items().filter_map(|item| item.strip_prefix('-')) {
                if items().any(|item| item.strip_prefix('+') == Some(name)) {
                    let message = format!("`--spirv-ext` both allows and forbids `{name}`");
                    return Err(Diagnostic::usage(message));
                }
                self.forbid(name)?;
            }
        }
        Ok(())
    }
}
