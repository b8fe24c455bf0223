// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AssistantCopilotVariation {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub copilot: Field<Box<models::Copilot>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub google_dialogflow_config: Field<Box<models::GoogleDialogflowConfig>>,
    pub knowledge_suggestion_config: Field<Box<models::KnowledgeSuggestionConfig>>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::AssistantCopilotVariationState>>,
    #[field(required)]
    pub transcription_config: Field<Box<models::TranscriptionConfig>>,
    #[field(read_only)]
    pub variation_parent: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct AssistantCopilotVariationListing {
    pub entities: Field<Vec<models::AssistantCopilotVariation>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}
