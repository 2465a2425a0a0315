//! Devices and their buffers.

use std::sync::{Arc, Mutex};

use crate::interpreter::Interpreter;
use crate::vulkan::{self, Gpu, Memory};
use crate::{Error, Pipeline, Program, Result, lock, padded, zeros};

/// What sort of device it is. Better ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DeviceKind {
    /// A GPU with its own memory.
    Discrete,
    /// A GPU that shares the host's memory.
    Integrated,
    /// Any other Vulkan device, such as a virtual machine's.
    Other,
    /// A Vulkan driver that runs on the CPU.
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
    /// Invocations per subgroup.
    pub subgroup_size: u32,
    /// A known way in which its driver gives wrong results.
    pub caveat: Option<&'static str>,
}

/// The devices that have Vulkan 1.1 and can compute, best first.
pub fn vulkan_devices() -> Result<Vec<DeviceInfo>> {
    vulkan::devices()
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
    /// Copies through staging buffers even where the host can reach the device's memory.
    pub always_stage: bool,
    /// Only for measuring what `robustBufferAccess` costs: without it, a kernel's stray access can
    /// reach any memory.
    #[doc(hidden)]
    pub without_robust_access: bool,
}

impl Default for VulkanOptions {
    fn default() -> Self {
        Self {
            device: std::env::var("SPIRANT_DEVICE").ok().filter(|device| !device.is_empty()),
            validate: std::env::var_os("SPIRANT_VALIDATE").is_some_and(|value| value == "1"),
            scratch_budget: None,
            always_stage: false,
            without_robust_access: false,
        }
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
pub struct Device(pub(crate) Backend);

#[derive(Clone)]
pub(crate) enum Backend {
    Vulkan(Arc<Gpu>),
    Interpreter(Arc<Interpreter>),
}

impl Device {
    /// Opens a Vulkan device, with every feature that it has and a kernel could need.
    pub fn vulkan(options: &VulkanOptions) -> Result<Self> {
        Ok(Self(Backend::Vulkan(Arc::new(Gpu::open(options)?))))
    }

    /// The interpreter. It runs programs made by [`Program::from_ir`], on the launching thread.
    pub fn interpreter(options: &InterpreterOptions) -> Result<Self> {
        Ok(Self(Backend::Interpreter(Arc::new(Interpreter::new(options)?))))
    }

    /// Its description.
    pub fn info(&self) -> &DeviceInfo {
        match &self.0 {
            Backend::Vulkan(gpu) => gpu.info(),
            Backend::Interpreter(interpreter) => &interpreter.info,
        }
    }

    /// A buffer with a copy of these bytes.
    pub fn buffer(&self, bytes: &[u8]) -> Result<Buffer> {
        let buffer = self.zeroed_buffer(bytes.len() as u64)?;
        buffer.write(0, bytes)?;
        Ok(buffer)
    }

    /// A buffer of this many zero bytes.
    pub fn zeroed_buffer(&self, len: u64) -> Result<Buffer> {
        let storage = match &self.0 {
            Backend::Vulkan(gpu) => Storage::Vulkan(gpu.clone(), gpu.zeroed(padded(len))?),
            Backend::Interpreter(interpreter) => {
                Storage::Host(interpreter.clone(), Arc::new(Mutex::new(zeros(padded(len))?)))
            }
        };
        Ok(Buffer { storage, len })
    }

    /// Prepares one kernel of a program. This is when the driver compiles it, so keep the result.
    pub fn pipeline(&self, program: &Program, kernel: &str) -> Result<Pipeline> {
        Pipeline::new(self, program, kernel)
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        // Each device has one description.
        std::ptr::eq(self.info(), other.info())
    }
}

/// Bytes on a device, in its own memory where it has some. Clones share them.
///
/// Reads and writes take effect in order with launches, and wait for those that they must.
#[derive(Clone)]
pub struct Buffer {
    pub(crate) storage: Storage,
    len: u64,
}

#[derive(Clone)]
pub(crate) enum Storage {
    Vulkan(Arc<Gpu>, Arc<Memory>),
    Host(Arc<Interpreter>, Arc<Mutex<Vec<u8>>>),
}

impl Buffer {
    /// Its size in bytes.
    pub fn len(&self) -> u64 {
        self.len
    }

    /// Whether it has no bytes.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The device that holds it.
    pub fn device(&self) -> Device {
        Device(match &self.storage {
            Storage::Vulkan(gpu, _) => Backend::Vulkan(gpu.clone()),
            Storage::Host(interpreter, _) => Backend::Interpreter(interpreter.clone()),
        })
    }

    /// A copy of all its bytes.
    pub fn read(&self) -> Result<Vec<u8>> {
        let mut bytes = zeros(self.len)?;
        self.read_into(0, &mut bytes)?;
        Ok(bytes)
    }

    /// Fills `into` with the bytes from `offset` on.
    pub fn read_into(&self, offset: u64, into: &mut [u8]) -> Result<()> {
        self.check_range(offset, into.len())?;
        match &self.storage {
            Storage::Vulkan(gpu, memory) => gpu.read(memory, offset, into)?,
            Storage::Host(_, bytes) => {
                into.copy_from_slice(&lock(bytes)[offset as usize..][..into.len()]);
            }
        }
        Ok(())
    }

    /// Replaces the bytes from `offset` on.
    pub fn write(&self, offset: u64, from: &[u8]) -> Result<()> {
        self.check_range(offset, from.len())?;
        match &self.storage {
            Storage::Vulkan(gpu, memory) => gpu.write(memory, offset, from)?,
            Storage::Host(_, bytes) => {
                lock(bytes)[offset as usize..][..from.len()].copy_from_slice(from);
            }
        }
        Ok(())
    }

    fn check_range(&self, offset: u64, count: usize) -> Result<()> {
        if offset.checked_add(count as u64).is_some_and(|end| end <= self.len) {
            return Ok(());
        }
        let len = self.len;
        Err(Error::Argument(format!("{count} bytes at {offset} do not fit in a buffer of {len}")))
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        match (&self.storage, &other.storage) {
            (Storage::Vulkan(_, a), Storage::Vulkan(_, b)) => Arc::ptr_eq(a, b),
            (Storage::Host(_, a), Storage::Host(_, b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }
}
