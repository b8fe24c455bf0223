// Generated: change the generator or its overrides, never this file.

//! The requests.

mod certificate;
mod date;
mod ipranges;
mod timezones;

pub use self::certificate::*;
pub use self::date::*;
pub use self::ipranges::*;
pub use self::timezones::*;
