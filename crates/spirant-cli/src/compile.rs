//! Hands an input to the compiler with the options that the flags give, and shows what it says.

use std::ffi::OsString;
use std::path::PathBuf;

use spirant::{Compiled, DebugInfo, Dump, Log, Options, Target};
use spirant_report::command::env_switch;
use spirant_runtime::Program;

use crate::diagnostic::{Diagnostic, Emit};
use crate::failure::{Failure, Result};
use crate::link::Code;
use crate::{binary, flags, output, progress};

/// LLVM IR or objects, and where it came from.
pub struct Source {
    pub code: Code,
    /// Empty for the linker, whose messages name their inputs.
    pub path: PathBuf,
    /// What to call the output.
    pub name: OsString,
    /// Where the relative paths of its source files start.
    pub root: PathBuf,
    pub time_passes: bool,
}

pub fn target(name: &str) -> Result<Target> {
    name.parse().map_err(|error: spirant::Diagnostic| Failure::usage(error.message))
}

pub fn options(flags: &flags::Compile) -> Result<Options> {
    let mut options = Options::default();
    options.target = flags.target.as_deref().map(target).transpose()?.unwrap_or_default();
    options.entry = flags.entry.clone();
    options.workgroup_size = flags.workgroup;
    options.local_sizes = flags.local_sizes.clone();
    options.subgroups = !flags.no_subgroups;
    options.stack_size = flags.stack_size.unwrap_or(options.stack_size);
    options.heap_size = flags.heap_size.unwrap_or(options.heap_size);
    options.checks = !flags.no_checks;
    options.debug_info = match (flags.debug_info, flags.debug_lines) {
        (true, _) => DebugInfo::Full,
        (_, true) => DebugInfo::Lines,
        _ => DebugInfo::None,
    };
    (options.read_sources, options.remap_paths) = (true, flags.remap_path_prefix.clone());
    options.fast_math = flags.fast_math;
    options.jobs = flags.jobs;
    options.verify = flags.verify_ir || env_switch("SPIRANT_VERIFY");
    options.dump = flags.dump_after.as_deref().map(|pass| Dump::after(pass, output::stderr));
    Ok(options)
}

impl Source {
    pub fn kernel_names(&self) -> Result<Vec<String>> {
        self.code.kernel_names().map_err(|error| self.failure(error))
    }

    pub fn compile(&self, options: &Options) -> Result<Compiled> {
        let compile = || self.code.compile(options);
        let result = match options.dump {
            Some(_) => compile(),
            None => progress::during("Compiling to SPIR-V", compile),
        };
        self.finish(result.map_err(|it| self.failure(it))?, options)
    }

    /// Shows the warnings, and validates the module if that is asked for.
    pub fn finish(&self, mut compiled: Compiled, options: &Options) -> Result<Compiled> {
        self.show(std::mem::take(&mut compiled.log));
        if env_switch("SPIRANT_VALIDATE") {
            binary::validate(&compiled.words, options.target)?;
        }
        Ok(compiled)
    }

    pub fn interpretable(&self, options: &Options) -> Result<Program> {
        let spirant::Interpreted { code, kernel, log, .. } =
            self.code.interpret(options).map_err(|it| self.failure(it))?;
        self.show(log);
        Program::from_ir(&code, kernel, options.heap_size, options.stack_size)
            .map_err(|error| Failure::bug(error.to_string()))
    }

    fn show(&self, log: Log) {
        log.warnings.into_iter().for_each(|warning| self.diagnostic(warning).warning());
        if self.time_passes {
            log.timings.iter().for_each(|&(step, time)| output::time(step, time));
            output::time("Spirant in all", log.timings.iter().map(|(_, time)| time).sum());
        }
    }

    pub fn failure(&self, error: spirant::Diagnostic) -> Failure {
        Failure::new(error.kind.into(), self.diagnostic(error))
    }

    fn diagnostic(&self, from: spirant::Diagnostic) -> Diagnostic {
        Diagnostic { source_root: self.root.clone(), ..Diagnostic::of_compiler(from, &self.path) }
    }
}
