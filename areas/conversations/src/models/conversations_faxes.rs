// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct CoverSheet {
    pub locale: Field<String>,
    pub notes: Field<String>,
}

#[model]
pub struct FaxSendRequest {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub addresses: Field<Vec<String>>,
    pub content_type: Field<Open<enums::FaxSendRequestContentType>>,
    pub cover_sheet: Field<Box<models::CoverSheet>>,
    pub document_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub time_zone_offset_minutes: Field<i64>,
    pub workspace: Field<Box<models::Workspace>>,
}

#[model]
pub struct FaxSendResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub headers: Field<Map<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(format = "uri")]
    pub upload_destination_uri: Field<String>,
    pub upload_method_type: Field<Open<enums::FaxSendResponseUploadMethodType>>,
}
