// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AmazonLexRequest {
    pub request_attributes: Field<Map<String>>,
    pub session_attributes: Field<Map<String>>,
}

#[model]
pub struct BotSearchResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub bot_type: Field<Open<enums::BotSearchResponseBotType>>,
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub virtual_agent_enabled: Field<bool>,
}

#[model]
pub struct BotSearchResponseEntityListing {
    pub entities: Field<Vec<models::BotSearchResponse>>,
}

#[model]
pub struct Format {
    #[field(unique_items)]
    pub flags: Field<Vec<Open<enums::FormatFlags>>>,
}

#[model]
pub struct GenesysBotConnector {
    pub query_parameters: Field<Map<String>>,
}

#[model]
pub struct GoogleDialogflowCustomSettings {
    pub environment: Field<String>,
    pub event_input_parameters: Field<Map<String>>,
    pub event_name: Field<String>,
    pub webhook_query_parameters: Field<Map<String>>,
}

#[model]
pub struct NuanceMixDlgSettings {
    pub channel_id: Field<String>,
    pub input_parameters: Field<Map<Json>>,
}

#[model]
pub struct PostTextMessage {
    pub content: Field<Vec<models::ConversationMessageContent>>,
    pub text: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::PostTextMessageType>>,
}

#[model]
pub struct PostTextRequest {
    pub amazon_lex_request: Field<Box<models::AmazonLexRequest>>,
    pub bot_alias: Field<String>,
    pub bot_channels: Field<Vec<Open<enums::PostTextRequestBotChannels>>>,
    pub bot_correlation_id: Field<String>,
    #[field(required)]
    pub bot_id: Field<String>,
    #[field(required)]
    pub bot_session_id: Field<String>,
    pub bot_session_timeout_minutes: Field<i64>,
    pub genesys_bot_connector: Field<Box<models::GenesysBotConnector>>,
    pub google_dialogflow: Field<Box<models::GoogleDialogflowCustomSettings>>,
    #[field(required)]
    pub integration_id: Field<String>,
    pub language_code: Field<String>,
    pub messaging_platform_type: Field<Open<enums::PostTextRequestMessagingPlatformType>>,
    pub nuance_mix_dlg: Field<Box<models::NuanceMixDlgSettings>>,
    #[field(required)]
    pub post_text_message: Field<Box<models::PostTextMessage>>,
}

#[model]
pub struct PostTextResponse {
    pub amazon_lex: Field<Map<Json>>,
    pub bot_correlation_id: Field<String>,
    #[field(required)]
    pub bot_state: Field<Open<enums::PostTextResponseBotState>>,
    pub genesys_bot_connector: Field<Map<Json>>,
    pub genesys_dialog_engine: Field<Map<Json>>,
    pub google_dialog_flow: Field<Map<Json>>,
    pub intent_name: Field<String>,
    pub nuance_mix_dlg: Field<Map<Json>>,
    pub reply_messages: Field<Vec<models::PostTextMessage>>,
    pub slots: Field<Map<String>>,
}

#[model]
pub struct TextBotChannel {
    #[field(required)]
    pub name: Field<Open<enums::TextBotChannelName>>,
    #[field(required, unique_items)]
    pub input_modes: Field<Vec<Open<enums::TextBotChannelInputModes>>>,
    #[field(required, unique_items)]
    pub output_modes: Field<Vec<Open<enums::TextBotChannelOutputModes>>>,
    #[field(required)]
    pub user_agent: Field<Box<models::TextBotUserAgent>>,
}

#[model]
pub struct TextBotDisconnectAction {
    pub flow_location: Field<Box<models::TextBotFlowLocation>>,
    pub flow_outcomes: Field<Vec<models::TextBotFlowOutcome>>,
    #[field(required)]
    pub reason: Field<Open<enums::TextBotDisconnectActionReason>>,
    pub reason_extended_info: Field<String>,
}

#[model]
pub struct TextBotErrorInputEvent {
    #[field(required)]
    pub code: Field<String>,
    #[field(required)]
    pub message: Field<String>,
}

#[model]
pub struct TextBotExitAction {
    pub active_intent: Field<String>,
    pub flow_location: Field<Box<models::TextBotFlowLocation>>,
    pub flow_outcomes: Field<Vec<models::TextBotFlowOutcome>>,
    pub output_data: Field<Box<models::TextBotInputOutputData>>,
    #[field(required)]
    pub reason: Field<Open<enums::TextBotExitActionReason>>,
    pub reason_extended_info: Field<String>,
}

