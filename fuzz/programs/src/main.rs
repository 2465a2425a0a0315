//! The command behind `scripts/fuzz programs`.

#![allow(clippy::print_stdout)]

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::{Context, Result};
use clap::Parser;
use spirant_fuzz_programs::{Backend, Case, Failure, Job, Kind, Module, Worker, reduce, serve};

/// How many seeds are drawn at once. Those of one form share a module.
const BATCH: usize = 200;
/// How many programs run when no seeds are named.
const USUAL_COUNT: u64 = 500;

/// Compares the results of random programs with native code's.
#[derive(Parser)]
#[command(name = "scripts/fuzz programs")]
struct Flags {
    /// Saved programs to run, in place of random ones
    #[arg(conflicts_with_all = ["seeds", "kind"])]
    files: Vec<PathBuf>,
    /// One seed, or FIRST..END [default: 500 fresh ones]
    #[arg(long, value_parser = seeds)]
    seeds: Option<Range<u64>>,
    /// The one kind of program to make [default: each in turn]
    #[arg(long)]
    kind: Option<Kind>,
    /// What to run them on
    #[arg(long, value_delimiter = ',', default_value = "interpreter,vulkan,webgpu,opencl")]
    on: Vec<Backend>,
    /// How many failures to reduce. The rest are only listed
    #[arg(long, default_value_t = 3)]
    reduce: u64,
    /// Where reduced programs are saved
    #[arg(long, default_value = "target/fuzz/programs")]
    save: PathBuf,
    #[arg(long, hide = true)]
    serve: Option<Backend>,
}

fn seeds(text: &str) -> Result<Range<u64>> {
    Ok(match text.split_once("..") {
        Some((first, end)) => first.parse()?..end.parse()?,
        None => text.parse()?..text.parse::<u64>()?.saturating_add(1),
    })
}

struct Campaign {
    flags: Flags,
    workers: BTreeMap<Backend, Worker>,
    compared: u64,
    skipped: u64,
    failures: u64,
}

impl Campaign {
    fn worker(&mut self, backend: Backend) -> Result<&mut Worker> {
        Ok(match self.workers.entry(backend) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Worker::new(std::env::current_exe()?, backend)),
        })
    }

    fn run(&mut self, mut cases: Vec<Case>) -> Result<()> {
        cases.sort_by_key(Case::module_key);
        let mut modules = cases.chunk_by(|a, b| a.module_key() == b.module_key());
        modules.try_for_each(|cases| self.run_module(cases))
    }

    fn run_module(&mut self, cases: &[Case]) -> Result<()> {
        let native = Module::new(cases).and_then(|module| Ok((module.run_natively()?, module)));
        let (results, module) = match (native, cases) {
            (Ok(native), _) => native,
            (Err(error), [case]) => {
                println!("LLVM cannot build {}: {error}", self.save(case, "llvm")?.display());
                self.skipped += 1;
                return Ok(());
            }
            // Find the one that LLVM cannot take.
            _ => {
                return cases
                    .chunks(cases.len().div_ceil(2))
                    .try_for_each(|it| self.run_module(it));
            }
        };
        let ended = cases.iter().zip(results).filter(|(_, wanted)| wanted.is_some());
        let (ended, jobs): (Vec<_>, Vec<_>) =
            ended.map(|(case, wanted)| (case, Job { launch: case.launch.clone(), wanted })).unzip();
        self.compared += ended.len() as u64;
        self.skipped += (cases.len() - ended.len()) as u64;
        for backend in self.flags.on.clone() {
            for (case, verdict) in ended.iter().zip(self.worker(backend)?.judge(&module, &jobs)?) {
                verdict.or_else(|failure| self.report(case, backend, &failure))?;
            }
        }
        Ok(())
    }

    /// How one program fails, against native code or else against the interpreter's first stage.
    fn failure(
        &mut self,
        case: &Case,
        backend: Backend,
        natively: bool,
    ) -> Result<Option<Failure>> {
        let module = Module::new(std::slice::from_ref(case))?;
        let wanted = match natively {
            true => Some(module.run_natively()?.remove(0).context("the native run did not end")?),
            false => None,
        };
        let job = Job { launch: case.launch.clone(), wanted };
        Ok(self.worker(backend)?.judge(&module, &[job])?.remove(0).err())
    }

    fn save(&self, case: &Case, why: &str) -> Result<PathBuf> {
        std::fs::create_dir_all(&self.flags.save)?;
        let path = self.flags.save.join(format!("{}-{why}.{}", case.launch.name, case.extension()));
        std::fs::write(&path, case.to_text()?)?;
        Ok(path)
    }

    fn report(&mut self, case: &Case, backend: Backend, failure: &Failure) -> Result<()> {
        let name = &case.launch.name;
        println!("{name} ({:?}, {:?}) on {backend}: {failure}", case.kind, case.form);
        self.failures += 1;
        if self.failures > self.flags.reduce {
            return Ok(());
        }
        // The interpreter is the quicker judge, but cannot judge itself. Nor does it give up on a
        // C program that has lost the end of a loop.
        let is_same = |it: &Failure| it.symptom == failure.symptom && it.stage == failure.stage;
        let natively = case.kind == Kind::Csmith
            || !self.failure(case, backend, false)?.is_some_and(|it| is_same(&it));
        let small = reduce(
            case.clone(),
            |case| matches!(self.failure(case, backend, natively), Ok(Some(it)) if is_same(&it)),
        );
        let path = self.save(&small, &backend.to_string())?;
        let given = path.with_extension("input");
        std::fs::copy(Module::new(std::slice::from_ref(&small))?.path(), given)?;
        let [before, after] = [case, &small].map(|it| it.source.lines().count());
        println!("  reduced from {before} lines to {after}, in {}", path.display());
        match self.failure(&small, Backend::Passes, true)? {
            Some(failure) => println!("  it is first {failure}"),
            None => println!("  it is right after each pass: suspect a writer or the driver"),
        }
        Ok(())
    }
}

fn main() -> Result<ExitCode> {
    let flags = Flags::parse();
    if let Some(backend) = flags.serve {
        return serve(backend).map(|()| ExitCode::SUCCESS);
    }
    let fresh = SystemTime::UNIX_EPOCH.elapsed()?.as_secs() * USUAL_COUNT;
    let seeds = flags.seeds.clone().unwrap_or(fresh..fresh + USUAL_COUNT);
    let (files, kind) = (flags.files.clone(), flags.kind);
    let mut campaign =
        Campaign { flags, workers: BTreeMap::new(), compared: 0, skipped: 0, failures: 0 };
    for path in &files {
        let case =
            std::fs::read_to_string(path).map_err(Into::into).and_then(|it| Case::from_text(&it));
        campaign.run(vec![case.with_context(|| format!("cannot read {}", path.display()))?])?;
    }
    if files.is_empty() {
        println!("seeds {seeds:?}");
        for first in seeds.clone().step_by(BATCH) {
            let batch = (first..seeds.end).take(BATCH);
            let cases = batch.map(|seed| Case::new(kind.unwrap_or(Kind::of(seed)), seed));
            campaign.run(cases.collect::<Result<_>>()?)?;
        }
    }
    let Campaign { compared, skipped, failures, flags, .. } = &campaign;
    let backends = Vec::from_iter(flags.on.iter().map(Backend::to_string)).join(", ");
    println!("{compared} programs on {backends}: {failures} failures");
    println!("{skipped} more were skipped, having no native result");
    Ok(if *failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
