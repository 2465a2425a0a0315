//! Checks a launch's arguments against the kernel's parameters, and lays them out.

use std::sync::Arc;

use spirant_reflect::{Kernel, Param, ParamKind, THREADS_OFFSET, image};

use crate::buffer::Contents;
use crate::bytes::{self, Raw};
use crate::data::Data;
use crate::split::{knows_launch, put_words, volume};
use crate::{Buffer, Device, Error, Grid, Result};

/// One argument of a [`Pipeline`](crate::Pipeline)'s launch.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Arg<'a> {
    /// The bytes of a value.
    Value(&'a [u8]),
    /// A buffer, for a slice, an element or a pointer.
    Buffer(&'a Buffer),
    /// This many bytes of workgroup memory, for a `local` pointer.
    Workgroup(u32),
    /// An OpenCL image. It gets the buffer's pixels for the launch, and gives back what is written.
    Image {
        /// Its rows, with nothing between them.
        pixels: &'a Buffer,
        /// Its width, height and depth. The layers of an array follow its last side; the rest are 1.
        size: [u32; 3],
        /// A `cl_channel_order`, such as `CL_RGBA`.
        channel_order: u32,
        /// A `cl_channel_type`, such as `CL_FLOAT`.
        channel_type: u32,
    },
    /// An OpenCL sampler, as OpenCL C's `CLK_` flags.
    Sampler(u32),
}

/// How a buffer holds an image.
#[derive(Clone, Copy)]
pub struct Pixels {
    pub size: [u32; 3],
    pub channel_order: u32,
    pub channel_type: u32,
}

/// What a direct kernel takes for a parameter that is neither a value nor a buffer.
#[derive(Clone, Copy)]
pub enum Special {
    Workgroup(u32),
    Image(Pixels),
    Sampler(u32),
}

/// An argument whose type is forgotten.
pub struct Argument<'a>(Given<'a>, Option<Special>);

enum Given<'a> {
    Value(&'a Raw),
    /// With the elements' description, if a typed launch may write them.
    Buffer(&'a Device, &'a Arc<Contents>, Option<&'static Data>),
    Nothing,
}

impl<'a> Argument<'a> {
    /// A value.
    pub fn value<T: Copy>(value: &'a T) -> Self {
        Self(Given::Value(bytes::of(std::slice::from_ref(value))), None)
    }

    /// A buffer that is only read.
    pub fn read<T>(buffer: &'a Buffer<T>) -> Self {
        Self(Given::Buffer(buffer.device(), &buffer.contents, None), None)
    }

    /// A buffer that may be written.
    pub fn written<T>(buffer: &'a mut Buffer<T>, data: &'static Data) -> Self {
        Self(Given::Buffer(buffer.device(), &buffer.contents, Some(data)), None)
    }
}

impl<'a> From<Arg<'a>> for Argument<'a> {
    fn from(arg: Arg<'a>) -> Self {
        match arg {
            Arg::Value(value) => Self(Given::Value(bytes::of(value)), None),
            Arg::Buffer(buffer) => Self::read(buffer),
            Arg::Workgroup(bytes) => Self(Given::Nothing, Some(Special::Workgroup(bytes))),
            Arg::Sampler(flags) => Self(Given::Nothing, Some(Special::Sampler(flags))),
            Arg::Image { pixels, size, channel_order, channel_type } => {
                let format = Pixels { size, channel_order, channel_type };
                Self(Self::read(pixels).0, Some(Special::Image(format)))
            }
        }
    }
}

/// What the driver must know to compile a kernel.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Specialization {
    pub workgroup_size: [u32; 3],
    /// Ids and values.
    pub constants: Vec<(u32, u32)>,
}

/// What is at one binding.
pub enum Resource {
    Buffer {
        contents: Arc<Contents>,
        is_written: bool,
    },
    /// A value that is too large for the push constants, padded.
    Value(Vec<u8>),
}

impl Resource {
    pub fn is(&self, buffer: &Arc<Contents>) -> bool {
        matches!(self, Self::Buffer { contents, .. } if Arc::ptr_eq(contents, buffer))
    }
}

/// Arguments in the form that the kernel takes them.
pub struct Bound {
    pub threads: [u32; 3],
    /// How many of them the launch names.
    pub dimensions: u32,
    /// Whether the launch chose its workgroup size.
    pub has_workgroup_size: bool,
    pub specialization: Specialization,
    /// Padded.
    pub push_constants: Vec<u8>,
    /// Each with its binding, in the order of the parameters.
    pub resources: Vec<(u32, Resource)>,
    /// Each with the index of its parameter.
    pub specials: Vec<(usize, Special)>,
}

