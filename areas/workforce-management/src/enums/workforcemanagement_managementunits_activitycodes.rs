// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ActivityCodeCategory {
    OnQueueWork = "OnQueueWork",
    Break = "Break",
    Meal = "Meal",
    Meeting = "Meeting",
    OffQueueWork = "OffQueueWork",
    TimeOff = "TimeOff",
    Training = "Training",
    Unavailable = "Unavailable",
}
