// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct RequestScoredAgent {
    pub id: Field<String>,
    pub score: Field<i64>,
}

#[model]
pub struct RoutingConversationAttributesRequest {
    pub label_id: Field<String>,
    pub language_id: Field<String>,
    #[field(minimum = -25000000, maximum = 25000000)]
    pub priority: Field<i64>,
    pub request_scored_agents: Field<Vec<models::RequestScoredAgent>>,
    pub skill_expression: Field<String>,
    pub skill_ids: Field<Vec<String>>,
}

#[model]
pub struct RoutingConversationAttributesResponse {
    pub label: Field<Box<models::UtilizationLabel>>,
    pub language: Field<Box<models::Language>>,
    pub priority: Field<i64>,
    pub scored_agents: Field<Vec<models::ScoredAgent>>,
    pub skill_expression: Field<String>,
    pub skill_expression_id: Field<String>,
    pub skills: Field<Vec<models::RoutingSkill>>,
}

#[model]
pub struct UtilizationLabel {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
