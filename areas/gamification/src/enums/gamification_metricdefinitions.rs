// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DefaultObjectiveInitialDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum DefaultObjectiveMediaTypes {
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
pub enum DefaultObjectiveTopicIdsFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum MetricDefinitionUnitType {
    None = "None",
    Percent = "Percent",
    Currency = "Currency",
    Seconds = "Seconds",
    Number = "Number",
    AttendanceStatus = "AttendanceStatus",
    Unit = "Unit",
}

#[model]
pub enum ObjectiveZoneDirectionType {
    Up = "Up",
    Down = "Down",
    Flat = "Flat",
}

#[model]
pub enum ObjectiveZoneZoneType {
    Good = "Good",
    Target = "Target",
    Great = "Great",
    Out = "Out",
}
