//! Cuts a launch into dispatches that the device and the scratch memory can take.

use spirant_reflect::{Arena, BASE_GROUP_OFFSET, Kernel, ParamKind, THREADS_OFFSET};

use crate::{Error, Result, padded};

/// Some drivers count a dispatch's workgroups in an `int`.
const MAX_GROUPS: u64 = 1 << 30;
/// Bounds the size of a command buffer.
const MAX_DISPATCHES: u64 = 1 << 20;

/// What a back end allows one dispatch.
#[derive(Clone, Copy)]
pub struct Limits {
    pub groups: [u32; 3],
    /// Bytes in one buffer.
    pub buffer_bytes: u64,
    /// Bytes of scratch memory to stay within, if one workgroup does.
    pub scratch_budget: u64,
}

/// A grid of workgroups, cut into boxes.
#[derive(Debug)]
pub struct Split {
    groups: [u32; 3],
    step: [u32; 3],
    knows_launch: bool,
    /// The size that the arena needs, if there is one.
    pub arena_bytes: u64,
}

/// Whether the kernel's push constants start with its first workgroup and the launch's size.
pub fn knows_launch(kernel: &Kernel) -> bool {
    !kernel.explicit && kernel.push_constant_bytes >= THREADS_OFFSET + 12
}

pub fn put_words(push_constants: &mut [u8], offset: u32, words: &[u32]) {
    let places = push_constants.iter_mut().skip(offset as usize);
    places.zip(words.iter().flat_map(|word| word.to_le_bytes())).for_each(|(to, byte)| *to = byte);
}

impl Split {
    /// `size` is a workgroup's.
    pub fn new(kernel: &Kernel, size: [u32; 3], threads: [u32; 3], limits: Limits) -> Result<Self> {
        let groups = [0, 1, 2].map(|axis| threads[axis].div_ceil(size[axis]));
        if (0..3).any(|axis| u64::from(groups[axis]) * u64::from(size[axis]) > 1 << 32) {
            return Err(too_large(threads, "its last workgroup has ids that pass 32 bits"));
        }
        // The index of an invocation's own element would wrap, and two would share one.
        if volume(threads) > 1 << 32 && kernel.params.iter().any(|it| it.kind == ParamKind::Element)
        {
            return Err(too_large(threads, "a kernel with a `&mut T` has at most 2^32"));
        }
        let mut room = match &kernel.arena {
            Some(arena) => groups_with_scratch(kernel, size, arena, limits)?.min(MAX_GROUPS),
            None => MAX_GROUPS,
        };
        let step = [0, 1, 2].map(|axis| {
            let step = groups[axis].min(limits.groups[axis]).min(room as u32).max(1);
            room /= u64::from(step);
            step
        });
        let arena_bytes = kernel.arena.as_ref().map_or(0, |arena| {
            let scratch = group_scratch(size, arena) * volume(step);
            padded(arena.constants.len() as u64 + scratch)
        });
        let split = Self { groups, step, knows_launch: knows_launch(kernel), arena_bytes };
        match volume(split.counts()) {
            2.. if !knows_launch(kernel) => {
                let [x, y, z] = limits.groups;
                let why = format!(
                    "the device's maxComputeWorkGroupCount is {x},{y},{z}, and a shader cannot be \
                     launched in parts"
                );
                Err(too_large(threads, &why))
            }
            ..=MAX_DISPATCHES => Ok(split),
            _ => Err(too_large(threads, &format!("it needs over {MAX_DISPATCHES} dispatches"))),
        }
    }

    fn counts(&self) -> [u32; 3] {
        [0, 1, 2].map(|axis| self.groups[axis].div_ceil(self.step[axis]))
    }

    /// Calls `dispatch` with the push constants and number of workgroups of each part.
    pub fn for_each(
        &self,
        push_constants: &mut [u8],
        mut dispatch: impl FnMut(&[u8], [u32; 3]) -> Result<()>,
    ) -> Result<()> {
        let [across, down, _] = self.counts().map(u64::from);
        for part in 0..volume(self.counts()) {
            let at = [part % across, part / across % down, part / across / down];
            let base = [0, 1, 2].map(|axis| at[axis] as u32 * self.step[axis]);
            if self.knows_launch {
                put_words(push_constants, BASE_GROUP_OFFSET, &base);
            }
            let groups = [0, 1, 2].map(|axis| self.step[axis].min(self.groups[axis] - base[axis]));
            dispatch(push_constants, groups)?;
        }
        Ok(())
    }
}

