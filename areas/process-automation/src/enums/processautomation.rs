// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum MatchCriteriaOperator {
    GreaterThanOrEqual = "GreaterThanOrEqual",
    LessThanOrEqual = "LessThanOrEqual",
    Equal = "Equal",
    NotEqual = "NotEqual",
    LessThan = "LessThan",
    GreaterThan = "GreaterThan",
    NotIn = "NotIn",
    In = "In",
    Contains = "Contains",
    All = "All",
    Exists = "Exists",
    Size = "Size",
}

#[model]
pub enum MatchCriteriaTestResultOperator {
    GreaterThanOrEqual = "GreaterThanOrEqual",
    LessThanOrEqual = "LessThanOrEqual",
    Equal = "Equal",
    NotEqual = "NotEqual",
    LessThan = "LessThan",
    GreaterThan = "GreaterThan",
    NotIn = "NotIn",
    In = "In",
    Contains = "Contains",
    All = "All",
    Exists = "Exists",
    Size = "Size",
}

#[model]
pub enum TriggerTargetType {
    Workflow = "Workflow",
}

#[model]
pub enum WorkflowTargetSettingsDataFormat {
    Json = "Json",
    TopLevelPrimitives = "TopLevelPrimitives",
}
