//! Compiled code, before any device has seen it.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use spirant_reflect::needs::Needs;
use spirant_reflect::{Kernel, ParamKind, Reflection, Shader};

use crate::scan::Scan;
use crate::{Error, Result, interpreter};

/// More than any device has; it only bounds an allocation.
const MAX_PUSH_CONSTANT_BYTES: u32 = 1 << 16;
/// More than the compiler gives to panics or to prints; it too bounds an allocation.
const MAX_REPORT_WORDS: u32 = 1 << 25;

/// The kernels of one module. Clones share it.
#[derive(Clone)]
pub struct Program {
    kernels: Arc<[Kernel]>,
    pub(crate) code: Code,
}

#[derive(Clone)]
pub(crate) enum Code {
    Spirv(Arc<Spirv>),
    Ir(Arc<interpreter::Code>),
}

pub(crate) struct Spirv {
    pub words: Vec<u32>,
    pub needs: Needs,
    /// See [`Scan::sees_launch`].
    pub sees_launch: bool,
}

impl Program {
    /// A SPIR-V module, for Vulkan or OpenCL.
    ///
    /// A compute shader, from Spirant or another compiler, is the kernel that [`Shader::to_kernel`]
    /// gives. It knows nothing of a launch's size, so its launches are rounded up to whole workgroups.
    ///
    /// # Safety
    ///
    /// Drivers trust their input, so the module must be valid for its API, and any reflection in it
    /// must be true. Both hold for what Spirant wrote. On OpenCL nothing stops a stray access, so no
    /// launch may make one: that holds for safe Rust with its checks, and is the caller's care for C.
    #[allow(unsafe_code)] // The one promise on which the safety of every driver call rests.
    pub unsafe fn from_spirv(words: Vec<u32>) -> Result<Self> {
        let scan = Scan::new(&words)?;
        let (mut kernels, shaders) = match Reflection::from_spirv(&words)? {
            Some(reflection) => (reflection.kernels, reflection.shaders),
            None => (Vec::new(), Shader::from_spirv(&words)?),
        };
        kernels.extend(shaders.iter().filter_map(Shader::to_kernel));
        let entries: FxHashSet<_> = scan.entries.iter().map(|(_, name)| name).collect();
        if let Some(stray) = kernels.iter().find(|kernel| !entries.contains(&kernel.name)) {
            return Err(inconsistent(stray, "it is not an entry point of the module"));
        }
        let (needs, sees_launch) = (Needs::of(&words)?, scan.sees_launch);
        Self::new(kernels, Code::Spirv(Arc::new(Spirv { words, needs, sees_launch })))
    }

    /// One kernel in the text of Spirant's IR, for the interpreter. Each invocation gets a heap and
    /// a stack of these many bytes. Not a stable interface.
    #[doc(hidden)]
    pub fn from_ir(text: &str, kernel: Kernel, heap_size: u32, stack_size: u32) -> Result<Self> {
        let module = spirant_ir::text::parse(text)
            .map_err(|error| Error::Program(format!("malformed IR: {error}")))?;
        let code = interpreter::Code { module, heap_size, stack_size };
        Self::new(vec![kernel], Code::Ir(Arc::new(code)))
    }

    fn new(kernels: Vec<Kernel>, code: Code) -> Result<Self> {
        kernels.iter().try_for_each(check)?;
        Ok(Self { kernels: kernels.into(), code })
    }

    /// Whether it is a module for OpenCL.
    pub fn is_opencl(&self) -> bool {
        matches!(&self.code, Code::Spirv(code) if code.needs.pointer_bits.is_some())
    }

    /// Its kernels.
    pub fn kernels(&self) -> &[Kernel] {
        &self.kernels
    }

    /// The kernel with this name.
    pub fn kernel(&self, name: &str) -> Result<&Kernel> {
        self.kernels.iter().find(|kernel| kernel.name == name).ok_or_else(|| Error::UnknownKernel {
            wanted: name.to_owned(),
            available: self.kernels.iter().map(|kernel| kernel.name.clone()).collect(),
        })
    }
}

/// Every binding of a kernel.
pub(crate) fn bindings(kernel: &Kernel) -> impl Iterator<Item = u32> {
    (kernel.params.iter().filter_map(|param| param.binding))
        .chain(kernel.arena.iter().map(|arena| arena.binding))
        .chain(kernel.reports.iter().map(|reports| reports.binding))
        .chain(kernel.launch_binding)
}

fn inconsistent(kernel: &Kernel, why: &str) -> Error {
    Error::Program(format!("the description of `{}` is malformed: {why}", kernel.name))
}

/// Checks what launches rely on when they index and divide.
fn check(kernel: &Kernel) -> Result<()> {
    let push_bytes = kernel.push_constant_bytes;
    let mut bindings: Vec<u32> = bindings(kernel).collect();
    bindings.sort_unstable();
    let outside = kernel.params.iter().any(|param| {
        let size = match param.kind {
            ParamKind::Value | ParamKind::Sampler if param.binding.is_none() => param.size,
            ParamKind::Image => spirant_reflect::image::push_bytes(param),
            _ => 4,
        };
        param.push_offset.is_some_and(|offset| offset.saturating_add(size) > push_bytes)
    });
    let why = if kernel.workgroup_size.contains(&0) {
        "its workgroup is empty"
    } else if push_bytes > MAX_PUSH_CONSTANT_BYTES || outside {
        "its push constants do not fit"
    } else if !kernel.explicit && kernel.params.iter().any(|it| it.set > 0) {
        "it has a binding outside set 0"
    } else if !kernel.params.iter().filter(|it| it.binding.is_some()).is_sorted_by_key(|it| it.set)
    {
        "its sets are out of order"
    } else if !kernel.explicit && bindings.windows(2).any(|pair| pair[0] == pair[1]) {
        "it uses a binding twice"
    } else if bindings.last().is_some_and(|&binding| binding > u16::MAX.into()) {
        "a binding is above 65535"
    } else if kernel.reports.iter().any(|it| it.panic_words.max(it.print_words) > MAX_REPORT_WORDS)
    {
        "it asks for more than 128 MiB for its panics or prints"
    } else {
        return Ok(());
    };
    Err(inconsistent(kernel, why))
}
