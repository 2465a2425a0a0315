//! The size and data of each of the nine kernels' runs. They match the shaders' comments.

use fastrand::Rng;

pub struct Workload {
    pub name: &'static str,
    pub threads: [u32; 3],
    /// One for each binding.
    pub buffers: fn(&mut Rng) -> Vec<Vec<u32>>,
    pub agreement: Agreement,
}

/// How close results must be. A driver may fuse and reorder GLSL's float operations, but not Rust's.
#[derive(Clone, Copy)]
pub enum Agreement {
    Exact,
    /// Floats, each within this share of the largest one.
    Floats(f32),
    /// Integers, of which this share may differ because they come from a chaotic iteration.
    Mostly(f64),
}

fn words(rng: &mut Rng, count: usize) -> Vec<u32> {
    (0..count).map(|_| rng.u32(..)).collect()
}

fn floats(rng: &mut Rng, count: usize) -> Vec<u32> {
    (0..count).map(|_| rng.f32().to_bits()).collect()
}

/// An implicit binary tree whose nodes halve the unit square along alternate axes.
fn tree(nodes: usize) -> Vec<u32> {
    let mut boxes = vec![[0.0f32, 0.0, 1.0, 1.0]];
    for node in 1..nodes {
        let (mut half, axis) = (boxes[(node - 1) / 2], (node + 1).ilog2() as usize % 2);
        half[axis + 2 * (node % 2)] = (half[axis] + half[axis + 2]) / 2.0;
        boxes.push(half);
    }
    boxes.into_iter().flatten().map(f32::to_bits).collect()
}

fn queries(rng: &mut Rng, count: usize) -> Vec<u32> {
    let query = |_| {
        let (x, y) = (rng.f32(), rng.f32());
        [x, y, x + 0.03 * rng.f32(), y + 0.03 * rng.f32()].map(f32::to_bits)
    };
    (0..count).flat_map(query).collect()
}

pub const ALL: &[Workload] = &[
    Workload {
        name: "saxpy",
        threads: [1 << 22, 1, 1],
        buffers: |rng| vec![floats(rng, 4 << 22), floats(rng, 4 << 22)],
        agreement: Agreement::Floats(1e-6),
    },
    Workload {
        name: "mandelbrot",
        threads: [1024, 1024, 1],
        buffers: |_| vec![vec![0; 1 << 20]],
        agreement: Agreement::Mostly(0.005),
    },
    Workload {
        name: "matmul",
        threads: [512, 512, 1],
        buffers: |rng| vec![floats(rng, 1 << 18), floats(rng, 1 << 18), vec![0; 1 << 18]],
        agreement: Agreement::Floats(1e-5),
    },
    Workload {
        name: "nbody",
        threads: [4096, 1, 1],
        buffers: |rng| vec![floats(rng, 4 * 4096), vec![0; 4 * 4096]],
        agreement: Agreement::Floats(1e-4),
    },
    Workload {
        name: "reduce",
        threads: [1 << 18, 1, 1],
        buffers: |rng| vec![words(rng, 1 << 22), vec![0]],
        agreement: Agreement::Exact,
    },
    Workload {
        name: "scan",
        threads: [1 << 20, 1, 1],
        buffers: |rng| vec![words(rng, 1 << 20)],
        agreement: Agreement::Exact,
    },
    Workload {
        name: "histogram",
        threads: [1 << 18, 1, 1],
        buffers: |rng| vec![words(rng, 1 << 22), vec![0; 256]],
        agreement: Agreement::Exact,
    },
    Workload {
        name: "chacha",
        threads: [1 << 18, 1, 1],
        buffers: |rng| vec![words(rng, 8), vec![0; 16 << 18]],
        agreement: Agreement::Exact,
    },
    Workload {
        name: "bvh",
        threads: [1 << 16, 1, 1],
        buffers: |rng| vec![tree((1 << 15) - 1), queries(rng, 1 << 16), vec![0; 1 << 16]],
        agreement: Agreement::Exact,
    },
];

impl Agreement {
    pub fn holds(self, got: &[u32], wanted: &[u32]) -> bool {
        let pairs = got.iter().zip(wanted);
        match self {
            Self::Exact => got == wanted,
            Self::Floats(share) => {
                let largest = wanted.iter().map(|&it| f32::from_bits(it).abs()).fold(0.0, f32::max);
                let mut errors =
                    pairs.map(|(&a, &b)| (f32::from_bits(a) - f32::from_bits(b)).abs());
                errors.all(|error| error <= share * largest)
            }
            Self::Mostly(share) => {
                pairs.filter(|(a, b)| a != b).count() as f64 <= share * wanted.len() as f64
            }
        }
    }
}
