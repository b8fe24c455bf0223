// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct CreateWebChatConversationRequest {
    #[field(required)]
    pub deployment_id: Field<String>,
    pub journey_context: Field<Box<models::JourneyContext>>,
    pub member_auth_token: Field<String>,
    #[field(required)]
    pub member_info: Field<Box<models::GuestMemberInfo>>,
    #[field(required)]
    pub organization_id: Field<String>,
    #[field(required)]
    pub routing_target: Field<Box<models::WebChatRoutingTarget>>,
}

#[model]
pub struct CreateWebChatConversationResponse {
    pub id: Field<String>,
    #[field(format = "uri")]
    pub event_stream_uri: Field<String>,
    pub jwt: Field<String>,
    pub member: Field<Box<models::WebChatMemberInfo>>,
}

#[model]
pub struct GuestMemberInfo {
    #[field(format = "uri")]
    pub avatar_image_url: Field<String>,
    pub custom_fields: Field<Map<String>>,
    #[field(required)]
    pub display_name: Field<String>,
    pub email: Field<String>,
    pub first_name: Field<String>,
    pub last_name: Field<String>,
    pub phone_number: Field<String>,
}

#[model]
pub struct WebChatConfig {
    pub web_chat_skin: Field<Open<enums::WebChatConfigWebChatSkin>>,
}

#[model]
pub struct WebChatDeployment {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub allowed_domains: Field<Vec<String>>,
    pub authentication_required: Field<bool>,
    pub authentication_url: Field<String>,
    pub description: Field<String>,
    pub disabled: Field<bool>,
    pub flow: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub web_chat_config: Field<Box<models::WebChatConfig>>,
}

#[model]
pub struct WebChatDeploymentEntityListing {
    pub entities: Field<Vec<models::WebChatDeployment>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct WebChatGuestMediaRequest {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub communication_id: Field<String>,
    pub security_key: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub state: Field<Open<enums::WebChatGuestMediaRequestState>>,
    #[field(required)]
    pub types: Field<Vec<Open<enums::WebChatGuestMediaRequestTypes>>>,
}

#[model]
pub struct WebChatGuestMediaRequestEntityList {
    pub entities: Field<Vec<models::WebChatGuestMediaRequest>>,
}

#[model]
pub struct WebChatMemberInfoEntityList {
    pub entities: Field<Vec<models::WebChatMemberInfo>>,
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
pub struct WebChatRoutingTarget {
    pub language: Field<String>,
    pub priority: Field<i64>,
    pub skills: Field<Vec<String>>,
    #[field(required)]
    pub target_address: Field<String>,
    #[field(required)]
    pub target_type: Field<Open<enums::WebChatRoutingTargetTargetType>>,
}

#[model]
pub struct WebChatSettings {
    pub require_deployment: Field<bool>,
}
