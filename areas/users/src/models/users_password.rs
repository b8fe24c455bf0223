// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct ChangePasswordRequest {
    #[field(required)]
    pub new_password: Field<String>,
}
