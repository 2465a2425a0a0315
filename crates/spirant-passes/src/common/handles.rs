//! What the types of OpenCL C's images and samplers say.

use spirant_ir::{Compound, Module, Operand, Type};
use spirv::{AccessQualifier, Dim, Op as Spirv, SourceLanguage};

/// Whether the source is OpenCL C or its C++.
pub(crate) fn is_opencl(module: &Module) -> bool {
    let languages =
        [SourceLanguage::OpenCL_C, SourceLanguage::OpenCL_CPP, SourceLanguage::CPP_for_OpenCL];
    let languages = languages.map(|language| Operand::Word(language as u32));
    let mut sources = module.notes.iter().filter(|note| note.op == spirv::Op::Source);
    sources.any(|note| note.operands.first().is_some_and(|first| languages.contains(first)))
}

/// The instruction that declares a handle's type.
pub(crate) fn declaration(module: &Module, ty: Type) -> Option<Spirv> {
    if let Compound::Spirv(note) = module.compound(ty)? { Some(note.op) } else { None }
}

/// What an image's type says.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub axes: usize,
    pub is_array: bool,
    pub is_read_only: bool,
}

impl Shape {
    /// None for any other type, and for an image with several samples.
    pub fn of(module: &Module, ty: Type) -> Option<Self> {
        use Operand::Word;
        let Compound::Spirv(note) = module.compound(ty)? else { return None };
        let (Spirv::TypeImage, &[_, Word(dim), _, Word(array), Word(0), _, _, Word(access)]) =
            (note.op, &note.operands[..])
        else {
            return None;
        };
        let axes = match Dim::from_u32(dim)? {
            Dim::Dim1D | Dim::DimBuffer => 1,
            Dim::Dim2D => 2,
            Dim::Dim3D if array == 0 => 3,
            _ => return None,
        };
        let is_read_only = access == AccessQualifier::ReadOnly as u32;
        Some(Self { axes, is_array: array == 1, is_read_only }).filter(|_| is_opencl(module))
    }

    /// The layers of an array count as one.
    pub fn sides(self) -> usize {
        self.axes + usize::from(self.is_array)
    }

    /// As in OpenCL C.
    pub fn name(self) -> String {
        format!("image{}d{}_t", self.axes, if self.is_array { "_array" } else { "" })
    }
}

/// Whether it is the type of a sampler of OpenCL C.
pub(crate) fn is_sampler(module: &Module, ty: Type) -> bool {
    declaration(module, ty) == Some(Spirv::TypeSampler) && is_opencl(module)
}
