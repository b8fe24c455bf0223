// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

#[model]
pub struct AuthorizationSettings {
    #[field(read_only)]
    pub id: Field<String>,
    pub analysis_days: Field<i64>,
    pub analysis_enabled: Field<bool>,
    #[field(read_only, format = "date")]
    pub date_last_active: Field<String>,
    #[field(read_only)]
    pub date_last_calculated: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
