// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AttendanceStatusAttendanceStatusType {
    HasData = "HasData",
    Scheduled = "Scheduled",
    Absent = "Absent",
    Present = "Present",
    NoSchedule = "NoSchedule",
}

#[model]
pub enum AttendanceStatusHasEvaluation {
    HasQualityEvaluation = "HasQualityEvaluation",
    NoQualityEvaluation = "NoQualityEvaluation",
}

#[model]
pub enum QualityEvaluationScoreItemMediaTypes {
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
pub enum UserBestPointsItemGranularityType {
    Daily = "Daily",
    Weekly = "Weekly",
    Monthly = "Monthly",
}

#[model]
pub enum WorkdayPointsTrendDayOfWeek {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum WorkdayValuesMetricItemUnitType {
    None = "None",
    Percent = "Percent",
    Currency = "Currency",
    Seconds = "Seconds",
    Number = "Number",
    AttendanceStatus = "AttendanceStatus",
    Unit = "Unit",
}
