//! Follows typed launches to their end, so that no failure passes unseen.
//!
//! Launches are retired in order. A failure is passed on to each buffer that the launch could
//! write, and from there through later launches, until a read or a wait reports it.

use std::collections::VecDeque;
use std::fmt;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use crate::arguments::Resource;
use crate::buffer::Contents;
use crate::{Device, Error, Launch, Outcome, Result, lock};

/// The most failures that wait for [`Device::wait`].
const MAX_UNREPORTED: usize = 64;

/// How a launch ended.
#[derive(Default)]
struct Verdict {
    result: OnceLock<Result<Outcome>>,
    is_reported: AtomicBool,
}

impl Verdict {
    fn is_reported(&self) -> bool {
        self.is_reported.load(Ordering::Relaxed)
    }

    /// Its failure, the first time.
    fn report(&self) -> Result<()> {
        match self.result.get() {
            Some(Err(error)) if !self.is_reported.swap(true, Ordering::Relaxed) => {
                Err(error.clone())
            }
            _ => Ok(()),
        }
    }
}

/// What failed launches did to a buffer.
#[derive(Default)]
pub(crate) struct Damage {
    failure: Option<Arc<Verdict>>,
    /// Its elements have private fields, and code that keeps their invariants may have stopped midway.
    is_poisoned: bool,
}

#[derive(Default)]
pub(crate) struct Ledger(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    /// Oldest first.
    running: VecDeque<(Launch, Arc<Verdict>)>,
    retired: u64,
    failed: Vec<Arc<Verdict>>,
}

impl Entries {
    fn retire(&mut self) {
        let Some((launch, verdict)) = self.running.pop_front() else { return };
        self.retired += 1;
        let result = launch.outcome().and_then(|outcome| judge(&launch, outcome));
        let has_failed = verdict.result.get_or_init(|| result).is_err();
        let buffers = launch.resources.iter().filter_map(|(_, resource)| match resource {
            Resource::Buffer { contents, is_written } => Some((contents, *is_written)),
            Resource::Value(_) => None,
        });
        let (mut cause, mut is_suspect) = (None, has_failed);
        for (contents, _) in buffers.clone() {
            let mut damage = lock(&contents.damage);
            damage.failure.take_if(|failure| failure.is_reported());
            cause = cause.or_else(|| damage.failure.clone());
            is_suspect |= damage.is_poisoned;
        }
        if has_failed {
            self.failed.retain(|failure| !failure.is_reported());
            self.failed.extend((self.failed.len() < MAX_UNREPORTED).then(|| verdict.clone()));
            cause = cause.or(Some(verdict));
        }
        for (contents, _) in buffers.filter(|&(_, is_written)| is_written) {
            let mut damage = lock(&contents.damage);
            damage.failure = damage.failure.take().or_else(|| cause.clone());
            damage.is_poisoned |= is_suspect && contents.data.get().is_some_and(|it| it.is_opaque);
        }
    }
}

/// Prints what a launch printed, and makes its panics and findings errors.
fn judge(launch: &Launch, outcome: Outcome) -> Result<Outcome> {
    let kernel = || launch.prepared.kernel.name.clone();
    // If the streams are closed, there is nobody left to tell.
    outcome.prints.iter().for_each(|it| _ = std::io::stdout().write_all(it.text.as_bytes()));
    if let dropped @ 1.. = outcome.dropped_prints {
        _ = writeln!(std::io::stderr(), "note: {dropped} prints of `{}` found no room", kernel());
    }
    match outcome {
        Outcome { panic_count: count @ 1.., panics: messages, .. } => {
            Err(Error::Panic { kernel: kernel(), messages, count })
        }
        Outcome { findings, .. } if !findings.is_empty() => {
            Err(Error::Check { kernel: kernel(), findings })
        }
        _ => Ok(outcome),
    }
}

impl Ledger {
    pub fn add(&self, device: &Device, launch: Launch) -> Queued {
        let verdict = Arc::<Verdict>::default();
        let mut entries = lock(&self.0);
        entries.running.push_back((launch, verdict.clone()));
        let count = entries.retired + entries.running.len() as u64;
        let has_ended = |it: &(Launch, _)| it.0.submission().is_none_or(|it| it.has_ended());
        while entries.running.front().is_some_and(has_ended) {
            entries.retire();
        }
        Queued { device: device.clone(), count, verdict }
    }

    /// Retires the first `count` launches.
    fn settle(&self, count: u64) {
        let mut entries = lock(&self.0);
        let last = count.checked_sub(entries.retired + 1);
        let last = last.and_then(|last| entries.running[last as usize].0.submission());
        if let Some(last) = last {
            // Other threads may launch meanwhile. Retiring meets an error again.
            drop(entries);
            _ = last.wait();
            entries = lock(&self.0);
        }
        while entries.retired < count {
            entries.retire();
        }
    }

    /// Retires the launches up to the last that `matters`.
    fn settle_those(&self, matters: impl Fn(&Launch) -> bool) {
        let entries = lock(&self.0);
        let last = entries.running.iter().rposition(|(launch, _)| matters(launch));
        let count = entries.retired + last.map_or(0, |last| last as u64 + 1);
        drop(entries);
        self.settle(count);
    }

    pub fn wait_for_all(&self) -> Result<()> {
        self.settle_those(|_| true);
        lock(&self.0).failed.iter().try_for_each(|failure| failure.report())
    }

    /// Fails unless the buffer may be read. Its owner is borrowed, so no launch comes to write it.
    pub fn check(&self, contents: &Arc<Contents>) -> Result<()> {
        self.settle_those(|launch| launch.resources.iter().any(|(_, it)| it.is(contents)));
        let mut damage = lock(&contents.damage);
        damage.failure.take().map_or(Ok(()), |failure| failure.report())?;
        if damage.is_poisoned {
            let why =
                "its elements have private fields, which a failed launch may have half changed";
            return Err(Error::InvalidData(why.into()));
        }
        Ok(())
    }
}

impl Drop for Ledger {
    fn drop(&mut self) {
        if let Err(error) = self.wait_for_all() {
            _ = writeln!(std::io::stderr(), "warning: nothing waited for a failed launch: {error}");
        }
    }
}

/// A launch that may still be running.
///
/// It goes on if this is dropped. A failure is then reported by the next read of a buffer that
/// depends on the launch, or by [`Device::wait`].
pub struct Queued {
    device: Device,
    /// The launches up to and with this one.
    count: u64,
    verdict: Arc<Verdict>,
}

impl Queued {
    /// Whether [`wait`](Self::wait) would find the device finished.
    pub fn is_finished(&self) -> Result<bool> {
        let entries = lock(&self.device.0.ledger.0);
        let index = self.count.checked_sub(entries.retired + 1);
        index.map_or(Ok(true), |index| entries.running[index as usize].0.is_finished())
    }

    /// Waits for the end. What the kernel printed has then gone to standard output.
    ///
    /// # Errors
    ///
    /// [`Error::Panic`] if an invocation panicked, or whatever else stopped the launch.
    pub fn wait(self) -> Result<Outcome> {
        self.device.0.ledger.settle(self.count);
        self.verdict.is_reported.store(true, Ordering::Relaxed);
        self.verdict.result.wait().clone()
    }
}

impl fmt::Debug for Queued {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Queued").field("device", &self.device).finish_non_exhaustive()
    }
}
