//! The `cordboard` binary.

fn main() -> std::process::ExitCode {
    cordboard_cli::main()
}
