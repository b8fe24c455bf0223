// Generated: change the generator or its overrides, never this file.

//! The requests.

mod learning_assessments;
mod learning_assignments;
mod learning_modules;
mod learning_rules;
mod learning_scheduleslots;
mod learning_scorm;

pub use self::learning_assessments::*;
pub use self::learning_assignments::*;
pub use self::learning_modules::*;
pub use self::learning_rules::*;
pub use self::learning_scheduleslots::*;
pub use self::learning_scorm::*;
