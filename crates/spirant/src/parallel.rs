//! Runs independent jobs on several threads, with the outcome of running them in order.

use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// What a main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// The results of the jobs numbered below `count`, or the error or panic of the first that fails.
///
/// The calling thread is one of the `threads`; with no number, there is one for each core.
pub(crate) fn in_order<T: Send, E: Send>(
    count: usize,
    threads: Option<NonZeroUsize>,
    job: impl Fn(usize) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut done = Vec::new();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= count {
                return done;
            }
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| job(number)));
            if !matches!(outcome, Ok(Ok(_))) {
                // The jobs before it have all started, and those after it cannot matter.
                next.store(count, Ordering::Relaxed);
            }
            done.push((number, outcome));
        }
    };
    let threads = match count {
        ..=1 => None,
        _ => threads.or_else(|| thread::available_parallelism().ok()),
    };
    let mut done = thread::scope(|scope| {
        // Where the system gives no more threads, fewer do the work.
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let others = 1..threads.map_or(1, NonZeroUsize::get).min(count);
        let others: Vec<_> = others.map(spawn).map_while(Result::ok).collect();
        let mut done = work();
        for other in others {
            done.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        done
    });
    done.sort_unstable_by_key(|&(number, _)| number);
    let outcomes = done.into_iter().map(|(_, outcome)| outcome);
    outcomes.map(|outcome| outcome.unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn the_first_failure_in_order_counts() {
        let all_running = Barrier::new(3);
        let outcome = in_order(3, NonZeroUsize::new(3), |number| {
            all_running.wait();
            match number {
                0 => Ok(()),
                1 => Err(number),
                _ => panic::resume_unwind(Box::new(number)),
            }
        });
        assert_eq!(outcome, Err(1));
    }

    #[test]
    fn a_panic_reaches_the_caller() {
        let job = |number| match number {
            5 => panic::resume_unwind(Box::new(number)),
            _ => Ok::<_, ()>(number),
        };
        let cause = panic::catch_unwind(|| in_order(8, NonZeroUsize::new(4), job)).unwrap_err();
        assert_eq!(cause.downcast_ref(), Some(&5_usize));
    }
}
