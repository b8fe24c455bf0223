// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct VoicemailCopyRecord {
    #[field(read_only)]
    pub date: Field<Timestamp>,
    #[field(read_only)]
    pub group: Field<Box<models::Group>>,
    #[field(read_only)]
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct VoicemailMessage {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub audio_recording_duration_seconds: Field<i64>,
    #[field(read_only)]
    pub audio_recording_size_bytes: Field<i64>,
    #[field(read_only)]
    pub caller_address: Field<String>,
    #[field(read_only)]
    pub caller_name: Field<String>,
    #[field(read_only)]
    pub caller_user: Field<Box<models::User>>,
    #[field(read_only)]
    pub conversation: Field<Box<models::Conversation>>,
    #[field(read_only)]
    pub copied_from: Field<Box<models::VoicemailCopyRecord>>,
    #[field(read_only)]
    pub copied_to: Field<Vec<models::VoicemailCopyRecord>>,
    #[field(read_only)]
    pub created_date: Field<Timestamp>,
    pub delete_retention_policy: Field<Box<models::VoicemailRetentionPolicy>>,
    pub deleted: Field<bool>,
    #[field(read_only)]
    pub deleted_date: Field<Timestamp>,
    #[field(read_only)]
    pub group: Field<Box<models::Group>>,
    #[field(read_only)]
    pub modified_date: Field<Timestamp>,
    pub note: Field<String>,
    #[field(read_only)]
    pub queue: Field<Box<models::Queue>>,
    pub read: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub transcription: Field<String>,
    #[field(read_only)]
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct VoicemailRetentionPolicy {
    pub number_of_days: Field<i64>,
    pub voicemail_retention_policy_type: Field<Open<enums::VoicemailRetentionPolicyVoicemailRetentionPolicyType>>,
}
