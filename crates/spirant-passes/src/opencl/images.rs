//! Images and samplers.

use smallvec::{SmallVec, smallvec};
use spirant_ir::{BinaryOp, Builder, Compound, Module, Op, Operand, Type, Value};
use spirv::{Dim, ImageOperands, Op as Spirv};

use super::plan::Slot::{self, Handle, Is, Literal};
use super::plan::{Call, Declaration, Found, Miss, Plan, ensure};

/// The first of OpenCL's numbers for channel types and for channel orders. SPIR-V's start at 0.
pub(crate) const FIRST_CHANNEL_TYPE: u64 = 0x10D0;
pub(crate) const FIRST_CHANNEL_ORDER: u64 = 0x10B0;

/// An image type.
#[derive(Clone, Copy)]
pub(super) struct Image {
    pub ty: Type,
    dim: Dim,
    is_depth: bool,
    is_array: bool,
    is_multisampled: bool,
}

/// The type that a mangled name such as `ocl_image2d_array_ro` stands for.
pub(super) fn image_named(d: &mut Declaration<'_>, name: &str) -> Option<Type> {
    let name = name.strip_prefix("ocl_image")?;
    let dim = match name.get(..2)? {
        "1d" if name.contains("buffer") => Dim::DimBuffer,
        "1d" => Dim::Dim1D,
        "2d" => Dim::Dim2D,
        "3d" => Dim::Dim3D,
        _ => return None,
    };
    let [depth, array, samples] = ["depth", "array", "msaa"].map(|word| name.contains(word).into());
    let access = if name.ends_with("_rw") { 2 } else { name.ends_with("_wo").into() };
    let words = [dim as u32, depth, array, samples, 0, 0, access].map(Operand::Word);
    Some(d.declare(Spirv::TypeImage, &[&[Operand::Type(Type::VOID)], &words[..]].concat()))
}

impl Image {
    fn of(module: &Module, ty: Type) -> Option<Self> {
        use Operand::Word;
        let Compound::Spirv(note) = module.compound(ty)? else { return None };
        let (Spirv::TypeImage, &[_, Word(dim), Word(depth), Word(array), Word(samples), ..]) =
            (note.op, &note.operands[..])
        else {
            return None;
        };
        let (is_depth, is_array, is_multisampled) = (depth == 1, array == 1, samples == 1);
        Some(Self { ty, dim: Dim::from_u32(dim)?, is_depth, is_array, is_multisampled })
    }

    /// A parameter's image type, from the mangled name if the parameter is a mere pointer.
    pub fn param(d: &mut Declaration<'_>, n: usize) -> Found<Self> {
        let named = d.source.get(n).map(|param| param.name).filter(|_| d.param(n).is_ptr());
        let ty = named.and_then(|name| image_named(d, name)).unwrap_or(d.param(n));
        Self::of(d.module, ty).ok_or(Miss::Types)
    }

    pub fn slot(self) -> Slot {
        Handle(self.ty)
    }

    fn axes(self) -> u32 {
        match self.dim {
            Dim::Dim1D | Dim::DimBuffer => 1,
            Dim::Dim3D => 3,
            _ => 2,
        }
    }

    /// How many numbers pick a texel.
    pub fn indices(self) -> u32 {
        self.axes() + u32::from(self.is_array)
    }

    fn has_levels(self) -> bool {
        self.dim != Dim::DimBuffer && !self.is_multisampled
    }

    /// Coordinates of this element: three take four lanes.
    fn coordinate(self, element: Type) -> Slot {
        Is(element.with_lanes(self.indices().next_power_of_two()))
    }

    /// The type of a texel for the functions whose names end in `suffix`, and the operand that
    /// tells the driver its sign.
    fn texel(self, d: &Declaration<'_>, suffix: &str) -> Found<(Type, ImageOperands)> {
        let (element, sign) = match suffix {
            "f" => (Type::F32, ImageOperands::empty()),
            "h" => (Type::F16, ImageOperands::empty()),
            "i" => (Type::I32, ImageOperands::SIGN_EXTEND),
            _ => (Type::I32, ImageOperands::ZERO_EXTEND),
        };
        let sign = if d.target.latest_version >= (1, 4) { sign } else { ImageOperands::empty() };
        ensure(!self.is_depth || element == Type::F32)?;
        Ok((element.with_lanes(if self.is_depth { 1 } else { 4 }), sign))
    }

