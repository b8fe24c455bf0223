// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Enrich external contact organizations.
#[operation(
    method = POST,
    path = "/api/v2/externalcontacts/organizations/enrich",
    output = models::ExternalOrganization,
    areas = ["external-contacts"],
    scopes = ["external-contacts"],
    any_permission = ["externalContacts:externalOrganization:enrich"]
)]
#[derive(Clone)]
pub struct PostExternalcontactsOrganizationsEnrich {
    #[body]
    pub body: Payload<models::ExternalOrganizationEnrichRequest>,
    #[query]
    pub dry_run: Option<bool>,
}
