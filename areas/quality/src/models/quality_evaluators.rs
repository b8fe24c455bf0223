// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct EvaluatorActivity {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub evaluator: Field<Box<models::User>>,
    pub num_calibrations_assigned: Field<i64>,
    pub num_calibrations_completed: Field<i64>,
    pub num_calibrations_started: Field<i64>,
    pub num_evaluations_assigned: Field<i64>,
    pub num_evaluations_completed: Field<i64>,
    pub num_evaluations_started: Field<i64>,
    pub num_evaluations_without_view_permission: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EvaluatorActivityEntityListing {
    pub entities: Field<Vec<models::EvaluatorActivity>>,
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
