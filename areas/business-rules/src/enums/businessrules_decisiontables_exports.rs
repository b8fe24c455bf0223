// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DecisionTableExportJobExportType {
    Template = "Template",
    Populated = "Populated",
}

#[model]
pub enum DecisionTableExportJobFormat {
    Csv = "Csv",
}

#[model]
pub enum DecisionTableExportJobStatus {
    Pending = "Pending",
    Complete = "Complete",
    Failed = "Failed",
}

#[model]
pub enum DecisionTableExportJobRequestExportType {
    Template = "Template",
    Populated = "Populated",
}

#[model]
pub enum DecisionTableExportJobRequestFormat {
    Csv = "Csv",
}
