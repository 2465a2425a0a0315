//! Devices.

use std::fmt;
use std::io::Write;
use std::sync::Arc;

use crate::interpreter::Interpreter;
use crate::ledger::Ledger;
use crate::pipeline::{Cache, Prepared};
use crate::vulkan::{self, Gpu};
use crate::{Error, Pipeline, Program, Result, opencl};

/// What sort of device it is. Better ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DeviceKind {
    /// A GPU with its own memory.
    Discrete,
    /// A GPU that shares the host's memory.
    Integrated,
    /// Any other device, such as a virtual machine's.
    Other,
    /// A driver that runs on the CPU.
    Software,
    /// Spirant's interpreter.
    Interpreter,
}

/// A description of a device.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeviceInfo {
    /// Its name.
    pub name: String,
    /// What sort it is.
    pub kind: DeviceKind,
    /// The major and minor version of Vulkan that it has.
    pub vulkan_version: Option<(u32, u32)>,
    /// The major and minor version of OpenCL that it has.
    pub opencl_version: Option<(u32, u32)>,
    /// For OpenCL, the width of its pointers, which tells `opencl32` from `opencl64`.
    pub pointer_bits: Option<u32>,
    /// Invocations per subgroup. For OpenCL it is the size that the driver prefers, or 1 if the
    /// device lacks the subgroup operations that Rust kernels have.
    pub subgroup_size: u32,
    /// A known way in which its driver gives wrong results.
    pub caveat: Option<String>,
}

/// The devices that have Vulkan 1.1 and can compute, best first.
pub fn vulkan_devices() -> Result<Vec<DeviceInfo>> {
    vulkan::devices()
}

/// The OpenCL devices that take SPIR-V, best first.
pub fn opencl_devices() -> Result<Vec<DeviceInfo>> {
    opencl::devices()
}

/// The index of the device that is wanted by number or by name, or else of the first.
pub(crate) fn choose(api: &'static str, wanted: Option<&str>, names: Vec<String>) -> Result<usize> {
    let wanted = wanted.unwrap_or("0");
    let index = match wanted.parse::<usize>() {
        Ok(index) if index < names.len() => Some(index),
        // A longer number may be part of a name.
        Ok(..10) => None,
        _ => names.iter().position(|name| name.to_lowercase().contains(&wanted.to_lowercase())),
    };
    index.ok_or_else(|| Error::UnknownDevice { api, wanted: wanted.to_owned(), available: names })
}

fn named_device() -> Option<String> {
    std::env::var("SPIRANT_DEVICE").ok().filter(|device| !device.is_empty())
}

/// How to open a Vulkan device.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VulkanOptions {
    /// An index into [`vulkan_devices`], or part of a name in any case. By default it is the
    /// variable `SPIRANT_DEVICE`; with neither, the best device is used.
    pub device: Option<String>,
    /// Requires the Khronos validation layer, and makes its warnings errors. By default it is on
    /// when `SPIRANT_VALIDATE` is `1`.
    pub validate: bool,
    /// Bytes for the stacks and heaps of the invocations that run at once. By default it follows
    /// the device's memory, up to 1 GiB.
    pub scratch_budget: Option<u64>,
    /// For tests: copies through staging buffers even where the host can reach the device's memory.
    #[doc(hidden)]
    pub always_stage: bool,
    /// Only for measuring what `robustBufferAccess` costs: without it, a kernel's stray access can
    /// reach any memory.
    #[doc(hidden)]
    pub without_robust_access: bool,
}

impl Default for VulkanOptions {
    fn default() -> Self {
        Self {
            device: named_device(),
            validate: std::env::var_os("SPIRANT_VALIDATE").is_some_and(|value| value == "1"),
            scratch_budget: None,
            always_stage: false,
            without_robust_access: false,
        }
    }
}

/// How to open an OpenCL device.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OpenClOptions {
    /// An index into [`opencl_devices`], or part of a name in any case. By default it is the
    /// variable `SPIRANT_DEVICE`; with neither, the best device is used.
    pub device: Option<String>,
    /// As in [`VulkanOptions`].
    pub scratch_budget: Option<u64>,
}

impl Default for OpenClOptions {
    fn default() -> Self {
        Self { device: named_device(), scratch_budget: None }
    }
}

/// How the interpreter behaves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct InterpreterOptions {
    /// Looks for data races, divergent barriers and bad accesses. It is on by default.
    pub check: bool,
    /// Invocations per subgroup: a power of two up to 128.
    pub subgroup_size: u32,
}

impl Default for InterpreterOptions {
    fn default() -> Self {
        Self { check: true, subgroup_size: spirant_interp::Settings::default().subgroup_size }
    }
}

/// Something that runs kernels. Clones share it, and any thread may use it.
#[derive(Clone)]
pub struct Device(pub(crate) Arc<State>);

/// Nothing in it holds the device.
pub(crate) struct State {
    pub backend: Backend,
    pub ledger: Ledger,
    /// By the address of their [`Module`](crate::Module).
    pub prepared: Cache<usize, Prepared>,
}

pub(crate) enum Backend {
    Vulkan(Arc<Gpu>),
    OpenCl(Arc<opencl::Gpu>),
    Interpreter(Arc<Interpreter>),
}

impl Device {
    /// The best Vulkan device. On a machine with none, the interpreter, with a notice on standard
    /// error. A device that `SPIRANT_DEVICE` names must exist.
    pub fn new() -> Result<Self> {
        let options = VulkanOptions::default();
        match Self::vulkan(&options) {
            Err(error @ Error::NoDevice(_)) if options.device.is_none() => {
                _ = writeln!(std::io::stderr(), "note: {error}; using Spirant's slow interpreter");
                Self::interpreter(&InterpreterOptions { check: false, ..Default::default() })
            }
            opened => opened,
        }
    }

    /// Opens a Vulkan device, with every feature that it has and a kernel could need.
    pub fn vulkan(options: &VulkanOptions) -> Result<Self> {
        Ok(Self::of(Backend::Vulkan(Arc::new(Gpu::open(options)?))))
    }

    /// Opens an OpenCL device.
    pub fn opencl(options: &OpenClOptions) -> Result<Self> {
        Ok(Self::of(Backend::OpenCl(Arc::new(opencl::Gpu::open(options)?))))
    }

    /// The interpreter. It runs kernels on the launching thread.
    pub fn interpreter(options: &InterpreterOptions) -> Result<Self> {
        Ok(Self::of(Backend::Interpreter(Arc::new(Interpreter::new(options)?))))
    }

    pub(crate) fn of(backend: Backend) -> Self {
        Self(Arc::new(State { backend, ledger: Ledger::default(), prepared: Cache::default() }))
    }

    /// Its description.
    pub fn info(&self) -> &DeviceInfo {
        match &self.0.backend {
            Backend::Vulkan(gpu) => gpu.info(),
            Backend::OpenCl(gpu) => &gpu.adapter.info,
            Backend::Interpreter(interpreter) => &interpreter.info,
        }
    }

    /// Waits for every launch that a generated function has queued.
    ///
    /// # Errors
    ///
    /// The earliest failure among them that nothing has reported yet.
    pub fn wait(&self) -> Result<()> {
        self.0.ledger.wait_for_all()
    }

    /// Prepares one kernel of a program. This is when the driver compiles it, so keep the result.
    pub fn pipeline(&self, program: &Program, kernel: &str) -> Result<Pipeline> {
        Pipeline::new(self, program, kernel)
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Device").field(&self.info().name).finish()
    }
}
