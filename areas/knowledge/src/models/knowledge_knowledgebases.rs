// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct KnowledgeBase {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub article_count: Field<i64>,
    pub content_search_enabled: Field<bool>,
    #[field(required)]
    pub core_language: Field<Open<enums::KnowledgeBaseCoreLanguage>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_document_last_modified: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    #[field(read_only)]
    pub faq_count: Field<i64>,
    #[field(read_only)]
    pub published: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeBaseCreateRequest {
    #[field(required)]
    pub name: Field<String>,
    pub content_search_enabled: Field<bool>,
    #[field(required)]
    pub core_language: Field<Open<enums::KnowledgeBaseCreateRequestCoreLanguage>>,
    pub description: Field<String>,
}

#[model]
pub struct KnowledgeBaseListing {
    pub entities: Field<Vec<models::KnowledgeBase>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeBaseUpdateRequest {
    pub name: Field<String>,
    pub description: Field<String>,
}
