//! Writes items as a sheet that [`read`](crate::read) takes back unchanged.

mod editable;
mod export;
mod flatten;
mod template;

#[doc(hidden)]
pub use self::editable::{is_editable, parent_param, reads_editable};
pub use self::export::Export;
pub use self::template::template;
pub use crate::format::Format;
