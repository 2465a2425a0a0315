//! The example fails unless its picture is the CPU's.

use std::path::Path;
use std::process::Command;

#[test]
fn both_forms_of_the_shaders_draw_the_knot() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for flags in [&[][..], &["--spirv"]] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spirant-example-mesh"));
        command.arg(scratch.join("mesh.png")).arg("200").args(flags);
        let output = command.env("CARGO_TARGET_DIR", scratch.join("kernels")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let said = String::from_utf8(output.stdout).unwrap();
        let covered: u32 = said.split(' ').find_map(|word| word.parse().ok()).unwrap();
        assert!((10_000..30_000).contains(&covered), "{said}");
    }
}
