// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum OutboundRouteDistribution {
    Sequential = "SEQUENTIAL",
    Random = "RANDOM",
}

#[model]
pub enum OutboundRouteState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
