//! `spirant build`.

use std::path::Path;

use crate::compile::{self, Input, Source};
use crate::failure::{Failure, Result};
use crate::{flags, output};

pub fn build(flags: &flags::Build) -> Result<()> {
    let input = &flags.compile.input;
    let options = compile::options(&flags.compile)?;
    let Input::Llvm(source) = Input::read(&flags.compile)? else {
        return Err(Failure::usage(format!("`{}` is already SPIR-V", input.display())));
    };
    let path = flags.output.clone().unwrap_or_else(|| default_output(&source));
    if path.canonicalize().is_ok_and(|path| input.canonicalize().is_ok_and(|it| it == path)) {
        return Err(Failure::usage(format!("the output `{}` is the input", path.display())));
    }
    let bytes = compile::spirv_bytes(&source.compile(&options)?);
    if path == Path::new("-") {
        return output::stdout(|out| out.write_all(&bytes));
    }
    output::replace_files(&[(&path, bytes)])
}

fn default_output(source: &Source) -> std::path::PathBuf {
    let mut name = source.name.clone();
    name.push(".spv");
    name.into()
}
