//! API descriptions, in and out.
//!
//! [`Spec::read`] is the one reader of descriptions. The generator turns its result into code, and [`synced`] turns it
//! into operations that need no build. Both use [`infer`] for what a description leaves unsaid. [`openapi`] goes the
//! other way, from a registry to a description.

mod adapt;
mod api;
pub mod infer;
pub mod names;
pub mod openapi;
mod read;
pub mod synced;

pub use crate::api::{Operation, Parameter, Schema, Security, Spec};
pub use crate::read::{MAX_DESCRIPTION_BYTES, ReadError};
