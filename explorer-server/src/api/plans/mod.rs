//! Plans, which the server holds until they are applied.

pub mod held;
mod make;
mod request;

pub use self::make::{make, make_in_lines};
