//! Translates a whole module, as `llc` and `llvm-spirv` do.
