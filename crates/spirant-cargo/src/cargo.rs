//! Running cargo as the user would, but out of reach of the build that we may be part of.

use std::env;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Output, Stdio};

use crate::{Error, Options, Result};

/// Set for everything that runs under a kernel's build.
const NESTED: &str = "SPIRANT_KERNEL_BUILD";

pub struct Cargo {
    /// Where cargo looks for the user's configuration, and rustup for a toolchain file.
    pub folder: PathBuf,
    input: PathBuf,
    offline: bool,
    color: bool,
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Toolchain {
    /// The host's target triple.
    pub host: String,
    /// 95 for Rust 1.95.
    pub minor_version: u32,
    /// Its folder, if rustc tells.
    pub sysroot: Option<PathBuf>,
}

impl Cargo {
    pub fn new(input: &Path, options: &Options) -> Result<Self> {
        if env::var_os(NESTED).is_some() {
            return Err(Error::Input(
                "a kernel crate's build script cannot build kernels while the crate is being built \
                 for a device; skip the call when CARGO_CFG_SPIRANT is set"
                    .into(),
            ));
        }
        let folder = input.parent().filter(|_| !input.is_dir()).unwrap_or(input).to_owned();
        Ok(Self { folder, input: input.to_owned(), offline: options.offline, color: options.color })
    }

    pub fn command(&self, subcommand: &str) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        command.current_dir(&self.folder).stdin(Stdio::null()).env(NESTED, "1");
        command.args(["--color", if self.color { "always" } else { "never" }]);
        command.args(self.offline.then_some("--offline")).arg(subcommand);
        for (name, _) in env::vars_os() {
            if name.to_str().is_some_and(belongs_to_another_build) {
                command.env_remove(name);
            }
        }
        // A relative one starts from our folder, and cargo is run in another.
        if let Some(Ok(target)) = env::var_os("CARGO_TARGET_DIR").map(std::path::absolute) {
            command.env("CARGO_TARGET_DIR", target);
        }
        command
    }

    /// The compiler that cargo would run.
    pub fn rustc(&self) -> Command {
        let mut command = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        command.current_dir(&self.folder).stdin(Stdio::null());
        command
    }

    /// Runs a command to its end, and gives what it printed.
    pub fn ask(&self, command: &mut Command) -> Result<String> {
        let Output { status, stdout, stderr } = command.output().map_err(Error::Cargo)?;
        if !status.success() {
            let diagnostics = complaint(command, status, &stderr);
            let name = self.input.display().to_string();
            return Err(Error::Compile { name, diagnostics, messages: Vec::new() });
        }
        String::from_utf8(stdout).map_err(|error| Error::Cargo(io::Error::other(error)))
    }

    pub fn toolchain(&self) -> Result<Toolchain> {
        // Cargo takes longer, as it runs programs to name the system. But it may know of a rustc
        // that is not on the path.
        let answer = (self.ask(self.rustc().arg("-vV")))
            .or_else(|_| self.ask(self.command("version").arg("--verbose")))?;
        let field = |name| answer.lines().find_map(|line| line.strip_prefix(name));
        let minor = field("release: ").and_then(|version| version.split('.').nth(1)?.parse().ok());
        let sysroot = self.ask(self.rustc().arg("--print=sysroot")).ok();
        let sysroot = sysroot.and_then(|it| dunce::canonicalize(it.lines().next()?).ok());
        match (field("host: "), minor) {
            (Some(host), Some(minor_version)) => {
                Ok(Toolchain { host: host.into(), minor_version, sysroot })
            }
            _ => Err(Error::Cargo(io::Error::other(format!("unknown version {answer:?}")))),
        }
    }
}

/// Why a command failed. One that is killed does not say.
pub fn complaint(command: &Command, status: ExitStatus, stderr: &[u8]) -> String {
    let said = String::from_utf8_lossy(stderr);
    match status.code() {
        Some(_) => said.into_owned(),
        None => format!("{said}error: {} ended with {status}", command.get_program().display()),
    }
}

/// Whether a variable is one that cargo sets for a build script or clippy, or alters a profile.
fn belongs_to_another_build(name: &str) -> bool {
    const PREFIXES: [&str; 4] = ["CARGO_CFG_", "CARGO_FEATURE_", "CARGO_PROFILE_", "DEP_"];
    const NAMES: [&str; 4] =
        ["CARGO_INCREMENTAL", "CARGO_PRIMARY_PACKAGE", "OUT_DIR", "RUSTC_WORKSPACE_WRAPPER"];
    NAMES.contains(&name) || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}
