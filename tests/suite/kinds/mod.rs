//! The table of kinds, and what reads it.

mod commands;
mod coverage;
mod names;
mod routes;
mod table;
