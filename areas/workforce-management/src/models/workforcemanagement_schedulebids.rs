// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct AgentScheduleBid {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub bid_type: Field<Open<enums::AgentScheduleBidBidType>>,
    #[field(required, format = "date")]
    pub bid_window_end_date: Field<String>,
    #[field(required, format = "date")]
    pub bid_window_start_date: Field<String>,
    #[field(required, format = "date")]
    pub effective_date: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::AgentScheduleBidStatus>>,
}

#[model]
pub struct AgentScheduleBidScheduleSetResponse {
    pub download_template: Field<Box<models::BidGroupScheduleSet>>,
    #[field(required)]
    pub download_url: Field<String>,
}

#[model]
pub struct AgentScheduleBiddingPreferenceResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub agent_schedule_bid_preferences: Field<Vec<models::AgentScheduleBiddingPreferencePriority>>,
    pub assigned_schedule_set_id: Field<String>,
    pub overridden_schedule_set_id: Field<String>,
    pub override_reason: Field<Open<enums::AgentScheduleBiddingPreferenceResponseOverrideReason>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub submitted: Field<bool>,
}

#[model]
pub struct AgentScheduleBids {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub agent_schedule_bids: Field<Vec<models::AgentScheduleBid>>,
    #[field(required)]
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UpdateAgentScheduleBiddingPreference {
    #[field(required)]
    pub agent_schedule_bid_preferences: Field<Vec<models::AgentScheduleBiddingPreferencePriority>>,
    #[field(required)]
    pub submitted: Field<bool>,
}
