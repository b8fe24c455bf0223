//! Permissions and completions.
