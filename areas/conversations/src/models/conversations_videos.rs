// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

#[model]
pub struct GenerateMeetingIdRequest {
    pub conference_id: Field<String>,
    #[field(required)]
    pub ephemeral: Field<bool>,
    pub expire_time_days: Field<i64>,
}

#[model]
pub struct MeetingIdRecord {
    #[field(read_only)]
    pub id: Field<String>,
    pub conference_id: Field<String>,
    pub date_expired: Field<Timestamp>,
    #[field(required)]
    pub ephemeral: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
