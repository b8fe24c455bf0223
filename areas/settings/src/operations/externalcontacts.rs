// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete external contact settings.
#[operation(
    method = DELETE,
    path = "/api/v2/externalcontacts/settings",
    output = Option<models::UpdatedSettingsResponse>,
    areas = ["settings"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:settings:delete"]
)]
#[derive(Clone)]
pub struct DeleteExternalcontactsSettings {}

/// Get external contact settings.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/settings",
    output = models::ExternalContactsSettings,
    areas = ["settings"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:settings:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsSettings {}

/// Replace external contact settings.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/settings",
    output = models::UpdatedSettingsResponse,
    areas = ["settings"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:settings:edit"]
)]
#[derive(Clone)]
pub struct PutExternalcontactsSettings {
    #[body]
    pub body: Option<Payload<models::ExternalContactsSettings>>,
}