    /// The sides, and then the length of an array.
    fn size(self, c: &mut Call<'_, '_>, image: Value) -> Value {
        let (ty, level) = (Type::I32.with_lanes(self.indices()), c.word(0));
        match self.has_levels() {
            true => c.spirv(Spirv::ImageQuerySizeLod, ty, &[image, level]),
            false => c.spirv(Spirv::ImageQuerySize, ty, &[image]),
        }
    }
}

/// Appends an instruction whose last operands are described by a mask.
fn access(
    c: &mut Call<'_, '_>,
    (op, ty): (Spirv, Type),
    fixed: &[Value],
    mask: ImageOperands,
    more: &[Value],
) -> Value {
    let mut args = SmallVec::<[Value; 6]>::from_slice(fixed);
    args.extend((!mask.is_empty()).then(|| c.word(mask.bits())));
    args.extend_from_slice(more);
    c.spirv(op, ty, &args)
}

fn sample(d: &mut Declaration<'_>, image: Image, suffix: &str) -> Found {
    let (texel, sign) = image.texel(d, suffix)?;
    ensure(image.has_levels())?;
    let element = if d.param(2).is_float() { Type::F32 } else { Type::I32 };
    let gradient = Is(Type::F32.with_lanes(image.axes().next_power_of_two()));
    let (mask, more): (_, &[Slot]) = match d.params.len() {
        5 => (ImageOperands::GRAD, &[gradient; 2]),
        4 => (ImageOperands::LOD, &[Is(Type::F32)]),
        _ => (ImageOperands::LOD, &[]),
    };
    let fixed = [image.slot(), d.handle(Spirv::TypeSampler), image.coordinate(element)];
    let pair = d.declare(Spirv::TypeSampledImage, &[Operand::Type(image.ty)]);
    Plan::new(Is(texel), &[&fixed, more].concat(), move |c, args| {
        let mut more = SmallVec::<[Value; 2]>::from_slice(&args[3..]);
        if more.is_empty() {
            more.push(c.constant(Type::F32, 0));
        }
        for gradient in more.iter_mut().filter(|_| mask == ImageOperands::GRAD && image.axes() == 3)
        {
            let lanes = [0, 1, 2].map(|lane| c.extract(*gradient, lane));
            *gradient = c.vector(&lanes);
        }
        let sampled = c.spirv(Spirv::SampledImage, pair, &args[..2]);
        let op = (Spirv::ImageSampleExplicitLod, texel.with_lanes(4));
        let result = access(c, op, &[sampled, args[2]], mask | sign, &more);
        if image.is_depth { c.extract(result, 0) } else { result }
    })
}

fn read(d: &mut Declaration<'_>, suffix: &str) -> Found {
    let image = Image::param(d, 0)?;
    if d.params.len() > 2 && !image.is_multisampled {
        return sample(d, image, suffix);
    }
    let (texel, mut mask) = image.texel(d, suffix)?;
    mask.set(ImageOperands::SAMPLE, image.is_multisampled);
    let operands = [image.slot(), image.coordinate(Type::I32), Slot::I32];
    Plan::new(Is(texel), &operands[..2 + usize::from(image.is_multisampled)], move |c, args| {
        access(c, (Spirv::ImageRead, texel), &args[..2], mask, &args[2..])
    })
}

