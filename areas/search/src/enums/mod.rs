// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod documentation;
mod search;
mod speechandtextanalytics;
mod teams;
mod telephony;
mod users;
mod voicemail;

pub use cordboard_models::enums::*;

pub use self::documentation::*;
pub use self::search::*;
pub use self::speechandtextanalytics::*;
pub use self::teams::*;
pub use self::telephony::*;
pub use self::users::*;
pub use self::voicemail::*;
