//! Kernels that are ready to run, and their launches.

use std::hash::Hash;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use spirant_reflect::{Kernel, Param, ParamKind};

use crate::arguments::{Argument, Resource, Specialization, bind};
use crate::device::Backend;
use crate::interpreter::{self, Interpreter};
use crate::program::Code;
use crate::split::Split;
use crate::{
    Arg, Device, Error, Grid, Outcome, Program, ReportDecoder, Result, lock, opencl, vulkan,
};

/// A cache starts afresh at this size, in case a constant is new at every launch.
const MAX_CACHED: usize = 1024;

/// Things that are made once, by the first thread that asks.
pub(crate) struct Cache<K, V>(Mutex<FxHashMap<K, Arc<V>>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + Eq + Hash, V> Cache<K, V> {
    pub fn get_or_make(&self, key: &K, make: impl FnOnce() -> Result<V>) -> Result<Arc<V>> {
        let mut all = lock(&self.0);
        if let Some(found) = all.get(key) {
            return Ok(found.clone());
        }
        let made = Arc::new(make()?);
        if all.len() == MAX_CACHED {
            all.clear();
        }
        all.insert(key.clone(), made.clone());
        Ok(made)
    }
}

/// One kernel, ready to run on one device, that takes its arguments as bytes. Clones share it.
#[derive(Clone)]
pub struct Pipeline {
    device: Device,
    prepared: Arc<Prepared>,
    build_time: Duration,
}

pub(crate) struct Prepared {
    pub kernel: Kernel,
    decoder: Option<ReportDecoder>,
    runner: Runner,
}

enum Runner {
    Vulkan(vulkan::Pipeline),
    OpenCl(opencl::Pipeline),
    Interpreter(Arc<Interpreter>, Arc<interpreter::Code>, Cache<Specialization, interpreter::Code>),
}

impl Prepared {
    /// A Vulkan driver compiles nothing yet.
    pub fn new(device: &Device, program: &Program, name: &str) -> Result<Self> {
        let kernel = program.kernel(name)?.clone();
        let handle = kernel.params.iter().find(|it| it.kind == ParamKind::Handle);
        if let Some(Param { name, type_name, .. }) = handle.filter(|_| kernel.explicit) {
            let why = "a launch binds only buffers, and arrays of them that have a length";
            return Err(Error::Unsupported(format!(
                "`{name}` ({type_name}) cannot be bound: {why}"
            )));
        }
        let runner = match (&device.0.backend, &program.code) {
            (Backend::Vulkan(gpu), Code::Spirv(code)) => {
                Runner::Vulkan(vulkan::Pipeline::new(gpu, code, &kernel)?)
            }
            (Backend::OpenCl(gpu), Code::Spirv(code)) => {
                Runner::OpenCl(opencl::Pipeline::new(gpu, code, &kernel)?)
            }
            (Backend::Interpreter(interpreter), Code::Ir(code)) => {
                Runner::Interpreter(interpreter.clone(), code.clone(), Cache::default())
            }
            (Backend::Vulkan(_), Code::Ir(_)) => {
                return Err(Error::Unsupported("Vulkan runs SPIR-V, not Spirant's IR".into()));
            }
            (Backend::OpenCl(_), Code::Ir(_)) => {
                return Err(Error::Unsupported("OpenCL runs SPIR-V, not Spirant's IR".into()));
            }
            (Backend::Interpreter(_), Code::Spirv(_)) => {
                return Err(Error::Unsupported("the interpreter cannot run SPIR-V".into()));
            }
        };
        Ok(Self { decoder: ReportDecoder::new(&kernel), kernel, runner })
    }

    /// After an error, nothing has run.
    pub fn launch(
        self: Arc<Self>,
        device: &Device,
        grid: Grid,
        args: &[Argument],
    ) -> Result<Launch> {
        let (kernel, decoder) = (&self.kernel, self.decoder.as_ref());
        let mut bound = bind(device, kernel, grid, args)?;
        let state = match &self.runner {
            Runner::Vulkan(pipeline) => {
                State::Vulkan(pipeline.launch(kernel, decoder, &mut bound, grid.is_timed)?)
            }
            Runner::OpenCl(pipeline) => {
                State::OpenCl(pipeline.launch(kernel, decoder, &mut bound, grid.is_timed)?)
            }
            Runner::Interpreter(interpreter, code, specialized) => {
                let how = &bound.specialization;
                let split =
                    Split::new(kernel, how.workgroup_size, bound.threads, interpreter::LIMITS)?;
                let code = match kernel.workgroup_size_ids.is_none() && how.constants.is_empty() {
                    true => code.clone(),
                    false => specialized.get_or_make(how, || Ok(code.specialized(how)))?,
                };
                State::Done(interpreter.run(&code, kernel, decoder, &split, &mut bound))
            }
        };
        Ok(Launch { prepared: self, resources: bound.resources, state })
    }
}

impl Pipeline {
    pub(crate) fn new(device: &Device, program: &Program, name: &str) -> Result<Self> {
        let start = Instant::now();
        let prepared = Arc::new(Prepared::new(device, program, name)?);
        let Prepared { kernel, runner, .. } = &*prepared;
        if let Runner::Vulkan(pipeline) = runner
            && kernel.params.iter().all(|param| param.constant_id.is_none())
        {
            let constants = Vec::from_iter(kernel.whole_launch_id.map(|id| (id, 1)));
            let workgroup_size = kernel.workgroup_size;
            pipeline.compile(kernel, &Specialization { workgroup_size, constants })?;
        }
        Ok(Self { device: device.clone(), prepared, build_time: start.elapsed() })
    }

    /// The device that it runs on.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// The kernel's description.
    pub fn kernel(&self) -> &Kernel {
        &self.prepared.kernel
    }

    /// How long the driver took to compile it. Some put off part of that until the first launch,
    /// and a kernel with constants is compiled only then.
    pub fn build_time(&self) -> Duration {
        self.build_time
    }

    /// Queues a grid of invocations, with one argument per parameter, and returns without waiting.
    /// The launch is always timed.
    ///
    /// The grid need not be a multiple of the workgroup size, nor within the device's limit for one
    /// dispatch. A buffer that the kernel may write can be passed only once.
    pub fn launch(&self, grid: impl Into<Grid>, args: &[Arg<'_>]) -> Result<Launch> {
        let args: Vec<_> = args.iter().copied().map(Argument::from).collect();
        match self.prepared.clone().launch(&self.device, grid.into().timed(), &args)? {
            Launch { state: State::Done(Err(error)), .. } => Err(error),
            launch => Ok(launch),
        }
    }
}

/// A [`Pipeline`]'s launch, which may still be running. It goes on if this is dropped, but its
/// panics are lost.
#[must_use = "panics are seen only through `wait`"]
pub struct Launch {
    pub(crate) prepared: Arc<Prepared>,
    pub(crate) resources: Vec<(u32, Resource)>,
    state: State,
}

enum State {
    Vulkan(vulkan::Launched),
    OpenCl(opencl::Launched),
    /// What the interpreter saw for itself, and the report buffer if the code has one.
    Done(Result<(Outcome, Vec<u32>)>),
}

/// The end of a launch on a device's queue.
pub(crate) enum Submission {
    Vulkan(Arc<vulkan::Submission>),
    OpenCl(Arc<opencl::Submission>),
}

impl Submission {
    /// Whether it is known to have ended, as far as that is cheap to tell.
    pub fn has_ended(&self) -> bool {
        match self {
            Self::Vulkan(it) => it.has_ended(),
            Self::OpenCl(it) => it.is_finished().unwrap_or(true),
        }
    }

    pub fn wait(&self) -> Result<()> {
        match self {
            Self::Vulkan(it) => it.wait_for_fence(),
            Self::OpenCl(it) => it.wait(),
        }
    }
}

impl Launch {
    /// Whether [`wait`](Self::wait) would find the device finished.
    pub fn is_finished(&self) -> Result<bool> {
        match &self.state {
            State::Vulkan(launched) => launched.submission.is_finished(),
            State::OpenCl(launched) => launched.submission.is_finished(),
            State::Done(_) => Ok(true),
        }
    }

    pub(crate) fn submission(&self) -> Option<Submission> {
        match &self.state {
            State::Vulkan(launched) => Some(Submission::Vulkan(launched.submission.clone())),
            State::OpenCl(launched) => Some(Submission::OpenCl(launched.submission.clone())),
            State::Done(_) => None,
        }
    }

    /// Waits for the end, and gives the panics and printed text. A panic is not an error here.
    ///
    /// Messages are formatted now. One that quotes a buffer shows what later launches left there.
    pub fn wait(self) -> Result<Outcome> {
        self.outcome()
    }

    pub(crate) fn outcome(&self) -> Result<Outcome> {
        let read_buffer = |wanted| match self.resources.iter().find(|(at, _)| *at == wanted) {
            Some((_, Resource::Buffer { contents, .. })) => contents.to_bytes(),
            Some((_, Resource::Value(bytes))) => Ok(bytes.clone()),
            None => Ok(Vec::new()),
        };
        let decode = |words: &[u32]| match &self.prepared.decoder {
            Some(decoder) => decoder.decode(words, read_buffer),
            None => Ok(Outcome::default()),
        };
        match &self.state {
            State::OpenCl(launched) => {
                let (device_time, reports) = launched.wait(self.prepared.decoder.as_ref())?;
                Ok(Outcome { device_time, ..decode(&reports)? })
            }
            State::Vulkan(launched) => {
                let (device_time, reports) = launched.wait()?;
                Ok(Outcome { device_time, ..decode(reports)? })
            }
            State::Done(result) => {
                let (mut outcome, reports) = result.clone()?;
                let decoded = decode(&reports)?;
                outcome.panics.extend(decoded.panics);
                outcome.panic_count += decoded.panic_count;
                outcome.prints.extend(decoded.prints);
                outcome.dropped_prints += decoded.dropped_prints;
                outcome.sort();
                Ok(outcome)
            }
        }
    }
}
