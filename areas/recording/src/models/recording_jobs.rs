// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ExecuteRecordingJobsQuery {
    #[field(required)]
    pub state: Field<Open<enums::ExecuteRecordingJobsQueryState>>,
}

#[model]
pub struct FailedRecordingEntityListing {
    pub entities: Field<Vec<models::RecordingJobFailedRecording>>,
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
pub struct RecordingJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub error_message: Field<String>,
    #[field(read_only)]
    pub failed_recordings: Field<String>,
    #[field(read_only)]
    pub percent_progress: Field<i64>,
    #[field(read_only)]
    pub recording_jobs_query: Field<Box<models::RecordingJobsQuery>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub state: Field<Open<enums::RecordingJobState>>,
    #[field(read_only)]
    pub total_conversations: Field<i64>,
    #[field(read_only)]
    pub total_failed_recordings: Field<i64>,
    #[field(read_only)]
    pub total_processed_recordings: Field<i64>,
    #[field(read_only)]
    pub total_recordings: Field<i64>,
    #[field(read_only)]
    pub total_skipped_recordings: Field<i64>,
    #[field(read_only)]
    pub user: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct RecordingJobEntityListing {
    pub entities: Field<Vec<models::RecordingJob>>,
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
pub struct RecordingJobFailedRecording {
    #[field(read_only)]
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub recording: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct RecordingJobsQuery {
    #[field(required)]
    pub action: Field<Open<enums::RecordingJobsQueryAction>>,
    pub action_age: Field<i64>,
    pub action_date: Field<Timestamp>,
    #[field(format = "interval")]
    pub aged_conversation_interval: Field<String>,
    pub clear_export: Field<bool>,
    pub conversation_query: Field<Box<models::AsyncConversationQuery>>,
    pub include_policy_based_recordings: Field<bool>,
    pub include_recordings_with_sensitive_data: Field<bool>,
    pub include_screen_recordings: Field<bool>,
    pub include_snippet_recordings: Field<bool>,
    pub integration_id: Field<String>,
    pub screen_recording_action_age: Field<i64>,
    pub screen_recording_action_date: Field<Timestamp>,
}
