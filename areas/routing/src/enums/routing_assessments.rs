// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BenefitAssessmentState {
    Created = "Created",
    Finished = "Finished",
    Failed = "Failed",
}

#[model]
pub enum BenefitAssessmentJobState {
    Created = "Created",
    Finished = "Finished",
}

#[model]
pub enum CheckResult {
    Passed = "Passed",
    Failed = "Failed",
    Unknown = "Unknown",
    Skipped = "Skipped",
    Error = "Error",
}

#[model]
pub enum CheckType {
    HandleTimeValue = "HandleTimeValue",
    TransferRateValue = "TransferRateValue",
    SalesConversionRateValue = "SalesConversionRateValue",
    SalesAmountValue = "SalesAmountValue",
    RetentionRateValue = "RetentionRateValue",
    ChurnRateValue = "ChurnRateValue",
    NextContactAvoidanceRateValue = "NextContactAvoidanceRateValue",
    InteractionVolume = "InteractionVolume",
    UserVariance = "UserVariance",
    DataCoverage = "DataCoverage",
    ModelQuality = "ModelQuality",
}

#[model]
pub enum KeyPerformanceIndicatorAssessmentAssessmentResult {
    Unknown = "Unknown",
    NotSupported = "NotSupported",
    High = "High",
    Low = "Low",
    Error = "Error",
}
