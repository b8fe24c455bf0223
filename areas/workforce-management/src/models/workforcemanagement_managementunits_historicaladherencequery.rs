// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

#[model]
pub struct WfmHistoricalAdherenceQuery {
    pub end_date: Field<Timestamp>,
    pub include_exceptions: Field<bool>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(unique_items)]
    pub team_ids: Field<Vec<String>>,
    pub time_zone: Field<String>,
    #[field(unique_items)]
    pub user_ids: Field<Vec<String>>,
}
