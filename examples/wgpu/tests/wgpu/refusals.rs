//! What WebGPU's defaults cannot run is refused when it is compiled, with what to do.

use spirant::{DiagnosticKind, Options};

use crate::{KERNELS, options};

fn refusal(options: &Options) -> String {
    let error = spirant::compile(&KERNELS, options).unwrap_err();
    assert_eq!(error.kind, DiagnosticKind::Unsupported, "{error}");
    error.message
}

#[test]
fn kernels_past_the_default_limits() {
    let buffers =
        "9 storage buffers (8 for parameters, 1 for panics and printed text), and webgpu allows 8";
    assert!(refusal(&options(Some("eight_buffers"))).ends_with(buffers));
    assert!(
        refusal(&options(Some("large_tile")))
            .ends_with("workgroup memory, and webgpu allows 16384")
    );
    let mut chosen = options(Some("switch"));
    for (size, end) in [([16, 17, 1], "allows 256"), ([1, 1, 65], "along z, and webgpu allows 64")]
    {
        chosen.workgroup_size = Some(size);
        assert!(refusal(&chosen).ends_with(end));
    }
    let mut hungry = options(Some("growing_vec"));
    hungry.heap_size = 4 << 20;
    assert!(refusal(&hungry).ends_with("stacks and heaps, and webgpu allows 134217728"));
}

#[test]
fn optional_features() {
    assert_eq!(refusal(&options(Some("wide_atomic"))), "webgpu has no 64-bit atomics");
    assert!(refusal(&options(Some("subgroups"))).starts_with("webgpu has no subgroup operations"));
}

#[test]
fn an_ordering_that_is_lost_gets_a_warning() {
    let warnings = |entry| spirant::compile(&KERNELS, &options(Some(entry))).unwrap().log.warnings;
    assert!(warnings("ordered")[0].message.contains("only relaxed atomics"));
    assert!(warnings("atomics").is_empty());
}

#[test]
fn wgsl_needs_the_target() {
    let mut vulkan = options(Some("switch"));
    vulkan.target = Default::default();
    let error = spirant::compile(&KERNELS, &vulkan).unwrap().to_wgsl().unwrap_err();
    assert_eq!(error.message, "WGSL needs the target webgpu, not vulkan1.2");
}
