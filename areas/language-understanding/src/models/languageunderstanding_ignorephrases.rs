// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct IgnorePhrase {
    pub media_type: Field<Open<enums::IgnorePhraseMediaType>>,
    #[field(required)]
    pub participant: Field<Open<enums::IgnorePhraseParticipant>>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct IgnorePhrasesRequest {
    #[field(required)]
    pub phrases: Field<Vec<models::IgnorePhrase>>,
}

#[model]
pub struct IgnorePhrasesResponse {
    #[field(required)]
    pub added_phrases: Field<i64>,
    #[field(required)]
    pub total_phrases: Field<i64>,
    #[field(required)]
    pub updated_phrases: Field<i64>,
}

#[model]
pub struct IgnoredMinedEntity {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub date_modified: Field<Timestamp>,
    pub media_type: Field<Open<enums::IgnoredMinedEntityMediaType>>,
    #[field(required)]
    pub participant: Field<Open<enums::IgnoredMinedEntityParticipant>>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct IgnoredMinedPhraseListing {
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

#[model]
pub struct RemoveEntitiesRequest {
    #[field(required)]
    pub entities: Field<Vec<models::RemoveEntity>>,
}

#[model]
pub struct RemoveEntity {
    #[field(required)]
    pub id: Field<String>,
}
