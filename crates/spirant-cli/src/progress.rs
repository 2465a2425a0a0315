//! One line on a terminal, which says what a slow step is and how long it has taken.

use std::io::IsTerminal;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use crate::{messages, output};

/// A step that ends sooner shows nothing.
const TICK: Duration = Duration::from_secs(1);

/// Whether a person is watching standard error.
pub fn is_wanted() -> bool {
    std::io::stderr().is_terminal() && !messages::are_on()
}

/// Runs `work`, which must not write to the terminal. The line is gone when it returns.
pub fn during<T>(step: &str, work: impl FnOnce() -> T) -> T {
    if is_wanted() { with_line(step, output::stderr, work) } else { work() }
}

fn with_line<T>(step: &str, show: impl Fn(&str) + Send, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    std::thread::scope(|scope| {
        // Dropping the sender, on a panic too, ends the thread.
        let (_running, ended) = channel::<()>();
        scope.spawn(move || {
            let mut width = 0;
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let line = format!("{step}: {} s", start.elapsed().as_secs());
                show(&format!("\r{line}"));
                width = line.len();
            }
            if width > 0 {
                show(&format!("\r{:width$}\r", ""));
            }
        });
        work()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_step_shows_a_line_and_then_wipes_it() {
        let (sender, shown) = channel();
        let show = move |text: &str| sender.send(text.to_owned()).unwrap();
        let first = with_line("Working", show, || shown.recv().unwrap());
        assert!(first.starts_with("\rWorking: "), "{first:?}");
        let last = shown.iter().last().unwrap();
        assert!(last.len() > first.len() && last.trim().is_empty(), "{last:?}");
    }
}
