// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CreateMetricTimeDisplayUnit {
    None = "None",
    Seconds = "Seconds",
    Minutes = "Minutes",
    Hours = "Hours",
}

#[model]
pub enum CreateObjectiveInitialDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum CreateObjectiveMediaTypes {
    Callback = "callback",
    Chat = "chat",
    Cobrowse = "cobrowse",
    Email = "email",
    Internalmessage = "internalmessage",
    Message = "message",
    Screenmonitoring = "screenmonitoring",
    Screenshare = "screenshare",
    Unknown = "unknown",
    Video = "video",
    Voice = "voice",
}

#[model]
pub enum CreateObjectiveTopicIdsFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum MetricTimeDisplayUnit {
    None = "None",
    Seconds = "Seconds",
    Minutes = "Minutes",
    Hours = "Hours",
}

#[model]
pub enum MetricsTimeDisplayUnit {
    None = "None",
    Seconds = "Seconds",
    Minutes = "Minutes",
    Hours = "Hours",
}

#[model]
pub enum MetricsUnitType {
    None = "None",
    Percent = "Percent",
    Currency = "Currency",
    Seconds = "Seconds",
    Number = "Number",
    AttendanceStatus = "AttendanceStatus",
    Unit = "Unit",
}

#[model]
pub enum ObjectiveInitialDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum ObjectiveMediaTypes {
    Callback = "callback",
    Chat = "chat",
    Cobrowse = "cobrowse",
    Email = "email",
    Internalmessage = "internalmessage",
    Message = "message",
    Screenmonitoring = "screenmonitoring",
    Screenshare = "screenshare",
    Unknown = "unknown",
    Video = "video",
    Voice = "voice",
}

#[model]
pub enum ObjectiveTopicIdsFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum ReportingIntervalIntervalType {
    Day = "Day",
    Week = "Week",
    Month = "Month",
}
