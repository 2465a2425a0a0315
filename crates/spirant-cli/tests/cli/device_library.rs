//! Each part of spirant-std, on a device and in the interpreter.

use std::fmt::{Debug, Display};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::harness::{
    APIS, Folder, OPENCL, apis, fixture, is_sweep, line_of, random_words, words_arg, words_of,
};

const SOURCE: &str = include_str!("../kernels/library.rs");

#[track_caller]
fn run(api: &str, entry: &str, args: &[&str]) -> Value {
    Folder::new().run(api, &[&[&*fixture("kernels/library.rs"), "--entry", entry], args].concat())
}

#[track_caller]
fn run_everywhere(entry: &str, args: &[&str]) -> Value {
    let input = fixture("kernels/library.rs");
    let json = Folder::new().run_everywhere(&[&[&*input, "--entry", entry], args].concat());
    if is_sweep() || entry == "atomics" {
        let mut on_opencl = run(OPENCL, entry, args);
        on_opencl["device"].take();
        assert_eq!(on_opencl, json, "OpenCL (left) and Vulkan differ on {entry}");
    }
    json
}

fn buffer_arg<T: Display>(values: impl IntoIterator<Item = T>) -> String {
    let values: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
    format!("--arg={}[]={}", std::any::type_name::<T>(), values.join(","))
}

/// A buffer of rows that each start with one of the values.
fn rows_arg(values: &[u32], width: usize) -> String {
    buffer_arg(
        values.iter().flat_map(|&first| (0..width).map(move |n| if n == 0 { first } else { 0 })),
    )
}

fn values_of<T: DeserializeOwned>(json: &Value, index: usize) -> Vec<T> {
    serde_json::from_value(json["args"][index].clone()).unwrap()
}

#[test]
fn ids() {
    let json = run_everywhere("ids", &["--threads=5,3,4", &format!("--arg=u32[{}]", 60 * 21)]);
    for (n, got) in (0..).zip(words_of(&json, 0).chunks(21)) {
        let [x, y, z] = [n % 5, n / 5 % 3, n / 15];
        let (local, index) = ([x % 4, y % 2, z % 2], [x % 4 + y % 2 * 4 + z % 2 * 8, 0, 0]);
        let wanted = [[x, y, z], local, index, [x / 4, y / 2, z / 2], [4, 2, 2], [2; 3], [5, 3, 4]];
        assert_eq!(got, wanted.as_flattened());
    }
}

#[test]
fn each_kind_of_parameter() {
    let args = ["u32=100,7", "u8=2", "u8[]=1,2,255", "u16[]=9,1000", "u32[]=10000,20000,30000"];
    let json = run_everywhere("parameters", &args.map(|arg| ["--arg", arg]).concat());
    assert_eq!(words_of(&json, 4), [13307, 23407, 33107]);
}

#[test]
fn cells_in_buffers_and_zeroed_workgroup_memory() {
    let json = run_everywhere("cells", &["--threads=24", &buffer_arg(1..=24u8), "--arg=f32[48]"]);
    assert_eq!(words_of(&json, 0), (0..24).map(|at| (at ^ 7) + 1).collect::<Vec<_>>());
    let pairs: Vec<_> = (0..24).rev().flat_map(|at| [at as f32, 0.5]).collect();
    assert_eq!(values_of::<f32>(&json, 1), pairs);
}

#[test]
fn atomics() {
    let buffers = ["u32[]=0,100,0,255,0,0,1", "i32[2]", "u8[]=0,1,2,3", "f32[]=0,0,0,0,8,0"];
    let args = buffers.map(|arg| ["--arg", arg]).concat();
    let json = run_everywhere("atomics", &[&["--threads=96"], &args[..]].concat());
    let squares = (0..96).fold(0, |all, n| all ^ (n * n));
    assert_eq!(words_of(&json, 0), [4560, 4, 0xfffff, 240, squares, 95, 3u32.wrapping_pow(96)]);
    assert_eq!(values_of::<i32>(&json, 1), [-90, 5]);
    assert_eq!(words_of(&json, 2), [64, 65, 66, 3]);
    assert_eq!(values_of::<f32>(&json, 3), [-24.0, -92.0, 95.0, 4560.0, 1.5, 8.0]);
}

