// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct ActivityCode {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent_time_off_selectable: Field<bool>,
    pub category: Field<Open<enums::ActivityCodeCategory>>,
    pub counts_as_paid_time: Field<bool>,
    pub counts_as_work_time: Field<bool>,
    pub is_active: Field<bool>,
    pub is_default: Field<bool>,
    pub length_in_minutes: Field<i64>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ActivityCodeContainer {
    pub activity_codes: Field<Map<models::ActivityCode>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
}
