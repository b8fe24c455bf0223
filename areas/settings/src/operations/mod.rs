// Generated: change the generator or its overrides, never this file.

//! The requests.

mod externalcontacts;
mod settings;

pub use self::externalcontacts::*;
pub use self::settings::*;
