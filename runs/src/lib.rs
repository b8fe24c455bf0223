//! Runs that are planned before, journaled during, and undone after.
//!
//! A bulk row, a task's write and a single write each become a [`Step`], which says what will change. A plan only
//! reports its steps. A run puts each in the journal before its first request leaves.

#![warn(missing_docs)]

mod batch;
mod bulk;
mod calls;
mod context;
mod create;
mod delete;
mod describe;
mod edit;
mod journal;
mod members;
mod names;
mod plan;
mod read;
mod recorder;
mod schedule;
mod sheet_error;
mod single;
mod sync;
mod undo;

pub use self::bulk::{Bulk, RowOutcome, RowReport, Start, Totals};
pub use self::journal::{Journals, RunState, RunSummary};
pub use self::plan::{Change, Plan, Step};
pub use self::sheet_error::sheet_refusal;
pub use self::single::{Recorded, Recording};
pub use self::undo::{Undo, UndoOutcome, UndoReport, UndoTotals};
