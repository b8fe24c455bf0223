// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct EdgeVersionInformation {
    pub software_version: Field<String>,
}

#[model]
pub struct EdgeVersionReport {
    pub newest_version: Field<Box<models::EdgeVersionInformation>>,
    pub oldest_version: Field<Box<models::EdgeVersionInformation>>,
}
