//! The commands in the manual.
