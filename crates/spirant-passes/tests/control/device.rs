//! A driver makes of the structured code what the interpreter does.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::text::{parse, print};
use spirant_ir::{Binding, Global, GlobalFlags, Module, Space, Target};
use spirant_passes::control::{SPLIT_SWITCHES, STRUCTURIZE};
use spirant_runtime::{Arg, Device, Program, VulkanOptions};

use crate::{aborts, apply, buffer_words, dispatch, graphs, seeds, shapes};

fn compare(device: &Device, module: &Module, arguments: &[u32]) {
    compare_as(device, module, arguments, |bound| {
        spirant_spirv::write(&[bound], &Target::DEFAULT, "").unwrap()
    });
}

#[allow(unsafe_code)] // The boundary with the driver.
pub fn compare_as(
    device: &Device,
    module: &Module,
    arguments: &[u32],
    write: fn(Module) -> Vec<u32>,
) {
    // The runtime binds only buffers to a module that has no reflection.
    let mut bound = module.clone();
    let push: Global = bound.globals.iter().find(|(_, data)| data.name == "push").unwrap().0;
    (bound[push].space, bound[push].binding) =
        (Space::STORAGE_BUFFER, Some(Binding { set: 0, binding: 1 }));
    bound[push].flags = GlobalFlags::READ_ONLY;
    let words = write(bound);
    // SAFETY: the compiler wrote the module, and the interpreter finds its accesses in bounds.
    let program = unsafe { Program::from_spirv(words) }.unwrap();
    let entry = &module.entries[0];
    let pipeline = device.pipeline(&program, &program.kernels()[0].name).unwrap();
    for &argument in arguments {
        let expected = dispatch(module, argument);
        let out = device.zeroed_buffer(expected.len() * 4).unwrap();
        let buffers = [out, device.buffer(&argument.to_le_bytes()).unwrap()];
        let bindings = pipeline.kernel().params.iter().filter_map(|param| param.binding);
        let args: Vec<_> = bindings.map(|n| Arg::Buffer(&buffers[n as usize])).collect();
        pipeline.launch(entry.workgroup_size, &args).unwrap().wait().unwrap();
        let found = buffer_words(&buffers[0].read().unwrap());
        assert_eq!(found, expected, "argument {argument}\n{}", print(module));
    }
}

fn vulkan() -> Device {
    let mut options = VulkanOptions::default();
    options.validate = true;
    Device::vulkan(&options).unwrap()
}

#[test]
fn random_graphs() {
    let device = vulkan();
    seeds(16).for_each(|seed| compare(&device, &graphs::structure(seed, 0), &[0, 8]));
    seeds(4).for_each(|seed| compare(&device, &graphs::structure(seed, graphs::DEEP), &[0, 8]));
}

#[test]
fn conditions_nested_deeper_than_lavapipe_follows() {
    let step = "%c# = icmp ne %x, #\nbr %c#, s$, back#
                back$:\n%v#: i32 = load %at align 4\n%w# = add %v#, 1\nstore %at, %w# align 4\njump back#";
    let text = shapes::repeated("jump s0", step, 100, "jump back100\nback0:\njump exit");
    compare(&vulkan(), &apply(STRUCTURIZE, &parse(&text).unwrap()), &[50, 90, 100]);
}

#[test]
fn rows_of_jumps_that_mesa_would_nest() {
    let in_loop =
        "jump head(0)\nlatch:\n%n: i32 = add %i, 1\n%more = icmp ult %n, 3\nbr %more, head(%n), exit
                   head(%i: i32):\njump s0";
    let continues = "%v#: i32 = load %at align 4\n%w# = add %v#, 1\nstore %at, %w# align 4
                     %c# = icmp eq %x, #\nbr %c#, latch, s$";
    let device = vulkan();
    for text in [
        shapes::repeated("jump s0", shapes::CHECK, 120, "store %at, 999 align 4\njump exit"),
        shapes::repeated(in_loop, continues, 120, "jump latch"),
    ] {
        compare(&device, &apply(STRUCTURIZE, &parse(&text).unwrap()), &[10, 60, 100, 120]);
    }
}

#[test]
fn a_cycle_with_a_hundred_entries() {
    let cases: String = (0..100).map(|n| format!(", {n} -> s{n}")).collect();
    let step = "%v#: i32 = load %at align 4\n%w# = add %v#, $\nstore %at, %w# align 4
                %c# = icmp ugt %w#, 9000\nbr %c#, exit, s$";
    let text = shapes::repeated(&format!("switch %x, exit{cases}"), step, 100, "jump s0");
    let mut module = parse(&text).unwrap();
    for pass in [SPLIT_SWITCHES, STRUCTURIZE] {
        module = apply(pass, &module);
    }
    let body = module.bodies().next().unwrap().1;
    assert!(reverse_postorder(body).iter().all(|&block| body[block].term.edges.len() <= 25));
    compare(&vulkan(), &module, &[0, 50, 99]);
}

#[test]
fn random_kernels_that_abort_between_barriers() {
    let device = vulkan();
    for seed in seeds(12) {
        compare(&device, &aborts::lower(&aborts::program(seed), &[]), &[0, 1, 2, 3]);
    }
}

#[test]
fn lanes_that_part_on_their_way_to_a_barrier() {
    let device = vulkan();
    for before in aborts::parting_kernels() {
        compare(&device, &aborts::lower(&before, &[]), &[0, 3]);
    }
}
