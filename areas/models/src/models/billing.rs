// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct NamedEntity {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
}
