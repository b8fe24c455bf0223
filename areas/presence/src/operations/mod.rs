// Generated: change the generator or its overrides, never this file.

//! The requests.

mod presence;
mod presencedefinitions;
mod systempresences;
mod users;

pub use self::presence::*;
pub use self::presencedefinitions::*;
pub use self::systempresences::*;
pub use self::users::*;
