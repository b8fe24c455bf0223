// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AsyncIntradayResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum BuIntradayDataGroupMediaType {
    Voice = "Voice",
    Chat = "Chat",
    Email = "Email",
    Callback = "Callback",
    Message = "Message",
    Workitem = "Workitem",
}

#[model]
pub enum BuIntradayResponseCategories {
    ForecastData = "ForecastData",
    ScheduleData = "ScheduleData",
    PerformancePredictionData = "PerformancePredictionData",
}

#[model]
pub enum BuIntradayResponseNoDataReason {
    NoPublishedSchedule = "NoPublishedSchedule",
    NoSourceForecast = "NoSourceForecast",
}

#[model]
pub enum IntradayPlanningGroupRequestCategories {
    ForecastData = "ForecastData",
    ScheduleData = "ScheduleData",
    PerformancePredictionData = "PerformancePredictionData",
}

#[model]
pub enum RoutePathResponseMediaType {
    Voice = "Voice",
    Chat = "Chat",
    Email = "Email",
    Callback = "Callback",
    Message = "Message",
    Workitem = "Workitem",
}

#[model]
pub enum WfmIntradayPlanningGroupListingNoDataReason {
    NoPublishedSchedule = "NoPublishedSchedule",
    NoSourceForecast = "NoSourceForecast",
}
