//! Spreadsheets in and out, and runs that are planned, journaled, resumed and undone.

#![warn(missing_docs)]

pub mod read;
mod row;
pub mod write;

pub use crate::row::Row;
