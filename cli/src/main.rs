//! The `cordboard` binary.

/// The system's allocator was a fifth of a batch's CPU time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cordboard_cli::main()
}
