//! How Cordboard decodes text, and locks and replaces files.
//!
//! This is apart from the registry, which does no I/O, and on which every area would have to wait.

#![warn(missing_docs)]

mod growing;
mod locked;
mod names;
mod pending;
mod private;
mod text;

pub use crate::growing::GrowingFile;
pub use crate::locked::{LockedFile, open_to_lock};
pub use crate::names::is_device_name;
pub use crate::pending::PendingFile;
pub use crate::private::{create_private_folder, write_private};
pub use crate::text::{Encoding, NotText, UnknownEncoding, decode_stream, decode_text, decode_utf8};
