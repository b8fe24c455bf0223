// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod speechandtextanalytics_categories;
mod speechandtextanalytics_conversations;
mod speechandtextanalytics_dictionaryfeedback;
mod speechandtextanalytics_programs;
mod speechandtextanalytics_sentimentfeedback;
mod speechandtextanalytics_topics;

pub use cordboard_models::enums::*;

pub use self::speechandtextanalytics_categories::*;
pub use self::speechandtextanalytics_conversations::*;
pub use self::speechandtextanalytics_dictionaryfeedback::*;
pub use self::speechandtextanalytics_programs::*;
pub use self::speechandtextanalytics_sentimentfeedback::*;
pub use self::speechandtextanalytics_topics::*;
