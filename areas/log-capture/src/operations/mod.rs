// Generated: change the generator or its overrides, never this file.

//! The requests.

mod diagnostics;

pub use self::diagnostics::*;
