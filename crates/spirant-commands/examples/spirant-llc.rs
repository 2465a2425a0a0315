//! Takes the place of `llc`.

fn main() -> std::process::ExitCode {
    spirant_commands::main(spirant_commands::Dialect::Llc)
}
