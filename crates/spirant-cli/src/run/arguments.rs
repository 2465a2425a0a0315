//! Matches each `--arg` to its parameter.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use spirant_report::input;
use spirant_runtime::reflect::{Kernel, Param, ParamKind};
use spirant_runtime::{Arg, Buffer};

use super::images;
use crate::data::{Array, Class, Form, Scalar, npy, spec};
use crate::diagnostic::{Diagnostic, Emit};
use crate::failure::{Failure, Result};
use crate::flags;

pub fn parse(kernel: &Kernel, specs: &[OsString]) -> Result<Vec<Array>> {
    let (params, name) = (&kernel.params, &kernel.name);
    if let Some(handle) = params.iter().find(|param| param.kind == ParamKind::Handle) {
        let message = format!("`{}` is of a type that cannot be passed", declaration(handle));
        return Err(Failure::error(message));
    }
    if specs.len() != params.len() {
        let list: Vec<_> = params.iter().map(declaration).collect();
        let (list, wanted, given) = (list.join(", "), params.len(), specs.len());
        let failure = Failure::usage(format!("`{name}({list})` takes {wanted} --arg, not {given}"));
        return Err(match params.get(given) {
            Some(next) => failure.help(format!("`{}` takes {}", declaration(next), wants(next))),
            None => failure,
        });
    }
    params.iter().zip(specs).map(|(param, spec)| argument(param, spec, kernel.explicit)).collect()
}

/// The bytes that a `local=BYTES` asks for, if that is its form.
pub fn local_size(spec: &OsStr) -> Option<Result<u32, String>> {
    Some(flags::bytes(spec.to_str()?.strip_prefix("local=")?))
}

/// A shader does not say whether a binding holds one value or many, so it takes either form.
pub fn argument(param: &Param, spec: &OsStr, is_shader: bool) -> Result<Array> {
    let wrong = |why: String| {
        Failure::usage(format!("wrong --arg for `{}`: {why}", declaration(param)))
            .help(format!("it takes {}", wants(param)))
    };
    let word = |word: Result<u32, String>| spec::parse(&format!("u32={}", word?));
    match (param.kind, local_size(spec)) {
        (ParamKind::Sampler, _) => {
            let words = spec.to_str().and_then(|it| it.strip_prefix("sampler="));
            let words = words.ok_or_else(|| "it is a sampler".into());
            return word(words.and_then(images::sampler_flags)).map_err(wrong);
        }
        (ParamKind::Workgroup, Some(bytes)) => return word(bytes).map_err(wrong),
        (ParamKind::Workgroup, None) => return Err(wrong("it is workgroup memory".into())),
        (_, Some(_)) => return Err(wrong("it is not workgroup memory".into())),
        _ => {}
    }
    let array = match split_at(spec, '@') {
        Some((before, path)) if before.is_empty() => read(&path).map_err(|why| {
            Failure::file("read", &path, why).help(format!("it is for `{}`", declaration(param)))
        })?,
        _ => spec::parse(&spec.to_string_lossy()).map_err(wrong)?,
    };
    let (bytes, size) = (array.bytes.len(), param.size as usize);
    match (param.kind, if is_shader { Form::File } else { array.form }) {
        (ParamKind::Uniform, _) if bytes.next_multiple_of(16) < size => {
            Err(wrong(format!("it has only {bytes} bytes")))
        }
        (ParamKind::Value, Form::Buffer) => Err(wrong("a buffer was given".into())),
        (ParamKind::Value | ParamKind::Single, _) if bytes != size => {
            Err(wrong(format!("it has {bytes} bytes, not {size}")))
        }
        (ParamKind::Value | ParamKind::Single, _) => {
            warn_of_reinterpreting(param, array.scalar);
            Ok(array)
        }
        (_, Form::Value) => Err(wrong("a value was given".into())),
        (ParamKind::Image, _) => images::format(param, &array).map(|_| array).map_err(wrong),
        (ParamKind::Slice | ParamKind::Element, _) if !bytes.is_multiple_of(size) => {
            Err(wrong(format!("its {bytes} bytes are not a whole number of elements")))
        }
        _ => {
            warn_of_numpys_default(param, &array);
            Ok(array)
        }
    }
}

/// Whether an argument's bytes go in a buffer.
pub fn has_buffer(param: &Param) -> bool {
    !matches!(
        param.kind,
        ParamKind::Value | ParamKind::Uniform | ParamKind::Workgroup | ParamKind::Sampler
    )
}

/// What [`parse`] gave for a parameter, as the runtime takes it.
pub fn for_launch<'a>(param: &Param, array: &'a Array, buffer: Option<&'a Buffer>) -> Arg<'a> {
    let word = array.bytes.first_chunk().copied().map_or(0, u32::from_le_bytes);
    match (param.kind, buffer) {
        (ParamKind::Image, Some(pixels)) => {
            let format = images::format(param, array);
            let (size, channel_order, channel_type) = format.unwrap_or_default();
            Arg::Image { pixels, size, channel_order, channel_type }
        }
        (_, Some(buffer)) => Arg::Buffer(buffer),
        (ParamKind::Workgroup, _) => Arg::Workgroup(word),
        (ParamKind::Sampler, _) => Arg::Sampler(word),
        _ => Arg::Value(&array.bytes),
    }
}

