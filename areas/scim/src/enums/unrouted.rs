// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ScimErrorScimType {
    InvalidFilter = "invalidFilter",
    TooMany = "tooMany",
    Uniqueness = "uniqueness",
    Mutability = "mutability",
    InvalidSyntax = "invalidSyntax",
    InvalidPath = "invalidPath",
    NoTarget = "noTarget",
    InvalidValue = "invalidValue",
    InvalidVers = "invalidVers",
    Sensitive = "sensitive",
}
