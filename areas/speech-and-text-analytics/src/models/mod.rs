// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod speechandtextanalytics_categories;
mod speechandtextanalytics_conversations;
mod speechandtextanalytics_dictionaryfeedback;
mod speechandtextanalytics_programs;
mod speechandtextanalytics_sentimentfeedback;
mod speechandtextanalytics_settings;
mod speechandtextanalytics_topics;
mod speechandtextanalytics_translations;

pub use cordboard_models::models::*;

pub use self::speechandtextanalytics_categories::*;
pub use self::speechandtextanalytics_conversations::*;
pub use self::speechandtextanalytics_dictionaryfeedback::*;
pub use self::speechandtextanalytics_programs::*;
pub use self::speechandtextanalytics_sentimentfeedback::*;
pub use self::speechandtextanalytics_settings::*;
pub use self::speechandtextanalytics_topics::*;
pub use self::speechandtextanalytics_translations::*;
