//! What an instruction demands of its image. Assembly cannot know which image it will get, so its
//! operands are checked here.

use spirant_ir::{Body, Error, Op as Ir, Result, Type, Value};
use spirv::{Dim, ImageOperands as Mask, Op};

use crate::images::{Image, samples};

fn demand(holds: bool, op: Op, what: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(format!("Op{op:?} needs {what}"))) }
}

impl Image {
    /// The coordinates within one layer.
    fn dimensions(self) -> u32 {
        match self.dim {
            Some(Dim::Dim1D | Dim::DimBuffer) => 1,
            Some(Dim::Dim3D | Dim::DimCube) => 3,
            _ => 2,
        }
    }

    fn has_levels(self) -> bool {
        !self.is_storage && !self.is_multisampled && self.dim != Some(Dim::DimBuffer)
    }

    /// The coordinates that name a texel. A cube's third is its face and its layer.
    pub fn texel_coordinates(self) -> u32 {
        self.dimensions() + u32::from(self.is_arrayed && self.dim != Some(Dim::DimCube))
    }

    /// Whether its texels are numbers like these.
    pub fn holds(self, ty: Type) -> bool {
        ty.element() == if self.texel.bits() == 0 { Type::I32 } else { self.texel }
    }
}

fn check_query(op: Op, image: Image, result: Type) -> Result<()> {
    let sides = image.dimensions() - u32::from(image.dim == Some(Dim::DimCube));
    let lanes = sides + u32::from(image.is_arrayed);
    match op {
        Op::ImageQuerySamples => return demand(image.is_multisampled, op, "a multisampled image"),
        Op::ImageQuerySize => demand(!image.has_levels(), op, "an image with no mip levels")?,
        _ => demand(image.has_levels(), op, "an image with mip levels")?,
    }
    let is_size = matches!(op, Op::ImageQuerySize | Op::ImageQuerySizeLod);
    demand(!is_size || result.lanes() == lanes, op, &format!("a result of {lanes} components here"))
}

/// `operands` are the mask of image operands and those that follow it.
fn check_further(body: &Body, op: Op, image: Image, operands: &[Value]) -> Result<()> {
    let bits = operands.first().and_then(|&mask| body.as_const(mask)).unwrap_or(0);
    let (mask, name) = (Mask::from_bits_retain(bits as u32), format!("{op:?}"));
    let levels = mask & (Mask::BIAS | Mask::LOD | Mask::GRAD);
    let (allowed, what): (&[Mask], _) = match () {
        () if name.ends_with("ExplicitLod") => (&[Mask::LOD, Mask::GRAD], "either `Lod` or `Grad`"),
        () if name.ends_with("ImplicitLod") => (&[Mask::NONE, Mask::BIAS], "no `Lod` or `Grad`"),
        () if name.ends_with("Fetch") && image.has_levels() => {
            (&[Mask::NONE, Mask::LOD], "no `Bias` or `Grad`")
        }
        () => (&[Mask::NONE], "no level of detail here"),
    };
    demand(allowed.contains(&levels), op, what)?;
    let has_sample = mask.contains(Mask::SAMPLE);
    demand(
        has_sample == image.is_multisampled,
        op,
        "`Sample` for a multisampled image, and no other",
    )?;

    let offsets = mask & (Mask::CONST_OFFSET | Mask::OFFSET | Mask::CONST_OFFSETS);
    let may_move = image.dim != Some(Dim::DimCube) && offsets.bits().count_ones() == 1;
    demand(offsets.is_empty() || may_move, op, "at most one offset, and none for a cube")?;
    let is_gather = name.ends_with("Gather");
    demand(is_gather || (offsets - Mask::CONST_OFFSET).is_empty(), op, "`ConstOffset` in Vulkan")?;
    let scalars = usize::from(levels.intersects(Mask::BIAS | Mask::LOD));
    let gradients = 2 * usize::from(levels == Mask::GRAD);
    let count = gradients + usize::from(offsets.intersects(Mask::CONST_OFFSET | Mask::OFFSET));
    let mut vectors = operands.iter().skip(1 + scalars).take(count);
    let lanes = image.dimensions();
    let fits = vectors.all(|&vector| body.ty(vector).lanes() == lanes);
    demand(fits, op, &format!("gradients and offsets of {lanes} components here"))?;
    let is_constant = |&offset: &Value| {
        let lanes = if body[offset].op == Ir::Vector { &body[offset].args[..] } else { &[offset] };
        lanes.iter().all(|&lane| body.as_const(lane).is_some())
    };
    let fixed = operands.get(1 + scalars + gradients).filter(|_| offsets == Mask::CONST_OFFSET);
    demand(fixed.is_none_or(is_constant), op, "a constant for `ConstOffset`")
}

/// `args` are the operands after the image and its sampler.
pub fn check(body: &Body, op: Op, image: Image, result: Type, args: &[Value]) -> Result<()> {
    let name = format!("{op:?}");
    if name.starts_with("ImageQuery") {
        check_query(op, image, result)?;
    }
    let is_stored = name.ends_with("Read") || op == Op::ImageWrite;
    let is_fetched = name.ends_with("Fetch");
    let Some(&coordinate) = args.first().filter(|_| samples(op) || is_stored || is_fetched) else {
        return Ok(());
    };
    let (is_projected, is_cube) = (name.contains("Proj"), image.dim == Some(Dim::DimCube));
    let lanes = match op {
        Op::ImageQueryLod => image.dimensions(),
        _ if samples(op) => image.dimensions() + u32::from(image.is_arrayed || is_projected),
        _ => image.texel_coordinates(),
    };
    let what = format!("a coordinate of {lanes} components here");
    demand(body.ty(coordinate).lanes() >= lanes, op, &what)?;
    if op == Op::ImageQueryLod {
        return Ok(());
    }
    demand(
        image.is_storage == is_stored,
        op,
        if is_stored { "a storage image" } else { "a sampled image" },
    )?;
    demand(!samples(op) || image.has_levels(), op, "an image with mip levels")?;
    demand(!(is_cube && is_fetched), op, "an image that is no cube")?;
    demand(
        !is_projected || !(is_cube || image.is_arrayed),
        op,
        "an image that is no cube or array",
    )?;
    let is_gather = name.ends_with("Gather");
    demand(!is_gather || is_cube || image.dimensions() == 2, op, "a 2D image or a cube")?;
    let texel = args.get(1).filter(|_| op == Op::ImageWrite).map_or(result, |&it| body.ty(it));
    demand(texel.bits() == 0 || image.holds(texel), op, "a texel of the image's own type")?;
    let has_more = is_gather || name.contains("Dref") || op == Op::ImageWrite;
    check_further(body, op, image, args.get(1 + usize::from(has_more)..).unwrap_or_default())
}
