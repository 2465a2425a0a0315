//! The shape of a launch.

use spirant_ir::Entry;
use spirant_reflect::Kernel;

use crate::split::volume;
use crate::{Error, Result};

/// How many invocations to launch, and how. A number, or an array of two or three, converts to one.
///
/// ```
/// # use spirant_runtime::Grid;
/// let grid = Grid::from([1920, 1080]).workgroup_size([16, 16, 1]).timed();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// None if a side is not a `u32`.
    threads: Option<[u32; 3]>,
    dimensions: u32,
    workgroup_size: Option<[u32; 3]>,
    pub(crate) is_timed: bool,
}

impl Grid {
    /// Sets the size of a workgroup, for a kernel whose source does not: 1 to 1024 invocations,
    /// within the device's limits. The driver may compile the kernel once for each size.
    #[must_use]
    pub fn workgroup_size(self, size: [u32; 3]) -> Self {
        Self { workgroup_size: Some(size), ..self }
    }

    /// Has the device time the launch, for [`Outcome::device_time`](crate::Outcome::device_time).
    #[must_use]
    pub fn timed(self) -> Self {
        Self { is_timed: true, ..self }
    }

    fn of<T: Copy + TryInto<u32>>(sides: &[T]) -> Self {
        let side = |axis| sides.get(axis).map_or(Some(1), |&side: &T| side.try_into().ok());
        let threads = side(0).and_then(|x| Some([x, side(1)?, side(2)?]));
        Self { threads, dimensions: sides.len() as u32, workgroup_size: None, is_timed: false }
    }

    pub(crate) fn has_workgroup_size(self) -> bool {
        self.workgroup_size.is_some()
    }

    /// How many sides were given, or more if a workgroup of this size has more.
    pub(crate) fn dimensions(self, size: [u32; 3]) -> u32 {
        self.dimensions.max(size.iter().rposition(|&side| side > 1).unwrap_or(0) as u32 + 1)
    }

    /// The launch's size and a workgroup's.
    pub(crate) fn sizes(self, kernel: &Kernel) -> Result<([u32; 3], [u32; 3])> {
        let own = kernel.workgroup_size;
        let most = if kernel.direct { u32::MAX } else { Entry::MAX_RESIZED };
        let why = match (self.threads, self.workgroup_size.unwrap_or(own)) {
            (None, _) => "a side of a launch is negative, or passes 32 bits".into(),
            (Some(threads), size) if size == own => return Ok((threads, size)),
            (_, size) if !kernel.resizable && kernel.workgroup_size_ids.is_none() => {
                format!("`{}` fixes its workgroup size at {own:?}, not {size:?}", kernel.name)
            }
            (Some(threads), size) if (1..=most.into()).contains(&volume(size)) => {
                return Ok((threads, size));
            }
            (_, size) => format!("a workgroup has 1 to {most} invocations, not {size:?}"),
        };
        Err(Error::Argument(why))
    }
}

macro_rules! from {
    ($($side:ty),*) => {$(
        impl From<$side> for Grid {
            fn from(threads: $side) -> Self {
                Self::of(&[threads])
            }
        }

        impl From<[$side; 2]> for Grid {
            fn from(threads: [$side; 2]) -> Self {
                Self::of(&threads)
            }
        }

        impl From<[$side; 3]> for Grid {
            fn from(threads: [$side; 3]) -> Self {
                Self::of(&threads)
            }
        }
    )*};
}

// A bare literal is an `i32`.
from!(u32, usize, i32);
