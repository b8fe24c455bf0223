// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum IntegrationIntendedState {
    Enabled = "ENABLED",
    Disabled = "DISABLED",
    Deleted = "DELETED",
    Restored = "RESTORED",
}

#[model]
pub enum IntegrationStatusInfoCode {
    Active = "ACTIVE",
    Activating = "ACTIVATING",
    Inactive = "INACTIVE",
    Deactivating = "DEACTIVATING",
    Error = "ERROR",
}
