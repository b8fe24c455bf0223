// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum MoveManagementUnitResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}
