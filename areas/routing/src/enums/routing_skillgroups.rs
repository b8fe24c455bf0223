// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SkillGroupStatus {
    InProgress = "InProgress",
    Complete = "Complete",
}

#[model]
pub enum SkillGroupConditionOperation {
    And = "And",
    Not = "Not",
    Or = "Or",
}

#[model]
pub enum SkillGroupLanguageConditionComparator {
    EqualTo = "EqualTo",
    NotEqualTo = "NotEqualTo",
    LessThan = "LessThan",
    GreaterThan = "GreaterThan",
    GreaterThanOrEqualTo = "GreaterThanOrEqualTo",
    LessThanOrEqualTo = "LessThanOrEqualTo",
}

#[model]
pub enum SkillGroupRoutingConditionComparator {
    EqualTo = "EqualTo",
    NotEqualTo = "NotEqualTo",
    LessThan = "LessThan",
    GreaterThan = "GreaterThan",
    GreaterThanOrEqualTo = "GreaterThanOrEqualTo",
    LessThanOrEqualTo = "LessThanOrEqualTo",
}

#[model]
pub enum SkillGroupWithMemberDivisionsStatus {
    InProgress = "InProgress",
    Complete = "Complete",
}
