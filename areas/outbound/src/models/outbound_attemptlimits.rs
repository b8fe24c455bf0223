// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AttemptLimits {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub max_attempts_per_contact: Field<i64>,
    pub max_attempts_per_number: Field<i64>,
    pub recall_entries: Field<Map<models::RecallEntry>>,
    pub reset_period: Field<Open<enums::AttemptLimitsResetPeriod>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub time_zone_id: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct AttemptLimitsEntityListing {
    pub entities: Field<Vec<models::AttemptLimits>>,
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
pub struct RecallEntry {
    pub minutes_between_attempts: Field<i64>,
    pub nbr_attempts: Field<i64>,
}
