//! The API description that `spec sync` keeps: help text, and whatever is newer than this program.

mod compile;
pub mod diff;
mod help;
mod kept;
mod models;
mod operation;
mod paging;
mod records;
mod schema;
mod swagger;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use cordboard::Registry;

pub use self::compile::compile;
pub use self::help::{describe, field_help};
use self::kept::Kept;
pub use self::kept::source;
pub use self::swagger::{Document, MOST_BYTES};

static KEPT: OnceLock<Kept> = OnceLock::new();

pub fn file(home: &Path) -> PathBuf {
    home.join("description.bin")
}

/// The linked operations, with what the kept description adds. Nothing of it is read until it is needed.
pub fn registry(linked: Registry, home: Option<&Path>) -> Registry {
    match home.map(file).filter(|path| path.is_file()) {
        Some(path) => linked.with_description(KEPT.get_or_init(|| Kept::at(path))),
        None => linked,
    }
}
