// Generated: change the generator or its overrides, never this file.

//! The requests.

mod backgroundassistant;
mod screenrecording;

pub use self::backgroundassistant::*;
pub use self::screenrecording::*;
