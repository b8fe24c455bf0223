//! The table of kinds, and what reads it.

mod batches;
mod commands;
mod coverage;
mod export_calls;
mod names;
mod places;
mod routes;
mod table;
