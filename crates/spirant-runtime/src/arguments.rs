//! Checks a launch's arguments against the kernel's parameters, and lays them out.

use spirant_reflect::{Kernel, Param, ParamKind, THREADS_OFFSET};

use crate::split::{knows_launch, put_words};
use crate::{Buffer, Device, Error, Result};

/// One argument of a launch.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Arg<'a> {
    /// The bytes of a value.
    Value(&'a [u8]),
    /// A buffer, for any other kind of parameter.
    Buffer(&'a Buffer),
}

/// Arguments in the form that the kernel takes them.
pub struct Bound {
    pub push_constants: Vec<u8>,
    /// Each with its binding.
    pub buffers: Vec<(u32, Buffer)>,
}

fn wrong(param: &Param, why: impl std::fmt::Display) -> Error {
    let Param { name, type_name, .. } = param;
    let colon = if type_name.is_empty() { "" } else { ": " };
    Error::Argument(format!("parameter `{name}{colon}{type_name}` {why}"))
}

pub fn bind(device: &Device, kernel: &Kernel, threads: [u32; 3], args: &[Arg]) -> Result<Bound> {
    let params = &kernel.params;
    if args.len() != params.len() {
        let (name, wanted, given) = (&kernel.name, params.len(), args.len());
        return Err(Error::Argument(format!("`{name}` takes {wanted} arguments, not {given}")));
    }
    let mut push_constants = vec![0; kernel.push_constant_bytes as usize];
    if knows_launch(kernel) {
        put_words(&mut push_constants, THREADS_OFFSET, &threads);
    }
    let mut buffers = Vec::new();
    for (index, (param, &arg)) in params.iter().zip(args).enumerate() {
        match (param.kind, arg) {
            (ParamKind::Value, Arg::Value(bytes)) => {
                if bytes.len() != param.size as usize {
                    let why = format!("takes {} bytes, not {}", param.size, bytes.len());
                    return Err(wrong(param, why));
                }
                if let Some(binding) = param.binding {
                    buffers.push((binding, device.buffer(bytes)?));
                } else if let Some(offset) = param.push_offset {
                    push_constants[offset as usize..][..bytes.len()].copy_from_slice(bytes);
                }
            }
            (ParamKind::Value, _) => return Err(wrong(param, "takes a value, not a buffer")),
            (_, Arg::Value(_)) => return Err(wrong(param, "takes a buffer, not a value")),
            (_, Arg::Buffer(buffer)) => {
                if !buffer.device().is(device) {
                    return Err(wrong(param, "was given a buffer of another device"));
                }
                let clashes = |(other, arg): &(&Param, &Arg)| {
                    (param.writable || other.writable)
                        && matches!(arg, Arg::Buffer(earlier) if earlier.is(buffer))
                };
                if let Some((other, _)) = params.iter().zip(&args[..index]).find(clashes) {
                    let why = format!("shares a buffer with `{}`, and it is written", other.name);
                    return Err(wrong(param, why));
                }
                let count = elements(param, buffer.len())?;
                if let Some(offset) = param.push_offset {
                    put_words(&mut push_constants, offset, &[count]);
                }
                buffers.extend(param.binding.map(|binding| (binding, buffer.clone())));
            }
        }
    }
    Ok(Bound { push_constants, buffers })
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
