// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct BuSchedulerSettingsRequest {
    pub consistent_service_level_smoothing: Field<bool>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
}

#[model]
pub struct BuSchedulerSettingsResponse {
    #[field(required)]
    pub consistent_service_level_smoothing: Field<bool>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
}
