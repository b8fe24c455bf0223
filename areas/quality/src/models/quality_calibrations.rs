// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct CalibrationCreate {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent: Field<Box<models::User>>,
    pub average_score: Field<i64>,
    pub calibrator: Field<Box<models::User>>,
    pub context_id: Field<String>,
    #[field(required)]
    pub conversation: Field<Box<models::ConversationReference>>,
    pub created_date: Field<Timestamp>,
    pub evaluation_form: Field<Box<models::EvaluationForm>>,
    pub evaluations: Field<Vec<models::Evaluation>>,
    pub evaluators: Field<Vec<models::User>>,
    pub expert_evaluator: Field<Box<models::User>>,
    pub high_score: Field<i64>,
    pub low_score: Field<i64>,
    pub scoring_index: Field<Box<models::Evaluation>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CalibrationEntityListing {
    pub entities: Field<Vec<models::Calibration>>,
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
