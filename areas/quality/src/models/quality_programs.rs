// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AgentScoringRule {
    #[field(read_only)]
    pub id: Field<String>,
    pub agent_to_score: Field<Open<enums::AgentScoringRuleAgentToScore>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub evaluation_form_context_id: Field<String>,
    pub evaluator: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub program_id: Field<String>,
    #[field(read_only)]
    pub published: Field<bool>,
    #[field(minimum = 0.01, maximum = 100)]
    pub sampling_percentage: Field<Decimal>,
    #[field(required)]
    pub sampling_type: Field<Open<enums::AgentScoringRuleSamplingType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub submission_type: Field<Open<enums::AgentScoringRuleSubmissionType>>,
}

#[model]
pub struct AgentScoringRuleEntityListing {
    pub entities: Field<Vec<models::AgentScoringRule>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}
