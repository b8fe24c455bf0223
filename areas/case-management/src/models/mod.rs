// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod casemanagement_caseplans;
mod casemanagement_cases;

pub use cordboard_models::models::*;

pub use self::casemanagement_caseplans::*;
pub use self::casemanagement_cases::*;
