//! `spirant inspect`: a module's reflection, for a person or as JSON.

mod shader;

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;

use spirant::reflect::{BASE_GROUP_OFFSET, Kernel, Param, ParamKind, Reflection, THREADS_OFFSET};

use crate::compile;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::run::{declaration, load};
use crate::{flags, output};

/// Words before the records in a report buffer.
const REPORT_HEADER: u64 = 4;
/// A wider cell does not widen its column, or one long name would be paid for in every row.
const WIDEST_COLUMN: usize = 120;

pub fn inspect(flags: &flags::Inspect) -> Result<()> {
    let mut reflection = read(&flags.compile)?;
    if let Some(name) =
        flags.compile.entry.as_ref().filter(|name| names(&reflection).any(|it| it == *name))
    {
        reflection.kernels.retain(|kernel| kernel.name == *name);
        reflection.shaders.retain(|shader| shader.name == *name);
    }
    output::stdout(|out| match flags.json {
        true => writeln!(out, "{}", reflection.to_json()),
        false => show(out, &reflection),
    })
}

fn names(reflection: &Reflection) -> impl Iterator<Item = &String> {
    let kernels = reflection.kernels.iter().map(|kernel| &kernel.name);
    kernels.chain(reflection.shaders.iter().map(|shader| &shader.name))
}

fn read(flags: &flags::Compile) -> Result<Reflection> {
    let (path, options) = (&flags.input, compile::options(flags)?);
    let reflection = if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("wgsl")) {
        of_wgsl(path)
    } else {
        match Input::read(flags)? {
            Input::Llvm(source) => return Ok(source.compile(&options)?.reflection),
            Input::Spirv(words) => of_module(words).map_err(Into::into),
        }
    };
    let reflection = reflection.map_err(|why| Failure::file("inspect", path, why))?;
    if let Some(name) = options.entry.filter(|name| names(&reflection).all(|it| it != name)) {
        let names: Vec<_> = names(&reflection).map(|it| format!("`{it}`")).collect();
        let help = format!("the entry points are {}", names.join(", "));
        return Err(Failure::error(format!("there is no entry `{name}`")).help(help));
    }
    Ok(reflection)
}

fn of_wgsl(path: &Path) -> Result<Reflection, Box<dyn Error>> {
    let text = String::from_utf8(spirant_report::input::read(path)?)?;
    Ok(Reflection::from_wgsl(&text)?.ok_or("Spirant did not write it")?)
}

fn of_module(words: Vec<u32>) -> spirant_runtime::Result<Reflection> {
    let mut reflection = Reflection::from_spirv(&words)?.unwrap_or_default();
    reflection.complete(&words)?;
    // This checks the description.
    load(words)?;
    Ok(reflection)
}

fn show(out: &mut dyn Write, reflection: &Reflection) -> io::Result<()> {
    let Reflection { target, requires, kernels, shaders, .. } = reflection;
    let [major, minor] = requires.spirv_version;
    match &**target {
        "" => writeln!(out, "SPIR-V {major}.{minor}, from another compiler")?,
        _ => writeln!(out, "SPIR-V {major}.{minor} for {target}")?,
    }
    let list = |name: &str, names: &[String]| {
        vec![name.to_owned(), if names.is_empty() { "none".into() } else { names.join(", ") }]
    };
    let mut rows = vec![
        list("capabilities", &requires.capabilities),
        list("extensions", &requires.extensions),
    ];
    let is_opencl = target.starts_with("opencl");
    if is_opencl {
        rows.push(list("OpenCL extensions", &requires.opencl_extensions));
    } else {
        rows.push(list("Vulkan features", &requires.vulkan_features));
        rows.push(list("Vulkan extensions", &requires.vulkan_extensions));
    }
    table(out, "  ", &rows)?;
    kernels.iter().try_for_each(|kernel| show_kernel(out, kernel, is_opencl))?;
    shaders.iter().try_for_each(|it| shader::show(out, it))
}