#[test]
fn subgroup_votes_and_exchanges() {
    // The first subgroup is all odd and the last all even, whatever their size up to 32.
    let mut inputs: Vec<_> = random_words(1, 128).iter().map(|word| word % 1000).collect();
    inputs[..32].iter_mut().for_each(|x| *x |= 1);
    inputs[96..].iter_mut().for_each(|x| *x &= !1);
    for api in apis(false) {
        let words = words_of(&run(api, "exchanges", &[&rows_arg(&inputs, 19)]), 0);
        let mut rows: Vec<_> = words.chunks(19).collect();
        rows.sort_by_key(|row| (row[1], row[2]));
        let size = rows[0][3] as usize;
        for (id, group) in rows.chunks(size).enumerate() {
            let xs: Vec<_> = group.iter().map(|row| row[0]).collect();
            let odds: Vec<_> = xs.iter().copied().filter(|x| x % 2 == 1).collect();
            let mask = xs.iter().rfold(0u128, |mask, x| mask * 2 + u128::from(x % 2));
            for (lane, row) in group.iter().enumerate() {
                assert_eq!(row[1..5], [id, lane, size, 128 / size].map(|n| n as u32), "{api}");
                let votes = [lane == 0, odds.len() == size, !odds.is_empty(), true, false];
                assert_eq!([0, 1, 2, 3, 4].map(|bit| row[5] >> bit & 1 == 1), votes, "{api}");
                assert_eq!(row[6..10], [0, 32, 64, 96].map(|bit| (mask >> bit) as u32), "{api}");
                let from = [size - 1, 0, size - 1 - lane, lane ^ 1, lane.wrapping_sub(1), lane + 2];
                for (got, from) in row[10..16].iter().zip(from).filter(|(_, from)| *from < size) {
                    assert_eq!(*got, xs[from], "{api}");
                }
                let branch = if row[0] % 2 == 1 {
                    [odds.iter().sum(), odds[0], 0]
                } else {
                    [0, 0, u32::from(mask.trailing_ones() as usize == lane)]
                };
                assert_eq!(row[16..], branch, "{api}");
            }
        }
    }
}

/// An operation and its identity.
type Fold<T> = (fn(T, T) -> T, T);

#[track_caller]
fn expect_folds<T: Copy + Debug + PartialOrd>(
    entry: &str,
    inputs: &[u32],
    from_bits: fn(u32) -> T,
    folds: &[Fold<T>],
) {
    for api in apis(false) {
        let words = words_of(&run(api, entry, &[&rows_arg(inputs, 24)]), 0);
        let values: Vec<_> = words.into_iter().map(from_bits).collect();
        for row in values.chunks(24) {
            for (got, &(op, identity)) in row[3..].chunks(3).zip(folds) {
                let over = |takes_part: fn(&T, &T) -> bool| {
                    let lanes = values.chunks(24).filter(|other| other[1] == row[1]);
                    let lanes = lanes.filter(|other| takes_part(&other[2], &row[2]));
                    lanes.map(|other| other[0]).fold(identity, op)
                };
                assert_eq!(got, [over(|_, _| true), over(T::le), over(T::lt)], "{api} {row:?}");
            }
        }
    }
}

#[test]
fn subgroup_reductions_and_scans() {
    macro_rules! integer_folds {
        ($ty:ident) => {
            &[
                ($ty::wrapping_add, 0),
                ($ty::wrapping_mul, 1),
                ($ty::min, $ty::MAX),
                ($ty::max, $ty::MIN),
                (|a, b| a & b, !0),
                (|a, b| a | b, 0),
                (|a, b| a ^ b, 0),
            ]
        };
    }
    let words = random_words(2, 32);
    expect_folds("folds_u32", &words, |bits| bits, integer_folds!(u32));
    expect_folds("folds_i32", &words, |bits| bits as i32, integer_folds!(i32));
    // Sums and products of these are exact in any order.
    let floats: Vec<_> =
        words.iter().map(|&word| [0.5f32, -2.0, 4.0, -0.25][word as usize % 4].to_bits()).collect();
    let folds: [Fold<f32>; 4] = [
        (|a, b| a + b, 0.0),
        (|a, b| a * b, 1.0),
        (f32::min, f32::INFINITY),
        (f32::max, f32::NEG_INFINITY),
    ];
    expect_folds("folds_f32", &floats, f32::from_bits, &folds);
}

#[test]
fn float_methods() {
    const EXACT: usize = 10;
    let pairs = [[2.5, 0.75], [-2.5, 2.0], [0.5, 9.0], [-0.125, 0.25], [3.75, 1.5], [0.0, 1.0]];
    macro_rules! check {
        ($ty:ident, $tolerance:expr) => {
            for api in apis(false) {
                let input = buffer_arg(pairs.as_flattened().iter().map(|&x: &f64| x as $ty));
                let output = format!("--arg={}[{}]", stringify!($ty), 38 * pairs.len());
                let json = run(api, concat!("maths_", stringify!($ty)), &[&input, &output]);
                for (row, [x, y]) in values_of::<$ty>(&json, 1).chunks(38).zip(pairs) {
                    let wanted = reference(x, y);
                    for (n, (&got, wanted)) in row.iter().zip(wanted).enumerate() {
                        let slack =
                            if n < EXACT { 0.0 } else { $tolerance * wanted.abs().max(1.0) };
                        let error = (f64::from(got) - wanted).abs();
                        assert!(error <= slack, "{api}: method {n} of {x}, {y}: {got} != {wanted}");
                    }
                }
            }
        };
    }
    // Vulkan's bound for sine and cosine.
    check!(f32, 1.0 / 2048.0);
    check!(f64, 1e-14);
}

