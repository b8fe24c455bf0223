// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BulkAddSourceIntentsRequest {
    #[field(required)]
    pub items: Field<Vec<models::SourceIntent>>,
}

#[model]
pub struct BulkRemoveSourceIntentsRequest {
    #[field(required)]
    pub items: Field<Vec<String>>,
}

#[model]
pub struct BulkResults {
    pub id: Field<String>,
    pub success: Field<bool>,
}

#[model]
pub struct BulkSourceIntentsResponse {
    pub error_count: Field<i64>,
    pub error_result_ids: Field<Vec<String>>,
    pub results: Field<Vec<models::BulkResults>>,
}

#[model]
pub struct CustomerIntent {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub category_id: Field<String>,
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub expiry_time: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CustomerIntentAssignmentListing {
    pub entities: Field<Vec<models::CustomerIntentAssignmentResponse>>,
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
pub struct CustomerIntentAssignmentRequest {
    pub conversation_id: Field<String>,
    pub session_id: Field<String>,
    pub source_id: Field<String>,
    pub source_type: Field<Open<enums::CustomerIntentAssignmentRequestSourceType>>,
}

#[model]
pub struct CustomerIntentAssignmentResponse {
    #[field(read_only)]
    pub category: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub customer_intent: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_most_recently_assigned: Field<Timestamp>,
}

#[model]
pub struct CustomerIntentListing {
    pub entities: Field<Vec<models::CustomerIntentResponse>>,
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
pub struct CustomerIntentPatch {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub category_id: Field<String>,
    pub description: Field<String>,
    pub expiry_time: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CustomerIntentResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub category: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub expiry_time: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CustomerSourceIntent {
    pub customer_intent: Field<Box<models::DomainEntityRef>>,
    pub source_intent: Field<Box<models::SourceIntent>>,
}

#[model]
pub struct CustomerSourceIntentListing {
    pub entities: Field<Vec<models::CustomerSourceIntent>>,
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
pub struct IntentsCategory {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct IntentsCategoryListing {
    pub entities: Field<Vec<models::IntentsCategory>>,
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
pub struct IntentsCategoryPatch {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SourceIntent {
    pub source_id: Field<String>,
    pub source_intent_id: Field<String>,
    pub source_intent_name: Field<String>,
    pub source_name: Field<String>,
    pub source_type: Field<Open<enums::SourceIntentSourceType>>,
}
