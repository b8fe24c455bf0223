// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct KnowledgeSettingListing {
    pub entities: Field<Vec<models::KnowledgeSettingsResponse>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeSettingsRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    pub filter: Field<Box<models::V3SourceTagFilter>>,
    pub generation_setting: Field<Box<models::KnowledgeGenerationSetting>>,
    #[field(required)]
    pub sources: Field<Vec<models::V3SourceRef>>,
    pub stateful: Field<bool>,
}

#[model]
pub struct KnowledgeSettingsResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub filter: Field<Box<models::V3SourceTagFilter>>,
    pub generation_setting: Field<Box<models::KnowledgeGenerationSetting>>,
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sources: Field<Vec<models::V3SourceRef>>,
    pub stateful: Field<bool>,
}
