// Generated: change the generator or its overrides, never this file.

//! The requests.

mod messaging;

pub use self::messaging::*;
