//! Undoing a journaled run: a plan whose steps take its writes back.

mod holders;
mod planning;
mod report;
mod reverse;

pub use self::planning::Undo;
pub use self::report::{UndoOutcome, UndoReport, UndoTotals};
