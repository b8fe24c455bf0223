//! Each task end to end: the real binary against the sandbox.

mod conversations;
mod datatables;
mod declared;
mod edited_exports;
mod joining;
pub mod org;
mod people;
mod reports;
mod undo;
mod whole;
