// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod casemanagement_caseplans;
mod casemanagement_cases;

pub use cordboard_models::enums::*;

pub use self::casemanagement_caseplans::*;
pub use self::casemanagement_cases::*;
