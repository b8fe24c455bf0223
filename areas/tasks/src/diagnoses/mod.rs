//! Tasks that find what is wrong, and name the operation that mends it.

mod agent;
mod checks;
mod finding;
mod holidays;
mod org;
mod routing;

pub use self::finding::FindingRow;
pub use self::org::CheckOrg;
pub use self::routing::ExplainRouting;
