//! The capabilities, extensions and version that a module needs, within what the target allows.

use std::collections::BTreeSet;
use std::fmt::Display;

use rustc_hash::FxHashSet;
use spirant_grammar::{Entry, Kind, Version};
use spirant_ir::{Allow, Error, Result, Target};
use spirv::Capability;

/// What a module has asked for so far.
pub struct Needs {
    target: Target,
    pub version: Version,
    pub capabilities: BTreeSet<u32>,
    pub extensions: BTreeSet<&'static str>,
    /// The declared capabilities and those that they imply.
    implied: FxHashSet<u32>,
    /// The addresses of the grammar's entries that have been seen to.
    met: FxHashSet<usize>,
}

impl Needs {
    pub fn new(target: Target) -> Self {
        Self {
            target,
            version: target.spirv_version,
            capabilities: BTreeSet::new(),
            extensions: BTreeSet::new(),
            implied: FxHashSet::default(),
            met: FxHashSet::default(),
        }
    }

    /// Raises the version. `what` is a noun phrase for the error.
    pub fn version(&mut self, version: Version, what: &dyn Display) -> Result<()> {
        if version > self.target.latest_version {
            return Err(Error::forbidden(what, Allow::Version(version.0, version.1)));
        }
        self.version = self.version.max(version);
        Ok(())
    }

    pub fn allows(&self, extension: &str) -> bool {
        self.extensions.contains(extension) || self.target.extensions.contains(extension)
    }

    pub fn extension(&mut self, name: &'static str, what: &dyn Display) -> Result<()> {
        if !self.allows(name) {
            return Err(Error::forbidden(what, Allow::Extension(name)));
        }
        self.extensions.insert(name);
        Ok(())
    }

    /// Declares a capability, and its extension or version.
    pub fn capability(&mut self, capability: Capability, what: &dyn Display) -> Result<()> {
        self.numbered(capability as u32, what)
    }

    /// The same for a capability that the `spirv` crate may not know.
    pub fn named(&mut self, capability: &str, what: &dyn Display) -> Result<()> {
        let entry = Kind::Capability.enumerant_named(capability);
        let unknown = || Error::unsupported(format!("{what} needs the capability {capability}"));
        self.numbered(entry.ok_or_else(unknown)?.number(), what)
    }

    pub fn numbered(&mut self, number: u32, what: &dyn Display) -> Result<()> {
        if self.capabilities.contains(&number) {
            return Ok(());
        }
        let entry = Kind::Capability.enumerant(number);
        let entry = entry.ok_or_else(|| Error::invalid(format!("{number} is no capability")))?;
        if !self.fits_api(number) {
            return Err(Error::unsupported(format!(
                "{what} is not available on {}",
                self.target.name
            )));
        }
        self.availability(entry, what)?;
        self.capabilities.insert(number);
        let mut pending = vec![number];
        while let Some(number) = pending.pop() {
            if self.implied.insert(number) {
                pending.extend(implied_by(number));
            }
        }
        Ok(())
    }

    pub fn has(&self, capability: Capability) -> bool {
        self.implied.contains(&(capability as u32))
    }

    /// Declares what an instruction or enumerant needs. Of several capabilities that would do, it
    /// takes one that is declared, or else the first that the target allows, a vendor's last.
    pub fn entry(&mut self, entry: &'static Entry, what: &dyn Display) -> Result<()> {
        if self.met.contains(&std::ptr::from_ref(entry).addr()) {
            return Ok(());
        }
        let choices = entry.capabilities();
        if !choices.is_empty() && !choices.iter().any(|choice| self.implied.contains(choice)) {
            let rank = |&choice: &u32| {
                let entry = Kind::Capability.enumerant(choice);
                let is_allowed = entry.is_some_and(|entry| self.is_available(entry));
                (
                    !self.fits_api(choice),
                    !is_allowed,
                    entry.is_some_and(|it| it.name().ends_with("NV")),
                )
            };
            self.numbered(choices.iter().copied().min_by_key(rank).unwrap_or(choices[0]), what)?;
        }
        // Some that later became core name no extension themselves, and leave it to the capability.
        let mut granted = choices.iter().filter(|choice| self.implied.contains(choice));
        let is_extended = |&choice: &u32| {
            let mut names =
                Kind::Capability.enumerant(choice).into_iter().flat_map(Entry::extensions);
            names.any(|name| self.extensions.contains(name))
        };
        if entry.extensions().next().is_some() || !granted.any(is_extended) {
            self.availability(entry, what)?;
        }
        self.met.insert(std::ptr::from_ref(entry).addr());
        Ok(())
    }

    /// Declares what the enumerants in an operand need.
    pub fn operand(&mut self, kind: Kind, word: u32) -> Result<()> {
        for entry in kind.enumerants_in(word) {
            let kind = kind.name();
            let entry = entry.ok_or_else(|| Error::invalid(format!("{word} is no {kind}")))?;
            self.entry(entry, &format_args!("the {kind} {}", entry.name()))?;
        }
        Ok(())
    }

    /// A module is for shaders or for kernels, never both.
    fn fits_api(&self, capability: u32) -> bool {
        let other = if self.target.is_physical() { Capability::Shader } else { Capability::Kernel };
        capability != other as u32 && implied_by(capability).all(|inner| self.fits_api(inner))
    }

    fn is_available(&self, entry: &Entry) -> bool {
        match entry.first_version() {
            Some(first) if first <= self.target.latest_version => true,
            first => {
                entry.extensions().any(|name| self.allows(name))
                    || first.is_none() && entry.extensions().next().is_none()
            }
        }
    }

    /// Prefers an extension to a later version, which more drivers refuse.
    fn availability(&mut self, entry: &Entry, what: &dyn Display) -> Result<()> {
        let first = entry.first_version();
        if first.is_some_and(|first| first <= self.target.spirv_version)
            || entry.extensions().any(|name| self.extensions.contains(name))
        {
            return Ok(());
        }
        // Drivers know renamed extensions by Intel's first name, and standard ones before NVIDIA's.
        let allowed = entry.extensions().filter(|name| self.allows(name));
        let allowed =
            allowed.min_by_key(|name| (!name.starts_with("SPV_INTEL"), name.starts_with("SPV_NV")));
        let is_core = first.is_some_and(|first| first <= self.target.latest_version);
        match (allowed.or(entry.extensions().next().filter(|_| !is_core)), first) {
            (Some(name), _) => self.extension(name, what),
            (None, Some(first)) => self.version(first, what),
            // The extension hangs on the capability.
            (None, None) => Ok(()),
        }
    }
}

fn implied_by(capability: u32) -> impl Iterator<Item = u32> {
    Kind::Capability.enumerant(capability).into_iter().flat_map(Entry::capabilities).copied()
}
