// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum UsersRulesCreateRuleRequestType {
    Learning = "Learning",
    ActivityPlan = "ActivityPlan",
}

#[model]
pub enum UsersRulesCriteriaOperator {
    Or = "Or",
}

#[model]
pub enum UsersRulesDependentType {
    Learning = "Learning",
    ActivityPlan = "ActivityPlan",
}

#[model]
pub enum UsersRulesGroupItemContainer {
    AcdSkill = "AcdSkill",
    BusinessUnit = "BusinessUnit",
    DirectoryGroup = "DirectoryGroup",
    Division = "Division",
    Language = "Language",
    Location = "Location",
    ManagementUnit = "ManagementUnit",
    Queue = "Queue",
    ReportsTo = "ReportsTo",
    Team = "Team",
    User = "User",
}

#[model]
pub enum UsersRulesGroupItemOperator {
    And = "And",
    Not = "Not",
}

#[model]
pub enum UsersRulesLockedCriteriaSettingsCriteriaOperator {
    Or = "Or",
}

#[model]
pub enum UsersRulesLockedCriteriaSettingsGroupContainer {
    AcdSkill = "AcdSkill",
    BusinessUnit = "BusinessUnit",
    DirectoryGroup = "DirectoryGroup",
    Division = "Division",
    Language = "Language",
    Location = "Location",
    ManagementUnit = "ManagementUnit",
    Queue = "Queue",
    ReportsTo = "ReportsTo",
    Team = "Team",
    User = "User",
}

#[model]
pub enum UsersRulesLockedCriteriaSettingsGroupOperators {
    And = "And",
    Not = "Not",
}

#[model]
pub enum UsersRulesQueryRuleRequestType {
    Learning = "Learning",
    ActivityPlan = "ActivityPlan",
}

#[model]
pub enum UsersRulesRuleType {
    Learning = "Learning",
    ActivityPlan = "ActivityPlan",
}

#[model]
pub enum UsersRulesRuleSettingsAllowedContainers {
    AcdSkill = "AcdSkill",
    BusinessUnit = "BusinessUnit",
    DirectoryGroup = "DirectoryGroup",
    Division = "Division",
    Language = "Language",
    Location = "Location",
    ManagementUnit = "ManagementUnit",
    Queue = "Queue",
    ReportsTo = "ReportsTo",
    Team = "Team",
    User = "User",
}
