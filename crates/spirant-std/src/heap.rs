//! The heap of one invocation: first fit over a list of free blocks in address order.
//!
//! This code is compiled into the shader, so it is small, and works on 32-bit offsets. A block in
//! use has no header, since callers pass its size. A free block starts with two words: the offset
//! of the next free block (0 for none), and its own end. The list hangs from an empty block at
//! offset 0, which the first allocation writes.

/// Blocks start and end at multiples of this, the size of a free block's two words.
const GRAIN: u32 = 8;
/// The alignment of the heap's start.
const MAX_ALIGN: usize = 4096;
/// Keeps sums of an offset and a size within 32 bits.
const MAX_SIZE: usize = 1 << 30;

/// Where a heap's bytes and its one variable are.
///
/// # Safety
/// `start` is aligned to 4096 and valid for `size` bytes. `top` starts at zero. Nothing but
/// [`Heap`] and the owners of its blocks uses either.
pub(crate) unsafe trait Memory: Copy {
    fn start(self) -> *mut u8;
    fn size(self) -> usize;
    /// The offset above which nothing was ever allocated.
    fn top(self) -> *mut u32;
}

/// The functions of `GlobalAlloc`, with the same contracts.
#[derive(Clone, Copy)]
pub(crate) struct Heap<M>(pub M);

#[inline(always)]
fn round_up(offset: u32, align: u32) -> u32 {
    (offset + align - 1) & !(align - 1)
}

#[allow(unsafe_op_in_unsafe_fn, reason = "every line touches the heap, under one contract")]
impl<M: Memory> Heap<M> {
    #[inline(always)]
    pub unsafe fn alloc(self, size: usize, align: usize) -> *mut u8 {
        let limit = self.0.size().min(MAX_SIZE) as u32 & !(GRAIN - 1);
        if size > MAX_SIZE || align > MAX_ALIGN || limit <= GRAIN {
            return core::ptr::null_mut();
        }
        if *self.0.top() == 0 {
            *self.0.top() = GRAIN;
            self.write_block(0, GRAIN, 0);
            self.write_block(GRAIN, 0, limit);
        }
        match self.claim(round_up(size as u32, GRAIN), align as u32, 0) {
            0 => core::ptr::null_mut(),
            offset => self.0.start().add(offset as usize),
        }
    }

    #[inline(always)]
    pub unsafe fn free(self, block: *mut u8, size: usize) {
        let offset = block.offset_from(self.0.start()) as u32;
        self.release(offset, offset + round_up(size as u32, GRAIN));
    }

    #[inline(always)]
    pub unsafe fn realloc(self, block: *mut u8, size: usize, align: usize, new: usize) -> *mut u8 {
        if new > MAX_SIZE {
            return core::ptr::null_mut();
        }
        let offset = block.offset_from(self.0.start()) as u32;
        let (size, new) = (round_up(size as u32, GRAIN), round_up(new as u32, GRAIN));
        let end = offset + size;
        if new == size || new > size && self.claim(new - size, 1, end) != 0 {
            return block;
        }
        let (mut kept, mut unused) = (offset, offset + new);
        if new > size {
            (kept, unused) = (self.claim(new, align as u32, 0), offset);
            if kept == 0 {
                return core::ptr::null_mut();
            }
            self.next(offset).copy_to_nonoverlapping(self.next(kept), size as usize / 4);
        }
        self.release(unused, end);
        self.0.start().add(kept as usize)
    }

    /// Cuts `size` bytes from the first free block that fits, or only from the one at `only` if
    /// that is not 0. Returns their offset, or 0.
    #[inline(never)]
    unsafe fn claim(self, size: u32, align: u32, only: u32) -> u32 {
        let (mut previous, mut block) = (0, *self.next(0));
        while block != 0 {
            let (mut next, end) = (*self.next(block), *self.end(block));
            let start = round_up(block, align);
            let rest = start + size;
            if (rest <= end) & ((only == 0) | (only == block)) {
                if rest < end {
                    self.write_block(rest, next, end);
                    next = rest;
                }
                // What alignment skips stays free. If it skips nothing, the caller owns this word.
                *self.end(block) = start;
                *self.next(if start > block { block } else { previous }) = next;
                *self.0.top() = rest.max(*self.0.top());
                return start;
            }
            (previous, block) = (block, next);
        }
        0
    }

    /// Puts a range on the list, joined with its free neighbours.
    #[inline(never)]
    unsafe fn release(self, start: u32, mut end: u32) {
        let (mut previous, mut next) = (0, *self.next(0));
        while next.wrapping_sub(1) < start {
            (previous, next) = (next, *self.next(next));
        }
        if next == end {
            (next, end) = (*self.next(next), *self.end(next));
        }
        *self.next(previous) = start;
        self.write_block(if *self.end(previous) == start { previous } else { start }, next, end);
    }

    #[inline(always)]
    unsafe fn write_block(self, block: u32, next: u32, end: u32) {
        *self.next(block) = next;
        *self.end(block) = end;
    }

    #[inline(always)]
    unsafe fn next(self, block: u32) -> *mut u32 {
        self.0.start().add(block as usize).cast()
    }

    #[inline(always)]
    unsafe fn end(self, block: u32) -> *mut u32 {
        self.next(block).add(1)
    }
}

#[cfg(test)]
mod tests {
    use core::cell::UnsafeCell;
    use std::boxed::Box;
    use std::vec::Vec;

    use proptest::prelude::*;

    use super::*;

    const SIZE: usize = 8192;

