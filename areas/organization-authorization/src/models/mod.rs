// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod orgauthorization_pairings;
mod orgauthorization_trustees;
mod orgauthorization_trustor;

pub use cordboard_models::models::*;

pub use self::orgauthorization_pairings::*;
pub use self::orgauthorization_trustees::*;
pub use self::orgauthorization_trustor::*;
