// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ExtensionPoolState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
