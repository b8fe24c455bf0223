// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct BuUserListing {
    #[field(required)]
    pub management_units: Field<Vec<models::ManagementUnitUserListing>>,
}

#[model]
pub struct ManagementUnitUserListing {
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(required)]
    pub users: Field<Vec<models::UserReference>>,
}
