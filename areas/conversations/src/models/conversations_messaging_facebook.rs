// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct FacebookAppCredentials {
    #[field(required, read_only)]
    pub id: Field<String>,
}

#[model]
pub struct FacebookPermission {
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::FacebookPermissionType>>,
}

#[model]
pub struct FacebookPermissionEntityListing {
    pub entities: Field<Vec<models::FacebookPermission>>,
}
