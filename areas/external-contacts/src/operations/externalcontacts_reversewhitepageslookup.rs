// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get external contact reverse whitepages lookup.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/reversewhitepageslookup",
    output = models::ReverseWhitepagesLookupResult,
    areas = ["external-contacts"],
    scopes = ["external-contacts", "external-contacts:readonly"],
    any_permission = ["externalContacts:contact:view"]
)]
#[derive(Clone)]
pub struct GetExternalcontactsReversewhitepageslookup {
    #[query]
    pub lookup_val: String,
    #[query(values = ["contacts.externalOrganization", "externalDataSources", "division"])]
    pub expand: Option<Vec<String>>,
    #[query(default = "*")]
    pub division_id: Option<String>,
}
