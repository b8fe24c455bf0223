// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ContentReaction {
    #[field(required)]
    pub count: Field<i64>,
    #[field(required)]
    pub reaction_type: Field<Open<enums::ContentReactionReactionType>>,
}

#[model]
pub struct OpenDataIngestionRuleRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub external_source: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct OpenDataIngestionRuleResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub countries: Field<Vec<String>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub external_source: Field<Box<models::DomainEntityRef>>,
    pub ingestion_rule_info: Field<Box<models::MessageInfo>>,
    #[field(read_only)]
    pub platform: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::OpenDataIngestionRuleResponseStatus>>,
    pub version: Field<i64>,
}

#[model]
pub struct OpenDataIngestionRuleVersionResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub countries: Field<Vec<String>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub external_source: Field<Box<models::DomainEntityRef>>,
    pub ingestion_rule_info: Field<Box<models::MessageInfo>>,
    #[field(read_only)]
    pub platform: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::OpenDataIngestionRuleVersionResponseStatus>>,
    pub version: Field<i64>,
}

#[model]
pub struct OpenDataIngestionRuleVersionResponseEntityListing {
    pub entities: Field<Vec<models::OpenDataIngestionRuleVersionResponse>>,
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
pub struct OpenSocialMediaChannel {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub from: Field<Box<models::OpenSocialMediaRecipient>>,
    #[field(required)]
    pub message_id: Field<String>,
    pub metadata: Field<Box<models::ConversationChannelMetadata>>,
    #[field(read_only)]
    pub platform: Field<Open<enums::OpenSocialMediaChannelPlatform>>,
    #[field(required)]
    pub public_metadata: Field<Box<models::OpenSocialMediaPublicMetadata>>,
    #[field(required)]
    pub time: Field<Timestamp>,
    pub to: Field<Box<models::OpenSocialMediaRecipient>>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::OpenSocialMediaChannelType>>,
}

#[model]
pub struct OpenSocialMediaMessageContent {
    pub attachment: Field<Box<models::ConversationContentAttachment>>,
    #[field(required)]
    pub content_type: Field<Open<enums::OpenSocialMediaMessageContentContentType>>,
    pub reaction: Field<Box<models::ConversationContentReaction>>,
    pub text: Field<Box<models::ConversationContentText>>,
}

#[model]
pub struct OpenSocialMediaNormalizedMessage {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub channel: Field<Box<models::OpenSocialMediaChannel>>,
    pub content: Field<Vec<models::OpenSocialMediaMessageContent>>,
    pub metadata: Field<Map<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub text: Field<String>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::OpenSocialMediaNormalizedMessageType>>,
}

#[model]
pub struct OpenSocialMediaPublicMetadata {
    #[field(min_items = 0, max_items = 1)]
    pub mention_ids: Field<Vec<String>>,
    pub reply_to_id: Field<String>,
    #[field(required)]
    pub root_id: Field<String>,
    pub source: Field<String>,
    #[field(min_items = 0, max_items = 1)]
    pub tag_ids: Field<Vec<String>>,
    pub url: Field<String>,
}

#[model]
pub struct OpenSocialMediaReactionsChannel {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub message_id: Field<String>,
    #[field(read_only)]
    pub platform: Field<Open<enums::OpenSocialMediaReactionsChannelPlatform>>,
    #[field(required)]
    pub time: Field<Timestamp>,
    #[field(read_only)]
    pub to: Field<Box<models::OpenSocialMediaRecipient>>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::OpenSocialMediaReactionsChannelType>>,
}

#[model]
pub struct OpenSocialMediaReactionsEvent {
    #[field(required)]
    pub reactions: Field<Vec<models::ContentReaction>>,
}

#[model]
pub struct OpenSocialMediaReactionsNormalizedEvent {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub channel: Field<Box<models::OpenSocialMediaReactionsChannel>>,
    #[field(required)]
    pub events: Field<Vec<models::OpenSocialMediaReactionsEvent>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OpenSocialMediaReactionsRequest {
    #[field(required)]
    pub events: Field<Vec<models::OpenSocialMediaReactionsNormalizedEvent>>,
}

#[model]
pub struct OpenSocialMediaRecipient {
    #[field(required)]
    pub id: Field<String>,
    pub additional_ids: Field<Vec<models::OpenSocialMediaRecipientAdditionalIdentifier>>,
    pub first_name: Field<String>,
    pub id_type: Field<Open<enums::OpenSocialMediaRecipientIdType>>,
    pub image: Field<String>,
    pub last_name: Field<String>,
    pub nickname: Field<String>,
}

#[model]
pub struct OpenSocialMediaRecipientAdditionalIdentifier {
    #[field(required, read_only)]
    pub r#type: Field<Open<enums::OpenSocialMediaRecipientAdditionalIdentifierType>>,
    #[field(required, read_only)]
    pub value: Field<String>,
}

#[model]
pub struct OpenSocialNormalizedMessageEntityListing {
    pub entities: Field<Vec<models::OpenSocialMediaNormalizedMessage>>,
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
pub struct OpenSocialReactionsNormalizedEventEntityListing {
    pub entities: Field<Vec<models::OpenSocialMediaReactionsNormalizedEvent>>,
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
