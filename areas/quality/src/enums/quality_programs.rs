// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AgentScoringRuleAgentToScore {
    First = "First",
    Last = "Last",
    Each = "Each",
}

#[model]
pub enum AgentScoringRuleSamplingType {
    All = "All",
    Percentage = "Percentage",
}

#[model]
pub enum AgentScoringRuleSubmissionType {
    Automated = "Automated",
    Manual = "Manual",
}
