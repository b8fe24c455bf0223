// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AcknowledgeScreenRecordingRequest {
    pub conversation_id: Field<String>,
    pub participant_jid: Field<String>,
    pub room_id: Field<String>,
}

#[model]
pub struct ConversationDeletionProtectionQuery {
    #[field(required)]
    pub conversation_ids: Field<Vec<String>>,
}

#[model]
pub struct RecordingRetention {
    pub archive_date: Field<Timestamp>,
    pub archive_medium: Field<Open<enums::RecordingRetentionArchiveMedium>>,
    pub conversation_id: Field<String>,
    pub creation_time: Field<Timestamp>,
    pub delete_date: Field<Timestamp>,
    pub export_date: Field<Timestamp>,
    pub exported_date: Field<Timestamp>,
    pub recording_id: Field<String>,
}

#[model]
pub struct RecordingRetentionCursorEntityListing {
    pub entities: Field<Vec<models::RecordingRetention>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct ScreenRecordingActiveSessions {
    pub count: Field<i64>,
}

#[model]
pub struct ScreenRecordingMetaData {
    pub main: Field<bool>,
    pub media_id: Field<String>,
    pub origin_x: Field<i64>,
    pub origin_y: Field<i64>,
    pub primary: Field<bool>,
    pub screen_id: Field<String>,
    pub track_id: Field<String>,
}

#[model]
pub struct ScreenRecordingMetaDataRequest {
    pub meta_data: Field<Vec<models::ScreenRecordingMetaData>>,
    pub participant_jid: Field<String>,
    pub room_id: Field<String>,
}
