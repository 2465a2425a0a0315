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
