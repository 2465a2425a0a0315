//! Barriers, atomics, bytes, printing, and several kernels in one module.

use bytemuck::cast_slice;
use spirant::reflect::Reflection;

use crate::{KERNELS, Subject, words};

#[test]
fn a_panic_between_barriers_leaves_the_rest_running() {
    let (counts, start): ([u32; 2], Vec<u32>) = ([3, 5], (0..16).collect());
    let subject = Subject::new(&KERNELS, Some("rounds"));
    assert!(subject.wgsl.text.contains("workgroupUniformLoad"));
    subject.run(0, 16, &[cast_slice(&counts), cast_slice(&start)], |args, outcome| {
        let gain = |x: u32| if x.is_multiple_of(2) { counts[x as usize / 8] * (x + 1) } else { 0 };
        assert_eq!(words(&args[1]), Vec::from_iter(start.iter().map(|&x| x + gain(x))));
        let panics = outcome.panics.iter().map(|panic| (panic.invocation[0], &panic.text[..]));
        assert_eq!(Vec::from_iter(panics), [(13, "unlucky in round 1")]);
    });
}

#[test]
fn atomics_keep_their_sign_and_exchanges_are_strong() {
    let values: Vec<i32> = (0..200).map(|n| (n * 37) % 101 - 50).collect();
    let product = values.iter().fold(1u32, |all, &value| all.wrapping_mul(value as u32 | 1));
    let subject = Subject::new(&KERNELS, Some("atomics"));
    assert!(subject.wgsl.text.contains(".exchanged"));
    subject.run(0, 200, &[cast_slice(&values), &[0; 8], &1u32.to_le_bytes()], |args, _| {
        assert_eq!(words(&args[1]), [-50i32 as u32, 50]);
        assert_eq!(words(&args[2]), [product]);
    });
}

#[test]
fn neighbours_store_bytes_and_one_prints() {
    let subject = Subject::new(&KERNELS, Some("sha256"));
    assert_eq!(subject.wgsl.reflection.kernels[0].name, "sha256");
    subject.run(0, 7, &[&[3], &[0, 1, 2, 3, 4, 5, 100]], |args, outcome| {
        assert_eq!(args[1], [0, 3, 6, 9, 12, 15, 44]);
        assert_eq!(
            Vec::from_iter(outcome.prints.iter().map(|it| it.text.trim_end())),
            ["byte 2 is 0x6"]
        );
    });
}

#[test]
fn entry_points_get_names_that_wgsl_allows() {
    let names = ["switch", "kernel_switch", "a.b", "__x", "main1", "u32", "é\u{2028}"];
    let kernel = |(n, name)| {
        format!(
            "define spir_kernel void @\"{name}\"(ptr addrspace(1) %out) {{\n store i32 {n}, ptr addrspace(1) %out\n ret void\n}}\n"
        )
    };
    let subject =
        Subject::new(String::from_iter(names.iter().enumerate().map(kernel)).as_bytes(), None);
    let reflection = Reflection::from_wgsl(&subject.wgsl.text).unwrap().unwrap();
    assert_eq!(reflection, subject.wgsl.reflection);
    let renamed = [
        "kernel_switch_",
        "kernel_switch",
        "kernel_a_b",
        "kernel___x",
        "main1",
        "kernel_u32",
        "kernel___",
    ];
    for (n, (name, renamed)) in names.iter().zip(renamed).enumerate() {
        let at =
            subject.compiled.reflection.kernels.iter().position(|it| it.name == *name).unwrap();
        assert_eq!(reflection.kernels[at].name, renamed);
        subject.run(at, 1, &[&[9; 4]], |args, _| assert_eq!(words(&args[0]), [n as u32]));
    }
}

#[test]
fn constants_that_wgsl_would_refuse_are_hidden_from_it() {
    let source = "
        @table = addrspace(3) global [4 x i32] undef
        define spir_kernel void @k(ptr addrspace(1) %out) {
          %x = load i32, ptr addrspace(1) %out
          %never = icmp eq i32 %x, 77
          br i1 %never, label %wild, label %tame
        wild:
          %a = udiv i32 %x, 0
          %b = sdiv i32 -2147483648, -1
          %c = shl i32 %a, 40
          %d = add i32 %b, %c
          store volatile i32 %d, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @table, i32 9)
          br label %tame
        tame:
          %f = phi float [0x7FF8000000000000, %wild], [0xFFF0000000000000, %0]
          %g = uitofp i32 %x to float
          %h = fadd float %f, %g
          store float %h, ptr addrspace(1) %out
          ret void
        }";
    Subject::new(source.as_bytes(), None).run(0, 1, &[&[1, 0, 0, 0]], |args, _| {
        assert_eq!(words(&args[0]), [f32::NEG_INFINITY.to_bits()]);
    });
}

#[test]
fn long_and_deep_code_stays_within_what_wgsl_parsers_take() {
    // A long expression, and then more nested `if`s than WGSL allows braces.
    let mut source = String::from(
        "define spir_kernel void @k(ptr addrspace(1) %out) {\n %v0 = load i32, ptr addrspace(1) %out\n",
    );
    let mut expected = 5u32;
    for n in 0..150 {
        source += &format!("%t{n} = xor i32 %v{n}, {n}\n %v{} = mul i32 %t{n}, 3\n", n + 1);
        expected = (expected ^ n).wrapping_mul(3);
    }
    source += "store volatile i32 %v150, ptr addrspace(1) %out\n br label %in0\n";
    for n in 0..140 {
        source += &format!("in{n}:\n %c{n} = icmp ne i32 %v0, {}\n", 1000 + n);
        source += &format!("br i1 %c{n}, label %in{}, label %out{n}\n", n + 1);
        source += &format!(
            "out{}:\n store volatile i32 %v150, ptr addrspace(1) %out\n br label %out{n}\n",
            n + 1
        );
    }
    source += "in140:\n br label %out140\n out0:\n ret void\n}";
    let subject = Subject::new(source.as_bytes(), None);
    subject.run(0, 1, &[&[5, 0, 0, 0]], |args, _| assert_eq!(words(&args[0]), [expected]));
}