pub fn volume(size: [u32; 3]) -> u64 {
    size.iter().fold(1, |volume: u64, &side| volume.saturating_mul(side.into()))
}

fn too_large([x, y, z]: [u32; 3], why: &str) -> Error {
    Error::Unsupported(format!("a launch of {x},{y},{z} invocations is too large: {why}"))
}

fn group_scratch(size: [u32; 3], arena: &Arena) -> u64 {
    volume(size).saturating_mul(arena.bytes_per_invocation.into())
}

/// How many workgroups may share the arena.
fn groups_with_scratch(
    kernel: &Kernel,
    size: [u32; 3],
    arena: &Arena,
    limits: Limits,
) -> Result<u64> {
    // Offsets in a buffer have 32 bits.
    let limit = limits.buffer_bytes.min(u32::MAX.into()) & !3;
    let (constants, scratch) = (arena.constants.len() as u64, group_scratch(size, arena));
    let least = constants.saturating_add(scratch);
    if least > limit {
        return Err(Error::Unsupported(format!(
            "one workgroup of `{}` needs {least} bytes for constants, stacks and heaps, but a buffer \
             on this device holds at most {limit}; lower the workgroup, \
             heap or stack size",
            kernel.name
        )));
    }
    let room = (limit - constants).min(limits.scratch_budget);
    Ok(room.checked_div(scratch).unwrap_or(u64::MAX).max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: Limits = Limits { groups: [5, 3, 2], buffer_bytes: 4096, scratch_budget: 1024 };

    fn kernel(bytes_per_invocation: u32) -> Kernel {
        let mut arena = Arena::default();
        (arena.constants, arena.bytes_per_invocation) = (vec![0; 8], bytes_per_invocation);
        let mut kernel = Kernel::default();
        (kernel.workgroup_size, kernel.push_constant_bytes) = ([4, 2, 1], 24);
        kernel.arena = Some(arena);
        kernel
    }

    #[test]
    fn every_workgroup_runs_once_within_the_limits() {
        for (scratch, most) in [(0, 30), (4, 30), (16, 8), (40, 3), (500, 1)] {
            let split = Split::new(&kernel(scratch), [4, 2, 1], [41, 13, 5], LIMITS).unwrap();
            let mut runs = [[[0; 11]; 7]; 5];
            let visit = |push: &[u8], groups: [u32; 3]| {
                assert!((0..3).all(|axis| groups[axis] <= LIMITS.groups[axis]));
                assert!(volume(groups) <= most);
                assert!(8 + volume(groups) * 8 * u64::from(scratch) <= split.arena_bytes);
                let range = |axis: usize| (push[4 * axis] as usize..).take(groups[axis] as usize);
                for (z, y) in range(2).flat_map(|z| range(1).map(move |y| (z, y))) {
                    range(0).for_each(|x| runs[z][y][x] += 1);
                }
                Ok(())
            };
            split.for_each(&mut [0; 24], visit).unwrap();
            assert_eq!(runs, [[[1; 11]; 7]; 5]);
        }
    }

    #[test]
    fn no_threads_is_no_dispatch() {
        let split = Split::new(&kernel(4), [4, 2, 1], [9, 0, 1], LIMITS).unwrap();
        assert_eq!(split.for_each(&mut [0; 24], |_, _| Err(Error::DeviceLost)), Ok(()));
    }

    #[test]
    fn what_cannot_be_split_is_refused() {
        let refusal = |kernel: &Kernel, threads| {
            Split::new(kernel, kernel.workgroup_size, threads, LIMITS).unwrap_err().to_string()
        };
        let (hungry, small, mut odd) = (kernel(512), kernel(0), kernel(0));
        odd.workgroup_size = [7, 1, 1];
        assert!(refusal(&hungry, [1; 3]).contains("needs 4104 bytes"));
        assert!(refusal(&small, [u32::MAX; 3]).contains("dispatches"));
        assert!(refusal(&odd, [u32::MAX, 1, 1]).contains("32 bits"));
        let mut owner = kernel(0);
        owner.params = vec![Default::default()];
        owner.params[0].kind = ParamKind::Element;
        assert!(refusal(&owner, [1 << 16, 1 << 16, 2]).contains("at most 2^32"));
    }
}
