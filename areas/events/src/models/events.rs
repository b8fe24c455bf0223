// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AudioState {
    pub can_hear: Field<bool>,
    pub can_speak: Field<bool>,
}

#[model]
pub struct AudioUpdatedEvent {
    #[field(required)]
    pub audio_state: Field<Box<models::AudioState>>,
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
}

#[model]
pub struct BatchConversationEventRequest {
    pub audio_updated_events: Field<Vec<models::AudioUpdatedEvent>>,
    pub communication_answered_events: Field<Vec<models::CommunicationAnsweredEvent>>,
    pub communication_disposition_applied_events: Field<Vec<models::CommunicationDispositionAppliedEvent>>,
    pub communication_ended_events: Field<Vec<models::CommunicationEndedEvent>>,
    pub consult_transfer_events: Field<Vec<models::ConsultTransferEvent>>,
    pub email_begin_transmitting_events: Field<Vec<models::EmailBeginTransmittingEvent>>,
    pub email_communication_answered_events: Field<Vec<models::EmailCommunicationAnsweredEvent>>,
    pub email_communication_disposition_applied_events: Field<Vec<models::EmailCommunicationDispositionAppliedEvent>>,
    pub email_communication_ended_events: Field<Vec<models::EmailCommunicationEndedEvent>>,
    pub email_communication_sent_message_events: Field<Vec<models::EmailCommunicationSentMessageEvent>>,
    pub email_end_transfer_events: Field<Vec<models::EmailEndTransferEvent>>,
    pub email_external_established_events: Field<Vec<models::EmailExternalEstablishedEvent>>,
    pub email_flow_established_events: Field<Vec<models::EmailFlowEstablishedEvent>>,
    pub email_hold_updated_events: Field<Vec<models::EmailHoldUpdatedEvent>>,
    pub email_progress_transfer_events: Field<Vec<models::EmailProgressTransferEvent>>,
    pub email_routing_established_events: Field<Vec<models::EmailRoutingEstablishedEvent>>,
    pub email_routing_transfer_events: Field<Vec<models::EmailRoutingTransferEvent>>,
    pub email_user_established_events: Field<Vec<models::EmailUserEstablishedEvent>>,
    pub email_user_transfer_events: Field<Vec<models::EmailUserTransferEvent>>,
    pub end_consult_transfer_events: Field<Vec<models::EndConsultTransferEvent>>,
    pub end_transfer_events: Field<Vec<models::EndTransferEvent>>,
    pub external_established_events: Field<Vec<models::ExternalEstablishedEvent>>,
    pub hold_updated_events: Field<Vec<models::HoldUpdatedEvent>>,
    pub ivr_established_events: Field<Vec<models::IvrEstablishedEvent>>,
    pub phone_established_events: Field<Vec<models::PhoneEstablishedEvent>>,
    pub phone_transfer_events: Field<Vec<models::PhoneTransferEvent>>,
    pub progress_consult_transfer_events: Field<Vec<models::ProgressConsultTransferEvent>>,
    pub progress_transfer_events: Field<Vec<models::ProgressTransferEvent>>,
    pub routing_established_events: Field<Vec<models::RoutingEstablishedEvent>>,
    pub routing_transfer_events: Field<Vec<models::RoutingTransferEvent>>,
    pub user_established_events: Field<Vec<models::UserEstablishedEvent>>,
    pub user_transfer_events: Field<Vec<models::UserTransferEvent>>,
}

#[model]
pub struct BatchEventResponse {
    pub errors: Field<Vec<models::EventError>>,
}

#[model]
pub struct BatchUserPresenceEventRequest {
    pub user_presence_events: Field<Vec<models::UserPresenceEvent>>,
}

#[model]
pub struct BatchUserRoutingStatusEventRequest {
    pub user_routing_status_events: Field<Vec<models::UserRoutingStatusEvent>>,
}

#[model]
pub struct CommunicationAnsweredEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
}

#[model]
pub struct CommunicationDispositionAppliedEvent {
    pub code: Field<String>,
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    pub notes: Field<String>,
    pub tags: Field<Vec<String>>,
}

#[model]
pub struct CommunicationEndedEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    pub destination_conversation_id: Field<String>,
    #[field(required)]
    pub disconnect_type: Field<Open<enums::CommunicationEndedEventDisconnectType>>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
}

#[model]
pub struct ConsultTransferEvent {
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub destination_communication_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initiating_communication_id: Field<String>,
    #[field(required)]
    pub object_communication_id: Field<String>,
}

