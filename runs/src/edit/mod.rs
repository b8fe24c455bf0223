//! Edits: the body that changes only what was asked, and the requests that the platform takes for it.

pub mod body;
pub mod dropped;
pub mod merge;
pub mod merge3;
pub mod requests;
pub mod send;
#[cfg(test)]
mod tests;
pub mod verify;
