//! Takes the place of `llvm-spirv`.

fn main() -> std::process::ExitCode {
    spirant_commands::main(spirant_commands::Dialect::LlvmSpirv)
}
