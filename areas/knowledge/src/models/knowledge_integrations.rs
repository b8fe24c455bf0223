// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct KnowledgeIntegrationFilter {
    pub name: Field<Open<enums::KnowledgeIntegrationFilterName>>,
    pub action: Field<Open<enums::KnowledgeIntegrationFilterAction>>,
    pub r#type: Field<Open<enums::KnowledgeIntegrationFilterType>>,
    pub values: Field<Vec<models::KnowledgeIntegrationFilterValue>>,
}

#[model]
pub struct KnowledgeIntegrationFilterValue {
    pub key: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct KnowledgeIntegrationOptionsResponse {
    pub filters: Field<Vec<models::KnowledgeIntegrationFilter>>,
}
