//! From a file's bytes to a [`Spec`].
//!
//! Swagger 2 and OpenAPI 3 differ only in where they say a thing, so one reader looks in both places.

mod error;
mod json;
mod operations;
mod parameters;
mod schemas;
mod service;
mod source;
mod supplement;
#[cfg(test)]
mod tests;
mod yaml;

use std::io::Read;

use cordboard_files::Encoding;

pub use self::error::{MAX_DESCRIPTION_BYTES, ReadError};
use crate::api::Spec;

impl Spec {
    /// Reads a Swagger 2.0, OpenAPI 3.0 or OpenAPI 3.1 description, in JSON or YAML, plain or gzipped.
    ///
    /// A part that cannot be read is left out and named in `problems`, of its operation or of the whole.
    pub fn read(source: impl Read) -> Result<Self, ReadError> {
        Self::read_in(source, Encoding::default())
    }

    /// The same, for a file in another encoding than UTF-8.
    pub fn read_in(source: impl Read, encoding: Encoding) -> Result<Self, ReadError> {
        let document = source::parse(source, encoding)?;
        // In YAML, a version that is not quoted may be a number.
        let major = |key: &str| document[key].to_string().trim_matches('"').split('.').next().map(str::to_owned);
        match [major("swagger").as_deref(), major("openapi").as_deref()] {
            [Some("2"), _] | [_, Some("3")] => Ok(operations::read(&document)),
            _ => Err(ReadError::NoVersion),
        }
    }

    /// Adds a supplement's operations, parameters and former names. It has no models of its own.
    pub fn add_supplement(&mut self, source: impl Read) -> Result<(), ReadError> {
        source::parse(source, Encoding::default()).map(|document| supplement::add(self, &document))
    }

    /// Refuses a description with a broken entry. The platform's own has none unless it was damaged on the way.
    pub fn check_entries(&self) -> Result<(), ReadError> {
        self.broken_entries
            .first()
            .cloned()
            .map_or(Ok(()), |(path, problem)| Err(ReadError::BrokenEntry { path, problem }))
    }
}
