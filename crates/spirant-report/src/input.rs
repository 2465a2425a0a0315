//! Reading a command's inputs, none of which may be endless.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use spirant_ir::limits::{INPUT_BYTES, SOURCE_BYTES};

/// Reads all of an input that is within the limit.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_up_to(path, INPUT_BYTES as u64)
}

/// Reads all of a file that has at most `limit` bytes.
pub fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    collect(file, length, limit)
}

/// Reads all of standard input, if that is within the limit.
pub fn read_stdin() -> io::Result<Vec<u8>> {
    collect(io::stdin(), 0, INPUT_BYTES as u64)
}

/// The text of a source file that an input names, unless it is missing, huge or a device.
pub fn read_source(path: &Path) -> Option<String> {
    path.is_file().then_some(())?;
    Some(String::from_utf8_lossy(&read_up_to(path, SOURCE_BYTES).ok()?).into_owned())
}

/// A pipe or a device has no `length` to go by, so it is read until it passes the limit.
fn collect(mut from: impl Read, length: u64, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if length <= limit {
        bytes.try_reserve_exact(length as usize)?;
        from.by_ref().take(limit).read_to_end(&mut bytes)?;
        if (bytes.len() as u64) < limit || from.read(&mut [0])? == 0 {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("it is larger than the limit of {} MiB", limit.div_ceil(1 << 20))))
}
