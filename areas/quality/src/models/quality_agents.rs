// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, model};

use crate::models;

#[model]
pub struct AgentActivity {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent: Field<Box<models::User>>,
    pub agent_evaluator_activity_list: Field<Vec<models::AgentEvaluatorActivity>>,
    pub average_critical_score: Field<Decimal>,
    pub average_evaluation_score: Field<i64>,
    pub highest_critical_score: Field<Decimal>,
    pub highest_evaluation_score: Field<Decimal>,
    pub lowest_critical_score: Field<Decimal>,
    pub lowest_evaluation_score: Field<Decimal>,
    pub num_critical_evaluations: Field<i64>,
    pub num_evaluations: Field<i64>,
    pub num_evaluations_without_view_permission: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AgentActivityEntityListing {
    pub entities: Field<Vec<models::AgentActivity>>,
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

#[model]
pub struct AgentEvaluatorActivity {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent: Field<Box<models::User>>,
    pub average_evaluation_score: Field<i64>,
    pub evaluator: Field<Box<models::User>>,
    pub num_evaluations: Field<i64>,
    pub num_evaluations_without_view_permission: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
