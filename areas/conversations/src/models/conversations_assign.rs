// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct ConversationUser {
    #[field(required)]
    pub id: Field<String>,
}
