// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DataTableExportJobStatus {
    Processing = "Processing",
    Failed = "Failed",
    Succeeded = "Succeeded",
}

#[model]
pub enum DataTableImportJobImportMode {
    ReplaceAll = "ReplaceAll",
    Append = "Append",
}

#[model]
pub enum DataTableImportJobStatus {
    WaitingForUpload = "WaitingForUpload",
    Processing = "Processing",
    Failed = "Failed",
    Succeeded = "Succeeded",
}