fn write(d: &mut Declaration<'_>, suffix: &str) -> Found {
    let image = Image::param(d, 0)?;
    let (texel, mut mask) = image.texel(d, suffix)?;
    ensure(!image.is_multisampled)?;
    let mut operands = vec![image.slot(), image.coordinate(Type::I32), Is(texel)];
    if d.params.len() == 4 && image.has_levels() {
        mask |= ImageOperands::LOD;
        operands.insert(2, Slot::I32);
    }
    Plan::new(Slot::VOID, &operands, move |c, args| {
        let (level, texel) = args[2..].split_at(args.len() - 3);
        access(c, (Spirv::ImageWrite, Type::VOID), &[args[0], args[1], texel[0]], mask, level)
    })
}

fn query(d: &mut Declaration<'_>, name: &str) -> Found {
    let side = |d: &mut Declaration<'_>, axis: fn(Image) -> Option<u32>| {
        let image = Image::param(d, 0)?;
        let axis = axis(image).ok_or(Miss::Types)?;
        Plan::new(Slot::Int(Type::I32), &[image.slot()], move |c, args| {
            let size = image.size(c, args[0]);
            c.extract(size, axis)
        })
    };
    let (op, first) = match name {
        "width" => return side(d, |_| Some(0)),
        "height" => return side(d, |image| (image.axes() > 1).then_some(1)),
        "depth" => return side(d, |image| (image.axes() > 2).then_some(2)),
        "array_size" => return side(d, |image| image.is_array.then_some(image.axes())),
        "dim" => {
            let image = Image::param(d, 0)?;
            let ty = Type::I32.with_lanes(image.axes().next_power_of_two());
            return Plan::new(Is(ty), &[image.slot()], move |c, args| {
                let size = image.size(c, args[0]);
                let lane = |n| if n < image.axes() { c.extract(size, n) } else { c.word(0) };
                let lanes: SmallVec<[Value; 4]> = (0..ty.lanes()).map(lane).collect();
                c.vector(&lanes)
            });
        }
        "channel_data_type" => (Spirv::ImageQueryFormat, FIRST_CHANNEL_TYPE),
        "channel_order" => (Spirv::ImageQueryOrder, FIRST_CHANNEL_ORDER),
        "num_mip_levels" => (Spirv::ImageQueryLevels, 0),
        "num_samples" => (Spirv::ImageQuerySamples, 0),
        _ => return Err(Miss::Foreign),
    };
    let image = Image::param(d, 0)?;
    ensure(op != Spirv::ImageQueryLevels || image.has_levels())?;
    ensure(op != Spirv::ImageQuerySamples || image.is_multisampled)?;
    Plan::new(Slot::I32, &[image.slot()], move |c, args| {
        let answer = c.spirv(op, Type::I32, args);
        if first == 0 { answer } else { c.binary_imm(BinaryOp::Add, answer, first) }
    })
}

pub(super) fn library(d: &mut Declaration<'_>, name: &str) -> Found {
    match name.split_once("_image") {
        Some(("read", suffix @ ("f" | "h" | "i" | "ui"))) => read(d, suffix),
        Some(("write", suffix @ ("f" | "h" | "i" | "ui"))) => write(d, suffix),
        Some(("get", name)) => query(d, name.strip_prefix('_').ok_or(Miss::Foreign)?),
        _ => Err(Miss::Foreign),
    }
}

/// The sampler that OpenCL C's `CLK_*` flags describe.
pub(super) fn constant_sampler(b: &mut Builder<'_>, ty: Type, flags: u64) -> Value {
    let (addressing, is_normalized, is_linear) = (flags >> 1 & 7, flags & 1, flags >> 5 & 1);
    let operands = [addressing, is_normalized, is_linear].map(|word| b.word(word as u32));
    b.emit(Op::Spirv(Spirv::ConstantSampler), ty, &operands)
}

pub(super) fn runtime(d: &mut Declaration<'_>, name: &str) -> Found {
    if name != "__translate_sampler_initializer" {
        return Err(Miss::Foreign);
    }
    Plan::general(d.handle(Spirv::TypeSampler), &[Literal], |c, args| {
        let (ty, flags) = (c.ty, c.body.as_const(args[0]).unwrap_or(0));
        Ok(smallvec![constant_sampler(c, ty, flags)])
    })
}
