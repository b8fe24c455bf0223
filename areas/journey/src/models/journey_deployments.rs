// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ActionEventRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub action_id: Field<String>,
    #[field(required)]
    pub action_state: Field<Open<enums::ActionEventRequestActionState>>,
    pub error_code: Field<String>,
    pub error_message: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub session_id: Field<String>,
}

#[model]
pub struct AppEventRequest {
    #[field(required)]
    pub app: Field<Box<models::JourneyApp>>,
    pub attributes: Field<Map<models::CustomEventAttribute>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub customer_cookie_id: Field<String>,
    #[field(required)]
    pub device: Field<Box<models::RequestDevice>>,
    #[field(required)]
    pub event_name: Field<String>,
    pub external_id: Field<String>,
    pub network_connectivity: Field<Box<models::NetworkConnectivity>>,
    pub referrer_url: Field<String>,
    #[field(required)]
    pub screen_name: Field<String>,
    pub sdk_library: Field<Box<models::SdkLibrary>>,
    pub search_query: Field<String>,
    pub traits: Field<Map<models::CustomEventAttribute>>,
}

#[model]
pub struct AppEventResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub app: Field<Box<models::JourneyApp>>,
    #[field(required)]
    pub attributes: Field<Map<models::CustomEventAttribute>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub customer_id: Field<String>,
    #[field(required)]
    pub customer_id_type: Field<String>,
    #[field(required)]
    pub device: Field<Box<models::Device>>,
    #[field(required)]
    pub event_name: Field<String>,
    pub external_id: Field<String>,
    pub geolocation: Field<Box<models::JourneyGeolocation>>,
    pub ip_organization: Field<String>,
    pub mkt_campaign: Field<Box<models::JourneyCampaign>>,
    pub network_connectivity: Field<Box<models::NetworkConnectivity>>,
    #[field(required)]
    pub screen_name: Field<String>,
    pub sdk_library: Field<Box<models::SdkLibrary>>,
    pub search_query: Field<String>,
    #[field(required)]
    pub session: Field<Box<models::AppEventResponseSession>>,
    #[field(required)]
    pub traits: Field<Map<models::CustomEventAttribute>>,
}

#[model]
pub struct AppEventResponseSession {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub duration_in_seconds: Field<i64>,
    #[field(required)]
    pub event_count: Field<i64>,
    pub referrer: Field<Box<models::Referrer>>,
    #[field(required)]
    pub screenview_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DeploymentPing {
    pub actions: Field<Vec<models::DeploymentWebAction>>,
    pub poll_interval_milliseconds: Field<i64>,
}

#[model]
pub struct DeploymentWebAction {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub action_map_id: Field<String>,
    #[field(required)]
    pub action_map_version: Field<i64>,
    pub content_offer_properties: Field<Box<models::ContentOffer>>,
    pub customer_id: Field<String>,
    pub customer_id_type: Field<String>,
    #[field(required)]
    pub media_type: Field<Open<enums::DeploymentWebActionMediaType>>,
    pub open_action_properties: Field<Box<models::OpenActionProperties>>,
    #[field(required)]
    pub session_id: Field<String>,
    pub web_messaging_offer_properties: Field<Box<models::WebMessagingOfferProperties>>,
}

#[model]
pub struct OpenActionProperties {
    pub configuration_fields: Field<Map<Json>>,
    pub open_action_name: Field<String>,
}

#[model]
pub struct RequestDevice {
    #[field(required)]
    pub category: Field<Open<enums::RequestDeviceCategory>>,
    pub fingerprint: Field<String>,
    pub is_mobile: Field<bool>,
    pub manufacturer: Field<String>,
    #[field(required)]
    pub os_family: Field<String>,
    #[field(required)]
    pub os_version: Field<String>,
    pub screen_density: Field<i64>,
    pub screen_height: Field<i64>,
    pub screen_width: Field<i64>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct RequestPage {
    pub keywords: Field<String>,
    pub lang: Field<String>,
    #[field(required)]
    pub title: Field<String>,
    #[field(required)]
    pub url: Field<String>,
}

#[model]
pub struct ResponsePage {
    #[field(required)]
    pub domain: Field<String>,
    pub fragment: Field<String>,
    #[field(required)]
    pub hostname: Field<String>,
    pub keywords: Field<String>,
    pub lang: Field<String>,
    #[field(required)]
    pub pathname: Field<String>,
    pub query_string: Field<String>,
    #[field(required)]
    pub title: Field<String>,
    #[field(required)]
    pub url: Field<String>,
}

#[model]
pub struct WebEventBrowser {
    #[field(required)]
    pub family: Field<String>,
    pub lang: Field<String>,
    #[field(required)]
    pub version: Field<String>,
}

#[model]
pub struct WebEventDevice {
    #[field(required)]
    pub category: Field<Open<enums::WebEventDeviceCategory>>,
    pub is_mobile: Field<bool>,
    pub manufacturer: Field<String>,
    #[field(required)]
    pub os_family: Field<String>,
    #[field(required)]
    pub os_version: Field<String>,
    pub screen_density: Field<i64>,
    pub screen_height: Field<i64>,
    pub screen_width: Field<i64>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct WebEventRequest {
    pub attributes: Field<Map<models::CustomEventAttribute>>,
    pub browser: Field<Box<models::WebEventBrowser>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub customer_cookie_id: Field<String>,
    pub device: Field<Box<models::WebEventDevice>>,
    #[field(required)]
    pub event_name: Field<String>,
    pub external_id: Field<String>,
    pub ip_address: Field<String>,
    #[field(required)]
    pub page: Field<Box<models::RequestPage>>,
    pub referrer_url: Field<String>,
    pub search_query: Field<String>,
    pub traits: Field<Map<models::CustomEventAttribute>>,
    pub user_agent_string: Field<String>,
}

#[model]
pub struct WebEventResponse {
    #[field(required)]
    pub attributes: Field<Map<models::CustomEventAttribute>>,
    #[field(required)]
    pub authenticated: Field<bool>,
    #[field(required)]
    pub browser: Field<Box<models::WebEventBrowser>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub customer_id: Field<String>,
    #[field(required)]
    pub customer_id_type: Field<String>,
    #[field(required)]
    pub device: Field<Box<models::WebEventDevice>>,
    #[field(required)]
    pub event_name: Field<String>,
    pub external_id: Field<String>,
    pub geolocation: Field<Box<models::JourneyGeolocation>>,
    pub ip_organization: Field<String>,
    pub mkt_campaign: Field<Box<models::JourneyCampaign>>,
    #[field(required)]
    pub page: Field<Box<models::ResponsePage>>,
    pub referrer: Field<Box<models::Referrer>>,
    pub search_query: Field<String>,
    #[field(required)]
    pub session: Field<Box<models::WebEventResponseSession>>,
    #[field(required)]
    pub traits: Field<Map<models::CustomEventAttribute>>,
    #[field(required)]
    pub user_agent_string: Field<String>,
}

#[model]
pub struct WebEventResponseSession {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub duration_in_seconds: Field<i64>,
    #[field(required)]
    pub event_count: Field<i64>,
    #[field(required)]
    pub pageview_count: Field<i64>,
    pub referrer: Field<Box<models::Referrer>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WebMessagingOfferProperties {
    pub offer_text: Field<String>,
}
