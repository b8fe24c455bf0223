//! Each task end to end: the real binary against the sandbox.

mod conversations;
mod datatables;
mod declared;
mod diagnoses;
mod edited_exports;
mod figures;
mod flatten;
mod inventory;
mod joining;
pub mod org;
mod people;
mod reports;
mod undo;
mod whole;
