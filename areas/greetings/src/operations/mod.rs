// Generated: change the generator or its overrides, never this file.

//! The requests.

mod greetings;
mod groups;
mod users;

pub use self::greetings::*;
pub use self::groups::*;
pub use self::users::*;
