//! Running one program on one back end, and judging the result.

use std::fmt;
use std::process::Command;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use spirant::{Compiled, Diagnostic, Options};
use spirant_runtime::{Arg, Device, Message, OpenClOptions, Program, VulkanOptions};

use crate::case::Passing;
use crate::stages::{self, Stage, compare_stages};
use crate::{Launch, Results, tool};

pub const VULKAN: &str = "vulkan1.2";
pub const WEBGPU: &str = "webgpu";
const OPENCL: &str = "opencl64";

/// What is compared with native code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum, Serialize, Deserialize)]
#[value(rename_all = "lower")]
pub enum Backend {
    /// The interpreter, before lowering and after all of it
    Interpreter,
    /// The interpreter, after each pass
    Passes,
    /// No run: spirv-val judges the output for each target, and naga that for WebGPU
    Validator,
    /// A Vulkan device
    Vulkan,
    /// The same, with the output for WebGPU
    WebGpu,
    /// An OpenCL device
    OpenCl,
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// How a program fails. A smaller program must fail in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symptom {
    /// The compiler gave an error.
    Refused,
    /// A validator rejected the output.
    Invalid,
    /// The launch gave an error, or the interpreter's checker found a fault.
    Stopped,
    /// The results differ.
    Wrong,
    /// The compiler, the interpreter or a driver crashed.
    Crashed,
    /// One of those did not end.
    Hung,
}

/// What went wrong.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    /// How it shows.
    pub symptom: Symptom,
    /// The first stage that shows it, of those that were interpreted.
    pub stage: Option<Stage>,
    /// The message, or the first difference.
    pub detail: String,
}

impl Failure {
    pub(crate) fn new(symptom: Symptom, detail: impl fmt::Display) -> Self {
        Self { symptom, stage: None, detail: detail.to_string() }
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::new(Symptom::Refused, error)
    }
}

impl From<spirant_runtime::Error> for Failure {
    fn from(error: spirant_runtime::Error) -> Self {
        Self::new(Symptom::Stopped, error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{:?}", self.symptom).to_lowercase())?;
        self.stage.iter().try_for_each(|stage| write!(f, " {stage}"))?;
        write!(f, ": {}", self.detail)
    }
}

/// One program to judge.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    /// How it is run.
    pub launch: Launch,
    /// What it must give. With none, that is what the interpreter gives before lowering.
    pub wanted: Option<Results>,
}

/// For one kernel, or for all.
pub fn options(target: &str, entry: Option<&Launch>) -> Result<Options, Failure> {
    let mut options = Options::default();
    (options.target, options.entry) = (target.parse()?, entry.map(|it| it.name.clone()));
    options.verify = entry.is_some_and(|it| it.is_thorough);
    options.checks = entry.is_none_or(|it| it.checks);
    Ok(options)
}

/// Runs a kernel once.
pub fn launch(device: &Device, program: &Program, launch: &Launch) -> Result<Results, Failure> {
    let given = Vec::from_iter(launch.params.iter().filter(|it| it.passing != Passing::Workgroup));
    let buffers = given.iter().map(|param| device.buffer(&param.bytes));
    let buffers: Vec<_> = buffers.collect::<Result<_, _>>()?;
    let args = given.iter().zip(&buffers).map(|(param, buffer)| match param.passing {
        Passing::Value => Arg::Value(&param.bytes),
        _ => Arg::Buffer(buffer),
    });
    let pipeline = device.pipeline(program, &launch.name)?;
    let outcome = pipeline.launch([launch.threads, 1, 1], &Vec::from_iter(args))?.wait()?;
    if let Some(finding) = outcome.findings.first() {
        return Err(Failure::new(Symptom::Stopped, &finding.message));
    }
    let mut left = vec![Vec::new(); launch.params.len()];
    for ((bytes, param), buffer) in left.iter_mut().zip(given).zip(&buffers) {
        if matches!(param.passing, Passing::Own | Passing::Shared) {
            *bytes = buffer.read()?;
        }
    }
    let reports = |messages: &[Message]| {
        messages.iter().map(|it| [it.invocation[0], it.line, it.column]).collect()
    };
    Ok(Results {
        buffers: left,
        panics: reports(&outcome.panics),
        prints: reports(&outcome.prints),
    })
}

