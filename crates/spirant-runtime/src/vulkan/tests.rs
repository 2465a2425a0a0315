//! Devices that lavapipe is not: the runtime is told less than the truth, and some calls fail.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk::{self, MemoryPropertyFlags as Flags};
use spirant_reflect::{Arena, Kernel, Param, ParamKind, Reports};

use super::instance::Adapter;
use super::memory::{Home, memory_types};
use super::subgroups::{Lanes, reconverging};
use super::{Context, Features, Gpu, Instance, Pipeline};
use crate::arguments::Specialization;
use crate::device::Backend;
use crate::program::{Code, Spirv};
use crate::{Arg, Device, DeviceKind, Error, Program, Result, VulkanOptions};

const LOCAL: Flags = Flags::DEVICE_LOCAL;
const VISIBLE: Flags = Flags::HOST_VISIBLE;
const COHERENT: Flags = Flags::HOST_COHERENT;
const CACHED: Flags = Flags::HOST_CACHED;

const COUNT: &str = "layout(binding = 0) buffer B { uint words[]; };
    void main() { atomicAdd(words[0], 1); }";

fn context() -> Context {
    let instance = Instance::new(true).unwrap();
    let adapter = instance.adapters().unwrap().swap_remove(0);
    let features = Features::of(&instance, &adapter, true, false).unwrap();
    Context::new(instance, adapter, features).unwrap()
}

fn open(change: impl FnOnce(&mut Context)) -> (Device, Arc<Gpu>) {
    let mut context = context();
    change(&mut context);
    let gpu = Arc::new(Gpu::new(Arc::new(context), &VulkanOptions::default()));
    (Device::of(Backend::Vulkan(gpu.clone())), gpu)
}

/// The least that Vulkan allows, with no memory that is both cached and coherent.
fn least(context: &mut Context) {
    let Adapter { limits, memory, max_allocation, .. } = &mut context.adapter;
    memory.memory_types[0].property_flags = LOCAL | VISIBLE | COHERENT;
    *max_allocation = 1 << 30;
    *limits = vk::PhysicalDeviceLimits {
        max_storage_buffer_range: 1 << 27,
        max_uniform_buffer_range: 16384,
        max_push_constants_size: 128,
        max_memory_allocation_count: 4096,
        max_bound_descriptor_sets: 4,
        max_per_stage_descriptor_uniform_buffers: 12,
        max_per_stage_descriptor_storage_buffers: 4,
        max_per_stage_resources: 128,
        max_compute_shared_memory_size: 16384,
        max_compute_work_group_count: [65535; 3],
        max_compute_work_group_invocations: 128,
        max_compute_work_group_size: [128, 128, 64],
        ..*limits
    };
}

fn glsl(source: &str) -> Program {
    // SAFETY: glslang wrote it.
    unsafe { Program::from_spirv(super::glsl::glsl(source)) }.unwrap()
}

fn spirv(program: &Program) -> &Arc<Spirv> {
    let Code::Spirv(code) = &program.code else { panic!("it is IR") };
    code
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, named: &str) {
    let error = result.err().expect("it is refused").to_string();
    assert!(error.contains(named), "`{named}` is not in: {error}");
}

#[test]
fn the_least_device_takes_what_fits_and_names_what_does_not() {
    let ((device, gpu), program) = (open(least), glsl(COUNT));
    let compile = |change: &dyn Fn(&mut Kernel)| {
        let mut kernel = program.kernels()[0].clone();
        change(&mut kernel);
        let how = Specialization { workgroup_size: kernel.workgroup_size, constants: Vec::new() };
        Pipeline::new(&gpu, spirv(&program), &kernel)?.compile(&kernel, &how)
    };
    let buffers = |kernel: &mut Kernel, count: u32| {
        kernel.params.extend((1..count).map(|binding| {
            let mut param = Param::default();
            (param.kind, param.binding) = (ParamKind::Slice, Some(binding));
            param
        }));
    };
    compile(&|it| {
        buffers(it, 4);
        // WebGPU's launch block is no storage buffer.
        (it.launch_binding, it.push_constant_bytes, it.workgroup_bytes) = (Some(4), 256, 16384);
    })
    .unwrap();
    let hidden = |kernel: &mut Kernel| {
        buffers(kernel, 3);
        let (mut arena, mut reports) = (Arena::default(), Reports::default());
        (arena.binding, reports.binding) = (3, 4);
        (kernel.arena, kernel.reports) = (Some(arena), Some(reports));
    };
    assert_refused(compile(&hidden), "needs 5 buffers, with one for panics and one for constants");
    assert_refused(compile(&|it| buffers(it, 5)), "4 (maxPerStageDescriptorStorageBuffers)");
    assert_refused(compile(&|it| it.workgroup_bytes = 16388), "maxComputeSharedMemorySize");
    assert_refused(compile(&|it| it.push_constant_bytes = 132), "maxPushConstantsSize");
    assert_refused(compile(&|it| it.workgroup_size = [16, 16, 1]), "WorkGroupInvocations");
    assert_refused(compile(&|it| it.workgroup_size = [1, 1, 65]), "maxComputeWorkGroupSize");
    assert_refused(compile(&|it| it.params[0].set = 4), "maxBoundDescriptorSets");
    assert_refused(device.zeroed_buffer::<u8>((1 << 30) + 1), "maxMemoryAllocationSize");

    let pipeline = device.pipeline(&program, "main").unwrap();
    let words = device.buffer(&[5, 0, 0, 0]).unwrap();
    assert!(!gpu.maps_buffers);
    assert_refused(pipeline.launch(65536, &[Arg::Buffer(&words)]), "maxComputeWorkGroupCount");
    drop(pipeline.launch(100, &[Arg::Buffer(&words)]).unwrap());
    assert_eq!(words.read().unwrap(), [105, 0, 0, 0]);
}

