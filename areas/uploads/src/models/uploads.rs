// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::enums;

#[model]
pub struct LearningCoverArtUploadUrlRequest {
    pub content_md5: Field<String>,
    #[field(required)]
    pub content_type: Field<Open<enums::LearningCoverArtUploadUrlRequestContentType>>,
    pub file_name: Field<String>,
    pub server_side_encryption: Field<Open<enums::LearningCoverArtUploadUrlRequestServerSideEncryption>>,
    pub signed_url_timeout_seconds: Field<i64>,
}
