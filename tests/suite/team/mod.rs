//! The team explorer.
