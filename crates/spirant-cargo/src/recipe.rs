//! The compiler settings, all of them stable.
//!
//! Nothing on the host target knows that invocations run together, so a plain optimised build
//! breaks barriers and subgroup operations in three ways:
//!
//! 1. rustc's jump threading copies a barrier into both arms of a branch.
//! 2. LLVM unswitches loops around barriers, and merges subgroup operations from two arms.
//! 3. References are `noalias`, so loads of shared memory move across barriers.
//!
//! At `opt-level = 0`, rustc neither threads jumps nor writes `noalias`. LLVM's optimiser is then
//! asked for by name, after a pass that marks every function `convergent`. Only the empty root
//! crate has `opt-level = 3`, which is what its fat LTO goes by.

use std::env;

use toml::{Table, toml};

use crate::cargo::Toolchain;

/// A part of the recipe that keeps barriers intact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guard {
    /// rustc does not optimise, against the first and third hazards.
    UnoptimizedMir,
    /// LLVM treats every call as convergent, against the second.
    Convergent,
}

/// The name of our cargo profile.
pub const PROFILE: &str = "spirant";

/// The level of every crate but the root.
pub fn opt_level(without: Option<Guard>) -> u8 {
    if without == Some(Guard::UnoptimizedMir) { 3 } else { 0 }
}

/// Cargo configuration that defines the profile. Each setting is given, or the user's release
/// profile would fill it in.
pub fn profile(root: &str, without: Option<Guard>, debug_info: bool) -> Table {
    let debug = if debug_info { "full" } else { "line-tables-only" };
    let level = opt_level(without);
    let mut packages = toml! { "*" = { opt-level = level } };
    packages.insert(root.into(), toml! { opt-level = 3 }.into());
    toml! {
        [build]
        incremental = false
        [profile.spirant]
        inherits = "release"
        opt-level = level
        debug = debug
        split-debuginfo = "off"
        strip = false
        debug-assertions = false
        overflow-checks = false
        lto = "fat"
        panic = "abort"
        codegen-units = 1
        package = packages
        build-override = { opt-level = 0, debug = false, codegen-units = 256 }
    }
}

/// rustc's flags for every crate that runs on the device.
pub fn flags(without: Option<Guard>) -> Vec<String> {
    let mut flags = vec![
        "--cfg=spirant",
        "--check-cfg=cfg(spirant)",
        // An operand of SPIR-V assembly is a value, and no part of a register.
        "-Aasm_sub_register",
        "-Cpasses=forceattrs,lto-pre-link<O3>",
        // A device runs lanes of its own, and has no use for the host's.
        "-Cno-vectorize-loops",
        "-Cno-vectorize-slp",
        // Naming a pipeline turns the vectorisers on again, whatever rustc was told.
        "-Cllvm-args=-vectorize-loops=false",
        "-Cllvm-args=-interleave-loops=false",
        "-Cllvm-args=-vectorize-slp=false",
        // Unrolling in part suits the host's pipeline; the device's compiler decides for itself.
        "-Cllvm-args=-unroll-runtime=false",
        "-Cllvm-args=-unroll-allow-partial=false",
        // Tables then hold pointers, and not differences between them.
        "-Crelocation-model=static",
    ];
    if without != Some(Guard::Convergent) {
        flags.extend([
            "-Cllvm-args=-force-attribute=convergent",
            "-Cllvm-args=-jump-threading-threshold=0",
            // Assembly is no function, so the attribute does not keep its loop from being copied.
            "-Cllvm-args=-unswitch-threshold=0",
            "-Cllvm-args=-simplifycfg-max-small-block-size=0",
        ]);
    }
    let mut flags: Vec<_> = flags.into_iter().map(String::from).collect();
    flags.extend(match env::var("CARGO_ENCODED_RUSTFLAGS") {
        Ok(encoded) => configuration(encoded.split('\x1f')),
        Err(_) => configuration(env::var("RUSTFLAGS").unwrap_or_default().split_whitespace()),
    });
    flags
}

/// The flag for the oldest CPU of a target. Apple's targets assume a later one, and crates then use
/// its instructions without asking.
pub fn baseline(triple: &str) -> Option<&'static str> {
    match triple.split('-').next() {
        Some("x86_64") => Some("-Ctarget-cpu=x86-64"),
        Some("aarch64") => Some("-Ctarget-cpu=generic"),
        _ => None,
    }
}

/// Picks `--cfg` out of the user's flags. The others are about the host's code.
fn configuration<'a>(mut flags: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut kept = Vec::new();
    while let Some(flag) = flags.next() {
        if flag == "--cfg" || flag == "--check-cfg" {
            kept.extend(flags.next().map(|value| format!("{flag}={value}")));
        } else if flag.starts_with("--cfg=") || flag.starts_with("--check-cfg=") {
            kept.push(flag.to_owned());
        }
    }
    kept
}

/// Flags, one to a line, that make panics name `from` as `to`. Where rustc can, diagnostics and
/// debug information keep the full path.
pub fn remap(from: &str, to: &str, toolchain: &Toolchain) -> String {
    if from.contains(['\n', '\r']) || to.contains('=') {
        return String::new();
    }
    let scope = if toolchain.minor_version >= 95 { "--remap-path-scope=macro\n" } else { "" };
    format!("--remap-path-prefix={from}={to}\n{scope}")
}
