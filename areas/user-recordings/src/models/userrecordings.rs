// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct UserRecording {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub content_length: Field<i64>,
    pub conversation: Field<Box<models::Conversation>>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub duration_milliseconds: Field<i64>,
    pub read: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub thumbnails: Field<Vec<models::DocumentThumbnail>>,
    pub workspace: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct UserRecordingEntityListing {
    pub entities: Field<Vec<models::UserRecording>>,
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
