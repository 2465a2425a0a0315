//! When the build script runs again.

use crate::{Project, cargo, expect_in, said};

const KERNELS: &str = r#"
mod part;
#[kernel]
pub fn add(x: &mut u32) {
    let wide = if cfg!(feature = "wide") { 1000 } else { 0 };
    *x = maths::STEP + part::MORE + option_env!("RERUN_WORD").map_or(0, |it| it.len() as u32) + wide;
}
#[cfg(spirant)]
fn only_on_a_device() {}
"#;

#[test]
fn the_kernels_are_built_again_exactly_when_an_input_changes() {
    let project = Project::new("reruns");
    project.kernels(KERNELS);
    project.write("gpu code/src/part.rs", "pub const MORE: u32 = 10;");
    let main = r#"let mut x = device.buffer(&[0])?; gpu::add(device, 1, &mut x)?; println!("{:?}", x.read()?);"#;
    project.host(main);
    let step = |what: &str, word: Option<&str>, reruns: bool, result: &str| {
        let mut command = cargo(&project.0, "run --verbose");
        let said = said(command.envs(word.map(|word| ("RERUN_WORD", word))), true);
        let is_script =
            |line: &str| line.contains("reruns-host") && line.ends_with("build-script-build`");
        assert_eq!(said.lines().any(is_script), reruns, "after {what}:\n{said}");
        assert!(said.starts_with(result), "after {what}:\n{said}");
        expect_in(&said, &["function `only_on_a_device` is never used", "gpu code/src/lib.rs:10"]);
    };
    step("the start", None, true, "[11]");
    step("nothing", None, false, "[11]");
    project.host(&format!("{main} // Changed."));
    project.write("gpu code/src/unused.rs", "");
    step("the host and a file that is no module", None, false, "[11]");
    project.write("gpu code/src/part.rs", "pub const MORE: u32 = 20;");
    step("a module", None, true, "[21]");
    project.write("maths/src/lib.rs", "#![no_std]\npub const STEP: u32 = 2;");
    step("a dependency", None, true, "[22]");
    project.write("maths/other.rs", "#![no_std]\npub const STEP: u32 = 3;");
    let manifest = std::fs::read_to_string(project.0.join("maths/Cargo.toml")).unwrap();
    project.write("maths/Cargo.toml", &format!("{manifest}[lib]\npath = 'other.rs'"));
    step("a dependency's manifest", None, true, "[23]");
    step("a variable", Some("four"), true, "[27]");
    project.options(r#".features(["wide"])"#);
    step("an option", Some("four"), true, "[1027]");
    step("nothing again", Some("four"), false, "[1027]");
}
