// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a quality program's agent scoring rules.
#[operation(
    method = GET,
    path = "/api/v2/quality/programs/{programId}/agentscoringrules",
    output = models::AgentScoringRuleEntityListing,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:scoringRule:view"]
)]
#[derive(Clone)]
pub struct GetQualityProgramAgentscoringrules {
    #[path]
    pub program_id: String,
}

/// Add to a quality program's agent scoring rules.
#[operation(
    method = POST,
    path = "/api/v2/quality/programs/{programId}/agentscoringrules",
    output = models::AgentScoringRule,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:scoringRule:add"]
)]
#[derive(Clone)]
pub struct PostQualityProgramAgentscoringrules {
    #[path]
    pub program_id: String,
    #[body]
    pub body: Payload<models::AgentScoringRule>,
}

/// Delete a quality program's agent scoring rule.
#[operation(
    method = DELETE,
    path = "/api/v2/quality/programs/{programId}/agentscoringrules/{ruleId}",
    status = 204,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:scoringRule:delete"]
)]
#[derive(Clone)]
pub struct DeleteQualityProgramAgentscoringrule {
    #[path]
    pub program_id: String,
    #[path]
    pub rule_id: String,
}

/// Get a quality program's agent scoring rule.
#[operation(
    method = GET,
    path = "/api/v2/quality/programs/{programId}/agentscoringrules/{ruleId}",
    output = models::AgentScoringRule,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:scoringRule:view"]
)]
#[derive(Clone)]
pub struct GetQualityProgramAgentscoringrule {
    #[path]
    pub program_id: String,
    #[path]
    pub rule_id: String,
}

/// Replace a quality program's agent scoring rule.
#[operation(
    method = PUT,
    path = "/api/v2/quality/programs/{programId}/agentscoringrules/{ruleId}",
    output = models::AgentScoringRule,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:scoringRule:edit"]
)]
#[derive(Clone)]
pub struct PutQualityProgramAgentscoringrule {
    #[path]
    pub program_id: String,
    #[path]
    pub rule_id: String,
    #[body]
    pub body: Payload<models::AgentScoringRule>,
}
