//! One thing that could be typed next.

/// A word, and a few words about it.
pub type Candidate = (String, String);
/// The whole answer, where the shell is to offer file names.
pub const FILES: &str = ":files";
