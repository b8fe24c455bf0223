// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum UserStateState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum UserStateStateChangeReason {
    Voluntary = "Voluntary",
    Seasonal = "Seasonal",
    Leave = "Leave",
    Performance = "Performance",
    Conduct = "Conduct",
    Unknown = "Unknown",
}
