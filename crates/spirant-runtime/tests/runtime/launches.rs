//! The launch interface of Spirant's kernels, with GLSL that follows it.

use spirant_runtime::reflect::{Arena, Kernel, ParamKind, Reports, Site};
use spirant_runtime::{Arg, Device, Pipeline};

use crate::{assert_refused, download, kernel, param, reflected, upload, vulkan, vulkan_with};

/// Adds a value and two constants to each element by way of scratch memory, and panics at 13.
const SHADER: &str = "
    layout(local_size_x = 2) in;
    layout(push_constant) uniform P { uint base[3], threads[3], add, count; };
    layout(binding = 0) buffer Out { uint elements[]; };
    layout(binding = 1) readonly buffer Big { uint big; };
    layout(binding = 2) buffer Arena { uint constant, scratch[]; };
    layout(binding = 3) buffer Reports { uint header[4], records[]; };
    void main() {
      uvec3 own = gl_GlobalInvocationID, all = gl_NumWorkGroups * gl_WorkGroupSize;
      uvec3 id = own + uvec3(base[0], base[1], base[2]) * gl_WorkGroupSize;
      uint i = (id.z * threads[1] + id.y) * threads[0] + id.x;
      if (id.x >= threads[0] || i >= count) return;
      if (elements[i] == 13) {
        atomicAdd(header[0], 1);
        uint at = atomicAdd(header[1], 5);
        if (at < 12) records[at] = at + 5 > 12 ? 0 : 5;
        if (at + 5 > 12) return;
        records[at + 1] = 0; records[at + 2] = id.x; records[at + 3] = id.y; records[at + 4] = id.z;
        return;
      }
      uint slot = (own.z * all.y + own.y) * all.x + own.x;
      scratch[slot] = add + big + constant;
      elements[i] += scratch[slot];
    }";

fn description() -> Kernel {
    let params = vec![
        param("add", ParamKind::Value, None, Some(24)),
        param("big", ParamKind::Value, Some(1), None),
        param("out", ParamKind::Element, Some(0), Some(28)),
    ];
    let (mut arena, mut reports, mut site) =
        (Arena::default(), Reports::default(), Site::default());
    (arena.binding, arena.constants, arena.bytes_per_invocation) = (2, vec![100, 0, 0, 0], 4);
    site.text = vec!["unlucky".into()];
    (reports.binding, reports.panic_words, reports.sites) = (3, 12, vec![site]);
    let mut kernel = kernel([2, 1, 1], 32, params);
    (kernel.arena, kernel.reports) = (Some(arena), Some(reports));
    kernel
}

fn build(device: &Device) -> Pipeline {
    device.pipeline(&reflected(SHADER, description()).unwrap(), "main").unwrap()
}

const ADD: Arg = Arg::Value(&[1, 0, 0, 0]);
const BIG: Arg = Arg::Value(&[10, 0, 0, 0]);

#[test]
fn exactly_the_asked_invocations_run_however_the_launch_is_cut() {
    let small = vulkan_with(|it| (it.scratch_budget, it.always_stage) = (Some(40), true));
    let cases = [
        (small, [[7, 1, 1], [0, 4, 1], [33, 5, 3], [1, 1, 1]]),
        // Many devices allow 65,535 workgroups along an axis.
        (vulkan(), [[3, 1, 1], [140_001, 1, 1], [1, 70_000, 1], [1, 2, 70_000]]),
    ];
    for (device, launches) in cases {
        let pipeline = build(&device);
        for threads in launches {
            let count = threads.iter().product::<u32>() as usize;
            let out = device.zeroed_buffer(4 * count + 8).unwrap();
            let outcome = pipeline.launch(threads, &[ADD, BIG, Arg::Buffer(&out)]).unwrap().wait();
            assert_eq!(outcome.unwrap().panic_count, 0);
            assert!(download(&out) == [vec![111; count], vec![0; 2]].concat(), "{threads:?}");
        }
        let empty = device.buffer(&[]).unwrap();
        pipeline.launch([5, 1, 1], &[ADD, BIG, Arg::Buffer(&empty)]).unwrap().wait().unwrap();
        assert!(download(&empty).is_empty());
    }
}

#[test]
fn each_launch_has_its_own_panics() {
    let device = vulkan();
    let pipeline = build(&device);
    let launch = |words: [u32; 4]| {
        pipeline.launch([2, 2, 1], &[ADD, BIG, Arg::Buffer(&upload(&device, words))]).unwrap()
    };
    for _ in 0..3 {
        let [all, two, none] = [[13; 4], [0, 13, 13, 0], [0; 4]].map(launch);
        let [none, two, all] = [none, two, all].map(|launch| launch.wait().unwrap());
        assert_eq!((none.panic_count, none.panics.len()), (0, 0));
        assert_eq!((all.panic_count, all.panics.len()), (4, 2));
        let panics: Vec<_> = two.panics.iter().map(|it| (it.invocation, &*it.text)).collect();
        assert_eq!(panics, [([1, 0, 0], "unlucky"), ([0, 1, 0], "unlucky")]);
    }
}

#[test]
fn a_wrong_argument_names_its_parameter() {
    let device = vulkan();
    let pipeline = build(&device);
    let (good, odd, alien) = (upload(&device, [0]), device.buffer(&[0; 5]), upload(&vulkan(), [0]));
    let (odd, good) = (odd.unwrap(), Arg::Buffer(&good));
    for (args, named) in [
        (&[ADD, BIG][..], "takes 3 arguments, not 2"),
        (&[Arg::Value(&[0]), BIG, good], "`add` takes 4 bytes, not 1"),
        (&[good, BIG, good], "`add` takes a value"),
        (&[ADD, BIG, ADD], "`out` takes a buffer"),
        (&[ADD, BIG, Arg::Buffer(&odd)], "`out` takes a multiple of 4 bytes"),
        (&[ADD, BIG, Arg::Buffer(&alien)], "another device"),
    ] {
        assert_refused(pipeline.launch([1; 3], args), named);
    }
}

#[test]
fn reflection_that_contradicts_itself_is_refused() {
    let changed = |change: fn(&mut Kernel)| {
        let mut kernel = description();
        change(&mut kernel);
        reflected(SHADER, kernel)
    };
    assert_refused(changed(|it| it.name = "other".into()), "not an entry point");
    assert_refused(changed(|it| it.workgroup_size[1] = 0), "workgroup is empty");
    assert_refused(changed(|it| it.params[0].push_offset = Some(u32::MAX)), "do not fit");
    assert_refused(changed(|it| it.params[1].binding = Some(3)), "binding twice");
    assert_refused(changed(|it| it.reports.as_mut().unwrap().panic_words = u32::MAX), "128 MiB");
    assert_refused(changed(|it| it.reports.as_mut().unwrap().print_words = u32::MAX), "128 MiB");
}
