// Generated: change the generator or its overrides, never this file.

//! The requests.

mod tokens;

pub use self::tokens::*;
