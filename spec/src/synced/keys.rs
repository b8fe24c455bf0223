//! The keys of the records in the saved file. They are part of its format.

/// The version of the program that made the file. Its models were joined to that version's.
pub const PROGRAM: &str = "program";
/// What this program writes under [`PROGRAM`].
pub const THIS_PROGRAM: &str = env!("CARGO_PKG_VERSION");
pub const ALL_ROUTES: &str = "all routes";
/// The routes that that program lacked.
pub const NEWER_ROUTES: &str = "newer routes";
/// The schemas of the bodies and replies that it lacked, in whole or in part.
pub const NEWER_SCHEMAS: &str = "newer schemas";
/// The description before it was joined to anything.
pub const SOURCE: &str = "source";

/// In an added description: its service's address and scheme.
pub const SERVICE: &str = "service";

/// In an added description: the name of the operation that has this alias.
pub fn alias(alias: &str) -> String {
    format!("alias {alias}")
}

pub fn operation(name: &str) -> String {
    format!("operation {name}")
}

pub fn model(name: &str) -> String {
    format!("model {name}")
}
