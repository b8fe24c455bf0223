// Generated: change the generator or its overrides, never this file.

//! The Outbound operations of the Genesys Cloud Platform API.

// The names are the platform's.
#![allow(clippy::enum_variant_names, clippy::module_inception)]

pub mod enums;
pub mod models;
mod operations;

pub use operations::*;

cordboard_registry::area!("outbound", "Outbound");
