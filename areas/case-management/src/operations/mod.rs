// Generated: change the generator or its overrides, never this file.

//! The requests.

mod casemanagement_caseplans;
mod casemanagement_cases;

pub use self::casemanagement_caseplans::*;
pub use self::casemanagement_cases::*;