#[test]
fn limits_on_buffers_are_named() {
    let (device, gpu) = open(|context| {
        least(context);
        context.adapter.limits.max_memory_allocation_count = 3;
        context.adapter.limits.max_storage_buffer_range = 64;
        context.features.max_buffer_size = Some(128);
    });
    assert_refused(device.zeroed_buffer::<u8>(129), "maxBufferSize of 128");
    let pipeline = device.pipeline(&glsl(COUNT), "main").unwrap();
    let mut large = device.zeroed_buffer(68).unwrap();
    assert_refused(pipeline.launch(1, &[Arg::Buffer(&large)]), "maxStorageBufferRange");
    // Each write leaves a staging buffer with the queue.
    (0..20).for_each(|n| large.write(n, &[1]).unwrap());
    let others = [(); 2].map(|()| device.zeroed_buffer::<u8>(4).unwrap());
    assert_refused(device.zeroed_buffer::<u8>(4), "maxMemoryAllocationCount of 3");
    drop(others);
    assert_eq!(gpu.context.allocations.load(Ordering::Relaxed), 1);
    assert_eq!(large.read().unwrap()[18..22], [1, 1, 0, 0]);
}

#[test]
fn only_coherent_memory_is_mapped() {
    let mut adapter = Instance::new(false).unwrap().adapters().unwrap().swap_remove(0);
    let mut choices = |kind, types: &[(Flags, u32)]| {
        let types = types
            .iter()
            .map(|&(property_flags, heap_index)| vk::MemoryType { property_flags, heap_index });
        let heap = vk::MemoryHeap::default().size(1 << 28);
        adapter.info.kind = kind;
        adapter.memory =
            (adapter.memory).memory_types(&types.collect::<Vec<_>>()).memory_heaps(&[heap; 3]);
        let needs = vk::MemoryRequirements::default().size(4).memory_type_bits(u32::MAX);
        [Home::Device, Home::Host].map(|home| memory_types(&adapter, needs, home))
    };
    let mapped = VISIBLE | COHERENT;
    let card =
        [(Flags::empty(), 1), (LOCAL, 0), (mapped, 1), (mapped | CACHED, 1), (LOCAL | mapped, 2)];
    assert_eq!(choices(DeviceKind::Discrete, &card), [vec![1], vec![3, 4]]);
    // Only a small part of the machine's memory counts as this device's own.
    let special = (LOCAL | Flags::DEVICE_COHERENT_AMD, 2);
    let part = [(LOCAL, 0), (mapped, 1), (mapped | CACHED, 1), special];
    assert_eq!(choices(DeviceKind::Integrated, &part), [vec![0, 1], vec![2]]);
    let phone = [(LOCAL | VISIBLE | CACHED, 0), (LOCAL | mapped, 0)];
    assert_eq!(choices(DeviceKind::Integrated, &phone), [[0], [1]]);
}

#[test]
fn subgroups_are_asked_to_be_full_and_to_reconverge() {
    let source = "#extension GL_KHR_shader_subgroup_arithmetic : require
        layout(local_size_x = 128) in;
        layout(binding = 0) buffer B { uint words[]; };
        void main() {
          if (gl_SubgroupInvocationID == 0) return;
          if (gl_SubgroupInvocationID == 1) atomicAdd(words[1], 1);
          words[0] = subgroupAdd(1);
        }";
    let ((device, gpu), program, plain) = (open(|_| {}), glsl(source), glsl(COUNT));
    let (features, usual) = (&gpu.context.features, device.info().subgroup_size);
    let lanes = |features, it: &Program, size| Lanes::new(features, &spirv(it).needs, usual, size);
    let bare = Features::default();
    assert_eq!(
        lanes(features, &program, [128, 1, 1]),
        Lanes { count: Some(usual), are_full: true }
    );
    assert_eq!(
        lanes(features, &program, [2, 64, 1]),
        Lanes { count: Some(usual), are_full: false }
    );
    assert_eq!(lanes(features, &program, [1, 1 << 20, 1]), Lanes::default());
    assert_eq!(lanes(features, &plain, [128, 1, 1]), Lanes::default());
    assert_eq!(lanes(&bare, &program, [128, 1, 1]), Lanes::default());

    assert_eq!(reconverging(features, spirv(&plain), "main"), None);
    assert_eq!(reconverging(&bare, spirv(&program), "main"), None);
    let changed = reconverging(features, spirv(&program), "main").unwrap();
    // SAFETY: it reaches no driver.
    let changed = unsafe { Program::from_spirv(changed) }.unwrap();
    assert!(format!("{:?}", spirv(&changed).needs).contains("shaderMaximalReconvergence"));
    assert_eq!(reconverging(features, spirv(&changed), "main"), None);

    let words = device.zeroed_buffer(8).unwrap();
    let pipeline = device.pipeline(&program, "main").unwrap();
    pipeline.launch(128, &[Arg::Buffer(&words)]).unwrap().wait().unwrap();
    assert_eq!(words.read().unwrap(), [usual - 1, 128 / usual].map(u32::to_le_bytes).concat());
}

