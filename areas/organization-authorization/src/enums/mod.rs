// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod orgauthorization_pairings;
mod orgauthorization_trustees;

pub use cordboard_models::enums::*;

pub use self::orgauthorization_pairings::*;
pub use self::orgauthorization_trustees::*;
