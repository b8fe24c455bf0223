// Generated: change the generator or its overrides, never this file.

//! The requests.

mod languageunderstanding;
mod uploads;

pub use self::languageunderstanding::*;
pub use self::uploads::*;
