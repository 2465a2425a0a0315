//! Spirant's IR interpreter (internal).
