// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::enums;

#[model]
pub struct KnowledgeSyncJobRequest {
    pub source_id: Field<String>,
    #[field(required)]
    pub upload_key: Field<String>,
}

#[model]
pub struct SyncStatusRequest {
    #[field(required)]
    pub status: Field<Open<enums::SyncStatusRequestStatus>>,
}
