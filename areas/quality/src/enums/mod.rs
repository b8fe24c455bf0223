// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod quality_conversations;
mod quality_evaluations;
mod quality_programs;
mod quality_surveys;

pub use cordboard_models::enums::*;

pub use self::quality_conversations::*;
pub use self::quality_evaluations::*;
pub use self::quality_programs::*;
pub use self::quality_surveys::*;
