// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ExternalMetricDataItemType {
    Total = "Total",
    Cumulative = "Cumulative",
}

#[model]
pub enum ExternalMetricDataProcessedItemType {
    Total = "Total",
    Cumulative = "Cumulative",
}

#[model]
pub enum ExternalMetricDataUnprocessedItemType {
    Total = "Total",
    Cumulative = "Cumulative",
}

#[model]
pub enum ExternalMetricDefinitionDefaultObjectiveType {
    HigherIsBetter = "HigherIsBetter",
    LowerIsBetter = "LowerIsBetter",
    TargetArea = "TargetArea",
}

#[model]
pub enum ExternalMetricDefinitionUnit {
    Seconds = "Seconds",
    Percent = "Percent",
    Number = "Number",
    Currency = "Currency",
}

#[model]
pub enum ExternalMetricDefinitionCreateRequestDefaultObjectiveType {
    HigherIsBetter = "HigherIsBetter",
    LowerIsBetter = "LowerIsBetter",
    TargetArea = "TargetArea",
}

#[model]
pub enum ExternalMetricDefinitionCreateRequestUnit {
    Seconds = "Seconds",
    Percent = "Percent",
    Number = "Number",
    Currency = "Currency",
}

#[model]
pub enum ExternalMetricDefinitionUpdateRequestDefaultObjectiveType {
    HigherIsBetter = "HigherIsBetter",
    LowerIsBetter = "LowerIsBetter",
    TargetArea = "TargetArea",
}
