// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ColumnDataTypeSpecificationColumnDataType {
    Numeric = "NUMERIC",
    Text = "TEXT",
    Timestamp = "TIMESTAMP",
}

#[model]
pub enum ContactBulkSearchCriteriaFilterType {
    And = "AND",
    Or = "OR",
}

#[model]
pub enum ContactsBulkOperationJobState {
    InProgress = "InProgress",
    Complete = "Complete",
    Failed = "Failed",
}

#[model]
pub enum ContactsBulkOperationJobType {
    BulkDelete = "BulkDelete",
    BulkEdit = "BulkEdit",
}

#[model]
pub enum ImportStatusState {
    InProgress = "IN_PROGRESS",
    Failed = "FAILED",
}
