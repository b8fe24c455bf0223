// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct TwitterDataIngestionRuleRequest {
    #[field(required)]
    pub name: Field<String>,
    pub countries: Field<Vec<String>>,
    pub description: Field<String>,
    #[field(required)]
    pub search_terms: Field<String>,
}

#[model]
pub struct TwitterDataIngestionRuleResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    pub countries: Field<Vec<String>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub ingestion_rule_info: Field<Box<models::MessageInfo>>,
    #[field(read_only)]
    pub platform: Field<String>,
    pub search_terms: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::TwitterDataIngestionRuleResponseStatus>>,
    pub version: Field<i64>,
}

#[model]
pub struct TwitterDataIngestionRuleVersionResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    pub countries: Field<Vec<String>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub ingestion_rule_info: Field<Box<models::MessageInfo>>,
    #[field(read_only)]
    pub platform: Field<String>,
    pub search_terms: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::TwitterDataIngestionRuleVersionResponseStatus>>,
    pub version: Field<i64>,
}

#[model]
pub struct TwitterDataIngestionRuleVersionResponseEntityListing {
    pub entities: Field<Vec<models::TwitterDataIngestionRuleVersionResponse>>,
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
