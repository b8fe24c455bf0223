// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct Station {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    pub line_appearance_id: Field<String>,
    pub primary_edge: Field<Box<models::DomainEntityRef>>,
    pub secondary_edge: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::StationStatus>>,
    pub r#type: Field<String>,
    pub user_id: Field<String>,
    #[field(read_only)]
    pub web_rtc_call_appearances: Field<i64>,
    #[field(read_only)]
    pub web_rtc_force_turn: Field<bool>,
    #[field(read_only)]
    pub web_rtc_media_dscp: Field<i64>,
    #[field(read_only)]
    pub web_rtc_persistent_enabled: Field<bool>,
    #[field(read_only)]
    pub web_rtc_require_media_helper: Field<bool>,
    pub web_rtc_user_id: Field<String>,
}

#[model]
pub struct StationEntityListing {
    pub entities: Field<Vec<models::Station>>,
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
    pub total_number_of_entities: Field<i64>,
}