#[model]
pub struct EmailBeginTransmittingEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
}

#[model]
pub struct EmailCommunicationAnsweredEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
}

#[model]
pub struct EmailCommunicationDispositionAppliedEvent {
    pub code: Field<String>,
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    pub notes: Field<String>,
    pub tags: Field<Vec<String>>,
}

#[model]
pub struct EmailCommunicationEndedEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub disconnect_type: Field<Open<enums::EmailCommunicationEndedEventDisconnectType>>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
}

#[model]
pub struct EmailCommunicationSentMessageEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
}

#[model]
pub struct EmailEndTransferEvent {
    #[field(required)]
    pub command_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub final_state: Field<Open<enums::EmailEndTransferEventFinalState>>,
    #[field(required)]
    pub object_communication_id: Field<String>,
}

#[model]
pub struct EmailExternalEstablishedEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    pub display_name: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    pub include_message: Field<bool>,
    #[field(required)]
    pub initial_configuration: Field<Box<models::EmailInitialConfiguration>>,
    #[field(required)]
    pub source_configuration: Field<Box<models::SourceConfiguration>>,
}

#[model]
pub struct EmailFlowEstablishedEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initial_configuration: Field<Box<models::EmailInitialConfiguration>>,
    #[field(required)]
    pub source_configuration: Field<Box<models::SourceConfiguration>>,
}

#[model]
pub struct EmailHoldUpdatedEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub held: Field<bool>,
}

#[model]
pub struct EmailInitialConfiguration {
    pub additional_info: Field<Map<String>>,
    pub alerting: Field<bool>,
    pub bcc: Field<Vec<String>>,
    pub cc: Field<Vec<String>>,
    #[field(required)]
    pub from: Field<String>,
    pub held: Field<bool>,
    pub inbound: Field<bool>,
    pub invited_by: Field<String>,
    pub previous_email_id: Field<String>,
    pub subject: Field<String>,
    #[field(required)]
    pub to: Field<String>,
}

#[model]
pub struct EmailProgressTransferEvent {
    #[field(required)]
    pub command_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub destination_communication_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub object_communication_id: Field<String>,
}

#[model]
pub struct EmailRoutingEstablishedEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initial_configuration: Field<Box<models::EmailInitialConfiguration>>,
    pub label: Field<String>,
    pub language_id: Field<String>,
    #[field(required)]
    pub queue_id: Field<String>,
    pub skill_ids: Field<Vec<String>>,
    #[field(required)]
    pub source_configuration: Field<Box<models::SourceConfiguration>>,
}

#[model]
pub struct EmailRoutingTransferEvent {
    #[field(required)]
    pub command_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub destination_queue_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initiating_communication_id: Field<String>,
    pub language_id: Field<String>,
    #[field(required)]
    pub object_communication_id: Field<String>,
    pub skill_ids: Field<Vec<String>>,
    #[field(required)]
    pub target_communication_id: Field<String>,
    #[field(required)]
    pub transfer_type: Field<Open<enums::EmailRoutingTransferEventTransferType>>,
}

