//! The HTTP API of `cordboard explore`, against `cordboard sandbox`.

mod explorer;
mod plans;
mod requests;
mod runs;
