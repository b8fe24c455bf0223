// Generated: change the generator or its overrides, never this file.

//! The requests.

mod geolocations;
mod users;

pub use self::geolocations::*;
pub use self::users::*;
