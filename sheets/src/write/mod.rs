//! Writes items as a sheet that [`read`](crate::read) takes back unchanged.

mod export;
mod flatten;
mod template;

pub use self::export::Export;
pub use self::template::template;
pub use crate::format::Format;
