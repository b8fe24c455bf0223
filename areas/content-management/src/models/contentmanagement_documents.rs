// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Attribute {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct Document {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub acl: Field<Vec<String>>,
    pub attributes: Field<Vec<models::DocumentAttribute>>,
    pub caller_address: Field<String>,
    pub change_number: Field<i64>,
    pub content_length: Field<i64>,
    pub content_type: Field<String>,
    #[field(format = "uri")]
    pub content_uri: Field<String>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_uploaded: Field<Timestamp>,
    #[field(format = "uri")]
    pub download_sharing_uri: Field<String>,
    pub filename: Field<String>,
    pub lock_info: Field<Box<models::LockInfo>>,
    pub page_count: Field<i64>,
    pub read: Field<bool>,
    pub receiver_address: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub sharing_status: Field<Open<enums::DocumentSharingStatus>>,
    #[field(format = "uri")]
    pub sharing_uri: Field<String>,
    pub system_type: Field<Open<enums::DocumentSystemType>>,
    pub tag_values: Field<Vec<models::TagValue>>,
    pub tags: Field<Vec<String>>,
    pub thumbnails: Field<Vec<models::DocumentThumbnail>>,
    #[field(format = "uri")]
    pub upload_destination_uri: Field<String>,
    pub upload_method: Field<Open<enums::DocumentUploadMethod>>,
    pub upload_status: Field<Box<models::DomainEntityRef>>,
    pub uploaded_by: Field<Box<models::DomainEntityRef>>,
    pub workspace: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct DocumentAttribute {
    pub attribute: Field<Box<models::Attribute>>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct DocumentEntityListing {
    pub entities: Field<Vec<models::Document>>,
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
pub struct DocumentUpdate {
    #[field(required)]
    pub name: Field<String>,
    pub add_tag_ids: Field<Vec<String>>,
    pub add_tags: Field<Vec<String>>,
    pub change_number: Field<i64>,
    pub read: Field<bool>,
    pub remove_attributes: Field<Vec<String>>,
    pub remove_tag_ids: Field<Vec<String>>,
    pub remove_tags: Field<Vec<String>>,
    pub update_attributes: Field<Vec<models::DocumentAttribute>>,
}

#[model]
pub struct DocumentUpload {
    #[field(required)]
    pub name: Field<String>,
    pub tag_ids: Field<Vec<String>>,
    pub tags: Field<Vec<String>>,
    #[field(required)]
    pub workspace: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct LockInfo {
    pub action: Field<Open<enums::LockInfoAction>>,
    pub date_created: Field<Timestamp>,
    pub date_expires: Field<Timestamp>,
    pub locked_by: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct ReplaceRequest {
    pub name: Field<String>,
    pub auth_token: Field<String>,
    pub change_number: Field<i64>,
}

#[model]
pub struct ReplaceResponse {
    pub id: Field<String>,
    pub name: Field<String>,
    pub change_number: Field<i64>,
    #[field(format = "uri")]
    pub upload_destination_uri: Field<String>,
    pub upload_method: Field<Open<enums::ReplaceResponseUploadMethod>>,
    pub upload_status: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct TagValue {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub acl: Field<Vec<String>>,
    pub in_use: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