pub fn wrong(param: &Param, why: impl std::fmt::Display) -> Error {
    let Param { name, type_name, .. } = param;
    let colon = if type_name.is_empty() { "" } else { ": " };
    Error::Argument(format!("parameter `{name}{colon}{type_name}` {why}"))
}

pub fn bind(device: &Device, kernel: &Kernel, grid: Grid, args: &[Argument]) -> Result<Bound> {
    let params = &kernel.params;
    if args.len() != params.len() {
        let (name, wanted, given) = (&kernel.name, params.len(), args.len());
        return Err(Error::Argument(format!("`{name}` takes {wanted} arguments, not {given}")));
    }
    let (threads, workgroup_size) = grid.sizes(kernel)?;
    let mut bound = Bound {
        threads,
        dimensions: grid.dimensions(workgroup_size),
        has_workgroup_size: grid.has_workgroup_size(),
        specials: Vec::new(),
        specialization: Specialization { workgroup_size, constants: Vec::new() },
        push_constants: vec![0; kernel.push_constant_bytes.next_multiple_of(4) as usize],
        resources: Vec::with_capacity(params.len()),
    };
    if knows_launch(kernel) {
        put_words(&mut bound.push_constants, THREADS_OFFSET, &threads);
    }
    if let Some(offset) = kernel.dimensions_offset {
        put_words(&mut bound.push_constants, offset, &[bound.dimensions]);
    }
    let mut is_whole = (0..3).all(|axis| threads[axis].is_multiple_of(workgroup_size[axis]));
    for (index, (param, Argument(arg, special))) in params.iter().zip(args).enumerate() {
        bound.special(param, index, *special)?;
        match (param.kind, arg) {
            (_, Given::Nothing) => {
                if let (Some(Special::Sampler(flags)), false) = (special, kernel.direct) {
                    bound.value(param, bytes::of(&flags.to_le_bytes()))?;
                }
            }
            (ParamKind::Value | ParamKind::Uniform, Given::Value(value)) => {
                bound.value(param, value)?
            }
            (ParamKind::Value | ParamKind::Uniform, _) => {
                return Err(wrong(param, "takes a value, not a buffer"));
            }
            (_, Given::Value(_)) => return Err(wrong(param, "takes a buffer, not a value")),
            (_, &Given::Buffer(home, contents, data)) => {
                if !home.is(device) {
                    return Err(wrong(param, "was given a buffer of another device"));
                }
                let clashes = |(other, Argument(arg, _)): &(&Param, &Argument)| {
                    (param.writable || other.writable)
                        && matches!(arg, Given::Buffer(_, it, _) if Arc::ptr_eq(it, contents))
                };
                if let Some((other, _)) = params.iter().zip(&args[..index]).find(clashes) {
                    let why = format!("shares a buffer with `{}`, and it is written", other.name);
                    return Err(wrong(param, why));
                }
                let count = elements(param, contents.bytes)?;
                is_whole &= param.kind != ParamKind::Element || volume(threads) <= count.into();
                match (param.push_offset, special) {
                    (_, &Some(Special::Image(pixels))) if !kernel.direct => {
                        bound.image(param, pixels, contents.bytes)?;
                    }
                    (Some(offset), _) => put_words(&mut bound.push_constants, offset, &[count]),
                    (None, _) => {}
                }
                let is_written = data.map(|data| contents.data.get_or_init(|| data)).is_some();
                let resource = Resource::Buffer { contents: contents.clone(), is_written };
                bound.resources.extend(param.binding.map(|binding| (binding, resource)));
            }
        }
    }
    bound.specialization.constants.extend(kernel.whole_launch_id.map(|id| (id, is_whole.into())));
    Ok(bound)
}

