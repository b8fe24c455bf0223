// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ActivationTrigger {
    pub intent_id: Field<String>,
    pub intent_name: Field<String>,
    pub trigger_date: Field<Timestamp>,
    pub trigger_type: Field<Open<enums::ActivationTriggerTriggerType>>,
}

#[model]
pub struct AgentAction {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub agent_action: Field<Open<enums::AgentActionAgentAction>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AgentActionPayload {
    pub after_call_work: Field<bool>,
    #[field(required)]
    pub checklist_items: Field<Vec<models::AgentAction>>,
}

#[model]
pub struct AgentChecklistInfo {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub checklist_items: Field<Vec<models::ChecklistItem>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AgentChecklistResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub activation_triggers: Field<Vec<models::ActivationTrigger>>,
    pub agent_id: Field<String>,
    pub assistant_id: Field<String>,
    #[field(required)]
    pub checklist_items: Field<Vec<models::ChecklistItem>>,
    pub direction: Field<Open<enums::AgentChecklistResponseDirection>>,
    pub error_code: Field<String>,
    pub error_message: Field<String>,
    pub evaluation_finalized_date: Field<Timestamp>,
    pub evaluation_finalized_with_acw_date: Field<Timestamp>,
    pub evaluation_last_modified_date: Field<Timestamp>,
    pub evaluation_start_date: Field<Timestamp>,
    pub exit_reason: Field<String>,
    #[field(required)]
    pub language: Field<String>,
    pub media_type: Field<Open<enums::AgentChecklistResponseMediaType>>,
    pub participant_id: Field<String>,
    pub queue_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::AgentChecklistResponseStatus>>,
    pub success: Field<bool>,
}

#[model]
pub struct AgentChecklistResponseList {
    pub entities: Field<Vec<models::AgentChecklistResponse>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct ChecklistActivationPayload {
    #[field(required)]
    pub activation_trigger_type: Field<Open<enums::ChecklistActivationPayloadActivationTriggerType>>,
    pub agent_id: Field<String>,
    pub assistant_id: Field<String>,
    pub direction: Field<Open<enums::ChecklistActivationPayloadDirection>>,
    pub intent_id: Field<String>,
    pub intent_name: Field<String>,
    #[field(required)]
    pub language: Field<String>,
    pub media_type: Field<Open<enums::ChecklistActivationPayloadMediaType>>,
    pub participant_id: Field<String>,
    pub queue_id: Field<String>,
}

#[model]
pub struct ChecklistFinalizePayload {
    #[field(required)]
    pub exit_reason: Field<String>,
}

#[model]
pub struct ChecklistInferenceJobCreationResponse {
    pub job_id: Field<String>,
    pub message: Field<String>,
}

#[model]
pub struct ChecklistInferenceJobPayload {
    #[field(required)]
    pub conversation_context: Field<Vec<models::ConversationContext>>,
}

#[model]
pub struct ChecklistInferenceJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub agent_checklist_info: Field<Box<models::AgentChecklistInfo>>,
    pub agent_id: Field<String>,
    pub assistant_id: Field<String>,
    pub direction: Field<Open<enums::ChecklistInferenceJobResponseDirection>>,
    pub error: Field<Box<models::ErrorInfo>>,
    pub job_end_time: Field<Timestamp>,
    pub job_start_time: Field<Timestamp>,
    pub language: Field<String>,
    pub media_type: Field<Open<enums::ChecklistInferenceJobResponseMediaType>>,
    pub participant_id: Field<String>,
    pub queue_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ChecklistInferenceJobResponseStatus>>,
}

#[model]
pub struct ChecklistItem {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub automated_check_enabled: Field<bool>,
    pub date_last_modified_by_agent: Field<Timestamp>,
    pub date_last_modified_by_model: Field<Timestamp>,
    pub description: Field<String>,
    pub exact_phrase_match: Field<bool>,
    pub important: Field<bool>,
    pub last_modified_in_acw: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state_from_agent: Field<Open<enums::ChecklistItemStateFromAgent>>,
    pub state_from_model: Field<Open<enums::ChecklistItemStateFromModel>>,
}

#[model]
pub struct ConversationContext {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub participant: Field<Open<enums::ConversationContextParticipant>>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct InternalMessageData {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub communication_id: Field<String>,
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub normalized_message: Field<Box<models::ConversationNormalizedMessage>>,
    pub recipient: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sender: Field<Box<models::UserReference>>,
    #[field(required)]
    pub timestamp: Field<Timestamp>,
}

#[model]
pub struct InternalMessageDataEntityListing {
    pub entities: Field<Vec<models::InternalMessageData>>,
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
pub struct InternalMessageRequest {
    #[field(required)]
    pub text: Field<String>,
}
