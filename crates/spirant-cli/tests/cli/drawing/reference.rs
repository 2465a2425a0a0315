//! Pictures from the CPU.

pub const SIZE: [u32; 2] = [48, 32];

pub type Color = [f32; 4];

/// What a pixel must be, or `None` if it is so near an edge that devices may differ.
pub type Expected = Option<Color>;

/// A position in clip space, and what the fragment shader gets.
pub type Vertex = ([f32; 4], Color);

pub fn floats(all: &[f32]) -> Vec<u8> {
    all.iter().flat_map(|it| it.to_ne_bytes()).collect()
}

pub fn each(channel: impl Fn(usize) -> f32) -> Color {
    std::array::from_fn(channel)
}

/// Compares a picture with what `expected` gives for each pixel's centre.
#[track_caller]
pub fn assert_picture(pixels: &[Color], tolerance: f32, expected: impl Fn([f32; 2]) -> Expected) {
    let (mut checked, mut colors) = (0, std::collections::HashSet::new());
    assert_eq!(pixels.len() as u32, SIZE[0] * SIZE[1]);
    for (index, pixel) in (0..).zip(pixels) {
        let at = [index % SIZE[0], index / SIZE[0]];
        let Some(wanted) = expected(at.map(|it| it as f32 + 0.5)) else { continue };
        let agrees = (0..4).all(|n| (pixel[n] - wanted[n]).abs() <= tolerance);
        assert!(agrees, "pixel {at:?} is {pixel:?}, and should be {wanted:?}");
        checked += 1;
        colors.insert(wanted.map(f32::to_bits));
    }
    assert!(checked * 10 > pixels.len() * 9 && colors.len() > 16, "{checked} pixels say little");
}

/// Each corner's weight at a point. It is negative on the far side of the opposite edge.
pub fn weights(corners: [[f32; 2]; 3], at: [f32; 2]) -> [f32; 3] {
    let areas = [0, 1, 2].map(|n| {
        let [a, b] = [1, 2].map(|step| corners[(n + step) % 3]);
        (a[0] - at[0]) * (b[1] - at[1]) - (a[1] - at[1]) * (b[0] - at[0])
    });
    areas.map(|area| area / areas.iter().sum::<f32>())
}

/// Whether weights are those of a point in the triangle, unless it is too near to tell.
pub fn is_inside(weights: [f32; 3]) -> Option<bool> {
    let least = weights.into_iter().fold(1.0, f32::min);
    (least.abs() > 2e-3).then_some(least > 0.0)
}

/// The value of the nearest triangle at a point of the picture, if there is one.
pub fn rasterize(triangles: &[[Vertex; 3]], at: [f32; 2]) -> Option<Option<Color>> {
    let mut nearest: Option<(f32, Color)> = None;
    for triangle in triangles {
        let on_screen =
            |(clip, _): Vertex| [0, 1].map(|n| (clip[n] / clip[3] + 1.0) * SIZE[n] as f32 / 2.0);
        let weights = weights(triangle.map(on_screen), at);
        if !is_inside(weights)? {
            continue;
        }
        // Whatever is divided by w is linear on the screen.
        let blend = |part: &dyn Fn(&Vertex) -> f32| -> f32 {
            triangle.iter().zip(weights).map(|(it, weight)| weight * part(it) / it.0[3]).sum()
        };
        let depth = blend(&|it| it.0[2]);
        match nearest {
            Some((other, _)) if (depth - other).abs() < 1e-4 => return None,
            Some((other, _)) if other < depth => {}
            _ => nearest = Some((depth, each(|n| blend(&|it| it.1[n]) / blend(&|_| 1.0)))),
        }
    }
    Some(nearest.map(|it| it.1))
}

/// An image whose texels have no pattern.
pub struct Texture {
    pub bytes: Vec<u8>,
}

impl Texture {
    pub const SIZE: [u32; 2] = [4, 8];

    pub fn new(seed: u64) -> Self {
        let words = crate::harness::random_words(seed, 32);
        Self { bytes: words.into_iter().flat_map(u32::to_le_bytes).collect() }
    }

    /// The image repeats.
    pub fn texel(&self, at: [i32; 2]) -> Color {
        let [x, y] = [0, 1].map(|n| at[n].rem_euclid(Self::SIZE[n] as i32) as usize);
        each(|n| f32::from(self.bytes[4 * (y * Self::SIZE[0] as usize + x) + n]) / 255.0)
    }

    pub fn sample(&self, uv: [f32; 2]) -> Color {
        let at = [0, 1].map(|n| uv[n] * Self::SIZE[n] as f32 - 0.5);
        let ([x, y], [s, t]) = (at.map(|it| it.floor() as i32), at.map(|it| it - it.floor()));
        let row = |y, n: usize| self.texel([x, y])[n] * (1.0 - s) + self.texel([x + 1, y])[n] * s;
        each(|n| row(y, n) * (1.0 - t) + row(y + 1, n) * t)
    }
}
