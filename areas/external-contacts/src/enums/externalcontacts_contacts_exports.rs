// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ContactsExportStatus {
    Running = "RUNNING",
    Succeeded = "SUCCEEDED",
    Failed = "FAILED",
}

#[model]
pub enum ContactsExportComparisonFieldFilterField {
    CreateDate = "CreateDate",
    ModifyDate = "ModifyDate",
}

#[model]
pub enum ContactsExportFieldFilterField {
    DivisionId = "DivisionId",
    ContactClassification = "ContactClassification",
    ExternalOrganizationId = "ExternalOrganizationId",
    ExternalSourceId = "ExternalSourceId",
    SchemaId = "SchemaId",
    SchemaVersion = "SchemaVersion",
}

#[model]
pub enum ContactsExportFieldListFilterField {
    DivisionId = "DivisionId",
    ContactClassification = "ContactClassification",
    ExternalOrganizationId = "ExternalOrganizationId",
    ExternalSourceId = "ExternalSourceId",
    SchemaId = "SchemaId",
    SchemaVersion = "SchemaVersion",
}
