//! An image of OpenCL C has no format until it is launched, may be read and written alike, and has
//! samplers that Vulkan's cannot match. So it is a buffer of pixels, and all the rest is code.
//!
//! Needs the entry's wrapper, which makes each image with [`describe`]. Afterwards an image is a
//! pointer to that description, a sampler is its `CLK_` flags, and their instructions are calls.

mod sampling;
mod texels;

use rustc_hash::FxHashMap;
use smallvec::smallvec;
use spirant_ir::{
    Access, Args, BinaryOp, Body, Builder, CastOp, Error, Module, Op, Result, Rewrite, Space, Type,
    Value, try_rewrite,
};
use spirv::Op as Spirv;

use self::texels::Image;
use super::handles::retype;
use super::routines::Routines;
use super::site::{Exprs, Site, compute, lanes};
use crate::common::{Shape, declaration, is_opencl, is_sampler};
use crate::numbers::expr::Expr;
use crate::opencl::{FIRST_CHANNEL_ORDER, FIRST_CHANNEL_TYPE};
use crate::{Context, Pass};

/// See the module.
pub const SUPPLY_IMAGES: Pass = Pass { name: "supply-images", run };

const PIXELS: Type = Type::ptr(Space::CROSS_WORKGROUP);
/// The fields of a description, 8 bytes apart: the pixels, then [`Image`]'s words, then the format.
const FIELDS: usize = 7;
const FIRST_SIDE: usize = 1;
const FORMAT: usize = FIELDS - 1;
/// `CLK_FILTER_LINEAR`.
const LINEAR: u64 = 0x20;

/// An image or sampler of type `ty`, from what will stand for it after this pass.
pub(crate) fn handle(b: &mut Builder<'_>, ty: Type, stand_in: Value) -> Value {
    b.emit(Op::Spirv(Spirv::Bitcast), ty, &[stand_in])
}

fn field(b: &mut Builder<'_>, size_type: Type, image: Value, n: usize) -> Value {
    let offset = b.constant(size_type, 8 * n as u64);
    b.ptr_add(image, offset)
}

/// A pointer to the description of an image, whose `format` is its order above 16 bits of its type.
pub(crate) fn describe(
    b: &mut Builder<'_>,
    size_type: Type,
    pixels: Value,
    sides: &[Value],
    format: Value,
) -> Value {
    let access = Access::aligned(8);
    let image = b.emit(Op::Alloca { size: 8 * FIELDS as u64, access }, Type::PTR, &[]);
    let mut fields: Args = smallvec![b.cast(CastOp::SpaceCast, PIXELS, pixels)];
    fields.extend((0..3).map(|n| sides.get(n).copied().unwrap_or_else(|| b.word(1))));
    fields.extend(compute(b, &[format], |x| texels::codes(x[0])[..].into()));
    fields.push(format);
    for (n, value) in fields.into_iter().enumerate() {
        let at = field(b, size_type, image, n);
        b.store(at, value, access);
    }
    image
}

/// The field numbered `n` of the image that is the first operand.
fn read_field(site: &mut Site<'_, '_>, n: usize) -> Value {
    let at = field(site.b, site.module.size_type(), site.args[0], n);
    site.b.load(if n == 0 { PIXELS } else { Type::I32 }, at, Access::aligned(8))
}

/// The element of a texel as the routines have it; none if `ty` is no texel.
fn channel_type(ty: Type) -> Option<Type> {
    match (ty.element(), ty.lanes()) {
        (Type::F16 | Type::F32, 1 | 4) => Some(Type::F32),
        (Type::I32, 1 | 4) => Some(Type::I32),
        _ => None,
    }
}

fn coordinates(site: &mut Site<'_, '_>, shape: Shape) -> Option<Args> {
    let ty = site.operand_ty(1);
    (matches!(ty.element(), Type::I32 | Type::F32) && ty.lanes() as usize >= shape.sides())
        .then(|| lanes(site.b, site.args[1])[..shape.sides()].into())
}

/// The functions that read and write.
struct Accessors(Routines);

