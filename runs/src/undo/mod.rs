//! Undoing a journaled run.

mod reverse;
mod run;

pub use self::run::{Undo, UndoOutcome, UndoReport, UndoTotals};
