// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ConversationParticipantSearchCriteria {
    pub date_format: Field<String>,
    pub end_value: Field<String>,
    pub fields: Field<Vec<String>>,
    pub group: Field<Vec<models::ConversationParticipantSearchCriteria>>,
    pub operator: Field<Open<enums::ConversationParticipantSearchCriteriaOperator>>,
    pub start_value: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationParticipantSearchCriteriaType>>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct ConversationParticipantSearchRequest {
    pub cursor: Field<String>,
    pub query: Field<Vec<models::ConversationParticipantSearchCriteria>>,
    pub return_fields: Field<Vec<String>>,
    pub sort: Field<Vec<models::SearchSort>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::ConversationParticipantSearchRequestSortOrder>>,
}

#[model]
pub struct CreateCallbackOnConversationCommand {
    #[field(required)]
    pub callback_numbers: Field<Vec<String>>,
    pub callback_scheduled_time: Field<Timestamp>,
    pub callback_user_name: Field<String>,
    pub caller_id: Field<String>,
    pub caller_id_name: Field<String>,
    pub country_code: Field<String>,
    pub customer_first_callback_delivery_mode:
        Field<Open<enums::CreateCallbackOnConversationCommandCustomerFirstCallbackDeliveryMode>>,
    pub data: Field<Map<String>>,
    pub queue_id: Field<String>,
    pub routing_data: Field<Box<models::RoutingData>>,
    pub script_id: Field<String>,
    pub validate_callback_numbers: Field<bool>,
}

#[model]
pub struct CreateSecureSession {
    pub disconnect: Field<bool>,
    #[field(required)]
    pub flow_id: Field<String>,
    pub source_participant_id: Field<String>,
    #[field(required)]
    pub user_data: Field<String>,
}

#[model]
pub struct Digits {
    pub digits: Field<String>,
}

#[model]
pub struct JsonCursorSearchResponse {
    pub aggregations: Field<Vec<Json>>,
    pub cursor: Field<String>,
    #[field(required)]
    pub results: Field<Vec<Json>>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}

#[model]
pub struct MessagingConferResponse {
    #[field(required)]
    pub command_id: Field<String>,
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    #[field(required)]
    pub peer_communication_id: Field<String>,
}

#[model]
pub struct MessagingConferWithUserRequest {
    #[field(required)]
    pub target_user_id: Field<String>,
}

#[model]
pub struct SecureSession {
    #[field(read_only)]
    pub id: Field<String>,
    pub disconnect: Field<bool>,
    #[field(required)]
    pub flow: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source_participant_id: Field<String>,
    #[field(required)]
    pub state: Field<Open<enums::SecureSessionState>>,
    pub user_data: Field<String>,
}

#[model]
pub struct SecureSessionEntityListing {
    pub entities: Field<Vec<models::SecureSession>>,
}

#[model]
pub struct TransferToAddressRequest {
    pub address: Field<String>,
    pub keep_internal_message_alive: Field<bool>,
    pub transfer_type: Field<Open<enums::TransferToAddressRequestTransferType>>,
}

#[model]
pub struct TransferToAgentRequest {
    pub keep_internal_message_alive: Field<bool>,
    pub transfer_type: Field<Open<enums::TransferToAgentRequestTransferType>>,
    pub user_display_name: Field<String>,
    pub user_id: Field<String>,
    pub user_name: Field<String>,
    pub voicemail: Field<bool>,
}

#[model]
pub struct TransferToExternalContactRequest {
    #[field(required)]
    pub contact_id: Field<String>,
    pub keep_internal_message_alive: Field<bool>,
    #[field(required)]
    pub phone_type: Field<Open<enums::TransferToExternalContactRequestPhoneType>>,
    pub transfer_type: Field<Open<enums::TransferToExternalContactRequestTransferType>>,
}

#[model]
pub struct TransferToExternalRequest {
    pub address: Field<String>,
    pub keep_internal_message_alive: Field<bool>,
    pub transfer_type: Field<Open<enums::TransferToExternalRequestTransferType>>,
}

#[model]
pub struct TransferToQueueRequest {
    pub keep_internal_message_alive: Field<bool>,
    pub queue_id: Field<String>,
    pub queue_name: Field<String>,
    pub transfer_type: Field<Open<enums::TransferToQueueRequestTransferType>>,
}
