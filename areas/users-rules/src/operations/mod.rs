// Generated: change the generator or its overrides, never this file.

//! The requests.

mod users;

pub use self::users::*;
