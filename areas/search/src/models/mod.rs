// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod documentation;
mod search;
mod speechandtextanalytics;
mod teams;
mod telephony;
mod users;
mod voicemail;

pub use cordboard_models::models::*;

pub use self::documentation::*;
pub use self::search::*;
pub use self::speechandtextanalytics::*;
pub use self::teams::*;
pub use self::telephony::*;
pub use self::users::*;
pub use self::voicemail::*;
