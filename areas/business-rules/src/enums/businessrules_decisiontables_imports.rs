// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CreateDecisionTableImportJobRequestImportMode {
    Append = "Append",
    Replace = "Replace",
}

#[model]
pub enum DecisionTableImportJobImportMode {
    Append = "Append",
    Replace = "Replace",
}

#[model]
pub enum DecisionTableImportJobStatus {
    Uploading = "Uploading",
    Processing = "Processing",
    Complete = "Complete",
    Failed = "Failed",
    Cancelled = "Cancelled",
}

#[model]
pub enum UpdateDecisionTableImportJobRequestStatus {
    Uploading = "Uploading",
    Processing = "Processing",
    Complete = "Complete",
    Failed = "Failed",
    Cancelled = "Cancelled",
}
