// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct IdleTokenTimeout {
    pub enable_idle_token_timeout: Field<bool>,
    #[field(minimum = 300)]
    pub idle_token_timeout_seconds: Field<i64>,
    pub inactivity_timeout_group_bundles: Field<Vec<models::InactivityTimeoutGroupBundle>>,
    pub inactivity_timeout_groups_enabled: Field<bool>,
    pub inactivity_timeout_unit: Field<Open<enums::IdleTokenTimeoutInactivityTimeoutUnit>>,
}

#[model]
pub struct InactivityTimeoutGroupBundle {
    #[field(required)]
    pub groups: Field<Vec<String>>,
    pub inactivity_timeout_unit: Field<Open<enums::InactivityTimeoutGroupBundleInactivityTimeoutUnit>>,
    #[field(required)]
    pub priority: Field<i64>,
    #[field(required)]
    pub timeout_seconds: Field<i64>,
}
