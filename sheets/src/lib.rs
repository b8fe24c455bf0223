//! CSV and xlsx files to rows, and replies to cells. This crate sends nothing over the network.

#![warn(missing_docs)]

mod error;
mod format;
mod guard;
mod output;
pub mod read;
mod row;
mod words;
pub mod write;

pub use crate::error::Error;
pub use crate::row::{NameHint, Row};
