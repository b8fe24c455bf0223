//! Journals: a file a run, with its plan, and each step on the disk before its first request leaves.

mod attempt;
mod entry;
mod file;
mod folder;
mod history;
mod of_object;
mod summary;
mod unjournaled;
mod version_1;

pub use self::attempt::{Attempt, Origin, Taken};
pub use self::entry::{Entry, Event, Failure, Heading};
pub use self::file::Journal;
pub use self::folder::Journals;
pub use self::history::{StepRecord, StepState};
pub use self::summary::{RunState, RunSummary};
