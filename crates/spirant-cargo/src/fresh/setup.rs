//! What decides how cargo builds, apart from the project: its configuration, the toolchain and the
//! environment.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::{Table, Value};

use crate::cargo::Cargo;

/// Stands for the variables that cargo, rustup and this crate read, and for this program, which
/// holds the recipe and the library of lone files.
pub fn environment() -> u64 {
    const PREFIXES: [&str; 3] = ["CARGO", "__CARGO", "RUST"];
    const NAMES: [&str; 4] = ["PATH", "HOME", "USERPROFILE", "XDG_CACHE_HOME"];
    /// The first differs in each run of a build script.
    const HARMLESS: [&str; 3] = ["CARGO_MAKEFLAGS", "RUST_BACKTRACE", "RUST_LOG"];
    let counts = |(name, _): &(OsString, OsString)| {
        let name = name.to_string_lossy().to_ascii_uppercase();
        let is_known = NAMES.contains(&&*name) || PREFIXES.iter().any(|it| name.starts_with(it));
        is_known && !HARMLESS.contains(&&*name)
    };
    let variables: BTreeMap<_, _> = env::vars_os().filter(counts).collect();
    super::hash((variables, env::current_exe().ok(), env!("CARGO_PKG_VERSION")))
}

fn home(cargo: &Cargo, variable: &str, name: &str) -> PathBuf {
    let given = env::var_os(variable).filter(|it| !it.is_empty()).map(PathBuf::from);
    cargo.folder.join(given.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(name)))
}

/// Each place where cargo looks for configuration.
fn configuration_files(cargo: &Cargo) -> impl Iterator<Item = PathBuf> {
    let folders = cargo.folder.ancestors().map(|folder| folder.join(".cargo"));
    let folders = folders.chain([home(cargo, "CARGO_HOME", ".cargo")]);
    folders.flat_map(|folder| [folder.join("config"), folder.join("config.toml")])
}

fn configurations(cargo: &Cargo) -> impl Iterator<Item = (PathBuf, Option<Table>)> {
    configuration_files(cargo).filter_map(|path| {
        let table = fs::read_to_string(&path).ok()?.parse().ok();
        Some((path, table))
    })
}

fn build_setting<'a>(configuration: &'a Table, name: &str) -> Option<&'a Value> {
    configuration.get("build")?.get(name)
}

/// The folders that may be cargo's target folder. A wrong guess finds no record, or a stale one.
pub fn target_folders(cargo: &Cargo) -> Vec<PathBuf> {
    if let Some(folder) = env::var_os("CARGO_TARGET_DIR").filter(|it| !it.is_empty()) {
        return vec![folder.into()];
    }
    let from_env = env::var_os("CARGO_BUILD_TARGET_DIR").map(|it| cargo.folder.join(it));
    let configured = configurations(cargo).filter_map(|(path, table)| {
        Some(path.parent()?.parent()?.join(build_setting(&table?, "target-dir")?.as_str()?))
    });
    let roots = cargo.folder.ancestors().filter(|folder| folder.join("Cargo.toml").is_file());
    from_env.into_iter().chain(configured).chain(roots.map(|root| root.join("target"))).collect()
}

/// The places where the system looks for a program, up to the one that has it.
fn search(cargo: &Cargo, mut program: OsString) -> Vec<PathBuf> {
    if Path::new(&program).extension().is_none() {
        program.push(EXE_SUFFIX);
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut places: Vec<_> =
        env::split_paths(&folders).map(|it| cargo.folder.join(it).join(&program)).collect();
    places.truncate(places.iter().position(|it| it.is_file()).map_or(0, |found| found + 1));
    places
}

/// The files that count, whether they exist or not.
pub fn files(cargo: &Cargo) -> Vec<PathBuf> {
    let rustup = home(cargo, "RUSTUP_HOME", ".rustup");
    let mut files = vec![rustup.join("settings.toml"), rustup.join("toolchains")];
    for folder in cargo.folder.ancestors() {
        files.extend([folder.join("rust-toolchain"), folder.join("rust-toolchain.toml")]);
    }
    files.extend(configuration_files(cargo));
    files.extend(
        [cargo.command("version"), cargo.rustc()]
            .iter()
            .flat_map(|command| search(cargo, command.get_program().to_owned())),
    );
    files.extend(env::current_exe());
    files
}

/// The toolchain's own programs, which an update replaces.
pub fn programs(sysroot: &Path) -> [PathBuf; 2] {
    ["cargo", "rustc"].map(|name| sysroot.join("bin").join(format!("{name}{EXE_SUFFIX}")))
}

/// Whether those files are all that count. Configuration can name more, and a version manager
/// other than rustup has its own.
pub fn is_understood(cargo: &Cargo, sysroot: &Path) -> bool {
    let is_plain = |it: Table| !it.contains_key("include") && build_setting(&it, "rustc").is_none();
    let Some(rustc) = search(cargo, cargo.rustc().get_program().to_owned()).pop() else {
        return false;
    };
    let size =
        |path: &Path| path.symlink_metadata().ok().filter(|it| it.is_file()).map(|it| it.len());
    let rustup = size(&rustc.with_file_name(format!("rustup{EXE_SUFFIX}")));
    let is_copy_of_rustup = rustup.is_some() && rustup == size(&rustc);
    let is_link = dunce::canonicalize(&rustc).is_ok_and(|real| {
        real == programs(sysroot)[1] || real.file_stem().is_some_and(|name| name == "rustup")
    });
    (is_copy_of_rustup || is_link)
        && env::var_os("CARGO_BUILD_RUSTC").is_none()
        && configurations(cargo).all(|(_, table)| table.is_some_and(is_plain))
}
