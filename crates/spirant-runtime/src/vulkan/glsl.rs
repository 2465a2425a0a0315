//! Shaders from glslang, for the tests inside the crate and those outside.

use std::process::Command;

/// The words of a compute shader.
pub fn glsl(source: &str) -> Vec<u32> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.comp"), format!("#version 450\n{source}")).unwrap();
    let mut command = Command::new("glslang");
    command.args(["--target-env", "vulkan1.1", "a.comp", "-o", "a.spv"]).current_dir(&folder);
    let output = command.output().expect("glslang is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    let bytes = std::fs::read(folder.path().join("a.spv")).unwrap();
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}
