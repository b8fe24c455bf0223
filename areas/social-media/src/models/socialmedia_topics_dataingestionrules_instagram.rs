// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct InstagramDataIngestionRuleRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub integration_id: Field<String>,
}

#[model]
pub struct InstagramDataIngestionRuleResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub countries: Field<Vec<String>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub ingestion_rule_info: Field<Box<models::MessageInfo>>,
    pub integration_id: Field<String>,
    #[field(read_only)]
    pub platform: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::InstagramDataIngestionRuleResponseStatus>>,
    pub version: Field<i64>,
}

#[model]
pub struct InstagramDataIngestionRuleVersionResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub countries: Field<Vec<String>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub ingestion_rule_info: Field<Box<models::MessageInfo>>,
    pub integration_id: Field<String>,
    #[field(read_only)]
    pub platform: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::InstagramDataIngestionRuleVersionResponseStatus>>,
    pub version: Field<i64>,
}

#[model]
pub struct InstagramDataIngestionRuleVersionResponseEntityListing {
    pub entities: Field<Vec<models::InstagramDataIngestionRuleVersionResponse>>,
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
