//! Runs steps: times them, dumps the IR after them, and verifies it.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use spirant_ir::{Error, ErrorKind, Module, Symbol, Target, limits};
use spirant_passes::library::Written;
use spirant_passes::{Context, Pass, Settings};
use spirant_reflect::Kernel;

use crate::kernels::{self, Kernels, Source};
use crate::launchable::logical;
use crate::pipeline::{self, Route};
use crate::{Diagnostic, Log, Options, parallel};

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
        self.add_time(name, start.elapsed());
        result
    }

    fn add_time(&mut self, name: &'static str, time: Duration) {
        match self.log.timings.iter_mut().find(|timing| timing.0 == name) {
            Some(timing) => timing.1 += time,
            None => self.log.timings.push((name, time)),
        }
    }

    pub fn dump(&self, step: &str, module: &Module) {
        if let Some(dump) =
            self.options.dump.as_ref().filter(|dump| ["all", step].contains(&&dump.after[..]))
        {
            (dump.sink)(&format!("; after {step}\n{}", spirant_ir::text::print(module)));
        }
    }

    /// The chosen kernels, read to be lowered.
    pub fn read(&mut self, input: Source<'_>) -> Result<Kernels, Diagnostic> {
        let target = logical(self.options.target.0);
        self.read_kernels(input, |_| target)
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
        self.time("verify", || spirant_ir::verify(&kernels.module, &options.target.0))
            .map_err(|error| Diagnostic::of(Error { kind: ErrorKind::Invalid, ..error }))?;
        Ok(kernels)
    }

    /// The state in which a kernel's lowering starts.
    pub fn context(&self, name: &str, root: Symbol) -> Context {
        let target = logical(self.options.target.0);
        Context::new(Settings { target, ..self.options.settings() }, name, root)
    }

    /// Gives each kernel a module of its own, and takes it along `route`. However many threads do
    /// that, the results, the warnings and the error are those of going in order.
    pub fn lower(
        &mut self,
        Kernels { mut module, chosen, support }: Kernels,
        route: Route,
    ) -> Result<Vec<(Module, Kernel)>, Diagnostic> {
        if let [(name, root)] = &chosen[..] {
            let mut context = self.context(name, *root);
            pipeline::run(route, self, &mut module, &mut context)?;
            return Ok(vec![(module, context.kernel)]);
        }
        module.names.share();
        let (options, routines) = (self.options, Written::default());
        // Dumps are shown as they are made.
        let jobs = if options.dump.is_some() { Some(NonZeroUsize::MIN) } else { options.jobs };
        let total = Total::new(chosen.len(), limits::kernel_values(module.value_count()));
        let lowered = parallel::in_order(chosen.len(), jobs, |number| {
            total.check(number).map_err(|error| (number, error))?;
            let ((name, root), mut own) = (&chosen[number], Self { options, log: Log::default() });
            let roots = [&[*root], &support[..]].concat();
            let (mut module, roots) =
                own.time("read", || spirant_passes::subset(&module, &roots, true));
            let mut context = own.context(name, roots[0]);
            context.routines = routines.clone();
            // A size that the host sets would be every kernel's.
            context.settings.resizable_workgroup = false;
            pipeline::run(route, &mut own, &mut module, &mut context)
                .map_err(|error| (number, error))?;
            total.add(number, module.value_count());
            Ok::<_, (usize, Diagnostic)>((module, context.kernel, own.log))
        });
        // Only now have all the kernels before a failure been counted.
        total.check(lowered.as_ref().err().map_or(chosen.len(), |failure| failure.0))?;
        let lowered = lowered.map_err(|(_, error)| error)?;
        let keep_log = |(module, kernel, log): (_, _, Log)| {
            self.log.warnings.extend(log.warnings);
            log.timings.into_iter().for_each(|(name, time)| self.add_time(name, time));
            (module, kernel)
        };
        Ok(lowered.into_iter().map(keep_log).collect())
    }

    /// Runs passes, none of which may leave the module with more than `most_values`.
    pub fn run(
        &mut self,
        passes: impl Iterator<Item = &'static Pass>,
        module: &mut Module,
        context: &mut Context,
        most_values: usize,
    ) -> Result<(), Diagnostic> {
        for pass in passes {
            self.time(pass.name, || (pass.run)(module, context)).map_err(Diagnostic::of)?;
            if module.value_count() > most_values {
                return Err(Diagnostic::of(too_large(module, most_values)));
            }
            self.dump(pass.name, module);
            if self.options.verify {
                self.time("verify", || spirant_ir::verify(module, &context.settings.target))
                    .map_err(|error| {
                        let message =
                            format!("the pass `{}` broke a rule: {}", pass.name, error.message);
                        Diagnostic::of(Error { kind: ErrorKind::Bug, message, ..error })
                    })?;
            }
        }
        self.log.warnings.extend(context.warnings.drain(..).map(Diagnostic::of));
        Ok(())
    }
}

/// The values of the kernels that have been lowered. Each may have its own copy of much code.
struct Total {
    each: Vec<AtomicUsize>,
    all: AtomicUsize,
    limit: usize,
}

impl Total {
    fn new(kernels: usize, limit: usize) -> Self {
        let each = (0..kernels).map(|_| AtomicUsize::new(0)).collect();
        Self { each, all: AtomicUsize::new(0), limit }
    }

    fn add(&self, kernel: usize, values: usize) {
        self.each[kernel].store(values, Relaxed);
        self.all.fetch_add(values, Relaxed);
    }

    /// Fails if the first `kernels` are known to be past the limit.
    fn check(&self, kernels: usize) -> Result<(), Diagnostic> {
        let so_far = || self.each[..kernels].iter().map(|it| it.load(Relaxed)).sum::<usize>();
        if self.all.load(Relaxed) <= self.limit || so_far() <= self.limit {
            return Ok(());
        }
        let message = format!("the kernels together grow to more than {} values", self.limit);
        Err(Diagnostic::of(Error::unsupported(message).help("compile one at a time, with --entry")))
    }
}

/// The error for a module that has outgrown its limit, at its largest function.
fn too_large(module: &Module, limit: usize) -> Error {
    let largest = module.bodies().max_by_key(|(_, body)| body.values.len());
    let message = format!("the kernel grows to more than {limit} values while it is compiled");
    Error::unsupported(message)
        .help("keep long vectors and wide integers in arrays, and loop over them")
        .at(module, largest.map(|(func, _)| module[func].loc).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::Total;

    #[test]
    fn only_earlier_kernels_count_against_one() {
        let total = Total::new(3, 100);
        total.add(2, 60);
        total.add(0, 100);
        assert!(total.check(2).is_ok());
        assert!(total.check(3).unwrap_err().message.contains("more than 100 values"));
    }
}
