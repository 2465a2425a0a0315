//! What can go wrong.

use crate::{Finding, Message};

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Invocations of a kernel panicked. The others ran to their end.
    #[error("{}", describe_panic(.kernel, .messages, *.count))]
    #[non_exhaustive]
    Panic {
        /// The kernel's name.
        kernel: String,
        /// The panics that there was room to record, by invocation.
        messages: Vec<Message>,
        /// How many invocations panicked.
        count: u64,
    },
    /// The interpreter's checker found data races, divergent barriers or bad accesses.
    #[error("{}", describe_findings(.kernel, .findings))]
    #[non_exhaustive]
    Check {
        /// The kernel's name.
        kernel: String,
        /// What it found.
        findings: Vec<Finding>,
    },
    /// What kernels left in a buffer cannot be taken as values of its type.
    #[error("the buffer cannot be read: {0}")]
    InvalidData(String),
    /// The machine has no usable device of the API that was asked for.
    #[error("{0}")]
    NoDevice(String),
    /// There are devices, but not the one that was asked for.
    #[error("no {api} device matches `{wanted}`; the devices are {}", list(.available))]
    #[non_exhaustive]
    UnknownDevice {
        /// `Vulkan` or `OpenCL`.
        api: &'static str,
        /// What was asked for.
        wanted: String,
        /// The devices' names.
        available: Vec<String>,
    },
    /// The program is malformed.
    #[error("{0}")]
    Program(String),
    /// The program has no such kernel.
    #[error("no kernel is named `{wanted}`; the kernels are {}", list(.available))]
    #[non_exhaustive]
    UnknownKernel {
        /// What was asked for.
        wanted: String,
        /// The kernels' names.
        available: Vec<String>,
    },
    /// The device lacks a feature, or a limit is passed.
    #[error("{0}")]
    Unsupported(String),
    /// An argument does not fit.
    #[error("{0}")]
    Argument(String),
    /// An allocation failed. The device can still be used.
    #[error("out of memory: {0}")]
    OutOfMemory(String),
    /// The device stopped working. Its buffers and pipelines are gone.
    #[error("the device was lost; a kernel may have run for longer than the system allows")]
    DeviceLost,
    /// The driver refused a call.
    #[error("the driver failed: {0}")]
    Driver(String),
    /// Validation was asked for, and the layer is missing or objects.
    #[error("Vulkan validation: {0}")]
    Validation(String),
    /// The interpreter met something that it cannot run.
    #[error("{message}")]
    #[non_exhaustive]
    Interpreter {
        /// The cause.
        message: String,
        /// The place, then the calls that led there.
        frames: Vec<crate::Frame>,
        /// What to do about it.
        help: Option<String>,
    },
    /// Spirant is at fault.
    #[error("{0}")]
    Bug(String),
}

/// Fails if `needed` passes a limit of the device.
pub(crate) fn within(
    needed: u64,
    limit: u64,
    limit_name: &str,
    what: impl FnOnce() -> String,
) -> Result<()> {
    if needed <= limit {
        return Ok(());
    }
    Err(Error::Unsupported(format!("{}, but the device allows {limit} ({limit_name})", what())))
}

fn describe_panic(kernel: &str, messages: &[Message], count: u64) -> String {
    let mut said = format!("kernel `{kernel}` panicked");
    if let Some(Message { invocation: [x, y, z], text, file, line, column, .. }) = messages.first()
    {
        said.extend((!file.is_empty()).then(|| format!(" at {file}:{line}:{column}")));
        said += &format!(" in invocation {x},{y},{z}: {text}");
    }
    said.extend((count > 1).then(|| format!(" ({count} invocations panicked)")));
    let backtrace = messages.first().map(Message::backtrace_text).filter(|it| !it.is_empty());
    said.extend(backtrace.map(|text| format!("\n{}", text.trim_end())));
    said
}

fn describe_findings(kernel: &str, findings: &[Finding]) -> String {
    let mut said = format!("kernel `{kernel}` is faulty");
    for Finding { message, places, .. } in findings {
        said += &format!("\n  {message}");
        for place in places {
            let frames = place.frames.iter().filter(|frame| frame.line > 0);
            let frames: Vec<_> = frames.map(|it| format!("{}:{}", it.file, it.line)).collect();
            said += &format!("\n    {} at {}", place.label, frames.join(", from "));
        }
    }
    said
}

fn list(names: &[String]) -> String {
    names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

impl From<spirant_reflect::Error> for Error {
    fn from(error: spirant_reflect::Error) -> Self {
        Self::Program(error.to_string())
    }
}
