//! The flags of `llc` and `llvm-spirv`, in LLVM's syntax: one dash or two, and a value after `=`
//! or as the next argument.

use super::triple::parse_version;
use super::{Contraction, Dialect, Options};
use crate::{DebugInfo, Diagnostic};

#[derive(Clone, Copy)]
enum Flag {
    Triple,
    Architecture,
    Level,
    Extensions,
    MaxVersion,
    UnknownIntrinsics,
    Contraction,
    Verify,
    /// A switch that asks for this much debug information.
    Debug(DebugInfo),
    DebugVersion,
    RemapPath,
    /// A switch that changes nothing here.
    Switch,
    /// A flag with one of these values, or with any if there are none, that changes nothing here.
    Choice(&'static [&'static str]),
    /// A flag of the Translator that reads SPIR-V.
    Reverse,
    /// Another that cannot be honoured, and what to do in its place.
    Refused(&'static str),
}

const LLC: &[(&str, Flag)] = &[
    ("mtriple", Flag::Triple),
    ("march", Flag::Architecture),
    ("O", Flag::Level),
    ("spirv-ext", Flag::Extensions),
    ("spv-allow-unknown-intrinsics", Flag::UnknownIntrinsics),
    ("verify-each", Flag::Verify),
    ("spv-emit-nonsemantic-debug-info", Flag::Debug(DebugInfo::Full)),
    // Spirant's own.
    ("spv-emit-lines", Flag::Debug(DebugInfo::Lines)),
    ("remap-path-prefix", Flag::RemapPath),
    // The spellings of LLVM's own translate call.
    ("spirv-mtriple", Flag::Triple),
    ("spirv-O", Flag::Level),
    ("filetype", Flag::Choice(&["obj"])),
    ("avoid-spirv-capabilities", Flag::Choice(&["Shader"])),
    ("spirv-emit-op-names", Flag::Switch),
    ("translator-compatibility-mode", Flag::Switch),
    // What build systems pass to llc for every target.
    ("addrsig", Flag::Switch),
    ("asm-verbose", Flag::Switch),
    ("code-model", Flag::Choice(&[])),
    ("data-sections", Flag::Switch),
    ("disable-verify", Flag::Switch),
    ("dwarf-version", Flag::Choice(&[])),
    ("fp-contract", Flag::Choice(&["fast", "on", "off"])),
    ("frame-pointer", Flag::Choice(&[])),
    ("function-sections", Flag::Switch),
    ("mattr", Flag::Choice(&[])),
    ("mcpu", Flag::Choice(&[])),
    ("opaque-pointers", Flag::Switch),
    ("relocation-model", Flag::Choice(&[])),
    ("verify-machineinstrs", Flag::Switch),
    ("x", Flag::Choice(&["ir"])),
];

const DEBUG_INFO: &[&str] =
    &["legacy", "ocl-100", "nonsemantic-shader-100", "nonsemantic-shader-200"];
const OWN_TEXT: Flag = Flag::Refused("`--spirv-tools-dis` writes the standard assembly text");
const OWN_SPACES: Flag = Flag::Refused("give the module SPIR's numbers for address spaces");

const LLVM_SPIRV: &[(&str, Flag)] = &[
    ("spirv-ext", Flag::Extensions),
    ("spirv-max-version", Flag::MaxVersion),
    ("spirv-allow-unknown-intrinsics", Flag::UnknownIntrinsics),
    ("spirv-fp-contract", Flag::Contraction),
    ("spirv-verify-regularize-passes", Flag::Verify),
    ("spirv-debug-info-version", Flag::DebugVersion),
    ("remap-path-prefix", Flag::RemapPath),
    ("spirv-allow-extra-diexpressions", Flag::Switch),
    ("spirv-preserve-auxdata", Flag::Switch),
    ("preserve-ocl-kernel-arg-type-metadata-through-string", Flag::Switch),
    ("spirv-emit-function-ptr-addr-space", Flag::Switch),
    ("spirv-ext-inst", Flag::Choice(&["OpenCL.std"])),
    // These steer the Translator's own passes.
    ("spirv-debug", Flag::Switch),
    ("spirv-erase-cl-md", Flag::Switch),
    ("spirv-error-handling", Flag::Choice(&[])),
    ("spirv-lower-const-expr", Flag::Switch),
    ("spirv-mem2reg", Flag::Switch),
    ("spirv-replace-fmuladd-with-ocl-mad", Flag::Switch),
    ("spirv-use-llvm-backend-target", Flag::Switch),
    // It ignores these too, unless it reads SPIR-V.
    ("spirv-builtin-format", Flag::Choice(&["function", "global"])),
    ("spirv-expand-step", Flag::Switch),
    ("spirv-gen-kernel-arg-name-md", Flag::Switch),
    ("spirv-target-env", Flag::Choice(&["CL1.2", "CL2.0", "SPV-IR"])),
    ("r", Flag::Reverse),
    ("spec-const", Flag::Reverse),
    ("spec-const-info", Flag::Reverse),
    ("spirv-print-report", Flag::Reverse),
    ("fnvar-spec-enable", Flag::Reverse),
    ("s", Flag::Refused("Spirant does not write LLVM IR")),
    ("spirv-text", OWN_TEXT),
    ("to-text", OWN_TEXT),
    ("to-binary", OWN_TEXT),
    ("spirv-addrspace-map", OWN_SPACES),
    ("spirv-function-program-addrspace", OWN_SPACES),
];

const BOOLEANS: &[&str] = &["true", "false", "1", "0", "True", "False", "TRUE", "FALSE"];

fn usage(message: String, help: Option<String>) -> Diagnostic {
    Diagnostic { help, ..Diagnostic::usage(message) }
}

