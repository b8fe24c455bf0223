// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct IgnoreTopic {
    pub media_type: Field<Open<enums::IgnoreTopicMediaType>>,
    #[field(required)]
    pub participant: Field<Open<enums::IgnoreTopicParticipant>>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct IgnoreTopicsRequest {
    #[field(required)]
    pub topics: Field<Vec<models::IgnoreTopic>>,
}

#[model]
pub struct IgnoreTopicsResponse {
    #[field(required)]
    pub added_topics: Field<i64>,
    #[field(required)]
    pub total_topics: Field<i64>,
    #[field(required)]
    pub updated_topics: Field<i64>,
}

#[model]
pub struct IgnoredMinedTopicListing {
    pub entities: Field<Vec<models::IgnoredMinedEntity>>,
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
