//! Compiles the Rust examples of the manual. The suite checks that no page with one is missing here.

// rustdoc takes the manual's `sh no-run` for a slip of `no_run`.
#![allow(rustdoc::invalid_codeblock_attributes)]

#[doc = include_str!("../../README.md")]
mod readme {}

#[doc = include_str!("../../docs/kinds.md")]
mod kinds {}

#[doc = include_str!("../../docs/migrating.md")]
mod migrating {}

#[doc = include_str!("../../docs/operations.md")]
mod operations {}

#[doc = include_str!("../../docs/plugins.md")]
mod plugins {}

#[doc = include_str!("../../docs/rust.md")]
mod rust {}

#[doc = include_str!("../../docs/services.md")]
mod services {}

#[doc = include_str!("../../docs/search.md")]
mod search {}
