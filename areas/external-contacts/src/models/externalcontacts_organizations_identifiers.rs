// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ExternalOrganizationIdentifierClaimRequest {
    #[field(required)]
    pub identifier: Field<Box<models::ExternalOrganizationIdentifier>>,
    #[field(required)]
    pub operation: Field<Open<enums::ExternalOrganizationIdentifierClaimRequestOperation>>,
}

#[model]
pub struct ExternalOrganizationIdentifierListing {
    pub entities: Field<Vec<models::ExternalOrganizationIdentifier>>,
}
