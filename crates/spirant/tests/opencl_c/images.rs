//! Images and samplers, against those of an OpenCL driver.

use spirant_runtime::{Arg, Error, Pipeline};

use crate::{Runner, clang, is_sweep, options};

const R: u32 = 0x10b0;
const RGBA: u32 = 0x10b5;
const UNORM_8: u32 = 0x10d2;
const SIGNED_32: u32 = 0x10d9;
const UNSIGNED_32: u32 = 0x10dc;
const FLOAT: u32 = 0x10de;

/// The bytes of an image, its size, and its channel order and type.
type Picture<'a> = (&'a [u8], [u32; 3], u32, u32);

enum Given<'a> {
    Image(Picture<'a>),
    Sampler(u32),
    Buffer(&'a [u8]),
}

/// Launches, and gives the bytes of each image and buffer.
fn launch(pipeline: &Pipeline, threads: [u32; 3], given: &[Given]) -> Result<Vec<Vec<u8>>, Error> {
    let buffer = |given: &Given| match *given {
        Given::Image((bytes, ..)) | Given::Buffer(bytes) => pipeline.device().buffer(bytes),
        Given::Sampler(_) => pipeline.device().zeroed_buffer(4),
    };
    let buffers = given.iter().map(buffer).collect::<Result<Vec<_>, _>>()?;
    let args = given.iter().zip(&buffers).map(|(given, pixels)| match *given {
        Given::Image((_, size, channel_order, channel_type)) => {
            Arg::Image { pixels, size, channel_order, channel_type }
        }
        Given::Sampler(flags) => Arg::Sampler(flags),
        Given::Buffer(_) => Arg::Buffer(pixels),
    });
    let outcome = pipeline.launch(threads, &args.collect::<Vec<_>>())?.wait()?;
    assert!(outcome.findings.is_empty(), "{:#?}", outcome.findings);
    buffers.iter().map(|buffer| buffer.read()).collect()
}

/// What `work` writes when the test called `name` is run again as a process of its own, where
/// this gives none. PoCL and lavapipe each bring an LLVM, and crash if both compile in one process.
fn apart(name: &str, work: impl FnOnce(&mut Vec<u8>)) -> Option<Vec<u8>> {
    const VARIABLE: &str = "SPIRANT_TEST_REFERENCE";
    if let Some(path) = std::env::var_os(VARIABLE) {
        let mut results = Vec::new();
        work(&mut results);
        std::fs::write(path, results).unwrap();
        return None;
    }
    let path = format!("{}/{}", env!("CARGO_TARGET_TMPDIR"), name.replace("::", "-"));
    let mut child = std::process::Command::new(std::env::current_exe().unwrap());
    let output = child.args(["--exact", name]).env(VARIABLE, &path).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    let results = std::fs::read(&path).unwrap();
    std::fs::remove_file(path).unwrap();
    Some(results)
}

fn on_opencl(entry: &str) -> Pipeline {
    Runner::opencl(&clang(&["-O2", "images.cl"], ""), &options(entry, "opencl64")).pipeline()
}

/// For the interpreter and for Vulkan.
fn ours(entry: &str, flags: &[&str], target: &str) -> [Pipeline; 2] {
    let (bitcode, options) = (clang(&[flags, &["images.cl"]].concat(), ""), options(entry, target));
    let ir = spirant::compile_for_interpreter(&bitcode, &options).unwrap();
    [Runner::interpreter(ir, true), Runner::vulkan(&bitcode, &options)].map(|it| it.pipeline())
}

fn bytes(floats: impl IntoIterator<Item = f32>) -> Vec<u8> {
    floats.into_iter().flat_map(f32::to_le_bytes).collect()
}

fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
}

