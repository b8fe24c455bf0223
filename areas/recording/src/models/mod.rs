// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod conversations;
mod orphanrecordings;
mod recording_batchrequests;
mod recording_crossplatform;
mod recording_jobs;
mod recording_keyconfigurations;
mod recording_localkeys;
mod recording_mediaretentionpolicies;
mod recording_recordingkeys;
mod recording_settings;
mod recording_uploads;
mod recordings;

pub use cordboard_models::models::*;

pub use self::conversations::*;
pub use self::orphanrecordings::*;
pub use self::recording_batchrequests::*;
pub use self::recording_crossplatform::*;
pub use self::recording_jobs::*;
pub use self::recording_keyconfigurations::*;
pub use self::recording_localkeys::*;
pub use self::recording_mediaretentionpolicies::*;
pub use self::recording_recordingkeys::*;
pub use self::recording_settings::*;
pub use self::recording_uploads::*;
pub use self::recordings::*;
