//! From coordinates to pixels, by the formulas of OpenCL's "Image Addressing and Filtering".
//!
//! Where OpenCL leaves a coordinate outside the image undefined, a read takes the nearest edge and
//! a write does nothing.

use std::array::from_fn;

use spirant_ir::BinaryOp::{MaxNum, MinNum, SMax, SMin};
use spirant_ir::UnaryOp::{Floor, RoundEven};
use spirant_ir::{CastOp, Type};
use spirv::SamplerAddressingMode::{self as Addressing, Clamp, Repeat, RepeatMirrored};

use super::LINEAR;
use super::texels::{Image, Texel};
use crate::numbers::expr::Expr;

/// `CLK_` flags.
#[derive(Clone, Copy)]
struct Sampler<'a>(Expr<'a>);

impl<'a> Sampler<'a> {
    fn has(self, mode: Addressing) -> Expr<'a> {
        ((self.0 >> 1) & 7).eq(mode as u32)
    }

    /// A float coordinate in pixels.
    fn scale(self, s: Expr<'a>, side: Expr<'a>) -> Expr<'a> {
        let mirrored = (s - (s * 0.5).unary(RoundEven) * 2.0).abs();
        let s = s.unless(self.has(Repeat), s - s.unary(Floor));
        let s = s.unless(self.has(RepeatMirrored), mirrored);
        near(s.unless((self.0 & 1).ne(0), s * side.cast(CastOp::SiToFp, Type::F32)))
    }

    /// The pixel at whole coordinates, or zeros for the border.
    fn fetch(self, image: Image<'a>, place: &[Expr<'a>], to: Type) -> Texel<'a> {
        let mut is_outside = self.0.words(Type::BOOL, &[]);
        let mut inside = Vec::new();
        for (&i, side) in place.iter().zip(image.sides) {
            let wrapped = i.is_negative().select(i + side, i.unless(i.ge(side), i - side));
            let i = i.unless(self.has(Repeat), wrapped);
            is_outside = is_outside | i.ge(side);
            inside.push(within(i, side));
        }
        let is_border = is_outside & self.has(Clamp);
        image.load(number(image, &inside), to).map(|channel| channel.unless(is_border, 0))
    }

    /// The weighted sum of the pixels round a point. One loop serves them all, to keep code small.
    fn filter(self, image: Image<'a>, point: &[Expr<'a>], layer: Option<Expr<'a>>) -> Texel<'a> {
        let before = |u: Expr<'a>| (whole(u - 0.5), u - 0.5 - (u - 0.5).unary(Floor));
        let (zero, axes) = (point[0].lit(0.0), point.iter().copied().map(before));
        let axes: Vec<_> = axes.collect();
        let start = [self.0.lit(0), zero, zero, zero, zero];
        let [_, sum @ ..] = Expr::repeat(start, |[corner, sum @ ..]| {
            let (mut place, mut weight) = (Vec::new(), zero.lit(1.0));
            for (axis, &(first, share)) in (0u32..).zip(&axes) {
                let step = (corner >> axis) & 1;
                place.push(first + step);
                weight = weight * step.ne(0).select(share, share.lit(1.0) - share);
            }
            place.extend(layer);
            let texel = self.fetch(image, &place, Type::F32);
            let [r, g, b, a] = from_fn(|n| sum[n] + weight * texel[n]);
            ([corner + 1, r, g, b, a], corner.lt((1u32 << point.len()) - 1))
        });
        sum
    }
}

/// Brings any float, even NaN, within the range of an `i32` and leaves room to step.
fn near(u: Expr<'_>) -> Expr<'_> {
    u.binary(MaxNum, -2.0).binary(MinNum, f64::from(1 << 30))
}

fn whole(u: Expr<'_>) -> Expr<'_> {
    u.unary(Floor).cast(CastOp::FpToSi, Type::I32)
}

fn within<'a>(i: Expr<'a>, side: Expr<'a>) -> Expr<'a> {
    i.binary(SMin, side - 1).binary(SMax, 0)
}

/// Which pixel of the buffer is at a place inside the image.
fn number<'a>(image: Image<'a>, place: &[Expr<'a>]) -> Expr<'a> {
    let axes = place.iter().zip(image.sides).rev();
    axes.fold(place[0].lit(0), |rows, (&i, side)| rows * side + i)
}

/// Reads at a point, in a layer if the image is an array.
pub fn read<'a>(
    image: Image<'a>,
    flags: Expr<'a>,
    (point, layer): (&[Expr<'a>], &[Expr<'a>]),
    to: Type,
    may_filter: bool,
) -> Texel<'a> {
    let (sampler, is_float) = (Sampler(flags), point[0].ty().is_float());
    let layer = layer.first().map(|&layer| {
        let layer = if is_float { whole(near(layer).unary(RoundEven)) } else { layer };
        within(layer, image.sides[point.len()])
    });
    let scale = |(&s, side)| if is_float { sampler.scale(s, side) } else { s };
    let point: Vec<_> = point.iter().zip(image.sides).map(scale).collect();
    let nearest = || {
        let place = point.iter().map(|&u| if is_float { whole(u) } else { u });
        sampler.fetch(image, &place.chain(layer).collect::<Vec<_>>(), to)
    };
    image.complete(match may_filter {
        true => (flags & LINEAR).ne(0).branch(|| sampler.filter(image, &point, layer), nearest),
        false => nearest(),
    })
}

pub fn write<'a>(image: Image<'a>, place: &[Expr<'a>], texel: Texel<'a>) {
    let each = place.iter().zip(image.sides).map(|(&i, side)| i.lt(side));
    let is_inside = each.reduce(|all, one| all & one).expect("an image has a side");
    let store = || {
        image.store(number(image, place), texel);
        []
    };
    is_inside.branch(store, || []);
}
