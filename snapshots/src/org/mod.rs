//! Reads a live org's objects.

mod details;
mod filter;
mod lists;
mod objects;

pub use self::details::{owner_of, starting_value};
pub use self::filter::Filter;
pub use self::lists::{Org, is_fatal};
