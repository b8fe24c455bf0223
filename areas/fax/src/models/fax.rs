// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct FaxConfig {
    #[field(required)]
    pub disable_email_pii: Field<bool>,
    #[field(required)]
    pub send_email_notifications: Field<bool>,
}

#[model]
pub struct FaxDocument {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub caller_address: Field<String>,
    pub content_length: Field<i64>,
    pub content_type: Field<String>,
    #[field(format = "uri")]
    pub content_uri: Field<String>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    #[field(format = "uri")]
    pub download_sharing_uri: Field<String>,
    pub filename: Field<String>,
    pub page_count: Field<i64>,
    pub read: Field<bool>,
    pub receiver_address: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(format = "uri")]
    pub sharing_uri: Field<String>,
    pub thumbnails: Field<Vec<models::DocumentThumbnail>>,
    pub workspace: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct FaxDocumentEntityListing {
    pub entities: Field<Vec<models::FaxDocument>>,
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
