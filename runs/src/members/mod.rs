//! Lists of members, such as a queue's agents.

pub mod delta;
pub mod list;
pub mod request;
