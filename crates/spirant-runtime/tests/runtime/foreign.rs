//! Devices, buffers, and modules with no reflection.

use spirant_runtime::{Arg, Device, Error, InterpreterOptions, VulkanOptions, vulkan_devices};

use crate::{assert_refused, download, glsl, program, upload, vulkan, vulkan_with};

const SUM: &str = "#extension GL_KHR_shader_subgroup_arithmetic : require
    layout(local_size_x = 32, local_size_y = 2) in;
    layout(binding = 5) buffer Total { uint total; };
    layout(binding = 2) readonly buffer Words { uint words[]; };
    shared uint partial[3];
    void main() {
      if (gl_LocalInvocationIndex == 0) partial[1] = 0;
      barrier();
      uint sum = subgroupAdd(words[gl_WorkGroupID.x * 64 + gl_LocalInvocationIndex]);
      if (subgroupElect()) atomicAdd(partial[1], sum);
      barrier();
      if (gl_LocalInvocationIndex == 0) atomicAdd(total, partial[1]);
    }";

#[test]
fn queued_launches_take_effect_in_order_with_copies() {
    let program = program(glsl(SUM)).unwrap();
    let kernel = program.kernel("main").unwrap();
    let params: Vec<_> = kernel.params.iter().map(|it| (&*it.name, it.writable)).collect();
    assert_eq!(params, [("Words", false), ("Total", true)]);
    assert_eq!((kernel.workgroup_size, kernel.workgroup_bytes), ([32, 2, 1], 12));

    for always_stage in [false, true] {
        let device = vulkan_with(|options| options.always_stage = always_stage);
        let pipeline = device.pipeline(&program, "main").unwrap();
        let (mut words, total) = (upload(&device, 0..256), device.zeroed_buffer(4).unwrap());
        let launch =
            |words: &_| pipeline.launch([128, 2, 1], &[Arg::Buffer(words), Arg::Buffer(&total)]);
        // More than may be pending at once.
        (0..300).for_each(|_| drop(launch(&words).unwrap()));
        words.write(4, &1001u32.to_le_bytes()).unwrap();
        let last = launch(&words).unwrap();
        drop((pipeline, words, device));
        assert_eq!(download(&total), [301 * (255 * 128) + 1000]);
        assert_eq!(last.is_finished(), Ok(true));
        assert!(last.wait().unwrap().device_time.is_some());
    }
}

#[test]
fn threads_share_a_device() {
    let device = vulkan();
    let pipeline = device.pipeline(&program(glsl(SUM)).unwrap(), "main").unwrap();
    let (words, total) = (upload(&device, [1; 64]), upload(&device, [0]));
    let work = || {
        for _ in 0..20 {
            let launch = pipeline.launch([32, 2, 1], &[Arg::Buffer(&words), Arg::Buffer(&total)]);
            assert!(download(&total)[0].is_multiple_of(64));
            launch.unwrap().wait().unwrap();
        }
    };
    std::thread::scope(|scope| [(); 4].map(|()| drop(scope.spawn(work))));
    assert_eq!(download(&total), [4 * 20 * 64]);
}

#[test]
fn buffers_of_any_length_keep_their_bytes() {
    let interpreter = Device::interpreter(&InterpreterOptions::default()).unwrap();
    for device in [vulkan(), vulkan_with(|options| options.always_stage = true), interpreter] {
        // The last is longer than a staging buffer.
        for length in [0, 1, 7, (32 << 20) + 5] {
            let bytes = &[1, 2, 3, 4, 5, 6, 7].repeat(length / 7 + 1)[..length];
            assert!(device.buffer(bytes).unwrap().read().unwrap() == bytes, "{length}");
        }
        let mut buffer = device.zeroed_buffer::<u8>(7).unwrap();
        buffer.write(3, &[8, 9]).unwrap();
        let mut part = [1; 4];
        buffer.read_into(2, &mut part).unwrap();
        assert_eq!(part, [0, 8, 9, 0]);
        assert_refused(buffer.write(6, &[0, 0]), "do not fit");
        assert_refused(buffer.read_into(usize::MAX, &mut part), "do not fit");
        for length in [1 << 60, usize::MAX] {
            assert!(matches!(device.zeroed_buffer::<u16>(length), Err(Error::OutOfMemory(_))));
        }
        assert_eq!(buffer.read().unwrap(), [0, 0, 0, 8, 9, 0, 0]);
    }
}

#[test]
fn a_device_is_chosen_by_number_or_name() {
    let best = vulkan_devices().unwrap().swap_remove(0);
    for wanted in ["0".to_owned(), best.name.to_uppercase()] {
        assert_eq!(*vulkan_with(|options| options.device = Some(wanted)).info(), best);
    }
    for wanted in ["9", "abacus"] {
        let mut options = VulkanOptions::default();
        options.device = Some(wanted.into());
        assert_refused(Device::vulkan(&options), &best.name);
    }
}

#[test]
fn a_passed_limit_is_named() {
    let device = vulkan();
    let build = |source: &str| device.pipeline(&program(glsl(source))?, "main");
    let wide = "layout(local_size_x = 1024, local_size_y = 8) in; void main() {}";
    assert_refused(build(wide), "needs 8192 invocations in a workgroup");
    let roomy = "shared vec4 big[100000]; void main() { big[1].x = 0; }";
    assert_refused(build(roomy), "needs 1600000 bytes of workgroup memory");
    let image = "layout(binding = 0) uniform texture2D picture; void main() {}";
    assert_refused(build(image), "`picture` (sampled image) cannot be bound");
    let far = "layout(set = 60, binding = 0) uniform U { uint u; }; void main() {}";
    assert_refused(build(far), "needs 61 descriptor sets");
    assert_refused(build("void main() {}").unwrap().launch([1, 1 << 30, 1], &[]), "WorkGroupCount");
    assert_refused(device.pipeline(&program(glsl(SUM)).unwrap(), "sum"), "the kernels are `main`");
}

#[test]
fn a_module_that_is_cut_anywhere_is_refused() {
    let module = glsl("void main(); uint f() { return 1; } void main() { f(); }");
    for length in 0..module.len() {
        assert!(program(module[..length].to_vec()).is_err(), "{length}");
    }
}

#[test]
fn the_validation_layer_keeps_an_invalid_module_from_the_driver() {
    let mut module = glsl(SUM);
    // The bound on ids.
    module[3] = 2;
    let built = vulkan().pipeline(&program(module).unwrap(), "main");
    assert!(matches!(built, Err(Error::Validation(_))));
}
