//! The write engine: every change is planned, then applied and journaled, and can be undone.
//!
//! [`Bulk`] and [`Undo`] make a [`Plan`] by reading. A plan can be shown, stored and approved. Starting it gives a
//! [`Run`], which sends its [`Step`]s and no others, each merged into its object as that is by then.

#![warn(missing_docs)]

mod apply;
mod batch;
mod bulk;
mod calls;
mod changes;
mod clock;
mod compose;
mod context;
mod create;
mod delete;
mod describe;
mod edit;
mod form;
mod inspect;
mod journal;
mod members;
mod names;
mod org;
mod parts;
mod plan;
mod planner;
mod read;
mod recent;
mod reply_secrets;
mod report;
mod schedule;
mod set;
mod settle;
mod sheet_error;
mod single;
mod stopping;
mod sync;
mod taken;
mod undo;

pub use self::apply::{Run, Start};
pub use self::bulk::{Bulk, check_name_hints, read_body_schema, type_by_parent};
pub use self::changes::{Applied, Changes, NotApplied};
pub use self::compose::{ComposedRow, Composer};
#[doc(hidden)]
pub use self::edit::merge::with_whole_lists;
pub use self::form::{member_call, read_for_edit};
pub use self::inspect::read_object;
pub use self::journal::{Journals, RunState, RunSummary};
pub use self::members::list::list_members;
pub use self::org::Org;
pub use self::plan::{Change, Cost, Form, Plan, Replaced, RowOutcome, Step, Upload};
pub use self::read::linked_texts;
pub use self::reply_secrets::{is_confidential, issued_secrets};
pub use self::report::{RowReport, Totals};
pub use self::set::fields_as_csv;
pub use self::sheet_error::sheet_refusal;
pub use self::single::{Recorded, Recording, Safeguards};
pub use self::stopping::until_stopped;
pub use self::undo::{Undo, UndoOutcome, UndoReport, UndoTotals};
