// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct CreateUploadSourceUrlJobRequest {
    #[field(required)]
    pub upload_url: Field<String>,
}

#[model]
pub struct CreateUploadSourceUrlJobResponse {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct GetUploadSourceUrlJobStatusResponse {
    pub id: Field<String>,
    pub error_information: Field<Box<models::ErrorBody>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::GetUploadSourceUrlJobStatusResponseStatus>>,
    pub upload_key: Field<String>,
}
