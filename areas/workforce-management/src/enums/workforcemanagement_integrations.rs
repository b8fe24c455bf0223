// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum HrisTimeOffTypesJobReferenceStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum HrisTimeOffTypesJobResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}
