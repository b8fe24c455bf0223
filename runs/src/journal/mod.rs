//! Journals: a file a run, with each step on the disk before its first request leaves.

mod entry;
mod file;
mod folder;
mod history;
mod version_1;
mod writer;

pub use self::entry::{Entry, Event, Heading, Org};
pub use self::file::Journal;
pub use self::folder::{Journals, RunState, RunSummary};
pub use self::history::{StepRecord, StepState};
pub use self::writer::{JournalWriter, OpenStep};
