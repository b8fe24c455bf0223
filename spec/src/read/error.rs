//! Why a description cannot be read at all.

use std::io;

/// The most that a description may take, packed or unpacked.
pub const MAX_DESCRIPTION_BYTES: usize = 128 << 20;

/// Why a description cannot be read. Each message follows the name of its file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error(transparent)]
    Io(io::Error),
    #[error("its gzip is broken")]
    Gzip(#[source] io::Error),
    #[error("it is larger than the limit of {} MiB", MAX_DESCRIPTION_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    NotText(cordboard_files::NotText),
    #[error("it is empty")]
    Empty,
    #[error("it is not valid JSON")]
    InvalidJson(#[source] serde_json::Error),
    #[error("it is not Swagger 2.0 or OpenAPI 3 in JSON or YAML: {0}")]
    InvalidYaml(String),
    #[error(r#"it is not Swagger 2.0 or OpenAPI 3, since it has neither "swagger": "2.0" nor "openapi": "3.x""#)]
    NoVersion,
    #[error("its entry for {path:?} is broken: {problem}")]
    BrokenEntry { path: String, problem: &'static str },
    #[error("it describes no operation that can be called")]
    NoOperations,
}
