// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum PhoneState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum PhoneStatusEdgesStatus {
    InService = "IN_SERVICE",
    MixedService = "MIXED_SERVICE",
    OutOfService = "OUT_OF_SERVICE",
    NoEdges = "NO_EDGES",
}

#[model]
pub enum PhoneStatusOperationalStatus {
    Operational = "OPERATIONAL",
    Degraded = "DEGRADED",
    Offline = "OFFLINE",
    Unknown = "UNKNOWN",
}

#[model]
pub enum PhoneStatusPhoneAssignmentToEdgeType {
    Primary = "PRIMARY",
    Secondary = "SECONDARY",
}
