// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ContactIdentifierListing {
    pub entities: Field<Vec<models::ContactIdentifier>>,
}

#[model]
pub struct IdentifierClaimRequest {
    #[field(required)]
    pub identifier: Field<Box<models::ContactIdentifier>>,
    #[field(required)]
    pub operation: Field<Open<enums::IdentifierClaimRequestOperation>>,
}
