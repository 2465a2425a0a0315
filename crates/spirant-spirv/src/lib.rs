//! Spirant's SPIR-V writer (internal).
