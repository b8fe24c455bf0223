//! Keeps a folder of flat tables up to date: a file for each table and UTC day.
//!
//! A day is always fetched whole and its files replaced, so a run can be repeated or killed at any moment.
//! `docs/extract.md` gives the tables, and when a day is fetched again.

#![warn(missing_docs)]

mod conversations;
mod day;
mod day_files;
mod names;
mod record;
mod run;
mod schema;
mod source;
mod state;
mod statuses;
mod table_file;
mod tables;

pub use crate::run::{Extract, Fetched, Summary};
pub use crate::table_file::Format;
