// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

#[model]
pub struct CurrentUserScheduleRequestBody {
    #[field(required)]
    pub end_date: Field<Timestamp>,
    pub load_full_weeks: Field<bool>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
}
