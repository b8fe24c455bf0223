// Generated: change the generator or its overrides, never this file.

//! The models that several areas of the Genesys Cloud Platform API use.

// The names are the platform's.
#![allow(clippy::enum_variant_names, clippy::module_inception)]

pub mod enums;
pub mod models;
