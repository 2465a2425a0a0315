//! What a caller can choose, and the target that follows from it.

use spirant_ir::{Allow, Error, Target};

use super::triple::{Version, with_architecture};
use super::{Extensions, Triple};
use crate::{DebugInfo, Diagnostic, Dump};

/// Whose flags and defaults to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// `llc`, which writes SPIR-V 1.4 unless the triple names a version or the module needs more.
    #[default]
    Llc,
    /// `llvm-spirv`, which writes the lowest version that will do.
    LlvmSpirv,
}

/// Whether a driver may fuse a multiplication and an addition in an OpenCL kernel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contraction {
    /// As the module says.
    #[default]
    On,
    /// In no kernel.
    Off,
    /// In every kernel.
    Fast,
}

/// How to translate. Start from the default, or from [`Options::from_strings`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Whose defaults apply, and whose flags are read and are named in errors.
    pub dialect: Dialect,
    /// The target. With none, the module's own; if it has none, `spirv64-unknown-unknown`.
    pub triple: Option<Triple>,
    /// The extensions that may be used.
    pub extensions: Extensions,
    /// The latest major and minor version of SPIR-V that may be written.
    pub max_version: Option<(u8, u8)>,
    /// An unknown intrinsic whose name starts with one of these becomes an imported function.
    pub unknown_intrinsics: Vec<String>,
    /// Whether operations may be fused.
    pub contraction: Contraction,
    /// How much of the input's debug information the output has. Below SPIR-V 1.6, all of it needs
    /// the extension `SPV_KHR_non_semantic_info`, which only `llvm-spirv`'s dialect allows unasked.
    pub debug_info: DebugInfo,
    /// Starts of source paths, each with what the output has in its place. The last match counts.
    pub remap_paths: Vec<(String, String)>,
    /// Bytes of stack for a thread that does the work, so that the caller's stack may be small.
    /// With none, or if no thread can start, the calling thread does it.
    pub thread_stack: Option<usize>,
    /// Whether to verify the IR after every pass. On by default in debug builds.
    pub verify: bool,
    /// Shows the IR on the way.
    pub dump: Option<Dump>,
    /// `-march`, which replaces the first part of the triple.
    pub(super) architecture: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            dialect: Dialect::default(),
            triple: None,
            extensions: Extensions::default(),
            max_version: None,
            unknown_intrinsics: Vec::new(),
            contraction: Contraction::default(),
            debug_info: DebugInfo::None,
            remap_paths: Vec::new(),
            thread_stack: Some(16 << 20),
            verify: cfg!(debug_assertions),
            dump: None,
            architecture: None,
        }
    }
}

impl Options {
    /// The triple for a module whose own is `own`.
    pub(super) fn triple_for(&self, own: &str) -> Result<Triple, Diagnostic> {
        let text = self.triple.as_ref().map_or(own, Triple::as_str);
        match (&self.architecture, text) {
            (Some(architecture), _) => with_architecture(text, architecture).parse(),
            (None, "") => "spirv64-unknown-unknown".parse(),
            (None, _) => text.parse().map_err(|mut error: Diagnostic| {
                if self.dialect == Dialect::Llc && !text.starts_with("spir") {
                    error.help = Some("`-mtriple=spirv64` replaces the module's triple".into());
                }
                error
            }),
        }
    }

    pub(super) fn target(&self, triple: &Triple) -> Result<Target, Diagnostic> {
        let Target { name, latest_version, .. } = triple.target;
        // Vulkan's modules use storage buffers.
        let earliest = if triple.target.is_physical() { (1, 0) } else { (1, 3) };
        let limits = [triple.version, self.max_version];
        let latest = limits.into_iter().flatten().fold(latest_version, Version::min);
        let is_for = |vendor| self.dialect == Dialect::Llc && triple.is_for(vendor);
        let mut extensions = self.extensions;
        if is_for("amd") && extensions == Extensions::default() {
            extensions = Extensions::ALL;
        } else if is_for("intel") {
            extensions.allow("SPV_INTEL_function_pointers")?;
        }
        if self.dialect == Dialect::LlvmSpirv && self.debug_info == DebugInfo::Full {
            extensions.allow("SPV_KHR_non_semantic_info")?;
        }
        let usual = match self.dialect {
            _ if is_for("amd") => (1, 6),
            Dialect::Llc => (1, 4),
            Dialect::LlvmSpirv => earliest,
        };
        let refuse = |(major, minor): Version, instead: Version| {
            let error = Error::unsupported(format!("{name} cannot have SPIR-V {major}.{minor}"));
            Err(Diagnostic::of(error.help(format!("use {}", self.choosing(instead, triple)))))
        };
        match triple.version {
            _ if latest < earliest => refuse(latest, earliest),
            Some(named) if named > latest_version => refuse(named, latest_version),
            named => Ok(Target {
                spirv_version: named.unwrap_or(usual).min(latest),
                latest_version: latest,
                extensions: extensions.0,
                ..triple.target
            }),
        }
    }

    /// Says which flag allows this.
    pub(super) fn advice(&self, allow: Allow, triple: &Triple) -> String {
        match allow {
            Allow::Extension(name) => format!("allow it with `--spirv-ext=+{name}`"),
            Allow::Version(major, minor) if (major, minor) > triple.target.latest_version => {
                format!("{} does not have that version; name a later Vulkan", triple.target.name)
            }
            Allow::Version(major, minor) => {
                format!("allow it with {}", self.choosing((major, minor), triple))
            }
        }
    }

    /// What must change for this version to be written.
    fn choosing(&self, version: Version, triple: &Triple) -> String {
        let (text, named) = (format!("{}.{}", version.0, version.1), triple.naming(version));
        let (by_triple, by_ceiling) = match self.dialect {
            Dialect::Llc => (format!("`-mtriple={named}`"), format!("a `max_version` of {text}")),
            Dialect::LlvmSpirv => (
                format!("the triple `{named}` in the module"),
                format!("`--spirv-max-version={text}`"),
            ),
        };
        let by_triple = triple.version.map(|_| by_triple);
        let by_ceiling = self.max_version.filter(|&max| max < version).map(|_| by_ceiling);
        by_triple.into_iter().chain(by_ceiling).collect::<Vec<_>>().join(" and ")
    }
}