#[test]
fn sampling() {
    const POINTS: usize = 64;
    let builds = [
        ("image2d", [5, 3, 1], &["-O2"][..], "vulkan1.2"),
        ("image3d", [3, 5, 2], &["-O2"], "webgpu"),
        ("image1d_array", [5, 3, 1], &["-O0", "--target=spir"], "webgpu"),
        ("image2d_array", [3, 2, 3], &["-O0"], "webgpu"),
        ("image1d", [7, 1, 1], &["-O2", "--target=spirv32"], "vulkan1.2"),
    ];
    let builds = &builds[..if is_sweep() { 5 } else { 3 }];
    // The edge and the border in pixels, then all four modes normalised; nearest, then linear.
    let samplers = [2, 4, 3, 5, 7, 9].map(|flags| [flags | 0x10, flags | 0x20]).concat();
    let sample = |pipeline: &Pipeline, size: [u32; 3], sampler: u32| {
        let mut random = fastrand::Rng::with_seed(sampler.into());
        let pixels = bytes((0..4 * size.iter().product::<u32>()).map(|_| random.f32()));
        let reach = if sampler & 1 == 0 { 8.0 } else { 3.0 };
        let points = bytes((0..4 * POINTS).map(|_| (random.f32() - 0.3) * reach));
        let given = [
            Given::Image((&pixels, size, RGBA, FLOAT)),
            Given::Sampler(sampler),
            Given::Buffer(&points),
            Given::Buffer(&[0; 16 * POINTS]),
        ];
        launch(pipeline, [POINTS as u32, 1, 1], &given).unwrap().remove(3)
    };
    let Some(wanted) = apart("images::sampling", |out| {
        for &(entry, size, ..) in builds {
            let reference = on_opencl(entry);
            out.extend(samplers.iter().flat_map(|&sampler| sample(&reference, size, sampler)));
        }
    }) else {
        return;
    };
    let mut wanted = wanted.chunks(16 * POINTS).map(floats);
    for &(entry, size, flags, target) in builds {
        let ours = ours(entry, flags, target);
        for &sampler in &samplers {
            let wanted = wanted.next().unwrap();
            for pipeline in &ours {
                for (found, wanted) in floats(&sample(pipeline, size, sampler)).iter().zip(&wanted)
                {
                    let is_near = (found - wanted).abs() < 1e-5;
                    assert!(is_near, "{found} for {wanted}: {entry} with the sampler {sampler:#x}");
                }
            }
        }
    }
}

/// Copies `from` to an image of the same size that has `bytes` and `format`.
fn copy(pipeline: &Pipeline, from: Picture, bytes: usize, (order, ty): (u32, u32)) -> Vec<u8> {
    let given = [Given::Image(from), Given::Image((&vec![0; bytes], from.1, order, ty))];
    launch(pipeline, from.1, &given).unwrap().remove(1)
}

#[test]
fn channel_types() {
    const SIZE: [u32; 3] = [9, 7, 1];
    const CHANNELS: usize = 4 * 9 * 7;
    let mut random = fastrand::Rng::with_seed(7);
    let edges = [0.0, 1.0, -1.0, 0.5, 1e9, -1e9, f32::INFINITY, 1e-6];
    let shares = bytes(edges.into_iter().chain((8..CHANNELS).map(|_| random.f32() * 3.0 - 1.5)));
    let whole: Vec<u8> =
        (0..CHANNELS).flat_map(|_| (random.i32(..) >> random.u32(..32)).to_le_bytes()).collect();
    let [floats_of, signed, unsigned] =
        [(FLOAT, &shares), (SIGNED_32, &whole), (UNSIGNED_32, &whole)];
    let cases = [
        (0x10d0, 1, floats_of),
        (0x10d1, 2, floats_of),
        (UNORM_8, 1, floats_of),
        (0x10d3, 2, floats_of),
        (0x10dd, 2, floats_of),
        (0x10d7, 1, signed),
        (0x10d8, 2, signed),
        (0x10da, 1, unsigned),
        (0x10db, 2, unsigned),
    ];
    let Some(reference) = apart("images::channel_types", |out| {
        let reference = on_opencl("copy");
        for (ty, size, (wide, values)) in cases {
            let narrow = copy(&reference, (values, SIZE, RGBA, wide), size * CHANNELS, (RGBA, ty));
            out.extend(&narrow);
            out.extend(copy(&reference, (&narrow, SIZE, RGBA, ty), 4 * CHANNELS, (RGBA, wide)));
        }
    }) else {
        return;
    };
    let (mut reference, ours) = (&reference[..], ours("copy", &["-O2"], "webgpu"));
    for (ty, size, (wide, values)) in cases {
        let [narrow, wanted] =
            [size, 4].map(|size| reference.split_off(..size * CHANNELS).unwrap());
        for pipeline in &ours {
            let written = copy(pipeline, (values, SIZE, RGBA, wide), narrow.len(), (RGBA, ty));
            assert_eq!(written, narrow, "writing {ty:#x}");
            let read = copy(pipeline, (narrow, SIZE, RGBA, ty), wanted.len(), (RGBA, wide));
            // A normalised channel may be an ULP off, unless it is 0 or an end of its range.
            for (found, wanted) in floats(&read).into_iter().zip(floats(wanted)) {
                let slack = u32::from(wide == FLOAT && ty != 0x10dd && wanted.fract() != 0.0);
                let distance = found.to_bits().abs_diff(wanted.to_bits());
                assert!(distance <= slack, "reading {ty:#x}: {found} for {wanted}");
            }
        }
    }
}

