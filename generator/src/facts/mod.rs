//! What the description does not state, and the generator works out.

mod effect;
mod job;
mod lookup;
mod paging;
mod reversal;
mod summary;
mod upload;
mod words;

pub use self::effect::effect;
pub use self::job::{Job, job};
pub use self::lookup::{Lookup, field_lookup, lookup};
pub use self::paging::{Paging, paging};
pub use self::reversal::Reversal;
pub use self::summary::Summaries;
pub use self::upload::{Upload, upload};
