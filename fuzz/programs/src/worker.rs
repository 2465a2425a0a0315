//! A back end in a process of its own, which may crash or hang without ending the run. Nor can
//! lavapipe and PoCL share a process.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::backend::Judge;
use crate::{Backend, Failure, Job, Module, Symptom};

/// How long one program may take.
const PATIENCE: Duration = Duration::from_secs(120);
/// What a worker's own lines start with, since a driver may print too.
const MARK: &str = "verdict ";

type Verdict = Result<(), Failure>;

/// Answers a [`Worker`] on the standard streams: once to say that it is ready, and once for each job.
pub fn serve(backend: Backend) -> Result<()> {
    let judge = Judge::new(backend)?;
    let answer = |verdict: Verdict| {
        // If the asker has gone, the next read ends the loop.
        _ = writeln!(std::io::stdout(), "\n{MARK}{}", serde_json::json!(verdict));
    };
    answer(Ok(()));
    for line in std::io::stdin().lines() {
        let (path, jobs): (PathBuf, Vec<Job>) = serde_json::from_str(&line?)?;
        judge.all(&std::fs::read(path)?, &jobs, answer);
    }
    Ok(())
}

struct Process {
    child: Child,
    verdicts: Receiver<Verdict>,
    /// No program comes twice, so the drivers' usual caches would only grow.
    _cache: TempDir,
}

impl Process {
    fn start(program: &Path, backend: Backend) -> Result<Self> {
        let mut command = Command::new(program);
        command
            .args(["--serve", &backend.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let cache = tempfile::tempdir()?;
        command.env("POCL_CACHE_DIR", cache.path()).env("MESA_SHADER_CACHE_DISABLE", "true");
        // PoCL's usual way with barriers crashes on about one program in a hundred.
        command.env("POCL_WORK_GROUP_METHOD", "cbs");
        // It also repeats a load in place of keeping its value, though a store may come between.
        command.env("POCL_PREGION_VALUE_REMAT", "0");
        let mut child = command.spawn()?;
        let output = BufReader::new(child.stdout.take().context("a worker has no output")?);
        let (sender, verdicts) = channel();
        std::thread::spawn(move || {
            let lines = output.lines().map_while(Result::ok);
            let mut read =
                lines.filter_map(|line| serde_json::from_str(line.strip_prefix(MARK)?).ok());
            read.try_for_each(|verdict| sender.send(verdict).ok())
        });
        let process = Self { child, verdicts, _cache: cache };
        let ready = process.verdicts.recv_timeout(PATIENCE).map(drop);
        ready.with_context(|| format!("the back end {backend} did not start"))?;
        Ok(process)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// The asking side. It starts its process again whenever that is lost.
pub struct Worker {
    program: PathBuf,
    backend: Backend,
    process: Option<Process>,
}

impl Worker {
    /// `program` must call [`serve`] when it is given `--serve BACKEND`.
    pub fn new(program: PathBuf, backend: Backend) -> Self {
        Self { program, backend, process: None }
    }

    /// A verdict for each job.
    pub fn judge(&mut self, module: &Module, jobs: &[Job]) -> Result<Vec<Verdict>> {
        let mut verdicts = Vec::new();
        // After a crash, a program is judged apart from the others, which may be the cause.
        let mut most = jobs.len();
        while verdicts.len() < jobs.len() {
            let next = &jobs[verdicts.len()..jobs.len().min(verdicts.len() + most)];
            if let Some(loss) = self.ask(module, next, &mut verdicts)? {
                verdicts.extend((next.len() == 1).then_some(Err(loss)));
                most = 1;
            }
        }
        Ok(verdicts)
    }

    /// Adds verdicts until the process is lost, and says how it was.
    fn ask(
        &mut self,
        module: &Module,
        jobs: &[Job],
        to: &mut Vec<Verdict>,
    ) -> Result<Option<Failure>> {
        let started = self.process.take().map(Ok);
        let mut process = started.unwrap_or_else(|| Process::start(&self.program, self.backend))?;
        let input = process.child.stdin.as_mut().context("a worker has no input")?;
        input.write_all((serde_json::to_string(&(module.path(), jobs))? + "\n").as_bytes())?;
        for _ in jobs {
            match process.verdicts.recv_timeout(PATIENCE) {
                Ok(verdict) => to.push(verdict),
                Err(RecvTimeoutError::Timeout) => {
                    let detail = format!("no answer in {} s", PATIENCE.as_secs());
                    return Ok(Some(Failure::new(Symptom::Hung, detail)));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Ok(Some(Failure::new(Symptom::Crashed, process.child.wait()?)));
                }
            }
        }
        self.process = Some(process);
        Ok(None)
    }
}