/// Drivers have few of these, so the expected values are from the specification's table.
#[test]
fn channel_orders() {
    let ours = ours("copy", &["-O0"], "webgpu");
    for (order, stored, read) in [
        (R, &[1][..], [1, 0, 0, 255]),
        (0x10b1, &[4], [0, 0, 0, 4]),
        (0x10b2, &[1, 2], [1, 2, 0, 255]),
        (0x10b3, &[1, 4], [1, 0, 0, 4]),
        (0x10b6, &[3, 2, 1, 4], [1, 2, 3, 4]),
        (0x10b7, &[4, 1, 2, 3], [1, 2, 3, 4]),
        (0x10b8, &[1], [1, 1, 1, 1]),
        (0x10b9, &[1], [1, 1, 1, 255]),
        (0x10bd, &[1], [1, 0, 0, 255]),
        (0x10c2, &[4, 3, 2, 1], [1, 2, 3, 4]),
    ] {
        let (size, full, stored) = ([3, 3, 1], [1, 2, 3, 4].repeat(9), stored.repeat(9));
        for pipeline in &ours {
            let found =
                copy(pipeline, (&full, size, RGBA, UNORM_8), stored.len(), (order, UNORM_8));
            assert_eq!(found, stored, "writing {order:#x}");
            let found = copy(pipeline, (&stored, size, order, UNORM_8), 36, (RGBA, UNORM_8));
            assert_eq!(found, read.repeat(9), "reading {order:#x}");
        }
    }
}

#[test]
fn updates_in_place_and_checks_arguments() {
    let pixels = bytes((0..24u8).map(f32::from));
    for pipeline in ours("update", &["-O2"], "vulkan1.2") {
        let run = |size, order, ty| {
            let given = [Given::Image((&pixels, size, order, ty)), Given::Buffer(&[0; 16])];
            launch(&pipeline, [3, 4, 5], &given)
        };
        let doubled = bytes((0..24u8).map(|n| f32::from(2 * n)));
        let facts = [2, 3, 4, R].map(u32::to_le_bytes).concat();
        assert_eq!(run([2, 3, 4], R, FLOAT).unwrap(), [doubled, facts]);
        for (error, message) in [
            (run([2, 3, 4], RGBA, FLOAT), "has 384 bytes of pixels, but its buffer has 96"),
            (run([2, 0, 4], R, FLOAT), "cannot have the size 2,0,4"),
            (run([2, 3, 4], 0x10c0, UNORM_8), "channel order 0x10c0 and type 0x10d2"),
        ] {
            let error = error.unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }
}

#[test]
fn many_images() {
    let pixels: Vec<Vec<u8>> = (1..10).map(|n| (1..=6 * n).collect()).collect();
    let images = (1..).zip(&pixels).map(|(n, it)| Given::Image((it, [2, n, 3], R, 0x10d7)));
    let given: Vec<_> = images.chain([Given::Buffer(&[0; 144])]).collect();
    let wanted = (1..10).flat_map(|n| [2, n, 3, 0].map(|side: i32| side + 6 * n));
    let wanted: Vec<u8> = wanted.flat_map(i32::to_le_bytes).collect();
    for pipeline in ours("many", &["-O2"], "vulkan1.2") {
        assert_eq!(launch(&pipeline, [1; 3], &given).unwrap()[9], wanted);
    }
}
