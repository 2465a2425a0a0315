//! The `spirant` command.

mod build;
mod compile;
mod data;
mod devices;
mod diagnostic;
mod failure;
mod flags;
mod output;
mod run;

use std::process::ExitCode;
use std::sync::Mutex;

use clap::Parser;

use crate::failure::{Failure, Status};
use crate::flags::Command;

/// The last panic's message and place. It is shown only if nothing catches the panic.
static PANIC: Mutex<String> = Mutex::new(String::new());

fn main() -> ExitCode {
    let command = Command::parse();
    let default_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        if std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0") {
            default_hook(info);
        }
        if let Ok(mut text) = PANIC.lock() {
            *text = info.to_string().replacen(":\n", ": ", 1);
        }
    }));
    let result = std::panic::catch_unwind(|| match command {
        Command::Build(flags) => build::build(&flags).map(|()| Status::Success),
        Command::Run(flags) => run::run(&flags),
        Command::Devices => devices::list().map(|()| Status::Success),
    });
    let caught = |_| Err(Failure::bug(PANIC.lock().map(|text| text.clone()).unwrap_or_default()));
    ExitCode::from(result.unwrap_or_else(caught).unwrap_or_else(Failure::report) as u8)
}
