//! A program that cargo runs in place of rustc, with rustc's path and arguments.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};

const SPIRV: &str = "--cfg=target_arch=\"spirv\"";
const LIBRARY_NAMES: [&str; 2] = ["spirv_std", "spirant_std"];

fn value_of<'a>(args: &'a [String], flag: &str) -> Option<&'a str> {
    args.windows(2).find(|pair| pair[0] == flag).map(|pair| &*pair[1])
}

/// Our library's file, if the crate depends on it.
fn library(args: &[String]) -> Option<String> {
    let externs = args.windows(2).filter(|pair| pair[0] == "--extern");
    let mut externs = externs.filter_map(|pair| pair[1].split_once('='));
    externs.find(|(name, _)| LIBRARY_NAMES.contains(name)).map(|(_, file)| file.to_owned())
}

/// Builds `libm` under another name, and has `args` build the crate that stands in for it. Its sines
/// and powers would otherwise be hundreds of instructions on doubles, where a device needs one.
fn replace_libm(rustc: &str, args: &mut Vec<String>) -> io::Result<()> {
    const NAME: &str = "libm_in_software";
    let renamed = args.iter().map(|arg| if arg == "libm" { NAME } else { arg });
    // Cargo must not hear of these files, or it would take them for the ones that it waits for.
    let output = Command::new(rustc).args(renamed).output()?;
    if !output.status.success() {
        io::stderr().write_all(&output.stderr)?;
        return Err(io::Error::other("libm did not compile"));
    }
    let suffix = args.iter().find_map(|arg| arg.strip_prefix("extra-filename="));
    let folder = Path::new(value_of(args, "--out-dir").unwrap_or_default());
    let file = folder.join(format!("lib{NAME}{}.rlib", suffix.unwrap_or_default()));
    let source = std::env::current_exe()?.with_file_name("libm.rs");
    for arg in args.iter_mut().filter(|arg| arg.ends_with("lib.rs")) {
        *arg = source.display().to_string();
    }
    args.push(format!("--extern={NAME}={}", file.display()));
    Ok(())
}

fn adjust(rustc: &str, args: &mut Vec<String>) -> io::Result<()> {
    let name = value_of(args, "--crate-name").unwrap_or_default().to_owned();
    let library = library(args);
    // Cargo caps the lints of every crate that is not the user's.
    let is_users = name != "glam" && value_of(args, "--cap-lints").is_none();
    if !is_users && library.is_none() && name != "spirant_std" {
        args.retain(|arg| arg != SPIRV);
    }
    let package = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let remap = Path::new(&package).join("spirant-remap.args");
    if remap.exists() {
        // The sources are a copy. The usual flags would leave its name in diagnostics.
        args.retain(|arg| !(arg.starts_with('@') && arg.ends_with("remap.args")));
        args.push(format!("@{}", remap.display()));
    }
    if let Some(file) = library {
        // Macros name the library either way, and the compiler reads the types of parameters.
        args.extend(LIBRARY_NAMES.map(|name| format!("--extern={name}={file}")));
        args.push("-Cdebuginfo=2".into());
    }
    let is_version =
        |version| std::env::var("CARGO_PKG_VERSION").is_ok_and(|it| it.starts_with(version));
    if name == "libm" && is_version("0.2.") {
        replace_libm(rustc, args)?;
    }
    Ok(())
}

fn main() -> io::Result<ExitCode> {
    let mut args = std::env::args().skip(1);
    let (rustc, mut args) = (args.next().unwrap_or_default(), args.collect::<Vec<_>>());
    // Build scripts and procedural macros do not get the flag.
    if args.iter().any(|arg| arg == SPIRV) {
        adjust(&rustc, &mut args)?;
    }
    let status = Command::new(rustc).args(args).status()?;
    Ok(status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(u8::MAX).into())
}
