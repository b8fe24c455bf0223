// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get telephony provider edge trunks with recording.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/trunkswithrecording",
    output = models::TrunkRecordingEnabledCount,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["recording:retentionPolicy:view", "telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTrunkswithrecording {
    #[query(values = ["EXTERNAL", "PHONE", "EDGE"])]
    pub trunk_type: Option<String>,
}
