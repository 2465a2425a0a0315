//! `spirant dis`.

use std::path::Path;

use spirant_report::input;

use crate::failure::{Failure, Result};
use crate::{binary, flags, output};

pub fn dis(flags: &flags::Dis) -> Result<()> {
    let unreadable = |why: String| Failure::file("read", &flags.input, why);
    let bytes = input::read(&flags.input).map_err(|cause| unreadable(cause.to_string()))?;
    let words = binary::words(&flags.input, &bytes)?;
    let text = match flags.raw {
        true => spirant_dis::disassemble(&words),
        false => spirant_dis::annotate(&words, &|path| input::read_source(Path::new(path))),
    };
    let text = text.map_err(|why| unreadable(why.to_string()))?;
    output::stdout(|out| out.write_all(text.as_bytes()))
}
