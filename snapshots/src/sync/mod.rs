//! Plans the writes that keep one kind's objects in line with a sheet.

mod leavers;
mod matching;
mod names;
mod planning;
mod request;
mod row;
mod sheet;

pub use self::planning::Synced;
pub use self::request::{Leavers, Sync};
pub use self::sheet::{sheet_operation, sheet_options};
