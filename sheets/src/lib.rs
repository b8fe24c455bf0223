//! CSV and xlsx files to rows, and replies to cells. This crate sends nothing over the network.

#![warn(missing_docs)]

mod error;
mod format;
mod guard;
mod original;
mod output;
mod panics;
pub mod read;
mod row;
mod secrets;
mod words;
pub mod write;

pub use crate::error::Error;
pub use crate::row::Row;
#[doc(hidden)]
pub use crate::row::{NameHint, Numeral, UnsettableColumn};
