// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct TrunkRecordingEnabledCount {
    pub disabled_count: Field<i64>,
    pub enabled_count: Field<i64>,
}
