// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BotChannel {
    #[field(required)]
    pub name: Field<Open<enums::BotChannelName>>,
    #[field(required, unique_items)]
    pub input_modes: Field<Vec<Open<enums::BotChannelInputModes>>>,
    #[field(required, unique_items)]
    pub output_modes: Field<Vec<Open<enums::BotChannelOutputModes>>>,
    #[field(required)]
    pub user_agent: Field<Box<models::TextBotUserAgent>>,
}

#[model]
pub struct BotFlowSession {
    pub id: Field<String>,
    pub bot_result: Field<Open<enums::BotFlowSessionBotResult>>,
    pub bot_result_category: Field<Open<enums::BotFlowSessionBotResultCategory>>,
    pub channel: Field<Box<models::BotChannel>>,
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    pub date_completed: Field<Timestamp>,
    pub date_created: Field<Timestamp>,
    pub end_language: Field<String>,
    pub flow: Field<Box<models::Entity>>,
    pub language: Field<String>,
}

#[model]
pub struct ReportingTurn {
    pub ask_action: Field<Box<models::ReportingTurnAction>>,
    pub ask_action_result: Field<Open<enums::ReportingTurnAskActionResult>>,
    pub bot_prompts: Field<Vec<String>>,
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    pub date_completed: Field<Timestamp>,
    pub date_created: Field<Timestamp>,
    pub intent: Field<Box<models::ReportingTurnIntent>>,
    pub knowledge: Field<Box<models::ReportingTurnKnowledge>>,
    pub knowledge_base_events: Field<Box<models::ReportingTurnKnowledgeEvents>>,
    pub session_end_details: Field<Box<models::SessionEndDetails>>,
    pub session_id: Field<String>,
    pub user_input: Field<String>,
}

#[model]
pub struct ReportingTurnAction {
    pub action_id: Field<String>,
    pub action_name: Field<String>,
    pub action_number: Field<i64>,
    pub action_type: Field<Open<enums::ReportingTurnActionActionType>>,
}

#[model]
pub struct ReportingTurnIntent {
    pub id: Field<String>,
    pub name: Field<String>,
    pub confidence: Field<Decimal>,
    pub slots: Field<Vec<models::ReportingTurnIntentSlot>>,
}

#[model]
pub struct ReportingTurnIntentSlot {
    pub name: Field<String>,
    pub confidence: Field<Decimal>,
    pub r#type: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct ReportingTurnKnowledge {
    pub feedback: Field<Box<models::ReportingTurnKnowledgeFeedback>>,
    pub knowledge_base_id: Field<String>,
    pub search: Field<Box<models::ReportingTurnKnowledgeSearch>>,
}

#[model]
pub struct ReportingTurnKnowledgeDocument {
    pub id: Field<String>,
    pub answer: Field<String>,
    pub confidence: Field<Decimal>,
    pub question: Field<String>,
}

#[model]
pub struct ReportingTurnKnowledgeEvents {
    pub feedback: Field<Vec<models::ReportingTurnKnowledgeFeedbackEvent>>,
    pub search: Field<Vec<models::ReportingTurnKnowledgeSearchEvent>>,
}

#[model]
pub struct ReportingTurnKnowledgeFeedback {
    pub documents: Field<Vec<models::ReportingTurnKnowledgeDocument>>,
    pub rating: Field<i64>,
    pub search_id: Field<String>,
}

#[model]
pub struct ReportingTurnKnowledgeFeedbackEvent {
    pub document_variation_id: Field<String>,
    pub document_version_id: Field<String>,
    pub documents: Field<Vec<models::ReportingTurnKnowledgeDocument>>,
    pub feedback_rating: Field<i64>,
    pub knowledge_base_id: Field<String>,
    pub search_id: Field<String>,
}

#[model]
pub struct ReportingTurnKnowledgeSearch {
    pub documents: Field<Vec<models::ReportingTurnKnowledgeDocument>>,
    pub query: Field<String>,
    pub search_id: Field<String>,
}

#[model]
pub struct ReportingTurnKnowledgeSearchEvent {
    pub answer_document_id: Field<String>,
    pub documents: Field<Vec<models::ReportingTurnKnowledgeDocument>>,
    pub knowledge_base_id: Field<String>,
    pub search_id: Field<String>,
    pub search_query: Field<String>,
}

#[model]
pub struct ReportingTurnsResponse {
    pub entities: Field<Vec<models::ReportingTurn>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct SessionEndDetails {
    pub reason: Field<String>,
    pub r#type: Field<Open<enums::SessionEndDetailsType>>,
}

#[model]
pub struct SessionsResponse {
    pub entities: Field<Vec<models::BotFlowSession>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}
