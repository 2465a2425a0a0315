//! Spirant's translate call as a C library. `include/spirant.h` is its documentation.

#![allow(unsafe_code)] // All of it is a C boundary.

use std::ffi::{CStr, CString, c_char, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};

use spirant::translate::{Options, Translated, translate};
use spirant::{Diagnostic, DiagnosticKind};

const SUCCESS: i32 = 0;
const USAGE: i32 = 1;
const INVALID: i32 = 2;
const UNSUPPORTED: i32 = 3;
const BUG: i32 = 4;

/// `spirant_result`.
pub struct Outcome {
    status: i32,
    words: Vec<u32>,
    message: CString,
}

impl Outcome {
    fn new(status: i32, words: Vec<u32>, message: &str) -> Self {
        // Names in the module may have any bytes.
        let message = CString::new(message.replace('\0', "\\00")).unwrap_or_default();
        Self { status, words, message }
    }

    fn null(name: &str) -> Self {
        Self::new(USAGE, Vec::new(), &format!("error: a pointer in `{name}` is null"))
    }
}

impl From<Diagnostic> for Outcome {
    fn from(error: Diagnostic) -> Self {
        let status = match error.kind {
            DiagnosticKind::Usage => USAGE,
            DiagnosticKind::Invalid => INVALID,
            DiagnosticKind::Bug => BUG,
            _ => UNSUPPORTED,
        };
        Self::new(status, Vec::new(), &format!("error: {error}"))
    }
}

impl From<Translated> for Outcome {
    fn from(translated: Translated) -> Self {
        let warnings = translated.log.warnings.iter().map(|it| format!("warning: {it}"));
        Self::new(SUCCESS, translated.words, &warnings.collect::<Vec<_>>().join("\n"))
    }
}

/// # Safety
///
/// `start` is null, or points to `count` items that outlive the result.
unsafe fn slice<'a, T>(name: &str, start: *const T, count: usize) -> Result<&'a [T], Outcome> {
    match count {
        0 => Ok(&[]),
        _ if start.is_null() => Err(Outcome::null(name)),
        // SAFETY: the caller promises it.
        _ => Ok(unsafe { std::slice::from_raw_parts(start, count) }),
    }
}

/// # Safety
///
/// As for `slice`, and each item is null or a C string.
unsafe fn strings(
    name: &str,
    start: *const *const c_char,
    count: usize,
) -> Result<Vec<String>, Outcome> {
    let string = |&text: &*const c_char| match text.is_null() {
        true => Err(Outcome::null(name)),
        // SAFETY: the caller promises it.
        false => Ok(unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned()),
    };
    // SAFETY: the caller promises it.
    unsafe { slice(name, start, count) }?.iter().map(string).collect()
}

/// Translates a module, with options as strings.
///
/// # Safety
///
/// Each pointer is null, or points to as many bytes or C strings as its size or count says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirant_translate(
    input: *const c_void,
    size: usize,
    extensions: *const *const c_char,
    extension_count: usize,
    options: *const *const c_char,
    option_count: usize,
) -> Box<Outcome> {
    let work = || -> Result<Outcome, Outcome> {
        // SAFETY: the caller promises it.
        let (input, extensions, options) = unsafe {
            (
                slice("input", input.cast::<u8>(), size)?,
                strings("extensions", extensions, extension_count)?,
                strings("options", options, option_count)?,
            )
        };
        Ok(translate(input, &Options::from_strings(extensions, options)?)?.into())
    };
    // A panic must not reach C, even from outside `translate`.
    Box::new(match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(outcome) | Err(outcome)) => outcome,
        Err(_) => Outcome::new(BUG, Vec::new(), "error: the compiler panicked"),
    })
}

/// Translates a module for a triple.
///
/// # Safety
///
/// As for [`spirant_translate`], and `triple` is null or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirant_translate_for(
    input: *const c_void,
    size: usize,
    extensions: *const *const c_char,
    extension_count: usize,
    triple: *const c_char,
) -> Box<Outcome> {
    let options = [c"-mtriple".as_ptr(), if triple.is_null() { c"".as_ptr() } else { triple }];
    // SAFETY: the caller promises it.
    unsafe { spirant_translate(input, size, extensions, extension_count, options.as_ptr(), 2) }
}

/// How the call ended.
#[unsafe(no_mangle)]
pub extern "C" fn spirant_result_status(result: Option<&Outcome>) -> i32 {
    result.map_or(USAGE, |result| result.status)
}

/// The module, or null.
#[unsafe(no_mangle)]
pub extern "C" fn spirant_result_words(
    result: Option<&Outcome>,
    count: Option<&mut std::mem::MaybeUninit<usize>>,
) -> *const u32 {
    let words = result.map_or(&[][..], |result| &result.words);
    if let Some(count) = count {
        count.write(words.len());
    }
    if words.is_empty() { std::ptr::null() } else { words.as_ptr() }
}

/// The error or the warnings.
#[unsafe(no_mangle)]
pub extern "C" fn spirant_result_message(result: Option<&Outcome>) -> *const c_char {
    result.map_or(c"", |result| &result.message).as_ptr()
}

/// Frees a result.
#[unsafe(no_mangle)]
pub extern "C" fn spirant_result_free(_: Option<Box<Outcome>>) {}

/// The version of Spirant.
#[unsafe(no_mangle)]
pub extern "C" fn spirant_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
