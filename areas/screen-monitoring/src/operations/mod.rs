// Generated: change the generator or its overrides, never this file.

//! The requests.

mod conversations;
mod screenmonitors;
mod users;

pub use self::conversations::*;
pub use self::screenmonitors::*;
pub use self::users::*;
