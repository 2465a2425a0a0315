//! What the code that `spirant-build` generates is made of.

use std::fmt;

use spirant_reflect::Reflection;
use spirant_std::__private::{Described, Key, Param};

use crate::arguments::Argument;
use crate::device::Backend;
use crate::pipeline::Prepared;
use crate::{Device, Error, Grid, Program, Queued, Result};

/// Includes the launch functions that `spirant-build` generated for a kernel crate.
///
/// Name the crate as the host's code knows it. If the build script gave its output another name,
/// that comes second, as a string. Each kernel gets a function of its name, and `MODULES` lists the
/// compiled [`Module`]s.
///
/// ```text
/// mod gpu {
///     spirant_runtime::include_kernels!(kernels);
/// }
///
/// let device = Device::new()?;
/// let (x, mut y) = (device.buffer(&[1.0, 2.0])?, device.zeroed_buffer(2)?);
/// gpu::saxpy(&device, y.len(), 2.5, &x, &mut y)?;
/// assert_eq!(y.read()?, [2.5, 5.0]);
/// ```
#[macro_export]
macro_rules! include_kernels {
    ($kernels:ident) => {
        $crate::include_kernels!($kernels, ::core::stringify!($kernels));
    };
    ($kernels:ident, $name:expr) => {
        // Its descriptions count only if the crate is loaded.
        use ::$kernels as _;
        use $crate as __spirant;

        ::core::include!(::core::concat!(
            ::core::env!("OUT_DIR"),
            "/spirant-",
            $name,
            "/launch.rs"
        ));
    };
}

/// An `unsafe` block that a host which forbids them can include.
#[doc(hidden)]
#[macro_export]
macro_rules! __vouched {
    ($call:expr) => {
        // SAFETY: the generator's.
        unsafe { $call }
    };
}

/// Whether a field of a `MaybeUninit` has this offset and size, and perhaps this type.
#[doc(hidden)]
#[macro_export]
macro_rules! __field {
    ($sample:ident, ($($path:tt)*), $ty:ty, $offset:literal, $size:literal) => {{
        let start = $sample.as_ptr();
        // SAFETY: both pointers are into the sample, and nothing is read.
        unsafe {
            let field: *const $ty = &raw const (*start)$($path)*;
            field.byte_offset_from(start) == $offset
                && $crate::__private::size_of_pointee(field) == $size
        }
    }};
}

/// The size of a type that cannot be named.
pub const fn size_of_pointee<T>(_: *const T) -> usize {
    size_of::<T>()
}

/// A kernel's parameters, as the host lays them out.
pub const fn params<K, const KEY: u128>() -> &'static [Param]
where
    Key<KEY>: Described<K>,
{
    <Key<KEY> as Described<K>>::PARAMS
}

/// One compiled kernel that is embedded in the program.
pub struct Module {
    name: &'static str,
    spirv: &'static [u8],
    /// The same kernel for OpenCL: best first, and then for devices that have less.
    others: &'static [&'static [u8]],
    interpretable: Option<Interpretable>,
}

/// A kernel for the interpreter.
pub struct Interpretable {
    /// The text of its IR.
    pub code: &'static str,
    /// Its reflection.
    pub json: &'static str,
    /// Bytes for each invocation.
    pub heap_size: u32,
    /// Bytes for each invocation.
    pub stack_size: u32,
}

/// Describes what the compiler wrote.
pub const fn module(
    name: &'static str,
    spirv: &'static [u8],
    others: &'static [&'static [u8]],
    interpretable: Option<Interpretable>,
) -> Module {
    Module { name, spirv, others, interpretable }
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

impl Module {
    /// The name of its entry point.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The words of its SPIR-V.
    pub fn words(&self) -> Vec<u32> {
        words(self.spirv)
    }

    /// What another engine needs to know to launch it.
    pub fn reflection(&self) -> Result<Reflection> {
        let missing = || Error::Program("the module has no reflection".into());
        Reflection::from_spirv(&self.words())?.ok_or_else(missing)
    }

    /// The first form of the kernel that an OpenCL device takes.
    ///
    /// # Safety
    ///
    /// The module is what Spirant wrote.
    unsafe fn prepare_for_opencl(&self, device: &Device) -> Result<Prepared> {
        let why = format!("the build script did not compile `{}` for OpenCL", self.name);
        let mut refusal =
            Error::Unsupported(format!("{why}; add `.opencl(true)` to its `Builder`"));
        for spirv in [&self.spirv].into_iter().chain(self.others) {
            // SAFETY: the caller vouches for it.
            let program = unsafe { Program::from_spirv(words(spirv)) }?;
            match program.is_opencl().then(|| Prepared::new(device, &program, self.name)) {
                Some(Err(error @ Error::Unsupported(_))) => refusal = error,
                Some(prepared) => return prepared,
                None => {}
            }
        }
        Err(refusal)
    }

    fn for_interpreter(&self) -> Result<Program> {
        let Some(Interpretable { code, json, heap_size, stack_size }) = self.interpretable else {
            let why =
                format!("the build script left out the interpreter's code for `{}`", self.name);
            return Err(Error::Unsupported(why));
        };
        let kernel = Reflection::from_json(json)?.kernels.pop().unwrap_or_default();
        Program::from_ir(code, kernel, heap_size, stack_size)
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Queues a launch.
///
/// # Safety
///
/// The module is what Spirant wrote. Each argument has the type of its parameter, which holds no
/// pointers, and a buffer that the kernel can write comes with its elements' description.
pub unsafe fn launch(
    device: &Device,
    module: &'static Module,
    grid: Grid,
    args: &[Argument<'_>],
) -> Result<Queued> {
    let prepare = || {
        let program = match device.0.backend {
            // SAFETY: the caller vouches for it.
            Backend::Vulkan(_) => unsafe { Program::from_spirv(module.words()) }?,
            // SAFETY: the same.
            Backend::OpenCl(_) => return unsafe { module.prepare_for_opencl(device) },
            Backend::Interpreter(_) => module.for_interpreter()?,
        };
        Prepared::new(device, &program, module.name)
    };
    let prepared = device.0.prepared.get_or_make(&std::ptr::from_ref(module).addr(), prepare)?;
    Ok(device.0.ledger.add(device, prepared.launch(device, grid, args)?))
}