impl Bound {
    fn special(&mut self, param: &Param, index: usize, given: Option<Special>) -> Result<()> {
        let why = match (param.kind, given) {
            (ParamKind::Workgroup, Some(Special::Workgroup(bytes))) if param.binding.is_none() => {
                if bytes <= param.size {
                    return Ok(());
                }
                &format!("was compiled for {} bytes, not {bytes}", param.size)
            }
            (ParamKind::Sampler, Some(Special::Sampler(flags)))
                if flags >> 1 & 7 > 4 || flags >> 4 > 2 =>
            {
                &format!("cannot have the flags {flags:#x}")
            }
            (ParamKind::Workgroup, Some(it @ Special::Workgroup(_)))
            | (ParamKind::Image, Some(it @ Special::Image(_)))
            | (ParamKind::Sampler, Some(it @ Special::Sampler(_))) => {
                self.specials.push((index, it));
                return Ok(());
            }
            (ParamKind::Workgroup, _) => "takes workgroup memory",
            (ParamKind::Image, _) => "takes an image",
            (ParamKind::Sampler, _) => "takes a sampler",
            (ParamKind::Handle, _) => "is of a type that cannot be passed",
            (ParamKind::Value | ParamKind::Uniform, Some(_)) => "takes a value",
            (_, Some(_)) => "takes a buffer",
            (_, None) => return Ok(()),
        };
        Err(wrong(param, why))
    }

    /// An image that the kernel's own code reads from its buffer, which has `bytes`.
    fn image(&mut self, param: &Param, pixels: Pixels, bytes: u64) -> Result<()> {
        let Pixels { size: size @ [x, y, z], channel_order, channel_type } = pixels;
        let (sides, rest) = size.split_at((param.size as usize / 4).min(3));
        if size.contains(&0) || rest.iter().any(|&side| side != 1) {
            return Err(wrong(param, format!("cannot have the size {x},{y},{z}")));
        }
        let pixel = image::pixel_bytes(channel_order, channel_type).ok_or_else(|| {
            let format = format!("order {channel_order:#x} and type {channel_type:#x}");
            wrong(param, format!("cannot have the channel {format} on this device"))
        })?;
        let wanted = volume(size).saturating_mul(pixel.into());
        if wanted != bytes {
            let why = format!("has {wanted} bytes of pixels, but its buffer has {bytes}");
            return Err(wrong(param, why));
        }
        let format = [channel_order << 16 | channel_type];
        let (pushed, constants) = match (param.push_offset, param.constant_id) {
            (Some(_), Some(_)) => (sides.to_vec(), format.to_vec()),
            (Some(_), None) => ([sides, &format].concat(), Vec::new()),
            (None, _) => (Vec::new(), [&format, sides].concat()),
        };
        if let Some(offset) = param.push_offset {
            put_words(&mut self.push_constants, offset, &pushed);
        }
        let ids = param.constant_id.into_iter().flat_map(|first| first..=u32::MAX);
        self.specialization.constants.extend(ids.zip(constants));
        Ok(())
    }

    fn value(&mut self, param: &Param, value: &Raw) -> Result<()> {
        let size = param.size as usize;
        let fills_block =
            param.kind == ParamKind::Uniform && value.len().next_multiple_of(16) >= size;
        if value.len() != size && !fills_block {
            return Err(wrong(param, format!("takes {} bytes, not {}", param.size, value.len())));
        }
        if let Some(binding) = param.binding {
            let mut copy = crate::zeros(crate::padded(size as u64))?;
            bytes::freeze(&mut copy, &value[..size.min(value.len())]);
            self.resources.push((binding, Resource::Value(copy)));
        } else if let Some(first) = param.constant_id {
            for (piece, id) in value.chunks(4).zip(first..=u32::MAX) {
                let mut word = [0; 4];
                bytes::freeze(&mut word, piece);
                self.specialization.constants.push((id, u32::from_le_bytes(word)));
            }
        } else if let Some(offset) = param.push_offset {
            bytes::freeze(&mut self.push_constants[offset as usize..], value);
        }
        Ok(())
    }
}

/// How many elements the kernel sees in a buffer of this many bytes.
fn elements(param: &Param, bytes: u64) -> Result<u32> {
    let size = u64::from(param.size);
    let misfit = |wants: &str| wrong(param, format!("takes {wants}, but its buffer has {bytes}"));
    // Offsets in a buffer have 32 bits.
    let length = u32::try_from(bytes).map_err(|_| misfit("less than 4 GiB of bytes"))?;
    match param.kind {
        ParamKind::Pointer | ParamKind::Image => Ok(length / param.size.max(1)),
        ParamKind::Single if bytes == size => Ok(1),
        ParamKind::Single => Err(misfit(&format!("exactly {size} bytes"))),
        _ if !bytes.is_multiple_of(size) => Err(misfit(&format!("a multiple of {size} bytes"))),
        // There is an element of no size for every invocation.
        ParamKind::Element if size == 0 => Ok(u32::MAX),
        _ => Ok(length / param.size.max(1)),
    }
}
