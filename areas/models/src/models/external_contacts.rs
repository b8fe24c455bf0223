// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AchievedOutcome {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AssignedSegment {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Browser {
    #[field(required)]
    pub family: Field<String>,
    #[field(required)]
    pub features_flash: Field<bool>,
    #[field(required)]
    pub features_java: Field<bool>,
    #[field(required)]
    pub features_pdf: Field<bool>,
    #[field(required)]
    pub features_webrtc: Field<bool>,
    pub fingerprint: Field<String>,
    pub is_mobile: Field<bool>,
    pub lang: Field<String>,
    #[field(required)]
    pub version: Field<String>,
    pub view_height: Field<i64>,
    pub view_width: Field<i64>,
}

#[model]
pub struct ConnectedQueue {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ConnectedUser {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ConversationChannel {
    pub message_type: Field<Open<enums::ConversationChannelMessageType>>,
    pub platform: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::ConversationChannelType>>,
}

#[model]
pub struct ConversationUserDisposition {
    #[field(required)]
    pub code: Field<String>,
    pub notes: Field<String>,
    #[field(required)]
    pub user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct CustomEventAttribute {
    #[field(required)]
    pub data_type: Field<String>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct CustomEventAttributeList {
    #[field(required)]
    pub data_type: Field<String>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct DataSchemaListing {
    pub entities: Field<Vec<models::DataSchema>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct Device {
    #[field(required)]
    pub category: Field<Open<enums::DeviceCategory>>,
    pub fingerprint: Field<String>,
    #[field(required)]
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
pub struct JourneyApp {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub build_number: Field<String>,
    #[field(required)]
    pub namespace: Field<String>,
    #[field(required)]
    pub version: Field<String>,
}

#[model]
pub struct JourneyCampaign {
    pub name: Field<String>,
    pub click_id: Field<String>,
    pub content: Field<String>,
    pub medium: Field<String>,
    pub network: Field<String>,
    pub source: Field<String>,
    pub term: Field<String>,
}

#[model]
pub struct JourneyCaseAssociation {
    #[field(required)]
    pub id: Field<String>,
    pub associated_case: Field<Box<models::AddressableEntityRef>>,
    pub case_reference: Field<String>,
    pub date_associated: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct JourneyGeolocation {
    pub country: Field<String>,
    pub country_name: Field<String>,
    pub latitude: Field<Decimal>,
    pub locality: Field<String>,
    pub longitude: Field<Decimal>,
    pub postal_code: Field<String>,
    pub region: Field<String>,
    pub region_name: Field<String>,
    pub source: Field<String>,
    pub timezone: Field<String>,
}

#[model]
pub struct JourneyPage {
    #[field(required)]
    pub breadcrumb: Field<Vec<String>>,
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
    pub title: Field<String>,
    #[field(required)]
    pub url: Field<String>,
}

#[model]
pub struct NetworkConnectivity {
    #[field(required)]
    pub bluetooth_enabled: Field<bool>,
    pub carrier: Field<String>,
    #[field(required)]
    pub cellular_enabled: Field<bool>,
    #[field(required)]
    pub wifi_enabled: Field<bool>,
}

#[model]
pub struct OutcomeAchievement {
    #[field(required)]
    pub achieved_date: Field<Timestamp>,
    #[field(required)]
    pub outcome: Field<Box<models::AchievedOutcome>>,
}

#[model]
pub struct Referrer {
    pub name: Field<String>,
    #[field(required)]
    pub domain: Field<String>,
    pub fragment: Field<String>,
    #[field(required)]
    pub hostname: Field<String>,
    pub keywords: Field<String>,
    #[field(required)]
    pub medium: Field<Open<enums::ReferrerMedium>>,
    #[field(required)]
    pub pathname: Field<String>,
    pub query_string: Field<String>,
    #[field(required)]
    pub url: Field<String>,
}

#[model]
pub struct SdkLibrary {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub version: Field<String>,
}

#[model]
pub struct Session {
    #[field(required)]
    pub id: Field<String>,
    pub app: Field<Box<models::JourneyApp>>,
    pub attribute_lists: Field<Map<models::CustomEventAttributeList>>,
    pub attributes: Field<Map<models::CustomEventAttribute>>,
    #[field(required)]
    pub authenticated: Field<bool>,
    pub away_date: Field<Timestamp>,
    pub browser: Field<Box<models::Browser>>,
    pub case_associations: Field<Vec<models::JourneyCaseAssociation>>,
    pub case_entity: Field<Box<models::AddressableEntityRef>>,
    pub case_reference: Field<String>,
    pub case_status: Field<Open<enums::SessionCaseStatus>>,
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    pub conversation_channels: Field<Vec<models::ConversationChannel>>,
    pub conversation_subject: Field<String>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    pub customer_id: Field<String>,
    pub customer_id_type: Field<String>,
    pub device: Field<Box<models::Device>>,
    pub division_ids: Field<Vec<String>>,
    pub duration_in_seconds: Field<i64>,
    pub ended_date: Field<Timestamp>,
    #[field(required)]
    pub event_count: Field<i64>,
    pub external_contact: Field<Box<models::AddressableEntityRef>>,
    pub external_id: Field<String>,
    pub external_url: Field<String>,
    pub geolocation: Field<Box<models::JourneyGeolocation>>,
    pub idle_date: Field<Timestamp>,
    pub ip_address: Field<String>,
    pub ip_organization: Field<String>,
    pub last_acd_outcome: Field<Open<enums::SessionLastAcdOutcome>>,
    pub last_connected_queue: Field<Box<models::ConnectedQueue>>,
    pub last_connected_user: Field<Box<models::ConnectedUser>>,
    #[field(required)]
    pub last_event: Field<Box<models::SessionLastEvent>>,
    pub last_page: Field<Box<models::JourneyPage>>,
    pub last_screen: Field<String>,
    pub last_user_disconnect_type: Field<Open<enums::SessionLastUserDisconnectType>>,
    pub last_user_disposition: Field<Box<models::ConversationUserDisposition>>,
    pub mkt_campaign: Field<Box<models::JourneyCampaign>>,
    pub network_connectivity: Field<Box<models::NetworkConnectivity>>,
    pub originating_direction: Field<Open<enums::SessionOriginatingDirection>>,
    pub outcome_achievements: Field<Vec<models::OutcomeAchievement>>,
    pub pageview_count: Field<i64>,
    pub referrer: Field<Box<models::Referrer>>,
    pub screenview_count: Field<i64>,
    pub sdk_library: Field<Box<models::SdkLibrary>>,
    pub search_terms: Field<Vec<String>>,
    pub segment_assignments: Field<Vec<models::SessionSegmentAssignment>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub short_id: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
    pub user_agent_string: Field<String>,
}

#[model]
pub struct SessionLastEvent {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub event_name: Field<String>,
}

#[model]
pub struct SessionSegmentAssignment {
    #[field(required)]
    pub assigned_date: Field<Timestamp>,
    #[field(required)]
    pub segment: Field<Box<models::AssignedSegment>>,
}
