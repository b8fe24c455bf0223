// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct CategoryCreateRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    pub external_id: Field<String>,
    pub parent_category_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CategoryReference {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub parent_category: Field<Box<models::CategoryReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CategoryResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub document_count: Field<i64>,
    pub external_id: Field<String>,
    pub knowledge_base: Field<Box<models::KnowledgeBaseReference>>,
    pub parent_category: Field<Box<models::CategoryReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CategoryResponseListing {
    pub entities: Field<Vec<models::CategoryResponse>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CategoryUpdateRequest {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    pub external_id: Field<String>,
    pub parent_category_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
