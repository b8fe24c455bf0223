// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CopyVoicemailMessage {
    pub group_id: Field<String>,
    pub user_id: Field<String>,
    #[field(required)]
    pub voicemail_message_id: Field<String>,
}

#[model]
pub struct GroupEmailPolicy {
    pub email_group: Field<bool>,
    pub email_members: Field<bool>,
}

#[model]
pub struct PINConfiguration {
    pub maximum_length: Field<i64>,
    pub minimum_length: Field<i64>,
}

#[model]
pub struct VoicemailGroupPolicy {
    pub name: Field<String>,
    pub disable_email_pii: Field<bool>,
    pub email_policy: Field<Box<models::GroupEmailPolicy>>,
    pub enabled: Field<bool>,
    #[field(read_only)]
    pub group: Field<Box<models::Group>>,
    pub group_alert_type: Field<Open<enums::VoicemailGroupPolicyGroupAlertType>>,
    pub include_email_transcriptions: Field<bool>,
    pub include_group_number_in_user_caller_id_lists: Field<bool>,
    pub interactive_response_prompt_id: Field<String>,
    pub interactive_response_required: Field<bool>,
    pub language_preference: Field<String>,
    pub overflow_group_id: Field<String>,
    pub rotate_calls_secs: Field<i64>,
    pub send_email_notifications: Field<bool>,
    pub stop_ringing_after_rotations: Field<i64>,
}

#[model]
pub struct VoicemailMailboxInfo {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub created_date: Field<Timestamp>,
    #[field(read_only)]
    pub deleted_count: Field<i64>,
    #[field(read_only)]
    pub modified_date: Field<Timestamp>,
    #[field(read_only)]
    pub newest_read_date: Field<Timestamp>,
    #[field(read_only)]
    pub newest_unread_date: Field<Timestamp>,
    #[field(read_only)]
    pub oldest_read_date: Field<Timestamp>,
    #[field(read_only)]
    pub oldest_unread_date: Field<Timestamp>,
    #[field(read_only)]
    pub owner_type: Field<Open<enums::VoicemailMailboxInfoOwnerType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub total_count: Field<i64>,
    #[field(read_only)]
    pub unread_count: Field<i64>,
    #[field(read_only)]
    pub usage_size_bytes: Field<i64>,
}

#[model]
pub struct VoicemailMediaInfo {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(format = "uri")]
    pub media_file_uri: Field<String>,
    #[field(format = "uri")]
    pub media_image_uri: Field<String>,
    pub waveform_data: Field<Vec<Decimal>>,
}

#[model]
pub struct VoicemailMessageEntityListing {
    pub entities: Field<Vec<models::VoicemailMessage>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct VoicemailOrganizationPolicy {
    pub alert_timeout_seconds: Field<i64>,
    pub disable_email_pii: Field<bool>,
    #[field(read_only)]
    pub enabled: Field<bool>,
    pub include_email_transcriptions: Field<bool>,
    pub interactive_response_required: Field<bool>,
    pub maximum_recording_time_seconds: Field<i64>,
    #[field(read_only)]
    pub modified_date: Field<Timestamp>,
    pub pin_configuration: Field<Box<models::PINConfiguration>>,
    pub pin_required: Field<bool>,
    pub send_email_notifications: Field<bool>,
    pub voicemail_extension: Field<String>,
}

#[model]
pub struct VoicemailUserPolicy {
    pub alert_timeout_seconds: Field<i64>,
    #[field(read_only)]
    pub enabled: Field<bool>,
    #[field(read_only)]
    pub modified_date: Field<Timestamp>,
    pub pin: Field<String>,
    pub send_email_notifications: Field<bool>,
}
