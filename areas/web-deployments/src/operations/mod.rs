// Generated: change the generator or its overrides, never this file.

//! The requests.

mod webdeployments;

pub use self::webdeployments::*;
