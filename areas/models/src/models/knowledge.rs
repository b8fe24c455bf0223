// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct WritableEntity {
    pub id: Field<String>,
}