fn show_kernel(out: &mut dyn Write, kernel: &Kernel, is_opencl: bool) -> io::Result<()> {
    let params: Vec<_> = kernel.params.iter().map(declaration).collect();
    let ([x, y, z], shared) = (kernel.workgroup_size, kernel.workgroup_bytes);
    writeln!(out, "\nkernel {}({})", kernel.name, params.join(", "))?;
    if kernel.direct {
        let size = if kernel.resizable { "any size".into() } else { format!("{x},{y},{z}") };
        writeln!(out, "  workgroups of {size}\n\n  arguments")?;
        return table(out, "    ", &numbered("argument", bindings(kernel)));
    }
    writeln!(out, "  workgroups of {x},{y},{z}, with {shared} bytes of workgroup memory")?;
    let bytes = kernel.push_constant_bytes;
    let block = match kernel.launch_binding {
        Some(binding) => format!("uniform buffer at binding {binding}, {bytes} bytes"),
        None if is_opencl => format!("a u32 argument for each word of these {bytes} bytes"),
        None => format!("push constants, {bytes} bytes"),
    };
    let buffers = match is_opencl {
        true => ("buffers, the first arguments", numbered("argument", bindings(kernel))),
        false => ("storage buffers in set 0", numbered("binding", bindings(kernel))),
    };
    for (title, rows) in [
        buffers,
        ("specialisation constants", numbered("id", constants(kernel))),
        (&block, numbered("offset", launch_block(kernel))),
        ("the host must", duties(kernel).into_iter().map(|it| vec![format!("- {it}")]).collect()),
    ] {
        if !rows.is_empty() {
            writeln!(out, "\n  {title}")?;
            table(out, "    ", &rows)?;
        }
    }
    Ok(())
}

/// A binding or an offset, and two things to say of it.
type Row = (u32, String, String);

fn numbered(label: &str, mut rows: Vec<Row>) -> Vec<Vec<String>> {
    rows.sort();
    rows.into_iter().map(|(number, a, b)| vec![format!("{label} {number}"), a, b]).collect()
}

fn bindings(kernel: &Kernel) -> Vec<Row> {
    let row = |param: &Param| {
        let size = param.size;
        let content = match param.kind {
            ParamKind::Value | ParamKind::Single => format!("one value of {size} bytes"),
            ParamKind::Slice => format!("elements of {size} bytes"),
            ParamKind::Element => format!("an element of {size} bytes for each invocation"),
            ParamKind::Workgroup => "workgroup memory, of a size that the launch sets".into(),
            ParamKind::Image if !kernel.direct => "pixels, with nothing between rows".into(),
            ParamKind::Image | ParamKind::Sampler | ParamKind::Handle => {
                "an object of OpenCL".into()
            }
            _ => "bytes, of a length that the kernel is not told".into(),
        };
        let access = if param.writable || param.kind == ParamKind::Workgroup {
            "read and write"
        } else {
            "read only"
        };
        Some((param.binding?, declaration(param), format!("{access}; {content}")))
    };
    let mut rows: Vec<_> = kernel.params.iter().filter_map(row).collect();
    rows.extend(kernel.arena.iter().map(|arena| {
        let (constants, each) = (arena.constants.len(), arena.bytes_per_invocation);
        let content = format!("{constants} bytes of constants, then {each} for each invocation");
        (arena.binding, "arena".into(), content)
    }));
    rows.extend(kernel.reports.iter().map(|reports| {
        let words = REPORT_HEADER + u64::from(reports.panic_words) + u64::from(reports.print_words);
        let content =
            format!("{} bytes; places that panic or print: {}", 4 * words, reports.sites.len());
        (reports.binding, "reports".into(), content)
    }));
    rows
}

