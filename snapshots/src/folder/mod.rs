//! Objects as files.

mod file_name;
mod manifest;
mod read;
mod typed;
mod write;

pub use self::read::{Files, variables_in};
pub use self::write::{Taken, check_is_writable, write};
