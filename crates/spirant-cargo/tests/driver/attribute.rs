//! What `#[kernel]` takes, and what it says to the rest.

use crate::{Tree, expect_in, has_kernel};

#[test]
fn takes_what_a_function_can_say() {
    let manifest = "[workspace]\n[package]\nname = 'forms'\nedition = '2021'\n\
                    [dependencies]\ngpu = { package = 'spirant-std', path = $STD }";
    let source = "
        #![no_std]
        #![forbid(unsafe_code, warnings, unused_qualifications)]
        use gpu::prelude::*;
        const WIDTH: usize = 8;
        type Input<'a> = &'a [f32];
        #[derive(Clone, Copy)]
        pub struct Pair(pub u8, pub f32);

        #[kernel(crate = gpu, workgroup_size(WIDTH * 2, 2,))]
        pub fn run<'a>(Pair(_, b): Pair, mut scope: u32, x: Input<'a>, y: &'a mut [f32; 3 & 1]) {
            scope += 1;
            y[0] = b * x[scope as usize].sqrt();
        }

        mod inner {
            #[gpu::kernel(crate = ::gpu)]
            const fn r#match() {}
        }

        macro_rules! clear {
            ($name:ident, $ty:ty) => { #[kernel(crate = gpu)] fn $name(x: $ty) { x[0].set(0) } };
        }
        clear!(clear, &[Shared<u32>]);
        #[cfg(not(spirant))]
        compile_error!();
    ";
    let built = Tree::new("forms", &[("Cargo.toml", manifest), ("src/lib.rs", source)]).build("");
    for kernel in ["forms::run", "forms::inner::match", "forms::clear"] {
        assert!(has_kernel(&built, kernel), "{kernel}");
    }
}

/// Builds one item to a line, and expects an error with each one's text at its line.
#[track_caller]
fn expect_errors(name: &str, cases: &[(&str, &str)]) {
    let items: String = cases.iter().map(|(item, _)| format!("{item}\n")).collect();
    let source = format!("#![no_std] #![allow(unused)] use spirant_std::prelude::*;\n{items}");
    let all = Tree::new(name, &[("misuse.rs", &source)]).error("misuse.rs");
    for (index, (item, message)) in cases.iter().enumerate() {
        let place = format!("misuse.rs:{}:", index + 2);
        let error = all.split("\nerror").find(|error| error.contains(&place));
        expect_in(error.unwrap_or_else(|| panic!("no error for {item} in:\n{all}")), message);
    }
}

#[test]
fn refuses_signatures() {
    let cases = [
        ("#[kernel] fn a<T>(x: T) {}", "cannot be generic"),
        ("#[kernel] fn b<const N: usize>() {}", "cannot be generic"),
        ("#[kernel] fn c(x: impl Copy) {}", "cannot be generic"),
        ("#[kernel] async fn d() {}", "cannot be `async`"),
        ("#[kernel] fn e() -> u32 { 1 }", "cannot return a value"),
        ("#[kernel] struct F;", "goes on a function"),
        ("struct G; impl G { #[kernel] fn g(&self) {} }", "cannot take `self`"),
        ("#[kernel] fn h(x: &'static mut u32) {}", "remove `'static`"),
        ("#[kernel] fn i(x: Option<&u32>) {}", "cannot hold pointers"),
        ("#[kernel] fn j(x: &dyn Sync) {}", "cannot hold pointers"),
        ("#[kernel(workgroup_size(1, 2, 3, 4))] fn k() {}", "one to three sizes"),
        ("#[kernel(workgroup_size = 64)] fn l() {}", "one to three sizes"),
        ("#[kernel(threads(64))] fn m() {}", "expected `workgroup_size(..)`"),
        ("#[kernel] fn n(#[cfg(unix)] x: u32) {}", "cannot depend on `cfg`"),
    ];
    expect_errors("signatures", &cases);
}

#[test]
fn refuses_types() {
    let cases = [
        ("#[kernel] fn a(x: &mut [f32]) {}", "or `&[Shared<T>]` to write anywhere"),
        ("type B<'a> = &'a mut [u8]; #[kernel] fn b(x: B) {}", "cannot take `&mut [T]`"),
        ("#[kernel] fn c(x: &str) {}", "take `&[u8]`"),
        ("#[kernel] fn d(x: AtomicU32) {}", "since it is not `Copy`"),
        ("#[kernel] fn e(x: &[core::cell::Cell<u32>]) {}", "cannot be shared between threads"),
        ("#[kernel] fn f(x: &core::cell::Cell<u32>) {}", "cannot be shared between threads"),
        ("#[kernel] fn g(x: *mut u32) {}", "cannot be sent between threads"),
        ("#[kernel] fn h(x: Workgroup<core::num::NonZeroU32>) {}", "starts as zeros"),
        ("#[kernel] fn i(x: Workgroup<core::cell::Cell<u32>>) {}", "starts as zeros"),
        ("#[kernel] fn j(x: &[Shared<bool>]) {}", "Pod"),
        ("#[kernel(workgroup_size(0))] fn k() {}", "must be a positive u32"),
        ("#[kernel] fn l(x: &[()]) {}", "cannot be zero-sized"),
        ("type M = &'static mut u32; #[kernel] fn m(x: M) {}", "for `'static`"),
        ("#[kernel] fn n<'a: 'static>(x: &'a [u32]) {}", "for `'static`"),
    ];
    expect_errors("types", &cases);
}
