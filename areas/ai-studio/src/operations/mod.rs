// Generated: change the generator or its overrides, never this file.

//! The requests.

mod agentic;
mod conversations;
mod guides;

pub use self::agentic::*;
pub use self::conversations::*;
pub use self::guides::*;
