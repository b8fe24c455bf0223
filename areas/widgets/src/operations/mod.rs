// Generated: change the generator or its overrides, never this file.

//! The requests.

mod widgets;

pub use self::widgets::*;
