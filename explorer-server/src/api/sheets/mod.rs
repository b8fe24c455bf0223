//! Sheets in and out.

mod plan;
mod request;
mod sync;
mod transfer;

pub use self::plan::plan;
pub use self::sync::{sync, sync_places};
pub use self::transfer::{export, failures, places, read_for_sheet, template, text};
