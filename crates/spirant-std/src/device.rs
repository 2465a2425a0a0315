//! What a program needs from its platform, on a device: panics, printing and an allocator.
//!
//! A message is never formatted on the device. The compiler records which writer to call and a
//! copy of the invocation's memory, and the host interprets the writer over that copy.

use core::alloc::{GlobalAlloc, Layout};
use core::fmt::{self, Write};
use core::panic::PanicInfo;

use crate::heap::{Heap, Memory};

const HEAP_ADVICE: &str = "; raise the heap with --heap-size";

type Writer = unsafe extern "C" fn(*const u8);

// SAFETY: the compiler defines these.
unsafe extern "C" {
    fn __spirant_panic(writer: Writer, data: *const u8) -> !;
    fn __spirant_print(writer: Writer, data: *const u8);
    fn __spirant_message(text: *const u8, len: usize);
    fn __spirant_location(file: *const u8, len: usize, line: u32, column: u32);
    fn __spirant_alloc(size: usize, align: usize) -> *mut u8;
    fn __spirant_free(block: *mut u8, size: usize, align: usize);
    fn __spirant_realloc(block: *mut u8, size: usize, align: usize, new: usize) -> *mut u8;
    safe fn __spirant_heap_start() -> *mut u8;
    safe fn __spirant_heap_size() -> usize;
}

/// The message that the host is collecting.
#[derive(Default)]
struct Message {
    is_about_allocation: bool,
}

impl Write for Message {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.is_about_allocation |= text == "memory allocation of ";
        // SAFETY: the bytes are a string's.
        unsafe { __spirant_message(text.as_ptr(), text.len()) };
        Ok(())
    }
}

/// The panic handler's body. The `#[panic_handler]` that calls it is in the driver's root crate,
/// which leaves it out when `std` brings its own.
#[unsafe(export_name = "spirant.panic")]
#[inline(never)]
#[cold]
fn panic(info: &PanicInfo<'_>) -> ! {
    // SAFETY: the writer gets the type that it expects.
    unsafe { __spirant_panic(write_panic, core::ptr::from_ref(info).cast()) }
}

unsafe extern "C" fn write_panic(data: *const u8) {
    // SAFETY: `panic` passed this.
    let info = unsafe { &*data.cast::<PanicInfo<'_>>() };
    let mut is_in_alloc = false;
    // The place goes first, so that it is known even if formatting panics.
    if let Some(at) = info.location() {
        is_in_alloc = at.file().ends_with("alloc.rs");
        // SAFETY: the bytes are a string's.
        unsafe { __spirant_location(at.file().as_ptr(), at.file().len(), at.line(), at.column()) };
    }
    let mut message = Message::default();
    // An error from a `Display` impl only cuts the message short.
    let _ = write!(message, "{}", info.message());
    if is_in_alloc && message.is_about_allocation {
        let _ = message.write_str(HEAP_ADVICE);
    }
}

/// Sends text to the host.
#[inline(always)]
pub fn print(text: fmt::Arguments<'_>) {
    // SAFETY: the writer gets the type that it expects.
    unsafe { __spirant_print(write_text, (&raw const text).cast()) }
}

unsafe extern "C" fn write_text(data: *const u8) {
    // SAFETY: `print` passed this.
    let _ = Message::default().write_fmt(unsafe { *data.cast::<fmt::Arguments<'_>>() });
}

/// As `std`'s. The host prints the text after the launch.
#[macro_export]
macro_rules! print {
    ($($arg:tt)*) => { $crate::__private::print(::core::format_args!($($arg)*)) };
}

/// As `std`'s. The host prints the text after the launch.
#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($arg:tt)*) => { $crate::print!("{}\n", ::core::format_args!($($arg)*)) };
}

/// The same as `print!`: a device has one channel.
#[macro_export]
macro_rules! eprint {
    ($($arg:tt)*) => { $crate::print!($($arg)*) };
}

/// The same as `println!`: a device has one channel.
#[macro_export]
macro_rules! eprintln {
    ($($arg:tt)*) => { $crate::println!($($arg)*) };
}

/// As `std`'s.
#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[{}:{}:{}]", ::core::file!(), ::core::line!(), ::core::column!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::println!(
                    "[{}:{}:{}] {} = {:#?}",
                    ::core::file!(), ::core::line!(), ::core::column!(),
                    ::core::stringify!($value), &value,
                );
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}

/// Leaves the choice of heap to the compiler: the interpreter has its own, which it can check.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: the three functions have these methods' contracts.
unsafe impl GlobalAlloc for Allocator {
    #[inline(always)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        unsafe { __spirant_alloc(layout.size(), layout.align()) }
    }

    #[inline(always)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { __spirant_free(block, layout.size(), layout.align()) }
    }

    #[inline(always)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new: usize) -> *mut u8 {
        // SAFETY: as above.
        unsafe { __spirant_realloc(block, layout.size(), layout.align(), new) }
    }
}

/// What `alloc` does without `std`. The compiler puts it in place of `std`'s handler, which aborts.
#[unsafe(export_name = "spirant.heap.full")]
#[inline(never)]
#[cold]
fn heap_full(size: usize) -> ! {
    panic!("memory allocation of {size} bytes failed{HEAP_ADVICE}")
}

/// A panic's copy of the heap ends here.
#[unsafe(export_name = "spirant.heap.top")]
static mut HEAP_TOP: u32 = 0;

#[derive(Clone, Copy)]
struct Invocation;

// SAFETY: the compiler gives each invocation its own heap and its own mutable statics.
unsafe impl Memory for Invocation {
    #[inline(always)]
    fn start(self) -> *mut u8 {
        __spirant_heap_start()
    }

    #[inline(always)]
    fn size(self) -> usize {
        __spirant_heap_size()
    }

    #[inline(always)]
    fn top(self) -> *mut u32 {
        &raw mut HEAP_TOP
    }
}

#[unsafe(export_name = "spirant.heap.alloc")]
unsafe extern "C" fn heap_alloc(size: usize, align: usize) -> *mut u8 {
    // SAFETY: the compiler binds `__spirant_alloc` to this.
    unsafe { Heap(Invocation).alloc(size, align) }
}

#[unsafe(export_name = "spirant.heap.free")]
unsafe extern "C" fn heap_free(block: *mut u8, size: usize, _align: usize) {
    // SAFETY: the compiler binds `__spirant_free` to this.
    unsafe { Heap(Invocation).free(block, size) }
}

#[unsafe(export_name = "spirant.heap.realloc")]
unsafe extern "C" fn heap_realloc(
    block: *mut u8,
    size: usize,
    align: usize,
    new: usize,
) -> *mut u8 {
    // SAFETY: the compiler binds `__spirant_realloc` to this.
    unsafe { Heap(Invocation).realloc(block, size, align, new) }
}
