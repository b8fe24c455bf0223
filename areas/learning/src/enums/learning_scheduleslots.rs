// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum LearningScheduleSlotsJobRequestSlotsType {
    BestTime = "BestTime",
}

#[model]
pub enum LearningScheduleSlotsJobResponseSlotsType {
    BestTime = "BestTime",
}

#[model]
pub enum LearningScheduleSlotsJobResultStatus {
    InProgress = "InProgress",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum LearningSlotDifferenceRating {
    Poor = "Poor",
    Neutral = "Neutral",
    Good = "Good",
}

#[model]
pub enum LearningSlotScheduleActivityExternalActivityType {
    ActivityPlan = "ActivityPlan",
    Coaching = "Coaching",
    Learning = "Learning",
    Opportunity = "Opportunity",
}
