// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct MoveManagementUnitRequest {
    #[field(required)]
    pub business_unit_id: Field<String>,
}

#[model]
pub struct MoveManagementUnitResponse {
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    pub status: Field<Open<enums::MoveManagementUnitResponseStatus>>,
}
