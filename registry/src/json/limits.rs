//! The limits on JSON that a user gives.

/// The most JSON that one call's params or body may hold: 32 MiB.
pub const MAX_INPUT_BYTES: usize = 32 << 20;
/// The deepest that arrays and objects may nest in one call's params or body.
pub const MAX_INPUT_DEPTH: usize = 100;

/// Why some text was not taken as JSON. The message never quotes the text, which may hold a secret.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JsonError {
    /// It breaks JSON's grammar.
    #[error("is not valid JSON: {0}")]
    Malformed(serde_json::Error),
    /// It is longer than [`MAX_INPUT_BYTES`].
    #[error("is larger than the limit of {} MiB; split it over several calls", MAX_INPUT_BYTES >> 20)]
    TooLarge,
    /// It nests deeper than [`MAX_INPUT_DEPTH`].
    #[error("nests deeper than the limit of {MAX_INPUT_DEPTH} levels; flatten it")]
    TooDeep,
}