fn constants(kernel: &Kernel) -> Vec<Row> {
    let sides = kernel.workgroup_size_ids.into_iter().flatten().zip(["x", "y", "z"]);
    let sides = sides.map(|(id, axis)| (id, "u32".into(), format!("the workgroup's {axis}")));
    let value = |param: &Param| {
        let (words, content) = match param.kind {
            ParamKind::Image if param.push_offset.is_none() => {
                (1 + param.size / 4, format!("the format and sides of `{}`", param.name))
            }
            ParamKind::Image => (1, format!("the format of `{}`", param.name)),
            _ => (param.size.div_ceil(4), declaration(param)),
        };
        Some((param.constant_id?, format!("{words} u32"), content))
    };
    let whole = "optional: 1 if no invocation is outside the launch or past its buffer";
    let whole = kernel.whole_launch_id.map(|id| (id, "u32".into(), whole.into()));
    sides.chain(kernel.params.iter().filter_map(value)).chain(whole).collect()
}

fn launch_block(kernel: &Kernel) -> Vec<Row> {
    if kernel.push_constant_bytes == 0 {
        return Vec::new();
    }
    let mut rows = vec![
        (BASE_GROUP_OFFSET, "3 u32".into(), "the dispatch's first workgroup".into()),
        (THREADS_OFFSET, "3 u32".into(), "the invocations in the launch".into()),
    ];
    let dimensions = |offset| (offset, "u32".into(), "the launch's number of dimensions".into());
    rows.extend(kernel.dimensions_offset.map(dimensions));
    rows.extend(kernel.params.iter().filter_map(|param| {
        let (size, content) = match param.kind {
            ParamKind::Value | ParamKind::Sampler => {
                (format!("{} bytes", param.size), declaration(param))
            }
            ParamKind::Image => {
                let format = if param.constant_id.is_some() { "" } else { " and format" };
                let words = spirant_runtime::reflect::image::push_bytes(param) / 4;
                (format!("{words} u32"), format!("the sides{format} of `{}`", param.name))
            }
            _ => ("u32".into(), format!("the number of elements in `{}`", param.name)),
        };
        Some((param.push_offset?, size, content))
    }));
    rows
}

fn duties(kernel: &Kernel) -> Vec<String> {
    let mut duties = Vec::new();
    if kernel.push_constant_bytes > 0 {
        duties.push(
            "round the launch up to whole workgroups; the kernel stops the extra invocations"
                .into(),
        );
    }
    if kernel.params.iter().any(|it| it.binding.is_some()) && kernel.push_constant_bytes > 0 {
        duties.push("pad each buffer to a multiple of 4 bytes, and to at least 4".into());
    }
    if kernel.params.iter().any(|it| it.kind != ParamKind::Value && it.push_offset.is_some()) {
        duties.push(
            "give lengths no greater than the buffers', since bounds checks trust them".into(),
        );
    }
    if let Some(arena) = &kernel.arena {
        let constants = arena.constants.len();
        if constants > 0 {
            duties.push("copy the reflection's `constants` to the start of the arena".into());
        }
        let each = u64::from(arena.bytes_per_invocation);
        let group = kernel.workgroup_size.iter().fold(each, |all, &n| all.saturating_mul(n.into()));
        if group > 0 {
            duties.push(format!(
                "give the arena {constants} + {group} bytes for each workgroup of a dispatch: it holds stacks and heaps"
            ));
            duties.push("keep dispatches that share an arena from overlapping".into());
        }
    }
    if kernel.reports.is_some() {
        duties.push(format!(
            "clear the first {} bytes of the reports before a launch",
            4 * REPORT_HEADER
        ));
        duties.push("read the reports after it: their first u32 counts the panics".into());
    }
    duties
}

/// Writes rows with their columns in line.
fn table(out: &mut dyn Write, indent: &str, rows: &[Vec<String>]) -> io::Result<()> {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count().min(WIDEST_COLUMN)).max();
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).filter_map(width).collect();
    for row in rows {
        let pad = |(cell, width): (&String, &usize)| {
            format!("{cell}{}", " ".repeat(width.saturating_sub(cell.chars().count())))
        };
        let cells: Vec<_> = row.iter().zip(&widths).map(pad).collect();
        writeln!(out, "{indent}{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}
