// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct SignedData {
    pub jwt: Field<String>,
}
