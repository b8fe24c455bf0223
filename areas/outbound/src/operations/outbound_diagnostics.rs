// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get an outbound diagnostic campaign's summary.
#[operation(
    method = GET,
    path = "/api/v2/outbound/diagnostics/campaigns/{campaignId}/summary",
    output = models::CampaignDiagnosticSummary,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaignDiagnostic:view"]
)]
#[derive(Clone)]
pub struct GetOutboundDiagnosticsCampaignSummary {
    #[path]
    pub campaign_id: String,
    #[query]
    pub start: String,
    #[query]
    pub end: String,
}
