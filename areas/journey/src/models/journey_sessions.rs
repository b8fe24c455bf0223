// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ActionEventActionMap {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub display_name: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct AppEvent {
    #[field(required)]
    pub app: Field<Box<models::JourneyApp>>,
    #[field(required)]
    pub attributes: Field<Map<models::CustomEventAttribute>>,
    #[field(required)]
    pub device: Field<Box<models::Device>>,
    #[field(required)]
    pub event_name: Field<String>,
    pub geolocation: Field<Box<models::JourneyGeolocation>>,
    pub ip_address: Field<String>,
    pub ip_organization: Field<String>,
    pub mkt_campaign: Field<Box<models::JourneyCampaign>>,
    pub network_connectivity: Field<Box<models::NetworkConnectivity>>,
    #[field(required)]
    pub screen_name: Field<String>,
    pub sdk_library: Field<Box<models::SdkLibrary>>,
    pub search_query: Field<String>,
    #[field(required)]
    pub traits: Field<Map<models::CustomEventAttribute>>,
}

#[model]
pub struct Event {
    #[field(required)]
    pub id: Field<String>,
    pub app_event: Field<Box<models::AppEvent>>,
    #[field(required)]
    pub correlation_id: Field<String>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    pub customer_id: Field<String>,
    pub customer_id_type: Field<String>,
    #[field(required)]
    pub event_type: Field<String>,
    pub outcome_achieved_event: Field<Box<models::OutcomeAchievedEvent>>,
    pub segment_assignment_event: Field<Box<models::SegmentAssignmentEvent>>,
    #[field(required)]
    pub session: Field<Box<models::EventSession>>,
    pub web_action_event: Field<Box<models::WebActionEvent>>,
    pub web_event: Field<Box<models::WebEvent>>,
}

#[model]
pub struct EventAction {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    #[field(required)]
    pub media_type: Field<Open<enums::EventActionMediaType>>,
    #[field(required)]
    pub prompt: Field<String>,
    #[field(required)]
    pub state: Field<Open<enums::EventActionState>>,
}

#[model]
pub struct EventListing {
    pub entities: Field<Vec<models::Event>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct EventSession {
    #[field(required)]
    pub id: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct OutcomeAchievedEvent {
    pub browser: Field<Box<models::Browser>>,
    pub device: Field<Box<models::Device>>,
    pub geolocation: Field<Box<models::JourneyGeolocation>>,
    pub ip_address: Field<String>,
    pub ip_organization: Field<String>,
    pub mkt_campaign: Field<Box<models::JourneyCampaign>>,
    #[field(required)]
    pub outcome: Field<Box<models::OutcomeAchievedEventOutcome>>,
    pub user_agent_string: Field<String>,
    pub visit_created_date: Field<Timestamp>,
    pub visit_referrer: Field<Box<models::Referrer>>,
}

#[model]
pub struct OutcomeAchievedEventOutcome {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub display_name: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct OutcomeScore {
    pub outcome: Field<Box<models::AddressableEntityRef>>,
    pub percentile: Field<i64>,
    pub probability: Field<Decimal>,
    pub quantile: Field<Decimal>,
    pub session_max_percentile: Field<i64>,
    pub session_max_probability: Field<Decimal>,
    pub session_max_quantile: Field<Decimal>,
}

#[model]
pub struct OutcomeScoresResult {
    #[field(read_only)]
    pub modified_date: Field<Timestamp>,
    pub outcome_scores: Field<Vec<models::OutcomeScore>>,
}

#[model]
pub struct SegmentAssignmentEvent {
    #[field(required)]
    pub segment: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct WebActionEvent {
    #[field(required)]
    pub action: Field<Box<models::EventAction>>,
    #[field(required)]
    pub action_map: Field<Box<models::ActionEventActionMap>>,
    #[field(required)]
    pub action_target: Field<Box<models::AddressableEntityRef>>,
    #[field(required)]
    pub browser: Field<Box<models::Browser>>,
    #[field(required)]
    pub device: Field<Box<models::Device>>,
    pub error_code: Field<String>,
    pub error_message: Field<String>,
    pub geolocation: Field<Box<models::JourneyGeolocation>>,
    pub ip_address: Field<String>,
    pub ip_organization: Field<String>,
    pub mkt_campaign: Field<Box<models::JourneyCampaign>>,
    pub time_to_disposition: Field<i64>,
    #[field(required)]
    pub user_agent_string: Field<String>,
    pub visit_referrer: Field<Box<models::Referrer>>,
}

#[model]
pub struct WebEvent {
    #[field(required)]
    pub attributes: Field<Map<models::CustomEventAttribute>>,
    #[field(required)]
    pub authenticated: Field<bool>,
    #[field(required)]
    pub browser: Field<Box<models::Browser>>,
    #[field(required)]
    pub device: Field<Box<models::Device>>,
    #[field(required)]
    pub event_name: Field<String>,
    pub geolocation: Field<Box<models::JourneyGeolocation>>,
    pub ip_address: Field<String>,
    pub ip_organization: Field<String>,
    pub mkt_campaign: Field<Box<models::JourneyCampaign>>,
    #[field(required)]
    pub page: Field<Box<models::JourneyPage>>,
    pub referrer: Field<Box<models::Referrer>>,
    pub search_query: Field<String>,
    #[field(required)]
    pub total_event_count: Field<i64>,
    #[field(required)]
    pub total_pageview_count: Field<i64>,
    #[field(required)]
    pub traits: Field<Map<models::CustomEventAttribute>>,
    #[field(required)]
    pub user_agent_string: Field<String>,
}