impl Accessors {
    /// Calls a routine with the first operand's description and `more`.
    fn call(
        &mut self,
        site: &mut Site<'_, '_>,
        name: String,
        more: &[Value],
        code: impl for<'a> FnOnce(Image<'a>, &[Expr<'a>]) -> Exprs<'a>,
    ) -> Args {
        let mut args: Args = (0..FORMAT).map(|n| read_field(site, n)).collect();
        args.extend_from_slice(more);
        let params: Vec<Type> = args.iter().map(|&arg| site.b.ty(arg)).collect();
        let offset_bits = site.module.size_type().bits();
        let func = self.0.get(site.module, name, &params, |x| {
            let (pixels, sides) = (x[0], [x[1], x[2], x[3]]);
            code(Image { pixels, sides, order: x[4], kind: x[5], offset_bits }, &x[FORMAT..])
        });
        site.b.call(func, &site.module[func].signature.results, &args)
    }

    /// An image has one level, so a level or a gradient changes nothing.
    fn read(&mut self, site: &mut Site<'_, '_>, shape: Shape, sampler: Value) -> Option<Rewrite> {
        let (channel, mut more) = (channel_type(site.ty)?, coordinates(site, shape)?);
        let from = site.b.ty(more[0]);
        let may_filter = [channel, from] == [Type::F32; 2]
            && site.b.body.as_const(sampler).is_none_or(|flags| flags & LINEAR != 0);
        let verb = if may_filter { "filter" } else { "read" };
        let name = format!("opencl.{verb}.{}.{from:?}.{channel:?}", shape.name());
        more.insert(0, sampler);
        let texel = self.call(site, name, &more, |image, x| {
            sampling::read(image, x[0], x[1..].split_at(shape.axes), channel, may_filter)[..].into()
        });
        let texel = site.b.vector(&texel[..site.ty.lanes() as usize]);
        Some(Rewrite::Replace(site.b.cast(CastOp::FpTrunc, site.ty, texel)))
    }

    fn write(&mut self, site: &mut Site<'_, '_>, shape: Shape) -> Option<Rewrite> {
        let (channel, place) = (channel_type(site.operand_ty(2))?, coordinates(site, shape)?);
        (site.b.ty(place[0]) == Type::I32).then_some(())?;
        let mut more = Args::new();
        for lane in 0..4 {
            let lane = site.b.extract(site.args[2], lane);
            more.push(site.b.cast(CastOp::FpExt, channel, lane));
        }
        more.extend(place);
        let name = format!("opencl.write.{}.{channel:?}", shape.name());
        self.call(site, name, &more, |image, x| {
            sampling::write(image, &x[4..], [x[0], x[1], x[2], x[3]]);
            Exprs::new()
        });
        Some(Rewrite::Remove)
    }

    /// None if the types are wrong.
    fn lower(&mut self, site: &mut Site<'_, '_>, op: Spirv, shape: Shape) -> Option<Rewrite> {
        match op {
            Spirv::ImageSampleExplicitLod => {
                let sampler = site.args.remove(1);
                self.read(site, shape, sampler)
            }
            Spirv::ImageRead => {
                let sampler = site.b.word(0);
                self.read(site, shape, sampler)
            }
            Spirv::ImageWrite => self.write(site, shape),
            _ => query(site, op, shape),
        }
    }
}

fn query(site: &mut Site<'_, '_>, op: Spirv, shape: Shape) -> Option<Rewrite> {
    let mut half_of_format = |shift, first| {
        let format = read_field(site, FORMAT);
        let half = site.b.binary_imm(BinaryOp::LShr, format, shift);
        let half = site.b.binary_imm(BinaryOp::And, half, 0xffff);
        site.b.binary_imm(BinaryOp::Sub, half, first)
    };
    let answer = match op {
        Spirv::ImageQueryOrder => half_of_format(16, FIRST_CHANNEL_ORDER),
        Spirv::ImageQueryFormat => half_of_format(0, FIRST_CHANNEL_TYPE),
        Spirv::ImageQueryLevels => site.b.word(1),
        _ => {
            let sides: Args =
                (0..shape.sides()).map(|n| read_field(site, FIRST_SIDE + n)).collect();
            site.b.vector(&sides)
        }
    };
    (site.ty.is_int() && site.ty.lanes() == site.b.ty(answer).lanes())
        .then(|| Rewrite::Replace(site.b.resize(site.ty, answer)))
}

/// What an instruction has to do with images, which its types stop saying.
#[derive(Clone, Copy)]
enum Role {
    /// It makes an image or a sampler.
    Maker,
    /// Its first operand is such an image.
    User(Shape),
    Unsupported,
}

/// Finds the roles, and has each sampling take its image and sampler apart.
fn survey(module: &Module, body: &mut Body, handles: &[(Type, Type)]) -> FxHashMap<Value, Role> {
    use Spirv::*;
    let is_handle = |ty| handles.iter().any(|&(handle, _)| handle == ty);
    let mut roles = FxHashMap::default();
    for value in body.values.keys() {
        let Op::Spirv(op) = body[value].op else { continue };
        let first = body[value].args.first().map(|&first| &body[first]);
        let mut shape = first.and_then(|first| Shape::of(module, first.ty));
        if op == ImageSampleExplicitLod {
            shape = None;
            if let Some(pair) = first.filter(|first| first.op == Op::Spirv(SampledImage))
                && let &[image, sampler] = &pair.args[..]
                && is_sampler(module, body.ty(sampler))
            {
                shape = Shape::of(module, body.ty(image));
                body[value].args[0] = image;
                body[value].args.insert(1, sampler);
            }
        }
        let inst = &body[value];
        let role = match op {
            Bitcast | ConstantNull | ConstantSampler | SampledImage if is_handle(inst.ty) => {
                Role::Maker
            }
            ImageSampleExplicitLod
            | ImageRead
            | ImageWrite
            | ImageQueryFormat
            | ImageQueryOrder
            | ImageQuerySize
            | ImageQuerySizeLod
            | ImageQueryLevels => shape.map_or(Role::Unsupported, Role::User),
            _ if is_handle(inst.ty) || inst.args.iter().any(|&arg| is_handle(body.ty(arg))) => {
                Role::Unsupported
            }
            _ => continue,
        };
        roles.insert(value, role);
    }
    roles
}

/// None if the operands are wrong.
fn make(site: &mut Site<'_, '_>, op: Spirv) -> Option<Rewrite> {
    let made = match op {
        Spirv::ConstantNull => site.b.constant(site.ty, 0),
        Spirv::ConstantSampler => {
            let [addressing, is_normalized, is_linear] = [0, 1, 2].map(|n| site.literal(n));
            let flags = (addressing? & 7) << 1 | is_normalized? & 1 | ((is_linear? & 1) * LINEAR);
            site.b.word(flags as u32)
        }
        _ => *site.args.first()?,
    };
    (site.b.ty(made) == site.ty).then_some(Rewrite::Replace(made))
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    if !is_opencl(module) {
        return Ok(());
    }
    let stand_in = |ty| match declaration(module, ty)? {
        Spirv::TypeImage | Spirv::TypeSampledImage => Some((ty, Type::PTR)),
        Spirv::TypeSampler => Some((ty, Type::I32)),
        _ => None,
    };
    let types = module.compounds.keys().map(|&name| Type::opaque(name));
    let handles: Vec<_> = types.filter_map(stand_in).collect();
    if handles.is_empty() {
        return Ok(());
    }
    let mut roles = FxHashMap::default();
    module.edit_bodies::<Error>(|module, func, body| {
        roles.insert(func, survey(module, body, &handles));
        Ok(())
    })?;
    retype(module, &handles);
    let mut accessors = Accessors(Routines::new(&context.routines));
    let target = context.settings.target.name;
    module.edit_bodies(|module, func, body| {
        let Some(roles) = roles.get(&func).filter(|roles| !roles.is_empty()) else { return Ok(()) };
        try_rewrite(body, |b, value| {
            let (Some(&role), Op::Spirv(op)) = (roles.get(&value), b.body[value].op) else {
                return Ok(Rewrite::Keep);
            };
            let site = &mut Site::new(module, b, value);
            let done = match role {
                Role::Maker => make(site, op),
                Role::User(shape) => accessors.lower(site, op, shape),
                Role::Unsupported => {
                    let message = format!("{target} has no Op{op:?} for this image of OpenCL C");
                    let error = Error::unsupported(message).help("compile with --target opencl64");
                    return Err(error.at(site.module, site.b.loc));
                }
            };
            done.ok_or_else(|| site.misuse(&format!("Op{op:?}")).at(site.module, site.b.loc))
        })
    })
}
