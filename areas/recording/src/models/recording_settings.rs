// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct RecordingSettings {
    pub max_configurable_screen_recording_streams: Field<i64>,
    pub max_simultaneous_streams: Field<i64>,
    pub recording_batch_download_url_ttl: Field<i64>,
    pub recording_playback_url_ttl: Field<i64>,
    pub regional_recording_storage_enabled: Field<bool>,
    pub stop_recording_when_only_external_participants: Field<bool>,
}