#[test]
fn wide_subgroup_operations_need_their_feature() {
    for (code, needed) in [
        ("wide = subgroupAdd(wide);", true),
        ("word = uint(subgroupAllEqual(wide));", true),
        ("wide = subgroupAdd(word);", false),
    ] {
        let program = glsl(&format!(
            "#extension GL_KHR_shader_subgroup_arithmetic : require
             #extension GL_KHR_shader_subgroup_vote : require
             #extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
             #extension GL_EXT_shader_subgroup_extended_types_int64 : require
             layout(binding = 0) buffer B {{ uint64_t wide; uint word; }};
             void main() {{ {code} }}"
        ));
        let needs = format!("{:?}", spirv(&program).needs);
        assert_eq!(needs.contains("shaderSubgroupExtendedTypes"), needed, "{code}");
    }
}

type Functions = (vk::PFN_vkQueueSubmit, vk::PFN_vkWaitForFences);

thread_local! {
    static DRIVER: Cell<Option<Functions>> = const { Cell::new(None) };
    /// The call that is to find the device lost.
    static FAILING: Cell<&'static str> = const { Cell::new("") };
}

/// Reports the loss only once, as a driver may.
fn unless_lost(call: &str, result: vk::Result) -> vk::Result {
    if FAILING.get() != call {
        return result;
    }
    FAILING.set("");
    vk::Result::ERROR_DEVICE_LOST
}

unsafe extern "system" fn submit(
    queue: vk::Queue,
    count: u32,
    submissions: *const vk::SubmitInfo<'_>,
    fence: vk::Fence,
) -> vk::Result {
    // SAFETY: the arguments are the caller's.
    unless_lost("submit", unsafe { DRIVER.get().unwrap().0(queue, count, submissions, fence) })
}

unsafe extern "system" fn wait(
    device: vk::Device,
    count: u32,
    fences: *const vk::Fence,
    all: vk::Bool32,
    timeout: u64,
) -> vk::Result {
    // SAFETY: the arguments are the caller's.
    unless_lost("wait", unsafe { DRIVER.get().unwrap().1(device, count, fences, all, timeout) })
}

fn intercept(Context { device, .. }: &mut Context) {
    let mut table = device.fp_v1_0().clone();
    DRIVER.set(Some((table.queue_submit, table.wait_for_fences)));
    (table.queue_submit, table.wait_for_fences) = (submit, wait);
    let (v1_1, v1_2, v1_3) = (device.fp_v1_1(), device.fp_v1_2(), device.fp_v1_3());
    *device = ash::Device::from_parts_1_3(
        device.handle(),
        table,
        v1_1.clone(),
        v1_2.clone(),
        v1_3.clone(),
    );
}

#[test]
fn a_lost_device_stays_lost() {
    let program = glsl(COUNT);
    for (call, stages) in [("submit", false), ("wait", false), ("submit", true), ("wait", true)] {
        let (device, gpu) = open(|context| {
            intercept(context);
            if stages {
                least(context);
            }
        });
        let pipeline = device.pipeline(&program, "main").unwrap();
        let [words, mut other] = [(); 2].map(|()| device.zeroed_buffer(4).unwrap());
        let launch = || pipeline.launch(1, &[Arg::Buffer(&words)]);
        let earlier = launch().unwrap();
        FAILING.set(call);
        assert_eq!(launch().and_then(|it| it.wait()), Err(Error::DeviceLost));

        assert_eq!(earlier.is_finished(), Err(Error::DeviceLost));
        assert_eq!(earlier.wait(), Err(Error::DeviceLost));
        assert_eq!(launch().err(), Some(Error::DeviceLost));
        assert_eq!((words.read(), other.read()), (Err(Error::DeviceLost), Err(Error::DeviceLost)));
        assert_eq!(other.write(0, &[1]), Err(Error::DeviceLost));

        let context = gpu.context.clone();
        drop((pipeline, words, other, device, gpu));
        assert_eq!(Arc::strong_count(&context), 1);
        context.instance.validated().unwrap();
    }
}
