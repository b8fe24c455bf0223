// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AvailableTopic {
    pub id: Field<String>,
    pub description: Field<String>,
    pub enforced: Field<bool>,
    pub permission_details: Field<Vec<models::PermissionDetails>>,
    pub public_api_template_uri_paths: Field<Vec<String>>,
    pub requires_any_validator: Field<bool>,
    pub requires_current_user: Field<bool>,
    pub requires_current_user_or_permission: Field<bool>,
    pub requires_division_permissions: Field<bool>,
    pub requires_permissions: Field<Vec<String>>,
    pub schema: Field<Map<Json>>,
    pub topic_parameters: Field<Vec<String>>,
    pub transports: Field<Vec<Open<enums::AvailableTopicTransports>>>,
    pub visibility: Field<Open<enums::AvailableTopicVisibility>>,
}

#[model]
pub struct AvailableTopicEntityListing {
    pub entities: Field<Vec<models::AvailableTopic>>,
}

#[model]
pub struct Channel {
    pub id: Field<String>,
    #[field(format = "uri")]
    pub connect_uri: Field<String>,
    pub expires: Field<Timestamp>,
}

#[model]
pub struct ChannelEntityListing {
    pub entities: Field<Vec<models::Channel>>,
}

#[model]
pub struct ChannelTopic {
    pub id: Field<String>,
    pub missing_permissions: Field<Vec<String>>,
    pub rejection_reason: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::ChannelTopicState>>,
}

#[model]
pub struct ChannelTopicEntityListing {
    pub entities: Field<Vec<models::ChannelTopic>>,
}

#[model]
pub struct PermissionDetails {
    pub allows_current_user: Field<bool>,
    pub enforced: Field<bool>,
    pub permissions: Field<Vec<String>>,
    pub r#type: Field<Open<enums::PermissionDetailsType>>,
}
