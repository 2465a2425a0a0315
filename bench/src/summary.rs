//! The median and spread of a measurement.

use std::fmt;
use std::time::Duration;

/// Times in milliseconds.
pub struct Summary {
    pub median: f64,
    /// Half the distance between the quartiles, as a share of the median.
    spread: f64,
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

impl Summary {
    pub fn of(mut times: Vec<Duration>) -> Self {
        times.sort();
        let [low, median, high] = [1, 2, 3].map(|n| milliseconds(times[times.len() * n / 4]));
        Self { median, spread: (high - low) / 2.0 / median }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.2} ±{:>2.0}%", self.median, 100.0 * self.spread))
    }
}
