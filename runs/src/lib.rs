//! Runs that are previewed before, journaled during, and undone after.
//!
//! A bulk run, a task and a single write all pass the same [`witness`], which reads what each write will change.
//! In a plan it only reports that. Otherwise it puts it in the journal before the write leaves.

#![warn(missing_docs)]

mod bulk;
mod handling;
mod journal;
mod members;
mod names;
mod object;
mod order;
mod sheet_error;
mod single;
mod state;
mod undo;
mod witness;
mod write;

pub use self::bulk::{Bulk, RowOutcome, RowReport, Start, Totals};
pub use self::journal::{Journals, RunState, RunSummary};
pub use self::sheet_error::sheet_refusal;
pub use self::single::{Preview, Recorded, Recording, preview};
pub use self::undo::{Undo, UndoOutcome, UndoReport, UndoTotals};
pub use self::write::{Change, Write};
