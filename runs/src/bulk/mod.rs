//! One operation for each row of a sheet.

mod check;
mod columns;
mod name_hints;
mod report;
mod resume;
mod row;
mod run;

pub use self::report::{RowOutcome, RowReport, Totals};
pub use self::run::{Bulk, Start};
