//! Snapshots that the page keeps, comparisons, promotion, and what uses an object. Every read and write goes through
//! the person's own client, so a team's policy applies to each.

mod comparing;
mod store;

pub use self::comparing::{compare, promote, uses};
pub use self::store::{list, remove, take};
