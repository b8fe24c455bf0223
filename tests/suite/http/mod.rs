//! The HTTP API of `cordboard explore`, against `cordboard sandbox`.

pub mod explorer;
mod plans;
mod requests;
mod runs;
