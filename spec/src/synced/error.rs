//! Why the saved description cannot be used.

use std::io;

/// Why the saved description cannot be read. Each message follows the name of the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged, or from another version of Cordboard")]
    UnknownFormat,
    #[error("it is damaged")]
    Damaged,
    #[error("one of its records cannot be read")]
    Record(#[source] serde_json::Error),
}
