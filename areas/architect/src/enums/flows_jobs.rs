// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ArchitectJobStateResponseCommand {
    Publish = "Publish",
    Create = "Create",
    Update = "Update",
    Export = "Export",
    Validate = "Validate",
}

#[model]
pub enum ArchitectJobStateResponseStatus {
    Registered = "Registered",
    Started = "Started",
    Success = "Success",
    Failure = "Failure",
}
