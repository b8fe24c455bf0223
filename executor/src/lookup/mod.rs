//! Finds objects by name, and names by id, in the lists that the table of kinds gives.

mod batch;
mod by_ids;
mod cache;
mod candidate;
mod finder;
mod key;
mod numbered_page;
mod objects;
mod prepare;
mod reader;
mod references;
mod resolver;
mod whole;

pub use self::cache::LookupCache;
pub use self::candidate::Candidate;
pub(crate) use self::resolver::resolve_names;
