// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DIDNumberOwnerType {
    User = "USER",
    Phone = "PHONE",
    IvrConfig = "IVR_CONFIG",
    Group = "GROUP",
}

#[model]
pub enum DIDPoolProvider {
    PureCloud = "PURE_CLOUD",
    PureCloudVoice = "PURE_CLOUD_VOICE",
}

#[model]
pub enum DIDPoolState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
