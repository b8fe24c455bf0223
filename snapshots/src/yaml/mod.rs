//! YAML, with every number kept as its text.

mod read;
mod write;

pub(crate) use self::read::{Node, Problem, Value, documents};
pub use self::write::{document, list_item};
