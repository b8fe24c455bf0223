// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct CachedMediaItem {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub content_length_bytes: Field<i64>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_expires: Field<Timestamp>,
    #[field(read_only)]
    pub download_url: Field<String>,
    #[field(read_only)]
    pub media_type: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub url: Field<String>,
}

#[model]
pub struct CachedMediaItemEntityListing {
    pub entities: Field<Vec<models::CachedMediaItem>>,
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
