//! Sets of SPIR-V extensions.

use std::fmt;

/// Every name that a caller may give, one a line.
const NAMES: &str = include_str!("extensions.txt");

/// A set of registered extensions.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Extensions([u64; 8]);

impl Extensions {
    /// None.
    pub const NONE: Self = Self([0; 8]);
    /// Every one.
    pub const ALL: Self = Self([u64::MAX; 8]);

    /// The set of one extension, for a constant. A name that is not registered does not compile.
    pub const fn of(name: &str) -> Self {
        let (mut rest, name, mut n) = (NAMES.as_bytes(), name.as_bytes(), 0);
        loop {
            let mut same = 0;
            while same < name.len() && rest[same] == name[same] {
                same += 1;
            }
            if same == name.len() && rest[same].is_ascii_whitespace() {
                let mut set = Self::NONE;
                set.0[n / 64] = 1 << (n % 64);
                return set;
            }
            while rest[same] != b'\n' {
                same += 1;
            }
            (rest, n) = (rest.split_at(same + 1).1, n + 1);
        }
    }

    /// Whether the two sets share an extension.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(a, b)| a & b != 0)
    }

    /// The names of all registered extensions.
    pub fn registered() -> impl Iterator<Item = &'static str> {
        NAMES.lines()
    }

    /// Adds or removes one. Gives `false` if no extension has that name.
    #[must_use]
    pub fn set(&mut self, name: &str, allowed: bool) -> bool {
        let Some(n) = Self::registered().position(|known| known == name) else { return false };
        self.0[n / 64] = self.0[n / 64] & !(1 << (n % 64)) | u64::from(allowed) << (n % 64);
        true
    }

    /// The names in the set.
    pub fn iter(self) -> impl Iterator<Item = &'static str> {
        let allowed = move |n: usize| self.0[n / 64] >> (n % 64) & 1 != 0;
        Self::registered().enumerate().filter(move |&(n, _)| allowed(n)).map(|(_, name)| name)
    }

    /// Whether the set has this one. It takes microseconds, so ask once and not per instruction.
    pub fn contains(self, name: &str) -> bool {
        self != Self::NONE && self.iter().any(|known| known == name)
    }
}

impl fmt::Debug for Extensions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
