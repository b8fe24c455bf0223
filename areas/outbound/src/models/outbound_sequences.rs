// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CampaignSequence {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub campaigns: Field<Vec<models::DomainEntityRef>>,
    #[field(required, read_only)]
    pub current_campaign: Field<i64>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub repeat: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::CampaignSequenceStatus>>,
    #[field(read_only)]
    pub stop_message: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct CampaignSequenceEntityListing {
    pub entities: Field<Vec<models::CampaignSequence>>,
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
