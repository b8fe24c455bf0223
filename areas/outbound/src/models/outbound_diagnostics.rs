// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CampaignDiagnosticCampaignHealthState {
    pub date_end: Field<Timestamp>,
    pub date_start: Field<Timestamp>,
    pub state: Field<Open<enums::CampaignDiagnosticCampaignHealthStateState>>,
}

#[model]
pub struct CampaignDiagnosticCampaignState {
    pub date_end: Field<Timestamp>,
    pub date_start: Field<Timestamp>,
    pub dialing_mode: Field<Open<enums::CampaignDiagnosticCampaignStateDialingMode>>,
    pub state: Field<Open<enums::CampaignDiagnosticCampaignStateState>>,
}

#[model]
pub struct CampaignDiagnosticConfigChange {
    pub action: Field<Open<enums::CampaignDiagnosticConfigChangeAction>>,
    pub date: Field<Timestamp>,
    pub field: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct CampaignDiagnosticSummary {
    pub campaign_health_states: Field<Vec<models::CampaignDiagnosticCampaignHealthState>>,
    pub campaign_id: Field<String>,
    pub campaign_info: Field<Vec<models::CampaignDiagnosticWindow>>,
    pub campaign_states: Field<Vec<models::CampaignDiagnosticCampaignState>>,
    pub config_changes: Field<Vec<models::CampaignDiagnosticConfigChange>>,
    pub date_end: Field<Timestamp>,
    pub date_start: Field<Timestamp>,
}

#[model]
pub struct CampaignDiagnosticWindow {
    pub date_end: Field<Timestamp>,
    pub date_start: Field<Timestamp>,
    pub state: Field<Open<enums::CampaignDiagnosticWindowState>>,
}
