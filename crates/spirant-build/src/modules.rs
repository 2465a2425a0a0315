//! Compiles each entry of a built crate, and writes every form of it that the program will hold.

use std::fs;
use std::path::Path;

use spirant::{DebugInfo, reflect};
use spirant_cargo::Built;

use crate::error::{self, Error, Result, warn};
use crate::{Builder, Module, generate, write};

impl Builder {
    pub(crate) fn compile(&self, built: &Built, folder: &Path) -> Result<Vec<Module>> {
        let failed = |error| Error::of_compiler(&error, &built.source_root);
        let bitcode = fs::read(&built.bitcode).map_err(Error::file(&built.bitcode))?;
        let entries = spirant::kernel_names(&bitcode).map_err(failed)?;
        if entries.is_empty() {
            let name = &built.name;
            return Err(Error::new(format!(
                "`{name}` has no function with `#[kernel]` or `#[spirv]`"
            )));
        }
        let mut compiled = Vec::new();
        for entry in &entries {
            let mut options = self.compiler.clone();
            options.entry = Some(entry.clone());
            if options.target.is_opencl() {
                options.debug_info = options.debug_info.min(DebugInfo::Lines);
            }
            compiled.push((spirant::compile(&bitcode, &options).map_err(failed)?, options));
        }
        let are_shaders = compiled.iter().map(|(it, _)| !it.reflection.shaders.is_empty());
        let names = generate::function_names(entries.iter().zip(are_shaders))?;
        let mut modules = Vec::new();
        for (name, (spirant::Compiled { words, reflection, log, .. }, options)) in
            names.into_iter().zip(compiled)
        {
            log.warnings.iter().for_each(|it| warn(&error::warning(it, &built.source_root)));
            let path = |extension| folder.join(format!("{name}.{extension}"));
            write(&path("spv"), bytes(&words))?;
            write(&path("json"), reflection.to_json())?;
            let mut others = Vec::new();
            if !reflection.shaders.is_empty() {
                modules.push(Module { name, words, reflection, others });
                continue;
            }
            let for_opencl = self.for_opencl(&bitcode, options.clone(), &reflection);
            for (extension, words) in for_opencl.map_err(failed)? {
                write(&path(extension), bytes(&words))?;
                others.push(format!("{name}.{extension}"));
            }
            if self.interpreter {
                let it = spirant::compile_for_interpreter(&bitcode, &options).map_err(failed)?;
                write(&path("sir"), it.code)?;
                write(
                    &path("sir.json"),
                    reflect::Reflection::new("cpu", vec![it.kernel]).to_json(),
                )?;
            }
            modules.push(Module { name, words, reflection, others });
        }
        Ok(modules)
    }

    /// What OpenCL devices need besides the module that `main` describes, with each file's extension.
    fn for_opencl(
        &self,
        bitcode: &[u8],
        mut options: spirant::Options,
        main: &reflect::Reflection,
    ) -> Result<Vec<(&'static str, Vec<u32>)>, spirant::Diagnostic> {
        let (mut modules, mut requires) = (Vec::new(), main.requires.clone());
        if self.opencl && !options.target.is_opencl() {
            (options.target, options.print_panics) = ("opencl64".parse()?, false);
            options.debug_info = options.debug_info.min(DebugInfo::Lines);
            let compiled = spirant::compile(bitcode, &options)?;
            requires = compiled.reflection.requires;
            modules.push(("opencl.spv", compiled.words));
        }
        let has_subgroups =
            requires.capabilities.iter().any(|it| it.starts_with("GroupNonUniform"));
        if options.target.is_opencl() && has_subgroups {
            options.subgroups = false;
            modules.push(("one-lane.spv", spirant::compile(bitcode, &options)?.words));
        }
        Ok(modules)
    }
}

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
