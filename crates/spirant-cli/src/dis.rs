//! `spirant dis`.

use std::path::Path;

use crate::failure::{Failure, Result};
use crate::{compile, flags, output};

const MAX_SOURCE_BYTES: u64 = 64 << 20;

pub fn dis(flags: &flags::Dis) -> Result<()> {
    let unreadable = |why: String| Failure::file("read", &flags.input, why);
    let bytes = std::fs::read(&flags.input).map_err(|cause| unreadable(cause.to_string()))?;
    let words = compile::spirv_words(&bytes).map_err(|why| unreadable(why.into()))?;
    let text = match flags.raw {
        true => spirant_dis::disassemble(&words),
        false => spirant_dis::annotate(&words, &source_file),
    };
    let text = text.map_err(|why| unreadable(why.to_string()))?;
    output::stdout(|out| out.write_all(text.as_bytes()))
}

fn source_file(path: &str) -> Option<String> {
    Path::new(path).metadata().ok().filter(|it| it.is_file() && it.len() <= MAX_SOURCE_BYTES)?;
    Some(String::from_utf8_lossy(&std::fs::read(path).ok()?).into_owned())
}
