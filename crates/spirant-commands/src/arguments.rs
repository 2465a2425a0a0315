//! Reads a command line. The flags about files are known here, and the compiler knows the rest.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use spirant::Dump;
use spirant::translate::{Dialect, Options};
use spirant_report::command;

use crate::{Failure, Result};

pub const STANDARD_STREAM: &str = "-";

/// A file that names itself would never end.
const MAX_RESPONSE_FILES: usize = 256;
/// The bytes of all of them together.
const MAX_RESPONSE_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Binary,
    Nothing,
}

pub struct Job {
    pub options: Options,
    pub input: PathBuf,
    pub output: PathBuf,
    pub format: Format,
    pub time_passes: bool,
}

pub enum Request {
    Print(String),
    Translate(Box<Job>),
}

pub fn parse(dialect: Dialect, arguments: impl Iterator<Item = OsString>) -> Result<Request> {
    let is_llc = dialect == Dialect::Llc;
    let mut options = Options::default();
    options.dialect = dialect;
    options.verify = command::env_switch("SPIRANT_VERIFY");
    // The main thread's stack will do, except on Windows, and its allocations are quicker.
    options.thread_stack = options.thread_stack.filter(|_| cfg!(windows));
    let mut format = if is_llc { Format::Text } else { Format::Binary };
    let (mut inputs, mut output, mut time_passes) = (Vec::new(), None, false);

    let mut arguments = expand(arguments.collect())?.into_iter();
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy();
        let Some(flag) = text.strip_prefix('-').filter(|rest| !rest.is_empty()) else {
            inputs.push(argument);
            continue;
        };
        let flag = flag.strip_prefix('-').unwrap_or(flag);
        let (name, attached) = flag.split_once('=').map_or((flag, None), |(a, b)| (a, Some(b)));
        let mut value = || match attached {
            Some(_) if argument.to_str().is_none() => {
                Err(Failure::usage(format!("`{text}` is not UTF-8; put a space in place of `=`")))
            }
            Some(value) => Ok(value.into()),
            None => {
                arguments.next().ok_or_else(|| Failure::usage(format!("`{text}` needs a value")))
            }
        };
        match (name, attached) {
            ("", None) => inputs.extend(&mut arguments),
            ("h" | "help" | "help-hidden" | "help-list" | "help-list-hidden", None) => {
                let help =
                    if is_llc { include_str!("llc.txt") } else { include_str!("llvm-spirv.txt") };
                return Ok(Request::Print(help.into()));
            }
            ("version", None) => return Ok(Request::Print(version(is_llc))),
            ("o", _) => output = Some(PathBuf::from(value()?)),
            ("filetype", _) if is_llc => format = filetype(&value()?)?,
            ("spirv-tools-dis", None) if !is_llc => format = Format::Text,
            ("time-passes", None) => time_passes = true,
            ("print-after-all", None) => options.dump = Some(Dump::after("all", command::stderr)),
            ("print-after", _) => {
                options.dump = Some(Dump::after(&value()?.to_string_lossy(), command::stderr));
            }
            // Colour follows the terminal and the environment.
            ("color", _) => {}
            _ => options
                .apply_flag(&text, || Some(arguments.next()?.to_string_lossy().into_owned()))
                .map_err(|error| Failure::of_compiler(error, Path::new("")))?,
        }
    }

    if let [first, second, ..] = &inputs[..] {
        let (first, second) = (first.display(), second.display());
        return Err(Failure::usage(format!(
            "there can be one input, not `{first}` and `{second}`"
        )));
    }
    let input = PathBuf::from(inputs.pop().unwrap_or(STANDARD_STREAM.into()));
    let output = output.filter(|path| !path.as_os_str().is_empty());
    let output = output.unwrap_or_else(|| default_output(&input, is_llc, format));
    Ok(Request::Translate(Box::new(Job { options, input, output, format, time_passes })))
}

/// Puts the arguments in each file in the place of its `@FILE`. As in LLVM, if there is no such
/// file then the argument is an ordinary one.
fn expand(mut pending: VecDeque<OsString>) -> Result<Vec<OsString>> {
    let (mut arguments, mut files, mut room) = (Vec::new(), 0, MAX_RESPONSE_BYTES);
    while let Some(argument) = pending.pop_front() {
        let path = argument.to_str().and_then(|text| text.strip_prefix('@')).map(Path::new);
        let Some(path) = path.filter(|path| path.exists()) else {
            arguments.push(argument);
            continue;
        };
        files += 1;
        if files > MAX_RESPONSE_FILES {
            return Err(Failure::usage(format!("`@{}` includes itself", path.display())));
        }
        let bytes = spirant_report::input::read_up_to(path, room as u64)
            .map_err(|it| Failure::unreadable(path, it))?;
        room -= bytes.len();
        let text = String::from_utf8(bytes).map_err(|it| Failure::unreadable(path, it))?;
        let words = shlex::split(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
        let words = words.ok_or_else(|| Failure::unreadable(path, "a quotation has no end"))?;
        words.into_iter().rev().for_each(|word| pending.push_front(word.into()));
    }
    Ok(arguments)
}

fn filetype(name: &OsStr) -> Result<Format> {
    match name.to_str() {
        Some("asm") => Ok(Format::Text),
        Some("obj") => Ok(Format::Binary),
        Some("null") => Ok(Format::Nothing),
        _ => Err(Failure::usage(format!(
            "`-filetype` takes `asm`, `obj` or `null`, not `{}`",
            name.display()
        ))),
    }
}

fn default_output(input: &Path, is_llc: bool, format: Format) -> PathBuf {
    let extension = if format == Format::Text { "s" } else { "o" };
    match input.extension() {
        _ if input == Path::new(STANDARD_STREAM) => input.into(),
        _ if !is_llc => input.with_extension("spv"),
        Some(known) if known == "ll" || known == "bc" => input.with_extension(extension),
        _ => [input.as_os_str(), extension.as_ref()].join(OsStr::new(".")).into(),
    }
}

/// Build systems look in it for the version of LLVM, and for the targets.
fn version(is_llc: bool) -> String {
    let name = if is_llc { "spirant-llc" } else { "spirant-llvm-spirv" };
    format!(
        "{name} {}\n  Reads IR up to LLVM version 22.1.0\n\n  Registered Targets:\n    \
         spirv   - SPIR-V Logical\n    spirv32 - SPIR-V 32-bit\n    spirv64 - SPIR-V 64-bit\n",
        env!("CARGO_PKG_VERSION")
    )
}
