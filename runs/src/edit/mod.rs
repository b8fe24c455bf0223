//! Edits: the body that changes only what was asked, the requests that the platform takes for it, and the way back.

pub mod merge;
pub mod requests;
pub mod reverse;
pub mod send;
#[cfg(test)]
mod tests;
pub mod verify;