/// Advice that names the most similar of `known`, if one is close.
pub(super) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let scores = known.map(|known| (strsim::normalized_damerau_levenshtein(name, known), known));
    let (score, best) = scores.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score >= 0.7).then(|| format!("there is `{best}`"))
}

/// The place of `value` among `choices`.
fn choose(flag: &str, value: &str, choices: &[&str]) -> Result<usize, Diagnostic> {
    choices.iter().position(|&choice| choice == value).ok_or_else(|| {
        let help = format!("it takes `{}`", choices.join("`, `"));
        usage(format!("`{flag}` cannot have the value `{value}`"), Some(help))
    })
}

impl Options {
    /// Reads the arguments of LLVM's translate call: bare names of extensions, and `llc`'s flags.
    /// In place of flags, the first string may be a triple and the second a level, or either empty.
    ///
    /// # Errors
    ///
    /// If a name, a flag or a value is unknown.
    pub fn from_strings(
        extensions: impl IntoIterator<Item: AsRef<str>>,
        flags: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, Diagnostic> {
        let mut options = Self::default();
        let mut flags = flags.into_iter().map(|flag| flag.as_ref().to_owned());
        let mut place = 0;
        while let Some(flag) = flags.next() {
            let flag = match place {
                _ if flag.is_empty() || flag.starts_with('-') => flag,
                0 => format!("-mtriple={flag}"),
                1 => format!("-O={flag}"),
                _ => flag,
            };
            if !flag.is_empty() {
                options.apply_flag(&flag, || flags.next())?;
            }
            place += 1;
        }
        extensions.into_iter().try_for_each(|name| options.extensions.allow(name.as_ref()))?;
        Ok(options)
    }

    /// Applies one flag of the [`dialect`](Self::dialect), such as `-mtriple=spirv32`. If it needs
    /// a value and has no `=`, `next` supplies one. Flags about files are the caller's to read.
    ///
    /// # Errors
    ///
    /// If the flag or its value is unknown, or asks for what Spirant does not do.
    pub fn apply_flag(
        &mut self,
        argument: &str,
        next: impl FnOnce() -> Option<String>,
    ) -> Result<(), Diagnostic> {
        let table = if self.dialect == Dialect::Llc { LLC } else { LLVM_SPIRV };
        let (flag, attached) = match argument.split_once('=') {
            Some((flag, value)) => (flag, Some(value)),
            // The level needs no `=`.
            None => match argument.split_once("-O") {
                Some(("" | "-" | "-spirv" | "--spirv", level)) if !level.is_empty() => {
                    (&argument[..argument.len() - level.len()], Some(level))
                }
                _ => (argument, None),
            },
        };
        let name = flag.strip_prefix("--").or(flag.strip_prefix('-'));
        let Some(&(_, kind)) = table.iter().find(|row| Some(row.0) == name) else {
            let help = nearest(name.unwrap_or(flag), table.iter().map(|row| row.0));
            let help = help.map(|help| help.replacen('`', "`--", 1));
            return Err(usage(format!("the option `{argument}` is not known"), help));
        };
        let value = || {
            let value = attached.map(str::to_owned).or_else(next);
            value.ok_or_else(|| usage(format!("`{flag}` needs a value"), None))
        };
        let is_on = || attached.map_or(Ok(0), |it| choose(flag, it, BOOLEANS)).map(|n| n % 2 == 0);
        match kind {
            Flag::Triple => {
                let text = value()?;
                self.triple = (!text.is_empty()).then(|| text.parse()).transpose()?;
            }
            Flag::Architecture => {
                let text = value()?;
                choose(flag, &text, &["spirv32", "spirv64", "spirv"])?;
                self.architecture = Some(text);
            }
            // Drivers optimise for themselves, so every level gives the same.
            Flag::Level => _ = choose(flag, &value()?, &["0", "1", "2", "3"])?,
            Flag::Extensions => self.extensions.apply_list(&value()?, self.dialect)?,
            Flag::MaxVersion => {
                let text = value()?;
                choose(flag, &text, &["1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"])?;
                self.max_version = parse_version(&text);
            }
            Flag::UnknownIntrinsics => {
                let prefixes = attached.unwrap_or_default().split(',');
                self.unknown_intrinsics.extend(prefixes.map(str::to_owned));
            }
            Flag::Contraction => {
                let modes = [Contraction::On, Contraction::Off, Contraction::Fast];
                self.contraction = modes[choose(flag, &value()?, &["on", "off", "fast"])?];
            }
            Flag::Debug(level) if is_on()? => self.debug_info = self.debug_info.max(level),
            Flag::Debug(_) => {}
            Flag::DebugVersion => {
                let levels = [DebugInfo::Lines, DebugInfo::Lines, DebugInfo::Full, DebugInfo::Full];
                self.debug_info = levels[choose(flag, &value()?, DEBUG_INFO)?];
            }
            Flag::RemapPath => {
                let text = value()?;
                let malformed = || usage(format!("`{flag}` takes FROM=TO, not `{text}`"), None);
                let (from, to) = text.rsplit_once('=').ok_or_else(malformed)?;
                self.remap_paths.push((from.into(), to.into()));
            }
            Flag::Verify => self.verify = is_on()?,
            Flag::Switch => _ = is_on()?,
            Flag::Choice([]) => _ = value()?,
            Flag::Choice(choices) => _ = choose(flag, &value()?, choices)?,
            Flag::Reverse => {
                let message = format!("`{flag}` is not supported: Spirant does not read SPIR-V");
                let help = "it translates only from LLVM IR; keep the Khronos llvm-spirv for \
                    programs that need the reverse, as PoCL does";
                return Err(usage(message, Some(help.into())));
            }
            Flag::Refused(help) => {
                return Err(usage(format!("`{flag}` is not supported"), Some(help.into())));
            }
        }
        Ok(())
    }
}
