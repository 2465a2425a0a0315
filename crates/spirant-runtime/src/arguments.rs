//! Checks a launch's arguments against the kernel's parameters, and lays them out.

use std::sync::Arc;

use spirant_reflect::{Kernel, Param, ParamKind, THREADS_OFFSET};

use crate::buffer::Contents;
use crate::bytes::{self, Raw};
use crate::data::Data;
use crate::split::{knows_launch, put_words};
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
}

/// An argument whose type is forgotten.
pub struct Argument<'a>(Given<'a>);

enum Given<'a> {
    Value(&'a Raw),
    /// With the elements' description, if a typed launch may write them.
    Buffer(&'a Device, &'a Arc<Contents>, Option<&'static Data>),
    Workgroup(u32),
}

impl<'a> Argument<'a> {
    /// A value.
    pub fn value<T: Copy>(value: &'a T) -> Self {
        Self(Given::Value(bytes::of(std::slice::from_ref(value))))
    }

    /// A buffer that is only read.
    pub fn read<T>(buffer: &'a Buffer<T>) -> Self {
        Self(Given::Buffer(buffer.device(), &buffer.contents, None))
    }

    /// A buffer that may be written.
    pub fn written<T>(buffer: &'a mut Buffer<T>, data: &'static Data) -> Self {
        Self(Given::Buffer(buffer.device(), &buffer.contents, Some(data)))
    }
}

impl<'a> From<Arg<'a>> for Argument<'a> {
    fn from(arg: Arg<'a>) -> Self {
        match arg {
            Arg::Value(value) => Self(Given::Value(bytes::of(value))),
            Arg::Buffer(buffer) => Self::read(buffer),
            Arg::Workgroup(bytes) => Self(Given::Workgroup(bytes)),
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
    /// The index and the bytes of each parameter of a direct kernel that is workgroup memory.
    pub workgroup_memory: Vec<(u32, u32)>,
}

fn wrong(param: &Param, why: impl std::fmt::Display) -> Error {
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
        workgroup_memory: Vec::new(),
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
    for (index, (param, Argument(arg))) in params.iter().zip(args).enumerate() {
        match (param.kind, arg) {
            (ParamKind::Value, Given::Value(value)) => bound.value(param, value)?,
            (ParamKind::Handle, _) => {
                return Err(wrong(param, "is of a type that cannot be passed"));
            }
            (ParamKind::Workgroup, &Given::Workgroup(bytes)) => match param.binding {
                Some(index) => bound.workgroup_memory.push((index, bytes)),
                None if bytes <= param.size => {}
                None => {
                    let why = format!("was compiled for {} bytes, not {bytes}", param.size);
                    return Err(wrong(param, why));
                }
            },
            (ParamKind::Workgroup, _) => return Err(wrong(param, "takes workgroup memory")),
            (_, Given::Workgroup(_)) => return Err(wrong(param, "is not workgroup memory")),
            (ParamKind::Value, _) => return Err(wrong(param, "takes a value, not a buffer")),
            (_, Given::Value(_)) => return Err(wrong(param, "takes a buffer, not a value")),
            (_, &Given::Buffer(home, contents, data)) => {
                if !home.is(device) {
                    return Err(wrong(param, "was given a buffer of another device"));
                }
                let clashes = |(other, Argument(arg)): &(&Param, &Argument)| {
                    (param.writable || other.writable)
                        && matches!(arg, Given::Buffer(_, it, _) if Arc::ptr_eq(it, contents))
                };
                if let Some((other, _)) = params.iter().zip(&args[..index]).find(clashes) {
                    let why = format!("shares a buffer with `{}`, and it is written", other.name);
                    return Err(wrong(param, why));
                }
                let count = elements(param, contents.bytes)?;
                if let Some(offset) = param.push_offset {
                    put_words(&mut bound.push_constants, offset, &[count]);
                }
                let is_written = data.map(|data| contents.data.get_or_init(|| data)).is_some();
                let resource = Resource::Buffer { contents: contents.clone(), is_written };
                bound.resources.extend(param.binding.map(|binding| (binding, resource)));
            }
        }
    }
    Ok(bound)
}

impl Bound {
    fn value(&mut self, param: &Param, value: &Raw) -> Result<()> {
        if value.len() != param.size as usize {
            return Err(wrong(param, format!("takes {} bytes, not {}", param.size, value.len())));
        }
        if let Some(binding) = param.binding {
            let mut copy = crate::zeros(crate::padded(value.len() as u64))?;
            bytes::freeze(&mut copy, value);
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
        ParamKind::Pointer => Ok(length / param.size.max(1)),
        ParamKind::Single if bytes == size => Ok(1),
        ParamKind::Single => Err(misfit(&format!("exactly {size} bytes"))),
        _ if !bytes.is_multiple_of(size) => Err(misfit(&format!("a multiple of {size} bytes"))),
        // There is an element of no size for every invocation.
        ParamKind::Element if size == 0 => Ok(u32::MAX),
        _ => Ok(length / param.size.max(1)),
    }
}
