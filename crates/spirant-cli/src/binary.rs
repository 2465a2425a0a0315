//! A SPIR-V module as bytes.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use spirant::Target;

use crate::failure::{Failure, Result};

/// The words of the file at `path`, which holds `bytes`.
pub fn words(path: &Path, bytes: &[u8]) -> Result<Vec<u32>> {
    let unreadable = |why: &str| Failure::file("read", path, why);
    spirant_object::words_of(bytes)
        .ok_or_else(|| unreadable("malformed SPIR-V: it does not start with the magic number"))?
        .map_err(|error| unreadable(&error.message))
}

pub fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Has `spirv-val` check what the compiler wrote.
pub fn validate(words: &[u32], target: Target) -> Result<()> {
    let run = || {
        let mut command = Command::new("spirv-val");
        // It knows no WebGPU, whose modules are Vulkan 1.1's too, and no OpenCL after 2.2.
        let vulkan = target.to_string().replace("webgpu", "vulkan1.1");
        command.args(["--target-env", if target.is_opencl() { "spv1.6" } else { &vulkan }, "-"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn()?;
        // If it stops reading, its own message says why.
        _ = child.stdin.take().map(|mut input| input.write_all(&bytes(words)));
        child.wait_with_output()
    };
    let output = run().map_err(|cause| {
        Failure::file("run", Path::new("spirv-val"), cause)
            .help("SPIRANT_VALIDATE=1 needs SPIRV-Tools 2026.2 or later on PATH")
    })?;
    if output.status.success() {
        return Ok(());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    Err(Failure::bug(format!("spirv-val refuses the module: {}", complaint.trim_end())))
}