fn warn_of_reinterpreting(param: &Param, given: Scalar) {
    let is_float = |scalar: Scalar| scalar.class == Class::Float;
    if Scalar::named(&param.type_name)
        .is_some_and(|it| it.size == given.size && is_float(it) != is_float(given))
    {
        let (param, given) = (declaration(param), given.name);
        Diagnostic::new(format!("`{param}` gets the bits of the {given}, not its value")).warning();
    }
}

/// NumPy makes 64-bit numbers unless it is told otherwise, and their bytes fit almost any buffer.
fn warn_of_numpys_default(param: &Param, array: &Array) {
    let element = param.type_name.trim_start_matches("&mut ").trim_matches(['&', '[', ']']);
    let (given, declared) = (array.scalar, declaration(param));
    if let Some(Scalar { name, size, class }) = Scalar::named(element)
        && (array.form, given.size) == (Form::File, 8)
        && (size != given.size || (class == Class::Float) != (given.class == Class::Float))
    {
        let message =
            format!("`{declared}` gets the bits of {} numbers, not their values", given.name);
        let help = Some(format!("convert the array to {name} with `astype` before it is saved"));
        Diagnostic { help, ..Diagnostic::new(message) }.warning();
    }
}

/// Splits at the first `separator` into text and a path, which need not be Unicode.
pub fn split_at(text: &OsStr, separator: char) -> Option<(String, PathBuf)> {
    let lossy = text.to_string_lossy();
    let (before, after) = lossy.split_once(separator)?;
    #[cfg(unix)]
    let after: &OsStr = {
        let rest = text.as_encoded_bytes().splitn(2, |&byte| char::from(byte) == separator).nth(1);
        rest.map_or(after.as_ref(), std::os::unix::ffi::OsStrExt::from_bytes)
    };
    Some((before.to_owned(), after.into()))
}

fn read(path: &Path) -> Result<Array, String> {
    // A device or a pipe has no length that would tell a large buffer from an endless one.
    let bytes = match path.is_file() {
        true => input::read_up_to(path, u32::MAX.into()),
        false => input::read(path),
    };
    let bytes = bytes.map_err(|error| error.to_string())?;
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bin")) {
        let shape = vec![bytes.len() as u64];
        Ok(Array { scalar: Scalar::BYTE, shape, bytes, form: Form::File })
    } else if bytes.starts_with(npy::MAGIC) {
        npy::read(&bytes)
    } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("npz")) {
        Err("it is an archive of arrays; save the one that is wanted with `numpy.save`".into())
    } else {
        Err("it is not a .npy file, nor is it named .bin to be taken as bytes".into())
    }
}

pub fn declaration(param: &Param) -> String {
    match &*param.type_name {
        "" => param.name.clone(),
        ty => format!("{}: {ty}", param.name),
    }
}

/// What a parameter takes, with examples.
fn wants(param: &Param) -> String {
    let size = param.size as usize;
    let words = param.type_name.split(|c: char| !c.is_alphanumeric());
    let named = words.filter_map(Scalar::named).find(|scalar| size.is_multiple_of(scalar.size));
    let fallback = Scalar::find(Class::Unsigned, 4).filter(|_| size.is_multiple_of(4));
    let Scalar { name, size: each, .. } = named.or(fallback).unwrap_or(Scalar::BYTE);
    let lanes = (size / each).max(1);
    let one = if lanes <= 4 { vec!["1"; lanes].join(",") } else { format!("<{lanes} numbers>") };
    let buffer = format!("`{name}[]={one},...`, `{name}[{}]` or `@file.npy`", lanes * 256);
    match param.kind {
        ParamKind::Value | ParamKind::Single | ParamKind::Uniform => {
            format!("{size} bytes, such as `{name}={one}`")
        }
        ParamKind::Workgroup => "a number of bytes, such as `local=4096`".into(),
        ParamKind::Sampler => "words, such as `sampler=normalized,repeat,linear`".into(),
        ParamKind::Image => {
            format!("pixels, such as `f32[{}4]` or `@file.npy`", "16,".repeat(images::sides(param)))
        }
        ParamKind::Pointer => format!("a buffer, such as {buffer}"),
        _ => format!("a buffer of {size}-byte elements, such as {buffer}"),
    }
}

/// One invocation for each element of the first `&mut T` buffer.
pub fn default_threads(kernel: &Kernel, arrays: &[Array]) -> Result<[u32; 3]> {
    let elements = |(param, array): (&Param, &Array)| {
        let count = array.bytes.len().checked_div(param.size as usize)?;
        Some([count.try_into().ok()?, 1, 1]).filter(|_| param.kind == ParamKind::Element)
    };
    kernel.params.iter().zip(arrays).find_map(elements).ok_or_else(|| {
        let name = &kernel.name;
        Failure::usage(format!("`{name}` has no `&mut T` buffer to give the number of invocations"))
            .help("say how many to run with `--threads X[,Y,Z]`")
    })
}
