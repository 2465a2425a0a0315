//! Runs steps: times them, dumps the IR after them, and verifies it.

use std::time::Instant;

use spirant_ir::{ErrorKind, Module, Target};
use spirant_passes::{Context, Pass, Settings};

use crate::kernels::{self, Kernels, Source};
use crate::launchable::logical;
use crate::{Diagnostic, Log, Options, pipeline};

pub(crate) struct Session<'a> {
    pub options: &'a Options,
    pub log: Log,
}

impl<'a> Session<'a> {
    pub fn new(options: &'a Options) -> Result<Self, Diagnostic> {
        options.check_debugging()?;
        let dumped = options.dump.iter().map(|dump| &dump.after[..]);
        let last = options.last_pass().map(|(name, _)| name);
        for name in dumped.filter(|name| !["all", "read"].contains(name)).chain(last) {
            let mut known = Vec::new();
            for pass in pipeline::all() {
                known.extend((!known.contains(&pass.name)).then_some(pass.name));
            }
            if !known.contains(&name) {
                let message = format!("there is no pass `{name}`; there are {}", known.join(", "));
                return Err(Diagnostic::usage(message));
            }
        }
        Ok(Self { options, log: Log::default() })
    }

    pub fn time<T>(&mut self, name: &'static str, step: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = step();
        match self.log.timings.iter_mut().find(|timing| timing.0 == name) {
            Some(timing) => timing.1 += start.elapsed(),
            None => self.log.timings.push((name, start.elapsed())),
        }
        result
    }

    pub fn dump(&self, step: &str, module: &Module) {
        if let Some(dump) =
            self.options.dump.as_ref().filter(|dump| ["all", step].contains(&&dump.after[..]))
        {
            (dump.sink)(&format!("; after {step}\n{}", spirant_ir::text::print(module)));
        }
    }

    /// A module for each chosen kernel.
    pub fn read(&mut self, input: Source<'_>) -> Result<Vec<(Module, Context)>, Diagnostic> {
        let target = logical(self.options.target.0);
        let kernels = self.read_kernels(input, |_| target)?;
        Ok(self.split(kernels))
    }

    /// `target` gives the one to read for, from the input's triple.
    pub fn read_kernels(
        &mut self,
        input: Source<'_>,
        target: impl FnOnce(&str) -> Target,
    ) -> Result<Kernels, Diagnostic> {
        let options = self.options;
        let (entry, debug) = (options.entry.as_deref(), options.debug_level());
        let mut kernels = self.time("read", || kernels::read(input, entry, target, debug))?;
        self.time("read", || options.prepare_debug(&mut kernels.module));
        self.dump("read", &kernels.module);
        // Always, since every pass trusts the rules that this checks.
        self.time("verify", || spirant_ir::verify(&kernels.module, &options.target.0)).map_err(
            |error| Diagnostic::of(spirant_ir::Error { kind: ErrorKind::Invalid, ..error }),
        )?;
        Ok(kernels)
    }

    /// Gives each kernel a module of its own, to be lowered.
    pub fn split(
        &mut self,
        Kernels { module, chosen, support }: Kernels,
    ) -> Vec<(Module, Context)> {
        let settings =
            Settings { target: logical(self.options.target.0), ..self.options.settings() };
        if let [(name, root)] = &chosen[..] {
            return vec![(module, Context::new(settings, name, *root))];
        }
        let split = chosen.iter().map(|(name, root)| {
            let (module, roots) =
                spirant_passes::subset(&module, &[&[*root], &support[..]].concat(), true);
            // A size that the host sets would be every kernel's.
            let settings = Settings { resizable_workgroup: false, ..settings.clone() };
            (module, Context::new(settings, name, roots[0]))
        });
        self.time("read", || split.collect())
    }

    pub fn run(
        &mut self,
        passes: impl Iterator<Item = &'static Pass>,
        module: &mut Module,
        context: &mut Context,
    ) -> Result<(), Diagnostic> {
        for pass in passes {
            self.time(pass.name, || (pass.run)(module, context)).map_err(Diagnostic::of)?;
            self.dump(pass.name, module);
            if self.options.verify {
                self.time("verify", || spirant_ir::verify(module, &context.settings.target))
                    .map_err(|error| {
                        let message =
                            format!("the pass `{}` broke a rule: {}", pass.name, error.message);
                        Diagnostic::of(spirant_ir::Error { kind: ErrorKind::Bug, message, ..error })
                    })?;
            }
        }
        self.log.warnings.extend(context.warnings.drain(..).map(Diagnostic::of));
        Ok(())
    }
}
