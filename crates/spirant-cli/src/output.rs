//! Standard output, standard error and output files.

use std::io::{self, Write};
use std::path::Path;

use spirant_report::command;
pub use spirant_report::command::{stderr, time};

use crate::failure::{Failure, Result};

pub fn stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    command::stdout(write).map_err(Failure::error)
}

pub fn replace_files(files: &[(&Path, Vec<u8>)]) -> Result<()> {
    command::replace_files(files).map_err(Failure::error)
}
