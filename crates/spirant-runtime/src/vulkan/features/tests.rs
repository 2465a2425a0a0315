//! Devices that have nothing.

use spirant_reflect::needs::{self, EXTENSIONS};
use spirant_reflect::words::MAGIC;
use spirv::{Capability, ExecutionMode, Op, StorageClass};

use super::*;

fn module(minor: u32, op: Op, operands: &[u32]) -> Needs {
    let first = (operands.len() as u32 + 1) << 16 | op as u32;
    Needs::of(&[&[MAGIC, 1 << 16 | minor << 8, 0, 9, 0, first], operands].concat()).unwrap()
}

#[test]
fn a_bare_device_names_what_it_lacks() {
    let bare = Features { minor: 1, ..Features::default() };
    let capability = |it: Capability| module(3, Op::Capability, &[it as u32]);
    assert_eq!(bare.check(&capability(Capability::Shader), "it"), Ok(()));
    let mode = |it: ExecutionMode, bits| module(3, Op::ExecutionMode, &[1, it as u32, bits]);
    let extension = |name: &[u8]| {
        let words: Vec<_> = name.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        module(3, Op::Extension, &words)
    };
    let zeroed = module(3, Op::Variable, &[1, 2, StorageClass::Workgroup as u32, 3]);
    for (needs, named) in [
        (module(5, Op::Nop, &[]), "SPIR-V 1.5, but it takes at most 1.3"),
        (capability(Capability::Float64), "shaderFloat64"),
        (capability(Capability::GroupNonUniformBallot), "VK_SUBGROUP_FEATURE_BALLOT_BIT"),
        (capability(Capability::Kernel), "Kernel, which this runtime cannot enable"),
        (extension(b"SPV_KHR_float_controls\0\0"), "VK_KHR_shader_float_controls"),
        (extension(b"SPV_X_y\0"), "SPV_X_y"),
        (mode(ExecutionMode::DenormPreserve, 32), "shaderDenormPreserveFloat32"),
        (mode(ExecutionMode::LocalSizeId, 9), "maintenance4"),
        (zeroed, "shaderZeroInitialize"),
    ] {
        let error = bare.check(&needs, "it").unwrap_err().to_string();
        assert!(error.contains(named), "{error}");
    }
}

#[test]
fn every_name_that_reflection_gives_is_known() {
    let bare = Features::default();
    let modes = (0..8000).filter_map(ExecutionMode::from_u32);
    let modes = modes.flat_map(|mode| [16, 32, 64].map(|bits| needs::mode(mode, bits)));
    let all = (modes.flatten().map(Support::Feature))
        .chain((0..8000).filter_map(Capability::from_u32).map(needs::capability))
        .chain(EXTENSIONS.iter().map(|(_, name)| Support::Extension(name)));
    for support in all {
        match &support {
            Support::Feature(name) => assert_eq!(bare.feature(name), Some(false), "{name}"),
            Support::Extension(name) => assert_eq!(bare.extension(name), Some(false), "{name}"),
            Support::Always | Support::Unknown => {}
        }
    }
}
