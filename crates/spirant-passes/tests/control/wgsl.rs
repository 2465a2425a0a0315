//! Structured code keeps its meaning on the way through naga to WGSL, and back to a driver.

use naga::valid::{Capabilities, ValidationFlags, Validator};
use spirant_ir::text::{parse, print};
use spirant_ir::{Inst, Module, Op, Target, UnaryOp};
use spirant_passes::Pass;
use spirant_passes::control::{LOWER_ABORTS, SHOW_UNIFORMITY, STRUCTURIZE, UNIFORM_FUNCTION};
use spirant_passes::optimize::SIMPLIFY;
use spirant_runtime::Device;

use crate::device::compare_as;
use crate::{aborts, apply_for, dispatch, graphs, seeds, validate};

/// Gives the uniform function the body that it has in WGSL, so that the checker judges its calls.
fn as_in_wgsl(module: &Module) -> Module {
    let text = print(module);
    let Some((before, _)) = text.split_once(&format!("func @{UNIFORM_FUNCTION}(")) else {
        return module.clone();
    };
    let function = format!(
        "global @decision space 3 size 4 align 4
         func @{UNIFORM_FUNCTION}(%own: i32, %index: i32) -> i32 {{
           %at = element i32 @decision, 0
           %first = icmp eq %index, 0
           br %first, tell, listen
         tell:
           store %at, %own align 4
           jump listen
         listen:
           spirv ControlBarrier 2, 2, 264
           %told: i32 = load %at align 4
           spirv ControlBarrier 2, 2, 264
           ret %told
         }}"
    );
    parse(&(before.to_owned() + &function)).unwrap()
}

fn lower(before: &Module, passes: &[Pass], arguments: &[u32]) -> Module {
    let after =
        passes.iter().fold(before.clone(), |it, &pass| apply_for(Target::WEBGPU, pass, &it));
    let waiting = as_in_wgsl(&after);
    for &argument in arguments {
        let same = dispatch(before, argument) == dispatch(&waiting, argument);
        assert!(same, "argument {argument}\n{}\n{}", print(before), print(&after));
    }
    validate(std::slice::from_ref(&after));
    after
}

fn through_wgsl(module: Module) -> Vec<u32> {
    let words = spirant_spirv::write(&[module], &Target::WEBGPU, "").unwrap();
    let (text, _) = spirant_wgsl::write(&words, &[], UNIFORM_FUNCTION).unwrap();
    let module = naga::front::wgsl::parse_str(&text);
    let module = module.unwrap_or_else(|error| panic!("{}", error.emit_to_string(&text)));
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    let info = validator.validate(&module).unwrap();
    let options = naga::back::spv::Options { lang_version: (1, 3), ..Default::default() };
    without_workgroup_strides(&naga::back::spv::write_vec(&module, &info, &options, None).unwrap())
}

/// naga gives arrays in workgroup memory a stride, which the validation layer refuses.
fn without_workgroup_strides(words: &[u32]) -> Vec<u32> {
    const DECORATE: u32 = 4 << 16 | spirv::Op::Decorate as u32;
    const POINTER: u32 = 4 << 16 | spirv::Op::TypePointer as u32;
    const STRIDE: u32 = spirv::Decoration::ArrayStride as u32;
    const WORKGROUP: u32 = spirv::StorageClass::Workgroup as u32;
    let (header, mut rest) = words.split_at(5);
    let mut insts: Vec<&[u32]> =
        std::iter::from_fn(|| rest.split_off(..(*rest.first()? >> 16) as usize)).collect();
    let pointee =
        |inst: &&[u32]| if let [POINTER, _, WORKGROUP, ty] = **inst { Some(ty) } else { None };
    let shared: Vec<u32> = insts.iter().filter_map(pointee).collect();
    insts.retain(|inst| !matches!(inst, [DECORATE, ty, STRIDE, _] if shared.contains(ty)));
    [header, &insts.concat()].concat()
}

fn vulkan() -> Device {
    Device::vulkan(&Default::default()).unwrap()
}

#[test]
fn random_graphs() {
    let device = vulkan();
    for seed in seeds(8) {
        let module = lower(
            &graphs::program(seed, if seed % 4 == 3 { graphs::DEEP } else { 0 }),
            &[STRUCTURIZE],
            &[0],
        );
        compare_as(&device, &module, &[0, 8], through_wgsl);
    }
}

fn without_subgroups(mut module: Module) -> Module {
    for inst in module.bodies_mut().flat_map(|body| body.values.values_mut()) {
        if inst.op == Op::Spirv(spirv::Op::GroupNonUniformIAdd) {
            *inst = Inst::new(Op::Unary(UnaryOp::Cttz), inst.ty, &inst.args[2..]);
        }
    }
    module
}

#[test]
fn random_kernels_that_abort_between_barriers() {
    let (device, arguments) = (vulkan(), [0, 1, 2, 3]);
    let random = seeds(8).map(|seed| without_subgroups(aborts::program(seed)));
    for before in random.chain(aborts::parting_kernels()) {
        let passes = [LOWER_ABORTS, SIMPLIFY, SHOW_UNIFORMITY, STRUCTURIZE];
        let module = lower(&before, &passes, &arguments);
        compare_as(&device, &module, &arguments, through_wgsl);
    }
}