fn reference(x: f64, y: f64) -> [f64; 38] {
    trait Rsqrt {
        fn rsqrt(self) -> f64;
    }
    impl Rsqrt for f64 {
        fn rsqrt(self) -> f64 {
            self.sqrt().recip()
        }
    }
    include!("../kernels/float_methods.in")
}

#[test]
fn clocks_advance_or_the_missing_extension_is_named() {
    let args = ["--arg=u64[]=0,0,0,0,1"];
    for api in APIS {
        let [device, subgroup, later_device, later_subgroup, _] =
            values_of::<u64>(&run(api, "timed", &args), 0)[..]
        else {
            unreachable!()
        };
        assert!(device < later_device && subgroup < later_subgroup, "{api}");
    }
    let (folder, input) = (Folder::new(), fixture("kernels/library.rs"));
    let needs = |target| {
        let args = ["inspect", &input, "--entry=timed", "--json", "--target", target];
        folder.spirant(&args).ok().json()["requires"].take()
    };
    let features = json!(["shaderDeviceClock", "shaderSubgroupClock"]);
    assert_eq!(needs("vulkan1.2")["vulkan_features"], features);
    assert_eq!(needs("opencl64")["opencl_extensions"], json!(["cl_khr_kernel_clock"]));
    folder.spirant(&["build", &input, "--entry=timed", "--target=webgpu"]).refused(1, "clock");
    folder.spirant(&["run", &input, "--entry=timed", OPENCL, args[0]]).refused(1, "kernel_clock");
}

#[test]
fn printing() {
    let json = run_everywhere("printing", &["--arg=u32[]=5"]);
    let prints = json["prints"].as_array().unwrap().iter();
    let text: String = prints.map(|print| print["text"].as_str().unwrap()).collect();
    let line = line_of(SOURCE, "dbg!");
    assert_eq!(
        text,
        format!("  5|[Some(5), None] 0.62\n[library.rs:{line}:10] *x + 1 = 6\ndone\n")
    );
    assert_eq!(words_of(&json, 0), [6]);
}

#[test]
fn a_panic_has_the_text_and_place_of_a_native_one() {
    let json = run_everywhere("panicking", &["--arg=u32[]=2,3,4"]);
    let (message, line) = (r#"3 is "unlucky""#, line_of(SOURCE, "unlucky"));
    let panic = json!({
        "invocation": [1, 0, 0], "message": message, "file": "library.rs", "line": line, "column": 5
    });
    assert_eq!((&json["panics"], words_of(&json, 0)), (&json!([panic]), vec![12, 3, 14]));
}

#[test]
fn freed_memory_is_used_again() {
    let json = run_everywhere("churn", &["--heap-size=3K", &words_arg(&[0, 1, 2])]);
    let sum = (0..50).map(|round| 19900 + round % 40).sum::<u32>();
    assert_eq!(words_of(&json, 0), [sum, sum + 1, sum + 2]);
}

#[test]
fn a_full_heap_names_the_setting() {
    let json = run_everywhere("exhaust", &["--heap-size=4K", "--arg=u32[]=4000,5000"]);
    let message = "memory allocation of 5000 bytes failed; raise the heap with --heap-size";
    assert_eq!(json["panics"][0]["message"], message);
    assert_eq!(words_of(&json, 0), [4001, 5000]);
}

#[test]
fn the_example_renders_the_same_picture_everywhere() {
    let example = fixture("../../../examples/spheres");
    let render = |api| Folder::new().run(api, &[&example, "--threads=40,30", "--arg=u8[4800]"]);
    let [device, interpreter] = APIS.map(|api| words_of(&render(api), 0));
    let different = device.iter().zip(&interpreter).filter(|(a, b)| a.abs_diff(**b) > 2).count();
    assert!(different < 48, "{different} bytes differ");
    let [r, g, b, a] = device[(16 * 40 + 7) * 4..][..4] else { unreachable!() };
    assert!(r > 2 * g && r > 2 * b && a == 255, "the left sphere is not red: {r}, {g}, {b}");
}

#[test]
fn a_crate_may_link_std() {
    let args = [&*fixture("kernels/with_std.rs"), "--heap-size=4K", "--arg=u32[]=5,0,2000"];
    let json = Folder::new().run_everywhere(&args);
    assert_eq!(words_of(&json, 0), [6, 0, 2000]);
    assert_eq!(json["panics"][0]["message"], "0 is too few");
    let message = "memory allocation of 8000 bytes failed; raise the heap with --heap-size";
    assert_eq!(json["panics"][1]["message"], message);
}
