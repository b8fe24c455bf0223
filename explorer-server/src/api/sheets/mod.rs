//! Sheets in and out.

mod plan;
mod request;
mod transfer;

pub use self::plan::plan;
pub use self::transfer::{export, failures, places, read_for_sheet, template, text};
