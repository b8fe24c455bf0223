//! An org's configuration as files.
//!
//! [`take`] writes a snapshot. A [`Side`] is a folder, a file, a live org or a caller's own objects: [`diff`] compares
//! two, a [`Promotion`] plans to make an org match one, and [`uses`] finds what refers to an object in one. Every
//! read and write of an org goes through the client that is given, and so through its supervisors.

#![warn(missing_docs)]

mod canonical;
mod compare;
mod diff;
mod folder;
mod index;
mod layout;
mod object;
mod options;
mod org;
mod platform;
mod promote;
mod references;
mod side;
mod sync;
mod uses;
mod variables;
pub mod yaml;

pub use self::compare::FieldChange;
pub use self::diff::{Change, ChangeKind, Diff, diff};
pub use self::folder::{Taken, variables_in};
pub use self::layout::{can_promote, can_snapshot, with_coverage};
pub use self::object::{Object, Snapshot, Unread};
pub use self::options::{Options, Progress};
pub use self::promote::{Missing, Promoted, Promotion};
pub use self::side::{Side, take};
pub use self::sync::{Leavers, Sync, Synced, sheet_operation, sheet_options};
pub use self::uses::{Use, Uses, note_uses_in, uses};
