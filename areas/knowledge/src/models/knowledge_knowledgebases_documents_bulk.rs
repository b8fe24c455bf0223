// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct KnowledgeDocumentBulkRemoveRequest {
    #[field(required, min_items = 1, max_items = 100)]
    pub entities: Field<Vec<models::WritableEntity>>,
}

#[model]
pub struct KnowledgeDocumentBulkUpdateEntity {
    pub id: Field<String>,
    pub category_id: Field<String>,
    pub label_ids: Field<Vec<String>>,
}

#[model]
pub struct KnowledgeDocumentBulkUpdateRequest {
    #[field(required, min_items = 1, max_items = 100)]
    pub entities: Field<Vec<models::KnowledgeDocumentBulkUpdateEntity>>,
}
