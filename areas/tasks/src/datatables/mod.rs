//! Tasks on the rows of a data table.

mod cells;
mod csv_text;
mod export;
mod guard;
mod import;
mod plan;
mod table;

pub use self::export::ExportDatatable;
pub use self::import::{ImportDatatable, ImportRow};
