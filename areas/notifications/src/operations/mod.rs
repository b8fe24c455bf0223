// Generated: change the generator or its overrides, never this file.

//! The requests.

mod notifications;

pub use self::notifications::*;
