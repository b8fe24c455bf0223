//! What must not leak, be lost, or pass for something else, with default settings.

mod examples;
mod limits;
mod misspellings;
mod redaction;
mod secrets;
#[cfg(target_os = "linux")]
mod terminal;
