//! Applies a plan: reads again, checks, merges, journals and sends.

mod doubts;
pub mod earlier;
mod health;
mod import_script;
pub mod jobs;
mod outcome;
mod progress;
mod run;
mod send;
mod send_edit;
mod send_members;
mod send_upload;
mod start;

pub use self::outcome::is_passing;
pub use self::progress::{in_doubt, mark_done};
pub use self::run::Run;
pub use self::start::{Start, open_to_resume};
