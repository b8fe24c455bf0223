// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, model};

#[model]
pub struct ConversationSecureAttributes {
    pub attributes: Field<Map<String>>,
    pub version: Field<i64>,
}
