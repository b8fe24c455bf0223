//! Tasks on the rows of a data table.

mod cells;
mod export;
mod import;
mod input;
mod plan;
mod table;

pub use self::export::ExportDatatable;
pub use self::import::{ImportDatatable, ImportRow};
