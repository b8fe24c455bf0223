// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::enums;

#[model]
pub struct WfmHistoricalAdherenceQueryForTeams {
    pub end_date: Field<Timestamp>,
    pub include_exceptions: Field<bool>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub time_zone: Field<String>,
    #[field(unique_items)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct WfmHistoricalShrinkageTeamsRequest {
    pub end_date: Field<Timestamp>,
    pub granularity: Field<Open<enums::WfmHistoricalShrinkageTeamsRequestGranularity>>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    #[field(required)]
    pub time_zone: Field<String>,
}