    #[repr(C, align(4096))]
    struct Arena {
        bytes: UnsafeCell<[u8; SIZE]>,
        top: UnsafeCell<u32>,
    }

    // SAFETY: the type has the alignment, and only `Checked` uses it.
    unsafe impl Memory for &Arena {
        fn start(self) -> *mut u8 {
            self.bytes.get().cast()
        }

        fn size(self) -> usize {
            SIZE
        }

        fn top(self) -> *mut u32 {
            self.top.get()
        }
    }

    #[derive(Clone, Copy)]
    struct Block {
        offset: usize,
        size: usize,
        align: usize,
        fill: u8,
    }

    /// A heap beside a model of it: a flag for each byte that is in use.
    struct Checked {
        arena: Box<Arena>,
        used: Vec<bool>,
        blocks: Vec<Block>,
        highest: usize,
        fill: u8,
    }

    fn rounded(size: usize) -> usize {
        size.next_multiple_of(GRAIN as usize)
    }

    impl Checked {
        fn new() -> Self {
            let arena = Box::new(Arena { bytes: [0xa5; SIZE].into(), top: 0.into() });
            let used = (0..SIZE).map(|offset| offset < GRAIN as usize).collect();
            Self { arena, used, blocks: Vec::new(), highest: GRAIN as usize, fill: 0 }
        }

        fn is_free(&self, offset: usize, size: usize) -> bool {
            self.used.get(offset..offset + size).is_some_and(|bytes| !bytes.contains(&true))
        }

        fn first_fit(&self, size: usize, align: usize) -> Option<usize> {
            let mut offsets = (0..SIZE).step_by(align.max(GRAIN as usize));
            offsets.find(|&offset| self.is_free(offset, rounded(size)))
        }

        fn offset(&self, block: *mut u8) -> Option<usize> {
            (!block.is_null()).then(|| block.addr() - self.arena.start().addr())
        }

        fn add(&mut self, offset: usize, size: usize, align: usize) {
            self.fill = self.fill.wrapping_add(1);
            self.arena.bytes.get_mut()[offset..][..size].fill(self.fill);
            self.used[offset..][..rounded(size)].fill(true);
            self.blocks.push(Block { offset, size, align, fill: self.fill });
            self.highest = self.highest.max(offset + rounded(size));
            assert_eq!(*self.arena.top.get_mut() as usize, self.highest);
        }

        fn remove(&mut self, index: usize) -> Block {
            let block = self.blocks.swap_remove(index);
            self.used[block.offset..][..rounded(block.size)].fill(false);
            block
        }

        fn expect_filled(&mut self, offset: usize, size: usize, fill: u8) {
            assert!(self.arena.bytes.get_mut()[offset..][..size].iter().all(|&byte| byte == fill));
        }

        fn alloc(&mut self, size: usize, align: usize) -> Option<usize> {
            // SAFETY: the size is not zero.
            let got = self.offset(unsafe { Heap(&*self.arena).alloc(size, align) });
            assert_eq!(got, self.first_fit(size, align));
            got.inspect(|&offset| self.add(offset, size, align))
        }

        fn free(&mut self, index: usize) {
            let Block { offset, size, fill, .. } = self.remove(index);
            self.expect_filled(offset, size, fill);
            // SAFETY: the block is live.
            unsafe { Heap(&*self.arena).free(self.arena.start().add(offset), size) }
        }

        fn realloc(&mut self, index: usize, new: usize) {
            let Block { offset, size, align, fill } = self.blocks[index];
            let growth = rounded(new).saturating_sub(rounded(size));
            let stays = self.is_free(offset + rounded(size), growth);
            let wanted = if stays { Some(offset) } else { self.first_fit(new, align) };
            let block = self.arena.start().wrapping_add(offset);
            // SAFETY: the block is live.
            let got = self.offset(unsafe { Heap(&*self.arena).realloc(block, size, align, new) });
            assert_eq!(got, wanted);
            if let Some(offset) = got {
                self.expect_filled(offset, size.min(new), fill);
                self.remove(index);
                self.add(offset, new, align);
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(48))]

        #[test]
        fn follows_the_model(
            steps in prop::collection::vec((0..4, 1..700usize, 0..10u32, any::<usize>()), 1..150),
        ) {
            let mut heap = Checked::new();
            for (action, size, log_align, pick) in steps {
                match (action, heap.blocks.len()) {
                    (0, count @ 1..) => heap.free(pick % count),
                    (1, count @ 1..) => heap.realloc(pick % count, size),
                    _ => _ = heap.alloc(size, 1usize << log_align),
                }
            }
            while !heap.blocks.is_empty() {
                heap.free(0);
            }
            prop_assert!(heap.alloc(SIZE - GRAIN as usize, 1).is_some());
        }
    }

    #[test]
    fn refuses_sizes_that_do_not_fit_in_an_offset() {
        let mut checked = Checked::new();
        assert_eq!(checked.alloc(1, 4096), Some(4096));
        let (heap, block) = (Heap(&*checked.arena), checked.arena.start().wrapping_add(4096));
        for size in [SIZE, MAX_SIZE, u32::MAX as usize, (1 << 32) + 8, isize::MAX as usize] {
            // SAFETY: the block stays live, since each call fails.
            assert!(unsafe { heap.alloc(size, 1).is_null() });
            // SAFETY: as above.
            assert!(unsafe { heap.realloc(block, 1, 4096, size).is_null() });
        }
        // SAFETY: the size is not zero.
        assert!(unsafe { heap.alloc(8, 1 << 32).is_null() });
    }
}
