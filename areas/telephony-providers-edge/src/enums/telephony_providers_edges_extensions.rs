// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ExtensionOwnerType {
    User = "USER",
    Phone = "PHONE",
    IvrConfig = "IVR_CONFIG",
    Group = "GROUP",
}

#[model]
pub enum ExtensionState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
