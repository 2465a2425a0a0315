//! `spirant link`, and the choice between the compiler and the linker.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use spirant::link::Linker;
use spirant::{Compiled, Diagnostic, Interpreted, Options};
use spirant_report::command::env_switch;

use crate::compile::{self, Source};
use crate::failure::{Failure, Result};
use crate::input::{self, Input};
use crate::{binary, build, flags, output};

/// The extension that objects get.
pub const OBJECT: &str = "spo";

/// What is to be compiled.
pub struct Code {
    /// The name and the bytes of each.
    inputs: Vec<(String, Vec<u8>)>,
    /// If not, there is one input, of LLVM IR.
    is_linked: bool,
}

impl Code {
    /// One file of LLVM IR, or one object.
    pub fn of(path: &Path, bytes: Vec<u8>, is_object: bool) -> Self {
        Self { inputs: vec![(path.display().to_string(), bytes)], is_linked: is_object }
    }

    fn linker(&self) -> Linker<'_> {
        let mut linker = Linker::new();
        self.inputs.iter().for_each(|(name, bytes)| _ = linker.add(name, bytes));
        linker
    }

    /// Takes a step with the compiler alone, or else with the linker.
    fn step<T>(
        &self,
        options: &Options,
        alone: impl FnOnce(&[u8]) -> Result<T, Diagnostic>,
        linked: impl FnOnce(&Linker<'_>) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        if self.is_linked {
            return linked(&self.linker());
        }
        let (name, bytes) = &self.inputs[0];
        if !env_switch("SPIRANT_OBJECTS") {
            return alone(bytes);
        }
        let object = self.linker().object(options);
        object.and_then(|object| linked(Linker::new().add(name, &object))).or_else(|mut error| {
            alone(bytes)?;
            error.kind = spirant::DiagnosticKind::Bug;
            error.message = format!("only by way of an object, {}", error.message);
            Err(error)
        })
    }

    pub fn compile(&self, options: &Options) -> Result<Compiled, Diagnostic> {
        self.step(options, |it| spirant::compile(it, options), |it| it.compile(options))
    }

    pub fn interpret(&self, options: &Options) -> Result<Interpreted, Diagnostic> {
        let alone = |bytes: &[u8]| spirant::compile_for_interpreter(bytes, options);
        self.step(options, alone, |it| it.compile_for_interpreter(options))
    }

    pub fn kernel_names(&self) -> Result<Vec<String>, Diagnostic> {
        self.step(&Options::default(), spirant::kernel_names, |it| it.kernel_names())
    }

    pub fn object(&self, options: &Options) -> Result<Vec<u8>, Diagnostic> {
        self.linker().object(options)
    }
}

pub fn link(flags: &flags::Link) -> Result<()> {
    let mut options = compile::options(&flags.compile)?;
    options.print_panics = flags.print_panics;
    let mut paths: Vec<&Path> =
        [&flags.compile.input].into_iter().chain(&flags.more).map(|it| &**it).collect();
    let mut sources = Vec::new();
    let source = read(&paths, &flags.compile, &mut sources)?;
    paths.extend(sources.iter().map(PathBuf::as_path));
    if flags.per_entry {
        return write_each(
            &source,
            &options,
            flags.output.as_deref().unwrap_or(Path::new(".")),
            &paths,
        );
    }
    build::write(&source, &options, flags.object, flags.output.as_deref(), &paths).map(drop)
}

/// The output is named after the first input, and source files are found from the first crate.
fn read(paths: &[&Path], flags: &flags::Compile, sources: &mut Vec<PathBuf>) -> Result<Source> {
    let (mut inputs, mut name, mut root) = (Vec::new(), None, None);
    for &path in paths {
        if input::is_crate(path)?
            && let Input::Llvm(built) = Input::read_noting(
                &flags::Compile { input: path.into(), ..flags.clone() },
                sources,
            )?
        {
            name.get_or_insert(built.name);
            root.get_or_insert(built.root);
            inputs.extend(built.code.inputs);
        } else {
            let bytes = spirant_report::input::read(path)
                .map_err(|cause| Failure::file("read", path, cause))?;
            name.get_or_insert(path.file_stem().unwrap_or_default().to_owned());
            inputs.push((path.display().to_string(), bytes));
        }
    }
    if root.is_none() {
        input::refuse_cargo_flags(flags)?;
    }
    Ok(Source {
        code: Code { inputs, is_linked: true },
        path: PathBuf::new(),
        name: name.unwrap_or_default(),
        root: root.unwrap_or_default(),
        time_passes: flags.time_passes,
    })
}

fn write_each(source: &Source, options: &Options, folder: &Path, inputs: &[&Path]) -> Result<()> {
    if folder == Path::new("-") {
        return Err(Failure::usage("--per-entry needs a folder to write to"));
    }
    let modules = source.code.linker().compile_each(options).map_err(|it| source.failure(it))?;
    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    for (entry, compiled) in modules {
        let path = folder.join(file_name(&entry));
        build::check_output(&path, inputs)?;
        files.push((path, binary::bytes(&source.finish(compiled, options)?.words)));
    }
    std::fs::create_dir_all(folder).map_err(|cause| Failure::file("create", folder, cause))?;
    let files: Vec<_> =
        files.iter_mut().map(|(path, bytes)| (&**path, std::mem::take(bytes))).collect();
    output::replace_files(&files)
}

/// A name that any system allows, and that no other entry gets.
fn file_name(entry: &str) -> String {
    let mut name = String::new();
    for part in entry.split("::") {
        for letter in part.chars() {
            match letter.is_alphanumeric() || letter == '_' {
                true => name.push(letter),
                false => _ = write!(name, "%{:x}%", u32::from(letter)),
            }
        }
        name.push('.');
    }
    name + "spv"
}
