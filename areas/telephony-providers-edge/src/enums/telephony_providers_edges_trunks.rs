// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum TrunkOptionsEnabledStatus {
    Enabled = "ENABLED",
    Disabled = "DISABLED",
    NotSupported = "NOT_SUPPORTED",
}

#[model]
pub enum TrunkRegistersEnabledStatus {
    Enabled = "ENABLED",
    Disabled = "DISABLED",
    NotSupported = "NOT_SUPPORTED",
}

#[model]
pub enum TrunkState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum TrunkTrunkType {
    External = "EXTERNAL",
    Phone = "PHONE",
    Edge = "EDGE",
}
