// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KnowledgeIntegrationFilterName {
    Categories = "categories",
    Channel = "channel",
    KnowledgeBaseIds = "knowledgeBaseIds",
}

#[model]
pub enum KnowledgeIntegrationFilterAction {
    None = "None",
    FilterUpdate = "FilterUpdate",
}

#[model]
pub enum KnowledgeIntegrationFilterType {
    SingleSelect = "SingleSelect",
    MultiSelect = "MultiSelect",
}
