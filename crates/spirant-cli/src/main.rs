//! The `spirant` command.

mod binary;
mod build;
mod compile;
mod data;
mod devices;
mod diagnostic;
mod dis;
mod failure;
mod flags;
mod guard;
mod input;
mod inspect;
mod link;
mod messages;
mod new;
mod output;
mod progress;
mod render;
mod run;
mod watch;
mod wgsl;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use spirant_report::command::{last_panic, start};

use crate::failure::{Failure, Result, Status};
use crate::flags::Command;
use crate::guard::guarded;

fn main() -> ExitCode {
    configure_drivers();
    start();
    let result = match Command::try_parse() {
        Ok(command) => catch_bugs(|| perform(command)),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        // Help and the version. Clap's own exit would ignore a failure to write them.
        Err(answer) => output::stdout(|_| answer.print()).map(|()| Status::Success),
    };
    ExitCode::from(result.unwrap_or_else(Failure::report) as u8)
}

/// Across a barrier, PoCL 7 repeats a load in place of keeping its value, though a store came between.
#[allow(unsafe_code)] // The boundary with the driver.
fn configure_drivers() {
    const RELOADS: &str = "POCL_PREGION_VALUE_REMAT";
    if std::env::var_os(RELOADS).is_none() {
        // SAFETY: this runs first, so there is no other thread.
        unsafe { std::env::set_var(RELOADS, "0") };
    }
}

fn perform(command: Command) -> Result<Status> {
    match command {
        Command::New(flags) => new::create(&flags).map(|()| Status::Success),
        Command::Build(flags) => build::build(&flags),
        Command::Link(flags) => link::link(&flags).map(|()| Status::Success),
        Command::Run(flags) => guarded(&flags.compile.input, || run::run(&flags)),
        Command::Render(flags) => {
            guarded(&flags.compile.input, || render::render(&flags).map(|()| Status::Success))
        }
        Command::Inspect(flags) => inspect::inspect(&flags).map(|()| Status::Success),
        Command::Dis(flags) => dis::dis(&flags).map(|()| Status::Success),
        Command::Devices => devices::list().map(|()| Status::Success),
        Command::Completions { shell } => completions(shell).map(|()| Status::Success),
    }
}

/// Turns a panic into a failure.
fn catch_bugs<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let caught = |_| Err(Failure::bug(last_panic().unwrap_or_default()));
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(caught)
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "spirant", &mut script);
    output::stdout(|out| out.write_all(&script))
}
