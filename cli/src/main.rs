//! The `cordboard` binary.

// Here and not in the library, so that a plugin's binary makes its own choice.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cordboard_cli::main()
}
