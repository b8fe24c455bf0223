// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::enums;

#[model]
pub struct ScimError {
    #[field(read_only)]
    pub detail: Field<String>,
    #[field(read_only)]
    pub schemas: Field<Vec<String>>,
    #[field(read_only)]
    pub scim_type: Field<Open<enums::ScimErrorScimType>>,
    #[field(read_only)]
    pub status: Field<String>,
}
