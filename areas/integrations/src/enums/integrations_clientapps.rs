// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ClientAppIntendedState {
    Enabled = "ENABLED",
    Disabled = "DISABLED",
    Deleted = "DELETED",
    Restored = "RESTORED",
}
