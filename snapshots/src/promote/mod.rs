//! Plans the writes that make an org match some objects.

mod body;
mod matching;
mod order;
mod planning;
mod promotion;
mod prune;
mod resolve;
mod rows;

pub use self::matching::Matched;
pub use self::planning::Promoted;
pub use self::promotion::Promotion;
pub use self::prune::extras;
pub use self::resolve::Missing;
