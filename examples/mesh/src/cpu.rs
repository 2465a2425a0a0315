//! Draws the scene with no device, calling the shader crate for positions and light.

use mesh_shaders::glam::{Vec2, Vec3, Vec4, vec2};

use crate::scene::{Scene, TEXELS};

pub fn draw(scene: &Scene, side: u32) -> Vec<[u8; 4]> {
    let side = side as usize;
    let (mut pixels, mut depths) = (vec![[0; 4]; side * side], vec![1.0; side * side]);
    for triangle in &scene.triangles {
        let clip =
            triangle.map(|vertex| scene.view.world_to_clip * Vec3::from_slice(&vertex).extend(1.0));
        let corners @ [a, b, c] =
            clip.map(|it| (vec2(it.x, -it.y) / it.w + 1.0) * side as f32 / 2.0);
        let (least, most) = (a.min(b).min(c), a.max(b).max(c).ceil());
        let range = |axis: usize| least[axis] as usize..side.min(most[axis] as usize);
        for (x, y) in range(1).flat_map(|y| range(0).map(move |x| (x, y))) {
            let [a, b, c] = corners.map(|corner| corner - vec2(x as f32 + 0.5, y as f32 + 0.5));
            let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
            let weights = areas / areas.element_sum();
            // Whatever is divided by w is linear on the screen.
            let scaled = weights / Vec3::from(clip.map(|it| it.w));
            let depth = scaled.dot(Vec3::from(clip.map(|it| it.z)));
            if weights.min_element() >= 0.0 && depth < depths[y * side + x] {
                let blend =
                    |n: usize| scaled.dot(triangle.map(|it| it[n]).into()) / scaled.element_sum();
                let [point, normal] =
                    [[0, 1, 2], [3, 4, 5]].map(|lanes| Vec3::from(lanes.map(blend)));
                let color =
                    scene.view.shade(point, normal, sample(scene, vec2(blend(6), blend(7))));
                pixels[y * side + x] =
                    color.extend(1.0).to_array().map(|it| (it * 255.0).round() as u8);
                depths[y * side + x] = depth;
            }
        }
    }
    pixels
}

/// Blends the four nearest texels of a texture that repeats.
fn sample(scene: &Scene, uv: Vec2) -> Vec3 {
    let at = uv * TEXELS as f32 - 0.5;
    let (first, within) = (at.floor(), at - at.floor());
    let texel = |across: f32, down: f32| {
        let [x, y] =
            [first.x + across, first.y + down].map(|it| it.rem_euclid(TEXELS as f32) as usize);
        Vec4::from(scene.texture[y][x].map(f32::from)).truncate() / 255.0
    };
    let row = |down| texel(0.0, down).lerp(texel(1.0, down), within.x);
    row(0.0).lerp(row(1.0), within.y)
}
