//! Reads CSV and xlsx: as a [`Sheet`] for an operation, or as a [`Table`] for columns known only at run time.

mod as_csv;
mod cell;
mod dates;
mod delimited;
mod edits;
mod failures;
mod grid;
mod header;
mod hidden_rows;
mod mapping;
mod margins;
mod numbers;
mod options;
mod originals;
mod places;
mod problem;
mod rows;
mod scalar;
mod second_header;
mod sheet;
mod source;
mod spelling;
mod table;
mod target;
mod unsettable;
mod value;
mod workbook;

#[doc(hidden)]
pub use self::as_csv::as_csv;
pub use self::options::{DateOrder, DecimalMark, HiddenRows, ObjectFields, Options};
pub(crate) use self::places::template_headings;
#[doc(hidden)]
pub use self::places::{Choice, places};
pub use self::problem::{Note, Problem};
pub use self::scalar::ScalarType;
pub use self::sheet::{Column, Sheet};
#[doc(hidden)]
pub use self::source::MAX_FILE_BYTES;
pub use self::table::{CellValue, OriginalRow, Table, TableCell};
