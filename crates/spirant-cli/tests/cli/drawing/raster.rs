//! The stages that make triangles, and the fragment stage.

use spirant_runtime::draw::{Resource, Scene, Topology};

use super::reference::{SIZE, Texture, Vertex, assert_picture, each, floats, rasterize};
use super::{draw, scene};

/// Devices blend texels in fixed point, and place corners on a grid.
const ROUGHLY: f32 = 0.02;

#[test]
fn textured_triangles_cut_through_each_other() {
    let vertices = [
        [-2.0, -1.5, 2.0, 0.0, 0.0],
        [3.0, -2.0, 4.0, 1.0, 0.0],
        [0.0, 2.5, 3.0, 0.3, 1.2],
        [2.0, 1.5, 2.0, 0.0, 0.0],
        [-3.5, 1.0, 4.0, 1.0, 0.5],
        [0.5, -2.0, 2.5, 0.0, 1.0],
    ];
    let projection =
        [[1.0, 0.1, 0.0, 0.0], [0.0, 0.9, 0.0, 0.0], [0.0, 0.0, 1.0, 1.0], [0.0, 0.0, -1.0, 0.0]];
    let (step, tint) = ([1.0, 0.5, 0.25, 0.0], [1.0, 0.5, 0.75, 0.25]);
    let (camera, textures) =
        (floats(&[projection.as_flattened(), &step].concat()), [1, 2].map(Texture::new));
    let mut resources =
        vec![([0, 0], Resource::Buffer(&camera)), ([1, 1], Resource::Sampler { is_linear: true })];
    resources
        .extend(textures.iter().map(|it| ([1, 0], Resource::Texture(Texture::SIZE, &it.bytes))));
    let scene = Scene {
        resources,
        push_constants: &floats(&tint),
        vertices: &floats(vertices.as_flattened()),
        count: [6, 2],
        depth: true,
        ..scene(&["place", "textured"])
    };

    let place = |[x, y, z, u, v]: [f32; 5], layer: f32| -> Vertex {
        let at = each(|n| [x, y, z, 1.0][n] + step[n] * layer);
        (each(|row| (0..4).map(|n| projection[n][row] * at[n]).sum()), [u, v, layer, 0.0])
    };
    let instance =
        |layer| vertices.as_chunks::<3>().0.iter().map(move |it| it.map(|it| place(it, layer)));
    let triangles: Vec<_> = instance(0.0).chain(instance(1.0)).collect();
    assert_picture(&draw(&scene, 1), ROUGHLY, |at| {
        let Some([u, v, layer, _]) = rasterize(&triangles, at)? else { return Some([0.0; 4]) };
        Some(each(|n| textures[layer.round() as usize].sample([u, v])[n] * tint[n]))
    });
}

#[test]
fn a_fragment_fetches_gathers_derives_and_discards() {
    let [first, second] = [3, 4].map(Texture::new);
    let resources = vec![
        ([0, 0], Resource::Texture(Texture::SIZE, &first.bytes)),
        ([0, 1], Resource::Texture(Texture::SIZE, &second.bytes)),
        ([0, 2], Resource::Sampler { is_linear: false }),
    ];
    let scene = Scene { resources, constants: vec![(3, 5)], ..scene(&["cover", "texels"]) };
    assert_picture(&draw(&scene, 1), ROUGHLY, |at| {
        let [x, y] = at.map(|it| it as i32);
        let corner = [0, 1].map(|n| at[n].floor() / Texture::SIZE[n] as f32);
        let (fetched, gathered) = (first.texel([x, y]), first.texel([x, y - 1]));
        Some(if x % 5 == 0 {
            [0.0; 4]
        } else {
            [fetched[0], second.sample(corner)[1], gathered[2], at[1]]
        })
    });
}

#[test]
fn a_fragment_sorts_and_a_panic_ends_it() {
    let levels: Vec<_> = (0..45).map(|n| (n * 37 % 53) as f32).collect();
    let bytes = floats(&levels);
    let scene =
        Scene { resources: vec![([0, 0], Resource::Buffer(&bytes))], ..scene(&["cover", "table"]) };
    assert_picture(&draw(&scene, 1), 0.0, |[x, _]| {
        let mut sorted = levels.get(x as usize..).and_then(<[_]>::first_chunk).copied();
        sorted.iter_mut().for_each(|it: &mut [f32; 4]| it.sort_by(f32::total_cmp));
        Some(sorted.unwrap_or([1.0; 4]))
    });
}

