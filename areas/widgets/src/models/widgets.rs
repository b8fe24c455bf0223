// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct WidgetClientConfig {
    #[field(name = "third-party")]
    pub third_party: Field<Box<models::WidgetClientConfigThirdParty>>,
    pub v1: Field<Box<models::WidgetClientConfigV1>>,
    #[field(name = "v1-http")]
    pub v1_http: Field<Box<models::WidgetClientConfigV1Http>>,
    pub v2: Field<Box<models::WidgetClientConfigV2>>,
}

#[model]
pub struct WidgetClientConfigThirdParty {}

#[model]
pub struct WidgetClientConfigV1 {
    #[field(format = "uri")]
    pub authentication_url: Field<String>,
    pub web_chat_skin: Field<Open<enums::WidgetClientConfigV1WebChatSkin>>,
}

#[model]
pub struct WidgetClientConfigV1Http {
    #[field(format = "uri")]
    pub authentication_url: Field<String>,
    pub web_chat_skin: Field<Open<enums::WidgetClientConfigV1HttpWebChatSkin>>,
}

#[model]
pub struct WidgetClientConfigV2 {}

#[model]
pub struct WidgetDeployment {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub allowed_domains: Field<Vec<String>>,
    pub authentication_required: Field<bool>,
    pub client_config: Field<Box<models::WidgetClientConfig>>,
    pub client_type: Field<Open<enums::WidgetDeploymentClientType>>,
    pub description: Field<String>,
    pub disabled: Field<bool>,
    pub flow: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WidgetDeploymentEntityListing {
    pub entities: Field<Vec<models::WidgetDeployment>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}
