// Generated: change the generator or its overrides, never this file.

//! The requests.

mod fieldconfig;
mod groups;
mod profiles;

pub use self::fieldconfig::*;
pub use self::groups::*;
pub use self::profiles::*;
