//! An OpenCL driver writes what `printf` prints straight to standard output, where it would break
//! the JSON.

use crate::failure::Result;

/// Gives what `work` gives, and all that the process wrote to standard output meanwhile.
#[cfg(unix)]
pub fn capture<T>(work: impl FnOnce() -> T) -> Result<(T, String)> {
    use std::io::{Read, Seek};

    let redirected = || -> std::io::Result<_> {
        let (mut file, original) = (tempfile::tempfile()?, rustix::io::dup(std::io::stdout())?);
        rustix::stdio::dup2_stdout(&file)?;
        let result = work();
        rustix::stdio::dup2_stdout(original)?;
        let mut text = Vec::new();
        file.rewind()?;
        file.read_to_end(&mut text)?;
        Ok((result, String::from_utf8_lossy(&text).into_owned()))
    };
    redirected().map_err(|cause| {
        crate::failure::Failure::error(format!("cannot collect what `printf` prints: {cause}"))
    })
}

/// Leaves the text on standard output, before the JSON.
#[cfg(not(unix))]
pub fn capture<T>(work: impl FnOnce() -> T) -> Result<(T, String)> {
    Ok((work(), String::new()))
}
