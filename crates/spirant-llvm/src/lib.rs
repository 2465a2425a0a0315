//! Spirant's readers of LLVM text and bitcode (internal).
