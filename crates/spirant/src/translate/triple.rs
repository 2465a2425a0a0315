//! Target triples.

use std::fmt;
use std::str::FromStr;

use spirant_ir::{Error, Target};

use crate::Diagnostic;

/// A major and a minor version of SPIR-V.
pub(super) type Version = (u8, u8);

/// Each architecture, what stands before its version, and the width of its pointers if they are real.
/// One that starts with another comes before it.
const ARCHITECTURES: [(&str, &str, Option<u8>); 5] = [
    ("spirv32", "v", Some(32)),
    ("spirv64", "v", Some(64)),
    ("spirv", "", None),
    ("spir64", "v", Some(64)),
    ("spir", "v", Some(32)),
];

/// A target triple, such as `spirv64-unknown-unknown`, `spirv32v1.2` or
/// `spirv1.6-unknown-vulkan1.3-compute`. Parse one from its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triple {
    text: String,
    pub(super) version: Option<Version>,
    pub(super) target: Target,
}

/// `1.0` to `1.6`.
pub(super) fn parse_version(text: &str) -> Option<Version> {
    match text.as_bytes() {
        [b'1', b'.', minor @ b'0'..=b'6'] => Some((1, minor - b'0')),
        _ => None,
    }
}

/// `triple` with another first part.
pub(super) fn with_architecture(triple: &str, architecture: &str) -> String {
    let rest = triple.split_once('-').map_or("unknown-unknown", |(_, rest)| rest);
    format!("{architecture}-{rest}")
}

impl Triple {
    pub(super) fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether it names this vendor, for whom llc has other defaults.
    pub(super) fn is_for(&self, vendor: &str) -> bool {
        self.text.split('-').any(|part| part == vendor)
    }

    /// The same triple, for this version.
    pub(super) fn naming(&self, (major, minor): Version) -> String {
        let architecture = match self.target.api {
            spirant_ir::Api::OpenCl { pointer_bits } => format!("spirv{pointer_bits}v"),
            _ => "spirv".into(),
        };
        with_architecture(&self.text, &format!("{architecture}{major}.{minor}"))
    }
}

impl fmt::Display for Triple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl FromStr for Triple {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let refuse = |why: &str, help: &str| {
            Diagnostic::of(Error::unsupported(format!("the triple `{text}` {why}")).help(help))
        };
        let mut parts = text.split('-');
        // SYCL adds the kind of device, as in `spir64_gen`.
        let first = parts.next().and_then(|first| first.split('_').next()).unwrap_or_default();
        let found = ARCHITECTURES.iter().find_map(|&(name, mark, bits)| {
            let rest = first.strip_prefix(name)?;
            let version = rest.strip_prefix(mark).and_then(parse_version);
            (rest.is_empty() || version.is_some()).then_some((version, bits))
        });
        let (version, bits) = found.ok_or_else(|| {
            let help = "a triple starts with `spirv32`, `spirv64` or `spirv`, and may add a \
                version from 1.0 to 1.6, as in `spirv64v1.2` and `spirv1.6`";
            refuse("is not a known target", help)
        })?;

        let mut rest = parts.skip_while(|part| !part.starts_with("vulkan"));
        let target = match (rest.next(), bits) {
            (None, Some(32)) => Target::named("opencl32"),
            (None, Some(_)) => Some(Target::OPENCL64),
            (None | Some("vulkan"), _) if version == Some((1, 6)) => Target::named("vulkan1.3"),
            (None | Some("vulkan"), _) => Some(Target::DEFAULT),
            (Some(vulkan), _) => Target::named(vulkan),
        };
        let target = target.ok_or_else(|| {
            refuse("names an unsupported version of Vulkan", "use `vulkan1.1` to `vulkan1.4`")
        })?;
        if let Some(stage) = rest.find(|part| !["compute", "library", "unknown"].contains(part)) {
            let why = format!("is for the stage `{stage}`, which is not supported");
            return Err(refuse(&why, "only compute shaders can be compiled"));
        }
        Ok(Self { text: text.to_owned(), version, target })
    }
}
