// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CapacityPlanForecastInputsTemplateGranularity {
    Weekly = "Weekly",
    Monthly = "Monthly",
}

#[model]
pub enum CapacityPlanStaffingGroupMetricChangeResponseMetric {
    StartingWeeklyFullTimeEquivalentCount = "StartingWeeklyFullTimeEquivalentCount",
    NewHiresFullTimeEquivalentCount = "NewHiresFullTimeEquivalentCount",
    AttritionPercentage = "AttritionPercentage",
    ShrinkagePercentage = "ShrinkagePercentage",
    TransfersFullTimeEquivalentCount = "TransfersFullTimeEquivalentCount",
    ExtraTimeUnderTimeFullTimeEquivalentCount = "ExtraTimeUnderTimeFullTimeEquivalentCount",
}

#[model]
pub enum CapacityPlanStaffingRequirementResultErrorCode {
    TimedOut = "TimedOut",
    NoData = "NoData",
    ClientDataInvalid = "ClientDataInvalid",
    ConfigurationInvalid = "ConfigurationInvalid",
    RequirementsFailed = "RequirementsFailed",
}

#[model]
pub enum CapacityPlanStaffingRequirementResultGranularity {
    Weekly = "Weekly",
    Monthly = "Monthly",
}

#[model]
pub enum CapacityPlanStaffingRequirementResultStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum CreateCapacityPlanStaffingGroupMetricChangeRequestMetric {
    StartingWeeklyFullTimeEquivalentCount = "StartingWeeklyFullTimeEquivalentCount",
    NewHiresFullTimeEquivalentCount = "NewHiresFullTimeEquivalentCount",
    AttritionPercentage = "AttritionPercentage",
    ShrinkagePercentage = "ShrinkagePercentage",
    TransfersFullTimeEquivalentCount = "TransfersFullTimeEquivalentCount",
    ExtraTimeUnderTimeFullTimeEquivalentCount = "ExtraTimeUnderTimeFullTimeEquivalentCount",
}

#[model]
pub enum StaffingGroupMetricChangeResponseMetric {
    StartingWeeklyFullTimeEquivalentCount = "StartingWeeklyFullTimeEquivalentCount",
    NewHiresFullTimeEquivalentCount = "NewHiresFullTimeEquivalentCount",
    AttritionPercentage = "AttritionPercentage",
    ShrinkagePercentage = "ShrinkagePercentage",
    TransfersFullTimeEquivalentCount = "TransfersFullTimeEquivalentCount",
    ExtraTimeUnderTimeFullTimeEquivalentCount = "ExtraTimeUnderTimeFullTimeEquivalentCount",
}

#[model]
pub enum TransfersFullTimeEquivalentTransferType {
    Permanent = "Permanent",
    Temporary = "Temporary",
}
