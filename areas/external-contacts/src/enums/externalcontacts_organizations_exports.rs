// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum OrganizationsExportStatus {
    Running = "RUNNING",
    Succeeded = "SUCCEEDED",
    Failed = "FAILED",
}

#[model]
pub enum OrganizationsExportComparisonFieldFilterField {
    CreateDate = "CreateDate",
    ModifyDate = "ModifyDate",
}

#[model]
pub enum OrganizationsExportFieldFilterField {
    DivisionId = "DivisionId",
    SchemaId = "SchemaId",
    SchemaVersion = "SchemaVersion",
}

#[model]
pub enum OrganizationsExportFieldListFilterField {
    DivisionId = "DivisionId",
    SchemaId = "SchemaId",
    SchemaVersion = "SchemaVersion",
}