pub fn compare(found: &Results, wanted: &Results) -> Result<(), Failure> {
    found.difference(wanted).map_or(Ok(()), |how| Err(Failure::new(Symptom::Wrong, how)))
}

/// Compiles one kernel or all, and validates the output.
fn compile(code: &[u8], target: &str, entry: Option<&Launch>) -> Result<Compiled, Failure> {
    let compiled = spirant::compile(code, &options(target, entry)?)?;
    let bytes = Vec::from_iter(compiled.words.iter().flat_map(|word| word.to_le_bytes()));
    let environment = if target == OPENCL { "opencl2.2" } else { VULKAN };
    tool::run(Command::new("spirv-val").args(["--target-env", environment, "-"]), &bytes)
        .map_err(|error| Failure::new(Symptom::Invalid, format!("for {target}, {error}")))?;
    if target == WEBGPU {
        compiled.to_wgsl().map_err(|error| Failure::new(Symptom::Invalid, error))?;
    }
    Ok(compiled)
}

#[allow(unsafe_code)]
fn load(compiled: Compiled) -> Result<Program, Failure> {
    // SAFETY: the module is valid and its program stays inside its objects. If a fault of the
    // compiler's makes it stray, this is a worker, which exists to crash.
    Ok(unsafe { Program::from_spirv(compiled.words) }?)
}

/// A back end, with its device open.
pub struct Judge {
    backend: Backend,
    device: Option<Device>,
}

impl Judge {
    pub fn new(backend: Backend) -> spirant_runtime::Result<Self> {
        let device = match backend {
            Backend::Interpreter | Backend::Passes | Backend::Validator => None,
            Backend::Vulkan | Backend::WebGpu => Some(Device::vulkan(&VulkanOptions::default())?),
            Backend::OpenCl => Some(Device::opencl(&OpenClOptions::default())?),
        };
        Ok(Self { backend, device })
    }

    /// Judges each program of a module in turn.
    pub fn all(&self, code: &[u8], jobs: &[Job], mut answer: impl FnMut(Result<(), Failure>)) {
        // Starting an OpenCL driver's compiler is slow, and lavapipe is slow on a large module.
        let whole = (self.backend == Backend::OpenCl && jobs.len() > 1)
            .then(|| compile(code, OPENCL, None).and_then(load).ok())
            .flatten();
        jobs.iter().for_each(|job| answer(self.one(code, job, whole.as_ref())));
    }

    fn one(&self, code: &[u8], job: &Job, whole: Option<&Program>) -> Result<(), Failure> {
        let mut how = Launch { checks: true, ..job.launch.clone() };
        let wanted = job.wanted.clone().map_or_else(|| Stage::first().interpret(code, &how), Ok)?;
        how.checks = job.launch.checks || !wanted.panics.is_empty();
        how.is_thorough |= self.backend == Backend::Passes;
        let (entry, interpret) = (Some(&how), |stage: &Stage| stage.interpret(code, &how));
        let target = match self.backend {
            Backend::Interpreter => return compare_stages(&stages::ends(&how), &wanted, interpret),
            Backend::Passes => return stages::compare_all(code, &how, &wanted),
            Backend::Validator => {
                let mut targets = [VULKAN, WEBGPU, OPENCL].into_iter();
                return targets.try_for_each(|target| compile(code, target, entry).map(drop));
            }
            Backend::Vulkan => VULKAN,
            Backend::WebGpu => WEBGPU,
            Backend::OpenCl => OPENCL,
        };
        let program = whole.cloned().map_or_else(|| load(compile(code, target, entry)?), Ok)?;
        let mut device = self.device.iter();
        device.try_for_each(|device| compare(&launch(device, &program, &how)?, &wanted))
    }
}
