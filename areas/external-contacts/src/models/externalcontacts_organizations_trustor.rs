// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct ExternalOrganizationTrustorLink {
    pub date_created: Field<Timestamp>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub external_organization_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub external_organization_uri: Field<String>,
    pub trustor_org_id: Field<String>,
}
