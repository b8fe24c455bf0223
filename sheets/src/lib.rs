//! Spreadsheets in and out, and runs that are planned, journaled, resumed and undone.

#![warn(missing_docs)]

pub mod read;
mod row;
mod run;
pub mod write;

pub use crate::row::Row;
pub use crate::run::{
    Bulk, Change, Journals, Preview, Recorded, Recording, RowOutcome, RowReport, RunState, RunSummary, Start, Totals,
    Undo, UndoOutcome, UndoReport, UndoTotals, Write, preview,
};
