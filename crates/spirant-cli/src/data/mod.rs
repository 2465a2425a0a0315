//! The data that goes into and comes out of a run.

pub mod npy;
mod scalar;
pub mod spec;

use serde::{Serialize, Serializer};

pub use self::scalar::{Class, Number, Scalar};

/// How an argument was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// As `f32=2.5`.
    Value,
    /// As `f32[4]` or `f32[]=1,2`.
    Buffer,
    /// As `@file`, which serves for either.
    File,
}

/// Numbers of one type: little-endian, with the last axis running fastest.
#[derive(Debug)]
pub struct Array {
    pub scalar: Scalar,
    /// Empty for a lone number.
    pub shape: Vec<u64>,
    pub bytes: Vec<u8>,
    pub form: Form,
}

impl Array {
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = Number> + DoubleEndedIterator {
        self.bytes.chunks_exact(self.scalar.size).map(|bytes| self.scalar.read(bytes))
    }

    /// The number, if it was given as a lone one.
    pub fn lone(&self) -> Option<Number> {
        self.numbers().next().filter(|_| self.shape.is_empty())
    }
}

impl Serialize for Array {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.lone() {
            Some(number) => number.serialize(out),
            None => out.collect_seq(self.numbers()),
        }
    }
}

/// The bytes in an array of this shape, if they fit in a kernel's 32-bit offsets.
fn byte_length(scalar: Scalar, shape: &[u64]) -> Result<usize, String> {
    (shape.iter().try_fold(scalar.size as u64, |bytes, &side| bytes.checked_mul(side)))
        .filter(|&bytes| bytes <= u32::MAX.into())
        .map(|bytes| bytes as usize)
        .ok_or_else(|| "a buffer must be smaller than 4 GiB".into())
}
