//! Kernels that are ready to run, and their launches.

use std::sync::Arc;
use std::time::{Duration, Instant};

use spirant_reflect::Kernel;

use crate::arguments::bind;
use crate::device::Backend;
use crate::interpreter::{self, Interpreter};
use crate::program::Code;
use crate::{Arg, Buffer, Device, Error, Outcome, Program, ReportDecoder, Result, vulkan};

/// One kernel, ready to run on one device. Clones share it.
#[derive(Clone)]
pub struct Pipeline(Arc<Prepared>);

struct Prepared {
    device: Device,
    kernel: Kernel,
    decoder: Option<ReportDecoder>,
    runner: Runner,
    build_time: Duration,
}

enum Runner {
    Vulkan(Arc<vulkan::Gpu>, Arc<vulkan::Pipeline>),
    Interpreter(Arc<Interpreter>, Arc<interpreter::Code>),
}

impl Pipeline {
    pub(crate) fn new(device: &Device, program: &Program, name: &str) -> Result<Self> {
        let kernel = program.kernel(name)?.clone();
        let start = Instant::now();
        let runner = match (&device.0, &program.code) {
            (Backend::Vulkan(gpu), Code::Spirv(code)) => {
                Runner::Vulkan(gpu.clone(), Arc::new(vulkan::Pipeline::new(gpu, code, &kernel)?))
            }
            (Backend::Interpreter(interpreter), Code::Ir(code)) => {
                Runner::Interpreter(interpreter.clone(), code.clone())
            }
            (Backend::Vulkan(_), Code::Ir(_)) => {
                return Err(Error::Unsupported("Vulkan runs SPIR-V, not Spirant's IR".into()));
            }
            (Backend::Interpreter(_), Code::Spirv(_)) => {
                return Err(Error::Unsupported("the interpreter cannot run SPIR-V".into()));
            }
        };
        let (build_time, decoder) = (start.elapsed(), ReportDecoder::new(&kernel));
        Ok(Self(Arc::new(Prepared { device: device.clone(), kernel, decoder, runner, build_time })))
    }

    /// The device that it runs on.
    pub fn device(&self) -> &Device {
        &self.0.device
    }

    /// The kernel's description.
    pub fn kernel(&self) -> &Kernel {
        &self.0.kernel
    }

    /// How long the driver took to compile it. Some put off part of that until the first launch.
    pub fn build_time(&self) -> Duration {
        self.0.build_time
    }

    /// Queues a grid of invocations, with one argument per parameter, and returns without waiting.
    ///
    /// The grid need not be a multiple of the workgroup size, nor within the device's limit for one
    /// dispatch. A buffer that the kernel may write can be passed only once.
    pub fn launch(&self, threads: [u32; 3], args: &[Arg<'_>]) -> Result<Launch> {
        let Prepared { device, kernel, decoder, runner, .. } = &*self.0;
        let mut bound = bind(device, kernel, threads, args)?;
        let state = match runner {
            Runner::Vulkan(gpu, pipeline) => State::Queued(pipeline.launch(
                gpu,
                kernel,
                decoder.as_ref(),
                threads,
                &mut bound,
            )?),
            Runner::Interpreter(interpreter, code) => {
                let (outcome, reports) =
                    interpreter.run(code, kernel, decoder.as_ref(), threads, &mut bound)?;
                State::Done(outcome, reports)
            }
        };
        Ok(Launch { pipeline: self.clone(), buffers: bound.buffers, state })
    }
}

/// A launch that may still be running. It goes on if this is dropped, but its panics are lost.
#[must_use = "panics are seen only through `wait`"]
pub struct Launch {
    pipeline: Pipeline,
    buffers: Vec<(u32, Buffer)>,
    state: State,
}

enum State {
    Queued(vulkan::Launched),
    /// What the interpreter saw for itself, and the report buffer if the code has one.
    Done(Outcome, Vec<u32>),
}

impl Launch {
    /// Whether [`wait`](Self::wait) would find the device finished.
    pub fn is_finished(&self) -> Result<bool> {
        match &self.state {
            State::Queued(launched) => launched.is_finished(),
            State::Done(..) => Ok(true),
        }
    }

    /// Waits for the end, and gives the panics and printed text.
    ///
    /// Messages are formatted now. One that quotes a buffer shows what later launches left there.
    pub fn wait(self) -> Result<Outcome> {
        let read_buffer = |wanted| match self.buffers.iter().find(|(at, _)| *at == wanted) {
            Some((_, buffer)) => buffer.read(),
            None => Ok(Vec::new()),
        };
        let decode = |words: &[u32]| match &self.pipeline.0.decoder {
            Some(decoder) => decoder.decode(words, read_buffer),
            None => Ok(Outcome::default()),
        };
        match self.state {
            State::Queued(launched) => {
                let (device_time, reports) = launched.wait()?;
                Ok(Outcome { device_time, ..decode(reports)? })
            }
            State::Done(mut outcome, reports) => {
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
