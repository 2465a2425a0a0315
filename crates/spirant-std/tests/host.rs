//! Kernels as ordinary functions on the host, where a call is a launch of one invocation.

#![forbid(unsafe_code)]

use spirant_std::Zeroable;
use spirant_std::prelude::*;

#[kernel(workgroup_size(4, 2))]
fn everything(
    (scale, offset): (f32, f32),
    input: &[f32],
    cells: &[Shared<[f32; 2]>],
    total: &AtomicF32,
    own: &mut f32,
    tile: Workgroup<[Shared<f32>; 8]>,
) {
    let lane = local_index() as usize;
    tile[lane].update(|zero| zero + input[global_id().x as usize]);
    barrier();
    *own = subgroup::sum(tile[lane].get()) * scale + offset;
    cells[1].set([*own, cells[0].get()[1]]);
    total.fetch_add(*own, Ordering::Relaxed);
}

#[test]
fn a_kernel_is_a_function() {
    let (mut cells, total, mut own) = ([[1.0, 2.0], [0.0; 2]], AtomicF32::new(1.0), 0.0);
    let (shared, tile) = (Shared::from_mut_slice(&mut cells), Zeroable::zeroed());
    everything((2.0, 0.5), &[3.0], shared, &total, &mut own, Workgroup::new(&tile));
    assert_eq!((own, cells[1], total.into_inner()), (6.5, [6.5, 2.0], 7.5));
}

#[test]
fn there_is_one_invocation() {
    assert_eq!([global_id(), local_id(), workgroup_id()].map(Dim3::to_array), [[0; 3]; 3]);
    let sizes = [launch_size(), workgroup_size(), workgroup_count()];
    assert_eq!(sizes.map(Dim3::to_array), [[1; 3]; 3]);
    assert_eq!((subgroup::size(), subgroup::lane(), subgroup::ballot(true)), (1, 0, 1));
    assert!(subgroup::elect() && subgroup::all(true) && !subgroup::any(false));
    assert_eq!((subgroup::inclusive_max(-3), subgroup::exclusive_max(-3)), (-3, i32::MIN));
    assert_eq!((subgroup::exclusive_product(2.5), subgroup::broadcast(2.5, 0)), (1.0, 2.5));
}

#[test]
fn atomic_floats_lose_no_update() {
    let (sum, largest) = (AtomicF32::default(), AtomicF32::new(f32::NAN));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for step in 0..1000 {
                    sum.fetch_add(0.5, Ordering::Relaxed);
                    largest.fetch_max(step as f32, Ordering::Relaxed);
                }
            });
        }
    });
    assert_eq!((sum.into_inner(), largest.into_inner()), (2000.0, 999.0));
}

macro_rules! agrees_with_std {
    ($test:ident, $ty:ident) => {
        #[test]
        fn $test() {
            let magnitudes = [0.0, 1e-40, 1e-25, 1e-4, 0.3, 0.5, 1.0, 2.5, 27.0, 1e9, 1e30];
            let values = magnitudes.into_iter().chain([$ty::INFINITY, $ty::NAN]);
            let values: Vec<$ty> = values.flat_map(|x| [x, -x]).collect();
            let expect = |name: &str, args: &[$ty], ours: $ty, theirs: $ty| {
                let error = (ours - theirs).abs() / theirs.abs();
                let same = ours.to_bits() == theirs.to_bits() || ours.is_nan() && theirs.is_nan();
                assert!(same || error <= 4.0 * $ty::EPSILON, "{name}{args:?}: {ours} != {theirs}");
            };
            for &x in &values {
                agrees_with_std!(@each expect [x]: floor ceil round round_ties_even trunc fract sqrt
                    cbrt exp exp2 exp_m1 ln ln_1p log2 log10 sin cos tan asin acos atan sinh cosh
                    tanh asinh acosh atanh);
                expect("rsqrt", &[x], x.rsqrt(), x.sqrt().recip());
                expect("sin_cos", &[x], Float::sin_cos(x).1, x.cos());
                for n in [i32::MIN, -3, 0, 1, 6] {
                    expect("powi", &[x, n as $ty], Float::powi(x, n), x.powi(n));
                }
                for &y in &values {
                    agrees_with_std!(@each expect [x, y]: div_euclid rem_euclid powf hypot log atan2);
                    expect("mul_add", &[x, y], Float::mul_add(x, y, 0.3), x.mul_add(y, 0.3));
                }
            }
        }
    };
    (@each $expect:ident $args:tt: $($method:ident)*) => {
        $(agrees_with_std!(@one $expect $args $method);)*
    };
    (@one $expect:ident [$x:ident $(, $y:ident)?] $method:ident) => {
        $expect(stringify!($method), &[$x $(, $y)?], Float::$method($x $(, $y)?), $x.$method($($y)?))
    };
}

agrees_with_std!(f32_methods_agree_with_std, f32);
agrees_with_std!(f64_methods_agree_with_std, f64);
