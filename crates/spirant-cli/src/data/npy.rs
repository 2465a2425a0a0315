//! NumPy's `.npy` files.

use npyz::{DType, Endianness, NpyHeader, Order, TypeChar, WriteOptions, WriterBuilder};

use super::{Array, Class, Form, Scalar, byte_length};

pub const MAGIC: &[u8] = b"\x93NUMPY";
/// The header of an array of plain numbers opens a dictionary and a shape.
const MAX_BRACKETS: usize = 4;
/// NumPy itself refuses a longer header.
const MAX_HEADER_BYTES: usize = 10_000;
const NOT_PLAIN: &str = "only arrays of integers, floats and booleans can be read";
const STRUCTURED: &str = "it is a structured array, which NumPy lays out as Rust's `repr(C)` only \
    if its type has `align=True`; save its bytes with `array.view(\"u1\")`";

/// The library would allocate whatever length the file states.
fn header_text(file: &[u8]) -> Result<&[u8], String> {
    let (length, rest) = match *file.get(MAGIC.len()..).unwrap_or_default() {
        [1, _, a, b, ref rest @ ..] => (u16::from_le_bytes([a, b]).into(), rest),
        [_, _, a, b, c, d, ref rest @ ..] => (u32::from_le_bytes([a, b, c, d]) as usize, rest),
        _ => (1, &[][..]),
    };

    rest.get(..length).ok_or_else(|| "it is not a .npy file (its header is cut short)".into())
}

pub fn read(file: &[u8]) -> Result<Array, String> {
    // The library's parser recurses, so it is not shown a header that nests.
    let text = header_text(file)?.iter();
    if text.clone().any(|&byte| byte == b'[') {
        return Err(STRUCTURED.into());
    }
    if text.filter(|byte| b"({".contains(byte)).count() > MAX_BRACKETS {
        return Err(NOT_PLAIN.into());
    }
    if header_text(file)?.len() > MAX_HEADER_BYTES {
        return Err(format!("its header is longer than {MAX_HEADER_BYTES} bytes"));
    }
    // It also multiplies the sides without checking.
    let parse = || {
        let mut data = file;
        NpyHeader::from_reader(&mut data).map(|header| (header, data))
    };
    let (header, data) = std::panic::catch_unwind(parse)
        .map_err(|_| "its shape is too large")?
        .map_err(|error| format!("it is not a .npy file ({error})"))?;

    let DType::Plain(ty) = header.dtype() else { return Err(NOT_PLAIN.into()) };
    let (size, mut shape) = (ty.size_field() as usize, header.shape().to_vec());
    let (class, parts) = match ty.type_char() {
        TypeChar::Bool => (Class::Bool, 1),
        TypeChar::Uint => (Class::Unsigned, 1),
        TypeChar::Int => (Class::Signed, 1),
        TypeChar::Float => (Class::Float, 1),
        TypeChar::Complex => (Class::Float, 2),
        _ => return Err(NOT_PLAIN.into()),
    };
    let scalar = Scalar::find(class, size / parts).ok_or(format!("its type {ty} is too wide"))?;
    shape.extend((parts == 2).then_some(2));
    let length = byte_length(scalar, &shape)?;
    let data = (data.get(..length))
        .ok_or_else(|| format!("it is cut short: {} of {length} bytes are there", data.len()))?;
    let mut bytes = match header.order() {
        Order::C => data.to_vec(),
        Order::Fortran => transpose(data, size, header.shape(), header.strides()),
    };
    if ty.endianness() == Endianness::Big {
        bytes.chunks_exact_mut(scalar.size).for_each(<[u8]>::reverse);
    }
    Ok(Array { scalar, shape, bytes, form: Form::File })
}

/// Puts items of `size` bytes, which lie `strides` items apart, in the order of C.
fn transpose(data: &[u8], size: usize, shape: &[u64], strides: &[u64]) -> Vec<u8> {
    let axes: Vec<_> = shape.iter().zip(strides).rev().filter(|&(&side, _)| side > 1).collect();
    let mut bytes = Vec::with_capacity(data.len());
    for mut index in 0..(data.len() / size) as u64 {
        let mut from = 0;
        for &(side, stride) in &axes {
            from += index % side * stride;
            index /= side;
        }
        bytes.extend_from_slice(&data[from as usize * size..][..size]);
    }
    bytes
}

pub fn dtype(scalar: Scalar) -> Result<DType, String> {
    let letter = match scalar.class {
        Class::Bool => 'b',
        Class::Unsigned => 'u',
        Class::Signed => 'i',
        Class::Float => 'f',
    };
    let order = if scalar.size == 1 { '|' } else { '<' };
    let ty = format!("{order}{letter}{}", scalar.size).parse().ok().filter(|_| scalar.size <= 8);
    ty.map(DType::Plain).ok_or_else(|| format!("NumPy has no {}", scalar.name))
}

pub fn write(array: &Array) -> Result<Vec<u8>, String> {
    let header = WriteOptions::new_header_only().dtype(dtype(array.scalar)?).shape(&array.shape);
    let mut file = header.writer(Vec::new()).write_header_only().map_err(|it| it.to_string())?;
    file.extend_from_slice(&array.bytes);
    Ok(file)
}
