//! One operation for each row of a sheet, or for one row from any other source.

mod check;
mod columns;
mod fingerprint;
mod name_hints;
mod plan_row;
mod planning;
mod resume;
mod unsettable;

pub use self::columns::{read_body_schema, type_by_parent};
pub use self::name_hints::check_name_hints;
pub use self::planning::Bulk;