#[model]
pub struct TextBotFlow {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct TextBotFlowLaunchRequest {
    #[field(required)]
    pub channel: Field<Box<models::TextBotChannel>>,
    pub conversation_id: Field<String>,
    #[field(required)]
    pub external_session_id: Field<String>,
    #[field(required)]
    pub flow: Field<Box<models::TextBotFlow>>,
    pub input_data: Field<Box<models::TextBotInputOutputData>>,
    pub language: Field<String>,
}

#[model]
pub struct TextBotFlowLaunchResponse {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct TextBotFlowLocation {
    #[field(required)]
    pub action_name: Field<String>,
    #[field(required)]
    pub action_number: Field<i64>,
    #[field(required)]
    pub sequence_name: Field<String>,
}

#[model]
pub struct TextBotFlowMilestone {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub date_reached: Field<Timestamp>,
    #[field(required)]
    pub sequence: Field<i64>,
}

#[model]
pub struct TextBotFlowOutcome {
    pub date_end: Field<Timestamp>,
    pub date_start: Field<Timestamp>,
    pub milestones: Field<Vec<models::TextBotFlowMilestone>>,
    pub outcome_id: Field<String>,
    pub outcome_value: Field<Open<enums::TextBotFlowOutcomeOutcomeValue>>,
}

#[model]
pub struct TextBotFlowTurnRequest {
    pub input_event_error: Field<Box<models::TextBotErrorInputEvent>>,
    pub input_event_rich_media: Field<Box<models::TextBotsRichMediaInputEvent>>,
    #[field(required)]
    pub input_event_type: Field<Open<enums::TextBotFlowTurnRequestInputEventType>>,
    pub input_event_user_input: Field<Box<models::TextBotUserInputEvent>>,
    pub previous_turn: Field<Box<models::TextBotTurnReference>>,
}

#[model]
pub struct TextBotFlowTurnResponse {
    #[field(required)]
    pub id: Field<String>,
    pub next_action_disconnect: Field<Box<models::TextBotDisconnectAction>>,
    pub next_action_exit: Field<Box<models::TextBotExitAction>>,
    #[field(required)]
    pub next_action_type: Field<Open<enums::TextBotFlowTurnResponseNextActionType>>,
    pub next_action_wait_for_input: Field<Box<models::TextBotWaitForInputAction>>,
    pub previous_turn: Field<Box<models::TextBotTurnReference>>,
    pub prompts: Field<Box<models::TextBotOutputPrompts>>,
}

#[model]
pub struct TextBotInputOutputData {
    #[field(required)]
    pub variables: Field<Map<Json>>,
}

#[model]
pub struct TextBotModeConstraints {
    pub text: Field<Box<models::TextBotTextModeConstraints>>,
}

#[model]
pub struct TextBotModeOutputPrompts {
    #[field(required)]
    pub segments: Field<Vec<models::TextBotPromptSegment>>,
}

#[model]
pub struct TextBotOutputPrompts {
    #[field(required)]
    pub output_language: Field<String>,
    pub text_prompts: Field<Box<models::TextBotModeOutputPrompts>>,
}

#[model]
pub struct TextBotPromptSegment {
    pub content: Field<Vec<models::ConversationMessageContent>>,
    pub format: Field<Box<models::Format>>,
    #[field(required)]
    pub text: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::TextBotPromptSegmentType>>,
}

#[model]
pub struct TextBotTextModeConstraints {
    #[field(required)]
    pub language_preferences: Field<Vec<String>>,
    pub no_input_timeout_milliseconds: Field<i64>,
}

#[model]
pub struct TextBotTranscript {
    pub confidence: Field<Decimal>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct TextBotTurnReference {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct TextBotUserInputAlternative {
    #[field(required)]
    pub transcript: Field<Box<models::TextBotTranscript>>,
}

#[model]
pub struct TextBotUserInputEvent {
    #[field(required)]
    pub alternatives: Field<Vec<models::TextBotUserInputAlternative>>,
    #[field(required)]
    pub mode: Field<Open<enums::TextBotUserInputEventMode>>,
}

#[model]
pub struct TextBotWaitForInputAction {
    #[field(required)]
    pub mode_constraints: Field<Box<models::TextBotModeConstraints>>,
}

#[model]
pub struct TextBotsRichMediaInputEvent {
    pub inputs: Field<Vec<models::ConversationMessageContent>>,
    pub messages: Field<Vec<models::ConversationMessageEvent>>,
}
