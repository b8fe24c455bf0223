// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum OrganizationPresenceDefinitionSystemPresence {
    Available = "Available",
    Away = "Away",
    Busy = "Busy",
    Offline = "Offline",
    Idle = "Idle",
    OnQueue = "OnQueue",
    Meal = "Meal",
    Training = "Training",
    Meeting = "Meeting",
    Break = "Break",
}

#[model]
pub enum OrganizationPresenceDefinitionType {
    System = "System",
    User = "User",
}
