//! The API description that `spec sync` keeps.

use std::path::Path;

use cordboard::registry::Descriptor;
use cordboard::{Json, Registry};

/// The linked operations, with what the kept description adds.
pub fn registry(linked: Registry, _home: Option<&Path>) -> Registry {
    linked
}

/// `describe --json`, with the vendor's help text where it is kept.
pub fn describe(descriptor: &Descriptor) -> Json {
    descriptor.describe()
}
