//! Builds a crate or a `.rs` file, and prints the path of its bitcode.

#![allow(clippy::print_stdout, clippy::print_stderr, reason = "this is a command")]

use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(input) = std::env::args_os().nth(1) else {
        eprintln!("usage: bitcode PATH");
        return ExitCode::from(2);
    };
    match spirant_cargo::build(input.as_ref(), &spirant_cargo::Options::default()) {
        Ok(built) => {
            eprint!("{}", built.warnings);
            println!("{}", built.bitcode.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
