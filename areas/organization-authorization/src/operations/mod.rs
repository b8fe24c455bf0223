// Generated: change the generator or its overrides, never this file.

//! The requests.

mod orgauthorization_pairings;
mod orgauthorization_trustees;
mod orgauthorization_trustor;
mod orgauthorization_trustors;

pub use self::orgauthorization_pairings::*;
pub use self::orgauthorization_trustees::*;
pub use self::orgauthorization_trustor::*;
pub use self::orgauthorization_trustors::*;
