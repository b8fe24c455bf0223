// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct FaxSummary {
    pub read_count: Field<i64>,
    pub total_count: Field<i64>,
    pub unread_count: Field<i64>,
}
