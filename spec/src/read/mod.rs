//! From a file's bytes to a [`Spec`].
//!
//! `source`, `json` and `schemas` know nothing of Swagger. Another format needs only a module like `swagger`, and an arm
//! in [`Spec::read`].

mod error;
mod json;
mod schemas;
mod source;
mod supplement;
mod swagger;
#[cfg(test)]
mod tests;

use std::io::Read;

use cordboard_files::Encoding;

pub use self::error::{MAX_DESCRIPTION_BYTES, ReadError};
use crate::api::Spec;

impl Spec {
    /// Reads a Swagger 2.0 description in JSON, plain or gzipped.
    ///
    /// A part that cannot be read is left out and named in `problems`, of its operation or of the whole.
    pub fn read(source: impl Read) -> Result<Self, ReadError> {
        Self::read_in(source, Encoding::default())
    }

    /// The same, for a file in another encoding than UTF-8.
    pub fn read_in(source: impl Read, encoding: Encoding) -> Result<Self, ReadError> {
        let document = source::parse(source, encoding)?;
        match &document["swagger"] {
            _ if document.get("openapi").is_some() => Err(ReadError::OpenApi3),
            version if version == "2.0" || version == 2.0 => swagger::read(&document),
            _ => Err(ReadError::NoVersion),
        }
    }

    /// Adds a supplement's operations, parameters and former names. It has no models of its own.
    pub fn add_supplement(&mut self, source: impl Read) -> Result<(), ReadError> {
        supplement::add(self, &source::parse(source, Encoding::default())?)
    }
}
