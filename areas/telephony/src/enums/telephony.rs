// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum NumberRoutingStatus {
    Normal = "Normal",
    Redirected = "Redirected",
    Pending = "Pending",
}

#[model]
pub enum OrganizationCallMetricsAutoScaleInProgress {
    Up = "Up",
    Down = "Down",
    None = "None",
    Unknown = "Unknown",
}

#[model]
pub enum OrganizationCallMetricsCpuIntensity {
    Low = "Low",
    Medium = "Medium",
    High = "High",
    Unknown = "Unknown",
}

#[model]
pub enum OrganizationCallMetricsMemoryIntensity {
    Low = "Low",
    Medium = "Medium",
    High = "High",
    Unknown = "Unknown",
}

#[model]
pub enum OrganizationLinkStatus {
    Approved = "Approved",
    Pending = "Pending",
    ApprovalPending = "ApprovalPending",
    Rejected = "Rejected",
}

#[model]
pub enum OrganizationLinkResponseStatus {
    Approved = "Approved",
    Pending = "Pending",
    ApprovalPending = "ApprovalPending",
    Rejected = "Rejected",
}
