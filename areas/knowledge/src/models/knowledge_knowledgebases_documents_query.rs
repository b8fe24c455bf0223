// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DocumentQueryInterval {
    pub field: Field<Open<enums::DocumentQueryIntervalField>>,
    #[field(format = "interval")]
    pub value: Field<String>,
}

#[model]
pub struct DocumentVariationQueryChunkBlock {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct KnowledgeDocumentQuery {
    #[field(required)]
    pub filter: Field<Box<models::DocumentQuery>>,
    pub include_draft_documents: Field<bool>,
    pub include_variations: Field<Open<enums::KnowledgeDocumentQueryIncludeVariations>>,
    pub interval: Field<Box<models::DocumentQueryInterval>>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub sort_by: Field<Open<enums::KnowledgeDocumentQuerySortBy>>,
    pub sort_order: Field<Open<enums::KnowledgeDocumentQuerySortOrder>>,
}

#[model]
pub struct KnowledgeDocumentQueryResponse {
    #[field(read_only)]
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub results: Field<Vec<models::KnowledgeDocumentQueryResult>>,
    #[field(read_only)]
    pub total: Field<i64>,
}

#[model]
pub struct KnowledgeDocumentQueryResult {
    #[field(read_only)]
    pub id: Field<String>,
    pub alternatives: Field<Vec<models::KnowledgeDocumentAlternative>>,
    pub category: Field<Box<models::CategoryResponse>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_imported: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_published: Field<Timestamp>,
    pub document_version: Field<Box<models::AddressableEntityRef>>,
    pub external_id: Field<String>,
    pub external_url: Field<String>,
    pub knowledge_base: Field<Box<models::KnowledgeBaseReference>>,
    pub labels: Field<Vec<models::LabelResponse>>,
    pub last_published_version_number: Field<i64>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    pub readonly: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source: Field<Box<models::AddressableEntityRef>>,
    pub state: Field<Open<enums::KnowledgeDocumentQueryResultState>>,
    pub title: Field<String>,
    pub variations: Field<Vec<models::KnowledgeDocumentQueryVariation>>,
    pub visible: Field<bool>,
}

#[model]
pub struct KnowledgeDocumentQueryVariation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub body: Field<Box<models::DocumentBody>>,
    pub chunks: Field<Vec<models::DocumentVariationQueryChunkBlock>>,
    #[field(required)]
    pub contexts: Field<Vec<models::DocumentVariationContext>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub document: Field<Box<models::KnowledgeDocumentReference>>,
    pub document_version: Field<Box<models::AddressableEntityRef>>,
    pub priority: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
