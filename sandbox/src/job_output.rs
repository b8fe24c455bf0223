//! The output of a job that works on the org.

use serde_json::Value;

#[derive(Default)]
pub struct JobOutput {
    pub items: Vec<Value>,
    /// Fields for the last poll.
    pub fields: Value,
    /// The media type and content of the file that it makes.
    pub file: Option<(&'static str, Vec<u8>)>,
    pub failed: bool,
}
