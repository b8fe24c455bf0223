//! What the description does not state: what the overrides say, or else what can be inferred.

mod effect;
mod overridden;
mod reversal;

pub use self::effect::effect;
pub use self::overridden::{job, paging, upload};
pub use self::reversal::Reversal;
