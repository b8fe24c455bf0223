// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DIDOwnerType {
    User = "USER",
    Phone = "PHONE",
    IvrConfig = "IVR_CONFIG",
    Group = "GROUP",
}

#[model]
pub enum DIDState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
