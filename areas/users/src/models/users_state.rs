// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::enums;

#[model]
pub struct UserState {
    pub state: Field<Open<enums::UserStateState>>,
    #[field(read_only)]
    pub state_change_date: Field<Timestamp>,
    pub state_change_reason: Field<Open<enums::UserStateStateChangeReason>>,
    pub version: Field<i64>,
}
