// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DocumentThumbnail {
    pub height: Field<i64>,
    pub image_uri: Field<String>,
    pub resolution: Field<String>,
    pub width: Field<i64>,
}

#[model]
pub struct DomainEntity {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DownloadResponse {
    pub id: Field<String>,
    pub content_location_uri: Field<String>,
    pub image_uri: Field<String>,
    pub result_uri: Field<String>,
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::DownloadResponseState>>,
    pub thumbnails: Field<Vec<models::DocumentThumbnail>>,
}

#[model]
pub struct Workspace {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub acl: Field<Vec<String>>,
    pub bucket: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub is_current_user_workspace: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub summary: Field<Box<models::WorkspaceSummary>>,
    pub r#type: Field<Open<enums::WorkspaceType>>,
    pub user: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct WorkspaceSummary {
    pub total_document_byte_count: Field<i64>,
    pub total_document_count: Field<i64>,
}
