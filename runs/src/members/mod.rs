//! Lists of members, such as a queue's agents.

pub mod containers;
pub mod delta;
pub mod list;
pub mod request;
