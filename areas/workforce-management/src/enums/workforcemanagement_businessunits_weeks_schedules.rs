// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BuAsyncAgentSchedulesQueryResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum BuAsyncScheduleResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum BuAsyncScheduleRunResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum BuRescheduleRequestActivitySmoothingType {
    ReduceConcurrentActivitiesAcrossBu = "ReduceConcurrentActivitiesAcrossBu",
    ReduceConcurrentActivitiesAcrossMu = "ReduceConcurrentActivitiesAcrossMu",
    ConsistentServiceLevel = "ConsistentServiceLevel",
}

#[model]
pub enum PerformancePredictionRecalculationResponseState {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum PerformancePredictionResponseState {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum ScheduleUploadProcessingResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum SchedulingNoForecastOptionsRequestShiftLength {
    Shortest = "Shortest",
    Median = "Median",
    Longest = "Longest",
    Random = "Random",
}

#[model]
pub enum SchedulingNoForecastOptionsRequestShiftStart {
    Earliest = "Earliest",
    Median = "Median",
    Latest = "Latest",
    Random = "Random",
}

#[model]
pub enum SchedulingOptionsRequestActivitySmoothingType {
    ReduceConcurrentActivitiesAcrossBu = "ReduceConcurrentActivitiesAcrossBu",
    ReduceConcurrentActivitiesAcrossMu = "ReduceConcurrentActivitiesAcrossMu",
    ConsistentServiceLevel = "ConsistentServiceLevel",
}
