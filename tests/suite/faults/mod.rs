//! What plans, runs and undo must withstand: colleagues, lag, outages, kills and damaged journals.
//!
//! A test that waits out lag runs in process, on a paused clock. Locks and kills take the real binary.

pub mod api;
mod binding;
mod handlers;
mod joining;
mod lag;
pub mod network;
mod once;
pub mod org;
mod outages;
mod undoing;
mod version_1;

// Naming it links the tasks, so that they run in process.
use cordboard_tasks as _;
