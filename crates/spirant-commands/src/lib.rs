//! The programs `spirant-llc` and `spirant-llvm-spirv`. Internal: any version may change it.
//!
//! They are binaries of `spirant-cli`, so that one `cargo install` brings all three. The examples
//! here are the same programs, and build without the runtime.

mod arguments;

use std::fs;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Format, Job, Request, STANDARD_STREAM};
pub use spirant::translate::Dialect;
use spirant::translate::translate;
use spirant_report::command::{self, Status};
use spirant_report::{Diagnostic, Level};

/// Why the program ends.
struct Failure(Status, Box<Diagnostic>);

type Result<T, E = Failure> = std::result::Result<T, E>;

impl Failure {
    fn new(status: Status, message: impl Into<String>) -> Self {
        Self(status, Box::new(Diagnostic::new(message)))
    }

    fn error(message: String) -> Self {
        Self::new(Status::Error, message)
    }

    fn usage(message: String) -> Self {
        Self::new(Status::Usage, message)
    }

    fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::error(format!("cannot read `{}`: {cause}", path.display()))
    }

    fn of_compiler(error: spirant::Diagnostic, input: &Path) -> Self {
        Self(error.kind.into(), Box::new(Diagnostic::of_compiler(error, input)))
    }
}

/// Runs the program that speaks this dialect, on the arguments of the process.
pub fn main(dialect: Dialect) -> ExitCode {
    command::start();
    let work = || match arguments::parse(dialect, std::env::args_os().skip(1))? {
        Request::Print(text) => print(text.as_bytes()),
        Request::Translate(job) => run(&job),
    };
    let caught = |_| Err(Failure::new(Status::Bug, ""));
    let Err(Failure(status, mut error)) =
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(caught)
    else {
        return ExitCode::SUCCESS;
    };
    if status == Status::Bug {
        error.message = command::last_panic().unwrap_or(error.message);
        error.help = Some(command::BUG_HELP.into());
    }
    error.print(Level::Error);
    ExitCode::from(status as u8)
}

fn print(bytes: &[u8]) -> Result<()> {
    command::stdout(|out| out.write_all(bytes)).map_err(Failure::error)
}

fn run(job: &Job) -> Result<()> {
    let [input, output] = [&job.input, &job.output]
        .map(|path| Some(&**path).filter(|&it| it != Path::new(STANDARD_STREAM)));
    let (name, source) = match input {
        Some(path) => (path, spirant_report::input::read(path)),
        None => (Path::new("<stdin>"), spirant_report::input::read_stdin()),
    };
    let source = source.map_err(|cause| Failure::unreadable(name, cause))?;
    let Some(output) = output else { return print(&produce(&source, name, job)?) };

    let old = output.canonicalize().ok().filter(|old| old.is_file());
    if old.is_some() && old == input.and_then(|input| input.canonicalize().ok()) {
        return Err(Failure::usage(format!("the output `{}` is the input", output.display())));
    }
    match produce(&source, name, job) {
        Ok(_) if job.format == Format::Nothing => Ok(()),
        Ok(bytes) => command::replace_files(&[(output, bytes)]).map_err(Failure::error),
        Err(failure) => {
            // As with llc, a build must not go on with the output of an earlier run.
            if job.format != Format::Nothing
                && output.symlink_metadata().is_ok_and(|it| it.is_file())
            {
                _ = fs::remove_file(output);
            }
            Err(failure)
        }
    }
}

fn produce(source: &[u8], name: &Path, job: &Job) -> Result<Vec<u8>> {
    let translated =
        translate(source, &job.options).map_err(|it| Failure::of_compiler(it, name))?;
    let spirant::Log { warnings, timings, .. } = translated.log;
    warnings.into_iter().for_each(|it| Diagnostic::of_compiler(it, name).print(Level::Warning));
    if job.time_passes {
        timings.iter().for_each(|&(step, time)| command::time(step, time));
        command::time("Spirant in all", timings.iter().map(|(_, time)| time).sum());
    }
    match job.format {
        Format::Binary => Ok(translated.words.iter().flat_map(|word| word.to_le_bytes()).collect()),
        Format::Text => spirant_dis::disassemble(&translated.words)
            .map(String::into_bytes)
            .map_err(|why| Failure::new(Status::Bug, format!("the module is malformed: {why}"))),
        Format::Nothing => Ok(Vec::new()),
    }
}