#[model]
pub struct EmailUserEstablishedEvent {
    pub after_call_work_required: Field<bool>,
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initial_configuration: Field<Box<models::EmailInitialConfiguration>>,
    pub queue_id: Field<String>,
    #[field(required)]
    pub source_configuration: Field<Box<models::SourceConfiguration>>,
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct EmailUserTransferEvent {
    #[field(required)]
    pub command_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub destination_user_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initiating_communication_id: Field<String>,
    #[field(required)]
    pub object_communication_id: Field<String>,
    #[field(required)]
    pub target_communication_id: Field<String>,
    #[field(required)]
    pub transfer_type: Field<Open<enums::EmailUserTransferEventTransferType>>,
}

#[model]
pub struct EndConsultTransferEvent {
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
}

#[model]
pub struct EndTransferEvent {
    #[field(required)]
    pub command_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub final_state: Field<Open<enums::EndTransferEventFinalState>>,
    #[field(required)]
    pub object_communication_id: Field<String>,
}

#[model]
pub struct EventError {
    pub event_id: Field<String>,
    pub message: Field<String>,
    pub retryable: Field<bool>,
}

#[model]
pub struct ExternalEstablishedEvent {
    pub ani: Field<String>,
    pub ani_name: Field<String>,
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    pub dnis: Field<String>,
    pub dnis_name: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initial_configuration: Field<Box<models::InitialConfiguration>>,
    #[field(required)]
    pub source_configuration: Field<Box<models::SourceConfiguration>>,
}

#[model]
pub struct HoldUpdatedEvent {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub held: Field<bool>,
}

#[model]
pub struct InitialConfiguration {
    pub additional_info: Field<Map<String>>,
    pub alerting: Field<bool>,
    pub audio_state: Field<Box<models::AudioState>>,
    pub inbound: Field<bool>,
    pub invited_by: Field<String>,
    pub recording_active: Field<bool>,
}

#[model]
pub struct IvrEstablishedEvent {
    pub ani: Field<String>,
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    pub dnis: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initial_configuration: Field<Box<models::InitialConfiguration>>,
    pub ivr_name: Field<String>,
    pub ivr_phone_number: Field<String>,
    #[field(required)]
    pub source_configuration: Field<Box<models::SourceConfiguration>>,
}

#[model]
pub struct PhoneEstablishedEvent {
    pub ani: Field<String>,
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    pub dnis: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initial_configuration: Field<Box<models::InitialConfiguration>>,
    pub phone_number: Field<String>,
    #[field(required)]
    pub source_configuration: Field<Box<models::SourceConfiguration>>,
}

#[model]
pub struct PhoneTransferEvent {
    #[field(required)]
    pub command_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub destination_phone_number: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initiating_communication_id: Field<String>,
    #[field(required)]
    pub object_communication_id: Field<String>,
    #[field(required)]
    pub target_communication_id: Field<String>,
    #[field(required)]
    pub transfer_type: Field<Open<enums::PhoneTransferEventTransferType>>,
}

#[model]
pub struct ProgressConsultTransferEvent {
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub destination_communication_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initiating_communication_id: Field<String>,
    #[field(required)]
    pub object_communication_id: Field<String>,
}

#[model]
pub struct ProgressTransferEvent {
    #[field(required)]
    pub command_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub destination_communication_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub object_communication_id: Field<String>,
}

#[model]
pub struct RoutingEstablishedEvent {
    pub ani: Field<String>,
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    pub dnis: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initial_configuration: Field<Box<models::InitialConfiguration>>,
    pub language_id: Field<String>,
    pub phone_number: Field<String>,
    #[field(required)]
    pub queue_id: Field<String>,
    pub skill_ids: Field<Vec<String>>,
    #[field(required)]
    pub source_configuration: Field<Box<models::SourceConfiguration>>,
}

#[model]
pub struct RoutingTransferEvent {
    #[field(required)]
    pub command_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub destination_queue_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initiating_communication_id: Field<String>,
    pub language_id: Field<String>,
    #[field(required)]
    pub object_communication_id: Field<String>,
    pub skill_ids: Field<Vec<String>>,
    #[field(required)]
    pub target_communication_id: Field<String>,
    #[field(required)]
    pub transfer_type: Field<Open<enums::RoutingTransferEventTransferType>>,
}

#[model]
pub struct SourceConfiguration {
    #[field(required)]
    pub interaction_id: Field<String>,
    #[field(required)]
    pub source_id: Field<String>,
    pub tag_id: Field<String>,
}

#[model]
pub struct UserEstablishedEvent {
    pub after_call_work_required: Field<bool>,
    pub ani: Field<String>,
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    pub dnis: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initial_configuration: Field<Box<models::InitialConfiguration>>,
    pub phone_number: Field<String>,
    pub queue_id: Field<String>,
    #[field(required)]
    pub source_configuration: Field<Box<models::SourceConfiguration>>,
    pub station_id: Field<String>,
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct UserPresenceEvent {
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    pub message: Field<String>,
    pub presence_definition_id: Field<String>,
    #[field(required)]
    pub source_id: Field<String>,
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct UserRoutingStatusEvent {
    #[field(required)]
    pub agent_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub source_id: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::UserRoutingStatusEventStatus>>,
}

#[model]
pub struct UserTransferEvent {
    #[field(required)]
    pub command_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    #[field(required)]
    pub destination_user_id: Field<String>,
    #[field(required)]
    pub event_date_time: Field<Timestamp>,
    #[field(required)]
    pub event_id: Field<String>,
    #[field(required)]
    pub initiating_communication_id: Field<String>,
    #[field(required)]
    pub object_communication_id: Field<String>,
    #[field(required)]
    pub target_communication_id: Field<String>,
    #[field(required)]
    pub transfer_type: Field<Open<enums::UserTransferEventTransferType>>,
}
