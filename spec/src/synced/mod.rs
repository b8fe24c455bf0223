//! A description that is loaded at run time: help text, and whatever is newer than the linked operations.
//!
//! A [`StoredDescription`] is the whole of one, to save or to compare. A [`SyncedDescription`] reads the saved file a
//! record at a time, so that a command pays only for what it uses. [`AddedServices`] keeps other services' descriptions
//! in the same way.

mod added;
mod compile;
mod diff;
mod error;
mod file;
mod help;
mod keys;
mod models;
mod operation;
mod published;
mod records;
mod schema;
mod stored;

pub use self::added::{AddedService, AddedServices};
pub use self::diff::{Diff, Entry, Route};
pub use self::error::FileError;
pub use self::file::SyncedDescription;
pub use self::published::PublishedRoute;
pub use self::stored::StoredDescription;
