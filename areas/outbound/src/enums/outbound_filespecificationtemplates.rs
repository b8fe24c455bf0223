// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum FileSpecificationTemplateDelimiter {
    Comma = "Comma",
    Pipe = "Pipe",
    Colon = "Colon",
    Tab = "Tab",
    Semicolon = "Semicolon",
    Custom = "Custom",
}

#[model]
pub enum FileSpecificationTemplateFormat {
    FixedLength = "FixedLength",
    Delimited = "Delimited",
}
