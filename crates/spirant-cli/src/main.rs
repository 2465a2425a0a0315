//! The `spirant` command.

mod build;
mod compile;
mod data;
mod devices;
mod diagnostic;
mod failure;
mod flags;
mod inspect;
mod messages;
mod new;
mod output;
mod progress;
mod run;
mod watch;
mod wgsl;

use std::process::ExitCode;
use std::sync::Mutex;

use clap::{CommandFactory, Parser};

use crate::failure::{Failure, Result, Status};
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
    let result = catch_bugs(|| match command {
        Command::New(flags) => new::create(&flags).map(|()| Status::Success),
        Command::Build(flags) => build::build(&flags),
        Command::Run(flags) => run::run(&flags),
        Command::Inspect(flags) => inspect::inspect(&flags).map(|()| Status::Success),
        Command::Devices => devices::list().map(|()| Status::Success),
        Command::Completions { shell } => completions(shell).map(|()| Status::Success),
    });
    ExitCode::from(result.unwrap_or_else(Failure::report) as u8)
}

/// Turns a panic into a failure.
fn catch_bugs<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let caught = |_| Err(Failure::bug(PANIC.lock().map(|text| text.clone()).unwrap_or_default()));
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(caught)
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "spirant", &mut script);
    output::stdout(|out| out.write_all(&script))
}
