//! Gives a kernel that has no launch block exactly the invocations asked for.

use spirant_reflect::Kernel;

use crate::arguments::Bound;
use crate::{Error, Result};

/// The invocations of one command.
#[derive(Clone, Copy)]
pub struct Range {
    pub offset: [usize; 3],
    pub global: [usize; 3],
    /// With none, the driver chooses.
    pub local: Option<[u32; 3]>,
    pub dimensions: u32,
}

/// What it takes to cover the launch. `sees_launch` tells whether the kernel can see the size of its
/// launch or the number of its workgroup.
pub fn ranges(
    kernel: &Kernel,
    bound: &Bound,
    has_uneven_launches: bool,
    sees_launch: bool,
) -> Result<Vec<Range>> {
    let (threads, size) = (bound.threads, bound.specialization.workgroup_size);
    let whole = |local| Range {
        offset: [0; 3],
        global: threads.map(|side| side as usize),
        local,
        dimensions: bound.dimensions,
    };
    let is_even = (0..3).all(|axis| threads[axis].is_multiple_of(size[axis]));
    let is_free = kernel.resizable && !bound.has_workgroup_size;
    let can_be_cut = kernel.resizable && !sees_launch;
    if threads.contains(&0) {
        return Ok(Vec::new());
    }
    if is_free && size == [1; 3] {
        return Ok(vec![whole(None)]);
    }
    if is_even || (has_uneven_launches && !can_be_cut) {
        return Ok(vec![whole(Some(size))]);
    }
    if !can_be_cut {
        let ([x, y, z], [a, b, c]) = (threads, size);
        return is_free.then(|| vec![whole(None)]).ok_or(Error::Unsupported(format!(
            "workgroups of {a},{b},{c} do not divide a launch of {x},{y},{z}, and the device has no \
             non-uniform workgroups; compile `{}` from LLVM IR for this launch size",
            kernel.name
        )));
    }
    // Along each axis there are the full workgroups, and then one that is smaller.
    let corner = |edges: usize| {
        let (mut range, mut local) = (whole(None), size);
        for axis in 0..3 {
            let rest = threads[axis] % size[axis];
            range.global[axis] -= rest as usize;
            if edges >> axis & 1 == 1 {
                (range.offset[axis], range.global[axis]) = (range.global[axis], rest as usize);
                local[axis] = rest;
            }
        }
        (!range.global.contains(&0)).then_some(Range { local: Some(local), ..range })
    };
    Ok((0..8).filter_map(corner).collect())
}
