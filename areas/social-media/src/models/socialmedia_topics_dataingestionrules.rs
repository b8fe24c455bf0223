// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DataIngestionRuleResponse {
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
    #[field(read_only)]
    pub platform: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::DataIngestionRuleResponseStatus>>,
    pub version: Field<i64>,
}

#[model]
pub struct DataIngestionRuleResponseEntityListing {
    pub entities: Field<Vec<models::DataIngestionRuleResponse>>,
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
