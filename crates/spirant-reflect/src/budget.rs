//! Bounds the description of a module. Its entry points may share all their variables, and those
//! their types and names, so a small module could have a vast one.

use std::cell::Cell;

use crate::Error;

const BASE_BYTES: usize = 128 << 20;
const BYTES_PER_WORD: usize = 512;
/// About what one variable or parameter takes, less its name.
pub const ITEM: usize = 256;

#[derive(Default)]
pub struct Budget {
    limit: usize,
    spent: Cell<usize>,
}

impl Budget {
    pub fn new(module: &[u32]) -> Self {
        let limit = module.len().saturating_mul(BYTES_PER_WORD).saturating_add(BASE_BYTES);
        Self { limit, spent: Cell::new(0) }
    }

    /// Notes bytes, which the next [`spend`](Self::spend) answers for.
    pub fn note(&self, bytes: usize) {
        self.spent.set(self.spent.get().saturating_add(bytes));
    }

    pub fn spend(&self, bytes: usize) -> Result<(), Error> {
        self.note(bytes);
        let why = "its description takes more than 128 MiB plus 128 times its size";
        if self.spent.get() <= self.limit { Ok(()) } else { Err(Error::Spirv(why)) }
    }
}
