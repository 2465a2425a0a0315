//! `spirant build`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use spirant::Options;

use crate::compile::{self, Source};
use crate::failure::{Failure, Result, Status};
use crate::flags::{self, MessageFormat};
use crate::input::Input;
use crate::watch::Watch;
use crate::{link, messages, output, wgsl};

pub fn build(flags: &flags::Build) -> Result<Status> {
    let is_json = flags.message_format == MessageFormat::Json;
    if flags.output.as_deref() == Some(Path::new("-")) && (is_json || flags.watch) {
        return Err(Failure::usage("--watch and --message-format json need an output file"));
    }
    if is_json {
        messages::turn_on();
    }
    let input = &flags.compile.input;
    let mut watch = flags.watch.then(|| Watch::new(input));
    loop {
        let mut sources = Vec::new();
        let result = crate::catch_bugs(|| once(flags, &mut sources));
        let written = result.map_err(Failure::report);
        let is_heard = messages::finished(written.is_ok()).map_err(Failure::report);
        let written = written.and_then(|path| is_heard.map(|()| path));
        let status = *written.as_ref().err().unwrap_or(&Status::Success);
        // No change to a file puts a wrong flag right.
        let Some(watch) = watch.as_mut().filter(|_| status != Status::Usage) else {
            return Ok(status);
        };
        if !is_json {
            let wrote = written.map(|path| format!("Wrote `{}`. ", path.display()));
            output::stderr(&format!("{}Waiting for changes.\n", wrote.unwrap_or_default()));
        }
        watch.wait(sources, status == Status::Success);
    }
}

/// Builds, and adds to `sources` the files that it is known to depend on. Returns the output's path.
fn once(flags: &flags::Build, sources: &mut Vec<PathBuf>) -> Result<PathBuf> {
    let input = &flags.compile.input;
    let mut options = compile::options(&flags.compile)?;
    options.print_panics = flags.print_panics;
    let Input::Llvm(source) = Input::read_noting(&flags.compile, sources)? else {
        return Err(Failure::usage(format!("`{}` is already SPIR-V", input.display())));
    };
    let inputs: Vec<_> = sources.iter().chain([input]).map(PathBuf::as_path).collect();
    write(&source, &options, flags.object, flags.output.as_deref(), &inputs)
}

/// Writes a module or an object, and gives its path.
pub fn write(
    source: &Source,
    options: &Options,
    is_object: bool,
    output: Option<&Path>,
    inputs: &[&Path],
) -> Result<PathBuf> {
    let mut name = source.name.clone();
    name.extend([".", if is_object { link::OBJECT } else { "spv" }].map(OsStr::new));
    let path = output.map_or_else(|| name.into(), Path::to_owned);
    check_output(&path, inputs)?;
    let (bytes, reflection) = if is_object {
        (source.code.object(options).map_err(|it| source.failure(it))?, Default::default())
    } else {
        wgsl::module_bytes(source, source.compile(options)?, &path)?
    };
    if path == Path::new("-") {
        output::stdout(|out| out.write_all(&bytes))?;
    } else {
        output::replace_files(&[(&path, bytes)])?;
        messages::artifact(&path, &reflection);
    }
    Ok(path)
}

pub fn check_output(path: &Path, inputs: &[&Path]) -> Result<()> {
    let is_input =
        |path: PathBuf| inputs.iter().any(|it| it.canonicalize().is_ok_and(|it| it == path));
    if path.canonicalize().is_ok_and(is_input) {
        return Err(Failure::usage(format!("the output `{}` is the input", path.display())));
    }
    Ok(())
}
