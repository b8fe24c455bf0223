// Generated: change the generator or its overrides, never this file.

//! The requests.

mod speechandtextanalytics_categories;
mod speechandtextanalytics_conversations;
mod speechandtextanalytics_dialects;
mod speechandtextanalytics_dictionaryfeedback;
mod speechandtextanalytics_programs;
mod speechandtextanalytics_reprocessing;
mod speechandtextanalytics_sentiment;
mod speechandtextanalytics_sentimentfeedback;
mod speechandtextanalytics_settings;
mod speechandtextanalytics_topics;
mod speechandtextanalytics_translations;

pub use self::speechandtextanalytics_categories::*;
pub use self::speechandtextanalytics_conversations::*;
pub use self::speechandtextanalytics_dialects::*;
pub use self::speechandtextanalytics_dictionaryfeedback::*;
pub use self::speechandtextanalytics_programs::*;
pub use self::speechandtextanalytics_reprocessing::*;
pub use self::speechandtextanalytics_sentiment::*;
pub use self::speechandtextanalytics_sentimentfeedback::*;
pub use self::speechandtextanalytics_settings::*;
pub use self::speechandtextanalytics_topics::*;
pub use self::speechandtextanalytics_translations::*;
