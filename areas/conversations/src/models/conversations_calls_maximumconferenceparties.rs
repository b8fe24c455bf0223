// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct MaxParticipants {
    pub max_participants: Field<i64>,
}
