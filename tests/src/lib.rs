//! Compiles the Rust examples of the manual.

#[doc = include_str!("../../docs/rust.md")]
mod rust {}

#[doc = include_str!("../../docs/operations.md")]
mod operations {}
