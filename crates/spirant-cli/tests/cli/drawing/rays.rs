//! Ray queries and ray pipelines. A ray goes along z from each pixel's centre.

use spirant_runtime::draw::{Resource, Scene, Shape};

use super::reference::{Color, Expected, assert_picture, floats, is_inside, weights};
use super::{draw, scene};

type Triangle = [[f32; 3]; 3];

const FRONT: [Triangle; 2] = [
    [[2.2, 3.1, 4.0], [40.3, 6.4, 9.0], [9.1, 29.7, 2.0]],
    [[45.2, 30.1, 1.0], [4.4, 17.3, 8.0], [37.7, 1.2, 7.0]],
];
const BACK: [Triangle; 1] = [[[0.3, 0.2, 12.0], [20.1, 31.6, 13.0], [47.4, 2.3, 14.0]]];
const NOTHING: Color = [-1.0; 4];

/// The distance, the third corner's weight, and the numbers of the triangle and its instance.
fn nearest(instances: &[&[Triangle]], at: [f32; 2]) -> Expected {
    let mut nearest = NOTHING;
    for (instance, triangles) in instances.iter().enumerate() {
        for (index, corners) in triangles.iter().enumerate() {
            let weights = weights(corners.map(|[x, y, _]| [x, y]), at);
            let distance = (0..3).map(|n| weights[n] * corners[n][2]).sum();
            let counts = is_inside(weights)? && is_inside([0.6 - weights[1]; 3])?;
            if counts && (nearest == NOTHING || distance < nearest[0]) {
                nearest = [distance, weights[2], index as f32, instance as f32];
            }
        }
    }
    Some(nearest)
}

#[test]
fn a_ray_query_confirms_some_candidates() {
    let world = [Shape::Triangles(&BACK), Shape::Triangles(&FRONT)];
    let resources = vec![([0, 0], Resource::World(&world))];
    let pixels = draw(&Scene { resources, ..scene(&["cover", "query"]) }, 1);
    assert_picture(&pixels, 1e-3, |at| nearest(&[&BACK, &FRONT], at));
}

#[test]
fn the_nearest_hit_is_volatile_where_hits_are_reported() {
    let (decorate, volatile) = (spirv::Op::Decorate as u32, spirv::Decoration::Volatile as u32);
    let all = spirant::reflect::words::instructions(&super::MODULE).map(Result::unwrap);
    assert_eq!(all.filter(|(op, operands)| *op == decorate && operands[1] == volatile).count(), 1);
}

#[test]
fn a_ray_pipeline_runs_all_six_stages() {
    let ball @ [x, y, z, radius] = [30.2, 15.3, 11.0, 9.0f32];
    let bounds = [[-radius, radius].map(|side| [x + side, y + side, z + side])];
    let world = [Shape::Triangles(&FRONT), Shape::Boxes(&bounds)];
    let scene = Scene {
        resources: vec![([0, 0], Resource::World(&world)), ([0, 1], Resource::Picture)],
        push_constants: &floats(&ball),
        ..scene(&["cast", "sky", "face", "hole", "face", "ball", "double"])
    };
    assert_picture(&draw(&scene, 1), 2e-3, |at| {
        let square = radius * radius - (at[0] - x).powi(2) - (at[1] - y).powi(2);
        let (ball, face) = ([z - square.sqrt(), square, 0.0, 1.0], nearest(&[&FRONT], at)?);
        let is_ball = square > 0.0 && (face == NOTHING || ball[0] < face[0]);
        Some(if is_ball { ball } else { face }.map(|it| 2.0 * it))
    });
}
