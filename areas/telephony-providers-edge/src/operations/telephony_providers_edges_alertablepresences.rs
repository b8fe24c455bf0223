// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete telephony provider edge alertable presences.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/alertablepresences",
    status = 202,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:alertablePresences:delete"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesAlertablepresences {}

/// Get telephony provider edge alertable presences.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/alertablepresences",
    output = models::AlertablePresences,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:alertablePresences:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesAlertablepresences {
    #[query(values = ["defaults", "overrides"])]
    pub r#type: Option<String>,
}

/// Replace telephony provider edge alertable presences.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/alertablepresences",
    status = 202,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:alertablePresences:edit"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesAlertablepresences {
    #[body]
    pub body: Payload<models::AlertablePresences>,
}
