// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum NumberPlanState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum OutboundRouteBaseDistribution {
    Sequential = "SEQUENTIAL",
    Random = "RANDOM",
}

#[model]
pub enum OutboundRouteBaseState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
