// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum NotesExportStatus {
    Running = "RUNNING",
    Succeeded = "SUCCEEDED",
    Failed = "FAILED",
}

#[model]
pub enum NotesExportComparisonFieldFilterField {
    CreateDate = "CreateDate",
    ModifyDate = "ModifyDate",
}

#[model]
pub enum NotesExportFieldFilterField {
    DivisionId = "DivisionId",
    EntityType = "EntityType",
}

#[model]
pub enum NotesExportFieldListFilterField {
    DivisionId = "DivisionId",
    EntityType = "EntityType",
}
