// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum RelationshipsExportStatus {
    Running = "RUNNING",
    Succeeded = "SUCCEEDED",
    Failed = "FAILED",
}

#[model]
pub enum RelationshipsExportComparisonFieldFilterField {
    CreateDate = "CreateDate",
    ModifyDate = "ModifyDate",
}

#[model]
pub enum RelationshipsExportFieldFilterField {
    DivisionId = "DivisionId",
    UserId = "UserId",
}

#[model]
pub enum RelationshipsExportFieldListFilterField {
    DivisionId = "DivisionId",
    UserId = "UserId",
}
