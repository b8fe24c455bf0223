// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct OrganizationProductEntityListing {
    pub entities: Field<Vec<models::DomainOrganizationProduct>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}