#[test]
fn only_a_shader_that_looks_for_nan_has_the_device_keep_it() {
    let keeps =
        |name| super::REFLECTION.shader(name).unwrap().mode("SignedZeroInfNanPreserve").is_some();
    assert_eq!(["powers", "special", "paint"].map(keeps), [false, true, true]);
    assert_picture(&draw(&scene(&["cover", "powers"]), 1), 1e-5, |[x, _]| {
        let x = x / 16.0 - 1.5;
        Some([x.powf(3.0) + x.powf(6.0), x.powf(8.0), x.max(-0.5), x.clamp(-1.0, 0.0)])
    });
    assert_picture(&draw(&scene(&["cover", "special"]), 1), 1e-5, |[x, y]| {
        let x = (x - 2.5) / (y - 2.5);
        Some([
            x.is_nan().into(),
            x.is_infinite().into(),
            if x.is_nan() { -7.0 } else { x.clamp(-7.0, 7.0) },
            0.0,
        ])
    });
}

#[test]
fn a_geometry_shader_makes_three_triangles_of_each() {
    let points =
        [[[-0.95, -0.9], [0.8, -0.95], [-0.9, 0.85]], [[0.95, 0.9], [-0.7, 0.95], [0.9, -0.8]]]
            .map(|triangle| triangle.map(|[x, y]| [x, y, 0.0, 1.0]));
    let vertices = floats(points.as_flattened().as_flattened());
    let scene =
        Scene { vertices: &vertices, count: [6, 1], ..scene(&["forward", "corners", "plain"]) };
    let small = |index: usize| {
        let (primitive, corner) = (index / 3, index % 3);
        [0, 1, 2].map(|vertex| {
            let (from, to) = (points[primitive][corner], points[primitive][vertex]);
            (
                each(|n| 0.6 * from[n] + 0.4 * to[n]),
                [corner, vertex, primitive, 1].map(|it| it as f32),
            )
        })
    };
    let triangles: Vec<_> = (0..6).map(small).collect();
    assert_picture(&draw(&scene, 1), ROUGHLY, |at| {
        Some(rasterize(&triangles, at)?.unwrap_or_default())
    });
}

#[test]
fn a_patch_is_cut_as_finely_as_its_control_shader_asks() {
    let points =
        [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]].map(|[x, y]| [x, y, 0.0, 1.0]);
    let scene = Scene {
        vertices: &floats(points.as_flattened()),
        push_constants: &floats(&[3.0]),
        topology: Topology::Patches(4),
        count: [4, 1],
        ..scene(&["forward", "shrink", "bend", "plain"])
    };
    // Each curve is exact at the thirds, and straight between them.
    let curve = |at: f32, power| {
        let (piece, within) = ((at * 3.0).floor(), (at * 3.0).fract());
        (piece / 3.0).powi(power) * (1.0 - within) + ((piece + 1.0) / 3.0).powi(power) * within
    };
    assert_picture(&draw(&scene, 1), 2e-3, |at| {
        let [u, v] = [0, 1].map(|n| (at[n] / SIZE[n] as f32 - 0.125) / 0.75);
        let is_inside = [u, v].iter().all(|it| (0.0..1.0).contains(it));
        Some(if is_inside { [curve(u, 2), curve(v, 3), 2.0, 4.0] } else { [0.0; 4] })
    });
}

#[test]
fn tasks_start_meshes_with_a_payload() {
    let scene = Scene { count: [2, 1], ..scene(&["rows", "tile", "plain"]) };
    let mut triangles = Vec::new();
    for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1), (1, 2)] {
        let (left, top) = (column as f32 * 0.65 - 0.95, row as f32 - 0.95);
        let [a, b, c, d] = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(|[u, v]| {
            ([left + 0.55 * u, top + 0.85 * v, 0.0, 1.0], [u, v, 0.25 * (column + 1) as f32, 1.0])
        });
        triangles.extend([[a, b, c], [b, c, d]]);
    }
    assert_picture(&draw(&scene, 1), 2e-3, |at| {
        Some(rasterize(&triangles, at)?.unwrap_or_default())
    });
}
