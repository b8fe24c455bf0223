// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CreateSurveyResponseStatus {
    Pending = "Pending",
    Sent = "Sent",
    InProgress = "InProgress",
    Finished = "Finished",
    OptOut = "OptOut",
    Error = "Error",
    Expired = "Expired",
}

#[model]
pub enum CreateSurveyResponseSurveyType {
    Web = "Web",
    Voice = "Voice",
}

#[model]
pub enum ScorableSurveyStatus {
    Pending = "Pending",
    Sent = "Sent",
    InProgress = "InProgress",
    Finished = "Finished",
    OptOut = "OptOut",
    Error = "Error",
    Expired = "Expired",
}
