// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CardParameters {
    pub body_parameters: Field<Vec<models::TemplateParameter>>,
    pub button_url_parameters: Field<Vec<models::TemplateParameter>>,
    pub index: Field<i64>,
}

#[model]
pub struct CarouselParameters {
    pub card_parameters: Field<Vec<models::CardParameters>>,
}

#[model]
pub struct MessageData {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub conversation_id: Field<String>,
    pub created_by: Field<Box<models::User>>,
    pub direction: Field<Open<enums::MessageDataDirection>>,
    pub from_address: Field<String>,
    pub media: Field<Vec<models::MessageMedia>>,
    pub messenger_type: Field<Open<enums::MessageDataMessengerType>>,
    #[field(read_only)]
    pub normalized_message: Field<Box<models::ConversationNormalizedMessage>>,
    #[field(read_only)]
    pub normalized_receipts: Field<Vec<models::ConversationNormalizedMessage>>,
    pub provider_message_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::MessageDataStatus>>,
    #[field(required)]
    pub text_body: Field<String>,
    #[field(required)]
    pub timestamp: Field<Timestamp>,
    pub to_address: Field<String>,
}

#[model]
pub struct SendAgentlessOutboundMessageRequest {
    #[field(required)]
    pub from_address: Field<String>,
    pub messaging_template: Field<Box<models::SendMessagingTemplateRequest>>,
    pub text_body: Field<String>,
    pub to_address: Field<String>,
    #[field(required)]
    pub to_address_messenger_type: Field<Open<enums::SendAgentlessOutboundMessageRequestToAddressMessengerType>>,
    pub use_existing_active_conversation: Field<bool>,
}

#[model]
pub struct SendAgentlessOutboundMessageResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub conversation_id: Field<String>,
    pub from_address: Field<String>,
    pub message: Field<Box<models::MessageData>>,
    pub messaging_template: Field<Box<models::SendMessagingTemplateRequest>>,
    pub messenger_type: Field<Open<enums::SendAgentlessOutboundMessageResponseMessengerType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub text_body: Field<String>,
    pub timestamp: Field<Timestamp>,
    pub to_address: Field<String>,
    pub use_existing_active_conversation: Field<bool>,
    #[field(read_only)]
    pub user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct SendMessagingTemplateRequest {
    pub body_parameters: Field<Vec<models::TemplateParameter>>,
    pub button_url_parameters: Field<Vec<models::TemplateParameter>>,
    pub carousel_parameters: Field<Box<models::CarouselParameters>>,
    pub header_parameters: Field<Vec<models::TemplateParameter>>,
    pub parameters: Field<Vec<models::TemplateParameter>>,
    pub response_id: Field<String>,
}

#[model]
pub struct TemplateParameter {
    pub id: Field<String>,
    pub value: Field<String>,
}
