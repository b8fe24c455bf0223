// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct AfterCallWorkUpdate {
    #[field(required)]
    pub after_call_work_required: Field<bool>,
}
