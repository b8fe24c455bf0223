// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::enums;

#[model]
pub struct UploadUrlRequest {
    pub content_md5: Field<String>,
    pub content_type: Field<String>,
    pub file_name: Field<String>,
    pub server_side_encryption: Field<Open<enums::UploadUrlRequestServerSideEncryption>>,
    pub signed_url_timeout_seconds: Field<i64>,
}
