// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct PatchUser {
    pub id: Field<String>,
    pub acd_auto_answer: Field<bool>,
}
