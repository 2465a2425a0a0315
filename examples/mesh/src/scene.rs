//! What is drawn.

use std::f32::consts::TAU;

use mesh_shaders::View;
use mesh_shaders::glam::camera::rh::{proj, view};
use mesh_shaders::glam::{Vec3, vec3};

/// The side of the texture.
pub const TEXELS: usize = 16;

/// A position, a normal and texture coordinates.
pub type Vertex = [f32; 8];

pub struct Scene {
    pub view: View,
    pub triangles: Vec<[Vertex; 3]>,
    pub texture: [[[u8; 4]; TEXELS]; TEXELS],
}

impl Scene {
    /// A chequered trefoil knot, which passes in front of itself three times.
    pub fn knot() -> Self {
        const STEPS: [usize; 2] = [160, 20];
        let centre = |t: f32| {
            vec3(t.sin() + 2.0 * (2.0 * t).sin(), t.cos() - 2.0 * (2.0 * t).cos(), -(3.0 * t).sin())
        };
        let vertex = |along: usize, around: usize| {
            let (u, v) = (along as f32 / STEPS[0] as f32, around as f32 / STEPS[1] as f32);
            let forward = (centre(u * TAU + 0.01) - centre(u * TAU - 0.01)).normalize();
            let side = forward.cross(Vec3::Z).normalize();
            let normal = side * (v * TAU).cos() + side.cross(forward) * (v * TAU).sin();
            let Vec3 { x, y, z } = centre(u * TAU) + 0.55 * normal;
            [x, y, z, normal.x, normal.y, normal.z, 24.0 * u, 3.0 * v]
        };
        let mut triangles = Vec::new();
        for (i, j) in (0..STEPS[0]).flat_map(|i| (0..STEPS[1]).map(move |j| (i, j))) {
            let [a, b, c, d] =
                [vertex(i, j), vertex(i + 1, j), vertex(i, j + 1), vertex(i + 1, j + 1)];
            triangles.extend([[a, b, c], [c, b, d]]);
        }

        let texel = |x, y| match (x < TEXELS / 2) == (y < TEXELS / 2) {
            true => [235, 120, 40, 255],
            false => [240, 230, 210, 255],
        };
        let eye = vec3(1.0, 1.5, 10.0);
        let world_to_clip = proj::directx::perspective(0.75, 1.0, 1.0, 20.0)
            * view::look_at_mat4(eye, vec3(0.0, -0.3, 0.0), Vec3::Y);
        Self {
            view: View {
                world_to_clip,
                eye: eye.extend(1.0),
                lamp: vec3(-6.0, 8.0, 9.0).extend(1.0),
            },
            triangles,
            texture: std::array::from_fn(|y| std::array::from_fn(|x| texel(x, y))),
        }
    }
}
