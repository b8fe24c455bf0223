// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KeyPerformanceIndicatorKpiGroup {
    Standard = "Standard",
    Custom = "Custom",
}

#[model]
pub enum KeyPerformanceIndicatorKpiType {
    SalesConversion = "SalesConversion",
    Churn = "Churn",
    Retention = "Retention",
    SalesValue = "SalesValue",
    HandleTime = "HandleTime",
    NextContactAvoidance = "NextContactAvoidance",
}

#[model]
pub enum KeyPerformanceIndicatorOptimizationType {
    Maximization = "Maximization",
    Minimization = "Minimization",
}

#[model]
pub enum KeyPerformanceIndicatorProblemType {
    Classification = "Classification",
    Regression = "Regression",
}

#[model]
pub enum KeyPerformanceIndicatorSource {
    WrapUpCode = "WrapUpCode",
    Outcome = "Outcome",
    None = "None",
}

#[model]
pub enum KeyPerformanceIndicatorStatus {
    Enabled = "Enabled",
    Disabled = "Disabled",
}

#[model]
pub enum PredictorState {
    Created = "Created",
    Error = "Error",
    Active = "Active",
}

#[model]
pub enum PredictorModelMediaType {
    Voice = "voice",
    Email = "email",
    Message = "message",
}

#[model]
pub enum PredictorModelBriefMediaType {
    Voice = "voice",
    Email = "email",
    Message = "message",
}

#[model]
pub enum PredictorModelBriefState {
    Trained = "Trained",
    Error = "Error",
    InvalidDataset = "InvalidDataset",
    Inactive = "Inactive",
}

#[model]
pub enum PredictorModelFeatureType {
    User = "User",
    Customer = "Customer",
    Other = "Other",
}

#[model]
pub enum PredictorModelRetrainingErrorErrorCode {
    NotEnoughData = "NotEnoughData",
    ServiceError = "ServiceError",
    UnknownError = "UnknownError",
}

#[model]
pub enum PredictorScheduleScheduleType {
    HourOnHourOff = "HourOnHourOff",
    OngoingValueMonitoring = "OngoingValueMonitoring",
}
