//! What does not compile, and what is said of it.

use crate::{Project, expect_in};

#[test]
fn a_wrong_argument_is_a_compile_error() {
    let project = Project::new("arguments");
    project.kernels("#[kernel] pub fn k(a: f32, x: &[u32], y: &mut u32) { *y = x[a as usize] }");
    let cases = [
        ("gpu::k(device, 1, 1u32, &x, &mut y);", "expected `f32`, found `u32`"),
        (
            "gpu::k(device, 1, 1.0, &floats, &mut y);",
            "expected `&Buffer<u32>`, found `&Buffer<f32>`",
        ),
        ("gpu::k(device, 1, 1.0, &x, &y);", "types differ in mutability"),
        ("gpu::k(device, 1, 1.0, &x);", "takes 5 arguments"),
        ("device.zeroed_buffer::<std::num::NonZeroU32>(1);", "Zeroable"),
        ("device.buffer(&[Box::new(1)]);", "Copy"),
    ];
    let buffers = "let (x, mut y, floats) = \
                   (device.buffer(&[0u32])?, device.buffer(&[0u32])?, device.buffer(&[0f32])?);";
    project.host(&format!("{buffers}\n{}", cases.map(|(call, _)| call).join("\n")));
    let said = project.error();
    for (line, (call, message)) in (3..).zip(cases) {
        let error = said.split("\nerror").find(|error| error.contains(&format!("main.rs:{line}:")));
        expect_in(error.unwrap_or_else(|| panic!("no error for {call} in:\n{said}")), &[message]);
    }
    project.host(&format!("{buffers} gpu::k(device, 1, 1.0, &y, &mut y);"));
    expect_in(&project.error(), &["cannot borrow `y` as mutable"]);
}

#[test]
fn a_pointer_anywhere_inside_is_refused() {
    let project = Project::new("pointers");
    let cases = [
        (
            "#[derive(Clone, Copy)] pub struct T { n: u8, name: &'static str }",
            "T",
            "`p.name` is a `&str`",
        ),
        (
            "extern crate alloc; pub struct T([(u8, alloc::boxed::Box<u8>); 2]);",
            "&mut T",
            "`p.0[_].1` is a `",
        ),
        ("pub enum T { A, B { act: Option<fn()> } }", "&[T]", "`p[_].B.act` is a `Option<fn()>`"),
        (
            "pub union T { n: u64, at: *mut u8 } unsafe impl Sync for T {}",
            "&T",
            "`p.at` is a `*mut u8`",
        ),
    ];
    for (item, ty, part) in cases {
        project.kernels(&format!("{item}\n#[kernel] pub fn k(_n: u32, p: {ty}) {{ let _ = p; }}"));
        let named = "parameter `p` of `pointers_kernels::k` cannot cross";
        expect_in(&project.error(), &[named, part, "holds a pointer", "gpu code/src/lib.rs:3"]);
    }
}

#[test]
fn the_two_compilations_must_agree_on_layout() {
    let project = Project::new("layouts");
    project.kernels(
        "#[repr(C)] pub struct Longer { a: u32, #[cfg(spirant)] b: u32 }
         #[repr(C)] pub struct Moved { #[cfg(spirant)] pub a: u32, pub b: u32, #[cfg(not(spirant))] pub a: u32 }
         pub struct Retyped { #[cfg(spirant)] pub a: u8, #[cfg(not(spirant))] pub a: bool }
         #[kernel] pub fn k(_longer: &Longer, _moved: &mut [Moved; 2], _retyped: &[Retyped], _fine: (u8, u64)) {}
         #[cfg(spirant)] #[kernel] pub fn absent(_x: u32) {}",
    );
    let said = project.error();
    expect_in(&said, &["`_longer` of `layouts_kernels::k` has one layout on the host and another"]);
    expect_in(
        &said,
        &["parameter `_moved` of", "found `*const bool`", "that it lacks on the host"],
    );
    assert!(!said.contains("`_fine`"), "{said}");
}

#[test]
fn diagnostics_point_at_the_users_line() {
    let project = Project::new("diagnostics");
    project.kernels("#[kernel] pub fn k() {\n#[cfg(spirant)] let _: u32 = 1.5; }");
    expect_in(&project.error(), &["mismatched types", "gpu code/src/lib.rs:3:30", "for a device"]);
    project.kernels(
        "unsafe extern \"C\" { safe fn getpid() -> u32; }\n#[kernel] pub fn k(x: &mut u32) {\n*x = getpid(); }",
    );
    expect_in(&project.error(), &["`getpid`", "gpu code/src/lib.rs:4:6", "4 | *x = getpid();"]);
    project.kernels("#[kernel] pub fn k() {\nif local_index() < 3 { barrier() } }");
    let said = crate::said(&mut crate::cargo(&project.0, "build"), true);
    expect_in(&said, &["only some invocations of a workgroup reach", "gpu code/src/lib.rs:3:24"]);
    project.options(r#".target("abacus")"#);
    expect_in(&project.error(), &["there is no target `abacus`"]);
}
