// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ActivateExternalEventResponseActivationStatus {
    Activated = "Activated",
    Deactivated = "Deactivated",
}

#[model]
pub enum ExternalEventChangeChangeCategory {
    Error = "Error",
    Updated = "Updated",
    New = "New",
}

#[model]
pub enum ExternalEventChangeSystemStatus {
    New = "New",
    Updated = "Updated",
    Active = "Active",
    Inactive = "Inactive",
    Error = "Error",
}

#[model]
pub enum ExternalEventSummaryActivationStatus {
    Activated = "Activated",
    Deactivated = "Deactivated",
}

#[model]
pub enum ExternalEventSummarySystemStatus {
    New = "New",
    Updated = "Updated",
    Active = "Active",
    Inactive = "Inactive",
    Error = "Error",
}

#[model]
pub enum JourneyEventDefinitionSource {
    Native = "Native",
    External = "External",
}

#[model]
pub enum JourneyViewChartGroupByTime {
    Day = "Day",
    Week = "Week",
    Month = "Month",
    Year = "Year",
}

#[model]
pub enum JourneyViewChartDisplayAttributesType {
    Column = "Column",
    Bar = "Bar",
    Line = "Line",
}

#[model]
pub enum JourneyViewChartMetricAggregate {
    EventCount = "EventCount",
    CustomerCount = "CustomerCount",
    Minimum = "Minimum",
    Maximum = "Maximum",
    Average = "Average",
    Sum = "Sum",
}

#[model]
pub enum JourneyViewElementAttributesType {
    Event = "Event",
}

#[model]
pub enum JourneyViewElementFilterType {
    And = "And",
}

#[model]
pub enum JourneyViewElementFilterNumberPredicateOperator {
    Matches = "Matches",
    NotMatches = "NotMatches",
}

#[model]
pub enum JourneyViewElementFilterPredicateOperator {
    Matches = "Matches",
    NotMatches = "NotMatches",
}

#[model]
pub enum JourneyViewJobStatus {
    Accepted = "Accepted",
    Executing = "Executing",
    Complete = "Complete",
    Failed = "Failed",
    Cancelled = "Cancelled",
    Scheduled = "Scheduled",
}

#[model]
pub enum JourneyViewLinkEventCountType {
    All = "All",
    Concurrent = "Concurrent",
    Sequential = "Sequential",
}

#[model]
pub enum JourneyViewLinkTimeConstraintUnit {
    Seconds = "Seconds",
    Minutes = "Minutes",
    Hours = "Hours",
    Days = "Days",
    Weeks = "Weeks",
    Months = "Months",
}

#[model]
pub enum JourneyViewScheduleFrequency {
    Daily = "Daily",
    Weekly = "Weekly",
    Monthly = "Monthly",
}

#[model]
pub enum UpdateExternalEventResponseActivationStatus {
    Activated = "Activated",
    Deactivated = "Deactivated",
}
