// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DataIngestionRulesMetadata {
    pub count_by_status: Field<Map<i64>>,
    pub platform: Field<String>,
    pub total_count: Field<i64>,
}

#[model]
pub struct SocialTopicPatchRequest {
    pub name: Field<String>,
    pub description: Field<String>,
    pub division_id: Field<String>,
}

#[model]
pub struct SocialTopicRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub division_id: Field<String>,
}

#[model]
pub struct SocialTopicResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::SocialTopicResponseStatus>>,
}

#[model]
pub struct SocialTopicWithDataIngestionRuleMetadataResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    pub data_ingestion_rules_metadata: Field<Vec<models::DataIngestionRulesMetadata>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::SocialTopicWithDataIngestionRuleMetadataResponseStatus>>,
}

#[model]
pub struct SocialTopicWithDataIngestionRuleMetadataResponseEntityListing {
    pub entities: Field<Vec<models::SocialTopicWithDataIngestionRuleMetadataResponse>>,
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
