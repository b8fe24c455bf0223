// Generated: change the generator or its overrides, never this file.

//! The requests.

mod quality_agents;
mod quality_calibrations;
mod quality_conversations;
mod quality_evaluations;
mod quality_evaluators;
mod quality_forms;
mod quality_keywordsets;
mod quality_programs;
mod quality_publishedforms;
mod quality_spotability;
mod quality_surveys;

pub use self::quality_agents::*;
pub use self::quality_calibrations::*;
pub use self::quality_conversations::*;
pub use self::quality_evaluations::*;
pub use self::quality_evaluators::*;
pub use self::quality_forms::*;
pub use self::quality_keywordsets::*;
pub use self::quality_programs::*;
pub use self::quality_publishedforms::*;
pub use self::quality_spotability::*;
pub use self::quality_surveys::*;
