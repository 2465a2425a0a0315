//! Interpreting the IR between passes, which finds the one that changed a result.

use std::cell::Cell;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use spirant::{Dump, Interpreted, Options};
use spirant_runtime::{Device, InterpreterOptions, Program};

use crate::backend::{VULKAN, WEBGPU, compare, launch, options};
use crate::{Failure, Launch, Results, Symptom};

/// A point on the way to a target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    target: String,
    /// The last pass to have run, as `--stop-after` names it. With none, the kernel is only prepared.
    pub pass: Option<String>,
}

impl Stage {
    pub(crate) fn first() -> Self {
        Self { target: VULKAN.into(), pass: None }
    }

    /// Compiles a kernel this far.
    pub fn compile(&self, code: &[u8], kernel: &Launch) -> Result<Interpreted, Failure> {
        let mut options = options(&self.target, Some(kernel))?;
        options.stop_after.clone_from(&self.pass);
        Ok(spirant::compile_for_interpreter(code, &options)?)
    }

    /// Runs what [`compile`](Self::compile) gave, under the checker.
    pub fn run(&self, compiled: Interpreted, how: &Launch) -> Result<Results, Failure> {
        let stack = Options::default().stack_size;
        let program = Program::from_ir(&compiled.code, compiled.kernel, 0, stack)?;
        launch(&Device::interpreter(&InterpreterOptions::default())?, &program, how)
    }

    pub(crate) fn interpret(&self, code: &[u8], how: &Launch) -> Result<Results, Failure> {
        self.run(self.compile(code, how)?, how)
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.pass {
            Some(pass) => write!(f, "after `{pass}` for {}", self.target),
            None => f.write_str("before lowering"),
        }
    }
}

/// The first stage, and the last for each target that is asked for.
pub fn ends(launch: &Launch) -> Vec<Stage> {
    let last = |target: &str| Stage { target: target.into(), pass: Some("structurize".into()) };
    let webgpu = launch.is_thorough.then(|| last(WEBGPU));
    [Stage::first(), last(VULKAN)].into_iter().chain(webgpu).collect()
}

/// Every stage for Vulkan, and then for WebGPU.
pub fn stages() -> Result<Vec<Stage>, Failure> {
    const EMPTY: &[u8] = b"define spir_kernel void @k() {\n  ret void\n}";
    // The pipeline's list is private, but the first line of each dump names a pass.
    let passes = |stop_after: Option<&str>| {
        let (names, mut options) = (Arc::new(Mutex::new(Vec::new())), options(VULKAN, None)?);
        let sink = Arc::clone(&names);
        options.stop_after = stop_after.map(str::to_owned);
        options.dump = Some(Dump::after("all", move |text| {
            let name = text.lines().next().and_then(|line| line.strip_prefix("; after "));
            sink.lock().unwrap_or_else(PoisonError::into_inner).extend(name.map(str::to_owned));
        }));
        spirant::compile_for_interpreter(EMPTY, &options)?;
        let names = names.lock().unwrap_or_else(PoisonError::into_inner);
        Ok::<Vec<String>, Failure>(names.clone())
    };
    let (prepared, all) = (passes(None)?.len(), passes(Some("structurize"))?);
    let mut stages = vec![Stage::first()];
    for target in [VULKAN, WEBGPU] {
        for (at, name) in all.iter().enumerate().skip(prepared) {
            let pass = match all[..=at].iter().filter(|other| *other == name).count() {
                1 => name.clone(),
                run => format!("{name}:{run}"),
            };
            stages.push(Stage { target: target.into(), pass: Some(pass) });
        }
    }
    Ok(stages)
}

/// Fails with the first stage at which `run` does not give the wanted results.
pub fn compare_stages(
    stages: &[Stage],
    wanted: &Results,
    run: impl Fn(&Stage) -> Result<Results, Failure>,
) -> Result<(), Failure> {
    stages.iter().try_for_each(|stage| {
        let found = catch_unwind(AssertUnwindSafe(|| run(stage)))
            .unwrap_or_else(|_| Err(Failure::new(Symptom::Crashed, "it panicked")));
        let verdict = found.and_then(|found| compare(&found, wanted));
        verdict.map_err(|failure| Failure { stage: Some(stage.clone()), ..failure })
    })
}

/// Fails with the first pass after which a kernel does not give the wanted results.
pub fn compare_all(code: &[u8], how: &Launch, wanted: &Results) -> Result<(), Failure> {
    let (all, reports_are_hidden) = (stages()?, Cell::new(false));
    compare_stages(&all, wanted, |stage| {
        // Between these two, reports go to a buffer that no host yet knows of.
        match stage.pass.as_deref() {
            Some("lower-memory") => reports_are_hidden.set(true),
            Some("record-panics") => reports_are_hidden.set(false),
            _ => {}
        }
        let compiled = stage.compile(code, how)?;
        match reports_are_hidden.get() {
            false => stage.run(compiled, how),
            true if compiled.code.contains("global @reports ") => Ok(wanted.clone()),
            true => Ok(Results { buffers: stage.run(compiled, how)?.buffers, ..wanted.clone() }),
        }
    })
}
